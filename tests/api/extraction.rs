//! Runs of ops, and modules made from them.

use regiolect::builtin::Module;
use regiolect::extract::{Extractor, Run, append_symbols, private_functions, store_private_functions};
use regiolect::prelude::*;
use regiolect_dialects::func::Func;

const PROGRAM: &str = "
module attributes {my.devices = 4} {
  func.func @f(%flag: i1, %x: i32, %captured: i32) -> i32 {
    %both = arith.addi %x, %x : i32
    %inner = arith.muli %both, %both : i32
    %chosen = scf.if %flag -> i32 {
      %called = func.call @outer(%captured) : (i32) -> i32
      scf.yield %called : i32
    } else {
      scf.yield %inner : i32
    }
    %last = arith.subi %both, %chosen : i32
    return %last : i32
  }
  func.func private @unused()
  func.func private @outer(%x: i32) -> i32 {
    %y = call @shared(%x) : (i32) -> i32
    return %y : i32
  }
  func.func @shared(%x: i32) -> i32 {
    %y = call @outer(%x) : (i32) -> i32
    return %y : i32
  }
}";

fn program() -> (Ir, Module, Vec<Op>, Vec<Value>) {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse(PROGRAM).unwrap();
    let body = module.ops_of_type::<Func>(&ir).next().unwrap().body(&ir);
    let (ops, arguments) = (body.ops(&ir).collect(), body.arguments(&ir).to_vec());
    (ir, module, ops, arguments)
}

fn names(ir: &Ir, module: Module) -> Vec<&str> {
    module.ops_of_type::<Func>(ir).map(|function| function.sym_name(ir)).collect()
}

#[test]
fn inputs_count_captures_and_outputs_count_values_that_are_also_used_inside() {
    let (ir, _, ops, arguments) = program();
    let result = |index: usize| ops[index].results(&ir).next().unwrap();
    let run = Run::new(&ir, ops[..3].iter().copied());
    assert_eq!(run.inputs, [arguments[1], arguments[0], arguments[2]]);
    assert_eq!(run.outputs, [result(0), result(2)]);
    assert_eq!(Run::new(&ir, [ops[1]]).outputs, [result(1)], "a region outside captures it");
    assert_eq!(Run::new(&ir, []), Run::default());
}

#[test]
fn a_module_has_what_it_needs_and_no_more() {
    let (ir, _, ops, _) = program();
    let (mut extractor, mut new) = (Extractor::new(&ir), Ir::new(&ir));
    let mut extract = |new: &mut Ir, ops: &[Op], name| {
        extractor.module(new, &Run::new(&ir, ops.iter().copied()), |b, types, body| Func::define(b, name, types, body))
    };
    let module = extract(&mut new, &ops[..3], "main").unwrap();
    new.verify(module).unwrap();
    assert_eq!(names(&new, module), ["main", "outer", "shared"]);
    assert_eq!(private_functions(&new, module).len(), 2);
    let start = "module attributes {my.devices = 4 : i64} {\n  func.func @main(%arg0: i32, %arg1: i1, %arg2: i32) -> (i32, i32)";
    assert!(module.display(&new).to_string().starts_with(start));

    let module = extract(&mut new, &ops[..2], "main").unwrap();
    assert_eq!(names(&new, module), ["main"]);
    assert!(extract(&mut new, &ops[..3], "outer").unwrap_err().to_string().contains("has another @outer"));
    assert!(extract(&mut new, &[ops[1], ops[0]], "main").unwrap_err().to_string().contains("cannot be copied"));
}

#[test]
fn private_functions_are_appended_once_and_stored_with_their_needs() {
    let (ir, module, ..) = program();
    let (functions, mut new) = (private_functions(&ir, module), Ir::new(&ir));
    let other = new.parse("").unwrap();
    append_symbols(&mut new, other, &ir, &functions[1..]).unwrap();
    assert!(append_symbols(&mut new, other, &ir, &functions).is_err());
    assert_eq!(names(&new, other), ["outer"]);

    let folder = tempfile::tempdir().unwrap();
    let path = store_private_functions(&ir, &functions, folder.path().join("new")).unwrap();
    assert!(path.ends_with("new/private_functions.mlir"));
    let stored = new.parse(&*std::fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(names(&new, stored), ["unused", "outer", "shared"]);
}
