func.func @addi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.addi %arg0, %arg0 : i32
  %1 = arith.addi %arg1, %arg1 overflow<nsw, nuw> {my.tag} : vector<4xindex>
  return
}

// -----

func.func @subi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.subi %arg0, %arg0 : i32
  %1 = arith.subi %arg1, %arg1 overflow<nsw, nuw> {my.tag} : vector<4xindex>
  return
}

// -----

func.func @muli(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.muli %arg0, %arg0 : i32
  %1 = arith.muli %arg1, %arg1 overflow<nsw, nuw> {my.tag} : vector<4xindex>
  return
}

// -----

func.func @shli(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.shli %arg0, %arg0 : i32
  %1 = arith.shli %arg1, %arg1 overflow<nsw, nuw> {my.tag} : vector<4xindex>
  return
}

// -----

func.func @shrsi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.shrsi %arg0, %arg0 : i32
  %1 = arith.shrsi %arg1, %arg1 exact : vector<4xindex>
  return
}

// -----

func.func @shrui(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.shrui %arg0, %arg0 : i32
  %1 = arith.shrui %arg1, %arg1 exact : vector<4xindex>
  return
}

// -----

func.func @divsi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.divsi %arg0, %arg0 : i32
  %1 = arith.divsi %arg1, %arg1 exact : vector<4xindex>
  return
}

// -----

func.func @divui(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.divui %arg0, %arg0 : i32
  %1 = arith.divui %arg1, %arg1 exact : vector<4xindex>
  return
}

// -----

func.func @ceildivsi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.ceildivsi %arg0, %arg0 : i32
  %1 = arith.ceildivsi %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @ceildivui(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.ceildivui %arg0, %arg0 : i32
  %1 = arith.ceildivui %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @floordivsi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.floordivsi %arg0, %arg0 : i32
  %1 = arith.floordivsi %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @remsi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.remsi %arg0, %arg0 : i32
  %1 = arith.remsi %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @remui(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.remui %arg0, %arg0 : i32
  %1 = arith.remui %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @andi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.andi %arg0, %arg0 : i32
  %1 = arith.andi %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @ori(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.ori %arg0, %arg0 : i32
  %1 = arith.ori %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @xori(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.xori %arg0, %arg0 : i32
  %1 = arith.xori %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @maxsi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.maxsi %arg0, %arg0 : i32
  %1 = arith.maxsi %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @maxui(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.maxui %arg0, %arg0 : i32
  %1 = arith.maxui %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @minsi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.minsi %arg0, %arg0 : i32
  %1 = arith.minsi %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @minui(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.minui %arg0, %arg0 : i32
  %1 = arith.minui %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @mulsi_extended(%arg0: i32, %arg1: vector<4xindex>) {
  %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
  %low_0, %high_1 = arith.mulsi_extended %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @mului_extended(%arg0: i32, %arg1: vector<4xindex>) {
  %low, %high = arith.mului_extended %arg0, %arg0 : i32
  %low_0, %high_1 = arith.mului_extended %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @addui_extended(%arg0: i32, %arg1: vector<4xindex>) {
  %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
  %sum_0, %overflow_1 = arith.addui_extended %arg1, %arg1 : vector<4xindex>, vector<4xi1>
  return
}

// -----

func.func @addf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.addf %arg0, %arg0 : f32
  %1 = arith.addf %arg1, %arg1 fastmath<nnan,contract> : tensor<?xf16>
  return
}

// -----

func.func @subf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.subf %arg0, %arg0 : f32
  %1 = arith.subf %arg1, %arg1 fastmath<nnan,contract> : tensor<?xf16>
  return
}

// -----

func.func @mulf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.mulf %arg0, %arg0 : f32
  %1 = arith.mulf %arg1, %arg1 fastmath<nnan,contract> : tensor<?xf16>
  return
}

// -----

func.func @divf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.divf %arg0, %arg0 : f32
  %1 = arith.divf %arg1, %arg1 fastmath<nnan,contract> : tensor<?xf16>
  return
}

// -----

func.func @remf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.remf %arg0, %arg0 : f32
  %1 = arith.remf %arg1, %arg1 fastmath<nnan,contract> : tensor<?xf16>
  return
}

// -----

func.func @maximumf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.maximumf %arg0, %arg0 : f32
  %1 = arith.maximumf %arg1, %arg1 fastmath<nnan,contract> : tensor<?xf16>
  return
}

// -----

func.func @minimumf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.minimumf %arg0, %arg0 : f32
  %1 = arith.minimumf %arg1, %arg1 fastmath<nnan,contract> : tensor<?xf16>
  return
}

// -----

func.func @maxnumf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.maxnumf %arg0, %arg0 : f32
  %1 = arith.maxnumf %arg1, %arg1 fastmath<nnan,contract> : tensor<?xf16>
  return
}

