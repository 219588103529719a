// RUN: regiolect opt %s | FileCheck %s
// RUN: regiolect opt %s --mlir-print-op-generic | regiolect opt | FileCheck %s

!q = !fixed.num<i16, 8>

// CHECK-LABEL: func.func @blend
// CHECK-SAME:  (%[[X:.*]]: !fixed.num<i16, 8>)
func.func @blend(%x: !q) -> !q {
  // CHECK-NEXT: %[[PART:.*]] = fixed.constant <3 over 4> : <i16, 8>
  %part = fixed.constant <3 over 4> : !q
  // CHECK-NEXT: %[[TWO:.*]] = fixed.constant <2> : <i16, 8>
  %two = fixed.constant #fixed.ratio<2 over 1> : !q
  // CHECK-NEXT: %[[SCALED:.*]] = fixed.scale[%[[X]], %[[PART]]] over [%[[TWO]]] round nearest : <i16, 8>
  %scaled = fixed.scale [%x, %part] over [%two] round nearest : !q
  // CHECK-NEXT: %[[SAFE:.*]] = fixed.saturate -> !fixed.num<i16, 8> {
  %safe = fixed.saturate -> !q {
    // CHECK-NEXT: %[[SUM:.*]] = fixed.add %[[SCALED]], %[[X]] : <i16, 8>
    %sum = fixed.add %scaled, %x : !q
    // CHECK-NEXT: fixed.yield %[[SUM]] : !fixed.num<i16, 8>
    fixed.yield %sum : !q
  }
  // CHECK: fixed.call @blend(%[[SAFE]]) : (!fixed.num<i16, 8>) -> !fixed.num<i16, 8>
  %again = fixed.call @blend(%safe) : (!q) -> !q
  return %again : !q
}
