// RUN: regiolect opt %s --allow-unregistered-dialect --cse | FileCheck %s --check-prefix=CSE
// RUN: regiolect opt %s --allow-unregistered-dialect --loop-invariant-code-motion | FileCheck %s --check-prefix=LICM
// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s --check-prefix=CANON
// RUN: regiolect opt %s --allow-unregistered-dialect --reconcile-unrealized-casts | FileCheck %s --check-prefix=CASTS
// RUN: regiolect opt %s --allow-unregistered-dialect --strip-debuginfo --mlir-print-debuginfo | FileCheck %s --check-prefix=STRIP

// STRIP-NOT: generic-passes.mlir
// STRIP: loc(unknown)
// STRIP-NOT: generic-passes.mlir

// CSE-LABEL: @memory
// CSE: %[[FIRST:.*]] = memref.load
// CSE-NEXT: memref.store %[[FIRST]]
// CSE-NEXT: %[[SECOND:.*]] = memref.load
// CSE-NEXT: "other.op"
// CSE-NEXT: %[[THIRD:.*]] = memref.load
// CSE-NEXT: return %[[FIRST]], %[[SECOND]], %[[THIRD]]
func.func @memory(%m: memref<i8>) -> (i8, i8, i8) {
  %0 = memref.load %m[] : memref<i8>
  %1 = memref.load %m[] : memref<i8>
  memref.store %1, %m[] : memref<i8>
  %2 = memref.load %m[] : memref<i8>
  "other.op"() : () -> ()
  %3 = memref.load %m[] : memref<i8>
  return %0, %2, %3 : i8, i8, i8
}

// CSE-LABEL: @scopes
// CSE: %[[SUM:.*]] = arith.addi
// CSE: "other.maybe_isolated"
// CSE-NEXT: arith.addi
// CSE: ^bb1:
// CSE-NEXT: arith.muli %[[SUM]], %[[SUM]]
// CSE: ^bb2:
// CSE-NEXT: arith.muli %[[SUM]], %[[SUM]]
func.func @scopes(%c: i1, %a: i8, %b: i8) -> i8 {
  %sum = arith.addi %a, %b : i8
  "other.maybe_isolated"(%sum) ({
    %inner = arith.addi %a, %b : i8
    "other.end"(%inner) : (i8) -> ()
  }) : (i8) -> ()
  cf.cond_br %c, ^left, ^right
^left:
  %swapped = arith.addi %b, %a : i8
  %l = arith.muli %sum, %swapped : i8
  return %l : i8
^right:
  %r = arith.muli %sum, %sum : i8
  return %r : i8
}

// CSE-LABEL: @regions
// CSE: %[[SAME:.*]] = scf.if
// CSE: %[[OTHER:.*]] = scf.if
// CSE: return %[[SAME]], %[[SAME]], %[[OTHER]]
func.func @regions(%c: i1, %a: i8) -> (i8, i8, i8) {
  %0 = scf.if %c -> i8 { %x = arith.muli %a, %a : i8  scf.yield %x : i8 } else { scf.yield %a : i8 }
  %1 = scf.if %c -> i8 { %x = arith.muli %a, %a : i8  scf.yield %x : i8 } else { scf.yield %a : i8 }
  %2 = scf.if %c -> i8 { scf.yield %a : i8 } else { %x = arith.muli %a, %a : i8  scf.yield %x : i8 }
  return %0, %1, %2 : i8, i8, i8
}

// LICM-LABEL: @loops
// LICM: arith.muli
// LICM-NEXT: arith.divui %{{.*}}, %c3
// LICM-NEXT: scf.for
// LICM-NEXT: arith.addi
// LICM-NEXT: scf.for
// LICM-NEXT: arith.remsi
// LICM-NEXT: memref.load
func.func @loops(%n: index, %m: memref<index>) {
  %c3 = arith.constant 3 : index
  scf.for %i = %c3 to %n step %c3 {
    scf.for %j = %c3 to %n step %c3 {
      %square = arith.muli %n, %n : index
      %third = arith.divui %square, %c3 : index
      %row = arith.addi %third, %i : index
      %unsafe = arith.remsi %c3, %n : index
      %loaded = memref.load %m[] : memref<index>
      "other.take"(%row, %unsafe, %loaded) : (index, index, index) -> ()
    }
  }
  return
}

// CANON-LABEL: @dead_cycle
// CANON-NOT: arith.muli
// CANON: ^bb1:
// CANON-NEXT: "other.test"
// CANON-NOT: other.never
func.func @dead_cycle(%a: i8) {
  cf.br ^loop(%a : i8)
^loop(%carried: i8):
  %next = arith.muli %carried, %carried : i8
  %again = "other.test"() : () -> i1
  cf.cond_br %again, ^loop(%next : i8), ^end
^unreachable:
  "other.never"() : () -> ()
  cf.br ^unreachable
^end:
  return
}

// CASTS-LABEL: @casts
// CASTS-NEXT: %[[KEPT:.*]] = builtin.unrealized_conversion_cast %arg0, %arg1 : i8, i8 to i16
// CASTS-NEXT: return %arg0, %arg1, %[[KEPT]]
func.func @casts(%a: i8, %b: i8) -> (i8, i8, i16) {
  %0 = builtin.unrealized_conversion_cast %a, %b : i8, i8 to i16
  %1 = builtin.unrealized_conversion_cast %0 : i16 to f16
  %2:2 = builtin.unrealized_conversion_cast %1 : f16 to i8, i8
  return %2#0, %2#1, %0 : i8, i8, i16
}