// -----

func.func @minnumf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.minnumf %arg0, %arg0 : f32
  %1 = arith.minnumf %arg1, %arg1 fastmath<nnan,contract> : tensor<?xf16>
  return
}

// -----

func.func @negf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.negf %arg0 : f32
  %1 = arith.negf %arg1 fastmath<fast> : tensor<?xf16>
  return
}

// -----

func.func @extsi(%arg0: i8, %arg1: tensor<?x2xi8>) {
  %0 = arith.extsi %arg0 : i8 to i32
  %1 = arith.extsi %arg1 : tensor<?x2xi8> to tensor<?x2xi32>
  return
}

// -----

func.func @extui(%arg0: i1, %arg1: tensor<?x2xi1>) {
  %0 = arith.extui %arg0 : i1 to i64
  %1 = arith.extui %arg1 : tensor<?x2xi1> to tensor<?x2xi64>
  return
}

// -----

func.func @trunci(%arg0: i32, %arg1: tensor<?x2xi32>) {
  %0 = arith.trunci %arg0 : i32 to i8
  %1 = arith.trunci %arg1 overflow<nuw> : tensor<?x2xi32> to tensor<?x2xi8>
  return
}

// -----

func.func @sitofp(%arg0: i8, %arg1: tensor<?x2xi8>) {
  %0 = arith.sitofp %arg0 : i8 to f32
  %1 = arith.sitofp %arg1 : tensor<?x2xi8> to tensor<?x2xf32>
  return
}

// -----

func.func @uitofp(%arg0: i64, %arg1: tensor<?x2xi64>) {
  %0 = arith.uitofp %arg0 : i64 to bf16
  %1 = arith.uitofp %arg1 : tensor<?x2xi64> to tensor<?x2xbf16>
  return
}

// -----

func.func @fptosi(%arg0: f32, %arg1: tensor<?x2xf32>) {
  %0 = arith.fptosi %arg0 : f32 to i8
  %1 = arith.fptosi %arg1 : tensor<?x2xf32> to tensor<?x2xi8>
  return
}

// -----

func.func @fptoui(%arg0: f64, %arg1: tensor<?x2xf64>) {
  %0 = arith.fptoui %arg0 : f64 to i1
  %1 = arith.fptoui %arg1 : tensor<?x2xf64> to tensor<?x2xi1>
  return
}

// -----

func.func @extf(%arg0: f16, %arg1: tensor<?x2xf16>) {
  %0 = arith.extf %arg0 : f16 to f32
  %1 = arith.extf %arg1 fastmath<none> : tensor<?x2xf16> to tensor<?x2xf32>
  return
}

// -----

func.func @truncf(%arg0: f64, %arg1: tensor<?x2xf64>) {
  %0 = arith.truncf %arg0 : f64 to bf16
  %1 = arith.truncf %arg1 toward_zero fastmath<afn> : tensor<?x2xf64> to tensor<?x2xbf16>
  return
}

// -----

func.func @index_cast(%arg0: index, %arg1: memref<2xindex>) {
  %0 = arith.index_cast %arg0 : index to i32
  %1 = arith.index_cast %arg1 : memref<2xindex> to memref<2xi32>
  return
}

// -----

func.func @index_castui(%arg0: i8, %arg1: memref<2xi8>) {
  %0 = arith.index_castui %arg0 : i8 to index
  %1 = arith.index_castui %arg1 : memref<2xi8> to memref<2xindex>
  return
}

// -----

