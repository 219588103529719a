// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%i: i32) {
  // expected-error @+1 {{operand `operand` must be}}
  math.sin %i : i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand `operand` must be}}
  math.ctpop %f : f32
  return
}

// -----

func.func @f(%u: ui8) {
  // expected-error @+1 {{operand `lhs` must be}}
  math.ipowi %u, %u : ui8
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{result `result` must be}}
  "math.exp"(%f) : (f32) -> f64
  return
}

// -----

func.func @f(%f: f32, %d: f64) {
  // expected-error @+1 {{operand `rhs` must be}}
  "math.powf"(%f, %d) : (f32, f64) -> f32
  return
}

// -----

func.func @f(%f: f32, %d: f64) {
  // expected-error @+1 {{operand `c` must be}}
  "math.fma"(%f, %f, %d) : (f32, f32, f64) -> f32
  return
}

// -----

func.func @f(%f: f32, %d: f64) {
  // expected-error @+1 {{operand `max` must be}}
  "math.clampf"(%f, %f, %d) : (f32, f32, f64) -> f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{result `cos` must be}}
  "math.sincos"(%f) : (f32) -> (f32, f64)
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{result `result` must be}}
  "math.isnan"(%v) : (vector<4xf32>) -> i1
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand `rhs` must be}}
  math.fpowi %f, %f : f32, f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<2xi32>) {
  // expected-error @+1 {{requires the same shape}}
  math.fpowi %v, %w : vector<4xf32>, vector<2xi32>
  return
}

// -----

func.func @f(%i: i32, %v: vector<4xf32>) {
  // expected-error @+1 {{requires the same shape}}
  math.fpowi %v, %i : vector<4xf32>, i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{attribute `fastmath` must be}}
  "math.sqrt"(%f) <{fastmath = 1}> : (f32) -> f32
  return
}
