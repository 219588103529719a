// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%f4x3: tensor<4x3xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{`dimensions` names dimension 2, but the rank is 2}}
  "stablehlo.reduce"(%f4x3, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {dimensions = array<i64: 2>} : (tensor<4x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the results must be compatible with (tensor<3xf32>)}}
  "stablehlo.reduce"(%f4x3, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4x3xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the body must take 2 arguments, but takes 1}}
  "stablehlo.reduce"(%f4x3, %f) ({
  ^bb0(%v0: tensor<f32>):
    stablehlo.return %v0 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the body must return 1 value, but returns 2}}
  "stablehlo.reduce"(%f4x3, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    stablehlo.return %v0, %v1 : tensor<f32>, tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the body must take and return tensors, but has '!stablehlo.token'}}
  "stablehlo.reduce"(%f4x3, %f) ({
  ^bb0(%v0: !stablehlo.token, %v1: !stablehlo.token):
    stablehlo.return %v0 : !stablehlo.token
  }) {dimensions = array<i64: 0>} : (tensor<4x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{argument #1 of the body must be 'tensor<f32>' like what it returns}}
  "stablehlo.reduce"(%f4x3, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<i32>):
    stablehlo.return %v0 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{cannot accumulate 'f32' in 'tensor<i32>'}}
  "stablehlo.reduce"(%f4x3, %f) ({
  ^bb0(%v0: tensor<i32>, %v1: tensor<i32>):
    stablehlo.return %v0 : tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<4x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %f2: tensor<2xf32>) {
  // expected-error @+1 {{the initial value must have the shape [], but has [2]}}
  "stablehlo.reduce"(%f4x3, %f2) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4x3xf32>, tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>, %f2: tensor<2xf32>) {
  // expected-error @+1 {{the body takes the shape [2], which is no part of [3]}}
  "stablehlo.reduce"(%f4x3, %f2) ({
  ^bb0(%v0: tensor<2xf32>, %v1: tensor<2xf32>):
    stablehlo.return %v0 : tensor<2xf32>
  }) {dimensions = array<i64: 0>} : (tensor<4x3xf32>, tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs at least one input}}
  "stablehlo.reduce"() ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {dimensions = array<i64: 0>} : () -> ()
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i3: tensor<3xi32>, %f: tensor<f32>, %i: tensor<i32>) {
  // expected-error @+1 {{the inputs must have one shape, but have [4] and [3]}}
  "stablehlo.reduce"(%f4, %i3, %f, %i) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<i32>, %v2: tensor<f32>, %v3: tensor<i32>):
    stablehlo.return %v2, %v1 : tensor<f32>, tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<3xi32>, tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{`applies` takes a commutative op of stablehlo, which 'stablehlo.subtract' is not}}
  stablehlo.reduce(%f4 init: %f) applies stablehlo.subtract across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{has 2 operands, but 1 type}}
  stablehlo.reduce(%f4 init: %f) applies stablehlo.add across dimensions = [0] : (tensor<4xf32>) -> tensor<f32>
  return
}

// -----

func.func @f(%f9: tensor<9xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the window's shape must have 1 element, but has 2}}
  "stablehlo.reduce_window"(%f9, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {window_dimensions = array<i64: 3, 3>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 2>, padding = dense<1> : tensor<1x2xi64>} : (tensor<9xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f9: tensor<9xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the results must be compatible with (tensor<4xf32>)}}
  "stablehlo.reduce_window"(%f9, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 2>, padding = dense<1> : tensor<1x2xi64>} : (tensor<9xf32>, tensor<f32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%f9: tensor<9xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{attribute `padding` must be a dense matrix of i64 with 2 columns}}
  "stablehlo.reduce_window"(%f9, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 2>, padding = dense<1> : tensor<1x3xi64>} : (tensor<9xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f8: tensor<8xf32>, %f4: tensor<4xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the values that `select` returns must be compatible with (tensor<i1>)}}
  "stablehlo.select_and_scatter"(%f8, %f4, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }, {
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>} : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%f8: tensor<8xf32>, %f4: tensor<4xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the arguments of `select` must be compatible with (tensor<f32>, tensor<f32>)}}
  "stablehlo.select_and_scatter"(%f8, %f4, %f) ({
  ^bb0(%v0: tensor<i1>, %v1: tensor<i1>):
    stablehlo.return %v0 : tensor<i1>
  }, {
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>} : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%f8: tensor<8xf32>, %f3: tensor<3xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the values in `source` must be compatible with (tensor<4xf32>)}}
  "stablehlo.select_and_scatter"(%f8, %f3, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.compare LT, %v0, %v1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %w : tensor<i1>
  }, {
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>} : (tensor<8xf32>, tensor<3xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%f8: tensor<8xf32>, %f4: tensor<4xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{the results must be compatible with (tensor<8xf32>)}}
  "stablehlo.select_and_scatter"(%f8, %f4, %f) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.compare LT, %v0, %v1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %w : tensor<i1>
  }, {
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>} : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f4_2: tensor<4xf32>) {
  // expected-error @+1 {{`dimensions` must list the 1 dimension in order, but is [1]}}
  "stablehlo.map"(%f4, %f4_2) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.compare LT, %v0, %v1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %w : tensor<i1>
  }) {dimensions = array<i64: 1>} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f4_2: tensor<4xf32>) {
  // expected-error @+1 {{the values that `computation` returns must be compatible with (tensor<i1>)}}
  "stablehlo.map"(%f4, %f4_2) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i4: tensor<4xi32>) {
  // expected-error @+1 {{the arguments of `computation` must be compatible with (tensor<f32>, tensor<i32>)}}
  "stablehlo.map"(%f4, %i4) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.compare LT, %v0, %v1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %w : tensor<i1>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f3: tensor<3xf32>) {
  // expected-error @+1 {{the inputs must have one shape, but have [4] and [3]}}
  "stablehlo.map"(%f4, %f3) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.compare LT, %v0, %v1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %w : tensor<i1>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<3xf32>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{`dimension` names dimension -2, but the rank is 1}}
  "stablehlo.sort"(%f4) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.compare LT, %v0, %v1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %w : tensor<i1>
  }) {dimension = -2, is_stable = true} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the values that `comparator` returns must be compatible with (tensor<i1>)}}
  "stablehlo.sort"(%f4) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {dimension = 0, is_stable = true} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the arguments of `comparator` must be compatible with (tensor<f32>, tensor<f32>)}}
  "stablehlo.sort"(%f4) ({
  ^bb0(%v0: tensor<i1>, %v1: tensor<i1>):
    stablehlo.return %v0 : tensor<i1>
  }) {dimension = 0, is_stable = true} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the results must be compatible with (tensor<4xf32>)}}
  "stablehlo.sort"(%f4) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.compare LT, %v0, %v1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %w : tensor<i1>
  }) {dimension = 0, is_stable = true} : (tensor<4xf32>) -> tensor<4xi32>
  return
}
