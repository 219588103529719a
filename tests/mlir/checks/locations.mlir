// RUN: regiolect opt %s --mlir-print-debuginfo | FileCheck %s
// RUN: regiolect opt %s --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL

// CHECK: func.func @f(%arg0: i8 loc("input"))
// CHECK-NEXT: return loc(#[[RETURN:loc[0-9]+]])
// CHECK: #[[RETURN]] = loc("model.py":3:4)
// LOCAL-NOT: #loc
// LOCAL: return loc("model.py":3:4)
// LOCAL-NEXT: } loc("{{.*}}locations.mlir":[[@LINE+1]]:1)
func.func @f(%a: i8 loc("input")) {
  return loc(#defined_later)
}
#defined_later = loc("model.py":3:4)
