// Two outputs, each with a box of cells at a time.
// grids: 2x2
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>

func.func @step(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %p, %q = stencil.apply(%x = %t : !temp) -> (!temp, !temp) {
    %a = stencil.access %x[-1, 0] : !temp
    %b = stencil.access %x[2, 0] : !temp
    %c = stencil.access %x[0, 1] : !temp
    %d = arith.addf %a, %c : f64
    stencil.return %a, %b, %c, %d, %d, %a, %b, %c unroll <[2, 2]> : f64, f64, f64, f64, f64, f64, f64, f64
  }
  stencil.store %p to %out(<[0, 0], [8, 8]>) : !temp to !field
  stencil.store %q to %in(<[0, 0], [8, 8]>) : !temp to !field
  return
}
