//! Types and attributes that start with `!` or `#`.

use super::Parser;
use super::memo::Stretch;
use crate::context::LoadedDialect;
use crate::define::{Param, ParametricDef, Sort};
use crate::{AttrData, Attribute, Item, Result, Type};

impl Parser<'_> {
    /// Whether the name at `start..end`, sigil included, is an alias rather than something of a dialect.
    pub(super) fn is_alias(&self, start: usize, end: usize) -> bool {
        self.byte_at(end) != b'<' && self.text[start..end].iter().all(|&byte| byte != b'.')
    }

    /// Reads an alias, `!dialect.name<body>` or `!dialect<name body>`, or the same with `#`.
    pub(super) fn dialect_item(&mut self, sort: Sort) -> Result<Item> {
        let (start, name_end) = (self.at, self.prefixed_end(self.at));
        if self.is_alias(start, name_end) {
            let name = self.prefixed(self.peek(), "a name right after the sigil")?;
            let undefined = || self.error_at(start, format!("undefined alias '{}'", name.escape_ascii()));
            return self.aliases.get(name).map(|it| it.item(self.context)).ok_or_else(undefined);
        }
        let stretch = if self.byte_at(name_end) == b'<' { Stretch::Angles } else { Stretch::Name(name_end) };
        self.memoized(stretch, |parser| {
            parser.dialect_body(sort, start, name_end).map_err(|error| parser.place(start, error))
        })
    }

    fn dialect_body(&mut self, sort: Sort, start: usize, name_end: usize) -> Result<Item> {
        let name = str::from_utf8(&self.text[start + 1..name_end]).unwrap_or_default();
        let (dialect_name, mnemonic) =
            name.split_once('.').map_or((name, None), |(dialect, rest)| (dialect, Some(rest)));
        let Some(dialect) = self.context.dialect_named(dialect_name)? else {
            return self.opaque(sort, dialect_name, mnemonic, name_end);
        };
        if dialect.definitions.dialect.keeps_unknown {
            let inside =
                &self.text[name_end..self.scan(name_end + 1, regiolect_model::is_identifier_tail).min(self.text.len())];
            let first_word = inside.strip_prefix(b"<").and_then(|word| str::from_utf8(word).ok());
            if mnemonic.or(first_word).is_some_and(|word| dialect.parametric(sort, word).is_none()) {
                return self.kept_as_text(sort, dialect_name, mnemonic, name_end);
            }
        }
        let read =
            |parser: &mut Self, mnemonic: &str| parser.known_body(&dialect, sort, (dialect_name, mnemonic), start);
        let Some(mnemonic) = mnemonic else {
            self.advance_to(name_end);
            return self.enclosed("<", ">", |parser| parser.keyword().and_then(|mnemonic| read(parser, mnemonic)));
        };
        // Only a `<` right after the name starts a body.
        let whole = self.text;
        if self.byte_at(name_end) != b'<' {
            self.text = &whole[..name_end];
        }
        self.advance_to(name_end);
        let item = read(self, mnemonic);
        self.text = whole;
        self.advance_to(self.last_end);
        item
    }

    fn known_body(
        &mut self,
        dialect: &LoadedDialect,
        sort: Sort,
        (dialect_name, mnemonic): (&str, &str),
        start: usize,
    ) -> Result<Item> {
        let Some(linked) = dialect.parametric(sort, mnemonic) else {
            let close = regiolect_model::did_you_mean(mnemonic, dialect.of_sort(sort).iter().map(|it| it.def.mnemonic));
            let advice = close.map(|close| format!("; did you mean '{close}'?")).unwrap_or_default();
            return Err(self
                .error_at(start, format!("the dialect '{dialect_name}' has no {} '{mnemonic}'{advice}", sort.noun())));
        };
        let parameters = self.parameters(linked)?;
        linked.def.instantiate(self.context, parameters)
    }

    /// Reads the `: type` after an attribute that was spelled out at `start` and can have one.
    #[inline]
    pub(super) fn with_self_type(
        &mut self,
        start: usize,
        attribute: Attribute,
        known: Option<Type>,
    ) -> Result<Attribute> {
        if !self.is_at(":") || known.is_some() || self.is_alias(start, self.prefixed_end(start)) {
            return Ok(attribute);
        }
        match attribute.data(self.context) {
            AttrData::Opaque(opaque, _) => {
                let ty = self.suffix_type(None)?.filter(|&ty| ty != Type::NONE);
                Ok(self.context.intern_attribute(AttrData::Opaque(opaque.clone(), ty)))
            }
            AttrData::Dialect(instance) if instance.def().has_self_type => {
                let mut parameters = instance.parameters().to_vec();
                parameters.pop();
                parameters.extend(self.suffix_type(None)?.map(Param::Type));
                match instance.def().instantiate(self.context, parameters).map_err(|error| self.place(start, error))? {
                    Item::Attribute(typed) => Ok(typed),
                    Item::Type(_) => Ok(attribute),
                }
            }
            _ => Ok(attribute),
        }
    }

    /// Reads the body of a type or attribute whose name a format leaves out.
    fn stripped(&mut self, def: &'static ParametricDef) -> Result<Item> {
        let start = self.at;
        self.memoized(Stretch::BodyOf(def), |parser| {
            let dialect = parser.context.loaded(def.dialect)?;
            parser.known_body(&dialect, def.sort, (def.dialect.name, def.mnemonic), start)
        })
        .map_err(|error| self.place(start, error))
    }

    pub(super) fn stripped_attribute(&mut self, def: &'static ParametricDef) -> Result<Attribute> {
        if let Item::Attribute(attribute) = self.stripped(def)? {
            Ok(attribute)
        } else {
            Err(self.expected("an attribute"))
        }
    }

    /// Reads a type, which can leave out its name if it is of the definition `def`.
    #[inline]
    pub(super) fn type_or_stripped(&mut self, def: Option<&'static ParametricDef>) -> Result<Type> {
        match def.filter(|def| !self.is_at("!") && (self.is_at_stripped(def) || !self.is_at_type())) {
            Some(def) => {
                if let Item::Type(ty) = self.stripped(def)? {
                    Ok(ty)
                } else {
                    Err(self.expected("a type"))
                }
            }
            None => self.ty(),
        }
    }
}
