// Cells that get no value keep the one in their field.
// grids: 2x2
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>

func.func @step(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %i = stencil.index 0 <[0, 0]>
    %j = stencil.index 1 <[0, 0]>
    %is_above = arith.cmpi slt, %i, %j : index
    %cell = scf.if %is_above -> (!stencil.result<f64>) {
      %v = stencil.access %x[0, 1] : !temp
      %some = stencil.store_result %v : !stencil.result<f64>
      scf.yield %some : !stencil.result<f64>
    } else {
      %none = stencil.store_result : !stencil.result<f64>
      scf.yield %none : !stencil.result<f64>
    }
    stencil.return %cell : !stencil.result<f64>
  }
  stencil.store %r to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}
