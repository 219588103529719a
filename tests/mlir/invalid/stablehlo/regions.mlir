// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%b: tensor<i1>, %f4: tensor<4xf32>, %i4: tensor<4xi32>) {
  // expected-error @+1 {{the values that each branch returns must be compatible with (tensor<4xf32>)}}
  "stablehlo.if"(%b) ({
    stablehlo.return %f4 : tensor<4xf32>
  }, {
    stablehlo.return %i4 : tensor<4xi32>
  }) : (tensor<i1>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%b: tensor<i1>, %f4: tensor<4xf32>, %f4_2: tensor<4xf32>) {
  // expected-error @+1 {{the results must be compatible with (tensor<4xf32>)}}
  "stablehlo.if"(%b) ({
    stablehlo.return %f4 : tensor<4xf32>
  }, {
    stablehlo.return %f4_2 : tensor<4xf32>
  }) : (tensor<i1>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%b: tensor<i1>, %f4_2: tensor<4xf32>) {
  // expected-error @+1 {{region `true_branch` must have no arguments, but has 1}}
  "stablehlo.if"(%b) ({
  ^bb0(%v0: tensor<4xf32>):
    stablehlo.return %v0 : tensor<4xf32>
  }, {
    stablehlo.return %f4_2 : tensor<4xf32>
  }) : (tensor<i1>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%b2: tensor<2xi1>, %f4: tensor<4xf32>, %f4_2: tensor<4xf32>) {
  // expected-error @+1 {{operand `pred` must be a tensor of 'i1', of rank 0, but is 'tensor<2xi1>'}}
  "stablehlo.if"(%b2) ({
    stablehlo.return %f4 : tensor<4xf32>
  }, {
    stablehlo.return %f4_2 : tensor<4xf32>
  }) : (tensor<2xi1>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%i: tensor<i32>) {
  // expected-error @+1 {{needs at least one branch}}
  "stablehlo.case"(%i) : (tensor<i32>) -> ()
  return
}

// -----

func.func @f(%b: tensor<i1>, %f4: tensor<4xf32>) {
  // expected-error @+1 {{the arguments of `cond` must be compatible with (tensor<i1>, tensor<4xf32>)}}
  "stablehlo.while"(%b, %f4) ({
  ^bb0(%v0: tensor<i1>):
    stablehlo.return %v0 : tensor<i1>
  }, {
  ^bb0(%v0: tensor<i1>, %v1: tensor<4xf32>):
    stablehlo.return %v0, %v1 : tensor<i1>, tensor<4xf32>
  }) : (tensor<i1>, tensor<4xf32>) -> (tensor<i1>, tensor<4xf32>)
  return
}

// -----

func.func @f(%b: tensor<i1>, %f4: tensor<4xf32>) {
  // expected-error @+1 {{the values that `cond` returns must be compatible with (tensor<i1>)}}
  "stablehlo.while"(%b, %f4) ({
  ^bb0(%v0: tensor<i1>, %v1: tensor<4xf32>):
    stablehlo.return %v1 : tensor<4xf32>
  }, {
  ^bb0(%v0: tensor<i1>, %v1: tensor<4xf32>):
    stablehlo.return %v0, %v1 : tensor<i1>, tensor<4xf32>
  }) : (tensor<i1>, tensor<4xf32>) -> (tensor<i1>, tensor<4xf32>)
  return
}

// -----

func.func @f(%b: tensor<i1>, %f4: tensor<4xf32>) {
  // expected-error @+1 {{the arguments of `body` must be compatible with (tensor<i1>, tensor<4xf32>)}}
  "stablehlo.while"(%b, %f4) ({
  ^bb0(%v0: tensor<i1>, %v1: tensor<4xf32>):
    stablehlo.return %v0 : tensor<i1>
  }, {
  ^bb0(%v0: tensor<i1>, %v1: tensor<3xf32>):
    stablehlo.return %v0, %f4 : tensor<i1>, tensor<4xf32>
  }) : (tensor<i1>, tensor<4xf32>) -> (tensor<i1>, tensor<4xf32>)
  return
}

// -----

func.func @f(%b: tensor<i1>, %f4: tensor<4xf32>) {
  // expected-error @+1 {{the values that `body` returns must be compatible with (tensor<i1>, tensor<4xf32>)}}
  "stablehlo.while"(%b, %f4) ({
  ^bb0(%v0: tensor<i1>, %v1: tensor<4xf32>):
    stablehlo.return %v0 : tensor<i1>
  }, {
  ^bb0(%v0: tensor<i1>, %v1: tensor<4xf32>):
    stablehlo.return %v0 : tensor<i1>
  }) : (tensor<i1>, tensor<4xf32>) -> (tensor<i1>, tensor<4xf32>)
  return
}

// -----

func.func @f(%b: tensor<i1>, %f4: tensor<4xf32>) {
  // expected-error @+1 {{the results must be compatible with (tensor<i1>, tensor<4xf32>)}}
  "stablehlo.while"(%b, %f4) ({
  ^bb0(%v0: tensor<i1>, %v1: tensor<4xf32>):
    stablehlo.return %v0 : tensor<i1>
  }, {
  ^bb0(%v0: tensor<i1>, %v1: tensor<4xf32>):
    stablehlo.return %v0, %v1 : tensor<i1>, tensor<4xf32>
  }) : (tensor<i1>, tensor<4xf32>) -> (tensor<i1>, tensor<3xf32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{results must be (tensor<4xf32>) like the operands, but are (tensor<?xf32>)}}
  "stablehlo.optimization_barrier"(%f4) : (tensor<4xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%f: tensor<f32>) {
  // expected-error @+1 {{expected a tuple type}}
  stablehlo.tuple %f : tensor<f32>
  return
}

// -----

func.func @f(%f: tensor<f32>) {
  // expected-error @+1 {{results must have the inferred types (tuple<tensor<f32>>)}}
  "stablehlo.tuple"(%f) : (tensor<f32>) -> tuple<tensor<f32>, !stablehlo.token>
  return
}

// -----

func.func @f(%tup: tuple<tensor<f32>, !stablehlo.token>) {
  // expected-error @+1 {{`index` is 2, but the tuple has 2 elements}}
  stablehlo.get_tuple_element %tup[2] : (tuple<tensor<f32>, !stablehlo.token>) -> !stablehlo.token
  return
}

// -----

func.func @f() {
  "my.op"() ({ %w = "my.number"() : () -> i32
  // expected-error @+1 {{can return tensors, tokens, buffers and tuples, but not 'i32'}}
  stablehlo.return %w : i32 }) : () -> ()
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{@CreateBuffer takes nothing and gives a buffer}}
  stablehlo.custom_call @CreateBuffer(%f4) : (tensor<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%f3: tensor<3xf32>) {
  // expected-error @+1 {{@Pin takes a tensor and gives a buffer like it}}
  stablehlo.custom_call @Pin(%f3) : (tensor<3xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{@Unpin takes a buffer and gives a tensor like it}}
  stablehlo.custom_call @Unpin(%f4) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%buf: memref<4xf32>) {
  // expected-error @+1 {{output #0 is a buffer, so it must alias an operand}}
  stablehlo.custom_call @g(%buf) : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%tup: tuple<tensor<f32>, !stablehlo.token>) {
  // expected-error @+1 {{`operand_layouts` cannot describe the tuple 'tuple<tensor<f32>, !stablehlo.token>'}}
  stablehlo.custom_call @g(%tup) {operand_layouts = [dense<> : tensor<0xindex>], result_layouts = []} : (tuple<tensor<f32>, !stablehlo.token>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{`name` must be words with dots between them, as in "my.op", but is "plain"}}
  stablehlo.composite "plain" {decomposition = @f} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{refers to @g, which is not a function}}
  stablehlo.composite "my.op" {decomposition = @g} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must have the type '() -> ()' like @f, but has '() -> tensor<f32>'}}
  stablehlo.composite "my.op" {decomposition = @f} : () -> tensor<f32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{`backend_config` must be a string in this `api_version`}}
  stablehlo.custom_call @"two words"(%f2x3) {api_version = 1 : i32, backend_config = {n = 1}, has_side_effect = true, called_computations = [@f], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{`backend_config` must be a dictionary in this `api_version`}}
  stablehlo.custom_call @"two words"(%f2x3) {api_version = 4 : i32, backend_config = "n", has_side_effect = true, called_computations = [@f], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{needs both `operand_layouts` and `result_layouts`, or neither}}
  stablehlo.custom_call @"two words"(%f2x3) {api_version = 4 : i32, backend_config = {n = 1}, has_side_effect = true, called_computations = [@f], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{`operand_layouts` must have 1 element, but has 0}}
  stablehlo.custom_call @"two words"(%f2x3) {api_version = 4 : i32, backend_config = {n = 1}, has_side_effect = true, called_computations = [@f], operand_layouts = [], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{`operand_layouts` must list each dimension of 'tensor<2x3xf32>' once}}
  stablehlo.custom_call @"two words"(%f2x3) {api_version = 4 : i32, backend_config = {n = 1}, has_side_effect = true, called_computations = [@f], operand_layouts = [dense<1> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{an alias names operand #1, but there are 1}}
  stablehlo.custom_call @"two words"(%f2x3) {api_version = 4 : i32, backend_config = {n = 1}, has_side_effect = true, called_computations = [@f], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{an alias names the part [0], which 'tensor<2x3xf32>' lacks}}
  stablehlo.custom_call @"two words"(%f2x3) {api_version = 4 : i32, backend_config = {n = 1}, has_side_effect = true, called_computations = [@f], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f2x3: tensor<2x3xf32>) {
  // expected-error @+1 {{an alias must join equal types}}
  stablehlo.custom_call @"two words"(%f2x3) {api_version = 4 : i32, backend_config = {n = 1}, has_side_effect = true, called_computations = [@f], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f() {
  stablehlo.custom_call @g()
      // expected-error @+1 {{attribute `has_side_effect` must be}}
      {has_side_effect = "yes"} : () -> ()
  return
}
