//! What the code that `comprehensions!` generates calls.

use regiolect::define::OpDef;
use regiolect::opdsl::{Comprehension, LinalgOpDef, Metadata};
use regiolect::prelude::*;

pub use super::definition::Definition;
pub use super::descriptor::{COMMON_FIELDS, describe, function_field, index_field};
pub use super::indices;
use super::{loops_of, try_build};

/// A definition as the macro leaves it.
pub struct Text {
    pub name: &'static str,
    pub class: &'static str,
    pub docs: &'static str,
    pub implements: &'static [&'static str],
    pub defines: &'static [&'static str],
    pub text: &'static str,
}

impl Text {
    pub(super) fn read(&self) -> Comprehension {
        let owned = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
        let metadata = Metadata {
            name: self.name.into(),
            cpp_class_name: self.class.into(),
            doc: self.docs.into(),
            implements: owned(self.implements),
            defines: owned(self.defines),
        };
        LinalgOpDef { metadata, ..LinalgOpDef::default() }.parse(self.text).expect("the macro has checked this text")
    }
}

#[track_caller]
pub fn build(builder: &mut Builder, def: &'static OpDef, values: &[Value], attributes: &[Attribute]) -> Op {
    match try_build(builder, def, values, attributes) {
        Ok(op) => op,
        Err(error) => panic!("{error}"),
    }
}

pub fn numbers<const N: usize>(op: Op, ir: &Ir, position: usize) -> [i64; N] {
    let numbers = loops_of(op, ir).numbers(op, ir, position).unwrap_or_else(|error| panic!("{error}"));
    std::array::from_fn(|index| numbers[index])
}

pub fn function<E: Enumeration>(op: Op, ir: &Ir, position: usize) -> E {
    let chosen = loops_of(op, ir).function(op, ir, position);
    let case = E::DEF.cases.iter().find(|case| case.name == chosen.name());
    case.and_then(|case| E::from_number(case.value)).expect("the attribute has a case for each function")
}
