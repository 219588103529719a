func.func @f(%arg0: complex<f32>) {
  %0 = complex.abs %arg0 : complex<f32>
  %1 = complex.abs %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.add %arg0, %arg0 : complex<f32>
  %1 = complex.add %arg0, %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.angle %arg0 : complex<f32>
  %1 = complex.angle %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.atan2 %arg0, %arg0 : complex<f32>
  %1 = complex.atan2 %arg0, %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>, %arg1: f64) {
  %0 = complex.bitcast %arg0 : complex<f32> to i64
  %1 = complex.bitcast %arg1 {tag} : f64 to complex<i32>
  %2 = complex.bitcast %arg0 : complex<f32> to complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.conj %arg0 : complex<f32>
  %1 = complex.conj %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f() {
  %cst = complex.constant [1.000000e+00 : f32, -5.000000e-01 : f32] : complex<f32>
  %cst_0 = complex.constant [1.000000e+00, 0x7FF0000000000000 : f64] {tag} : complex<f64>
  %cst_1 = complex.constant [1 : i32, 2 : i32] : complex<i32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.cos %arg0 : complex<f32>
  %1 = complex.cos %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: f32) {
  %0 = complex.create %arg0, %arg0 : complex<f32>
  %1 = complex.create %arg0, %arg0 {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.div %arg0, %arg0 : complex<f32>
  %1 = complex.div %arg0, %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.eq %arg0, %arg0 : complex<f32>
  %1 = complex.eq %arg0, %arg0 {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.exp %arg0 : complex<f32>
  %1 = complex.exp %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.expm1 %arg0 : complex<f32>
  %1 = complex.expm1 %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.im %arg0 : complex<f32>
  %1 = complex.im %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.log %arg0 : complex<f32>
  %1 = complex.log %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.log1p %arg0 : complex<f32>
  %1 = complex.log1p %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.mul %arg0, %arg0 : complex<f32>
  %1 = complex.mul %arg0, %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.neg %arg0 : complex<f32>
  %1 = complex.neg %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.neq %arg0, %arg0 : complex<f32>
  %1 = complex.neq %arg0, %arg0 {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.pow %arg0, %arg0 : complex<f32>
  %1 = complex.pow %arg0, %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>, %arg1: i8) {
  %0 = complex.powi %arg0, %arg1 : complex<f32>, i8
  %1 = complex.powi %arg0, %arg1 fastmath<none> : complex<f32>, i8
  %2 = complex.powi %arg0, %arg1 fastmath<fast> {tag} : complex<f32>, i8
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.re %arg0 : complex<f32>
  %1 = complex.re %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.rsqrt %arg0 : complex<f32>
  %1 = complex.rsqrt %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.sign %arg0 : complex<f32>
  %1 = complex.sign %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.sin %arg0 : complex<f32>
  %1 = complex.sin %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.sqrt %arg0 : complex<f32>
  %1 = complex.sqrt %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.sub %arg0, %arg0 : complex<f32>
  %1 = complex.sub %arg0, %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.tan %arg0 : complex<f32>
  %1 = complex.tan %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

func.func @f(%arg0: complex<f32>) {
  %0 = complex.tanh %arg0 : complex<f32>
  %1 = complex.tanh %arg0 fastmath<nnan,contract> {tag} : complex<f32>
  return
}

// -----

"other.op"() {a = #complex.number<:f32 1.000000e+00, 1.000000e-01> : complex<f32>, b = #complex.number<:f64 0x7FF0000000000000, -0.69999999999999996> : complex<f64>} : () -> ()

// -----

// Unlike mlir-opt, which reads this hex back as the bits of an f64, the infinity survives.
"other.op"() {a = #complex.number<:f16 0x7C00, 1.000000e+00> : complex<f16>} : () -> ()
