//! Rules on the built-in traits of an op, by name.

use crate::{Arity, FieldKind, FieldOutline, Grouping, Mistake, Site, did_you_mean};

/// Pairs that cannot both hold.
const CONTRADICTIONS: &[(&str, &str)] = &[
    ("Pure", "RecursivelySpeculatable"),
    ("Pure", "RecursiveMemoryEffects"),
    ("NoMemoryEffect", "RecursiveMemoryEffects"),
    ("AlwaysSpeculatable", "RecursivelySpeculatable"),
    ("AttrSizedOperandSegments", "SameVariadicOperandSize"),
    ("AttrSizedResultSegments", "SameVariadicResultSize"),
    ("ConstantLike", "Terminator"),
    ("Idempotent", "Involution"),
];

const ABOUT_REGIONS: &[&str] = &[
    "AffineScope",
    "GraphRegions",
    "IsolatedFromAbove",
    "NoRegionArguments",
    "NoTerminator",
    "RecursiveMemoryEffects",
    "RecursivelySpeculatable",
    "SingleBlock",
    "SymbolTable",
];

/// Checks that the traits agree with each other and with the fields.
pub fn check_traits(traits: &[&str], fields: &[FieldOutline]) -> Vec<Mistake> {
    let check = |index: usize| {
        let checked = check_against(traits[index], &traits[..index]).and_then(|()| check_needs(traits[index], fields));
        checked.err().map(|message| Mistake::new(Site::Trait(index), message))
    };
    let mut mistakes: Vec<_> = (0..traits.len()).filter_map(check).collect();
    // A misspelt trait is an error already.
    if let Some(successor) = fields.iter().position(|field| field.kind == FieldKind::Successor)
        && !traits
            .iter()
            .any(|name| did_you_mean(name, ["Terminator", "ReturnLike"]).is_some() && *name != "NoTerminator")
    {
        let message = "an op with successors ends its block; add `traits(Terminator)`";
        mistakes.push(Mistake::new(Site::Field(successor), message));
    }
    mistakes
}

/// Checks that a hook agrees with the traits and the fields. The effects of a field count as the hook `effects`.
pub fn check_hook(hook: &str, traits: &[&str], fields: &[FieldOutline]) -> Result<(), String> {
    let listed = |names: [&str; 2]| traits.iter().find(|name| names.contains(name));
    Err(match hook {
        "effects" if let Some(name) = listed(["Pure", "NoMemoryEffect"]) => {
            format!("this contradicts the trait `{name}`; keep the one that is true of this op")
        }
        "speculation" if let Some(name) = listed(["Pure", "AlwaysSpeculatable"]) => {
            format!("`speculation` contradicts the trait `{name}`; for no effects alone, use `NoMemoryEffect`")
        }
        "infer" if Grouping::of_values(fields, traits)[1] == Grouping::Segmented => {
            "`infer` returns one flat list, which cannot tell several variadic result fields apart".into()
        }
        "infer" if fields.iter().all(|field| field.kind != FieldKind::Result) => {
            "this op has no results to infer; remove `infer`, or add an `OpResult` field".into()
        }
        _ => return Ok(()),
    })
}

fn check_against(name: &str, earlier: &[&str]) -> Result<(), String> {
    for &other in earlier {
        if other == name {
            return Err(format!("`{name}` is listed twice; remove one"));
        }
        if CONTRADICTIONS.contains(&(name, other)) || CONTRADICTIONS.contains(&(other, name)) {
            return Err(format!("`{name}` contradicts `{other}`; keep the one that is true of this op"));
        }
    }
    Ok(())
}

fn check_needs(name: &str, fields: &[FieldOutline]) -> Result<(), String> {
    let of = |kind| fields.iter().filter(move |field| field.kind == kind);
    let varying = |kind| of(kind).filter(|field| field.arity != Arity::One).count();
    let (met, need) = match name {
        "Commutative" => (of(FieldKind::Operand).count() + varying(FieldKind::Operand) > 1, "at least two operands"),
        "ConstantLike" => {
            (of(FieldKind::Operand).count() == 0 && of(FieldKind::Result).count() == 1, "one result and no operands")
        }
        "ReturnLike" => {
            (of(FieldKind::Result).chain(of(FieldKind::Successor)).count() == 0, "no results and no successors")
        }
        "SameVariadicOperandSize" => (varying(FieldKind::Operand) > 1, "at least two variadic operand fields"),
        "SameVariadicResultSize" => (varying(FieldKind::Result) > 1, "at least two variadic result fields"),
        "Symbol" => (of(FieldKind::Attribute).any(|field| field.name == "sym_name"), "a `sym_name: Attr<SymbolName>`"),
        "SymbolTable" => (of(FieldKind::Region).count() == 1, "exactly one `Region` field"),
        _ if ABOUT_REGIONS.contains(&name) => (of(FieldKind::Region).count() > 0, "a `Region` field"),
        _ => return Ok(()),
    };
    if met { Ok(()) } else { Err(format!("`{name}` needs an op with {need}")) }
}
