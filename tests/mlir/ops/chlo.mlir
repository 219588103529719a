func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.acos %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.acosh %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.asin %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.asinh %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.atan %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.atanh %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.cosh %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.sinh %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.tan %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.square %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.bessel_i1e %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.digamma %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.lgamma %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.erf %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.erf_inv %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.erfc %arg0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xcomplex<f32>>) {
  %0 = chlo.conj %arg0 : tensor<4xcomplex<f32>> -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @f(%arg0: tensor<4xcomplex<f32>>) {
  %0 = chlo._asin_acos_kernel %arg0 : tensor<4xcomplex<f32>> -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.is_inf %arg0 : tensor<4xf32> -> tensor<4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.is_neg_inf %arg0 : tensor<4xf32> -> tensor<4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = chlo.is_pos_inf %arg0 : tensor<4xf32> -> tensor<4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = chlo.next_after %arg0, %arg1 : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = chlo.polygamma %arg0, %arg1 : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = chlo.zeta %arg0, %arg1 : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_add %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_multiply %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_maximum %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_minimum %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_subtract %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_divide %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_remainder %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_power %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_atan2 %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_next_after %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_polygamma %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
  %0 = chlo.broadcast_zeta %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) {
  %0 = chlo.broadcast_and %arg0, %arg1 : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) {
  %0 = chlo.broadcast_or %arg0, %arg1 : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) {
  %0 = chlo.broadcast_xor %arg0, %arg1 : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) {
  %0 = chlo.broadcast_shift_left %arg0, %arg1 : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) {
  %0 = chlo.broadcast_shift_right_arithmetic %arg0, %arg1 : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) {
  %0 = chlo.broadcast_shift_right_logical %arg0, %arg1 : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%arg0: tensor<*xf32>) {
  %0 = chlo.erf %arg0 : tensor<*xf32> -> tensor<*xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
  %0 = chlo.mulhi %arg0, %arg1 : tensor<4xi32>, tensor<4xi32> -> tensor<4xi32>
  return
}

// -----

func.func @f() {
  %0 = chlo.constant dense<5.000000e-01> : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2x3xf32>) {
  %0 = chlo.broadcast_add %arg0, %arg1 {broadcast_dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<f32>, %arg1: tensor<4xf32>) {
  %0 = chlo.broadcast_complex %arg0, %arg1 : (tensor<f32>, tensor<4xf32>) -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @f(%arg0: tensor<f32>, %arg1: tensor<4xf32>) {
  %0 = chlo.broadcast_compare %arg0, %arg1 {compare_type = #chlo<comparison_type FLOAT>, comparison_direction = #chlo<comparison_direction NE>} : (tensor<f32>, tensor<4xf32>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<2x1xi1>, %arg1: tensor<f32>, %arg2: tensor<3xf32>) {
  %0 = chlo.broadcast_select %arg0, %arg1, %arg2 : (tensor<2x1xi1>, tensor<f32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x9xf32>) {
  %values, %indices = chlo.top_k(%arg0, k = 3) : tensor<2x9xf32> -> (tensor<2x3xf32>, tensor<2x3xi32>)
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = "chlo.constant_like"(%arg0) <{value = 2 : i32}> : (tensor<4xf32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<9x3xf32>, %arg1: tensor<2x3x4xf32>, %arg2: tensor<2xi32>) {
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<9x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<9x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<9x3xf32>, %arg1: tensor<3x4xf32>, %arg2: tensor<2xi32>) {
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [1]>}> : (tensor<9x3xf32>, tensor<3x4xf32>, tensor<2xi32>) -> tensor<2x9x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x3xf32>, %arg1: tensor<i32>) {
  %0:2 = chlo.scan(%arg0) inits (%arg1) dimension=0  {
  ^bb0(%input: tensor<3xf32>, %carry: tensor<i32>):
    stablehlo.return %input, %carry : tensor<3xf32>, tensor<i32>
  } : (tensor<4x3xf32>, tensor<i32>) -> (tensor<4x3xf32>, tensor<i32>)
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<i32>) {
  %0:2 = chlo.scan(%arg0) inits (%arg1) dimension=0  attributes {is_reverse = true, scan_dim_size = 4 : i64} {
  ^bb0(%input: tensor<f32>, %carry: tensor<i32>):
    stablehlo.return %input, %carry : tensor<f32>, tensor<i32>
  } : (tensor<4xf32>, tensor<i32>) -> (tensor<4xf32>, tensor<i32>)
  return
}
