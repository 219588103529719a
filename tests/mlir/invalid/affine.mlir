// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{expected 1 dimension and 1 symbol, but found 2 and 0}}
  %0 = affine.apply affine_map<(d0)[s0] -> (d0)>(%n, %k)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{expected an affine map or set}}
  %0 = affine.apply "map"(%n)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{`map` takes 1 operand, but gets 0}}
  %0 = "affine.apply"() <{map = affine_map<(d0) -> (d0)>}> : () -> index
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{`map` must have 1 result, but has 2}}
  %0 = affine.apply affine_map<() -> (0, 1)>()
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{symbol #0 of `map` changes with a loop}}
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{`map` takes 1 operand, but gets 2}}
  %0 = affine.min affine_map<(d0) -> (d0)>(%n, %k)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a map with at least one result}}
  %0 = affine.max affine_map<() -> ()>()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has 1 size for 3 digits}}
  %0:3 = affine.delinearize_index %n into (2) : index, index, index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{must be positive, but one is 0}}
  %0 = affine.delinearize_index %n into (0) : index
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{size}}
  %0 = "affine.delinearize_index"(%n, %k) <{static_basis = array<i64: 2>}> : (index, index) -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has 2 sizes for 1 digit}}
  %0 = affine.linearize_index [%n] by (2, 3) : index
  return
}

// -----

func.func @f(%m: memref<?x?xf32>) {
  // expected-error @+1 {{needs 2 subscripts for 'memref<?x?xf32>', but has 1}}
  %0 = affine.load %m[0] : memref<?x?xf32>
  return
}

// -----

func.func @f(%u: memref<*xf32>) {
  // expected-error @+1 {{`memref`}}
  %0 = affine.load %u[] : memref<*xf32>
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{`result`}}
  %0 = "affine.load"(%z) <{map = affine_map<() -> ()>}> : (memref<f32>) -> i32
  return
}

// -----

func.func @f(%z: memref<f32>, %n: index) {
  // expected-error @+1 {{`map` takes 0 operands, but gets 1}}
  %0 = "affine.load"(%z, %n) <{map = affine_map<() -> ()>}> : (memref<f32>, index) -> f32
  return
}

// -----

func.func @f(%m: memref<?x?xf32>, %n: index, %k: index) {
  // expected-error @+1 {{this is not affine}}
  %0 = affine.load %m[%n * %k, 0] : memref<?x?xf32>
  return
}

// -----

func.func @f(%m: memref<?x?xf32>) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{input #0 of `map` must be a valid symbol}}
    %0 = affine.load %m[symbol(%i), 0] : memref<?x?xf32>
  }
  return
}

// -----

func.func @f(%m: memref<?x?xf32>, %x: f32) {
  affine.for %i = 0 to 4 {
    %0 = arith.muli %i, %i : index
    // expected-error @+1 {{input #1 of `map` must be a valid dimension}}
    affine.store %x, %m[%i, %0] : memref<?x?xf32>
  }
  return
}

// -----

// Only indices make symbols.
func.func @f(%m: memref<?x?xf32>, %w: i32) {
  affine.for %i = 0 to 4 {
    %0 = arith.index_cast %w : i32 to index
    // expected-error @+1 {{must be a valid dimension}}
    %1 = affine.load %m[%0, 0] : memref<?x?xf32>
  }
  return
}

// -----

// Whatever the unknown op is, its result changes with the loop.
func.func @f(%m: memref<?x?xf32>) {
  affine.for %i = 0 to 4 {
    %0 = "other.op"(%i) : (index) -> index
    // expected-error @+1 {{must be a valid dimension}}
    %1 = affine.load %m[%0, 0] : memref<?x?xf32>
  }
  return
}

// -----

func.func @f(%m: memref<?x?xf32>, %n: index) {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %n) -> index {
    // expected-error @+1 {{must be a valid dimension}}
    %1 = affine.load %m[%a, 0] : memref<?x?xf32>
    affine.yield %a : index
  }
  return
}

// -----

func.func @f(%z: memref<f32>, %w: i32) {
  // expected-error @+1 {{`value`}}
  "affine.store"(%w, %z) <{map = affine_map<() -> ()>}> : (i32, memref<f32>) -> ()
  return
}

// -----

func.func @f(%m: memref<?x?xf32>) {
  // expected-error @+1 {{same element type}}
  %0 = affine.vector_load %m[0, 0] : memref<?x?xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%m: memref<?x?xf32>) {
  // expected-error @+1 {{`result`}}
  %0 = affine.vector_load %m[0, 0] : memref<?x?xf32>, vector<f32>
  return
}

// -----

func.func @f(%t: memref<1xi32>, %v: vector<4xf32>) {
  // expected-error @+1 {{same element type}}
  affine.vector_store %v, %t[0] : memref<1xi32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?x?xf32>) {
  // expected-error @+1 {{needs 2 subscripts}}
  affine.prefetch %m[0], read, locality<0>, data : memref<?x?xf32>
  return
}

// -----

func.func @f(%t: memref<1xi32>) {
  // expected-error @+1 {{`localityHint`}}
  affine.prefetch %t[0], read, locality<4>, data : memref<1xi32>
  return
}

// -----

func.func @f(%t: memref<1xi32>) {
  // expected-error @+1 {{expected}}
  affine.prefetch %t[0], read, locality<0>, code : memref<1xi32>
  return
}

// -----

func.func @f(%t: memref<1xi32>) {
  affine.for %i = 0 to 4 {
    %0 = arith.muli %i, %i : index
    // expected-error @+1 {{must be a valid dimension}}
    affine.prefetch %t[%0], read, locality<0>, data : memref<1xi32>
  }
  return
}

