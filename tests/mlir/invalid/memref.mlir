// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{needs 1 dynamic size for 'memref<?xf32>', but has 0}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs 2 symbols for its layout, but has 0}}
  %0 = memref.alloc() : memref<4xf32, strided<[?], offset: ?>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a power of two}}
  %0 = memref.alloc() {alignment = 3} : memref<4xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{needs 0 symbols for its layout, but has 1}}
  %0 = memref.alloca()[%i] : memref<4xf32>
  return
}

// -----

// expected-error @+1 {{must be inside an allocation scope}}
%0 = memref.alloca() : memref<4xf32>

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{must pass 'i32' as value #0}}
  %0 = memref.alloca_scope -> (i32) {
    // expected-note @+1 {{passed here}}
    memref.alloca_scope.return %f : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be directly in 'memref.alloca_scope'}}
  memref.alloca_scope.return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{a power of two}}
  %0 = memref.assume_alignment %a, 12 : memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @+1 {{is for integers, but updates 'f32'}}
  %0 = memref.atomic_rmw addi %f, %a[%i] : (f32, memref<4xf32>) -> f32
  return
}

// -----

// Unlike mlir-opt, which checks every float kind but `maxnumf` and `minnumf`.
func.func @f(%a: memref<4xi32>, %i: index, %n: i32) {
  // expected-error @+1 {{is for floats, but updates 'i32'}}
  %0 = memref.atomic_rmw maxnumf %n, %a[%i] : (i32, memref<4xi32>) -> i32
  return
}

// -----

func.func @f(%a: memref<4xf32>, %f: f32) {
  // expected-error @+1 {{needs one index for each dimension}}
  %0 = memref.atomic_rmw addf %f, %a[] : (f32, memref<4xf32>) -> f32
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index, %n: i32) {
  // expected-error @+1 {{operand `value` must be}}
  %0 = memref.atomic_rmw addi %n, %a[%i] : (i32, memref<4xf32>) -> i32
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{of the same shape as}}
  %0 = memref.cast %a : memref<4xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{of the same element type as}}
  %0 = memref.cast %a : memref<4xf32> to memref<4xi32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{in the same memory space as}}
  %0 = memref.cast %a : memref<4xf32> to memref<*xf32, 1>
  return
}

// -----

func.func @f(%a: memref<*xf32>) {
  // expected-error @+1 {{ranked on at least one side}}
  %0 = memref.cast %a : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{of strides and an offset that could be those of}}
  %0 = memref.cast %a : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{of strides and an offset that could be those of}}
  %0 = memref.cast %a : memref<4xf32> to memref<4xf32, strided<[1], offset: 1>>
  return
}

// -----

func.func @f(%a: memref<2x4xf32, strided<[8, 1]>>) {
  // expected-error @+1 {{which are not contiguous}}
  %0 = memref.collapse_shape %a [[0, 1]] : memref<2x4xf32, strided<[8, 1]>> into memref<8xf32, strided<[1]>>
  return
}

// -----

func.func @f(%a: memref<2x4xf32, strided<[8, 2]>>) {
  // expected-error @+1 {{result must be 'memref<8xf32, strided<[2]>>'}}
  %0 = memref.collapse_shape %a [[0, 1]] : memref<2x4xf32, strided<[8, 2]>> into memref<8xf32>
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{whose sizes are all 1}}
  %0 = memref.collapse_shape %a [] : memref<2xf32> into memref<f32>
  return
}

// -----

