//! Checks the YAML of each dialect against its JSON Schema, with another YAML reader.

use libtest_mimic::{Failed, Trial};
use regiolect::Context;
use regiolect_definitions::yaml;
use regiolect_tests::run_tool;

const CHECKER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/venv/bin/check-jsonschema");

fn validate(documents: &[String]) -> Result<(), Failed> {
    let folder = tempfile::tempdir()?;
    let mut arguments = vec!["--schemafile".to_string()];
    let files = documents.iter().enumerate().map(|(number, text)| (format!("{number}.yaml"), text.as_str()));
    for (name, text) in [("schema.json".into(), yaml::SCHEMA)].into_iter().chain(files) {
        std::fs::write(folder.path().join(&name), text)?;
        arguments.push(folder.path().join(name).display().to_string());
    }
    Ok(run_tool(CHECKER, &Vec::from_iter(arguments.iter().map(String::as_str)), "").map(drop)?)
}

fn every_export_is_valid() -> Result<(), Failed> {
    let context = Context::new();
    let exports = context.dialects()?.into_iter().map(|dialect| yaml::export(&context, dialect.name));
    validate(&exports.collect::<Result<Vec<_>, _>>()?)
}

fn mistakes_are_invalid() -> Result<(), Failed> {
    let with = |field: &str| format!("{{version: 1, dialect: d, ops: [{{name: o, fields: [{{name: f, {field}}}]}}]}}");
    validate(&[with("kind: attribute, constraint: {array: unit}")])?;
    let mistakes = ["kind: opernd", "kind: region, default: '1'", "kind: operand, constraint: {array: unit}"];
    match mistakes.into_iter().find(|field| validate(&[with(field)]).is_ok()) {
        Some(field) => Err(format!("the schema accepts `{field}`").into()),
        None => Ok(()),
    }
}

pub fn trials() -> Vec<Trial> {
    vec![Trial::test("schema/exports", every_export_is_valid), Trial::test("schema/mistakes", mistakes_are_invalid)]
}
