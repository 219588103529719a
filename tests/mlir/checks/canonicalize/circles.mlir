// RUN: regiolect opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// In a graph region ops can feed each other, and no pattern may follow them round for ever.

%one = arith.constant 1 : i8
%three = arith.constant 3 : i8
%sum_user = arith.addi %a, %one : i8
%a = arith.addi %b, %one : i8
%b = arith.subi %three, %a : i8
%product = arith.muli %product, %three : i8
%i = affine.apply affine_map<(d0) -> (d0 + 1)>(%j)
%j = affine.apply affine_map<(d0) -> (d0 + 2)>(%i)
%x = arith.bitcast %y : f32 to i32
%y = arith.bitcast %x : i32 to f32
%negated = arith.negf %negated : f32
%square = arith.mulf %negated, %negated : f32

// CHECK: arith.subi
// CHECK: arith.muli
// CHECK: affine.apply
// CHECK: "test.use"
"test.use"(%sum_user, %product, %i, %x, %square) : (i8, i8, index, i32, f32) -> ()
