//! IRDL out and in. The reference tests compare both with mlir-opt.

use regiolect::prelude::*;
use regiolect_definitions::irdl::{export, load};
use regiolect_tests::{lenient_context, opt};

use super::{outcome, try_load};

fn loaded(irdl: &str) -> Result<Context> {
    let context = lenient_context();
    load(&context, irdl).map(|()| context)
}

#[test]
fn every_export_loads() {
    for dialect in Context::new().dialects().unwrap() {
        let text = export(&Context::new(), dialect.name).unwrap().text;
        loaded(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    }
}

const SIMPLE: &str = "{version: 1, dialect: d,
    types: [{name: box, parameters: [{name: content, kind: type, constraint: {any_of: [f32, f64]}}]}],
    ops: [{name: box, traits: [Pure], variables: [{name: T}], fields: [
        {name: theValue, kind: operand, constraint: $T}, {name: rest, kind: operand, arity: variadic},
        {name: size, kind: attribute, constraint: {integer: i32}},
        {name: out, kind: result, constraint: {instance: d.box, arguments: [$T]}}]}]}";

#[test]
fn ties_are_kept_and_losses_are_listed() {
    let exported = export(&try_load(SIMPLE).unwrap(), "d").unwrap();
    let op = "  irdl.operation @box {
    %0 = irdl.any
    %1 = irdl.any
    %2 = irdl.base \"#builtin.integer\"
    %3 = irdl.parametric @d::@box_type<%0>
    irdl.operands(the_value: %0, rest: variadic %1)
    irdl.results(out: %3)
    irdl.attributes {\"size\" = %2}
  }";
    assert!(exported.text.contains(op), "{}", exported.text);
    assert_eq!(
        exported.losses.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "'!d.box': its name, which becomes `box_type`",
            "'!d.box': its syntax",
            "`rest` of 'd.box': that its values can have different types; IRDL refuses some valid IR for this",
            "`size` of 'd.box': part of its constraint, an integer whose type is 'i32'",
            "'d.box': the trait `Pure`",
        ]
    );
}

#[test]
fn the_program_exports_prints_and_loads() {
    let folder = tempfile::tempdir().unwrap();
    let [yaml, irdl] = ["d.yaml", "d.irdl"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&yaml, SIMPLE).unwrap();
    let arguments = ["regiolect", "export", "d", "--definitions", &yaml, "--format", "irdl", "-o", &irdl];
    let errors = String::from_utf8(regiolect_cli::run_captured(&arguments, b"").stderr).unwrap();
    assert!(errors.ends_with("not in IRDL: 'd.box': the trait `Pure`\n"), "{errors}");
    let text = "%0 = \"x.y\"() : () -> f32 %1 = \"d.box\"(%0) <{size = 1 : i32}> : (f32) -> !d.box<f32>";
    let printed = opt(&["--definitions", &yaml, "--print-for-irdl", "d"], text).unwrap();
    assert!(printed.contains("\"d.box\"(%0) {size = 1 : i32} : (f32) -> !d.box_type<f32>"), "{printed}");
    assert!(opt(&["--irdl-file", &irdl], &printed).is_ok());
    let error = opt(&["--irdl-file", &irdl], printed.replace("<f32>", "<f64>")).unwrap_err();
    assert!(error.contains("result `out` must be a !d.box_type<f32, as elsewhere in it>, but is"), "{error}");
}

#[test]
fn documentation_stays_a_comment() {
    let text = export(&super::awkward(), "d").unwrap().text;
    assert_eq!(text.matches("// Says \"a\": 'b' # c */ d */ <script>alert(1)</script> | e\n").count(), 3);
    assert_eq!(loaded(&text).unwrap().definitions("d").unwrap().ops.len(), 1);
}

#[test]
fn types_list_their_parameters_as_attributes() {
    let irdl =
        "irdl.dialect @d { irdl.type @unit irdl.attribute @two { %0 = irdl.any irdl.parameters(a: %0, b: %0) } }";
    let context = loaded(irdl).unwrap();
    let holding = |attribute: &str| outcome(&context, &format!("\"x.y\"() {{a = {attribute}}} : () -> ()"));
    assert!(holding("#d.two<!d.unit<>, !d.unit>").unwrap().contains("#d.two<!d.unit, !d.unit>"));
    assert!(holding("#d.two<1, 2>").unwrap_err().contains("parameter `b` must be 1 : i64, as elsewhere in it"));
}

#[test]
fn what_cannot_be_checked_is_refused() {
    let refuses = |body: &str, message: &str| {
        let error =
            loaded(&format!("irdl.dialect @d {{ irdl.type @t irdl.operation @o {{\n{body} }} }}")).err().unwrap();
        assert!(error.error().text.contains(message) && error.error().place.as_ref().unwrap().line == 2, "{error}");
    };
    refuses("%0 = irdl.c_pred \"true\" irdl.operands(a: %0)", "uses an `irdl.c_pred`");
    refuses("%0 = irdl.base \"!builtin.float\"", "has no such type");
    refuses("%0 = irdl.any %1 = irdl.any_of(%0)", "accepts anything");
    refuses("%0 = irdl.parametric @d::@t<> %1 = irdl.any_of(%0, %0)", "two `irdl.parametric` alternatives");
    let chain = |uses: usize| -> String {
        (1..100).map(|at| format!(" %{at} = irdl.all_of({})", vec![format!("%{}", at - 1); uses].join(", "))).collect()
    };
    refuses(&format!("%0 = irdl.any {}", chain(1)), "more than 64 levels");
    refuses(&format!("%0 = irdl.any {}", chain(9)), "more than 10000 parts");
}
