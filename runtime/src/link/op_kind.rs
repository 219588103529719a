//! The kinds of op in a context: one for each name, defined or not.

use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::Layout;
use super::program::{AttrSyntax, Program, Step};
use crate::context::lock;
use crate::define::{Attachment, FieldKind, InterfaceDef, OpDef, OpTrait, Target, TraitDef};
use crate::{Context, Diagnostic, Name, Op, Result, Type, Verifier, ensure, sort};

/// An op's name, with all that a context knows of ops of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpKind(pub(crate) NonZeroU32);

type Check = fn(Op, &Verifier) -> Result;

pub(crate) struct OpInfo {
    pub kind: OpKind,
    pub name: Name,
    /// The name's text, at hand for the printer.
    pub text: Box<str>,
    pub def: Option<&'static OpDef>,
    bits: u64,
    pub traits: Vec<&'static TraitDef>,
    /// The trait verifiers that look only at types and attribute fields.
    pub type_checks: Vec<Check>,
    /// The other trait verifiers, then the op's own.
    pub late_checks: Vec<Check>,
    /// What its traits add to an op from a format or a builder.
    pub completions: Vec<fn(Op, &mut crate::Ir) -> Result>,
    pub completes_from_types: bool,
    pub interfaces: Vec<InterfaceDef>,
    pub has_name_hints: bool,
    /// Whether it has rules that run after all fields are checked.
    pub has_late_rules: bool,
    /// Whether it has fields for regions or successors.
    pub has_structure: bool,
    pub layout: Layout,
    pub program: Option<Program>,
    pub only_number: Option<OnlyNumber>,
}

/// Marks an op that can be written as its name and a number, whose type alone gives that of the one result.
#[derive(Clone, Copy)]
pub(crate) struct OnlyNumber {
    /// The type of the number, if the text leaves it out.
    pub ty: Option<Type>,
}

#[derive(Default)]
pub(crate) struct OpKinds {
    infos: boxcar::Vec<Arc<OpInfo>>,
    by_name: Mutex<FxHashMap<Name, OpKind>>,
}

impl OpKind {
    #[inline(never)]
    pub(crate) fn info(self, context: &Context) -> &OpInfo {
        self.shared_info(context)
    }

    pub(crate) fn shared_info(self, context: &Context) -> &Arc<OpInfo> {
        &context.0.op_kinds.infos[self.0.get() as usize - 1]
    }

    /// The full name: `arith.addi`.
    pub fn name(self, context: &Context) -> &str {
        &self.info(context).text
    }

    /// The definition; `None` for an op of an unknown dialect.
    #[inline]
    pub fn def(self, context: &Context) -> Option<&'static OpDef> {
        self.info(context).def
    }

    /// Whether ops of this kind are known to have the trait `T`.
    #[inline]
    pub fn has_trait<T: OpTrait>(self, context: &Context) -> bool {
        self.info(context).has::<T>()
    }
}

impl OpInfo {
    #[inline]
    pub fn has<T: OpTrait>(&self) -> bool {
        if T::BIT != 0 {
            return self.bits & T::BIT != 0;
        }
        self.traits.iter().any(|def| def.id == std::any::TypeId::of::<T>())
    }

    /// An unknown op could have any trait.
    #[inline]
    pub fn might_have<T: OpTrait>(&self) -> bool {
        self.def.is_none() || self.has::<T>()
    }

    fn link(context: &Context, name: Name, def: Option<&'static OpDef>) -> Result<Self> {
        let mut info = Self {
            kind: OpKind(NonZeroU32::MAX),
            name,
            text: name.as_str(context).into(),
            def,
            bits: 0,
            traits: Vec::new(),
            type_checks: Vec::new(),
            late_checks: Vec::new(),
            completions: Vec::new(),
            completes_from_types: true,
            interfaces: Vec::new(),
            has_name_hints: false,
            has_late_rules: false,
            has_structure: false,
            layout: Layout::unregistered(),
            program: None,
            only_number: None,
        };
        if let Some(def) = def {
            info.add(def.traits, def.interfaces);
        }
        for attachment in attachments(&info.text, def) {
            info.add(attachment.traits, attachment.interfaces);
        }
        if let Some(def) = def {
            info.late_checks.extend(def.hooks.verify);
            let results = def.fields.iter().filter(|field| field.kind == FieldKind::Result);
            info.has_name_hints =
                def.hooks.names.is_some() || results.enumerate().any(|(at, it)| at > 0 || it.hint.is_some());
            info.layout = Layout::new(context, def, &info)?;
            info.program = def.format.map(|format| Program::new(context, def, &info.layout, format)).transpose()?;
            info.has_structure =
                def.fields.iter().any(|it| matches!(it.kind, FieldKind::Region | FieldKind::Successor));
            info.only_number = info.find_only_number(def);
        }
        info.has_late_rules = !info.late_checks.is_empty() || def.is_some_and(|def| def.hooks.infer.is_some());
        Ok(info)
    }

