// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @decided(
// CHECK-NEXT: "test.use"(%arg0)
// CHECK-NEXT: return
func.func @decided(%a: i8) {
  %yes = arith.constant true
  %flag = arith.constant -1 : i8
  cf.assert %yes, "holds"
  cf.cond_br %yes, ^next(%a : i8), ^gone
^next(%x: i8):
  cf.switch %flag : i8, [default: ^gone, 255: ^end(%x : i8)]
^gone:
  "test.gone"() : () -> ()
  cf.br ^end(%flag : i8)
^end(%y: i8):
  "test.use"(%y) : (i8) -> ()
  return
}

// CHECK-LABEL: @merges_once_the_other_way_is_gone(
// CHECK-NEXT: "test.left"
// CHECK-NEXT: return
func.func @merges_once_the_other_way_is_gone() {
  %yes = arith.constant true
  cf.cond_br %yes, ^left, ^right
^left:
  "test.left"() : () -> ()
  cf.br ^end
^right:
  "test.right"() : () -> ()
  cf.br ^end
^end:
  return
}

// CHECK-LABEL: @skips_empty_blocks(
// CHECK-NEXT: cf.cond_br %arg2, ^bb1(%arg0 : i8), ^bb1(%arg1 : i8)
func.func @skips_empty_blocks(%a: i8, %b: i8, %c: i1) {
  cf.cond_br %c, ^empty(%a : i8), ^end(%b : i8)
^empty(%x: i8):
  cf.br ^end(%x : i8)
^end(%y: i8):
  "test.use"(%y) : (i8) -> ()
  return
}

// CHECK-LABEL: @all_ways_are_one(
// CHECK-NEXT: return
func.func @all_ways_are_one(%a: i8, %c: i1) {
  cf.cond_br %c, ^next, ^next
^next:
  cf.switch %a : i8, [default: ^end, 1: ^end]
^end:
  return
}

// CHECK-LABEL: @endless_loop_stays(
// CHECK: cf.assert %false
// CHECK-NEXT: cf.cond_br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.br ^bb1
func.func @endless_loop_stays(%c: i1) {
  %no = arith.constant false
  cf.assert %no, "fails"
  cf.cond_br %c, ^ping, ^end
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
^end:
  return
}
