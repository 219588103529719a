//! The checks that the macros make at compile time, for definitions that are built at run time.

use regiolect_model::format::{check_lookalikes, check_op_format, check_parameter_format, tokenize};
use regiolect_model::{
    Grouping, MAX_FIELDS, MAX_TYPE_VARIABLES, Mistake, Site, check_dialect_name, check_fields, check_hook,
    check_mnemonic, check_traits,
};

use super::{Arity, FieldDef, FieldKind, OpDef, ParamDef, ParamKind, ParametricDef, Rule, Sort};
use crate::constraint::{AttrRule, RulePart, TypeRule, is_inferable};
use crate::limits::{MAX_FORMAT_TOKENS, MAX_RULE_DEPTH, MAX_RULE_SIZE};

type Checked<T = ()> = Result<T, Mistake>;

fn at(site: Site) -> impl Fn(String) -> Mistake {
    move |message| Mistake { site, message }
}

fn require(holds: bool, site: Site, message: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(at(site)(message())) }
}

fn first(mistakes: Vec<Mistake>) -> Checked {
    mistakes.into_iter().next().map_or(Ok(()), Err)
}

/// The number of parts of `rule` with its variables written out, given those numbers for the variables.
fn measure(rule: RulePart, variables: &[usize], depth: usize) -> Result<usize, String> {
    if depth == MAX_RULE_DEPTH {
        return Err(format!("a constraint can nest at most {MAX_RULE_DEPTH} levels deep"));
    }
    let own = match rule {
        RulePart::Type(&TypeRule::Variable(index)) => {
            1 + variables
                .get(index)
                .ok_or("a constraint can mention only type variables that are declared before it")?
        }
        _ => 1,
    };
    rule.children().into_iter().try_fold(own, |size, child| match size + measure(child, variables, depth + 1)? {
        size @ ..=MAX_RULE_SIZE => Ok(size),
        _ => Err(format!("a constraint can have at most {MAX_RULE_SIZE} parts, with its variables written out")),
    })
}

fn check_format_size(format: &str) -> Checked<Vec<regiolect_model::format::Token>> {
    let tokens = tokenize(format);
    require(tokens.len() <= MAX_FORMAT_TOKENS, Site::Format, || {
        format!("a format can have at most {MAX_FORMAT_TOKENS} tokens")
    })?;
    Ok(tokens)
}

impl OpDef {
    /// Finds the first mistake that would keep the same definition in Rust from compiling.
    pub fn check(&self) -> Result<(), Mistake> {
        let is_quoted = self.format.is_none() && self.hooks.syntax.is_none();
        check_mnemonic(&self.mnemonic.replace('-', if is_quoted { "_" } else { "-" })).map_err(at(Site::Whole))?;
        let default_dialect = self.default_dialect.filter(|name| !name.is_empty());
        default_dialect.map_or(Ok(()), check_dialect_name).map_err(at(Site::Whole))?;
        let outlines: Vec<_> = self.fields.iter().take(MAX_FIELDS + 1).map(FieldDef::outline).collect();
        first(check_fields(&outlines))?;
        let traits: Vec<_> = self.traits.iter().map(|def| def.base_name()).collect();
        first(check_traits(&traits, &outlines))?;
        for hook in self.hooks.listed() {
            check_hook(hook, &traits, &outlines).map_err(at(Site::Whole))?;
        }
        self.check_rules()?;
        for (index, field) in self.fields.iter().enumerate() {
            let has_effects = !field.effects.is_empty();
            let effects = if has_effects { check_hook("effects", &traits, &outlines) } else { Ok(()) };
            effects.and_then(|()| self.check_field(field)).map_err(at(Site::Field(index)))?;
        }
        let Some(format) = self.format else { return Ok(()) };
        require(self.hooks.syntax.is_none(), Site::Format, || BOTH_GIVE_TEXT.into())?;
        let checked = check_op_format(&check_format_size(format)?, &outlines, Grouping::of_values(&outlines, &traits));
        let format = checked.map_err(|mut mistakes| mistakes.remove(0))?;
        let is_known = |&index: &usize| self.fields[index].kind.is_attribute() || format.shows_type[index];
        let known = (0..self.fields.len()).filter(is_known).fold(0, |bits, index| bits | 1 << index);
        for (index, FieldDef { name, kind, .. }) in self.fields.iter().enumerate() {
            let is_given = is_known(&index) || *kind == FieldKind::Result && self.hooks.infer.is_some();
            let follows = !kind.is_value() || is_given || is_inferable(self.fields, self.variables, known, index);
            require(follows, Site::Field(index), || regiolect_model::format::type_not_implied(name))?;
        }
        format.before_colon.iter().try_for_each(|&(field, token)| {
            let message = || regiolect_model::format::TAKES_COLON.into();
            require(!self.fields[field].attr_rule().takes_colon(), Site::Token(token), message)
        })
    }

