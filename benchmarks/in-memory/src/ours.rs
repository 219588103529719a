//! The work in Regiolect, with `arith.addi` and its builder, which checks each op.

use regiolect::builtin::Module;
use regiolect::prelude::*;
use regiolect_dialects::arith::AddI;
use regiolect_dialects::func::Func;

use crate::{FUNCTIONS, OPS_IN_EACH, Subject};

pub struct Ours(Ir, Module);

impl Subject for Ours {
    type Add = AddI;

    fn build() -> Self {
        let mut ir = Ir::new(&Context::new());
        ir.allow_threads(false);
        let module = Module::define(&mut Builder::new(&mut ir), |b| {
            for index in 0..FUNCTIONS {
                Func::define(b, &format!("f{index}"), &[Type::I32; 2], |b, arguments| {
                    let (mut left, mut right) = (arguments[0], arguments[1]);
                    for _ in 0..OPS_IN_EACH {
                        (left, right) = (right, AddI::build(b, left, right).result(b));
                    }
                    [right]
                });
            }
        });
        Self(ir, module)
    }

    fn count(&self) -> usize {
        self.1.ops_of_type::<AddI>(&self.0).count()
    }

    fn verify(&self) {
        self.0.verify(self.1).unwrap();
    }

    fn list(&self) -> Vec<AddI> {
        self.1.ops_of_type(&self.0).collect()
    }

    fn erase(&mut self, adds: &[AddI]) {
        let ir = &mut self.0;
        for &add in adds {
            ir.replace_op(*add, &[add.lhs(ir)]);
        }
    }
}
