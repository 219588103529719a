// RUN: poly opt %s --canonicalize | FileCheck %s

!p = !poly.poly<2>

// (1 + x)^3 without its cube is 1 + 3x + 3x^2, which at 10 is 331.
// CHECK-LABEL: @constants
// CHECK-DAG: %[[CUBE:.*]] = poly.constant [1, 3, 3]
// CHECK-DAG: %[[VALUE:.*]] = arith.constant 31 : i32
// CHECK: return %[[CUBE]], %[[VALUE]]
func.func @constants() -> (!p, i32) {
  %line = poly.constant [1, 1] : !p
  %square = poly.mul %line, %line : !p
  %cube = poly.mul %square, %line : !p
  %ten = arith.constant 10 : i32
  %value = poly.eval %cube at %ten mod 100 : !p
  return %cube, %value : !p, i32
}

// CHECK-LABEL: @identities
// CHECK-NEXT: return %arg0
func.func @identities(%a: !p) -> !p {
  %zero = poly.constant [0, 0] : !p
  %one = poly.constant [1] : !p
  %nothing = poly.mul %zero, %a : !p
  %same = poly.mul %one, %a : !p
  %sum = poly.add %nothing, %same : !p
  return %sum : !p
}

// CHECK-LABEL: @common_factor
// CHECK-NEXT: %[[SUM:.*]] = poly.add %arg1, %arg2
// CHECK-NEXT: %[[PRODUCT:.*]] = poly.mul %arg0, %[[SUM]]
// CHECK-NEXT: return %[[PRODUCT]]
func.func @common_factor(%a: !p, %b: !p, %c: !p) -> !p {
  %ab = poly.mul %a, %b : !p
  %ac = poly.mul %a, %c : !p
  %sum = poly.add %ab, %ac : !p
  return %sum : !p
}
