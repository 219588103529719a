func.func @f(%arg0: i32, %arg1: f32, %arg2: i1) {
  %0 = emitc.add %arg0, %arg0 : (i32, i32) -> i32
  %1 = emitc.bitwise_and %arg0, %arg0 : (i32, i32) -> i32
  %2 = emitc.bitwise_left_shift %arg0, %arg0 : (i32, i32) -> i32
  %3 = emitc.bitwise_or %arg0, %arg0 : (i32, i32) -> i32
  %4 = emitc.bitwise_right_shift %arg0, %arg0 : (i32, i32) -> i32
  %5 = emitc.bitwise_xor %arg0, %arg0 : (i32, i32) -> i32
  %6 = emitc.div %arg0, %arg0 : (i32, i32) -> i32
  %7 = emitc.mul %arg0, %arg0 : (i32, i32) -> i32
  %8 = emitc.rem %arg0, %arg0 : (i32, i32) -> i32
  %9 = emitc.sub %arg0, %arg0 : (i32, i32) -> i32
  %10 = emitc.bitwise_not %arg0 : (i32) -> i32
  %11 = emitc.unary_minus %arg0 : (i32) -> i32
  %12 = emitc.unary_plus %arg0 : (i32) -> i32
  %13 = emitc.logical_and %arg0, %arg1 : i32, f32
  %14 = emitc.logical_or %arg0, %arg1 : i32, f32
  %15 = emitc.logical_not %arg0 : i32
  %16 = emitc.cmp three_way, %arg0, %arg0 : (i32, i32) -> !emitc.opaque<"std::strong_ordering">
  %17 = emitc.conditional %arg2, %arg0, %arg0 : i32
  %18 = emitc.cast %arg0 : i32 to !emitc.size_t
  %19 = emitc.literal "M_PI" : f32
  return
}
// -----
"emitc.global"() <{static_specifier, sym_name = "counter", type = i32}> : () -> ()
func.func @f(%arg0: !emitc.array<2x3xf32>, %arg1: index, %arg2: i32) {
  %0 = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.lvalue<i32>
  %1 = emitc.address_of %0 : !emitc.lvalue<i32>
  %2 = emitc.dereference %1 : !emitc.ptr<i32>
  %3 = emitc.apply "&"(%0) : (!emitc.lvalue<i32>) -> !emitc.ptr<i32>
  %4 = emitc.load %2 : <i32>
  emitc.assign %4 : i32 to %0 : <i32>
  %5 = emitc.subscript %arg0[%arg1, %arg2] : (!emitc.array<2x3xf32>, index, i32) -> !emitc.lvalue<f32>
  %6 = emitc.call_opaque "max"(%arg2) {args = [0 : index, 2 : i32], template_args = [i32]} : (i32) -> i32
  emitc.verbatim "#pragma once"
  emitc.verbatim "f({}, {});" args %arg2, %4 : i32, i32
  %7 = emitc.get_global @counter : !emitc.lvalue<i32>
  return
}
// -----
emitc.file "first" {
  emitc.declare_func @twice
  "emitc.func"() <{function_type = (i32) -> i32, sym_name = "twice"}> ({
  ^bb0(%arg0: i32):
    %0 = emitc.call @twice(%arg0) : (i32) -> i32
    emitc.return %0 : i32
  }) : () -> ()
}
// -----
emitc.class final @Counter {
  "emitc.field"() <{sym_name = "count", type = i32}> : () -> ()
  "emitc.func"() <{function_type = () -> (), sym_name = "read"}> ({
    %0 = emitc.get_field @count : i32
    emitc.return
  }) : () -> ()
}
// -----
func.func @f(%arg0: i32) {
  %0 = "emitc.expression"(%arg0) ({
  ^bb0(%inner: i32):
    %negated = emitc.unary_minus %inner : (i32) -> i32
    emitc.yield %negated : i32
  }) : (i32) -> i32
  return
}
// -----
%0 = "emitc.constant"() <{value = 4 : i32}> : () -> i32
// -----
%0 = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.lvalue<!emitc.opaque<"pair">>
%1 = "emitc.member"(%0) <{member = "first"}> : (!emitc.lvalue<!emitc.opaque<"pair">>) -> !emitc.lvalue<i32>
%2 = "emitc.member_of_ptr"(%0) <{member = "first"}> : (!emitc.lvalue<!emitc.opaque<"pair">>) -> !emitc.lvalue<i32>
