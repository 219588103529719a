//! Inputs that are large in one way each.

use std::io::Write;

use regiolect_cli::run_captured;
use regiolect_tests::opt;

use crate::scaled;
use crate::text::{function, is_refused, keep, lines, list, op_with, repeated, works};

const MANY: usize = scaled(100_000);

crate::cases! {
    tiny_modules: MANY,
    tiny_modules_with_errors: MANY,
    chain_of_blocks: MANY,
    chain_of_blocks_in_any_order: MANY,
    ladder_of_blocks: MANY,
    blocks_with_one_target: MANY,
    loops_of_blocks: MANY,
    unreachable_blocks: MANY,
    cases_of_a_switch: MANY,
    small_functions: MANY,
    symbols: MANY,
    symbols_in_one_attribute: MANY,
    symbols_in_unknown_text: MANY,
    chain_of_calls: MANY,
    chain_of_growing_calls: MANY,
    calls_of_a_branching_function: MANY,
    uses_of_a_value: scaled(1_000_000),
    uses_before_the_definition: MANY,
    operands_and_results: MANY,
    operands_that_fold: MANY,
    arguments: MANY,
    values_carried_by_a_loop: MANY,
    regions_of_an_op: MANY,
    entries_of_a_dictionary: MANY,
    locations: MANY,
    parts_of_a_fused_location: MANY,
    aliases_and_resources: MANY,
    constants: MANY,
    chain_of_casts: MANY,
    chain_of_invariant_ops: MANY,
    chain_of_affine_ops: MANY,
    dimensions: MANY,
    distinct_affine_inputs: MANY,
    axes_of_a_mesh: MANY,
    dimensions_that_are_reduced: 10 * MANY,
    bytes_of_weights: if cfg!(debug_assertions) { 1 << 22 } else { 1 << 30 },
}

fn tiny_modules(count: usize) {
    let text = lines(count, |index| format!("%0 = arith.constant {index} : i32\n// -----"));
    let printed = opt(&["--split-input-file", "--cse", "--canonicalize", "--mlir-print-debuginfo"], text).unwrap();
    assert_eq!(printed.matches("module {").count(), count + 1);
}

fn tiny_modules_with_errors(count: usize) {
    let text = "// expected-error @+1 {{unknown op}}\nnonsense\n// -----\n".repeat(count);
    assert_eq!(opt(&["--split-input-file"], &text).unwrap_err().matches("error: unknown op").count(), count);
    opt(&["--split-input-file", "--verify-diagnostics"], text).unwrap();
}

fn chain_of_blocks(count: usize) {
    let block =
        |it| format!("^b{it}(%a{it}: i32): %s{it} = arith.addi %a{it}, %x : i32 cf.br ^b{}(%s{it} : i32)", it + 1);
    works(&function(&format!("cf.br ^b0(%x : i32)\n{}^b{count}(%last: i32): {}", lines(count, block), keep("%last"))));
}

/// Backwards, from both ends, and in steps that leap about.
fn chain_of_blocks_in_any_order(count: usize) {
    let block = |it| format!("^b{it}(%a{it}: i32): {}cf.br ^b{}(%a{it} : i32)", keep(format_args!("%a{it}")), it + 1);
    let from_both_ends = |it: usize| if it.is_multiple_of(2) { it / 2 } else { count - 1 - it / 2 };
    for order in [&(|it| count - 1 - it) as &dyn Fn(usize) -> usize, &from_both_ends, &|it| it * 7919 % count] {
        let blocks = lines(count, |it| block(order(it)));
        let text = function(&format!("cf.br ^b0(%x : i32)\n{blocks}^b{count}(%last: i32):"));
        let printed = opt(&["--canonicalize"], text).unwrap();
        assert_eq!((printed.matches("memref.store").count(), printed.contains("cf.br")), (count, false));
        let decided = |it| format!("^b{it}: {}cf.cond_br %yes, ^b{}, ^exit", keep("%x"), it + 1);
        let blocks = lines(count, |it| decided(order(it)));
        let start = "%yes = arith.constant true\ncf.cond_br %c, ^b0, ^exit";
        let text = function(&format!("{start}\n{blocks}^b{count}: return\n^exit:"));
        let printed = opt(&["--canonicalize"], text).unwrap();
        assert_eq!((printed.matches("memref.store").count(), printed.matches("cf.").count()), (count, 1));
    }
}

fn ladder_of_blocks(count: usize) {
    let block = |it| format!("^b{it}: {}cf.cond_br %c, ^b{}, ^b{}", keep("%x"), it + 1, count.min(it + 2));
    works(&function(&format!("cf.br ^b0\n{}^b{count}:", lines(count, block))));
}

