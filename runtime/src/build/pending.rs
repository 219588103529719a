//! The builder of one op. Generated builders are thin wrappers around it.

use std::marker::PhantomData;

use super::{Builder, Draft};
use crate::constraint::{AttrKind, IntoAttribute};
use crate::define::{AttrSlot, OpDef, OpHandle, OperandSlot, RegionSlot, SuccessorSlot, TypeSlot};
use crate::diagnostic::or_panic;
use crate::verify::check_signature;
use crate::{
    Attribute, Block, Context, InsertPoint, Ir, Location, NamedAttribute, Op, OpKind, Place, Result, Type, Value,
    Verifier,
};

/// An op whose fields are being set, by slot.
pub struct Pending<'b> {
    ir: &'b mut Ir,
    def: &'static OpDef,
    /// The op's kind, or the first thing that went wrong.
    kind: Result<OpKind>,
    draft: Box<Draft>,
    point: InsertPoint,
    /// The builder's location, and the one given to this op alone.
    location: Option<Location>,
    explicit: Option<Location>,
    caller: &'static std::panic::Location<'static>,
}

impl<'b> Pending<'b> {
    /// Starts an op of the kind that `def` defines.
    #[track_caller]
    pub fn new(builder: &'b mut Builder, def: &'static OpDef) -> Self {
        let (point, location, ir) = (builder.point, builder.location, &mut *builder.ir);
        let mut draft = ir.scratch.draft.take().unwrap_or_default();
        let kind = ir.kind_of(def);
        match kind {
            Ok(kind) => draft.reset(kind.info(ir)),
            Err(_) => draft.fields.resize_with(def.fields.len(), Default::default),
        }
        Self { ir, def, kind, draft, point, location, explicit: None, caller: std::panic::Location::caller() }
    }

    /// The context that the op is built in.
    pub fn context(&self) -> &Context {
        self.ir
    }

    /// Sets the operands of a field.
    #[inline]
    pub fn operands(&mut self, slot: OperandSlot, values: &[Value]) {
        let field = self.draft.field(slot.0);
        field.values.clear();
        field.types.clear();
        for &value in values {
            field.values.push(value);
            field.types.push(value.ty(self.ir));
        }
    }

    /// Sets the lists of a field that is a list of lists.
    pub fn operand_lists(&mut self, slot: OperandSlot, lists: &[&[Value]]) {
        self.operands(slot, &lists.concat());
        self.draft.field(slot.0).lengths = lists.iter().map(|list| list.len()).collect();
    }

    /// Sets the types of a result field.
    pub fn results(&mut self, slot: TypeSlot, types: &[Type]) {
        types.clone_into(&mut self.draft.field(slot.0).types);
    }

    /// Gives a region field this many empty regions.
    pub fn regions(&mut self, slot: RegionSlot, count: usize) {
        self.draft.field(slot.0).regions = (0..count).map(|_| self.ir.new_region()).collect();
    }

    /// Sets the successors of a field.
    pub fn successors(&mut self, slot: SuccessorSlot, blocks: &[Block]) {
        blocks.clone_into(&mut self.draft.field(slot.0).successors);
    }

    /// Sets an attribute field to a value of the kind `K`, or with `None` to its default.
    pub fn attribute<K: AttrKind + ?Sized>(&mut self, slot: AttrSlot, value: Option<K::Value<'_>>) {
        self.store(slot, value.map(|value| K::write(self.ir, value)).transpose());
    }

    /// Whether a result or attribute field has been set.
    pub fn is_set(&self, field: u8) -> bool {
        let Ok(kind) = self.kind else { return true };
        let place = kind.info(self.ir).layout.place(field);
        if place.kind.is_attribute() {
            self.draft.slots[place.index].is_some()
        } else {
            !self.draft.fields[usize::from(field)].types.is_empty()
        }
    }

    fn store(&mut self, slot: AttrSlot, attribute: Result<Option<Attribute>>) {
        let Ok(kind) = self.kind else { return };
        let layout = &kind.info(self.ir).layout;
        let index = layout.place(slot.0).index;
        match attribute {
            Ok(attribute) => self.draft.slots[index] = attribute.or(layout.initial[index]),
            Err(error) => self.kind = Err(error.prefixed(format_args!("attribute `{}`: ", layout.slots[index].text))),
        }
    }

