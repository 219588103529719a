//! Takes a stencil program to machine code, and runs it on this machine.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};

/// The passes that take a distributed or serial stencil program to upstream dialects.
pub const LOWERING: &str = "shape-inference,canonicalize-dmp,stencil-bufferize,convert-stencil-to-scf,dmp-to-mpi";

const INSTALL: &str = "on Debian, install mlir-22-tools and mpich";

/// Runs the `@main` of the lowered program in `file`, alone or on some MPI ranks. Gives what each process writes to
/// its output, as doubles. A missing tool is an error of the kind `NotFound`.
pub fn run(file: &Path, ranks: Option<i64>) -> io::Result<Vec<Vec<f64>>> {
    let (llvm, output) = (file.with_extension("llvm.mlir"), |rank: &str| file.with_extension(format!("{rank}.out")));
    let to_llvm = ["--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts", "-o"];
    finish(Command::new("mlir-opt-22").args(to_llvm).arg(&llvm).arg(file))?;
    let Some(ranks) = ranks else {
        return Ok(vec![doubles(&finish(Command::new("mlir-runner-22").arg("--entry-point-result=void").arg(&llvm))?)]);
    };
    let mut mpirun = Command::new("mpirun.mpich");
    // The ranks talk through shared memory and loopback only, and are ended if they hang.
    mpirun.args(["-launcher", "fork", "-hosts", "127.0.0.1", "-iface", "lo", "-n", &ranks.to_string()]);
    mpirun.envs([("UCX_TLS", "self,posix"), ("MPIEXEC_TIMEOUT", "120")]);
    mpirun.args(["-genv", "LD_PRELOAD", "libmpich.so.12", "-outfile-pattern"]).arg(output("%r"));
    finish(mpirun.args(["mlir-runner-22", "--entry-point-result=void"]).arg(&llvm))?;
    (0..ranks).map(|rank| Ok(doubles(&fs::read(output(&rank.to_string()))?))).collect()
}

fn doubles(bytes: &[u8]) -> Vec<f64> {
    bytes.as_chunks().0.iter().map(|&bytes| f64::from_ne_bytes(bytes)).collect()
}

fn finish(command: &mut Command) -> io::Result<Vec<u8>> {
    let name = command.get_program().display().to_string();
    match command.stdin(Stdio::null()).output() {
        Ok(done) if done.status.success() => Ok(done.stdout),
        Ok(done) => Err(io::Error::other(format!("{name} failed:\n{}", String::from_utf8_lossy(&done.stderr)))),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(io::Error::new(ErrorKind::NotFound, format!("{name} is missing; {INSTALL}")))
        }
        Err(error) => Err(error),
    }
}