func.func @f(%a: memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>) {
  // expected-error @+1 {{laid out by strides}}
  %0 = memref.collapse_shape %a [[0]] : memref<4xf32, affine_map<(d0) -> (d0 mod 2)>> into memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{of the same shape as}}
  memref.copy %a, %b : memref<4xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<4xi32>) {
  // expected-error @+1 {{of the same element type as}}
  memref.copy %a, %b : memref<4xf32> to memref<4xi32>
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index) {
  // expected-error @+1 {{unranked or of rank 1 or more}}
  %0 = memref.dim %a, %i : memref<f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{must have the inferred types}}
  %0 = "memref.distinct_objects"(%a) : (memref<4xf32>) -> memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index) {
  // expected-error @+1 {{has no operand for the tag}}
  "memref.dma_start"(%a, %a, %i) : (memref<f32>, memref<f32>, index) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index) {
  // expected-error @+1 {{the destination must be a ranked memref}}
  "memref.dma_start"(%a, %i, %i, %a) : (memref<f32>, index, index, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %n: i32) {
  // expected-error @+1 {{needs an 'index' for the number of elements, but has 'i32'}}
  "memref.dma_start"(%a, %a, %n, %a) : (memref<f32>, memref<f32>, i32, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %b: memref<1xi32>, %i: index) {
  // expected-error @+1 {{has too few operands for the tag}}
  memref.dma_start %a[], %a[], %i, %b[] : memref<f32>, memref<f32>, memref<1xi32>
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index) {
  // expected-error @+1 {{can have only a stride and its length}}
  memref.dma_start %a[], %a[], %i, %a[], %i : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%a: memref<1xi32>, %i: index) {
  // expected-error @+1 {{needs one index for each dimension}}
  memref.dma_wait %a[], %i : memref<1xi32>
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @+1 {{gives size #0 as 4, but the result's type has 2}}
  %0 = memref.expand_shape %a [[0, 1]] output_shape [4, 2] : memref<8xf32> into memref<2x4xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @+1 {{needs 2 output sizes}}
  %0 = memref.expand_shape %a [[0, 1]] output_shape [2] : memref<8xf32> into memref<2x4xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>, %i: index) {
  // expected-error @+1 {{must be ?, the size of its group}}
  %0 = memref.expand_shape %a [[0, 1]] output_shape [2, %i] : memref<8xf32> into memref<2x?xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @+1 {{result must be 'memref<2x4xf32>'}}
  %0 = memref.expand_shape %a [[0, 1]] output_shape [2, 4] : memref<8xf32> into memref<2x4xf32, strided<[4, 1]>>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{must have the inferred types}}
  %0:2 = memref.extract_strided_metadata %a : memref<4xf32> -> memref<f32>, index
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @+1 {{argument #0 must be}}
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%x: i32):
    memref.atomic_yield %f : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index, %n: i32) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%x: f32):
    // expected-error @+1 {{the new value must be 'f32', but is 'i32'}}
    memref.atomic_yield %n : i32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%x: f32):
    // expected-error @+1 {{has effects on memory}}
    %y = memref.load %a[%i] : memref<4xf32>
    memref.atomic_yield %y : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{refers to @missing, which is not defined}}
  %0 = memref.get_global @missing : memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{refers to @f, which is a 'func.func'}}
  %0 = memref.get_global @f : memref<4xf32>
  return
}

// -----

memref.global @g : memref<4xf32>
// expected-error @+1 {{result must be 'memref<4xf32>', but is 'memref<5xf32>'}}
%0 = memref.get_global @g : memref<5xf32>

// -----

// expected-error @+1 {{attribute `type` must be}}
memref.global @g : memref<?xf32>

// -----

// expected-error @+1 {{expected a memref of static shape}}
memref.global @g : memref<?xf32> = dense<1.0>

// -----

// expected-error @+1 {{attribute `initial_value` must be}}
memref.global @g : memref<4xf32> = "text"

// -----

// expected-error @+1 {{expected elements or `uninitialized`}}
memref.global @g : memref<4xf32> = unit

// -----

// expected-error @+1 {{visibility must be}}
memref.global "secret" @g : memref<4xf32>

// -----

// expected-error @+1 {{initial value must have the shape and elements of}}
"memref.global"() <{initial_value = dense<1> : tensor<2xi8>, sym_name = "g", type = memref<4xi8>}> : () -> ()

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{needs one index for each dimension}}
  %0 = memref.load %a[] : memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<*xf32>) {
  // expected-error @+1 {{operand `memref` must be}}
  %0 = memref.load %a[] : memref<*xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{of exactly the shape and layout of}}
  %0 = memref.memory_space_cast %a : memref<4xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{needs one index for each dimension}}
  memref.prefetch %a[], read, locality<3>, data : memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index) {
  // expected-error @+1 {{attribute `localityHint` must be}}
  memref.prefetch %a[%i], read, locality<4>, data : memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index) {
  // expected-error @+1 {{expected `read` or `write`}}
  memref.prefetch %a[%i], run, locality<3>, data : memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{needs 1 dynamic size}}
  %0 = memref.realloc %a : memref<4xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{in the same memory space as}}
  %0 = memref.realloc %a : memref<4xf32> to memref<8xf32, 1>
  return
}

