// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @constants(
// CHECK: "test.use"(%c-4, %c1, %c-7, %c3, %arg1, %0)
func.func @constants(%i: index, %j: index) {
  %seven = arith.constant -7 : index
  %zero = arith.constant 0 : index
  %r0 = affine.apply affine_map<(d0) -> (d0 floordiv 2)>(%seven)
  %r1 = affine.apply affine_map<(d0) -> (d0 mod 4)>(%seven)
  %r2 = affine.min affine_map<(d0) -> (d0, 3)>(%seven)
  %r3 = affine.max affine_map<(d0) -> (d0, 3)>(%seven)
  %r4 = affine.apply affine_map<(d0, d1) -> (d1)>(%i, %j)
  %r5 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%seven)[%zero]
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5) : (index, index, index, index, index, index) -> ()
  return
}

// CHECK-LABEL: @composes(
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.load %arg0[%arg1 * 2 + 1]
// CHECK-NEXT: affine.store %0, %arg0[%arg1 * 2]
func.func @composes(%m: memref<99xf32>) {
  affine.for %i = 0 to 9 {
    %twice = affine.apply affine_map<(d0) -> (d0 * 2)>(%i)
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%twice)
    %x = affine.load %m[%next] : memref<99xf32>
    affine.store %x, %m[%twice] : memref<99xf32>
  }
  return
}

// CHECK-LABEL: @bounds(
// CHECK-NEXT: affine.for %arg0 = 0 to 4
// CHECK-NOT: test.gone
func.func @bounds() {
  %four = arith.constant 4 : index
  affine.for %i = 0 to %four {
    "test.kept"() : () -> ()
  }
  affine.for %i = %four to 4 {
    "test.gone"() : () -> ()
  }
  return
}

// CHECK-LABEL: @symbol_turns_out_to_be_a_counter(
// CHECK: affine.apply #{{.*}}(%arg0)
func.func @symbol_turns_out_to_be_a_counter() {
  %zero = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %same = arith.addi %i, %zero : index
    %next = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%same]
    "test.use"(%next) : (index) -> ()
  }
  return
}
