//! The traits and effects of an op.

use regiolect_model::{Arity, FieldKind, Site, check_traits};

use super::Op;
use crate::cpp::{normal, unqualified};
use crate::importer::{Importer, trait_gap};
use crate::records::Record;

/// Traits that have the same name here.
const SAME: &str = "AffineScope AutomaticAllocationScope ConstantLike Elementwise NoRegionArguments NoTerminator \
    ResultsBroadcastableShape ReturnLike SameOperandsAndResultElementType SameOperandsAndResultRank \
    SameOperandsAndResultShape SameOperandsAndResultType SameOperandsElementType SameOperandsShape SameTypeOperands \
    SingleBlock SymbolTable AttrSizedOperandSegments AttrSizedResultSegments SameVariadicOperandSize \
    SameVariadicResultSize";

const RENAMED: &[(&str, &str)] = &[
    ("AlwaysSpeculatableImplTrait", "AlwaysSpeculatable"),
    ("HasOnlyGraphRegion", "GraphRegions"),
    ("HasRecursiveMemoryEffects", "RecursiveMemoryEffects"),
    ("IsCommutative", "Commutative"),
    ("IsIdempotent", "Idempotent"),
    ("IsInvolution", "Involution"),
    ("IsIsolatedFromAbove", "IsolatedFromAbove"),
    ("IsTerminator", "Terminator"),
    ("RecursivelySpeculatableImplTrait", "RecursivelySpeculatable"),
    ("SymbolOpInterface::Trait", "Symbol"),
];

/// Traits that only steer MLIR's generator, or that come with one that carries over.
const NEEDLESS: &[&str] = &[
    "FirstAttrDerivedResultType",
    "InferTypeOpAdaptor",
    "InferShapedTypeOpAdaptor",
    "Scalarizable",
    "Tensorizable",
    "Vectorizable",
];

/// The traits in lists and the bases of interfaces, each once.
fn flatten<'a>(traits: Vec<Record<'a>>, all: &mut Vec<Record<'a>>) {
    for record in traits {
        if record.is("TraitList") {
            flatten(record.records("traits"), all);
        } else if all.iter().all(|it| it.name != record.name) {
            all.push(record);
            flatten(record.records("baseInterfaces"), all);
        }
    }
}

impl<'a> Importer<'a> {
    pub(super) fn read_traits(&self, op: &mut Op<'a>) {
        let mut all = Vec::new();
        flatten(op.record.records("traits"), &mut all);
        let (rules, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.is("PredOpTrait"));
        let mut has_unknown_effects = false;
        for record in others {
            if record.is("SideEffectsTraitBase") {
                has_unknown_effects |= !read_effects(record, op);
            } else if self.read_trait(record, op).is_none() {
                has_unknown_effects |= record.text("cppInterfaceName") == "MemoryEffectOpInterface";
                let gap = trait_gap(record);
                op.gaps.extend((!op.gaps.contains(&gap)).then_some(gap));
            }
        }
        settle_effects(op, has_unknown_effects);
        self.tie_types(op, &rules);
        tidy(op);
    }

    fn read_trait(&self, record: Record, op: &mut Op) -> Option<()> {
        let name = normal(record.text("trait")).replace("OpTrait::", "");
        let own_op = |class: &str| self.lookups(class).iter().find_map(|key| self.op_names.get(key)).cloned();
        let ours = if let Some(parents) = name.strip_circumfix("HasParent<", ">::Impl") {
            match &parents.split(',').map(own_op).collect::<Option<Vec<_>>>()?[..] {
                [only] => format!("HasParent<{only}>"),
                several if several.len() <= 8 => format!("HasParent<({})>", several.join(", ")),
                _ => return None,
            }
        } else if let Some(terminator) = name.strip_circumfix("SingleBlockImplicitTerminator<", ">::Impl") {
            let Some(terminator) = own_op(terminator) else {
                op.obstacle = Some(format!("its terminator `{}` is not here", unqualified(terminator)));
                return None;
            };
            let regions = op.fields.iter_mut().filter(|it| it.kind == FieldKind::Region);
            regions.for_each(|it| it.options.push(format!("implicit_terminator = {terminator}")));
            return Some(());
        } else if let Some((_, ours)) = RENAMED.iter().find(|(theirs, _)| *theirs == name) {
            ours.to_string()
        } else if NEEDLESS.contains(&&*name) || record.name == "ConditionallySpeculatable" {
            return Some(());
        } else {
            SAME.split(' ').find(|it| *it == name)?.into()
        };
        if !op.traits.contains(&ours) {
            op.traits.push(ours);
        }
        Some(())
    }
}

