//! MLIR text, through the verifier, the printer and every pass.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use regiolect::Ir;
use regiolect_fuzz::{
    check_passes, check_round_trip, check_shortcuts, check_shortcuts_on_copies, lenient_context, mutate_tokens,
};

fuzz_target!(|text: &[u8]| {
    check_shortcuts(text);
    let mut ir = Ir::new(&lenient_context());
    if let Ok(module) = ir.parse(text) {
        check_round_trip(&ir, *module, lenient_context);
        check_shortcuts_on_copies(&ir, *module);
        check_passes(&ir, *module);
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| { mutate_tokens(data, size, max_size, seed) });
