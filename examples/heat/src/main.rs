//! `cargo run -p heat [FOLDER]`: distributes the heat equation, draws the result, runs it, and checks it.

use std::error::Error;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use heat::program::{self, SIZE, STEPS};
use heat::{picture, run};
use regiolect::pass::Pipeline;
use regiolect::prelude::*;
use regiolect_dialects::dmp::{GridSlice2d, Swap, distribute};
use regiolect_dialects::stencil::{ShapeInference, StencilBufferize};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// The number of ranks along each side.
const SLICES: i64 = 2;

fn save(folder: &Path, name: &str, text: impl ToString) -> Outcome<PathBuf> {
    let path = folder.join(name);
    fs::write(&path, text.to_string()).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    println!("wrote {}", path.display());
    Ok(path)
}

/// Writes the programs and the picture, and gives the files of the serial and the distributed program.
fn compile(folder: &Path) -> Outcome<[PathBuf; 2]> {
    let ir = &mut Ir::new(&Context::new());
    let [serial, parallel] = [(); 2].map(|()| program::build(&mut Builder::new(ir)).op());
    ir.verify(serial)?;
    save(folder, "stencil.mlir", serial.display(ir))?;

    distribute(ir, parallel, ir.attr(GridSlice2d::new([SLICES; 2])))?;
    Pipeline::new().then(ShapeInference).then(StencilBufferize).run(ir, parallel)?;
    save(folder, "distributed.mlir", parallel.display(ir))?;
    let swap = parallel.ops_of_type::<Swap>(ir).next().ok_or("the program has no swap")?;
    save(folder, "halos.svg", picture::draw(ir, swap)?)?;

    let lowering = Pipeline::parse(&format!("builtin.module({})", run::LOWERING))?;
    [serial, parallel].into_iter().try_for_each(|module| lowering.run(ir, module))?;
    Ok([save(folder, "serial.mlir", serial.display(ir))?, save(folder, "mpi.mlir", parallel.display(ir))?])
}

/// Checks that each cell has the same bits on the rank that owns it as in the serial run.
fn compare(serial: &[f64], ranks: &[Vec<f64>]) -> Outcome {
    let part = SIZE / SLICES;
    let cell =
        |field: &[f64], x: i64, y: i64| field.get(((x + 1) * (SIZE + 2) + y + 1) as usize).map(|it| it.to_bits());
    for (x, y) in (0..SIZE).flat_map(|x| (0..SIZE).map(move |y| (x, y))) {
        let owner = &ranks[(x / part * SLICES + y / part) as usize];
        if cell(serial, x, y).is_none_or(|bits| Some(bits) != cell(owner, x % part, y % part)) {
            return Err(format!("the cell at ({x}, {y}) differs from the serial run").into());
        }
    }
    let hottest = serial.iter().copied().fold(0.0, f64::max);
    println!(
        "after {STEPS} steps on {} ranks, all {} cells equal the serial run bit for bit",
        ranks.len(),
        SIZE * SIZE
    );
    println!("the hottest is {hottest:.3}");
    Ok(())
}

fn compile_and_run() -> Outcome {
    let folder = env::args_os().nth(1).map_or("target/heat".into(), PathBuf::from);
    fs::create_dir_all(&folder).map_err(|error| format!("cannot create {}: {error}", folder.display()))?;
    let [serial, parallel] = compile(&folder)?;
    match run::run(&serial, None).and_then(|serial| Ok((serial, run::run(&parallel, Some(SLICES * SLICES))?))) {
        Ok((serial, ranks)) => compare(&serial[0], &ranks)?,
        Err(error) if error.kind() == ErrorKind::NotFound => println!("not run: {error}"),
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

fn main() -> ExitCode {
    compile_and_run().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
