//! Transfers that run beside the program. Their maps tell their operands apart, so each op has just one list.

use regiolect::directives::AffineInputs;
use regiolect::prelude::*;

use super::validity::{check_roles, input_count};
use super::{Access, Affine};

/// Starts copying elements from one memref to another. An element of a third, the tag, signals the end.
#[op(dialect = Affine, traits(UsesAffineScope), syntax, verify, effects)]
pub struct DmaStart {
    /// The source, the destination and the tag, each followed by the inputs of its map; the number of elements;
    /// and optionally a stride and the number of elements at each stride.
    operands: Vec<Operand>,
    #[field(in_dictionary)]
    src_map: Attr<AffineMap>,
    #[field(in_dictionary)]
    dst_map: Attr<AffineMap>,
    #[field(in_dictionary)]
    tag_map: Attr<AffineMap>,
}

/// Waits for the end of the transfer that has this tag.
#[op(dialect = Affine, traits(UsesAffineScope), syntax, verify)]
pub struct DmaWait {
    /// The tag, the inputs of its map, and the number of elements.
    operands: Vec<Operand>,
    #[field(in_dictionary)]
    tag_map: Attr<AffineMap>,
}

/// The operands of a DMA op, told apart.
#[derive(Clone, Copy, Debug)]
pub struct Transfer<'a, const N: usize> {
    /// The source, the destination and the tag, or only the tag.
    pub places: [Access<'a>; N],
    /// The number of elements, then any stride and number of elements at each stride.
    pub counts: &'a [Value],
}

impl DmaStart {
    /// Its operands; `None` if there are too few.
    pub fn transfer(self, ir: &Ir) -> Option<Transfer<'_, 3>> {
        Transfer::split(self.operands(ir), [self.src_map(ir), self.dst_map(ir), self.tag_map(ir)])
    }
}

impl DmaWait {
    /// Its operands; `None` if there are too few.
    pub fn transfer(self, ir: &Ir) -> Option<Transfer<'_, 1>> {
        Transfer::split(self.operands(ir), [self.tag_map(ir)])
    }
}

impl Syntax for DmaStart {
    fn parse(parser: &mut Parser) -> Result {
        read_transfer(parser, Self::OPERANDS, [Self::SRC_MAP, Self::DST_MAP, Self::TAG_MAP])
    }

    fn print(self, printer: &mut Printer) {
        self.transfer(printer.ir()).into_iter().for_each(|transfer| transfer.print(printer));
    }

    fn is_lossless(self, ir: &Ir) -> bool {
        self.transfer(ir).is_some_and(|transfer| transfer.is_all_of(self.op(), ir))
    }
}

impl Syntax for DmaWait {
    fn parse(parser: &mut Parser) -> Result {
        read_transfer(parser, Self::OPERANDS, [Self::TAG_MAP])
    }

    fn print(self, printer: &mut Printer) {
        self.transfer(printer.ir()).into_iter().for_each(|transfer| transfer.print(printer));
    }

    fn is_lossless(self, ir: &Ir) -> bool {
        self.transfer(ir).is_some_and(|transfer| transfer.is_all_of(self.op(), ir))
    }
}

impl Verify for DmaStart {
    fn verify(self, ir: &Verifier) -> Result {
        let Some(transfer) = self.transfer(ir).filter(|transfer| matches!(transfer.counts.len(), 1 | 3)) else {
            bail!("needs three memrefs with the inputs of their maps, a count, and both stride operands or neither");
        };
        transfer.check(self.op(), ir, ["src_map", "dst_map", "tag_map"])
    }
}

impl Verify for DmaWait {
    fn verify(self, ir: &Verifier) -> Result {
        let Some(transfer) = self.transfer(ir).filter(|transfer| transfer.counts.len() == 1) else {
            bail!("needs a memref with the inputs of its map, and a count");
        };
        transfer.check(self.op(), ir, ["tag_map"])
    }
}

impl Effects for DmaStart {
    fn own_effects(self, ir: &Ir) -> Vec<Effect> {
        let effect =
            |(index, kind): (usize, _)| Effect { kind, value: self.transfer(ir).map(|it| it.places[index].memref) };
        [EffectKind::Read, EffectKind::Write, EffectKind::Read].into_iter().enumerate().map(effect).collect()
    }
}

impl<'a, const N: usize> Transfer<'a, N> {
    fn split(mut operands: &'a [Value], maps: [&'a AffineMap; N]) -> Option<Self> {
        if operands.len() < maps.iter().map(|map| 1 + input_count(map)).sum() {
            return None;
        }
        let places = maps.map(|map| {
            let (own, rest) = operands.split_at(1 + input_count(map));
            operands = rest;
            Access { memref: own[0], map, indices: &own[1..] }
        });
        Some(Self { places, counts: operands })
    }

    fn check(self, op: Op, ir: &Verifier, names: [&str; N]) -> Result {
        for (Access { memref, indices, .. }, name) in self.places.into_iter().zip(names) {
            let ty = memref.ty(ir);
            let is_ranked_memref = ty.is::<MemRefType>(ir) && ty.shape(ir).is_some();
            ensure!(is_ranked_memref, "`{name}` must apply to a ranked memref, but applies to '{}'", ty.display(ir));
            check_roles(op, ir, name, indices.len(), indices)?;
        }
        Ok(())
    }

    /// The custom form has no place for other attributes, nor for the types of the counts.
    fn is_all_of(self, op: Op, ir: &Ir) -> bool {
        op.discardable_attributes(ir).is_empty()
            && self.counts.iter().all(|count| count.ty(ir) == Type::INDEX)
            && self.places.iter().all(|place| AffineInputs::can_print(place.map, place.indices))
    }

    fn print(self, printer: &mut Printer) {
        printer.text(" ");
        for Access { memref, map, indices } in self.places {
            printer.value(memref);
            printer.text("[");
            AffineInputs::print(printer, &map.results, map.dims, indices);
            printer.text("], ");
        }
        printer.values(self.counts);
        printer.text(" : ");
        printer.types(self.places.map(|place| place.memref.ty(printer.ir())));
    }
}

fn read_transfer<const N: usize>(parser: &mut Parser, operands: OperandSlot, maps: [AttrSlot; N]) -> Result {
    let mut memrefs = [0; N];
    for (slot, position) in maps.into_iter().zip(&mut memrefs) {
        *position = parser.operands_in(operands).len();
        parser.operand().map(|memref| parser.push_operand(operands, memref))?;
        let mut inputs = AffineInputs::default();
        let map = parser.enclosed("[", "]", |parser| inputs.read_map(parser))?;
        inputs.push_to(parser, operands);
        parser.set(slot, map)?;
        parser.expect(",")?;
    }
    parser.read_operands(operands)?;
    let mut types = vec![Type::INDEX; parser.operands_in(operands).len()];
    for position in memrefs {
        parser.expect(if position == 0 { ":" } else { "," })?;
        types[position] = parser.ty()?;
    }
    parser.push_types(operands.types(), &types);
    Ok(())
}
