#map = affine_map<(d0)[s0] -> (d0 floordiv 2 + s0)>
#map1 = affine_map<() -> (3)>
func.func @f(%arg0: index, %arg1: index) {
  %0 = affine.apply #map(%arg0)[%arg1] {tag}
  %1 = affine.apply #map1()
  return
}

// -----

// The inputs of a map need no role until its result is used as one.
#map = affine_map<(d0)[s0] -> (d0 + s0)>
func.func @f() {
  affine.for %arg0 = 0 to 4 {
    %0 = arith.muli %arg0, %arg0 : index
    %1 = affine.apply #map(%0)[%0]
  }
  return
}

// -----

#map = affine_map<(d0)[s0] -> (d0, s0, 8)>
func.func @f(%arg0: index, %arg1: index) {
  %0 = affine.min #map(%arg0)[%arg1] {tag}
  return
}

// -----

#map = affine_map<()[s0] -> (s0, 0)>
func.func @f() {
  affine.for %arg0 = 0 to 4 {
    %0 = affine.max #map()[%arg0]
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: index) {
  %0:3 = affine.delinearize_index %arg0 into (%arg1, 4) : index, index, index
  %1:2 = affine.delinearize_index %arg0 into (2, 4) {tag} : index, index
  return
}

// -----

func.func @f(%arg0: index, %arg1: index) {
  %0 = affine.linearize_index [%arg0, %arg1] by (4) : index
  %1 = affine.linearize_index disjoint [%arg0, %arg1] by (%arg0, 4) {tag} : index
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<f32>, %arg2: index, %arg3: index) {
  %0 = affine.load %arg0[%arg2 * 2 + 1, -(%arg2 mod 3) + symbol(%arg3)] {tag} : memref<?x?xf32>
  %1 = affine.load %arg1[] : memref<f32>
  %2 = affine.load %arg0[%arg2 * symbol(%arg3), -%arg2] : memref<?x?xf32>
  return
}

// -----

// Unlike mlir-opt, which cannot read two results of one op in a subscript.
func.func @f(%arg0: memref<?x?xf32>, %arg1: index) {
  %0:2 = affine.delinearize_index %arg1 into (4) : index, index
  %1 = affine.load %arg0[%0#0, %0#1] : memref<?x?xf32>
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<f32>, %arg2: index, %arg3: f32) {
  affine.store %arg3, %arg0[%arg2, %arg2 ceildiv 4] {tag} : memref<?x?xf32>
  affine.store %arg3, %arg1[] : memref<f32>
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: index) {
  %0 = affine.vector_load %arg0[%arg1, 0] {tag} : memref<?x?xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index, %arg3: vector<4xf32>) {
  affine.vector_store %arg3, %arg0[%arg1, symbol(%arg2)] {tag} : memref<?x?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: index) {
  affine.prefetch %arg0[%arg1, 0], read, locality<0>, data : memref<?x?xf32>
  affine.prefetch %arg0[0, symbol(%arg1)], write, locality<3>, instr {tag} : memref<?x?xf32>
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<1xi32>, %arg2: memref<f32>, %arg3: index, %arg4: index) {
  affine.dma_start %arg0[%arg3, 1], %arg2[], %arg1[symbol(%arg4)], %arg3 : memref<?x?xf32>, memref<f32>, memref<1xi32>
  affine.dma_start %arg0[%arg3, %arg4], %arg0[%arg4, 0], %arg1[0], %arg3, %arg4, %arg3 : memref<?x?xf32>, memref<?x?xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: index) {
  affine.dma_wait %arg0[%arg1 + 1], %arg2 : memref<1xi32>
  return
}

// -----

// Unlike mlir-opt, which drops the attribute.
#map = affine_map<() -> (0)>
func.func @f(%arg0: memref<1xi32>, %arg1: index) {
  "affine.dma_wait"(%arg0, %arg1) {tag, tag_map = #map} : (memref<1xi32>, index) -> ()
  return
}

// -----

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
func.func @f(%arg0: index) {
  affine.for %arg1 = -2 to %arg0 step 3 {
    affine.for %arg2 = #map(%arg1) to #map1()[%arg0] {
    } {tag}
  }
  return
}

// -----

#map = affine_map<()[s0] -> (s0, 0)>
#map1 = affine_map<(d0)[s0] -> (d0, s0)>
func.func @f(%arg0: index, %arg1: index) {
  affine.for %arg2 = max #map()[%arg0] to min #map1(%arg0)[%arg1] {
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: f32) {
  %0:2 = affine.for %arg2 = 0 to 8 step 2 iter_args(%arg3 = %arg1, %arg4 = %arg0) -> (f32, index) {
    affine.yield {tag} %arg3, %arg2 : f32, index
  }
  %1 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg1) -> (f32) {
    affine.yield %arg3 : f32
  }
  return
}

// -----

#set = affine_set<(d0)[s0] : (d0 - s0 >= 0)>
#set1 = affine_set<() : (0 == 0)>
func.func @f(%arg0: index, %arg1: index) {
  affine.if #set(%arg0)[%arg1] {
  } {tag}
  affine.if #set1() {
  } else {
  }
  return
}

