//! What each constraint accepts, and how a failure reads.

use regiolect::prelude::*;
use regiolect::{DenseElements, IntegerSet, SymbolRef};

use super::{builds, new_ir, rejects, round_trips};

#[derive(Dialect)]
struct Rules;

#[derive(Type)]
#[ty(dialect = Rules)]
struct Pointer {
    pointee: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Attribute)]
#[attr(storage = i32)]
enum Side {
    Left = 1,
    Right = 4,
}

#[constraint("a number of even width")]
fn even_width(context: &Context, ty: Type) -> bool {
    ty.bit_width(context).is_some_and(|width| width % 2 == 0)
}

#[constraint("wider than")]
fn wider(context: &Context, ty: Type, other: Type) -> bool {
    ty.bit_width(context) > other.bit_width(context)
}

#[constraint("a power of two")]
fn power_of_two(context: &Context, value: Attribute) -> bool {
    value.as_i64(context).is_some_and(|value| value > 0 && value.count_ones() == 1)
}

#[constraint]
fn square(context: &Context) -> Type {
    context.ty(TensorType::new([2, 2], Type::F32))
}

#[constraint]
fn auto(context: &Context) -> Attribute {
    context.attr("auto")
}

#[track_caller]
fn types<C: TypeConstraint>(accepted: &[&str], refused: &[&str]) {
    let ir = new_ir();
    for (text, expected) in accepted.iter().map(|it| (it, true)).chain(refused.iter().map(|it| (it, false))) {
        assert_eq!(C::RULE.accepts(&ir, ir.parse_type(text).unwrap()), expected, "{text}");
    }
}

/// An accepted attribute must also survive being read as a Rust value and written back.
#[track_caller]
fn attributes<K: AttrKind + ?Sized>(accepted: &[&str], refused: &[&str]) {
    let ir = new_ir();
    for text in accepted {
        let attribute = ir.parse_attribute(text).unwrap();
        let value = attribute.get::<K>(&ir).unwrap_or_else(|| panic!("refused {text}"));
        assert_eq!(K::write(&ir, value).unwrap(), attribute, "{text}");
    }
    for text in refused {
        assert!(ir.parse_attribute(text).unwrap().get::<K>(&ir).is_none(), "accepted {text}");
    }
}

#[test]
fn classes_of_types() {
    types::<AnyInteger>(&["i1", "si8", "ui99"], &["index", "f32"]);
    types::<AnySignlessInteger>(&["i7"], &["si7", "ui7"]);
    types::<AnySignedInteger>(&["si7"], &["i7"]);
    types::<AnyUnsignedInteger>(&["ui7"], &["i7"]);
    types::<SIntN<7>>(&["si7"], &["si8", "i7"]);
    types::<AnyFloat>(&["bf16", "f8E5M2"], &["complex<f32>"]);
    types::<AnyShaped>(&["vector<2xi1>", "tensor<*xf32>", "memref<f32>"], &["f32", "tuple<>"]);
    types::<AnyOf<(AnyTuple, AnyFunction, AnyOpaque)>>(&["tuple<>", "() -> ()", "!other.t"], &["!rules.pointer<i1>"]);
}

#[test]
fn combinations_of_types() {
    types::<AllOf<(AnyInteger, EvenWidth, Not<I32>)>>(&["i2", "ui32"], &["i3", "i32", "f32"]);
    types::<Square>(&["tensor<2x2xf32>"], &["tensor<2x?xf32>", "tensor<2x2xf64>"]);
    types::<OfRank<2, TensorOf<AnyFloat>>>(&["tensor<?x2xf16>"], &["tensor<2xf16>", "tensor<*xf16>", "tensor<1x1xi1>"]);
    types::<Ranked<MemRefOf<I8>>>(&["memref<?xi8>"], &["memref<*xi8>", "tensor<?xi8>"]);
    types::<Static<ShapedOf<ComplexOf<F32>>>>(
        &["tensor<2xcomplex<f32>>"],
        &["tensor<?xcomplex<f32>>", "tensor<2xf32>"],
    );
    types::<Like<Index>>(&["index", "vector<2xindex>", "tensor<*xindex>"], &["memref<2xindex>", "i64"]);
    types::<Of<Pointer, (VectorOf<I8>,)>>(&["!rules.pointer<vector<2xi8>>"], &["!rules.pointer<i8>", "vector<2xi8>"]);
}

#[test]
fn numbers_and_strings() {
    attributes::<i8>(&["-3 : i8"], &["3", "3 : si8"]);
    attributes::<u8>(&["200 : i8"], &["200 : ui8"]);
    attributes::<Signed<i16>>(&["-3 : si16"], &["3 : i16"]);
    attributes::<Unsigned<u64>>(&["18446744073709551615 : ui64"], &["3"]);
    attributes::<IndexAttr>(&["3 : index"], &["3"]);
    attributes::<bool>(&["true", "false"], &["1"]);
    attributes::<f32>(&["0.1 : f32"], &["0.1"]);
    attributes::<IntegerOf<EvenWidth>>(&["1 : i2"], &["true", "1.0"]);
    attributes::<FloatOf<AnyFloat>>(&["1.5 : bf16"], &["1"]);
    attributes::<Bounded<i64, 1, 4>>(&["1", "4"], &["0", "5", "2 : i32"]);
    attributes::<Where<i32, PowerOfTwo>>(&["8 : i32"], &["6 : i32", "8"]);
    attributes::<Side>(&["4 : i32"], &["2 : i32", "4"]);
    attributes::<str>(&["\"a\""], &["@a"]);
}

