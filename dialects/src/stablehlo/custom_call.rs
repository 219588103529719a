//! The op whose meaning the device's runtime gives.

use regiolect::{DenseElements, TupleType};

use super::common::*;
use super::constraints::integers;

/// How a custom call passes its arguments and reports failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(storage = i32)]
pub enum CustomCallApiVersion {
    /// Not said.
    Unspecified,
    /// It cannot fail.
    Original,
    /// It sets a status.
    StatusReturning,
    /// It sets a status, and has one signature on all devices.
    StatusReturningUnified,
    /// Through XLA's typed foreign function interface.
    TypedFfi,
}

/// Says that a part of a custom call's output is in the same memory as a part of an operand.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, format("<" struct(params) ">"))]
pub struct OutputOperandAlias {
    /// The path to the part of the output. Several results count as a tuple.
    pub output_tuple_indices: Vec<i64>,
    /// The number of the operand.
    pub operand_index: i64,
    /// The path to the part of that operand.
    pub operand_tuple_indices: Vec<i64>,
}

/// The dimensions of each tensor, from the one whose elements are closest in memory.
type MemoryLayouts = ArrayOf<Raw<Where<DenseElements, Typed<OfRank<1, TensorOf<Index>>>>>>;

/// Calls code that the device's runtime knows by name.
#[op(dialect = StableHlo, verify, effects, format(
    $call_target_name "(" $inputs ")" attr-dict ":" functional-type($inputs, $outputs)
))]
pub struct CustomCall {
    inputs: Vec<Operand<ForeignValue>>,
    call_target_name: Attr<SymbolName>,
    #[field(default)]
    has_side_effect: Option<Attr<bool>>,
    /// Whatever the code wants to be told: a dictionary for the typed interface, and otherwise a string.
    backend_config: Option<Attr<AnyOf<(String, Dictionary)>>>,
    #[field(default = CustomCallApiVersion::Original)]
    api_version: Option<Attr<CustomCallApiVersion>>,
    /// The functions that the code can call back.
    #[field(default)]
    called_computations: Option<Attr<ArrayOf<FlatSymbolRef>>>,
    operand_layouts: Option<Attr<MemoryLayouts>>,
    result_layouts: Option<Attr<MemoryLayouts>>,
    #[field(default)]
    output_operand_aliases: Option<Attr<ArrayOf<OutputOperandAlias>>>,
    outputs: Vec<OpResult<ForeignValue>>,
}

impl Effects for CustomCall {
    fn own_effects(self, ir: &Ir) -> Vec<Effect> {
        let has_buffer =
            self.inputs(ir).iter().copied().chain(self.outputs(ir)).any(|it| it.ty(ir).is::<MemRefType>(ir));
        let kinds = [EffectKind::Allocate, EffectKind::Free, EffectKind::Write, EffectKind::Read];
        kinds
            .into_iter()
            .filter(|_| self.has_side_effect(ir) || has_buffer)
            .map(|kind| Effect { kind, value: None })
            .collect()
    }
}

impl Verify for CustomCall {
    fn verify(self, ir: &Verifier) -> Result {
        let is_typed = self.api_version(ir) == CustomCallApiVersion::TypedFfi;
        let fits = self.backend_config(ir).is_none_or(|config| config.as_dictionary(ir).is_some() == is_typed);
        ensure!(
            fits,
            "`backend_config` must be a {} in this `api_version`",
            if is_typed { "dictionary" } else { "string" }
        );
        let (inputs, outputs) = (ir.types_of(self.inputs(ir)), ir.types_of(self.outputs(ir)));
        let output = if let [only] = *outputs { only } else { ir.try_ty(TupleType(outputs.clone()))? };
        let parts = output.get::<TupleType>(ir).map_or(&outputs, |tuple| &tuple.0);
        match (self.operand_layouts(ir), self.result_layouts(ir)) {
            (Some(operands), Some(results)) => {
                check_layouts(ir, "`operand_layouts`", &operands, &inputs)?;
                check_layouts(ir, "`result_layouts`", &results, parts)?;
            }
            (None, None) => {}
            _ => bail!("needs both `operand_layouts` and `result_layouts`, or neither"),
        }
        self.output_operand_aliases(ir).into_iter().try_for_each(|alias| alias.check(ir, &inputs, output))?;
        self.check_buffers(ir, &inputs, output, parts)
    }
}

impl CustomCall {
    /// Three targets make and end buffers. Any other can only hand on those that it takes.
    fn check_buffers(self, ir: &Ir, inputs: &[Type], output: Type, parts: &[Type]) -> Result {
        let is_buffer = |ty: Type| ty.is::<MemRefType>(ir);
        let holds = |buffer: Type, tensor: Type| {
            is_buffer(buffer)
                && tensor.is::<TensorType>(ir)
                && buffer.has_compatible_shape(ir, tensor)
                && buffer.element(ir) == tensor.element(ir)
        };
        match self.call_target_name(ir) {
            "CreateBuffer" => {
                ensure!(inputs.is_empty() && is_buffer(output), "@CreateBuffer takes nothing and gives a buffer")
            }
            "Pin" => ensure!(
                matches!(*inputs, [input] if holds(output, input)),
                "@Pin takes a tensor and gives a buffer like it"
            ),
            "Unpin" => ensure!(
                matches!(*inputs, [input] if holds(input, output)),
                "@Unpin takes a buffer and gives a tensor like it"
            ),
            _ => {
                for (index, _) in (0..).zip(parts).filter(|(_, part)| is_buffer(**part)) {
                    let is_for_it =
                        |alias: &&OutputOperandAlias| alias.output_tuple_indices.first().is_none_or(|&it| it == index);
                    ensure!(
                        self.output_operand_aliases(ir).iter().any(is_for_it),
                        "output #{index} is a buffer, so it must alias an operand"
                    );
                }
            }
        }
        Ok(())
    }
}

fn check_layouts(ir: &Ir, name: &str, layouts: &[Attribute], types: &[Type]) -> Result {
    check_length(name, layouts.len(), types.len())?;
    for (&layout, &ty) in layouts.iter().zip(types) {
        ensure!(!ty.is::<TupleType>(ir), "{name} cannot describe the tuple '{}'", ty.display(ir));
        let Some(rank) = ty.shaped(ir).map_or(Some(0), |shaped| shaped.rank()) else { continue };
        let order = integers(ir, layout).unwrap_or_default();
        let is_permutation = order.len() == rank && check_dimensions(name, &[&order], rank).is_ok();
        ensure!(is_permutation, "{name} must list each dimension of '{}' once, but has {order:?}", ty.display(ir));
    }
    Ok(())
}

impl OutputOperandAlias {
    fn check(&self, ir: &Ir, inputs: &[Type], output: Type) -> Result {
        let nth = |types: &[Type], index: i64| types.get(usize::try_from(index).ok()?).copied();
        let part = |whole: Type, path: &[i64]| {
            let found = path.iter().try_fold(whole, |ty, &index| nth(&ty.get::<TupleType>(ir)?.0, index));
            found.ok_or_else(|| {
                Diagnostic::new(format!("an alias names the part {path:?}, which '{}' lacks", whole.display(ir)))
            })
        };
        let Some(input) = nth(inputs, self.operand_index) else {
            bail!("an alias names operand #{}, but there are {}", self.operand_index, inputs.len())
        };
        let (input, output) = (part(input, &self.operand_tuple_indices)?, part(output, &self.output_tuple_indices)?);
        ensure!(
            input == output,
            "an alias must join equal types, but joins '{}' and '{}'",
            input.display(ir),
            output.display(ir)
        );
        Ok(())
    }
}
