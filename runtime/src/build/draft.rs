//! An op in the making, field by field. The parser and the builders fill it; it infers what they leave out.

use crate::constraint::Solver;
use crate::define::{Arity, FieldKind, OpDef, Rule};
use crate::ir::OpParts;
use crate::link::OpInfo;
use crate::{Attribute, Block, Context, Ir, Location, NamedAttribute, Op, Region, Result, Type, Value, bail, verify};

/// A value's name in the text, such as `%x#1`, not yet looked up.
#[derive(Clone, Copy, Debug)]
pub struct OperandUse {
    pub(crate) start: u32,
    pub(crate) len: u32,
    pub(crate) number: u32,
}

/// An entry argument of a region that the text names before the region.
#[derive(Clone, Copy, Debug)]
pub struct EntryArgument {
    /// Its name.
    pub name: OperandUse,
    /// Its type.
    pub ty: Type,
    pub(crate) location: crate::parse::PendingLocation,
}

#[derive(Default)]
pub(crate) struct FieldDraft {
    /// Operands as the parser reads them. It turns them into `values` once their types are known.
    pub uses: Vec<OperandUse>,
    pub values: Vec<Value>,
    pub types: Vec<Type>,
    /// The length of each list of a list of lists.
    pub lengths: Vec<usize>,
    /// The sum of `lengths`.
    pub listed: usize,
    pub regions: Vec<Region>,
    pub arguments: Vec<EntryArgument>,
    pub successors: Vec<Block>,
}

#[derive(Default)]
pub(crate) struct Draft {
    pub fields: Vec<FieldDraft>,
    pub slots: Vec<Option<Attribute>>,
    pub attributes: Vec<NamedAttribute>,
    /// The operands of a generic form, and their types.
    pub uses: Vec<OperandUse>,
    pub operand_types: Vec<Type>,
    pub operands: Vec<Value>,
    pub result_types: Vec<Type>,
    pub regions: Vec<Region>,
    pub successors: Vec<Block>,
    /// Some segment sizes that came lately, each with a byte for each size.
    recent_sizes: [(u64, Option<Attribute>); 7],
}

impl Draft {
    #[inline]
    pub fn reset(&mut self, info: &OpInfo) {
        let places = info.layout.places.len();
        if self.fields.len() < places {
            self.add_fields(places);
        }
        let has_whole_groups = info.program.as_ref().is_some_and(|program| program.has_whole_groups);
        let used = if has_whole_groups { places } else { info.def.map_or(0, |def| def.fields.len()) };
        for field in &mut self.fields[..used] {
            field.uses.clear();
            field.values.clear();
            field.types.clear();
            field.lengths.clear();
            field.listed = 0;
            field.regions.clear();
            field.arguments.clear();
            field.successors.clear();
        }
        self.slots.clear();
        info.layout.initial.iter().for_each(|&slot| self.slots.push(slot));
        self.attributes.clear();
        self.operands.clear();
        self.result_types.clear();
        self.regions.clear();
        self.successors.clear();
    }

    /// Small lists would be put between the small parts of an `OpInfo`, and writing them would stall the threads that
    /// read those.
    #[cold]
    fn add_fields(&mut self, count: usize) {
        fn roomy<T>() -> Vec<T> {
            Vec::with_capacity(128 / size_of::<T>())
        }
        if self.fields.is_empty() {
            (self.slots, self.operands, self.result_types) = (roomy(), roomy(), roomy());
        }
        let field = || FieldDraft { uses: roomy(), values: roomy(), types: roomy(), ..FieldDraft::default() };
        self.fields.resize_with(count, field);
    }

    #[inline]
    pub fn field(&mut self, index: u8) -> &mut FieldDraft {
        &mut self.fields[usize::from(index)]
    }

    /// Moves the attributes that name a field to its slot, and returns a dictionary of the rest.
    #[inline]
    pub fn take_attributes(&mut self, context: &Context, info: &OpInfo) -> Result<Attribute> {
        info.store_attributes(context, &mut self.attributes, &mut self.slots)
    }

    /// Whether the op's `infer` hook has to give the result types, because nothing else did.
    #[inline]
    pub fn needs_hook(&self, info: &OpInfo, def: &OpDef) -> bool {
        let results = &info.layout.group(FieldKind::Result).fields;
        def.hooks.infer.is_some() && results.iter().all(|&field| self.fields[usize::from(field)].types.is_empty())
    }

