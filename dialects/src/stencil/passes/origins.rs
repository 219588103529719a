//! Whose memory a field could refer to.

use regiolect::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::stencil::{Cast, ExternalLoad, Field};

/// A field with more origins than this counts as having any.
const MOST_ORIGINS: usize = 64;

/// Where memory is passed on: an op or a block can hand whatever it gets to each value that it defines.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Value(Value),
    Op(Op),
    Block(Block),
}

/// An origin is a value that gets its memory from no other, such as a function's argument or an allocation.
#[derive(Default)]
pub struct Origins {
    found: FxHashMap<Node, Vec<Value>>,
    /// For the result of each cast, the start of its chain.
    uncast: FxHashMap<Value, Value>,
}

impl Origins {
    /// For the values that `root` uses.
    pub fn new(ir: &Ir, root: Op) -> Self {
        let is_open = |op: &Op| !op.has_trait::<IsolatedFromAbove>(ir);
        let scope =
            std::iter::successors(Some(root), |op| op.parent(ir).filter(|_| is_open(op))).last().unwrap_or(root);
        let (mut origins, mut next, mut values) =
            (Self::default(), FxHashMap::<Node, Vec<Node>>::default(), Vec::new());
        let is_memory = |value: &Value| value.ty(ir).is::<Field>(ir) || value.ty(ir).is::<MemRefType>(ir);
        let mut fed = FxHashSet::default();
        for op in scope.walk(ir) {
            let parent = op.parent(ir).filter(|_| op.next(ir).is_none());
            let mut feed = |from: Node, to: Node| {
                next.entry(from).or_default().push(to);
                fed.insert(to);
            };
            let sources: Vec<_> = op.operands(ir).iter().copied().filter(is_memory).collect();
            for &source in &sources {
                parent.into_iter().chain([op]).for_each(|taker| feed(Node::Value(source), Node::Op(taker)));
            }
            for &block in op.successors(ir).iter().filter(|_| !sources.is_empty()) {
                feed(Node::Op(op), Node::Block(block));
            }
            values.extend(op.results(ir).filter(is_memory).map(|result| (Node::Op(op), result)));
            for block in op.regions(ir).iter().flat_map(|region| region.blocks(ir)) {
                let giver = if block.is_entry(ir) && is_open(&op) { Node::Op(op) } else { Node::Block(block) };
                values.extend(block.arguments(ir).iter().copied().filter(is_memory).map(|it| (giver, it)));
            }
            op.results(ir).take(1).for_each(|result| origins.follow_casts(ir, result));
        }
        values.iter().for_each(|&(giver, value)| next.entry(giver).or_default().push(Node::Value(value)));
        for &(_, origin) in values.iter().filter(|(giver, _)| !fed.contains(giver)) {
            origins.spread(origin, &next);
        }
        origins
    }

    fn spread(&mut self, origin: Value, next: &FxHashMap<Node, Vec<Node>>) {
        let mut pending = vec![Node::Value(origin)];
        while let Some(node) = pending.pop() {
            let found = self.found.entry(node).or_default();
            if found.len() <= MOST_ORIGINS && found.last() != Some(&origin) {
                found.push(origin);
                pending.extend(next.get(&node).into_iter().flatten());
            }
        }
    }

    fn follow_casts(&mut self, ir: &Ir, mut field: Value) {
        let is_cast = |op: &Op| op.is::<Cast>(ir) || op.is::<ExternalLoad>(ir);
        let mut chain = Vec::new();
        // A graph region can hold a cycle of casts.
        while let Some(cast) = field.defining_op(ir).filter(|op| is_cast(op) && !self.uncast.contains_key(&field)) {
            self.uncast.insert(field, field);
            chain.push(std::mem::replace(&mut field, cast.operands(ir)[0]));
        }
        let start = self.without_casts(field);
        self.uncast.extend(chain.into_iter().map(|link| (link, start)));
    }

    /// The value that `field` is a cast of, or else `field`.
    pub fn without_casts(&self, field: Value) -> Value {
        self.uncast.get(&field).copied().unwrap_or(field)
    }

    /// The origins of `field`, unless it has too many to tell apart.
    pub fn of<'a>(&'a self, field: &'a Value) -> Option<&'a [Value]> {
        let found = self.found.get(&Node::Value(*field)).map_or(std::slice::from_ref(field), Vec::as_slice);
        (found.len() <= MOST_ORIGINS).then_some(found)
    }
}