fn blocks_with_one_target(count: usize) {
    let block = |it| format!("^b{it}: cf.cond_br %c, ^b{}(), ^exit(%x : i32)", it + 1).replace("()", "");
    let end = format!("^b{count}: return\n^exit(%y: i32): {}", keep("%y"));
    works(&function(&format!("cf.br ^b0\n{}{end}", lines(count, block))));
}

/// Each block can go back half the way, which is slow for simple ways of finding dominators.
fn loops_of_blocks(count: usize) {
    let block = |it| format!("^b{it}: cf.cond_br %c, ^b{}, ^b{}", it + 1, it / 2);
    works(&function(&format!("cf.cond_br %c, ^b0, ^b{}\n{}^b{count}:", count - 1, lines(count, block))));
}

fn unreachable_blocks(count: usize) {
    let block = |it| format!("^b{it}: {}cf.br ^b{}", keep("%x"), it + 1);
    works(&function(&format!("return\n{}^b{count}:", lines(count, block))));
}

fn cases_of_a_switch(count: usize) {
    let cases = list(count, |it| format!("{it}: ^b{it}(%x : i32)"));
    let blocks = lines(count, |it| format!("^b{it}(%unused{it}: i32): cf.br ^exit"));
    works(&function(&format!("cf.switch %x : i32, [default: ^exit, {cases}]\n{blocks}^exit:")));
}

fn small_functions(count: usize) {
    let body = "%zero = arith.constant 0 : i32 %y = arith.addi %x, %zero : i32 return %y : i32";
    let text = lines(count, |it| format!("func.func @g{it}(%x: i32) -> i32 {{ {body} }}"));
    let passes = "canonicalize,cse,loop-invariant-code-motion,convert-linalg-to-loops,stencil-bufferize";
    for passes in ["canonicalize", passes] {
        let printed = opt(&[&format!("--pass-pipeline=builtin.module(func.func({passes}))")], &text).unwrap();
        assert_eq!((printed.matches("return %arg0").count(), printed.contains("arith")), (count, false));
    }
}

fn symbols(count: usize) {
    let declared = lines(count, |it| format!("func.func private @g{it}()"));
    works(&(declared + &function(&lines(count / 2, |it| format!("call @g{}() : () -> ()", 2 * it)))));
}

fn symbols_in_one_attribute(count: usize) {
    let (all, declared) =
        (list(count, |it| format!("@g{it}")), lines(count, |it| format!("func.func private @g{it}()")));
    let users = lines(count, |it| op_with(&format!("[{it}, #my.all<#all>]")));
    let text = format!("#all = [{all}]\n{declared}{users}");
    assert_eq!(opt(&["--symbol-dce"], text).unwrap().matches("func.func").count(), count);
}

fn symbols_in_unknown_text(count: usize) {
    works(&op_with(&format!("#my.all<{}>", lines(count, |it| format!("@g{it}")))));
    works(&op_with(&format!("#my.path<{}@g>", "@g::".repeat(count))));
}

fn calls(count: usize, body: &str) -> String {
    let callee = |it| format!("func.func private @g{it}(%x: i32) -> i32 {{ {body} return %z : i32 }}");
    let callees = lines(count, |it| callee(it).replace("@next", &format!("@g{}", it + 1)));
    let last =
        format!("func.func private @g{count}(%x: i32) -> i32 {{ %y = arith.muli %x, %x : i32 return %y : i32 }}");
    callees + &last + &function(&format!("%y = call @g0(%x) : (i32) -> i32\n{}", keep("%y")))
}

fn chain_of_calls(count: usize) {
    let text = calls(count, "%z = call @next(%x) : (i32) -> i32");
    works(&text);
    let inlined = opt(&["--inline", "--mlir-print-debuginfo"], text).unwrap();
    assert!(!opt(&[], inlined).unwrap().contains("call"));
}

fn chain_of_growing_calls(count: usize) {
    let text = calls(count, "%y = arith.muli %x, %x : i32 %z = call @next(%y) : (i32) -> i32");
    let inlined = opt(&[&format!("--inline=max-growth={count}")], text).unwrap();
    assert_eq!(inlined.matches("arith.muli").count(), count + 1);
}

fn calls_of_a_branching_function(count: usize) {
    let callee = "func.func private @g(%c: i1) { cf.cond_br %c, ^a, ^b ^a: cf.assert %c, \"\" return ^b: return }";
    works(&(function(&"call @g(%c) : (i1) -> ()\n".repeat(count)) + callee));
}

fn uses_of_a_value(count: usize) {
    works(&function(&lines(count / 2, |it| format!("%v{it} = arith.addi %x, %x : i32"))));
}

