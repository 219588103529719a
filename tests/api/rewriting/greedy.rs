use regiolect::prelude::*;

use super::{Mirror, Ping, Pong, Unwrap, Wrap, rewritten};

const PING: &str = "func.func @f(%a: i8) -> i8 {\n %b = toy.ping %a : (i8) -> i8\n return %b : i8\n}";

fn apply<Set: 'static>(text: &str) -> (Result<bool>, String) {
    rewritten(text, |ir, root| Greedy::new(Patterns::of::<Set>()).apply(ir, root))
}

struct Once;
struct Rally;
struct Growing;
struct Preferring;
struct Careless;
struct Unboxing;

#[pattern(Once, Rally, Preferring)]
fn ping_to_pong(op: Ping, rewriter: &mut Rewriter) -> Option<()> {
    let pong = Pong::build(rewriter, op.input(rewriter), Type::I8);
    rewriter.replace_with(op, pong)
}

#[pattern(Rally)]
fn pong_to_ping(op: Pong, rewriter: &mut Rewriter) -> Option<()> {
    let ping = Ping::build(rewriter, op.input(rewriter), Type::I8);
    rewriter.replace_with(op, ping)
}

#[pattern(Growing)]
fn add_another(op: Ping, rewriter: &mut Rewriter) -> Option<()> {
    let inner = Ping::build(rewriter, op.input(rewriter), Type::I8).output(rewriter);
    op.set_input(rewriter, inner);
    Some(())
}

#[pattern(Preferring, benefit = 2)]
fn ping_to_mirror(op: Ping, rewriter: &mut Rewriter) -> Option<()> {
    let mirror = Mirror::build(rewriter, op.input(rewriter), Type::I8);
    rewriter.replace_with(op, mirror)
}

#[pattern(Careless)]
fn builds_and_gives_up(op: Ping, rewriter: &mut Rewriter) -> Option<()> {
    Pong::build(rewriter, op.input(rewriter), Type::I8);
    None
}

#[pattern(Unboxing)]
fn unwrap_of_wrap(op: Unwrap, rewriter: &mut Rewriter) -> Option<()> {
    let wrap = op.input(rewriter).defined_by::<Wrap>(rewriter)?;
    rewriter.replace(op, &[wrap.input(rewriter)])
}

#[test]
fn says_whether_anything_changed() {
    let (changed, text) = apply::<Once>(PING);
    assert_eq!((changed, text.lines().nth(1)), (Ok(true), Some("%0 = toy.pong %arg0 : (i8) -> i8")));
    assert_eq!(apply::<Once>(&text), (Ok(false), text));
}

#[test]
fn the_higher_benefit_wins() {
    assert!(apply::<Preferring>(PING).1.contains("toy.mirror"));
}

#[test]
fn patterns_that_do_not_converge_are_named() {
    let message = |outcome: (Result<bool>, _)| outcome.0.unwrap_err().error().text.clone();
    assert!(message(apply::<Rally>(PING)).ends_with("these keep applying: `ping_to_pong`, `pong_to_ping`"));
    assert!(message(apply::<Growing>(PING)).ends_with("these keep applying: `add_another`"));
    assert!(message(apply::<Careless>(PING)).contains("one for 'toy.ping' that changes the IR and returns `None`"));
}

#[test]
fn each_change_gives_its_neighbours_another_chance() {
    let (_, text) = apply::<Unboxing>(
        "func.func @f(%a: i8) -> i8 {
           %0 = toy.wrap %a : (i8) -> !toy.box<i8>
           %1 = toy.wrap %0 : (!toy.box<i8>) -> !toy.box<!toy.box<i8>>
           %2 = toy.mirror %1 : (!toy.box<!toy.box<i8>>) -> !toy.box<!toy.box<i8>>
           %3 = toy.mirror %2 : (!toy.box<!toy.box<i8>>) -> !toy.box<!toy.box<i8>>
           %4 = toy.unwrap %3 : (!toy.box<!toy.box<i8>>) -> !toy.box<i8>
           %5 = toy.unwrap %4 : (!toy.box<i8>) -> i8
           return %5 : i8
         }",
    );
    assert_eq!(text, "func.func @f(%arg0: i8) -> i8 {\nreturn %arg0 : i8\n}");
}

#[test]
fn only_applies_nothing_but_the_patterns() {
    let text = "func.func @f(%a: i8) {\n %unused = toy.ping %a : (i8) -> i8\n return\n}";
    assert!(rewritten(text, |ir, root| Greedy::only(Patterns::of::<Once>()).apply(ir, root)).1.contains("toy.pong"));
    assert!(!apply::<Once>(text).1.contains("toy."));
}
