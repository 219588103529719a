func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: tensor<4xf32>) {
  scf.for %arg4 = %arg0 to %arg0 step %arg0 {
  }
  scf.for unsigned %arg4 = %arg1 to %arg1 step %arg1  : i32 {
    "other.op"(%arg4) : (i32) -> ()
  } {tag}
  return
}

// -----

func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: tensor<4xf32>) {
  %0 = scf.for %arg4 = %arg0 to %arg0 step %arg0 iter_args(%arg5 = %arg1) -> (i32) {
    scf.yield %arg5 : i32
  }
  %1:2 = scf.for %arg4 = %arg1 to %arg1 step %arg1 iter_args(%arg5 = %arg1, %arg6 = %arg3) -> (i32, tensor<4xf32>)  : i32 {
    scf.yield {tag} %arg4, %arg6 : i32, tensor<4xf32>
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: tensor<4xf32>) {
  scf.if %arg2 {
  }
  scf.if %arg2 {
  } else {
  } {tag}
  %0 = scf.if %arg2 -> (i32) {
    scf.yield %arg1 : i32
  } else {
    scf.yield %arg1 : i32
  }
  %1:2 = scf.if %arg2 -> (i32, i1) {
    scf.yield %arg1, %arg2 : i32, i1
  } else {
    scf.yield %arg1, %arg2 : i32, i1
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: tensor<4xf32>) {
  scf.while : () -> () {
    scf.condition(%arg2)
  } do {
    scf.yield
  } attributes {tag}
  %0 = scf.while (%arg4 = %arg1, %arg5 = %arg2) : (i32, i1) -> index {
    scf.condition(%arg5) {tag} %arg0 : index
  } do {
  ^bb0(%arg4: index):
    scf.yield %arg1, %arg2 : i32, i1
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: tensor<4xf32>) {
  scf.execute_region no_inline {
    scf.yield
  } {tag}
  %0 = scf.execute_region -> i32 {
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    scf.yield %arg1 : i32
  ^bb2:  // pred: ^bb0
    "other.stop"() : () -> ()
  }
  %1:2 = scf.execute_region -> (i32, i1) no_inline {
    scf.yield %arg1, %arg2 : i32, i1
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: tensor<4xf32>) {
  scf.index_switch %arg0 {tag} 
  default {
  }
  scf.index_switch %arg0 
  case 1 {
    scf.yield
  }
  default {
  }
  %0:2 = scf.index_switch %arg0 -> i32, i1 
  case 2 {
    scf.yield %arg1, %arg2 : i32, i1
  }
  case -5 {
    scf.yield %arg1, %arg2 : i32, i1
  }
  default {
    scf.yield %arg1, %arg2 : i32, i1
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: tensor<4xf32>) {
  scf.parallel (%arg4, %arg5) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
    scf.reduce 
  } {tag}
  %0 = scf.parallel (%arg4) = (%arg0) to (%arg0) step (%arg0) init (%arg1) -> i32 {
    scf.reduce(%arg1 : i32) {
    ^bb0(%arg5: i32, %arg6: i32):
      scf.reduce.return %arg5 {tag} : i32
    } {tag}
  }
  %1:2 = scf.parallel (%arg4) = (%arg0) to (%arg0) step (%arg0) init (%arg1, %arg1) -> (i32, i32) {
    scf.reduce(%arg1, %arg1 : i32, i32) {
    ^bb0(%arg5: i32, %arg6: i32):
      scf.reduce.return %arg5 {tag} : i32
    }, {
    ^bb0(%arg5: i32, %arg6: i32):
      scf.reduce.return %arg5 {tag} : i32
    }
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: tensor<4xf32>) {
  scf.forall () in () {
  }
  scf.forall (%arg4, %arg5) in (%arg0, 4) {
  } {mapping = []}
  scf.forall (%arg4, %arg5) = (0, %arg0) to (%arg0, 8) step (2, %arg0) {
  } {tag}
  %0 = scf.forall (%arg4) in (4) shared_outs(%arg5 = %arg3) -> (tensor<4xf32>) {
    scf.forall.in_parallel {
    }
  }
  return
}

// -----

// Unlike mlir-opt, which has the gpu dialect, any attribute of a dialect passes for a mapping.
func.func @f() {
  scf.forall (%arg0) in (4) {
  } {mapping = [#other.thread<x>]}
  return
}

// -----

// Unlike mlir-opt, which drops them or prints text that it cannot read, the attributes of terminators survive.
func.func @f(%arg0: index) {
  scf.for %arg1 = %arg0 to %arg0 step %arg0 {
    scf.yield {tag}
  }
  scf.forall (%arg1) in (4) {
    scf.forall.in_parallel {
    } {tag}
  }
  scf.parallel (%arg1) = (%arg0) to (%arg0) step (%arg0) {
    "scf.reduce"() {tag} : () -> ()
  }
  return
}

// -----

// Unlike mlir-opt, this takes an unknown op for one that could combine results.
func.func @f() {
  scf.forall (%arg0) in (4) {
    scf.forall.in_parallel {
      "other.combine"(%arg0) : (index) -> ()
    }
  }
  return
}
