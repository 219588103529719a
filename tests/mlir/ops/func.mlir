// Declarations.
func.func private @plain()
func.func nested @tagged(i32 {my.a}, f32) -> (i32 {my.b = 1 : i64}) attributes {no_inline, note = "x"}
func.func private @"not a keyword"() -> (() -> i1)

// -----

// Definitions, and `return`.
func.func public @none() {
  return
}
func.func @two(%arg0: i32 {my.a}, %arg1: f32) -> (f32, i32) {
  return {my.tag} %arg1, %arg0 : f32, i32
}

// -----

func.func @call(%arg0: i32) -> i32 {
  %0 = call @call(%arg0) : (i32) -> i32
  %1 = call @call(%0) {arg_attrs = [{my.a}], no_inline} : (i32) -> i32
  return %1 : i32
}

// -----

func.func @call_indirect(%arg0: (i32) -> (i1, i8), %arg1: () -> (), %arg2: i32) {
  %0:2 = call_indirect %arg0(%arg2) : (i32) -> (i1, i8)
  call_indirect %arg1() {my.tag} : () -> ()
  return
}

// -----

func.func @constant() {
  %f = constant @constant : () -> ()
  %f_0 = constant {my.tag} @constant : () -> ()
  return
}

// -----

// Unlike mlir-opt, an unknown op need not be a symbol table, and an unknown symbol can be a function.
"my.function"() {sym_name = "unknown"} : () -> ()
func.func @lenient() {
  "my.loop"() ({
    func.call @lenient() : () -> ()
    func.call @unknown() : () -> ()
  }) : () -> ()
  return
}
