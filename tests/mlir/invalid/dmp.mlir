// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{must have the same length}}
"other.op"() {a = #dmp.exchange<at [0, 0] size [1, 1] source offset [0, 0] to [1]>} : () -> ()

// -----

// expected-error @+1 {{sizes cannot be negative}}
"other.op"() {a = #dmp.exchange<at [0] size [-1] source offset [0] to [1]>} : () -> ()

// -----

// expected-error @+1 {{rising order, but are [0, 4, 2, 6]}}
"other.op"() {a = #dmp.shape_with_halo<[0, 0, 1, 1]x[0, 4, 2, 6]>} : () -> ()

// -----

// expected-error @+1 {{at least one rank along each}}
"other.op"() {a = #dmp.topo<0x2>} : () -> ()

// -----

// expected-error @+1 {{at least one rank along each}}
"other.op"() {a = #dmp.topo<2x?>} : () -> ()

// -----

// expected-error @+1 {{needs a dimension}}
"other.op"() {a = #dmp.topo<>} : () -> ()

// -----

// expected-error @+1 {{at most 2147483647 ranks}}
"other.op"() {a = #dmp.topo<65536x65536>} : () -> ()

// -----

// expected-error @+1 {{at least 2 dimensions}}
"other.op"() {a = #dmp.grid_slice_2d<#dmp.topo<2>, false>} : () -> ()

// -----

// expected-error @+1 {{at least 3 dimensions}}
"other.op"() {a = #dmp.grid_slice_3d<#dmp.topo<2x2>, false>} : () -> ()

// -----

func.func @f(%t: !stencil.temp<?xf64>) {
  // expected-error @+1 {{needs a result}}
  "dmp.swap"(%t) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = []} : (!stencil.temp<?xf64>) -> ()
  return
}

// -----

func.func @f(%f: !stencil.field<?xf64>) {
  // expected-error @+1 {{cannot have a result}}
  %0 = "dmp.swap"(%f) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = []} : (!stencil.field<?xf64>) -> !stencil.temp<?xf64>
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>) {
  // expected-error @+1 {{input's rank and type of cell}}
  %0 = "dmp.swap"(%t) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = []} : (!stencil.temp<?xf64>) -> !stencil.temp<?xf32>
  return
}

// -----

func.func @f(%f: !stencil.field<?xf64>) {
  // expected-error @+1 {{DecompositionStrategy}}
  "dmp.swap"(%f) {strategy = #dmp.topo<2>, swaps = []} : (!stencil.field<?xf64>) -> ()
  return
}
