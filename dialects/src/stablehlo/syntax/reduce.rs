//! The syntax of `reduce`, whose body is usually one op that it names: `applies stablehlo.add`.

use regiolect::NewOp;

use super::expect_key;
use crate::stablehlo::common::*;
use crate::stablehlo::{Reduce, Return};

impl Reduce {
    /// The commutative op that combines two elements, if the body is nothing else.
    pub fn applied_op(self, ir: &Ir) -> Option<Op> {
        let (body, element) = (self.body(ir), self.inputs(ir).first()?.ty(ir).element(ir));
        let mut ops = body.ops(ir);
        let (op, end) = (ops.next()?, ops.next()?.cast::<Return>(ir)?);
        let is_plain = |op: Op| op.discardable_attributes(ir).is_empty();
        let is_element = |value: &Value| value.ty(ir).get(ir) == Some(&TensorType::new([], element));
        let is_whole_body = op.operands(ir) == body.arguments(ir) && op.results(ir).eq(end.values(ir).iter().copied());
        let has_plain_types = op.operands(ir).iter().chain(end.values(ir)).all(is_element);
        (can_be_applied(ir, op) && is_whole_body && has_plain_types && is_plain(op) && is_plain(end.op())).then_some(op)
    }
}

fn can_be_applied(ir: &Ir, op: Op) -> bool {
    op.has_trait::<Commutative>(ir) && op.name(ir).starts_with("stablehlo.")
}

impl Syntax for Reduce {
    fn parse(parser: &mut Parser) -> Result {
        parser.separated(|parser| {
            parser.expect("(")?;
            parser.operand().map(|input| parser.push_operand(Self::INPUTS, input))?;
            parser.expect("init")?;
            parser.expect(":")?;
            parser.operand().map(|initial| parser.push_operand(Self::INIT_VALUES, initial))?;
            parser.expect(")")
        })?;
        let applied = if parser.eat("applies") { Some((parser.position(), parser.keyword()?)) } else { None };
        parser.expect("across")?;
        expect_key(parser, "dimensions")?;
        parser.read_attribute(Self::DIMENSIONS)?;
        parser.read_attr_dict()?;
        parser.expect(":")?;
        let (types, count) = (parser.list("(", ")", Parser::ty)?, parser.operands_in(Self::INPUTS).len());
        ensure!(
            types.len() == 2 * count,
            "has {}, but {}",
            counted(2 * count, "operand"),
            counted(types.len(), "type")
        );
        parser.push_types(Self::INPUTS.types(), &types[..count]);
        parser.push_types(Self::INIT_VALUES.types(), &types[count..]);
        parser.expect("->")?;
        parser.result_types().map(|results| parser.push_types(Self::OUTPUTS, &results))?;
        match applied {
            Some((position, name)) => {
                build_body(parser, position, name, types[0]).map_err(|it| parser.place(position, it))
            }
            None => read_body(parser),
        }
    }

    fn print(self, printer: &mut Printer) {
        let ir = printer.ir();
        printer.separated(self.inputs(ir).iter().zip(self.init_values(ir)), |printer, (&input, &initial)| {
            printer.list("(", " init: ", [input], Printer::value);
            printer.list("", ")", [initial], Printer::value);
        });
        let applied = self.applied_op(ir);
        applied.into_iter().for_each(|op| write!(printer, " applies {}", op.name(ir)));
        printer.text(" across dimensions = ");
        printer.write_attribute(Self::DIMENSIONS);
        printer.write_attr_dict(&[Self::DIMENSIONS]);
        printer.text(" : ");
        print_signature(printer);
        if applied.is_none() {
            let arguments = self.body(ir).arguments(ir);
            printer.newline();
            printer.text(" reducer");
            for (&accumulator, &element) in arguments.iter().zip(&arguments[arguments.len() / 2..]) {
                printer.list("(", ") ", [accumulator, element], |printer, it| printer.typed_argument(it, &[]));
            }
            printer.text(" ");
            printer.write_region(Self::BODY, self.body(ir), false);
        }
    }
}

/// Reads `reducer(%a: T, %x: T) (%b: U, %y: U) { .. }`. The block takes `%a, %b, %x, %y`.
fn read_body(parser: &mut Parser) -> Result {
    parser.expect("reducer")?;
    let mut elements = Vec::new();
    while parser.eat("(") {
        parser.typed_argument().map(|accumulator| parser.push_argument(Reduce::BODY.arguments(), accumulator))?;
        parser.expect(",")?;
        elements.push(parser.typed_argument()?);
        parser.expect(")")?;
    }
    elements.into_iter().for_each(|element| parser.push_argument(Reduce::BODY.arguments(), element));
    parser.read_region(Reduce::BODY).map(drop)
}

fn build_body(parser: &mut Parser, position: usize, name: &str, input: Type) -> Result {
    let (context, location) = (parser.context(), parser.location_at(position));
    let (ty, kind) = (tensor(context, [0; 0], input.element(context))?, context.op_kind(name)?);
    let ir = parser.ir();
    let body = ir.new_region();
    let block = ir.append_block(body, &[]);
    let operands = &[(); 2].map(|()| ir.add_argument(block, ty, location));
    let op = ir.create(NewOp { location, operands, result_types: &[ty], ..NewOp::of(kind) })?;
    ir.move_op(op, InsertPoint::End(block));
    ensure!(can_be_applied(ir, op), "`applies` takes a commutative op of stablehlo, which '{name}' is not");
    let result = op.results(ir).to_vec();
    Builder::at(ir, InsertPoint::End(block)).with_location(location, |builder| Return::build(builder, &result));
    parser.push_region(Reduce::BODY, body);
    Ok(())
}
