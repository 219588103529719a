//! The walk that checks blocks, terminators, isolation and dominance, and each op's fields on the way.

use super::{Signatures, Verifier, check_signature, regions};
use crate::ir::{DominatorTree, Form, OpData};
use crate::link::OpInfo;
use crate::traits::{IsolatedFromAbove, NoTerminator, SymbolTable, Terminator};
use crate::{Block, Diagnostic, Ir, Op, Region, Result, Value, ensure};

/// A region that the walk is inside.
struct Frame {
    owner: Op,
    region: Region,
    block: Block,
    /// Uses in a block that control cannot reach need not be dominated.
    is_reachable: bool,
    /// Only for a region of several blocks.
    tree: Option<Box<DominatorTree>>,
    /// The first frame whose values can be used here, counting from 1; 0 if those from outside the root can.
    first_visible: usize,
}

#[derive(Clone, Copy, Default)]
struct PassedForm {
    form: Option<Form>,
    /// Whether its ops have rules to check that depend on where they are.
    has_more_rules: bool,
}

pub(super) struct Walk<'a> {
    ir: &'a Verifier<'a>,
    root: Option<Op>,
    frames: Vec<Frame>,
    /// For each region that the walk is inside, its frame, counting from 1.
    depths: Vec<u32>,
    /// For each value whose definition the walk is past, the id of its block, counting from 1.
    homes: Vec<u32>,
    /// For each block that the walk is inside, by that number, its frame, counting from 1.
    open: Vec<u32>,
    signatures: Signatures,
    /// Forms of which an op has passed.
    passed_forms: [PassedForm; 512],
    prefetched: usize,
    /// The ops seen so far that have hand-written rules, outer ones first.
    pub hooked: Vec<Op>,
}

impl<'a> Walk<'a> {
    pub fn new(ir: &'a Verifier<'a>) -> Self {
        Self {
            ir,
            root: None,
            frames: Vec::new(),
            depths: vec![0; ir.regions.len()],
            homes: vec![0; ir.values.len()],
            open: vec![0; ir.blocks.len() + 1],
            signatures: Signatures::default(),
            passed_forms: [PassedForm::default(); _],
            prefetched: 0,
            hooked: Vec::new(),
        }
    }

    /// Checks `root`, but for the functions in it, which can be checked apart. Returns those.
    pub fn check_outside_functions(&mut self, root: Op) -> Result<Vec<Op>> {
        let (ir, mut functions) = (self.ir, Vec::new());
        self.run(root, &mut |op| {
            let is_function = op.has_trait::<IsolatedFromAbove>(ir) && !op.has_trait::<SymbolTable>(ir);
            let stands_alone = is_function && op.operands(ir).is_empty();
            functions.extend(stands_alone.then_some(op));
            stands_alone
        })?;
        Ok(functions)
    }

    /// Checks an op that is isolated from above and has no operands.
    pub fn check_function(&mut self, op: Op) -> Result {
        self.run(op, &mut |_| false)
    }

    /// `is_skipped` is asked of each op that has regions or successors.
    #[inline(never)]
    fn run(&mut self, root: Op, is_skipped: &mut dyn FnMut(Op) -> bool) -> Result {
        let (ir, mut next): (&Ir, _) = (self.ir, Some(root));
        self.root = next;
        while let Some(mut op) = next {
            let (block, first_visible) = self.frames.last().map_or((None, 0), |it| (Some(it.block), it.first_visible));
            let mut data = &ir.ops[op];
            let inner = loop {
                if !data.is_flat() && is_skipped(op) {
                    break None;
                }
                self.check_op(op, data, first_visible.max(1)).map_err(|error| op.blame(ir, error))?;
                if !data.is_flat() {
                    break self.enter(op, 0)?;
                }
                let (Some(block), Some(following)) = (block, data.next()) else { break None };
                self.define(data.results(), block);
                (op, data) = (following, &ir.ops[following]);
            };
            next = if inner.is_some() { inner } else { self.leave(op)? };
        }
        Ok(())
    }

    #[inline(always)]
    fn define(&mut self, values: impl Iterator<Item = Value>, block: Block) {
        values.for_each(|value| self.homes[value.id()] = block.id() as u32 + 1);
    }

