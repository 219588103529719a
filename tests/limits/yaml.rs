//! Definitions in YAML, and exporting them.

use regiolect::{Context, Ir};
use regiolect_definitions::{irdl, markdown, yaml};
use regiolect_tests::lenient_context;

use crate::scaled;
use crate::text::{is_short_error, lines, list, nest};

crate::cases! {
    definitions_of_many_ops: scaled(20_000),
    definitions_of_many_namesakes: scaled(20_000),
    definitions_of_many_dialects: scaled(20_000),
    definitions_of_many_enums: scaled(20_000),
    definitions_with_many_cases: scaled(40_000),
    operands_of_many_types_and_one_shape: 100_000,
    definitions_that_nest: 100_000,
    definitions_that_double: 40,
    defaults_that_multiply: 50,
    definitions_with_huge_numbers: i64::MAX as usize,
}

/// The lines after a header are refused for `reason`, on the last of them.
#[track_caller]
fn is_refused(lines: &str, reason: &str) {
    let outcome = yaml::load(&lenient_context(), &format!("version: 1\ndialect: d\n{lines}"));
    let line = outcome.as_ref().err().and_then(|error| Some(error.error().place.as_ref()?.line as usize));
    is_short_error(outcome, reason);
    assert_eq!(line, Some(2 + lines.lines().count()));
}

fn with_field(field: &str) -> String {
    format!("ops:\n- name: o0\n  fields:\n  - {{{field}}}")
}

#[track_caller]
fn field_is_refused(field: &str, reason: &str) {
    is_refused(&with_field(field), reason);
}

fn check_definitions(definitions: &str, text: &str, count: usize) {
    let context = lenient_context();
    yaml::load(&context, &format!("version: 1\ndialect: d\n{definitions}")).unwrap();
    let mut ir = Ir::new(&context);
    assert_eq!(ir.parse(text).unwrap().display(&ir).to_string().matches("d.o").count(), count);
    let as_irdl = |context: &Context, dialect: &str| irdl::export(context, dialect).map(|it| it.text);
    for export in [yaml::export, markdown::export, as_irdl] {
        assert!(export(&context, "d").unwrap().contains(&(count - 1).to_string()));
    }
}

fn definitions_of_many_ops(count: usize) {
    let op = |it| format!("- {{name: o{it}, fields: [{{name: r, kind: result, constraint: '!d.t{it}'}}]}}");
    let types = lines(count, |it| format!("- {{name: t{it}}}"));
    let uses = lines(count, |it| format!("\"d.o{it}\"() : () -> !d.t{it}"));
    check_definitions(&format!("types:\n{types}ops:\n{}", lines(count, op)), &uses, count);
}

fn definitions_with_many_cases(count: usize) {
    let cases = lines(count, |it| format!("  - {{name: c{it}, value: {it}}}"));
    let definitions = format!(
        "enums:\n- name: E\n  cases:\n{cases}types: [{{name: o, parameters: [{{name: p, kind: {{enum: E}}}}]}}]"
    );
    check_definitions(&definitions, &"\"my.op\"() : () -> !d.o<c1>\n".repeat(count), count);
}

/// In IRDL, all these ops would have the same name.
fn definitions_of_many_namesakes(count: usize) {
    let name = |it: usize| format!("o{}x", format!("{it:b}").replace('0', "_").replace('1', "."));
    let ops = lines(count, |it| format!("- {{name: {}, docs: n{it}}}", name(it)));
    check_definitions(&format!("ops:\n{ops}"), &lines(count, |it| format!("\"d.{}\"() : () -> ()", name(it))), count);
}

fn definitions_of_many_dialects(count: usize) {
    let dialect = |it| format!("---\n{{version: 1, dialect: d{}, depends: [d{it}], ops: [{{name: o}}]}}", it + 1);
    let context = lenient_context();
    yaml::load(&context, &format!("{{version: 1, dialect: d0}}\n{}", lines(count, dialect))).unwrap();
    Ir::new(&context).parse(&lines(count, |it| format!("\"d{}.o\"() : () -> ()", count - it))).unwrap();
}

fn definitions_of_many_enums(count: usize) {
    let enums = lines(count, |it| format!("- {{name: E{it}, cases: [{{name: c, value: 0}}]}}"));
    let op = |it| format!("- {{name: o{it}, fields: [{{name: a, kind: attribute, constraint: {{enum: E{it}}}}}]}}");
    let uses = lines(count, |it| format!("\"d.o{it}\"() <{{a = 0}}> : () -> ()"));
    check_definitions(&format!("enums:\n{enums}ops:\n{}", lines(count, op)), &uses, count);
}

