//! Each file in `cases/` has a mistake, and beside it what rustc says. `TRYBUILD=overwrite` records that again.

mod other_crate;

#[test]
fn each_mistake_is_one_error() {
    trybuild::TestCases::new().compile_fail("cases/*.rs");
}

/// A recorded output could hide a cascade, so the number of errors is stated apart: in a case's name, if not one.
#[test]
fn no_recorded_output_has_more_errors_than_mistakes() {
    let mut cases = 0;
    for entry in std::fs::read_dir("cases").unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "stderr") {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let mistakes = name.strip_prefix("several_").map_or(1, |rest| rest[..1].parse().unwrap());
            let output = std::fs::read_to_string(&path).unwrap();
            let messages = output.lines().filter(|line| line.starts_with("error") || line.starts_with("warning"));
            assert_eq!(messages.count(), mistakes, "{name}");
            assert!(!output.replace("evaluation panicked", "").contains("panicked"), "{name}: a macro panicked");
            cases += 1;
        }
    }
    assert!(cases >= 80);
}
