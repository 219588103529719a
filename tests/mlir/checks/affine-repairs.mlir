// RUN: regiolect opt %s --allow-unregistered-dialect --reconcile-unrealized-casts | FileCheck %s --check-prefix=CASTS
// RUN: regiolect opt %s --allow-unregistered-dialect --loop-invariant-code-motion | FileCheck %s --check-prefix=MOTION

// In each function, a pass makes a dimension of the symbol %s.

// CASTS-DAG: #[[SUM:.*]] = affine_map<(d0, d1) -> (d0 + d1)>
// CASTS-LABEL: @cast_term(
// CASTS-NEXT: affine.for %arg1
// CASTS-NEXT: affine.apply #[[SUM]](%arg0, %arg1){{$}}
func.func @cast_term(%n: index) {
  affine.for %i = 1 to 9 {
    %s = builtin.unrealized_conversion_cast %i : index to index
    %r = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%n)[%s]
    "test.use"(%r) : (index) -> ()
  }
  return
}

// CASTS-LABEL: @cast_divisor(
// CASTS-NEXT: affine.for %arg1
// CASTS-NEXT: %0 = arith.floordivsi %arg0, %arg1
// CASTS-NEXT: "test.use"(%0)
func.func @cast_divisor(%n: index) {
  affine.for %i = 1 to 9 {
    %away = builtin.unrealized_conversion_cast %i : index to i64
    %s = builtin.unrealized_conversion_cast %away : i64 to index
    %r = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%n)[%s]
    "test.use"(%r) : (index) -> ()
  }
  return
}

// MOTION: #[[TWICE:.*]] = affine_map<(d0, d1) -> ((d0 + d1) * 2)>
// MOTION-LABEL: @hoisted(
// MOTION-NEXT: %0 = arith.index_cast
// MOTION-NEXT: affine.for %arg1
// MOTION: %[[R:.*]] = affine.apply #[[TWICE]](%arg1, %0){{$}}
// MOTION-NEXT: "test.use"(%[[R]])
func.func @hoisted(%x: i32) {
  affine.for %i = 1 to 9 {
    %fixed = arith.index_cast %x : i32 to index
    %s = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%i, %fixed)
    %r = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%s]
    "test.use"(%r) : (index) -> ()
  }
  return
}
