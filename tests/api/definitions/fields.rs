//! Operand, result and attribute fields: their arities, sizes, defaults and builders.

use std::sync::atomic::{AtomicI64, Ordering};

use regiolect::prelude::*;

use super::{builds, first, generic, prints, rejects, round_trips};

#[derive(Dialect)]
struct Fields;

#[op(dialect = Fields, format(
    $head "[" $left "]" ("or" $spare^)? "[" $right "]" attr-dict "->" "(" type($ints) ")" "(" type($floats) ")"
))]
struct Segments {
    head: Operand<I1>,
    left: Vec<Operand<I32>>,
    spare: Option<Operand<Index>>,
    right: Vec<Operand<F32>>,
    ints: Vec<OpResult<AnyInteger>>,
    floats: Vec<OpResult<AnyFloat>>,
}

const SEGMENTS: &str = "%0:3 = fields.segments %arg5[%arg0, %arg1] [%arg2] -> (i8) (f32, f64)";

#[test]
fn several_variadic_groups_get_segment_sizes() {
    let text = generic(SEGMENTS);
    assert!(text.contains("<{operandSegmentSizes = array<i32: 1, 2, 0, 1>, resultSegmentSizes = array<i32: 1, 2>}>"));
    let (ir, op) = first::<Segments>(SEGMENTS);
    assert_eq!((op.left(&ir).len(), op.spare(&ir), op.right(&ir).len()), (2, None, 1));
    assert_eq!(ir.types_of(op.floats(&ir)), [Type::F32, Type::F64]);
    round_trips("fields.segments %arg5[] or %arg3[] -> () ()");
}

#[test]
fn builders_and_setters_keep_segment_sizes() {
    builds(
        "%ints, %floats:2 = fields.segments %arg5[%arg1] or %arg3[%arg2, %arg2] -> (i8) (f32, f64)",
        |b, [i, j, f, n, _, flag]| {
            let op = Segments::builder(b, flag, &[i, j], &[f], &[Type::I8], &[Type::F32, Type::F64]).spare(n).build();
            op.set_left(b, &[j]);
            op.set_right(b, &[f, f]);
            assert_eq!(op.spare(b), Some(n));
        },
    );
}

#[test]
fn wrong_segment_sizes_are_refused() {
    let with = |sizes: &str| {
        format!(
            "\"fields.segments\"(%arg5, %arg3, %arg3) <{{resultSegmentSizes = array<i32: 0, 0>{sizes}}}> : (i1, index, index) -> ()"
        )
    };
    rejects(&with(""), "requires the attribute `operandSegmentSizes`");
    rejects(&with(", operandSegmentSizes = array<i32: 1, 2>"), "must have 4 elements");
    rejects(&with(", operandSegmentSizes = array<i32: 1, 0, 0, 0>"), "accounts for 1 operand, but there are 3");
    rejects(&with(", operandSegmentSizes = array<i32: 1, 0, 2, 0>"), "`spare` must be one operand or none");
    rejects(&with(", operandSegmentSizes = array<i32: 1, 3, -1, 0>"), "negative");
}

#[op(dialect = Fields, traits(SameVariadicOperandSize, SameVariadicResultSize), format(
    operands attr-dict ":" functional-type(operands, results)
))]
struct Zip {
    keys: Vec<Operand<I32>>,
    middle: Operand<I1>,
    values: Vec<Operand<F32>>,
    low: Vec<OpResult>,
    high: Vec<OpResult>,
}

#[test]
fn same_size_groups_need_no_attribute() {
    let text = "%low, %high = fields.zip %arg0, %arg1, %arg5, %arg2, %arg2 : (i32, i32, i1, f32, f32) -> (i8, i16)";
    assert!(!generic(text).contains("Segment"));
    builds(text, |b, [i, j, f, .., flag]| {
        let op = Zip::build(b, &[i, j], flag, &[f, f], &[Type::I8], &[Type::I16]);
        assert_eq!((op.keys(b), op.middle(b), op.values(b)), (&[i, j][..], flag, &[f, f][..]));
        assert_eq!(b.types_of(op.high(b)), [Type::I16]);
        let error = Zip::builder(b, &[i, j, i], flag, &[f], &[], &[]).try_build().unwrap_err();
        assert!(error.to_string().contains("lists of equal length, but has lists of 3 and of 1"), "{error}");
    });
    rejects("\"fields.zip\"(%arg0, %arg5) : (i32, i1) -> ()", "needs 1 operand and 2 lists of equal length, but has 2");
}

