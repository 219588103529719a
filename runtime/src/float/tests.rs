use super::FloatKind::*;
use super::*;

#[track_caller]
fn check(kind: FloatKind, value: f64, expected: &str) {
    assert_eq!(Float::from_f64(kind, value).to_string(), expected);
}

#[test]
fn a_float_stays_small() {
    assert_eq!((size_of::<Float>(), align_of::<Float>()), (24, 8));
}

#[test]
fn names_lead_back_to_their_kinds() {
    for (index, kind) in FloatKind::ALL.into_iter().enumerate() {
        assert_eq!(kind as usize, index);
        assert!(kind.name().eq_ignore_ascii_case(&format!("{kind:?}")));
        assert_eq!(FloatKind::from_name(kind.name().as_bytes()), Some(kind));
    }
    assert_eq!(FloatKind::from_name(b"f8"), None);
}

#[test]
fn the_short_form_is_used_if_it_reads_back() {
    check(F64, 0.3, "3.000000e-01");
    check(F64, -0.0, "-0.000000e+00");
    check(F64, 5e-324, "4.940660e-324");
    check(F32, 1500.0, "1.500000e+03");
    check(F16, 0.1, "9.997550e-02");
    check(F128, 1.5, "1.500000e+00");
}

#[test]
fn the_long_form_comes_next() {
    check(F64, 0.7, "0.69999999999999996");
    check(F64, 123456.7, "123456.7");
    check(F64, 0.001234567, "0.001234567");
    check(F64, 0.00001234567, "1.2345670000000001E-5");
    check(F64, 12345670000.0, "1.234567E+10");
    check(F64, 1e23, "9.9999999999999991E+22");
    check(F64, f64::MAX, "1.7976931348623157E+308");
    check(F32, f32::MIN.into(), "-3.40282347E+38");
    check(F80, 0.1, "0.100000000000000005551");
    check(F128, 0.1, "0.100000000000000005551115123125782702");
}

#[test]
fn hexadecimal_is_the_last_resort() {
    check(F64, -1234567.0, "0xC132D68700000000");
    check(F32, f64::NAN, "0x7FC00000");
    check(F80, f64::INFINITY, "0x7FFF8000000000000000");

    let mut out = b"x = ".to_vec();
    assert_eq!(Float::from_bits(F80, 0x3FFF_8000_0000_0000_0001).write(&mut out), Notation::Hex);
    assert_eq!(out, b"x = 0x3FFF8000000000000001");
}

#[test]
fn ties_round_to_even() {
    check(F4E2M1FN, 2.5, "2.000000e+00");
    check(F4E2M1FN, 3.5, "4.000000e+00");
    check(F4E2M1FN, 0.25, "0.000000e+00");
    check(F16, 65519.0, "6.550400e+04");
}

#[test]
fn each_kind_has_its_own_edges() {
    check(F16, 65520.0, "0x7C00");
    check(F8E4M3FN, -500.0, "0xFF");
    check(F8E5M2FNUZ, 1e9, "0x80");
    check(F8E4M3FNUZ, -1e-9, "0.000000e+00");
    check(F4E2M1FN, -100.0, "-6.000000e+00");
    check(F8E8M0FNU, 0.0, "5.877470e-39");
    check(F8E8M0FNU, -1.0, "0xFF");
}

#[test]
fn bits_are_made_canonical() {
    assert_eq!(Float::from_bits(TF32, u128::MAX).bits(), 0x7FFFF);
    assert_eq!(Float::from_bits(F80, 0x3FFF << 64).bits(), 0x7FFF << 64);
    assert!(Float::from_bits(F80, 0x3FFF << 64).to_f64().is_nan());
}

#[test]
fn text_reads_back() {
    for kind in FloatKind::ALL {
        for index in 0..512_u128 {
            let pattern = index.wrapping_mul(0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835);
            let float = Float::from_bits(kind, pattern);
            let text = float.to_string();
            let read = match text.strip_prefix("0x") {
                Some(digits) => Float::from_bits(kind, u128::from_str_radix(digits, 16).unwrap()),
                None => Float::from_f64(kind, text.parse().unwrap()),
            };
            assert_eq!(read.bits(), float.bits(), "{float:?}");
        }
    }
}
