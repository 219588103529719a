// RUN: starter opt %s | FileCheck %s
// RUN: starter opt %s --starter-to-arith | FileCheck %s --check-prefix=LOWERED

// CHECK: starter.square %arg0 : i32
// LOWERED: arith.muli %arg0, %arg0 : i32
func.func @area(%side: i32) -> i32 {
  %area = starter.square %side : i32
  return %area : i32
}
