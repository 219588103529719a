//! The ops that list the parts of a definition.

use std::collections::BTreeSet;

use regiolect::counted;
use regiolect::prelude::*;

use super::{AttributeDefinition, Constraint, Irdl, OpDefinition, RegionConstraint, TypeDefinition, check_name};

/// How many values an operand or result stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Irdl, format($value))]
pub enum Variadicity {
    /// Exactly one.
    Single,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
}

/// The variadicity of each operand or result.
#[derive(Attribute)]
#[attr(dialect = Irdl, syntax)]
pub struct VariadicityArray {
    /// In order.
    pub value: Vec<Variadicity>,
}

impl ParameterSyntax for VariadicityArray {
    fn parse(parser: &mut Parser) -> Result<Self> {
        parser.list("[", "]", Parser::enumeration).map(|value| Self { value })
    }

    fn print(&self, printer: &mut Printer) {
        printer.list("[", "]", &self.value, |printer, variadicity| write!(printer, " {}", variadicity.keyword()));
    }
}

#[op_shape(dialect = Irdl, verify = check_list, format("" custom<Named>($args, $names) attr-dict))]
struct List {
    args: Vec<Operand<Constraint>>,
    names: Attr<ArrayOf<str>>,
}

/// The parameters of a type or attribute.
#[op(like = List, traits(HasParent<(AttributeDefinition, TypeDefinition)>))]
pub struct Parameters;

/// Names the regions of an op.
#[op(like = List, traits(HasParent<OpDefinition>))]
pub struct Regions {
    args: Vec<Operand<RegionConstraint>>,
}

#[op_shape(like = List, traits(HasParent<OpDefinition>), format("" custom<Named>($args, $names, $variadicity) attr-dict))]
struct ValueList {
    variadicity: Attr<VariadicityArray>,
}

/// The operands of an op.
#[op(like = ValueList)]
pub struct Operands;

/// The results of an op.
#[op(like = ValueList)]
pub struct Results;

fn check_list(op: Op, ir: &Verifier) -> Result {
    let names = op.attribute(ir, "names").and_then(|it| it.get::<ArrayOf<str>>(ir)).unwrap_or_default();
    check_count(op, ir, names.len(), "name")?;
    if let Some(all) = op.attribute(ir, "variadicity").filter(|_| op.is::<Operands>(ir) || op.is::<Results>(ir)) {
        check_count(op, ir, all.get::<VariadicityArray>(ir).map_or(0, |all| all.value.len()), "variadicity mark")?;
    }
    let mut seen = BTreeSet::new();
    names.into_iter().try_for_each(|name| {
        ensure!(seen.insert(name), "has the name '{name}' twice");
        check_name(name)
    })
}

fn check_count(op: Op, ir: &Ir, found: usize, noun: &str) -> Result {
    let expected = op.operands(ir).len();
    ensure!(found == expected, "has {}, but {}", counted(expected, "constraint"), counted(found, noun));
    Ok(())
}

/// The attributes that an op must have.
#[op(dialect = Irdl, traits(HasParent<OpDefinition>), verify, format(custom<Entries>($values, $names) attr-dict))]
pub struct Attributes {
    #[field(name = "attributeValues")]
    values: Vec<Operand<Constraint>>,
    #[field(name = "attributeValueNames")]
    names: Attr<ArrayOf<str>>,
}

impl Verify for Attributes {
    fn verify(self, ir: &Verifier) -> Result {
        check_count(*self, ir, self.names(ir).len(), "name")
    }
}

/// `(first: %0, rest: variadic %1)`
struct Named;

impl Named {
    fn read(parser: &mut Parser, args: OperandSlot, names: AttrSlot, has_marks: bool) -> Result<Vec<Variadicity>> {
        let entries = parser.list("(", ")", |parser| {
            let name = parser.keyword()?;
            parser.expect(":")?;
            let is_marked = has_marks && parser.peek_keyword().is_some();
            let variadicity = if is_marked { parser.enumeration()? } else { Variadicity::Single };
            parser.operand().map(|operand| parser.push_operand(args, operand))?;
            Ok((parser.context().attr(name), variadicity))
        })?;
        parser.set(names, parser.context().array(entries.iter().map(|(name, _)| *name)))?;
        Ok(entries.into_iter().map(|(_, variadicity)| variadicity).collect())
    }

