// A field that lacks a dimension.
// grids: 2x2
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>
!row = !stencil.temp<?xf64>

func.func @step(%in: !field, %out: !field, %weights: !stencil.field<[-2,10]xf64>) {
  %t = stencil.load %in : !field -> !temp
  %w = stencil.load %weights : !stencil.field<[-2,10]xf64> -> !row
  %r = stencil.apply(%x = %t : !temp, %y = %w : !row) -> (!temp) {
    %a = stencil.access %x[1, 0] : !temp
    %b = stencil.access %y[_, -2] : !row
    %s = arith.addf %a, %b : f64
    stencil.return %s : f64
  }
  stencil.store %r to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}
