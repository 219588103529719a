use regiolect::prelude::*;

use super::{Boxed, Ping, Pong, Toy, Unwrap, Wrap, rewritten};

struct Unbox;
struct Endless;

fn unbox() -> Conversion {
    Conversion::new(Patterns::of::<Unbox>()).convert_type(|_, boxed: &Boxed| boxed.element).illegal_dialect::<Toy>()
}

#[pattern(Unbox)]
fn drop_wrap(op: Wrap, rewriter: &mut Rewriter) -> Option<()> {
    rewriter.replace(op, &[op.input(rewriter)])
}

#[pattern(Unbox)]
fn drop_unwrap(op: Unwrap, rewriter: &mut Rewriter) -> Option<()> {
    let input = op.input(rewriter);
    assert!(rewriter.original_type(input).is::<Boxed>(rewriter) && !input.ty(rewriter).is::<Boxed>(rewriter));
    rewriter.replace(op, &[input])
}

/// Goes through ops that are illegal in turn, and only for `i8`.
#[pattern(Unbox)]
fn ping_through_a_box(op: Ping, rewriter: &mut Rewriter) -> Option<()> {
    let input = Some(op.input(rewriter)).filter(|input| input.ty(rewriter) == Type::I8)?;
    let boxed = Wrap::build(rewriter, input, rewriter.ty(Boxed { element: Type::I8 })).output(rewriter);
    let unwrapped = Unwrap::build(rewriter, boxed, Type::I8);
    rewriter.replace_with(op, unwrapped)
}

#[pattern(Endless)]
fn pong_again(op: Pong, rewriter: &mut Rewriter) -> Option<()> {
    let pong = Pong::build(rewriter, op.input(rewriter), Type::I8);
    rewriter.replace_with(op, pong)
}

#[test]
fn signatures_of_functions_calls_branches_and_loops_need_no_patterns() {
    let boxed = "
        func.func private @declared(BOX) -> tensor<2xBOX>
        func.func @f(%c: i1, %n: index, %a: BOX) -> BOX {
          %t = call @declared(%a) : (BOX) -> tensor<2xBOX>
          cf.cond_br %c, ^late(%a : BOX), ^early
        ^late(%b: BOX):
          %r = scf.for %i = %n to %n step %n iter_args(%x = %b) -> (BOX) {
            %y = scf.if %c -> (BOX) { scf.yield %x : BOX } else { scf.yield %a : BOX }
            scf.yield %y : BOX
          }
          %w = scf.while (%x = %r) : (BOX) -> BOX { scf.condition(%c) %x : BOX } do { ^bb0(%y: BOX): scf.yield %y : BOX }
          return %w : BOX
        ^early:
          %again = call @f(%c, %n, %a) : (i1, index, BOX) -> BOX
          cf.br ^late(%again : BOX)
        }";
    let (outcome, text) = rewritten(&boxed.replace("BOX", "!toy.box<i8>"), |ir, root| unbox().apply(ir, root));
    assert_eq!((outcome, text), rewritten(&boxed.replace("BOX", "i8"), |_, _| Ok(())));
}

#[test]
fn the_parts_of_builtin_types_are_converted_at_any_depth() {
    let widen = |_: &Context, it: &IntegerType| (it.width == 8).then_some(Type::I16);
    let conversion = Conversion::new(Patterns::default()).convert_type(widen);
    let nested = format!("{}i8{}", "memref<1x".repeat(60), ">".repeat(60));
    let text = format!("func.func private @f(complex<i8>, tuple<vector<2xi8>, i1>, (i8) -> (), {nested})");
    assert_eq!(rewritten(&text, |ir, root| conversion.apply(ir, root)), (Ok(()), text.replace("i8", "i16")));
}

#[test]
fn new_illegal_ops_are_converted_too_and_casts_stay_only_at_the_borders() {
    let (outcome, text) = rewritten(
        r#"%0 = "other.make"() : () -> !toy.box<i8>
           %1 = toy.unwrap %0 : (!toy.box<i8>) -> i8
           %2 = toy.ping %1 : (i8) -> i8
           %3 = toy.wrap %2 : (i8) -> !toy.box<i8>
           %4 = "other.make"() : () -> i8
           %5 = toy.wrap %4 : (i8) -> !toy.box<i8>
           "other.take"(%2, %5) : (i8, !toy.box<i8>) -> ()"#,
        |ir, root| unbox().apply(ir, root),
    );
    let expected = r#"%0 = "other.make"() : () -> !toy.box<i8>
%1 = unrealized_conversion_cast %0 : !toy.box<i8> to i8
%2 = "other.make"() : () -> i8
%3 = unrealized_conversion_cast %2 : i8 to !toy.box<i8>
"other.take"(%1, %3) : (i8, !toy.box<i8>) -> ()"#;
    assert_eq!((outcome, &*text), (Ok(()), expected));
}

#[test]
fn a_failure_names_the_op_and_changes_nothing() {
    let failing = |op: &str| {
        let text = format!(
            "func.func @f(%a: !toy.box<i1>) -> i1 {{\n%0 = toy.unwrap %a : (!toy.box<i1>) -> i1\n%1 = {op} %0 : (i1) -> i1\nreturn %1 : i1\n}}"
        );
        let on_function = |ir: &mut Ir, root: Op| {
            let function = root.walk(ir).nth(1).unwrap();
            unbox().apply(ir, function)
        };
        let (outcome, left) = rewritten(&text, |ir, root| unbox().apply(ir, root));
        assert_eq!(left, rewritten(&text, |_, _| Ok(())).1);
        assert_eq!(left, rewritten(&text, on_function).1);
        outcome.unwrap_err().to_string()
    };
    assert_eq!(
        failing("toy.pong"),
        "<text>:3:6: error: 'toy.pong' op is illegal after this conversion, and no pattern is for it"
    );
    assert!(failing("toy.ping").ends_with("is left by `ping_through_a_box`"));
}

#[test]
fn the_last_rule_about_an_op_counts() {
    let text = "%0 = \"other.make\"() : () -> i8\n%1 = toy.pong %0 : (i8) -> i8";
    let is_ok = |conversion: Conversion| rewritten(text, |ir, root| conversion.apply(ir, root)).0.is_ok();
    assert!(is_ok(unbox().legal::<Pong>()));
    assert!(!is_ok(unbox().legal_if::<Pong>(|op, ir| op.input(ir).ty(ir) == Type::I1)));
    assert!(!is_ok(unbox().illegal::<Op>().legal_dialect::<Toy>()));
    assert!(!is_ok(Conversion::new(Patterns::of::<Endless>()).illegal::<Pong>()));
}