    /// Fills in the types of operands and results that have none, from the type variables.
    #[inline]
    pub fn infer_types(&mut self, context: &Context, info: &OpInfo, def: &OpDef) -> Result {
        let mut solver = Solver::new(context, def.variables);
        if !def.variables.is_empty() {
            for ((field, draft), place) in def.fields.iter().zip(&self.fields).zip(&info.layout.places) {
                match (&field.rule, draft.types.first()) {
                    (Rule::Type(rule), Some(&ty)) => solver.bind(rule, ty),
                    (Rule::Attribute(rule), _) => {
                        self.slots[place.index].iter().for_each(|&it| solver.bind_attribute(rule, it))
                    }
                    _ => {}
                }
            }
        }
        let needs_hook = self.needs_hook(info, def);
        for (field, draft) in def.fields.iter().zip(&mut self.fields).filter(|(_, draft)| draft.types.is_empty()) {
            let Rule::Type(rule) = &field.rule else { continue };
            let count = match field.kind {
                FieldKind::Operand => draft.uses.len(),
                _ if needs_hook => continue,
                _ => usize::from(field.arity == Arity::One),
            };
            if field.arity != Arity::One
                && (count > 0 || field.kind == FieldKind::Result)
                && let Some(types) = solver.build_all(rule)
            {
                draft.types = types;
            } else if count > 0 {
                let Some(ty) = solver.build(rule) else {
                    bail!(
                        "cannot infer the type of {} `{}`, which must be {}",
                        field.kind.noun(),
                        field.name,
                        solver.describe(rule)
                    );
                };
                (0..count).for_each(|_| draft.types.push(ty));
            }
        }
        Ok(())
    }

    /// Creates the op from the fields, whose operands are values and whose types are inferred.
    #[inline]
    pub fn create(
        &mut self,
        ir: &mut Ir,
        info: &OpInfo,
        def: &OpDef,
        location: Location,
        attributes: Attribute,
    ) -> Result<Op> {
        for (draft, place) in self.fields.iter().zip(&info.layout.places).take(def.fields.len()) {
            match place.kind {
                FieldKind::Operand => draft.values.iter().for_each(|&value| self.operands.push(value)),
                FieldKind::Result => draft.types.iter().for_each(|&ty| self.result_types.push(ty)),
                FieldKind::Region if draft.regions.is_empty() && place.arity == Arity::One => {
                    self.regions.push(ir.new_region())
                }
                FieldKind::Region => self.regions.extend(&draft.regions),
                FieldKind::Successor => self.successors.extend(&draft.successors),
                FieldKind::Attribute | FieldKind::Flag => {}
            }
            if let Some(slot) = place.lengths {
                self.slots[slot] = Some(ir.segment_sizes(draft.lengths.iter().copied()));
            }
        }
        self.store_segments(ir, info, FieldKind::Operand, |field| field.values.len())?;
        self.store_segments(ir, info, FieldKind::Result, |field| field.types.len())?;
        let op = self.push(ir, info, location, attributes);
        if let Some(infer) = def.hooks.infer.filter(|_| self.needs_hook(info, def)) {
            match verify::check_inputs(op, ir, info, def).and_then(|()| infer(op, ir)) {
                Ok(types) => ir.add_results(op, &types),
                Err(error) => {
                    ir.erase(op);
                    return Err(error);
                }
            }
        }
        if !info.completions.is_empty() {
            let completed = verify::check_inputs(op, ir, info, def)
                .and_then(|()| info.completions.iter().try_for_each(|complete| complete(op, ir)));
            completed.inspect_err(|_| ir.erase(op))?;
        }
        Ok(op)
    }

    #[inline]
    fn store_segments(&mut self, ir: &Ir, info: &OpInfo, kind: FieldKind, len: fn(&FieldDraft) -> usize) -> Result {
        let group = info.layout.group(kind);
        let len = |&field: &u8| len(&self.fields[usize::from(field)]);
        if let Some(slot) = group.segments {
            let sizes = group.fields.iter().map(len);
            let pack = |key: u64, size: usize| Some(key.checked_mul(256)? + u64::from(u8::try_from(size).ok()?));
            self.slots[slot] = match sizes.clone().try_fold(1, pack) {
                None => Some(ir.segment_sizes(sizes)),
                Some(key) => {
                    let recent = &mut self.recent_sizes[(key % 7) as usize];
                    if recent.0 != key {
                        *recent = (key, Some(ir.segment_sizes(sizes)));
                    }
                    recent.1
                }
            };
        } else if group.varying > 1 {
            // Without segment sizes, lists of different lengths would be read back shifted.
            let mut lengths =
                group.fields.iter().filter(|&&field| info.layout.place(field).arity != Arity::One).map(len);
            let first = lengths.next().unwrap_or(0);
            if let Some(other) = lengths.find(|&other| other != first) {
                bail!("needs {} lists of equal length, but has lists of {first} and of {other}", kind.noun());
            }
        }
        Ok(())
    }

    /// Creates the op from the flat lists.
    #[inline]
    pub fn push(&self, ir: &mut Ir, info: &OpInfo, location: Location, attributes: Attribute) -> Op {
        ir.push_op(OpParts {
            kind: info.kind,
            location,
            operands: &self.operands,
            result_types: &self.result_types,
            attributes: info.own_attributes(attributes, &self.slots),
            regions: &self.regions,
            successors: &self.successors,
        })
    }
}
