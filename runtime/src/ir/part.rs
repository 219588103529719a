//! Some ops of an `Ir`, copied into a small one that another thread can change, and then written back in place.
//!
//! The ops, blocks and regions around them are copied too, without their other contents. A link to anything that was
//! left out is a handle that no arena has, so following it costs no check of its own and ends in `leave_if_outside`.

use smallvec::SmallVec;

use super::arena::Erasable;
use super::form::Shape;
use super::part_ids::{Direction, OUTSIDE, Table};
use super::use_lists::{UseLink, UseLists};
use super::value::Owner;
use super::{ArgumentData, BlockData, OpData, RegionData, Structure, ValueData};
use super::{Block, Handle, Ir, Op, Value};
use crate::{Context, Location};

/// Replaces an entry, or adds the next one.
#[inline(always)]
fn put<T>(items: &mut Vec<T>, index: usize, item: T) {
    match items.get_mut(index) {
        Some(old) => *old = item,
        None => items.push(item),
    }
}

/// A copy of some ops. It can be filled again and again.
pub(crate) struct Part {
    pub ir: Ir,
    /// For ops, blocks, regions, values and uses.
    tables: [Table; 5],
    /// In the part, the blocks that are around the copied ops, with what each was like.
    around: Vec<(Block, State)>,
}

impl Part {
    pub fn new(context: &Context) -> Self {
        Self { ir: Ir { is_part: true, ..Ir::new(context) }, tables: Default::default(), around: Vec::new() }
    }

    /// Makes this a copy of `roots` and returns their handles in it; `None` if they hold more than `most_ops`, or if
    /// they or the ops around them share a value with what is left out.
    pub fn fill(&mut self, whole: &Ir, roots: &[Op], mut most_ops: usize) -> Option<Vec<Op>> {
        whole.arena_sizes().iter().all(|&size| size < OUTSIDE as usize / 2).then_some(())?;
        self.tables.iter_mut().for_each(Table::clear);
        let (mut around, mut home) = (Vec::new(), None);
        for &root in roots {
            if root.block(whole) != home {
                home = root.block(whole);
                around.extend(std::iter::successors(home, |block| block.op(whole)?.block(whole)));
            }
            most_ops = self.add_all_in(whole, root, most_ops)?;
        }
        for &block in &around {
            let [_, blocks, regions, ..] = &mut self.tables;
            blocks.add(block);
            regions.add(block.region(whole)?);
            block.op(whole).map(|op| self.add(op, &whole.ops[op]))?;
        }
        self.tables.iter_mut().for_each(Table::number);
        self.ir.clear();
        let inward @ [ops, blocks, ..] = self.tables.each_ref().map(Table::inward);
        copy(whole, &mut self.ir, inward);
        self.around.clear();
        for block in around.into_iter().map(|block| blocks.get(block)) {
            self.around.push((block, state_of(block, &self.ir)?));
        }
        let [.., values, uses] = &self.tables;
        let is_closed = !values.has_missed() && !uses.has_missed();
        is_closed.then(|| roots.iter().map(|&root| ops.get(root)).collect())
    }

    #[inline(always)]
    fn add(&mut self, op: Op, data: &OpData) {
        let [ops, _, _, values, uses] = &mut self.tables;
        ops.add(op);
        values.add_all(data.results.range());
        uses.add_all(data.operands.range());
    }

    /// Goes in the order in which the parser makes things, which leaves little to sort. Returns the room left.
    fn add_all_in(&mut self, whole: &Ir, root: Op, mut room: usize) -> Option<usize> {
        // Each with whether its contents are done.
        let mut pending = vec![(root, false)];
        while let Some((mut op, mut is_entered)) = pending.pop() {
            loop {
                let data = &whole.ops[op];
                if !data.is_flat() && !std::mem::take(&mut is_entered) {
                    pending.push((op, true));
                    let ([_, blocks, regions, values, _], height) = (&mut self.tables, pending.len());
                    for &region in op.regions(whole) {
                        regions.add(region);
                        for block in region.blocks(whole) {
                            blocks.add(block);
                            block.arguments(whole).iter().for_each(|&value| values.add(value));
                            pending.extend(block.first_op(whole).map(|first| (first, false)));
                        }
                    }
                    pending[height..].reverse();
                    break;
                }
                self.add(op, data);
                room = room.checked_sub(1)?;
                let Some(next) = data.next.filter(|_| op != root) else { break };
                op = next;
            }
        }
        Some(room)
    }

    /// Whether something changed that other parts have a copy of too, or that cannot be written back.
    pub fn has_changed_outside(&self) -> bool {
        let has_changed = |(block, before): &(Block, State)| state_of(*block, &self.ir).as_ref() != Some(before);
        !self.ir.file_resources.is_empty() || self.around.iter().any(has_changed)
    }

    /// Makes the changes in `whole`. New things get the handles that they would have got if they were made there.
    pub fn write_back(&mut self, whole: &mut Ir) {
        let mut sizes = self.ir.arena_sizes().into_iter().zip(whole.arena_sizes());
        let outward = self.tables.each_mut().map(|table| {
            let (in_part, in_whole) = sizes.next().unwrap_or_default();
            table.outward(in_part, in_whole)
        });
        copy(&self.ir, whole, outward);
    }
}

type State = (Location, Vec<usize>);

