//! Runs stencil functions, alone and on MPI, and compares every bit with the oracle's.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use libtest_mimic::{Failed, Trial};
use regiolect::prelude::*;
use regiolect_dialects::func::Func;
use regiolect_dialects::stencil::{Bounds, Field, Grid, Store};
use regiolect_tests::{cells_of, folder, opt};

use super::driver::{self, STEPS};
use super::oracle::{self, Cells};

/// Waiting ranks keep their cores busy, so runs take turns.
static MACHINE: Mutex<()> = Mutex::new(());

/// Our own programs, and the shared ones. Each is one function whose arguments are fields.
pub fn programs() -> Vec<PathBuf> {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/corpus/halos");
    let files = [folder("distributed"), shared].into_iter().flat_map(|it| fs::read_dir(it).expect("the folder exists"));
    let mut paths: Vec<_> = files.map(|it| it.unwrap().path()).filter(|it| !it.ends_with("indivisible.mlir")).collect();
    paths.sort();
    paths
}

/// The grids that a program's `// grids:` line lists, or else the usual two.
pub fn grids(text: &str) -> Vec<Vec<i64>> {
    let line = text.lines().find_map(|line| line.strip_prefix("// grids:")).unwrap_or("2x2 4x1");
    line.split_whitespace().map(|grid| grid.split('x').map(|it| it.parse().unwrap()).collect()).collect()
}

pub fn distribution(grid: &[i64]) -> String {
    let slices: Vec<_> = grid.iter().map(i64::to_string).collect();
    format!("--distribute-stencil=strategy={}d-grid slices={}", grid.len(), slices.join(","))
}

fn execute(program: &str, grid: Option<&[i64]>) -> Result<Vec<Vec<f64>>, Failed> {
    let flags: Vec<_> =
        grid.map(distribution).into_iter().chain(heat::run::LOWERING.split(',').map(|it| format!("--{it}"))).collect();
    let (folder, lowered) =
        (tempfile::tempdir()?, opt(&flags.iter().map(String::as_str).collect::<Vec<_>>(), program)?);
    let file = folder.path().join("program.mlir");
    fs::write(&file, lowered)?;
    let _turn = MACHINE.lock();
    Ok(heat::run::run(&file, grid.map(|grid| grid.iter().product()))?)
}

fn agrees_with_the_oracle(text: &str, grid: Option<&[i64]>) -> Result<(), Failed> {
    let mut ir = Ir::new(&Context::new());
    let (module, ir) = (ir.parse(text)?, &ir);
    let function = module.ops_of_type::<Func>(ir).next().ok_or("there is no function")?;
    let arguments = function.body(ir).arguments(ir);
    let fields: Vec<&Field> = arguments.iter().filter_map(|it| it.ty(ir).get(ir)).collect();
    let cells: Vec<_> = arguments.iter().filter_map(|&it| Grid::of(ir, it).bounds).map(cells_of).collect();
    let fill = |(number, cells): (usize, &Vec<Vec<i64>>)| {
        cells.iter().map(|it| (it.clone(), driver::initial(number, it))).collect()
    };
    let mut expected: Vec<Cells> = cells.iter().enumerate().map(fill).collect();
    for _ in 0..STEPS {
        oracle::call(ir, function, &mut expected);
        expected.swap(0, 1);
    }

    let stores = module.ops_of_type::<Store>(ir).map(|store| store.bounds(ir).clone());
    let domain = stores.reduce(|a, b| a.union(&b)).ok_or("there is no store")?;
    let ranks: Bounds = (0..domain.rank()).map(|dim| 0..grid.and_then(|it| it.get(dim)).map_or(1, |&it| it)).collect();
    let core: Bounds =
        domain.ranges().zip(&ranks.upper).map(|(it, n)| it.start..it.start + (it.end - it.start) / n).collect();
    let outputs = execute(&(text.to_owned() + &driver::text(ir, function.sym_name(ir), &fields, &core, grid)), grid)?;
    for (place, output) in cells_of(&ranks).iter().zip(&outputs) {
        assert_eq!(output.len(), 2 * cells[0].len(), "rank {place:?} must write two fields");
        let all = (0..2).flat_map(|field| cells[0].iter().map(move |cell| (field, cell))).zip(output);
        // A serial run must also leave the cells outside the domain alone.
        for ((field, cell), found) in
            all.filter(|((_, cell), _)| grid.is_none() || core.ranges().zip(*cell).all(|(all, at)| all.contains(at)))
        {
            let global: Vec<_> =
                cell.iter().zip(place).zip(core.sizes()).map(|((at, place), size)| at + place * size).collect();
            let wanted = expected[field][&global];
            assert!(
                wanted.is_finite() && wanted.to_bits() == found.to_bits(),
                "field {field} has {found} at {global:?}, not {wanted}"
            );
        }
    }
    Ok(())
}

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for path in programs() {
        let text = fs::read_to_string(&path).unwrap();
        for grid in grids(&text).into_iter().map(Some).chain([None]) {
            let (name, text) = (path.file_name().unwrap().display(), text.clone());
            let on = grid.as_ref().map_or("alone".into(), |grid| format!("on {grid:?}"));
            trials.push(Trial::test(format!("stencils/{name} {on}"), move || {
                agrees_with_the_oracle(&text, grid.as_deref())
            }));
        }
    }
    trials
}