    #[inline(always)]
    fn check_op(&mut self, op: Op, data: &OpData, first_visible: usize) -> Result {
        self.ir.prefetch_after(op, data);
        let passed = |form: Form| {
            Some(self.passed_forms[form.place(self.passed_forms.len())]).filter(|it| it.form == Some(form))
        };
        match data.form().and_then(passed) {
            Some(PassedForm { has_more_rules: false, .. }) => {}
            Some(_) => self.check_position(op, data, data.info(self.ir))?,
            None => self.check_rules(op, data)?,
        }
        for (index, &operand) in data.operands(self.ir).iter().enumerate() {
            if (self.open[self.homes[operand.id()] as usize] as usize) < first_visible {
                self.check_use(index, operand)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn check_rules(&mut self, op: Op, data: &OpData) -> Result {
        let (verifier, ir): (_, &Ir) = (self.ir, self.ir);
        let info = data.info(ir);
        if let Some(def) = info.def {
            ir.prefetch_attributes_after(data, &mut self.prefetched);
            self.signatures.check_once(data, ir, info, &|| check_signature(op, verifier, info))?;
            if info.has_structure || !data.is_flat() {
                regions::check(op, ir, info, def)?;
            }
        }
        if let Some(form) = data.form() {
            let has_more_rules = info.has_late_rules || info.has::<Terminator>();
            self.passed_forms[form.place(self.passed_forms.len())] = PassedForm { form: Some(form), has_more_rules };
        }
        self.check_position(op, data, info)
    }

    /// Checks where the op stands, and leaves its hand-written rules for later.
    #[inline]
    fn check_position(&mut self, op: Op, data: &OpData, info: &OpInfo) -> Result {
        if info.has_late_rules {
            self.hooked.push(op);
        }
        let (ir, successors) = (self.ir, if data.is_flat() { &[] } else { op.successors(self.ir) });
        if info.has::<Terminator>() || !successors.is_empty() {
            ensure!(data.next().is_none(), "must be the last op in its block, since it is a terminator");
        }
        for successor in successors {
            ensure!(successor.region(ir) == op.parent_region(ir), "branches to a block of another region");
        }
        Ok(())
    }

    #[inline(never)]
    fn check_use(&self, index: usize, operand: Value) -> Result {
        let (ir, Some(frame)) = (self.ir, self.frames.last()) else { return Ok(()) };
        let home = operand.block(ir);
        let depth = home.and_then(|block| block.region(ir)).map_or(0, |region| self.depths[region.id()] as usize);
        let is_dominated = match (depth.checked_sub(1).map(|depth| &self.frames[depth]), home) {
            (Some(outer), Some(home)) if outer.block == home => {
                self.homes[operand.id()] > 0 || outer.region.is_graph(ir)
            }
            (Some(outer), Some(home)) => outer.tree.as_ref().is_some_and(|tree| tree.dominates(home, outer.block)),
            _ => self.is_around_root(operand),
        };
        let problem = if depth < frame.first_visible && (depth > 0 || is_dominated) {
            let isolated = self.frames[frame.first_visible - 1].owner.name(ir);
            format!("operand #{index} is defined outside the region of '{isolated}', which is isolated from above")
        } else if !is_dominated && frame.is_reachable {
            format!("operand #{index} does not dominate this use")
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(problem).note(operand.location(ir).place(ir), "the operand is defined here"))
    }

    fn is_around_root(&self, value: Value) -> bool {
        let regions = value.region(self.ir).zip(self.root.and_then(|root| root.parent_region(self.ir)));
        regions.is_some_and(|(outer, own)| outer.contains(self.ir, own))
    }

    /// Goes to the first op in the regions of `owner`, starting with the one at `first`.
    #[inline]
    fn enter(&mut self, owner: Op, first: usize) -> Result<Option<Op>> {
        for &region in &owner.regions(self.ir)[first..] {
            if let Some(op) = self.enter_region(owner, region)? {
                return Ok(Some(op));
            }
        }
        Ok(None)
    }

    fn enter_region(&mut self, owner: Op, region: Region) -> Result<Option<Op>> {
        let ir = self.ir;
        let Some(block) = region.entry(ir) else { return Ok(None) };
        if block.predecessor_count(ir) > 0 {
            return Err(owner.error(ir, "has an entry block with predecessors; branch to a later block instead"));
        }
        let first_visible = match self.frames.last() {
            _ if owner.has_trait::<IsolatedFromAbove>(ir) => self.frames.len() + 1,
            frame => frame.map_or(0, |frame| frame.first_visible),
        };
        let tree = block.next(ir).map(|_| Box::new(DominatorTree::new(ir, region)));
        self.frames.push(Frame { owner, region, block, is_reachable: true, tree, first_visible });
        self.depths[region.id()] = self.frames.len() as u32;
        let first = self.enter_block(block)?;
        if first.is_none() {
            self.pop_frame();
        }
        Ok(first)
    }

    /// Makes `block` the current one of the innermost frame. Only the single block of a region can be empty.
    fn enter_block(&mut self, block: Block) -> Result<Option<Op>> {
        let ir = self.ir;
        self.define(block.arguments(ir).iter().copied(), block);
        let depth = self.frames.len() as u32;
        let Some(frame) = self.frames.last_mut() else { return Ok(None) };
        self.open[std::mem::replace(&mut frame.block, block).id() + 1] = 0;
        self.open[block.id() + 1] = depth;
        frame.is_reachable = frame.tree.as_ref().is_none_or(|tree| tree.is_reachable(block));
        let needs_terminator = frame.tree.is_some() || !frame.owner.might_have_trait::<NoTerminator>(ir);
        match block.last_op(ir) {
            None if needs_terminator => Err(frame.owner.error(ir, "has an empty block, which needs a terminator")),
            Some(last) if needs_terminator && !last.might_have_trait::<Terminator>(ir) => {
                Err(last.error(ir, "ends a block with no terminator"))
            }
            _ => Ok(block.first_op(ir)),
        }
    }

    #[inline(always)]
    fn pop_frame(&mut self) {
        if let Some(frame) = self.frames.pop() {
            (self.depths[frame.region.id()], self.open[frame.block.id() + 1]) = (0, 0);
        }
    }

    /// Goes to the op after `op`, whose regions are done, leaving as many regions as end there.
    #[inline]
    fn leave(&mut self, mut op: Op) -> Result<Option<Op>> {
        let ir = self.ir;
        while let Some(&Frame { owner, region, block, .. }) = self.frames.last() {
            self.define(op.results(ir), block);
            if let Some(next) = op.next(ir) {
                return Ok(Some(next));
            }
            if let Some(next) = block.next(ir) {
                return self.enter_block(next);
            }
            self.pop_frame();
            if let Some(next) = self.enter(owner, region.index(ir) + 1)? {
                return Ok(Some(next));
            }
            op = owner;
        }
        Ok(None)
    }
}
