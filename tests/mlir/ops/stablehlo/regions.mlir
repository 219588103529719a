func.func @f(%arg0: tensor<4x3xf32>, %arg1: tensor<f32>) {
  %0 = stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.add across dimensions = [0] : (tensor<4x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<f32>, %arg3: tensor<i32>) {
  %0:2 = stablehlo.reduce(%arg0 init: %arg2), (%arg1 init: %arg3) across dimensions = [0] : (tensor<4xf32>, tensor<4xi32>, tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>)
   reducer(%arg4: tensor<f32>, %arg6: tensor<f32>) (%arg5: tensor<i32>, %arg7: tensor<i32>)  {
    stablehlo.return %arg6, %arg5 : tensor<f32>, tensor<i32>
  }
  return
}

// -----

func.func @f(%arg0: tensor<4xf16>, %arg1: tensor<f16>) {
  %0 = stablehlo.reduce(%arg0 init: %arg1) across dimensions = [0] : (tensor<4xf16>, tensor<f16>) -> tensor<f32>
   reducer(%arg2: tensor<f32>, %arg3: tensor<f32>)  {
    %1 = stablehlo.add %arg2, %arg3 : tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }
  return
}

// -----

// Unlike jaxlib, whose custom form of this does not read back the same.
func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
  %0 = stablehlo.reduce(%arg0 init: %arg1) across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
   reducer(%arg2: tensor<f32>, %arg3: tensor<f32>)  {
    %1 = stablehlo.add %arg2, %arg3 {my.tag} : tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }
  return
}

// -----

func.func @f(%arg0: tensor<9xf32>, %arg1: tensor<f32>) {
  %0 = "stablehlo.reduce_window"(%arg0, %arg1) <{base_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>, window_dilations = array<i64: 2>, window_dimensions = array<i64: 3>, window_strides = array<i64: 2>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = stablehlo.add %arg2, %arg3 : tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) : (tensor<9xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<4xf32>, %arg2: tensor<f32>) {
  %0 = "stablehlo.select_and_scatter"(%arg0, %arg1, %arg2) <{window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = stablehlo.compare LT, %arg3, %arg4 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %1 : tensor<i1>
  }, {
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = stablehlo.add %arg3, %arg4 : tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
  %0 = "stablehlo.map"(%arg0, %arg1) <{dimensions = array<i64: 0>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = stablehlo.compare LT, %arg2, %arg3 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %1 : tensor<i1>
  }) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = "stablehlo.sort"(%arg0) <{dimension = 0 : i64, is_stable = true}> ({
  ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
    %1 = stablehlo.compare LT, %arg1, %arg2 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %1 : tensor<i1>
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
  %0 = "stablehlo.if"(%arg0) ({
    stablehlo.return %arg1 : tensor<4xf32>
  }, {
    stablehlo.return %arg2 : tensor<4xf32>
  }) : (tensor<i1>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<i32>, %arg1: !stablehlo.token, %arg2: !stablehlo.token) {
  %0 = "stablehlo.case"(%arg0) ({
    stablehlo.return %arg1 : !stablehlo.token
  }, {
    stablehlo.return %arg2 : !stablehlo.token
  }, {
    stablehlo.return %arg1 : !stablehlo.token
  }) : (tensor<i32>) -> !stablehlo.token
  return
}

// -----

func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>) {
  %0:2 = stablehlo.while(%iterArg = %arg0, %iterArg_0 = %arg1) : tensor<i1>, tensor<4xf32> attributes {my.tag}
  cond {
    stablehlo.return %iterArg : tensor<i1>
  } do {
    stablehlo.return %iterArg, %iterArg_0 : tensor<i1>, tensor<4xf32>
  }
  return
}

// -----

func.func @f(%arg0: tensor<i1>) {
  stablehlo.while()
  cond {
    stablehlo.return %arg0 : tensor<i1>
  } do {
    stablehlo.return 
  }
  return
}

// -----

// Unlike jaxlib, whose custom form of this does not read back the same.
func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<i1>) {
  %0 = "stablehlo.while"(%arg0) ({
  ^bb0(%iterArg: tensor<?xf32>):
    stablehlo.return %arg1 : tensor<i1>
  }, {
  ^bb0(%iterArg: tensor<?xf32>):
    stablehlo.return %iterArg : tensor<?xf32>
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: !stablehlo.token) {
  %0:2 = stablehlo.optimization_barrier %arg0, %arg1 : tensor<4xf32>, !stablehlo.token
  return
}

// -----

func.func @f() {
  stablehlo.optimization_barrier()
  return
}

// -----

func.func @f(%arg0: tensor<f32>, %arg1: !stablehlo.token) {
  %0 = stablehlo.tuple %arg0, %arg1 : tuple<tensor<f32>, !stablehlo.token>
  return
}

// -----

func.func @f() {
  %0 = stablehlo.tuple  : tuple<>
  return
}

// -----

func.func @f(%arg0: tuple<tensor<f32>, !stablehlo.token>) {
  %0 = stablehlo.get_tuple_element %arg0[1] : (tuple<tensor<f32>, !stablehlo.token>) -> !stablehlo.token
  return
}

// -----

func.func @f() {
  stablehlo.custom_call @quiet() : () -> ()
  return
}

// -----

func.func @f(%arg0: tensor<2x3xf32>) {
  %0 = stablehlo.custom_call @"two words"(%arg0) {api_version = 4 : i32, backend_config = {n = 1 : i64}, called_computations = [@f], has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], result_layouts = [dense<[0, 1]> : tensor<2xindex>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  %0 = stablehlo.custom_call @Pin(%arg0) : (tensor<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  stablehlo.composite "my.op" %arg0 {composite_attributes = {n = 1 : i64}, decomposition = @f, version = 2 : i32} : (tensor<4xf32>) -> ()
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>) {
  stablehlo.composite "my.op" %arg0 ({
  ^bb0(%arg1: tensor<f32>):
    stablehlo.return %arg1 : tensor<f32>
  }) {decomposition = @f} : (tensor<4xf32>) -> ()
  return
}
