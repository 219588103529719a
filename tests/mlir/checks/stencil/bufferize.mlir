// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --shape-inference --stencil-bufferize | FileCheck %s

// CHECK-LABEL: @direct
// CHECK-NEXT: stencil.apply(%arg2 = %arg0 : {{.*}}) outs (%arg1 :
// CHECK: } to <[0, 0], [8, 8]>
// CHECK-NEXT: return
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @direct(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v = stencil.access %x[1, 0] : !temp
    stencil.return %v : f64
  }
  stencil.store %r to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}

// -----

// A stencil must not write the field that it reads.
// CHECK-LABEL: @in_place
// CHECK-NEXT: %0 = stencil.alloc : !stencil.field<[0,8]x[0,8]xf64>
// CHECK-NEXT: = %arg0 : {{.*}}) outs (%0 :
// CHECK: = %0 : {{.*}}) outs (%arg0 :
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @in_place(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v = stencil.access %x[1, 0] : !temp
    stencil.return %v : f64
  }
  stencil.store %r to %in(<[0, 0], [8, 8]>) : !temp to !field
  return
}

// -----

// An unknown op could write any field, so the loaded cells are copied before it.
// CHECK-LABEL: @unknown_write
// CHECK-NEXT: %0 = stencil.alloc : !stencil.field<[1,9]x[0,8]xf64>
// CHECK: other.op
// CHECK-NEXT: = %0 : {{.*}}) outs (%arg1 :
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @unknown_write(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  "other.op"() : () -> ()
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v = stencil.access %x[1, 0] : !temp
    stencil.return %v : f64
  }
  stencil.store %r to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}

// -----

// The chosen field could be the one that is read.
// CHECK-LABEL: @alias
// CHECK: stencil.alloc
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @alias(%in: !field, %out: !field, %c: i1) {
  %either = arith.select %c, %in, %out : !field
  %t = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v = stencil.access %x[1, 0] : !temp
    stencil.return %v : f64
  }
  stencil.store %r to %either(<[0, 0], [8, 8]>) : !temp to !field
  return
}

// -----

// Each iteration needs the cells from before the loop.
// CHECK-LABEL: @loaded_once
// CHECK-NEXT: stencil.alloc
// CHECK: scf.for
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @loaded_once(%in: !field, %n: index) {
  %t = stencil.load %in : !field -> !temp
  scf.for %i = %n to %n step %n {
    %r = stencil.apply(%x = %t : !temp) -> (!temp) {
      %v = stencil.access %x[1, 0] : !temp
      stencil.return %v : f64
    }
    stencil.store %r to %in(<[0, 0], [8, 8]>) : !temp to !field
  }
  return
}

// -----

// CHECK-LABEL: @buffered
// CHECK-NEXT: %0 = stencil.alloc
// CHECK-NEXT: = %arg0 : {{.*}}) outs (%0 :
// CHECK: = %0 : {{.*}}) outs (%arg1 :
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @buffered(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !stencil.temp<[0,8]x[0,8]xf64>
  %b = stencil.buffer %t : !stencil.temp<[0,8]x[0,8]xf64> -> !stencil.field<[0,8]x[0,8]xf64>
  %u = stencil.load %b : !stencil.field<[0,8]x[0,8]xf64> -> !temp
  stencil.store %u to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{takes or gives a temp}}
  %t = "other.op"() : () -> !temp
  stencil.store %t to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{reads [3,11]x[0,8], but the field holds only [-2,10]x[-2,10]}}
  %t = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v = stencil.access %x[3, 0] : !temp
    stencil.return %v : f64
  }
  stencil.store %r to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v = stencil.access %x[0, 0] : !temp
    stencil.return %v : f64
  }
  // expected-error @+1 {{must take its temp from a 'stencil.load'}}
  %s = "dmp.swap"(%r) {strategy = #dmp.grid_slice_2d<#dmp.topo<2x2>, false>, swaps = []} : (!temp) -> !temp
  stencil.store %s to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}
