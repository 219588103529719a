//! Running a module, with mlir-opt 22 to lower it and mlir-runner 22 to execute it.

use crate::run_tool;

/// Takes linalg, tensor, memref, affine, scf, cf, func, vector, math and arith to the LLVM dialect.
const LOWERING: &[&str] = &[
    "--convert-elementwise-to-linalg",
    "--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops",
    "--convert-linalg-to-loops",
    "--convert-vector-to-scf",
    "--expand-strided-metadata",
    "--lower-affine",
    "--convert-scf-to-cf",
    "--arith-expand",
    "--convert-vector-to-llvm",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
];

const LIBRARIES: &str = "--shared-libs=/usr/lib/llvm-22/lib/libmlir_runner_utils.so.22.1,/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so.22.1";

/// `module` in the LLVM dialect, or else mlir-opt's errors.
pub fn lower_to_llvm(module: &str) -> Result<String, String> {
    run_tool("mlir-opt-22", LOWERING, module)
}

/// What `func.func @main()` of `module` prints, or else the errors. It can use `vector.print`, or else declare
/// MLIR's helpers such as `@printI64(i64)`, `@printF64(f64)`, `@printNewline()` and `@printMemrefF32(memref<*xf32>)`.
pub fn run_main(module: &str) -> Result<String, String> {
    // A wrong loop bound must fail the test, not hang it.
    run_tool("timeout", &["60", "mlir-runner-22", "--entry-point-result=void", LIBRARIES], lower_to_llvm(module)?)
}
