//! Short texts that stand for something huge.

use regiolect_tests::opt;

use crate::text::{function, is_refused, lines, list, op_with, repeated, works};

const LOCAL: &str = "--mlir-print-local-scope";
const TRILLION: usize = 1_000_000_000_000;

crate::cases! {
    aliases_that_double: 40,
    aliases_of_long_text: 16,
    aliases_used_many_times: 20,
    aliases_in_unknown_text: 40,
    calls_that_double: 40,
    result_counts: u32::MAX as usize,
    integer_widths: (1 << 24) - 1,
    long_numbers: 1_000_000,
    wide_dense_data: 100_000,
    overflowing_shapes: 1 << 62,
    splats: TRILLION,
    huge_bounds: TRILLION,
}

/// `#a0` is `first`, and each of `levels` more holds the one before it twice.
fn doubling(levels: usize, first: &str, [open, between, close]: [&str; 3]) -> String {
    format!("#a0 = {first}\n{}", lines(levels, |it| format!("#a{} = {open}#a{it}{between}#a{it}{close}", it + 1)))
}

fn aliases_that_double(levels: usize) {
    for form in [["[", ", ", "]"], ["{a = ", ", b = ", "}"], ["loc(callsite(", " at ", "))"]] {
        works(&(doubling(10, "loc(\"a\")", form) + &op_with("#a10")));
        is_refused(&[], &doubling(levels, "loc(\"a\")", form), "expands to more than");
    }
    let types = lines(levels, |it| format!("!t{} = tuple<!t{it}, !t{it}>", it + 1));
    is_refused(&[], &format!("!t0 = i1\n{types}"), "expands to more than");
}

fn aliases_of_long_text(levels: usize) {
    let (word, numbers) = ("a".repeat(100_000), list(50_000, |it| it.to_string()));
    let leaves = [
        format!("\"{word}\""),
        format!("@{word}"),
        format!("{{{word}}}"),
        format!("#my.{word}"),
        format!("!my.{word}"),
        format!("loc(\"{word}\")"),
        format!("array<i32: {numbers}>"),
        format!("dense<[{numbers}]> : tensor<50000xi32>"),
        format!("dense<\"{word}\"> : tensor<1x!my.string>"),
        format!("strided<[{numbers}]>"),
        format!("tensor<{}i1>", "1x".repeat(50_000)),
        format!("{} : i400000", "9".repeat(90_000)),
    ];
    for leaf in leaves {
        is_refused(&[], &doubling(levels, &leaf, ["[", ", ", "]"]), "expands to more than");
    }
    let map = format!("affine_map<() -> ({numbers})>");
    is_refused(&[LOCAL], &(doubling(levels, &map, ["[", ", ", "]"]) + &op_with(&format!("#a{levels}"))), "more than");
}

fn aliases_used_many_times(levels: usize) {
    let (aliases, last) = (doubling(levels, "1", ["[", ", ", "]"]), format!("#a{levels}"));
    is_refused(&[], &(aliases.clone() + &op_with(&last).repeat(10_000)), "expand to more than");
    is_refused(&[], &(aliases.clone() + &op_with(&format!("[{}]", repeated(10_000, &last)))), "expand to more than");
    let ty = format!("tensor<1xi1, [{}]>", repeated(10_000, &last));
    is_refused(&[], &(aliases + &function(&format!("arith.addi %x, %x : {ty}"))), "is used as");
}

/// Debug information in LLVM's dialect is like this, and is fine as long as it keeps its aliases.
fn aliases_in_unknown_text(levels: usize) {
    let aliases = doubling(levels, "1", ["#my.pair<", ", ", ">"]);
    let text = aliases.clone() + &op_with(&format!("#a{levels}"));
    let printed = opt(&["--canonicalize", "--cse", "--inline", "--symbol-dce"], &text).unwrap();
    assert_eq!(printed.matches("#my.pair").count(), levels);
    is_refused(&[LOCAL], &text, "without local scope");
    let located = format!("{aliases}module {{}} loc(fused<#a{levels}>[\"a\"])");
    is_refused(&[LOCAL, "--mlir-print-debuginfo"], &located, "without local scope");
    assert_eq!(opt(&[LOCAL], located).unwrap(), "module {\n}\n");
    is_refused(&[], &(aliases + &function(&format!("arith.addi %x, %x : !my.t<#a{levels}>"))), "is used as");
}

fn calls_that_double(levels: usize) {
    let call = |it| format!("call @g{it}() : () -> ()\n");
    let functions = lines(levels, |it| format!("func.func @g{}() {{ {} return }}", it + 1, call(it).repeat(2)));
    works(&format!("func.func private @g0()\n{functions}"));
}

fn result_counts(count: usize) {
    is_refused(&[], &format!("%a:{count} = \"my.op\"() : () -> i1"), "the text names");
    is_refused(&[], &format!("%a:{count}, %b:2 = arith.constant true"), "the text names");
    is_refused(&[], &format!("%a:{count}0 = \"my.op\"() : () -> i1"), "does not fit");
    is_refused(&[], &format!("\"my.op\"(%a#{count}) : (i1) -> ()"), "undeclared");
    let sizes = "operandSegmentSizes = array<i32: 2147483647, 2147483647>";
    is_refused(&[], &format!("%a = \"memref.alloc\"() <{{{sizes}}}> : () -> memref<i1>"), "operandSegmentSizes");
}

