//! Attributes from plain values, by the name of their kind.

use regiolect::prelude::*;
use regiolect::{IfRegistered, IntegerSet, Plain};

fn built(context: &Context, kind: &str, value: impl Into<Plain>) -> String {
    context
        .build_attribute(kind, value)
        .map_or_else(|error| error.error().text.clone(), |it| it.display(context).to_string())
}

#[test]
fn every_standard_kind_builds() {
    let context = &Context::new();
    let (map, set_text) = (AffineMap::identity(1), "affine_set<(d0) : (d0 >= 0)>");
    let set = context.parse_attribute(set_text).unwrap().get::<IntegerSet>(context).unwrap().clone();
    let mut cases: Vec<(String, Plain, String)> = Vec::new();
    let mut case = |kind: &str, value: Plain, text: &str| cases.push((kind.into(), value, text.into()));
    for width in [8, 16, 32, 64] {
        case(&format!("I{width}Attr"), (-2).into(), &format!("-2 : i{width}"));
        case(&format!("SI{width}Attr"), (-2).into(), &format!("-2 : si{width}"));
        case(&format!("UI{width}Attr"), 255.into(), &format!("255 : ui{width}"));
        case(&format!("DenseI{width}ArrayAttr"), [1, -2].into(), &format!("array<i{width}: 1, -2>"));
    }
    for ty in ["F32", "F64"] {
        let name = ty.to_lowercase();
        case(&format!("{ty}Attr"), 2.into(), &format!("2.0 : {name}"));
        case(&format!("{ty}ArrayAttr"), [0.1].into(), &format!("[0.1 : {name}]"));
        case(&format!("Dense{ty}ArrayAttr"), [0.1].into(), &format!("array<{name}: 0.1>"));
        case(
            &format!("{ty}ElementsAttr"),
            [[0.5], [1.0]].into(),
            &format!("dense<[[0.5], [1.0]]> : tensor<2x1x{name}>"),
        );
    }
    for ty in ["I32", "I64", "Index"] {
        case(&format!("{ty}ElementsAttr"), [1, 2].into(), &format!("dense<[1, 2]> : tensor<2x{}>", ty.to_lowercase()));
    }
    case("BoolAttr", true.into(), "true");
    case("I1Attr", 1.into(), "true");
    case("SI1Attr", (-1).into(), "-1 : si1");
    case("UI1Attr", true.into(), "1 : ui1");
    case("IndexAttr", 3usize.into(), "3 : index");
    case("UnitAttr", true.into(), "unit");
    case("StrAttr", "a".into(), "\"a\"");
    case("SymbolNameAttr", String::from("a").into(), "\"a\"");
    case("SymbolRefAttr", ["a", "b"].into(), "@a::@b");
    case("FlatSymbolRefAttr", "a".into(), "@a");
    case("TypeAttr", Type::F32.into(), "f32");
    case("MemRefTypeAttr", context.ty(MemRefType::new([2], Type::I8)).into(), "memref<2xi8>");
    case("AffineMapAttr", map.clone().into(), "affine_map<(d0) -> (d0)>");
    case("IntegerSetAttr", set.into(), set_text);
    case("DictionaryAttr", [("b", Plain::from(1)), ("a", ["x"].into())].into(), "{a = [\"x\"], b = 1}");
    case("ArrayAttr", (Attribute::UNIT, 0.5).into(), "[unit, 0.5]");
    case("AffineMapArrayAttr", [map].into(), "[affine_map<(d0) -> (d0)>]");
    case("BoolArrayAttr", [false].into(), "[false]");
    case("DictArrayAttr", [[("a", true)]].into(), "[{a = true}]");
    case("FlatSymbolRefArrayAttr", ["a"].into(), "[@a]");
    case("SymbolRefArrayAttr", ("a", ["b", "c"]).into(), "[@a, @b::@c]");
    case("StrArrayAttr", vec!["a"].into(), "[\"a\"]");
    case("TypeArrayAttr", [Type::I1].as_slice().into(), "[i1]");
    case("I32ArrayAttr", [1].into(), "[1 : i32]");
    case("I64ArrayAttr", [1].into(), "[1]");
    case("I64SmallVectorArrayAttr", [1].into(), "[1]");
    case("IndexListArrayAttr", [vec![1, 2], vec![]].into(), "[[1, 2], []]");
    case("DenseBoolArrayAttr", [true, false].into(), "array<i1: true, false>");

    cases.sort_by(|a, b| a.0.cmp(&b.0));
    assert_eq!(cases.iter().map(|case| case.0.clone()).collect::<Vec<_>>(), context.attribute_kinds());
    for (kind, value, text) in cases {
        assert_eq!(built(context, &kind, value), context.parse_attribute(&text).unwrap().display(context).to_string());
    }
}

#[test]
fn a_value_that_does_not_fit_is_an_error() {
    let context = &Context::new();
    assert_eq!(built(context, "I8Attr", 300), "cannot build `I8Attr`: 300 does not fit the type 'i8'");
    assert_eq!(built(context, "I8Attr", 255), "-1 : i8");
    assert!(built(context, "SI8Attr", 128).contains("does not fit"));
    assert!(built(context, "UI64Attr", -1).contains("does not fit"));
    assert!(built(context, "F32Attr", 1e300).ends_with("1e300 does not fit the type 'f32'"));
    assert!(built(context, "DenseI8ArrayAttr", [1, 300]).ends_with("element #1: 300 does not fit the type 'i8'"));
    assert!(built(context, "I32Attr", 0.5).ends_with("expected an integer, but got a float"));
    assert!(built(context, "MemRefTypeAttr", Type::I1).ends_with("expected a memref, but got 'i1'"));
    assert!(built(context, "F64ElementsAttr", [vec![1], vec![]]).ends_with("lists of 1 and of 0"));
    assert!(built(context, "SymbolRefAttr", Plain::List(vec![])).ends_with("at least one name"));
    assert!(context.build_attribute("DictionaryAttr", [("a", 1), ("a", 2)]).is_err());
    assert!(built(context, "StrAtr", "a").ends_with("did you mean `StrAttr`?"));
}

#[test]
fn false_is_an_absent_unit() {
    let context = Context::new();
    assert_eq!(context.build_optional_attribute("UnitAttr", false), Ok(None));
    assert!(context.build_attribute("UnitAttr", false).is_err());
}

#[test]
fn a_kind_is_registered_once_unless_told_otherwise() {
    let context = &Context::new();
    let register = |kind, policy, width: &'static str| {
        context.register_attribute_builder(kind, policy, move |context, value| {
            context.build_attribute(width, value.clone())
        })
    };
    register("Count", IfRegistered::Refuse, "I8Attr").unwrap();
    assert!(register("Count", IfRegistered::Refuse, "I16Attr").unwrap_err().to_string().contains("already has"));
    register("Count", IfRegistered::AllowExisting, "I16Attr").unwrap();
    assert_eq!(built(context, "Count", 1), "1 : i8");
    register("Count", IfRegistered::Replace, "I32Attr").unwrap();
    assert_eq!(built(context, "Count", 1), "1 : i32");
    register("IndexAttr", IfRegistered::Replace, "I32Attr").unwrap();
    assert_eq!(built(context, "IndexAttr", 1), "1 : i32");
    assert_eq!(built(&Context::new(), "IndexAttr", 1), "1 : index");
}
