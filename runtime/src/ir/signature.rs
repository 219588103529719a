//! All that a small op is apart from which values it uses. Most ops of a program repeat a few of these.

use super::{Ir, OpData};
use crate::link::OpInfo;
use crate::words;

const WORDS: usize = 16;
const FEWEST_OPS: usize = 256;

/// An op's kind, attributes, and the types of its operands and results.
#[derive(Clone, Copy, Default)]
pub(crate) struct Signature {
    len: u32,
    words: [u32; WORDS],
}

impl PartialEq for Signature {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && words::are_equal(&self.words[..self.len as usize], &other.words)
    }
}

impl Signature {
    /// How many places a cache of signatures has.
    pub const CACHE_SIZE: usize = 1024;

    /// Turns a blank signature into that of `op`, and returns its hash; `None` if the op has too many parts, or the IR too few ops
    /// to repeat.
    #[inline(always)]
    pub fn take_from(&mut self, op: &OpData, ir: &Ir, info: &OpInfo) -> Option<u32> {
        let (operands, results, slots) = (op.operand_types(ir), op.result_types(ir), op.slots(ir, info));
        if 3 + operands.len() + results.len() + slots.len() > WORDS || ir.ops.len() < FEWEST_OPS {
            return None;
        }
        let dictionary = op.dictionary(ir).0.get();
        self.words[..3].copy_from_slice(&[info.kind.0.get(), dictionary, operands.len() as u32]);
        let (mut len, mut hash) = (3, Self::mix(Self::mix(0, info.kind.0.get()), dictionary));
        let mut push = |word: u32| {
            self.words[len % WORDS] = word;
            (len, hash) = (len + 1, Self::mix(hash, word));
        };
        slots.iter().for_each(|slot| push(slot.map_or(0, |attribute| attribute.0.get())));
        operands.for_each(|ty| push(ty.0.get()));
        results.for_each(|ty| push(ty.0.get()));
        self.len = len as u32;
        Some(hash)
    }

    #[inline(always)]
    pub fn mix(hash: u32, word: u32) -> u32 {
        (hash ^ word).wrapping_mul(0x9E37_79B1)
    }

    /// The place of a hash in a cache.
    #[inline(always)]
    pub fn place(hash: u32) -> usize {
        (hash >> (32 - Self::CACHE_SIZE.ilog2())) as usize
    }
}
