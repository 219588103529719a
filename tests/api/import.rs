//! `regiolect import`, on records that are written by hand. `tests/reference/import` has real dialects.

use regiolect_cli::run_captured;

const RECORDS: &str = r#"{
  "!tablegen_json_version": 1,
  "Toy": {"!superclasses": ["Dialect"], "name": "toy", "summary": "a toy"},
  "IsFloat": {"!superclasses": ["CPred"], "predExpr": "::llvm::isa<::mlir::FloatType>($_self)"},
  "Float": {"!superclasses": ["TypeConstraint"], "predicate": {"def": "IsFloat"}},
  "Same": {"!superclasses": ["NativeOpTrait"], "trait": "SameOperandsAndResultType"},
  "Toy_NegOp": {
    "!superclasses": ["Op"], "!locs": ["toy.td:7"], "opDialect": {"def": "Toy"}, "opName": "neg",
    "summary": "negates", "hasFolder": 1, "traits": [{"def": "Same"}],
    "arguments": {"args": [[{"def": "Float"}, "inputValue"]]}, "results": {"args": [[{"def": "Float"}, "type"]]},
    "regions": {"args": []}, "successors": {"args": []}, "assemblyFormat": "$inputValue attr-dict `:` type($type)"
  }
}"#;

const SOURCE: &str = r#"//! The `toy` dialect, imported from TableGen.

use regiolect::prelude::*;

/// A toy.
#[derive(Dialect)]
pub struct Toy;

/// Negates.
// To port: folder
#[op(dialect = Toy, format($input_value attr-dict ":" type($type)))]
pub struct Neg<T: AnyFloat> {
    input_value: Operand<T>,
    r#type: OpResult<T>,
}
"#;

/// The exit status, standard error, and what the output file holds afterwards.
fn import(json: &str, dialect: &str) -> (u8, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("toy.rs");
    std::fs::write(&output, "old").unwrap();
    let arguments = ["regiolect", "import", "-", "--dialect", dialect, "-o", output.to_str().unwrap()];
    let run = run_captured(&arguments, json.as_bytes());
    (run.status, String::from_utf8(run.stderr).unwrap(), std::fs::read_to_string(output).unwrap())
}

#[track_caller]
fn refuses(json: &str, dialect: &str, message: &str) {
    let (status, error, output) = import(json, dialect);
    assert!(status == 1 && error.contains(message) && output == "old", "{error}");
}

#[test]
fn writes_source_and_reports_what_is_left() {
    let (status, report, source) = import(RECORDS, "toy");
    assert_eq!((status, &*source), (0, SOURCE));
    assert!(report.starts_with("toy.neg: folder\nops: 1 (0 in generic form only)"), "{report}");
}

#[test]
fn syntax_in_cpp_leaves_generic_form() {
    let (_, report, source) = import(&RECORDS.replace("$inputValue attr", "custom<Odd>($inputValue) attr"), "toy");
    assert!(report.starts_with("toy.neg: syntax, as the directive `Odd` is in C++; folder\n"), "{report}");
    assert!(
        source.contains("// Its format in ODS: custom<Odd>(") && source.contains("#[op(dialect = Toy)]"),
        "{source}"
    );
}

#[test]
fn bad_input_is_explained_and_leaves_the_output_alone() {
    refuses("{\n  \"a\": ]", "toy", "<stdin>:2:8: error: this is not JSON");
    refuses(&"[".repeat(100_000), "toy", "this is not JSON");
    refuses("[]", "toy", "`!tablegen_json_version` is 1");
    refuses(RECORDS, "joy", "no dialect `joy`; it has toy");
    refuses(&RECORDS.replace("\"neg\"", "7"), "toy", "record `Toy_NegOp` (toy.td:7): `opName` must be a string");
    refuses(&RECORDS.replace("\"Same\":", "\"Other\":"), "toy", "`traits` refers to `Same`, which the file lacks");
    refuses(&RECORDS.replace("{\"def\": \"IsFloat\"}", "{\"def\": \"Float\"}"), "toy", "`Float`: it refers to itself");
}
