//! Types and attributes of dialects.

use regiolect_model::format::{Element, Piece};

use super::Printer;
use crate::define::{Instance, Param, ParamKind, ParametricDef};
use crate::link::{AttrSyntax, Parametrized};
use crate::{AliasUse, DYNAMIC, Item, Opaque, Type};

/// Whether `body` is a name, with at most a `<..>` after it, by MLIR's test of its two ends.
fn is_pretty(body: &[u8]) -> bool {
    let name_len =
        body.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_').count();
    body.first().is_some_and(u8::is_ascii_alphabetic) && matches!(body[name_len..], [] | [b'<', .., b'>'])
}

/// Whether the first `<..>` of `opaque`, if it has one, ends its text and holds all its aliases.
fn ends_with_its_first_angles(opaque: &Opaque) -> bool {
    let open = opaque.body.iter().position(|&byte| byte == b'<').unwrap_or(opaque.body.len());
    let (mut rest, mut depth, mut is_in_string) = (&opaque.body[open..], 0, false);
    while !rest.is_empty() {
        match (rest, is_in_string) {
            ([b'\\', _, ..], true) | ([b'-', b'>', ..], false) => rest = &rest[1..],
            ([b'"', ..], _) => is_in_string = !is_in_string,
            ([b'<', ..], false) => depth += 1,
            ([b'>', ..], false) => depth -= 1,
            _ => {}
        }
        rest = &rest[1..];
        if depth == 0 {
            break;
        }
    }
    let is_inside = |alias: &AliasUse| open < alias.offset && alias.offset < opaque.body.len();
    depth == 0 && rest.is_empty() && opaque.aliases.iter().all(is_inside)
}

