//! Definitions as data. The tests over all dialects also cover those that other tests define.

mod irdl;
mod markdown;
mod replacing;
mod yaml;
mod yaml_mistakes;

use regiolect::prelude::*;
use regiolect_tests::lenient_context;

/// Documentation that is markup in one format or another.
const AWKWARD: &str = "Says \"a\": 'b' # c */ d */ <script>alert(1)</script> | e\n---\n- f: g\n\n```\n</code>";

/// A context with the dialects of `text`.
fn try_load(text: &str) -> Result<Context> {
    let context = lenient_context();
    regiolect_definitions::yaml::load(&context, text).map(|()| context)
}

/// A context with a dialect that has [`AWKWARD`] for all its documentation.
fn awkward() -> Context {
    let text = "{version: 1, dialect: d, docs: @, enums: [{name: E, docs: @, cases: [{name: a, value: 0, docs: @}]}],
        types: [{name: t, docs: @, parameters: [{name: p, kind: {enum: E}, docs: @}]}],
        ops: [{name: o, docs: @, fields: [{name: f, kind: operand, docs: @}]}]}";
    try_load(&text.replace('@', &format!("{AWKWARD:?}"))).unwrap()
}

/// What `text` prints as, or else its error.
fn outcome(context: &Context, text: &str) -> Result<String, String> {
    let mut ir = Ir::new(context);
    ir.parse(text).map(|module| module.display(&ir).to_string()).map_err(|error| error.to_string())
}
