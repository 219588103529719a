//! Measures and splits programs that JAX lowers, and has JAX verify and run the parts.

use libtest_mimic::{Failed, Trial};
use regiolect_tests::{run_python, split, stats};
use serde_json::json;

const WAYS: [&[&str]; 4] = [
    &["--strategy=linear"],
    &["--strategy=dataflow"],
    &["--strategy=linear", "--max-ops=7"],
    &["--strategy=dataflow", "--max-ops=3"],
];

/// The FLOPs of a 4 by 8 matrix times an 8 by 8 one.
const DOT: u64 = 2 * 4 * 8 * 8;

/// Each program of `jax_split.py`, with its FLOPs and the bytes that it communicates.
const PROGRAMS: [(&str, Option<u64>, u64); 6] = [
    ("training_step", Some(2 * (2 * 5 * 8 * 16) + 3 * (2 * 5 * 16 * 4)), 0),
    ("convolution", Some(2 * (2 * 6 * 6 * 6) * (2 * 3 * 3)), 0),
    ("loops", Some((5 * 3 + 1) * DOT), 0),
    ("open_loop", None, 0),
    ("one_device", Some(DOT), 5 * 128),
    ("four_devices", Some(DOT / 4), 5 * 32),
];

fn parts_give_the_whole_result() -> Result<(), Failed> {
    let root = tempfile::tempdir()?;
    let root_name = root.path().to_string_lossy();
    run_python("jax_split.py", &["lower", &root_name], "")?;
    for (name, flops, bytes) in PROGRAMS {
        let text = std::fs::read_to_string(root.path().join(format!("{name}.mlir")))?;
        let costs = stats(&text);
        assert_eq!([&costs["flops"], &costs["bytes"]], [&json!(flops), &json!(bytes)], "{name}");
        for (index, flags) in WAYS.into_iter().enumerate() {
            split(&text, &root.path().join(name).join(index.to_string()), flags)?;
        }
    }
    let checked = run_python("jax_split.py", &["check", &root_name], "")?;
    assert_eq!(checked.lines().count(), PROGRAMS.len() * WAYS.len());
    Ok(())
}

pub fn trials() -> Vec<Trial> {
    vec![Trial::test("jax_split::parts_give_the_whole_result", parts_give_the_whole_result)]
}
