// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @wraps(
// CHECK: "test.use"(%c-56_i8, %c-107_i8, %c44_i8, %c-56_i8, %c-1_i8, %c31_i8)
func.func @wraps() {
  %big = arith.constant 100 : i8
  %three = arith.constant 3 : i8
  %neg = arith.constant -7 : i8
  %r0 = arith.addi %big, %big : i8
  %r1 = arith.subi %neg, %big : i8
  %r2 = arith.muli %big, %three : i8
  %r3 = arith.shli %neg, %three : i8
  %r4 = arith.shrsi %neg, %three : i8
  %r5 = arith.shrui %neg, %three : i8
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5) : (i8, i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @divisions_round_each_their_way(
// CHECK: "test.use"(%c-3_i8, %c-4_i8, %c-3_i8, %c-25_i8, %c-1_i8, %c124_i8, %c125_i8, %c4_i8)
func.func @divisions_round_each_their_way() {
  %neg = arith.constant -7 : i8
  %two = arith.constant 2 : i8
  %min = arith.constant -128 : i8
  %five = arith.constant 5 : i8
  %r0 = arith.divsi %neg, %two : i8
  %r1 = arith.floordivsi %neg, %two : i8
  %r2 = arith.ceildivsi %neg, %two : i8
  %r3 = arith.ceildivsi %min, %five : i8
  %r4 = arith.remsi %neg, %two : i8
  %r5 = arith.divui %neg, %two : i8
  %r6 = arith.ceildivui %neg, %two : i8
  %r7 = arith.remui %neg, %five : i8
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7) : (i8, i8, i8, i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @undefined_stays(
// CHECK: "test.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14)
func.func @undefined_stays() {
  %zero = arith.constant 0 : i8
  %min = arith.constant -128 : i8
  %ones = arith.constant -1 : i8
  %eight = arith.constant 8 : i8
  %r0 = arith.divsi %eight, %zero : i8
  %r1 = arith.divui %eight, %zero : i8
  %r2 = arith.ceildivsi %eight, %zero : i8
  %r3 = arith.ceildivui %eight, %zero : i8
  %r4 = arith.floordivsi %eight, %zero : i8
  %r5 = arith.remsi %eight, %zero : i8
  %r6 = arith.remui %eight, %zero : i8
  %r7 = arith.divsi %min, %ones : i8
  %r8 = arith.ceildivsi %min, %ones : i8
  %r9 = arith.floordivsi %min, %ones : i8
  %r10 = arith.remsi %min, %ones : i8
  %r11 = arith.shli %zero, %eight : i8
  %r12 = arith.shrsi %zero, %eight : i8
  %r13 = arith.shrui %zero, %eight : i8
  %r14 = arith.shli %eight, %ones : i8
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @wide(
// CHECK: "test.use"(%c0_i129, %c-1_i129, %c1_i129)
func.func @wide() {
  %one = arith.constant 1 : i129
  %far = arith.constant 128 : i129
  %top = arith.shli %one, %far : i129
  %r0 = arith.addi %top, %top : i129
  %r1 = arith.shrsi %top, %far : i129
  %r2 = arith.shrui %top, %far : i129
  "test.use"(%r0, %r1, %r2) : (i129, i129, i129) -> ()
  return
}

// CHECK-LABEL: @one_bit(
// CHECK: "test.use"(%arg0, %arg0, %0, %arg0, %true)
func.func @one_bit(%a: i1) {
  %t = arith.constant true
  %r0 = arith.muli %a, %t : i1
  %r1 = arith.divui %a, %t : i1
  %r2 = arith.divsi %t, %t : i1
  %r3 = arith.maxsi %a, %t : i1
  %r4 = arith.maxui %a, %t : i1
  "test.use"(%r0, %r1, %r2, %r3, %r4) : (i1, i1, i1, i1, i1) -> ()
  return
}

// CHECK-LABEL: @neutral(
// CHECK-NEXT: "test.use"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0)
func.func @neutral(%a: i8, %b: i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %ones = arith.constant -1 : i8
  %min = arith.constant -128 : i8
  %max = arith.constant 127 : i8
  %r0 = arith.addi %a, %zero : i8
  %r1 = arith.subi %a, %zero : i8
  %r2 = arith.muli %a, %one : i8
  %r3 = arith.divsi %a, %one : i8
  %r4 = arith.ceildivui %a, %one : i8
  %r5 = arith.shli %a, %zero : i8
  %r6 = arith.shrui %a, %zero : i8
  %r7 = arith.andi %a, %ones : i8
  %r8 = arith.ori %a, %zero : i8
  %r9 = arith.xori %a, %zero : i8
  %r10 = arith.maxsi %a, %min : i8
  %r11 = arith.minsi %a, %max : i8
  %r12 = arith.maxui %a, %zero : i8
  %r13 = arith.minui %a, %ones : i8
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @decisive(
// CHECK: "test.use"(%c0_i8, %c0_i8, %c0_i8, %c0_i8, %c0_i8, %c-1_i8, %c-1_i8, %c127_i8)
func.func @decisive(%a: i8, %b: i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %ones = arith.constant -1 : i8
  %max = arith.constant 127 : i8
  %not = arith.xori %a, %ones : i8
  %r0 = arith.muli %zero, %a : i8
  %r1 = arith.subi %a, %a : i8
  %r2 = arith.xori %a, %a : i8
  %r3 = arith.remui %a, %one : i8
  %r4 = arith.andi %not, %a : i8
  %r5 = arith.ori %a, %not : i8
  %r6 = arith.ori %a, %ones : i8
  %r7 = arith.maxsi %a, %max : i8
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7) : (i8, i8, i8, i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @inverses(
// CHECK-NEXT: "test.use"(%arg1, %arg0, %arg1, %arg0, %arg1, %arg0)
func.func @inverses(%a: i8, %b: i8) {
  %sum = arith.addi %a, %b : i8
  %difference = arith.subi %a, %b : i8
  %mixed = arith.xori %a, %b : i8
  %both = arith.andi %a, %b : i8
  %least = arith.minui %a, %b : i8
  %r0 = arith.subi %sum, %a : i8
  %r1 = arith.addi %b, %difference : i8
  %r2 = arith.subi %a, %difference : i8
  %r3 = arith.xori %mixed, %b : i8
  %r4 = arith.ori %both, %b : i8
  %r5 = arith.maxui %a, %least : i8
  "test.use"(%r0, %r1, %r2, %r3, %r4, %r5) : (i8, i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @repeats(
// CHECK: "test.use"(%0, %1)
func.func @repeats(%a: i8, %b: i8) {
  %both = arith.andi %a, %b : i8
  %rest = arith.remsi %a, %b : i8
  %r0 = arith.andi %both, %a : i8
  %r1 = arith.remsi %rest, %b : i8
  "test.use"(%r0, %r1) : (i8, i8) -> ()
  return
}

// CHECK-LABEL: @division_needs_its_promise(
// CHECK: "test.use"(%arg0, %1)
func.func @division_needs_its_promise(%a: i8, %b: i8) {
  %product = arith.muli %a, %b overflow<nsw> : i8
  %r0 = arith.divsi %product, %b : i8
  %r1 = arith.divui %product, %b : i8
  "test.use"(%r0, %r1) : (i8, i8) -> ()
  return
}

// CHECK-LABEL: @regrouping_drops_promises(
// CHECK: arith.addi %arg0, %c-56_i8 : i8
// CHECK-NEXT: arith.addi %arg0, %c97_i8 : i8
// CHECK-NEXT: arith.subi %c-97_i8, %arg0 : i8
// CHECK-NEXT: arith.muli %arg0, %c44_i8 : i8
// CHECK-NEXT: "test.use"(%0, %1, %2, %3, %c0_i8)
func.func @regrouping_drops_promises(%a: i8, %b: i8) {
  %big = arith.constant 100 : i8
  %three = arith.constant 3 : i8
  %sum = arith.addi %a, %big overflow<nsw> : i8
  %rest = arith.subi %three, %a overflow<nuw> : i8
  %product = arith.muli %a, %big overflow<nsw> : i8
  %masked = arith.andi %a, %big : i8
  %r0 = arith.addi %sum, %big overflow<nsw> : i8
  %r1 = arith.subi %big, %rest : i8
  %r2 = arith.subi %rest, %big : i8
  %r3 = arith.muli %product, %three overflow<nsw> : i8
  %r4 = arith.andi %masked, %three : i8
  "test.use"(%r0, %r1, %r2, %r3, %r4) : (i8, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @negations(
// CHECK: %0 = arith.subi %arg0, %arg1
// CHECK-NEXT: %1 = arith.subi %c0_i8, %arg1
func.func @negations(%a: i8, %b: i8) {
  %ones = arith.constant -1 : i8
  %negated = arith.muli %b, %ones : i8
  %difference = arith.subi %a, %b : i8
  %r0 = arith.addi %negated, %a : i8
  %r1 = arith.subi %difference, %a : i8
  "test.use"(%r0, %r1) : (i8, i8) -> ()
  return
}

// CHECK-LABEL: @extended(
// CHECK: %0 = arith.muli %arg0, %arg1
// CHECK-NEXT: "test.use"(%c-112_i8, %true, %c64_i8, %c12_i8, %c-100_i8, %0)
func.func @extended(%a: i8, %b: i8) {
  %x = arith.constant -56 : i8
  %sum, %carry = arith.addui_extended %x, %x : i8, i1
  %low, %signed = arith.mulsi_extended %x, %x : i8
  %same, %unsigned = arith.mului_extended %x, %x : i8
  %product, %unused = arith.mului_extended %a, %b : i8
  "test.use"(%sum, %carry, %low, %signed, %unsigned, %product) : (i8, i1, i8, i8, i8, i8) -> ()
  return
}

// CHECK-LABEL: @splats_stay_splats(
// CHECK-NEXT: arith.constant dense<-56> : tensor<1000000x1000000xi8>
func.func @splats_stay_splats() {
  %x = arith.constant dense<100> : tensor<1000000x1000000xi8>
  %r0 = arith.addi %x, %x : tensor<1000000x1000000xi8>
  "test.use"(%r0) : (tensor<1000000x1000000xi8>) -> ()
  return
}

// CHECK-LABEL: @each_element(
// CHECK-DAG: dense<[0, 6, 44]>
// CHECK: arith.divui
func.func @each_element() {
  %x = arith.constant dense<[0, 2, 100]> : vector<3xi8>
  %y = arith.constant dense<3> : vector<3xi8>
  %r0 = arith.muli %x, %y : vector<3xi8>
  %r1 = arith.divui %y, %x : vector<3xi8>
  "test.use"(%r0, %r1) : (vector<3xi8>, vector<3xi8>) -> ()
  return
}

// CHECK-LABEL: @no_constant_of_dynamic_shape(
// CHECK-NEXT: arith.subi
func.func @no_constant_of_dynamic_shape(%a: tensor<?xi8>) {
  %r0 = arith.subi %a, %a : tensor<?xi8>
  "test.use"(%r0) : (tensor<?xi8>) -> ()
  return
}
