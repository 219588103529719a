//! `dense_resource`, and the `{-# .. #-}` section that holds its data.

use super::Parser;
use crate::{Attribute, Blob, FileResource, Name, ResourceHandle, ResourceValue, Result, Type};

impl Parser<'_> {
    fn key_name(&mut self) -> Result<Name> {
        Ok(self.context.name(self.keyword_or_string("a key")?))
    }

    fn resource_named(&mut self, key: Name) -> ResourceHandle {
        *self.resources.entry(key).or_insert_with(|| self.context.new_resource(key))
    }

    pub(super) fn dense_resource(&mut self, start: usize, ty: Option<Type>) -> Result<Attribute> {
        let key = self.enclosed("<", ">", Self::key_name)?;
        self.only_in_order()?;
        let (handle, ty) = (self.resource_named(key), self.elements_type(ty)?);
        self.context.resource_elements(ty, handle).map_err(|error| self.place(start, error))
    }

    /// Reads `open`, any number of `key: value` separated by commas, and `close`. `value` gets the key and its place.
    fn keyed(&mut self, open: &str, close: &str, mut value: impl FnMut(&mut Self, Name, usize) -> Result) -> Result {
        let entry = |parser: &mut Self| {
            let (start, key) = (parser.at, parser.key_name()?);
            parser.expect(":")?;
            value(parser, key, start)
        };
        self.list(open, close, entry).map(drop)
    }

    pub(super) fn resource_section(&mut self) -> Result {
        self.keyed("{-#", "#-}", |parser, section, start| {
            let is_external = match section.as_str(parser.context) {
                "external_resources" => true,
                "dialect_resources" => false,
                _ => return Err(parser.error_at(start, "expected `dialect_resources` or `external_resources`")),
            };
            parser.keyed("{", "}", |parser, owner, start| {
                let name = owner.as_str(parser.context);
                if !is_external && name == "builtin" {
                    return parser.keyed("{", "}", Self::builtin_resource);
                }
                if !is_external && parser.context.dialect_named(name)?.is_none() {
                    parser.context.check_unknown_dialect(name).map_err(|error| parser.place(start, error))?;
                }
                parser.keyed("{", "}", |parser, key, _| {
                    let value = parser.resource_value()?;
                    parser.ir.file_resources.push(FileResource { is_external, owner, key, value });
                    Ok(())
                })
            })
        })
    }

    fn builtin_resource(&mut self, key: Name, start: usize) -> Result {
        let (handle, blob) = (self.resource_named(key), self.blob()?);
        let stored = handle.resource(self.context).blob.set(blob);
        stored
            .map_err(|_| self.error_at(start, format!("the resource '{}' is defined twice", key.as_str(self.context))))
    }

    fn resource_value(&mut self) -> Result<ResourceValue> {
        match self.text[self.at..] {
            [b'"', b'0', b'x', ..] => self.blob().map(ResourceValue::Blob),
            [b'"', ..] => self.key_name().map(ResourceValue::String),
            _ => self.boolean().map(ResourceValue::Bool),
        }
    }

    fn blob(&mut self) -> Result<Blob> {
        let start = self.at;
        if self.peek() != b'"' {
            return Err(self.expected("a string"));
        }
        let (alignment, bytes) = self.element_literal().and_then(|string| self.hex_bytes(string, 4))?;
        if !alignment.is_power_of_two() {
            let problem =
                format!("the first 4 bytes of this data give its alignment, and {alignment} is not a power of two");
            return Err(self.error_at(start, problem));
        }
        Ok(Blob { alignment, bytes })
    }
}
