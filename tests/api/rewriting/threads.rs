//! Passes on many functions: several threads must leave exactly what one does.

use std::fmt::Write;
use std::sync::Mutex;

use regiolect::pass::Pipeline;
use regiolect::passes::Canonicalizer;
use regiolect::prelude::*;
use regiolect::{SymbolRef, SymbolTables};
use regiolect_dialects::func::Func;
use regiolect_tests::lenient_context;

use super::Toy;

/// Enough for a dozen batches, and too few for the threads to give up because copying is slow.
const FUNCTIONS: usize = 600;

/// Asks for something that takes more than its own function; see [`answer`].
#[op(dialect = Toy, format(attr-dict))]
struct Ask;

#[pattern(canonicalize)]
fn answer(ask: Ask, rewriter: &mut Rewriter) -> Option<()> {
    let (ir, function): (&Ir, _) = (rewriter, ask.parent_of_type::<Func>(rewriter)?);
    let module = function.parent(ir)?;
    let named = |key| SymbolTables::default().resolve(ir, *ask, ask.attribute(ir, key)?.get::<SymbolRef>(ir)?);
    let count = module.attribute(ir, "toy.count").and_then(|it| it.as_i64(ir)).unwrap_or(0);
    let (target, number) = if let Some(other) = named("size_of") {
        (*function, other.walk(ir).count() as i64)
    } else if let Some(other) = named("release") {
        let kept = other.walk(ir).find(|op| op.name(ir) == "other.keep")?;
        rewriter.set_operands(kept, &[]);
        (*function, 0)
    } else if ask.attribute(ir, "count").is_some() {
        (module, count + 1)
    } else {
        (*function, count)
    };
    let number = rewriter.attr(number);
    rewriter.set_attribute(target, "toy.count", number);
    rewriter.erase(ask)
}

/// Marks each function, and then refuses it if it holds an `other.bad`.
#[derive(Pass)]
#[pass(on = Func, parallel)]
struct Inspect;

impl Pass for Inspect {
    fn run(&self, ir: &mut Ir, function: Op) -> Result {
        ir.set_attribute(function, "toy.seen", ir.attr(true));
        function.walk(ir).find(|op| op.name(ir) == "other.bad").map_or(Ok(()), |op| Err(op.error(ir, "is bad")))
    }
}

/// A module of functions with loops, branches, folds and dead code. `extra` gives more text for each.
fn generated(mut seed: u64, extra: impl Fn(usize) -> &'static str) -> String {
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % limit
    };
    let mut text = String::new();
    for index in 0..FUNCTIONS {
        let mut body = format!("%v1 = arith.constant {} : i32\n{}\n", below(3), extra(index));
        let count = 4 + below(24);
        for new in 2..count {
            let (a, b) = (below(new), below(new));
            let line = match below(9) {
                0 => format!("%v{new} = arith.constant {} : i32", below(3)),
                1 => format!(
                    "%v{new} = scf.for %i = %v{a} to %v{b} step %v0 iter_args(%x = %v{a}) -> i32 : i32 {{
                       %y = arith.muli %v{a}, %v{b} : i32  %z = arith.addi %x, %y : i32  scf.yield %z : i32 }}"
                ),
                2 => format!(
                    "%c{new} = arith.cmpi eq, %v{a}, %v{b} : i32
                     cf.cond_br %c{new}, ^t{new}, ^j{new}(%v{a} : i32)
                     ^t{new}: \"other.use\"(%v{b}) : (i32) -> ()  cf.br ^j{new}(%v{b} : i32)
                     ^j{new}(%v{new}: i32):"
                ),
                3 => format!(
                    "%c{new} = arith.cmpi sle, %v{a}, %v{b} : i32
                     %v{new} = scf.if %c{new} -> i32 {{ scf.yield %v{a} : i32 }} else {{ scf.yield %v{b} : i32 }}"
                ),
                kind => format!("%v{new} = arith.{} %v{a}, %v{b} : i32", ["addi", "subi", "muli", "xori"][kind % 4]),
            };
            writeln!(body, "{line}").unwrap();
        }
        let end = format!("\"other.keep\"(%v{}) : (i32) -> ()\nreturn %v{} : i32", count - 2, count - 1);
        let function = format!("func.func @f{index}(%v0: i32) -> i32 {{\n{body}{end}\n}}");
        let is_nested = index % 50 == 49;
        writeln!(text, "{}", if is_nested { format!("module {{ {function} }}") } else { function }).unwrap();
    }
    text
}

