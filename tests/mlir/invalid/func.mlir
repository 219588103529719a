// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{symbol declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error @+1 {{expected a body}}
func.func private @f() {}

// -----

// expected-error @+1 {{arguments can only have attributes with a dialect prefix}}
func.func private @f(i32 {tag})

// -----

// expected-error @+1 {{has 0 results, but `res_attrs` has 1 element}}
func.func private @f() attributes {res_attrs = [{}]}

// -----

// expected-error @+1 {{expected a value such as `%x`}}
func.func @f(%a: i32, i32) { return }

// -----

// expected-error @+1 {{entry block argument #0 must be 'i32' to match its type, but is 'i8'}}
func.func @f(i32) {
^entry(%a: i8):
  return
}

// -----

// expected-error @+1 {{has an empty block}}
func.func @f(%a: i32) {}

// -----

func.func @f() {
  // expected-error @+1 {{ends a block with no terminator}}
  arith.constant 1
}

// -----

func.func @f() {
  // expected-error @+1 {{must be the last op in its block}}
  return
  return
}

// -----

func.func @f() -> i8 {
  // expected-error @+1 {{has 0 operands, but the enclosing function's type calls for 1}}
  return
}

// -----

// expected-error @+1 {{must be directly in 'func.func', but is in 'builtin.module'}}
func.return

// -----

func.func @f() {
  // expected-error @+1 {{must be directly in a symbol table}}
  func.func private @g()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{calls @g, which is not defined}}
  call @g() : () -> ()
  return
}

// -----

func.func @f(%a: i8, %b: i1) {
  // expected-error @+1 {{operand #1 must be 'i1' to match @f, but is 'i8'}}
  call @f(%a, %a) : (i8, i8) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 1 result, but @f calls for 0}}
  call @f() : () -> i8
  return
}

// -----

module @g {}
// expected-error @+1 {{cannot call @g, which is a 'builtin.module'}}
func.call @g() : () -> ()

// -----

func.func @f(%f: (i8) -> (), %a: i1) {
  // expected-error @+1 {{operands `callee_operands` must have the types (i8), but have (i1)}}
  "func.call_indirect"(%f, %a) : ((i8) -> (), i1) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{refers to @g, which is not defined}}
  constant @g : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{result must be '() -> ()' like @f}}
  constant @f : () -> i8
  return
}

// -----

// expected-note @+1 {{defined here}}
%a = arith.constant 1
func.func @f() -> i64 {
  // expected-error @+1 {{operand #0 is defined outside the region of 'func.func'}}
  return %a : i64
}

// -----

func.func @f() {
  // expected-error @+1 {{operand #0 does not dominate this use}}
  arith.addi %a, %a : i64
  // expected-note @+1 {{defined here}}
  %a = arith.constant 1
  return
}
