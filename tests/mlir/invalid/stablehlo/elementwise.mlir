// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%f4: tensor<4xf32>, %i4: tensor<4xi32>) {
  // expected-error @+1 {{operands must have compatible types}}
  stablehlo.add %f4, %i4 : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f3: tensor<3xf32>) {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  stablehlo.add %f4, %f3 : (tensor<4xf32>, tensor<3xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%fB: tensor<?xf32, #stablehlo.bounds<4>>, %fN: tensor<?xf32>) {
  // expected-error @+1 {{results must have the inferred types (tensor<?xf32, #stablehlo.bounds<4>>)}}
  stablehlo.add %fB, %fN : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<?xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f4_2: tensor<4xf32>) {
  // expected-error @+1 {{has 2 operands, but 1 type}}
  stablehlo.add %f4, %f4_2 : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %f4_2: tensor<4xf32>) {
  // expected-error @+1 {{needs the type of one result}}
  stablehlo.add %f4, %f4_2 : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----

func.func @f(%fU: tensor<*xf32>) {
  // expected-error @+1 {{operand `lhs` must be a tensor of a boolean, integer, float, complex or quantized type, of known ran}}
  stablehlo.add %fU, %fU : tensor<*xf32>
  return
}

// -----

func.func @f(%i4: tensor<4xi32>) {
  // expected-error @+1 {{operand `operand` must be a tensor of a float of at most 64 bits or a complex number of 'f32' or 'f6}}
  stablehlo.sqrt %i4 : tensor<4xi32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{operand `lhs` must be a tensor of 'i1' or an integer of 2, 4, 8, 16, 32 or 64 bits, of known rank}}
  stablehlo.and %f4, %f4 : tensor<4xf32>
  return
}

// -----

func.func @f(%u4: tensor<4xui32>) {
  // expected-error @+1 {{operand `operand` must be a tensor of a float of at most 64 bits or an integer of 2, 4, 8, 16, 32 or}}
  stablehlo.abs %u4 : tensor<4xui32>
  return
}

// -----

func.func @f(%c4: tensor<4xcomplex<f32>>) {
  // expected-error @+1 {{results must have the inferred types (tensor<4xf32>)}}
  stablehlo.real %c4 : (tensor<4xcomplex<f32>>) -> tensor<4xf64>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  stablehlo.convert %f4 : (tensor<4xf32>) -> tensor<3xi32>
  return
}

// -----

func.func @f(%h4: tensor<4xf16>) {
  // expected-error @+1 {{operand `lhs` must be a tensor of 'f32' or 'f64', of known rank}}
  stablehlo.complex %h4, %h4 : (tensor<4xf16>, tensor<4xf16>) -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  stablehlo.compare LT, %f4, %f4 : (tensor<4xf32>, tensor<4xf32>) -> tensor<3xi1>
  return
}

// -----

func.func @f(%b3: tensor<3xi1>, %f4: tensor<4xf32>) {
  // expected-error @+1 {{`pred` must have the shape [4], but has [3]}}
  stablehlo.select %b3, %f4, %f4 : tensor<3xi1>, tensor<4xf32>
  return
}

// -----

func.func @f(%f3: tensor<3xf32>, %f4: tensor<4xf32>, %f: tensor<f32>) {
  // expected-error @+1 {{`min` must have the shape [4], but has [3]}}
  stablehlo.clamp %f3, %f4, %f : (tensor<3xf32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f: tensor<f32>, %f4: tensor<4xf32>, %i: tensor<i32>) {
  // expected-error @+1 {{the operands must have one element type, but have 'f32' and 'i32'}}
  stablehlo.clamp %f, %f4, %i : (tensor<f32>, tensor<4xf32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{expected the bits of the exponent and the mantissa, as in `e8m23`}}
  stablehlo.reduce_precision %f4, format = e5 : tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{attribute `exponent_bits` must be an integer whose type is 'i32', at least 1}}
  stablehlo.reduce_precision %f4, format = e0m1 : tensor<4xf32>
  return
}

// -----

// expected-error @+1 {{'#stablehlo.result_accuracy' cannot have a negative tolerance}}
"my.op"() {a = #stablehlo.result_accuracy<ulps = -1, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : () -> ()

// -----

// expected-error @+1 {{'#stablehlo.result_accuracy' cannot have a tolerance in the mode HIGHEST}}
"my.op"() {a = #stablehlo.result_accuracy<ulps = 1, mode = #stablehlo.result_accuracy_mode<HIGHEST>>} : () -> ()

// -----

// expected-error @+1 {{a tensor of rank 2 needs 2 bounds, but has 1}}
"my.op"() {a = tensor<?x?xf32, #stablehlo.bounds<2>>} : () -> ()

// -----

// expected-error @+1 {{dimension 0 is static, so its bound must be `?`}}
"my.op"() {a = tensor<2xf32, #stablehlo.type_extensions<bounds = [2]>>} : () -> ()

// -----

// expected-error @+1 {{'!stablehlo.future' parameter `types` must be a tensor, of known rank}}
"my.op"() {a = !stablehlo.future<i32>} : () -> ()

// -----

// expected-error @+1 {{'!stablehlo.future' needs at least one type}}
"my.op"() {a = !stablehlo.future<>} : () -> ()
