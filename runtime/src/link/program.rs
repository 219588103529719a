//! An op's format, compiled for the parser and the printer.

use regiolect_model::format::{self, Element, Piece};

use super::{Layout, invalid_format};
use crate::constraint::{AttrRule, TypeRule};
use crate::define::{Arity, DirectiveDef, EnumDef, FieldDef, FieldKind, OpDef, ParametricDef};
use crate::{Context, Result, Type, ensure};

pub(crate) struct Program {
    pub instructions: Vec<Instruction>,
    /// The attribute slots that the format shows, as bits; `attr-dict` leaves them out.
    pub shown_slots: u128,
    pub shows_all_slots: bool,
    /// The attribute slots that do not print while they hold their default, as bits.
    pub hidden_defaults: u128,
    /// The region fields whose entry arguments the format shows, as bits.
    pub shown_arguments: u64,
    pub has_prop_dict: bool,
    /// Whether some valid op might not survive this format, so that each needs a look before it prints.
    pub can_lose: bool,
    /// Whether the format treats several fields as one list.
    pub has_whole_groups: bool,
}

pub(crate) struct Instruction {
    pub is_spaced: bool,
    /// Whether an op needs a look to tell that this step loses nothing.
    pub can_lose: bool,
    pub step: Step,
}

pub(crate) enum Step {
    Literal(Box<str>),
    Space,
    Newline,
    Operands(u8),
    /// The types of a field. With a definition, a type of it is written without its name.
    Types(u8, Option<&'static ParametricDef>),
    FunctionalType(u8, u8),
    Attribute(u8, AttrSyntax),
    /// A flag that the keyword before it stands for.
    Flag(u8),
    Regions(u8),
    Arguments(u8),
    Successors(u8),
    AttrDict {
        keyword: bool,
    },
    PropDict,
    Custom(&'static DirectiveDef, Box<[u8]>),
    Optional {
        condition: Condition,
        then: Vec<Instruction>,
        otherwise: Vec<Instruction>,
    },
    AnyOrder(Vec<(Condition, Vec<Instruction>)>),
}

impl Step {
    fn can_lose(&self) -> bool {
        let is_risky = |it: &Instruction| it.can_lose || matches!(it.step, Self::Flag(_) | Self::Attribute(..));
        match self {
            Self::Custom(..) | Self::Regions(_) | Self::AnyOrder(_) => true,
            Self::Attribute(_, syntax) => syntax.is_bare_string(),
            Self::Optional { condition, then, otherwise } => {
                condition.riders.iter().any(|riders| !riders.is_empty()) || then.iter().chain(otherwise).any(is_risky)
            }
            _ => false,
        }
    }
}

/// When an optional part of a format prints.
pub(crate) struct Condition {
    /// It prints if any of these fields is present.
    pub fields: Vec<u8>,
    pub is_inverted: bool,
    /// The other fields of each branch. One that is present while its branch is not taken would be lost.
    pub riders: [Vec<u8>; 2],
}

/// How an attribute is written where a format names it.
#[derive(Clone, Copy)]
pub(crate) enum AttrSyntax {
    Full,
    /// In full, which starts with `@`.
    SymbolRef,
    /// A number or string without its type, which is this one.
    Untyped(Type),
    SymbolName,
    Enum(&'static EnumDef, Type),
    /// Without its name.
    Stripped(&'static ParametricDef),
    /// `[1, 2]`.
    DenseArray(Type),
}

impl AttrSyntax {
    pub fn of(context: &Context, rule: &AttrRule) -> Self {
        match *rule.leading() {
            AttrRule::Integer(ty) | AttrRule::Float(ty) => ty.fixed(context).map_or(Self::Full, Self::Untyped),
            AttrRule::String => Self::Untyped(Type::NONE),
            AttrRule::SymbolName => Self::SymbolName,
            AttrRule::SymbolRef { .. } => Self::SymbolRef,
            AttrRule::Enum(cases, storage) => Self::Enum(cases, storage),
            AttrRule::Instance(def) => Self::Stripped(def.get()),
            AttrRule::DenseArray(element) => Self::DenseArray(element),
            _ => Self::Full,
        }
    }

    /// Whether it writes a string, with no place for the type that a string can have.
    pub fn is_bare_string(self) -> bool {
        matches!(self, Self::Untyped(Type::NONE) | Self::SymbolName)
    }

    pub fn qualified_if(self, is_qualified: bool) -> Self {
        if is_qualified && matches!(self, Self::Stripped(_) | Self::DenseArray(_)) { Self::Full } else { self }
    }
}

impl TypeRule {
    /// The definition that every type satisfying the rule has, looking up variables with `variable`.
    pub(crate) fn definition(&self, variable: &dyn Fn(usize) -> &'static TypeRule) -> Option<&'static ParametricDef> {
        match *self {
            Self::Instance { def, .. } => Some(def.get()),
            Self::AllOf([first, ..]) => first.definition(variable),
            Self::Variable(index) => variable(index).definition(variable),
            _ => None,
        }
    }

    /// As [`definition`](Self::definition), for a rule without variables.
    pub(crate) fn own_definition(&self) -> Option<&'static ParametricDef> {
        self.definition(&|_| &TypeRule::Any)
    }
}

impl Program {
    pub fn new(context: &Context, def: &'static OpDef, layout: &Layout, text: &str) -> Result<Self> {
        let outlines: Vec<_> = def.fields.iter().map(FieldDef::outline).collect();
        let groupings = [FieldKind::Operand, FieldKind::Result].map(|kind| layout.group(kind).grouping());
        let checked = format::read_op_format(&format::tokenize(text), &outlines, groupings).map_err(invalid_format)?;
        let is_shown = |slot: usize| {
            let mut fields = def.fields.iter().zip(&checked.shows_field);
            layout.slots[slot].field.is_none_or(|own| fields.any(|(field, &shown)| shown && std::ptr::eq(field, own)))
        };
        let shown_slots =
            (0..layout.slots.len()).filter(|&slot| is_shown(slot)).fold(0u128, |bits, slot| bits | 1 << slot);
        let program = Self {
            instructions: Vec::new(),
            shown_slots,
            hidden_defaults: !shown_slots,
            shows_all_slots: (0..layout.slots.len()).all(is_shown),
            shown_arguments: 0,
            has_prop_dict: false,
            can_lose: !layout.group(FieldKind::Region).fields.is_empty(),
            has_whole_groups: false,
        };
        let mut compiler = Compiler { context, def, layout, program, directives_used: 0, passed_slots: 0 };
        let instructions = compiler.sequence(&checked.elements, true)?;
        let hidden_defaults = compiler.program.hidden_defaults & !compiler.passed_slots;
        Ok(Self { instructions, hidden_defaults, ..compiler.program })
    }
}

struct Compiler<'a> {
    context: &'a Context,
    def: &'static OpDef,
    layout: &'a Layout,
    program: Program,
    directives_used: usize,
    /// The attribute slots that directives get, as bits.
    passed_slots: u128,
}

impl Compiler<'_> {
    fn sequence(&mut self, elements: &[Element], is_top: bool) -> Result<Vec<Instruction>> {
        let mut instructions = Vec::new();
        for (position, element) in elements.iter().enumerate() {
            if element.piece != Piece::Whitespace(String::new()) {
                let step = self.step(element, !is_top && position > 0)?;
                instructions.push(Instruction { is_spaced: element.is_spaced, can_lose: step.can_lose(), step });
            }
        }
        Ok(instructions)
    }

    /// The field that an argument of a directive refers to.
    fn field(&mut self, element: &Element) -> u8 {
        match &element.bare().piece {
            Piece::Field(field) => *field as u8,
            Piece::All(kind) => {
                let field = self.layout.whole(*kind);
                self.program.has_whole_groups |= self.layout.place(field).is_whole_group;
                field
            }
            Piece::Type(inner) => self.field(inner),
            Piece::Arguments(region) => {
                let field = self.field(region);
                self.program.shown_arguments |= 1 << field;
                field
            }
            _ => 0,
        }
    }

    fn slot_bit(&self, field: u8) -> u128 {
        let place = self.layout.place(field);
        if place.kind.is_attribute() { 1 << place.index } else { 0 }
    }

    fn step(&mut self, element: &Element, follows_keyword: bool) -> Result<Step> {
        let is_qualified = matches!(element.piece, Piece::Qualified(_));
        Ok(match &element.bare().piece {
            Piece::Literal(text) => Step::Literal(text.as_str().into()),
            Piece::Whitespace(text) if text == " " => Step::Space,
            Piece::Whitespace(_) => Step::Newline,
            Piece::AttrDict { keyword } => Step::AttrDict { keyword: *keyword },
            Piece::PropDict => {
                self.program.has_prop_dict = true;
                Step::PropDict
            }
            Piece::Type(_) => {
                let field = self.field(element);
                let is_single = matches!(self.layout.place(field).arity, Arity::One | Arity::Optional);
                let def = self.def;
                let definition =
                    || def.fields[usize::from(field)].type_rule().definition(&|it| &def.variables[it].rule);
                Step::Types(field, (is_single && !is_qualified).then(definition).flatten())
            }
            Piece::FunctionalType(inputs, results) => Step::FunctionalType(self.field(inputs), self.field(results)),
            Piece::Arguments(_) => Step::Arguments(self.field(element)),
            Piece::Custom(name, arguments) => self.custom(name, arguments)?,
            Piece::Optional(group) => self.optional(group)?,
            Piece::AnyOrder(clauses) => {
                Step::AnyOrder(clauses.iter().map(|clause| self.clause(clause)).collect::<Result<_>>()?)
            }
            _ => {
                let field = self.field(element);
                self.variable(field, is_qualified, follows_keyword)
            }
        })
    }

    fn variable(&mut self, field: u8, is_qualified: bool, follows_keyword: bool) -> Step {
        match self.layout.place(field).kind {
            FieldKind::Operand | FieldKind::Result => Step::Operands(field),
            FieldKind::Region => Step::Regions(field),
            FieldKind::Successor => Step::Successors(field),
            FieldKind::Flag if follows_keyword => Step::Flag(field),
            FieldKind::Flag | FieldKind::Attribute => {
                let syntax = AttrSyntax::of(self.context, self.def.fields[usize::from(field)].attr_rule());
                self.program.can_lose |= syntax.is_bare_string();
                Step::Attribute(field, syntax.qualified_if(is_qualified))
            }
        }
    }

    fn custom(&mut self, name: &str, arguments: &[Element]) -> Result<Step> {
        ensure!(self.directives_used < self.def.directives.len(), "uses the directive `{name}`, which is missing");
        self.directives_used += 1;
        self.program.can_lose = true;
        let fields: Box<[_]> = arguments.iter().map(|argument| self.field(argument)).collect();
        self.passed_slots = fields.iter().fold(self.passed_slots, |bits, &field| bits | self.slot_bit(field));
        Ok(Step::Custom(&self.def.directives[self.directives_used - 1], fields))
    }

    /// The fields in `elements` that can be absent.
    fn optional_fields<'e>(&self, elements: impl IntoIterator<Item = &'e Element>) -> Vec<u8> {
        let mut fields: Vec<u8> = Vec::new();
        for element in elements {
            fields.extend(element.fields().into_iter().map(|field| field as u8));
            element.walk(&mut |inner| {
                if let Piece::All(kind) = inner.piece {
                    fields.extend(&self.layout.group(kind).fields);
                }
            });
        }
        fields.retain(|&field| self.def.fields[usize::from(field)].outline().can_be_absent());
        fields
    }

    fn optional(&mut self, group: &format::Group) -> Result<Step> {
        let fields = self.optional_fields(group.anchor());
        let mut riders = [&group.then, &group.otherwise].map(|branch| self.optional_fields(branch));
        riders.iter_mut().for_each(|riders| riders.retain(|field| !fields.contains(field)));
        self.program.can_lose |= riders.iter().any(|riders| !riders.is_empty());
        if let [anchor] = fields[..] {
            self.program.hidden_defaults |= self.slot_bit(anchor);
        }
        Ok(Step::Optional {
            condition: Condition { fields, is_inverted: group.anchor >= group.then.len(), riders },
            then: self.sequence(&group.then, false)?,
            otherwise: self.sequence(&group.otherwise, false)?,
        })
    }

    fn clause(&mut self, clause: &[Element]) -> Result<(Condition, Vec<Instruction>)> {
        let fields = self.optional_fields(clause);
        self.program.can_lose |= fields.len() > 1;
        Ok((Condition { fields, is_inverted: false, riders: Default::default() }, self.sequence(clause, false)?))
    }
}
