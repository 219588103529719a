//! Comprehensions in LLVM's YAML.

use regiolect_definitions::yaml::{self, comprehensions};
use regiolect_tests::{check_passes, lenient_context};

use crate::scaled;
use crate::text::{is_short_error, lines, list, nest, repeated};

crate::cases! {
    comprehensions_of_many_ops: scaled(6_000),
    comprehension_of_many_operands: scaled(20_000),
    comprehension_of_many_loops: scaled(20_000),
    comprehension_of_many_terms: scaled(40_000),
    comprehensions_that_nest: 20_000,
    comprehensions_that_double: 40,
    comprehensions_with_huge_numbers: i64::MAX as usize,
}

const INPUT: &str = "{scalar_arg: I0}";

/// An op whose operands all have one rank, and are subscripted alike.
fn document(name: &str, inputs: usize, rank: usize, value: &str) -> String {
    let (dims, sizes) = (list(rank, |it| format!("d{it}")), list(rank, |it| format!("s{it}")));
    let operand = |name: &str, kind| {
        format!("{{name: {name}, kind: {kind}, type_var: T, shape_map: 'affine_map<()[{sizes}] -> ({sizes})>'}}")
    };
    let operands =
        list(inputs, |it| operand(&format!("I{it}"), "input_tensor")) + ", " + &operand("O", "output_tensor");
    let maps = repeated(inputs + 1, &format!("'affine_map<({dims})[{sizes}] -> ({dims})>'"));
    format!(
        "--- !LinalgOpConfig
metadata: {{name: {name}, cpp_class_name: AnOp}}
structured_op:
  args: [{operands}]
  indexing_maps: {{static_indexing_maps: [{maps}]}}
  iterator_types: [{}]
  assignments: [{{arg: O, value: {value}}}]\n",
        repeated(rank, "parallel")
    )
}

fn sum(left: &str, right: &str) -> String {
    format!("{{scalar_fn: {{kind: binary, fn_name: add, operands: [{left}, {right}]}}}}")
}

/// The sum of `terms`, as a tree that is as flat as it can be.
fn total(terms: &[String]) -> String {
    match terms.split_at(terms.len() / 2) {
        ([], only) => only[0].clone(),
        (left, right) => sum(&total(left), &total(right)),
    }
}

/// The documents load and export, and a use of the op `o0` goes through every pass.
#[track_caller]
fn check(documents: &str, inputs: usize, rank: usize) {
    let context = lenient_context();
    yaml::load(&context, &format!("# dialect: d\n{documents}")).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(comprehensions::export(&context, "d").unwrap().matches("---").count(), documents.matches("---").count());
    let user = format!("d.o0 ins({} : {}) outs(%m : !t)", repeated(inputs, "%m"), repeated(inputs, "!t"));
    let text = format!("!t = tensor<{}f32>\nfunc.func @f(%m: !t) {{ {user} -> !t return }}", "?x".repeat(rank));
    let mut ir = regiolect::Ir::new(&context);
    let module = ir.parse(&text).unwrap_or_else(|error| panic!("{error}"));
    check_passes(&ir, *module);
}

#[track_caller]
fn is_refused(document: &str, reason: &str) {
    is_short_error(yaml::load(&lenient_context(), document), reason);
}

fn comprehensions_of_many_ops(count: usize) {
    check(&lines(count, |it| document(&format!("o{it}"), 1, 1, INPUT)), 1, 1);
}

fn comprehension_of_many_operands(count: usize) {
    let terms = |count| total(&Vec::from_iter((0..count).map(|it| format!("{{scalar_arg: I{it}}}"))));
    check(&document("o0", 47, 1, &terms(47)), 47, 1);
    is_refused(&document("o0", count, 1, &terms(count)), "at most 48 operands");
}

fn comprehension_of_many_loops(rank: usize) {
    check(&document("o0", 1, 32, INPUT), 1, 32);
    is_refused(&document("o0", 1, rank, INPUT), "too large");
}

fn comprehension_of_many_terms(count: usize) {
    check(&document("o0", 1, 1, &total(&vec![INPUT.into(); count])), 1, 1);
}

fn comprehensions_that_nest(depth: usize) {
    let nested = |depth| nest(depth, "{scalar_fn: {kind: unary, fn_name: abs, operands: [", INPUT, "]}}");
    check(&document("o0", 1, 1, &nested(15)), 1, 1);
    is_refused(&document("o0", 1, 1, &nested(depth)), "limit");
    let subscript = |text: String| document("o0", 1, 1, INPUT).replacen("-> (d0)", &format!("-> ({text})"), 1);
    is_refused(&subscript(nest(depth, "(", "d0", ")")), "deeper than the limit");
    is_refused(&subscript(nest(depth, "", "d0", " + d0 * s0")), "deeper than the limit");
}

fn comprehensions_that_double(levels: usize) {
    let double = |so_far: String, it| sum(&format!("&a{it} {so_far}"), &format!("*a{it}"));
    check(&document("o0", 1, 1, &(0..8).fold(INPUT.into(), double)), 1, 1);
    is_refused(&document("o0", 1, 1, &(0..levels.min(19)).fold(INPUT.into(), double)), "with its aliases written out");
}

fn comprehensions_with_huge_numbers(number: usize) {
    let cast = |operand: String| {
        format!("{{scalar_fn: {{kind: type, fn_name: cast_signed, type_var: T, operands: [{operand}]}}}}")
    };
    let with = |operand| document("o0", 1, 1, &sum(INPUT, &cast(operand)));
    check(&with(format!("{{scalar_const: '{number} : i64'}}")), 1, 1);
    is_refused(&with(format!("{{scalar_const: '{number} : i{number}'}}")), "expected an `i64`");
    is_refused(&with(format!("{{scalar_index: {number}}}")), "out of range");
    check(&document("o0", 1, 1, INPUT).replacen("-> (d0)", &format!("-> (d0 * {number} + {number})"), 1), 1, 1);
}
