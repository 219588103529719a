//! Region and successor fields.

use regiolect::prelude::*;

use super::{builds, first, generic, prints, rejects, round_trips};

#[derive(Dialect)]
struct Regions;

#[op(dialect = Regions, traits(ReturnLike, HasParent<(Each, Cases)>), format(($values^ ":" type($values))? attr-dict))]
struct Yield {
    values: Vec<Operand>,
}

#[op(dialect = Regions, names, format(arguments($body) "in" $input ":" type($input) $body attr-dict))]
struct Each<T> {
    input: Operand<TensorOf<T>>,
    #[field(blocks = 1, arguments(Index, T), implicit_terminator = Yield)]
    body: Region,
}

impl Names for Each {
    fn names(self, ir: &Ir, hints: &mut NameHints) {
        self.body(ir).arguments(ir).iter().zip(["i", "element"]).for_each(|(&value, name)| hints.set(value, name));
    }
}

const EACH: &str = "regions.each %i: index, %element: f32 in %arg4 : tensor<2x3xf32>";

#[test]
fn an_implicit_terminator_is_added_and_left_out() {
    let text = format!("{EACH} {{\n}}");
    assert!(generic(&text).contains("\"regions.yield\"() : () -> ()"));
    builds(&text, |b, [.., tensor, _]| {
        let op = Each::build(b, tensor);
        b.fill(op.body(b), &[Type::INDEX, Type::F32], |_, _| {});
    });
    prints(&format!("{EACH} {{\nregions.yield\n}}"), &text);
    round_trips(&format!("{EACH} {{\nregions.yield %element : f32\n}}"));
    round_trips(&format!("{EACH} {{\nregions.yield {{kept}}\n}}"));
}

#[test]
fn entry_arguments_obey_their_constraints() {
    rejects(
        &format!("{} {{}}", EACH.replace("%element: f32", "%element: f64")),
        "region `body` argument #1 must be 'f32', but is 'f64'",
    );
    rejects(&format!("{} {{}}", EACH.replace(", %element: f32", "")), "must have 2 arguments, but has 1");
}

#[op(dialect = Regions, format($main ("cases" $cases^)? attr-dict))]
struct Cases {
    #[field(blocks = 1..=2, terminator = Yield)]
    main: Region,
    #[field(blocks = 1, implicit_terminator = Yield)]
    cases: Vec<Region>,
}

#[test]
fn regions_can_be_variadic() {
    builds("regions.cases {\nregions.yield\n} cases {\n}, {\nregions.yield %arg0 : i32\n}", |b, [i, ..]| {
        let op = Cases::build(b, 2);
        b.fill(op.main(b), &[], |b, _| Yield::build(b, &[]));
        b.fill(op.cases(b)[0], &[], |_, _| {});
        b.fill(op.cases(b)[1], &[], |b, _| Yield::build(b, &[i]));
    });
    round_trips("regions.cases {\nregions.yield\n}");
}

#[test]
fn blocks_are_counted_and_their_terminators_checked() {
    rejects("\"regions.cases\"() ({}) : () -> ()", "region `main` must have at least 1 block, but has 0");
    rejects("regions.cases { regions.yield ^a: regions.yield ^b: regions.yield }", "at most 2 blocks, but has 3");
    rejects("regions.cases { \"test.end\"() : () -> () }", "must end with 'regions.yield', but ends with 'test.end'");
    rejects("regions.yield", "must be directly in 'regions.each' or 'regions.cases', but is in 'test.scope'");
}

#[op(dialect = Regions, traits(NoTerminator), format(regions attr-dict))]
struct Pair {
    first: Region,
    second: Option<Region>,
}

#[test]
fn a_region_can_be_optional() {
    builds("regions.pair {\n}, {\n}", |b, _| {
        let op = Pair::builder(b).second(true).build();
        b.fill(op.first(b), &[], |_, _| {});
        b.fill(op.second(b).unwrap(), &[], |_, _| {});
    });
    round_trips("regions.pair {\n}");
    rejects("regions.pair {}, {}, {}", "`second` must be one region or none");
}

#[op(dialect = Regions, traits(Terminator), format($index "[" $targets "]" "else" $fallback attr-dict))]
struct Jump {
    index: Operand<Index>,
    fallback: Successor,
    targets: Vec<Successor>,
}

#[op(dialect = Regions, traits(Terminator), format(successors attr-dict))]
struct Fork {
    left: Successor,
    right: Successor,
}

#[test]
fn successors_can_be_variadic() {
    let text = "regions.jump %arg3[^bb1, ^bb2] else ^bb2\n^bb1:\nregions.fork ^bb2, ^bb1\n^bb2:\nregions.jump %arg3[] else ^bb1";
    builds(text, |b, [_, _, _, n, ..]| {
        let region = n.region(b).unwrap();
        let (one, two) = (b.append_block(region, &[]), b.append_block(region, &[]));
        Jump::build(b, n, two, &[one, two]);
        Fork::builder(b, two, one).inserted_at(InsertPoint::End(one)).build();
        Jump::builder(b, n, one, &[]).inserted_at(InsertPoint::End(two)).build();
    });
    let (ir, jump) = first::<Jump>(text);
    assert_eq!(jump.targets(&ir)[1], jump.fallback(&ir));
    rejects("regions.fork ^a\n^a: regions.fork ^a, ^a", "cannot have 1 successor");
}

#[op(dialect = Regions, traits(IsolatedFromAbove, GraphRegions, NoTerminator, NoRegionArguments), format($body attr-dict))]
struct Graph {
    body: Region,
}

#[test]
fn structural_traits_are_verified() {
    round_trips("regions.graph {\n%0 = \"test.loop\"(%0) : (i32) -> i32\n}");
    rejects("regions.graph { \"test.use\"(%arg0) : (i32) -> () }", "isolated from above");
    rejects("regions.graph { ^a(%x: i32): }", "must have no arguments");
    rejects("regions.graph { ^a: ^b: }", "must have at most 1 block");
}
