func.func @f(%arg0: index) {
  %0 = index.add %arg0, %arg0
  %1 = index.and %arg0, %arg0
  %2 = index.ceildivs %arg0, %arg0
  %3 = index.ceildivu %arg0, %arg0
  %4 = index.divs %arg0, %arg0
  %5 = index.divu %arg0, %arg0
  %6 = index.floordivs %arg0, %arg0
  %7 = index.maxs %arg0, %arg0
  %8 = index.maxu %arg0, %arg0
  %9 = index.mins %arg0, %arg0
  %10 = index.minu %arg0, %arg0
  %11 = index.mul %arg0, %arg0
  %12 = index.or %arg0, %arg0
  %13 = index.rems %arg0, %arg0
  %14 = index.remu %arg0, %arg0
  %15 = index.shl %arg0, %arg0
  %16 = index.shrs %arg0, %arg0
  %17 = index.shru %arg0, %arg0
  %18 = index.sub %arg0, %arg0
  %19 = index.xor %arg0, %arg0
  return
}
// -----
func.func @f(%arg0: index, %arg1: i64) {
  %0 = index.bool.constant true
  %1 = index.casts %arg0 : index to i32
  %2 = index.castu %arg1 : i64 to index
  %3 = index.cmp ult(%arg0, %arg0)
  %4 = index.constant -7
  %5 = index.constant {note} 3
  %6 = index.sizeof
  return
}
