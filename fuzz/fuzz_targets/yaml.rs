//! Definitions in YAML. What loads must export as a file that loads as the same.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use regiolect::Ir;
use regiolect_definitions::{markdown, yaml};
use regiolect_fuzz::{lenient_context, mutate_tokens};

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
    for definitions in &dialects {
        markdown::export(&context, definitions.dialect.name).unwrap();
        for name in definitions.ops.iter().map(|op| op.name()) {
            _ = Ir::new(&context).parse(&name);
            _ = Ir::new(&context).parse(&format!("%0 = {name:?}(%0, %0) : (i32, i32) -> i32"));
        }
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| { mutate_tokens(data, size, max_size, seed) });
