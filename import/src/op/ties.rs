//! The traits that tie the types of fields together become type variables.

use regiolect_model::{Arity, FieldKind, MAX_TYPE_VARIABLES};

use super::Op;
use crate::constraint::{Function, Rule};
use crate::cpp::{normal, regex};
use crate::importer::{Importer, trait_gap};
use crate::records::Record;

/// The fields of an op in groups that have one type.
struct Ties<'o, 'a> {
    op: &'o mut Op<'a>,
    /// For each field, one field that stands for its group.
    group: Vec<usize>,
    /// For each field, the variable of its group.
    variable: Vec<Option<usize>>,
}

impl Ties<'_, '_> {
    fn field(&self, key: &str) -> Option<usize> {
        self.op.fields.iter().position(|it| it.key == key && (it.kind.is_value() || it.kind == FieldKind::Attribute))
    }

    fn named(&self, record: Record) -> Option<Vec<usize>> {
        record.texts("values").map(|key| self.field(key)).collect()
    }

    fn is_single(&self, field: usize) -> bool {
        matches!(self.op.fields[field].arity, Arity::One | Arity::Optional)
    }

    fn join(&mut self, fields: &[usize]) {
        for pair in fields.windows(2) {
            let (kept, dropped) = (self.group[pair[0]], self.group[pair[1]]);
            self.group.iter_mut().filter(|it| **it == dropped).for_each(|it| *it = kept);
        }
    }

    fn members(&self, field: usize) -> Vec<usize> {
        (0..self.group.len()).filter(|&other| self.group[other] == self.group[field]).collect()
    }

    fn new_variable(&mut self) -> Option<usize> {
        let index = self.op.variables.len();
        (index < MAX_TYPE_VARIABLES).then(|| self.op.variables.push(Rule::Any)).map(|()| index)
    }

    /// The variable for the type of a field. The constraints of its group move to its bound.
    fn variable_of(&mut self, field: usize) -> Option<usize> {
        if self.variable[field].is_none() {
            let index = self.new_variable()?;
            for member in self.members(field) {
                self.variable[member] = Some(index);
                let member = &mut self.op.fields[member];
                let mut own = std::mem::replace(&mut member.rule, Rule::Any);
                if member.kind.is_value() {
                    let bound = &mut self.op.variables[index];
                    *bound = Rule::all([bound.clone(), std::mem::replace(&mut own, Rule::Any)]);
                }
                member.rule = about_type(member.kind, own, Rule::Variable(index));
            }
        }
        self.variable[field]
    }

    /// Adds `rule`, which mentions the variable `source`, to the type of a field.
    fn require(&mut self, field: usize, source: usize, rule: Rule) {
        let is_shared = self.members(field).len() > 1 || self.variable[field].is_some();
        match is_shared.then(|| self.variable_of(field)).flatten() {
            Some(index) if index > source => {
                self.op.variables[index] = Rule::all([self.op.variables[index].clone(), rule])
            }
            _ => {
                let field = &mut self.op.fields[field];
                field.rule = about_type(field.kind, field.rule.clone(), rule);
            }
        }
    }

    /// The fields that a test compares by their element types: `$_op.getResult(0)` or `$_op.getOperand(1)`.
    fn same_elements(&self, record: Record) -> Option<Vec<usize>> {
        let mut predicate = record.record("predicate")?;
        // The tests before the last one only make it safe to run.
        if predicate.is("TCopVTEtIsSameAs") || predicate.is("TCresVTEtIsSameAsOp") {
            predicate = predicate.records("children").pop()?;
        }
        let code = normal(predicate.text("predExpr"));
        let sides = regex!(&format!("^{}=={0}$", r"getElementTypeOrSelf\(\$_op\.get(Result|Operand)\((\d+)\)\)"))
            .captures(&code)?;
        let field = |at: usize| {
            let kind = if &sides[at] == "Result" { FieldKind::Result } else { FieldKind::Operand };
            let of_kind = (0..self.group.len()).filter(|&it| self.op.fields[it].kind == kind);
            of_kind.take_while(|&it| self.op.fields[it].arity == Arity::One).nth(sides[at + 1].parse().ok()?)
        };
        Some(vec![field(1)?, field(3)?])
    }

    fn relate(&mut self, record: Record) -> Option<()> {
        let fields =
            if record.is("AllMatchSameOperatorTrait") { self.named(record)? } else { self.same_elements(record)? };
        let relation: fn(usize) -> Rule = match () {
            () if record.is("AllRanksMatch") => |to| Rule::of("SameRank", Rule::Variable(to)),
            () if record.is("AllShapesMatch") => |to| {
                Function::relation(
                    "equal_shape",
                    "of exactly the shape of",
                    "ty.shape(context) == other.shape(context)",
                    to,
                )
            },
            () if record.is("AllElementCountsMatch") => |to| {
                let body = "let count = |ty: Type| ty.shaped(context)?.element_count();\ncount(ty) == count(other)";
                Function::relation("same_element_count", "of as many elements as", body, to)
            },
            () if record.is("AllMatchSameOperatorTrait") && !record.is("AllElementTypesMatch") => return None,
            () => |to| Rule::of("SameElement", Rule::Variable(to)),
        };
        let first = fields.iter().copied().filter(|&it| self.op.fields[it].arity == Arity::One).min()?;
        let source = self.variable_of(first)?;
        for field in fields.into_iter().filter(|&it| self.group[it] != self.group[first]).collect::<Vec<_>>() {
            self.require(field, source, relation(source));
        }
        Some(())
    }
}

