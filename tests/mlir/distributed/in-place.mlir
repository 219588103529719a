// Each field is overwritten while a temp still holds its old cells.
// grids: 2x2
!field = !stencil.field<[-2,10]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>

func.func @step(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %u = stencil.load %out : !field -> !temp
  %p = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v0 = stencil.access %x[-1, 0] : !temp
    %v1 = stencil.access %x[0, 1] : !temp
    %s1 = arith.addf %v0, %v1 : f64
    stencil.return %s1 : f64
  }
  stencil.store %p to %out(<[0, 0], [8, 8]>) : !temp to !field
  %q = stencil.apply(%x = %u : !temp) -> (!temp) {
    %v0 = stencil.access %x[1, 0] : !temp
    %v1 = stencil.access %x[0, -1] : !temp
    %s1 = arith.addf %v0, %v1 : f64
    stencil.return %s1 : f64
  }
  stencil.store %q to %in(<[0, 0], [8, 8]>) : !temp to !field
  %w = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %w : !temp) -> (!temp) {
    %v0 = stencil.access %x[-1, 0] : !temp
    %v1 = stencil.access %x[1, 1] : !temp
    %s1 = arith.addf %v0, %v1 : f64
    stencil.return %s1 : f64
  }
  stencil.store %r to %in(<[0, 0], [8, 8]>) : !temp to !field
  return
}
