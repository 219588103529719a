//! Ops that run one of their regions once.

use regiolect::counted;
use regiolect::directives::{ResultTypeList, ResultTypes};
use regiolect::interfaces::{RegionBranch, ValidRegionBranch};
use regiolect::prelude::*;

use super::{Scf, Yield};

#[op_shape(dialect = Scf, traits(RecursiveMemoryEffects, ValidRegionBranch), implements(RegionBranch))]
struct RunsOnce;

/// Runs the first region if the condition is true, and otherwise the second, which an op without results can omit.
#[op(like = RunsOnce, traits(RecursivelySpeculatable, NoRegionArguments), format(
    $condition ("->" custom<ResultTypeList>(type($results))^)? $then_region ("else" $else_region^)? attr-dict
))]
pub struct If {
    condition: Operand<I1>,
    results: Vec<OpResult>,
    #[field(name = "thenRegion", blocks = 1, implicit_terminator = Yield)]
    then_region: Region,
    #[field(name = "elseRegion", blocks = 0..=1, implicit_terminator = Yield)]
    else_region: Region,
}

impl RegionBranch for If {}

/// Runs the region of the case that equals its operand, or else the default.
#[op(like = RunsOnce, verify, format(
    $arg attr-dict ("->" type($results)^)? custom<Cases>($cases, $case_regions) "\n" "" "default" $default_region
))]
pub struct IndexSwitch {
    arg: Operand<Index>,
    cases: Attr<[i64]>,
    results: Vec<OpResult>,
    #[field(name = "defaultRegion", blocks = 1, implicit_terminator = Yield)]
    default_region: Region,
    #[field(name = "caseRegions", blocks = 1, terminator = Yield)]
    case_regions: Vec<Region>,
}

impl RegionBranch for IndexSwitch {
    fn region_inputs(self, _: &Ir, _: Region) -> &[Value] {
        &[]
    }
}

impl Verify for IndexSwitch {
    fn verify(self, ir: &Verifier) -> Result {
        let (mut cases, regions) = (self.cases(ir).to_vec(), self.case_regions(ir).len());
        ensure!(
            cases.len() == regions,
            "has {}, but {}",
            counted(cases.len(), "case"),
            counted(regions, "case region")
        );
        cases.sort_unstable();
        match cases.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => bail!("has the case {} twice", pair[0]),
            None => Ok(()),
        }
    }
}

/// `case 2 { .. }` for each case, on a line of its own.
struct Cases;

impl Directive<(AttrSlot, RegionSlot)> for Cases {
    fn parse(parser: &mut Parser, (cases, regions): (AttrSlot, RegionSlot)) -> Result {
        let mut values = Vec::<i64>::new();
        while parser.eat("case") {
            values.push(parser.integer()?);
            parser.read_region(regions)?;
        }
        parser.set(cases, values.as_slice())
    }

    fn print(printer: &mut Printer, (cases, regions): (AttrSlot, RegionSlot)) {
        let cases = printer.get::<[i64]>(cases).unwrap_or_default();
        for (case, &region) in cases.iter().zip(printer.current_op().regions_in(printer.ir(), regions)) {
            printer.newline();
            write!(printer, "case {case} ");
            printer.write_region(regions, region, true);
        }
    }
}

/// Runs its region once. That lets several blocks stand where only one is allowed.
#[op(like = RunsOnce, traits(NoRegionArguments), format(
    ("->" custom<ResultTypes>(type($results))^)? ("no_inline" $no_inline^)? $body attr-dict
))]
pub struct ExecuteRegion {
    results: Vec<OpResult>,
    /// Keeps the region from being merged into the one around it.
    no_inline: Flag,
    #[field(name = "region", blocks = 1..)]
    body: Region,
}

impl RegionBranch for ExecuteRegion {}
