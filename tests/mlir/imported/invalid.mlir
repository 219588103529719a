func.func @f(%arg0: index, %arg1: i32) {
  "index.add"(%arg0, %arg1) : (index, i32) -> index
  return
}
// -----
func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<2xf32>) {
  "vector.fma"(%arg0, %arg1, %arg2) : (vector<4xf32>, vector<4xf32>, vector<2xf32>) -> vector<4xf32>
  return
}
// -----
func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi32>) {
  "vector.fma"(%arg0, %arg1, %arg2) : (vector<4xi32>, vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}
// -----
func.func @f(%arg0: f32) {
  "vector.broadcast"(%arg0) : (f32) -> vector<4xf64>
  return
}
// -----
func.func @f(%arg0: vector<4xf32>) {
  "vector.bitcast"(%arg0) : (vector<4xf32>) -> vector<1x4xi32>
  return
}
// -----
func.func @f() {
  "vector.step"() : () -> vector<2x2xindex>
  return
}
// -----
func.func @f(%arg0: memref<f32>) {
  "vector.load"(%arg0) <{alignment = 3}> : (memref<f32>) -> vector<f32>
  return
}
// -----
func.func @f(%arg0: vector<8xf32>) {
  "vector.scalable.extract"(%arg0) <{pos = 0}> : (vector<8xf32>) -> vector<4xf32>
  return
}
// -----
func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) {
  "tosa.add"(%arg0, %arg1) : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%arg0: tensor<0xf32>) {
  "tosa.abs"(%arg0) : (tensor<0xf32>) -> tensor<0xf32>
  return
}
// -----
func.func @f(%arg0: tensor<2xi8>) {
  "tosa.logical_not"(%arg0) : (tensor<2xi8>) -> tensor<2xi8>
  return
}
// -----
func.func @f(%arg0: tensor<4x4xf32>) {
  "tosa.rfft2d"(%arg0) : (tensor<4x4xf32>) -> (tensor<1x4x3xf32>, tensor<1x4x3xf32>)
  return
}
// -----
func.func @f(%arg0: !emitc.lvalue<i32>) {
  "emitc.load"(%arg0) : (!emitc.lvalue<i32>) -> f32
  return
}
// -----
func.func @f(%arg0: !emitc.lvalue<i32>) {
  "emitc.address_of"(%arg0) : (!emitc.lvalue<i32>) -> !emitc.ptr<f32>
  return
}
