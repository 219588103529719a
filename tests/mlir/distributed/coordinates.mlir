// Coordinates are those of the whole domain on every rank.
// grids: 2x2
!field = !stencil.field<[-2,12]x[-2,10]xf64>
!temp = !stencil.temp<?x?xf64>

func.func @step(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %i = stencil.index 0 <[1, 0]>
    %j = stencil.index 1 <[0, -1]>
    %v = stencil.dyn_access %x[%i, %j] in <[0, -1]> : <[1, 0]> : !temp
    %ii = arith.index_cast %i : index to i64
    %jj = arith.index_cast %j : index to i64
    %fi = arith.sitofp %ii : i64 to f64
    %fj = arith.sitofp %jj : i64 to f64
    %p = arith.mulf %v, %fi : f64
    %s = arith.addf %p, %fj : f64
    stencil.return %s : f64
  }
  stencil.store %r to %out(<[2, 0], [10, 8]>) : !temp to !field
  return
}
