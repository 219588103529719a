// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s

// Distinct attributes are numbered anew, inside the text of an unknown dialect as outside it.
// CHECK: a = #my.scope<id = distinct[0]<>, domain = distinct[1]<>>, b = distinct[1]<>, c = distinct[2]<>
"my.op"() {a = #my.scope<id = distinct[7]<>, domain = distinct[0]<>>, b = distinct[0]<>, c = distinct[1]<>} : () -> ()

// -----

// A resource that only such text names is kept, and so are the resources of unknown dialects.
// CHECK: a = #my.weights<dense_resource<blob> : tensor<1xi32>, 2>
// CHECK: builtin: {
// CHECK-NEXT: blob: "0x0400000001000000"
// CHECK: my: {
// CHECK-NEXT: own: "0x0400000002000000"
"my.op"() {a = #my.weights<dense_resource<blob> : tensor<1xi32>, 2>} : () -> ()
{-# dialect_resources: {builtin: {blob: "0x0400000001000000"}, my: {own: "0x0400000002000000"}} #-}

// -----

// Words that only look like those stay as they are.
// CHECK: a = #my.rows<indistinct[7]<>, distinct[a, b]>
"my.op"() {a = #my.rows<indistinct[7]<>, distinct[a, b]>} : () -> ()
