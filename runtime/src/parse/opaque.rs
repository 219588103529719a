//! Types and attributes of unknown dialects, whose text is kept as it is.

use super::Parser;
use crate::define::Sort;
use crate::{AliasUse, AttrData, Diagnostic, Item, Opaque, Result, TypeData, ensure};

/// How many bytes the aliases in verbatim text can add. Aliases of aliases could double it with each line.
const LONGEST_EXPANSION: usize = 1 << 20;

impl Parser<'_> {
    /// Reads from the end of the name on. `mnemonic` is what followed the dialect's name and a dot, if anything did.
    pub(super) fn opaque(
        &mut self,
        sort: Sort,
        dialect: &str,
        mnemonic: Option<&str>,
        name_end: usize,
    ) -> Result<Item> {
        regiolect_model::check_dialect_name(dialect).map_err(Diagnostic::new)?;
        let checked = self.context.check_unknown_dialect(dialect);
        checked.map_err(|error| error.prefixed(format_args!("this {} is of the ", sort.noun())))?;
        self.kept_as_text(sort, dialect, mnemonic, name_end)
    }

    pub(super) fn kept_as_text(
        &mut self,
        sort: Sort,
        dialect: &str,
        mnemonic: Option<&str>,
        name_end: usize,
    ) -> Result<Item> {
        let (mut body, mut aliases) = (mnemonic.unwrap_or_default().as_bytes().to_vec(), Vec::new());
        let mut end = name_end;
        if self.byte_at(name_end) == b'<' {
            end = self.copy_body(name_end, mnemonic.is_some(), &mut body, &mut aliases)?;
        }
        self.advance_to(end);
        let opaque =
            Box::new(Opaque { dialect: self.context.name(dialect), body: body.into(), aliases: aliases.into() });
        Ok(match sort {
            Sort::Type => self.context.intern_type(TypeData::Opaque(opaque)).into(),
            Sort::Attribute => self.context.intern_attribute(AttrData::Opaque(opaque, None)).into(),
        })
    }

    /// Reads a `<..>` as text, if one is next, with each alias in it replaced by what it stands for.
    pub(crate) fn verbatim(&mut self) -> Result<String> {
        let (mut body, mut aliases) = (Vec::new(), Vec::new());
        if self.is_at("<") {
            let end = self.copy_body(self.at, true, &mut body, &mut aliases)?;
            self.advance_to(end);
        }
        let mut text = String::new();
        for (stretch, item) in AliasUse::split(&aliases, &body) {
            text += &String::from_utf8_lossy(stretch);
            let Some(item) = item else { break };
            text += &match item {
                Item::Type(ty) => ty.display(self.context).to_string(),
                Item::Attribute(attribute) => attribute.display(self.context).to_string(),
            };
            ensure!(text.len() <= body.len() + LONGEST_EXPANSION, "the aliases in this text stand for too much");
        }
        Ok(text)
    }

    /// Copies the `<..>` at `open`, and returns its end.
    fn copy_body(
        &mut self,
        open: usize,
        keeps_brackets: bool,
        body: &mut Vec<u8>,
        aliases: &mut Vec<AliasUse>,
    ) -> Result<usize> {
        body.extend(keeps_brackets.then_some(b'<'));
        let (mut closers, mut at) = (vec![(b'>', open)], open + 1);
        // After a failure, all the rest of the outermost text is only copied; trying again would explode on nested ones.
        let mut reads_references = true;
        while let Some(&(closer, opened_at)) = closers.last() {
            let mut end = at + 1;
            match self.text[at..] {
                [] => {
                    return Err(self.error_at(opened_at, format!("this is never closed by a '{}'", char::from(closer))));
                }
                [b'-', b'>', ..] => end += 1,
                [b'"', ..] => end = self.string_at(at)?.1,
                [b'\r', b'\n', ..] => at += 1,
                [b'(', ..] => closers.push((b')', at)),
                [opener @ (b'<' | b'[' | b'{'), ..] => closers.push((opener + 2, at)),
                [byte, ..] if byte == closer => _ = closers.pop(),
                [byte @ (b'>' | b']' | b'}' | b')'), ..] => {
                    return Err(self
                        .error_at(at, format!("expected '{}', but found '{}'", char::from(closer), char::from(byte))));
                }
                [b'#' | b'!', ..] => {
                    if let Some((alias, alias_end)) = self.alias_at(at, body.len()) {
                        aliases.push(alias);
                        (at, end) = (alias_end, alias_end);
                    }
                }
                [b'd', ..] if reads_references && self.is_reference_at(at) => match self.reference_at(at) {
                    Some(item) => {
                        aliases.push(AliasUse { offset: body.len(), name: None, item });
                        (at, end) = (self.last_end, self.last_end);
                    }
                    None if self.is_in_reference => return Err(self.error_at(at, "this cannot be read")),
                    None => reads_references = false,
                },
                _ => {}
            }
            body.extend(&self.text[at..end]);
            at = end;
        }
        body.truncate(body.len() - usize::from(!keeps_brackets));
        Ok(at)
    }

    /// Whether an attribute starts here whose number or key belongs to the whole file, and can change in printing.
    fn is_reference_at(&self, at: usize) -> bool {
        let is_word_start = !self.text[at - 1].is_ascii_alphanumeric() && !b"_.$#!@".contains(&self.text[at - 1]);
        is_word_start && [&b"distinct["[..], b"dense_resource<"].iter().any(|start| self.text[at..].starts_with(start))
    }

    fn reference_at(&mut self, at: usize) -> Option<Item> {
        let (mut reference, was_in_reference) = (None, std::mem::replace(&mut self.is_in_reference, true));
        self.attempt(|parser| {
            parser.advance_to(at);
            reference = parser.attribute().ok();
            reference.is_some()
        });
        self.is_in_reference = was_in_reference;
        reference.map(Item::Attribute)
    }

    fn alias_at(&self, sigil: usize, offset: usize) -> Option<(AliasUse, usize)> {
        let end = Some(self.prefixed_end(sigil)).filter(|&end| self.is_alias(sigil, end))?;
        let item = self.aliases.get(&self.text[sigil..end])?.item(self.context);
        Some((AliasUse { offset, name: Some(self.context.name(&self.text[sigil + 1..end])), item }, end))
    }
}
