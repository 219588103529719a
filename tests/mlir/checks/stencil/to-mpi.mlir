// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --dmp-to-mpi --convert-stencil-to-scf | FileCheck %s

// Opposite exchanges say what to send, and the two passes can run in either order.
// CHECK-LABEL: @main(%arg0: memref<12x12xf64>)
// CHECK-NOT: unrealized_conversion_cast
// CHECK: call @dmp_start
// CHECK: call @dmp_start
// CHECK: call @dmp_wait
// CHECK: call @dmp_finalize()
// CHECK-NEXT: return
!field = !stencil.field<[-2,10]x[-2,10]xf64>
func.func @main(%in: !field) {
  "dmp.swap"(%in) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = [#dmp.exchange<at [4, 0] size [1, 4] source offset [-1, 0] to [1, 0]>, #dmp.exchange<at [-1, 0] size [1, 4] source offset [1, 0] to [-1, 0]>]} : (!field) -> ()
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{needs a `core`, or an exchange of size [1, 4] to [-1, 0]}}
  "dmp.swap"(%in) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = [#dmp.exchange<at [4, 0] size [1, 4] source offset [-1, 0] to [1, 0]>]} : (!field) -> ()
  return
}

// -----

!field = !stencil.field<[0,8]x[0,8]xf64>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{receives [-1,0]x[0,4], but the field holds only [0,8]x[0,8]}}
  "dmp.swap"(%in) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = [#dmp.exchange<at [4, 0] size [1, 4] source offset [-1, 0] to [1, 0]>, #dmp.exchange<at [-1, 0] size [1, 4] source offset [1, 0] to [-1, 0]>]} : (!field) -> ()
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xvector<3xf32>>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{can only send numbers}}
  "dmp.swap"(%in) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = [#dmp.exchange<at [4, 0] size [1, 4] source offset [-1, 0] to [1, 0]>, #dmp.exchange<at [-1, 0] size [1, 4] source offset [1, 0] to [-1, 0]>]} : (!field) -> ()
  return
}

// -----

// expected-error @+1 {{takes the name @MPI_Init}}
func.func private @MPI_Init()
func.func @f(%in: !stencil.field<[-2,10]x[-2,10]xf64>, %out: !stencil.field<[-2,10]x[-2,10]xf64>) {
  "dmp.swap"(%in) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = [#dmp.exchange<at [4, 0] size [1, 4] source offset [-1, 0] to [1, 0]>, #dmp.exchange<at [-1, 0] size [1, 4] source offset [1, 0] to [-1, 0]>]} : (!stencil.field<[-2,10]x[-2,10]xf64>) -> ()
  return
}
