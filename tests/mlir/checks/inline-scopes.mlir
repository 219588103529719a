// RUN: regiolect opt %s --allow-unregistered-dialect --inline | FileCheck %s

func.func private @sink(memref<i8>)

func.func private @on_stack() {
  %m = memref.alloca() : memref<i8>
  call @sink(%m) : (memref<i8>) -> ()
  return
}

func.func private @needs_symbol(%m: memref<?xi8>, %n: index, %x: i8) {
  affine.store %x, %m[symbol(%n)] : memref<?xi8>
  return
}

// Stack memory would pile up in the loop.
// CHECK-LABEL: @stack(
// CHECK-NEXT: memref.alloca
// CHECK: ^bb1:
// CHECK-NEXT: call @on_stack
func.func @stack() {
  call @on_stack() : () -> ()
  cf.br ^again
^again:
  call @on_stack() : () -> ()
  cf.br ^again
}

// The counter is no valid symbol.
// CHECK-LABEL: @symbols(
// CHECK-NEXT: affine.store
// CHECK-NEXT: scf.for
// CHECK-NEXT: call @needs_symbol
func.func @symbols(%m: memref<?xi8>, %n: index, %step: index, %x: i8) {
  call @needs_symbol(%m, %n, %x) : (memref<?xi8>, index, i8) -> ()
  scf.for %i = %step to %n step %step {
    func.call @needs_symbol(%m, %i, %x) : (memref<?xi8>, index, i8) -> ()
  }
  return
}
