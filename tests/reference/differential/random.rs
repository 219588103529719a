//! Seeded choices, and numbers that favour the corners.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use regiolect::{Float, FloatKind, Int};

pub struct Random(TestRng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4)))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of the words of `choices`.
    pub fn word(&mut self, choices: &'static str) -> &'static str {
        self.pick(&choices.split_whitespace().collect::<Vec<_>>())
    }

    fn bits(&mut self) -> u128 {
        u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64())
    }

    /// A literal for the integer, index or float type `ty`.
    pub fn literal(&mut self, ty: &str) -> String {
        let Some(kind) = FloatKind::from_name(ty.as_bytes()) else { return self.integer(width(ty)).to_string() };
        let value = match self.below(6) {
            0 => Float::from_bits(kind, self.bits()),
            1 => Float::from_bits(kind, self.bits() >> 124),
            2 | 3 => {
                Float::from_f64(kind, self.pick(&[0.0, -0.0, 1.0, -1.0, 0.5, f64::INFINITY, -f64::INFINITY, f64::NAN]))
            }
            _ => Float::from_f64(kind, (self.below(2000) as f64 - 1000.0) / self.pick(&[1.0, 4.0, 7.0, 1000.0])),
        };
        // Machines differ on what signalling NaNs do.
        format!("{:#x}", if value.is_nan() { Float::from_f64(kind, f64::NAN) } else { value }.bits())
    }

    fn integer(&mut self, width: u32) -> Int {
        let value = match self.below(6) {
            0 => Int::from(self.bits()) * Int::from(self.bits()),
            1 => (Int::from(1) << (width - 1)) + Int::from(self.pick(&[-1, 0, 1])),
            2 => Int::from(self.below(140) as i64 - 10),
            _ => Int::from(self.pick(&[0, 0, 1, 1, -1, -1, 2, 3, -7])),
        };
        value.signed(width)
    }
}

pub fn width(ty: &str) -> u32 {
    FloatKind::from_name(ty.as_bytes()).map_or_else(|| ty[1..].parse().unwrap_or(64), FloatKind::width)
}

pub const INTEGER_PREDICATES: &str = "eq ne slt sle sgt sge ult ule ugt uge";
pub const FLOAT_PREDICATES: &str = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true";
