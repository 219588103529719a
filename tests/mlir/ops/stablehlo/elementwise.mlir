func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.abs %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.negate %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.sign %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.ceil %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.floor %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.round_nearest_afz %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.round_nearest_even %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.cbrt %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.sqrt %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.rsqrt %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.exponential %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.exponential_minus_one %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.log %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.log_plus_one %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.logistic %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.sine %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.cosine %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.tan %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.tanh %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>) {
  %0 = stablehlo.not %arg0 : tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>) {
  %0 = stablehlo.count_leading_zeros %arg0 : tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>) {
  %0 = stablehlo.popcnt %arg0 : tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xcomplex<f32>>) {
  %0 = stablehlo.abs %arg0 : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xcomplex<f32>>) {
  %0 = stablehlo.real %arg0 : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xcomplex<f32>>) {
  %0 = stablehlo.imag %arg0 : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.add %arg0, %arg1 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.multiply %arg0, %arg1 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.maximum %arg0, %arg1 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.minimum %arg0, %arg1 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.subtract %arg0, %arg1 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.divide %arg0, %arg1 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.remainder %arg0, %arg1 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.power %arg0, %arg1 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.atan2 %arg0, %arg1 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
  %0 = stablehlo.and %arg0, %arg1 : tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
  %0 = stablehlo.or %arg0, %arg1 : tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
  %0 = stablehlo.xor %arg0, %arg1 : tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
  %0 = stablehlo.shift_left %arg0, %arg1 : tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
  %0 = stablehlo.shift_right_arithmetic %arg0, %arg1 : tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
  %0 = stablehlo.shift_right_logical %arg0, %arg1 : tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.exponential %arg0 {result_accuracy = #stablehlo.result_accuracy<atol = 5.000000e-01, rtol = 2.500000e-01, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.log %arg0 {result_accuracy = #stablehlo.result_accuracy<mode = #stablehlo.result_accuracy_mode<HIGHEST>>} : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<?xf32, #stablehlo.bounds<4>>, %arg1: tensor<?xf32>) {
  %0 = stablehlo.add %arg0, %arg1 : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<?xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.is_finite %arg0 : (tensor<4xf32>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.convert %arg0 : (tensor<4xf32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.convert %arg0 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.reduce_precision %arg0, format = e5m10 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.complex %arg0, %arg1 : tensor<4xcomplex<f32>>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>) {
  %0 = stablehlo.complex %arg0, %arg1 : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.compare LT, %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = stablehlo.compare GE, %arg0, %arg1, TOTALORDER : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
  %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi1>, %arg1: tensor<4xf32>, %arg2: tensor<?xf32>) {
  %0 = stablehlo.select %arg0, %arg1, %arg2 : (tensor<4xi1>, tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
  %0 = stablehlo.clamp %arg0, %arg1, %arg2 : tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<f32>, %arg1: tensor<4xf32>, %arg2: tensor<f32>) {
  %0 = stablehlo.clamp %arg0, %arg1, %arg2 : (tensor<f32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

// Unlike jaxlib, which lacks the quant dialect.
func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.uniform_quantize %arg0 : (tensor<4xf32>) -> tensor<4x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

// Unlike jaxlib, which lacks the quant dialect.
func.func @f(%arg0: tensor<4x!quant.uniform<i8:f32, 0.5>>) {
  %0 = stablehlo.uniform_dequantize %arg0 : (tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<4xf32>
  return
}
