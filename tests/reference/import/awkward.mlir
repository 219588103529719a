module {
  func.func @f(%arg0: i32, %arg1: !awkward.hidden<a b>, %arg2: !awkward.own<[1] -> 2>) {
    %0 = awkward.type %arg0, %arg0 self %arg0 type 5 "1d" <no|type> {aB = array<i64: 1>, build, crate = "c"} : <i1, self = 4>
    %1 = awkward.type %arg0, %arg0 type 5 fn <type> {a_b = [1], set_type = 2 : i32} : <i1>
    %result, %result2 = "awkward.has-dash"(%arg1, %arg2) : (!awkward.hidden<a b>, !awkward.own<[1] -> 2>) -> (i1, i1)
    awkward.region {
    }
    return
  }
}
