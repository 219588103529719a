//! Definitions in IRDL.

use regiolect::{Context, Ir};
use regiolect_definitions::irdl;
use regiolect_tests::lenient_context;

use crate::scaled;
use crate::text::{is_short_error, lines, list, nest, repeated};

const MANY: usize = scaled(100_000);

crate::cases! {
    irdl_of_many_ops: MANY / 5,
    irdl_of_many_dialects: MANY / 5,
    irdl_of_many_operands: MANY,
    irdl_of_many_alternatives: MANY,
    irdl_with_a_large_constraint_in_many_places: MANY,
    irdl_that_nests: 1_000,
    irdl_that_doubles: 40,
    irdl_with_huge_numbers: i32::MAX as usize,
}

fn op(body: &str) -> String {
    format!("irdl.dialect @d {{ irdl.operation @o {{\n{body} }} }}")
}

/// The definitions load, and `text` verifies and prints by them.
#[track_caller]
fn check(definitions: &str, text: &str) -> Context {
    let context = lenient_context();
    irdl::load(&context, definitions).unwrap_or_else(|error| panic!("{error}"));
    let mut ir = Ir::new(&context);
    let printed = ir.parse(text).unwrap_or_else(|error| panic!("{error}")).display(&ir).to_string();
    assert_eq!(printed.matches(".o").count(), text.matches(".o").count());
    context
}

#[track_caller]
fn is_refused(definitions: &str, reason: &str) {
    is_short_error(irdl::load(&lenient_context(), definitions), reason);
}

fn irdl_of_many_ops(count: usize) {
    let pair =
        |it| format!("irdl.type @t{it} irdl.operation @o{it} {{ %0 = irdl.base @d::@t{it} irdl.results(r: %0) }}");
    let uses = lines(count, |it| format!("\"d.o{it}\"() : () -> !d.t{it}"));
    let context = check(&format!("irdl.dialect @d {{ {} }}", lines(count, pair)), &uses);
    assert_eq!(irdl::export(&context, "d").unwrap().text.matches("irdl.operation").count(), count);
    let by_name = |it| format!("irdl.operation @o{it} {{ %0 = irdl.base \"!d.t{it}\" irdl.results(r: %0) }}");
    irdl::load(&context, &format!("irdl.dialect @e {{ {} }}", lines(count, by_name))).unwrap();
    Ir::new(&context).parse(&uses.replace("\"d.", "\"e.")).unwrap();
}

fn irdl_of_many_dialects(count: usize) {
    let dialects = lines(count, |it| format!("irdl.dialect @d{it} {{ irdl.operation @o }}"));
    let context = check(&dialects, &lines(count, |it| format!("\"d{it}.o\"() : () -> ()")));
    assert!(context.dialects().unwrap().len() > count);
}

fn irdl_of_many_operands(count: usize) {
    let named = |prefix: &str| list(count, |it| format!("{prefix}{it}: %c{it}"));
    let attributes = list(count, |it| format!("\"k{it}\" = %c{it}"));
    let lists = format!("irdl.operands({}) irdl.results({}) irdl.attributes {{{attributes}}}", named("a"), named("r"));
    let (values, types) = (repeated(count, "%x"), repeated(count, "i1"));
    let user = format!("\"d.o\"({values}) {{{}}} : ({types}) -> ({types})", list(count, |it| format!("k{it} = i1")));
    check(
        &op(&(lines(count, |it| format!("%c{it} = irdl.any")) + &lists)),
        &format!("%x = arith.constant true {user}"),
    );
}

fn widths(count: usize) -> String {
    let all = list(count, |it| format!("%c{it}"));
    format!("{}%all = irdl.any_of({all})\n", lines(count, |it| format!("%c{it} = irdl.is i{it}")))
}

fn irdl_of_many_alternatives(count: usize) {
    let most = count.min(irdl::MAX_SIZE - 1);
    let context = check(&op(&(widths(most) + "irdl.results(r: %all)")), &"\"d.o\"() : () -> i7\n".repeat(count));
    is_short_error(Ir::new(&context).parse("\"d.o\"() : () -> f32"), "result `r` must be");
    is_refused(&op(&widths(irdl::MAX_SIZE)), "more than 10000 parts");
}

fn irdl_with_a_large_constraint_in_many_places(count: usize) {
    let again = lines(count, |it| format!("%u{it} = irdl.any_of(%all)"));
    check(&op(&(widths((count / 20).min(irdl::MAX_SIZE / 2)) + &again)), "\"d.o\"() : () -> ()");
}

fn irdl_that_nests(depth: usize) {
    let chain = |depth| lines(depth, |it| format!("%c{} = irdl.all_of(%c{it})", it + 1));
    let most = irdl::MAX_DEPTH - 1;
    check(&op(&format!("%c0 = irdl.is i1 {} irdl.results(r: %c{most})", chain(most))), "\"d.o\"() : () -> i1");
    is_refused(&op(&format!("%c0 = irdl.any {}", chain(20 * depth))), "more than 64 levels");
    let tuple = |depth| nest(depth, "tuple<", "i1", ">");
    let exactly = |depth| op(&format!("%0 = irdl.is {} irdl.results(r: %0)", tuple(depth)));
    check(&exactly(depth), &format!("\"d.o\"() : () -> {}", tuple(depth)));
    is_refused(&exactly(20 * depth), "deeper than the limit");
    let boxes = "irdl.dialect @d { irdl.type @box { %0 = irdl.any irdl.parameters(p: %0) } }";
    let user = |depth| format!("\"my.op\"() : () -> {}", nest(depth, "!d.box<", "i1", ">"));
    is_short_error(Ir::new(&check(boxes, &user(depth / 2))).parse(&user(20 * depth)), "deeper than the limit");
}

fn irdl_that_doubles(levels: usize) {
    let chain = lines(levels, |it| format!("%c{} = irdl.all_of(%c{it}, %c{it})", it + 1));
    is_refused(&op(&format!("%c0 = irdl.any {chain}")), "more than 10000 parts");
    let aliases = |form: &str| {
        let doubled = lines(levels, |it| format!("#a{} = {}", it + 1, form.replace('_', &format!("#a{it}"))));
        format!("#a0 = 1\n{doubled}{}", op(&format!("%0 = irdl.is #a{levels}")))
    };
    is_refused(&aliases("[_, _]"), "more than");
    check(&aliases("#my.pair<_, _>"), "");
}

fn irdl_with_huge_numbers(size: usize) {
    let context = check(&op(&format!("%0 = irdl.region with size {size} irdl.regions(body: %0)")), "");
    is_short_error(Ir::new(&context).parse("\"d.o\"() ({}) : () -> ()"), &format!("must have {size} blocks"));
    let context = check(&op("%0 = irdl.any irdl.results(a: variadic %0, b: variadic %0)"), "");
    let user = format!("\"d.o\"() {{resultSegmentSizes = array<i32: {size}, {size}>}} : () -> ()");
    is_short_error(Ir::new(&context).parse(&user), "that add up to 0");
    check(&op(&format!("%0 = irdl.is dense<-1> : tensor<{size}x{size}xi16777215>")), "");
    is_refused(&op(&format!("%0 = irdl.is i{size}")), "bits");
    is_refused(&op(&format!("%0 = irdl.is dense<1> : tensor<{size}x{size}x{size}xi8>")), "more elements than");
}
