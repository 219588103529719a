//! A type's or an attribute's definition, with its format read.

use std::sync::OnceLock;

use regiolect_model::format::{self, Element, Piece};

use super::invalid_format;
use crate::Result;
use crate::define::{Attachment, InterfaceDef, ParamKind, ParameterDirectiveDef, ParametricDef, Target};

pub(crate) struct Parametrized {
    pub def: &'static ParametricDef,
    format: OnceLock<Result<Vec<Element>>>,
    interfaces: OnceLock<Vec<InterfaceDef>>,
}

impl Parametrized {
    pub fn new(def: &'static ParametricDef) -> Self {
        Self { def, format: OnceLock::new(), interfaces: OnceLock::new() }
    }

    /// How many parameters the format covers: all but the attribute's own type.
    pub fn shown_count(&self) -> usize {
        self.def.parameters.len() - usize::from(self.def.has_self_type)
    }

    pub fn format(&self) -> Result<&[Element]> {
        let read = || {
            format::check_parameter_format(&format::tokenize(self.def.format), &self.def.outlines())
                .map_err(|mistakes| invalid_format(mistakes).prefixed(format_args!("'{}' ", self.def.name())))
        };
        self.format.get_or_init(read).as_deref().map_err(Clone::clone)
    }

    /// Whether text can leave the parameter out, key and all.
    pub fn is_optional(&self, index: usize) -> bool {
        let parameter = &self.def.parameters[index];
        parameter.default.is_some() || matches!(parameter.kind, ParamKind::Optional(_))
    }

    /// Whether the parameter's own text can be empty.
    pub fn can_be_absent(&self, index: usize) -> bool {
        self.is_optional(index) || matches!(self.def.parameters[index].kind, ParamKind::List(_))
    }

    /// The parameter that `element` shows, if that is a list.
    pub fn list_of(&self, element: &Element) -> Option<usize> {
        let Piece::Field(index) = element.bare().piece else { return None };
        let kind = &self.def.parameters[index].kind;
        matches!(kind, ParamKind::List(_) | ParamKind::Optional(ParamKind::List(_))).then_some(index)
    }

    /// The parameters that a directive takes with `ref`.
    pub fn referenced(arguments: &[Element]) -> impl Iterator<Item = usize> {
        arguments.iter().filter(|it| matches!(it.piece, Piece::Ref(_))).flat_map(|it| it.bare().fields())
    }

    /// The directive that a `custom` element of the format stands for.
    pub fn directive(&self, custom: &Element) -> &'static ParameterDirectiveDef {
        let mut earlier = 0;
        for element in self.format().unwrap_or_default() {
            element.walk(&mut |it| {
                earlier += usize::from(matches!(it.piece, Piece::Custom(..)) && it.token < custom.token)
            });
        }
        &self.def.directives[earlier]
    }

    /// The parameters that `element` stands for, with `params` spelled out.
    pub fn parameters_of(&self, element: &Element) -> Vec<usize> {
        match &element.piece {
            Piece::Parameters => (0..self.shown_count()).collect(),
            Piece::Struct(members) => members.iter().flat_map(|member| self.parameters_of(member)).collect(),
            _ => element.fields(),
        }
    }

    /// The members of a `struct`: each parameter, with the element that says how it is written.
    pub fn members<'e>(&self, members: &'e [Element]) -> Vec<(usize, &'e Element)> {
        members.iter().flat_map(|it| self.parameters_of(it).into_iter().map(move |index| (index, it))).collect()
    }

    pub fn interfaces(&self) -> &[InterfaceDef] {
        self.interfaces.get_or_init(|| {
            let is_own = |it: &&Attachment| matches!(it.target, Target::Parametric(def) if self.def.is(def()));
            let attached = inventory::iter::<Attachment>().filter(is_own).flat_map(|attachment| attachment.interfaces);
            self.def.interfaces.iter().chain(attached).map(|describe| describe()).collect()
        })
    }
}
