//! Builtin attributes, and the short forms that formats give them.

use super::Parser;
use super::memo::Stretch;
use super::numbers::Form;
use crate::constraint::AttrKind;
use crate::define::{EnumDef, Enumeration, Sort};
use crate::link::AttrSyntax;
use crate::{AttrData, Attribute, Item, NamedAttribute, Result, ScalarKind, StridedLayout, SymbolRef, Type};

fn is_attribute_keyword(keyword: &[u8]) -> bool {
    matches!(
        keyword,
        b"affine_map"
            | b"affine_set"
            | b"array"
            | b"dense"
            | b"dense_resource"
            | b"distinct"
            | b"false"
            | b"loc"
            | b"sparse"
            | b"strided"
            | b"true"
            | b"unit"
    )
}

impl Parser<'_> {
    /// Whether an attribute comes next.
    pub fn is_at_attribute(&self) -> bool {
        matches!(self.peek(), b'[' | b'"' | b'@' | b'#')
            || self.is_at("{")
            || self.is_at_number()
            || is_attribute_keyword(self.peek_identifier())
            || self.is_at_type()
    }

    /// Reads an attribute.
    pub fn attribute(&mut self) -> Result<Attribute> {
        self.attribute_of(None)
    }

    /// Reads an attribute that has the type `ty` and so does not spell it: `7` for `7 : i32`.
    pub fn attribute_of_type(&mut self, ty: Type) -> Result<Attribute> {
        self.attribute_of(Some(ty))
    }

    /// Reads an attribute that must be of the kind `K`, in the short form that a format would give it.
    pub fn attribute_of_kind<K: AttrKind + ?Sized>(&mut self) -> Result<Attribute> {
        let (start, context) = (self.at, self.context);
        let attribute = self.attribute_in_syntax(AttrSyntax::of(context, &K::RULE))?;
        if K::RULE.accepts(context, attribute) {
            return Ok(attribute);
        }
        Err(self
            .error_at(start, format!("expected {}, but found {}", K::RULE.summary(context), attribute.brief(context))))
    }

    fn attribute_of(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let (start, context) = (self.at, self.context);
        match self.peek() {
            b'0'..=b'9' | b'-' => self.typed_number(ty).map(|(_, number)| context.intern_attribute(number)),
            b'"' => {
                let bytes = self.string()?;
                Ok(context.string(&bytes, self.suffix_type(ty)?.unwrap_or(Type::NONE)))
            }
            b'[' => self.nested(|parser| parser.list("[", "]", Self::attribute)).map(|all| context.array(all)),
            b'{' => self.dictionary(),
            b'@' => self.symbol_ref(),
            b'#' => match self.dialect_item(Sort::Attribute)? {
                Item::Attribute(attribute) => self.with_self_type(start, attribute, ty),
                Item::Type(_) => Err(self.error_at(start, "expected an attribute")),
            },
            _ => self.keyword_attribute(ty),
        }
    }

    fn keyword_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let (start, keyword, context) = (self.at, self.peek_identifier(), self.context);
        if !is_attribute_keyword(keyword) {
            return if self.is_at_type() { Ok(context.attr(self.ty()?)) } else { Err(self.expected("an attribute")) };
        }
        if matches!(keyword, b"affine_map" | b"affine_set" | b"array") {
            return self.memoized_attribute(Stretch::Angles, |parser| {
                parser.advance(keyword.len());
                parser.enclosed("<", ">", |parser| match keyword {
                    b"affine_map" => Ok(context.attr(parser.affine_map()?)),
                    b"affine_set" => Ok(context.attr(parser.integer_set()?)),
                    _ => parser.dense_array(),
                })
            });
        }
        self.advance(keyword.len());
        self.nested(|parser| match keyword {
            b"true" => Ok(Attribute::TRUE),
            b"false" => Ok(Attribute::FALSE),
            b"unit" => Ok(Attribute::UNIT),
            b"dense" => parser.dense_elements(start, ty),
            b"sparse" => parser.sparse_elements(start, ty),
            b"dense_resource" => parser.dense_resource(start, ty),
            b"distinct" => parser.distinct(start),
            b"strided" => parser.enclosed("<", ">", Self::strided_layout),
            _ => Ok(parser.enclosed("(", ")", Self::location)?.attribute(context)),
        })
    }

    /// The type that the caller knows, or else the one after a colon.
    #[inline]
    pub(super) fn suffix_type(&mut self, known: Option<Type>) -> Result<Option<Type>> {
        if known.is_none() && self.eat(":") { self.ty().map(Some) } else { Ok(known) }
    }

    /// Reads a number, and its type unless that is given.
    pub(super) fn typed_number(&mut self, ty: Option<Type>) -> Result<(Type, AttrData)> {
        let (start, literal) = (self.at, self.number_literal()?);
        let ty = self.suffix_type(ty)?.unwrap_or(if literal.form == Form::Float { Type::F64 } else { Type::I64 });
        let Some(kind) = ScalarKind::of(self.context, ty) else {
            return Err(self.error_at(start, format!("a number cannot have the type '{}'", ty.display(self.context))));
        };
        Ok((ty, self.literal_scalar(literal, kind)?.into_data(ty)))
    }

    /// Reads `{name = value, flag}`.
    pub fn dictionary(&mut self) -> Result<Attribute> {
        self.memoized_attribute(Stretch::Braces, |parser| {
            let (start, mut entries) = (parser.at, smallvec::SmallVec::<NamedAttribute, 8>::new());
            parser.entries(|entry| entries.push(entry))?;
            parser.context.checked_dictionary(&mut entries).map_err(|error| parser.place(start, error))
        })
    }

    #[inline]
    pub(super) fn entries(&mut self, mut add: impl FnMut(NamedAttribute)) -> Result {
        let entry = |parser: &mut Self| {
            let name = parser.key_of_entry()?;
            let value = if parser.eat("=") { parser.attribute()? } else { Attribute::UNIT };
            add(NamedAttribute { name, value });
            Ok(())
        };
        self.list("{", "}", entry).map(drop)
    }

    fn symbol_ref(&mut self) -> Result<Attribute> {
        let (root, mut nested) = (self.symbol_name()?, Vec::new());
        while self.attempt(|parser| parser.eat(":") && parser.eat(":")) {
            nested.push(self.symbol_name()?);
        }
        Ok(self.context.attr(SymbolRef { root, nested: nested.into() }))
    }

    fn distinct(&mut self, start: usize) -> Result<Attribute> {
        self.only_in_order()?;
        let (id, context) = (self.enclosed("[", "]", Self::integer)?, self.context);
        let referenced =
            self.enclosed("<", ">", |it| if it.is_at(">") { Ok(Attribute::UNIT) } else { it.attribute() })?;
        let attribute = *self.distinct.entry(id).or_insert_with(|| context.distinct(referenced));
        match *attribute.data(context) {
            AttrData::Distinct(_, earlier) if earlier != referenced => {
                Err(self.error_at(start, format!("distinct[{id}] already refers to {}", earlier.brief(context))))
            }
            _ => Ok(attribute),
        }
    }

    fn strided_layout(&mut self) -> Result<Attribute> {
        let mut layout = StridedLayout { strides: self.list("[", "]", Self::integer_or_dynamic)?, offset: 0 };
        if self.eat(",") {
            self.expect("offset")?;
            self.expect(":")?;
            layout.offset = self.integer_or_dynamic()?;
        }
        Ok(self.context.attr(layout))
    }

    /// Reads a keyword of the enum `E`, or its flags.
    pub fn enumeration<E: Enumeration>(&mut self) -> Result<E> {
        let start = self.at;
        E::from_number(self.enum_number(E::DEF)?).ok_or_else(|| self.error_at(start, "this is no value of the enum"))
    }

    pub(super) fn is_at_enum(&self, def: &EnumDef) -> bool {
        let word = self.string_at_or_identifier();
        def.cases.iter().any(|case| case.name.as_bytes() == &*word)
    }

    fn string_at_or_identifier(&self) -> std::borrow::Cow<'_, [u8]> {
        if self.peek() == b'"' {
            self.string_at(self.at).map_or_default(|(bytes, _)| bytes)
        } else {
            self.peek_identifier().into()
        }
    }

    pub(super) fn enum_number(&mut self, def: &EnumDef) -> Result<i64> {
        let mut number = 0;
        loop {
            let word = self.string_at_or_identifier();
            let Some(case) = def.cases.iter().find(|case| case.name.as_bytes() == &*word) else {
                return Err(self.expected(&format!("one of {}", def.list_cases())));
            };
            self.keyword_or_string("a keyword")?;
            number |= case.value;
            // A separator that no flag follows belongs to the format around the flags.
            let Some(separator) = def.separator.map(str::trim) else { return Ok(number) };
            let is_flag = |it: &Self| {
                it.is_at_enum(def)
                    || it.peek_keyword().is_some() && it.byte_at(it.at + it.peek_identifier().len()) == b'>'
            };
            if !self.attempt(|parser| parser.eat(separator) && is_flag(parser)) {
                return Ok(number);
            }
        }
    }

    pub(super) fn is_at_syntax(&self, syntax: AttrSyntax) -> bool {
        match syntax {
            AttrSyntax::Full => self.is_at_attribute(),
            AttrSyntax::Untyped(Type::NONE) => matches!(self.peek(), b'"' | b'#'),
            AttrSyntax::Untyped(_) => {
                self.is_at_number() || self.is_at("true") || self.is_at("false") || self.is_at("#")
            }
            AttrSyntax::SymbolName => self.is_at("@"),
            AttrSyntax::SymbolRef => matches!(self.peek(), b'@' | b'#'),
            AttrSyntax::Enum(def, _) => self.is_at_enum(def),
            AttrSyntax::Stripped(def) => self.is_at_stripped(def),
            AttrSyntax::DenseArray(_) => self.is_at("["),
        }
    }

    #[inline]
    pub(super) fn attribute_in_syntax(&mut self, syntax: AttrSyntax) -> Result<Attribute> {
        match syntax {
            AttrSyntax::Untyped(ty) => self.attribute_of(Some(ty)),
            AttrSyntax::SymbolName => Ok(self.symbol_name()?.attribute()),
            AttrSyntax::Enum(def, storage) => self.enum_number(def).and_then(|it| self.context.integer(storage, it)),
            AttrSyntax::Stripped(def) if !self.is_at("#") => self.stripped_attribute(def),
            AttrSyntax::DenseArray(element) if !self.is_at("#") => self.bracketed_array(element),
            _ => self.attribute_of(None),
        }
    }
}