/// `own`, and `rule` on the field's type.
fn about_type(kind: FieldKind, own: Rule, rule: Rule) -> Rule {
    Rule::all([own, if kind.is_value() { rule } else { Rule::of("Typed", rule) }])
}

fn is_identity(record: Record) -> bool {
    record.is("TypesMatchWith") && matches!(&*normal(record.text("transformer")), "$_self" | "cast<Type>($_self)")
}

/// Whether the trait compares with `==`, rather than with a function of its own.
fn compares_equal(record: Record) -> bool {
    record.record("predicate").is_some_and(|it| it.code().contains("std::equal_to<>()"))
}

impl<'a> Importer<'a> {
    pub(super) fn tie_types(&self, op: &mut Op<'a>, rules: &[Record]) {
        let count = op.fields.len();
        let mut ties = Ties { group: (0..count).collect(), variable: vec![None; count], op };
        for (name, with_results) in [("SameOperandsAndResultType", true), ("SameTypeOperands", false)] {
            if ties.op.has_trait(name) && !(with_results && allows_unequal_tensors(ties.op)) {
                let is_meant = |kind| kind == FieldKind::Operand || with_results && kind == FieldKind::Result;
                let fields: Vec<_> = (0..count).filter(|&it| is_meant(ties.op.fields[it].kind)).collect();
                // One variadic field still needs a variable, for its own elements.
                if fields.len() > 1 {
                    ties.join(&fields);
                    ties.op.traits.retain(|it| it != name);
                }
            }
        }
        let mut later = Vec::new();
        for &record in rules {
            let fields = match () {
                () if record.is("AllTypesMatch") => ties.named(record),
                () if is_identity(record) && compares_equal(record) => {
                    ["lhs", "rhs"].iter().map(|it| ties.field(record.text(it))).collect()
                }
                () => None,
            };
            // Between lists, these traits compare place by place, which one variable cannot say.
            match fields.filter(|fields| fields.iter().all(|&it| ties.is_single(it))) {
                Some(fields) => ties.join(&fields),
                None => later.push(record),
            }
        }
        later.sort_by_key(|it| !it.is("TypesMatchWith"));
        for record in later {
            if (if record.is("TypesMatchWith") { self.derive(&mut ties, record) } else { ties.relate(record) })
                .is_none()
            {
                ties.op.gaps.push(trait_gap(record));
            }
        }
        for field in 0..count {
            if ties.members(field).len() > 1 && ties.variable_of(field).is_none() {
                ties.op.gaps.push(format!("the tie of the type of `{}`", ties.op.fields[field].name));
            }
        }
    }

    /// A type that is a function of another.
    fn derive(&self, ties: &mut Ties, record: Record) -> Option<()> {
        let (from, to) = (ties.field(record.text("lhs"))?, ties.field(record.text("rhs"))?);
        if !compares_equal(record) || !ties.is_single(from) || !ties.is_single(to) || ties.group[from] == ties.group[to]
        {
            return None;
        }
        let code = normal(record.text("transformer"));
        let (made, code) =
            match regex!(r"^([\w:]+)::get\((?:\$_ctxt,|\$_self\.getContext\(\),)?(.*)\)$").captures(&code) {
                Some(call) => (Some(self.holder(&call[1])?), call[2].to_owned()),
                None => (None, code.clone()),
            };
        let element = regex!(
            r"^(getElementTypeOrSelf\(\$_self\)|cast<(Shaped|Vector|Tensor|RankedTensor|MemRef|BaseMemRef)Type>\(\$_self\)\.getElementType\(\))$"
        );
        let (source, rule) = if let Some(holder) = self.type_parameter(&code) {
            let inner = if made.is_none() { ties.variable_of(to)? } else { ties.new_variable()? };
            ties.require(from, inner, holder.holding(Rule::Variable(inner)));
            if made.is_none() {
                return Some(());
            }
            (inner, Rule::Variable(inner))
        } else if element.is_match(&code) {
            let source = ties.variable_of(from)?;
            (source, Rule::of("ElementOf", Rule::Variable(source)))
        } else if regex!(r"^(\w+::)*getI1SameShape\(\$_self\)$").is_match(&code) {
            let source = ties.variable_of(from)?;
            (source, Rule::BoolsLike(source))
        } else {
            let source = (code == "$_self").then(|| ties.variable_of(from))??;
            (source, Rule::Variable(source))
        };
        ties.require(to, source, made.map_or(rule.clone(), |holder| holder.holding(rule)));
        Some(())
    }
}

/// `SameOperandsAndResultType` lets a dynamic size match any, and a variable does not. The trait stays where the
/// op's text can show such a difference.
fn allows_unequal_tensors(op: &Op) -> bool {
    let is_open = |rule: &Rule| matches!(rule, Rule::Any | Rule::Of("TensorOf" | "ShapedOf" | "Like", _));
    let format = op.record.text("assemblyFormat");
    (format.trim().is_empty() || format.contains("functional-type"))
        && op.fields.iter().any(|it| it.kind.is_value() && (it.rule.contains(&is_open) || it.rule.has_stub()))
}
