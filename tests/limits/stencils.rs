//! The passes of `stencil` and `dmp`, in the order that makes a program for MPI.

use regiolect_tests::opt;

use crate::scaled;
use crate::text::{is_refused, lines, list, nest, repeated};

const MANY: usize = scaled(20_000);

crate::cases! {
    chain_of_stencils: MANY,
    steps_of_stencils: MANY / 10,
    stencils_that_load_first: MANY,
    stencils_on_fields_from_loops: MANY,
    stencil_on_a_field_of_many_origins: MANY,
    stencils_on_a_chain_of_casts: MANY,
    stencils_in_many_modules: MANY / 10,
    stencils_in_nested_loops: 1_000,
    calls_of_a_branching_stencil: MANY,
    reads_of_a_stencil: MANY,
    results_of_a_stencil: MANY,
    exchanges_of_a_swap: MANY / 2,
    huge_domain: 100_000_000,
    huge_halo: 40_000,
}

const TYPES: &str = "!field = !stencil.field<[-1,9]x[-1,9]xf64>\n!temp = !stencil.temp<?x?xf64>\n";
const SERIAL: &[&str] = &["--shape-inference", "--stencil-bufferize", "--convert-stencil-to-scf"];
const DISTRIBUTED: &[&str] = &[
    "--distribute-stencil=strategy=2d-grid slices=2,2",
    "--shape-inference",
    "--canonicalize-dmp",
    "--stencil-bufferize",
    "--convert-stencil-to-scf",
    "--dmp-to-mpi",
];

fn function(body: &str) -> String {
    format!("func.func @f(%a: !field, %b: !field, %i: index, %c: i1) {{\n{body}\nreturn\n}}\n")
}

fn load(temp: &str, field: &str) -> String {
    format!("{temp} = stencil.load {field} : !field -> !temp\n")
}

fn apply(result: &str, temp: &str, offset: &str) -> String {
    let body = format!("%v = stencil.access %x[{offset}] : !temp stencil.return %v : f64");
    format!("{result} = stencil.apply(%x = {temp} : !temp) -> (!temp) {{ {body} }}\n")
}

fn store(temp: &str, field: &str) -> String {
    format!("stencil.store {temp} to {field}(<[0, 0], [8, 8]>) : !temp to !field\n")
}

fn step(number: usize, from: &str, to: &str) -> String {
    let [temp, result] = ["t", "r"].map(|name| format!("%{name}{number}"));
    load(&temp, from) + &apply(&result, &temp, "1, 0") + &store(&result, to)
}

/// Nothing of either dialect is left, and there are at least this many loops.
#[track_caller]
fn lowers(passes: &[&str], text: &str, loops: usize) {
    let printed = opt(passes, format!("{TYPES}{text}")).unwrap_or_else(|errors| panic!("{errors:.1000}"));
    assert!(!printed.contains("stencil.") && !printed.contains("dmp."));
    assert!(printed.matches("scf.parallel").count() >= loops);
}

fn chain_of_stencils(count: usize) {
    let chain = lines(count, |it| apply(&format!("%t{}", it + 1), &format!("%t{it}"), "0, 0"));
    lowers(DISTRIBUTED, &function(&(load("%t0", "%a") + &chain + &store(&format!("%t{count}"), "%b"))), count);
}

fn steps_of_stencils(count: usize) {
    let steps = lines(count, |it| if it % 2 == 0 { step(it, "%a", "%b") } else { step(it, "%b", "%a") });
    lowers(DISTRIBUTED, &function(&steps), 3 * count);
}

fn stencils_that_load_first(count: usize) {
    let loads = lines(count, |it| load(&format!("%t{it}"), "%a"));
    let applies = lines(count, |it| apply(&format!("%r{it}"), &format!("%t{it}"), "1, 0"));
    lowers(SERIAL, &function(&(loads + &applies + &lines(count, |it| store(&format!("%r{it}"), "%b")))), count);
}

fn stencils_on_fields_from_loops(count: usize) {
    let pass_on = |result: usize, a: &str, b: &str| {
        let head = format!("%f{result}:2 = scf.for %j = %i to %i step %i iter_args(%p = {a}, %q = {b})");
        format!("{head} -> (!field, !field) {{ {} scf.yield %q, %p : !field, !field }}", step(result, "%p", "%q"))
    };
    let chain = lines(count, |it| pass_on(it + 1, &format!("%f{it}#0"), &format!("%f{it}#1")));
    lowers(SERIAL, &function(&(pass_on(0, "%a", "%b") + &chain)), count);
}