fn uses_before_the_definition(count: usize) {
    works(&lines(count, |it| format!("%v{it} = \"my.op\"(%v{}, %v{}) : (i8, i8) -> i8", (it + 1) % count, count - 1)));
}

fn operands_and_results(count: usize) {
    let (types, results) = (repeated(count, "i32"), list(count, |it| format!("%r#{it}")));
    let cast = format!("builtin.unrealized_conversion_cast {} : {types} to {types}", repeated(count, "%x"));
    works(&function(&format!("%r:{count} = {cast}\n\"my.op\"({results}) : ({types}) -> ()")));
}

fn operands_that_fold(count: usize) {
    let sums = lines(count, |it| format!("%v{it} = arith.addi %x, %zero : i32"));
    let gathered = format!("%t = tensor.from_elements {} : tensor<{count}xi32>", list(count, |it| format!("%v{it}")));
    let used = format!("\"my.op\"(%t) : (tensor<{count}xi32>) -> ()");
    works(&function(&format!("%zero = arith.constant 0 : i32\n{sums}{gathered}\n{used}")));
}

fn arguments(count: usize) {
    let (types, values) = (repeated(count, "i32"), list(count, |it| format!("%a{it}")));
    let declared = |name: &str, attributes: &str| list(count, |it| format!("%{name}{it}: i32 {attributes}"));
    let body = format!("cf.br ^b({values} : {types})\n^b({}): return {values} : {types}", declared("b", ""));
    let callee = format!("func.func private @g({}) -> ({types}) {{ {body} }}\n", declared("a", "{my.tag}"));
    works(&(callee + &function(&format!("func.call @g({}) : ({types}) -> ({types})", repeated(count, "%x")))));
}

fn values_carried_by_a_loop(count: usize) {
    let (types, inits) = (repeated(count, "i32"), list(count, |it| format!("%a{it} = %x")));
    let body = format!("scf.yield {} : {types}", list(count, |it| format!("%a{}", it / 2 * 2)));
    let repeat = format!("%r:{count} = scf.for %j = %i to %i step %i iter_args({inits}) -> ({types}) {{ {body} }}\n");
    works(&function(&(repeat + &keep("%r#1"))));
}

fn regions_of_an_op(count: usize) {
    let cases = lines(count, |it| format!("case {it} {{ %k = arith.constant {it} : i32 scf.yield %k : i32 }}"));
    works(&function(&format!(
        "%y = scf.index_switch %i -> i32\n{cases}default {{ scf.yield %x : i32 }}\n{}",
        keep("%y")
    )));
}

fn entries_of_a_dictionary(count: usize) {
    let entries = list(count, |it| format!("my.k{} = {it}", count - it));
    works(&format!(
        "\"my.op\"() <{{{entries}}}> {{{entries}}} : () -> ()\nfunc.func private @f() attributes {{{entries}}}"
    ));
    is_refused(&[], &op_with(&format!("{{{entries}, my.k1}}")), "my.k1");
}

fn locations(count: usize) {
    let ops = lines(count, |it| format!("{} loc(#l{it})", keep("%x")));
    let aliases = lines(count, |it| format!("#l{it} = loc(callsite(\"n{it}\"(\"a.py\":{it}:1) at \"b.py\":1:1))"));
    works(&(function(&ops) + &aliases));
}

fn parts_of_a_fused_location(count: usize) {
    works(&format!("module {{}} loc(fused[{}])", list(count, |it| format!("\"a\":{it}:1"))));
}

fn aliases_and_resources(count: usize) {
    let attribute =
        |it| format!("[affine_map<(d) -> (d + {it})>, distinct[{it}]<1>, dense_resource<r{it}> : tensor<1xi8>]");
    let blobs = list(count, |it| format!("r{it}: \"0x0100000007\""));
    works(&format!(
        "{}{{-# dialect_resources: {{builtin: {{{blobs}}}}} #-}}",
        lines(count, |it| op_with(&attribute(it)))
    ));
}

/// Their names collide, and canonicalizing moves each.
fn constants(count: usize) {
    let constant = |it| format!("%k{it} = arith.constant {} : i32\n{}", it % 2 * it, keep(format_args!("%k{it}")));
    works(&function(&lines(count, constant)));
}

fn chain_of_casts(count: usize) {
    for types in [2, count] {
        let ty = |it: usize| format!("i{}", 32 + it % types);
        let cast =
            |it| format!("%v{} = builtin.unrealized_conversion_cast %v{it} : {} to {}", it + 1, ty(it), ty(it + 1));
        let used = |it| format!("{}\n\"my.op\"(%v{it}) : ({}) -> ()", cast(it), ty(it));
        works(&function(&format!("%v0 = arith.muli %x, %x : i32\n{}", lines(count, used))));
    }
}

