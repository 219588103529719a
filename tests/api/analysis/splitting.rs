//! Which ops end up in which part, and in what order.

use proptest::prelude::*;
use regiolect_tests::{numbers, split};
use serde_json::{Value as Json, json};

use super::*;

/// The manifest, and the text of each part.
fn parts(text: &str, flags: &[&str]) -> (Json, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let manifest = split(text, folder.path(), flags).unwrap();
    let read = |file: &Json| std::fs::read_to_string(folder.path().join(file.as_str().unwrap())).unwrap();
    let texts = column(&manifest, "file").as_array().unwrap().iter().map(read).collect();
    (manifest, texts)
}

fn column(manifest: &Json, field: &str) -> Json {
    manifest["parts"].as_array().unwrap().iter().map(|part| part[field].clone()).collect()
}

fn effect(tag: usize) -> String {
    format!("stablehlo.custom_call @effect{tag}() {{has_side_effect = true}} : () -> ()\n")
}

#[test]
fn dataflow_lets_independent_work_overlap_and_linear_does_not() {
    let rest =
        "%one = stablehlo.constant dense<1.0> : T\n %e = stablehlo.add %c, %one : T\n %out = stablehlo.add %e, %d : T";
    let text = program(&(dot("a", "x") + &dot("b", "a") + &all_reduce("c", "a") + &dot("d", "b") + rest), "");
    let (linear, _) = parts(&text, &[]);
    assert_eq!(column(&linear, "depends_on"), json!([[], [0], [0, 1]]));
    assert_eq!(column(&linear, "outputs"), json!([[2, 3], [4], [5]]), "`%a` is used both inside and after its part");
    assert_eq!(column(&linear, "node_type"), json!(["COMP_NODE", "COMM_COLL_NODE", "COMP_NODE"]));
    let collective = &linear["parts"][1];
    assert_eq!(
        json!([collective["kind"], collective["bytes"], collective["groups"]]),
        json!(["all_reduce", 64, [[0, 1]]])
    );

    let (dataflow, texts) = parts(&text, &["--strategy", "dataflow"]);
    assert_eq!(column(&dataflow, "depends_on"), json!([[], [0], [0], [1, 2]]));
    assert_eq!(column(&dataflow, "flops"), json!([DOT, 0, 2 * DOT, 0]));
    assert!(texts[3].contains("stablehlo.constant"));
}

#[test]
fn only_calls_that_communicate_or_are_too_large_are_inlined() {
    let functions = format!(
        "func.func private @quiet(%x: T) -> T {{ {} {} return %b : T }}
         func.func private @loud(%x: T) -> T {{ %a = call @quiet(%x) : (T) -> T {} return %b : T }}",
        dot("a", "x"),
        dot("b", "a"),
        all_reduce("b", "a"),
    );
    let text = program(&("%y = call @loud(%x) : (T) -> T\n".to_string() + &dot("out", "y")), &functions);
    let (manifest, texts) = parts(&text, &[]);
    assert_eq!(column(&manifest, "flops"), json!([2 * DOT, 0, DOT]));
    assert_eq!(texts.iter().map(|text| text.matches("func.func private").count()).collect::<Vec<_>>(), [1, 0, 0]);
    assert_eq!(column(&parts(&text, &["--max-ops", "1"]).0, "flops"), json!([DOT, DOT, 0, DOT]));
}

#[test]
fn a_loop_that_holds_a_collective_communicates_and_takes_what_it_captures() {
    let body = dot("captured", "x") + &repeat(0, "LT, %i, %ten", 2, &all_reduce("next", "captured"));
    let (manifest, _) = parts(&program(&body, ""), &[]);
    let part = &manifest["parts"][1];
    assert_eq!(json!([part["node_type_id"], part["kind"], part["bytes"]]), json!([7, "while", 5 * 64]));
    assert_eq!(part["collectives"], json!([{"kind": "all_reduce", "bytes": 64, "groups": [[0, 1]], "count": 5}]));
    assert_eq!(numbers(&part["inputs"]).len(), 4);
}

#[test]
fn sends_and_receives_have_their_own_types() {
    let fields = "<{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>}>";
    let body = format!(
        r#"%token = stablehlo.create_token : !stablehlo.token
           %sent = "stablehlo.send"(%x, %token) {fields} : (T, !stablehlo.token) -> !stablehlo.token
           %out, %got = "stablehlo.recv"(%token) {fields} : (!stablehlo.token) -> (T, !stablehlo.token)"#
    );
    let (manifest, _) = parts(&program(&body, ""), &["--strategy=dataflow"]);
    assert_eq!(column(&manifest, "node_type"), json!(["COMP_NODE", "COMM_SEND_NODE", "COMM_RECV_NODE"]));
    assert_eq!(column(&manifest, "bytes"), json!([null, 64, 64]));
    assert_eq!(json!([manifest["parts"][2]["pairs"], manifest["parts"][2]["depends_on"]]), json!([[[0, 1]], [0, 1]]));
}

