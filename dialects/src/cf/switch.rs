//! The branch with many ways.

use std::ops::Range;

use regiolect::directives::Destination;
use regiolect::interfaces::{BranchLike, check_forwarded};
use regiolect::prelude::*;
use regiolect::{DenseElements, Int, Scalar, Signedness, counted};

use super::Cf;

/// Goes to the block of the case that equals `flag`, or else to the default.
#[op(dialect = Cf, traits(Pure, Terminator), implements(BranchLike), verify, format(
    $flag ":" type($flag) "," "[" "\n"
    " " " " "default" "" ":" custom<Destination>($default_dest, $default_operands, type($default_operands))
    "" custom<Cases>(ref(type($flag)), $case_values, $case_dests, $case_operands, type($case_operands))
    "]" attr-dict
))]
pub struct Switch {
    flag: Operand<AnyInteger>,
    #[field(name = "defaultDestination")]
    default_dest: Successor,
    #[field(name = "defaultOperands")]
    default_operands: Vec<Operand>,
    #[field(name = "caseDestinations")]
    case_dests: Vec<Successor>,
    #[field(name = "caseOperands", segments = "case_operand_segments")]
    case_operands: Vec<Vec<Operand>>,
    /// A value of the flag's type for each case.
    case_values: Option<Attr<DenseElements>>,
}

impl BranchLike for Switch {
    fn forwarded_range(self, ir: &Ir, successor: usize) -> Range<usize> {
        self.forwarded_ranges(ir).swap_remove(successor)
    }

    fn forwarded_ranges(self, ir: &Ir) -> Vec<Range<usize>> {
        let lists = std::iter::once(self.default_operands(ir)).chain(self.case_operands(ir));
        lists.scan(1, |end, list| Some(std::mem::replace(end, *end + list.len())..*end)).collect()
    }

    fn set_all_forwarded(self, ir: &mut Ir, lists: &[&[Value]]) {
        self.set_default_operands(ir, lists[0]);
        self.set_case_operands(ir, &lists[1..]);
    }

    fn set_forwarded(self, ir: &mut Ir, successor: usize, values: &[Value]) {
        let Some(case) = successor.checked_sub(1) else { return self.set_default_operands(ir, values) };
        let old: Vec<_> = self.case_operands(ir).into_iter().map(<[Value]>::to_vec).collect();
        let mut lists: Vec<_> = old.iter().map(Vec::as_slice).collect();
        lists[case] = values;
        self.set_case_operands(ir, &lists);
    }
}

impl Verify for Switch {
    fn verify(self, ir: &Verifier) -> Result {
        let (flag, lists, cases) = (self.flag(ir).ty(ir), self.case_operands(ir), self.case_dests(ir).len());
        let values = self.case_values(ir).map(DenseElements::ty);
        if let Some(other) = values.map(|ty| ty.element(ir)).filter(|&element| element != flag) {
            bail!("case values must be '{}' like the flag, but are '{}'", flag.display(ir), other.display(ir));
        }
        let count = values.and_then(|ty| ty.shaped(ir)?.element_count()).unwrap_or(0) as usize;
        for (noun, count) in [("case value", count), ("case operand list", lists.len())] {
            ensure!(count == cases, "has {}, but {}", counted(cases, "case destination"), counted(count, noun));
        }
        check_forwarded(self.op(), ir, std::iter::once(self.default_operands(ir)).chain(lists))
    }
}

/// `, 42: ^bb1(%a : i32)` for each case.
struct Cases;

type CaseSlots = (TypeSlot, AttrSlot, SuccessorSlot, OperandSlot, TypeSlot);

impl Directive<CaseSlots> for Cases {
    fn parse(parser: &mut Parser, (flag, case_values, dests, operands, types): CaseSlots) -> Result {
        let (context, flag) = (parser.context(), parser.types_in(flag)[0]);
        let Some(&integer) = flag.get::<IntegerType>(context) else {
            bail!("the flag must be an integer, but is '{}'", flag.display(context));
        };
        let mut values = Vec::new();
        while parser.eat(",") {
            values.push(read_case(parser, integer)?);
            parser.expect(":")?;
            Destination::parse(parser, (dests, operands, types))?;
            parser.end_operand_list(operands);
        }
        if values.is_empty() {
            return Ok(());
        }
        let ty = context.try_ty(VectorType::new([values.len() as i64], flag))?;
        parser.set(case_values, DenseElements::new(context, ty, values)?)
    }

    fn print(printer: &mut Printer, (_, case_values, dests, operands, _): CaseSlots) {
        let (ir, op) = (printer.ir(), printer.current_op());
        let Some(values) = printer.get::<DenseElements>(case_values) else { return };
        let dests = op.successors_in(ir, dests).iter().zip(op.operand_lists_in(ir, operands));
        for (value, (&block, operands)) in values.values(ir).zip(dests) {
            let Scalar::Int(value) = value else { continue };
            // MLIR prints the bits as unsigned, but reads back only what fits an `i64`.
            let bits = value.wrap(IntegerType { width: values.kind().width(), signedness: Signedness::Unsigned });
            printer.text(",");
            printer.newline();
            write!(printer, "  {}: ", if bits.to_i64().is_some() { bits } else { value });
            Destination::print_one(printer, block, operands);
        }
        printer.newline();
    }
}

/// A case is a pattern of bits, so it can be written as signed or unsigned whatever the type.
fn read_case(parser: &mut Parser, ty: IntegerType) -> Result<Int> {
    let start = parser.position();
    let value = if parser.peek_keyword().is_some() { u8::from(parser.boolean()?).into() } else { parser.int()? };
    let bits = value.fit(IntegerType::signless(ty.width));
    bits.map(|bits| bits.wrap(ty))
        .ok_or_else(|| parser.error_at(start, format!("the case {value} does not fit '{ty}'")))
}
