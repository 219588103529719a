// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%a: tensor<4xi32>) {
  // expected-error @+1 {{as wide as}}
  %0 = tensor.bitcast %a : tensor<4xi32> to tensor<4xf16>
  return
}

// -----

func.func @f(%a: tensor<4xindex>) {
  // expected-error @+1 {{operand `source` must be}}
  %0 = tensor.bitcast %a : tensor<4xindex> to tensor<4xi64>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{of the same shape as}}
  %0 = tensor.cast %a : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{of the same element type as}}
  %0 = tensor.cast %a : tensor<4xf32> to tensor<4xi32>
  return
}

// -----

func.func @f(%a: tensor<2x4xf32>) {
  // expected-error @+1 {{needs a group for each dimension of 'tensor<8xf32>', but has 2}}
  %0 = tensor.collapse_shape %a [[0], [1]] : tensor<2x4xf32> into tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<2x4xf32>) {
  // expected-error @+1 {{must list 2 dimensions in order from 0}}
  %0 = tensor.collapse_shape %a [[1, 0]] : tensor<2x4xf32> into tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<2x4xf32>) {
  // expected-error @+1 {{cannot have an empty group}}
  %0 = tensor.collapse_shape %a [[], [0, 1]] : tensor<2x4xf32> into tensor<1x8xf32>
  return
}

// -----

func.func @f(%a: tensor<2x4xf32>) {
  // expected-error @+1 {{dimension 0 of 'tensor<?xf32>' must be 8}}
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<2x4xf32> into tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<0x?xf32>) {
  // expected-error @+1 {{dimension 0 of 'tensor<0xf32>' must be ?}}
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<0x?xf32> into tensor<0xf32>
  return
}

// -----

func.func @f(%a: tensor<2x4xf32>) {
  // expected-error @+1 {{of the same element type as}}
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<2x4xf32> into tensor<8xi32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs at least one input}}
  %0 = tensor.concat dim(0) : () -> tensor<0xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{cannot join tensors of rank 1 along dimension 1}}
  %0 = tensor.concat dim(1) %a : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<2x1xf32>) {
  // expected-error @+1 {{inputs must all have rank 1}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<2xf32>, tensor<2x1xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{of the same element type as}}
  %0 = tensor.concat dim(0) %a : (tensor<2xf32>) -> tensor<2xi32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) {
  // expected-error @+1 {{dimension 1 of 'tensor<2x4xf32>' must be 3}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{result must be compatible with 'tensor<4xf32>'}}
  %0 = tensor.concat dim(0) %a, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %i: index) {
  // expected-error @+1 {{unranked or of rank 1 or more}}
  %0 = tensor.dim %a, %i : tensor<f32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{needs 0 dynamic sizes for 'tensor<4xf32>', but has 1}}
  %0 = tensor.empty(%i) : tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>) {
  // expected-error @+1 {{needs 2 output sizes, but has 1}}
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [8] : tensor<8xf32> into tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>) {
  // expected-error @+1 {{must be 10, the size of its group}}
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [2, 5] : tensor<8xf32> into tensor<2x5xf32>
  return
}

// -----

func.func @f(%a: tensor<?xf32>) {
  // expected-error @+1 {{needs 1 value, one for each dynamic output size, but has 0}}
  %0 = "tensor.expand_shape"(%a) <{reassociation = [[0]], static_output_shape = array<i64: -9223372036854775808>}> : (tensor<?xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{needs one index for each dimension of 'tensor<4xf32>', but has 0}}
  %0 = tensor.extract %a[] : tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{result `result` must be}}
  %0 = "tensor.extract"(%a, %i) : (tensor<4xf32>, index) -> i32
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{needs 1 offset, but has 2}}
  %0 = tensor.extract_slice %a[0, 0] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{needs 1 size, but has 0}}
  %0 = tensor.extract_slice %a[0] [] [1] : tensor<4xf32> to tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{needs 1 stride, but has 0}}
  %0 = tensor.extract_slice %a[0] [2] [] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{expected an integer or a value}}
  %0 = tensor.extract_slice %a[x] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{cannot have the negative offset -1}}
  %0 = tensor.extract_slice %a[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{cannot have the negative size -2}}
  %0 = tensor.extract_slice %a[0] [-2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{starts at 4 in dimension 0, whose size is 4}}
  %0 = tensor.extract_slice %a[4] [%i] [1] : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{reaches 4 in dimension 0, whose size is 4}}
  %0 = tensor.extract_slice %a[1] [2] [3] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{result must have the sizes [2]}}
  %0 = tensor.extract_slice %a[0] [2] [1] : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{result must have the sizes [2]}}
  %0 = tensor.extract_slice %a[0] [2] [1] : tensor<4xf32> to tensor<2x1xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{element type must be 'f32', but is 'i32'}}
  %0 = tensor.extract_slice %a[0] [2] [1] : tensor<4xf32> to tensor<2xi32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{needs an operand for each element of 'tensor<2xf32>', but has 1}}
  %0 = tensor.from_elements %f : tensor<2xf32>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{`elements`}}
  %0 = "tensor.from_elements"(%n) : (i32) -> tensor<1xf32>
  return
}

