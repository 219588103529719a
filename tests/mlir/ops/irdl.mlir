irdl.dialect @empty 

// -----

irdl.dialect @shapes {
  irdl.type @unit 
  irdl.type @pair attributes {note} {
    %0 = irdl.any
    %1 = irdl.base "#builtin.integer" 
    irdl.parameters(first: %0, second: %1)
  }
  irdl.attribute @mark {
    irdl.parameters()
  }
  irdl.operation @nothing 
  irdl.operation @join {
    %0 = irdl.is f32 
    %1 = irdl.is 1 : i32  {note}
    %2 = irdl.base @shapes::@unit 
    %3 = irdl.parametric @shapes::@pair<%0, %1> 
    %4 = irdl.any_of(%2, %3) 
    %5 = irdl.all_of(%4, %2) 
    %6 = irdl.c_pred "::llvm::isa<IntegerAttr>($_self)" 
    irdl.operands(one: %0, maybe: optional %4, many: variadic %5)
    irdl.results(out: %3) {note}
    irdl.attributes {"size" = %1, "a.b" = %6}
  }
}

// -----

irdl.dialect @nests {
  irdl.operation @all {
    %0 = irdl.any
    %1 = irdl.region
    %2 = irdl.region()
    %3 = irdl.region(%0, %0) with size 2
    %4 = irdl.region with size 1 {note}
    irdl.regions(free: %1, closed: %2, both: %3, single: %4)
    irdl.attributes 
  }
}

// -----

"test.op"() {all = #irdl<variadicity_array[ single,  variadic]>, one = #irdl<variadicity optional>} : () -> ()
