//! YAML out and in.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use regiolect::Context;
use regiolect::pass::Pipeline;
use regiolect_definitions::yaml::export;
use regiolect_tests::{cases_in, lenient_context, opt};

use super::{AWKWARD, awkward, outcome, try_load};

/// Every dialect of the program, as one file.
fn everything() -> String {
    let context = Context::new();
    let documents = context.dialects().unwrap().into_iter().map(|dialect| export(&context, dialect.name).unwrap());
    documents.collect::<Vec<_>>().join("---\n")
}

#[test]
fn every_dialect_exports_the_same_after_loading() {
    for dialect in Context::new().dialects().unwrap() {
        let text = export(&Context::new(), dialect.name).unwrap();
        let context = try_load(&text).unwrap_or_else(|error| panic!("{}: {error}", dialect.name));
        assert_eq!(export(&context, dialect.name).unwrap(), text);
        let loaded = context.definitions(dialect.name).unwrap();
        assert!(!std::ptr::eq(loaded.dialect, dialect));
        assert!(loaded.ops.iter().all(|op| op.hooks.stands_for().is_some()), "{}", dialect.name);
        assert!(loaded.parametrics.iter().all(|def| def.hooks.stands_for().is_some()), "{}", dialect.name);
    }
}

#[test]
fn loaded_dialects_print_reject_and_fold_as_linked_ones_do() {
    let (linked, loaded) = (lenient_context(), try_load(&everything()).unwrap());
    let optimized = |context: &Context, text: &str| {
        let mut ir = regiolect::Ir::new(context);
        let module = ir.parse(text)?;
        Pipeline::parse("builtin.module(canonicalize, cse)")?.run(&mut ir, *module)?;
        regiolect::Result::<_>::Ok(module.display(&ir).to_string())
    };
    for case in cases_in("ops").into_iter().chain(cases_in("invalid")) {
        assert_eq!(outcome(&loaded, &case.text), outcome(&linked, &case.text), "{}", case.name);
        assert_eq!(optimized(&loaded, &case.text), optimized(&linked, &case.text), "{}", case.name);
    }
}

const GEOMETRY: &str = "\
version: 1
dialect: geo
enums:
  - name: Turn
    cases:
      - {name: left, value: 0}
      - {name: right, value: 1}
types:
  - name: point
    parameters:
      - {name: element, kind: type, constraint: float}
      - {name: rank, kind: u8, default: 2}
ops:
  - name: path
    fields:
      - {name: body, kind: region, blocks: 1, implicit_terminator: geo.stop}
    format: $body attr-dict

  - name: stop
    traits: [Terminator, {HasParent: [geo.path]}]
    format: attr-dict

  - name: turn
    variables:
      - {name: T, constraint: {instance: geo.point}}
    fields:
      - {name: input, kind: operand, constraint: $T}
      - {name: way, kind: attribute, constraint: {enum: Turn, storage: i64}, default: '0 : i64'}
      - {name: output, kind: result, constraint: $T}
    traits: [Pure]
    format: $input (`to` $way^)? attr-dict `:` type($input)
";

const ROUTE: &str = "%p = \"x.p\"() : () -> !geo.point<f32, 2>\ngeo.path { %q = geo.turn %p to right : <f32> }";

#[test]
fn a_new_dialect_has_its_syntax_and_its_rules() {
    let context = try_load(GEOMETRY).unwrap();
    assert_eq!(export(&context, "geo").unwrap(), GEOMETRY);
    assert!(outcome(&context, ROUTE).unwrap().contains("geo.path {\n    %1 = geo.turn %0 to right : <f32>\n  }"));
    assert!(outcome(&context, &ROUTE.replace("f32", "i32")).unwrap_err().contains("`element` must be a float"));
    assert!(outcome(&context, "\"x.y\"() ({ geo.stop }) : () -> ()").unwrap_err().contains("directly in 'geo.path'"));
}

