//! All that a small op is apart from which values it uses. Most ops of a program repeat a few of these.

use super::{Ir, Op};
use crate::link::OpInfo;

const WORDS: usize = 12;
const FEWEST_OPS: usize = 256;

/// An op's kind, attributes, and the types of its operands and results.
#[derive(Clone, Copy, Default)]
pub(crate) struct Signature([u32; WORDS]);

// The derived comparison calls `memcmp`, which costs more than these few words do.
impl PartialEq for Signature {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |differences, (left, right)| differences | (left ^ right)) == 0
    }
}

impl Signature {
    /// How many places a cache of signatures has.
    pub const CACHE_SIZE: usize = 1024;

    /// The signature and its place in a cache; `None` if the op has too many parts, or the IR too few ops to repeat.
    #[inline(always)]
    pub fn of(op: Op, ir: &Ir, info: &OpInfo) -> Option<(Self, usize)> {
        let (operands, results, slots) = (op.operands(ir), op.results(ir), op.slots(ir, info));
        if 3 + operands.len() + results.len() + slots.len() > WORDS || ir.ops.len() < FEWEST_OPS {
            return None;
        }
        let (mut words, mut len, mut hash) = ([0; WORDS], 0, 0u32);
        let mut push = |word: u32| {
            words[len] = word;
            len += 1;
            hash = (hash ^ word).wrapping_mul(0x9E37_79B1);
        };
        push(info.kind.0.get());
        push(operands.len() as u32);
        push(op.dictionary(ir).0.get());
        slots.iter().for_each(|slot| push(slot.map_or(0, |attribute| attribute.0.get())));
        operands.iter().for_each(|operand| push(operand.ty(ir).0.get()));
        results.for_each(|result| push(result.ty(ir).0.get()));
        Some((Self(words), (hash >> (32 - Self::CACHE_SIZE.ilog2())) as usize))
    }
}
