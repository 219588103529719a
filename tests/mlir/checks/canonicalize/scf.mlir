// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @decided(
// CHECK-NEXT: "test.case"
// CHECK-NEXT: "test.region"
// CHECK-NEXT: "test.use"(%arg0)
func.func @decided(%a: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %no = arith.constant false
  scf.if %no {
    "test.gone"() : () -> ()
  }
  scf.index_switch %c1
  case 1 {
    "test.case"() : () -> ()
    scf.yield
  }
  default {
    "test.gone"() : () -> ()
  }
  scf.execute_region {
    "test.region"() : () -> ()
    scf.yield
  }
  %r = scf.while (%x = %a) : (i8) -> i8 {
    scf.condition(%no) %x : i8
  } do {
^bb0(%y: i8):
    "test.gone"() : () -> ()
    scf.yield %y : i8
  }
  scf.parallel (%i) = (%c1) to (%c0) step (%c1) {
    "test.gone"() : () -> ()
  }
  "test.use"(%r) : (i8) -> ()
  return
}

// CHECK-LABEL: @no_inline(
// CHECK-NEXT: scf.execute_region no_inline
func.func @no_inline() {
  scf.execute_region no_inline {
    "test.kept"() : () -> ()
    scf.yield
  }
  return
}

// CHECK-LABEL: @results_of_if(
// CHECK-NEXT: %0 = arith.select %arg2, %arg0, %arg1
// CHECK-NEXT: scf.if %arg2 {
// CHECK-NEXT: "test.make"
// CHECK-NEXT: } {note}
func.func @results_of_if(%a: i8, %b: i8, %c: i1) {
  %r:2 = scf.if %c -> (i8, i8) {
    %x = "test.make"() : () -> i8
    scf.yield %a, %x : i8, i8
  } else {
    scf.yield %b, %b : i8, i8
  } {note}
  "test.use"(%r#0) : (i8) -> ()
  return
}

// CHECK-LABEL: @complement(
// CHECK-NEXT: scf.if %arg0
// CHECK-NEXT: "test.second"
func.func @complement(%c: i1) {
  %t = arith.constant true
  %not = arith.xori %c, %t : i1
  scf.if %not {
    "test.first"() : () -> ()
  } else {
    "test.second"() : () -> ()
  }
  return
}

// CHECK-LABEL: @short_loops(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1
// CHECK-NEXT: "test.use"(%arg0, %0, %arg1)
func.func @short_loops(%a: i8, %b: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %never = scf.for %i = %c1 to %c0 step %c1 iter_args(%x = %a) -> i8 {
    scf.yield %b : i8
  }
  %once = scf.for %i = %c0 to %c1 step %c1 iter_args(%x = %a) -> i8 {
    %y = arith.muli %x, %b : i8
    scf.yield %y : i8
  }
  %c9 = arith.constant 9 : index
  %last = scf.for %i = %c0 to %c9 step %c1 iter_args(%x = %a) -> i8 {
    scf.yield %b : i8
  }
  "test.use"(%never, %once, %last) : (i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @loops_that_stay(
// CHECK: scf.for unsigned
// CHECK: scf.for
// CHECK-NEXT: memref.alloca
func.func @loops_that_stay() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i8
  %high = arith.constant 200 : i8
  scf.for unsigned %i = %one to %high step %one : i8 {
    "test.use"(%i) : (i8) -> ()
  }
  scf.for %i = %c0 to %c1 step %c1 {
    %m = memref.alloca() : memref<i8>
    "test.use"(%m) : (memref<i8>) -> ()
  }
  return
}

// CHECK-LABEL: @carries_less(
// CHECK: iter_args(%arg4 = %arg1) -> (i8)
// CHECK-NEXT: "test.step"(%arg0, %arg4)
// CHECK: "test.use"(%arg0, %0)
func.func @carries_less(%a: i8, %b: i8, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.subi %a, %a : i8
  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%same = %a, %unread = %a, %real = %b) -> (i8, i8, i8) {
    %next = "test.step"(%same, %real) : (i8, i8) -> i8
    %still = arith.addi %same, %zero : i8
    scf.yield %still, %next, %next : i8, i8, i8
  }
  "test.use"(%r#0, %r#2) : (i8, i8) -> ()
  return
}
