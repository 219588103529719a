use regiolect::pass::Pipeline;
use regiolect::passes::Cse;
use regiolect::prelude::*;
use regiolect_cli::run_captured;
use regiolect_dialects::func::Func;
use regiolect_tests::opt;

use super::rewritten;

const NESTED: &str = "func.func private @a()\nmodule @inner { func.func private @b() }";

#[derive(Clone, Copy, Debug, Attribute)]
enum Mood {
    Calm,
    Hasty,
}

/// Appends its options to an attribute of the op.
#[derive(Debug, Pass)]
#[allow(dead_code, reason = "the fields are read through `Debug`")]
struct Stamp {
    /// How many times.
    #[field(default = 1)]
    count: u32,
    sizes: Vec<i64>,
    is_loud: bool,
    #[field(name = "as")]
    label: Option<String>,
    #[field(default = Mood::Calm)]
    mood: Mood,
}

impl Pass for Stamp {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let before = root.attribute(ir, "toy.stamp").and_then(|it| it.get::<str>(ir)).unwrap_or_default();
        ir.set_attribute(root, "toy.stamp", ir.attr(format!("{before}{self:?}").replace('"', "'")));
        Ok(())
    }
}

/// Makes each function public, which a declaration cannot be.
#[derive(Pass)]
#[pass(on = Func)]
struct Publish {
    #[allow(dead_code, reason = "it only has to be given")]
    reason: String,
}

impl Pass for Publish {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        root.cast::<Func>(ir).unwrap().set_sym_visibility(ir, None);
        Ok(())
    }
}

#[test]
fn fields_are_options() {
    let stamp = |flag| opt(&[flag], "").map(|text| text.split('"').nth(1).unwrap().to_owned());
    assert_eq!(stamp("--stamp").unwrap(), "Stamp { count: 1, sizes: [], is_loud: false, label: None, mood: Calm }");
    assert_eq!(
        stamp("-stamp=count=3 sizes=2,-3  is-loud as='a b' mood=hasty").unwrap(),
        "Stamp { count: 3, sizes: [2, -3], is_loud: true, label: Some('a b'), mood: Hasty }"
    );
    let help = String::from_utf8(run_captured(&["regiolect", "opt", "--help"], b"").stdout).unwrap();
    assert!(help.contains("Appends its options") && help.contains("count (an integer of at least 0): How many times."));
}

#[test]
fn a_wrong_option_or_pipeline_is_explained() {
    for (flag, message) in [
        ("--stamp=cuont=1", "the pass 'stamp' has no option `cuont`; did you mean `count`?"),
        ("--stamp=count=-1", "option `count` must be an integer of at least 0, but is '-1'"),
        ("--stamp=mood=sad", "option `mood` must be one of calm, hasty"),
        ("--stamp=count=1 count=2", "got the option `count` twice"),
        ("--publish", "needs the option `reason`"),
        ("--cse=x", "takes no options"),
        ("--pass-pipeline=cse", "as in `builtin.module(cse)`"),
        ("--pass-pipeline=builtin.module(cse", "lacks a closing )"),
        ("--pass-pipeline=builtin.module(sce)", "unknown pass 'sce'; did you mean 'cse'?"),
        ("--pass-pipeline=func.func(cse)", "is not the 'func.func' that the pipeline starts with"),
        ("--pass-pipeline=builtin.module(scf.for(cse))", "isolated from above"),
    ] {
        let errors = opt(&[flag], "").unwrap_err();
        assert!(errors.contains(message), "{flag}: {errors}");
    }
}

#[test]
fn flags_run_in_their_order_and_can_repeat() {
    let text = opt(&["--stamp=count=5", "--cse", "--stamp=count=4"], "").unwrap();
    assert!(text.find("count: 5").unwrap() < text.find("count: 4").unwrap());
}

#[test]
fn a_nested_pipeline_reaches_exactly_its_level() {
    let stamped = |pipeline: &str| {
        let text = opt(&["-p", pipeline], NESTED).unwrap();
        text.lines().take(4).map(|line| line.matches("Stamp {").count()).collect::<Vec<_>>()
    };
    assert_eq!(stamped("builtin.module(stamp{sizes={1,2} count=2}, func.func(stamp, stamp))"), [1, 2, 0, 0]);
    assert_eq!(stamped("builtin.module(any(stamp))"), [0, 1, 1, 0]);
    assert_eq!(stamped("any(builtin.module(func.func(stamp)))"), [0, 0, 0, 1]);
}

#[test]
fn a_pass_that_breaks_the_ir_is_named() {
    let errors = opt(&["--publish=reason=none"], "module @inner { func.func private @b() }").unwrap_err();
    assert!(errors.contains("cannot have public visibility") && errors.contains("the pass 'publish' left the IR"));
}

#[test]
fn dumps_and_times_each_pass() {
    let flags =
        ["regiolect", "opt", "--stamp", "--mlir-print-ir-before-all", "--mlir-print-ir-after-all", "--mlir-timing"];
    let errors = String::from_utf8(run_captured(&flags, b"").stderr).unwrap();
    assert!(errors.starts_with("// -----// IR Dump Before Stamp (stamp) //----- //\nmodule {\n}\n\n"), "{errors}");
    assert!(
        errors.contains("IR Dump After Stamp (stamp) //----- //\nmodule attributes") && errors.contains("%)  Stamp\n")
    );
}

#[test]
fn generic_passes_work_on_a_new_dialect() {
    let (outcome, text) = rewritten(
        r#"func.func @f(%a: i8, %n: index) {
             scf.for %i = %n to %n step %n {
               %0 = toy.ping %a : (i8) -> i8
               %1 = toy.ping %a : (i8) -> i8
               "other.take"(%0, %1) : (i8, i8) -> ()
             }
             return
           }"#,
        |ir, root| Pipeline::new().then(Cse).then_named("loop-invariant-code-motion", "")?.run(ir, root),
    );
    assert_eq!(outcome, Ok(()));
    assert!(text.contains("{\n%0 = toy.ping %arg0 : (i8) -> i8\nscf.for") && text.contains("take\"(%0, %0)"), "{text}");
}
