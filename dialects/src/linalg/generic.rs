//! The op that any loop nest can be written as, and the ops in its body.

use regiolect::directives::ResultTypes;
use regiolect::interfaces::DestinationStyle;
use regiolect::prelude::*;
use regiolect::rewrite::Folded;
use regiolect::{NamedAttribute, counted};

use super::structured::{Loops, LoopsOverLists, inits_of, name_arguments, result_types, shape_and_element, shape_of};
use super::{AnyStructured, IteratorType, Linalg, LoopNest, Structured, ValidStructure, writes_second_field};

/// Runs its body at each point of some loops. The indexing maps say which element of each operand the body gets there,
/// and what it yields replaces those of the outputs.
#[op(like = LoopsOverLists, names, format(
    custom<Traits>($doc, $indexing_maps, $iterator_types, $library_call)
    ("ins" "(" $inputs^ ":" type($inputs) ")")? ("outs" "(" $outputs^ ":" type($outputs) ")")?
    "" custom<OtherAttributes>(attr-dict) $region ("->" custom<ResultTypes>(type($result_tensors))^)?
))]
pub struct Generic {
    indexing_maps: Attr<ArrayOf<AffineMap>>,
    iterator_types: Attr<ArrayOf<IteratorType>>,
    /// What it computes, for people.
    doc: Option<Attr<str>>,
    /// The name of a function that computes the same.
    library_call: Option<Attr<str>>,
}

writes_second_field!(Generic);

impl Generic {
    /// Starts the op, with a result for each output that is a tensor and with its body still empty.
    #[track_caller]
    pub fn over<'b>(
        builder: &'b mut Builder,
        inputs: &[Value],
        outputs: &[Value],
        nest: &LoopNest,
    ) -> GenericBuilder<'b> {
        let (results, maps) = (result_types(builder, outputs), nest.maps.iter().map(|map| &**map).collect());
        Self::builder(builder, inputs, outputs, &results, maps, nest.iterators.clone())
    }

    /// Builds the op. `body` gets an element of each operand, and gives one for each output.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(
        builder: &mut Builder,
        inputs: &[Value],
        outputs: &[Value],
        nest: &LoopNest,
        body: impl FnOnce(&mut Builder, &[Value]) -> Values,
    ) -> Self {
        let generic = Self::over(builder, inputs, outputs, nest).build();
        let elements: Vec<_> = inputs.iter().chain(outputs).map(|&it| shape_and_element(builder, it).1).collect();
        let (block, values) = builder.open_block(&elements, body);
        Yield::builder(builder, values.as_ref()).inserted_at(InsertPoint::End(block)).build();
        generic.with_blocks(builder, &[block])
    }
}

impl Structured for Generic {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        Ok(LoopNest::of(self.indexing_maps(ir), self.iterator_types(ir)))
    }
}

impl Names for Generic {
    fn names(self, ir: &Ir, hints: &mut NameHints) {
        name_arguments(self.op(), ir, hints, "out");
    }
}

/// The op's own attributes as a dictionary, with strings for the iterator types.
struct Traits;

type TraitSlots = (AttrSlot, AttrSlot, AttrSlot, AttrSlot);

fn iterators_of_strings(context: &Context, strings: Attribute) -> Attribute {
    let iterator = |&written: &Attribute| match written.get::<str>(context) {
        Some("parallel") => context.attr(IteratorType::Parallel),
        Some("reduction") => context.attr(IteratorType::Reduction),
        _ => written,
    };
    strings.as_array(context).map_or(strings, |all| context.array(all.iter().map(iterator)))
}

impl Directive<TraitSlots> for Traits {
    fn parse(parser: &mut Parser, _: TraitSlots) -> Result {
        let (context, start) = (parser.context(), parser.position());
        let Some(entries) = parser.attribute()?.as_dictionary(context) else {
            return Err(parser.error_at(start, "expected a dictionary with `indexing_maps` and `iterator_types`"));
        };
        for &NamedAttribute { name, value } in entries {
            let is_iterators = name.as_bytes(context) == b"iterator_types";
            let value = if is_iterators { parser.derived(value, iterators_of_strings) } else { value };
            parser.push_attribute(NamedAttribute { name, value });
        }
        Ok(())
    }

