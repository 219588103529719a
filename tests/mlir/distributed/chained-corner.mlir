// Neither stencil is diagonal, but one after the other they are.
// grids: 2x2
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>

func.func @step(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %p = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v0 = stencil.access %x[0, 0] : !temp
    %v1 = stencil.access %x[1, 0] : !temp
    %s1 = arith.addf %v0, %v1 : f64
    stencil.return %s1 : f64
  }
  %b = stencil.buffer %p : !temp -> !temp
  %r = stencil.apply(%x = %b : !temp) -> (!temp) {
    %v0 = stencil.access %x[0, -1] : !temp
    %v1 = stencil.access %x[0, 0] : !temp
    %s1 = arith.addf %v0, %v1 : f64
    stencil.return %s1 : f64
  }
  stencil.store %r to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}
