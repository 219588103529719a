//! What an op does to memory, and whether it is safe to run early.

use super::{Ir, Op, Value};
use crate::define::{OpTrait, TypeSlot};
use crate::traits::{
    AlwaysSpeculatable, NoMemoryEffect, ReadsMemory, RecursiveMemoryEffects, RecursivelySpeculatable, Symbol,
    Terminator, WritesMemory,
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
        let mut effects = Vec::new();
        let record = |effect| {
            effects.push(effect);
            true
        };
        self.has_only_effects(ir, record).then_some(effects)
    }

    /// Whether its [effects](Self::effects) are known, and `is_allowed` accepts each.
    pub fn has_only_effects(self, ir: &Ir, mut is_allowed: impl FnMut(Effect) -> bool) -> bool {
        self.all_through::<RecursiveMemoryEffects>(ir, |op, is_recursive| {
            op.has_trait::<NoMemoryEffect>(ir) || op.own_effects_are(ir, &mut is_allowed).unwrap_or(is_recursive)
        })
    }

    /// Whether `test` holds of this op, and of the contents of each op that has the trait `T`, which `test` is told.
    #[inline]
    fn all_through<T: OpTrait>(self, ir: &Ir, mut test: impl FnMut(Op, bool) -> bool) -> bool {
        let (mut next, mut pending) = (Some(self), smallvec::SmallVec::<Op, 8>::new());
        while let Some(op) = next {
            let data = &ir.ops[op];
            let is_recursive = data.info(ir).has::<T>();
            if !test(op, is_recursive) {
                return false;
            }
            next = data.next().filter(|_| op != self);
            if is_recursive {
                for block in op.inner_blocks(ir) {
                    if let Some(waiting) = block.first_op(ir).and_then(|first| next.replace(first)) {
                        pending.push(waiting);
                    }
                }
            }
            next = next.or_else(|| pending.pop());
        }
        true
    }

    /// `None` if the op says nothing of its effects.
    fn own_effects_are(self, ir: &Ir, is_allowed: &mut dyn FnMut(Effect) -> bool) -> Option<bool> {
        let info = self.info(ir);
        if info.has::<NoMemoryEffect>() {
            return Some(true);
        }
        let anywhere = [(info.has::<ReadsMemory>(), EffectKind::Read), (info.has::<WritesMemory>(), EffectKind::Write)];
        let fields = info.def.map_or(&[][..], |def| def.fields);
        let hook = info.def.and_then(|def| def.hooks.effects);
        let mut is_declared = hook.is_some();
        for (_, kind) in anywhere.into_iter().filter(|(has_trait, _)| *has_trait) {
            is_declared = true;
            if !is_allowed(Effect { kind, value: None }) {
                return Some(false);
            }
        }
        for (field, index) in fields.iter().zip(0..) {
            for &kind in field.effects {
                is_declared = true;
                let mut values = self.values_with(ir, info, TypeSlot(index));
                if !values.all(|value| is_allowed(Effect { kind, value: Some(value) })) {
                    return Some(false);
                }
            }
        }
        is_declared.then(|| hook.is_none_or(|hook| hook(self, ir).into_iter().all(is_allowed)))
    }

    /// Whether it is known to leave memory alone.
    #[inline]
    pub fn is_memory_effect_free(self, ir: &Ir) -> bool {
        self.has_trait::<NoMemoryEffect>(ir) || self.has_only_effects(ir, |_| false)
    }

    /// Whether it is known to leave memory alone, whatever the ops in its regions do.
    pub fn is_itself_effect_free(self, ir: &Ir) -> bool {
        self.own_effects_are(ir, &mut |_| false).unwrap_or_else(|| self.has_trait::<RecursiveMemoryEffects>(ir))
    }

    /// Whether it could go if its results were unused: it at most reads, and allocates what it returns.
    pub fn is_removable(self, ir: &Ir) -> bool {
        let is_own = |value: Value| value.defining_op(ir).is_some_and(|op| self.contains(ir, op));
        let is_harmless = |Effect { kind, value }| {
            kind == EffectKind::Read || kind == EffectKind::Allocate && value.is_some_and(is_own)
        };
        let info = self.info(ir);
        !info.has::<Terminator>()
            && !info.has::<Symbol>()
            && self.successors(ir).is_empty()
            && (info.has::<NoMemoryEffect>() && self.is_flat(ir) || self.has_only_effects(ir, is_harmless))
    }

    /// Whether its results are unused and it [is removable](Self::is_removable).
    #[inline]
    pub fn is_dead(self, ir: &Ir) -> bool {
        !self.is_used(ir) && self.is_removable(ir)
    }

    /// Whether it can run where the program would not have run it, with no undefined behaviour.
    pub fn is_speculatable(self, ir: &Ir) -> bool {
        self.all_through::<RecursivelySpeculatable>(ir, |op, is_recursive| {
            match op.def(ir).and_then(|def| def.hooks.speculation) {
                Some(hook) => hook(op, ir),
                None => is_recursive || op.has_trait::<AlwaysSpeculatable>(ir),
            }
        })
    }

    /// Whether it is speculatable and leaves memory alone, so that it can move anywhere its operands are available.
    pub fn is_pure(self, ir: &Ir) -> bool {
        self.is_memory_effect_free(ir) && self.is_speculatable(ir)
    }
}
