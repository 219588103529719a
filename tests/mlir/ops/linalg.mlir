func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
  linalg.conv_1d ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?xf32>) {
  linalg.conv_2d ins(%arg0, %arg1 : memref<?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.conv_3d ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.conv_1d_ncw_fcw ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?x?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.conv_2d_nhwc_hwcf {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xi8>, %arg1: memref<?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?x?x?xi32>) {
  linalg.conv_2d_nhwc_hwcf_q ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?x?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.conv_2d_nhwc_fhwc {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xi8>, %arg1: memref<?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?x?x?xi32>) {
  linalg.conv_2d_nhwc_fhwc_q ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?x?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.conv_2d_nchw_fchw {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xi8>, %arg1: memref<?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?x?x?xi32>) {
  linalg.conv_2d_nchw_fchw_q ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.conv_2d_ngchw_fgchw {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.conv_2d_ngchw_gfchw ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xi8>, %arg1: memref<?x?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?x?x?x?xi32>) {
  linalg.conv_2d_ngchw_gfchw_q {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.conv_2d_nhwgc_gfhwc ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xi8>, %arg1: memref<?x?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?x?x?x?xi32>) {
  linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.conv_3d_ndhwc_dhwcf ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xi8>, %arg1: memref<?x?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?x?x?x?xi32>) {
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<2> : tensor<3xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.conv_3d_ncdhw_fcdhw ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.depthwise_conv_1d_ncw_cw ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwc ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xi8>, %arg1: memref<?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?x?x?xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?x?x?xi8>, memref<?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.depthwise_conv_2d_nchw_chw ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xi8>, %arg1: memref<?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?x?x?x?xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<2> : tensor<3xi64>} ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.depthwise_conv_3d_ncdhw_cdhw ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?x?x?xf32>, %arg2: memref<?x?x?x?x?x?xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<2> : tensor<3xi64>} ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.copy ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.exp ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.log ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.abs ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.ceil ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.floor ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.negf ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.reciprocal ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.round ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.sqrt ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.rsqrt ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.square ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.tanh ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>) {
  linalg.erf ins(%arg0 : memref<?xf32>) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
  linalg.add ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
  linalg.sub ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
  linalg.mul ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
  linalg.div ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xi32>, %arg1: memref<?xi32>, %arg2: memref<?xi32>) {
  linalg.div_unsigned ins(%arg0, %arg1 : memref<?xi32>, memref<?xi32>) outs(%arg2 : memref<?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
  linalg.max ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
  linalg.min ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
  linalg.powf ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xi1>, %arg1: memref<?xf32>, %arg2: memref<?xf32>, %arg3: memref<?xf32>) {
  linalg.select ins(%arg0, %arg1, %arg2 : memref<?xi1>, memref<?xf32>, memref<?xf32>) outs(%arg3 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: f32, %arg1: memref<?xf32>) {
  linalg.fill ins(%arg0 : f32) outs(%arg1 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: f64, %arg1: f64, %arg2: i32, %arg3: memref<?x?xf32>) {
  linalg.fill_rng_2d ins(%arg0, %arg1, %arg2 : f64, f64, i32) outs(%arg3 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.pooling_nwc_sum {strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.pooling_nwc_max ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xi8>, %arg1: memref<?xi8>, %arg2: memref<?x?x?xi32>) {
  linalg.pooling_nwc_max_unsigned {strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<?x?x?xi8>, memref<?xi8>) outs(%arg2 : memref<?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.pooling_nwc_min ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xi8>, %arg1: memref<?xi8>, %arg2: memref<?x?x?xi32>) {
  linalg.pooling_nwc_min_unsigned {strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<?x?x?xi8>, memref<?xi8>) outs(%arg2 : memref<?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.pooling_ncw_sum ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?xf32>, %arg2: memref<?x?x?xf32>) {
  linalg.pooling_ncw_max {strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.pooling_nhwc_sum ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xi8>, %arg1: memref<?x?xi8>, %arg2: memref<?x?x?x?xi32>) {
  linalg.pooling_nhwc_max_unsigned ins(%arg0, %arg1 : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%arg2 : memref<?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.pooling_nhwc_min {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xi8>, %arg1: memref<?x?xi8>, %arg2: memref<?x?x?x?xi32>) {
  linalg.pooling_nhwc_min_unsigned ins(%arg0, %arg1 : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%arg2 : memref<?x?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.pooling_nchw_sum {strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.pooling_nchw_max ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.pooling_ndhwc_sum {strides = dense<2> : tensor<3xi64>} ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.pooling_ndhwc_max ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.pooling_ndhwc_min {strides = dense<2> : tensor<3xi64>} ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<f32>) {
  linalg.dot ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<f32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
  linalg.matvec ins(%arg0, %arg1 : memref<?x?xf32>, memref<?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?xf32>) {
  linalg.vecmat ins(%arg0, %arg1 : memref<?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?xf32>) {
  linalg.batch_matvec ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?xf32>) {
  linalg.batch_vecmat ins(%arg0, %arg1 : memref<?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?xi8>, %arg1: memref<?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?xi32>) {
  linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?xi8>, memref<?x?xi8>, i32, i32) outs(%arg4 : memref<?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?xi8>, %arg1: memref<?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: memref<?x?x?xi32>) {
  linalg.quantized_batch_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<?x?x?xi8>, memref<?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?xi32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?x?x?xf32>, %arg2: memref<?x?x?x?xf32>) {
  linalg.mmt4d ins(%arg0, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: memref<?x?x?x?x?xf32>, %arg1: memref<?x?x?x?x?xf32>, %arg2: memref<?x?x?x?x?xf32>) {
  linalg.batch_mmt4d ins(%arg0, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg2 : memref<?x?x?x?x?xf32>)
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %0 = linalg.matmul ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_signed>, x} ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<4x4xf32>) {
  %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] {x} ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2) -> (d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>) {
  %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<4xf32>, tensor<4x4xf32>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
func.func @f(%arg0: tensor<4x4xf32>) {
  %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4x4xf32>) {
  %0 = linalg.batch_matmul ins(%arg0, %arg0 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg0 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4x4xf32>, %arg1: tensor<4x4xf32>) {
  %0 = linalg.batch_reduce_matmul ins(%arg0, %arg0 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2, d3) -> (d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>, %arg2: tensor<4x4x4xf32>) {
  %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {x} ins(%arg0, %arg1 : tensor<4xf32>, tensor<4x4xf32>) outs(%arg2 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4x4xf32>) {
  %0 = linalg.batch_reduce_matmul indexing_maps = [#map, #map1, #map2] {x} ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<4x4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<4x4xi32>, %arg1: tensor<4x4xf32>) {
  %0 = linalg.contract indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>, x} ins(%arg0, %arg0 : tensor<4x4xi32>, tensor<4x4xi32>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<exp> {x} ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<add> indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<4xf32>, tensor<4x4xf32>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: tensor<4x4xf32>) {
  %0 = linalg.add ins(%arg0, %arg1 : f32, tensor<4x4xf32>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi1>, %arg1: tensor<4x4xf32>) {
  %0 = linalg.select ins(%arg0, %arg1, %arg1 : tensor<4x4xi1>, tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi1>, %arg1: tensor<4x4xcomplex<f32>>) {
  %0 = linalg.select ins(%arg0, %arg1, %arg1 : tensor<4x4xi1>, tensor<4x4xcomplex<f32>>, tensor<4x4xcomplex<f32>>) outs(%arg1 : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi1>) {
  %0 = linalg.max ins(%arg0, %arg0 : tensor<4x4xi1>, tensor<4x4xi1>) outs(%arg0 : tensor<4x4xi1>) -> tensor<4x4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi1>, %arg1: tensor<4x4xi32>) {
  %0 = linalg.copy ins(%arg0 : tensor<4x4xi1>) outs(%arg1 : tensor<4x4xi32>) -> tensor<4x4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi1>, %arg1: tensor<4x4xf32>) {
  %0 = linalg.copy ins(%arg0 : tensor<4x4xi1>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xi1>) {
  %0 = linalg.copy ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4x4xi1>) -> tensor<4x4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi32>, %arg1: tensor<4x4xi1>) {
  %0 = linalg.copy ins(%arg0 : tensor<4x4xi32>) outs(%arg1 : tensor<4x4xi1>) -> tensor<4x4xi1>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xindex>, %arg1: tensor<4x4xi32>) {
  %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0 : tensor<4x4xindex>) outs(%arg1 : tensor<4x4xi32>) -> tensor<4x4xi32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi32>, %arg1: tensor<4x4xcomplex<f32>>) {
  %0 = linalg.copy ins(%arg0 : tensor<4x4xi32>) outs(%arg1 : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf16>, %arg1: tensor<4x4xcomplex<f32>>) {
  %0 = linalg.copy ins(%arg0 : tensor<4x4xf16>) outs(%arg1 : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xcomplex<f32>>, %arg1: tensor<4x4xcomplex<f64>>) {
  %0 = linalg.copy ins(%arg0 : tensor<4x4xcomplex<f32>>) outs(%arg1 : tensor<4x4xcomplex<f64>>) -> tensor<4x4xcomplex<f64>>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xcomplex<f64>>, %arg1: tensor<4x4xcomplex<f32>>) {
  %0 = linalg.copy ins(%arg0 : tensor<4x4xcomplex<f64>>) outs(%arg1 : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: tensor<4x4xf32>) {
  %0 = linalg.copy ins(%arg0 : f32) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %0 = linalg.copy {cast = #linalg.type_fn<cast_signed>} ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %mapped = linalg.map { arith.addf } ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %mapped = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>, y} } ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) {x}
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi32>, %arg1: tensor<4x4xf32>) {
  %mapped = linalg.map { arith.sitofp } ins(%arg0 : tensor<4x4xi32>) outs(%arg1 : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi32>, %arg1: tensor<4x4xf32>) {
  %mapped = linalg.map { foo.bar {z} } ins(%arg0 : tensor<4x4xi32>) outs(%arg1 : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %mapped = linalg.map ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) {x}
    (%in: f32, %in_0: f32, %init: f32) {
      %0 = arith.addf %in_0, %in : f32
      linalg.yield %0 : f32
    }
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %mapped = linalg.map ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>)
    (%in: f32, %in_0: f32, %init: f32) {
      %0 = arith.addf %in, %in_0 : f32
      linalg.yield %in : f32
    }
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %mapped = linalg.map ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>)
    (%in: f32, %init: f32) {
      %0 = arith.addf %in, %init : f32
      linalg.yield %0 : f32
    }
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %mapped = linalg.map outs(%arg0 : tensor<4x4xf32>)
    (%init: f32) {
      %cst = arith.constant 1.000000e+00 : f32
      linalg.yield %cst : f32
    }
  return
}

// -----

func.func @f(%arg0: memref<4x4xf32>) {
  linalg.map { arith.addf } ins(%arg0, %arg0 : memref<4x4xf32>, memref<4x4xf32>) outs(%arg0 : memref<4x4xf32>)
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
  %reduced = linalg.reduce { arith.subf } ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4xf32>) dimensions = [1]  {x}
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
  %reduced = linalg.reduce ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4xf32>) dimensions = [1]  {x}
    (%in: f32, %init: f32) {
      %0 = arith.addf %in, %init : f32
      linalg.yield %0 : f32
    }
  return
}

// -----

func.func @f(%arg0: tensor<4x4x4xf32>) {
  %transposed = linalg.transpose ins(%arg0 : tensor<4x4x4xf32>) outs(%arg0 : tensor<4x4x4xf32>) permutation = [1, 2, 0]  {x}
  return
}

// -----

func.func @f(%arg0: tensor<4x4x4xf32>) {
  %transposed = linalg.transpose ins(%arg0 : tensor<4x4x4xf32>) outs(%arg0 : tensor<4x4x4xf32>) permutation = [1, 2, 0]  {x}
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x4x4xf32>) {
  %broadcasted = linalg.broadcast ins(%arg0 : tensor<4xf32>) outs(%arg1 : tensor<4x4x4xf32>) dimensions = [2, 0]  {x}
  return
}

// -----

#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<4x4xf32>) {
  linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<4x4xf32>) {
  ^bb0(%in: f32):
    linalg.yield
  }
  return
}

// -----

#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: vector<4x4xf32>, %arg1: tensor<4x4xf32>) {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : vector<4x4xf32>) outs(%arg1 : tensor<4x4xf32>) {
  ^bb0(%in: vector<4x4xf32>, %out: f32):
    linalg.yield %out {x} : f32
  } -> tensor<4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1) -> (-d0 + 3, d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<4x4xf32>) {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: memref<4x4xf32>) {
  linalg.matmul ins(%arg0, %arg0 : memref<4x4xf32>, memref<4x4xf32>) outs(%arg0 : memref<4x4xf32>)
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
  %0 = linalg.matvec ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
  %0 = linalg.matvec ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %0 = linalg.softmax {x} dimension(1) ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>) {
  %mapped = linalg.map { arith.addf } ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%arg0: tensor<4x4xi32>) {
  %mapped = linalg.map { arith.addi {overflowFlags = #arith.overflow<nsw>} } ins(%arg0, %arg0 : tensor<4x4xi32>, tensor<4x4xi32>) outs(%arg0 : tensor<4x4xi32>)
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xi1>) {
  %mapped = linalg.map { arith.cmpf {predicate = 1 : i64} } ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg1 : tensor<4x4xi1>)
  return
}

// -----

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
  %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4x4xf32>) {
  %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<4x4x4xf32>) outs(%arg1 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<4x4x4xf32>, %arg1: tensor<4x4xf32>) {
  %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<4x4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<4x4x4xf32>) {
  %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg0 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg0 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<2x2x2x2xf32>) {
  %pack = linalg.pack %arg0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>, %arg1: f32, %arg2: tensor<2x4x3xf32>) {
  %pack = linalg.pack %arg0 padding_value(%arg1 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [3] into %arg2 : tensor<4x4xf32> -> tensor<2x4x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: tensor<4x?x?xf32>) {
  %pack = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [%arg1] into %arg2 : tensor<4x4xf32> -> tensor<4x?x?xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x2x2x2xf32>, %arg1: tensor<4x4xf32>) {
  %unpack = linalg.unpack %arg0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<2x2x2x2xf32> -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x4x3xf32>, %arg1: tensor<4x4xf32>) {
  %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [3] into %arg1 : tensor<2x4x3xf32> -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x3x3x5xf32>, %arg1: tensor<6x6x5x2xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg0 : tensor<2x3x3x5xf32>) outs(%arg1 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x10x10x5xf32>, %arg1: tensor<6x6x2x2x2x5xf32>) {
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%arg0 : tensor<2x10x10x5xf32>) outs(%arg1 : tensor<6x6x2x2x2x5xf32>) -> tensor<6x6x2x2x2x5xf32>
  return
}

// -----

func.func @f(%arg0: tensor<6x6x2x2x2x5xf32>, %arg1: tensor<2x8x8x5xf32>) {
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%arg0 : tensor<6x6x2x2x2x5xf32>) outs(%arg1 : tensor<2x8x8x5xf32>) -> tensor<2x8x8x5xf32>
  return
}

// -----

func.func @f(%arg0: memref<4x4xf32>) {
  linalg.softmax dimension(0) ins(%arg0 : memref<4x4xf32>) outs(%arg0 : memref<4x4xf32>)
  return
}

// -----

// Unlike mlir-opt, which prints this as `linalg.add` and so loses the body.
func.func @f(%arg0: memref<4xf32>) {
  "linalg.add"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%arg1: f32, %arg2: f32, %arg3: f32):
    %0 = arith.subf %arg1, %arg2 : f32
    linalg.yield %0 : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}
