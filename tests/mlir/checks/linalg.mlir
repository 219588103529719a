// RUN: regiolect opt %s --linalg-generalize-named-ops --mlir-print-local-scope | FileCheck %s
// RUN: regiolect opt %s --convert-linalg-to-loops --mlir-print-local-scope | FileCheck %s --check-prefix=LOOPS
// RUN: regiolect opt %s --canonicalize --cse | FileCheck %s --check-prefix=NAMED

// CHECK: indexing_maps = [affine_map<(d0, d1) -> (d0 + d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>]
// CHECK-SAME: ins(%arg0, %arg1 : memref<6xf32>, memref<?xf32>)
// LOOPS: scf.for %[[OUT:[a-z0-9]+]] =
// LOOPS-NEXT: scf.for %[[TAP:[a-z0-9]+]] =
// LOOPS-NEXT: affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%[[OUT]], %[[TAP]])
func.func @slide(%image: memref<6xf32>, %filter: memref<?xf32>, %out: memref<4xf32>) {
  %any = memref.cast %image : memref<6xf32> to memref<?xf32>
  linalg.conv_1d ins(%any, %filter : memref<?xf32>, memref<?xf32>) outs(%out : memref<4xf32>)
  return
}

// The passes fold what they can on the way.
// CHECK: arith.constant 10 : index
func.func @folded() -> index {
  %eight = arith.constant 8 : index
  %size = affine.apply affine_map<(d0) -> (d0 + 2)>(%eight)
  return %size : index
}

// A body whose constants were folded and hoisted is still the usual one.
// NAMED: linalg.fill_rng_2d ins(
// NAMED: linalg.reciprocal ins(
func.func @hoisted(%bound: f64, %seed: i32, %out: memref<2x3xf32>) {
  linalg.fill_rng_2d ins(%bound, %bound, %seed : f64, f64, i32) outs(%out : memref<2x3xf32>)
  linalg.reciprocal ins(%out : memref<2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