#[test]
fn byte_order_marks_crlf_and_aliases_are_read() {
    let text = export(&awkward(), "d").unwrap();
    let context = try_load(&format!("\u{FEFF}{}", text.replace('\n', "\r\n"))).unwrap();
    assert_eq!(export(&context, "d").unwrap(), text);
    assert_eq!(context.definitions("d").unwrap().ops[0].fields[0].docs, AWKWARD);
    let shared =
        "{version: 1, dialect: d, ops: [{name: a, fields: &f [{name: x, kind: flag}]}, {name: b, fields: *f}]}";
    assert_eq!(try_load(shared).unwrap().definitions("d").unwrap().ops[1].fields[0].name, "x");
}

#[test]
fn the_program_loads_and_exports_files() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    std::fs::write(path, GEOMETRY).unwrap();
    let run = |arguments: &[&str]| regiolect_cli::run_captured(&[&["regiolect"], arguments].concat(), b"");
    assert!(opt(&["--definitions", path], ROUTE).unwrap().contains("geo.turn %0 to right"));
    assert_eq!(run(&["export", "geo", "--definitions", path]).stdout, GEOMETRY.as_bytes());
    assert_eq!(run(&["list", "geo", "--definitions", path]).stdout, b"geo.path\ngeo.stop\ngeo.turn\n");
    assert_eq!(run(&["export", "--schema"]).stdout, regiolect_definitions::yaml::SCHEMA.as_bytes());
    assert!(String::from_utf8_lossy(&run(&["export", "arth"]).stderr).contains("did you mean the dialect 'arith'?"));
    std::fs::write(path, GEOMETRY.replace("kind: region", "kind: regoin")).unwrap();
    let error = opt(&["--definitions", path], "").unwrap_err();
    assert!(
        error.starts_with(&format!("{path}:16:28: error: unknown kind `regoin`; did you mean `region`?")),
        "{error}"
    );
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_survives_as_documentation(docs in "(\\PC|[\n\r\t\0 :#'\"\\-|\u{85}\u{2028}\u{FEFF}]|---|null|no){1,12}") {
        let context = Context::new();
        let mut definitions = awkward().definitions("d").unwrap();
        let (docs, op) = (&*docs.leak(), definitions.ops[0]);
        let fields = vec![regiolect::define::FieldDef { name: "f", docs, ..regiolect::define::FieldDef::PLAIN }].leak();
        definitions.ops = vec![Box::leak(Box::new(regiolect::define::OpDef { docs, fields, ..*op }))];
        context.define(&[definitions]).unwrap();
        let op = try_load(&export(&context, "d").unwrap()).unwrap().definitions("d").unwrap().ops[0];
        prop_assert_eq!([op.docs, op.fields[0].docs], [docs; 2]);
    }

    #[test]
    fn no_edit_of_a_shipped_dialect_panics(
        dialect in prop::sample::select(vec!["arith", "builtin", "cf", "dmp", "func", "memref", "scf", "stencil"]),
        edits in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index, u8)>(), 1..3),
    ) {
        let text = export(&Context::new(), dialect).unwrap();
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        for (at, other, how) in edits {
            let (at, other) = (at.index(lines.len()), lines[other.index(lines.len())].clone());
            lines[at] = match (how % 3, lines[at].split_once("constraint:"), other.split_once("constraint:")) {
                (0, ..) => String::new(),
                (_, Some((before, _)), Some((_, after))) => format!("{before}constraint:{after}"),
                (_, Some((before, _)), None) => format!("{before}constraint: any{}", if before.contains('{') { "}" } else { "" }),
                _ => other,
            };
        }
        match try_load(&lines.join("\n")) {
            Err(error) => prop_assert!(error.error().place.is_some(), "{}", error),
            Ok(context) => {
                let cases = cases_in("ops").into_iter().chain(cases_in("invalid"));
                cases.filter(|case| case.name.contains(dialect)).for_each(|case| _ = outcome(&context, &case.text));
            }
        }
    }
}
