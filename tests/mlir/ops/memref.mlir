#map = affine_map<(d0)[s0] -> (d0 + s0)>
func.func @f(%arg0: index, %arg1: index) {
  %alloc = memref.alloc() : memref<f32>
  %alloc_0 = memref.alloc(%arg0)[%arg0, %arg1] {alignment = 64 : i64} : memref<?x4xf32, strided<[?, 1], offset: ?>, 1>
  %alloc_1 = memref.alloc()[%arg0] : memref<4xf32, #map>
  return
}

// -----

func.func @f(%arg0: index) {
  %alloca = memref.alloca() : memref<4xvector<2xf32>, 3>
  %alloca_0 = memref.alloca(%arg0) {alignment = 8 : i64} : memref<?xf32>
  return
}

// -----

func.func @f(%arg0: index, %arg1: f32) {
  memref.alloca_scope  {
  }
  %0:2 = memref.alloca_scope  -> (f32, index) {
    memref.alloca_scope.return %arg1, %arg0 : f32, index
  } {my.tag}
  %1 = memref.alloca_scope  -> (f32) {
    memref.alloca_scope.return {my.tag} %arg1 : f32
  }
  return
}

// -----

func.func @f(%arg0: memref<4xf32>) {
  %assume_align = memref.assume_alignment %arg0, 16 : memref<4xf32>
  return
}

// -----

func.func @f(%arg0: memref<4xf32>, %arg1: memref<i32>, %arg2: index, %arg3: f32, %arg4: i32) {
  %0 = memref.atomic_rmw addf %arg3, %arg0[%arg2] : (f32, memref<4xf32>) -> f32
  %1 = memref.atomic_rmw xori %arg4, %arg1[] : (i32, memref<i32>) -> i32
  %2 = memref.atomic_rmw assign %arg3, %arg0[%arg2] : (f32, memref<4xf32>) -> f32
  return
}

// -----

func.func @f(%arg0: memref<4x8xf32>, %arg1: memref<*xf32, 1>) {
  %cast = memref.cast %arg0 : memref<4x8xf32> to memref<?x8xf32, strided<[?, 1], offset: ?>>
  %cast_0 = memref.cast %arg0 : memref<4x8xf32> to memref<*xf32>
  %cast_1 = memref.cast %arg1 : memref<*xf32, 1> to memref<2xf32, strided<[3]>, 1>
  return
}

// -----

func.func @f(%arg0: memref<2x?x4xf32>, %arg1: memref<2x1x4xf32, strided<[8, 99, 2], offset: 3>>, %arg2: memref<1xf32, strided<[2], offset: ?>>) {
  %collapse_shape = memref.collapse_shape %arg0 [[0, 1], [2]] : memref<2x?x4xf32> into memref<?x4xf32>
  %collapse_shape_0 = memref.collapse_shape %arg1 [[0, 1, 2]] : memref<2x1x4xf32, strided<[8, 99, 2], offset: 3>> into memref<8xf32, strided<[2], offset: 3>>
  %collapse_shape_1 = memref.collapse_shape %arg2 [] : memref<1xf32, strided<[2], offset: ?>> into memref<f32, strided<[], offset: ?>>
  return
}

// -----

func.func @f(%arg0: memref<4xf32>, %arg1: memref<?xf32, strided<[2]>, 1>, %arg2: memref<*xf32>) {
  memref.copy %arg0, %arg1 : memref<4xf32> to memref<?xf32, strided<[2]>, 1>
  memref.copy %arg2, %arg0 {my.tag} : memref<*xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%arg0: memref<4xf32>, %arg1: memref<*xf32>) {
  memref.dealloc %arg0 : memref<4xf32>
  memref.dealloc %arg1 : memref<*xf32>
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<*xf32>, %arg2: index) {
  %dim = memref.dim %arg0, %arg2 : memref<?xf32>
  %dim_0 = memref.dim {my.tag} %arg1, %arg2 : memref<*xf32>
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<4xi8>) {
  %0:2 = memref.distinct_objects %arg0, %arg1 : memref<?xf32>, memref<4xi8>
  return
}

