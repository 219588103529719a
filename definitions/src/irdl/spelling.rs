//! The names that a dialect has in IRDL, and printing IR to match.

use std::collections::HashMap;

use regiolect::define::{Arity, Definitions, FieldKind, OpDef, Param, ParamKind, ParametricDef, Sort, TypeSlot};
use regiolect::traits::{NoTerminator, SameVariadicOperandSize, SameVariadicResultSize, Terminator};
use regiolect::{Attribute, Block, Context, Instance, IntegerType, Ir, NamedAttribute, Op, Result, Spelling, Type};

use super::namer::Namer;

/// The dialects of mlir-opt 22, which can crash if an IRDL file defines one again.
const TAKEN_DIALECTS: &str = "acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf complex dlti emitc \
    func gpu index irdl linalg llvm math memref ml_program mpi nvgpu nvvm omp pdl pdl_interp ptr quant rocdl \
    scf shape shard smt sparse_tensor spirv tensor test test_dyn test_irdl_to_cpp tosa transform ub vector \
    wasmssa x86vector xegpu xevm";

/// Prints IR as `mlir-opt --irdl-file` takes it, given the [exports](super::export) of some dialects.
///
/// Their ops have their properties among their attributes, and their types and attributes list their parameters as
/// attributes. IRDL has no terminators, so an `llvm.unreachable` ends each block that would lack one. Nor can an op
/// from IRDL be the parent that one of mlir-opt's own ops asks for, so such an op gets a stand-in.
#[derive(Debug, Default)]
pub struct IrdlSpelling {
    /// The dialect and the name in it, by the sort (none for an op), the dialect and the name here.
    names: HashMap<(Option<Sort>, &'static str, &'static str), (String, String)>,
}

impl IrdlSpelling {
    /// For the dialects of these names.
    pub fn new(context: &Context, dialects: &[impl AsRef<str>]) -> Result<Self> {
        let mut spelling = Self::default();
        dialects.iter().try_for_each(|name| context.definitions(name.as_ref()).map(|it| spelling.add(&it)))?;
        Ok(spelling)
    }

    pub(super) fn dialect_name(name: &str) -> String {
        Namer::avoiding(TAKEN_DIALECTS.split(' ').map(String::from).collect()).name(name, "dialect")
    }

    /// Ops, types and attributes share one table of symbols. Those whose names are allowed choose first.
    fn add(&mut self, definitions: &Definitions) {
        let (mut namer, dialect) = (Namer::default(), definitions.dialect.name);
        let dialect_name = Self::dialect_name(dialect);
        let ops = definitions.ops.iter().map(|op| (None, op.mnemonic));
        let mut all: Vec<_> =
            ops.chain(definitions.parametrics.iter().map(|def| (Some(def.sort), def.mnemonic))).collect();
        all.sort_by_key(|(_, name)| regiolect_dialects::irdl::check_name(name).is_err());
        for (sort, name) in all {
            let noun = sort.map_or("op", Sort::noun);
            self.names.insert((sort, dialect, name), (dialect_name.clone(), namer.name(name, noun)));
        }
    }

    pub(super) fn op_names(&self, def: &OpDef) -> Option<&(String, String)> {
        self.names.get(&(None, def.dialect.name, def.mnemonic))
    }

    pub(super) fn parametric_names(&self, def: &ParametricDef) -> Option<&(String, String)> {
        self.names.get(&(Some(def.sort), def.dialect.name, def.mnemonic))
    }

    fn has(&self, op: Op, ir: &Ir) -> bool {
        op.def(ir).is_some_and(|def| self.op_names(def).is_some())
    }

