func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.absf %arg0 : f32
  %1 = math.absf %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.absf %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: vector<4xindex>, %arg2: tensor<?x2xi8>) {
  %0 = math.absi %arg0 : i32
  %1 = math.absi %arg1 : vector<4xindex>
  %2 = math.absi %arg2 {tag} : tensor<?x2xi8>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.acos %arg0 : f32
  %1 = math.acos %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.acos %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.acosh %arg0 : f32
  %1 = math.acosh %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.acosh %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.asin %arg0 : f32
  %1 = math.asin %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.asin %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.asinh %arg0 : f32
  %1 = math.asinh %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.asinh %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.atan %arg0 : f32
  %1 = math.atan %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.atan %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.atan2 %arg0, %arg0 : f32
  %1 = math.atan2 %arg1, %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.atan2 %arg2, %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.atanh %arg0 : f32
  %1 = math.atanh %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.atanh %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.cbrt %arg0 : f32
  %1 = math.cbrt %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.cbrt %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.ceil %arg0 : f32
  %1 = math.ceil %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.ceil %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.clampf %arg0 to [%arg0, %arg0] : f32
  %1 = math.clampf %arg1 to [%arg1, %arg1] fastmath<nnan,afn> : vector<4xf16>
  %2 = math.clampf %arg2 to [%arg2, %arg2] {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.copysign %arg0, %arg0 : f32
  %1 = math.copysign %arg1, %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.copysign %arg2, %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.cos %arg0 : f32
  %1 = math.cos %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.cos %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.cosh %arg0 : f32
  %1 = math.cosh %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.cosh %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: vector<4xindex>, %arg2: tensor<?x2xi8>) {
  %0 = math.ctlz %arg0 : i32
  %1 = math.ctlz %arg1 : vector<4xindex>
  %2 = math.ctlz %arg2 {tag} : tensor<?x2xi8>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: vector<4xindex>, %arg2: tensor<?x2xi8>) {
  %0 = math.ctpop %arg0 : i32
  %1 = math.ctpop %arg1 : vector<4xindex>
  %2 = math.ctpop %arg2 {tag} : tensor<?x2xi8>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: vector<4xindex>, %arg2: tensor<?x2xi8>) {
  %0 = math.cttz %arg0 : i32
  %1 = math.cttz %arg1 : vector<4xindex>
  %2 = math.cttz %arg2 {tag} : tensor<?x2xi8>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.erf %arg0 : f32
  %1 = math.erf %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.erf %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.erfc %arg0 : f32
  %1 = math.erfc %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.erfc %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.exp %arg0 : f32
  %1 = math.exp %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.exp %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.exp2 %arg0 : f32
  %1 = math.exp2 %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.exp2 %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.expm1 %arg0 : f32
  %1 = math.expm1 %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.expm1 %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.floor %arg0 : f32
  %1 = math.floor %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.floor %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.fma %arg0, %arg0, %arg0 : f32
  %1 = math.fma %arg1, %arg1, %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.fma %arg2, %arg2, %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>, %arg3: i32, %arg4: vector<4xi8>, %arg5: tensor<3x2xindex>) {
  %0 = math.fpowi %arg0, %arg3 : f32, i32
  %1 = math.fpowi %arg1, %arg4 fastmath<nnan,afn> : vector<4xf16>, vector<4xi8>
  %2 = math.fpowi %arg2, %arg5 {tag} : tensor<?x2xf64>, tensor<3x2xindex>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: vector<4xindex>, %arg2: tensor<?x2xi8>) {
  %0 = math.ipowi %arg0, %arg0 : i32
  %1 = math.ipowi %arg1, %arg1 : vector<4xindex>
  %2 = math.ipowi %arg2, %arg2 {tag} : tensor<?x2xi8>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.isfinite %arg0 : f32
  %1 = math.isfinite %arg1 {fastmath = #arith.fastmath<fast>} : vector<4xf16>
  %2 = math.isfinite %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.isinf %arg0 : f32
  %1 = math.isinf %arg1 {fastmath = #arith.fastmath<fast>} : vector<4xf16>
  %2 = math.isinf %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.isnan %arg0 : f32
  %1 = math.isnan %arg1 {fastmath = #arith.fastmath<fast>} : vector<4xf16>
  %2 = math.isnan %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.isnormal %arg0 : f32
  %1 = math.isnormal %arg1 {fastmath = #arith.fastmath<fast>} : vector<4xf16>
  %2 = math.isnormal %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.log %arg0 : f32
  %1 = math.log %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.log %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.log10 %arg0 : f32
  %1 = math.log10 %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.log10 %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.log1p %arg0 : f32
  %1 = math.log1p %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.log1p %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.log2 %arg0 : f32
  %1 = math.log2 %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.log2 %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.powf %arg0, %arg0 : f32
  %1 = math.powf %arg1, %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.powf %arg2, %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.round %arg0 : f32
  %1 = math.round %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.round %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.roundeven %arg0 : f32
  %1 = math.roundeven %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.roundeven %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.rsqrt %arg0 : f32
  %1 = math.rsqrt %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.rsqrt %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.sin %arg0 : f32
  %1 = math.sin %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.sin %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %sin, %cos = math.sincos %arg0 : f32
  %sin_0, %cos_1 = math.sincos %arg1 fastmath<nnan,afn> : vector<4xf16>
  %sin_2, %cos_3 = math.sincos %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.sinh %arg0 : f32
  %1 = math.sinh %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.sinh %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.sqrt %arg0 : f32
  %1 = math.sqrt %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.sqrt %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.tan %arg0 : f32
  %1 = math.tan %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.tan %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.tanh %arg0 : f32
  %1 = math.tanh %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.tanh %arg2 {tag} : tensor<?x2xf64>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?x2xf64>) {
  %0 = math.trunc %arg0 : f32
  %1 = math.trunc %arg1 fastmath<nnan,afn> : vector<4xf16>
  %2 = math.trunc %arg2 {tag} : tensor<?x2xf64>
  return
}