    fn print(printer: &mut Printer, (doc, maps, iterators, library_call): TraitSlots) {
        let entry = |printer: &mut Printer, before: &str, slot, after: &str| {
            if let Some(value) = printer.get::<Attribute>(slot) {
                printer.text(before);
                printer.attribute(value);
                printer.text(after);
            }
        };
        printer.text("{");
        entry(printer, "doc = ", doc, ", ");
        entry(printer, "indexing_maps = ", maps, ", ");
        let iterators = printer.get::<ArrayOf<IteratorType>>(iterators).unwrap_or_default();
        printer.list("iterator_types = [", "]", iterators, |printer, iterator| {
            printer.text(if iterator == IteratorType::Parallel { "\"parallel\"" } else { "\"reduction\"" });
        });
        entry(printer, ", library_call = ", library_call, "");
        printer.text("}");
    }
}

/// `attrs = {..}`.
struct OtherAttributes;

impl Directive<(AttrDictSlot,)> for OtherAttributes {
    fn parse(parser: &mut Parser, _: (AttrDictSlot,)) -> Result {
        if parser.eat("attrs") { parser.expect("=").and_then(|()| parser.read_attr_dict()) } else { Ok(()) }
    }

    fn print(printer: &mut Printer, _: (AttrDictSlot,)) {
        if !printer.current_op().discardable_attributes(printer.local_ir()).is_empty() {
            printer.text(" attrs = ");
            printer.write_attr_dict(&[]);
        }
    }
}

/// The structured op that `op` stands directly in; `None` if that is an unknown op, which could be one.
fn enclosing(op: Op, ir: &Ir) -> Result<Option<AnyStructured>> {
    match op.parent(ir) {
        Some(parent) if parent.def(ir).is_none() || parent.is::<AnyStructured>(ir) => Ok(parent.cast(ir)),
        _ => bail!("must be directly in a structured op, such as 'linalg.generic'"),
    }
}

/// Ends the body of a structured op, with the new element of each output.
#[op(dialect = Linalg, traits(Pure, ReturnLike), verify, format(($values^)? attr-dict (":" type($values)^)?))]
pub struct Yield {
    values: Vec<Operand>,
}

impl Verify for Yield {
    fn verify(self, ir: &Verifier) -> Result {
        let Some(parent) = enclosing(self.op(), ir)? else { return Ok(()) };
        let (values, inits) = (self.values(ir), inits_of(parent.op(), ir));
        ensure!(
            values.len() == inits.len(),
            "gives {} for {}",
            counted(values.len(), "value"),
            counted(inits.len(), "output")
        );
        for (index, (value, &init)) in values.iter().zip(inits).enumerate() {
            let (expected, found) = (shape_and_element(ir, init).1, value.ty(ir));
            let (must, is) = (expected.display(ir), found.display(ir));
            ensure!(
                expected == found,
                "operand #{index} must be '{must}' like the elements of its output, but is '{is}'"
            );
        }
        Ok(())
    }
}

/// The counter of one loop of the structured op around it.
#[op(dialect = Linalg, name = "index", traits(Pure), verify, fold, format($dim attr-dict ":" type($result)))]
pub struct IndexOf {
    dim: Attr<Bounded<i64, 0>>,
    result: OpResult<Index>,
}

impl Verify for IndexOf {
    fn verify(self, ir: &Verifier) -> Result {
        let Some(parent) = enclosing(self.op(), ir)? else { return Ok(()) };
        let (dim, loops) = (self.dim(ir), parent.loop_nest(ir)?.iterators.len());
        ensure!(dim < loops as i64, "asks for loop {dim}, but the op around it has {}", counted(loops, "loop"));
        Ok(())
    }
}

impl Fold for IndexOf {
    fn fold(self, ir: &Ir) -> Option<Folded> {
        let parent = enclosing(self.op(), ir).ok()??;
        let (operand, dimension) = *parent.loop_nest(ir).ok()?.extents().ok()?.get(self.dim(ir) as usize)?;
        (shape_of(ir, parent.operands(ir)[operand])[dimension] == 1).then(|| ir.index(0).into())
    }
}