// -----

func.func @f(%t: memref<1xi32>, %n: index) {
  // expected-error @+1 {{both stride operands or neither}}
  affine.dma_start %t[0], %t[0], %t[0], %n, %n : memref<1xi32>, memref<1xi32>, memref<1xi32>
  return
}

// -----

func.func @f(%t: memref<1xi32>, %n: index, %x: f32) {
  // expected-error @+1 {{`dst_map` must apply to a ranked memref}}
  affine.dma_start %t[0], %x[], %t[0], %n : memref<1xi32>, f32, memref<1xi32>
  return
}

// -----

func.func @f(%t: memref<1xi32>, %n: index) {
  affine.for %i = 0 to 4 {
    %0 = arith.muli %i, %i : index
    // expected-error @+1 {{input #0 of `tag_map` must be a valid dimension}}
    affine.dma_wait %t[%0], %n : memref<1xi32>
  }
  return
}

// -----

func.func @f(%t: memref<1xi32>, %n: index) {
  // expected-error @+1 {{needs a memref with the inputs of its map, and a count}}
  affine.dma_wait %t[0], %n, %n : memref<1xi32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a bound with several results needs `max`}}
  affine.for %i = affine_map<() -> (0, 1)>() to 4 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a map with at least one result}}
  affine.for %i = 0 to min affine_map<() -> ()>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{`step`}}
  affine.for %i = 0 to 4 step -1 {
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{input #0 of `upperBoundMap` must be a valid symbol}}
    affine.for %j = 0 to %i {
    }
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    %0 = arith.muli %i, %i : index
    // expected-error @+1 {{input #0 of `lowerBoundMap` must be a valid dimension}}
    affine.for %j = affine_map<(d0) -> (d0)>(%0) to 4 {
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs a counter of type 'index'}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must pass 1 value from its operands to region #0}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index, %a: f32):
    affine.yield
  }) : () -> ()
  return
}

// -----

// Unlike mlir-opt, which drops the operand.
func.func @f(%n: index) {
  // expected-error @+1 {{`lowerBoundMap` takes 0 operands, but gets 1}}
  "affine.for"(%n) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 1, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    // expected-error @+1 {{has 0 operands, but the 'affine.for' around it has 1 result}}
    affine.yield
  }
  return
}

// -----

func.func @f() {
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addf") -> f32 {
    // expected-error @+1 {{operand #0 must be 'f32' to match 'affine.parallel', but is 'index'}}
    affine.yield %i : index
  }
  return
}

// -----

func.func @f() {
  "other.op"() ({
    // expected-error @+1 {{must be directly in}}
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{must pass 1 value from its operands to its results}}
  %0 = affine.if affine_set<() : (0 == 0)>() -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{input #0 of `condition` must be a valid symbol}}
    affine.if affine_set<()[s0] : (s0 == 0)>()[%i] {
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{`condition` takes 0 operands, but gets 1}}
  "affine.if"(%n) <{condition = affine_set<() : (0 == 0)>}> ({
    affine.yield
  }, {
  }) : (index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 1 counter, but 2 steps}}
  affine.parallel (%i) = (0) to (4) step (1, 1) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{a step must be a constant}}
  affine.parallel (%i) = (0) to (4) step (%n) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs one upper bound for each}}
  affine.parallel (%i) = (0) to (4, 4) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{each lower bound needs at least one expression}}
  affine.parallel (%i) = (max()) to (4) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{the lower groups call for 2 results, but the map has 1}}
  "affine.parallel"() <{lowerBoundsGroups = dense<2> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

// Unlike mlir-opt, which prints the counter as an index.
func.func @f() {
  // expected-error @+1 {{counters must be of type 'index'}}
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

// Unlike mlir-opt, which drops the operand.
func.func @f(%n: index) {
  // expected-error @+1 {{`mapOperands` takes 0 operands, but gets 1}}
  "affine.parallel"(%n) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 0 results, but 1 reduction}}
  affine.parallel (%i) = (0) to (4) reduce ("addf") {
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{cannot reduce 'f32' with "addi"}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{input #0 of `upperBoundsMap` must be a valid symbol}}
    affine.parallel (%j) = (0) to (symbol(%i)) {
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %a = memref.alloc(%i, %n) : memref<?x?xf32>
    %size = memref.dim %a, %c0 : memref<?x?xf32>
    // expected-error @+1 {{must be a valid symbol}}
    affine.for %j = 0 to %size {
    }
  }
  return
}

// -----

func.func @f(%u: memref<*xf32>) {
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %a = memref.cast %u : memref<*xf32> to memref<?x?xf32>
    %size = memref.dim %a, %c0 : memref<?x?xf32>
    // expected-error @+1 {{must be a valid symbol}}
    affine.for %j = 0 to %size {
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %a = memref.alloc(%n, %n) : memref<?x?xf32>
    %size = memref.dim %a, %i : memref<?x?xf32>
    // expected-error @+1 {{must be a valid symbol}}
    affine.for %j = 0 to %size {
    }
  }
  return
}

// -----

func.func @f(%m: memref<?x?xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    // expected-error @+1 {{must be a valid dimension}}
    %0 = affine.load %m[%i, 0] : memref<?x?xf32>
  }
  return
}

// -----

// expected-note @+1 {{it got that type here}}
func.func @f(%x: f32) {
  // expected-error @+1 {{is used as 'i8', but has the type 'f32'}}
  %0 = affine.for %i = 0 to 4 iter_args(%a = %x) -> i8 {
    %1 = arith.negf %a : f32
    affine.yield %1 : f32
  }
  return
}
