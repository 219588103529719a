//! The example on a machine that has neither MLIR nor MPI.

use std::path::Path;
use std::process::Command;

#[test]
fn it_writes_the_programs_and_the_picture_and_says_what_to_install() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("heat");
    let done = Command::new(env!("CARGO_BIN_EXE_heat")).arg(&folder).env("PATH", &folder).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    assert!(String::from_utf8_lossy(&done.stdout).contains("install mlir-22-tools and mpich"));
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    assert!(read("mpi.mlir").contains("call @MPI_Isend"));
    assert!(!read("serial.mlir").contains("MPI"));
    // A background, and for each of four ranks a core, four faces and four corners.
    assert_eq!(read("halos.svg").matches("<rect").count(), 1 + 4 * 9);
}
