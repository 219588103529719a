//! The `{-# .. #-}` section at the end of a file.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Printer;
use crate::{Blob, Name, ResourceHandle, ResourceValue};

/// The resources that were referred to, each under a key of its own.
#[derive(Default)]
pub(super) struct UsedResources {
    in_order: Vec<ResourceHandle>,
    keys: FxHashMap<ResourceHandle, Name>,
    taken: FxHashSet<Name>,
}

enum Entry<'a> {
    Blob(&'a Blob),
    Value(&'a ResourceValue),
}

type Owners<'a> = Vec<(Name, Vec<(Name, Entry<'a>)>)>;

impl Printer<'_> {
    pub(super) fn resource_key(&mut self, handle: ResourceHandle) {
        let (context, UsedResources { in_order, keys, taken }) = (self.context, &mut self.resources);
        let key = *keys.entry(handle).or_insert_with(|| {
            in_order.push(handle);
            // Resources from different files can have the same key.
            let wanted = handle.key(context);
            let numbered =
                (1..).map(|number| context.name([wanted.as_bytes(context), format!("_{number}").as_bytes()].concat()));
            std::iter::once(wanted).chain(numbered).find(|&key| taken.insert(key)).unwrap_or(wanted)
        });
        self.keyword_or_string(key.as_bytes(context));
    }

    pub(super) fn resource_section(&mut self) {
        let (ir, used) = (self.local_ir(), std::mem::take(&mut self.resources));
        let blobs = used.in_order.iter().filter_map(|handle| Some((used.keys[handle], Entry::Blob(handle.blob(ir)?))));
        let mut sections: [Owners; 2] = [vec![(ir.name("builtin"), blobs.collect())], Vec::new()];
        sections[0].retain(|(_, entries)| !entries.is_empty());
        for resource in &ir.file_resources {
            let (owners, entry) =
                (&mut sections[usize::from(resource.is_external)], (resource.key, Entry::Value(&resource.value)));
            match owners.iter_mut().rfind(|(owner, _)| *owner == resource.owner) {
                Some((_, entries)) => entries.push(entry),
                None => owners.push((resource.owner, vec![entry])),
            }
        }
        let named = ["dialect_resources", "external_resources"].map(|name| ir.name(name)).into_iter().zip(sections);
        let sections: Vec<_> = named.filter(|(_, owners)| !owners.is_empty()).collect();
        if !sections.is_empty() {
            self.keyed("\n{-#", "#-}\n", sections, |printer, owners| {
                printer
                    .keyed("{", "}", owners, |printer, entries| printer.keyed("{", "}", entries, Self::resource_entry));
            });
        }
    }

    /// Prints `key: value` on a line each.
    fn keyed<T>(&mut self, open: &str, close: &str, entries: Vec<(Name, T)>, print: impl Fn(&mut Self, T)) {
        self.text(open);
        self.indented(|printer| {
            for (index, (key, value)) in entries.into_iter().enumerate() {
                printer.text(if index > 0 { "," } else { "" });
                printer.newline();
                printer.keyword_or_string(key.as_bytes(printer.context));
                printer.text(": ");
                print(printer, value);
            }
        });
        self.newline();
        self.text(close);
    }

    fn resource_entry(&mut self, entry: Entry) {
        match entry {
            Entry::Value(ResourceValue::Bool(value)) => write!(self, "{value}"),
            Entry::Value(ResourceValue::String(text)) => self.string(text.as_bytes(self.context)),
            Entry::Blob(blob) | Entry::Value(ResourceValue::Blob(blob)) => {
                self.text("\"0x");
                self.hex(&blob.alignment.to_le_bytes());
                self.data_in_hex(&blob.bytes);
                self.text("\"");
            }
        }
    }
}
