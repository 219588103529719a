//! The tests in C++ that ODS's common constraints are made of.

use super::{Function, Rule, Subject};
use crate::cpp::regex;

/// The rule for a builtin C++ class of types or attributes.
pub fn builtin_class(class: &str) -> Option<(Subject, Rule)> {
    type_class(class)
        .map(|it| (Subject::Type, it))
        .or_else(|| attribute_class(class).map(|it| (Subject::Attribute, it)))
}

fn type_class(class: &str) -> Option<Rule> {
    let any = |family| Rule::of(family, Rule::Any);
    let narrowed = |family, by| Rule::all([any(family), Rule::Narrow(by, None)]);
    Some(match class {
        "Type" => Rule::Any,
        "IndexType" => Rule::Exact("Index".into()),
        "NoneType" => Rule::Exact("NoneType".into()),
        "IntegerType" => Rule::word("AnyInteger"),
        "FloatType" => Rule::word("AnyFloat"),
        "FunctionType" => Rule::word("AnyFunction"),
        "TupleType" => Rule::word("AnyTuple"),
        "ComplexType" => any("ComplexOf"),
        "ShapedType" => any("ShapedOf"),
        "VectorType" => any("VectorOf"),
        "FixedVectorType" => narrowed("VectorOf", "NonScalable"),
        "ScalableVectorType" => narrowed("VectorOf", "Scalable"),
        "TensorType" => any("TensorOf"),
        "RankedTensorType" => narrowed("TensorOf", "Ranked"),
        "UnrankedTensorType" => narrowed("TensorOf", "Unranked"),
        "BaseMemRefType" => any("MemRefOf"),
        "MemRefType" => narrowed("MemRefOf", "Ranked"),
        "UnrankedMemRefType" => narrowed("MemRefOf", "Unranked"),
        "BFloat16Type" => return float("BF16"),
        "FloatTF32Type" => return float("TF32"),
        _ => return float(&format!("F{}", class.strip_circumfix("Float", "Type")?)),
    })
}

fn float(name: &str) -> Option<Rule> {
    let known = regex!(
        r"^(BF16|TF32|F(16|32|64|80|128|4E2M1FN|6E2M3FN|6E3M2FN|8E(3M4|4M3(FN|FNUZ|B11FNUZ)?|5M2(FNUZ)?|8M0FNU)))$"
    );
    known.is_match(name).then(|| Rule::Exact(name.into()))
}

fn attribute_class(class: &str) -> Option<Rule> {
    let any = |kind| Rule::of(kind, Rule::Any);
    let dense =
        |element| Rule::all([Rule::word("DenseElements"), Rule::of("ElementsOf", Rule::of("ShapedOf", element))]);
    Some(match class {
        "Attribute" => Rule::Any,
        "UnitAttr" => Rule::word("()"),
        "BoolAttr" => Rule::of("IntegerOf", integer("", "1")),
        "IntegerAttr" => any("IntegerOf"),
        "FloatAttr" => any("FloatOf"),
        "StringAttr" => Rule::word("str"),
        "TypeAttr" => any("TypeOf"),
        "TypedAttr" => any("Typed"),
        "ArrayAttr" => any("ArrayOf"),
        "ElementsAttr" => any("ElementsOf"),
        "DenseElementsAttr" | "DenseIntOrFPElementsAttr" => Rule::word("DenseElements"),
        "DenseIntElementsAttr" => dense(Rule::one_of([Rule::word("AnyInteger"), Rule::Exact("Index".into())])),
        "DenseFPElementsAttr" => dense(Rule::word("AnyFloat")),
        "DictionaryAttr" | "AffineMapAttr" | "IntegerSetAttr" | "LocationAttr" | "SymbolRefAttr"
        | "FlatSymbolRefAttr" => Rule::word(class.strip_suffix("Attr")?),
        _ => {
            let element = &regex!(r"^Dense(Bool|I8|I16|I32|I64|F32|F64)ArrayAttr$").captures(class)?[1];
            Rule::Word(format!("[{}]", element.to_lowercase()))
        }
    })
}

fn integer(sign: &str, width: &str) -> Rule {
    Rule::Exact(match (sign, width) {
        ("", "1" | "8" | "16" | "32" | "64") => format!("I{width}"),
        _ => format!("{sign}IntN<{width}>"),
    })
}

/// The numbers from `least` on that satisfy a comparison.
fn range(comparison: &str, number: &str, least: i64) -> Option<(i64, i64)> {
    let number: i64 = number.parse().ok()?;
    let (min, max) = match comparison {
        "==" => (number, number),
        ">=" => (number, i64::MAX),
        ">" => (number.checked_add(1)?, i64::MAX),
        "<=" => (least, number),
        "<" => (least, number.checked_sub(1)?),
        _ => return None,
    };
    (max >= least).then_some((min.max(least), max))
}

