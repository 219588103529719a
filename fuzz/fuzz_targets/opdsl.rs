//! Comprehensions in LLVM's YAML. What is read must be written as a file that is read as the same.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use regiolect_definitions::yaml::{self, comprehensions};
use regiolect_fuzz::{lenient_context, mutate_tokens};

fuzz_target!(|text: &[u8]| {
    for written in comprehensions::read(text).iter().flatten().map(comprehensions::write) {
        let again = comprehensions::read(&written).unwrap_or_else(|error| panic!("unreadable: {error}\n{written}"));
        assert_eq!(again.iter().map(comprehensions::write).collect::<String>(), written);
        _ = yaml::load(&lenient_context(), &format!("# dialect: d\n{written}"));
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| { mutate_tokens(data, size, max_size, seed) });
