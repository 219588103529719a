//! What the collectives, sends and receives move.

use regiolect::prelude::*;
use regiolect_dialects::sdy;
use regiolect_dialects::stablehlo::constraints::Rows;
use regiolect_dialects::stablehlo::*;

use crate::interfaces::Exchange;
use crate::{Known, NodeType, Transfer, byte_size};

macro_rules! exchanges {
    ($transfer:ident: $($op:path),*) => {$(
        attach!(op = $op, implements(Exchange));

        impl Exchange for $op {
            fn transfer(self, ir: &Ir) -> Option<Transfer> {
                Some($transfer(self, ir))
            }
        }
    )*};
}

exchanges!(in_groups: AllGather, AllReduce, AllToAll, ReduceScatter, CollectiveBroadcast, CrossReplicaSum);
exchanges!(in_pairs: CollectivePermute);
exchanges!(sent: Send);
exchanges!(received: Recv);
exchanges!(resharded: sdy::AllGather, sdy::AllReduce, sdy::AllToAll, sdy::ReduceScatter, sdy::CollectivePermute);

fn in_groups(op: impl Communication, ir: &Ir) -> Transfer {
    Transfer { groups: op.groups(ir).into(), ..Transfer::collective(ir, op.op()) }
}

fn in_pairs(op: impl Communication, ir: &Ir) -> Transfer {
    Transfer { pairs: op.pairs(ir).map_or(Known::Absent, Known::Is), ..Transfer::collective(ir, op.op()) }
}

fn sent(op: Send, ir: &Ir) -> Transfer {
    Transfer { node_type: NodeType::CommSend, ..in_pairs(op, ir) }
}

fn received(op: Recv, ir: &Ir) -> Transfer {
    Transfer { node_type: NodeType::CommRecv, bytes: byte_size(ir, &ir.types_of(op.results(ir))), ..in_pairs(op, ir) }
}

/// Shardy's collectives have the types of whole tensors, which do not tell what one device holds.
fn resharded(op: impl OpView, ir: &Ir) -> Transfer {
    Transfer { bytes: None, groups: Known::Unknown, ..Transfer::collective(ir, op.op()) }
}

attach!(op = CustomCall, implements(Exchange));

/// JAX has one collective that is no op. Its operands say how much it moves.
impl Exchange for CustomCall {
    fn transfer(self, ir: &Ir) -> Option<Transfer> {
        let kind = Some(self.call_target_name(ir)).filter(|&target| target == "ragged_all_to_all")?.into();
        let config = self.backend_config(ir).into_iter().chain(self.attribute(ir, "mhlo.backend_config"));
        let groups = config.filter_map(|config| config.entry(ir, "replica_groups")).find_map(|it| it.get::<Rows>(ir));
        Some(Transfer { kind, bytes: None, groups: groups.into(), ..Transfer::collective(ir, self.op()) })
    }
}
