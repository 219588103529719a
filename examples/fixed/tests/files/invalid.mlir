// RUN: regiolect opt %s --split-input-file --verify-diagnostics

// expected-error @below {{parameter `storage` must be a signless integer, but is 'f32'}}
func.func private @float(!fixed.num<f32, 8>)

// -----

%0 = fixed.saturate -> !fixed.num<i8, 4> {
  // expected-error @below {{must yield (!fixed.num<i8, 4>)}}
  fixed.yield
}

// -----

// expected-error @below {{calls @missing, which is not defined}}
fixed.call @missing() : () -> ()

// -----

func.func private @unary(!fixed.num<i8, 4>)

// expected-error @below {{has 0 operands, but @unary calls for 1}}
fixed.call @unary() : () -> ()