#[op(dialect = Fields, format($cases ":" type($cases) "else" $rest attr-dict))]
struct Lists {
    #[field(segments = "case_sizes")]
    cases: Vec<Vec<Operand>>,
    rest: Vec<Operand<Index>>,
}

#[test]
fn a_list_of_lists_keeps_each_length() {
    let text = "fields.lists (%arg0, %arg2), (), (%arg1) : (i32, f32), (), (i32) else %arg3";
    assert!(generic(text).contains("case_sizes = array<i32: 2, 0, 1>, operandSegmentSizes = array<i32: 3, 1>"));
    builds(text, |b, [i, j, f, n, ..]| {
        let op = Lists::build(b, &[&[j]], &[n]);
        op.set_cases(b, &[&[i, f], &[], &[j]]);
        assert_eq!(op.cases(b), [&[i, f][..], &[], &[j]]);
    });
    round_trips("fields.lists  :  else %arg3");
    rejects(&generic(text).replace("2, 0, 1", "2, 0"), "`case_sizes` accounts for 2 operands, but there are 3");
}

static NEXT_ID: AtomicI64 = AtomicI64::new(1);

#[op(dialect = Fields, format(("by" $step^)? attr-dict))]
struct Defaults {
    #[field(default = 1)]
    step: Attr<i64>,
    #[field(default = "plain")]
    style: Option<Attr<str>>,
    #[field(default = |context| context.function_type(&[], &[]))]
    callback: Attr<Type>,
    #[field(name = "isUrgent")]
    is_urgent: Flag,
}

#[test]
fn a_default_is_stored_unless_the_field_is_optional() {
    assert_eq!(generic("fields.defaults"), "\"fields.defaults\"() <{callback = () -> (), step = 1 : i64}> : () -> ()");
    prints("\"fields.defaults\"() : () -> ()", "fields.defaults");
    prints("fields.defaults by 1", "fields.defaults");
    builds("fields.defaults by 2 {isUrgent, style = \"bold\"}\nfields.defaults", |b, _| {
        Defaults::builder(b).step(2).style("bold").is_urgent(true).build();
        let op = Defaults::builder(b).style("bold").build();
        op.set_style(b, None);
        assert_eq!((op.step(b), op.style(b), op.is_urgent(b)), (1, "plain", false));
    });
}

#[op(dialect = Fields, format($id attr-dict ":" type($handle)))]
struct Fresh {
    #[field(factory = NEXT_ID.fetch_add(1, Ordering::Relaxed))]
    id: Attr<i64>,
    #[field(factory = |context| context.ty(IntegerType::signless(7)))]
    handle: OpResult,
}

#[test]
fn a_factory_runs_for_each_op_that_is_given_no_value() {
    builds("%0 = fields.fresh 1 : i7\n%1 = fields.fresh 9 : f32\n%2 = fields.fresh 2 : i7", |b, _| {
        Fresh::build(b);
        Fresh::builder(b).id(9).handle(Type::F32).build();
        Fresh::build(b);
    });
    rejects("%0 = \"fields.fresh\"() : () -> i7", "requires the attribute `id`");
}

#[op(dialect = Fields, format($source "to" $target "[" $hints "]" $label attr-dict ":" type($result)))]
struct Transfer {
    source: Operand<I32>,
    #[field(by_name)]
    target: Operand<I32>,
    #[field(by_name)]
    hints: Vec<Operand<Index>>,
    #[field(by_name)]
    label: Attr<str>,
    #[field(by_name)]
    result: OpResult,
}

#[test]
fn fields_can_be_set_by_name_only() {
    builds("%0 = fields.transfer %arg0 to %arg1[%arg3] \"up\" : f32", |b, [i, j, _, n, ..]| {
        Transfer::builder(b, i, TransferNamed { target: j, label: "up", result: Type::F32 }).hints(&[n]).build();
    });
}

#[op(dialect = Fields)]
struct Placed {
    property: Attr<i64>,
    #[field(in_dictionary)]
    entry: Attr<i64>,
}

#[test]
fn an_attribute_prints_in_its_place_and_reads_from_either() {
    let expected = "\"fields.placed\"() <{property = 1 : i64}> {entry = 2 : i64, other} : () -> ()";
    prints("\"fields.placed\"() {entry = 2, other, property = 1} : () -> ()", expected);
    prints("\"fields.placed\"() <{entry = 2, property = 1}> {other} : () -> ()", expected);
    builds(expected, |b, _| {
        let op = Placed::builder(b, 1, 2).with_attribute("other", ()).build();
        assert_eq!((op.property(b), op.entry(b), op.discardable_attributes(b).len()), (1, 2, 1));
    });
}
