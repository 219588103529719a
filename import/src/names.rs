//! Rust names for what TableGen names.

use std::collections::{HashMap, HashSet};
use std::ops::RangeFrom;

use heck::{ToSnakeCase, ToUpperCamelCase};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try \
    type typeof unsafe unsized use virtual where while yield";

/// The keywords that `r#` does not make names.
const PATH_KEYWORDS: &[&str] = &["crate", "self", "super"];

/// What imported source can refer to, so that no definition may hide it.
const REFERRED_TO: &str = "AffineMap AffineScope AllOf AlwaysSpeculatable AnyComplex AnyFloat AnyFunction AnyInteger \
    AnyMemRef AnyOf AnyShaped AnySignedInteger AnySignlessInteger AnyTensor AnyTuple AnyType AnyUnsignedInteger \
    AnyVector ArrayOf Attr AttrSizedOperandSegments AttrSizedResultSegments Attribute AutomaticAllocationScope BF16 \
    Bounded Box Clone Commutative ComplexOf ConstantLike Context Copy Debug Default DenseElements Dialect Dictionary \
    DynamicIndexList ElementOf ElementsOf Elementwise Eq Err F128 F16 F32 F4E2M1FN F64 F6E2M3FN F6E3M2FN F80 F8E3M4 \
    F8E4M3 F8E4M3B11FNUZ F8E4M3FN F8E4M3FNUZ F8E5M2 F8E5M2FNUZ F8E8M0FNU FastMath Flag FlatSymbolRef FloatOf \
    GraphRegions HasParent I1 I16 I32 I64 I8 Idempotent Index IndexAttr IntN IntegerOf IntegerSet Involution \
    IsolatedFromAbove Length Like Location MemRefOf NoMemoryEffect NoRegionArguments NoTerminator NonScalable None \
    NoneType Not Of OfMinRank OfRank Ok OpResult Operand Option Overflow PartialEq Pure Ranked Raw ReadsMemory \
    RecursiveMemoryEffects RecursivelySpeculatable Region Result ResultsBroadcastableShape ReturnLike SIntN \
    SameElement SameOperandsAndResultElementType SameOperandsAndResultRank SameOperandsAndResultShape \
    SameOperandsAndResultType SameOperandsElementType SameOperandsShape SameRank SameTypeOperands \
    SameVariadicOperandSize SameVariadicResultSize Scalable Self ShapedOf Signed SignlessIntegerOrIndex SingleBlock Some Static String \
    Successor Symbol SymbolName SymbolRef SymbolTable TF32 TensorOf Terminator Type TypeOf Typed UIntN Unranked \
    Unsigned Vec VectorOf Verbatim Where WithElement WritesMemory";

/// The names of an op's type variables.
pub const VARIABLES: [&str; regiolect_model::MAX_TYPE_VARIABLES] = ["T", "U", "V", "W", "X", "Y", "Z", "S"];

fn ascii(name: &str) -> String {
    name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
}

/// `name` in camel case, after `prefix` if it would not start with a letter.
pub fn camel(name: &str, prefix: &str) -> String {
    let is_camel = name.starts_with(|it: char| it.is_ascii_uppercase())
        && name.contains(|it: char| it.is_ascii_lowercase())
        && name.chars().all(|it| it.is_ascii_alphanumeric());
    let camel = if is_camel { name.into() } else { ascii(name).to_upper_camel_case() };
    if camel.starts_with(|it: char| it.is_ascii_alphabetic()) { camel } else { format!("{prefix}{camel}") }
}

/// `name` in snake case, or `fallback` in its place or before it if it would not start with a letter.
pub fn snake(name: &str, fallback: &str) -> String {
    match ascii(name).to_snake_case() {
        snake if snake.is_empty() => fallback.into(),
        snake if snake.starts_with(|it: char| it.is_ascii_digit()) => format!("{fallback}_{snake}"),
        snake => snake,
    }
}

/// A name in snake case as Rust source spells it.
pub fn raw(name: &str) -> String {
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("r#{name}") } else { name.into() }
}

/// A record's name without the dialect's: `Toy_AddOp` is `AddOp`.
pub fn without_prefix(record: &str) -> &str {
    record.split_once('_').map(|(_, rest)| rest).filter(|rest| !rest.is_empty()).unwrap_or(record)
}

/// The names that are taken in one place.
pub struct Scope {
    taken: HashSet<String>,
    /// For each stem, the numbers that are not tried yet.
    numbers: HashMap<String, RangeFrom<usize>>,
}

impl Scope {
    fn new<'a>(taken: impl IntoIterator<Item = &'a str>) -> Self {
        Self { taken: taken.into_iter().map(String::from).collect(), numbers: HashMap::new() }
    }

    pub fn of_items() -> Self {
        Self::new(REFERRED_TO.split(' ').chain(VARIABLES))
    }

    pub fn of_cases() -> Self {
        Self::new(["Self"])
    }

    pub fn of_fields(reserved: &[&str]) -> Self {
        Self::new(PATH_KEYWORDS.iter().chain(reserved).copied())
    }

    /// Takes `wanted`, or else `wanted` and `suffix`, or else that with a number.
    pub fn claim(&mut self, wanted: &str, suffix: &str) -> String {
        self.claim_with(wanted, suffix, |_| Vec::new())
    }

    /// Also takes the names that a macro derives from the chosen one.
    pub fn claim_with(&mut self, wanted: &str, suffix: &str, derived: impl Fn(&str) -> Vec<String>) -> String {
        let (Self { taken, numbers }, stem) = (self, format!("{wanted}{suffix}"));
        let numbered = numbers.entry(stem.clone()).or_insert(2..).map(|number| format!("{stem}{number}"));
        let mut candidates = [wanted.into(), stem.clone()].into_iter().chain(numbered);
        let is_free = |name: &String| !taken.contains(name) && derived(name).iter().all(|it| !taken.contains(it));
        let name = candidates.find(is_free).expect("the numbers have no end");
        taken.extend(derived(&name).into_iter().chain([name.clone()]));
        name
    }
}