// -----

func.func @f(%a: tensor<4x5xf32>, %b: tensor<7x0xi32>) {
  // expected-error @+1 {{needs at least one dimension}}
  %0 = tensor.gather %a[%b] gather_dims([]) : (tensor<4x5xf32>, tensor<7x0xi32>) -> tensor<7x4x5xf32>
  return
}

// -----

func.func @f(%a: tensor<4x5xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{in increasing order}}
  %0 = tensor.gather %a[%b] gather_dims([1, 0]) : (tensor<4x5xf32>, tensor<7x2xi32>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%a: tensor<4x5xf32>, %b: tensor<7x1xi32>) {
  // expected-error @+1 {{must list dimensions of 'tensor<4x5xf32>'}}
  %0 = tensor.gather %a[%b] gather_dims([2]) : (tensor<4x5xf32>, tensor<7x1xi32>) -> tensor<7x4x5xf32>
  return
}

// -----

func.func @f(%a: tensor<4x5xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{the last size of `indices` must be 1}}
  %0 = tensor.gather %a[%b] gather_dims([0]) : (tensor<4x5xf32>, tensor<7x2xi32>) -> tensor<7x5xf32>
  return
}

// -----

func.func @f(%a: tensor<4x5xf32>, %b: tensor<7x1xi32>) {
  // expected-error @+1 {{result must be 'tensor<7x1x5xf32>' or 'tensor<7x5xf32>'}}
  %0 = tensor.gather %a[%b] gather_dims([0]) : (tensor<4x5xf32>, tensor<7x1xi32>) -> tensor<7x4xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{needs 1 dynamic size}}
  %0 = tensor.generate {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{body must have 2 arguments, but has 1}}
  %0 = tensor.generate {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2x2xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{each argument of the body must be 'index'}}
  %0 = tensor.generate {
  ^bb0(%x: i32):
    tensor.yield %f : f32
  } : tensor<2xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{the yielded element must be 'i32', but is 'f32'}}
  %0 = tensor.generate {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2xi32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %i: index, %f: f32) {
  // expected-error @+1 {{needs one index for each dimension}}
  %0 = tensor.insert %f into %a[%i, %i] : tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<4xf32>) {
  // expected-error @+1 {{source must have the sizes [3]}}
  %0 = tensor.insert_slice %a into %b[0] [3] [1] : tensor<2xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<4xf32>) {
  // expected-error @+1 {{reaches 4 in dimension 0}}
  %0 = tensor.insert_slice %a into %b[3] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %f: f32) {
  // expected-error @+1 {{needs 1 low padding, but has 2}}
  %0 = tensor.pad %a low[1, 1] high[2] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<7xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %f: f32) {
  // expected-error @+1 {{needs 1 high padding, but has 0}}
  %0 = tensor.pad %a low[1] high[] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<7xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %f: f32) {
  // expected-error @+1 {{must be 7 after padding}}
  %0 = tensor.pad %a low[1] high[2] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %f: f32) {
  // expected-error @+1 {{result must have rank 1}}
  %0 = tensor.pad %a low[1] high[2] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<7x1xf32>
  return
}

// -----

func.func @f(%a: tensor<4xi32>, %f: f32) {
  // expected-error @+1 {{the yielded element must be 'i32'}}
  %0 = tensor.pad %a low[1] high[2] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xi32> to tensor<7xi32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{must be directly in}}
  tensor.parallel_insert_slice %a into %a[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = scf.forall (%x) in (8) shared_outs(%out = %a) -> (tensor<4xf32>) {
    scf.forall.in_parallel {
      // expected-error @+1 {{source must have the sizes [2]}}
      tensor.parallel_insert_slice %a into %out[%x] [2] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}

// -----

func.func @f(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{cannot make 8 elements of 6}}
  %0 = tensor.reshape %a(%b) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6xf32>, %b: tensor<?xi32>) {
  // expected-error @+1 {{has a result of rank 2, but `shape` has length ?}}
  %0 = tensor.reshape %a(%b) : (tensor<6xf32>, tensor<?xi32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{of the same element type as}}
  %0 = tensor.reshape %a(%b) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%a: tensor<7xf32>, %b: tensor<4xf32>, %c: tensor<7x1xi32>) {
  // expected-error @+1 {{needs `unique`}}
  %0 = tensor.scatter %a into %b[%c] scatter_dims([0]) : (tensor<7xf32>, tensor<4xf32>, tensor<7x1xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<6xf32>, %b: tensor<4xf32>, %c: tensor<7x1xi32>) {
  // expected-error @+1 {{source must be 'tensor<7x1xf32>' or 'tensor<7xf32>'}}
  %0 = tensor.scatter %a into %b[%c] scatter_dims([0]) unique : (tensor<6xf32>, tensor<4xf32>, tensor<7x1xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{needs 1 dynamic size}}
  %0 = tensor.splat %f : tensor<?xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{must be directly in 'tensor.generate' or 'tensor.pad'}}
  tensor.yield %f : f32
}
