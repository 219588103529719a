// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{'#sdy.mesh_axis' needs a positive size, but has 0}}
"my.op"() {a = #sdy.mesh<["a"=0]>} : () -> ()

// -----

// expected-error @+1 {{'#sdy.mesh' has the axis "a" twice}}
"my.op"() {a = #sdy.mesh<["a"=2, "a"=2]>} : () -> ()

// -----

// expected-error @+1 {{'#sdy.mesh' needs the device ids from 0 to 1, once each}}
"my.op"() {a = #sdy.mesh<["a"=2], device_ids=[1, 1]>} : () -> ()

// -----

// expected-error @+1 {{expected factors, which are named `i` to `z` and then `z_1` and up}}
"my.op"() {a = #sdy.op_sharding_rule<([a])->([i]) {i=2}>} : () -> ()

// -----

// expected-error @+1 {{the sizes must be for `i`, `j` and so on, in order}}
"my.op"() {a = #sdy.op_sharding_rule<([i])->([i]) {j=2}>} : () -> ()

// -----

func.func @f(%fN: tensor<?xf32>) {
  // expected-error @+1 {{operand `input` must be a vector, tensor or memref, of static shape or not a vector, tensor or memre}}
  sdy.data_flow_edge %fN : tensor<?xf32>
  return
}

// -----

func.func @f(%f8x8: tensor<8x8xf32>) {
  // expected-error @+1 {{refers to @f, which is not a mesh}}
  sdy.sharding_constraint %f8x8 <@f, [{"a", ?}p1, {?}], replicated={"b":(1)2}> : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8x8: tensor<8x8xf32>) {
  // expected-error @+1 {{has a sharding of 1 dimension for 'tensor<8x8xf32>'}}
  sdy.sharding_constraint %f8x8 <@mesh, [{"a", ?}p1], replicated={"b":(1)2}> : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8x8: tensor<8x8xf32>) {
  // expected-error @+1 {{names the axis "z", which the mesh lacks}}
  sdy.sharding_constraint %f8x8 <@mesh, [{"z", ?}p1, {?}], replicated={"b":(1)2}> : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8x8: tensor<8x8xf32>) {
  // expected-error @+1 {{uses the axis "b" twice}}
  sdy.sharding_constraint %f8x8 <@mesh, [{"a", ?}p1, {"b"}], replicated={"b":(1)2}> : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8x8: tensor<8x8xf32>) {
  // expected-error @+1 {{(1)3 is no proper factor of the axis "b"}}
  sdy.sharding_constraint %f8x8 <@mesh, [{"a", ?}p1, {?}], replicated={"b":(1)3}> : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8x8: tensor<8x8xf32>) {
  // expected-error @+1 {{expected a priority, such as `p1`, but found 'q1'}}
  sdy.sharding_constraint %f8x8 <@mesh, [{"a", ?}q1, {?}], replicated={"b":(1)2}> : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8: tensor<8xf32>) {
  // expected-error @+1 {{has 1 result, but 0 shardings}}
  sdy.manual_computation(%f8) in_shardings=[<@mesh, [{"a", "b"}]>] out_shardings=[] manual_axes={"a"} (%v: tensor<4xf32>) { sdy.return %v : tensor<4xf32> } : (tensor<8xf32>) -> tensor<4xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8: tensor<8xf32>) {
  // expected-error @+1 {{has 1 operand, but 2 in its body}}
  sdy.manual_computation(%f8) in_shardings=[<@mesh, [{"a", "b"}]>] out_shardings=[<@mesh, [{}]>] manual_axes={"a"} (%v: tensor<4xf32>, %w: tensor<4xf32>) { sdy.return %v : tensor<4xf32> } : (tensor<8xf32>) -> tensor<4xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8: tensor<8xf32>) {
  // expected-error @+1 {{result #0 must be 'tensor<8xf32>' in the body, but is 'tensor<4xf32>'}}
  sdy.manual_computation(%f8) in_shardings=[<@mesh, [{"a", "b"}]>] out_shardings=[<@mesh, [{}]>] manual_axes={"a"} (%v: tensor<4xf32>) { sdy.return %v : tensor<4xf32> } : (tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8: tensor<8xf32>) {
  // expected-error @+1 {{must split along manual axes before others}}
  sdy.manual_computation(%f8) in_shardings=[<@mesh, [{"b", "a"}]>] out_shardings=[<@mesh, [{}]>] manual_axes={"a"} (%v: tensor<4xf32>) { sdy.return %v : tensor<4xf32> } : (tensor<8xf32>) -> tensor<4xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8: tensor<8xf32>) {
  // expected-error @+1 {{names the axis "z", which the mesh lacks}}
  sdy.manual_computation(%f8) in_shardings=[<@mesh, [{"a", "b"}]>] out_shardings=[<@mesh, [{}]>] manual_axes={"z"} (%v: tensor<4xf32>) { sdy.return %v : tensor<4xf32> } : (tensor<8xf32>) -> tensor<4xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f7: tensor<7xf32>) {
  // expected-error @+1 {{cannot split a size of 7 evenly along the axis "a"}}
  sdy.manual_computation(%f7) in_shardings=[<@mesh, [{"a", "b"}]>] out_shardings=[<@mesh, [{}]>] manual_axes={"a"} (%v: tensor<4xf32>) { sdy.return %v : tensor<4xf32> } : (tensor<7xf32>) -> tensor<4xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8x8: tensor<8x8xf32>) {
  %f8x8_2 = sdy.sharding_constraint %f8x8 <@mesh, [{"a"}, {}]> : tensor<8x8xf32>
  // expected-error @+1 {{needs axes for 2 dimensions, but has them for 1}}
  sdy.all_gather [{"a"}] %f8x8_2 out_sharding=<@mesh, [{}, {}]> : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8x8: tensor<8x8xf32>) {
  %f8x8_2 = sdy.sharding_constraint %f8x8 <@mesh, [{"a"}, {}]> : tensor<8x8xf32>
  // expected-error @+1 {{names the axis "z", which the mesh lacks}}
  sdy.all_gather [{"z"}, {}] %f8x8_2 out_sharding=<@mesh, [{}, {}]> : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=2, "b"=4]>
func.func @f(%f8x8: tensor<8x8xf32>) {
  %f8x8_2 = sdy.sharding_constraint %f8x8 <@mesh, [{"a"}, {}]> : tensor<8x8xf32>
  // expected-error @+1 {{cannot move axes from dimension 0 to 2}}
  sdy.all_to_all [{"a"}: 0->2] %f8x8_2 out_sharding=<@mesh, [{}, {"a"}]> : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @mesh = <["a"=9223372036854775807]>
func.func @f(%f8: tensor<8xf32>) {
  // expected-error @+1 {{(1000000000000)1000000000000 is no proper factor}}
  sdy.sharding_constraint %f8 <@mesh, [{"a":(1000000000000)1000000000000}]> : tensor<8xf32>
  return
}
