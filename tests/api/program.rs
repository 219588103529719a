//! The `regiolect` program.

use regiolect_cli::{Captured, run_captured};
use regiolect_tests::{GENERIC, opt};

const ADD: &str = "func.func @f(%a: i32) -> i32 {\n  %b = arith.addi %a, %a : i32\n  return %b : i32\n}\n";

fn run(arguments: &[&str], stdin: &str) -> (u8, String, String) {
    let Captured { status, stdout, stderr } = run_captured(&[&["regiolect"], arguments].concat(), stdin.as_bytes());
    (status, String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn an_error_gives_its_place_and_marks_it() {
    let (status, stdout, stderr) = run(&["opt"], &ADD.replace("addi", "addf"));
    let expected = "\
<stdin>:2:8: error: 'arith.addf' op operand `lhs` must be a float, or a vector or tensor of that, but is 'i32'
2 |   %b = arith.addf %a, %a : i32
  |        ^^^^^^^^^^
";
    assert_eq!((status, &*stdout, &*stderr), (1, "", expected));
}

#[test]
fn an_error_points_at_the_text_even_if_the_op_has_a_location() {
    let errors = opt(&[], "\n\"builtin.unrealized_conversion_cast\"() : () -> () loc(unknown)").unwrap_err();
    assert!(errors.starts_with("<stdin>:2:1: error:"), "{errors}");
}

#[test]
fn flags_take_one_dash_or_two_and_can_be_switched_off() {
    let generic = run(&["opt", "--mlir-print-op-generic"], ADD).1;
    assert!(generic.starts_with("\"builtin.module\"() ({"));
    assert_eq!(run(&["opt", "-mlir-print-op-generic", "-"], ADD).1, generic);
    assert_eq!(run(&["opt", "--mlir-print-op-generic=false", "-mlir-disable-threading"], ADD), run(&["opt"], ADD));
    assert_eq!(run(&["opt", "--no-such-flag"], ADD).0, 2);
}

#[test]
fn the_output_flag_has_each_of_its_spellings_and_is_not_offered_for_a_typo() {
    for flags in [&["-o", "-"][..], &["--o", "-"], &["--o=-"], &["-o=-"], &["-output", "-"]] {
        assert_eq!(opt(flags, ADD), opt(&[], ADD));
    }
    assert!(!opt(&["--nope"], ADD).unwrap_err().contains("--o"));
}

#[test]
fn a_failure_leaves_the_output_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.mlir");
    std::fs::write(&path, "old").unwrap();
    let arguments = ["opt", "--split-input-file", "-o", path.to_str().unwrap()];
    assert_eq!(run(&arguments, "module {}\n// -----\nnonsense").0, 1);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(run(&arguments, "module {}").0, 0);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "module {\n}\n\n");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn pieces_of_a_split_file_keep_their_lines_and_go_on_after_an_error() {
    let (status, stdout, stderr) =
        run(&["opt", "--split-input-file"], "module {}\n// -----\nnonsense\n// -----\nmodule @b {}");
    assert_eq!((status, &*stdout), (1, "module {\n}\n\n// -----\n// -----\nmodule @b {\n}\n\n"));
    assert!(stderr.starts_with("<stdin>:3:1: error: unknown op 'nonsense'"), "{stderr}");
}

#[test]
fn verify_diagnostics_fails_on_a_missing_or_unannounced_error() {
    let status = |text| run(&["opt", "--verify-diagnostics"], text).0;
    assert_eq!(status("// expected-error @+1 {{unknown op}}\nnonsense"), 0);
    assert_eq!(status("// expected-error @+1 {{unknown op}}\nmodule {}"), 1);
    assert_eq!(status("nonsense"), 1);
}

#[test]
fn an_unknown_dialect_needs_the_flag_and_generic_form() {
    let (status, _, stderr) = run(&["opt"], "\"other.op\"() : () -> ()");
    assert!(status == 1 && stderr.contains("--allow-unregistered-dialect") && stderr.contains("as _;"), "{stderr}");
    assert!(opt(&[], "other.op").unwrap_err().contains("--mlir-print-op-generic"));
}

#[test]
fn lists_ops_and_dialects() {
    assert_eq!(run(&["list", "builtin"], "").1, "builtin.module\nbuiltin.unrealized_conversion_cast\n");
    assert!(run(&["list"], "").1.contains("arith.addi\n"));
    assert_eq!(run(&["list", "nothing"], "").0, 1);
    assert!(run(&["opt", "--show-dialects"], "").1.contains("arith,builtin,"));
}

#[test]
fn timing_goes_to_standard_error() {
    let (_, stdout, stderr) = run(&["opt", "--mlir-timing"], ADD);
    assert_eq!(stdout, run(&["opt"], ADD).1);
    assert!(["Parser", "Output", "Total"].iter().all(|step| stderr.contains(&format!("%)  {step}\n"))), "{stderr}");
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let clean = format!("{ADD}// A comment.\n%0 = \"x.y\"() : () -> !x.t<a,\n  b>\n");
    let saved = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    assert_eq!(opt(&["--mlir-print-debuginfo"], saved).unwrap(), opt(&["--mlir-print-debuginfo"], clean).unwrap());
}

#[test]
fn what_is_not_mlir_text_is_named() {
    let utf16: Vec<u8> = "module {}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(opt(&[], &utf16).unwrap_err().contains("UTF-16"));
    assert!(opt(&[], [&[0xFF, 0xFE], &utf16[..]].concat()).unwrap_err().contains("UTF-16"));
    assert!(opt(&[], b"ML\xEFR\x0D").unwrap_err().contains("bytecode"));
    assert!(opt(&[], "\x1B[1mmodule\x1B[0m {}").unwrap_err().contains("colour code"));
    assert!(opt(&[env!("CARGO_MANIFEST_DIR")], "").unwrap_err().contains("directory"));
}

#[test]
fn completions_know_the_flags_the_passes_and_the_name_of_the_program() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = String::from_utf8(run_captured(&["bin/mine", "completions", shell], b"").stdout).unwrap();
        assert!(["mine", "mlir-timing", "symbol-dce"].iter().all(|word| script.contains(word)), "{shell}: {script}");
    }
}

