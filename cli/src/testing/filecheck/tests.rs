use super::*;

fn check(arguments: &str, source: &str, output: &str) -> Result<(), String> {
    let arguments: Vec<_> = arguments.split_whitespace().chain(["f"]).map(String::from).collect();
    let options = Options::parse(&arguments)?;
    Checks::parse("f", source, &options, &[]).and_then(|checks| checks.run(output)).map_err(|failure| failure.0)
}

#[test]
fn tells_good_output_from_bad() {
    // Options, checks, an output that passes, and one that fails.
    let cases = [
        ("", "CHECK: a  b\r\nCHECK: c", "a\tb\r\nc", "c a b"),
        ("", "CHECK: a\nCHECK-NEXT: b", "a\nb", "a\n\nb"),
        ("", "CHECK: a\nCHECK-SAME: b", "a b", "a\nb"),
        ("", "CHECK: a\nCHECK-EMPTY:\nCHECK-NEXT: b", "a\n\nb", "a\n \nb"),
        ("", "CHECK: a\nCHECK-NOT: x\nCHECK: b", "x a b x", "a x b"),
        ("", "CHECK-DAG: a\nCHECK-DAG: b\nCHECK-DAG: a", "b a a", "b a"),
        ("", "CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b", "a b x", "b a"),
        ("", "CHECK-LABEL: f\nCHECK: x\nCHECK-LABEL: g", "f x g", "f g x g"),
        ("", "CHECK-COUNT-2: a\nCHECK-NOT: a", "a a", "a"),
        ("", "CHECK{LITERAL}: [[1]] {{", "[[1]] {{", "1"),
        ("", "COM: CHECK: x\nMY-CHECK: x\nCHECK: a", "a", "x"),
        ("", "CHECK: a{{[^x]+}}b{{$}}", "a-b\n", "a\nb"),
        ("", "CHECK: a{{[[:space:]]+}}b", "a\n b", "ab"),
        ("", "CHECK: [[V:%[a-z]+]] =\nCHECK: use[[[V]]]", "%a =\nuse[%a]", "%a =\nuse[%b]"),
        ("", "CHECK: [[T:i1|i16]]\nCHECK: <[[T]]>", "i16 <i16>", "i16 <i1>"),
        ("", "CHECK: [[V:%.*]], {{.*}}[[V]])", "%x, %y)\n%a, %b, %a)", "%a, %b, %c)"),
        ("", "\nCHECK: f:[[@LINE+1]]:[[#@LINE - 1]]", "f:3:1", "f:2:1"),
        ("", "CHECK: %[[#N:]]\nCHECK: %[[#N+1]]", "%9 %10", "%9 %11"),
        ("", "CHECK: 0x[[#%X,N:]]\nCHECK: [[#N+1]] [[#%d,N-20]]", "0xE F -6", "0xE 15 -6"),
        ("--check-prefixes=A,B", "A: a\nB-NEXT: b\nC: c\n// A note\n%A : i1", "a\nb", "a b"),
        ("--strict-whitespace", "CHECK: a  b", "a  b", "a b"),
        ("--match-full-lines", "CHECK: a", " a \n", "ab"),
        ("--implicit-check-not x", "CHECK: ax", "ax b", "ax x"),
        ("--enable-var-scope", "CHECK: [[$G:.]]\nCHECK-LABEL: f\nCHECK: [[$G]]", "a f a", "a f b"),
        ("--allow-empty", "CHECK-NOT: a", "", "a"),
        ("-DT=i32 -D#N=2", "CHECK: [[#N+1]]x[[T]]", "3xi32", "3xi64"),
    ];
    for (arguments, source, good, bad) in cases {
        assert_eq!(check(arguments, source, good), Ok(()), "{source}");
        assert!(check(arguments, source, bad).is_err(), "{source}");
    }
}

#[test]
fn refuses_mistakes() {
    let cases = [
        ("", "nothing", "f: error: no check has the prefix `CHECK`"),
        ("--check-prefixes=A,B", "A: a", "f: error: no check has the prefix `B`"),
        ("--ignore-case", "CHECK: a", "FileCheck does not support `--ignore-case`"),
        ("", "CHECK: a\n// CHECK-NXET: b", "f:2: error: `CHECK-NXET` is not a check"),
        ("", "CHECK: a\n// CHEKC-NEXT: b", "f:2: error: `CHEKC-NEXT` is not a check"),
        ("", "CHECK-COUNT-0: a", "f:1: error: `CHECK-COUNT-0` is not a check"),
        ("", "CHECK: a\n// CHECK-NEXT b", "f:2: error: `CHECK-NEXT` needs `:`"),
        ("", "CHECK-NEXT: a", "f:1: error: CHECK-NEXT has no earlier match to follow"),
        ("", "CHECK:", "f:1: error: CHECK has no pattern"),
        ("", "CHECK: {{a", "f:1: error: `{{` is not closed"),
        ("", "CHECK: [[1, 2]]", "f:1: error: `1, 2` is not a variable name"),
        ("", "CHECK-LABEL: [[V:a]]", "f:1: error: CHECK-LABEL cannot define or use variables"),
        ("", "CHECK: [[#N:]] [[#N]]", "f:1: error: the number `N` cannot be used on the line that defines it"),
        ("", "CHECK-NOT: [[V]]", "f:1: error: CHECK-NOT: `V` is not defined"),
        ("--enable-var-scope", "CHECK: [[V:a]]\nCHECK-LABEL: b\nCHECK: [[V]]", "f:3: error: CHECK: `V` is not defined"),
    ];
    for (arguments, source, expected) in cases {
        let report = check(arguments, source, "a b a").unwrap_err();
        assert!(report.starts_with(expected), "{report}");
    }
}

#[test]
fn a_failure_shows_the_pattern_and_the_output() {
    let report = check("", "CHECK: [[V:%.]] =\nCHECK-NEXT: return [[V]]", "module\n%a = op\nreturn %b\n");
    let expected = "f:2: error: CHECK-NEXT: no match in the rest of the output
  pattern: return [[V]]
  with V = %a
  output:
      1 | module
  >   2 | %a = op
      3 | return %b";
    assert_eq!(report.unwrap_err(), expected);
}
