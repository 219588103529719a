//! Pieces of syntax that structured ops share.

use regiolect::NewOp;
use regiolect::prelude::*;

use super::Yield;

/// Another place where attributes or properties can be written. They print with the others.
pub(super) struct MoreAttributes;

impl Directive<()> for MoreAttributes {
    fn parse(parser: &mut Parser, (): ()) -> Result {
        if parser.is_at("<") {
            parser.enclosed("<", ">", Parser::read_attr_dict)?;
        }
        parser.read_attr_dict()
    }

    fn print(_: &mut Printer, (): ()) {}
}

/// An attribute that follows from the rest of the op.
pub(super) struct Unwritten;

impl Directive<(AttrSlot,)> for Unwritten {
    fn parse(_: &mut Parser, _: (AttrSlot,)) -> Result {
        Ok(())
    }

    fn print(_: &mut Printer, _: (AttrSlot,)) {}
}

/// `ins(%a, %b : f32, f32) outs(%c : f32)`, for the first two fields. An empty list is left out.
const LISTS: [(&str, OperandSlot); 2] = [("ins", OperandSlot(0)), ("outs", OperandSlot(1))];

fn read_operand_lists(parser: &mut Parser) -> Result {
    for (keyword, slot) in LISTS {
        if parser.eat(keyword) {
            parser.enclosed("(", ")", |parser| {
                parser.read_operands(slot)?;
                parser.expect(":")?;
                parser.read_types(slot.types())
            })?;
        }
    }
    Ok(())
}

fn write_operand_lists(printer: &mut Printer) {
    for (keyword, slot) in LISTS {
        if !printer.operands_in(slot).is_empty() {
            write!(printer, " {keyword}(");
            printer.write_operands(slot);
            printer.text(" : ");
            printer.write_types(slot.types());
            printer.text(")");
        }
    }
}

/// The syntax of `map` and `reduce`. A body of one op is written before the operands, as `{ arith.addf }`, and any
/// other after them.
pub(super) struct Payload {
    pub body: RegionSlot,
    /// Whether that one op takes the element of the init first. If not, it does not take it at all.
    pub takes_init: bool,
}

impl Payload {
    /// `middle` reads what comes between the operands and the attributes.
    pub fn parse(&self, parser: &mut Parser, middle: impl FnOnce(&mut Parser) -> Result) -> Result {
        let start = parser.position();
        let read_short = |parser: &mut Parser| {
            let kind = parser.keyword().and_then(|name| parser.context().op_kind(name))?;
            Ok((kind, if parser.is_at("{") { parser.dictionary()? } else { Attribute::EMPTY_DICTIONARY }))
        };
        let short = parser.is_at("{").then(|| parser.enclosed("{", "}", read_short)).transpose()?;
        read_operand_lists(parser)?;
        middle(parser)?;
        parser.read_attr_dict()?;
        let Some((kind, attributes)) = short else {
            for argument in parser.list("(", ")", Parser::typed_argument)? {
                parser.push_argument(self.body.arguments(), argument);
            }
            return parser.read_region(self.body).map(drop);
        };
        let (context, location) = (parser.context(), parser.location_at(start));
        let types = LISTS.iter().flat_map(|(_, slot)| parser.types_in(slot.types()));
        let elements: Vec<_> = types.map(|ty| ty.element(context)).collect();
        let Some(&result) = elements.last() else { return Err(parser.expected("`outs`")) };
        let ir = parser.ir();
        let region = ir.new_region();
        let block = ir.append_block(region, &[]);
        let arguments: Vec<_> = elements.iter().map(|&ty| ir.add_argument(block, ty, location)).collect();
        let (operands, attributes) =
            (&self.operands(&arguments), attributes.as_dictionary(context).unwrap_or_default());
        let payload =
            ir.create(NewOp { location, operands, result_types: &[result], attributes, ..NewOp::of(kind) })?;
        let mut builder = Builder::at(ir, InsertPoint::End(block));
        let results = builder.insert(payload).results(&builder).to_vec();
        Yield::builder(&mut builder, &results).at(location).try_build()?;
        parser.push_region(self.body, region);
        Ok(())
    }

    fn operands(&self, arguments: &[Value]) -> Vec<Value> {
        let (inputs, init) = arguments.split_at(arguments.len().saturating_sub(1));
        [if self.takes_init { init } else { &[] }, inputs].concat()
    }

    /// The one op of the body, if the short form can hold it.
    fn short_form(&self, ir: &Ir, body: Region) -> Option<Op> {
        let (payload, end) = (body.entry(ir)?.first_op(ir)?, body.last_op(ir)?);
        let is_plain = payload.regions(ir).is_empty()
            && !payload.operands(ir).is_empty()
            && (payload.def(ir).is_some() || payload.properties(ir).is_none() && is_keyword(payload.name(ir)));
        let is_yielded = payload.next(ir) == Some(end)
            && end.has_only_defaults(ir)
            && end.operands(ir).len() == 1
            && payload.results(ir).eq(end.operands(ir).iter().copied());
        (is_plain && is_yielded && payload.operands(ir) == self.operands(body.arguments(ir))).then_some(payload)
    }

    /// `middle` prints the attributes in `shown`.
    pub fn print(&self, printer: &mut Printer, shown: &[AttrSlot], middle: impl FnOnce(&mut Printer)) {
        let ir = printer.ir();
        let body = printer.current_op().regions_in(ir, self.body)[0];
        let short = self.short_form(ir, body);
        if let Some(payload) = short {
            write!(printer, " {{ {}", payload.name(ir));
            let is_default = |value: Attribute| value.get::<crate::arith::FastMath>(ir) == Some(Default::default());
            let own = payload.inherent_attributes(ir).filter(|entry| !is_default(entry.value));
            let mut entries: Vec<_> = own.chain(payload.discardable_attributes(ir).iter().copied()).collect();
            entries.sort_by_key(|entry| entry.name.as_bytes(ir));
            if !entries.is_empty() {
                printer.text(" ");
                printer.entries(entries);
            }
            printer.text(" }");
        }
        write_operand_lists(printer);
        middle(printer);
        printer.write_attr_dict(shown);
        if short.is_none() {
            printer.indented(|printer| {
                printer.newline();
                printer.list("(", ") ", body.arguments(ir), |printer, &argument| printer.typed_argument(argument, &[]));
                printer.write_region(self.body, body, false);
            });
        }
    }
}

fn is_keyword(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_$.".contains(letter))
}
