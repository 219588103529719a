//! The locations that built ops get from Rust.

use regiolect::builtin::Module;
use regiolect::prelude::*;
use regiolect::{CurrentLocation, LocationData, OnExplicit, Tracebacks};

const INNER_LINE: u32 = line!() + 4;

#[inline(never)]
fn inner(b: &mut Builder) -> Location {
    Module::build(b).location(b)
}

#[inline(never)]
fn outer(b: &mut Builder) -> Location {
    std::hint::black_box(b.with_point(InsertPoint::Nowhere, inner))
}

/// Each frame's name, less this module and any type arguments, from the innermost.
fn functions(context: &Context, location: Location) -> Vec<String> {
    match *location.data(context) {
        LocationData::CallSite { callee, caller } => [functions(context, callee), functions(context, caller)].concat(),
        LocationData::Named(name, _) => {
            let name = name.as_str(context).trim_prefix(concat!(module_path!(), "::"));
            vec![name.split("::<").next().unwrap().into()]
        }
        _ => Vec::new(),
    }
}

fn run(test: impl FnOnce(&mut Builder)) {
    test(&mut Builder::new(&mut Ir::new(&Context::new())));
}

fn depth(max_depth: usize) -> Tracebacks {
    Tracebacks { max_depth, ..Default::default() }
}

#[test]
fn the_default_is_the_line_that_builds_the_op() {
    run(|b| {
        b.with_tracebacks(depth(2), outer);
        let location = outer(b);
        let place = location.place(b).unwrap();
        assert_eq!((&*place.file, place.line, functions(b, location)), (file!(), INNER_LINE, vec![]));
    });
}

#[test]
fn a_traceback_has_the_innermost_frames_of_the_user() {
    run(|b| {
        let [one, two, all] = [1, 2, 100].map(|limit| b.with_tracebacks(depth(limit), outer));
        assert_eq!(functions(b, one), ["inner"]);
        assert_eq!(functions(b, two), ["inner", "outer"]);
        assert!(functions(b, all).contains(&"run".into()) && !all.display(b).to_string().contains("/rustc/"));
        let place = all.place(b).unwrap();
        assert!(
            place.file.ends_with(file!())
                && place.line == INNER_LINE
                && std::path::Path::new(&*place.file).is_absolute(),
            "{place}"
        );
    });
}

#[test]
fn an_explicit_location_wins_unless_told_otherwise() {
    run(|b| {
        let given = Location::file(b, "given", 1, 2);
        let mut located = |on_explicit| {
            b.with_tracebacks(Tracebacks { on_explicit, ..depth(1) }, |b| {
                Module::builder(b).at(given).build().location(b)
            })
        };
        let (explicit, traced) = (located(OnExplicit::UseExplicit), located(OnExplicit::UseTraceback));
        assert_eq!(explicit, given);
        assert!(traced.place(b).unwrap().file.ends_with(file!()));
    });
}

#[test]
fn the_builders_location_is_a_fallback_or_gives_its_names() {
    run(|b| {
        let current = Location::named(b, "layer", Location::named(b, "step", Location::file(b, "model", 1, 1)));
        b.location = Some(current);
        let traced = b.with_tracebacks(depth(1), inner);
        assert_eq!(functions(b, traced), ["inner"]);
        assert_eq!(b.with_tracebacks(depth(0), inner), Location::UNKNOWN);
        assert_eq!(inner(b), current);

        let wrapping = Tracebacks { current: CurrentLocation::NameWrap, ..depth(1) };
        let wrapped = b.with_tracebacks(wrapping, inner);
        assert_eq!(wrapped, Location::named(b, "layer", Location::named(b, "step", traced)));
        let given = Location::file(b, "given", 1, 2);
        let wrapped = b.with_tracebacks(wrapping, |b| Module::builder(b).at(given).build().location(b));
        assert_eq!(wrapped.display(b).to_string(), r#"loc("layer"("step"("given":1:2)))"#);
    });
}