    /// The name of an op that mlir-opt allows anywhere, if `op` needs its parent to be more than an op from IRDL.
    ///
    /// That holds of a terminator that gives values to its parent, and of the ops of its dialect that take values from
    /// it, such as a loop's counter: they have no operands, but a rule.
    fn stand_in(&self, op: Op, ir: &Ir) -> Option<&'static str> {
        let (def, block) = (op.def(ir)?, op.block(ir)?);
        block.op(ir).filter(|&parent| self.has(parent, ir) && op.regions(ir).is_empty())?;
        let end = block.last_op(ir).filter(|end| end.has_trait::<Terminator>(ir) && end.successors(ir).is_empty())?;
        let dialect = def.dialect.name;
        if end.def(ir)?.dialect.name != dialect || !TAKEN_DIALECTS.split(' ').any(|it| it == dialect) {
            return None;
        }
        match op.results(ir).len() {
            0 => (op == end).then_some("gpu.yield"),
            _ => (op.operands(ir).is_empty() && def.hooks.listed().contains(&"verify"))
                .then_some("builtin.unrealized_conversion_cast"),
        }
    }
}

/// The attribute that stands for a parameter.
pub(super) fn parameter_attribute(context: &Context, kind: &ParamKind, value: &Param) -> Attribute {
    match value {
        Param::Absent => Attribute::UNIT,
        _ if matches!((kind.innermost(), value), (ParamKind::Bool, Param::Int(_))) => {
            context.attr(value.as_i64() == Some(1))
        }
        Param::Int(number) => {
            let ty = if number.to_i64().is_some() { Type::I64 } else { context.ty(IntegerType::signless(128)) };
            context.integer(ty, number.clone()).expect("an integer parameter has at most 128 bits")
        }
        Param::Float(number) => context.attr(*number),
        Param::Type(ty) => context.attr(*ty),
        Param::Attribute(attribute) => *attribute,
        Param::List(values) => context.array(values.iter().map(|value| parameter_attribute(context, kind, value))),
    }
}

/// The sizes that IRDL needs and that an op with lists of equal length does not store.
fn segment_sizes(op: Op, ir: &Ir, def: &OpDef, kind: FieldKind, name: &str) -> Option<NamedAttribute> {
    let fields = def.fields.iter().zip(0..).filter(|(field, _)| field.kind == kind);
    fields.clone().filter(|(field, _)| field.arity != Arity::One).nth(1)?;
    let sizes: Vec<_> = fields.map(|(_, index)| op.types_in(ir, TypeSlot(index)).len() as i32).collect();
    Some(NamedAttribute { name: ir.name(name), value: ir.attr(&sizes[..]) })
}

impl Spelling for IrdlSpelling {
    fn op(&self, op: Op, ir: &Ir) -> Option<(String, Vec<NamedAttribute>)> {
        let def = op.def(ir)?;
        let Some((dialect, name)) = self.op_names(def) else {
            let own_name = || NamedAttribute { name: ir.name("stands_for"), value: ir.attr(def.name()) };
            return self.stand_in(op, ir).map(|name| (name.into(), vec![own_name()]));
        };
        let groups = [
            (op.has_trait::<SameVariadicOperandSize>(ir), FieldKind::Operand, "operandSegmentSizes"),
            (op.has_trait::<SameVariadicResultSize>(ir), FieldKind::Result, "resultSegmentSizes"),
        ];
        let unstored = groups.into_iter().filter(|(is_even, _, name)| *is_even && op.attribute(ir, name).is_none());
        let sizes = unstored.filter_map(|(_, kind, name)| segment_sizes(op, ir, def, kind, name));
        Some((format!("{dialect}.{name}"), sizes.collect()))
    }

    fn instance(&self, instance: &Instance, context: &Context) -> Option<(String, Vec<Attribute>)> {
        let (dialect, name) = self.parametric_names(instance.def())?;
        let parameters = instance.def().parameters.iter().zip(instance.parameters());
        let attributes = parameters.map(|(def, value)| parameter_attribute(context, &def.kind, value));
        Some((format!("{dialect}.{name}"), attributes.collect()))
    }

    fn last_line(&self, block: Block, ir: &Ir) -> Option<&str> {
        let needs_end = match block.last_op(ir).filter(|last| last.has_trait::<Terminator>(ir)) {
            Some(last) => self.has(last, ir),
            None => block.op(ir).is_some_and(|op| op.has_trait::<NoTerminator>(ir) && self.has(op, ir)),
        };
        needs_end.then_some("\"llvm.unreachable\"() : () -> ()")
    }
}