    fn check_rules(&self) -> Checked {
        require(self.variables.len() <= MAX_TYPE_VARIABLES, Site::Whole, || {
            format!("an op can have at most {MAX_TYPE_VARIABLES} type variables")
        })?;
        let mut sizes = Vec::new();
        for variable in self.variables {
            sizes.push(measure(RulePart::Type(&variable.rule), &sizes, 0).map_err(at(Site::Whole))?);
        }
        for (index, field) in self.fields.iter().enumerate() {
            for rule in field.rule.parts() {
                measure(rule, &sizes, 0).map_err(at(Site::Field(index)))?;
            }
        }
        Ok(())
    }

    fn check_field(&self, field: &FieldDef) -> Result<(), String> {
        let FieldDef { kind, arity, .. } = *field;
        let is_rule_fitting = match &field.rule {
            Rule::None => !kind.is_attribute(),
            Rule::Type(_) => kind.is_value(),
            Rule::Attribute(rule) => {
                kind == FieldKind::Attribute || kind.is_attribute() && matches!(rule, AttrRule::Unit)
            }
            Rule::Region(_) => kind == FieldKind::Region,
        };
        let is_taken = |name: &str| {
            let others = self.fields.iter().filter(|other| !std::ptr::eq(*other, field));
            name.ends_with("SegmentSizes")
                || others.flat_map(|other| [Some(other.name), other.segments]).any(|other| other == Some(name))
        };
        let rules = [
            (is_rule_fitting, "this kind of field cannot have such a constraint"),
            (field.default.is_none() || kind == FieldKind::Attribute, "only an attribute can have a default"),
            (!field.is_in_dictionary || kind.is_attribute(), "only an attribute can be in the dictionary"),
            (field.hint.is_none() || kind == FieldKind::Result, "only a result can have a hint"),
            (field.effects.is_empty() || kind.is_value(), "only an operand or a result can have effects"),
            (
                field.segments.is_some() == (arity == Arity::Nested),
                "a list of lists needs `segments`, and no other field",
            ),
            (!field.segments.is_some_and(is_taken), "the name of its `segments` is taken; choose another"),
        ];
        rules.iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, message)| Err(message.to_string()))?;
        field.segments.map_or(Ok(()), check_mnemonic)
    }
}

const BOTH_GIVE_TEXT: &str = "`syntax` and `format` both give the text; keep one";

impl ParametricDef {
    /// Finds the first mistake that would keep the same definition in Rust from compiling.
    pub fn check(&self) -> Result<(), Mistake> {
        check_mnemonic(self.mnemonic).map_err(at(Site::Whole))?;
        require(self.parameters.len() <= MAX_FIELDS, Site::Whole, || {
            format!("a type or attribute can have at most {MAX_FIELDS} parameters")
        })?;
        for (index, parameter) in self.parameters.iter().enumerate() {
            check_parameter(parameter, &self.parameters[..index]).map_err(at(Site::Field(index)))?;
        }
        let ends_in_type = self.parameters.last().is_some_and(|last| matches!(last.kind, ParamKind::Type(_)));
        require(!self.has_self_type || self.sort == Sort::Attribute && ends_in_type, Site::Whole, || {
            "only the last parameter of an attribute can be its `self_type`, and it must be a type".into()
        })?;
        let outlines = self.outlines();
        let checked = check_parameter_format(&check_format_size(self.format)?, &outlines);
        let elements = checked.map_err(|mut mistakes| mistakes.remove(0))?;
        first(check_lookalikes(&elements, &outlines, |first, next| {
            match (self.parameters[first].kind.innermost(), self.parameters[next].kind.innermost()) {
                (ParamKind::Enum(first), ParamKind::Enum(next)) => first.name == next.name,
                (ParamKind::Attribute(first), ParamKind::Attribute(next)) => match (first, next) {
                    (AttrRule::Instance(first), AttrRule::Instance(next)) => first.get().is(next.get()),
                    _ => std::mem::discriminant(*first) == std::mem::discriminant(*next),
                },
                (first, next) => std::mem::discriminant(first) == std::mem::discriminant(next),
            }
        }))
    }
}

fn check_parameter(parameter: &'static ParamDef, earlier: &[ParamDef]) -> Result<(), String> {
    check_mnemonic(parameter.name)?;
    if earlier.iter().any(|other| other.name == parameter.name) {
        return Err(format!("two parameters are named `{}`; rename one", parameter.name));
    }
    match (&parameter.rule, parameter.kind.innermost()) {
        (Rule::None, _) | (Rule::Type(_), ParamKind::Type(_)) | (Rule::Attribute(_), ParamKind::Attribute(_)) => {}
        _ => return Err("this kind of parameter cannot have such a constraint".into()),
    }
    parameter.kind.rule().into_iter().chain(parameter.rule.parts()).try_for_each(|rule| measure(rule, &[], 0).map(drop))
}
