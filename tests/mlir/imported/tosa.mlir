func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xi32>, %arg2: tensor<2x3xi1>, %arg3: tensor<*xf32>, %arg4: tensor<1xf32>) {
  %0 = tosa.abs %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.ceil %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.cos %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.erf %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = tosa.exp %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = tosa.floor %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %6 = tosa.identity %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %7 = tosa.log %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %8 = tosa.reciprocal %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %9 = tosa.rsqrt %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %10 = tosa.sigmoid %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %11 = tosa.sin %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %12 = tosa.tanh %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %13 = tosa.bitwise_not %arg1 : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %14 = tosa.clz %arg1 : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %15 = tosa.logical_not %arg2 : (tensor<2x3xi1>) -> tensor<2x3xi1>
  %16 = tosa.cast %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf8E4M3FN>
  %17 = tosa.abs %arg3 : (tensor<*xf32>) -> tensor<*xf32>
  %18 = tosa.negate %arg0, %arg4, %arg4 : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<1x3xf32>, %arg2: tensor<2x3xi32>, %arg3: tensor<2x3xi1>, %arg4: tensor<1xi8>, %arg5: tensor<4xi8>, %arg6: tensor<256xi8>) {
  %0 = tosa.add %arg0, %arg1 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.pow %arg0, %arg1 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.sub %arg0, %arg1 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.bitwise_and %arg2, %arg2 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %4 = tosa.bitwise_or %arg2, %arg2 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %5 = tosa.bitwise_xor %arg2, %arg2 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %6 = tosa.intdiv %arg2, %arg2 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %7 = tosa.logical_left_shift %arg2, %arg2 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %8 = tosa.logical_right_shift %arg2, %arg2 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %9 = tosa.logical_and %arg3, %arg3 : (tensor<2x3xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
  %10 = tosa.logical_or %arg3, %arg3 : (tensor<2x3xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
  %11 = tosa.logical_xor %arg3, %arg3 : (tensor<2x3xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
  %12 = tosa.equal %arg0, %arg0 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  %13 = tosa.greater %arg0, %arg0 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  %14 = tosa.greater_equal %arg0, %arg0 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  %15 = tosa.arithmetic_right_shift %arg2, %arg2 {round = true} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %16 = tosa.mul %arg2, %arg2, %arg4 : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  %17 = tosa.select %arg3, %arg0, %arg0 : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %18 = tosa.table %arg5, %arg6 : (tensor<4xi8>, tensor<256xi8>) -> tensor<4xi8>
  return
}
// -----
func.func @f(%arg0: tensor<2x3xi1>, %arg1: tensor<2x3xf32>) {
  %0 = tosa.reduce_all %arg0 {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
  %1 = tosa.reduce_any %arg0 {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
  %2 = tosa.reduce_product %arg1 {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  %3 = tosa.reduce_sum %arg1 {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}
// -----
func.func @f(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<1xf32>, %arg2: tensor<2x1x1x2xf32>, %arg3: tensor<2xf32>, %arg4: tensor<1x4x4x4x2xf32>, %arg5: tensor<2x1x1x1x2xf32>, %arg6: tensor<1x1x2x1xf32>, %arg7: tensor<1x4x4xf32>) {
  %0 = tosa.avg_pool2d %arg0, %arg1, %arg1 {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x2xf32>
  %1 = tosa.conv2d %arg0, %arg2, %arg3, %arg1, %arg1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, local_bound = true} : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %2 = tosa.conv2d %arg0, %arg2, %arg3, %arg1, %arg1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, local_bound = false} : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %3 = tosa.conv3d %arg4, %arg5, %arg3, %arg1, %arg1 {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x4x4x4x2xf32>, tensor<2x1x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x4x2xf32>
  %4 = tosa.depthwise_conv2d %arg0, %arg6, %arg3, %arg1, %arg1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<1x1x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %5 = tosa.transpose_conv2d %arg0, %arg2, %arg3, %arg1, %arg1 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %6:2 = tosa.fft2d %arg7, %arg7 {inverse = false} : (tensor<1x4x4xf32>, tensor<1x4x4xf32>) -> (tensor<1x4x4xf32>, tensor<1x4x4xf32>)
  %7:2 = tosa.rfft2d %arg7 : (tensor<1x4x4xf32>) -> (tensor<1x4x3xf32>, tensor<1x4x3xf32>)
  %8 = tosa.matmul %arg7, %arg7, %arg1, %arg1 : (tensor<1x4x4xf32>, tensor<1x4x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  return
}
// -----
func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x4x4xf32>, %arg3: tensor<1x2xi32>, %arg4: tensor<1x2x4xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[0, 1, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.concat %arg0, %arg0 {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  %5 = tosa.pad %arg0, %2, %arg1 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x4xf32>
  %6 = tosa.reshape %arg0, %1 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  %7 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %8 = tosa.slice %arg0, %3, %0 : (tensor<2x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xf32>
  %9 = tosa.tile %arg0, %0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<2x6xf32>
  %10 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %11 = tosa.gather %arg2, %arg3 : (tensor<1x4x4xf32>, tensor<1x2xi32>) -> tensor<1x2x4xf32>
  %12 = tosa.scatter %arg2, %arg3, %arg4 : (tensor<1x4x4xf32>, tensor<1x2xi32>, tensor<1x2x4xf32>) -> tensor<1x4x4xf32>
  %13 = tosa.custom %arg0 {domain_name = "d", implementation_attrs = "", operator_name = "o"} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<1xi32>) {
  %0 = tosa.const_shape {values = dense<[4, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.add_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = tosa.div_ceil_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.div_floor_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %4 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %5 = tosa.min_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %6 = tosa.mod_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %7 = tosa.mul_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %8 = tosa.sub_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %9 = tosa.exp2_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %10 = tosa.log2_ceil_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %11 = tosa.log2_floor_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %12 = tosa.concat_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<4>
  %13 = tosa.dim %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<1>
  %14 = tosa.slice_shape %0, %arg1, %arg1 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}
// -----
"tosa.variable"() <{sym_name = "v", type = f32, var_shape = dense<2> : tensor<1xindex>}> : () -> ()
func.func @f() {
  %0 = tosa.variable_read @v : tensor<2xf32>
  tosa.variable_write @v, %0 : tensor<2xf32>
  return
}
// -----
func.func @f(%arg0: tensor<i1>, %arg1: tensor<f32>) {
  %0 = "tosa.cond_if"(%arg0) ({
    tosa.yield %arg1 : tensor<f32>
  }, {
    tosa.yield %arg1 : tensor<f32>
  }) : (tensor<i1>) -> tensor<f32>
  return
}
// -----
module attributes {test.quantization = #tosa.conv_quant<input_zp = 1, weight_zp = -2>, tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int, pro_fp], extensions = [int16]>} {
}
// -----
%0 = "tosa.const"() <{values = dense<1.5> : tensor<2xf32>}> : () -> tensor<2xf32>
