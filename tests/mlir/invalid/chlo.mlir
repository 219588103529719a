// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%i4: tensor<4xi32>) {
  // expected-error @+1 {{operand `operand` must be a tensor of a float of at most 64 bits}}
  chlo.erf %i4 : tensor<4xi32> -> tensor<4xi32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{results must have the inferred types (tensor<4xf32>)}}
  chlo.erf %f4 : tensor<4xf32> -> tensor<3xf32>
  return
}

// -----

// Unlike jaxlib, which leaves this unchecked.
func.func @f(%f2: tensor<2xf32>, %f3: tensor<3xf32>) {
  // expected-error @+1 {{cannot broadcast [2] and [3] to one shape}}
  chlo.broadcast_add %f2, %f3 : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f3: tensor<3xf32>, %i3: tensor<3xi32>) {
  // expected-error @+1 {{the operands must have one element type, but have 'f32' and 'i32'}}
  chlo.broadcast_add %f3, %i3 : (tensor<3xf32>, tensor<3xi32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f2x1: tensor<2x1xf32>, %f3: tensor<3xf32>) {
  // expected-error @+1 {{results must have the inferred types (tensor<2x3xf32>)}}
  chlo.broadcast_add %f2x1, %f3 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x1xf32>
  return
}

// -----

// Unlike jaxlib, which leaves this unchecked.
func.func @f(%f2: tensor<2xf32>, %f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{`broadcast_dimensions` names dimension 2, but the rank is 2}}
  chlo.broadcast_add %f2, %f2x3 {broadcast_dimensions = array<i64: 2>} : (tensor<2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{results must have the inferred types (tensor<4xi32>)}}
  "chlo.constant_like"(%f4) {value = 2 : i32} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f: tensor<f32>) {
  // expected-error @+1 {{cannot take a scalar}}
  chlo.top_k(%f, k = 1) : tensor<f32> -> (tensor<1xf32>, tensor<1xi32>)
  return
}

// -----

func.func @f(%f2: tensor<2xf32>) {
  // expected-error @+1 {{cannot take 3 elements from a dimension of 2}}
  chlo.top_k(%f2, k = 3) : tensor<2xf32> -> (tensor<3xf32>, tensor<3xi32>)
  return
}

// -----

func.func @f(%f9x3: tensor<9x3xf32>, %f2x3x4: tensor<2x3x4xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{`group_sizes` cannot be a scalar}}
  "chlo.ragged_dot"(%f9x3, %f2x3x4, %i) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>, precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>]} : (tensor<9x3xf32>, tensor<2x3x4xf32>, tensor<i32>) -> tensor<9x4xf32>
  return
}

// -----

func.func @f(%f9x3: tensor<9x3xf32>, %f2x3x4: tensor<2x3x4xf32>, %i9x2: tensor<9x2xi32>) {
  // expected-error @+1 {{`group_sizes` must have the shape [2], but has [9, 2]}}
  "chlo.ragged_dot"(%f9x3, %f2x3x4, %i9x2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>, precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>]} : (tensor<9x3xf32>, tensor<2x3x4xf32>, tensor<9x2xi32>) -> tensor<9x4xf32>
  return
}

// -----

func.func @f(%f9x3: tensor<9x3xf32>, %f2x3x4: tensor<2x3x4xf32>, %i3: tensor<3xi32>) {
  // expected-error @+1 {{the groups of `rhs` must have the shape [3], but has [2]}}
  "chlo.ragged_dot"(%f9x3, %f2x3x4, %i3) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>, precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>]} : (tensor<9x3xf32>, tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<9x4xf32>
  return
}

// -----

func.func @f(%f9x3: tensor<9x3xf32>, %f2x3x4: tensor<2x3x4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{`lhs_ragged_dimensions` must have 1 element, but has 0}}
  "chlo.ragged_dot"(%f9x3, %f2x3x4, %i2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [], rhs_group_dimensions = [0]>, precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>]} : (tensor<9x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<9x4xf32>
  return
}

// -----

func.func @f(%f9x3: tensor<9x3xf32>, %f2x3x4: tensor<2x3x4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{`rhs_group_dimensions` must have 0 elements, but has 1}}
  "chlo.ragged_dot"(%f9x3, %f2x3x4, %i2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [1], rhs_group_dimensions = [0]>, precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>]} : (tensor<9x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<9x4xf32>
  return
}

// -----

func.func @f(%f9x3: tensor<9x3xf32>, %f2x3x4: tensor<2x3x4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{the list for `rhs` names dimension 1 twice}}
  "chlo.ragged_dot"(%f9x3, %f2x3x4, %i2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [1]>, precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>]} : (tensor<9x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<9x4xf32>
  return
}

// -----

func.func @f(%f9x3: tensor<9x3xf32>, %f2x3x4: tensor<2x3x4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{the result must have the shape [9, 4], but has [9, 2, 4]}}
  "chlo.ragged_dot"(%f9x3, %f2x3x4, %i2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>, precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>]} : (tensor<9x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<9x2x4xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{`dimension` names dimension 2, but the rank is 2}}
  "chlo.scan"(%f4x3, %i) ({
  ^bb0(%v0: tensor<3xf32>, %v1: tensor<i32>):
    stablehlo.return %v0, %v1 : tensor<3xf32>, tensor<i32>
  }) {dimension = 2, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<4x3xf32>, tensor<i32>) -> (tensor<4x3xf32>, tensor<i32>)
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{has 4 steps, but a tensor with 5 slices}}
  "chlo.scan"(%f4x3, %i) ({
  ^bb0(%v0: tensor<3xf32>, %v1: tensor<i32>):
    stablehlo.return %v0, %v1 : tensor<3xf32>, tensor<i32>
  }) {dimension = 0, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<4x3xf32>, tensor<i32>) -> (tensor<5x3xf32>, tensor<i32>)
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{the arguments of the body must be compatible with (tensor<3xf32>, tensor<i32>)}}
  "chlo.scan"(%f4x3, %i) ({
  ^bb0(%v0: tensor<3xf32>, %v1: tensor<f32>):
    stablehlo.return %v0, %v1 : tensor<3xf32>, tensor<f32>
  }) {dimension = 0, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<4x3xf32>, tensor<i32>) -> (tensor<4x3xf32>, tensor<i32>)
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{the values that the body returns must be compatible with (tensor<3xf32>, tensor<i32>)}}
  "chlo.scan"(%f4x3, %i) ({
  ^bb0(%v0: tensor<3xf32>, %v1: tensor<i32>):
    stablehlo.return %v1, %v0 : tensor<i32>, tensor<3xf32>
  }) {dimension = 0, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<4x3xf32>, tensor<i32>) -> (tensor<4x3xf32>, tensor<i32>)
  return
}

// -----

// Unlike jaxlib, which leaves this unchecked.
func.func @f(%f4x3: tensor<4x3xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{the carried results must be compatible with (tensor<i32>)}}
  "chlo.scan"(%f4x3, %i) ({
  ^bb0(%v0: tensor<3xf32>, %v1: tensor<i32>):
    stablehlo.return %v0, %v1 : tensor<3xf32>, tensor<i32>
  }) {dimension = 0, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<4x3xf32>, tensor<i32>) -> (tensor<4x3xf32>, tensor<f32>)
  return
}
