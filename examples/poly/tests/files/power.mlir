// RUN: poly opt %s --lower-poly | FileCheck %s --implicit-check-not=poly. --implicit-check-not=unrealized

!p = !poly.poly<4>

// CHECK: func.func private @power(%arg0: tensor<5xi32>, %arg1: index) -> tensor<5xi32>
// CHECK: scf.for {{.*}} -> (tensor<5xi32>)
func.func private @power(%base: !p, %exponent: index) -> !p {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = poly.constant [1] : !p
  %result = scf.for %i = %c0 to %exponent step %c1 iter_args(%so_far = %one) -> (!p) {
    %next = poly.mul %so_far, %base : !p
    scf.yield %next : !p
  }
  return %result : !p
}

// (2 + 3x)^4 + (2 + 3x) at 5 is 17^4 + 17 = 83538, and that modulo 1000 is 538. Together: 84076.
// CHECK: call @power({{.*}}) : (tensor<5xi32>, index) -> tensor<5xi32>
func.func @main() -> i32 {
  %line = poly.constant [2, 3] : !p
  %four = arith.constant 4 : index
  %five = arith.constant 5 : i32
  %power = call @power(%line, %four) : (!p, index) -> !p
  %sum = poly.add %power, %line : !p
  %value = poly.eval %sum at %five : !p
  %remainder = poly.eval %sum at %five mod 1000 : !p
  %both = arith.addi %value, %remainder : i32
  return %both : i32
}