fn integer_widths(width: usize) {
    let ty = format!("i{width}");
    let constants =
        [("a", "-1"), ("b", "3"), ("far", "16000000")].map(|(to, it)| format!("%{to} = arith.constant {it} : {ty}"));
    let ops = ["addi", "muli", "divui", "remui", "shli", "shrui", "xori", "ceildivui", "maxui"];
    let used = |it: usize| format!("%v{it} = arith.{} %a, %far : {ty}\n\"my.op\"(%v{it}) : ({ty}) -> ()", ops[it]);
    let text = function(&(constants.join("\n") + "\n" + &lines(ops.len(), used)));
    works(&text);
    opt(&[], opt(&["--canonicalize"], text).unwrap()).unwrap();
    let squares = lines(100, |it| format!("%s{} = arith.muli %s{it}, %s{it} : {ty}", it + 1));
    works(&format!("%s0 = arith.constant 3 : {ty}\n{squares}\"my.op\"(%s100) : ({ty}) -> ()"));
    works(&lines(10_000, |it| op_with(&format!("-{} : {ty}", it + 1))));
    for width in [(width + 1).to_string(), "9".repeat(30)] {
        is_refused(&[], &op_with(&format!("i{width}")), "bits");
    }
}

fn long_numbers(digits: usize) {
    is_refused(&[], &op_with(&format!("{} : i16777215", "9".repeat(digits))), "digits");
    works(&op_with(&format!("0x{} : i16777215", "9".repeat(digits))));
    works(&op_with(&format!("dense<\"0x{}\"> : tensor<9xi{}>", "9".repeat(digits), 4 * digits)));
    works(&op_with(&format!("[0.{0} : f128, {0}.0 : f16, 1.0e{0}, 1.0e-{0}]", "9".repeat(digits))));
}

fn wide_dense_data(count: usize) {
    let numbers = list(count, |it| it.to_string());
    works(&op_with("dense<[1, -2]> : tensor<2xi100000>"));
    is_refused(&[], &op_with(&format!("dense<[{numbers}]> : tensor<{count}xi16777215>")), "more than the limit");
    is_refused(&[], &op_with(&format!("array<i16777208: {numbers}>")), "more than the limit");
    is_refused(&[], &lines(count, |it| op_with(&format!("dense<{it}> : tensor<1xi16777215>"))), "more than the limit");
}

fn overflowing_shapes(size: usize) {
    let shape = format!("{size}x{size}x{size}");
    is_refused(&[], &op_with(&format!("tensor<{size}0xi8>")), "fit");
    is_refused(&[], &op_with(&format!("dense<0> : tensor<{shape}xi8>")), "more elements than");
    is_refused(&[], &op_with(&format!("dense<\"0x0102\"> : tensor<{size}xi64>")), "do not fit");
    is_refused(&[], &op_with(&format!("dense<\"0x0102\"> : tensor<{size}xi1>")), "do not fit");
    is_refused(&[], &format!("%t = tensor.from_elements : tensor<{size}xi8>"), "tensor.from_elements");
    is_refused(&[], &function(&format!("%t = tensor.from_elements %x : tensor<{shape}xi32>")), "tensor.from_elements");
    works(&op_with(&format!("sparse<[[0]], [1]> : tensor<{size}xi8>")));
    works(&function(&format!("%a = memref.alloc() : memref<{shape}xi8>\n%d = memref.dim %a, %i : memref<{shape}xi8>")));
    let collapse = format!("%b = tensor.collapse_shape %a [[0, 1, 2]] : tensor<{shape}xi8> into tensor<0xi8>");
    is_refused(&[], &format!("%a = tensor.empty() : tensor<{shape}xi8>\n{collapse}"), "tensor.collapse_shape");
}

fn splats(count: usize) {
    let body = "
        %a = arith.constant dense<3> : tensor<Nxi32>
        %b = tensor.splat %x : tensor<Nxi32>
        %sum = arith.addi %a, %a : tensor<Nxi32>
        %less = arith.cmpi slt, %a, %sum : tensor<Nxi32>
        %chosen = arith.select %less, %sum, %a : tensor<Nxi1>, tensor<Nxi32>
        %real = arith.sitofp %chosen : tensor<Nxi32> to tensor<Nxf32>
        %root = math.sqrt %real : tensor<Nxf32>
        %one = arith.constant 1 : index
        %seven = arith.constant 7 : i32
        %filled = tensor.splat %seven : tensor<Nxi32>
        %element = tensor.extract %sum[%one] : tensor<Nxi32>
        %changed = tensor.insert %seven into %a[%one] : tensor<Nxi32>
        %slice = tensor.extract_slice %a[0] [N] [1] : tensor<Nxi32> to tensor<Nxi32>
        %wider = tensor.expand_shape %a [[0, 1]] output_shape [N, 1] : tensor<Nxi32> into tensor<Nx1xi32>
        \"my.op\"(%b, %root, %filled, %element, %changed, %slice, %wider)
            : (tensor<Nxi32>, tensor<Nxf32>, tensor<Nxi32>, i32, tensor<Nxi32>, tensor<Nxi32>, tensor<Nx1xi32>) -> ()";
    let text = (function(body) + "memref.global @g : memref<Nxi1> = dense<true>").replace('N', &count.to_string());
    works(&text);
    assert!(opt(&["--canonicalize", "--cse"], text).unwrap().len() < 3_000);
}

fn huge_bounds(count: usize) {
    let store = "{ memref.store %x, %m[%j] : memref<?xi32> }";
    works(&function(&format!("affine.for %j = -{count} to {count} {store}\nscf.forall (%j) in ({count}) {store}")));
    let cases = format!("case_values = dense<0> : vector<{count}xi32>, case_operand_segments = array<i32>");
    let switch =
        format!("\"cf.switch\"(%x)[^a] <{{{cases}, operandSegmentSizes = array<i32: 1, 0, 0>}}> : (i32) -> ()");
    is_refused(&[], &function(&format!("{switch}\n^a:")), "cf.switch");
}
