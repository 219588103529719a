//! Classes of ops, FLOPs and bytes.

use regiolect::prelude::*;
use regiolect_analysis::{Classifiers, NodeType, byte_size, is_communication_name};
use regiolect_tests::{cases_in, lenient_context, opt, run_program, stats};
use serde_json::json;

use super::*;

#[test]
fn node_types_have_their_numbers() {
    let listed = NodeType::ALL.map(|it| format!("{}={}", it.name().trim_end_matches("_NODE"), it as u8)).join(" ");
    assert_eq!(listed, "INVALID=0 METADATA=1 MEM_LOAD=2 MEM_STORE=3 COMP=4 COMM_SEND=5 COMM_RECV=6 COMM_COLL=7");
}

#[test]
fn each_op_of_stablehlo_is_in_its_classes() {
    let (mut classifiers, mut ir) = (Classifiers::default(), Ir::new(&lenient_context()));
    classifiers.add("dot", |ir, op| op.name(ir) == "stablehlo.cholesky");
    let mut members = std::collections::BTreeMap::<_, std::collections::BTreeSet<String>>::new();
    for case in cases_in("ops").into_iter().filter(|case| case.dialect() == "stablehlo") {
        let module = ir.parse(&*case.text).unwrap();
        for (op, name) in module.walk(&ir).filter_map(|op| Some((op, op.name(&ir).strip_prefix("stablehlo.")?))) {
            let classes: Vec<_> = classifiers.classes(&ir, op).collect();
            assert_eq!(is_communication_name(&ir, op.name(&ir)), classes.contains(&"communication"), "{name}");
            classes.into_iter().for_each(|class| _ = members.entry(class.to_string()).or_default().insert(name.into()));
        }
    }
    let listed = |class: &str| Vec::from_iter(members[class].clone()).join(" ");
    assert_eq!(listed("reduce"), "reduce reduce_window");
    assert_eq!(listed("dot"), "cholesky dot dot_general einsum");
    assert_eq!(listed("convolution"), "convolution dynamic_conv");
    assert_eq!(listed("return"), "return");
    assert_eq!(
        listed("communication"),
        "all_gather all_reduce all_to_all collective_broadcast collective_permute cross-replica-sum recv reduce_scatter send"
    );
    assert!(!is_communication_name(&ir, "no.such_op"));
}

#[test]
fn sizes_follow_the_element_type() {
    let context = lenient_context();
    let size = |ty| byte_size(&context, &[context.parse_type(ty).unwrap()]);
    let known = ["tensor<3xi1>", "tensor<3xi4>", "tensor<3xcomplex<f32>>", "tuple<tensor<bf16>, !stablehlo.token>"];
    assert_eq!(known.map(size), [3, 2, 24, 2].map(Some));
    assert_eq!(["tensor<?xf32>", "tensor<*xf32>", "tensor<3x!quant.uniform<i8:f32, 1.0>>"].map(size), [None; 3]);
}

#[test]
fn groups_are_found_above_100_devices() {
    let groups: Vec<Vec<i64>> = vec![(0..64).collect(), (64..128).collect()];
    let text = all_reduce("out", "x").replace("[[0, 1]]> : tensor<1x2", &format!("{groups:?}> : tensor<2x64"));
    let printed = opt(&[], program(&text, "")).unwrap();
    assert!(printed.contains("dense<\"0x"));
    assert_eq!(
        stats(&printed)["collectives"],
        json!([{"kind": "all_reduce", "bytes": 64, "groups": groups, "count": 1}])
    );
}

