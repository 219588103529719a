//! Nesting: a thousand levels work, and a hundred times that is refused.

use regiolect::limits::MAX_NESTING;

use crate::text::{function, is_refused, keep, lines, nest, op_with, works};

const DEEP: usize = 1_000;

crate::cases! {
    nested_unknown_regions: DEEP,
    nested_modules: DEEP,
    nested_conditionals: DEEP,
    nested_pure_regions: DEEP,
    nested_loops: DEEP,
    nested_affine_loops: DEEP,
    nested_branching_regions: DEEP,
    nested_attributes: DEEP,
    nested_types: DEEP,
    nested_locations: DEEP,
    nested_aliases: DEEP,
    nested_affine_expressions: DEEP,
    nested_dense_lists: DEEP,
    nested_text_of_unknown_dialects: DEEP,
    nested_up_to_the_limit: MAX_NESTING as usize - 10,
}

#[track_caller]
fn check(depth: usize, text: impl Fn(usize) -> String) {
    works(&text(depth));
    is_refused(&[], &text(20 * DEEP), "deeper than the limit");
}

fn nested_unknown_regions(depth: usize) {
    check(depth, |depth| function(&nest(depth, "\"my.op\"(%x) ({\n", &keep("%x"), "}) : (i32) -> ()\n")));
}

fn nested_modules(depth: usize) {
    check(depth, |depth| nest(depth, "module @m {\nfunc.func private @unused()\n", "", "}\n"));
}

fn nested_conditionals(depth: usize) {
    check(depth, |depth| function(&nest(depth, "scf.if %c {\n", &keep("%x"), "}\n")));
}

fn nested_pure_regions(depth: usize) {
    let close = |level| format!("scf.yield %v{} : i32 }} else {{ scf.yield %x : i32 }}", depth - level);
    let open = lines(depth, |level| format!("%v{level} = scf.if %c -> i32 {{"));
    works(&function(&format!("{open}%v{depth} = arith.addi %x, %x : i32\n{}{}", lines(depth, close), keep("%v0"))));
}

fn nested_loops(depth: usize) {
    check(depth, |depth| {
        let open = lines(depth, |level| format!("scf.for %i{level} = %i to %i step %i {{"));
        function(&format!("{open}%y = arith.addi %x, %x : i32\n{}{}", keep("%y"), "}\n".repeat(depth)))
    });
}

fn nested_affine_loops(depth: usize) {
    check(depth, |depth| {
        let open =
            |it| format!("affine.for %i{it} = 0 to %i {{ affine.store %x, %m[%i{it} + symbol(%i)] : memref<?xi32>");
        function(&(lines(depth, open) + &"}\n".repeat(depth)))
    });
}

fn nested_branching_regions(depth: usize) {
    check(depth, |depth| function(&nest(depth, "scf.execute_region { cf.br ^a\n^a: ", &keep("%x"), "scf.yield }\n")));
}

fn nested_attributes(depth: usize) {
    check(depth, |depth| op_with(&nest(depth, "[", "@f", "]")));
    check(depth, |depth| op_with(&nest(depth, "{a = ", "1", "}")));
    check(depth, |depth| op_with(&(lines(depth, |id| format!("distinct[{id}]<")) + &">".repeat(depth))));
}

fn nested_types(depth: usize) {
    for (open, close) in
        [("tuple<", ">"), ("(", ") -> i1"), ("() -> (", ")"), ("memref<1x", ">"), ("tensor<1xi1, ", ">")]
    {
        check(depth, |depth| format!("func.func private @f({})", nest(depth, open, "i32", close)));
    }
}

fn nested_locations(depth: usize) {
    for (open, close) in [("\"name\"(", ")"), ("callsite(\"a\" at ", ")"), ("callsite(", " at \"a\")")] {
        check(depth, |depth| format!("module {{}} loc({})", nest(depth, open, "\"file\":1:2", close)));
    }
    check(depth, |depth| {
        format!("module {{}} loc({})", lines(depth, |it| format!("fused<{it}>[")) + &"]".repeat(depth))
    });
}

fn nested_aliases(depth: usize) {
    for (open, close) in [("[", "]"), ("loc(callsite(\"a\" at ", "))"), ("#my.attr<", ">")] {
        check(depth, |depth| {
            let aliases = lines(depth, |level| format!("#a{} = {open}#a{level}{close}", level + 1));
            format!("#a0 = loc(\"file\":1:2)\n{aliases}{}", op_with(&format!("#a{depth}")))
        });
    }
}

fn nested_affine_expressions(depth: usize) {
    for (open, close) in [("(", ")"), ("-", ""), ("(", " floordiv s0)"), ("(s0 mod ", ")"), ("", " + d0 * s0")] {
        check(depth, |depth| {
            let map = format!("affine_map<(d0)[s0] -> ({})>", nest(depth, open, "s0", close));
            function(&format!("%j = affine.apply {map}(%i)[%i]\nmemref.store %x, %m[%j] : memref<?xi32>"))
        });
    }
}

/// These lists are read without recursion, so they have no limit.
fn nested_dense_lists(depth: usize) {
    let depth = 20 * depth;
    works(&op_with(&format!("dense<{}> : tensor<{}2xi8>", nest(depth, "[", "[1, 2]", "]"), "1x".repeat(depth))));
}

/// Nor has text that is only copied.
fn nested_text_of_unknown_dialects(depth: usize) {
    works(&op_with(&nest(100 * depth, "#my.a<[", "", "]>")));
    works(&op_with(&nest(100 * depth, "#my.a<distinct[0]<", "?", ">>")));
}

fn nested_up_to_the_limit(depth: usize) {
    works(&function(&nest(depth, "scf.if %c {\n", &keep("%x"), "}\n")));
}
