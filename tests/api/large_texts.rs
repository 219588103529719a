//! Large texts take other paths than small ones: templates of lines, and threads. The outcome must be the same.

use regiolect_tests::{GENERIC, cases_in, opt, significant_lines};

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
            let repeated = opt(&["--mlir-print-local-scope"], format!("{}{padding}", once.repeat(3))).unwrap();
            let expected = opt(&["--mlir-print-local-scope"], &once).unwrap();
            let (lines, expected): (_, Vec<_>) =
                (significant_lines(&repeated), expected.lines().map(str::trim).collect());
            assert_eq!(lines[..3 * expected.len()], expected.repeat(3), "{}", case.name);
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
