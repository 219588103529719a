// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @signed_zeros(
// CHECK: "test.use"(%arg0, %arg0, %arg0, %arg0, %arg0, %0, %1, %2, %3, %cst)
func.func @signed_zeros(%x: f32, %y: f32) {
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %r0 = arith.addf %x, %minus : f32
  %r1 = arith.subf %x, %plus : f32
  %r2 = arith.mulf %one, %x : f32
  %r3 = arith.divf %x, %one : f32
  %r4 = arith.addf %x, %plus fastmath<nsz> : f32
  %r5 = arith.addf %x, %plus : f32
  %r6 = arith.subf %x, %minus : f32
  %r7 = arith.mulf %x, %plus : f32
  %r8 = arith.subf %x, %x : f32
  %r9 = arith.mulf %x, %plus fastmath<nnan,nsz> : f32
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
  return
}

// CHECK-LABEL: @extremes(
// CHECK: "test.use"(%arg0, %arg0, %arg0, %0, %1)
func.func @extremes(%x: f32, %y: f32) {
  %nan = arith.constant 0x7FC00000 : f32
  %low = arith.constant 0xFF800000 : f32
  %r0 = arith.maximumf %x, %x : f32
  %r1 = arith.maximumf %x, %low : f32
  %r2 = arith.minnumf %x, %nan : f32
  %r3 = arith.maxnumf %x, %low : f32
  %r4 = arith.minimumf %x, %low : f32
  "test.use"(%r0, %r1, %r2, %r3, %r4) : (f32, f32, f32, f32, f32) -> ()
  return
}

// CHECK-LABEL: @minus_zero_is_least(
// CHECK-NEXT: arith.constant -0.000000e+00 : f16
func.func @minus_zero_is_least() {
  %plus = arith.constant 0.0 : f16
  %minus = arith.constant -0.0 : f16
  %r0 = arith.minimumf %plus, %minus : f16
  "test.use"(%r0) : (f16) -> ()
  return
}

// CHECK-LABEL: @nan_is_positive(
// CHECK-NEXT: arith.constant 0x7FF8000000000000 : f64
func.func @nan_is_positive() {
  %zero = arith.constant 0.0 : f64
  %r0 = arith.divf %zero, %zero : f64
  "test.use"(%r0) : (f64) -> ()
  return
}

// CHECK-LABEL: @remainder_has_the_sign_of_lhs(
// CHECK-DAG: constant -0.000000e+00
// CHECK-DAG: constant 1.500000e+00
func.func @remainder_has_the_sign_of_lhs() {
  %x = arith.constant -6.0 : f128
  %y = arith.constant 3.0 : f128
  %z = arith.constant 7.5 : f128
  %r0 = arith.remf %x, %y : f128
  %r1 = arith.remf %z, %x : f128
  "test.use"(%r0, %r1) : (f128, f128) -> ()
  return
}

// CHECK-LABEL: @quadruple_precision(
// CHECK-NEXT: arith.constant 0x3FFD5555555555555555555555555555
func.func @quadruple_precision() {
  %one = arith.constant 1.0 : f128
  %three = arith.constant 3.0 : f128
  %r0 = arith.divf %one, %three : f128
  "test.use"(%r0) : (f128) -> ()
  return
}

// CHECK-LABEL: @overflow_with_no_infinity(
// CHECK: arith.addf
func.func @overflow_with_no_infinity() {
  %six = arith.constant 6.0 : f4E2M1FN
  %r0 = arith.addf %six, %six : f4E2M1FN
  "test.use"(%r0) : (f4E2M1FN) -> ()
  return
}

// CHECK-LABEL: @negations(
// CHECK-NEXT: arith.mulf %arg0, %arg1 fastmath<nnan>
// CHECK-NEXT: arith.divf %arg0, %arg1
// CHECK-NEXT: "test.use"(%0, %1, %arg0)
func.func @negations(%x: f32, %y: f32) {
  %p = arith.negf %x : f32
  %q = arith.negf %y : f32
  %r0 = arith.mulf %p, %q fastmath<nnan> : f32
  %r1 = arith.divf %p, %q : f32
  %r2 = arith.negf %p : f32
  "test.use"(%r0, %r1, %r2) : (f32, f32, f32) -> ()
  return
}
