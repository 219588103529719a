// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @integers(
// CHECK: "test.use"(%c20_i8, %c6_i8, %c8_i8, %c5_i8, %c-13_i8, %c0_i8, %0)
func.func @integers() {
  %x = arith.constant -20 : i8
  %zero = arith.constant 0 : i8
  %three = arith.constant 3 : i8
  %five = arith.constant 5 : i8
  %r0 = math.absi %x : i8
  %r1 = math.ctlz %three : i8
  %r2 = math.cttz %zero : i8
  %r3 = math.ctpop %x : i8
  %r4 = math.ipowi %three, %five : i8
  %r5 = math.ipowi %three, %x : i8
  %r6 = math.ipowi %zero, %x : i8
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6) : (i8, i8, i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @rounding(
// CHECK-DAG: constant 3.0
// CHECK-DAG: constant 2.0
// CHECK-DAG: constant -0.0
// CHECK-DAG: constant -1.0
func.func @rounding() {
  %x = arith.constant 2.5 : f32
  %y = arith.constant -0.25 : f32
  %r0 = math.round %x : f32
  %r1 = math.roundeven %x : f32
  %r2 = math.ceil %y : f32
  %r3 = math.floor %y : f32
  "test.use"(%r0, %r1, %r2, %r3) : (f32, f32, f32, f32) -> ()
  return
}

// CHECK-LABEL: @single_precision(
// CHECK-DAG: 2.71828175
// CHECK-DAG: 0.693147182
// CHECK-DAG: 0.841470957
// CHECK-DAG: 0.785398185
// CHECK-DAG: 0.707106769
func.func @single_precision() {
  %one = arith.constant 1.0 : f32
  %two = arith.constant 2.0 : f32
  %r0 = math.exp %one : f32
  %r1 = math.log %two : f32
  %r2 = math.sin %one : f32
  %r3 = math.atan2 %one, %one : f32
  %r4 = math.rsqrt %two : f32
  "test.use"(%r0, %r1, %r2, %r3, %r4) : (f32, f32, f32, f32, f32) -> ()
  return
}

// CHECK-LABEL: @doubles_only_where_certain(
// CHECK-DAG: 0.000000e+00
// CHECK-DAG: 2.700000e+01
// CHECK-DAG: 8.100000e+01
// CHECK-DAG: 1.7320508075688772
// CHECK: math.exp
// CHECK-NEXT: math.erf
func.func @doubles_only_where_certain() {
  %one = arith.constant 1.0 : f64
  %three = arith.constant 3.0 : f64
  %n = arith.constant 4 : i32
  %r0 = math.log %one : f64
  %r1 = math.powf %three, %three : f64
  %r2 = math.fpowi %three, %n : f64, i32
  %r3 = math.sqrt %three : f64
  %r4 = math.exp %one : f64
  %r5 = math.erf %one : f64
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5) : (f64, f64, f64, f64, f64, f64) -> ()
  return
}

// CHECK-LABEL: @fma_rounds_once(
// CHECK-NEXT: arith.constant 1.000000e+00
func.func @fma_rounds_once() {
  %x = arith.constant 4097.0 : f32
  %y = arith.constant -16785408.0 : f32
  %r0 = math.fma %x, %x, %y : f32
  "test.use"(%r0) : (f32) -> ()
  return
}

// CHECK-LABEL: @clamp(
// CHECK: %0 = math.clampf
// CHECK-NEXT: "test.use"(%cst_1, %0)
func.func @clamp() {
  %x = arith.constant 9.0 : f32
  %low = arith.constant 1.0 : f32
  %high = arith.constant 2.0 : f32
  %r0 = math.clampf %x to [%low, %high] : f32
  %r1 = math.clampf %x to [%high, %low] : f32
  "test.use"(%r0, %r1) : (f32, f32) -> ()
  return
}

// CHECK-LABEL: @classes(
// CHECK: "test.use"(%false, %true, %true, %false)
func.func @classes() {
  %tiny = arith.constant 0x00000001 : f32
  %inf = arith.constant 0x7F800000 : f32
  %r0 = math.isnormal %tiny : f32
  %r1 = math.isfinite %tiny : f32
  %r2 = math.isinf %inf : f32
  %r3 = math.isnan %inf : f32
  "test.use"(%r0, %r1, %r2, %r3) : (i1, i1, i1, i1) -> ()
  return
}

// CHECK-LABEL: @twice(
// CHECK-NEXT: %0 = math.absf %arg0
// CHECK-NEXT: "test.use"(%0)
func.func @twice(%x: f32, %y: f32) {
  %once = math.absf %x : f32
  %r0 = math.absf %once : f32
  "test.use"(%r0) : (f32) -> ()
  return
}
