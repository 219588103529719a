// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{needs a result for each operand, but has 1 for 2}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{the whole size must be a multiple of that of a part, 4, but is 7}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<7xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{an operand and its result must have one element type}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<8xi32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{the whole tensor must have the shape [?], but has [8, 1]}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<8x1xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{`all_gather_dim` names dimension 1, but the rank is 1}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 1, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<8xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f0: tensor<0xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{`all_gather_dim` cannot name a dimension of size 0}}
  "stablehlo.all_gather"(%f0, %i2) {all_gather_dim = 0, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<0xf32>, tensor<2xi32>) -> (tensor<8xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{`replica_groups` holds the id 2 twice}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<[[0, 2], [1, 2]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<8xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{`replica_groups` must hold every id from 0 to 4, but has only 4 of them}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<[[0, 2], [1, 4]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<8xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{`replica_groups` must hold numbers of at least 0, but holds -1}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<[[0, 2], [1, -1]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<8xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{uses global device ids, so `replica_groups` cannot be empty}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<> : tensor<0x0xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<8xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{attribute `replica_groups` must be a dense matrix of i64 or a #stablehlo.replica_group_mesh_axes}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<0> : tensor<1xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<8xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %i2: tensor<2xi32>) {
  // expected-error @+1 {{uses global device ids, so it needs a channel with a positive handle}}
  "stablehlo.all_gather"(%f4, %i2) {all_gather_dim = 0, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = -1, type = 1>, use_global_device_ids} : (tensor<4xf32>, tensor<2xi32>) -> (tensor<8xf32>, tensor<4xi32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{'#stablehlo.replica_group_mesh_axes' names the axis "b", which the mesh lacks}}
  "stablehlo.all_gather"(%f4) {all_gather_dim = 0, replica_groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[<name = "a", size = 4>], device_ids = dense<[3, 2, 1, 0]> : tensor<4xi64>>, axes = [#stablehlo.axis_ref<name = "b", sub_axis_info = (2)2>]>} : (tensor<4xf32>) -> tensor<8xf32>
  return
}

// -----

// Unlike jaxlib, which leaves this unchecked.
func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{'#stablehlo.replica_group_mesh_axes' (2)3 is no factor of the axis "a"}}
  "stablehlo.all_gather"(%f4) {all_gather_dim = 0, replica_groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[<name = "a", size = 4>], device_ids = dense<[3, 2, 1, 0]> : tensor<4xi64>>, axes = [#stablehlo.axis_ref<name = "a", sub_axis_info = (2)3>]>} : (tensor<4xf32>) -> tensor<8xf32>
  return
}

// -----

// Unlike jaxlib, which leaves this unchecked.
func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{'#stablehlo.replica_group_mesh_axes' names a part of the axis "a" twice}}
  "stablehlo.all_gather"(%f4) {all_gather_dim = 0, replica_groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[<name = "a", size = 4>], device_ids = dense<[3, 2, 1, 0]> : tensor<4xi64>>, axes = [#stablehlo.axis_ref<name = "a", sub_axis_info = (2)2>, #stablehlo.axis_ref<name = "a">]>} : (tensor<4xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{refers to the mesh @mesh_of_none, which is not defined}}
  "stablehlo.all_gather"(%f4) {all_gather_dim = 0, replica_groups = #stablehlo.replica_group_mesh_axes<mesh = @mesh_of_none, axes = [#stablehlo.axis_ref<name = "a", sub_axis_info = (2)2>]>} : (tensor<4xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{uses global device ids, so it needs a channel with a positive handle}}
  "stablehlo.all_reduce"(%f4) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, -1]]> : tensor<2x2xi64>, use_global_device_ids} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the results must be compatible with (tensor<4xf32>)}}
  "stablehlo.all_reduce"(%f4) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, -1]]> : tensor<2x2xi64>} : (tensor<4xf32>) -> tensor<4xf64>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{cannot accumulate 'f32' in 'tensor<i32>'}}
  "stablehlo.all_reduce"(%f4) ({
  ^bb0(%v0: tensor<i32>, %v1: tensor<i32>):
    stablehlo.return %v0 : tensor<i32>
  }) {replica_groups = dense<[[0, 1], [2, -1]]> : tensor<2x2xi64>} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the whole size must be a multiple of that of a part, 3, but is 4}}
  "stablehlo.reduce_scatter"(%f4) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {scatter_dimension = 0, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>} : (tensor<4xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the result and what the body returns must have one element type}}
  "stablehlo.reduce_scatter"(%f4) ({
  ^bb0(%v0: tensor<f32>, %v1: tensor<f32>):
    %w = stablehlo.add %v0, %v1 : tensor<f32>
    stablehlo.return %w : tensor<f32>
  }) {scatter_dimension = 0, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>} : (tensor<4xf32>) -> tensor<2xf64>
  return
}

// -----