#[test]
fn compound_attributes() {
    attributes::<Length<Bounded<[i64], 0>, 1, 2>>(&["array<i64: 0, 9>"], &["array<i64>", "array<i64: -1>", "[1]"]);
    attributes::<ArrayOf<ArrayOf<Side>>>(&["[[1 : i32], []]"], &["[1 : i32]", "[[2 : i32]]"]);
    attributes::<Bounded<u32, 1>>(&["1 : i32", "4294967295 : i32"], &["0 : i32", "1"]);
    attributes::<Bounded<u8, 100, 200>>(&["100 : i8", "128 : i8", "200 : i8"], &["99 : i8", "201 : i8", "-1 : i8"]);
    attributes::<Bounded<u8, -2, 2>>(&["-2 : i8", "2 : i8"], &["3 : i8", "-3 : i8"]);
    attributes::<Bounded<i8, 100, 200>>(&["127 : i8"], &["128 : i8"]);
    attributes::<Bounded<u64, 1>>(&["18446744073709551615"], &["0"]);
    attributes::<Bounded<Unsigned<u64>, 1>>(&["18446744073709551615 : ui64"], &["0 : ui64"]);
    attributes::<Bounded<Length<ArrayOf<u8>, 1>, 0, 200>>(&["[0 : i8, 200 : i8]"], &["[201 : i8]", "[]"]);
    attributes::<Bounded<ArrayOf<i64>, 0, 1>>(&["[0, 1]"], &["[2]"]);
    attributes::<FlatSymbolRef>(&["@a"], &["@a::@b"]);
    attributes::<SymbolRef>(&["@a::@b"], &["\"a\""]);
    attributes::<TypeOf<AnyFloat>>(&["f32"], &["i32", "1.0"]);
    attributes::<Typed<I32>>(&["1 : i32", "\"a\" : i32"], &["1", "i32"]);
    attributes::<ElementsOf<TensorOf<I1>>>(&["dense<true> : tensor<2xi1>"], &["dense<1> : tensor<2xi8>", "true"]);
    attributes::<DenseElements>(&["dense<[1, 2]> : tensor<2xi8>"], &["sparse<0, 1> : tensor<2xi8>"]);
    attributes::<Dictionary>(&["{a, b = 1}"], &["[]"]);
    attributes::<AffineMap>(&["affine_map<(d0) -> (d0)>"], &["affine_set<(d0) : (d0 >= 0)>"]);
    attributes::<IntegerSet>(&["affine_set<(d0) : (d0 >= 0)>"], &["unit"]);
    attributes::<Location>(&["loc(\"a\":1:2)"], &["\"a\""]);
    attributes::<AnyOf<(Auto, i64)>>(&["\"auto\"", "1"], &["\"manual\""]);
    attributes::<Where<str, Not<Auto>>>(&["\"manual\""], &["\"auto\"", "1"]);
    attributes::<Raw<[i8]>>(&["array<i8: 1>"], &["array<i16: 1>"]);
}

#[test]
fn a_rule_describes_itself() {
    let ir = new_ir();
    assert_eq!(<OfRank<2, TensorOf<EvenWidth>>>::RULE.summary(&ir), "a tensor of a number of even width, of rank 2");
    assert_eq!(Square::RULE.summary(&ir), "'tensor<2x2xf32>'");
    assert_eq!(<Where<String, Not<Auto>>>::RULE.summary(&ir), "a string, not \"auto\"");
}

// Each relation stands before the field that it refers to.
#[op(dialect = Rules)]
struct Related<T: AnyTensor> {
    shape: Operand<SameShape<T>>,
    element: Operand<SameElement<T>>,
    source: Operand<T>,
}

#[op(dialect = Rules)]
struct Widen<T> {
    from: Option<Operand<T>>,
    to: OpResult<AllOf<(Wider<T>, Not<T>)>>,
}

#[test]
fn fields_can_be_related() {
    let related = |shape: &str, element: &str| {
        format!(
            "%0:2 = \"test.source\"() : () -> ({shape}, {element})\n\"rules.related\"(%0#0, %0#1, %arg4) : ({shape}, {element}, tensor<2x3xf32>) -> ()"
        )
    };
    round_trips(&related("tensor<?x3xi1>", "f32"));
    rejects(&related("tensor<3x3xi1>", "f32"), "`shape` must be of the same shape as 'tensor<2x3xf32>'");
    rejects(&related("tensor<2x3xi1>", "vector<2xf64>"), "`element` must be of the same element type as");
    rejects("%0 = \"rules.widen\"(%arg0) : (i32) -> i8", "must be wider than 'i32'");
}

#[test]
fn a_relation_to_an_absent_field_holds() {
    builds("%0 = \"rules.widen\"() : () -> i8", |b, _| _ = Widen::build(b, Type::I8));
}

#[op(dialect = Rules, traits(SameOperandsAndResultType))]
struct Alike {
    input: Operand,
    output: OpResult,
}

#[op(dialect = Rules, traits(SameTypeOperands, Elementwise))]
struct Mapping {
    inputs: Vec<Operand>,
    output: OpResult,
}

#[test]
fn traits_relate_all_types() {
    round_trips("%0 = \"rules.alike\"(%arg4) : (tensor<2x3xf32>) -> tensor<?x3xf32>");
    rejects("%0 = \"rules.alike\"(%arg4) : (tensor<2x3xf32>) -> tensor<3x3xf32>", "same shape");
    rejects("%0 = \"rules.alike\"(%arg0) : (i32) -> f32", "same element type");
    rejects("%0 = \"rules.mapping\"(%arg0, %arg2) : (i32, f32) -> i1", "same type for all operands");
    rejects("%0 = \"rules.mapping\"(%arg4) : (tensor<2x3xf32>) -> i1", "cannot return 'i1'");
}
