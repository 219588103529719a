// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%i: i32) {
  // expected-error @+1 {{operand `arg` must be}}
  "cf.assert"(%i) <{msg = ""}> : (i32) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{`msg`}}
  "cf.assert"(%c) : (i1) -> ()
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must pass 0 values to successor #0, but passes 1}}
  cf.br ^bb1(%i : i32)
^bb1:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must pass 'i1' as value #0 to successor #0, but passes 'i32'}}
  cf.br ^bb1(%i : i32)
^bb1(%a: i1):
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{this list has 2 values, but 1 type}}
  cf.br ^bb1(%i, %i : i32)
^bb1(%a: i32, %b: i32):
  return
}

// -----

func.func @f(%c: i1, %i: i32) {
  // expected-error @+1 {{must pass 1 value to successor #1, but passes 0}}
  cf.cond_br %c, ^bb1(%i : i32), ^bb1
^bb1(%a: i32):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{needs a weight for each of its 2 successors, but has 1}}
  cf.cond_br %c weights([1]), ^bb1, ^bb1
^bb1:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{needs a weight that is not zero}}
  cf.cond_br %c weights([0, 0]), ^bb1, ^bb1
^bb1:
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{the flag must be an integer, but is 'index'}}
  cf.switch %x : index, [default: ^bb1]
^bb1:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must pass 0 values to successor #0, but passes 1}}
  cf.switch %i : i32, [default: ^bb1(%i : i32)]
^bb1:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must pass 0 values to successor #2, but passes 1}}
  cf.switch %i : i32, [default: ^bb1, 1: ^bb1, 2: ^bb1(%i : i32)]
^bb1:
  return
}

// -----

// Unlike mlir-opt, which drops the high bits.
func.func @f(%i: i32) {
  // expected-error @+1 {{the case 4294967297 does not fit 'i32'}}
  cf.switch %i : i32, [default: ^bb1, 4294967297: ^bb1]
^bb1:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{case values must be 'i32' like the flag, but are 'i8'}}
  "cf.switch"(%i)[^bb1, ^bb1] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^bb1:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{has 1 case destination, but 2 case values}}
  "cf.switch"(%i)[^bb1, ^bb1] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^bb1:
  return
}

// -----

// Unlike mlir-opt, which ignores the extra list.
func.func @f(%i: i32) {
  // expected-error @+1 {{has 0 case destinations, but 1 case operand list}}
  "cf.switch"(%i)[^bb1] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^bb1:
  return
}
