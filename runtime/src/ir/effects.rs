//! What an op does to memory, and whether it is safe to run early.

use super::{Ir, Op, Value};
use crate::define::TypeSlot;
use crate::traits::{
    AlwaysSpeculatable, NoMemoryEffect, ReadsMemory, RecursiveMemoryEffects, RecursivelySpeculatable, WritesMemory,
};

/// What can be done to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    /// It is read.
    Read,
    /// It is written.
    Write,
    /// It is allocated.
    Allocate,
    /// It is freed.
    Free,
}

/// One thing that an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// What it does.
    pub kind: EffectKind,
    /// The value that refers to the memory; `None` if it can be any memory.
    pub value: Option<Value>,
}

impl Op {
    /// The op's effects, with those of its contents if it has `RecursiveMemoryEffects`. `None` means that it could
    /// do anything: it is unknown, or it declares nothing.
    pub fn effects(self, ir: &Ir) -> Option<Vec<Effect>> {
        let (mut effects, mut pending) = (Vec::new(), Vec::new());
        let mut next = Some(self);
        while let Some(op) = next {
            let is_recursive = op.has_trait::<RecursiveMemoryEffects>(ir);
            if !op.add_own_effects(ir, &mut effects) && !is_recursive {
                return None;
            }
            if is_recursive {
                pending.extend(op.regions(ir).iter().flat_map(|region| region.ops(ir)));
            }
            next = pending.pop();
        }
        Some(effects)
    }

    /// Returns whether the op says anything of its effects.
    fn add_own_effects(self, ir: &Ir, effects: &mut Vec<Effect>) -> bool {
        let info = self.info(ir);
        let mut is_declared = info.has::<NoMemoryEffect>();
        for (has_trait, kind) in
            [(info.has::<ReadsMemory>(), EffectKind::Read), (info.has::<WritesMemory>(), EffectKind::Write)]
        {
            effects.extend(has_trait.then_some(Effect { kind, value: None }));
            is_declared |= has_trait;
        }
        let Some(def) = info.def else { return is_declared };
        for (index, field) in def.fields.iter().enumerate() {
            for &kind in field.effects {
                effects
                    .extend(self.values_in(ir, TypeSlot(index as u8)).map(|value| Effect { kind, value: Some(value) }));
                is_declared = true;
            }
        }
        effects.extend(def.hooks.effects.into_iter().flat_map(|hook| hook(self, ir)));
        is_declared || def.hooks.effects.is_some()
    }

    /// Whether it is known to leave memory alone.
    #[inline]
    pub fn is_memory_effect_free(self, ir: &Ir) -> bool {
        self.has_trait::<NoMemoryEffect>(ir) || self.effects(ir).is_some_and(|effects| effects.is_empty())
    }

    /// Whether it can run where the program would not have run it, with no undefined behaviour.
    pub fn is_speculatable(self, ir: &Ir) -> bool {
        let (mut next, mut pending) = (Some(self), Vec::new());
        while let Some(op) = next {
            let is_recursive = op.has_trait::<RecursivelySpeculatable>(ir);
            let is_safe = match op.def(ir).and_then(|def| def.hooks.speculation) {
                Some(hook) => hook(op, ir),
                None => is_recursive || op.has_trait::<AlwaysSpeculatable>(ir),
            };
            if !is_safe {
                return false;
            }
            if is_recursive {
                pending.extend(op.regions(ir).iter().flat_map(|region| region.ops(ir)));
            }
            next = pending.pop();
        }
        true
    }

    /// Whether it is speculatable and leaves memory alone, so that it can move anywhere its operands are available.
    pub fn is_pure(self, ir: &Ir) -> bool {
        self.is_memory_effect_free(ir) && self.is_speculatable(ir)
    }
}