fn chain_of_invariant_ops(count: usize) {
    let chain = lines(count, |it| format!("%v{} = arith.muli %v{it}, %x : i32", it + 1));
    let repeat = format!("scf.for %j = %i to %i step %i {{\n{chain}{}}}", keep(format_args!("%v{count}")));
    works(&function(&format!("%v0 = arith.muli %x, %x : i32\n{repeat}")));
}

fn chain_of_affine_ops(count: usize) {
    let link = |it| {
        let used = format!("affine.store %x, %m[symbol(%v{it})] : memref<?xi32>");
        format!("{used}\n%v{} = affine.apply affine_map<()[s, t] -> (s floordiv 3 + t)>()[%v{it}, %v{it}]", it + 1)
    };
    works(&function(&format!("%v0 = arith.muli %i, %i : index\naffine.for %j = 0 to 9 {{\n{}}}", lines(count, link))));
}

fn dimensions(count: usize) {
    let (dims, ty) = (list(count, |it| format!("d{it}")), format!("memref<{}i8>", "?x".repeat(count)));
    let all = repeated(count, "%i");
    let load =
        format!("%a = memref.alloc({all}) : {ty}\n%e = affine.load %a[{all}] : {ty}\n\"my.op\"(%e) : (i8) -> ()");
    works(&function(&(load + &op_with(&format!("affine_map<({dims}) -> ({dims})>")))));
}

fn distinct_affine_inputs(count: usize) {
    let (dims, all) = (list(count, |it| format!("d{it}")), list(count, |it| format!("%n#{it}")));
    let (types, ty) = (repeated(count, "index"), format!("memref<{}i8>", "?x".repeat(count)));
    works(&function(&format!(
        "%n:{count}, %a = \"my.op\"() : () -> ({types}, {ty})\n%e = affine.load %a[{all}] : {ty}\n\
         %least = affine.min affine_map<({dims}) -> ({dims})>({all})\n\"my.op\"(%e, %least) : (i8, index) -> ()"
    )));
}

fn axes_of_a_mesh(count: usize) {
    let sdy = |count| format!("sdy.mesh @m = <[{}]>", list(count, |it| format!("\"a{it}\"=1")));
    let stablehlo = |count| {
        let axes = list(count, |it| format!("<name = \"a{it}\", size = 1>"));
        format!(
            "%t = \"my.op\"() : () -> tensor<1xi8>\n%r = \"stablehlo.all_gather\"(%t) <{{all_gather_dim = 0, \
             replica_groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[{axes}]>, \
             axes = [#stablehlo.axis_ref<name = \"a0\">]>}}> : (tensor<1xi8>) -> tensor<1xi8>"
        )
    };
    for mesh in [&sdy as &dyn Fn(usize) -> String, &stablehlo] {
        assert!(opt(&[], mesh(256)).unwrap().contains("a255"));
        is_refused(&[], &mesh(count), "the limit of 256 axes");
    }
}

fn dimensions_that_are_reduced(count: usize) {
    let (all, ty) = (list(count, |it| it.to_string()), format!("tensor<{}f32>", "1x".repeat(count)));
    let text = format!(
        "func.func @f(%t: {ty}, %s: tensor<f32>) {{ %r = stablehlo.reduce(%t init: %s) applies stablehlo.add across \
         dimensions = [{all}] : ({ty}, tensor<f32>) -> tensor<f32> return }}"
    );
    assert!(opt(&[], text).unwrap().contains(&format!(" {}] :", count - 1)));
}

/// From a file to a file, since the caps leave no room for copies of the text.
fn bytes_of_weights(size: usize) {
    const PIECE: usize = 1 << 20;
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in.mlir", "out.mlir"].map(|name| folder.path().join(name).display().to_string());
    let (mut file, digits) = (std::fs::File::create(&input).unwrap(), "0123456789ABCDEF".repeat(PIECE / 8));
    file.write_all(b"module {\n  memref.global @w : ").unwrap();
    write!(file, "memref<{size}xi8> = dense<\"0x").unwrap();
    (0..size / PIECE).for_each(|_| file.write_all(digits.as_bytes()).unwrap());
    file.write_all(b"\">\n}\n\n").unwrap();
    let run =
        run_captured(&["regiolect", "opt", &input, "--canonicalize", "--cse", "--symbol-dce", "-o", &output], b"");
    assert_eq!(String::from_utf8_lossy(&run.stderr), "");
    assert_eq!(std::fs::metadata(output).unwrap().len(), file.metadata().unwrap().len());
}
