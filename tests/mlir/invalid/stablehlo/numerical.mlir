// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%f2x3x4: tensor<2x3x4xf32>, %f4: tensor<4xf32>) {
  // expected-error @+1 {{operands must have rank 1 or 2, but have 3 and 1}}
  stablehlo.dot %f2x3x4, %f4 : (tensor<2x3x4xf32>, tensor<4xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>, %f4: tensor<4xf32>) {
  // expected-error @+1 {{the contracting dimensions must have equal sizes, but have [3] and [4]}}
  stablehlo.dot %f2x3, %f4 : (tensor<2x3xf32>, tensor<4xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%f3: tensor<3xf32>) {
  // expected-error @+1 {{`precision_config` must have at most 2 elements, but has 3}}
  stablehlo.dot %f3, %f3, precision = [HIGH, HIGH, HIGH] : (tensor<3xf32>, tensor<3xf32>) -> tensor<f32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{`a` must hold square matrices, but has the shape [2, 3]}}
  stablehlo.cholesky %f2x3 : tensor<2x3xf32>
  return
}

// -----

func.func @f(%f8: tensor<8xf32>) {
  // expected-error @+1 {{FFT takes complex numbers, but got 'f32'}}
  stablehlo.fft %f8, type = FFT, length = [8] : (tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%c8: tensor<8xcomplex<f32>>) {
  // expected-error @+1 {{RFFT takes floats, but got 'complex<f32>'}}
  stablehlo.fft %c8, type = RFFT, length = [8] : (tensor<8xcomplex<f32>>) -> tensor<5xcomplex<f32>>
  return
}

// -----

func.func @f(%c8: tensor<8xcomplex<f32>>) {
  // expected-error @+1 {{cannot transform 2 dimensions of a tensor of rank 1}}
  stablehlo.fft %c8, type = FFT, length = [8, 8] : (tensor<8xcomplex<f32>>) -> tensor<8xcomplex<f32>>
  return
}

// -----

func.func @f(%c8: tensor<8xcomplex<f32>>) {
  // expected-error @+1 {{the transformed part of the operand must have the shape [5], but has [8]}}
  stablehlo.fft %c8, type = IRFFT, length = [8] : (tensor<8xcomplex<f32>>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%f5x2x3: tensor<5x2x3xf32>, %f5x3x4: tensor<5x3x4xf32>) {
  // expected-error @+1 {{the batching dimensions must have equal sizes, but have [5] and []}}
  stablehlo.dot_general %f5x2x3, %f5x3x4, batching_dims = [0] x [], contracting_dims = [2] x [1] : (tensor<5x2x3xf32>, tensor<5x3x4xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @f(%f5x2x3: tensor<5x2x3xf32>, %f5x3x4: tensor<5x3x4xf32>) {
  // expected-error @+1 {{the list for `lhs` names dimension 0 twice}}
  stablehlo.dot_general %f5x2x3, %f5x3x4, batching_dims = [0] x [0], contracting_dims = [0] x [1] : (tensor<5x2x3xf32>, tensor<5x3x4xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @f(%f5x2x3: tensor<5x2x3xf32>, %f5x3x4: tensor<5x3x4xf32>) {
  // expected-error @+1 {{the list for `rhs` names dimension 3, but the rank is 3}}
  stablehlo.dot_general %f5x2x3, %f5x3x4, batching_dims = [0] x [0], contracting_dims = [2] x [3] : (tensor<5x2x3xf32>, tensor<5x3x4xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @f(%f5x2x3: tensor<5x2x3xf32>, %f5x3x4: tensor<5x3x4xf32>) {
  // expected-error @+1 {{the contracting dimensions must have equal sizes, but have [2] and [3]}}
  stablehlo.dot_general %f5x2x3, %f5x3x4, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<5x2x3xf32>, tensor<5x3x4xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @f(%f5x2x3: tensor<5x2x3xf32>, %f5x3x4: tensor<5x3x4xf32>) {
  // expected-error @+1 {{the result must have the shape [5, 2, 4], but has [2, 5, 4]}}
  stablehlo.dot_general %f5x2x3, %f5x3x4, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<5x2x3xf32>, tensor<5x3x4xf32>) -> tensor<2x5x4xf32>
  return
}

// -----

func.func @f(%f2: tensor<2xf32>, %f3: tensor<3xf32>) {
  // expected-error @+1 {{has an algorithm, so its precision must be DEFAULT}}
  stablehlo.dot_general %f2, %f3, contracting_dims = [] x [], precision = [DEFAULT, HIGH], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2: tensor<2xf32>, %f3: tensor<3xf32>) {
  // expected-error @+1 {{'#stablehlo.dot_algorithm' is no algorithm that any hardware is known to have}}
  stablehlo.dot_general %f2, %f3, contracting_dims = [] x [], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 2, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2: tensor<2xf32>, %f3: tensor<3xf32>) {
  // expected-error @+1 {{'#stablehlo.dot_algorithm' each count must hold numbers of at least 1}}
  stablehlo.dot_general %f2, %f3, contracting_dims = [] x [], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 0, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{a layout needs `b`, `f` and the numbers from 0 up, once each}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 1, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{expected `b`, `f` or the number of a spatial dimension, but found 'o'}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, o]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the kernel must have 1 spatial dimension, but has 0}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9: tensor<2x9xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the input must have rank 3, but has rank 2}}
  stablehlo.convolution(%f2x9, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%i2x9x4: tensor<2x9x4xi32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the input and the kernel must have one element type}}
  stablehlo.convolution(%i2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xi32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x5: tensor<2x9x5xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the kernel must take 5 features, but takes 4}}
  stablehlo.convolution(%f2x9x5, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x5xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f0x4x6: tensor<0x4x6xf32>) {
  // expected-error @+1 {{the window's sizes must be positive, but are [0]}}
  stablehlo.convolution(%f2x9x4, %f0x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<0x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the result must have the shape [2, 6, 7], but has [2, 6, 8]}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x8xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the input's batch must be a multiple of `batch_group_count`, 3, but is 2}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 3, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the input's feature count must be a multiple of `feature_group_count`, 3}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 3} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the output's feature count must be a multiple of `feature_group_count`, 4}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 4} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{attribute `feature_group_count` must be an integer whose type is 'i64', at least 1}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 1, feature_group_count = 0} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{cannot have groups of both features and the batch}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {} {batch_group_count = 2, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the window's stride must have 1 element, but has 2}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {stride = [1, 1]} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the window's stride must hold numbers of at least 1, but holds 0}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {stride = [0]} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{expected one of stride, pad, lhs_dilate, rhs_dilate, reverse that is not yet given}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {stride = [1], stride = [1]} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{expected two numbers: before and after}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {pad = [[1]]} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{the padding must have 1 element, but has 2}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {pad = [[0, 0], [0, 0]]} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>) {
  // expected-error @+1 {{`window_reversal` must have 1 element, but has 2}}
  stablehlo.convolution(%f2x9x4, %f3x4x6) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {reverse = [0, 0]} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x6x7xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>, %i2x2: tensor<2x2xi32>) {
  // expected-error @+1 {{`padding` must have the shape [1, 2], but has [2, 2]}}
  "stablehlo.dynamic_conv"(%f2x9x4, %f3x4x6, %i2x2) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, f, 0]>, batch_group_count = 2, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>, tensor<2x2xi32>) -> tensor<1x6x?xf32>
  return
}