/// The field could be any of the allocated ones, so a stencil between it and one of those needs a field of its own.
fn stencil_on_a_field_of_many_origins(count: usize) {
    let link = |it| format!("%n{it} = stencil.alloc : !field %f{} = arith.select %c, %f{it}, %n{it} : !field", it + 1);
    let chain = format!("%f0 = stencil.alloc : !field\n{}", lines(count, link));
    let (any, last) = (format!("%f{count}"), format!("%n{}", count - 1));
    let steps = step(0, &any, &last) + &step(1, &last, &any) + &step(2, "%n0", &last);
    let printed = opt(&SERIAL[..2], TYPES.to_owned() + &function(&(chain + &steps))).unwrap();
    assert_eq!(printed.matches("stencil.alloc").count(), count + 1 + 2);
}

fn stencils_on_a_chain_of_casts(count: usize) {
    let link =
        |it| format!("%f{} = stencil.cast %f{it} : !field -> !field\n{}", it + 1, step(it, &format!("%f{it}"), "%b"));
    lowers(SERIAL, &function(&format!("%f0 = stencil.cast %a : !field -> !field\n{}", lines(count, link))), count);
}

fn stencils_in_many_modules(count: usize) {
    lowers(DISTRIBUTED, &format!("module {{ {} }}", function(&step(0, "%a", "%b"))).repeat(count), count);
}

fn stencils_in_nested_loops(depth: usize) {
    let open = lines(depth, |it| format!("scf.for %j{it} = %i to %i step %i {{"));
    lowers(DISTRIBUTED, &function(&(open + &nest(depth, "", &step(0, "%a", "%b"), "}\n"))), 1);
}

fn calls_of_a_branching_stencil(count: usize) {
    let blocks = lines(count, |it| format!("^b{it}: cf.cond_br %c, ^b{}, ^r{it}\n^r{it}: return %a : !field", it + 1));
    let body = format!("{}cf.br ^b0\n{blocks}^b{count}: return %b : !field", step(0, "%a", "%b"));
    let callee = format!("func.func private @g(%a: !field, %b: !field, %c: i1) -> !field {{ {body} }}\n");
    let calls = "call @g(%a, %b, %c) : (!field, !field, i1) -> !field\n".repeat(count);
    lowers(DISTRIBUTED, &(callee + &function(&calls)), 1);
}

fn reads_of_a_stencil(count: usize) {
    let reads = lines(count, |it| format!("%v{it} = stencil.access %x[{}, {}] : !temp", it % 2, it / 2 % 2));
    let apply = format!("%r = stencil.apply(%x = %t : !temp) -> (!temp) {{ {reads} stencil.return %v0 : f64 }}\n");
    lowers(DISTRIBUTED, &function(&(load("%t", "%a") + &apply + &store("%r", "%b"))), 1);
}

fn results_of_a_stencil(count: usize) {
    let (arguments, types) = (list(count, |it| format!("%x{it} = %t : !temp")), repeated(count, "!temp"));
    let reads = lines(count, |it| format!("%v{it} = stencil.access %x{it}[1, 0] : !temp"));
    let end = format!("stencil.return {} : {}", list(count, |it| format!("%v{it}")), repeated(count, "f64"));
    let apply = format!("%r:{count} = stencil.apply({arguments}) -> ({types}) {{ {reads} {end} }}\n");
    let stores = lines(count, |it| store(&format!("%r#{it}"), "%b"));
    lowers(DISTRIBUTED, &function(&(load("%t", "%a") + &apply + &stores)), 1);
}

fn exchanges_of_a_swap(count: usize) {
    let exchange = |it: usize| {
        let (at, way) = [(8, 1), (-1, -1)][it % 2];
        format!("#dmp.exchange<at [{at}, 0] size [1, 8] source offset [{}, 0] to [{way}, 0]>", -way)
    };
    let strategy = "#dmp.grid_slice_2d<#dmp.topo<2x2>, false>";
    let swap =
        format!("\"dmp.swap\"(%a) {{strategy = {strategy}, swaps = [{}]}} : (!field) -> ()", list(count, exchange));
    lowers(&DISTRIBUTED[2..], &function(&swap), count);
}

/// A square domain of this size, which one stencil reads at `offset`.
fn square(size: usize, offset: &str) -> String {
    let text = TYPES.to_owned() + &function(&step(0, "%a", "%b").replace("1, 0", offset));
    text.replace("[-1,9]", &format!("[-1,{}]", 2 * size)).replace("[8, 8]", &format!("[{size}, {size}]"))
}

fn huge_domain(size: usize) {
    assert!(opt(DISTRIBUTED, square(size, "1, 0")).unwrap().len() < 20_000);
    is_refused(DISTRIBUTED, &square(10 * size, "1, 0"), "2 GiB or more");
}

/// Each rank has one cell, and needs that of every other rank.
fn huge_halo(size: usize) {
    let distribute = format!("--distribute-stencil=strategy=2d-grid slices={size},{size}");
    is_refused(&[&distribute, "--shape-inference"], &square(size, &format!("{size}, {size}")), "more than the limit");
}