func.func @bitcast(%arg0: f32, %arg1: memref<2xf32>) {
  %0 = arith.bitcast %arg0 : f32 to i32
  %1 = arith.bitcast %arg1 : memref<2xf32> to memref<2xi32>
  return
}

// -----

func.func @scaling_extf(%arg0: f4E2M1FN, %arg1: f8E8M0FNU) {
  %0 = arith.scaling_extf %arg0, %arg1 : f4E2M1FN, f8E8M0FNU to f32
  %1 = arith.scaling_extf %arg0, %arg1 fastmath<nsz> : f4E2M1FN, f8E8M0FNU to f32
  return
}

// -----

func.func @scaling_truncf(%arg0: f32, %arg1: f8E8M0FNU) {
  %0 = arith.scaling_truncf %arg0, %arg1 : f32, f8E8M0FNU to f4E2M1FN
  %1 = arith.scaling_truncf %arg0, %arg1 upward fastmath<nsz> : f32, f8E8M0FNU to f4E2M1FN
  return
}

// -----

func.func @cmpi(%arg0: i32, %arg1: vector<4xindex>) {
  %0 = arith.cmpi eq, %arg0, %arg0 : i32
  %1 = arith.cmpi ne, %arg0, %arg0 : i32
  %2 = arith.cmpi slt, %arg0, %arg0 : i32
  %3 = arith.cmpi sle, %arg0, %arg0 : i32
  %4 = arith.cmpi sgt, %arg0, %arg0 : i32
  %5 = arith.cmpi sge, %arg0, %arg0 : i32
  %6 = arith.cmpi ult, %arg0, %arg0 : i32
  %7 = arith.cmpi ule, %arg0, %arg0 : i32
  %8 = arith.cmpi ugt, %arg0, %arg0 : i32
  %9 = arith.cmpi uge, %arg1, %arg1 : vector<4xindex>
  return
}

// -----

func.func @cmpf(%arg0: f32, %arg1: tensor<?xf16>) {
  %0 = arith.cmpf false, %arg0, %arg0 : f32
  %1 = arith.cmpf oeq, %arg0, %arg0 : f32
  %2 = arith.cmpf ogt, %arg0, %arg0 : f32
  %3 = arith.cmpf oge, %arg0, %arg0 : f32
  %4 = arith.cmpf olt, %arg0, %arg0 : f32
  %5 = arith.cmpf ole, %arg0, %arg0 : f32
  %6 = arith.cmpf one, %arg0, %arg0 : f32
  %7 = arith.cmpf ord, %arg0, %arg0 : f32
  %8 = arith.cmpf ueq, %arg0, %arg0 : f32
  %9 = arith.cmpf ugt, %arg0, %arg0 : f32
  %10 = arith.cmpf uge, %arg0, %arg0 : f32
  %11 = arith.cmpf ult, %arg0, %arg0 : f32
  %12 = arith.cmpf ule, %arg0, %arg0 : f32
  %13 = arith.cmpf une, %arg0, %arg0 : f32
  %14 = arith.cmpf uno, %arg0, %arg0 : f32
  %15 = arith.cmpf true, %arg1, %arg1 fastmath<ninf> : tensor<?xf16>
  return
}

// -----

func.func @select(%arg0: i1, %arg1: vector<2xi1>, %arg2: vector<2xf32>, %arg3: !my.pointer) {
  %0 = arith.select %arg0, %arg2, %arg2 : vector<2xf32>
  %1 = arith.select %arg1, %arg2, %arg2 : vector<2xi1>, vector<2xf32>
  %2 = arith.select %arg0, %arg3, %arg3 {my.tag} : !my.pointer
  return
}

// -----

func.func @constant() {
  %true = arith.constant true
  %c-3_i8 = arith.constant -3 : i8
  %c-3_i8_0 = arith.constant -3 : i8
  %c5 = arith.constant 5 : index
  %c340282366920938463463374607431768211455_i129 = arith.constant 340282366920938463463374607431768211455 : i129
  %cst = arith.constant 0.69999999999999996 : f64
  %cst_1 = arith.constant {my.tag} dense<[1, 2]> : tensor<2xui8>
  %cst_2 = arith.constant dense<1.500000e+00> : vector<[4]xf16>
  return
}