    fn write(printer: &mut Printer, args: OperandSlot, names: AttrSlot, marks: &[Variadicity]) {
        let entries = printer.get::<ArrayOf<str>>(names).unwrap_or_default().into_iter().zip(printer.operands_in(args));
        printer.list("(", ")", entries.enumerate(), |printer, (index, (name, &value))| {
            match marks.get(index).filter(|mark| **mark != Variadicity::Single) {
                Some(mark) => write!(printer, "{name}: {} ", mark.keyword()),
                None => write!(printer, "{name}: "),
            }
            printer.value(value);
        });
    }

    /// A name can start with a digit, but a keyword cannot.
    fn are_keywords(printer: &Printer, names: AttrSlot) -> bool {
        let names = printer.get::<ArrayOf<str>>(names).unwrap_or_default();
        names.iter().all(|name| name.starts_with(char::is_alphabetic))
    }
}

impl Directive<(OperandSlot, AttrSlot)> for Named {
    fn parse(parser: &mut Parser, (args, names): (OperandSlot, AttrSlot)) -> Result {
        Self::read(parser, args, names, false).map(drop)
    }

    fn print(printer: &mut Printer, (args, names): (OperandSlot, AttrSlot)) {
        Self::write(printer, args, names, &[]);
    }

    fn is_lossless(printer: &Printer, (_, names): (OperandSlot, AttrSlot)) -> bool {
        Self::are_keywords(printer, names)
    }
}

impl Directive<(OperandSlot, AttrSlot, AttrSlot)> for Named {
    fn parse(parser: &mut Parser, (args, names, marks): (OperandSlot, AttrSlot, AttrSlot)) -> Result {
        let value = Self::read(parser, args, names, true)?;
        parser.set(marks, VariadicityArray { value })
    }

    fn print(printer: &mut Printer, (args, names, marks): (OperandSlot, AttrSlot, AttrSlot)) {
        Self::write(printer, args, names, printer.get::<VariadicityArray>(marks).map_or(&[], |marks| &marks.value));
    }

    fn is_lossless(printer: &Printer, (_, names, _): (OperandSlot, AttrSlot, AttrSlot)) -> bool {
        Self::are_keywords(printer, names)
    }
}

/// `{"first" = %0, "second" = %1}`, or nothing.
struct Entries;

impl Directive<(OperandSlot, AttrSlot)> for Entries {
    fn parse(parser: &mut Parser, (values, names): (OperandSlot, AttrSlot)) -> Result {
        let entry = |parser: &mut Parser| {
            let name = parser.attribute()?;
            parser.expect("=")?;
            parser.operand().map(|operand| parser.push_operand(values, operand)).map(|()| name)
        };
        let read = if parser.is_at("{") { parser.enclosed("{", "}", |it| it.separated(entry))? } else { Vec::new() };
        parser.set(names, parser.context().array(read))
    }

    fn print(printer: &mut Printer, (values, names): (OperandSlot, AttrSlot)) {
        let names = printer.get::<ArrayOf<Attribute>>(names).unwrap_or_default();
        if !names.is_empty() {
            printer.list("{", "}", names.into_iter().zip(printer.operands_in(values)), |printer, (name, &value)| {
                printer.attribute(name);
                printer.text(" = ");
                printer.value(value);
            });
        }
    }

    /// With no entries, a dictionary would be read as them.
    fn is_lossless(printer: &Printer, (values, _): (OperandSlot, AttrSlot)) -> bool {
        !printer.operands_in(values).is_empty() || printer.current_op().discardable_attributes(printer.ir()).is_empty()
    }
}
