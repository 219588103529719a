// The type of the tokens is defined only in C++.
func.func @f(%arg0: !gpu.async.token) {
  %0 = "gpu.wait"(%arg0) : (!gpu.async.token) -> !gpu.async.token
  "gpu.wait"(%0) : (!gpu.async.token) -> ()
  %1 = gpu.thread_id x upper_bound 32
  return
}