    fn find_only_number(&self, def: &OpDef) -> Option<OnlyNumber> {
        let results = self.layout.group(FieldKind::Result);
        let is_plain = def.hooks.infer.is_none() && self.completions.is_empty() && self.layout.initial.len() == 1;
        let [first, second] = &self.program.as_ref()?.instructions[..] else { return None };
        let ((&Step::Attribute(_, syntax), Step::AttrDict { keyword: false })
        | (Step::AttrDict { keyword: false }, &Step::Attribute(_, syntax))) = (&first.step, &second.step)
        else {
            return None;
        };
        match syntax {
            _ if !is_plain || def.fields.len() != 2 || results.fixed != 1 => None,
            AttrSyntax::Full => Some(OnlyNumber { ty: None }),
            AttrSyntax::Untyped(ty) => Some(OnlyNumber { ty: Some(ty) }),
            _ => None,
        }
    }

    fn add(&mut self, traits: &'static [TraitDef], interfaces: &[fn() -> InterfaceDef]) {
        self.interfaces.extend(interfaces.iter().map(|describe| describe()));
        for def in traits {
            if self.traits.iter().all(|known| known.id != def.id) {
                self.add(def.implies, &[]);
                self.traits.push(def);
                self.bits |= def.bit;
                self.completions.extend(def.complete);
                self.completes_from_types &= def.completes_from_types;
                if def.checks_only_types { &mut self.type_checks } else { &mut self.late_checks }.extend(def.verify);
            }
        }
    }
}

/// What other crates attach to this op, in an order that does not depend on the linker.
fn attachments(name: &str, def: Option<&'static OpDef>) -> Vec<&'static Attachment> {
    let applies = |attachment: &&Attachment| match attachment.target {
        Target::Op(target) => def.is_some_and(|def| def.is(target())),
        Target::OpNamed(target) => target == name,
        Target::Parametric(_) | Target::Builtin(_) => false,
    };
    let mut found: Vec<_> = inventory::iter::<Attachment>().filter(applies).collect();
    sort::sort_by_key(&mut found, |attachment| attachment.traits.first().map(|def| def.name));
    found
}

impl Context {
    /// The kind of op with this full name. An unknown op is an error, unless its whole dialect is unknown and
    /// [those are allowed](Self::allow_unregistered_dialects).
    pub fn op_kind(&self, name: impl AsRef<[u8]>) -> Result<OpKind> {
        let name = self.name(name);
        let known = lock(&self.0.op_kinds.by_name).get(&name).copied();
        let known = known.filter(|kind| kind.info(self).name == name);
        if let Some(kind) = known.filter(|kind| kind.def(self).is_some() || self.allows_unregistered_dialects()) {
            return Ok(kind);
        }
        Ok(self.add_op_kind(name, self.link_op(name, self.find_op(name)?)?))
    }

    fn link_op(&self, name: Name, def: Option<&'static OpDef>) -> Result<OpInfo> {
        OpInfo::link(self, name, def).map_err(|error| error.prefixed(format_args!("'{}' op ", name.as_str(self))))
    }

    fn add_op_kind(&self, key: Name, mut info: OpInfo) -> OpKind {
        let OpKinds { infos, by_name } = &self.0.op_kinds;
        *lock(by_name).entry(key).or_insert_with(|| {
            info.kind = OpKind(NonZeroU32::MIN.saturating_add(infos.count() as u32));
            infos[infos.push(Arc::new(info))].kind
        })
    }

    fn find_op(&self, name: Name) -> Result<Option<&'static OpDef>> {
        let name = name.as_str(self);
        ensure!(!name.is_empty() && !name.contains('\0'), "an op's name cannot be empty or hold a null character");
        let (dialect_name, mnemonic) = name.split_once('.').unwrap_or((name, ""));
        let Some(dialect) = self.dialect_named(dialect_name)? else {
            let checked = self.check_unknown_dialect(dialect_name);
            return checked.map(|()| None).map_err(|error| error.prefixed(format_args!("'{name}' is an op of the ")));
        };
        dialect.op(mnemonic).map(Some).ok_or_else(|| {
            let close = regiolect_model::did_you_mean(mnemonic, dialect.definitions.ops.iter().map(|op| op.mnemonic));
            let advice = close.map(|close| format!("; did you mean '{dialect_name}.{close}'?")).unwrap_or_default();
            Diagnostic::new(format!("the dialect '{dialect_name}' has no op '{name}'{advice}"))
        })
    }

    /// The kind of op that `def` defines.
    pub fn op_kind_of(&self, def: &'static OpDef) -> Result<OpKind> {
        if self.loaded(def.dialect)?.op(def.mnemonic).is_some_and(|own| own.is(def)) {
            return self.op_kind(def.name());
        }
        // Its dialect is replaced by one without it. Builders cannot fail for that, so the verifier says it.
        let mut info = self.link_op(self.name(def.name()), Some(def))?;
        info.has_late_rules = true;
        info.late_checks.insert(0, |_, _| {
            crate::bail!(
                "is built by Rust code, but the definitions that replace its dialect change it or leave it out"
            )
        });
        Ok(self.add_op_kind(self.name(format!("\0{}", def.name())), info))
    }
}
