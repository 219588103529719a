//! Building loops and conditionals with closures, and seeing them through the interfaces of control flow.

use regiolect::interfaces::{
    AnyBranchLike, AnyLoopLike, AnyRegionBranch, BranchLike, FlowPoint, LoopLike, RegionBranch, exit_operands,
};
use regiolect::mixed;
use regiolect::prelude::*;
use regiolect_dialects::arith::{AddI, CmpI, CmpIPredicate, Constant};
use regiolect_dialects::func::Func;
use regiolect_dialects::scf::{ExecuteRegion, For, Forall, If, IndexSwitch, Parallel, While};
use regiolect_dialects::tensor::{Empty, ParallelInsertSlice};
use regiolect_dialects::{cf, complex};
use regiolect_tests::opt;

/// Checks that `build` makes the body `expected`, given `%n: index` and `%c: i1`.
#[track_caller]
fn check_builds(build: impl FnOnce(&mut Builder, Value, Value), expected: &str) {
    let mut ir = Ir::new(&Context::new());
    let function = Func::define(&mut Builder::new(&mut ir), "f", &[Type::INDEX, Type::I1], |builder, arguments| {
        build(builder, arguments[0], arguments[1]);
        []
    });
    ir.verify(function).unwrap();
    let expected = format!("func.func @f(%n: index, %c: i1) {{ {expected} \n return }}");
    assert_eq!(opt(&[], function.display(&ir).to_string()).unwrap(), opt(&[], expected).unwrap());
}

fn add(builder: &mut Builder, lhs: Value, rhs: Value) -> Value {
    AddI::build(builder, lhs, rhs).result(builder)
}

#[test]
fn builds_a_conditional_in_a_loop() {
    check_builds(
        |builder, n, c| {
            For::define(builder, n..n, n, &[n], |builder, i, sum| {
                If::when(builder, c, |builder| _ = add(builder, i, i));
                If::define(builder, c, |builder| [add(builder, sum[0], i)], |_| [sum[0]]).results(builder).to_vec()
            });
        },
        "scf.for %i = %n to %n step %n iter_args(%sum = %n) -> index {
           scf.if %c { arith.addi %i, %i : index }
           %next = scf.if %c -> index { %a = arith.addi %sum, %i : index  scf.yield %a : index }
             else { scf.yield %sum : index }
           scf.yield %next : index
         }",
    );
}

#[test]
fn builds_a_while_loop() {
    check_builds(
        |builder, n, c| {
            let before = |builder: &mut Builder, carried: &[Value]| {
                (CmpI::build(builder, CmpIPredicate::Slt, carried[0], n).result(builder), [c, carried[0]])
            };
            While::define(builder, &[n], before, |_, passed| [passed[1]]);
        },
        "scf.while (%x = %n) : (index) -> (i1, index) {
           %go = arith.cmpi slt, %x, %n : index
           scf.condition(%go) %c, %x : i1, index
         } do { ^after(%p: i1, %q: index): scf.yield %q : index }",
    );
}

#[test]
fn builds_a_switch_in_a_region() {
    check_builds(
        |builder, n, _| {
            let case = |builder: &mut Builder, case: Option<i64>| [case.map_or(n, |it| Constant::index(builder, it))];
            ExecuteRegion::define(builder, |it| IndexSwitch::define(it, n, &[7], case).results(it).to_vec());
        },
        "scf.execute_region -> index {
           %r = scf.index_switch %n -> index
             case 7 { %k = arith.constant 7 : index  scf.yield %k : index } default { scf.yield %n : index }
           scf.yield %r : index
         }",
    );
}

#[test]
fn builds_parallel_loops() {
    check_builds(
        |builder, n, _| {
            Parallel::define(builder, &[(n..n, n)], &[n], |_, at| [at[0]], |builder, _, a, b| add(builder, a, b));
            Forall::define(builder, &mixed![n, 4], &[], |it, at, _| add(it, at[0], at[1]), |_, _, _, _| ());
        },
        "scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
           scf.reduce(%i : index) {
             ^sum(%a: index, %b: index): %s = arith.addi %a, %b : index  scf.reduce.return %s : index
           }
         }
         scf.forall (%i, %j) in (%n, 4) { arith.addi %i, %j : index }",
    );
}

#[test]
fn builds_the_writes_of_a_forall_in_its_terminator() {
    let (mut ir, source, _) = first::<Empty>("tensor.empty() : tensor<4xf32>");
    let (tensor, point) = (source.result(&ir), InsertPoint::after(&ir, source.op()));
    let forall = Forall::define(
        &mut Builder::at(&mut ir, point),
        &mixed![1],
        &[tensor],
        |_, _, _| tensor,
        |it, _, shared, part| _ = ParallelInsertSlice::build(it, part, shared[0], &[], &[], &[], &[0], &[4], &[1]),
    );
    ir.verify(forall).unwrap();
    let write = forall.ops_of_type::<ParallelInsertSlice>(&ir).next().unwrap();
    assert_eq!(write.parent(&ir), forall.body(&ir).last_op(&ir));
    assert_eq!([write.dest(&ir)], forall.iter_args(&ir));
    assert_eq!(ir.types_of(forall.results(&ir)), [tensor.ty(&ir)]);
}

