// RUN: regiolect opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{cannot have the name "Big"}}
irdl.dialect @Big

// -----

irdl.dialect @d {
  // expected-error @+1 {{cannot have the name "a.b"}}
  irdl.operation @a.b
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{cannot have the name "a__b"}}
  irdl.type @a__b
}

// -----

// expected-error @+1 {{must be directly in 'irdl.dialect'}}
irdl.type @t

// -----

irdl.dialect @d {
  // expected-error @+1 {{can have only one 'irdl.parameters'}}
  irdl.type @t { irdl.parameters() irdl.parameters() }
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{can have only one 'irdl.results'}}
  irdl.operation @o { irdl.results() irdl.results() }
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{has the name 'a' in more than one}}
  irdl.operation @o { %0 = irdl.any irdl.operands(a: %0) irdl.results(a: %0) }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{has the name 'a' twice}}
    irdl.operands(a: %0, a: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{cannot have the name "_a"}}
    irdl.results(_a: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{has 1 constraint, but 0 names}}
    "irdl.operands"(%0) <{names = [], variadicity = #irdl<variadicity_array[single]>}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{but 0 variadicity marks}}
    "irdl.results"(%0) <{names = ["a"], variadicity = #irdl<variadicity_array[]>}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{has 1 constraint, but 0 names}}
    "irdl.attributes"(%0) <{attributeValueNames = []}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{needs either a reference or a name}}
    %1 = irdl.base
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{starts with `!` or `#`}}
    %1 = irdl.base "builtin.integer"
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{which is not defined}}
    %1 = irdl.base @t
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{needs a type or attribute}}
    %1 = irdl.parametric @d::@o<%0>
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{needs at least 1 operand}}
    %1 = irdl.any_of()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{at least 1}}
    %1 = irdl.region with size 0
  }
}
