//! Named ops that work on each element alone, at any rank.

use crate::linalg::{Linalg, comprehensions};

comprehensions! {
    dialect = Linalg;

    /// Copies the input into the output, converting each element.
    #[op(defines(Canonicalizer))]
    pub fn copy(I: T[..], cast: TypeFn = cast_signed) -> O: U[..] {
        O[..] = cast(U, I[..]);
    }

    /// `e` to the power of each element.
    pub fn exp(I: T[..]) -> O: T[..] {
        O[..] = exp(I[..]);
    }

    /// The natural logarithm of each element.
    pub fn log(I: T[..]) -> O: T[..] {
        O[..] = log(I[..]);
    }

    /// The magnitude of each float.
    pub fn abs(I: T[..]) -> O: T[..] {
        O[..] = abs(I[..]);
    }

    /// Each element, rounded up.
    pub fn ceil(I: T[..]) -> O: T[..] {
        O[..] = ceil(I[..]);
    }

    /// Each element, rounded down.
    pub fn floor(I: T[..]) -> O: T[..] {
        O[..] = floor(I[..]);
    }

    /// Each float, with its sign flipped.
    #[op(handle = NegF)]
    pub fn negf(I: T[..]) -> O: T[..] {
        O[..] = negf(I[..]);
    }

    /// One over each element.
    pub fn reciprocal(I: T[..]) -> O: T[..] {
        O[..] = reciprocal(I[..]);
    }

    /// Each element, rounded to the nearest whole number and halves away from zero.
    pub fn round(I: T[..]) -> O: T[..] {
        O[..] = round(I[..]);
    }

    /// The square root of each element.
    pub fn sqrt(I: T[..]) -> O: T[..] {
        O[..] = sqrt(I[..]);
    }

    /// One over the square root of each element.
    pub fn rsqrt(I: T[..]) -> O: T[..] {
        O[..] = rsqrt(I[..]);
    }

    /// Each float times itself.
    pub fn square(I: T[..]) -> O: T[..] {
        O[..] = square(I[..]);
    }

    /// The hyperbolic tangent of each element.
    pub fn tanh(I: T[..]) -> O: T[..] {
        O[..] = tanh(I[..]);
    }

    /// The error function of each element.
    pub fn erf(I: T[..]) -> O: T[..] {
        O[..] = erf(I[..]);
    }

    /// The sum of each pair of elements.
    pub fn add(lhs: T[..], rhs: T[..]) -> O: T[..] {
        O[..] = lhs[..] + rhs[..];
    }

    /// The difference of each pair of elements.
    pub fn sub(lhs: T[..], rhs: T[..]) -> O: T[..] {
        O[..] = lhs[..] - rhs[..];
    }

    /// The product of each pair of elements.
    pub fn mul(lhs: T[..], rhs: T[..]) -> O: T[..] {
        O[..] = lhs[..] * rhs[..];
    }

    /// The quotient of each pair of elements, with integers taken as signed.
    pub fn div(lhs: T[..], rhs: T[..]) -> O: T[..] {
        O[..] = lhs[..] / rhs[..];
    }

    /// The quotient of each pair of unsigned integers.
    pub fn div_unsigned(lhs: T[..], rhs: T[..]) -> O: T[..] {
        O[..] = div_unsigned(lhs[..], rhs[..]);
    }

    /// The greater of each pair of elements, with integers taken as signed.
    pub fn max(lhs: T[..], rhs: T[..]) -> O: T[..] {
        O[..] = max_signed(lhs[..], rhs[..]);
    }

    /// The lesser of each pair of elements, with integers taken as signed.
    pub fn min(lhs: T[..], rhs: T[..]) -> O: T[..] {
        O[..] = min_signed(lhs[..], rhs[..]);
    }

    /// Each float of `lhs` to the power of that of `rhs`.
    #[op(handle = PowF)]
    pub fn powf(lhs: T[..], rhs: T[..]) -> O: T[..] {
        O[..] = powf(lhs[..], rhs[..]);
    }

    /// The element of `lhs` where `cond` is true, and that of `rhs` elsewhere.
    pub fn select(cond: U[..], lhs: T[..], rhs: T[..]) -> O: T[..] {
        O[..] = select(cond[..], lhs[..], rhs[..]);
    }

    /// Sets every element to one value.
    #[op(implements(Fill), defines(Canonicalizer))]
    pub fn fill(value: T) -> O: T[..] {
        O[..] = value;
    }

    /// Fills a matrix with pseudo-random numbers from `min` to `max`. Each depends only on the seed and on its place:
    /// two rounds of a linear congruential generator mix in the row and then the column.
    pub fn fill_rng_2d(min: F64, max: F64, seed: I32) -> O: T[M, N] {
        O[m, n] = cast(T, (
            cast(F64, 2147483647) + cast(F64, (
                cast(I32, index(n)) + ((cast(I32, index(m)) + seed) * cast(I32, 1103515245) + cast(I32, 12345))
            ) * cast(I32, 1103515245) + cast(I32, 12345))
        ) * ((max - min) * cast(F64, 2.3283064e-10)) + min);
    }
}
