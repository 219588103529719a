//! Builds `2 + 3`, prints it, reads it back and verifies it.

use myint::{Add, Constant};
use regiolect::builtin::Module;
use regiolect::prelude::*;

fn main() -> Result {
    let context = Context::new();
    let mut ir = Ir::new(&context);
    let module = Module::define(&mut Builder::new(&mut ir), |b| {
        let two = Constant::build(b, 2).cst(b);
        let three = Constant::build(b, 3).cst(b);
        Add::build(b, two, three);
    });
    ir.verify(module)?;
    let text = module.display(&ir).to_string();
    print!("{text}");

    let mut copy = Ir::new(&context);
    let read_back = copy.parse(&text)?;
    let constants: Vec<i32> = read_back.ops_of_type::<Constant>(&copy).map(|it| it.value(&copy)).collect();
    println!("read back and verified, with the constants {constants:?}");
    Ok(())
}
