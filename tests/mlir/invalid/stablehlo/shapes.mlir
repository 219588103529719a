// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{results must have the inferred types (tensor<2xi32>)}}
  "stablehlo.constant"() {value = dense<1> : tensor<2xi32>} : () -> tensor<3xi32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{`iota_dimension` names dimension 2, but the rank is 2}}
  stablehlo.iota dim = 2 : tensor<2x3xi32>
  return
}

// -----

func.func @f(%x1: tensor<1xindex>) {
  // expected-error @+1 {{`iota_dimension` names dimension 1, but the rank is 1}}
  stablehlo.dynamic_iota %x1, dim = 1 : (tensor<1xindex>) -> tensor<?xf32>
  return
}

// -----

func.func @f() {
  %i1 = stablehlo.constant dense<3> : tensor<1xi32>
  // expected-error @+1 {{the result must have the shape [3], but has [4]}}
  stablehlo.dynamic_iota %i1, dim = 0 : (tensor<1xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f() {
  %i1 = stablehlo.constant dense<-1> : tensor<1xi32>
  // expected-error @+1 {{`output_shape` must hold numbers of at least 0, but holds -1}}
  stablehlo.dynamic_iota %i1, dim = 0 : (tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%i: tensor<i32>, %i_2: tensor<i32>, %l1: tensor<1xi64>) {
  // expected-error @+1 {{can draw only floats from the normal distribution}}
  stablehlo.rng %i, %i_2, %l1, distribution = NORMAL : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> tensor<3xi32>
  return
}

// -----

func.func @f(%f: tensor<f32>, %f_2: tensor<f32>, %l1: tensor<1xi64>) {
  // expected-error @+1 {{`shape` must have 2 elements, but has 1}}
  stablehlo.rng %f, %f_2, %l1, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%u2: tensor<2xui32>) {
  // expected-error @+1 {{the two states must have one shape, but have [2] and [3]}}
  stablehlo.rng_bit_generator %u2, algorithm = PHILOX : (tensor<2xui32>) -> (tensor<3xui32>, tensor<5xui32>)
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{the operand has 6 elements, but the result has 7}}
  stablehlo.reshape %f2x3 : (tensor<2x3xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{the operand and the result must have one element type}}
  stablehlo.reshape %f2x3 : (tensor<2x3xf32>) -> tensor<6xi32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{result `result` must be a tensor of a boolean, integer, float, complex or quantized type, of known r}}
  stablehlo.reshape %f2x3 : (tensor<2x3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%f6: tensor<6xf32>) {
  %i2 = stablehlo.constant dense<2> : tensor<2xi32>
  // expected-error @+1 {{the operand has 6 elements, but the result has 4}}
  stablehlo.dynamic_reshape %f6, %i2 : (tensor<6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%f3: tensor<3xf32>) {
  // expected-error @+1 {{results must have the inferred types (tensor<2x3xf32>)}}
  stablehlo.broadcast %f3, sizes = [2] : (tensor<3xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%f3: tensor<3xf32>) {
  // expected-error @+1 {{`broadcast_dimensions` must have 1 element, but has 0}}
  stablehlo.broadcast_in_dim %f3, dims = [] : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f3: tensor<3xf32>) {
  // expected-error @+1 {{`broadcast_dimensions` names dimension 1, but the rank is 1}}
  stablehlo.broadcast_in_dim %f3, dims = [1] : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f1x1: tensor<1x1xf32>) {
  // expected-error @+1 {{`broadcast_dimensions` names dimension 0 twice}}
  stablehlo.broadcast_in_dim %f1x1, dims = [0, 0] : (tensor<1x1xf32>) -> tensor<3x3xf32>
  return
}

// -----

func.func @f(%f2: tensor<2xf32>) {
  // expected-error @+1 {{cannot broadcast a dimension of size 2 to size 3}}
  stablehlo.broadcast_in_dim %f2, dims = [0] : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f3: tensor<3xf32>, %i1: tensor<1xi32>) {
  // expected-error @+1 {{a promise about expanding names dimension 0 twice}}
  stablehlo.dynamic_broadcast_in_dim %f3, %i1, dims = [0] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{`permutation` must have 2 elements, but has 1}}
  stablehlo.transpose %f2x3, dims = [0] : (tensor<2x3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{`permutation` names dimension 1 twice}}
  stablehlo.transpose %f2x3, dims = [1, 1] : (tensor<2x3xf32>) -> tensor<3x3xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{`dimensions` names dimension 1, but the rank is 1}}
  stablehlo.reverse %f4, dims = [1] : tensor<4xf32>
  return
}

// -----

func.func @f(%c4: tensor<4xcomplex<f32>>) {
  // expected-error @+1 {{cannot turn complex numbers into others, nor back}}
  stablehlo.bitcast_convert %c4 : (tensor<4xcomplex<f32>>) -> tensor<4xf64>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the result must have the shape [4, 4], but has [4, 2]}}
  stablehlo.bitcast_convert %f4 : (tensor<4xf32>) -> tensor<4x2xi8>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the result must have the shape [4], but has [3]}}
  stablehlo.bitcast_convert %f4 : (tensor<4xf32>) -> tensor<3xi32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{`dimension` names dimension 1, but the rank is 1}}
  stablehlo.get_dimension_size %f4, dim = 1 : (tensor<4xf32>) -> tensor<i32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{results must have the inferred types (tensor<?xf32, #stablehlo.bounds<4>>)}}
  stablehlo.set_dimension_size %f4, %i, dim = 0 : (tensor<4xf32>, tensor<i32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{`start_indices` must have 1 element, but has 2}}
  stablehlo.slice %f4 [0:1, 0:1] : (tensor<4xf32>) -> tensor<1xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the range 3:2 of dimension 0 ends before it starts}}
  stablehlo.slice %f4 [3:2] : (tensor<4xf32>) -> tensor<0xf32>
  return
}

