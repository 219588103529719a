// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --inline | FileCheck %s --check-prefix=INLINE
// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --symbol-dce | FileCheck %s --check-prefix=DCE

// INLINE-NOT: private
// INLINE: func.func @main
// INLINE-NEXT: %[[SQUARE:.*]] = arith.muli %arg1, %arg1
// INLINE-NOT: call
// INLINE: arith.divsi %[[SQUARE]]
// INLINE-NOT: call
// INLINE: // -----
func.func private @square(%a: i8) -> i8 {
  %0 = arith.muli %a, %a : i8
  return %0 : i8
}
func.func private @choose(%c: i1, %a: i8) -> i8 {
  %0 = call @square(%a) : (i8) -> i8
  cf.cond_br %c, ^early, ^late
^early:
  return %a : i8
^late:
  %1 = arith.divsi %0, %a : i8
  return %1 : i8
}
func.func @main(%c: i1, %a: i8) -> i8 {
  %0 = call @choose(%c, %a) : (i1, i8) -> i8
  return %0 : i8
}

// -----

// INLINE: func.func @kept_calls
// INLINE-NEXT: call @recursive
// INLINE-NEXT: call @declared
// INLINE-NEXT: call @refusing
// INLINE-NEXT: call @empty() {no_inline}
// INLINE-NEXT: call @unknown_inside
func.func private @recursive() { call @recursive() : () -> ()  return }
func.func private @declared()
func.func private @refusing() attributes {no_inline} { return }
func.func private @empty() { return }
func.func private @unknown_inside() { "other.op"() : () -> ()  return }
func.func @kept_calls() {
  call @recursive() : () -> ()
  call @declared() : () -> ()
  call @refusing() : () -> ()
  call @empty() {no_inline} : () -> ()
  call @empty() : () -> ()
  call @unknown_inside() : () -> ()
  return
}

// -----

// DCE: func.func @public
// DCE-NOT: @dead
// DCE: func.func private @called
// DCE: func.func private @in_attribute
// DCE: func.func private @in_unknown_text
// DCE: func.func nested @reached
// DCE-NOT: @dead
func.func @public() {
  call @called() : () -> ()
  "other.op"() {a = [{b = @in_attribute}], c = #other.ref<@in_unknown_text>, d = @inner::@reached} : () -> ()
  return
}
func.func private @dead_ping() { call @dead_pong() : () -> ()  return }
func.func private @dead_pong() { call @dead_ping() : () -> ()  return }
func.func private @called()
func.func private @in_attribute()
func.func private @in_unknown_text()
module @inner attributes {sym_visibility = "private"} {
  func.func nested @reached()
  func.func private @dead_inside()
}