/// All that can change of a block that is around the copied ops, and of its region and its op.
fn state_of(block: Block, ir: &Ir) -> Option<State> {
    fn id(handle: Option<impl Handle>) -> usize {
        handle.map_or(usize::MAX, Handle::position)
    }
    let block = (!block.is_erased(ir)).then(|| &ir.blocks[block])?;
    let region = &ir.regions[block.region?];
    let op = &ir.ops[region.op?];
    let mut state = vec![id(block.region), id(block.previous), id(block.next), id(block.first), id(block.last)];
    state.extend([block.arguments.len(), block.references as usize, id(region.first), id(region.last)]);
    state.extend([id(op.block), id(op.previous), id(op.next), op.dictionary(ir).0.get() as usize]);
    op.slots(ir, op.info(ir)).iter().for_each(|slot| state.push(slot.map_or(0, |it| it.0.get() as usize)));
    op.operands(ir).iter().for_each(|value| state.push(value.id()));
    op.results().for_each(|result| state.extend([result.ty(ir).0.get() as usize, id(result.first_use(ir))]));
    region.op?.successors(ir).iter().for_each(|successor| state.push(successor.id()));
    Some((op.location, state))
}

impl Ir {
    /// In the order of [`Part::tables`].
    fn arena_sizes(&self) -> [usize; 5] {
        [self.ops.len(), self.blocks.len(), self.regions.len(), self.values.len(), self.operands.len()]
    }
}

/// Copies entry by entry, into a part or back out of it.
fn copy(from: &Ir, to: &mut Ir, tables: [impl Direction; 5]) {
    let [ops, blocks, regions, values, uses] = tables;
    for info in from.kinds.iter().flatten() {
        if to.kind_at_hand(info.kind).is_none() {
            to.keep_at_hand(info.kind);
        }
    }
    let (own_lists, (lists, operands)) = (from.use_lists(), to.use_lists_mut());
    lists.grow(values.end(), uses.end());
    operands.resize(lists.links.len(), Value::at(0));
    let mut lists = std::mem::take(lists);
    for (source, target) in ops.moves() {
        let data = copy_op(from, &from.ops.all()[source], (to, &mut lists), target, tables);
        put(to.ops.all_mut(), target, data);
    }
    for (source, target) in values.moves() {
        let data = &from.values.all()[source];
        let owner = match data.owner.argument_index() {
            _ if data.is_erased() => Owner::ERASED,
            None => Owner(ops.id(data.owner.0)),
            Some(own) => {
                let old = to.values.all().get(target).and_then(|old| old.owner.argument_index());
                let (own, place) = (&from.arguments[own], old.unwrap_or(to.arguments.len()));
                put(&mut to.arguments, place, ArgumentData { block: blocks.get(own.block), ..*own });
                Owner::argument(place)
            }
        };
        put(to.values.all_mut(), target, ValueData { ty: data.ty, owner });
        lists.firsts[target] = uses.link(own_lists.firsts[source]);
    }
    to.uses = lists.into();
    for (source, target) in blocks.moves() {
        let data = &from.blocks.all()[source];
        let arguments = copy_list(&data.arguments, values);
        let (region, previous, next) = (regions.link(data.region), blocks.link(data.previous), blocks.link(data.next));
        let (first, last) = (ops.link(data.first), ops.link(data.last));
        put(to.blocks.all_mut(), target, BlockData { region, previous, next, first, last, arguments, ..*data });
    }
    for (source, target) in regions.moves() {
        let data = &from.regions.all()[source];
        let (op, first, last) = (ops.link(data.op), blocks.link(data.first), blocks.link(data.last));
        put(to.regions.all_mut(), target, RegionData { op, first, last, ..*data });
    }
}

#[inline(always)]
fn copy_list<H: Handle>(handles: &[H], table: impl Direction) -> SmallVec<H, 4> {
    let mut list = SmallVec::new();
    handles.iter().for_each(|&handle| list.push(table.get(handle)));
    list
}

/// The entry for the op at `target`, whose operands, properties, regions and successors this stores.
#[inline(always)]
fn copy_op(
    from: &Ir,
    data: &OpData,
    (to, lists): (&mut Ir, &mut UseLists),
    target: usize,
    tables: [impl Direction; 5],
) -> OpData {
    let [ops, blocks, regions, values, uses] = tables;
    if data.is_erased() {
        return OpData { block: None, previous: None, next: None, structure: Shape::flat(None), ..*data };
    }
    let record = to.put_record(to.ops.all().get(target).map(|old| old.record), data.own_attributes(from));
    let (old, mut structure) = (to.ops.all().get(target), data.structure);
    if let Some(own) = structure.structure().map(|index| &from.structures[index]) {
        let copy =
            Structure { regions: copy_list(&own.regions, regions), successors: copy_list(&own.successors, blocks) };
        let place = old.and_then(|old| old.structure.structure()).unwrap_or(to.structures.len());
        put(&mut to.structures, place, copy);
        structure = Shape::structured(place);
    }
    let operands = uses.span(data.operands, old.map_or(0, |old| old.operands.start));
    let results = values.span(data.results, old.map_or(0, |old| old.results.start));
    let written = lists.links[operands.range()].iter_mut().zip(&mut to.operands[operands.range()]);
    for ((link, value), (own, &operand)) in
        written.zip(from.use_lists().links[data.operands.range()].iter().zip(data.operands(from)))
    {
        *link = UseLink { op: Op::at(target), previous: uses.link(own.previous), next: uses.link(own.next) };
        *value = values.get(operand);
    }
    OpData {
        block: blocks.link(data.block),
        previous: ops.link(data.previous),
        next: ops.link(data.next),
        operands,
        results,
        record,
        structure,
        ..*data
    }
}
