//! An op that is only a number is read by a shortcut from the second one on. It must give what the long way gives.

use regiolect::prelude::*;
use regiolect_tests::opt;

/// A dialect with a constant of its own, and an op that looks at constants while it is read.
#[derive(Dialect)]
struct Counting;

/// An index.
#[op(dialect = Counting, traits(ConstantLike), format($value attr-dict))]
struct Count {
    value: Attr<Bounded<i64, 0>>,
    result: OpResult<Index>,
}

/// Gives an integer as wide as its operand says.
#[op(dialect = Counting, infer, format($width attr-dict))]
struct Bits {
    width: Operand<Index>,
    result: OpResult,
}

impl InferResults for Bits {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let Some(width) = self.width(ir).constant_i64(ir) else { bail!("needs a constant") };
        Ok(vec![ir.parse_type(&format!("i{width}"))?])
    }
}

/// The generic form of the last op of `text`, or else the first line of the error without its line number.
fn last_of(text: String) -> Result<String, String> {
    let after = |text: &str, mark| text.split_once(mark).unwrap().1.to_owned();
    match opt(&["--mlir-print-op-generic"], text) {
        Ok(text) => Ok(after(text.lines().rfind(|line| line.contains(" = ")).unwrap(), " = ")),
        Err(error) => Err(after(&after(error.lines().next().unwrap(), ":"), ":")),
    }
}

#[test]
fn the_last_of_many_reads_as_it_does_alone() {
    let earlier = |line| {
        format!(
            "%a{line} = arith.constant {line} : i16\n%b{line} = arith.constant {line}.5 : f32\n\
             %c{line} = arith.constant {line}\n%d{line} = counting.count {line}\n"
        )
    };
    let valid = [
        "arith.constant -7 : i16",
        "arith.constant 65535 : i16",
        "arith.constant 0x7FC00000 : f32",
        "arith.constant 7",
        "arith.constant 7 : i8",
        "arith.constant true",
        "arith.constant {tag} 7 : i16",
        "arith.constant 7 : i16 loc(\"here\")",
        "counting.count 7",
        "counting.count 7 {tag}",
        "counting.count 7\n{tag}",
    ];
    let invalid = [
        "arith.constant 65536 : i16",
        "arith.constant 7 : f32",
        "arith.constant 7 : si16",
        "arith.constant 7 : i16 {tag}",
        "arith.constant - : i16",
        "counting.count -7",
        "counting.count 7.0",
        "counting.count 7 : i64",
    ];
    for (index, op) in valid.into_iter().chain(invalid).enumerate() {
        let alone = last_of(format!("%x = {op}"));
        assert_eq!(alone.is_ok(), index < valid.len(), "{op}: {alone:?}");
        for count in [1, 200] {
            assert_eq!(last_of(format!("{}%x = {op}", (0..count).map(earlier).collect::<String>())), alone, "{op}");
        }
    }
}

#[test]
fn a_hook_sees_the_number_of_the_op_just_before() {
    let pair = |line| format!("%w{line} = counting.count {line}\n%b{line} = counting.bits %w{line}\n");
    for count in [3, 20_000] {
        let text = opt(&["--mlir-print-op-generic"], (1..=count).map(pair).collect::<String>()).unwrap();
        let widths = text.lines().filter_map(|line| line.split_once("(index) -> i")?.1.parse::<u32>().ok());
        assert!(widths.eq(1..=count));
    }
}

#[test]
fn a_number_that_ends_a_block_or_a_share_of_the_text_is_kept() {
    let constant = |number: u32| format!("%c{number} = arith.constant {number} : i32\n");
    let module = |first| format!("module {{\n{}}}\n", (first..first + 500).map(constant).collect::<String>());
    for text in [(0..40_000).map(constant).collect::<String>(), (0..40_000).step_by(500).map(module).collect()] {
        let text = opt(&[], text).unwrap();
        let numbers = text.lines().filter_map(|line| line.split_once("constant ")?.1.strip_suffix(" : i32"));
        assert!(numbers.map(|number| number.parse::<u32>().unwrap()).eq(0..40_000));
    }
}
