//! Indices of which some are constants and some are values.

use super::Value;
use crate::{DYNAMIC, Result, counted, ensure};

/// An index that is either written in the op or computed at run time: one entry of `[%a, 4]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mixed {
    /// A number that the op holds.
    Constant(i64),
    /// An operand of type `index`.
    Value(Value),
}

impl From<i64> for Mixed {
    fn from(constant: i64) -> Self {
        Self::Constant(constant)
    }
}

impl From<Value> for Mixed {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

/// An array of [`Mixed`] from numbers and values: `mixed![row, 0]`.
#[macro_export]
macro_rules! mixed {
    ($($index:expr),* $(,)?) => { [$($crate::Mixed::from($index)),*] };
}

impl Mixed {
    /// The number, or [`DYNAMIC`] for a value.
    pub fn constant_or_dynamic(self) -> i64 {
        if let Self::Constant(constant) = self { constant } else { DYNAMIC }
    }

    /// The value, unless it is a number.
    pub fn value(self) -> Option<Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// The operands and the attribute that an op stores `list` as; see [`MixedList`].
    pub fn split(list: &[Self]) -> (Vec<Value>, Vec<i64>) {
        (list.iter().filter_map(|it| it.value()).collect(), list.iter().map(|it| it.constant_or_dynamic()).collect())
    }
}

/// A list of [`Mixed`] as an op stores it: in a `Vec<Operand<Index>>` and an `Attr<[i64]>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MixedList<'a> {
    /// The entries that are values, in order.
    pub values: &'a [Value],
    /// Every entry, with [`DYNAMIC`] in the place of each value.
    pub constants: &'a [i64],
}

impl<'a> MixedList<'a> {
    /// The list that these two fields hold.
    pub fn new(values: &'a [Value], constants: &'a [i64]) -> Self {
        Self { values, constants }
    }

    /// The entries. A place that lacks its value, which [`check`](Self::check) refuses, gives the number [`DYNAMIC`].
    pub fn iter(self) -> impl ExactSizeIterator<Item = Mixed> + Clone + 'a {
        let mut values = self.values.iter().copied();
        self.constants.iter().map(move |&constant| {
            let value = if constant == DYNAMIC { values.next() } else { None };
            value.map_or(Mixed::Constant(constant), Mixed::Value)
        })
    }

    /// Checks that there are `length` entries, and a value for each dynamic one. `noun` names an entry: `offset`.
    pub fn check(self, noun: &str, length: usize) -> Result {
        let found = self.constants.len();
        ensure!(found == length, "needs {}, but has {found}", counted(length, noun));
        let (places, values) = (self.constants.iter().filter(|&&it| it == DYNAMIC).count(), self.values.len());
        ensure!(places == values, "needs {}, one for each dynamic {noun}, but has {values}", counted(places, "value"));
        Ok(())
    }
}