// -----

func.func @f(%arg0: memref<4x4xf32>, %arg1: memref<16xf32, 1>, %arg2: memref<i32>, %arg3: index, %arg4: index) {
  memref.dma_start %arg0[%arg3, %arg4], %arg1[%arg3], %arg4, %arg2[] : memref<4x4xf32>, memref<16xf32, 1>, memref<i32>
  memref.dma_start %arg1[%arg3], %arg0[%arg3, %arg4], %arg4, %arg2[], %arg3, %arg4 : memref<16xf32, 1>, memref<4x4xf32>, memref<i32>
  return
}

// -----

func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: index) {
  memref.dma_wait %arg0[%arg1], %arg2 : memref<1xi32>
  return
}

// -----

func.func @f(%arg0: memref<?x4xf32>, %arg1: memref<8xf32, strided<[2], offset: 3>>, %arg2: memref<f32>, %arg3: index) {
  %expand_shape = memref.expand_shape %arg0 [[0, 1], [2]] output_shape [2, %arg3, 4] : memref<?x4xf32> into memref<2x?x4xf32>
  %expand_shape_0 = memref.expand_shape %arg1 [[0, 1]] output_shape [2, 4] : memref<8xf32, strided<[2], offset: 3>> into memref<2x4xf32, strided<[8, 2], offset: 3>>
  %expand_shape_1 = memref.expand_shape %arg2 [] output_shape [1] : memref<f32> into memref<1xf32>
  return
}

// -----

func.func @f(%arg0: memref<*xf32>) {
  %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<*xf32> -> index {my.tag}
  return
}

// -----

func.func @f(%arg0: memref<4x?xf32, 1>, %arg1: memref<f32>, %arg2: memref<2xf32>) {
  %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
  %base_buffer_0, %offset_1 = memref.extract_strided_metadata %arg1 : memref<f32> -> memref<f32>, index
  %base_buffer_2, %offset_3, %sizes_4, %strides_5 = memref.extract_strided_metadata %arg2 : memref<2xf32> -> memref<f32>, index, index, index {my.tag}
  return
}

// -----

func.func @f(%arg0: memref<4xf32>, %arg1: index) {
  %0 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xf32> {
  ^bb0(%arg2: f32):
    %1 = arith.addf %arg2, %arg2 : f32
    memref.atomic_yield %1 : f32
  } {my.tag}
  return
}

// -----

memref.global @elsewhere : memref<2xf32>
memref.global "private" @undefined : memref<2xf32> = uninitialized
memref.global "public" constant @table : memref<2xi32, 1> = dense<[1, 2]> {alignment = 64 : i64}
memref.global constant @sparse : memref<4xi8> = sparse<1, 7>
func.func @f() {
  %0 = memref.get_global @table : memref<2xi32, 1> {my.tag}
  return
}

// -----

func.func @f(%arg0: memref<4x?xf32>, %arg1: memref<i1>, %arg2: index, %arg3: index) {
  %0 = memref.load %arg0[%arg2, %arg3] : memref<4x?xf32>
  %1 = memref.load %arg1[] {alignment = 4 : i64, nontemporal = true} : memref<i1>
  return
}

// -----

func.func @f(%arg0: memref<4xf32>, %arg1: memref<*xf32, 1>) {
  %memspacecast = memref.memory_space_cast %arg0 : memref<4xf32> to memref<4xf32, 2>
  %memspacecast_0 = memref.memory_space_cast %arg1 : memref<*xf32, 1> to memref<*xf32>
  return
}

// -----

func.func @f(%arg0: memref<4xf32>, %arg1: index) {
  memref.prefetch %arg0[%arg1], read, locality<3>, data : memref<4xf32>
  memref.prefetch %arg0[%arg1], write, locality<0>, instr : memref<4xf32>
  return
}

// -----

func.func @f(%arg0: memref<*xf32>) {
  %0 = memref.rank %arg0 : memref<*xf32>
  return
}

// -----