    /// Creates, checks and inserts the op. If it breaks a constraint, the IR is left as it was.
    #[track_caller]
    pub fn finish(mut self) -> Result<Op> {
        if let Some(tracebacks) = self.ir.scratch.tracebacks {
            self.explicit =
                Some(tracebacks.locate(self.ir, self.explicit, self.location, std::panic::Location::caller()));
        }
        let built = self.create();
        self.ir.scratch.draft = Some(self.draft);
        built.map_err(|error| {
            let place =
                Place { file: self.caller.file().into(), line: self.caller.line(), column: self.caller.column() };
            error.prefixed(format_args!("'{}' op ", self.def.name())).at(place).about(None)
        })
    }

    #[inline]
    fn create(&mut self) -> Result<Op> {
        let (ir, draft) = (&mut *self.ir, &mut *self.draft);
        let context = ir.scratch.context.take().unwrap_or_else(|| Context::clone(ir));
        let info = self.kind.clone()?.info(&context);
        let location = self.explicit.or(self.location).unwrap_or_else(|| ir.location_of(self.caller));
        let attributes = draft.take_attributes(&context, info)?;
        draft.infer_types(&context, info, self.def)?;
        let op = draft.create(ir, info, self.def, location, attributes)?;
        let mut signatures = std::mem::take(&mut ir.scratch.signatures);
        let checked = signatures.check_once(&ir.ops[op], ir, info, &|| check_signature(op, &Verifier::new(ir), info));
        checked.inspect_err(|_| ir.erase(op))?;
        ir.move_op(op, self.point);
        (ir.scratch.signatures, ir.scratch.context) = (signatures, Some(context));
        Ok(op)
    }
}

/// What every op's builder can do, beside setting the op's optional fields.
pub trait OpBuilder<'b>: Sized {
    /// The op that it builds.
    type Op: OpHandle;

    #[doc(hidden)]
    fn pending(&mut self) -> &mut Pending<'b>;

    /// The op so far, with the fields that have a factory filled in.
    #[doc(hidden)]
    fn complete(self) -> Pending<'b>;

    /// Gives the op this location.
    fn at(mut self, location: Location) -> Self {
        self.pending().explicit = Some(location);
        self
    }

    /// Puts the op at `point`, not where the builder stands.
    fn inserted_at(mut self, point: InsertPoint) -> Self {
        self.pending().point = point;
        self
    }

    /// Adds an attribute by name. Unless the name is a field's, the attribute is a discardable one.
    fn with_attribute(mut self, name: &str, value: impl IntoAttribute) -> Self {
        let pending = self.pending();
        match value.into_attribute(pending.ir) {
            Ok(value) => pending.draft.attributes.push(NamedAttribute { name: pending.ir.name(name), value }),
            Err(error) => pending.kind = Err(error.prefixed(format_args!("attribute `{name}`: "))),
        }
        self
    }

    /// Builds the op, or says which constraint it breaks. Regions and `verify` hooks wait for [`Ir::verify`].
    #[inline]
    #[track_caller]
    fn try_build(self) -> Result<Self::Op> {
        self.complete().finish().map(OpHandle::wrap)
    }

    /// Builds the op.
    ///
    /// # Panics
    /// If [`try_build`](Self::try_build) would fail.
    #[inline]
    #[track_caller]
    fn build(self) -> Self::Op {
        or_panic(self.try_build())
    }
}

/// The builder of an op that has no optional fields.
#[must_use = "nothing is built until `build` is called"]
pub struct PendingOp<'b, T>(Pending<'b>, PhantomData<T>);

impl<'b, T> From<Pending<'b>> for PendingOp<'b, T> {
    fn from(pending: Pending<'b>) -> Self {
        Self(pending, PhantomData)
    }
}

impl<'b, T: OpHandle> OpBuilder<'b> for PendingOp<'b, T> {
    type Op = T;

    fn pending(&mut self) -> &mut Pending<'b> {
        &mut self.0
    }

    fn complete(self) -> Pending<'b> {
        self.0
    }
}
