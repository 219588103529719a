//! The parallel loop that writes parts of tensors.

use std::ops::Range;

use regiolect::directives::{Assignments, InductionVariables, ParenthesizedIndexList, WithTerminator};
use regiolect::interfaces::{DestinationStyle, InParallelTerminator, LoopLike, ValidDestinations};
use regiolect::prelude::*;
use regiolect::{AttrData, Mixed, MixedList, counted};

use super::{Scf, check_body_arguments};

/// Runs its body in a thread for each point of a grid. The threads write parts of the `outputs`, whose changed copies
/// are the results.
#[op(
    dialect = Scf,
    traits(RecursiveMemoryEffects, AutomaticAllocationScope, ValidDestinations),
    implements(LoopLike, DestinationStyle),
    verify,
    format(
        custom<InductionVariables>(arguments($body))
        custom<Grid>($dynamic_lower, $static_lower, $dynamic_upper, $static_upper, $dynamic_steps, $static_steps)
        ("shared_outs" "" custom<Assignments>(arguments($body), $outputs, type($outputs), type($results))^)?
        custom<Body>($body) attr-dict
    )
)]
pub struct Forall {
    #[field(name = "dynamicLowerBound")]
    dynamic_lower: Vec<Operand<Index>>,
    #[field(name = "staticLowerBound")]
    static_lower: Attr<[i64]>,
    #[field(name = "dynamicUpperBound")]
    dynamic_upper: Vec<Operand<Index>>,
    #[field(name = "staticUpperBound")]
    static_upper: Attr<[i64]>,
    #[field(name = "dynamicStep")]
    dynamic_steps: Vec<Operand<Index>>,
    #[field(name = "staticStep")]
    static_steps: Attr<[i64]>,
    outputs: Vec<Operand<Ranked<AnyTensor>>>,
    results: Vec<OpResult<AnyTensor>>,
    /// The processors of a device that each dimension runs on, and at most one mask of those to use.
    mapping: Option<Attr<ArrayOf<Where<Attribute, DeviceMapping>>>>,
    #[field(name = "region", blocks = 1, implicit_terminator = InParallel)]
    body: Region,
}

#[constraint("an attribute of a device's dialect")]
fn device_mapping(context: &Context, attribute: Attribute) -> bool {
    matches!(attribute.data(context), AttrData::Opaque(..) | AttrData::Dialect(_))
}

impl Forall {
    /// Where each dimension starts.
    pub fn lower_bounds(self, ir: &Ir) -> MixedList<'_> {
        MixedList::new(self.dynamic_lower(ir), self.static_lower(ir))
    }

    /// What each dimension stays below.
    pub fn upper_bounds(self, ir: &Ir) -> MixedList<'_> {
        MixedList::new(self.dynamic_upper(ir), self.static_upper(ir))
    }

    /// The distance between the points of each dimension.
    pub fn steps(self, ir: &Ir) -> MixedList<'_> {
        MixedList::new(self.dynamic_steps(ir), self.static_steps(ir))
    }

    /// The number of dimensions.
    pub fn rank(self, ir: &Ir) -> usize {
        self.static_lower(ir).len()
    }

    /// Whether every dimension is known to count from 0 by 1.
    pub fn is_normalized(self, ir: &Ir) -> bool {
        let are_all = |list: MixedList, expected| {
            list.iter().all(|entry| match entry {
                Mixed::Constant(constant) => constant == expected,
                Mixed::Value(value) => value.constant_i64(ir) == Some(expected),
            })
        };
        are_all(self.lower_bounds(ir), 0) && are_all(self.steps(ir), 1)
    }
}

