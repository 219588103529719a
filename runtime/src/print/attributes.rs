//! Builtin attributes and locations.

use super::Printer;
use crate::constraint::AttrKind;
use crate::define::{EnumDef, Enumeration};
use crate::link::AttrSyntax;
use crate::{AttrData, Attribute, FileRange, Float, Item, Location, LocationData, NamedAttribute, Notation, Type};

/// Whether an attribute's text ends with its type.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Suffix {
    Always,
    /// Unless it is the type that the literal has anyway: `i64`, or `f64` for a decimal.
    IfNeeded,
    Never,
}

impl Printer<'_> {
    /// Prints an attribute.
    pub fn attribute(&mut self, attribute: Attribute) {
        self.attribute_with(attribute, Suffix::Always);
    }

    /// Prints an attribute whose type the reader will know: `7` for `7 : i32`.
    pub fn attribute_without_type(&mut self, attribute: Attribute) {
        self.attribute_with(attribute, Suffix::Never);
    }

    /// Prints an attribute of the kind `K`, in the short form that a format would give it.
    pub fn attribute_of_kind<K: AttrKind + ?Sized>(&mut self, attribute: Attribute) {
        self.attribute_in_syntax(attribute, AttrSyntax::of(self.context, &K::RULE));
    }

    pub(super) fn array_element(&mut self, attribute: Attribute) {
        self.attribute_with(attribute, Suffix::IfNeeded);
    }

    #[inline]
    fn attribute_with(&mut self, attribute: Attribute, suffix: Suffix) {
        match attribute.data(self.context) {
            AttrData::Integer(..) | AttrData::Float(_) | AttrData::String(_, None) => {
                self.attribute_in_place(attribute, suffix)
            }
            AttrData::Dialect(_) | AttrData::Opaque(..) | AttrData::AffineMap(_) if suffix != Suffix::Never => {
                self.memoized(Item::Attribute(attribute), false, |printer| {
                    printer.attribute_in_place(attribute, suffix)
                });
            }
            _ if self.alias(Item::Attribute(attribute)) => {}
            _ => self.nested(|printer| printer.attribute_in_place(attribute, suffix)),
        }
    }

    /// Prints an attribute in full, even if it has an alias.
    pub(super) fn attribute_in_place(&mut self, attribute: Attribute, suffix: Suffix) {
        let data = attribute.data(self.context);
        let mut implied = Type::NONE;
        match data {
            AttrData::Unit => self.text("unit"),
            AttrData::Integer(Type::I1, value) => return self.text(if value.is_zero() { "false" } else { "true" }),
            AttrData::Integer(_, value) => {
                self.int(value);
                implied = Type::I64;
            }
            AttrData::Float(value) if value.write(&mut self.out) == Notation::Decimal => implied = Type::F64,
            AttrData::Float(_) => {}
            AttrData::String(text, _) => self.string(text.as_bytes()),
            AttrData::Type(ty) => self.ty(*ty),
            AttrData::Array(elements) => self.list("[", "]", elements.iter().copied(), Self::array_element),
            AttrData::Dictionary(entries) => self.entries(entries.iter().copied()),
            AttrData::SymbolRef(symbol) => {
                self.symbol_name(symbol.root.as_bytes(self.context));
                symbol
                    .nested
                    .iter()
                    .for_each(|name| self.list("::", "", [name.as_bytes(self.context)], Self::symbol_name));
            }
            AttrData::AffineMap(map) => self.list("affine_map<", ">", [map], |it, map| map.write(&mut it.out)),
            AttrData::IntegerSet(set) => self.list("affine_set<", ">", [set], |it, set| set.write(&mut it.out)),
            AttrData::Strided(layout) => {
                self.list("strided<[", "]", layout.strides.iter().copied(), Self::integer_or_dynamic);
                if layout.offset != 0 {
                    self.list(", offset: ", "", [layout.offset], Self::integer_or_dynamic);
                }
                self.text(">");
            }
            AttrData::DenseArray(array) => self.dense_array(array),
            AttrData::Dense(_) | AttrData::DenseStrings(_) => {
                self.list("dense<", ">", [attribute], |it, all| it.elements(all, true))
            }
            AttrData::Sparse(sparse) => self.sparse_elements(sparse),
            AttrData::Resource(_, handle) => self.list("dense_resource<", ">", [*handle], Self::resource_key),
            AttrData::Distinct(id, referenced) => {
                let count = self.distinct.len();
                let number = *self.distinct.entry(*id).or_insert(count);
                write!(self, "distinct[{number}]");
                self.list("<", ">", Some(*referenced).filter(|&it| it != Attribute::UNIT), Self::attribute);
            }
            AttrData::Location(location) => self.list("loc(", ")", [location], Self::location_in_place),
            AttrData::Dialect(instance) if self.respelled(instance) => return,
            AttrData::Dialect(instance) => self.instance(instance),
            AttrData::Opaque(opaque, _) => self.opaque(b'#', opaque),
        }
        let is_shown =
            |&ty: &Type| ty != Type::NONE && (suffix == Suffix::Always || suffix == Suffix::IfNeeded && ty != implied);
        if let Some(ty) = data.suffix_type().filter(is_shown) {
            self.text(" : ");
            self.ty(ty);
        }
    }

    /// Prints a float without its type.
    pub fn float(&mut self, value: Float) {
        value.write(&mut self.out);
    }

    /// Prints an affine expression; `variable` prints each dimension and symbol.
    pub fn affine_expr(
        &mut self,
        expr: &crate::AffineExpr,
        mut variable: impl FnMut(&mut Self, crate::AffineVariable),
    ) {
        let mut out = std::mem::take(&mut self.out);
        expr.write_with(&mut out, &mut |out, leaf| {
            std::mem::swap(out, &mut self.out);
            variable(self, leaf);
            std::mem::swap(out, &mut self.out);
        });
        self.out = out;
    }

    /// Prints `{name = value, flag}`.
    pub fn entries(&mut self, entries: impl IntoIterator<Item = NamedAttribute>) {
        self.list("{", "}", entries, |printer, NamedAttribute { name, value }| {
            printer.keyword_or_string(name.as_bytes(printer.context));
            if value != Attribute::UNIT {
                printer.text(" = ");
                printer.attribute(value);
            }
        });
    }

    /// Prints the keyword of an enum, or its flags.
    pub fn enumeration<E: Enumeration>(&mut self, value: E) {
        self.enum_number(E::DEF, value.to_number());
    }

    pub(super) fn enum_number(&mut self, def: &EnumDef, number: i64) {
        for (index, case) in def.spell(number).enumerate() {
            self.text(def.separator.filter(|_| index > 0).unwrap_or(""));
            self.keyword_or_string(case.name);
        }
    }

    #[inline]
    pub(super) fn attribute_in_syntax(&mut self, attribute: Attribute, syntax: AttrSyntax) {
        match (syntax, attribute.data(self.context)) {
            (AttrSyntax::Untyped(_), _) => self.attribute_without_type(attribute),
            (AttrSyntax::SymbolName, AttrData::String(name, _)) => self.symbol_name(name.as_bytes()),
            (AttrSyntax::Enum(def, _), AttrData::Integer(_, value)) => {
                self.enum_number(def, value.to_i64().unwrap_or(0))
            }
            (AttrSyntax::Stripped(_), AttrData::Dialect(instance)) => self.stripped(attribute.into(), instance),
            (AttrSyntax::DenseArray(_), AttrData::DenseArray(array)) => self.array_values("[", "]", array),
            _ => self.attribute(attribute),
        }
    }

    /// Prints ` loc(..)` if locations are wanted. An op's can be an alias that is defined after it; an argument's not.
    #[inline(always)]
    pub(super) fn trailing_location(&mut self, location: Location, is_of_op: bool) {
        if self.options.debug_info {
            self.wanted_location(location, is_of_op);
        }
    }

    fn wanted_location(&mut self, location: Location, is_of_op: bool) {
        let (context, attribute) = (self.context, location.attribute(self.context));
        match &mut self.collector {
            Some(collector) => collector.visit(context, attribute.into(), is_of_op),
            None if is_of_op => self.list(" loc(", ")", [location], Self::inner_location),
            None => self.list(" loc(", ")", [location.data(context)], Self::location_in_place),
        }
    }

    fn inner_location(&mut self, location: Location) {
        if !self.alias(location.attribute(self.context).into()) {
            self.nested(|printer| printer.location_in_place(location.data(printer.context)));
        }
    }

    fn location_in_place(&mut self, location: &LocationData) {
        match *location {
            LocationData::Unknown => self.text("unknown"),
            LocationData::File(FileRange { file, start, end, .. }) => {
                self.string(file.as_bytes(self.context));
                [start.0, start.1].into_iter().for_each(|number| self.list(":", "", [number], Self::integer));
                match end {
                    _ if end == start => {}
                    (line, column) if line == start.0 => write!(self, " to :{column}"),
                    (line, column) => write!(self, " to {line}:{column}"),
                }
            }
            LocationData::Named(name, child) => {
                self.string(name.as_bytes(self.context));
                if child != Location::UNKNOWN {
                    self.list("(", ")", [child], Self::inner_location);
                }
            }
            LocationData::CallSite { callee, caller } => {
                self.list("callsite(", " at ", [callee], Self::inner_location);
                self.list("", ")", [caller], Self::inner_location);
            }
            LocationData::Fused(ref parts, metadata) => {
                self.text("fused");
                metadata.into_iter().for_each(|metadata| self.list("<", ">", [metadata], Self::attribute));
                self.list("[", "]", parts.iter().copied(), Self::inner_location);
            }
        }
    }
}
