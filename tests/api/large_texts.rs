//! Large texts take other paths than small ones: templates of lines, and threads. The outcome must be the same.

use regiolect::prelude::*;
use regiolect_tests::{GENERIC, cases_in, lenient_context, opt, significant_lines};

const ONE_THREAD: &str = "--mlir-disable-threading";

fn functions(count: usize, body: impl Fn(usize) -> String) -> String {
    (0..count)
        .map(|index| format!("func.func @f{index}(%a: i32, %b: i32, %w: i64) {{\n{}\n  return\n}}\n", body(index)))
        .collect()
}

#[test]
fn every_op_reads_and_prints_the_same_when_it_repeats() {
    let is_plain = |text: &str| !text.contains("{-#") && !text.contains("distinct") && !text.contains("loc(");
    let padding = "\"my.padding\"() : () -> ()\n".repeat(400);
    for case in cases_in("ops").into_iter().filter(|case| is_plain(&case.text)) {
        for flags in [&["--mlir-print-local-scope"][..], &["--mlir-print-local-scope", GENERIC]] {
            let once = format!("module {{\n{}}}\n", opt(flags, &case.text).unwrap());
            let repeated = opt(&["--mlir-print-local-scope"], format!("{}{padding}", once.repeat(4))).unwrap();
            let expected = opt(&["--mlir-print-local-scope"], &once).unwrap();
            let (lines, expected): (_, Vec<_>) =
                (significant_lines(&repeated), expected.lines().map(str::trim).collect());
            assert_eq!(lines[..4 * expected.len()], expected.repeat(4), "{}", case.name);
        }
    }
}

#[test]
fn a_repeated_line_is_still_checked() {
    let with_last = |last: &'static str| {
        let text = functions(300, |index| if index == 299 { last } else { "  %c = arith.addi %a, %b : i32" }.into());
        opt(&[], text)
            .map(|text| text.lines().rev().nth(4).unwrap().trim().to_owned())
            .map_err(|it| it.lines().next().unwrap().to_owned())
    };
    assert_eq!(with_last("  %c = arith.addi %b, %a : i32").unwrap(), "%0 = arith.addi %arg1, %arg0 : i32");
    assert!(
        with_last("  %c = arith.addi %a, %w : i32")
            .unwrap_err()
            .contains(":1198:23: error: the value '%w' is used as 'i32'")
    );
    assert!(with_last("  %c = arith.addi %a, %b#1 : i32").unwrap_err().contains("has no result #1"));
    assert!(with_last("  %c = arith.addi %a, %none : i32").unwrap_err().contains("undeclared value '%none'"));
    assert!(with_last("  %c:2 = arith.addi %a, %b : i32").unwrap_err().contains("the text names 2"));
}

#[test]
fn what_differs_beside_the_operands_is_not_taken_from_an_earlier_line() {
    let body = |index| {
        format!(
            "  \"my.op\"(%a) {{text = \"%x{index}\"}} : (i32) -> ()\n  %c = unrealized_conversion_cast to i8\n  {}",
            ["", "{tag}"][index % 2]
        )
    };
    let text = opt(&[], functions(300, body).replace("unrealized", "builtin.unrealized")).unwrap();
    assert_eq!((text.matches("\"%x299\"").count(), text.matches("{tag}").count()), (1, 150));
}

#[test]
fn a_line_whose_subscripts_repeat_is_not_taken_from_one_where_they_differ() {
    let load = |index: usize, second: &str| format!("  %x{index} = affine.load %m[%i, {second}] : memref<?x?xi8>\n");
    let loads: String = (0..400).map(|index| load(index, if index < 399 { "%j" } else { "%i" })).collect();
    let text = format!(
        "func.func @f(%m: memref<?x?xi8>, %i: index, %j: index) {{\n{loads}  %y = arith.constant 1 : i8\n  return\n}}"
    );
    assert_eq!(opt(&[GENERIC], text).unwrap().matches("(%arg0, %arg1) <").count(), 1);
}

