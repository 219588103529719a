//! TableGen's records, for `regiolect import`.

use serde_json::{Value, json};

use crate::scaled;
use crate::text::{is_short_error, lines, nest};

const MANY: usize = scaled(20_000);

crate::cases! {
    records_of_many_ops: MANY,
    records_of_many_shapes: MANY,
    records_of_many_namesakes: MANY,
    records_of_many_types: MANY,
    records_of_many_enums: MANY,
    record_of_many_cases: MANY,
    record_of_many_fields: MANY,
    record_of_many_alternatives: MANY,
    records_that_nest: 20_000,
    records_that_double: 40,
}

type Record = (String, Value);

fn link(name: impl ToString) -> Value {
    json!({"def": name.to_string()})
}

fn record(name: impl ToString, classes: &[&str], mut fields: Value) -> Record {
    fields["!superclasses"] = json!(classes);
    (name.to_string(), fields)
}

fn predicate(name: impl ToString, code: &str) -> Record {
    record(name, &["CPred"], json!({"predExpr": code}))
}

fn combined(name: impl ToString, class: &str, children: Vec<Value>) -> Record {
    record(name, &["CombinedPred", class], json!({"children": children}))
}

fn constraint(name: impl ToString, predicate: impl ToString) -> Record {
    record(name, &["TypeConstraint", "Type"], json!({"predicate": link(predicate)}))
}

/// An op with these constraints and names for its arguments.
fn op(number: usize, arguments: impl IntoIterator<Item = (String, String)>, format: &str) -> Record {
    let arguments: Vec<_> = arguments.into_iter().map(|(constraint, name)| json!([link(constraint), name])).collect();
    let none = json!({"args": []});
    let fields = json!({
        "opDialect": link("Toy"), "opName": format!("o{number}"), "traits": [], "assemblyFormat": format,
        "arguments": {"args": arguments}, "results": none, "regions": none, "successors": none,
    });
    record(format!("Toy_O{number}Op"), &["Op"], fields)
}

fn unary(number: usize, constraint: impl ToString) -> Record {
    op(number, [(constraint.to_string(), "x".into())], "")
}

fn import(records: impl IntoIterator<Item = Record>) -> Result<String, regiolect_import::Error> {
    let common = [
        ("!tablegen_json_version".into(), json!(1)),
        record("Toy", &["Dialect"], json!({"name": "toy", "cppNamespace": "::toy"})),
        predicate("IsFloat", "::llvm::isa<::mlir::FloatType>($_self)"),
        constraint("Float", "IsFloat"),
    ];
    let json = Value::Object(common.into_iter().chain(records).collect()).to_string();
    regiolect_import::import(json.as_bytes(), "toy").map(|imported| imported.report() + &imported.source)
}

#[track_caller]
fn check(records: impl IntoIterator<Item = Record>, word: &str, count: usize) {
    assert_eq!(import(records).unwrap().matches(word).count(), count);
}

fn records_of_many_ops(count: usize) {
    let own = |it| {
        let (test, name) = (format!("P{it}"), format!("C{it}"));
        [predicate(&test, &format!("isNice{it}($_self)")), constraint(&name, test), unary(it, name)]
    };
    check((0..count).flat_map(own), "#[op(", count);
}

fn records_of_many_shapes(count: usize) {
    let member =
        |it: usize| op(it, [("Float".into(), "x".into())], &format!("`w{}` $x attr-dict `:` type($x)", it / 3));
    check((0..count / 3 * 3).map(member), "#[op_shape(", count / 3);
}

/// Without its prefix, each record has the same name.
fn records_of_many_namesakes(count: usize) {
    check((0..count).map(|it| (format!("P{it}_SameOp"), unary(it, "Float").1)), "pub struct Same", count);
}

fn records_of_many_types(count: usize) {
    let own = |it| {
        let (test, name, class) = (format!("P{it}"), format!("Toy_T{it}"), format!("::toy::T{it}Type"));
        let fields = json!({
            "dialect": link("Toy"), "cppClassName": format!("T{it}Type"), "cppType": class, "mnemonic": format!("t{it}"),
            "parameters": {"args": []}, "predicate": link(&test),
        });
        let ty = record(&name, &["TypeConstraint", "Type", "AttrOrTypeDef", "TypeDef"], fields);
        [predicate(test, &format!("::llvm::isa<{class}>($_self)")), ty, unary(it, name)]
    };
    check((0..count).flat_map(own), "#[ty(", count);
}

/// An enum, and an op that uses it.
fn enumeration(number: usize, cases: usize) -> impl Iterator<Item = Record> {
    let case = move |it| format!("E{number}C{it}");
    let fields = json!({
        "className": format!("E{number}"), "cppType": format!("::toy::E{number}"), "bitwidth": 32,
        "enumerants": Vec::from_iter((0..cases).map(case).map(link)),
    });
    let cases = (0..cases).map(move |it| {
        record(case(it), &["EnumCase"], json!({"symbol": case(it), "str": format!("c{it}"), "value": it}))
    });
    let name = format!("E{number}");
    cases.chain([record(&name, &["AttrConstraint", "Attr", "EnumInfo", "EnumAttrInfo"], fields), unary(number, name)])
}

fn records_of_many_enums(count: usize) {
    check((0..count).flat_map(|it| enumeration(it, 2)), "pub enum", count);
}

fn record_of_many_cases(count: usize) {
    check(enumeration(0, count), "#[attr(name = \"c", count);
}

fn record_of_many_fields(count: usize) {
    let format = lines(count, |it| format!("$x{it} `:` type($x{it})")) + "attr-dict";
    let report = import([op(0, (0..count).map(|it| ("Float".into(), format!("x{it}"))), &format)]).unwrap();
    assert!(report.contains("at most 60 fields"), "{report:.1000}");
}

fn record_of_many_alternatives(count: usize) {
    let widths = (0..count).map(|it| predicate(format!("P{it}"), &format!("$_self.isSignlessInteger({})", it + 100)));
    let any = combined("Any", "Or", (0..count).map(|it| link(format!("P{it}"))).collect());
    check(widths.chain([any, constraint("Wide", "Any"), unary(0, "Wide")]), "IntN<", count);
}

/// Each of `levels` predicates mentions the one before it this many times.
fn chain(levels: usize, class: &'static str, times: usize) -> impl Iterator<Item = Record> {
    let links = (0..levels).map(move |it| combined(format!("P{}", it + 1), class, vec![link(format!("P{it}")); times]));
    links.chain([predicate("P0", "isNice($_self)"), constraint("Deep", format!("P{levels}")), unary(0, "Deep")])
}

fn records_that_nest(depth: usize) {
    check(chain(90, "Neg", 1), "#[op(", 1);
    is_short_error(import(chain(depth, "Neg", 1)), "more than 100 deep");
    is_short_error(regiolect_import::import(nest(depth, "[", "", "]").as_bytes(), "toy"), "recursion limit");
    let format = nest(depth, "(", "$x^", ")?") + " attr-dict";
    check([op(0, [("Float".into(), "x".into())], &format)], "1 in generic form only", 1);
    let code = nest(depth, "(", "$_self.isF32()", ")");
    check([predicate("P", &code), constraint("Deep", "P"), unary(0, "Deep")], "#[op(", 1);
}

fn records_that_double(levels: usize) {
    check(chain(10, "Or", 2), "#[op(", 1);
    is_short_error(import(chain(levels, "Or", 2)), "expands to more than");
}
