//! Reads the parameters of a type or attribute by its format.

use regiolect_model::format::{Element, Piece};

use super::Parser;
use crate::define::{Param, ParamKind, ParametricDef};
use crate::link::{AttrSyntax, Parametrized};
use crate::{Result, Type};

const MAX_STRIPPED_CHAIN: usize = 32;

/// The parameters read so far.
struct Reading<'l> {
    linked: &'l Parametrized,
    values: Vec<Option<Param>>,
}

impl Parser<'_> {
    pub(super) fn parameters(&mut self, linked: &Parametrized) -> Result<Vec<Param>> {
        if let Some(parse) = linked.def.hooks.parse {
            return parse(self);
        }
        let mut reading = Reading { linked, values: vec![None; linked.def.parameters.len()] };
        linked.format()?.iter().try_for_each(|element| self.parameter_element(element, &mut reading))?;
        (0..reading.values.len()).map(|index| self.finish_parameter(&reading, index)).collect()
    }

    fn finish_parameter(&self, reading: &Reading, index: usize) -> Result<Param> {
        let def = &reading.linked.def.parameters[index];
        match (reading.values[index].clone(), def.default, &def.kind) {
            (Some(value), ..) => Ok(value),
            (None, Some(default), _) => default.get(self.context),
            (None, None, ParamKind::List(_)) => Ok(Param::List(Box::default())),
            _ if index == reading.linked.shown_count() => Ok(Param::Type(Type::NONE)),
            _ => Ok(Param::Absent),
        }
    }

    fn parameter_element(&mut self, element: &Element, reading: &mut Reading) -> Result {
        let linked = reading.linked;
        match &element.piece {
            Piece::Literal(text) => self.expect(text)?,
            Piece::Parameters => {
                for index in 0..linked.shown_count() {
                    let can_be_absent = linked.can_be_absent(index);
                    let is_first = reading.values.iter().all(Option::is_none);
                    if !can_be_absent && !is_first {
                        self.expect(",")?;
                    }
                    let is_at_value = |it: &mut Self| {
                        (is_first || it.eat(",")) && it.is_at_parameter(&linked.def.parameters[index].kind, true)
                    };
                    if !can_be_absent || self.attempt(is_at_value) {
                        self.member(index, element, reading)?;
                    }
                }
            }
            Piece::Struct(members) => self.struct_members(&linked.members(members), reading)?,
            Piece::Dimensions(shape, ends_in_x) => {
                let sizes = self.dimensions(*ends_in_x)?.into_iter().map(|size| Param::Int(size.into()));
                reading.values[shape.fields()[0]] = Some(Param::List(sizes.collect()));
            }
            Piece::Custom(_, arguments) => {
                let earlier = Parametrized::referenced(arguments).map(|index| self.finish_parameter(reading, index));
                let earlier = earlier.collect::<Result<Vec<_>>>()?;
                let values = (linked.directive(element).parse)(self, &earlier)?;
                element.fields().into_iter().zip(values).for_each(|(index, value)| reading.values[index] = Some(value));
            }
            Piece::Optional(group) => {
                let Some(guard) = group.guard() else { return Ok(()) };
                let before = self.at;
                if !matches!(&guard.piece, Piece::Literal(text) if !self.is_at(text)) {
                    self.parameter_element(guard, reading)?;
                }
                let rest = group.then.iter().skip_while(|it| it.token <= guard.token);
                let is_there = self.at > before;
                let branch: Vec<_> = if is_there { rest.collect() } else { group.otherwise.iter().collect() };
                // In a group that is there, a list with no text is empty, rather than absent or its default.
                for index in branch.iter().filter(|_| is_there).filter_map(|it| linked.list_of(it)) {
                    reading.values[index] = Some(Param::List(Box::default()));
                }
                branch.into_iter().try_for_each(|element| self.parameter_element(element, reading))?;
            }
            Piece::Field(_) | Piece::Qualified(_) => {
                let index = element.fields()[0];
                let kind = &linked.def.parameters[index].kind;
                if !linked.can_be_absent(index) || self.is_at_parameter(kind, false) {
                    reading.values[index] = Some(self.parameter(kind, false)?);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads one of several parameters that commas separate, so a list needs its brackets.
    fn member(&mut self, index: usize, element: &Element, reading: &mut Reading) -> Result {
        if matches!(element.piece, Piece::Custom(..)) {
            return self.parameter_element(element, reading);
        }
        reading.values[index] = Some(self.parameter(&reading.linked.def.parameters[index].kind, true)?);
        Ok(())
    }

    fn struct_members(&mut self, members: &[(usize, &Element)], reading: &mut Reading) -> Result {
        let (start, defs) = (self.at, reading.linked.def.parameters);
        let is_at_key = |it: &Self| {
            it.peek_keyword().is_some_and(|key| it.byte_at(it.scan(it.at + key.len(), |byte| byte <= b' ')) == b'=')
        };
        let mut has_more = is_at_key(self) || members.iter().any(|(index, _)| self.is_at(defs[*index].name));
        while has_more {
            let (position, key) = (self.at, self.keyword()?);
            let Some(&(index, element)) = members.iter().find(|(index, _)| defs[*index].name == key) else {
                let keys: Vec<_> = members.iter().map(|(index, _)| defs[*index].name).collect();
                return Err(self.error_at(position, format!("unknown key `{key}`; the keys are {}", keys.join(", "))));
            };
            if reading.values[index].is_some() {
                return Err(self.error_at(position, format!("the key `{key}` is given twice")));
            }
            self.expect("=")?;
            self.member(index, element, reading)?;
            has_more = self.attempt(|parser| parser.eat(",") && is_at_key(parser));
        }
        match members.iter().find(|&&(index, _)| reading.values[index].is_none() && !reading.linked.is_optional(index))
        {
            Some(&(index, _)) => Err(self.error_at(start, format!("the key `{}` is missing", defs[index].name))),
            None => Ok(()),
        }
    }

    fn parameter(&mut self, kind: &ParamKind, is_bracketed: bool) -> Result<Param> {
        Ok(match *kind {
            ParamKind::Bool => Param::Int(u8::from(self.boolean()?).into()),
            ParamKind::Int(..) => Param::Int(self.int()?),
            ParamKind::Float(kind) => Param::Float(self.float(kind)?),
            ParamKind::Enum(def) => Param::Int(self.enum_number(def)?.into()),
            ParamKind::Type(rule) => Param::Type(self.type_or_stripped(rule.own_definition())?),
            ParamKind::Attribute(rule) => {
                Param::Attribute(self.attribute_in_syntax(AttrSyntax::of(self.context, rule))?)
            }
            ParamKind::Optional(_) if self.eat("_") => Param::Absent,
            ParamKind::Optional(inner) => self.parameter(inner, is_bracketed)?,
            ParamKind::List(inner) if is_bracketed => {
                Param::List(self.list("[", "]", |it| it.parameter(inner, true))?.into())
            }
            ParamKind::List(inner) => Param::List(self.separated(|parser| parser.parameter(inner, true))?.into()),
        })
    }

    fn is_at_parameter(&self, kind: &ParamKind, is_bracketed: bool) -> bool {
        let mut stripped = None;
        self.is_at_own_parameter(kind, is_bracketed, &mut stripped)
            || stripped.is_some_and(|def| self.is_at_stripped(def))
    }

    /// Leaves it to the caller to look for the text of the definition that it puts in `stripped`.
    fn is_at_own_parameter(
        &self,
        kind: &ParamKind,
        is_bracketed: bool,
        stripped: &mut Option<&'static ParametricDef>,
    ) -> bool {
        match *kind {
            ParamKind::Bool => self.is_at("true") || self.is_at("false"),
            ParamKind::Int(..) | ParamKind::Float(_) => self.is_at_number(),
            ParamKind::Enum(def) => self.is_at_enum(def),
            ParamKind::Type(rule) => {
                *stripped = rule.own_definition();
                self.is_at_type()
            }
            ParamKind::Attribute(rule) => match AttrSyntax::of(self.context, rule) {
                AttrSyntax::Stripped(def) => {
                    *stripped = Some(def);
                    false
                }
                syntax => self.is_at_syntax(syntax),
            },
            ParamKind::Optional(inner) => self.is_at("_") || self.is_at_own_parameter(inner, is_bracketed, stripped),
            ParamKind::List(_) if is_bracketed => self.is_at("["),
            ParamKind::List(inner) => self.is_at_own_parameter(inner, true, stripped),
        }
    }

    /// Whether a type or attribute of `def` comes next, with or without its name.
    pub(super) fn is_at_stripped(&self, def: &'static ParametricDef) -> bool {
        // A format can start with a parameter of its own definition, so the search for its first token is bounded.
        let mut next = Some(def);
        for _ in 0..MAX_STRIPPED_CHAIN {
            let Some(def) = next.take() else { break };
            if self.is_at_own_start(def, &mut next) {
                return true;
            }
        }
        false
    }

    /// Sets `inner` to the definition of the parameter that the format starts with, if it has one.
    fn is_at_own_start(&self, def: &'static ParametricDef, inner: &mut Option<&'static ParametricDef>) -> bool {
        if self.peek() == def.sort.sigil() {
            return true;
        }
        let def = self.context.in_place_of(def);
        let Ok(dialect) = self.context.loaded(def.dialect) else { return false };
        let format = dialect.linked(def).and_then(|linked| linked.format().ok());
        let mut first = format.into_iter().flatten().find(|element| !matches!(element.piece, Piece::Whitespace(_)));
        while let Some(Piece::Optional(group)) = first.map(|element| &element.piece) {
            first = group.guard();
        }
        match first.map(|element| &element.bare().piece) {
            Some(Piece::Literal(text)) => self.is_at(text),
            Some(&Piece::Field(index)) => self.is_at_own_parameter(&def.parameters[index].kind, false, inner),
            _ => self.is_at("<"),
        }
    }
}