#[test]
fn threads_change_neither_the_text_nor_the_first_error() {
    let lines = |index: usize| {
        (0..if index == 7 { 40_000 } else { 20 })
            .map(|line| format!("  %c{line} = arith.constant {} : i32\n", line % 9))
            .collect()
    };
    let text = functions(600, lines);
    assert_eq!(opt(&[], &text).unwrap(), opt(&[ONE_THREAD], &text).unwrap());
    let broken =
        functions(600, |index| lines(index + 8) + if index % 100 == 99 { "  arith.addf %a, %a : i32" } else { "" });
    assert_eq!(opt(&[], &broken).unwrap_err(), opt(&[ONE_THREAD], &broken).unwrap_err());
}

/// Enough text before and after `middle` that another thread starts reading in `before`.
fn around(first: &str, middle: &str, last: &str) -> String {
    let filler = |range: std::ops::Range<usize>| -> String {
        range.map(|line| format!("  %v{} = \"my.op\"(%v{line}, %v0) : (i32, i32) -> i32\n", line + 1)).collect()
    };
    let (before, after) = (filler(0..11_000), filler(11_000..13_000));
    format!("{first}\n  %v0 = \"my.start\"() : () -> i32\n{before}{middle}\n{after}{last}\n")
}

#[test]
fn reading_ahead_changes_nothing() {
    let (open, close) = ("func.func @f(%a: i32) {", "  return\n}");
    let region = |inside: &str| format!("\"my.region\"() ({{\n{inside}\n}}) : () -> ()");
    let (define, consume) = ("%x = \"my.op\"() : () -> i32", "\"my.use\"(%x) : (i32) -> ()");
    let distinct = |id: u8| format!("\"my.op\"() {{a = #my.a<distinct[{id}]<>>, b = distinct[{id}]<>}} : () -> ()");
    let unknown_distinct = "\"my.op\"() {a = #my.a<distinct[3]<>>} : () -> ()\n";
    let nested = |depth: usize| (0..depth).fold(String::new(), |inside, _| region(&inside));
    let valid = [
        around(open, "%b = arith.addi %a, %v3 : i32 loc(#late)", "return\n}\n#late = loc(\"a\":1:2)"),
        around(open, "call @f(%a) : (i32) -> ()", close),
        around(open, "cf.br ^next(%a : i32)\n^next(%n: i32):", close),
        around(consume, define, ""),
        around("", consume, define),
        around("", &region(define), define),
        around("#a = 1", "\"my.op\"() {a = #a} : () -> ()\n#b = 2\n\"my.op\"() {b = #my.b<#b>} : () -> ()", ""),
        around(&distinct(7), &(distinct(3) + &distinct(7)), ""),
        around("", "\"my.op\"() {a = dense_resource<blob> : tensor<1xi8>} : () -> ()", ""),
        around("", &nested(40), ""),
        around(&distinct(7), &(unknown_distinct.repeat(4) + &"\"my.op\"() : () -> ()\n".repeat(500)).repeat(40), ""),
    ];
    let invalid = [
        around(define, define, ""),
        around(define, &region(define), ""),
        around(open, consume, close),
        around(open, "\"my.use\"(%a) : (i64) -> ()", close),
        around(open, "\"my.use\"(%a#1) : (i32) -> ()", close),
        around(open, "\"my.use\"(%a) : (i32) ->", close),
        around(open, "%b = arith.addf %a, %a : i32 loc(unknown)", close),
        around(open, consume, &format!("{define}\n{close}")),
    ];
    for (index, text) in valid.iter().chain(&invalid).enumerate() {
        let outcome = opt(&["--mlir-print-debuginfo"], text);
        assert_eq!(outcome.is_ok(), index < valid.len(), "case {index}: {:?}", outcome.as_ref().err());
        assert!(outcome == opt(&["--mlir-print-debuginfo", ONE_THREAD], text), "case {index}");
    }
}