func.func @f(%arg0: memref<8xf32, strided<[1]>>) {
  %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [2, 4] : memref<8xf32, strided<[1]>> into memref<2x4xf32>
  %collapse_shape = memref.collapse_shape %arg0 [[0]] : memref<8xf32, strided<[1]>> into memref<8xf32>
  return
}

// -----

func.func @f(%arg0: memref<4xf32>, %arg1: index) {
  %0 = memref.realloc %arg0 : memref<4xf32> to memref<8xf32>
  %1 = memref.realloc %0(%arg1) {alignment = 8 : i64} : memref<8xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%arg0: memref<*xf32>, %arg1: index, %arg2: index) {
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [%arg1], sizes: [4, %arg2], strides: [%arg2, 1] : memref<*xf32> to memref<4x?xf32, strided<[?, 1], offset: ?>>
  %reinterpret_cast_0 = memref.reinterpret_cast %arg0 to offset: [0], sizes: [], strides: [] : memref<*xf32> to memref<f32>
  return
}

// -----

func.func @f(%arg0: memref<6xf32>, %arg1: memref<2xi32>, %arg2: memref<?xindex>) {
  %reshape = memref.reshape %arg0(%arg1) : (memref<6xf32>, memref<2xi32>) -> memref<2x3xf32>
  %reshape_0 = memref.reshape %arg0(%arg2) : (memref<6xf32>, memref<?xindex>) -> memref<*xf32>
  return
}

// -----

func.func @f(%arg0: memref<4x?xf32>, %arg1: memref<f32>, %arg2: index, %arg3: index, %arg4: f32) {
  memref.store %arg4, %arg0[%arg2, %arg3] : memref<4x?xf32>
  memref.store %arg4, %arg1[] {alignment = 4 : i64, nontemporal = true} : memref<f32>
  return
}

// -----

func.func @f(%arg0: memref<8x16x4xf32>, %arg1: index, %arg2: index) {
  %subview = memref.subview %arg0[1, 2, 0] [2, %arg1, 4] [2, %arg2, 1] : memref<8x16x4xf32> to memref<2x?x4xf32, strided<[128, ?, 1], offset: 72>>
  %subview_0 = memref.subview %arg0[%arg1, 0, 0] [1, 16, 1] [1, 1, 1] : memref<8x16x4xf32> to memref<16x1xf32, strided<[4, 1], offset: ?>>
  %subview_1 = memref.subview %arg0[0, 0, 0] [1, 1, 4] [1, 1, 1] {my.tag} : memref<8x16x4xf32> to memref<4xf32>
  return
}

// -----

#map = affine_map<(d0, d1)[s0] -> (d1 * s0 + d0)>
func.func @f(%arg0: memref<2x?xf32>) {
  %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<2x?xf32> to memref<?x2xf32, strided<[1, ?]>>
  %transpose_0 = memref.transpose %arg0 (d0, d1) -> (d1, d0) {my.tag} : memref<2x?xf32> to memref<?x2xf32, #map>
  return
}

// -----

func.func @f(%arg0: memref<64xi8, 1>, %arg1: index, %arg2: index) {
  %view = memref.view %arg0[%arg1][] : memref<64xi8, 1> to memref<4xf32, 1>
  %view_0 = memref.view %arg0[%arg1][%arg1, %arg2] : memref<64xi8, 1> to memref<?x?xf32, 1>
  return
}

// -----

// Unlike mlir-opt, an unknown dialect can supply elements, layouts, memory spaces, initial values and pure ops.
memref.global @g : memref<2x!my.element> = #my.elements<1>
func.func @f(%arg0: memref<8xf32, #my.layout, #my.space>, %arg1: index) {
  %subview = memref.subview %arg0[2] [4] [1] : memref<8xf32, #my.layout, #my.space> to memref<4xf32, #my.other, #my.space>
  %0 = memref.generic_atomic_rmw %arg0[%arg1] : memref<8xf32, #my.layout, #my.space> {
  ^bb0(%arg2: f32):
    %1 = "my.next"(%arg2) : (f32) -> f32
    memref.atomic_yield %1 : f32
  }
  return
}