// -----

func.func @f(%fB: tensor<?xf32, #stablehlo.bounds<4>>) {
  // expected-error @+1 {{the range 0:5 of dimension 0 goes beyond its size, 4}}
  stablehlo.slice %fB [0:5] : (tensor<?xf32, #stablehlo.bounds<4>>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{attribute `strides` must be an array<i64>, at least 1, but is array<i64: 0>}}
  stablehlo.slice %f4 [0:4:0] : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{`start_indices` must have 1 element, but has 2}}
  stablehlo.real_dynamic_slice %f4, %i2, %i2, %i2 : (tensor<4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{`start_indices` must have 1 element, but has 2}}
  stablehlo.dynamic_slice %f4, %i, %i, sizes = [2] : (tensor<4xf32>, tensor<i32>, tensor<i32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%f4x4: tensor<4x4xf32>, %i: tensor<i32>, %l: tensor<i64>) {
  // expected-error @+1 {{`start_indices` must have one element type, but have 'i32' and 'i64'}}
  stablehlo.dynamic_slice %f4x4, %i, %l, sizes = [2, 2] : (tensor<4x4xf32>, tensor<i32>, tensor<i64>) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{`slice_sizes` must fit in [4], but is [5]}}
  stablehlo.dynamic_slice %f4, %i, sizes = [5] : (tensor<4xf32>, tensor<i32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>, %i: tensor<i32>) {
  // expected-error @+1 {{`operand` and `update` must have one element type, but have 'f32' and 'i32'}}
  stablehlo.dynamic_update_slice %f4, %i2, %i : (tensor<4xf32>, tensor<2xi32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f5: tensor<5xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{the shape of `update` must fit in [4], but is [5]}}
  stablehlo.dynamic_update_slice %f4, %f5, %i : (tensor<4xf32>, tensor<5xf32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f2: tensor<2xf32>, %f2x2: tensor<2x2xf32>) {
  // expected-error @+1 {{every input must have rank 1, but has rank 2}}
  stablehlo.concatenate %f2, %f2x2, dim = 0 : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f2x2: tensor<2x2xf32>, %f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{the inputs must have one size in dimension 1}}
  stablehlo.concatenate %f2x2, %f2x3, dim = 0 : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<4x2xf32>
  return
}

// -----

func.func @f(%f2: tensor<2xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{the inputs must have one element type, but have 'f32' and 'i32'}}
  stablehlo.concatenate %f2, %i2, dim = 0 : (tensor<2xf32>, tensor<2xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%fB: tensor<?xf32, #stablehlo.bounds<4>>, %f2: tensor<2xf32>) {
  // expected-error @+1 {{results must have the inferred types (tensor<?xf32, #stablehlo.bounds<6>>)}}
  stablehlo.concatenate %fB, %f2, dim = 0 : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<2xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{`edge_padding_low` must have 1 element, but has 0}}
  stablehlo.pad %f4, %f, low = [], high = [0], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{`interior_padding` must hold numbers of at least 0, but holds -1}}
  stablehlo.pad %f4, %f, low = [0], high = [0], interior = [-1] : (tensor<4xf32>, tensor<f32>) -> tensor<1xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{would give a dimension of size -1}}
  stablehlo.pad %f4, %f, low = [-5], high = [0], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f: tensor<f32>) {
  %i1 = stablehlo.constant dense<1> : tensor<1xi32>
  // expected-error @+1 {{the results must be compatible with (tensor<9xf32>)}}
  stablehlo.dynamic_pad %f4, %f, %i1, %i1, %i1 : (tensor<4xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{`offset_dims`, `collapsed_slice_dims` and `operand_batching_dims` must have 3 elements in all}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{`offset_dims` names dimension 3, but the rank is 3}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [3], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{`collapsed_slice_dims` and `operand_batching_dims` both name dimension 0}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{`start_index_map` and `operand_batching_dims` both name dimension 0}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{`start_index_map` must have 1 element, but has 2}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1, 2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{`index_vector_dim` must be from 0 to 3, but is 4}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 4>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{`start_indices_batching_dims` cannot name `index_vector_dim`, 2}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [2], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i4x2x1: tensor<4x2x1xi32>) {
  // expected-error @+1 {{the batching dimensions must have equal sizes, but have [5] and [4]}}
  "stablehlo.gather"(%f5x7x3, %i4x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<4x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{the result leaves out dimension 1, so its slice size cannot be 2}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 2, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{`slice_sizes` must fit in [5, 7, 3], but is [1, 1, 4]}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 4>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{results must have the inferred types (tensor<5x2x3xf32>)}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x3x2xf32>
  return
}

// -----

func.func @f(%f5x7x3: tensor<5x7x3xf32>, %i5x2x1: tensor<5x2x1xi32>) {
  // expected-error @+1 {{`offset_dims` must be in increasing order, but is [3, 2]}}
  "stablehlo.gather"(%f5x7x3, %i5x2x1) {dimension_numbers = #stablehlo.gather<offset_dims = [3, 2], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 3>, indices_are_sorted = true} : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%f7x3: tensor<7x3xf32>, %i2: tensor<2xi32>, %f2x4: tensor<2x4xf32>) {
  // expected-error @+1 {{the updates must have size at most 3 in dimension 1, but have 4}}
  "stablehlo.scatter"(%f7x3, %i2, %f2x4) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true} : (tensor<7x3xf32>, tensor<2xi32>, tensor<2x4xf32>) -> tensor<7x3xf32>
  return
}

// -----

func.func @f(%f7x3: tensor<7x3xf32>, %i2: tensor<2xi32>, %f1x3: tensor<1x3xf32>) {
  // expected-error @+1 {{the updates must have size 2 in dimension 0, but have 1}}
  "stablehlo.scatter"(%f7x3, %i2, %f1x3) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true} : (tensor<7x3xf32>, tensor<2xi32>, tensor<1x3xf32>) -> tensor<7x3xf32>
  return
}

// -----

func.func @f(%f7x3: tensor<7x3xf32>, %i2: tensor<2xi32>, %f2: tensor<2xf32>) {
  // expected-error @+1 {{each update must have rank 2, but has rank 1}}
  "stablehlo.scatter"(%f7x3, %i2, %f2) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true} : (tensor<7x3xf32>, tensor<2xi32>, tensor<2xf32>) -> tensor<7x3xf32>
  return
}

// -----

func.func @f(%f7x3: tensor<7x3xf32>, %i2: tensor<2xi32>, %f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{the results must be compatible with (tensor<7x3xf32>)}}
  "stablehlo.scatter"(%f7x3, %i2, %f2x3) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true} : (tensor<7x3xf32>, tensor<2xi32>, tensor<2x3xf32>) -> tensor<7x4xf32>
  return
}

// -----

func.func @f(%i2: tensor<2xi32>) {
  // expected-error @+1 {{needs at least one input}}
  "stablehlo.scatter"(%i2) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true} : (tensor<2xi32>) -> ()
  return
}
