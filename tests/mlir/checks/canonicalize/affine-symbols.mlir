// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// RUN: regiolect opt %s --allow-unregistered-dialect --convert-linalg-to-loops | FileCheck %s
// RUN: regiolect opt %s --allow-unregistered-dialect --linalg-generalize-named-ops | FileCheck %s

// In each function, the symbol %s folds to the loop's counter.

// CHECK-LABEL: @term(
// CHECK: affine.apply #{{.*}}(%arg0, %arg1){{$}}
func.func @term(%n: index) {
  %zero = arith.constant 0 : index
  affine.for %i = 1 to 9 {
    %s = arith.addi %i, %zero : index
    %r = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%n)[%s]
    "test.use"(%r) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @divisor(
// CHECK: %0 = arith.floordivsi %arg0, %arg1
// CHECK-NEXT: %1 = arith.muli %0, %arg1
// CHECK-NEXT: %2 = arith.subi %arg0, %1
// CHECK-NEXT: "test.use"(%2)
func.func @divisor(%n: index) {
  %zero = arith.constant 0 : index
  affine.for %i = 1 to 9 {
    %s = arith.addi %i, %zero : index
    %r = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%n)[%s]
    "test.use"(%r) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @through_another_map(
// CHECK: %0 = affine.apply #{{.*}}(%arg1)
// CHECK-NEXT: %1 = arith.ceildivsi %arg0, %0
// CHECK-NEXT: %2 = arith.muli %arg0, %0
// CHECK-NEXT: %3 = arith.addi %1, %2
// CHECK-NEXT: "test.use"(%3)
func.func @through_another_map(%n: index) {
  %zero = arith.constant 0 : index
  affine.for %i = 1 to 9 {
    %s = arith.addi %i, %zero : index
    %t = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%s]
    %r = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0 + d0 * s0)>(%n)[%t]
    "test.use"(%r) : (index) -> ()
  }
  return
}
