//! Loading dialects.

use regiolect::ErrorKind;
use regiolect::prelude::*;

#[derive(Dialect)]
#[dialect(depends(Egg))]
struct Hen;

#[derive(Dialect)]
#[dialect(name = "ovum", depends(Hen, Straw))]
struct Egg;

#[derive(Dialect)]
struct Straw;

#[op(dialect = Hen, format(attr-dict))]
struct Cluck;

#[test]
fn loading_twice_in_one_context_is_an_error() {
    let context = Context::new();
    context.load::<Straw>().unwrap();
    let error = context.clone().load::<Straw>().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::DialectAlreadyLoaded);
    assert_eq!(error.error().text, "the dialect 'straw' is already loaded in this context");
    Context::new().load::<Straw>().unwrap();
}

#[test]
fn dependencies_load_too_and_can_still_be_loaded_by_name() {
    let context = Context::new();
    context.load::<Hen>().unwrap();
    assert_eq!(context.loaded_dialects(), ["hen", "ovum", "straw"]);
    context.load::<Egg>().unwrap();
}

#[test]
fn a_dialect_loads_when_it_is_first_used() {
    let mut ir = Ir::new(&Context::new());
    Cluck::build(&mut Builder::new(&mut ir));
    assert_eq!(ir.loaded_dialects(), ["hen", "ovum", "straw"]);
    ir.load::<Hen>().unwrap();
}
