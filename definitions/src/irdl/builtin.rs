//! The names that `irdl.base` knows the builtin types and attributes by.

use regiolect::define::Sort;
use regiolect::{AttrData, Attribute, Context, FloatKind, LocationData, TypeData};

pub(super) const TENSORS: [&str; 2] = ["tensor", "unranked_tensor"];
pub(super) const MEMREFS: [&str; 2] = ["memref", "unranked_memref"];
pub(super) const ELEMENTS: [&str; 4] =
    ["dense_int_or_fp_elements", "dense_string_elements", "sparse_elements", "dense_resource_elements"];
pub(super) const LOCATIONS: [&str; 5] = ["unknown_loc", "file_line_range", "name_loc", "call_site_loc", "fused_loc"];

const OTHER_TYPES: &[&str] = &["none", "index", "integer", "complex", "tuple", "function", "vector", "opaque"];
const OTHER_ATTRIBUTES: &[&str] = &[
    "unit",
    "integer",
    "float",
    "string",
    "type",
    "array",
    "dictionary",
    "symbol_ref",
    "affine_map",
    "integer_set",
    "strided_layout",
    "dense_array",
    "distinct",
    "opaque",
];

pub(super) fn is_known(sort: Sort, name: &str) -> bool {
    match sort {
        Sort::Type => {
            [OTHER_TYPES, &TENSORS, &MEMREFS].concat().contains(&name)
                || FloatKind::from_name(name.as_bytes()).is_some()
        }
        Sort::Attribute => [OTHER_ATTRIBUTES, &ELEMENTS, &LOCATIONS].concat().contains(&name),
    }
}

/// The name of a builtin type, after `!builtin.`.
pub(super) fn of_type(data: &TypeData) -> Option<&'static str> {
    Some(match data {
        TypeData::None => "none",
        TypeData::Index => "index",
        TypeData::Integer(_) => "integer",
        TypeData::Float(kind) => kind.name(),
        TypeData::Complex(_) => "complex",
        TypeData::Tuple(_) => "tuple",
        TypeData::Function(_) => "function",
        TypeData::Vector(_) => "vector",
        TypeData::Tensor(tensor) => TENSORS[usize::from(tensor.shape.is_none())],
        TypeData::MemRef(memref) => MEMREFS[usize::from(memref.shape.is_none())],
        TypeData::Opaque(_) => "opaque",
        TypeData::Dialect(_) => return None,
    })
}

/// The name of a builtin attribute, after `#builtin.`.
pub(super) fn of_attribute(context: &Context, attribute: Attribute) -> Option<&'static str> {
    Some(match attribute.data(context) {
        AttrData::Unit => "unit",
        AttrData::Integer(..) => "integer",
        AttrData::Float(_) => "float",
        AttrData::String(..) => "string",
        AttrData::Type(_) => "type",
        AttrData::Array(_) => "array",
        AttrData::Dictionary(_) => "dictionary",
        AttrData::SymbolRef(_) => "symbol_ref",
        AttrData::AffineMap(_) => "affine_map",
        AttrData::IntegerSet(_) => "integer_set",
        AttrData::Strided(_) => "strided_layout",
        AttrData::DenseArray(_) => "dense_array",
        AttrData::Dense(_) => ELEMENTS[0],
        AttrData::DenseStrings(_) => ELEMENTS[1],
        AttrData::Sparse(_) => ELEMENTS[2],
        AttrData::Resource(..) => ELEMENTS[3],
        AttrData::Distinct(..) => "distinct",
        AttrData::Location(LocationData::Unknown) => LOCATIONS[0],
        AttrData::Location(LocationData::File(_)) => LOCATIONS[1],
        AttrData::Location(LocationData::Named(..)) => LOCATIONS[2],
        AttrData::Location(LocationData::CallSite { .. }) => LOCATIONS[3],
        AttrData::Location(LocationData::Fused(..)) => LOCATIONS[4],
        AttrData::Opaque(..) => "opaque",
        AttrData::Dialect(_) => return None,
    })
}
