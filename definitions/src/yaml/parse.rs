//! From YAML text to trees, within the limits on size and depth.

use std::collections::{HashMap, HashSet};

use regiolect::define::Origin;
use regiolect::{Result, Source};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::node::{Node, Value};
use super::{MAX_DEPTH, MAX_FILE_SIZE};
use crate::building::kept;

/// A node, with its size in bytes and its depth once aliases are written out.
#[derive(Clone)]
struct Measured {
    node: Node,
    size: usize,
    depth: usize,
}

/// A list or map whose end is still to come.
struct Open {
    start: Measured,
    anchor: usize,
    items: Vec<Node>,
}

impl Open {
    fn close(self, is_map: bool) -> Result<(Measured, usize)> {
        let mut seen = HashSet::new();
        for key in self.items.iter().step_by(2).filter(|_| is_map) {
            if !seen.insert(key.name()?) {
                return Err(key.error(format!("the key `{}` is given twice", key.name()?)));
            }
        }
        let pairs = self.items.as_chunks().0.iter().map(|[key, value]| (key.clone(), value.clone()));
        let value = if is_map { Value::Map(pairs.collect()) } else { Value::List(self.items.into()) };
        Ok((Measured { node: Node { value, ..self.start.node }, ..self.start }, self.anchor))
    }
}

/// Which of the two formats a file is in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flavour {
    Dialects,
    /// LLVM's. Its tags say nothing that the keys do not, and each function of an expression takes three levels.
    Comprehensions,
}

impl Flavour {
    pub fn of(source: Source) -> Self {
        let lines = source.without_byte_order_mark().text.split(|&byte| byte == b'\n');
        let mut starts = lines.map(|line| line.trim_prefix(b"--- "));
        if starts.any(|line| line.starts_with(b"!LinalgOpConfig")) { Self::Comprehensions } else { Self::Dialects }
    }
}

pub(super) fn documents(source: Source, flavour: Flavour) -> Result<Vec<Node>> {
    let deepest = if flavour == Flavour::Dialects { MAX_DEPTH } else { 10 * MAX_DEPTH };
    let (source, file) = (source.without_byte_order_mark(), kept(source.name));
    let at = |line: usize, column: usize, value| {
        let line = source.first_line.saturating_add(line.saturating_sub(1) as u32);
        Node { value, origin: Origin { file, line }, column: column as u32 + 1 }
    };
    let marked = |marker: &Marker, value| at(marker.line(), marker.col(), value);
    let too_large =
        format!("a file of definitions can have at most {MAX_FILE_SIZE} bytes, with its aliases written out");
    if source.text.len() > MAX_FILE_SIZE {
        return Err(at(1, 0, Value::Null).error(too_large));
    }
    let line_of = |offset: usize| 1 + source.text[..offset].iter().filter(|&&byte| byte == b'\n').count();
    let not_text = |offset| at(line_of(offset), 0, Value::Null).error("a file of definitions must be UTF-8 text");
    let text = str::from_utf8(source.text).map_err(|error| not_text(error.valid_up_to()))?;
    // UTF-16 can pass for UTF-8 that has null characters.
    text.find('\0').map_or(Ok(()), |offset| Err(not_text(offset)))?;
    let (mut documents, mut open, mut anchors) = (Vec::new(), Vec::<Open>::new(), HashMap::<usize, Measured>::new());
    let mut total = 0;
    for event in Parser::new_from_str(text) {
        let (event, span) =
            event.map_err(|error| marked(error.marker(), Value::Null).error(format!("bad YAML: {}", error.info())))?;
        let here = marked(&span.start, Value::Null);
        let too_deep = || here.error(format!("a file of definitions can nest at most {deepest} levels deep"));
        let (done, anchor) = match event {
            Event::Scalar(.., Some(_)) | Event::SequenceStart(_, Some(_)) | Event::MappingStart(_, Some(_))
                if flavour == Flavour::Dialects =>
            {
                return Err(here.error("definitions have no YAML tags; put text that starts with `!` in quotes"));
            }
            Event::Scalar(text, style, anchor, _) => {
                let is_null = style == ScalarStyle::Plain && matches!(&*text, "" | "~" | "null");
                let value = if is_null { Value::Null } else { Value::Text((*text).into()) };
                total += text.len() + 1;
                (Measured { node: marked(&span.start, value), size: text.len() + 1, depth: 0 }, anchor)
            }
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == deepest => return Err(too_deep()),
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push(Open { start: Measured { node: here, size: 1, depth: 1 }, anchor, items: Vec::new() });
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd if let Some(last) = open.pop() => {
                last.close(event == Event::MappingEnd)?
            }
            Event::Alias(anchor) => {
                let named =
                    anchors.get(&anchor).ok_or_else(|| here.error("an alias cannot stand inside what it names"))?;
                total += named.size;
                (named.clone(), 0)
            }
            _ => continue,
        };
        if total > MAX_FILE_SIZE {
            return Err(here.error(too_large));
        } else if open.len() + done.depth > deepest {
            return Err(too_deep());
        } else if anchor != 0 {
            anchors.insert(anchor, done.clone());
        }
        match open.last_mut() {
            Some(Open { start, items, .. }) => {
                (start.size, start.depth) = (start.size + done.size, start.depth.max(done.depth + 1));
                items.push(done.node);
            }
            None => documents.push(done.node),
        }
    }
    documents.retain(|document| !matches!(document.value, Value::Null));
    if documents.is_empty() { Err(at(1, 0, Value::Null).error("the file defines no dialect")) } else { Ok(documents) }
}
