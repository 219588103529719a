func.func @f() {
  %c = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  return
}

// -----

func.func @f() {
  %cst = stablehlo.constant {my.tag} dense<5.000000e-01> : tensor<f32>
  return
}

// -----

func.func @f() {
  %c = stablehlo.constant dense<true> : tensor<3xi1>
  return
}

// -----

func.func @f() {
  %0 = stablehlo.iota dim = 1 : tensor<2x3xi32>
  return
}

// -----

func.func @f(%arg0: tensor<1xindex>) {
  %0 = stablehlo.dynamic_iota %arg0, dim = 0 : (tensor<1xindex>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<2xi64>) {
  %0 = stablehlo.rng %arg0, %arg1, %arg2, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<2xi64>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2xui32>) {
  %output_state, %output = stablehlo.rng_bit_generator %arg0, algorithm = THREE_FRY : (tensor<2xui32>) -> (tensor<2xui32>, tensor<5xui32>)
  return
}

// -----

func.func @f(%arg0: tensor<2x3xf32>) {
  %0 = stablehlo.reshape %arg0 : (tensor<2x3xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%arg0: tensor<6xf32>, %arg1: tensor<2xi32>) {
  %0 = stablehlo.dynamic_reshape %arg0, %arg1 : (tensor<6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%arg0: tensor<3xf32>) {
  %0 = stablehlo.broadcast %arg0, sizes = [2] : (tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<1x3xf32>) {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2] : (tensor<1x3xf32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<f32>) {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<f32>) -> tensor<?xf32, #stablehlo.bounds<4>>
  return
}

// -----

func.func @f(%arg0: tensor<3xf32>, %arg1: tensor<2xi32>) {
  %0 = stablehlo.dynamic_broadcast_in_dim %arg0, %arg1, dims = [1] {known_nonexpanding_dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x3xf32>) {
  %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x3xf32>) {
  %0 = stablehlo.reverse %arg0, dims = [1] : tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.bitcast_convert %arg0 : (tensor<4xf32>) -> tensor<4x4xi8>
  return
}

// -----

func.func @f(%arg0: tensor<4x2xf32>) {
  %0 = stablehlo.bitcast_convert %arg0 : (tensor<4x2xf32>) -> tensor<4xi64>
  return
}

// -----

func.func @f(%arg0: tensor<?xf32>) {
  %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?xf32>) -> tensor<i32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<i32>) {
  %0 = stablehlo.set_dimension_size %arg0, %arg1, dim = 0 : (tensor<4xf32>, tensor<i32>) -> tensor<?xf32, #stablehlo.bounds<4>>
  return
}

// -----

func.func @f(%arg0: tensor<4x9xf32>) {
  %0 = stablehlo.slice %arg0 [1:3, 0:9:2] : (tensor<4x9xf32>) -> tensor<2x5xf32>
  return
}

// -----

func.func @f(%arg0: tensor<f32>) {
  %0 = stablehlo.slice %arg0 [] : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>) {
  %0 = stablehlo.real_dynamic_slice %arg0, %arg1, %arg2, %arg3 : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x9xf32>, %arg1: tensor<i32>, %arg2: tensor<i32>) {
  %0 = stablehlo.dynamic_slice %arg0, %arg1, %arg2, sizes = [2, 3] : (tensor<4x9xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>, %arg2: tensor<i32>) {
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2 : (tensor<4xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<4x3xf32>) {
  %0 = stablehlo.concatenate %arg0, %arg1, dim = 0 : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<?xf32, #stablehlo.bounds<4>>, %arg1: tensor<2xf32>) {
  %0 = stablehlo.concatenate %arg0, %arg1, dim = 0 : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
  %0 = stablehlo.pad %arg0, %arg1, low = [2], high = [-1], interior = [1] : (tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>, %arg4: tensor<1xi32>) {
  %0 = stablehlo.dynamic_pad %arg0, %arg1, %arg2, %arg3, %arg4 : (tensor<4xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

// Unlike jaxlib, which lacks the quant dialect.
func.func @f() {
  %cst = "stablehlo.constant"() <{value = dense<3> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

// Unlike jaxlib, whose custom form of this does not read back the same.
func.func @f(%arg0: tensor<f32>) {
  %0 = stablehlo.dynamic_slice %arg0, sizes = [] : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%arg0: tensor<5x7x3xf32>, %arg1: tensor<5x2x1xi32>) {
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, indices_are_sorted = true, slice_sizes = array<i64: 1, 1, 3>}> : (tensor<5x7x3xf32>, tensor<5x2x1xi32>) -> tensor<5x2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<7x3xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) {
  %0 = "stablehlo.dynamic_gather"(%arg0, %arg1, %arg2) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}> : (tensor<7x3xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x?xf32>
  return
}

// -----

func.func @f(%arg0: tensor<7x3xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2x3xf32>) {
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = stablehlo.add %arg3, %arg4 : tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) : (tensor<7x3xf32>, tensor<2xi32>, tensor<2x3xf32>) -> tensor<7x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<7x3xf32>, %arg1: tensor<2xi32>) {
  %0 = "stablehlo.torch_index_select"(%arg0, %arg1) <{batch_dims = 0 : i64, dim = 0 : i64}> : (tensor<7x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return
}
