// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{can only have attributes with a dialect prefix}}
module attributes {tag} {}

// -----

// expected-error @+1 {{visibility must be}}
module @m attributes {sym_visibility = "secret"} {}

// -----

// expected-error @+1 {{region `body` must have 1 block, but has 0}}
"builtin.module"() ({}) : () -> ()

// -----

// expected-error @+1 {{region `body` must have no arguments}}
module {
^entry(%a: i8):
}

// -----

// expected-note @+1 {{first definition}}
module @m {}
// expected-error @+1 {{redefinition of symbol named 'm'}}
module @m {}

// -----

// expected-error @+1 {{needs at least 1 result}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// expected-error @+1 {{undeclared value '%a'}}
"my.op"(%a) : (i8) -> ()

// -----

// expected-error @+1 {{has 1 result here, but the text names 2}}
%a, %b = "my.op"() : () -> i8

// -----

// expected-error @+1 {{has 0 operands, but its type lists 1}}
"my.op"() : (i8) -> ()

// -----

// expected-error @+1 {{no block '^b'}}
"my.op"() ({ "my.go"()[^b] : () -> () }) : () -> ()

// -----

// A region sees neither the labels around it nor those inside it.
"my.op"() ({
  "my.go"()[^outer] : () -> ()
^outer:
  // expected-error @+1 {{no block '^outer'}}
  "my.op"() ({ "my.go"()[^outer] : () -> () }) : () -> ()
}) : () -> ()

// -----

"my.op"() ({
  "my.op"() ({ ^inner: "my.end"() : () -> () }) : () -> ()
  // expected-error @+1 {{no block '^inner'}}
  "my.go"()[^inner] : () -> ()
}) : () -> ()

// -----

// expected-error @+1 {{entry block with predecessors}}
"my.op"() ({ ^a: "my.go"()[^a] : () -> () }) : () -> ()

// -----

// expected-error @+1 {{'#later' is never defined}}
"my.op"() : () -> () loc(#later)

// -----

// expected-error @+1 {{out of range for 'si8'}}
"my.op"() {a = 128 : si8} : () -> ()

// -----

// expected-error @+1 {{needs a decimal point}}
"my.op"() {a = 1 : f32} : () -> ()

// -----

// expected-error @+1 {{too many for 'f16'}}
"my.op"() {a = 0x10000 : f16} : () -> ()

// -----

// expected-error @+1 {{unknown escape}}
"my.op"() {a = "\q"} : () -> ()

// -----

// expected-error @+1 {{duplicate key 'a'}}
"my.op"() {a = 1, a = 2} : () -> ()

// -----

// expected-error @+1 {{undefined alias}}
"my.op"() {a = #missing} : () -> ()

// -----

// expected-error @+1 {{differ in length}}
"my.op"() {a = dense<[[1], [2, 3]]> : tensor<2x1xi8>} : () -> ()

// -----

// expected-error @+1 {{differ in length or depth}}
"my.op"() {a = dense<[1, [2]]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @+1 {{has the shape [2]}}
"my.op"() {a = dense<[1, 2]> : tensor<3xi8>} : () -> ()

// -----

// expected-error @+1 {{do not fit}}
"my.op"() {a = dense<"0x0102"> : tensor<3xi8>} : () -> ()

// -----

// expected-error @+1 {{index is outside}}
"my.op"() {a = sparse<[[2]], [1]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @+1 {{whole bytes}}
"my.op"() {a = array<i3: 1>} : () -> ()

// -----

// expected-error @+1 {{not affine}}
"my.op"() {a = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----

// expected-error @+1 {{`j` is no dimension or symbol}}
"my.op"() {a = affine_map<(i) -> (j)>} : () -> ()

// -----

// expected-error @+1 {{must be positive}}
"my.op"() {a = vector<0xi8>} : () -> ()

// -----

// expected-error @+1 {{invalid tensor element type}}
"my.op"() {a = tensor<2xnone>} : () -> ()

// -----

// expected-error @+1 {{layout has rank 2}}
"my.op"() {a = memref<2xi8, strided<[1, 1]>>} : () -> ()

// -----

// expected-error @+1 {{expected ')'}}
"my.op"() {a = !my.type<(]>} : () -> ()

// -----

// expected-error @+1 {{expected a line or column number}}
"my.op"() : () -> () loc("file":0:-0)
