func.func @memory(%arg0: !stencil.field<?x?xf64>, %arg1: memref<10x10xf64>) {
  %0 = stencil.alloc : !stencil.field<[-1,9]x[-1,9]xf64>
  %1 = stencil.cast %arg0 : !stencil.field<?x?xf64> -> !stencil.field<[-1,9]x[-1,9]xf64>
  %2 = stencil.external_load %arg1 attributes {note} : memref<10x10xf64> -> !stencil.field<[-1,9]x[-1,9]xf64>
  %3 = stencil.load %1 : !stencil.field<[-1,9]x[-1,9]xf64> -> !stencil.temp<?x?xf64>
  %4 = stencil.load %2 : !stencil.field<[-1,9]x[-1,9]xf64> -> !stencil.temp<[0,8]x[0,8]xf64>
  %5 = stencil.buffer %4 : !stencil.temp<[0,8]x[0,8]xf64> -> !stencil.field<[0,8]x[0,8]xf64>
  stencil.store %3 to %0(<[0, 0], [8, 8]>) : !stencil.temp<?x?xf64> to !stencil.field<[-1,9]x[-1,9]xf64>
  stencil.external_store %0 to %arg1 : !stencil.field<[-1,9]x[-1,9]xf64> to memref<10x10xf64>
  return
}

// -----

func.func @values(%arg0: !stencil.temp<?x?xf64>, %arg1: !stencil.temp<?xf64>, %arg2: f64) {
  %0:2 = stencil.apply(%arg3 = %arg0 : !stencil.temp<?x?xf64>, %arg4 = %arg1 : !stencil.temp<?xf64>, %arg5 = %arg2 : f64) -> (!stencil.temp<?x?xf64>, !stencil.temp<?x?xf64>) attributes {note} {
    %2 = stencil.access %arg3[-1, 0] : !stencil.temp<?x?xf64>
    %3 = stencil.access %arg4[_, 1] attributes {note} : !stencil.temp<?xf64>
    %4 = stencil.index 1 <[0, -1]>
    %5 = stencil.dyn_access %arg3[%4, %4] in <[-1, -1]> : <[1, 1]> : !stencil.temp<?x?xf64>
    %6 = stencil.store_result %5 : !stencil.result<f64>
    %7 = stencil.store_result : !stencil.result<f64>
    stencil.reduce %2 init %arg5 {
    ^bb0(%arg6: f64, %arg7: f64):
      stencil.yield %arg6 : f64
    } : f64
    stencil.return %6, %7 : !stencil.result<f64>, !stencil.result<f64>
  }
  %1 = stencil.buffer %0#0 : !stencil.temp<?x?xf64> -> !stencil.temp<?x?xf64>
  return
}

// -----

func.func @fields(%arg0: !stencil.field<[-1,9]xf32>, %arg1: !stencil.field<[0,8]xf32>) {
  stencil.apply(%arg2 = %arg0 : !stencil.field<[-1,9]xf32>) outs (%arg1 : !stencil.field<[0,8]xf32>) {
    %0 = stencil.access %arg2[0] : !stencil.field<[-1,9]xf32>
    %1 = stencil.access %arg2[1] : !stencil.field<[-1,9]xf32>
    stencil.return %0, %1 unroll <[2]> : f32, f32
  } to <[0], [8]>
  return
}

// -----

func.func @combine(%arg0: !stencil.temp<?xf64>) {
  %0 = stencil.combine 0 at 4 lower = (%arg0 : !stencil.temp<?xf64>) upper = (%arg0 : !stencil.temp<?xf64>) : !stencil.temp<?xf64>
  %1:3 = stencil.combine 0 at -4 lower = (%arg0 : !stencil.temp<?xf64>) upper = (%0 : !stencil.temp<?xf64>) lowerext = %0 : !stencil.temp<?xf64> upperext = %0 : !stencil.temp<?xf64> : !stencil.temp<?xf64>, !stencil.temp<?xf64>, !stencil.temp<?xf64>
  return
}

// -----

func.func @columns(%arg0: !stencil.field<[0,4]x[0,4]xtensor<12xf32>>) {
  %0 = stencil.load %arg0 : !stencil.field<[0,4]x[0,4]xtensor<12xf32>> -> !stencil.temp<[0,4]x[0,4]xtensor<10xf32>>
  return
}

// -----

// Unlike xdsl-opt, we keep an access without a mapping in generic form, since the custom form would give it one.
func.func @unmapped(%arg0: !stencil.temp<?xf32>) {
  %0 = stencil.apply(%arg1 = %arg0 : !stencil.temp<?xf32>) -> (!stencil.temp<?xf32>) {
    %1 = "stencil.access"(%arg1) {offset = #stencil.index<[1]>} : (!stencil.temp<?xf32>) -> f32
    stencil.return %1 : f32
  }
  return
}