#[test]
fn products_count_two_flops_for_each_term() {
    let flops = |lhs: &str, rhs: &str, op: &str, result: &str| {
        let (lhs, rhs) = (format!("tensor<{lhs}xf32>"), format!("tensor<{rhs}xf32>"));
        let text = format!(
            "func.func @f(%a: {lhs}, %b: {rhs}) {{ %c = {op} : ({lhs}, {rhs}) -> tensor<{result}xf32> return }}"
        );
        stats(&text)["flops"].as_u64()
    };
    let batched = "stablehlo.dot_general %a, %b, batching_dims = [0] x [2], contracting_dims = [2] x [0]";
    assert_eq!(flops("2x3x5", "5x7x2", batched, "2x3x7"), Some(2 * 210));
    assert_eq!(flops("2x?x5", "5x7x2", batched, "2x?x7"), None);
    assert_eq!(flops("3x5", "5", "stablehlo.dot %a, %b", "3"), Some(30));
    assert_eq!(flops("3x5", "7x5", r#"stablehlo.einsum %a, %b, config = "ik,jk->ij""#, "3x7"), Some(210));
    assert_eq!(flops("3", "3", "stablehlo.custom_call @attention(%a, %b)", "3"), None);
    assert_eq!(flops("3", "3", r#""other.op"(%a, %b)"#, "3"), None);
}

#[test]
fn a_loop_is_multiplied_out_only_if_its_length_is_certain() {
    let cases = [
        (0, "LT, %i, %ten", 1, Some(10)),
        (0, "LT, %i, %kept", 3, Some(4)),
        (0, "LE, %i, %ten", 5, Some(3)),
        (0, "GT, %ten, %i", 2, Some(5)),
        (20, "GE, %i, %ten", -5, Some(3)),
        (20, "LT, %ten, %i", -4, Some(3)),
        (20, "LT, %i, %ten", 1, Some(0)),
        (4, "NE, %i, %ten", 2, Some(3)),
        (10, "EQ, %i, %ten", 1, Some(1)),
        (4, "NE, %i, %ten", 4, None),
        (4, "NE, %i, %ten", -2, None),
        (0, "LT, %i, %ten", 0, None),
        (0, "LT, %i, %ten", -1, None),
        (0, "LT, %i, %n", 1, None),
        (1, "LT, %i, %ten", i32::MAX.into(), None),
    ];
    for (start, condition, step, trips) in cases {
        let costs = stats(&program(&repeat(start, condition, step, &dot("next", "y")), ""));
        assert_eq!(costs["ops"]["stablehlo.dot_general"].as_u64(), trips, "{start} {condition} {step}");
        assert_eq!(costs["flops"].as_u64(), trips.map(|trips| trips * DOT));
    }
}

#[test]
fn calls_are_expanded_with_the_constants_that_they_pass() {
    let function = program(&repeat(0, "LT, %i, %n", 1, &all_reduce("next", "y")), "").replace("@main", "private @f");
    let calls = "%two = stablehlo.constant dense<2> : I
                 %four = stablehlo.add %two, %two : I
                 %y = call @f(%x, %two) : (T, I) -> T
                 %out = call @f(%y, %four) : (T, I) -> T";
    let costs = stats(&program(calls, &function));
    assert_eq!([&costs["bytes"], &costs["ops"]["stablehlo.while"]], [6 * 64, 2]);
    let costs = stats(&program(&calls.replace("%y, %four", "%y, %n"), &function));
    assert_eq!(json!([costs["bytes"], costs["bytes_at_least"], costs["flops"]]), json!([null, 2 * 64, 0]));
}

#[test]
fn branches_are_known_if_they_agree_or_one_is_chosen() {
    let flops = |index: &str, second: &str| {
        let (first, second) = (dot("a", "x"), dot("a", "x") + second);
        let text = format!(
            r#"%c = stablehlo.constant dense<-1> : I
               %out = "stablehlo.case"({index}) ({{ {first} stablehlo.return %a : T }}, {{ {second} stablehlo.return %a : T }}) : (I) -> T"#
        );
        let costs = stats(&program(&text, ""));
        json!([costs["flops"], costs["flops_at_least"]])
    };
    assert_eq!(flops("%n", ""), json!([DOT, DOT]));
    assert_eq!(flops("%n", &dot("b", "a")), json!([null, DOT]));
    assert_eq!(flops("%c", &dot("b", "a")), json!([2 * DOT, 2 * DOT]));
}

#[test]
fn recursion_and_declarations_are_unknown_and_deep_calls_are_exact() {
    let call = |result: &str, callee: &str| format!("%{result} = call @{callee}(%x, %n) : (T, I) -> T\n");
    let function = |name: &str, body: String| program(&body, "").replace("@main", &format!("private @{name}"));
    let cycle = function("f", call("out", "g")) + &function("g", all_reduce("y", "x") + &call("out", "f"));
    let costs = stats(&program(&call("out", "f"), &cycle));
    assert_eq!(json!([costs["flops"], costs["bytes"]]), json!([null, null]));
    assert_eq!(stats(&program(&call("out", "f"), "func.func private @f(T, I) -> T"))["flops"], json!(null));

    let link = |at: u32| {
        (if at < 40 { call("y", &format!("f{}", at + 1)) } else { String::new() })
            + &call("out", &format!("f{}", at + 1))
    };
    let chain: String = (0..3000).map(|at| function(&format!("f{at}"), link(at))).collect();
    assert_eq!(stats(&program(&call("out", "f0"), &(chain + &function("f3000", dot("out", "x")))))["flops"], DOT << 40);
}

#[test]
fn the_tables_say_unknown() {
    let body = dot("a", "x") + &all_reduce("b", "a") + &repeat(0, "LT, %i, %n", 1, &dot("next", "y"));
    let expected = "\
FLOPs: unknown (at least 128)
Bytes communicated: 64

Op                                    Count                   FLOPs
stablehlo.constant     unknown (at least 2)
stablehlo.all_reduce                      1
stablehlo.dot_general  unknown (at least 1)  unknown (at least 128)
stablehlo.while                           1
stablehlo.add                       unknown
stablehlo.compare                   unknown

Class                         Count
communication                     1
dot            unknown (at least 1)

Collective  Count  Bytes each  Among
all_reduce      1          64  groups [[0, 1]]
";
    assert_eq!(run_program(&["stats", "-"], program(&body, "")).unwrap(), expected);
    assert_eq!(run_program(&["stats", "-"], "").unwrap_err(), "error: the module defines no function\n");
}