pub fn type_test(code: &str) -> Option<Rule> {
    if let Some(test) = regex!(r"^\$_self\.is(Signless|Signed|Unsigned|)Integer\((\d{0,7})\)$").captures(code) {
        return Some(match (&test[1], &test[2]) {
            (sign, "") => Rule::Word(format!("Any{sign}Integer")),
            ("", width) => Rule::one_of(["", "S", "U"].map(|sign| integer(sign, width))),
            ("Signless", width) => integer("", width),
            (sign, width) => integer(&sign[..1], width),
        });
    }
    if let Some(test) =
        regex!(r"^all_of\(cast<\w+>\(\$_self\)\.getShape\(\),\[\]\(\w+\)\{return\w+([=!]=)(\d{1,9});\}\)$")
            .captures(code)
    {
        let (word, size) = (if &test[1] == "==" { "all" } else { "no" }, &test[2]);
        let body =
            format!("ty.shape(context)\n    .is_some_and(|shape| shape.iter().all(|&size| size {} {size}))", &test[1]);
        return Some(Function::test(
            Subject::Type,
            &format!("{word}_sizes{size}"),
            &format!("a shape with {word} sizes {size}"),
            &body,
        ));
    }
    match code {
        "$_self.isIndex()" => return type_class("IndexType"),
        "$_self.isSignlessIntOrIndex()" => return Some(Rule::word("SignlessIntegerOrIndex")),
        "$_self.isSignlessIntOrFloat()" => {
            return Some(Rule::one_of(["AnySignlessInteger", "AnyFloat"].map(Rule::word)));
        }
        "$_self.hasTrait<ValueSemantics>()" => return Some(Rule::value_container()),
        _ => {}
    }
    code.strip_circumfix("$_self.is", "()").and_then(float).or_else(|| shape_test(code))
}

fn shape_test(code: &str) -> Option<Rule> {
    let method = regex!(
        r"^(?:cast<(?:Shaped|Vector|Tensor|RankedTensor|MemRef|BaseMemRef)Type>\(\$_self\)|\$_self)\.(\w+)\(\)(?:([=<>]+)(\d+))?$"
    );
    let call = method.captures(code)?;
    let limits = call.get(2).and_then(|comparison| range(comparison.as_str(), &call[3], 0));
    Some(match (&call[1], call.get(2), limits) {
        ("hasRank", None, _) => Rule::Narrow("Ranked", None),
        ("hasStaticShape", None, _) => Rule::Narrow("Static", None),
        ("isScalable", None, _) => Rule::Narrow("Scalable", None),
        ("getRank", _, Some((min, i64::MAX))) => Rule::Narrow("OfMinRank", Some(min)),
        ("getRank", _, Some((min, max))) if max - min < 10 => {
            Rule::one_of((min..=max).map(|rank| Rule::Narrow("OfRank", Some(rank))))
        }
        ("getNumElements", _, Some((count, max))) if count == max => Function::test(
            Subject::Type,
            &format!("element_count{count}"),
            &format!("a shape of {count} elements"),
            &format!("ty.shaped(context).and_then(|shaped| shaped.element_count()) == Some({count})"),
        ),
        _ => return None,
    })
}

pub fn attribute_test(code: &str) -> Option<Rule> {
    let each =
        regex!(r"^all_of\(cast<\w+>\(\$_self\)\.asArrayRef\(\),\[&?\]\(\w+\)\{return[a-z]+([=<>]+)(-?\d+);\}\)$");
    if let Some(test) = each.captures(code) {
        return range(&test[1], &test[2], i64::MIN).map(|(min, max)| Rule::Range("Bounded", min, max));
    }
    let call = regex!(r"^(!?)cast<\w+>\(\$_self\)\.([\w().]+)\(\)(?:([=<>]+)(-?\d+))?$").captures(code)?;
    let within =
        |name, least| range(call.get(3)?.as_str(), &call[4], least).map(|(min, max)| Rule::Range(name, min, max));
    match (&call[1], &call[2]) {
        ("", "size") => within("Length", 0),
        ("", "getInt") => within("Bounded", i64::MIN),
        _ if call.get(3).is_some() => None,
        ("", "getValue().isStrictlyPositive") => Some(Rule::Range("Bounded", 1, i64::MAX)),
        ("!", "getValue().isNegative") => Some(Rule::Range("Bounded", 0, i64::MAX)),
        ("", "getValue().isPowerOf2") => {
            let body = "attribute\n    .as_i64(context)\n    .is_some_and(|value| value.count_ones() == 1)";
            Some(Function::test(Subject::Attribute, "power_of_two", "a power of two", body))
        }
        _ => None,
    }
}
