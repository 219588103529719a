//! The floating-point types and how each lays out its bits.

/// One of MLIR's builtin floating-point types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum FloatKind {
    /// IEEE half precision.
    F16,
    /// The upper half of an `f32`.
    BF16,
    /// 19 bits: the range of `f32` with the precision of `f16`.
    TF32,
    /// IEEE single precision.
    F32,
    /// IEEE double precision.
    F64,
    /// x87 extended precision.
    F80,
    /// IEEE quadruple precision.
    F128,
    /// 4 bits, finite values only.
    F4E2M1FN,
    /// 6 bits with a 2-bit exponent, finite values only.
    F6E2M3FN,
    /// 6 bits with a 3-bit exponent, finite values only.
    F6E3M2FN,
    /// 8 bits with a 5-bit exponent, following IEEE's rules.
    F8E5M2,
    /// 8 bits with a 4-bit exponent, following IEEE's rules.
    F8E4M3,
    /// 8 bits with a 4-bit exponent and no infinity.
    F8E4M3FN,
    /// 8 bits with a 5-bit exponent, no infinity and no negative zero.
    F8E5M2FNUZ,
    /// 8 bits with a 4-bit exponent, no infinity and no negative zero.
    F8E4M3FNUZ,
    /// Like `F8E4M3FNUZ`, with an exponent bias of 11.
    F8E4M3B11FNUZ,
    /// 8 bits with a 3-bit exponent, following IEEE's rules.
    F8E3M4,
    /// 8 bits of exponent alone: a positive power of two, or NaN.
    F8E8M0FNU,
}

impl FloatKind {
    /// Every kind, in declaration order, so that `ALL[kind as usize] == kind`.
    pub const ALL: [FloatKind; 18] = [
        Self::F16,
        Self::BF16,
        Self::TF32,
        Self::F32,
        Self::F64,
        Self::F80,
        Self::F128,
        Self::F4E2M1FN,
        Self::F6E2M3FN,
        Self::F6E3M2FN,
        Self::F8E5M2,
        Self::F8E4M3,
        Self::F8E4M3FN,
        Self::F8E5M2FNUZ,
        Self::F8E4M3FNUZ,
        Self::F8E4M3B11FNUZ,
        Self::F8E3M4,
        Self::F8E8M0FNU,
    ];

    /// How MLIR spells the type.
    pub const fn name(self) -> &'static str {
        self.layout().name
    }

    /// The kind that MLIR spells `name`.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().as_bytes() == name)
    }

    /// The number of bits in a value. Dense data rounds it up to whole bytes.
    pub const fn width(self) -> u32 {
        self.layout().width
    }

    pub(super) const fn layout(self) -> &'static Layout {
        &LAYOUTS[self as usize]
    }
}

/// Which bit patterns are not finite numbers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Specials {
    /// The highest exponent holds the infinities and the NaNs.
    Ieee,
    /// A magnitude of all ones is NaN.
    AllOnesNan,
    /// The pattern of negative zero is NaN.
    NegativeZeroNan,
    /// Every pattern is finite.
    Absent,
}

/// The fields of a floating-point format.
pub(super) struct Layout {
    name: &'static str,
    width: u32,
    pub exponent_bits: u32,
    /// The significand's bits after the leading one.
    pub fraction_bits: u32,
    /// The smallest normal value is two to this power.
    pub min_exponent: i32,
    pub specials: Specials,
}

impl Layout {
    /// The significand's bits, the leading one included.
    pub fn precision(&self) -> u32 {
        self.fraction_bits + 1
    }
}

const fn layout(
    name: &'static str,
    width: u32,
    exponent_bits: u32,
    fraction_bits: u32,
    min_exponent: i32,
    specials: Specials,
) -> Layout {
    Layout { name, width, exponent_bits, fraction_bits, min_exponent, specials }
}

const LAYOUTS: [Layout; FloatKind::ALL.len()] = [
    layout("f16", 16, 5, 10, -14, Specials::Ieee),
    layout("bf16", 16, 8, 7, -126, Specials::Ieee),
    layout("tf32", 19, 8, 10, -126, Specials::Ieee),
    layout("f32", 32, 8, 23, -126, Specials::Ieee),
    layout("f64", 64, 11, 52, -1022, Specials::Ieee),
    layout("f80", 80, 15, 63, -16382, Specials::Ieee),
    layout("f128", 128, 15, 112, -16382, Specials::Ieee),
    layout("f4E2M1FN", 4, 2, 1, 0, Specials::Absent),
    layout("f6E2M3FN", 6, 2, 3, 0, Specials::Absent),
    layout("f6E3M2FN", 6, 3, 2, -2, Specials::Absent),
    layout("f8E5M2", 8, 5, 2, -14, Specials::Ieee),
    layout("f8E4M3", 8, 4, 3, -6, Specials::Ieee),
    layout("f8E4M3FN", 8, 4, 3, -6, Specials::AllOnesNan),
    layout("f8E5M2FNUZ", 8, 5, 2, -15, Specials::NegativeZeroNan),
    layout("f8E4M3FNUZ", 8, 4, 3, -7, Specials::NegativeZeroNan),
    layout("f8E4M3B11FNUZ", 8, 4, 3, -10, Specials::NegativeZeroNan),
    layout("f8E3M4", 8, 3, 4, -2, Specials::Ieee),
    layout("f8E8M0FNU", 8, 8, 0, -127, Specials::AllOnesNan),
];
