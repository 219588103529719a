// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @elements(
// CHECK: "test.use"(%c3_i8, %arg1, %arg0, %arg1, %extracted, %extracted_0)
func.func @elements(%a: i8, %b: i8, %t: tensor<2x2xi8>, %i: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %dense = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %listed = tensor.from_elements %a, %a, %b, %a : tensor<2x2xi8>
  %splat = tensor.splat %a : tensor<2x2xi8>
  %changed = tensor.insert %b into %t[%i, %c0] : tensor<2x2xi8>
  %r0 = tensor.extract %dense[%c1, %c0] : tensor<2x2xi8>
  %r1 = tensor.extract %listed[%c1, %c0] : tensor<2x2xi8>
  %r2 = tensor.extract %splat[%i, %i] : tensor<2x2xi8>
  %r3 = tensor.extract %changed[%i, %c0] : tensor<2x2xi8>
  %r4 = tensor.extract %changed[%c0, %c0] : tensor<2x2xi8>
  %r5 = tensor.extract %dense[%c0, %c2] : tensor<2x2xi8>
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5) : (i8, i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @constants(
// CHECK-DAG: dense<[1, 2, 2, 1]> : tensor<4xi8>
// CHECK-DAG: dense<2> : tensor<2x2xi8>
// CHECK-NEXT: "test.use"
func.func @constants() {
  %x = arith.constant 1 : i8
  %y = arith.constant 2 : i8
  %listed = tensor.from_elements %x, %y, %y, %x : tensor<2x2xi8>
  %huge = tensor.splat %y : tensor<1000000x1000000xi8>
  %r0 = tensor.collapse_shape %listed [[0, 1]] : tensor<2x2xi8> into tensor<4xi8>
  %r1 = tensor.extract_slice %huge[5, 5] [2, 2] [1, 1] : tensor<1000000x1000000xi8> to tensor<2x2xi8>
  "test.use"(%r0, %r1) : (tensor<4xi8>, tensor<2x2xi8>) -> ()
  return
}

// CHECK-LABEL: @sizes(
// CHECK: tensor.empty(%arg0) : tensor<?x7x3xi8>
// CHECK: "test.use"(%arg0, %c7, %c3, %dim)
func.func @sizes(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %t = tensor.empty(%n, %c7) : tensor<?x?x3xi8>
  %r0 = tensor.dim %t, %c0 : tensor<?x?x3xi8>
  %r1 = tensor.dim %t, %c1 : tensor<?x?x3xi8>
  %r2 = tensor.rank %t : tensor<?x?x3xi8>
  %r3 = tensor.dim %t, %c7 : tensor<?x?x3xi8>
  "test.use"(%r0, %r1, %r2, %r3) : (index, index, index, index) -> ()
  return
}

// CHECK-LABEL: @unchanged(
// CHECK-NEXT: "test.use"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg2)
func.func @unchanged(%t: tensor<2x2xi8>, %i: index, %p: tensor<2xi8>) {
  %pad = arith.constant 0 : i8
  %vague = tensor.cast %t : tensor<2x2xi8> to tensor<*xi8>
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<2x2xi8> into tensor<4xi8>
  %row = tensor.extract_slice %t[%i, 0] [1, 2] [1, 1] : tensor<2x2xi8> to tensor<2xi8>
  %element = tensor.extract %t[%i, %i] : tensor<2x2xi8>
  %with = tensor.insert_slice %p into %t[%i, 0] [1, 2] [1, 1] : tensor<2xi8> into tensor<2x2xi8>
  %r0 = tensor.cast %vague : tensor<*xi8> to tensor<2x2xi8>
  %r1 = tensor.expand_shape %flat [[0, 1]] output_shape [2, 2] : tensor<4xi8> into tensor<2x2xi8>
  %r2 = tensor.extract_slice %t[0, 0] [2, 2] [1, 1] : tensor<2x2xi8> to tensor<2x2xi8>
  %r3 = tensor.insert_slice %row into %t[%i, 0] [1, 2] [1, 1] : tensor<2xi8> into tensor<2x2xi8>
  %r4 = tensor.insert %element into %t[%i, %i] : tensor<2x2xi8>
  %r5 = tensor.concat dim(0) %t : (tensor<2x2xi8>) -> tensor<2x2xi8>
  %r6 = tensor.pad %t low[0, 0] high[0, 0] { ^bb0(%x: index, %y: index): tensor.yield %pad : i8 } : tensor<2x2xi8> to tensor<2x2xi8>
  %r7 = tensor.extract_slice %with[%i, 0] [1, 2] [1, 1] : tensor<2x2xi8> to tensor<2xi8>
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7) : (tensor<2x2xi8>, tensor<2x2xi8>, tensor<2x2xi8>, tensor<2x2xi8>, tensor<2x2xi8>, tensor<2x2xi8>, tensor<2x2xi8>, tensor<2xi8>) -> ()
  return
}

// CHECK-LABEL: @equal_types_of_other_shapes(
// CHECK-NEXT: tensor.collapse_shape
// CHECK-NEXT: tensor.expand_shape
func.func @equal_types_of_other_shapes(%t: tensor<?x?xi8>, %n: index) {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
  %r0 = tensor.expand_shape %flat [[0, 1]] output_shape [%n, %n] : tensor<?xi8> into tensor<?x?xi8>
  "test.use"(%r0) : (tensor<?x?xi8>) -> ()
  return
}

// CHECK-LABEL: @known_offsets(
// CHECK: %arg0[1] [2] [1]
// CHECK-NEXT: %arg0[%c3] [2] [1]
func.func @known_offsets(%t: tensor<4xi8>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r0 = tensor.extract_slice %t[%c1] [2] [%c1] : tensor<4xi8> to tensor<2xi8>
  %r1 = tensor.extract_slice %t[%c3] [2] [1] : tensor<4xi8> to tensor<2xi8>
  "test.use"(%r0, %r1) : (tensor<2xi8>, tensor<2xi8>) -> ()
  return
}
