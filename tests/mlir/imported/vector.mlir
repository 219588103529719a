func.func @f(%arg0: vector<4xf32>, %arg1: f32, %arg2: index, %arg3: vector<8xf32>, %arg4: vector<2x4xf32>, %arg5: memref<4xf32>) {
  %0 = vector.vscale
  %1 = vector.step : vector<4xindex>
  %2 = vector.bitcast %arg0 : vector<4xf32> to vector<8xi16>
  %3 = vector.broadcast %arg1 : f32 to vector<2x4xf32>
  %4 = vector.constant_mask [1, 2] : vector<2x4xi1>
  %5 = vector.create_mask %arg2, %arg2 : vector<2x4xi1>
  %6:2 = vector.deinterleave %arg3 : vector<8xf32> -> vector<4xf32>
  %7 = vector.interleave %arg0, %arg0 : vector<4xf32> -> vector<8xf32>
  %8 = vector.fma %arg0, %arg0, %arg0 : vector<4xf32>
  %9 = vector.shape_cast %arg3 : vector<8xf32> to vector<2x4xf32>
  %10 = vector.transpose %arg4, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %11 = vector.type_cast %arg5 : memref<4xf32> to memref<vector<4xf32>>
  return
}
// -----
func.func @f(%arg0: vector<2x4xf32>, %arg1: index, %arg2: vector<f32>, %arg3: vector<4xf32>, %arg4: vector<8xf32>, %arg5: vector<[8]xf32>) {
  %0 = vector.extract %arg0[1, %arg1] : f32 from vector<2x4xf32>
  %1 = vector.extract %arg2[] : f32 from vector<f32>
  %2 = vector.insert %arg3, %arg0 [%arg1] : vector<4xf32> into vector<2x4xf32>
  %3 = vector.extract_strided_slice %arg4 {offsets = [2], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
  %4 = vector.insert_strided_slice %arg3, %arg4 {offsets = [2], strides = [1]} : vector<4xf32> into vector<8xf32>
  %5 = vector.scalable.extract %arg5[4] : vector<4xf32> from vector<[8]xf32>
  %6 = vector.scalable.insert %arg3, %arg5[0] : vector<4xf32> into vector<[8]xf32>
  return
}
// -----
func.func @f(%arg0: memref<?xf32>, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: vector<4xi32>, %arg5: tensor<8xf32>) {
  %0 = vector.load %arg0[%arg1] {alignment = 16 : i64, nontemporal = true} : memref<?xf32>, vector<4xf32>
  vector.store %arg2, %arg0[%arg1] {nontemporal = false} : memref<?xf32>, vector<4xf32>
  %1 = vector.maskedload %arg0[%arg1], %arg3, %arg2 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %arg0[%arg1], %arg3, %arg2 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.expandload %arg0[%arg1], %arg3, %arg2 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %arg0[%arg1], %arg3, %arg2 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %arg0[%arg1] [%arg4], %arg3, %arg2 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %arg0[%arg1] [%arg4], %arg3, %arg2 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %4 = vector.scatter %arg5[%arg1] [%arg4], %arg3, %arg2 : tensor<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<8xf32>
  return
}
// -----
func.func @f(%arg0: vector<4xf32>, %arg1: f32, %arg2: vector<2x4xf32>) {
  %0 = vector.reduction <add>, %arg0 : vector<4xf32> into f32
  %1 = vector.reduction <maxnumf>, %arg0, %arg1 fastmath<nnan,ninf> : vector<4xf32> into f32
  %2 = vector.multi_reduction <mul>, %arg2, %arg0 [0] : vector<2x4xf32> to vector<4xf32>
  %3:2 = vector.scan <add>, %arg2, %arg0 {inclusive = true, reduction_dim = 0 : i64} : vector<2x4xf32>, vector<4xf32>
  vector.print %arg0 : vector<4xf32>
  vector.print %arg1 : f32 punctuation <comma>
  vector.print str "hello"
  vector.print punctuation <newline>
  return
}
// -----
func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: memref<?xf32>, %arg3: index, %arg4: f32) {
  %0 = "test.region"(%arg0) ({
    vector.yield %arg1 : vector<4xf32>
  }) : (vector<4xi1>) -> f32
  %1 = "vector.shuffle"(%arg1, %arg1) <{mask = array<i64: 0, 1, 4, 5>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  %2 = "vector.transfer_read"(%arg2, %arg3, %arg4) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (memref<?xf32>, index, f32) -> vector<4xf32>
  return
}