#[test]
fn builders_infer_complex_types() {
    check_builds(
        |builder, _, _| {
            let part = Constant::of(builder, 1f32);
            let number = complex::Create::build(builder, part, part).complex(builder);
            let negated = complex::Neg::build(builder, number).result(builder);
            complex::Abs::build(builder, negated);
        },
        "%p = arith.constant 1.0 : f32  %z = complex.create %p, %p : complex<f32>
         %m = complex.neg %z : complex<f32>  complex.abs %m : complex<f32>",
    );
}

/// The first op in a function that is a `T`, and the function's arguments.
fn first<T: OpView>(body: &str) -> (Ir, T, Vec<Value>) {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse(format!("func.func @f(%n: index, %c: i1, %i: i32) {{ {body} \n return }}").as_str()).unwrap();
    let function = module.ops_of_type::<Func>(&ir).next().unwrap();
    let (op, arguments) = (function.ops_of_type(&ir).next().unwrap(), function.body(&ir).arguments(&ir).to_vec());
    (ir, op, arguments)
}

#[test]
fn replaces_what_each_branch_forwards() {
    for text in [
        "cf.br ^b(%i : i32)",
        "cf.cond_br %c, ^b(%i : i32), ^b(%i : i32)",
        "cf.switch %i : i32, [default: ^b(%i : i32), 1: ^b(%i : i32), 2: ^b(%i : i32)]",
    ] {
        let (mut ir, branch, arguments) = first::<AnyBranchLike>(&format!("{text} ^b(%x: i32):"));
        let (count, block) = (branch.successors(&ir).len(), branch.successors(&ir)[0]);
        ir.add_argument(block, Type::I1, Location::UNKNOWN);
        for successor in 0..count {
            assert!(ir.verify(branch).is_err());
            assert_eq!(branch.forwarded(&ir, successor), [arguments[2]]);
            branch.set_forwarded(&mut ir, successor, &[arguments[2], arguments[1]]);
            assert_eq!(branch.forwarded(&ir, successor), [arguments[2], arguments[1]]);
        }
        ir.verify(branch).unwrap();
    }
}

#[test]
fn follows_control_through_a_while_loop() {
    let (ir, op, arguments) = first::<AnyRegionBranch>(
        "scf.while (%x = %n) : (index) -> i32 { scf.condition(%c) %i : i32 } do { ^b(%y: i32): scf.yield %n : index }",
    );
    let [before, after] = [0, 1].map(|index| FlowPoint::Region(op.regions(&ir)[index]));
    assert_eq!(op.targets(&ir, FlowPoint::Parent), [before]);
    assert_eq!(op.targets(&ir, before), [after, FlowPoint::Parent]);
    assert_eq!(op.targets(&ir, after), [before]);
    assert_eq!(op.entry_operands(&ir), [arguments[0]]);
    assert_eq!(exit_operands(op.regions(&ir)[0].last_op(&ir).unwrap(), &ir).unwrap(), [arguments[2]]);
    assert_eq!(op.receivers(&ir, after), op.regions(&ir)[1].arguments(&ir));
    assert_eq!(op.receivers(&ir, FlowPoint::Parent), op.results(&ir).to_vec());
}

#[test]
fn sees_the_parts_of_a_loop() {
    let (ir, op, outer) =
        first::<AnyLoopLike>("scf.for %k = %n to %n step %n iter_args(%x = %i) -> i32 { scf.yield %x : i32 }");
    let inner = op.loop_regions(&ir)[0].arguments(&ir);
    assert_eq!((op.induction_variables(&ir), op.iter_args(&ir)), inner.split_at(1));
    assert_eq!((op.loop_inits(&ir), op.yielded_values(&ir)), (&outer[2..], Some(&inner[1..])));
    assert!(op.is_defined_outside(&ir, outer[0]) && !op.is_defined_outside(&ir, inner[0]));
}

#[test]
fn a_loop_is_pure_only_if_it_surely_ends_and_its_body_is() {
    for (step, body, is_pure) in [(1, "", true), (2, "", false), (1, "cf.assert %c, \"\"", false)] {
        let text = format!("%s = arith.constant {step} : index  scf.for %k = %n to %n step %s {{ {body} }}");
        let (ir, op, _) = first::<For>(&text);
        assert_eq!(op.is_pure(&ir), is_pure, "{text}");
    }
    let (ir, assert, _) = first::<cf::Assert>("cf.assert %c, \"\"");
    assert_eq!(assert.effects(&ir).unwrap(), [Effect { kind: EffectKind::Write, value: None }]);
}
