//! The rules of a type's or an attribute's format.

use super::ambiguity::{check_joins, neighbours};
use super::{Element, Group, Piece, Token, grammar, spacing};
use crate::{Arity, FieldOutline, Mistake, Site};

/// Reads and checks the format of a type or attribute. A `Vec` parameter counts as [`Arity::Variadic`].
pub fn check_parameter_format(tokens: &[Token], fields: &[FieldOutline]) -> Result<Vec<Element>, Vec<Mistake>> {
    let mut mistakes = Vec::new();
    let Some(mut elements) = grammar::parse(tokens, fields, &mut mistakes) else { return Err(mistakes) };
    let mut rules = Rules { fields, mistakes, shown: vec![false; fields.len()] };
    elements.iter().for_each(|element| rules.element(element, false));
    if rules.mistakes.is_empty() {
        for field in (0..fields.len()).filter(|&field| !rules.shown[field]) {
            let message = format!("the format leaves out `{0}`; add `${0}`", fields[field].name);
            rules.mistakes.push(Mistake::new(Site::Field(field), message));
        }
    }
    if rules.mistakes.is_empty() {
        rules.mistakes.extend(neighbours(&elements, fields).iter().filter_map(|pair| pair.check(fields)));
        rules.mistakes.dedup_by_key(|mistake| mistake.site);
        check_joins(&elements, fields, &mut rules.mistakes);
    }
    if !rules.mistakes.is_empty() {
        return Err(rules.mistakes);
    }
    spacing::place_spaces(&mut elements, fields, false);
    Ok(elements)
}

/// Finds the optional parameters in whose absence the next would be read. `are_alike` says whether two parameters
/// are written the same way, which their outlines do not tell.
pub fn check_lookalikes(
    elements: &[Element],
    fields: &[FieldOutline],
    are_alike: impl Fn(usize, usize) -> bool,
) -> Vec<Mistake> {
    let mut pairs = Vec::new();
    for pair in neighbours(elements, fields).iter().filter(|pair| pair.can_be_empty) {
        let first = if let Piece::Optional(group) = &pair.first.piece { group.guard() } else { Some(pair.first) };
        if let (Some(Piece::Field(first)), Piece::Field(next)) = (first.map(|it| &it.bare().piece), &pair.second.piece)
        {
            pairs.push((*first, *next));
        }
    }
    let mistake = |(first, next): (usize, usize)| {
        let (name, next) = (fields[first].name, fields[next].name);
        let message = format!(
            "when `{name}` is absent, `{next}` would be read in its place; give it a keyword, or use `struct(params)`"
        );
        Mistake::new(Site::Field(first), message)
    };
    pairs.into_iter().filter(|&(first, next)| are_alike(first, next)).map(mistake).collect()
}

struct Rules<'a> {
    fields: &'a [FieldOutline<'a>],
    mistakes: Vec<Mistake>,
    shown: Vec<bool>,
}

impl Rules<'_> {
    fn report(&mut self, element: &Element, message: impl Into<String>) {
        self.mistakes.push(element.mistake(message));
    }

    fn element(&mut self, element: &Element, is_optional: bool) {
        match &element.piece {
            Piece::Literal(_) | Piece::Whitespace(_) | Piece::Invalid => {}
            Piece::Field(field) => self.show(element, *field, is_optional),
            Piece::Parameters => (0..self.fields.len()).for_each(|field| self.show(element, field, is_optional)),
            Piece::Qualified(inner) => self.argument(inner, is_optional),
            Piece::Dimensions(inner, _) => {
                if matches!(inner.piece, Piece::Field(field) if self.fields[field].arity != Arity::Variadic) {
                    self.report(inner, "`dimensions` takes a list of integers, such as a `Vec<i64>`");
                }
                self.argument(inner, is_optional);
            }
            Piece::Struct(members) => {
                for member in members {
                    match &member.piece {
                        Piece::Parameters | Piece::Qualified(_) => self.element(member, is_optional),
                        Piece::Custom(_, arguments) if arguments.len() == 1 => self.element(member, is_optional),
                        _ => self.argument(member, is_optional),
                    }
                }
            }
            Piece::Custom(_, arguments) => {
                for argument in arguments {
                    match &argument.piece {
                        Piece::Ref(inner) if matches!(inner.piece, Piece::Field(field) if self.shown[field]) => {}
                        Piece::Ref(inner) => {
                            self.report(inner, "`ref` takes a field that stands earlier in the format")
                        }
                        _ => self.argument(argument, is_optional),
                    }
                }
            }
            Piece::Optional(group) => self.group(group),
            _ => self.report(element, "this directive is for ops; a type or attribute shows its fields as `$name`"),
        }
    }

    fn argument(&mut self, element: &Element, is_optional: bool) {
        match element.piece {
            Piece::Field(_) | Piece::Invalid => self.element(element, is_optional),
            _ => self.report(element, "expected a field: `$name`"),
        }
    }

    fn show(&mut self, element: &Element, field: usize, is_optional: bool) {
        let name = self.fields[field].name;
        if std::mem::replace(&mut self.shown[field], true) {
            self.report(element, format!("the format shows `{name}` twice; remove one"));
        } else if is_optional && !self.fields[field].can_be_absent() {
            self.report(element, format!("`{name}` is required; make it an `Option`, or move it out of the group"));
        }
    }

    fn group(&mut self, group: &Group) {
        if let Some(anchor) = group.anchor()
            && matches!(anchor.piece, Piece::Literal(_) | Piece::Whitespace(_) | Piece::Optional(_))
        {
            self.report(anchor, "the anchor decides whether the group prints; put `^` on an optional field");
        }
        group.then.iter().chain(&group.otherwise).for_each(|element| self.element(element, true));
    }
}