/// Every handle in `root`, with the order of each list of uses. It checks that uses and operands agree.
fn handles(ir: &Ir, root: Op) -> Vec<String> {
    let (mut lines, mut balance) = (Vec::new(), 0isize);
    for op in root.walk(ir) {
        let blocks: Vec<_> = op.regions(ir).iter().flat_map(|region| region.blocks(ir)).collect();
        let counts: Vec<_> = blocks.iter().map(|block| block.predecessor_count(ir)).collect();
        lines.push(format!("{op:?} {:?} {:?} {blocks:?} {counts:?}", op.previous(ir), op.regions(ir)));
        balance += op.operands(ir).len() as isize;
        for value in op.results(ir).chain(blocks.iter().flat_map(|block| block.arguments(ir)).copied()) {
            let uses: Vec<_> = value.uses(ir).collect();
            assert!(uses.iter().all(|it| it.op(ir).operands(ir)[it.index(ir)] == value));
            balance -= uses.len() as isize;
            lines.push(format!("{value:?} {:?} {uses:?}", value.definition(ir)));
        }
    }
    assert_eq!(balance, 0);
    lines
}

fn parsed(text: &str, has_threads: bool) -> (Ir, Op) {
    let context = lenient_context();
    // Reading on threads gives other handles.
    context.allow_threads(false);
    let mut ir = Ir::new(&context);
    let module = *ir.parse(text).unwrap();
    context.allow_threads(has_threads);
    (ir, module)
}

/// The outcome and the text after `pipeline`, which must be the same, down to the handles, with threads and without.
fn on_any_threads(text: &str, pipeline: &str) -> (Result, String) {
    let [one, many] = [false, true].map(|has_threads| {
        let (mut ir, module) = parsed(text, has_threads);
        let held: Vec<_> = module.walk(&ir).map(|op| (op, op.kind(&ir))).collect();
        let outcome = Pipeline::parse(pipeline).unwrap().run(&mut ir, module);
        let kept: Vec<_> = held.into_iter().filter(|(op, _)| !op.is_erased(&ir)).collect();
        assert!(kept.iter().all(|&(op, kind)| op.kind(&ir) == kind && module.contains(&ir, op)));
        let mut printed = Vec::new();
        module.write(&ir, PrintOptions { debug_info: true, ..PrintOptions::default() }, &mut printed).unwrap();
        (outcome, String::from_utf8(printed).unwrap(), handles(&ir, module))
    });
    assert_eq!(one.0, many.0);
    assert_eq!(one.1.lines().zip(many.1.lines()).find(|(one, many)| one != many), None);
    assert!(one == many, "the handles differ");
    (one.0, one.1)
}

const CANONICALIZE: &str = "builtin.module(canonicalize)";

#[test]
fn the_text_and_the_handles_are_those_of_one_thread() {
    let pipelines = [
        CANONICALIZE,
        "builtin.module(func.func(canonicalize, cse, loop-invariant-code-motion, canonicalize))",
        "builtin.module(loop-invariant-code-motion, any(canonicalize), inspect)",
    ];
    for (seed, pipeline) in (0..).zip(pipelines) {
        let text = generated(seed, |_| "");
        let (outcome, printed) = on_any_threads(&text, pipeline);
        assert_eq!(outcome, Ok(()));
        assert!(printed.matches("arith.").count() < text.matches("arith.").count() * 3 / 4);
    }
}

#[test]
fn a_pattern_sees_earlier_functions_done_and_later_ones_as_they_were() {
    let extra = |index| match index {
        200 => "toy.ask {size_of = @f0}",
        300 | 580 => "toy.ask {size_of = @f500}",
        _ => "",
    };
    for pipeline in [CANONICALIZE, "builtin.module(func.func(canonicalize))"] {
        let (outcome, printed) = on_any_threads(&generated(3, extra), pipeline);
        let sizes: Vec<usize> =
            printed.split("toy.count = ").skip(1).map(|it| it.split(' ').next().unwrap().parse().unwrap()).collect();
        assert!(outcome.is_ok() && sizes.len() == 3 && sizes[1] > sizes[2], "{sizes:?}");
    }
}

