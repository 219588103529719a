//! How the text of an unknown dialect's type or attribute is delimited when it prints.

use regiolect_tests::opt;

fn printed(attribute: &str) -> String {
    let flags = ["--mlir-print-local-scope"];
    let once =
        opt(&flags, format!("#one = dense<1> : tensor<i8>\n\"my.op\"() {{a = {attribute}}} : () -> ()")).unwrap();
    assert_eq!(opt(&flags, &once).unwrap(), once);
    once.split_once("{a = ").unwrap().1.split_once("} : ()").unwrap().0.to_owned()
}

#[test]
fn text_that_goes_on_after_its_first_angles_keeps_its_brackets() {
    for text in ["!my<f<a> -> g<b>>", "#my<a<b> : tensor<i8>>", "#my<a<b><c>>", r#"#my<a<"<"> <">">>"#] {
        assert_eq!(printed(text), text);
    }
    assert_eq!(printed("#my<#one>"), "#my<dense<1> : tensor<i8>>");
    assert_eq!(printed("#my<a<b>#one>"), "#my<a<b>dense<1> : tensor<i8>>");
}

#[test]
fn a_name_with_one_body_follows_a_dot() {
    for body in ["a", "a<(b) -> c<d>>", r#"a<">", "\">">"#] {
        assert_eq!(printed(&format!("#my<{body}>")), format!("#my.{body}"));
    }
    assert_eq!(printed("#my<a<#one>>"), "#my.a<dense<1> : tensor<i8>>");
}
