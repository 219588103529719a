// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @integers(
// CHECK: %0 = arith.cmpi sgt, %arg0, %c0_i8
// CHECK-NEXT: "test.use"(%true, %false, %true, %0)
func.func @integers(%a: i8, %b: i8) {
  %zero = arith.constant 0 : i8
  %max = arith.constant 127 : i8
  %r0 = arith.cmpi sle, %a, %a : i8
  %r1 = arith.cmpi ult, %a, %zero : i8
  %r2 = arith.cmpi sge, %max, %a : i8
  %r3 = arith.cmpi slt, %zero, %a : i8
  "test.use"(%r0, %r1, %r2, %r3) : (i1, i1, i1, i1) -> ()
  return
}

// CHECK-LABEL: @floats(
// CHECK: "test.use"(%true, %false, %true, %false, %0)
func.func @floats(%x: f32, %y: f32) {
  %nan = arith.constant 0x7FC00000 : f32
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %r0 = arith.cmpf oeq, %plus, %minus : f32
  %r1 = arith.cmpf one, %x, %nan : f32
  %r2 = arith.cmpf ult, %nan, %x : f32
  %r3 = arith.cmpf ogt, %x, %x : f32
  %r4 = arith.cmpf oeq, %x, %x : f32
  "test.use"(%r0, %r1, %r2, %r3, %r4) : (i1, i1, i1, i1, i1) -> ()
  return
}

// CHECK-LABEL: @inverted(
// CHECK-NEXT: arith.cmpi uge, %arg0, %arg1
// CHECK-NEXT: arith.cmpf uge, %arg2, %arg3
func.func @inverted(%a: i8, %b: i8, %x: f32, %y: f32) {
  %t = arith.constant true
  %less = arith.cmpi ult, %a, %b : i8
  %below = arith.cmpf olt, %x, %y : f32
  %r0 = arith.xori %less, %t : i1
  %r1 = arith.xori %below, %t : i1
  "test.use"(%r0, %r1) : (i1, i1) -> ()
  return
}

// CHECK-LABEL: @widened(
// CHECK: arith.cmpi ult, %arg0, %arg1 : i8
// CHECK-NEXT: arith.cmpi slt, %0, %1 : i32
// CHECK-NEXT: "test.use"(%2, %3, %arg2)
func.func @widened(%a: i8, %b: i8, %c: i1) {
  %zero = arith.constant 0 : i32
  %p = arith.extui %a : i8 to i32
  %q = arith.extui %b : i8 to i32
  %bit = arith.extui %c : i1 to i32
  %r0 = arith.cmpi ult, %p, %q : i32
  %r1 = arith.cmpi slt, %p, %q : i32
  %r2 = arith.cmpi ne, %bit, %zero : i32
  "test.use"(%r0, %r1, %r2) : (i1, i1, i1) -> ()
  return
}

// CHECK-LABEL: @choices(
// CHECK-NEXT: %0 = arith.select %arg2, %arg1, %arg0
// CHECK-NEXT: %1 = arith.select %arg2, %arg1, %arg0
// CHECK-NEXT: %2 = arith.extui %arg2 : i1 to i8
// CHECK-NEXT: "test.use"(%arg0, %arg1, %arg1, %0, %1, %2)
func.func @choices(%a: i8, %b: i8, %c: i1) {
  %t = arith.constant true
  %one = arith.constant 1 : i8
  %zero = arith.constant 0 : i8
  %same = arith.cmpi eq, %a, %b : i8
  %not = arith.xori %c, %t : i1
  %inner = arith.select %c, %b, %one : i8
  %r0 = arith.select %t, %a, %b : i8
  %r1 = arith.select %c, %b, %b : i8
  %r2 = arith.select %same, %a, %b : i8
  %r3 = arith.select %not, %a, %b : i8
  %r4 = arith.select %c, %inner, %a : i8
  %r5 = arith.select %c, %one, %zero : i8
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5) : (i8, i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @choice_of_bits(
// CHECK: %0 = arith.xori %arg0, %true
// CHECK-NEXT: "test.use"(%arg0, %0)
func.func @choice_of_bits(%c: i1) {
  %t = arith.constant true
  %f = arith.constant false
  %r0 = arith.select %c, %t, %f : i1
  %r1 = arith.select %c, %f, %t : i1
  "test.use"(%r0, %r1) : (i1, i1) -> ()
  return
}

// CHECK-LABEL: @choice_of_elements(
// CHECK-NEXT: arith.constant dense<[1, 3]>
func.func @choice_of_elements() {
  %c = arith.constant dense<[true, false]> : vector<2xi1>
  %x = arith.constant dense<1> : vector<2xi8>
  %y = arith.constant dense<[2, 3]> : vector<2xi8>
  %r0 = arith.select %c, %x, %y : vector<2xi1>, vector<2xi8>
  "test.use"(%r0) : (vector<2xi8>) -> ()
  return
}
