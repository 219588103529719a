// RUN: regiolect opt %s --split-input-file --verify-diagnostics

func.func @f(%a: f32) {
  // expected-error @+1 {{operand `lhs` must be a signless integer or 'index', or a vector or tensor of that, but is 'f32'}}
  arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: i8, %b: i16) {
  // expected-error @+1 {{operand `rhs` must be 'i8' like `lhs`, but is 'i16'}}
  "arith.muli"(%a, %b) : (i8, i16) -> i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{needs 2 operands, but has 1}}
  "arith.subi"(%a) : (i8) -> i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{attribute `overflowFlags` must be a #arith.overflow, but is 1 : i64}}
  "arith.addi"(%a, %a) <{overflowFlags = 1}> : (i8, i8) -> i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{expected one of none, nsw, nuw}}
  arith.addi %a, %a overflow<nsw, wrap> : i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{expected one of eq, ne}}
  arith.cmpi less, %a, %a : i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{attribute `predicate` must be an i64 that is one of 0 (eq)}}
  "arith.cmpi"(%a, %a) <{predicate = 10}> : (i8, i8) -> i1
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{requires the attribute `predicate`}}
  "arith.cmpi"(%a, %a) : (i8, i8) -> i1
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @+1 {{result `result` must be 'vector<2xi1>', but is 'i1'}}
  "arith.cmpf"(%a, %a) <{predicate = 1}> : (vector<2xf32>, vector<2xf32>) -> i1
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{result `overflow` must be 'i1'}}
  arith.addui_extended %a, %a : i8, i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{wider than 'i8'}}
  arith.extsi %a : i8 to i8
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @+1 {{operand `in` must be a signless integer}}
  arith.extui %a : index to i128
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @+1 {{narrower than 'f16'}}
  arith.truncf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @+1 {{as wide as 'f16'}}
  arith.bitcast %a : f16 to i32
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{on exactly one side}}
  arith.index_cast %a : i8 to i32
  return
}

// -----

func.func @f(%a: tensor<?xi8>) {
  // expected-error @+1 {{shaped like 'tensor<?xi8>'}}
  arith.sitofp %a : tensor<?xi8> to tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xi8, "a">) {
  // expected-error @+1 {{shaped like}}
  arith.uitofp %a : tensor<4xi8, "a"> to tensor<4xf32>
  return
}

// -----

func.func @f(%a: f16, %s: vector<2xf16>) {
  // expected-error @+1 {{has a vector or tensor operand, so it cannot return 'f32'}}
  arith.scaling_extf %a, %s : f16, vector<2xf16> to f32
  return
}

// -----

func.func @f(%c: vector<2xi1>, %a: vector<3xf32>) {
  // expected-error @+1 {{operand `condition` must be}}
  arith.select %c, %a, %a : vector<2xi1>, vector<3xf32>
  return
}

// -----

// expected-error @+1 {{signless}}
arith.constant 1 : ui8

// -----

// expected-error @+1 {{a number or elements}}
arith.constant "text"

// -----

// expected-error @+1 {{for a scalable vector are all the same}}
arith.constant dense<[1, 2]> : vector<[2]xi8>

// -----

// expected-error @+1 {{result `result` must be 'i8', but is 'i16'}}
"arith.constant"() <{value = 1 : i8}> : () -> i16

// -----

// expected-error @+1 {{has no op 'arith.addd'; did you mean 'arith.addf'?}}
"arith.addd"() : () -> ()

// -----

// Unlike mlir-opt, a misspelt property is not dropped in silence.
func.func @f(%a: i8) {
  // expected-error @+1 {{has no property `isExakt`; did you mean `isExact`?}}
  "arith.divsi"(%a, %a) <{isExakt}> : (i8, i8) -> i8
  return
}