func.func @f(%f3x3: tensor<3x3xf32>) {
  // expected-error @+1 {{the size that is split must be a multiple of `split_count`, 2, but is 3}}
  "stablehlo.all_to_all"(%f3x3) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>} : (tensor<3x3xf32>) -> tensor<2x6xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>) {
  // expected-error @+1 {{each group must have 4 elements, but has 2}}
  "stablehlo.all_to_all"(%f4x3) {split_dimension = 0, concat_dimension = 1, split_count = 4, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>} : (tensor<4x3xf32>) -> tensor<1x12xf32>
  return
}

// -----

func.func @f(%f4x3: tensor<4x3xf32>) {
  // expected-error @+1 {{`split_dimension` names dimension 2, but the rank is 2}}
  "stablehlo.all_to_all"(%f4x3) {split_dimension = 2, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>} : (tensor<4x3xf32>) -> tensor<2x6xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{`replica_groups` holds the id 2 twice}}
  "stablehlo.collective_broadcast"(%f4) {replica_groups = dense<[[0, 2], [1, 2]]> : tensor<2x2xi64>} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the list of sources holds the id 0 twice}}
  "stablehlo.collective_permute"(%f4) {source_target_pairs = dense<[[0, 1], [0, 2]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the list of targets holds the id 1 twice}}
  "stablehlo.collective_permute"(%f4) {source_target_pairs = dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the list of sources must hold numbers of at least 0, but holds -1}}
  "stablehlo.collective_permute"(%f4) {source_target_pairs = dense<[[0, 1], [-1, 0]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{results must have the inferred types (tensor<ui32>)}}
  stablehlo.replica_id : tensor<2xui32>
  return
}

// -----

func.func @f(%t: !stablehlo.token) {
  // expected-error @+1 {{`layout` must have 1 element, but has 0}}
  "stablehlo.infeed"(%t) {infeed_config = "x", layout = []} : (!stablehlo.token) -> (tensor<4xf32>, !stablehlo.token)
  return
}

// -----

func.func @f(%t: !stablehlo.token) {
  // expected-error @+1 {{result `outputs` #0 must be a tensor of a boolean, integer, float, complex or quantized type, of kno}}
  "stablehlo.infeed"(%t) {infeed_config = "x", layout = [[0]]} : (!stablehlo.token) -> (!stablehlo.token, tensor<4xf32>)
  return
}

// -----

func.func @f(%f4: tensor<4xf32>, %t: !stablehlo.token) {
  // expected-error @+1 {{talks to a device, so its channel must have type 1, but has 2}}
  "stablehlo.send"(%f4, %t) {channel_handle = #stablehlo.channel_handle<handle = 7, type = 2>, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<4xf32>, !stablehlo.token) -> !stablehlo.token
  return
}

// -----

func.func @f(%t: !stablehlo.token) {
  // expected-error @+1 {{talks to the host, so its channel must have type 3, but has 2}}
  "stablehlo.recv"(%t) {channel_handle = #stablehlo.channel_handle<handle = 7, type = 2>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<4xf32>, !stablehlo.token)
  return
}

// -----

func.func @f(%f8: tensor<8xf32>) {
  // expected-error @+1 {{the body must be one collective or slicing op, and a return}}
  "stablehlo.async_start"(%f8) ({
  ^bb0(%v0: tensor<8xf32>):
    %w = stablehlo.custom_call @g(%v0) : (tensor<8xf32>) -> tensor<4xf32>
    stablehlo.return %w : tensor<4xf32>
  }) : (tensor<8xf32>) -> !stablehlo.future<tensor<4xf32>>
  return
}

// -----

func.func @f(%f4: tensor<4xf32>) {
  // expected-error @+1 {{the arguments of the body must be compatible with (tensor<4xf32>)}}
  "stablehlo.async_start"(%f4) ({
  ^bb0(%v0: tensor<8xf32>):
    %w = stablehlo.slice %v0 [0:4] : (tensor<8xf32>) -> tensor<4xf32>
    stablehlo.return %w : tensor<4xf32>
  }) : (tensor<4xf32>) -> !stablehlo.future<tensor<4xf32>>
  return
}

// -----

func.func @f(%f8: tensor<8xf32>) {
  // expected-error @+1 {{the values that the body returns must be compatible with (tensor<8xf32>)}}
  "stablehlo.async_start"(%f8) ({
  ^bb0(%v0: tensor<8xf32>):
    %w = stablehlo.slice %v0 [0:4] : (tensor<8xf32>) -> tensor<4xf32>
    stablehlo.return %w : tensor<4xf32>
  }) : (tensor<8xf32>) -> !stablehlo.future<tensor<8xf32>>
  return
}

// -----

func.func @f(%fut: !stablehlo.future<tensor<4xf32>>) {
  // expected-error @+1 {{results must have the inferred types (tensor<4xf32>)}}
  "stablehlo.async_done"(%fut) : (!stablehlo.future<tensor<4xf32>>) -> tensor<3xf32>
  return
}
