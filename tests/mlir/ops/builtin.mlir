module @outer attributes {my.tag, sym_visibility = "private"} {
  module {
  }
  func.func @f() {
    return
  }
}

// -----

%0 = unrealized_conversion_cast to i8
%1:2 = unrealized_conversion_cast %0, %0 : i8, i8 to f32, !my.type {my.tag}

// -----

// Types.
#map = affine_map<(d0) -> (d0 * 2)>
"my.types"() {a = [i0, si7, ui128, index, none, tf32, f80, f8E4M3B11FNUZ, complex<f16>, tuple<>, tuple<i1, tuple<f32>>], b = [() -> (), (i1) -> (() -> i8), (i1, i2) -> (i3, i4)], c = [vector<f32>, vector<2x[4]xi8>, tensor<0x?xf32>, tensor<*xi1>, tensor<2xf32, "sparse">], d = [memref<*xf32, 1>, memref<2x?xf32, strided<[?, 1], offset: 4>, "near">, memref<2xmemref<f32>, #map>]} : () -> ()

// -----

// Numbers, strings and containers.
#distinct = distinct[0]<1 : i64>
"my.attributes"() {a = [-1 : i8, 255 : ui8, 1, true, 1 : index, 3.000000e-01, 0.69999999999999996, 0x4132D68700000000 : f64, 0x7FC00000 : f32, 2.000000e+00 : f4E2M1FN], b = ["a\22b\\\0A\FF", "typed" : i8, @a::@"b c", unit, {"a b" = {}, z}], c = [array<i1: true>, array<i64>, array<f32: 1.500000e+00, -0.000000e+00>], d = [distinct[1]<>, #distinct, distinct[1]<>]} : () -> ()

// -----

// Elements.
"my.elements"() {a = dense<[[1, 2], [3, -4]]> : tensor<2x2xi3>, b = dense<7> : vector<2xi8>, c = dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f32>>, d = dense<> : tensor<0x2xf32>, e = dense<["a", "b"]> : tensor<2x!my.string>, f = dense<"0x01020408102040800102040810"> : tensor<104xi1>, g = sparse<[[0, 1]], 5> : tensor<2x2xi8>, h = dense<1> : tensor<1000000x1000000xi8>} : () -> ()

// -----

"my.resources"() {a = dense_resource<weights> : tensor<2xi8>, b = dense_resource<absent> : tensor<1xi8>} : () -> ()

{-#
  dialect_resources: {
    builtin: {
      weights: "0x010000000A0B"
    }
  },
  external_resources: {
    tool: {
      on: true,
      name: "x"
    }
  }
#-}

// -----

// Affine maps and sets, and locations as attributes.
#loc = loc("a.py":1:2)
#loc1 = loc("b.py":3:4 to :9)
#loc2 = loc("c.py":5:6 to 7:8)
#map = affine_map<(d0, d1)[s0] -> (d0 + 2, d1 floordiv 4 - s0, d0 mod 3)>
#set = affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 - 2 == 0)>
#loc3 = loc("f"(#loc))
#loc4 = loc(fused<"why">[#loc1, #loc2])
#loc5 = loc(callsite(#loc3 at #loc4))
"my.aliases"() {a = #map, b = #set, c = #loc5} : () -> ()

// -----

// Unknown ops: properties, blocks, and uses before definitions.
"my.graph"() <{p = #my.mode<fast>}> ({
  %0 = "my.first"(%1#1) : (!my<"odd">) -> i1
  %1:2 = "my.second"(%0) : (i1) -> (i8, !my<"odd">)
}, {
^bb0(%arg0: i1):
  "my.fork"(%arg0)[^bb2, ^bb2] : (i1) -> ()
^bb1:  // no predecessors
  "my.end"() : () -> ()
^bb2(%0: f32):  // 2 preds: ^bb0, ^bb0
  "my.end"(%0) : (f32) -> ()
}) : () -> ()

// -----

// Unlike mlir-opt, aliases that the text of an unknown dialect uses stay defined.
#file = #my.file<"a.c">
#map = affine_map<(d0) -> (d0 + 1)>
#scope = #my.scope<file = #file, layout = #map>
"my.op"() {a = #my.variable<#scope, #scope>} : () -> ()

// -----

// Unlike mlir-opt, an unknown dialect can supply element types, layouts and memory spaces.
"my.op"() {a = [vector<4x!my.pointer>, memref<4x!my.pointer, #my.space<2>>, memref<4xf32, #my.layout, 1>]} : () -> ()
