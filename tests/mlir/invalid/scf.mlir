// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f() {
  "other.op"() ({
    // expected-error @+1 {{must be directly in 'scf.execute_region' or}}
    scf.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%c: i1) {
  scf.execute_region {
    // expected-error @+1 {{must be directly in 'scf.while'}}
    scf.condition(%c)
  }
  return
}

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @+1 {{must be directly in 'scf.parallel'}}
    scf.reduce
  }
  return
}

// -----

func.func @f(%i: i32) {
  scf.execute_region {
    // expected-error @+1 {{must be directly in 'scf.reduce'}}
    scf.reduce.return %i : i32
  }
  return
}

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @+1 {{must be directly in 'scf.forall'}}
    scf.forall.in_parallel {}
  }
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand `lowerBound` must be}}
  scf.for %k = %f to %f step %f : f32 {}
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand `step` must be}}
  "scf.for"(%x, %x, %i) ({
  ^bb0(%k: index):
    scf.yield
  }) : (index, index, i32) -> ()
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{an induction variable must be 'index', but is 'i32'}}
  "scf.for"(%x, %x, %x) ({
  ^bb0(%k: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{body must have 1 argument, but has 0}}
  "scf.for"(%x, %x, %x) ({
  ^bb0():
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{must pass 1 value from its operands to its results, but passes 0}}
  "scf.for"(%x, %x, %x) ({
  ^bb0(%k: index):
    scf.yield
  }) : (index, index, index) -> i32
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{must pass 'f32' as value #0 from its operands to region #0}}
  "scf.for"(%x, %x, %x, %i) ({
  ^bb0(%k: index, %a: f32):
    scf.yield
  }) : (index, index, index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{has 1 initial value, but 2 types}}
  scf.for %k = %x to %x step %x iter_args(%a = %i) -> (i32, i32) {}
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{expected a list such as}}
  scf.for %k = %x to %x step %x iter_args -> () {}
  return
}

// -----

func.func @f(%i: i32, %x: index, %f: f32) {
  // expected-error @+1 {{must pass 'i32' as value #0 from 'scf.yield' to region #0, but passes 'f32'}}
  scf.for %k = %x to %x step %x iter_args(%a = %i) -> (i32) {
    scf.yield %f : f32 // expected-note {{the values are passed here}}
  }
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{must end with 'scf.yield', but ends with 'func.return'}}
  scf.for %k = %x to %x step %x {
    func.return
  }
  return
}

// -----

func.func @f(%c: i1, %i: i32) {
  // expected-error @+1 {{must pass 1 value from its operands to its results, but passes 0}}
  scf.if %c -> (i32) {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%c: i1, %i: i32, %f: f32) {
  // expected-error @+1 {{must pass 'i32' as value #0 from 'scf.yield' to its results}}
  scf.if %c -> (i32) {
    scf.yield %i : i32
  } else {
    scf.yield %f : f32 // expected-note {{the values are passed here}}
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{must have no arguments}}
  scf.if %c {
  ^bb0(%a: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{region `thenRegion` must have 1 block}}
  "scf.if"(%c) ({}, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{region `elseRegion` must have at most 1 block}}
  scf.if %c {} else {
    scf.yield
  ^bb1:
    scf.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must have at least 1 block}}
  "scf.execute_region"() ({}) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must have no arguments}}
  scf.execute_region {
  ^bb0(%a: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must pass 1 value from 'scf.yield' to its results, but passes 0}}
  scf.execute_region -> i32 {
    scf.yield %i : i32
  ^bb1:
    scf.yield // expected-note {{the values are passed here}}
  }
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{has the case 1 twice}}
  scf.index_switch %x case 1 { scf.yield } case 1 { scf.yield } default { scf.yield }
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{has 1 case, but 0 case regions}}
  "scf.index_switch"(%x) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{must pass 0 values from 'scf.yield' to its results, but passes 1}}
  scf.index_switch %x case 1 {
    scf.yield %i : i32 // expected-note {{the values are passed here}}
  } default { scf.yield }
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{region `caseRegions` must end with 'scf.yield'}}
  scf.index_switch %x case 1 {} default { scf.yield }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{region `before` must end with 'scf.condition'}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{region `after` must end with 'scf.yield'}}
  scf.while : () -> () { scf.condition(%c) } do { scf.condition(%c) }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{expected a function type}}
  scf.while : i32 { scf.condition(%c) } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{has 0 initial values, but 1 type}}
  scf.while : (i32) -> () { scf.condition(%c) } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: i32) {
  // expected-error @+1 {{must pass 0 values from 'scf.condition' to region #1, but passes 1}}
  scf.while : () -> i32 {
    scf.condition(%c) %i : i32 // expected-note {{the values are passed here}}
  } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{must pass 1 value from 'scf.condition' to its results, but passes 0}}
  scf.while : () -> i32 {
    scf.condition(%c) // expected-note {{the values are passed here}}
  } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: i32) {
  // expected-error @+1 {{must pass 1 value from 'scf.yield' to region #0, but passes 0}}
  scf.while (%a = %i) : (i32) -> () { scf.condition(%c) } do {
    scf.yield // expected-note {{the values are passed here}}
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs at least one dimension}}
  scf.parallel () = () to () step () {}
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{has 1 dimension, but a list of 2 values}}
  scf.parallel (%k) = (%x) to (%x, %x) step (%x) {}
  return
}

