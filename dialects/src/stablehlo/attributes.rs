//! The enums of `stablehlo`, and the accuracy that a function can be asked for.

use super::common::*;

/// The enums that `chlo` has too, under its own name. `$dollar` lets a format name a field.
macro_rules! shared_enums {
    ($dialect:ident, $dollar:tt) => {
        /// A comparison.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
        #[attr(dialect = $dialect, format($dollar value))]
        pub enum ComparisonDirection {
            /// Equal.
            #[attr(name = "EQ")]
            Eq,
            /// Not equal.
            #[attr(name = "NE")]
            Ne,
            /// Greater or equal.
            #[attr(name = "GE")]
            Ge,
            /// Greater.
            #[attr(name = "GT")]
            Gt,
            /// Less or equal.
            #[attr(name = "LE")]
            Le,
            /// Less.
            #[attr(name = "LT")]
            Lt,
        }

        /// The order that a comparison uses.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
        #[attr(dialect = $dialect, format($dollar value))]
        pub enum ComparisonType {
            /// The one that the element type suggests.
            #[attr(name = "NOTYPE")]
            NoType,
            /// That of floats, in which NaN is unordered.
            #[attr(name = "FLOAT")]
            Float,
            /// That of floats, with a place for NaN and for each zero.
            #[attr(name = "TOTALORDER")]
            TotalOrder,
            /// That of signed integers.
            #[attr(name = "SIGNED")]
            Signed,
            /// That of unsigned integers and booleans.
            #[attr(name = "UNSIGNED")]
            Unsigned,
        }

        /// How much speed an accelerator should give up for exact products.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
        #[attr(dialect = $dialect, format($dollar value))]
        pub enum Precision {
            /// None.
            #[attr(name = "DEFAULT")]
            Default,
            /// Some.
            #[attr(name = "HIGH")]
            High,
            /// As much as it takes.
            #[attr(name = "HIGHEST")]
            Highest,
        }
    };
}

#[cfg(feature = "chlo")]
pub(crate) use shared_enums;

shared_enums!(StableHlo, $);

/// A [`Precision`] for each operand of a product.
pub type PrecisionConfig = ArrayOf<Precision>;

/// A kind of Fourier transform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, format($value))]
pub enum FftType {
    /// Forward, from complex to complex.
    #[attr(name = "FFT")]
    Fft,
    /// Inverse, from complex to complex.
    #[attr(name = "IFFT")]
    Ifft,
    /// Forward, from real to complex.
    #[attr(name = "RFFT")]
    Rfft,
    /// Inverse, from complex to real.
    #[attr(name = "IRFFT")]
    Irfft,
}

/// What is done to a matrix before it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, name = "transpose", format($value))]
pub enum Transposition {
    /// No op accepts this.
    #[attr(name = "TRANSPOSE_INVALID")]
    Invalid,
    /// Nothing.
    #[attr(name = "NO_TRANSPOSE")]
    None,
    /// It is transposed.
    #[attr(name = "TRANSPOSE")]
    Transpose,
    /// It is transposed and conjugated.
    #[attr(name = "ADJOINT")]
    Adjoint,
}

/// A distribution of random numbers, with the parameters `a` and `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, format($value))]
pub enum RngDistribution {
    /// Even from `a` up to `b`.
    #[attr(name = "UNIFORM")]
    Uniform = 1,
    /// Normal, with mean `a` and standard deviation `b`.
    #[attr(name = "NORMAL")]
    Normal,
}

/// A generator of random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, format($value))]
pub enum RngAlgorithm {
    /// Whichever the device prefers.
    #[attr(name = "DEFAULT")]
    Default,
    /// Threefry.
    #[attr(name = "THREE_FRY")]
    ThreeFry,
    /// Philox.
    #[attr(name = "PHILOX")]
    Philox,
}

/// How a [`ResultAccuracy`] is stated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo)]
pub enum ResultAccuracyMode {
    /// The device chooses.
    #[attr(name = "DEFAULT")]
    Default,
    /// The best that the device has.
    #[attr(name = "HIGHEST")]
    Highest,
    /// By tolerances.
    #[attr(name = "TOLERANCE")]
    Tolerance,
}

/// How close an approximated function must come to the true one.
#[derive(Clone, Debug, PartialEq, Attribute)]
#[attr(dialect = StableHlo, verify, format("<" struct($atol, $rtol, $ulps, custom<NamedMode>($mode)) custom<LastComma>() ">"))]
pub struct ResultAccuracy {
    /// The absolute tolerance.
    #[field(default)]
    pub atol: f64,
    /// The relative tolerance.
    #[field(default)]
    pub rtol: f64,
    /// The tolerance in units of the last place.
    #[field(default)]
    pub ulps: i64,
    /// Whether the tolerances apply.
    pub mode: ResultAccuracyMode,
}

impl ResultAccuracy {
    /// Leaves the accuracy to the device.
    pub const DEFAULT: Self = Self { atol: 0.0, rtol: 0.0, ulps: 0, mode: ResultAccuracyMode::Default };
}

impl Validate for ResultAccuracy {
    fn validate(&self, _: &Context) -> Result {
        ensure!(self.atol >= 0.0 && self.rtol >= 0.0 && self.ulps >= 0, "cannot have a negative tolerance");
        let has_tolerance = self.atol != 0.0 || self.rtol != 0.0 || self.ulps != 0;
        let wants_tolerance = self.mode == ResultAccuracyMode::Tolerance;
        ensure!(wants_tolerance || !has_tolerance, "cannot have a tolerance in the mode {}", self.mode.keyword());
        Ok(())
    }
}

/// `#stablehlo.result_accuracy_mode<HIGHEST>`.
struct NamedMode;

impl ParameterDirective<(ResultAccuracyMode,)> for NamedMode {
    fn parse(parser: &mut Parser, (): ()) -> Result<(ResultAccuracyMode,)> {
        let (start, mode) = (parser.position(), parser.attribute()?.get::<ResultAccuracyMode>(parser.context()));
        Ok((mode.ok_or_else(|| parser.error_at(start, "expected a `#stablehlo.result_accuracy_mode`"))?,))
    }

    fn print(printer: &mut Printer, (mode,): (ResultAccuracyMode,), (): ()) {
        printer.attribute(printer.context().attr(mode));
    }
}
