// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%n: complex<i32>) {
  // expected-error @+1 {{operand `lhs` must be}}
  complex.add %n, %n : complex<i32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand `complex` must be}}
  "complex.neg"(%f) : (f32) -> f32
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{result `result` must be}}
  "complex.exp"(%z) : (complex<f32>) -> complex<f64>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{result `real` must be}}
  "complex.re"(%z) : (complex<f32>) -> f64
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{result `result` must be}}
  "complex.eq"(%z, %z) : (complex<f32>, complex<f32>) -> i8
  return
}

// -----

func.func @f(%f: f32, %d: f64) {
  // expected-error @+1 {{operand `imaginary` must be}}
  "complex.create"(%f, %d) : (f32, f64) -> complex<f32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{result `complex` must be}}
  "complex.create"(%f, %f) : (f32, f32) -> complex<f64>
  return
}

// -----

func.func @f(%z: complex<f32>, %x: index) {
  // expected-error @+1 {{operand `rhs` must be}}
  complex.powi %z, %x : complex<f32>, index
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{attribute `value` must be}}
  complex.constant [1.0 : f32] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{attribute `value` must be}}
  complex.constant ["a", "b"] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be}}
  complex.constant [1.0 : f32, 1.0 : f64] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be}}
  complex.constant [1.0, 1.0] : complex<f32>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{result `result` must be}}
  complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{result `result` must be}}
  complex.bitcast %z : complex<f32> to complex<i32>
  return
}

// -----

func.func @f(%d: f64) {
  // expected-error @+1 {{result `result` must be}}
  complex.bitcast %d : f64 to i64
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{result `result` must be}}
  complex.bitcast %z : complex<f32> to index
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{result `result` must be}}
  complex.bitcast %z : complex<f32> to vector<2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected a float type for the parts}}
  "other.op"() {a = #complex.number<:i32 1.0, 2.0>} : () -> ()
  return
}

// -----

// Unlike mlir-opt, which ignores the type after the number.
func.func @f() {
  // expected-error @+1 {{the type must be the complex type of both parts}}
  "other.op"() {a = #complex.number<:f32 1.0, 2.0> : complex<f64>} : () -> ()
  return
}
