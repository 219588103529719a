//! Enums and sets of flags.

/// The definition of an enum, or of a set of flags.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EnumDef {
    /// Its Rust name.
    pub name: &'static str,
    /// Its documentation.
    pub docs: &'static str,
    /// Its cases. Those of a set of flags are single bits, groups of bits, and the empty set.
    pub cases: &'static [EnumCase],
    /// For a set of flags, what is printed between two of them.
    pub separator: Option<&'static str>,
}

/// One case of an [`EnumDef`].
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EnumCase {
    /// Its keyword.
    pub name: &'static str,
    /// Its number.
    pub value: i64,
    /// Its documentation.
    pub docs: &'static str,
}

impl EnumDef {
    /// Whether `value` is a case, or a combination of flags.
    pub fn accepts(&self, value: i64) -> bool {
        match self.separator {
            None => self.cases.iter().any(|case| case.value == value),
            Some(_) => self.spell(value).fold(0, |bits, case| bits | case.value) == value,
        }
    }

    /// The cases that spell `value`: itself, or else its groups of flags and then its single ones.
    pub fn spell(&self, value: i64) -> impl Iterator<Item = &'static EnumCase> {
        let exact = self.cases.iter().find(|case| case.value == value);
        let mut left = if exact.is_some() || self.separator.is_none() { 0 } else { value };
        let groups = self.cases.iter().rev().filter(|case| case.value.count_ones() > 1);
        let bits = self.cases.iter().filter(|case| case.value.count_ones() == 1);
        exact.into_iter().chain(groups.chain(bits).filter(move |case| {
            let is_inside = left & case.value == case.value;
            left &= if is_inside { !case.value } else { !0 };
            is_inside
        }))
    }

    pub(crate) fn list_cases(&self) -> String {
        self.cases.iter().map(|case| case.name).collect::<Vec<_>>().join(", ")
    }
}

/// An enum that derives `Attribute`, or a set of flags made by `#[flags]`.
pub trait Enumeration: Sized {
    /// Its definition.
    const DEF: &'static EnumDef;

    /// The value's number.
    fn to_number(self) -> i64;

    /// The value with this number.
    fn from_number(number: i64) -> Option<Self>;

    /// The value's keyword, or those of its flags joined by the separator.
    fn keyword(self) -> String {
        let names: Vec<_> = Self::DEF.spell(self.to_number()).map(|case| case.name).collect();
        names.join(Self::DEF.separator.unwrap_or(""))
    }
}
