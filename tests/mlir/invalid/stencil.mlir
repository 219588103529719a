// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{needs 1 to 3 dimensions, but has 4}}
"other.op"() {a = #stencil.index<[1, 2, 3, 4]>} : () -> ()

// -----

// expected-error @+1 {{coordinates must lie within}}
"other.op"() {a = #stencil.index<[9223372036854775807]>} : () -> ()

// -----

// expected-error @+1 {{differ in rank}}
"other.op"() {a = #stencil.bounds<[0], [1, 1]>} : () -> ()

// -----

// expected-error @+1 {{must be above its lower bound}}
"other.op"() {a = #stencil.bounds<[0], [0]>} : () -> ()

// -----

// expected-error @+1 {{give bounds for all dimensions}}
"other.op"() {a = !stencil.field<[0,4]x?xf64>} : () -> ()

// -----

// expected-error @+1 {{needs 1 to 3 dimensions, but has 0}}
"other.op"() {a = !stencil.temp<f64>} : () -> ()

// -----

// expected-error @+1 {{expected 2 integers, but found 3}}
"other.op"() {a = !stencil.temp<[0,1,2]xf64>} : () -> ()

// -----

func.func @f(%f: !stencil.field<?xf64>) {
  // expected-error @+1 {{cannot change the rank from 1 to 2}}
  %0 = stencil.cast %f : !stencil.field<?xf64> -> !stencil.field<?x?xf64>
  return
}

// -----

func.func @f(%f: !stencil.field<[0,4]xf64>) {
  // expected-error @+1 {{cannot change bounds that are known}}
  %0 = stencil.cast %f : !stencil.field<[0,4]xf64> -> !stencil.field<[0,5]xf64>
  return
}

// -----

func.func @f(%f: !stencil.field<?xf64>) {
  // expected-error @+1 {{a field with bounds}}
  %0 = stencil.load %f : !stencil.field<?xf64> -> !stencil.temp<?xf64>
  return
}

// -----

func.func @f(%f: !stencil.field<[0,4]xf64>) {
  // expected-error @+1 {{rank and type of cell}}
  %0 = stencil.load %f : !stencil.field<[0,4]xf64> -> !stencil.temp<?xf32>
  return
}

// -----

func.func @f(%f: !stencil.field<[0,4]xf64>) {
  // expected-error @+1 {{reads [0,5], but the field holds only [0,4]}}
  %0 = stencil.load %f : !stencil.field<[0,4]xf64> -> !stencil.temp<[0,5]xf64>
  return
}

// -----

func.func @f(%f: !stencil.field<[0,4]xf64>, %t: !stencil.temp<?xf64>) {
  // expected-error @+1 {{bounds must have rank 1}}
  stencil.store %t to %f(<[0, 0], [4, 4]>) : !stencil.temp<?xf64> to !stencil.field<[0,4]xf64>
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>) {
  // expected-error @+1 {{result must have the operand's bounds}}
  %0 = stencil.buffer %t : !stencil.temp<?xf64> -> !stencil.field<[0,4]xf64>
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>) {
  // expected-error @+1 {{operand must come from}}
  %0 = stencil.buffer %t : !stencil.temp<?xf64> -> !stencil.temp<?xf64>
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>) {
  %0 = stencil.combine 0 at 1 lower = (%t : !stencil.temp<?xf64>) upper = (%t : !stencil.temp<?xf64>) : !stencil.temp<?xf64>
  // expected-error @+1 {{operand has other users}}
  %1 = stencil.buffer %0 : !stencil.temp<?xf64> -> !stencil.temp<?xf64>
  "other.op"(%0) : (!stencil.temp<?xf64>) -> ()
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>) {
  // expected-error @+1 {{as many lower as upper}}
  %0 = stencil.combine 0 at 1 lower = (%t : !stencil.temp<?xf64>) upper = ( : ) : !stencil.temp<?xf64>
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>) {
  // expected-error @+1 {{needs 1 result, but has 2}}
  %0:2 = stencil.combine 0 at 1 lower = (%t : !stencil.temp<?xf64>) upper = (%t : !stencil.temp<?xf64>) : !stencil.temp<?xf64>, !stencil.temp<?xf64>
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>) {
  // expected-error @+1 {{rank and type of cell of its result}}
  %0 = stencil.combine 0 at 1 lower = (%t : !stencil.temp<?xf64>) upper = (%t : !stencil.temp<?xf64>) : !stencil.temp<?xf32>
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>) {
  // expected-error @+1 {{dim must be below the rank, 1}}
  %0 = stencil.combine 1 at 1 lower = (%t : !stencil.temp<?xf64>) upper = (%t : !stencil.temp<?xf64>) : !stencil.temp<?xf64>
  return
}

// -----

func.func @f(%f: !stencil.field<[0,8]xf64>) {
  // expected-error @+1 {{needs either results or `outs`}}
  stencil.apply() -> () {
    %c = arith.constant 1.0 : f64
    stencil.return %c : f64
  }
  return
}

// -----

func.func @f(%f: !stencil.field<[0,8]xf64>) {
  // expected-error @+1 {{needs bounds}}
  stencil.apply() outs (%f : !stencil.field<[0,8]xf64>) {
    %c = arith.constant 1.0 : f64
    stencil.return %c : f64
  }
  return
}

// -----

func.func @f(%f: !stencil.field<[0,8]xf64>) {
  // expected-error @+1 {{all outputs must have rank 2}}
  stencil.apply() outs (%f : !stencil.field<[0,8]xf64>) {
    %c = arith.constant 1.0 : f64
    stencil.return %c : f64
  } to <[0, 0], [1, 1]>
  return
}

// -----

func.func @f(%f: !stencil.field<[0,8]xf64>) {
  // expected-error @+1 {{all results must have the same bounds}}
  %0:2 = stencil.apply() -> (!stencil.temp<[0,1]xf64>, !stencil.temp<[0,2]xf64>) {
    %c = arith.constant 1.0 : f64
    stencil.return %c, %c : f64, f64
  }
  return
}

// -----

func.func @f(%v: f32) {
  // expected-error @+1 {{body must take the types of the operands}}
  %0 = "stencil.apply"(%v) <{operandSegmentSizes = array<i32: 1, 0>}> ({
  ^bb0(%c: f64):
    stencil.return %c : f64
  }) : (f32) -> !stencil.temp<?xf64>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be inside 'stencil.apply'}}
  %0 = stencil.index 0 <[0]>
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>, %v: f64) {
  %r = stencil.apply(%x = %t : !stencil.temp<?xf64>, %c = %v : f64) -> (!stencil.temp<?x?xf64>) {
    // expected-error @+1 {{needs 1 offset like the grid}}
    %0 = stencil.access %x[0, 0] : !stencil.temp<?xf64>
    stencil.return %c : f64
  }
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>, %v: f64) {
  %r = stencil.apply(%x = %t : !stencil.temp<?xf64>, %c = %v : f64) -> (!stencil.temp<?x?xf64>) {
    // expected-error @+1 {{needs an offset_mapping}}
    %0 = "stencil.access"(%x) {offset = #stencil.index<[0]>} : (!stencil.temp<?xf64>) -> f64
    stencil.return %c : f64
  }
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>, %v: f64) {
  %r = stencil.apply(%x = %t : !stencil.temp<?xf64>, %c = %v : f64) -> (!stencil.temp<?x?xf64>) {
    // expected-error @+1 {{offset_mapping must list 1 dimension below 2}}
    %0 = stencil.access %x[_, _, 0] : !stencil.temp<?xf64>
    stencil.return %c : f64
  }
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>, %v: f64) {
  %r = stencil.apply(%x = %t : !stencil.temp<?xf64>, %c = %v : f64) -> (!stencil.temp<?x?xf64>) {
    %i = stencil.index 0 <[0, 0]>
    // expected-error @+1 {{must have rank 2 like the stencil}}
    %0 = stencil.dyn_access %x[%i] in <[0]> : <[0]> : !stencil.temp<?xf64>
    stencil.return %c : f64
  }
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>, %v: f64) {
  %r = stencil.apply(%x = %t : !stencil.temp<?xf64>, %c = %v : f64) -> (!stencil.temp<?x?xf64>) {
    // expected-error @+1 {{dim must be below the rank, 2}}
    %0 = stencil.index 2 <[0, 0]>
    stencil.return %c : f64
  }
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>, %v: f64) {
  %r = stencil.apply(%x = %t : !stencil.temp<?xf64>, %c = %v : f64) -> (!stencil.temp<?x?xf64>) {
    // expected-error @+1 {{unroll must be positive}}
    stencil.return %c unroll <[0, 1]> : f64
  }
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>, %v: f64) {
  %r = stencil.apply(%x = %t : !stencil.temp<?xf64>, %c = %v : f64) -> (!stencil.temp<?x?xf64>) {
    // expected-error @+1 {{needs 2 operands, but has 1}}
    stencil.return %c unroll <[2, 1]> : f64
  }
  return
}

// -----

func.func @f(%t: !stencil.temp<?xf64>, %v: f64) {
  %r = stencil.apply(%x = %t : !stencil.temp<?xf64>, %c = %v : f64) -> (!stencil.temp<?x?xf64>) {
    %0 = stencil.store_result : !stencil.result<f32>
    // expected-error @+1 {{must give 'f64' like the cells of its output, not 'f32'}}
    stencil.return %0 : !stencil.result<f32>
  }
  return
}

// -----

func.func @f(%a: f64, %b: f32) {
  // expected-error @+1 {{body must yield 'f64'}}
  stencil.reduce %a init %a {
  ^bb0(%x: f64, %y: f64):
    stencil.yield %b : f32
  } : f64
  return
}