#[test]
fn the_edge_of_a_manual_computation_is_a_part_of_its_own() {
    let text = format!(
        r#"sdy.mesh @mesh = <["data"=2]>
           func.func @main(%whole: tensor<8x4xf32>) -> tensor<8x4xf32> {{
             %all = sdy.manual_computation(%whole) in_shardings=[<@mesh, [{{"data"}}, {{}}]>]
                 out_shardings=[<@mesh, [{{"data"}}, {{}}]>] manual_axes={{"data"}} (%x: T) {{
               {} {} sdy.return %b : T
             }} : (tensor<8x4xf32>) -> tensor<8x4xf32>
             %kept = sdy.sharding_constraint %all <@mesh, [{{}}, {{}}]> : tensor<8x4xf32>
             return %kept : tensor<8x4xf32>
           }}"#,
        dot("a", "x"),
        all_reduce("b", "a"),
    );
    for strategy in ["--strategy=linear", "--strategy=dataflow"] {
        let (manifest, texts) = parts(&text.replace('T', "tensor<4x4xf32>"), &[strategy]);
        assert_eq!(column(&manifest, "node_type_id"), json!([1, 4, 7, 1, 4]));
        assert_eq!(texts.iter().position(|text| text.contains("sdy.mesh")), Some(4));
    }
}

#[test]
fn programs_that_cannot_be_split_say_why() {
    let folder = tempfile::tempdir().unwrap();
    let error = |text: &str| split(text, folder.path(), &[]).unwrap_err();
    assert!(
        error("func.func @main() { cf.br ^next ^next: return }")
            .contains("<stdin>:1:1: error: 'func.func' op has several")
    );
    assert!(error("func.func @main() { call @main() : () -> () return }").contains("calls itself"));
    assert!(error("func.func @f() { return } func.func @g() { return }").contains("no @main and 2 public functions"));
    let double = |at| {
        format!(
            "func.func private @f{at}(%x: T) {{ call @f{0}(%x) : (T) -> () call @f{0}(%x) : (T) -> () return }}",
            at + 1
        )
    };
    let functions = (0..50).map(double).collect::<String>()
        + "func.func private @f50(%x: T) {"
        + &all_reduce("y", "x")
        + "return }";
    assert!(
        error(&program(&(dot("out", "x") + "call @f0(%x) : (T) -> ()"), &functions)).contains("expands to more than")
    );
    assert_eq!(parts("func.func @main(%x: i32) -> i32 { return %x : i32 }", &[]).0["outputs"], json!([0]));
}

/// The parts that must finish before each part, directly or not.
fn ancestors(manifest: &Json) -> Vec<Vec<usize>> {
    column(manifest, "depends_on").as_array().unwrap().iter().fold(Vec::new(), |mut all: Vec<Vec<usize>>, direct| {
        let mut own = numbers(direct);
        own.extend(numbers(direct).into_iter().flat_map(|earlier| all[earlier].clone()));
        own.sort_unstable();
        own.dedup();
        all.push(own);
        all
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_program_keeps_each_op_once_and_its_effects_in_order(
        ops in prop::collection::vec((0..7, any::<usize>(), any::<usize>()), 1..30),
        max_ops in 1..12usize,
    ) {
        let (mut body, mut values, mut marks) = (String::new(), vec!["x".to_string()], Vec::new());
        for (index, &(kind, lhs, rhs)) in ops.iter().enumerate() {
            let (name, lhs, rhs) = (format!("v{index}"), &values[lhs % values.len()], &values[rhs % values.len()]);
            body += &match kind {
                0 => effect(index),
                1 => all_reduce(&name, lhs).replace("}) :", &format!("}}) {{my.tag = \"effect{index}(\"}} :")),
                2 | 3 => format!("%{name} = stablehlo.constant dense<1.0> : T\n"),
                _ => format!("%{name} = stablehlo.multiply %{lhs}, %{rhs} : T\n"),
            };
            marks.extend((kind < 2).then(|| format!("effect{index}(")));
            values.extend((kind > 0).then_some(name));
        }
        let text = program(&format!("{body} %out = stablehlo.multiply %x, %{} : T", values.last().unwrap()), "");
        for strategy in ["--strategy=linear", "--strategy=dataflow"] {
            let (manifest, texts) = parts(&text, &[strategy, &format!("--max-ops={max_ops}")]);
            let is_op = |line: &&str| line.starts_with("    %") || line.starts_with("    stablehlo");
            let sizes = texts.iter().map(|text| text.lines().filter(is_op).count());
            prop_assert!(sizes.clone().all(|size| size <= max_ops));
            prop_assert_eq!(sizes.sum::<usize>(), ops.len() + 1);
            let place = |mark: &String| texts.iter().enumerate().find_map(|(id, text)| Some((id, text.find(mark)?))).unwrap();
            let (places, ancestors) = (marks.iter().map(place).collect::<Vec<_>>(), ancestors(&manifest));
            prop_assert!(places.is_sorted());
            prop_assert!(places.windows(2).all(|it| it[0].0 == it[1].0 || ancestors[it[1].0].contains(&it[0].0)));
        }
    }
}