/// Use lists are made when first asked for: after reading, at a use before a definition, or for an earlier text.
#[test]
fn each_value_that_was_read_knows_its_uses_latest_first() {
    let (define, consume) = ("%x = \"my.op\"() : () -> i32", "\"my.use\"(%x, %x) : (i32, i32) -> ()");
    let cases = [["", "", ""], [consume, define, consume], ["", consume, define], [define, consume, ""]];
    for ([first, middle, last], has_threads) in cases.into_iter().flat_map(|case| [(case, false), (case, true)]) {
        let mut ir = Ir::new(&lenient_context());
        ir.allow_threads(has_threads);
        for _ in 0..2 {
            let module = ir.parse(&around(first, middle, last)).unwrap();
            let mut expected = std::collections::HashMap::<_, Vec<_>>::new();
            for op in module.walk(&ir) {
                (0..).zip(op.operands(&ir)).for_each(|(index, &it)| expected.entry(it).or_default().push((op, index)));
            }
            for value in module.walk(&ir).flat_map(|op| op.results(&ir)) {
                let uses = value.uses(&ir).map(|it| (it.op(&ir), it.index(&ir)));
                assert!(uses.eq(expected.remove(&value).into_iter().flatten().rev()));
            }
            assert!(expected.is_empty());
        }
    }
}

#[test]
#[should_panic(expected = "still uses its result")]
fn an_op_that_was_just_read_cannot_be_erased_while_it_is_used() {
    let mut ir = Ir::new(&lenient_context());
    let module = ir.parse(&around("", "", "")).unwrap();
    let first = module.walk(&ir).nth(1).unwrap();
    ir.erase(first);
}

#[test]
fn long_names_and_deep_lines_survive_repetition() {
    let (long, depth) = (format!("%c{}_i256", "7".repeat(40)), 20);
    let sum = |line| format!("%s{line} = arith.addi %c, %r#1 : i256\n");
    let body = format!(
        "%c = arith.constant {} : i256\n%r:2 = \"my.op\"() : () -> (i256, i256)\n{}",
        "7".repeat(40),
        (0..1_500).map(sum).collect::<String>()
    );
    let text = opt(&[], (0..depth).fold(body, |inside, _| format!("module {{\n{inside}}}\n"))).unwrap();
    let expected = (1..=1_500).map(|line| format!("{:1$}%{line} = arith.addi {long}, %0#1 : i256", "", 2 * depth));
    assert!(text.lines().filter(|line| line.contains("addi")).eq(expected));
}

#[test]
fn threads_number_aliases_in_the_order_of_the_text() {
    let text = functions(6000, |index| {
        format!("  \"my.op\"() {{map = affine_map<(d0) -> (d0 + {})>}} : () -> ()", index * 7919 % 1000)
    });
    assert!(opt(&[], &text).unwrap() == opt(&[ONE_THREAD], &text).unwrap());
}

#[test]
fn default_maps_get_an_alias_only_where_every_op_prints_them() {
    let matmul = "%m = \"my.buffer\"() : () -> memref<2x2xi8>\n\
                  linalg.matmul ins(%m, %m : memref<2x2xi8>, memref<2x2xi8>) outs(%m : memref<2x2xi8>)";
    let text = functions(2000, |_| matmul.into());
    let generic = opt(&[GENERIC], &text).unwrap();
    assert_eq!([&opt(&[], &text).unwrap(), &generic].map(|it| it.matches(" = affine_map").count()), [0, 3]);
    // The custom form would lose this body.
    let unusual = generic.replace("#arith.overflow<none>", "#arith.overflow<nsw>");
    let printed = opt(&[], &unusual).unwrap();
    assert!(printed == opt(&[ONE_THREAD], &unusual).unwrap() && opt(&[GENERIC], &printed).unwrap() == unusual);
}

#[test]
fn threads_print_large_data_in_order() {
    let constant = |index: usize| {
        let data = format!("{index:04X}0123").repeat(if index.is_multiple_of(3) { 70_000 } else { 200 });
        format!("  %c{index} = arith.constant dense<\"0x{data}00000000\"> : tensor<{}xi32>\n", data.len() / 8 + 1)
    };
    let text = functions(2, |_| (0..9).map(constant).collect());
    assert!(opt(&[], &text).unwrap() == opt(&[ONE_THREAD], &text).unwrap());
}