// -----

func.func @f(%f2x9x4: tensor<2x9x4xf32>, %f3x4x6: tensor<3x4x6xf32>, %i1x2: tensor<1x2xi32>) {
  // expected-error @+1 {{the layout of the input names dimension 0 twice}}
  "stablehlo.dynamic_conv"(%f2x9x4, %f3x4x6, %i1x2) {dimension_numbers = #stablehlo.conv<raw input_spatial_dimensions = [1], kernel_spatial_dimensions = [0], output_spatial_dimensions = [2]>, batch_group_count = 2, feature_group_count = 1} : (tensor<2x9x4xf32>, tensor<3x4x6xf32>, tensor<1x2xi32>) -> tensor<1x6x?xf32>
  return
}

// -----

func.func @f(%f3x3: tensor<3x3xf32>, %f3x2: tensor<3x2xf32>) {
  // expected-error @+1 {{`transpose_a` cannot be TRANSPOSE_INVALID}}
  "stablehlo.triangular_solve"(%f3x3, %f3x2) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose TRANSPOSE_INVALID>} : (tensor<3x3xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%f3x3: tensor<3x3xf32>, %f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{`b` must have the shape [3, ?], but has [2, 3]}}
  "stablehlo.triangular_solve"(%f3x3, %f2x3) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<3x3xf32>, tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>, %f3: tensor<3xf32>, %f3_2: tensor<3xf32>, %f3_3: tensor<3xf32>, %f2x3_2: tensor<2x3xf32>) {
  // expected-error @+1 {{`feature_index` names dimension 2, but the rank is 2}}
  "stablehlo.batch_norm_grad"(%f2x3, %f3, %f3_2, %f3_3, %f2x3_2) {epsilon = 0.5 : f32, feature_index = 2} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>, %f3: tensor<3xf32>, %f3_2: tensor<3xf32>, %f3_3: tensor<3xf32>, %f2x3_2: tensor<2x3xf32>) {
  // expected-error @+1 {{`scale` must have the shape [2], but has [3]}}
  "stablehlo.batch_norm_grad"(%f2x3, %f3, %f3_2, %f3_3, %f2x3_2) {epsilon = 0.5 : f32, feature_index = 0} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>, %f3: tensor<3xf32>, %f4: tensor<4xf32>, %f3_3: tensor<3xf32>, %f2x3_2: tensor<2x3xf32>) {
  // expected-error @+1 {{the operands with a number for each feature must have one shape}}
  "stablehlo.batch_norm_grad"(%f2x3, %f3, %f4, %f3_3, %f2x3_2) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<4xf32>, tensor<3xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>, %f3: tensor<3xf32>, %f3_2: tensor<3xf32>, %f3_3: tensor<3xf32>, %f3x3: tensor<3x3xf32>) {
  // expected-error @+1 {{the operand and its gradient must have one shape}}
  "stablehlo.batch_norm_grad"(%f2x3, %f3, %f3_2, %f3_3, %f3x3) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}
