//! Passes that are named like parts of the command line. One makes `opt` fail, so they have a program to themselves.

use regiolect::prelude::*;
use regiolect_cli::run_captured;

macro_rules! passes {
    ($($pass:ident)*) => {$(
        #[derive(Pass)]
        struct $pass;

        impl Pass for $pass {
            fn run(&self, _: &mut Ir, _: Op) -> Result {
                Ok(())
            }
        }
    )*};
}

// The first three are flags or an alias of one; `input` only names an argument.
passes!(Definitions Help O Input);

#[test]
fn opt_names_the_pass_and_its_place() {
    for arguments in [&["regiolect", "opt"][..], &["regiolect", "opt", "--definitions"]] {
        let run = run_captured(arguments, b"");
        let errors = String::from_utf8(run.stderr).unwrap();
        assert!(run.status == 2 && errors.starts_with(&format!("error: the pass 'definitions' at {}:", file!())));
        assert!(errors.contains("is named like the flag `--definitions` of `opt`; rename it"), "{errors}");
    }
}

#[test]
fn other_commands_still_work() {
    let output = |arguments| String::from_utf8(run_captured(arguments, b"").stdout).unwrap();
    assert!(output(&["regiolect", "list", "builtin"]).contains("builtin.module"));
    assert!(output(&["regiolect", "completions", "bash"]).contains("--input"));
}
