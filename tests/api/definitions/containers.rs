//! Constraints and traits on shaped types, and what else MLIR's own dialects are defined with.

use regiolect::directives::Verbatim;
use regiolect::prelude::*;

use super::{generic, prints, rejects, try_read};

#[derive(Dialect)]
#[dialect(keeps_unknown)]
struct Containers;

#[op(dialect = Containers, traits(ResultsBroadcastableShape))]
struct Broadcasts {
    inputs: Vec<Operand>,
    output: OpResult,
}

#[op(dialect = Containers, traits(SameOperandsAndResultRank, SameOperandsElementType))]
struct Ranks {
    inputs: Vec<Operand>,
    output: OpResult,
}

#[op(dialect = Containers, traits(SameOperandsShape))]
struct Shapes {
    inputs: Vec<Operand>,
    output: OpResult,
}

#[op(dialect = Containers)]
struct Pair<T> {
    input: Operand<T>,
    output: OpResult<SameRank<T>>,
}

#[op(dialect = Containers, traits(AttrSizedOperandSegments), format($first "[" $rest "]" attr-dict))]
struct Counted {
    first: Operand<I32>,
    rest: Vec<Operand<I32>>,
}

#[derive(Type)]
#[ty(dialect = Containers, format("" custom<Verbatim>($text)))]
struct Kept {
    text: String,
}

/// Whether the op accepts tensors of these shapes and element types.
fn accepts(op: &str, operands: &[&str], result: &str) -> bool {
    let types = operands.iter().map(|it| format!("tensor<{it}>")).collect::<Vec<_>>().join(", ");
    let values = (0..operands.len()).map(|index| format!("%v{index}")).collect::<Vec<_>>().join(", ");
    let source = format!("{values} = \"test.source\"() : () -> ({types})");
    try_read(&format!("{source}\n\"containers.{op}\"({values}) : ({types}) -> tensor<{result}>")).is_ok()
}

#[test]
fn constraints_narrow_ranks_scalability_and_floats() {
    let context = Context::new();
    let types = ["vector<f32>", "vector<4xf32>", "vector<2x[4]xf32>", "tensor<*xf32>", "f8E4M3FN", "f8E4M3"];
    let accepted = |rule: TypeRule| types.map(|it| u8::from(rule.accepts(&context, context.parse_type(it).unwrap())));
    assert_eq!(accepted(OfMinRank::<1, AnyShaped>::RULE), [0, 1, 1, 0, 0, 0]);
    assert_eq!(accepted(Unranked::<AnyShaped>::RULE), [0, 0, 0, 1, 0, 0]);
    assert_eq!(accepted(Scalable::<AnyVector>::RULE), [0, 0, 1, 0, 0, 0]);
    assert_eq!(accepted(NonScalable::<AnyVector>::RULE), [1, 1, 0, 0, 0, 0]);
    assert_eq!(accepted(F8E4M3FN::RULE), [0, 0, 0, 0, 1, 0]);
}

#[test]
fn operands_broadcast_to_the_results() {
    assert!(accepts("broadcasts", &["4x1xf32", "3xf32"], "4x3xf32"));
    assert!(accepts("broadcasts", &["?x1xf32", "1x1xf32", "*xf32"], "7x?xf32"));
    assert!(!accepts("broadcasts", &["2xf32", "3xf32"], "*xf32"));
    assert!(!accepts("broadcasts", &["?xf32", "3xf32"], "4xf32"));
    assert!(!accepts("broadcasts", &["1xf32"], "4xf32"));
    assert!(!accepts("broadcasts", &["4xf32"], "1x4xf32"));
}

#[test]
fn ranks_shapes_and_elements_agree() {
    assert!(accepts("ranks", &["2xf32", "*xf32"], "3xi1"));
    assert!(!accepts("ranks", &["2xf32", "*xf32"], "3x1xi1"));
    assert!(!accepts("ranks", &["2xf32", "2xf64"], "2xf32"));
    assert!(accepts("shapes", &["2xf32", "?xi1"], "3xi1"));
    assert!(!accepts("shapes", &["2xf32", "?xi1", "3xi1"], "3xi1"));
    assert!(accepts("shapes", &["*xi1", "?x?xi1", "2x?xi1", "2x?xi8", "?x3xi1", "2x3xi1"], "i1"));
    assert!(!accepts("shapes", &["*xi1", "?x?xi1", "2x?xi1", "?x3xi1", "2x4xi1"], "i1"));
    assert!(!accepts("shapes", &["*xi1", "?xi1", "?x?xi1"], "i1"));
    assert!(accepts("pair", &["2xf32"], "3xi1"));
    assert!(!accepts("pair", &["2xf32"], "i1"));
}

#[test]
fn one_variadic_field_can_have_segment_sizes() {
    assert!(generic("containers.counted %arg0[%arg1, %arg1]").contains("operandSegmentSizes = array<i32: 1, 2>"));
}

#[test]
fn verbatim_text_is_kept() {
    let text = r#"%0 = "test.source"() : () -> tuple<!containers.kept<2 x (a) -> "b>">, !containers.kept>"#;
    prints(text, text);
    rejects(r#""test.source"() : () -> !containers.kept<(>"#, "expected ')'");
    let mut ir = super::new_ir();
    let module = ir.parse("!a = tuple<i1>\n\"test.source\"() : () -> !containers.kept<2 x !a>").unwrap();
    assert!(module.display(&ir).to_string().contains("!containers.kept<2 x tuple<i1>>"));
}

#[test]
fn a_dialect_can_keep_what_it_does_not_define() {
    let context = Context::new();
    for text in ["!containers.other<1 2>", "!containers<other 1>", "!containers.other"] {
        let ty = context.parse_type(text).unwrap();
        assert!(ty.is_opaque(&context) && ty.display(&context).to_string() == text, "{text}");
    }
    assert!(context.parse_type("!containers<kept<1>>").unwrap().is::<Kept>(&context));
    assert!(context.parse_type("!containers").is_err());
}
