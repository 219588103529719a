func.func @f(%arg0: tensor<4x?xi32>, %arg1: tensor<*xui8>) {
  %0 = tensor.bitcast %arg0 : tensor<4x?xi32> to tensor<?x2xf32>
  %1 = tensor.bitcast %arg1 {my.tag} : tensor<*xui8> to tensor<4xi8>
  return
}

// -----

func.func @f(%arg0: tensor<4x?xf32>) {
  %cast = tensor.cast %arg0 : tensor<4x?xf32> to tensor<*xf32>
  %cast_0 = tensor.cast %arg0 : tensor<4x?xf32> to tensor<?x2xf32, "sparse">
  return
}

// -----

func.func @f(%arg0: tensor<2x?x4xf32>, %arg1: tensor<1x?xf32>) {
  %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<2x?x4xf32> into tensor<?x4xf32>
  %collapsed_0 = tensor.collapse_shape %arg1 [] : tensor<1x?xf32> into tensor<f32>
  return
}

// -----

func.func @f(%arg0: tensor<3x?xf32>, %arg1: tensor<2x5xf32>) {
  %concat = tensor.concat dim(0) %arg0, %arg1 : (tensor<3x?xf32>, tensor<2x5xf32>) -> tensor<5x5xf32>
  %concat_0 = tensor.concat dim(1) %arg0 {my.tag} : (tensor<3x?xf32>) -> tensor<?x7xf32>
  return
}

// -----

func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<*xf32>, %arg2: index) {
  %dim = tensor.dim %arg0, %arg2 : tensor<?xf32>
  %dim_0 = tensor.dim {my.tag} %arg1, %arg2 : tensor<*xf32>
  return
}

// -----

func.func @f(%arg0: index, %arg1: index) {
  %0 = tensor.empty() : tensor<f32>
  %1 = tensor.empty(%arg0, %arg1) {my.tag} : tensor<?x4x?x!my.element>
  return
}

// -----

func.func @f(%arg0: tensor<?x4xf32>, %arg1: tensor<f32>, %arg2: index) {
  %expanded = tensor.expand_shape %arg0 [[0, 1], [2]] output_shape [2, %arg2, 4] : tensor<?x4xf32> into tensor<2x?x4xf32>
  %expanded_0 = tensor.expand_shape %arg1 [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4x?xf32>, %arg1: tensor<i1>, %arg2: index, %arg3: index) {
  %extracted = tensor.extract %arg0[%arg2, %arg3] : tensor<4x?xf32>
  %extracted_0 = tensor.extract %arg1[] : tensor<i1>
  return
}

// -----

func.func @f(%arg0: tensor<8x?x4xf32>, %arg1: tensor<f32>, %arg2: index, %arg3: index) {
  %extracted_slice = tensor.extract_slice %arg0[0, %arg2, 3] [4, %arg3, 2] [2, %arg2, -1] : tensor<8x?x4xf32> to tensor<4x?x2xf32>
  %extracted_slice_0 = tensor.extract_slice %arg0[7, 0, 0] [1, 4, 1] [1, 1, 1] {my.tag} : tensor<8x?x4xf32> to tensor<4x1xf32>
  %extracted_slice_1 = tensor.extract_slice %arg1[] [] [] : tensor<f32> to tensor<f32>
  return
}

// -----

func.func @f(%arg0: index, %arg1: index, %arg2: f32) {
  %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2x1xindex>
  %from_elements_0 = tensor.from_elements  : tensor<0xf32>
  %from_elements_1 = tensor.from_elements %arg2 : tensor<f32>
  return
}

// -----

func.func @f(%arg0: tensor<4x5x6xf32>, %arg1: tensor<7x2xi32>) {
  %gather = tensor.gather %arg0[%arg1] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<7x2xi32>) -> tensor<7x1x5x1xf32>
  %gather_0 = tensor.gather %arg0[%arg1] gather_dims([1, 2]) unique : (tensor<4x5x6xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

// -----

func.func @f(%arg0: index, %arg1: f32) {
  %generated = tensor.generate %arg0 {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg2 : index
  } {my.tag} : tensor<?x2xindex>
  %generated_0 = tensor.generate  {
    tensor.yield %arg1 {my.tag} : f32
  } : tensor<f32>
  return
}

// -----

func.func @f(%arg0: tensor<4x?xf32>, %arg1: tensor<f32>, %arg2: index, %arg3: index, %arg4: f32) {
  %inserted = tensor.insert %arg4 into %arg0[%arg2, %arg3] : tensor<4x?xf32>
  %inserted_0 = tensor.insert %arg4 into %arg1[] : tensor<f32>
  return
}

// -----

func.func @f(%arg0: tensor<4x?xf32>, %arg1: tensor<8x8x?xf32>, %arg2: index, %arg3: index) {
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 1, %arg2] [4, 1, %arg3] [2, 1, %arg2] : tensor<4x?xf32> into tensor<8x8x?xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: f32) {
  %padded = tensor.pad %arg0 low[1] high[2] {
  ^bb0(%arg3: index):
    tensor.yield %arg2 : f32
  } : tensor<4xf32> to tensor<7xf32>
  %padded_0 = tensor.pad %arg0 nofold low[%arg1] high[-1] {
  ^bb0(%arg3: index):
    tensor.yield %arg2 : f32
  } {my.tag} : tensor<4xf32> to tensor<9xf32>
  return
}

// -----

func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<8x?xf32>, %arg2: index) {
  %0 = scf.forall (%arg3) in (8) shared_outs(%arg4 = %arg1) -> (tensor<8x?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg0 into %arg4[%arg3, 0] [1, %arg2] [1, 1] : tensor<?xf32> into tensor<8x?xf32>
    }
  }
  return
}

// -----

func.func @f(%arg0: tensor<*xf32>) {
  %rank = tensor.rank %arg0 : tensor<*xf32>
  return
}

// -----

func.func @f(%arg0: tensor<6xf32>, %arg1: tensor<2xi32>, %arg2: tensor<?xindex>) {
  %reshape = tensor.reshape %arg0(%arg1) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %reshape_0 = tensor.reshape %arg0(%arg2) : (tensor<6xf32>, tensor<?xindex>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%arg0: tensor<7x4xf32>, %arg1: tensor<4x5x6xf32>, %arg2: tensor<7x2xindex>) {
  %scatter = tensor.scatter %arg0 into %arg1[%arg2] scatter_dims([1, 2]) unique : (tensor<7x4xf32>, tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<4x5x6xf32>
  return
}

// -----

func.func @f(%arg0: index, %arg1: index, %arg2: f32) {
  %splat = tensor.splat %arg2 : tensor<4xf32>
  %splat_0 = tensor.splat %arg2[%arg0, %arg1] : tensor<?x2x?xf32>
  return
}
