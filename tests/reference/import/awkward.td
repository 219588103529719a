// A dialect whose names and text would break Rust source that took them as they are.

include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"

def Awkward_Dialect : Dialect {
  let name = "awkward";
  let cppNamespace = "::awkward";
  let summary = "says \"hello\" \\ */ <b>";
}

def Awkward_Option : I32EnumAttr<"Option", "a <choice>", [
  I32EnumAttrCase<"Self", 0, "self">, I32EnumAttrCase<"_1D", 1, "1d">,
  I32EnumAttrCase<"a_b", 2>, I32EnumAttrCase<"AB", 7, "fn">
]>;

def Awkward_Bits : I32BitEnumAttr<"Vec", "bits", [I32BitEnumAttrCaseBit<"None", 0, "no">, I32BitEnumAttrCaseBit<"type", 3>]> {
  let genSpecializedAttr = 0;
  let cppNamespace = "::awkward";
}

def Awkward_BitsAttr : EnumAttr<Awkward_Dialect, Awkward_Bits, "bits"> {
  let assemblyFormat = "`<` $value `>`";
}

def Awkward_Any : TypeDef<Awkward_Dialect, "Any"> {
  let mnemonic = "any";
  let parameters = (ins "::mlir::Type":$type, DefaultValuedParameter<"int64_t", "3">:$self);
  let assemblyFormat = "`<` $type (`,` struct($self)^)? `>`";
}

def Awkward_Own : TypeDef<Awkward_Dialect, "Own"> {
  let mnemonic = "own";
  let parameters = (ins "SomeClass":$value);
  let hasCustomAssemblyFormat = 1;
}

def Awkward_Hidden : DialectType<Awkward_Dialect, CPred<"::llvm::isa<::awkward::HiddenType>($_self) /* \n */">, "a \"hidden\" type">;

def Awkward_TypeOp : Op<Awkward_Dialect, "type"> {
  let summary = "ends */ a \"comment\": <script>alert(1)</script>";
  let description = [{
    A title?
    ---
    <script>alert(2)</script> [not a link] http://example.com/a_b `<kept>` `open

    ---

    ```
    panic!("bare")
    ```

        panic!("indented")

    > ```rust
    > panic!("quoted")
    > ```

    - An item
      ~~~ should_panic
      ````
      panic!("in a list")
      ~~~
    -      panic!("after a marker")

    ```rust
    panic!("never closed")
  }];
  let arguments = (ins
    I32:$fn, Arg<I32, "the <op>\nitself">:$op, Optional<I32>:$self, I64Attr:$type, UnitAttr:$build,
    DefaultValuedAttr<I32Attr, "-1">:$set_type, DefaultValuedStrAttr<StrAttr, "a */ b">:$crate,
    DefaultValuedAttr<DenseI64ArrayAttr, "{1, 2}">:$aB, DefaultValuedAttr<I64ArrayAttr, "{}">:$a_b,
    DefaultValuedAttr<Awkward_Option, "Option::Self">:$match, Awkward_BitsAttr:$in);
  let results = (outs Awkward_Any:$clone);
  let assemblyFormat = "$fn `,` $op (`self` $self^)? `type` $type $match $in attr-dict `:` type($clone)";
}

def Awkward_TypeOpBuilderOp : Op<Awkward_Dialect, "has-dash"> {
  let arguments = (ins Awkward_Hidden, Awkward_Own);
  let results = (outs I1, I1);
}

def Awkward_RegionOp : Op<Awkward_Dialect, "region", [NoTerminator]> {
  let regions = (region SizedRegion<1>:$loop);
  let assemblyFormat = "$loop attr-dict";
}