#[test]
fn a_pattern_can_change_the_module_and_other_functions() {
    let extra = |index| match index {
        100 | 101 | 400 => "toy.ask {count}",
        550 => "toy.ask",
        _ => "",
    };
    let (outcome, printed) = on_any_threads(&generated(4, extra), CANONICALIZE);
    assert_eq!((outcome, printed.matches("toy.count = 3").count()), (Ok(()), 2));

    let released = "func.func @kept(%a: i32) { %b = math.ctlz %a : i32 \"other.keep\"(%b) : (i32) -> () return }\n";
    let text = released.to_owned() + &generated(5, |index| if index == 300 { "toy.ask {release = @kept}" } else { "" });
    let (outcome, printed) = on_any_threads(&text, CANONICALIZE);
    assert_eq!((outcome, printed.contains("math.ctlz")), (Ok(()), false));
}

#[test]
fn the_first_error_stops_the_pass_where_it_would_on_one_thread() {
    let text = generated(6, |index| if index >= 333 { "\"other.bad\"() : () -> ()" } else { "" });
    let (outcome, printed) = on_any_threads(&text, "builtin.module(inspect)");
    let (error, line) = (outcome.unwrap_err(), 1 + text.lines().position(|it| it.contains("other.bad")).unwrap());
    assert!(error.to_string().contains(&format!(":{line}:1: error: 'other.bad' op is bad")), "{error}");
    assert_eq!(printed.matches("toy.seen").count(), 334);
}

#[test]
fn a_pass_too_cheap_for_threads_still_reaches_every_function() {
    let body = "\"other.op\"() : () -> ()\n".repeat(100);
    let text: String = (0..FUNCTIONS).map(|index| format!("func.func @f{index}() {{ {body} return }}\n")).collect();
    let (outcome, printed) = on_any_threads(&text, "builtin.module(inspect)");
    assert_eq!((outcome, printed.matches("toy.seen").count()), (Ok(()), FUNCTIONS));
}

#[test]
fn a_use_by_an_op_that_is_in_no_block_is_kept() {
    let (mut ir, module) = parsed(&generated(7, |_| ""), true);
    let loose = module.walk(&ir).filter(|op| op.name(&ir) == "other.keep").nth(300).unwrap();
    ir.detach(loose);
    Pipeline::parse(CANONICALIZE).unwrap().run(&mut ir, module).unwrap();
    assert!(loose.operands(&ir)[0].users(&ir).any(|user| user == loose));
}

/// The address of the `Ir` that each run of the passes below got.
static SEEN: Mutex<Vec<usize>> = Mutex::new(Vec::new());

#[derive(Pass)]
#[pass(on = Func)]
struct Watch;

#[derive(Pass)]
#[pass(on = Func, parallel)]
struct WatchCopies;

impl Pass for Watch {
    fn run(&self, ir: &mut Ir, _: Op) -> Result {
        SEEN.lock().unwrap().push(std::ptr::from_ref(ir).addr());
        Ok(())
    }
}

impl Pass for WatchCopies {
    fn run(&self, ir: &mut Ir, function: Op) -> Result {
        Canonicalizer.run(ir, function)?;
        Watch.run(ir, function)
    }
}

#[test]
fn only_a_pass_that_says_so_runs_on_copies_and_the_shipped_patterns_need_no_more() {
    let (mut ir, module) = parsed(&generated(8, |_| ""), true);
    let on_copies = if ir.thread_count() > 1 { FUNCTIONS } else { 0 };
    for (pipeline, expected) in [(Pipeline::new().then(Watch), 0), (Pipeline::new().then(WatchCopies), on_copies)] {
        pipeline.run(&mut ir, module).unwrap();
        let seen = std::mem::take(&mut *SEEN.lock().unwrap());
        let copies = seen.iter().filter(|&&address| address != std::ptr::from_ref(&ir).addr()).count();
        assert_eq!((seen.len(), copies), (FUNCTIONS, expected));
    }
}
