//! Definitions in YAML. What loads must export as a file that loads as the same.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use regiolect_definitions::yaml;
use regiolect_fuzz::{exercise, lenient_context, mutate_tokens};

fuzz_target!(|text: &[u8]| {
    let context = lenient_context();
    let Ok(dialects) = yaml::read(&context, text) else { return };
    if context.define(&dialects).is_err() {
        return;
    }
    let export =
        |context| -> Vec<_> { dialects.iter().map(|it| yaml::export(context, it.dialect.name).unwrap()).collect() };
    let (exported, again) = (export(&context), lenient_context());
    let file = exported.join("---\n");
    yaml::load(&again, &file).unwrap_or_else(|error| panic!("unreadable: {error}\n{file}"));
    assert_eq!(export(&again), exported);
    dialects.iter().for_each(|it| exercise(&context, it.dialect.name));
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| { mutate_tokens(data, size, max_size, seed) });