fn operands_of_many_types_and_one_shape(count: usize) {
    let op = "ops: [{name: o0, traits: [SameOperandsShape], fields: [{name: all, kind: operand, arity: variadic}]}]";
    let (values, types) = (list(count, |it| format!("%v#{it}")), list(count, |it| format!("tensor<2xi{it}>")));
    check_definitions(
        op,
        &format!("%v:{count} = \"my.op\"() : () -> ({types}) \"d.o0\"({values}) : ({types}) -> ()"),
        1,
    );
}

fn definitions_that_nest(depth: usize) {
    is_refused(&format!("docs: {}", "[".repeat(depth)), "bad YAML");
    is_refused(&format!("docs:\n{}", "- ".repeat(depth)), "at most 64 levels");
    let nested = |depth| format!("{}any{}", "{not: ".repeat(depth), "}".repeat(depth));
    field_is_refused(&format!("name: a, kind: operand, constraint: {}", nested(30)), "at most 24 levels");
    field_is_refused(&format!("name: {}, kind: operand", "a".repeat(201)), "at most 200 bytes");
    field_is_refused(&format!("name: a, kind: attribute, default: '{}'", "[".repeat(depth)), "nest");
    is_refused(&format!("ops:\n- name: o\n  format: '{}'", "`` ".repeat(depth)), "at most 1000 tokens");
    is_short_error(yaml::load(&lenient_context(), &" ".repeat(yaml::MAX_FILE_SIZE + 1)), "at most 4194304 bytes");
    let tuple = nest(1_000, "tuple<", "i1", ">");
    let definitions = format!("ops: [{{name: o0, fields: [{{name: r, kind: result, constraint: '{tuple}'}}]}}]");
    check_definitions(&definitions, &format!("\"d.o0\"() : () -> {tuple}"), 1);
}

fn definitions_that_double(levels: usize) {
    let doubling: String = (1..levels).map(|level| format!(", &a{level} [*a{0}, *a{0}]", level - 1)).collect();
    is_refused(&format!("docs: [&a0 x{doubling}]"), "with its aliases written out");
    is_refused("docs: &a [*a]", "cannot stand inside what it names");
    let variable =
        |at: usize| format!(", {{name: T{at}, constraint: {{all_of: [{}]}}}}", format!("$T{},", at - 1).repeat(20));
    is_refused(
        &format!("ops: [{{name: o, variables: [{{name: T0}}{}]}}]", String::from_iter((1..8).map(variable))),
        "1000 parts",
    );
    is_refused("types: [{name: t, parameters: [{name: p, kind: type, default: '!d.t<>'}]}]", "depends on itself");
    let link =
        |at: usize| format!(", {{name: t{at}, parameters: [{{name: p, kind: type, default: '!d.t{}<>'}}]}}", at - 1);
    let first = "{name: t0, parameters: [{name: p, kind: type, default: i1}]}";
    is_refused(&format!("types: [{first}{}]", String::from_iter((1..20).map(link))), "a chain of 8 others");
}

fn defaults_that_multiply(factor: usize) {
    let wide = |at: usize| {
        let default = vec![format!("!d.t{}<>", at - 1); factor].join(", ");
        format!(", {{name: t{at}, parameters: [{{name: p, kind: type, default: 'tuple<{default}>'}}]}}")
    };
    is_refused(
        &format!("types: [{{name: t0, format: '`<` `>`'}}{}]", String::from_iter((1..7).map(wide))),
        "more than 100000",
    );
}

fn definitions_with_huge_numbers(number: usize) {
    let optional = |rest: &str| with_field(&format!("name: a, arity: optional, {rest}"));
    for rest in [
        format!("kind: operand, constraint: {{rank: {number}}}"),
        format!("kind: region, blocks: {number}"),
        format!("kind: attribute, constraint: {{length: {number}}}"),
        format!("kind: attribute, default: 'dense<-1> : tensor<{number}xi64>'"),
    ] {
        check_definitions(&optional(&rest), "\"d.o0\"() : () -> ()", 1);
    }
    field_is_refused(&format!("name: a, kind: operand, constraint: 'tuple<i{number}>'"), "bits");
    field_is_refused(&format!("name: a, kind: operand, constraint: {{integer_width: {number}}}"), "out of range");
    field_is_refused(
        &format!("name: a, kind: attribute, default: 'dense<1> : tensor<{number}x2xi8>'"),
        "more elements",
    );
    let fields = lines(10_000, |it| format!("{{name: r{it}, kind: result}},")).replace('\n', " ");
    is_refused(&format!("ops: [{{name: o, fields: [{fields}]}}]"), "60 fields");
}
