//! Files with mistakes.

use regiolect_definitions::yaml::load;
use regiolect_tests::lenient_context;

use super::try_load;

/// Asserts that the lines after a header are refused with `message`, on the last of them.
#[track_caller]
fn refuses(lines: &str, message: &str) {
    let error = try_load(&format!("version: 1\ndialect: d\n{lines}")).err().expect("it is accepted");
    assert!(error.error().text.contains(message), "{error}");
    assert_eq!(error.error().place.as_ref().unwrap().line as usize, 2 + lines.lines().count(), "{error}");
}

#[track_caller]
fn refuses_field(field: &str, message: &str) {
    refuses(&format!("ops:\n- name: o\n  fields:\n  - {{name: first, kind: operand}}\n  - {{{field}}}"), message);
}

#[test]
fn mistakes_in_the_file() {
    refuses("opps: []", "unknown key `opps`; did you mean `ops`?");
    refuses("dialect: e", "the key `dialect` is given twice");
    refuses("ops: {}", "expected a list");
    refuses("ops: [add]", "expected a map with the key `name`");
    refuses("ops: ]", "bad YAML");
    refuses("docs: !d.t", "no YAML tags");
    refuses("docs: a\0", "must be UTF-8 text");
    refuses("depends: [arth]", "did you mean `arith`?");
    refuses("---\nversion: 2", "reads only version 1");
    refuses("---\n{dialect: e}", "the key `version` is missing");
    refuses("---\n{version: 1, dialect: d}", "the dialect 'd' is defined twice");
    refuses("---\n{version: 1, dialect: a.b}", "cannot name a dialect");
    refuses("ops:\n- name: o\n- name: o", "the op 'd.o' is defined twice");
    refuses("enums: [{name: E, cases: []}]", "an enum needs a case");
    assert!(try_load("# Nothing.").err().unwrap().to_string().contains("defines no dialect"));
    assert!(load(&lenient_context(), b"\n\xFF").unwrap_err().to_string().contains(":2:1: error: a file of"));
}

#[test]
fn mistakes_in_fields() {
    refuses_field("name: first, kind: result", "two fields are named `first`");
    refuses_field("name: a, kind: attribute, arity: variadic", "an attribute cannot be variadic");
    refuses_field("name: a, kind: operand, default: '1'", "unknown key `default`");
    refuses_field("name: a, kind: operand, constraint: flaot", "did you mean `float`?");
    refuses_field("name: a, kind: operand, constraint: $T", "not among the `variables`");
    refuses_field("name: a, kind: operand, constraint: 'tensor<x>'", "expected");
    refuses_field("name: a, kind: operand, constraint: {instance: d.t}", "unknown type `d.t`");
    refuses_field("name: a, kind: operand, constraint: {rank: {min: 2, max: 1}}", "`min` cannot be above `max`");
    refuses_field("name: a, kind: operand, constraint: {any_of: []}", "at least one constraint");
    refuses_field("name: a, kind: operand, arity: nested, segments: first", "is taken");
    refuses_field("name: a, kind: attribute, default: '[1'", "expected");
    refuses_field("name: a, kind: operand, constraint: {integer_width: 20000000}", "at most 16777215 bits");
    refuses_field("name: a, kind: successor", "add `traits(Terminator)`");
}

#[test]
fn an_enum_must_fit_its_storage() {
    let field = "{name: a, kind: attribute, constraint: {enum: E, storage: i8}}";
    let enums = "enums: [{name: E, cases: [{name: low, value: 1}, {name: high, value: 300}]}]";
    refuses(&format!("{enums}\nops: [{{name: o, fields: [{field}]}}]"), "too narrow for the case `high`");
}

#[test]
fn of_equally_close_names_the_first_in_the_alphabet_is_suggested() {
    let types: String = ('a'..='z').rev().map(|last| format!("- name: tag_{last}\n")).collect();
    let op = "ops: [{name: o, fields: [{name: a, kind: operand, constraint: {instance: d.tag_0}}]}]";
    refuses(&format!("types:\n{types}{op}"), "did you mean `d.tag_a`?");
}

#[test]
fn mistakes_that_the_macros_refuse_too() {
    refuses("ops:\n- name: o\n  format: $a attr-dict", "no field is named `a`");
    refuses("ops:\n- name: o\n  traits:\n  - Pure\n  - RecursiveMemoryEffects", "contradicts `Pure`");
    refuses("ops:\n- name: o\n  format: attr-dict\n  fields:\n  - {name: r, kind: result}", "nor implies it");
    refuses("ops:\n- name: o\n  fields: [{name: a, kind: attribute}]\n  format: $a `:` attr-dict", "would take the");
    refuses("ops:\n- name: o\n  variables: [{name: T, constraint: $T}]", "not among the `variables` before it");
    refuses("ops:\n- {name: o, fields: [{name: a, kind: attribute, constraint: string, default: '1'}]}", "the default");
    refuses("types:\n- name: t\n  format: '`<` `>`'\n  parameters:\n  - {name: p, kind: i8}", "leaves out `p`");
    refuses("types:\n- {name: t, parameters: [{name: p, kind: i8, default: 300}]}", "must be from -128 to 127");
    refuses("types:\n- {name: t, parameters: [{name: p, kind: type, self_type: true}]}", "of an attribute");
}

#[test]
fn types_that_are_made_of_themselves_end_in_an_error() {
    for parameter in [
        "kind: {type: {instance: d.t}}",
        "kind: {list: {type: {instance: d.t}}}",
        "kind: type, constraint: {instance: d.t, arguments: [i32]}",
        "kind: type, constraint: {element_of: {instance: d.t, arguments: [i32]}}",
    ] {
        let types = format!("[{{name: t, format: $p, parameters: [{{name: p, {parameter}}}]}}]");
        let context = try_load(&format!("{{version: 1, dialect: d, types: {types}}}")).unwrap();
        assert!(context.parse_type("!d<t 1>").is_err() && context.parse_type("!d<t i64>").is_err(), "{parameter}");
    }
}
