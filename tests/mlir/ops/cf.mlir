func.func @f(%arg0: i1) {
  cf.assert %arg0, "must \22hold\22"
  cf.assert %arg0, "" {tag}
  return
}

// -----

func.func @f(%arg0: i32, %arg1: f32) {
  cf.br ^bb1 {tag}
^bb1:  // pred: ^bb0
  cf.br ^bb2(%arg0, %arg1 : i32, f32)
^bb2(%0: i32, %1: f32):  // pred: ^bb1
  return
}

// -----

func.func @f(%arg0: i1, %arg1: i32) {
  cf.cond_br %arg0, ^bb1, ^bb1
^bb1:  // 3 preds: ^bb0, ^bb0, ^bb1
  cf.cond_br %arg0 weights([9, 1]), ^bb2(%arg1 : i32), ^bb1 {tag}
^bb2(%0: i32):  // 2 preds: ^bb1, ^bb2
  cf.cond_br %arg0 weights([]), ^bb2(%0 : i32), ^bb3(%arg1, %arg0 : i32, i1)
^bb3(%1: i32, %2: i1):  // pred: ^bb2
  return
}

// -----

func.func @f(%arg0: i32, %arg1: ui8) {
  cf.switch %arg0 : i32, [
    default: ^bb1]
^bb1:  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb2
  cf.switch %arg0 : i32, [
    default: ^bb2(%arg0 : i32),
    4294967295: ^bb1,
    7: ^bb3(%arg0, %arg1 : i32, ui8),
    8: ^bb2(%arg0 : i32)
  ] {tag}
^bb2(%0: i32):  // 2 preds: ^bb1, ^bb1
  cf.switch %arg1 : ui8, [
    default: ^bb1,
    200: ^bb1
  ]
^bb3(%1: i32, %2: ui8):  // pred: ^bb1
  return
}

// -----

// Unlike mlir-opt, which prints a number too large for it to read back, this case stays negative.
func.func @f(%arg0: i64) {
  cf.switch %arg0 : i64, [
    default: ^bb1,
    -1: ^bb1
  ]
^bb1:  // 2 preds: ^bb0, ^bb0
  return
}
