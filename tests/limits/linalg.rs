//! The passes of `linalg`.

use regiolect_tests::opt;

use crate::scaled;
use crate::text::{is_refused, lines, list, nest, repeated};

const MANY: usize = scaled(100_000);
const GENERALIZE: &str = "--linalg-generalize-named-ops";
const TO_LOOPS: &str = "--convert-linalg-to-loops";

crate::cases! {
    structured_ops: MANY / 10,
    structured_ops_of_many_kinds: MANY / 10,
    structured_ops_on_a_chain_of_casts: MANY / 10,
    structured_ops_in_each_other: 500,
    body_of_a_structured_op: MANY,
    operands_of_a_structured_op: MANY,
    loops_of_a_structured_op: 1_000,
    huge_structured_ops: 1_000_000_000_000,
}

fn function(ty: &str, body: &str) -> String {
    format!("!t = {ty}\nfunc.func @f(%x: f32, %m: !t) {{\n{body}\nreturn\n}}\n")
}

/// Both passes work, alone and in turn, and give this many generic ops and loops.
#[track_caller]
fn lowers(text: &str, generics: usize, loops: usize) {
    let run = |pass, text: &str| opt(&[pass], text).unwrap_or_else(|errors| panic!("{errors:.1000}"));
    let generalized = run(GENERALIZE, text);
    assert_eq!(generalized.matches("linalg.generic").count(), generics);
    for lowered in [text, &generalized].map(|text| run(TO_LOOPS, text)) {
        assert_eq!((lowered.matches("scf.for").count(), lowered.contains("linalg")), (loops, false));
    }
}

fn structured_ops(count: usize) {
    let product = "linalg.matmul ins(%m, %m : !t, !t) outs(%m : !t)\n";
    lowers(&function("memref<?x?xf32>", &product.repeat(count)), count, 3 * count);
}

fn structured_ops_of_many_kinds(count: usize) {
    let convolution = |it| {
        let strides = format!("strides = dense<{}> : tensor<1xi64>", it + 1);
        format!("linalg.conv_1d_nwc_wcf {{{strides}}} ins(%m, %m : !t, !t) outs(%m : !t)")
    };
    lowers(&function("memref<?x?x?xf32>", &lines(count, convolution)), count, 5 * count);
}

fn structured_ops_on_a_chain_of_casts(count: usize) {
    let ty = |it: usize| ["memref<4xf32>", "memref<?xf32>"][it % 2];
    let link = |it| {
        let cast = format!("%m{} = memref.cast %m{it} : {} to {}", it + 1, ty(it), ty(it + 1));
        format!("linalg.fill ins(%x : f32) outs(%m{it} : {})\n{cast}", ty(it))
    };
    lowers(&function(ty(1), &format!("%m0 = memref.cast %m : !t to {}\n{}", ty(0), lines(count, link))), count, count);
}

const ONE_LOOP: &str = "iterator_types = [\"parallel\"]";

fn generic(operands: usize) -> String {
    let maps = repeated(operands, "affine_map<(d) -> (d)>");
    let outputs = format!("{} : {}", repeated(operands, "%m"), repeated(operands, "!t"));
    format!("linalg.generic {{indexing_maps = [{maps}], {ONE_LOOP}}} outs({outputs})")
}

fn structured_ops_in_each_other(depth: usize) {
    let open = lines(depth, |it| format!("{} {{ ^in(%e{it}: f32):", generic(1)));
    lowers(&function("memref<?xf32>", &(open + &nest(depth, "", "", "linalg.yield %x : f32 }\n"))), depth, depth);
}

fn body_of_a_structured_op(count: usize) {
    let link = |it| {
        let counter = format!("%i{it} = linalg.index 0 : index\n%e{it} = memref.load %m[%i{it}] : !t");
        format!("{counter}\n%v{} = arith.mulf %v{it}, %e{it} : f32", it + 1)
    };
    let body = format!("^in(%v0: f32):\n{}linalg.yield %v{} : f32", lines(count / 3, link), count / 3);
    lowers(&function("memref<?xf32>", &format!("{} {{ {body} }}", generic(1))), 1, 1);
}

fn operands_of_a_structured_op(count: usize) {
    let end = format!("linalg.yield {} : {}", list(count, |it| format!("%e{}", it / 2)), repeated(count, "f32"));
    let body = format!("^in({}): {end}", list(count, |it| format!("%e{it}: f32")));
    lowers(&function("memref<?xf32>", &format!("{} {{ {body} }}", generic(count))), 1, 1);
}

fn loops_of_a_structured_op(rank: usize) {
    let fill = |rank| function(&format!("memref<{}f32>", "?x".repeat(rank)), "linalg.fill ins(%x : f32) outs(%m : !t)");
    lowers(&fill(rank), 1, rank);
    assert!(opt(&[GENERALIZE], fill(20 * rank)).unwrap().contains("linalg.generic"));
    is_refused(&[TO_LOOPS], &fill(20 * rank), "deeper than the limit");
}

fn huge_structured_ops(size: usize) {
    lowers(&function(&format!("memref<{size}x{size}xf32>"), "linalg.matmul ins(%m, %m : !t, !t) outs(%m : !t)"), 1, 3);
    let body = "%s = arith.constant dense<2.0> : !t\n%r = linalg.add ins(%s, %s : !t, !t) outs(%m : !t) -> !t";
    let text = function(&format!("tensor<{size}xf32>"), &format!("{body}\n\"my.op\"(%r) : (!t) -> ()"));
    assert!(opt(&["--canonicalize", GENERALIZE, TO_LOOPS], text).unwrap().len() < 2_000);
}
