//! The work in pliron, with an op whose interfaces check what `arith.addi` does.

use pliron::builtin::op_interfaces::*;
use pliron::builtin::ops::{FuncOp, ModuleOp};
use pliron::builtin::types::{FunctionType, IntegerType, Signedness};
use pliron::context::{Context, Ptr};
use pliron::derive::pliron_op;
use pliron::graph::walkers::{IRNode, WALKCONFIG_PREORDER_FORWARD, uninterruptible};
use pliron::op::Op;
use pliron::operation::{Operation, verify_operation};
use pliron::r#type::{TypeHandle, Typed};

use crate::{FUNCTIONS, OPS_IN_EACH, Subject};

#[pliron_op(
    name = "bench.add",
    format,
    interfaces = [NOpdsInterface<2>, OneResultInterface, SameOperandsType, SameResultsType, SameOperandsAndResultType],
    operands = (lhs: IntegerType, rhs),
    verifier = "succ",
)]
struct Add;

#[pliron_op(name = "bench.return", format, interfaces = [IsTerminatorInterface], verifier = "succ")]
struct Return;

pub struct Theirs(Context, Ptr<Operation>);

impl Theirs {
    fn walk<State>(&self, state: &mut State, visit: fn(&Context, &mut State, IRNode)) {
        uninterruptible::immutable::walk_op(&self.0, state, &WALKCONFIG_PREORDER_FORWARD, self.1, visit);
    }
}

fn as_add(context: &Context, node: IRNode) -> Option<Ptr<Operation>> {
    if let IRNode::Operation(op) = node { Operation::is_op::<Add>(op, context).then_some(op) } else { None }
}

impl Subject for Theirs {
    type Add = Ptr<Operation>;

    fn build() -> Self {
        let mut context = Context::new();
        let c = &mut context;
        let module = ModuleOp::new(c, "module".try_into().unwrap());
        let integer: TypeHandle = IntegerType::get(c, 32, Signedness::Signless).into();
        let signature = FunctionType::get(c, vec![integer; 2], vec![integer]);
        for index in 0..FUNCTIONS {
            let function = FuncOp::new(c, format!("f{index}").try_into().unwrap(), signature);
            module.append_operation(c, function.get_operation(), 0);
            let block = function.get_entry_block(c);
            let (mut left, mut right) = (block.deref(c).get_argument(0), block.deref(c).get_argument(1));
            for _ in 0..OPS_IN_EACH {
                let add = Operation::new(
                    c,
                    Add::get_concrete_op_info(),
                    vec![left.get_type(c)],
                    vec![left, right],
                    vec![],
                    0,
                );
                add.insert_at_back(block, c);
                (left, right) = (right, add.deref(c).get_result(0));
            }
            Operation::new(c, Return::get_concrete_op_info(), vec![], vec![right], vec![], 0).insert_at_back(block, c);
        }
        Self(context, module.get_operation())
    }

    fn count(&self) -> usize {
        let mut count = 0;
        self.walk(&mut count, |context, count, node| *count += usize::from(as_add(context, node).is_some()));
        count
    }

    fn verify(&self) {
        verify_operation(self.1, &self.0).unwrap();
    }

    fn list(&self) -> Vec<Ptr<Operation>> {
        let mut adds = Vec::new();
        self.walk(&mut adds, |context, adds, node| adds.extend(as_add(context, node)));
        adds
    }

    fn erase(&mut self, adds: &[Ptr<Operation>]) {
        for &add in adds {
            let (result, left) = (add.deref(&self.0).get_result(0), add.deref(&self.0).get_operand(0));
            result.replace_all_uses_with(&self.0, &left);
            Operation::erase(add, &mut self.0);
        }
    }
}
