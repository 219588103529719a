//! Data kept outside the IR, in the `{-# .. #-}` section of a file.

use std::sync::OnceLock;

use crate::{AttrData, Attribute, Bytes, Context, IntoName, Name, Result, Type, ensure};

/// Raw data, and the alignment it asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blob {
    /// A power of two.
    pub alignment: u32,
    /// The data.
    pub bytes: Bytes,
}

/// The data that a `dense_resource` attribute refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ResourceHandle(usize);

pub(crate) struct Resource {
    key: Name,
    /// Text gives the data after its uses, or never.
    pub blob: OnceLock<Blob>,
}

impl ResourceHandle {
    /// The name that text refers to it by.
    pub fn key(self, context: &Context) -> Name {
        self.resource(context).key
    }

    /// The data, unless the file left it out.
    pub fn blob(self, context: &Context) -> Option<&Blob> {
        self.resource(context).blob.get()
    }

    pub(crate) fn resource(self, context: &Context) -> &Resource {
        &context.0.resources[self.0]
    }
}

/// An entry of a file's resource section that no attribute refers to. It is kept so that printing loses nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileResource {
    /// Whether it is under `external_resources` rather than `dialect_resources`.
    pub is_external: bool,
    /// The tool or dialect that it belongs to.
    pub owner: Name,
    /// Its key.
    pub key: Name,
    /// Its value.
    pub value: ResourceValue,
}

/// The value of a [`FileResource`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResourceValue {
    /// `true` or `false`.
    Bool(bool),
    /// A string.
    String(Name),
    /// Raw data.
    Blob(Blob),
}

impl Context {
    /// Elements of type `ty` whose data is printed at the end of the file, under `key`.
    pub fn dense_resource(&self, ty: Type, key: impl IntoName, blob: Blob) -> Result<Attribute> {
        ensure!(blob.alignment.is_power_of_two(), "the alignment {} is not a power of two", blob.alignment);
        let handle = self.new_resource(key.into_name(self));
        handle.resource(self).blob.get_or_init(|| blob);
        self.resource_elements(ty, handle)
    }

    pub(crate) fn new_resource(&self, key: Name) -> ResourceHandle {
        ResourceHandle(self.0.resources.push(Resource { key, blob: OnceLock::new() }))
    }

    pub(crate) fn resource_elements(&self, ty: Type, handle: ResourceHandle) -> Result<Attribute> {
        ensure!(ty.shaped(self).is_some(), "`dense_resource` needs a shaped type, not '{}'", ty.display(self));
        Ok(self.intern_attribute(AttrData::Resource(ty, handle)))
    }
}
