// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @sees_through_casts(
// CHECK: memref.load %arg0
// CHECK-NEXT: memref.store %0, %arg0
// CHECK-NEXT: memref.copy %cast, %arg1
// CHECK-NEXT: memref.dealloc %arg0
// CHECK-NEXT: "test.use"(%c4, %c1)
func.func @sees_through_casts(%m: memref<4xi8>, %other: memref<5xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %vague = memref.cast %m : memref<4xi8> to memref<?xi8>
  %x = memref.load %vague[%c0] : memref<?xi8>
  memref.store %x, %vague[%c1] : memref<?xi8>
  %size = memref.dim %vague, %c0 : memref<?xi8>
  %rank = memref.rank %vague : memref<?xi8>
  %whole = memref.subview %m[0] [4] [1] : memref<4xi8> to memref<4xi8>
  memref.copy %vague, %whole : memref<?xi8> to memref<4xi8>
  memref.copy %vague, %other : memref<?xi8> to memref<5xi8>
  memref.dealloc %vague : memref<?xi8>
  "test.use"(%size, %rank) : (index, index) -> ()
  return
}

// CHECK-LABEL: @never_read(
// CHECK-NEXT: "test.use"(%arg1)
func.func @never_read(%x: i8, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.alloc(%n) : memref<?xi8>
  memref.store %x, %m[%c0] : memref<?xi8>
  %unused = memref.load %m[%c0] : memref<?xi8>
  %size = memref.dim %m, %c0 : memref<?xi8>
  memref.dealloc %m : memref<?xi8>
  "test.use"(%size) : (index) -> ()
  return
}

// CHECK-LABEL: @stored_elsewhere(
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.store
func.func @stored_elsewhere(%slot: memref<memref<i8>>) {
  %m = memref.alloc() : memref<i8>
  memref.store %m, %slot[] : memref<memref<i8>>
  return
}

// CHECK-LABEL: @known_sizes(
// CHECK: memref.alloca() {alignment = 8 : i64} : memref<4xi8>
// CHECK-NEXT: memref.cast
// CHECK-NEXT: memref.alloc(%c-4)
func.func @known_sizes() {
  %four = arith.constant 4 : index
  %negative = arith.constant -4 : index
  %r0 = memref.alloca(%four) {alignment = 8} : memref<?xi8>
  %r1 = memref.alloc(%negative) : memref<?xi8>
  "test.use"(%r0, %r1) : (memref<?xi8>, memref<?xi8>) -> ()
  return
}

// CHECK-LABEL: @scopes(
// CHECK-NEXT: memref.alloca_scope {
// CHECK-NEXT: memref.alloca()
// CHECK-NEXT: "test.use"(%arg0, %alloca)
func.func @scopes(%x: i8) {
  %r = memref.alloca_scope -> (i8) {
    memref.alloca_scope.return %x : i8
  }
  memref.alloca_scope {
    %m = memref.alloca() : memref<i8>
    "test.use"(%r, %m) : (i8, memref<i8>) -> ()
  }
  return
}