// -----

func.func @f(%x: index) {
  %c0 = arith.constant 0 : index
  // expected-error @+1 {{a step must be positive, but is 0}}
  scf.parallel (%k) = (%x) to (%x) step (%c0) {}
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{body must have 1 argument, but has 2}}
  "scf.parallel"(%x, %x, %x) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%k: index, %l: index):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{an induction variable must be 'index'}}
  "scf.parallel"(%x, %x, %x) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%k: i32):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{must end with 'scf.reduce'}}
  scf.parallel (%k) = (%x) to (%x) step (%x) { scf.yield }
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{has 0 results, but 1 init}}
  "scf.parallel"(%x, %x, %x, %i) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%k: index):
    scf.reduce
  }) : (index, index, index, i32) -> ()
  return
}

// -----

// Unlike mlir-opt, which then prints text that it cannot read.
func.func @f(%i: i32, %x: index, %f: f32) {
  // expected-error @+1 {{init #0 must be 'i32' like its result, but is 'f32'}}
  "scf.parallel"(%x, %x, %x, %f) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%k: index):
    scf.reduce(%i : i32) {
    ^bb0(%a: i32, %b: i32):
      scf.reduce.return %a : i32
    }
  }) : (index, index, index, f32) -> i32
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{has 1 result, but 0 reduced values}}
  scf.parallel (%k) = (%x) to (%x) step (%x) init (%i) -> i32 {
  }
  return
}

// -----

func.func @f(%i: i32, %x: index, %f: f32) {
  scf.parallel (%k) = (%x) to (%x) step (%x) init (%i) -> i32 {
    // expected-error @+1 {{reduced value #0 must be 'i32' like its result}}
    scf.reduce(%f : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  scf.parallel (%k) = (%x) to (%x) step (%x) {
    // expected-error @+1 {{has 0 operands, but 1 region}}
    scf.reduce { scf.reduce.return %i : i32 }
  }
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  scf.parallel (%k) = (%x) to (%x) step (%x) init (%i) -> i32 {
    // expected-error @+1 {{region #0 must have two arguments of type 'i32'}}
    scf.reduce(%i : i32) {
    ^bb0(%a: i32):
      scf.reduce.return %a : i32
    }
  }
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  scf.parallel (%k) = (%x) to (%x) step (%x) init (%i) -> i32 {
    // expected-error @+1 {{must end with 'scf.reduce.return'}}
    scf.reduce(%i : i32) {
    ^bb0(%a: i32, %b: i32):
      "other.stop"() : () -> ()
    }
  }
  return
}

// -----

func.func @f(%i: i32, %x: index, %f: f32) {
  scf.parallel (%k) = (%x) to (%x) step (%x) init (%i) -> i32 {
    scf.reduce(%i : i32) {
    ^bb0(%a: i32, %b: i32):
      // expected-error @+1 {{must return 'i32' like the values it combines}}
      scf.reduce.return %f : f32
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{body must have 2 arguments, but has 1}}
  scf.forall (%k) in (4, 4) {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs 1 step, but has 2}}
  scf.forall (%k) = (0) to (4) step (1, 1) {}
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{needs 0 values, one for each dynamic upper bound}}
  "scf.forall"(%x) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%k: index):
    scf.forall.in_parallel {}
  }) : (index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{an induction variable must be 'index'}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%k: i32):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand `outputs`}}
  scf.forall (%k) in (4) shared_outs(%o = %i) -> (i32) {}
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{writes into 1 tensor, but returns 0}}
  "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%k: index, %o: tensor<4xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{the argument for output #0 must be}}
  "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%k: index, %o: i32):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{attribute `mapping` must be}}
  scf.forall (%k) in (4) {} {mapping = [1]}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 2 dimensions, but maps 1}}
  scf.forall (%k, %l) in (4, 4) {} {mapping = [#gpu.thread<x>]}
  return
}

// -----

func.func @f() {
  scf.forall (%k) in (4) {
    // expected-error @+1 {{can hold only ops that combine results in parallel}}
    scf.forall.in_parallel {
      %0 = arith.constant 0 : index
    }
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  scf.forall (%k) in (4) shared_outs(%o = %t) -> (tensor<4xf32>) {
    scf.forall.in_parallel {
      // expected-error @+1 {{can write only into a shared output of the loop around it}}
      tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}
