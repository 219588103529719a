//! What a split does to its output folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use regiolect_tests::{run_program, split};

use super::*;

fn three_ops() -> String {
    program(&(dot("a", "x") + &dot("b", "a") + &dot("out", "b")), "")
}

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entry =
        |it: fs::DirEntry| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap_or_default());
    fs::read_dir(folder).unwrap().flatten().map(entry).collect()
}

#[test]
fn a_run_replaces_the_last_one_and_nothing_else() {
    let root = tempfile::tempdir().unwrap();
    let folder = &root.path().join("new/parts");
    split(&three_ops(), folder, &["--max-ops=1"]).unwrap();
    ["notes.txt", "part_00009.mlir"].into_iter().for_each(|name| fs::write(folder.join(name), "mine").unwrap());
    fs::remove_file(folder.join("part_00002.mlir")).unwrap();
    fs::create_dir(folder.join("part_00002.mlir")).unwrap();
    split(&three_ops(), folder, &[]).unwrap();
    let names = Vec::from_iter(contents(folder).into_keys()).join(" ");
    assert_eq!(names, "graph.dot manifest.json notes.txt part_00000.mlir part_00002.mlir part_00009.mlir");
}

#[test]
fn a_failure_leaves_the_last_run_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    split(&three_ops(), folder, &[]).unwrap();
    fs::write(folder.join("part_00002.mlir"), "mine").unwrap();
    let before = contents(folder);
    assert!(split("func.func @main(", folder, &[]).unwrap_err().starts_with("<stdin>:1:"));
    assert!(split(&three_ops(), folder, &["--max-ops=1"]).unwrap_err().contains("part_00002.mlir' is in the way"));
    assert!(split(&three_ops(), folder, &["--max-ops=0"]).unwrap_err().contains("--max-ops"));
    assert!(split(&three_ops(), &folder.join("graph.dot"), &[]).unwrap_err().contains("it is not a folder"));
    let (part, name) = (folder.join("part_00000.mlir"), folder.to_string_lossy());
    assert!(run_program(&["split", &part.to_string_lossy(), "-o", &name], "").unwrap_err().contains("would replace"));
    assert_eq!(contents(folder), before);
}

#[test]
fn a_manifest_that_is_not_ours_is_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    for manifest in ["{}", r#"{"format": "regiolect-split", "version": 1, "parts": [{"file": "notes.txt"}]}"#] {
        fs::write(folder.path().join("manifest.json"), manifest).unwrap();
        let before = contents(folder.path());
        assert!(split(&three_ops(), folder.path(), &[]).unwrap_err().contains("manifest.json' is in the way"));
        assert_eq!(contents(folder.path()), before);
    }
}

#[test]
fn names_stay_text_and_edges_point_forward() {
    let folder = tempfile::tempdir().unwrap();
    let body = dot("a", "x") + r#"%out = "my.\22];\\N\0A&lt;"() ({"# + &all_reduce("b", "a") + "}) : () -> T";
    let manifest = split(&program(&body, ""), folder.path(), &[]).unwrap();
    assert_eq!(manifest["parts"][1]["kind"], "\"];\\N\n&lt;");
    let expected = r#"digraph split {
  0 [shape=box, label="0: COMP_NODE\n1 op\nFLOPs: 128"];
  1 [shape=ellipse, label="1: COMM_COLL_NODE\n\"];\\N\\n&amp;lt;\nbytes: unknown"];
  0 -> 1;
}
"#;
    assert_eq!(contents(folder.path())["graph.dot"], expected);
}