// -----

func.func @f(%a: memref<4xf32, strided<[2]>>) {
  // expected-error @+1 {{of the identity layout}}
  %0 = memref.realloc %a : memref<4xf32, strided<[2]>> to memref<8xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{needs 1 offset, but has 2}}
  %0 = memref.reinterpret_cast %a to offset: [0, 0], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index) {
  // expected-error @+1 {{gives size #0 as ?, but the result's type has 4}}
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [%i], strides: [1] : memref<4xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{gives offset #0 as 1}}
  %0 = memref.reinterpret_cast %a to offset: [1], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{gives stride #0 as 2}}
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [4], strides: [2] : memref<4xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{in the same memory space as}}
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%a: memref<6xf32>, %b: memref<3xi32>) {
  // expected-error @+1 {{has a result of rank 2, but `shape` has length 3}}
  %0 = memref.reshape %a(%b) : (memref<6xf32>, memref<3xi32>) -> memref<2x3xf32>
  return
}

// -----

func.func @f(%a: memref<6xf32, strided<[2]>>, %b: memref<2xi32>) {
  // expected-error @+1 {{of the identity layout}}
  %0 = memref.reshape %a(%b) : (memref<6xf32, strided<[2]>>, memref<2xi32>) -> memref<2x3xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @+1 {{needs one index for each dimension}}
  memref.store %f, %a[%i, %i] : memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: index, %n: i32) {
  // expected-error @+1 {{operand `value` must be}}
  "memref.store"(%n, %a, %i) : (i32, memref<4xf32>, index) -> ()
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @+1 {{result must have the layout strided<[1], offset: 2>}}
  %0 = memref.subview %a[2] [4] [1] : memref<8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @+1 {{result must have the layout strided<[2]>}}
  %0 = memref.subview %a[0] [4] [2] : memref<8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<8x8xf32>) {
  // expected-error @+1 {{result must have the layout strided<[8, 1]>}}
  %0 = memref.subview %a[0, 0] [4, 1] [1, 1] : memref<8x8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @+1 {{result must have the sizes [4]}}
  %0 = memref.subview %a[0] [4] [1] : memref<8xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @+1 {{reaches 8 in dimension 0}}
  %0 = memref.subview %a[0] [9] [1] : memref<8xf32> to memref<9xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @+1 {{in the same memory space as}}
  %0 = memref.subview %a[0] [4] [1] : memref<8xf32> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%a: memref<2x4xf32>) {
  // expected-error @+1 {{needs a permutation of 2 dimensions}}
  %0 = memref.transpose %a (i, j) -> (i, i) : memref<2x4xf32> to memref<2x4xf32>
  return
}

// -----

func.func @f(%a: memref<2x4xf32>) {
  // expected-error @+1 {{result must be 'memref<4x2xf32, strided<[1, 4]>>'}}
  %0 = memref.transpose %a (i, j) -> (j, i) : memref<2x4xf32> to memref<4x2xf32>
  return
}

// -----

func.func @f(%a: memref<64xi8>, %i: index) {
  // expected-error @+1 {{needs 1 dynamic size}}
  %0 = memref.view %a[%i][] : memref<64xi8> to memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<64xi8>, %i: index) {
  // expected-error @+1 {{of the identity layout}}
  %0 = memref.view %a[%i][] : memref<64xi8> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%a: memref<64xi8>, %i: index) {
  // expected-error @+1 {{in the same memory space as}}
  %0 = memref.view %a[%i][] : memref<64xi8> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%a: memref<64xi32>, %i: index) {
  // expected-error @+1 {{operand `source` must be}}
  %0 = memref.view %a[%i][] : memref<64xi32> to memref<4xf32>
  return
}
