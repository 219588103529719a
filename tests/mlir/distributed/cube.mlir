// Faces, an edge and a corner in three dimensions.
// grids: 2x2x2 2x2 4x1
!field = !stencil.field<[-2,6]x[-2,6]x[-2,8]xf64>
!temp = !stencil.temp<?x?x?xf64>

func.func @step(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v0 = stencil.access %x[-1, 0, 0] : !temp
    %v1 = stencil.access %x[0, 2, 0] : !temp
    %v2 = stencil.access %x[0, 0, -1] : !temp
    %v3 = stencil.access %x[1, 0, 1] : !temp
    %v4 = stencil.access %x[-2, -1, 1] : !temp
    %s1 = arith.addf %v0, %v1 : f64
    %s2 = arith.mulf %s1, %v2 : f64
    %s3 = arith.addf %s2, %v3 : f64
    %s4 = arith.mulf %s3, %v4 : f64
    stencil.return %s4 : f64
  }
  stencil.store %r to %out(<[0, 0, 0], [4, 4, 6]>) : !temp to !field
  return
}
