// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --convert-stencil-to-scf | FileCheck %s

// CHECK-LABEL: @loops(%arg0: memref<?xf32>, %arg1: memref<10xf32>)
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<?xf32> to memref<10xf32>
// CHECK-NEXT: %alloc = memref.alloc() : memref<10xf32>
// CHECK: scf.parallel (%arg2) = (%c0) to (%c8) step (%c1)
// CHECK: memref.load %cast[%arg2]
// CHECK: memref.store {{.*}} %alloc[
// CHECK: memref.dealloc %alloc
// CHECK-NEXT: memref.copy %cast, %arg1
!field = !stencil.field<[-1,9]xf32>
func.func @loops(%any: !stencil.field<?xf32>, %target: memref<10xf32>) {
  %in = stencil.cast %any : !stencil.field<?xf32> -> !field
  %out = stencil.alloc : !field
  stencil.apply(%x = %in : !field) outs (%out : !field) {
    %v = stencil.access %x[-1] : !field
    stencil.return %v : f32
  } to <[0], [8]>
  stencil.external_store %in to %target : !field to memref<10xf32>
  return
}

// -----

!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{run --stencil-bufferize first}}
  %t = stencil.load %in : !field -> !temp
  return
}

// -----

!field = !stencil.field<[-1,9]xf32>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{reads [2,10], but the field holds only [-1,9]}}
  stencil.apply(%x = %in : !field) outs (%out : !field) {
    %v = stencil.access %x[2] : !field
    stencil.return %v : f32
  } to <[0], [8]>
  return
}

// -----

!field = !stencil.field<[-1,9]xf32>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{writes [0,10], but the field holds only [-1,9]}}
  stencil.apply(%x = %in : !field) outs (%out : !field) {
    %v = stencil.access %x[-1] : !field
    stencil.return %v : f32
  } to <[0], [10]>
  return
}

// -----

!field = !stencil.field<[-1,9]xf32>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{does not divide its bounds}}
  stencil.apply(%x = %in : !field) outs (%out : !field) {
    %v = stencil.access %x[0] : !field
    stencil.return %v, %v unroll <[2]> : f32, f32
  } to <[0], [7]>
  return
}

// -----

!field = !stencil.field<?xf32>
func.func @f(%in: !field, %out: !field) {
  // expected-error @+1 {{uses a field without bounds}}
  stencil.apply(%x = %in : !field) outs (%out : !field) {
    %v = stencil.access %x[0] : !field
    stencil.return %v : f32
  } to <[0], [8]>
  return
}

// -----

!field = !stencil.field<[-1,9]xf32>
func.func @f(%in: i32) {
  // expected-error @+1 {{its operand is a memref}}
  %0 = stencil.external_load %in : i32 -> !field
  return
}