#[test]
fn new_writes_a_crate_under_its_name_and_never_over_a_folder() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("kick-starter");
    let arguments = ["new", folder.to_str().unwrap(), "--git", "file:///a \"b\""];
    assert_eq!(run(&arguments, "").0, 0);
    let read = |path: &str| std::fs::read_to_string(folder.join(path)).unwrap();
    assert!(read("Cargo.toml").contains("[dependencies]\nregiolect = { git = 'file:///a \"b\"' }"));
    assert!(read("src/lib.rs").contains("#[dialect(name = \"kick_starter\")]\npub struct KickStarterDialect;"));
    assert!(read("tests/files/square.mlir").contains("kick_starter opt %s --kick-starter-to-arith"));

    std::fs::write(folder.join("src/lib.rs"), "mine").unwrap();
    let (status, _, stderr) = run(&arguments, "");
    assert!(status == 1 && stderr.contains("already exists"), "{stderr}");
    assert_eq!(read("src/lib.rs"), "mine");
}

#[test]
fn new_refuses_a_name_that_would_not_compile() {
    let parent = tempfile::tempdir().unwrap();
    for name in ["arith", "fn", "std", "2d", "My", "a.b", "regiolect-cli"] {
        let (status, _, stderr) = run(&["new", parent.path().join(name).to_str().unwrap()], "");
        assert!(status == 1 && stderr.starts_with("error: cannot create"), "{name}: {stderr}");
    }
    assert_eq!(parent.path().read_dir().unwrap().count(), 0);
}

#[test]
fn lists_that_hold_no_attribute_show_only_in_generic_form() {
    let text = "func.func private @f(i8) attributes {arg_attrs = [{}], res_attrs = []}";
    assert!(opt(&[], text).unwrap().contains("func.func private @f(i8)\n"));
    assert!(opt(&[GENERIC], text).unwrap().contains("<{arg_attrs = [{}], "));
}
