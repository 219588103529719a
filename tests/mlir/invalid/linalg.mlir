// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{needs 2 inputs and 1 output}}
  linalg.add ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%h: tensor<4x4xf16>, %a: tensor<4x4xf32>) {
  // expected-error @+1 {{cannot compute `add` of (f16, f32)}}
  linalg.add ins(%h, %a : tensor<4x4xf16>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%b: tensor<4x4xi1>) {
  // expected-error @+1 {{cannot compute `sub`}}
  linalg.sub ins(%b, %b : tensor<4x4xi1>, tensor<4x4xi1>) outs(%b : tensor<4x4xi1>) -> tensor<4x4xi1>
  return
}

// -----

func.func @f(%u: tensor<4x4xui8>) {
  // expected-error @+1 {{cannot compute `add`}}
  linalg.add ins(%u, %u : tensor<4x4xui8>, tensor<4x4xui8>) outs(%u : tensor<4x4xui8>) -> tensor<4x4xui8>
  return
}

// -----

func.func @f(%i: tensor<4x4xi32>) {
  // expected-error @+1 {{cannot compute `abs`}}
  linalg.abs ins(%i : tensor<4x4xi32>) outs(%i : tensor<4x4xi32>) -> tensor<4x4xi32>
  return
}

// -----

func.func @f(%i: tensor<4x4xi32>, %a: tensor<4x4xf32>) {
  // expected-error @+1 {{cannot compute `select`}}
  linalg.select ins(%i, %a, %a : tensor<4x4xi32>, tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%h: tensor<4x4xf16>, %bf: tensor<4x4xbf16>) {
  // expected-error @+1 {{cannot convert 'f16' to 'bf16'}}
  linalg.copy ins(%h : tensor<4x4xf16>) outs(%bf : tensor<4x4xbf16>) -> tensor<4x4xbf16>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %a: tensor<4x4xf32>) {
  // expected-error @+1 {{either on tensors or on memrefs}}
  linalg.add ins(%m, %a : memref<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{writes into 1 tensor, but returns 0}}
  linalg.add ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %a: tensor<4x4xf32>) {
  // expected-error @+1 {{has rank 1, but its indexing map gives 2}}
  linalg.add ins(%v, %a : tensor<4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%n: i32, %a: tensor<4x4xf32>) {
  // expected-error @+1 {{computes 'i32', but its output holds 'f32'}}
  linalg.fill ins(%n : i32) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{fills with one value}}
  linalg.fill ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %w: tensor<5xf32>, %v: tensor<4xf32>) {
  // expected-error @+1 {{must have size 4, but has 5}}
  linalg.matvec ins(%a, %w : tensor<4x4xf32>, tensor<5xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{its subscript reaches 6}}
  linalg.conv_1d ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4x4xf32>) {
  // expected-error @+1 {{cannot hold a zero}}
  linalg.conv_1d_nwc_wcf {dilations = dense<0> : tensor<1xi64>} ins(%t, %t : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%t : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4x4xf32>) {
  // expected-error @+1 {{dense elements of shape 1}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%t, %t : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%t : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4x4xf32>) {
  // expected-error @+1 {{attribute `strides` must be}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<1xi32>} ins(%t, %t : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%t : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%i: tensor<4x4xi32>, %z: tensor<4x4xcomplex<f32>>) {
  // expected-error @+1 {{adds the product of its inputs}}
  linalg.matmul ins(%i, %i : tensor<4x4xi32>, tensor<4x4xi32>) outs(%z : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{indexing map #0 must be}}
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k,j)>,affine_map<(i, j, k) -> (i,k)>,affine_map<(i, j, k) -> (i,j)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @+1 {{indexing map #1 must be}}
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i,k)>,affine_map<(i, j, k) -> (j)>,affine_map<(i, j, k) -> (i,j)>] ins(%a, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4x4xf32>) {
  // expected-error @+1 {{indexing map #2 must be}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, i, j, k) -> (b,i,k)>,affine_map<(b, i, j, k) -> (b,k,j)>,affine_map<(b, i, j, k) -> (b,j,i)>] ins(%t, %t : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%t : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{needs 3 indexing maps}}
  linalg.contract indexing_maps = [affine_map<(i, j, k) -> (i,k)>,affine_map<(i, j, k) -> (k,j)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{must give different dimensions}}
  linalg.contract indexing_maps = [affine_map<(i, j, k) -> (i,i)>,affine_map<(i, j, k) -> (k,j)>,affine_map<(i, j, k) -> (i,j)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{d2 must be in both inputs}}
  linalg.contract indexing_maps = [affine_map<(i, j, k) -> (i,k)>,affine_map<(i, j, k) -> (i,j)>,affine_map<(i, j, k) -> (i,j)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{needs a dimension to sum over}}
  linalg.contract indexing_maps = [affine_map<(i, j) -> (i,j)>,affine_map<(i, j) -> (i,j)>,affine_map<(i, j) -> (i,j)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{needs 1 input}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{has 2 operands, but 1 indexing map}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i,j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) {
    ^bb0(%p: f32, %o: f32):
    linalg.yield %o : f32
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{has 1 loop, but indexing map #0 takes 2}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i,j)>,affine_map<(i, j) -> (i,j)>], iterator_types = ["parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) {
    ^bb0(%p: f32, %o: f32):
    linalg.yield %o : f32
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{no length for the loop d2}}
  linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i,j)>,affine_map<(i, j, k) -> (i,j)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) {
    ^bb0(%p: f32, %o: f32):
    linalg.yield %o : f32
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{its subscript reaches -1}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i-1,j)>,affine_map<(i, j) -> (i,j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) {
    ^bb0(%p: f32, %o: f32):
    linalg.yield %o : f32
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%i: tensor<4x4xi32>, %a: tensor<4x4xf32>) {
  // expected-error @+1 {{argument #0 of its body must be 'i32'}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i,j)>,affine_map<(i, j) -> (i,j)>], iterator_types = ["parallel", "parallel"]} ins(%i : tensor<4x4xi32>) outs(%a : tensor<4x4xf32>) {
    ^bb0(%p: f32, %o: f32):
    linalg.yield %o : f32
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{but its body has 2 arguments}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i,j)>], iterator_types = ["parallel", "parallel"]} outs(%a : tensor<4x4xf32>) {
    ^bb0(%p: f32, %o: f32):
    linalg.yield %o : f32
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{cannot have symbols}}
  linalg.generic {indexing_maps = [affine_map<(i, j)[s] -> (i, j)>,affine_map<(i, j)[s] -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) {
    ^bb0(%p: f32, %o: f32):
    linalg.yield %o : f32
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+3 {{gives 0 values for 1 output}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i,j)>], iterator_types = ["parallel", "parallel"]} outs(%a : tensor<4x4xf32>) {
    ^bb0(%o: f32):
    linalg.yield
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %n: i32) {
  // expected-error @+3 {{must be 'f32' like the elements}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i,j)>], iterator_types = ["parallel", "parallel"]} outs(%a : tensor<4x4xf32>) {
    ^bb0(%o: f32):
    linalg.yield %n : i32
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+3 {{asks for loop 2}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i,j)>], iterator_types = ["parallel", "parallel"]} outs(%a : tensor<4x4xf32>) {
    ^bb0(%o: f32):
    %0 = linalg.index 2 : index
    linalg.yield %o : f32
    } -> tensor<4x4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{directly in a structured op}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %d: tensor<?x?xf32>) {
  // expected-error @+1 {{must have the sizes [4, 4]}}
  linalg.map { arith.addf } ins(%a, %d : tensor<4x4xf32>, tensor<?x?xf32>) outs(%a : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%t: tensor<4x4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @+1 {{rising order}}
  linalg.reduce { arith.addf } ins(%t : tensor<4x4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [1, 0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @+1 {{different numbers below 2}}
  linalg.reduce { arith.addf } ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %w: tensor<5xf32>) {
  // expected-error @+1 {{each init must have the sizes [4]}}
  linalg.reduce { arith.addf } ins(%a : tensor<4x4xf32>) outs(%w : tensor<5xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{all 2 dimensions}}
  linalg.transpose ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) permutation = [0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %d: tensor<?x?xf32>) {
  // expected-error @+1 {{the init must have the sizes}}
  linalg.transpose ins(%a : tensor<4x4xf32>) outs(%d : tensor<?x?xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%w: tensor<5xf32>, %a: tensor<4x4xf32>) {
  // expected-error @+1 {{the input must have the sizes [4]}}
  linalg.broadcast ins(%w : tensor<5xf32>) outs(%a : tensor<4x4xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{below the rank 2}}
  linalg.softmax dimension(2) ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%w: tensor<5xf32>, %v: tensor<4xf32>) {
  // expected-error @+1 {{must have the shape}}
  linalg.softmax dimension(0) ins(%w : tensor<5xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %pk: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{different numbers below 2}}
  linalg.pack %a inner_dims_pos = [0, 0] inner_tiles = [2, 2] into %pk : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %pk: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{all 2 dimensions or none}}
  linalg.pack %a outer_dims_perm = [0] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %pk : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %pk: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{tile size}}
  linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2] into %pk : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %pk: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{must be positive}}
  linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2, 0] into %pk : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %pk: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{must have rank 3}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %pk : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %k: index, %pk: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{those of a tile}}
  linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2, %k] into %pk : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%pp: tensor<2x4x3xf32>, %a: tensor<4x4xf32>) {
  // expected-error @+1 {{must have size 4, but has 2}}
  linalg.unpack %pp inner_dims_pos = [1] inner_tiles = [3] into %a : tensor<2x4x3xf32> -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %pp: tensor<2x4x3xf32>) {
  // expected-error @+1 {{needs a `padding_value`}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [3] into %pp : tensor<4x4xf32> -> tensor<2x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %n: i32, %pk: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{`padding_value` must be 'f32'}}
  linalg.pack %a padding_value(%n : i32) inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %pk : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%fi: tensor<2x3x3x5xf32>, %t6: tensor<6x6x5x2xf32>) {
  // expected-error @+1 {{must be 5 by 5}}
  linalg.winograd_filter_transform fmr(F_2_5) ins(%fi : tensor<2x3x3x5xf32>) outs(%t6 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%im: tensor<2x10x10x5xf32>, %wi: tensor<6x6x2x2x2x5xf32>) {
  // expected-error @+1 {{must have the shape}}
  linalg.winograd_input_transform fmr(F_2_3) ins(%im : tensor<2x10x10x5xf32>) outs(%wi : tensor<6x6x2x2x2x5xf32>) -> tensor<6x6x2x2x2x5xf32>
  return
}

// -----

func.func @f(%wi: tensor<6x6x2x2x2x5xf32>, %wo: tensor<2x8x8x5xf32>) {
  // expected-error @+1 {{must have size 4 or 1}}
  linalg.winograd_output_transform fmr(F_2_3) ins(%wi : tensor<6x6x2x2x2x5xf32>) outs(%wo : tensor<2x8x8x5xf32>) -> tensor<2x8x8x5xf32>
  return
}

// -----

// Unlike mlir-opt, which would trust these maps and compute something else.
func.func @f(%v: memref<4xf32>, %sum: memref<f32>) {
  // expected-error @+1 {{differs from its indexing maps}}
  "linalg.dot"(%v, %v, %sum) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %c: f32):
    linalg.yield %c : f32
  }) {linalg.memoized_indexing_maps = []} : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  return
}
