//! Two dialects of one name. They make every listing of dialects fail, so they have a program to themselves.

use regiolect::prelude::*;

const FIRST_LINE: u32 = line!() + 4;

#[derive(Dialect)]
#[dialect(name = "twin")]
struct First;

#[derive(Dialect)]
#[dialect(name = "twin")]
struct Second;

#[op(dialect = Second)]
struct Wave;

#[test]
fn every_use_is_an_error_that_shows_both_places() {
    let (file, mut ir) = (file!(), Ir::new(&Context::new()));
    let expected =
        format!("the dialect 'twin' is defined twice, at {file}:{FIRST_LINE} and at {file}:{}", FIRST_LINE + 4);
    let errors = [
        ir.load::<First>().unwrap_err(),
        ir.dialects().unwrap_err(),
        ir.parse("\"twin.wave\"() : () -> ()").unwrap_err(),
        Wave::builder(&mut Builder::new(&mut ir)).try_build().unwrap_err(),
    ];
    for error in errors {
        assert!(error.error().text.ends_with(&expected), "{error}");
    }
}

#[test]
fn other_dialects_still_work() {
    Ir::new(&Context::new()).parse("module {}").unwrap();
}
