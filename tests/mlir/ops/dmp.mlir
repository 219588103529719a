func.func @swaps(%arg0: !stencil.field<[-1,9]x[-1,9]xf64>, %arg1: !stencil.temp<?x?x?xf32>) {
  "dmp.swap"(%arg0) <{strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = [#dmp.exchange<at [4, 0] size [1, 4] source offset [-1, 0] to [1, 0]>]}> {core = #stencil.bounds<[0, 0], [4, 4]>} : (!stencil.field<[-1,9]x[-1,9]xf64>) -> ()
  %0 = "dmp.swap"(%arg1) <{strategy = #dmp.grid_slice_3d<#dmp.topo<2x1x4>, true>, swaps = []}> : (!stencil.temp<?x?x?xf32>) -> !stencil.temp<?x?x?xf32>
  return
}

// -----

func.func private @shape() attributes {shape = #dmp.shape_with_halo<[-1, 0, 8, 9]x[0, 0, 4, 6]>}

// -----

// Unlike xdsl-opt, we have an op for a rank's place in the grid.
%0 = "dmp.coordinate"() <{dim = 1 : index, topology = #dmp.topo<2x3>}> : () -> index
