use std::hash::{BuildHasher, RandomState};

use super::*;

const D0: &AffineExpr = &AffineExpr::dim(0);
const D1: &AffineExpr = &AffineExpr::dim(1);
const S0: &AffineExpr = &AffineExpr::symbol(0);
const S1: &AffineExpr = &AffineExpr::symbol(1);

fn int(value: i64) -> AffineExpr {
    AffineExpr::constant(value)
}

#[track_caller]
fn check(expr: AffineExpr, expected: &str) {
    assert_eq!(expr.to_string(), expected);
}

#[test]
fn commutative_operands_are_ordered() {
    check(int(2) + D0, "d0 + 2");
    check(D1 + D0, "d0 + d1");
    check(S1 * S0, "s0 * s1");
    check(S0 * 2 + D0, "d0 + s0 * 2");
    check(D0 + 1 + D1 + 2, "d0 + d1 + 3");
    check(D0 * 2 * S0 * 3, "(d0 * s0) * 6");
}

#[test]
fn only_adjacent_like_terms_merge() {
    check(D0 * 2 + D0, "d0 * 3");
    check(D0 * 2 - D0 * 2, "0");
    check(D0 + D1 - D1, "d0 + d1 - d1");
}

#[test]
fn known_multiples_leave_quotients_and_remainders() {
    check((D0 * 8).ceil_div(-4), "d0 * -2");
    check((D0 * 8 + D1).floor_div(4), "d0 * 2 + d1 floordiv 4");
    check((D0 * 8 + D1).ceil_div(4), "(d0 * 8 + d1) ceildiv 4");
    check((D0 * 8 + D1 + 4) % 4, "d1 mod 4");
    check(D0 % 12 % 4, "d0 mod 4");
    check(D0 * 4 % 2, "0");
    check(S0 % S0, "s0 mod s0");
}

#[test]
fn remainders_are_recovered() {
    check(D0 - D0.floor_div(5) * 5, "d0 mod 5");
    check(D0 - D0.floor_div(S0) * S0, "d0 mod s0");
    check(D0 + D1 - D1.floor_div(4) * 4, "d0 + d1 mod 4");
    check(D0 + (D0.floor_div(4) * 4 - 1), "d0 + (d0 floordiv 4) * 4 - 1");
}

#[test]
fn constants_fold_unless_undefined() {
    check(int(-7).floor_div(2), "-4");
    check(int(7).ceil_div(-2), "-3");
    check(int(-7) % 3, "2");
    check(int(7) % -3, "7 mod -3");
    check(int(7).floor_div(0), "7 floordiv 0");
    check(int(i64::MAX) + 2, "9223372036854775807 + 2");
    check(int(i64::MIN).floor_div(-1), "-9223372036854775808 floordiv -1");
    check(D0 + i64::MAX + 2, "d0 - 9223372036854775807");
    check((D0 * i64::MIN).floor_div(-1), "d0 * -9223372036854775808");
}

#[test]
fn negative_terms_print_as_subtractions() {
    check(-(D0 + D1), "-(d0 + d1)");
    check(-D0 % 3, "(-d0) mod 3");
    check(D0 - (D1 + S0), "d0 - (d1 + s0)");
    check(D0 - D1 % 2, "d0 - d1 mod 2");
    check(D0 - (D1 + S0) * 2 - 1, "d0 - (d1 + s0) * 2 - 1");
}

#[test]
fn the_callback_names_variables() {
    let mut out = Vec::new();
    (D1 * 2 + S0).write_with(&mut out, &mut |out, variable| out.extend(format!("{variable:?}").bytes()));
    assert_eq!(out, b"Dim(1) * 2 + Symbol(0)");
}

#[test]
fn replacing_and_evaluating() {
    let expr = (D0 + S0).floor_div(4) + D1;
    check(expr.replace(&[D1 * 8], &[int(4)]), "d1 * 3 + 1");
    assert_eq!(expr.evaluate(&[-6, 10], &[1]), Some(8));
    assert_eq!(expr.evaluate(&[-6], &[1]), None);
    assert_eq!((D0 % S0).evaluate(&[1], &[0]), None);
    assert!(expr.is_pure_affine() && !(D0 * S0 + 1).is_pure_affine());
    assert!((S0 + 1).is_symbolic_or_constant() && !expr.is_symbolic_or_constant());
}

#[test]
fn maps_and_sets() {
    let shifted = AffineMap { dims: 1, symbols: 1, results: vec![D0 + S0] };
    assert_eq!(shifted.to_string(), "(d0)[s0] -> (d0 + s0)");
    assert_eq!(AffineMap::identity(0).to_string(), "() -> ()");
    assert_eq!(AffineMap::constant(-3).to_string(), "() -> (-3)");

    let with_symbol = AffineMap { symbols: 1, ..AffineMap::identity(2) };
    assert!(with_symbol.is_identity() && !with_symbol.is_permutation());
    let transposed = AffineMap::permutation(&[1, 0]);
    assert!(transposed.is_permutation() && !transposed.is_identity());
    assert!(!AffineMap::permutation(&[1, 1]).is_permutation());

    let constraints =
        [(D0 - 1, false), (D0 % 2, true)].map(|(expr, is_equality)| AffineConstraint { expr, is_equality });
    let set = IntegerSet { dims: 1, symbols: 0, constraints: constraints.into() };
    assert_eq!(set.to_string(), "(d0) : (d0 - 1 >= 0, d0 mod 2 == 0)");
}

#[test]
fn deep_expressions_fit_a_small_stack() {
    let terms = || (1..1999).map(|position| AffineExpr::dim(position) * 2);
    let shapes = move || {
        [
            terms().fold(D0 * 2, |sum, term| sum + term),
            terms().fold(D0 * 2, |sum, term| term + sum),
            terms().fold(D0 * 2, |quotient, _| quotient.floor_div(S0)),
        ]
    };
    let walk = move || {
        let hasher = RandomState::new();
        for (expr, twin) in shapes().into_iter().zip(shapes()) {
            assert_eq!(expr.depth(), 2000);
            assert!(expr == twin && hasher.hash_one(&expr) == hasher.hash_one(&twin));
            assert!(expr.to_string().len() > 2000);
            assert!(expr.evaluate(&[1; 1999], &[1]).is_some());
            assert!(expr.replace(std::slice::from_ref(S1), &[]) != twin);
            assert!(expr.floor_div(2) != twin);
            assert!(&expr % 4 != twin);
            assert!(&expr - D0.floor_div(3) * 3 != twin);
            assert!(&expr + S0.floor_div(3) * 2 != twin);
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(walk).unwrap().join().unwrap();
}