// -----

#set = affine_set<(d0) : (d0 == 0)>
func.func @f(%arg0: index, %arg1: f32) {
  %0 = affine.if #set(%arg0) -> f32 {
    affine.yield %arg1 : f32
  } else {
    affine.yield %arg1 : f32
  }
  %1:2 = affine.if #set(%arg0) -> (f32, index) {
    affine.yield %arg1, %arg0 : f32, index
  } else {
    affine.yield %arg1, %arg0 : f32, index
  }
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index) {
  affine.parallel (%arg3, %arg4) = (%arg2 + symbol(%arg1), max(%arg1, %arg2)) to (min(%arg1 + %arg2, 8), 4) step (1, 2) {
    %0 = affine.load %arg0[%arg3, %arg4] : memref<?x?xf32>
  } {tag}
  affine.parallel () = () to () {
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: f32, %arg2: i32, %arg3: si32, %arg4: ui32) {
  %0:4 = affine.parallel (%arg5) = (0) to (symbol(%arg0)) reduce ("addf", "muli", "maxs", "minu") -> (f32, i32, si32, ui32) {
    affine.yield %arg1, %arg2, %arg3, %arg4 : f32, i32, si32, ui32
  }
  %1 = affine.parallel (%arg5) = (0) to (4) step (2) reduce ("assign") -> (index) {
    affine.yield %arg5 : index
  }
  return
}

// -----

// Dimensions and symbols that are computed inside a loop.
#map = affine_map<(d0)[s0] -> (d0 + s0)>
func.func @f(%arg0: memref<?x?xf32>, %arg1: index) {
  affine.for %arg2 = 0 to 4 {
    %c2 = arith.constant 2 : index
    %0 = arith.addi %arg1, %c2 : index
    %1 = affine.apply #map(%arg2)[%0]
    %2:2 = affine.delinearize_index %1 into (%0) : index, index
    %3 = affine.linearize_index [%2#1, %2#0] by (4) : index
    %4 = affine.load %arg0[%3, symbol(%0)] : memref<?x?xf32>
  }
  return
}

// -----

// Unlike mlir-opt: an unknown op could be a scope, a constant, or give a size.
func.func @f(%arg0: memref<?x?xf32>) {
  "other.launch"() ({
  ^bb0(%arg1: index):
    %0 = affine.load %arg0[symbol(%arg1), 0] : memref<?x?xf32>
    "other.end"() : () -> ()
  }) : () -> ()
  affine.for %arg1 = 0 to 4 {
    %0 = "other.constant"() : () -> index
    %1 = "other.dim"(%arg0, %arg1) : (memref<?x?xf32>, index) -> index
    %2 = affine.load %arg0[symbol(%0), symbol(%1)] : memref<?x?xf32>
  }
  return
}

// -----

// Sizes are symbols if the shaped value is fixed, or got them from symbols.
func.func @f(%arg0: memref<?x?xf32>, %arg1: index, %arg2: tensor<?xf32>) {
  %alloc = memref.alloc() : memref<64xi8>
  affine.for %arg3 = 0 to 4 {
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg0, %arg3 : memref<?x?xf32>
    %dim_0 = tensor.dim %arg2, %arg3 : tensor<?xf32>
    %alloc_1 = memref.alloc(%arg3, %arg1) : memref<?x?xf32>
    %dim_2 = memref.dim %alloc_1, %c1 : memref<?x?xf32>
    %alloc_3 = memref.alloc(%arg3) : memref<?x4xf32>
    %cast = memref.cast %alloc_3 : memref<?x4xf32> to memref<?x?xf32>
    %dim_4 = memref.dim %cast, %c1 : memref<?x?xf32>
    %view = memref.view %alloc[%arg3][%arg3, %arg1] : memref<64xi8> to memref<?x?xf32>
    %dim_5 = memref.dim %view, %c1 : memref<?x?xf32>
    %subview = memref.subview %alloc_1[0, 0] [%arg3, %arg1] [1, 1] : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1]>>
    %dim_6 = memref.dim %subview, %c1 : memref<?x?xf32, strided<[?, 1]>>
    %0 = affine.load %arg0[symbol(%dim) + symbol(%dim_0), symbol(%dim_2) + symbol(%dim_4) + symbol(%dim_5) + symbol(%dim_6)] : memref<?x?xf32>
  }
  return
}
