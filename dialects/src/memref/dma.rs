//! Copies that run in the background.

use regiolect::prelude::*;

use super::{MemRef, RankedMemRef};
use crate::shaped::*;

/// Starts copying a number of elements from one memref to another. An element of a third, the tag, names the transfer.
///
/// How its operands divide follows from the ranks of the memrefs; see [`transfer`](Self::transfer).
#[op(dialect = MemRef, syntax, verify)]
pub struct DmaStart {
    operands: Vec<Operand>,
}

/// The operands of a [`DmaStart`]. Each place is a memref with the indices of one element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer<'a> {
    /// The first element that is read.
    pub source: (Value, &'a [Value]),
    /// The first element that is written.
    pub destination: (Value, &'a [Value]),
    /// How many elements are copied.
    pub count: Value,
    /// The element that names the transfer.
    pub tag: (Value, &'a [Value]),
    /// For a strided transfer: the stride, and the number of elements in each.
    pub stride: Option<[Value; 2]>,
}

impl DmaStart {
    /// Builds the op from its parts.
    #[track_caller]
    pub fn of(builder: &mut Builder, Transfer { source, destination, count, tag, stride }: Transfer) -> Self {
        let stride = stride.as_slice().as_flattened();
        let parts = [&[source.0], source.1, &[destination.0], destination.1, &[count, tag.0], tag.1, stride];
        Self::build(builder, &parts.concat())
    }

    /// Its operands by their meaning, or why they have none.
    pub fn transfer(self, ir: &Ir) -> Result<Transfer<'_>> {
        let mut rest = self.operands(ir);
        let source = take_place(ir, &mut rest, "source")?;
        let destination = take_place(ir, &mut rest, "destination")?;
        let count = take_indices(ir, &mut rest, 1, "number of elements")?[0];
        let tag = take_place(ir, &mut rest, "tag")?;
        ensure!(matches!(rest.len(), 0 | 2), "can have only a stride and its length after the tag's indices");
        let length = rest.len();
        let stride = take_indices(ir, &mut rest, length, "stride")?.try_into().ok();
        Ok(Transfer { source, destination, count, tag, stride })
    }
}

fn take_place<'a>(ir: &Ir, rest: &mut &'a [Value], what: &str) -> Result<(Value, &'a [Value])> {
    let Some(&memref) = rest.split_off_first() else { bail!("has no operand for the {what}") };
    let ty = memref.ty(ir);
    ensure!(RankedMemRef::RULE.accepts(ir, ty), "the {what} must be a ranked memref, but is '{}'", ty.display(ir));
    Ok((memref, take_indices(ir, rest, shape_of(ir, memref).len(), what)?))
}

fn take_indices<'a>(ir: &Ir, rest: &mut &'a [Value], count: usize, what: &str) -> Result<&'a [Value]> {
    let Some(taken) = rest.split_off(..count) else { bail!("has too few operands for the {what}") };
    match taken.iter().map(|index| index.ty(ir)).find(|&ty| ty != Type::INDEX) {
        Some(ty) => bail!("needs an 'index' for the {what}, but has '{}'", ty.display(ir)),
        None => Ok(taken),
    }
}

impl Verify for DmaStart {
    fn verify(self, ir: &Verifier) -> Result {
        self.transfer(ir).map(drop)
    }
}

impl Syntax for DmaStart {
    fn parse(parser: &mut Parser) -> Result {
        let operand = |parser: &mut Parser| parser.operand().map(|it| parser.push_operand(Self::OPERANDS, it));
        let place = |parser: &mut Parser| {
            let position = parser.operands_in(Self::OPERANDS).len();
            operand(parser)?;
            parser.list("[", "]", operand).map(|_| position)
        };
        let source = place(parser)?;
        let destination = parser.expect(",").and_then(|()| place(parser))?;
        parser.enclosed(",", ",", operand)?;
        let tag = place(parser)?;
        if parser.eat(",") {
            parser.separated(operand)?;
        }
        parser.read_attr_dict()?;
        let mut types = vec![Type::INDEX; parser.operands_in(Self::OPERANDS).len()];
        for (separator, position) in [(":", source), (",", destination), (",", tag)] {
            types[position] = parser.expect(separator).and_then(|()| parser.ty())?;
        }
        parser.push_types(Self::OPERANDS.types(), &types);
        Ok(())
    }

    fn print(self, printer: &mut Printer) {
        let ir = printer.ir();
        let Ok(Transfer { source, destination, count, tag, stride }) = self.transfer(ir) else { return };
        let operand = |printer: &mut Printer, before, value| {
            printer.text(before);
            printer.value(value);
        };
        let place = |printer: &mut Printer, before, (memref, indices): (Value, &[Value])| {
            operand(printer, before, memref);
            printer.list("[", "]", indices.iter().copied(), Printer::value);
        };
        place(printer, " ", source);
        place(printer, ", ", destination);
        operand(printer, ", ", count);
        place(printer, ", ", tag);
        stride.into_iter().flatten().for_each(|value| operand(printer, ", ", value));
        printer.write_attr_dict(&[]);
        printer.text(" : ");
        printer.types([source, destination, tag].map(|(memref, _)| memref.ty(ir)));
    }

    fn is_lossless(self, ir: &Ir) -> bool {
        self.transfer(ir).is_ok()
    }
}

/// Waits until the transfer that this element of the tag names has copied its elements.
#[op(dialect = MemRef, verify, format($tag "[" $tag_indices "]" "," $count attr-dict ":" type($tag)))]
pub struct DmaWait {
    #[field(name = "tagMemRef")]
    tag: Operand<RankedMemRef>,
    #[field(name = "tagIndices")]
    tag_indices: Vec<Operand<Index>>,
    #[field(name = "numElements")]
    count: Operand<Index>,
}

impl Verify for DmaWait {
    fn verify(self, ir: &Verifier) -> Result {
        check_indices(ir, self.tag(ir), self.tag_indices(ir))
    }
}
