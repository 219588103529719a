// Two stencils meet along a dimension that is not cut.
// grids: 4x1
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>

func.func @step(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %p = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v0 = stencil.access %x[-1, 0] : !temp
    %v1 = stencil.access %x[0, 1] : !temp
    %s1 = arith.addf %v0, %v1 : f64
    stencil.return %s1 : f64
  }
  %q = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v0 = stencil.access %x[1, 1] : !temp
    %v1 = stencil.access %x[0, -2] : !temp
    %s1 = arith.addf %v0, %v1 : f64
    stencil.return %s1 : f64
  }
  %r = stencil.combine 1 at 3 lower = (%p : !temp) upper = (%q : !temp) : !temp
  stencil.store %r to %out(<[0, 0], [8, 8]>) : !temp to !field
  return
}
