//! Creating ops of any kind, with nothing checked.

use smallvec::SmallVec;

use super::arena::Handle;
use super::form::Shape;
use super::record::OwnAttributes;
use super::{Block, Form, Ir, Op, OpData, Region, Structure, Value};
use crate::link::OpInfo;
use crate::{AttrData, Attribute, Context, Location, NamedAttribute, OpKind, Result, Type, bail};

/// Everything that an op is made of, as its generic form gives it. An op struct's builder is easier and checks more.
#[derive(Clone, Copy, Debug)]
pub struct NewOp<'a> {
    /// Its kind.
    pub kind: OpKind,
    /// Where it comes from.
    pub location: Location,
    /// Its operands.
    pub operands: &'a [Value],
    /// The types of its results.
    pub result_types: &'a [Type],
    /// Its properties: for a known op, a dictionary of attribute fields.
    pub properties: Option<Attribute>,
    /// Its attributes. Those that name an attribute field go to that field.
    pub attributes: &'a [NamedAttribute],
    /// Its regions, which no other op may own.
    pub regions: &'a [Region],
    /// The blocks that it can branch to.
    pub successors: &'a [Block],
}

impl NewOp<'_> {
    /// An op with nothing in it, for struct update syntax.
    pub fn of(kind: OpKind) -> Self {
        Self {
            kind,
            location: Location::UNKNOWN,
            operands: &[],
            result_types: &[],
            properties: None,
            attributes: &[],
            regions: &[],
            successors: &[],
        }
    }
}

/// An op as it is stored.
pub(crate) struct OpParts<'a> {
    pub kind: OpKind,
    pub location: Location,
    pub operands: &'a [Value],
    pub result_types: &'a [Type],
    pub attributes: OwnAttributes<'a>,
    pub regions: &'a [Region],
    pub successors: &'a [Block],
}

impl OpInfo {
    /// The slot of an inherent attribute, under its name or the one that older versions of MLIR gave it.
    fn slot_of(&self, context: &Context, entry: &NamedAttribute) -> Option<usize> {
        let slot = self.layout.slots.iter().position(|slot| slot.name == entry.name);
        slot.or_else(|| match entry.name.as_bytes(context) {
            b"operand_segment_sizes" => self.layout.slot_named("operandSegmentSizes"),
            b"result_segment_sizes" => self.layout.slot_named("resultSegmentSizes"),
            _ => None,
        })
    }

    pub(crate) fn store_properties(
        &self,
        context: &Context,
        properties: Attribute,
        slots: &mut [Option<Attribute>],
    ) -> Result {
        if self.def.is_none() {
            slots[0] = Some(properties);
            return Ok(());
        }
        let AttrData::Dictionary(entries) = properties.data(context) else {
            bail!("needs a dictionary for its properties, not {}", properties.brief(context));
        };
        for entry in entries.iter() {
            let Some(slot) = self.slot_of(context, entry) else {
                let name = entry.name.as_str(context);
                match regiolect_model::did_you_mean(name, self.layout.slots.iter().map(|slot| slot.text)) {
                    Some(close) => bail!("has no property `{name}`; did you mean `{close}`?"),
                    None => bail!("has no property `{name}`; to keep it, move it to the attribute dictionary"),
                }
            };
            slots[slot] = Some(entry.value);
        }
        Ok(())
    }

    /// Moves the inherent attributes among `entries` to their slots, and returns a dictionary of the rest.
    #[inline]
    pub(crate) fn store_attributes(
        &self,
        context: &Context,
        entries: &mut Vec<NamedAttribute>,
        slots: &mut [Option<Attribute>],
    ) -> Result<Attribute> {
        if entries.is_empty() {
            return Ok(Attribute::EMPTY_DICTIONARY);
        }
        if !self.layout.slots.is_empty() {
            entries.retain(|entry| self.slot_of(context, entry).map(|slot| slots[slot] = Some(entry.value)).is_none());
        }
        context.checked_dictionary(entries)
    }
}

impl Ir {
    /// Creates an op that is in no block. Only [`verify`](Ir::verify) tells whether it is valid.
    pub fn create(&mut self, new: NewOp) -> Result<Op> {
        let NewOp { kind, location, operands, result_types, regions, successors, .. } = new;
        let info = kind.info(self);
        let mut slots = info.layout.initial.clone();
        new.properties.map_or(Ok(()), |properties| info.store_properties(self, properties, &mut slots))?;
        let attributes = info.store_attributes(self, &mut new.attributes.to_vec(), &mut slots)?;
        let attributes = info.own_attributes(attributes, &slots);
        Ok(self.push_op(OpParts { kind, location, operands, result_types, attributes, regions, successors }))
    }

    #[inline(never)]
    pub(crate) fn push_op(&mut self, parts: OpParts) -> Op {
        parts.operands.iter().for_each(|&value| self.values.check(value));
        self.push_op_inline(parts, None, None)
    }

    /// With a block, the op goes at its end. No operand may be erased.
    #[inline(always)]
    pub(crate) fn push_op_inline(&mut self, parts: OpParts, form: Option<Form>, block: Option<Block>) -> Op {
        if self.kind_at_hand(parts.kind).is_none() {
            self.keep_at_hand(parts.kind);
        }
        self.expect_ops(1);
        self.prefetch_room();
        let op = Op::at(self.ops.len());
        let is_plain = parts.regions.is_empty() && parts.successors.is_empty();
        let previous = block.and_then(|block| self.link_back(op, block, None));
        let data = OpData {
            kind: Some(parts.kind),
            location: parts.location,
            block,
            previous,
            next: None,
            operands: self.push_operands(op, parts.operands),
            results: self.push_results(op, parts.result_types),
            record: self.push_record(parts.attributes),
            structure: if is_plain {
                Shape::flat(form)
            } else {
                self.push_structure(op, parts.regions, parts.successors)
            },
        };
        self.ops.push(data)
    }

    pub(super) fn push_structure(&mut self, op: Op, regions: &[Region], successors: &[Block]) -> Shape {
        self.prefetch_room_for_structure();
        for (index, &region) in regions.iter().enumerate() {
            let data = &mut self.regions[region];
            assert!(data.op.is_none(), "this region already belongs to an op");
            (data.op, data.index) = (Some(op), index as u32);
        }
        successors.iter().for_each(|&block| self.blocks[block].references += 1);
        self.structures.push(Structure { regions: SmallVec::from(regions), successors: SmallVec::from(successors) });
        Shape::structured(self.structures.len() - 1)
    }

    /// Gives results to an op that has none.
    pub(crate) fn add_results(&mut self, op: Op, types: &[Type]) {
        self.drop_form(op);
        self.ops[op].results = self.push_results(op, types);
    }
}
