//! Running `regiolect stats` and `regiolect split`, and the rules that every split keeps.

use std::collections::HashMap;
use std::path::Path;

use regiolect::interfaces::FunctionLike;
use regiolect::prelude::*;
use regiolect_analysis::entry_function;
use serde_json::Value as Json;

use crate::{lenient_context, run_program};

/// What `regiolect stats --json` says of `input`.
pub fn stats(input: &str) -> Json {
    serde_json::from_str(&run_program(&["stats", "-", "--json"], input).unwrap()).unwrap()
}

/// Splits `input` into `folder`, checks that the parts fit together, and gives the manifest or else the errors.
pub fn split(input: &str, folder: &Path, flags: &[&str]) -> Result<Json, String> {
    run_program(&[&["split", "-", "-o", &folder.to_string_lossy()], flags].concat(), input)?;
    let manifest = serde_json::from_slice(&std::fs::read(folder.join("manifest.json")).unwrap()).unwrap();
    check_parts(&manifest, folder);
    let flops = manifest["parts"].as_array().unwrap().iter().map(|part| part["flops"].as_u64());
    assert_eq!(flops.sum::<Option<u64>>(), stats(input)["flops"].as_u64());
    Ok(manifest)
}

/// The numbers in a list.
pub fn numbers(list: &Json) -> Vec<usize> {
    serde_json::from_value(list.clone()).unwrap()
}

/// Each part verifies alone, has the types of its values, and depends on the earlier parts that make its inputs.
fn check_parts(manifest: &Json, folder: &Path) {
    let mut ir = Ir::new(&lenient_context());
    let mut producers: HashMap<_, _> = numbers(&manifest["inputs"]).into_iter().map(|id| (id, None)).collect();
    for (id, part) in manifest["parts"].as_array().unwrap().iter().enumerate() {
        let depends_on = numbers(&part["depends_on"]);
        assert!(part["id"] == id && depends_on.iter().all(|&earlier| earlier < id));
        assert!(
            numbers(&part["inputs"]).iter().filter_map(|input| producers[input]).all(|it| depends_on.contains(&it))
        );
        assert!(numbers(&part["outputs"]).into_iter().all(|output| producers.insert(output, Some(id)).is_none()));

        let text = std::fs::read_to_string(folder.join(part["file"].as_str().unwrap())).unwrap();
        assert!(text.contains("func.func public @main("));
        let module = ir.parse(&*text).unwrap();
        let signature = entry_function(&ir, module).unwrap().signature(&ir);
        for (ids, types) in [(&part["inputs"], &signature.inputs), (&part["outputs"], &signature.results)] {
            let listed = numbers(ids).into_iter().map(|id| manifest["value_types"][id].as_str().unwrap());
            assert!(listed.eq(types.iter().map(|ty| ty.display(&ir).to_string())));
        }
    }
    assert!(numbers(&manifest["outputs"]).iter().all(|output| producers.contains_key(output)));
}
