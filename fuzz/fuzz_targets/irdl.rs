//! Definitions in IRDL.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use regiolect::Ir;
use regiolect_definitions::irdl;
use regiolect_fuzz::{exercise, lenient_context, mutate_tokens};

fuzz_target!(|text: &[u8]| {
    let context = lenient_context();
    if irdl::load(&context, text).is_ok() {
        let mut ir = Ir::new(&lenient_context());
        let module = ir.parse(text).unwrap();
        let dialects = module.ops_of_type::<regiolect_dialects::irdl::DialectDefinition>(&ir);
        dialects.filter_map(|it| it.symbol_name(&ir)).for_each(|name| exercise(&context, name.as_str(&ir)));
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| { mutate_tokens(data, size, max_size, seed) });
