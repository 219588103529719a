// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --distribute-stencil='strategy=2d-grid slices=2,2' --shape-inference | FileCheck %s

// Bounds from an earlier inference give way to those of one rank, and a diagonal read turns on corners.
// CHECK-LABEL: @corner
// CHECK: stencil.load {{.*}} -> !stencil.temp<[3,7]x[1,5]xf64>
// CHECK-NEXT: #dmp.topo<2x2>, true>
// CHECK-SAME: #dmp.exchange<at [6, 4] size [1, 1] source offset [-1, -1] to [1, 1]>]
// CHECK: stencil.store {{.*}}(<[2, 0], [6, 4]>)
!field = !stencil.field<[0,12]x[0,12]xf64>
!read = !stencil.temp<[3,11]x[1,9]xf64>
!written = !stencil.temp<[2,10]x[0,8]xf64>
func.func @corner(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !read
  %r = stencil.apply(%x = %t : !read) -> (!written) {
    %v = stencil.access %x[1, 1] : !read
    stencil.return %v : f64
  }
  stencil.store %r to %out(<[2, 0], [10, 8]>) : !written to !field
  return
}

// -----

// Fields that never meet can have domains of their own.
// CHECK-LABEL: @apart
// CHECK: (<[0, 0], [4, 4]>)
// CHECK: (<[0, 0], [2, 3]>)
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @apart(%in: !field, %out: !field, %other: !field) {
  %t = stencil.load %in : !field -> !temp
  stencil.store %t to %out(<[0, 0], [8, 8]>) : !temp to !field
  %u = stencil.load %other : !field -> !temp
  stencil.store %u to %other(<[0, 0], [4, 6]>) : !temp to !field
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  // expected-error @+1 {{the grid 2x2 does not divide the domain 9x7}}
  stencil.store %t to %out(<[0, 0], [9, 7]>) : !temp to !field
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  stencil.store %t to %out(<[0, 0], [8, 8]>) : !temp to !field
  // expected-error @+1 {{covers [0,4]x[0,8], but the stores that share its fields cover [0,8]x[0,8]}}
  stencil.store %t to %out(<[0, 0], [4, 8]>) : !temp to !field
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  stencil.store %t to %out(<[0, 0], [8, 8]>) : !temp to !field
  call @g(%out, %in) : (!field, !field) -> ()
  return
}
func.func @g(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  // expected-error @+1 {{the stores that share its fields cover}}
  stencil.store %t to %out(<[2, 0], [8, 8]>) : !temp to !field
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  // expected-error @+1 {{joins along dimension 0, which the grid cuts}}
  %r = stencil.combine 0 at 3 lower = (%t : !temp) upper = (%t : !temp) : !temp
  stencil.store %r to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  // expected-error @+1 {{passes on a temp}}
  "other.op"(%t) : (!temp) -> ()
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{already distributed}}
  "dmp.swap"(%in) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = []} : (!field) -> ()
  return
}

// -----

func.func @f(%a: f64) {
  // expected-error @+1 {{each rank would combine only its own cells}}
  stencil.reduce %a init %a {
  ^bb0(%x: f64, %y: f64):
    stencil.yield %x : f64
  } : f64
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{distribute before --stencil-bufferize}}
  %r = stencil.apply(%x = %in : !field) -> (!temp) {
    %v = stencil.access %x[0, 0] : !field
    stencil.return %v : f64
  }
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
!row = !stencil.temp<?xf64>
func.func @f(%in: !stencil.field<[0,8]xf64>, %out: !field) {
  // expected-error @+1 {{read along different dimensions}}
  %t = stencil.load %in : !stencil.field<[0,8]xf64> -> !row
  %r = stencil.apply(%x = %t : !row) -> (!temp) {
    %v = stencil.access %x[0, _] : !row
    %w = stencil.access %x[_, 0] : !row
    stencil.return %v : f64
  }
  stencil.store %r to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}