/// Returns whether all of the effects carry over.
fn read_effects(record: Record, op: &mut Op) -> bool {
    let effects: Vec<_> = record.records("effects").iter().map(|it| unqualified(it.text("effect"))).collect();
    let has_field_effects = op.fields.iter().any(|it| !it.effects.is_empty());
    let is_known = effects.iter().all(|it| matches!(*it, "Read" | "Write"));
    if !is_known {
        op.gaps.push(format!("the effects {}", effects.join(", ")));
    }
    let traits = [
        ("NoMemoryEffect", effects.is_empty() && !has_field_effects),
        ("ReadsMemory", effects.contains(&"Read")),
        ("WritesMemory", effects.contains(&"Write")),
    ];
    for (name, holds) in traits {
        op.traits.extend((holds && !op.has_trait(name)).then(|| name.into()));
    }
    is_known
}

/// An op that declares no effects could do anything, so it is safe to declare all of them or none.
fn settle_effects(op: &mut Op, mut has_unknown: bool) {
    for field in &op.fields {
        let is_known = |effect: &&str| field.kind.is_value() && ["Read", "Write", "Allocate", "Free"].contains(effect);
        if !field.effects.iter().all(is_known) {
            has_unknown = true;
            op.gaps.push(format!("the effects on `{}`", field.name));
        }
    }
    if has_unknown {
        op.fields.iter_mut().for_each(|it| it.effects.clear());
        op.traits.retain(|it| {
            !matches!(&**it, "NoMemoryEffect" | "ReadsMemory" | "WritesMemory" | "RecursiveMemoryEffects")
        });
    }
}

/// Drops the traits that others imply, and those that the macro would refuse.
fn tidy(op: &mut Op) {
    let varying = |kind| op.fields.iter().filter(|it| it.kind == kind && it.arity != Arity::One).count();
    let mut regions = op.fields.iter().filter(|it| it.kind == FieldKind::Region).peekable();
    let has_terminators =
        regions.peek().is_some() && regions.all(|it| it.options.iter().any(|it| it.starts_with("implicit")));
    let implied = [
        ("AttrSizedOperandSegments", varying(FieldKind::Operand) > 1),
        ("AttrSizedResultSegments", varying(FieldKind::Result) > 1),
        ("SameVariadicOperandSize", varying(FieldKind::Operand) < 2),
        ("SameVariadicResultSize", varying(FieldKind::Result) < 2),
        ("NoMemoryEffect", op.has_trait("RecursiveMemoryEffects")),
        ("AlwaysSpeculatable", op.has_trait("RecursivelySpeculatable")),
        ("SingleBlock", has_terminators),
    ];
    op.traits.retain(|name| !implied.contains(&(name, true)));
    if op.has_trait("NoMemoryEffect") && op.has_trait("AlwaysSpeculatable") {
        op.traits.retain(|it| it != "NoMemoryEffect" && it != "AlwaysSpeculatable");
        op.traits.insert(0, "Pure".into());
    }
    loop {
        let names: Vec<_> = op.traits.iter().map(String::as_str).collect();
        match check_traits(&names, &op.stored_outlines()).first().map(|it| it.site) {
            Some(Site::Trait(index)) => op.gaps.push(op.traits.remove(index)),
            Some(_) if !op.has_trait("Terminator") && !op.gaps.iter().any(|it| it == "Terminator") => {
                op.traits.insert(0, "Terminator".into())
            }
            _ => break,
        }
    }
    if op.has_trait("ReturnLike") {
        op.traits.retain(|it| it != "Terminator");
    }
}
