// Unlike mlir-opt, an alias in the text of an unknown dialect stays one, whatever it stands for, and only there.
!word = i32
#callee = @f
#size = 4 : i64
func.func @f(%arg0: !my.array<#size x !word>, %arg1: i32) attributes {my.size = 4 : i64, my.tail = #my.to<#callee>} {
  call @f(%arg0, %arg1) : (!my.array<#size x !word>, i32) -> ()
  return
}

// -----

// Unlike mlir-opt, so do those in the properties of an unknown op.
#map = affine_map<(d0) -> (d0 + 1)>
#inner = #my.inner<#map>
"my.op"() <{a = #my.outer<[#inner], "#text">}> : () -> ()
"my.op"() <#my.properties<#map>> : () -> ()

// -----

// Known ops in unknown ones, and the reverse.
"my.module"() ({
  func.func @f(%arg0: memref<4xf32>) {
    affine.for %arg1 = 0 to 4 {
      "my.region"() ({
        %0 = affine.load %arg0[%arg1] : memref<4xf32>
        "my.yield"(%0) : (f32) -> ()
      }) : () -> ()
    }
    "my.jump"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "my.return"() : () -> ()
  }
}) : () -> ()

// -----

// Unlike mlir-opt, an unknown symbol could be a function.
"my.function"() <{sym_name = "f"}> : () -> ()
%f = func.constant @f : () -> ()

// -----

// Unlike mlir-opt, known ops work on unknown element types, layouts and memory spaces.
func.func @f(%arg0: memref<4x!my.element, #my.layout<1>, #my.space<global>>) {
  %0 = affine.load %arg0[0] : memref<4x!my.element, #my.layout<1>, #my.space<global>>
  return
}

// -----

// Unlike mlir-opt, a lone unknown attribute in a memref type could be its layout.
func.func @f(%arg0: memref<4xf32, #my.tiled>) {
  %cast = memref.cast %arg0 : memref<4xf32, #my.tiled> to memref<4xf32, strided<[2]>>
  %subview = memref.subview %arg0[1] [2] [1] : memref<4xf32, #my.tiled> to memref<2xf32, strided<[?], offset: ?>>
  return
}

// -----

// An inner region can reuse a label that the outer one has used and not yet defined.
"my.op"() ({
  "my.go"()[^bb1, ^bb2] : () -> ()
^bb1:  // pred: ^bb0
  "my.op"() ({
    "my.go"()[^bb2] : () -> ()
  ^bb1:  // pred: ^bb2
    "my.end"() : () -> ()
  ^bb2:  // pred: ^bb0
    "my.go"()[^bb1] : () -> ()
  }) : () -> ()
  "my.go"()[^bb2] : () -> ()
^bb2:  // 2 preds: ^bb0, ^bb1
  "my.end"() : () -> ()
}) : () -> ()
