// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// Whether the attribute is a layout or a memory space, the source is not in space 1.
func.func @f(%arg0: memref<4xf32, #my.lone>) {
  // expected-error @+1 {{same memory space}}
  %0 = memref.cast %arg0 : memref<4xf32, #my.lone> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%arg0: !my.number) {
  // expected-error @+1 {{`lhs`}}
  %0 = arith.addi %arg0, %arg0 : !my.number
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{produce generic form}}
  my.barrier
  return
}