impl Printer<'_> {
    /// Prints `!dialect.body`, or `!dialect<body>` if only that reads back.
    fn dialect_symbol(&mut self, sigil: u8, dialect: &[u8], allows_dot: bool, print_body: impl FnOnce(&mut Self)) {
        self.out.push(sigil);
        self.out.extend_from_slice(dialect);
        let dot = self.out.len();
        self.text(".");
        self.pins += 1;
        print_body(self);
        self.pins -= 1;
        if !(allows_dot && is_pretty(&self.out[dot + 1..])) {
            self.out[dot] = b'<';
            self.text(">");
        }
    }

    pub(super) fn opaque(&mut self, sigil: u8, opaque: &Opaque) {
        let allows_dot = ends_with_its_first_angles(opaque);
        self.dialect_symbol(sigil, opaque.dialect.as_bytes(self.context), allows_dot, |printer| {
            for (stretch, item) in AliasUse::split(&opaque.aliases, &opaque.body) {
                printer.out.extend_from_slice(stretch);
                if let Some(item) = item {
                    printer.item_in_text(item);
                }
            }
        });
    }

    fn item(&mut self, item: Item) {
        match item {
            Item::Type(ty) => self.ty(ty),
            Item::Attribute(attribute) => self.attribute(attribute),
        }
    }

    pub(super) fn instance(&mut self, instance: &Instance) {
        if self.respelled(instance) {
            return;
        }
        let def = instance.def();
        self.dialect_symbol(def.sort.sigil(), def.dialect.name.as_bytes(), true, |printer| {
            printer.text(def.mnemonic);
            printer.instance_body(instance);
        });
    }

    /// Prints a type or attribute without its name, unless nothing would be left.
    pub(super) fn stripped(&mut self, item: Item, instance: &Instance) {
        self.memoized(item, true, |printer| {
            let start = printer.out.len();
            let is_respelled =
                printer.options.spelling.is_some_and(|it| it.instance(instance, printer.context).is_some());
            if !is_respelled && instance.self_type().is_none_or(|ty| ty == Type::NONE) {
                printer.instance_body(instance);
            }
            if printer.out.len() == start {
                printer.item(item);
            }
        });
    }

    /// Prints a type, without its name if it is of the definition `def`.
    #[inline]
    pub(super) fn type_or_stripped(&mut self, ty: Type, def: Option<&'static ParametricDef>) {
        match def.and_then(|_| ty.instance(self.context)) {
            Some(instance) => self.stripped(ty.into(), instance),
            None => self.ty(ty),
        }
    }

    fn instance_body(&mut self, instance: &Instance) {
        let def = instance.def();
        if let Some(print) = def.hooks.print {
            return print(instance, self);
        }
        let dialect = self.context.loaded(def.dialect).ok();
        let Some(linked) = dialect.as_ref().and_then(|dialect| dialect.linked(def)) else {
            return;
        };
        self.parameter_elements(linked.format().unwrap_or_default(), linked, instance.parameters(), false);
    }

    fn parameter_elements(&mut self, elements: &[Element], linked: &Parametrized, values: &[Param], is_group: bool) {
        let mut follows_group = false;
        for element in elements {
            let start = self.out.len();
            self.text(if element.is_spaced { " " } else { "" });
            // In a group, a list with no text reads as empty, so its default is spelled out.
            match linked.list_of(element).filter(|_| is_group) {
                Some(index) => self.parameter(&linked.def.parameters[index].kind, &values[index], element, false),
                None => self.parameter_element(element, linked, values),
            }
            if element.is_spaced && self.out.len() == start + 1 {
                self.out.pop();
            }
            // What follows a group is spaced as if the group were absent, which could join two words.
            let is_word = |at: usize| self.out.get(at).is_some_and(|&byte| regiolect_model::is_identifier_tail(byte));
            if follows_group && start > 0 && is_word(start - 1) && is_word(start) {
                self.out.insert(start, b' ');
            }
            follows_group = matches!(element.piece, Piece::Optional(_));
        }
    }

    /// Whether the parameter has to be printed, because reading would not supply its value.
    fn is_given(&self, linked: &Parametrized, values: &[Param], index: usize, is_keyed: bool) -> bool {
        match (linked.def.parameters[index].default, &values[index]) {
            (Some(default), value) => default.get(self.context).ok().as_ref() != Some(value),
            (None, Param::List(elements)) => is_keyed || linked.is_optional(index) || !elements.is_empty(),
            (None, value) => *value != Param::Absent,
        }
    }

    fn parameter_element(&mut self, element: &Element, linked: &Parametrized, values: &[Param]) {
        match &element.piece {
            Piece::Whitespace(text) if text == "\n" => self.newline(),
            Piece::Literal(text) | Piece::Whitespace(text) => self.text(text),
            Piece::Parameters => {
                // Only those at the end can be left out, or later ones would be read in their place.
                let shown = (0..linked.shown_count()).rposition(|index| self.is_given(linked, values, index, true));
                let (count, defs) = (shown.map_or(0, |last| last + 1), linked.def.parameters);
                let needs_place = |index: usize| {
                    let next = (index + 1..count).find(|&later| values[later] != Param::Absent);
                    next.is_some_and(|next| defs[index].kind.might_start_like(&defs[next].kind))
                };
                let listed = (0..count).filter(|&index| values[index] != Param::Absent || needs_place(index));
                self.separated(listed, |printer, index| printer.member(index, element, linked, values));
            }
            Piece::Struct(members) => {
                let mut members = linked.members(members);
                members.retain(|&(index, _)| self.is_given(linked, values, index, true));
                self.separated(members, |printer, (index, element)| {
                    write!(printer, "{} = ", linked.def.parameters[index].name);
                    printer.member(index, element, linked, values);
                });
            }
            Piece::Dimensions(shape, ends_in_x) => {
                let Param::List(sizes) = &values[shape.fields()[0]] else { return };
                self.dimensions(
                    &sizes.iter().map(|size| size.as_i64().unwrap_or(DYNAMIC)).collect::<Vec<_>>(),
                    *ends_in_x,
                );
            }
            Piece::Custom(_, arguments) => {
                let own: Vec<_> = element.fields().into_iter().map(|index| values[index].clone()).collect();
                let earlier: Vec<_> = Parametrized::referenced(arguments).map(|index| values[index].clone()).collect();
                (linked.directive(element).print)(self, &own, &earlier);
            }
            Piece::Optional(group) => {
                let is_given = |element: &Element| {
                    linked.parameters_of(element).into_iter().any(|it| self.is_given(linked, values, it, false))
                };
                // Anything given in the first branch selects it, anchor or not, so that it is not lost.
                let is_then = group.then.iter().any(is_given)
                    || group.anchor >= group.then.len() && !group.anchor().is_some_and(is_given);
                self.parameter_elements(if is_then { &group.then } else { &group.otherwise }, linked, values, is_then);
            }
            Piece::Field(_) | Piece::Qualified(_) => {
                let index = element.fields()[0];
                if self.is_given(linked, values, index, false) {
                    self.parameter(&linked.def.parameters[index].kind, &values[index], element, false);
                }
            }
            _ => {}
        }
    }

    fn member(&mut self, index: usize, element: &Element, linked: &Parametrized, values: &[Param]) {
        match element.piece {
            Piece::Custom(..) => self.parameter_element(element, linked, values),
            _ => self.parameter(&linked.def.parameters[index].kind, &values[index], element, true),
        }
    }

    fn parameter(&mut self, kind: &ParamKind, value: &Param, element: &Element, is_bracketed: bool) {
        let is_qualified = matches!(element.piece, Piece::Qualified(_));
        match (kind, value) {
            (_, Param::Absent) => self.text("_"),
            (ParamKind::Optional(inner), _) => self.parameter(inner, value, element, is_bracketed),
            (ParamKind::List(inner), Param::List(all)) => {
                let (open, close) = if is_bracketed { ("[", "]") } else { ("", "") };
                self.list(open, close, all, |printer, value| printer.parameter(inner, value, element, true));
            }
            (ParamKind::Bool, Param::Int(value)) => self.text(if value.is_zero() { "false" } else { "true" }),
            (ParamKind::Enum(def), _) => self.enum_number(def, value.as_i64().unwrap_or(0)),
            (ParamKind::Type(rule), Param::Type(ty)) => {
                self.type_or_stripped(*ty, rule.own_definition().filter(|_| !is_qualified))
            }
            (ParamKind::Attribute(rule), Param::Attribute(attribute)) => {
                self.attribute_in_syntax(*attribute, AttrSyntax::of(self.context, rule).qualified_if(is_qualified));
            }
            (_, Param::Int(value)) => self.int(value),
            (_, Param::Float(value)) => self.float(*value),
            _ => {}
        }
    }
}
