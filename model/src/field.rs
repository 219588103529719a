//! The fields of an op, and the rules on how they combine.

use crate::{Mistake, Site, check_mnemonic};

/// The most fields that one definition can have.
pub const MAX_FIELDS: usize = 60;

/// The most type variables that one op can have.
pub const MAX_TYPE_VARIABLES: usize = 8;

/// The methods that every op struct or builder has, which no field can be named in Rust.
pub const RESERVED_FIELD_NAMES: &[&str] =
    &["at", "build", "builder", "clone", "inserted_at", "op", "try_build", "with_attribute"];

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    /// Values that the op uses.
    Operand,
    /// Values that the op defines.
    Result,
    /// An attribute of an op, or a parameter of a type or attribute.
    Attribute,
    /// A unit attribute, which is there or not.
    Flag,
    /// Regions that the op owns.
    Region,
    /// Blocks that the op branches to.
    Successor,
}

impl FieldKind {
    /// The word for this kind in messages.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Operand => "operand",
            Self::Result => "result",
            Self::Attribute | Self::Flag => "attribute",
            Self::Region => "region",
            Self::Successor => "successor",
        }
    }

    /// Whether the field is stored as an attribute.
    pub const fn is_attribute(self) -> bool {
        matches!(self, Self::Attribute | Self::Flag)
    }

    /// Whether the field holds values, and so has types.
    pub const fn is_value(self) -> bool {
        matches!(self, Self::Operand | Self::Result)
    }
}

/// How many things a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    One,
    /// None or one: `Option<_>`.
    Optional,
    /// Any number: `Vec<_>`.
    Variadic,
    /// Any number of lists: `Vec<Vec<_>>`.
    Nested,
}

/// What the checks need to know of a field.
#[derive(Clone, Copy, Debug)]
pub struct FieldOutline<'a> {
    /// The name that formats use.
    pub name: &'a str,
    /// What it holds.
    pub kind: FieldKind,
    /// How many it holds.
    pub arity: Arity,
    /// Whether it has a value when the text gives none.
    pub has_default: bool,
}

impl FieldOutline<'_> {
    /// Whether text can leave the field out.
    pub fn can_be_absent(&self) -> bool {
        self.arity != Arity::One || self.has_default || matches!(self.kind, FieldKind::Flag | FieldKind::Region)
    }
}

/// How an op's flat list of operands, or of results, divides among its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// Every field holds one.
    Fixed,
    /// The fields of variable length all have the same length, if there are several.
    Even,
    /// A segment-sizes attribute gives each field's length.
    Segmented,
}

impl Grouping {
    /// The grouping of the fields of `kind`. `same_size` says that the op has the matching same-size trait.
    pub fn of(fields: &[FieldOutline], kind: FieldKind, same_size: bool) -> Self {
        match fields.iter().filter(|field| field.kind == kind && field.arity != Arity::One).count() {
            0 => Self::Fixed,
            1 => Self::Even,
            _ if same_size => Self::Even,
            _ => Self::Segmented,
        }
    }

    /// The groupings of the operands and of the results of an op with these traits.
    pub fn of_values(fields: &[FieldOutline], traits: &[impl AsRef<str>]) -> [Self; 2] {
        let has = |wanted| traits.iter().any(|name| name.as_ref() == wanted);
        [
            (FieldKind::Operand, "AttrSizedOperandSegments", "SameVariadicOperandSize"),
            (FieldKind::Result, "AttrSizedResultSegments", "SameVariadicResultSize"),
        ]
        .map(
            |(kind, sized, same_size)| {
                if has(sized) { Self::Segmented } else { Self::of(fields, kind, has(same_size)) }
            },
        )
    }
}

/// Checks the fields of an op, given by their MLIR names.
pub fn check_fields(fields: &[FieldOutline]) -> Vec<Mistake> {
    let check = |index| check_field(fields, index).err().map(|message| Mistake::new(Site::Field(index), message));
    (0..fields.len()).filter_map(check).collect()
}

fn check_field(fields: &[FieldOutline], index: usize) -> Result<(), String> {
    let FieldOutline { name, kind, arity, .. } = fields[index];
    let (earlier, noun) = (&fields[..index], kind.noun());
    check_mnemonic(name)?;
    if index == MAX_FIELDS {
        return Err(format!("an op can have at most {MAX_FIELDS} fields; gather some in an attribute or a `Vec`"));
    }
    if earlier.iter().any(|other| other.name == name) {
        return Err(format!("two fields are named `{name}`; rename one"));
    }
    if matches!(name, "operandSegmentSizes" | "resultSegmentSizes") {
        return Err(format!("`{name}` is reserved: it is added to ops that need it; remove this field"));
    }
    match (kind, arity) {
        (_, Arity::One) | (FieldKind::Operand, _) | (FieldKind::Attribute, Arity::Optional) => Ok(()),
        (FieldKind::Flag, _) => Err("a `Flag` is already optional; write `Flag` alone".into()),
        (FieldKind::Attribute, _) => Err("an attribute cannot be variadic; write `Attr<ArrayOf<..>>`".into()),
        (_, Arity::Nested) => Err(format!("only operands can be lists of lists; make this {noun} a single `Vec`")),
        (FieldKind::Result, _) => Ok(()),
        _ => match earlier.iter().find(|other| other.kind == kind && other.arity != Arity::One) {
            Some(other) => Err(format!("only one {noun} field can vary in length, and `{}` already does", other.name)),
            None => Ok(()),
        },
    }
}