impl Verify for Forall {
    fn verify(self, ir: &Verifier) -> Result {
        let (rank, outputs) = (self.rank(ir), self.outputs(ir));
        self.lower_bounds(ir).check("lower bound", rank)?;
        self.upper_bounds(ir).check("upper bound", rank)?;
        self.steps(ir).check("step", rank)?;
        check_body_arguments(ir, self.body(ir), rank, Type::INDEX, outputs.len())?;
        for (index, (output, argument)) in outputs.iter().zip(self.iter_args(ir)).enumerate() {
            let (must, is) = (output.ty(ir), argument.ty(ir));
            ensure!(
                must == is,
                "the argument for output #{index} must be '{}', but is '{}'",
                must.display(ir),
                is.display(ir)
            );
        }
        // Only the device's dialect could tell whether one more is a mask.
        let mapped = self.mapping(ir).map_or(0, |mapping| mapping.len());
        ensure!([0, rank, rank + 1].contains(&mapped), "has {}, but maps {mapped}", counted(rank, "dimension"));
        Ok(())
    }
}

impl LoopLike for Forall {
    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir).get(..self.rank(ir)).unwrap_or_default()
    }

    fn loop_inits(self, ir: &Ir) -> &[Value] {
        self.outputs(ir)
    }

    fn iter_args(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir).get(self.rank(ir)..).unwrap_or_default()
    }
}

impl DestinationStyle for Forall {
    fn init_positions(self, ir: &Ir) -> Range<usize> {
        let end = self.operands(ir).len();
        end - self.outputs(ir).len()..end
    }
}

/// `= (0, %a) to (8, %b) step (2, 1)`, or `in (8, %b)` for a grid that counts from 0 by 1.
struct Grid;

type GridSlots = (OperandSlot, AttrSlot, OperandSlot, AttrSlot, OperandSlot, AttrSlot);

fn clauses(slots: GridSlots) -> [(&'static str, (OperandSlot, AttrSlot)); 3] {
    [("=", (slots.0, slots.1)), ("to", (slots.2, slots.3)), ("step", (slots.4, slots.5))]
}

impl Directive<GridSlots> for Grid {
    fn parse(parser: &mut Parser, slots: GridSlots) -> Result {
        let all @ [(_, (_, lower)), (_, upper), (_, (_, steps))] = clauses(slots);
        if !parser.eat("in") {
            return all.into_iter().try_for_each(|(word, list)| {
                parser.expect(word).and_then(|()| ParenthesizedIndexList::parse(parser, list))
            });
        }
        ParenthesizedIndexList::parse(parser, upper)?;
        let rank = parser.get::<[i64]>(upper.1).map_or(0, <[i64]>::len);
        parser.set(lower, vec![0i64; rank].as_slice())?;
        parser.set(steps, vec![1i64; rank].as_slice())
    }

    fn print(printer: &mut Printer, slots: GridSlots) {
        let (ir, all @ [_, (_, upper), _]) = (printer.ir(), clauses(slots));
        let is_short = printer.current_op().cast::<Forall>(ir).is_some_and(|forall| forall.is_normalized(ir));
        let shown: &[_] = if is_short { &[("in", upper)] } else { &all };
        for (index, &(word, list)) in shown.iter().enumerate() {
            write!(printer, "{}{word} ", if index > 0 { " " } else { "" });
            ParenthesizedIndexList::print(printer, list);
        }
    }
}

/// The body. A loop with results shows even an empty terminator.
struct Body;

impl Directive<(RegionSlot,)> for Body {
    fn parse(parser: &mut Parser, slots: (RegionSlot,)) -> Result {
        WithTerminator::parse(parser, slots)
    }

    fn print(printer: &mut Printer, (body,): (RegionSlot,)) {
        let has_results = !printer.current_op().results(printer.ir()).is_empty();
        if has_results { WithTerminator::print(printer, (body,)) } else { printer.write_regions(body) }
    }
}

/// Ends the body of a `forall`, and holds the ops that write this thread's parts of the outputs.
#[op(
    dialect = Scf,
    name = "forall.in_parallel",
    traits(Pure, HasParent<Forall>, InParallelTerminator, NoTerminator, GraphRegions),
    format($body attr-dict)
)]
pub struct InParallel {
    #[field(name = "region", blocks = 1)]
    body: Region,
}
