// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @constants(
// CHECK: "test.use"(%c-2_i32, %c254_i32, %c-2, %c254, %false, %c-1082130432_i32)
func.func @constants() {
  %x = arith.constant -2 : i8
  %f = arith.constant -1.0 : f32
  %r0 = arith.extsi %x : i8 to i32
  %r1 = arith.extui %x : i8 to i32
  %r2 = arith.index_cast %x : i8 to index
  %r3 = arith.index_castui %x : i8 to index
  %r4 = arith.trunci %x : i8 to i1
  %r5 = arith.bitcast %f : f32 to i32
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5) : (i32, i32, index, index, i1, i32) -> ()
  return
}

// CHECK-LABEL: @out_of_range_stays(
// CHECK: "test.use"(%c-128_i8, %c-128_i8, %0, %1, %2)
func.func @out_of_range_stays() {
  %x = arith.constant -128.9 : f32
  %big = arith.constant 128.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %r0 = arith.fptosi %x : f32 to i8
  %r1 = arith.fptoui %big : f32 to i8
  %r2 = arith.fptosi %big : f32 to i8
  %r3 = arith.fptoui %x : f32 to i8
  %r4 = arith.fptosi %nan : f32 to i8
  "test.use"(%r0, %r1, %r2, %r3, %r4) : (i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @rounds_once(
// CHECK-NEXT: arith.constant 9.007200e+15
func.func @rounds_once() {
  %x = arith.constant 9007199791611905 : i64
  %r0 = arith.sitofp %x : i64 to f32
  "test.use"(%r0) : (f32) -> ()
  return
}

// CHECK-LABEL: @directed_rounding_only_if_exact(
// CHECK-DAG: 1.000000e-01 : f32
// CHECK-DAG: 5.000000e-01 : f32
// CHECK: %0 = arith.truncf {{.*}} downward
func.func @directed_rounding_only_if_exact() {
  %tenth = arith.constant 0.1 : f64
  %half = arith.constant 0.5 : f64
  %r0 = arith.truncf %tenth : f64 to f32
  %r1 = arith.truncf %half upward : f64 to f32
  %r2 = arith.truncf %tenth downward : f64 to f32
  "test.use"(%r0, %r1, %r2) : (f32, f32, f32) -> ()
  return
}

// CHECK-LABEL: @nan_stays_nan(
// CHECK-NEXT: arith.constant 0x7FC00000
func.func @nan_stays_nan() {
  %nan = arith.constant 0xFF : f8E8M0FNU
  %r0 = arith.extf %nan : f8E8M0FNU to f32
  "test.use"(%r0) : (f32) -> ()
  return
}

// CHECK-LABEL: @scaling(
// CHECK-DAG: 6.000000e+00 : f32
// CHECK-DAG: 3.000000e+00 : f4E2M1FN
// CHECK: %0 = arith.scaling_truncf
func.func @scaling() {
  %x = arith.constant 1.5 : f4E2M1FN
  %four = arith.constant 4.0 : f8E8M0FNU
  %y = arith.constant 12.0 : f32
  %z = arith.constant 13.0 : f32
  %r0 = arith.scaling_extf %x, %four : f4E2M1FN, f8E8M0FNU to f32
  %r1 = arith.scaling_truncf %y, %four : f32, f8E8M0FNU to f4E2M1FN
  %r2 = arith.scaling_truncf %z, %four : f32, f8E8M0FNU to f4E2M1FN
  "test.use"(%r0, %r1, %r2) : (f32, f4E2M1FN, f4E2M1FN) -> ()
  return
}

// CHECK-LABEL: @chains(
// CHECK-NEXT: arith.extui %arg0 : i8 to i64
// CHECK-NEXT: arith.extui %arg0 : i8 to i16
// CHECK-NEXT: arith.trunci %arg0 : i8 to i4
// CHECK-NEXT: arith.index_castui %arg0 : i8 to index
// CHECK-NEXT: "test.use"(%0, %1, %2, %3, %arg0)
func.func @chains(%a: i8) {
  %wide = arith.extui %a : i8 to i32
  %r0 = arith.extsi %wide : i32 to i64
  %r1 = arith.trunci %wide : i32 to i16
  %r2 = arith.trunci %wide : i32 to i4
  %r3 = arith.index_castui %wide : i32 to index
  %r4 = arith.trunci %wide : i32 to i8
  "test.use"(%r0, %r1, %r2, %r3, %r4) : (i64, i16, i4, index, i8) -> ()
  return
}

// CHECK-LABEL: @round_trips(
// CHECK: "test.use"(%arg0, %arg2, %arg2, %2, %3)
func.func @round_trips(%a: i8, %i: index, %x: f32, %d: f64) {
  %index = arith.index_cast %a : i8 to index
  %byte = arith.index_cast %i : index to i8
  %double = arith.extf %x : f32 to f64
  %single = arith.truncf %d : f64 to f32
  %bits = arith.bitcast %x : f32 to i32
  %r0 = arith.index_cast %index : index to i8
  %r1 = arith.truncf %double : f64 to f32
  %r2 = arith.bitcast %bits : i32 to f32
  %r3 = arith.index_cast %byte : i8 to index
  %r4 = arith.extf %single : f32 to f64
  "test.use"(%r0, %r1, %r2, %r3, %r4) : (i8, f32, f32, index, f64) -> ()
  return
}
