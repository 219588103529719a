//! The words of the YAML format, for writing and for reading.

use regiolect::constraint::{AttrRule, TypeClass};
use regiolect::define::{Arity, FieldKind, ParamKind, Sort};
use regiolect::{EffectKind, FloatKind, Signedness, Type};

pub(super) type Words<T> = &'static [(&'static str, T)];

/// The widest range of a count.
pub(super) const COUNTS: [usize; 2] = [0, usize::MAX];

/// The key of the list of a dialect's types or attributes.
pub(super) fn section(sort: Sort) -> &'static str {
    if sort == Sort::Type { "types" } else { "attributes" }
}

pub(super) const KINDS: Words<FieldKind> = &[
    ("operand", FieldKind::Operand),
    ("result", FieldKind::Result),
    ("attribute", FieldKind::Attribute),
    ("flag", FieldKind::Flag),
    ("region", FieldKind::Region),
    ("successor", FieldKind::Successor),
];

pub(super) const ARITIES: Words<Arity> =
    &[("one", Arity::One), ("optional", Arity::Optional), ("variadic", Arity::Variadic), ("nested", Arity::Nested)];

pub(super) const EFFECTS: Words<EffectKind> = &[
    ("read", EffectKind::Read),
    ("write", EffectKind::Write),
    ("allocate", EffectKind::Allocate),
    ("free", EffectKind::Free),
];

pub(super) const CLASSES: Words<TypeClass> = &[
    ("integer", TypeClass::Integer(None, None)),
    ("signless_integer", TypeClass::Integer(None, Some(Signedness::Signless))),
    ("signed_integer", TypeClass::Integer(None, Some(Signedness::Signed))),
    ("unsigned_integer", TypeClass::Integer(None, Some(Signedness::Unsigned))),
    ("float", TypeClass::Float),
    ("complex", TypeClass::Complex),
    ("tuple", TypeClass::Tuple),
    ("function", TypeClass::Function),
    ("vector", TypeClass::Vector),
    ("tensor", TypeClass::Tensor),
    ("memref", TypeClass::MemRef),
    ("shaped", TypeClass::Shaped),
];

/// The types that are the same handle in every context.
pub(super) const FIXED_TYPES: Words<Type> = &[
    ("i1", Type::I1),
    ("i8", Type::I8),
    ("i16", Type::I16),
    ("i32", Type::I32),
    ("i64", Type::I64),
    ("f16", Type::F16),
    ("bf16", Type::BF16),
    ("f32", Type::F32),
    ("f64", Type::F64),
    ("index", Type::INDEX),
    ("none", Type::NONE),
];

pub(super) const PLAIN_ATTRIBUTES: Words<AttrRule> = &[
    ("any", AttrRule::Any),
    ("unit", AttrRule::Unit),
    ("string", AttrRule::String),
    ("symbol_name", AttrRule::SymbolName),
    ("symbol_ref", AttrRule::SymbolRef { is_flat: false }),
    ("dictionary", AttrRule::Dictionary),
    ("affine_map", AttrRule::AffineMap),
    ("integer_set", AttrRule::IntegerSet),
    ("location", AttrRule::Location),
    ("flat_symbol_ref", AttrRule::SymbolRef { is_flat: true }),
];

macro_rules! plain_parameters {
    ($($integer:ident)*) => {
        pub(super) const PLAIN_PARAMETERS: Words<ParamKind> = &[
            ("bool", ParamKind::Bool),
            $((stringify!($integer), ParamKind::Int($integer::MIN as i128, $integer::MAX as i128)),)*
            ("f32", ParamKind::Float(FloatKind::F32)),
            ("f64", ParamKind::Float(FloatKind::F64)),
            ("string", ParamKind::Attribute(&AttrRule::String)),
            ("attribute", ParamKind::Attribute(&AttrRule::Any)),
            ("type", ParamKind::Type(&regiolect::constraint::TypeRule::Any)),
        ];
    };
}

plain_parameters!(i8 i16 i32 i64 u8 u16 u32 u64);

pub(super) fn word_for<T: PartialEq>(words: Words<T>, value: T) -> Option<&'static str> {
    words.iter().find(|(_, known)| *known == value).map(|(word, _)| *word)
}

pub(super) fn meaning<T: Copy>(words: Words<T>, word: &str) -> Option<T> {
    words.iter().find(|(known, _)| *known == word).map(|(_, value)| *value)
}
