//! Checks the format engine against ODS. Each definition here repeats the format of one of MLIR's, under the name
//! `mirror.dialect.name`.

use libtest_mimic::{Failed, Trial};
use regiolect::prelude::*;
use regiolect_tests::opt;

use crate::mlir_opt::mlir_opt;

#[derive(Dialect)]
struct Mirror;

#[op(dialect = Mirror, name = "emitc.verbatim", format($value ("args" $args^ ":" type($args))? attr-dict))]
struct Verbatim {
    value: Attr<str>,
    args: Vec<Operand>,
}

#[op(dialect = Mirror, name = "omp.flush", format(("(" $list^ ":" type($list) ")")? attr-dict))]
struct Flush {
    list: Vec<Operand>,
}

#[op(dialect = Mirror, name = "acc.init", format(
    oilist("device_num" "(" $number ":" type($number) ")" | "if" "(" $condition ")") attr-dict-with-keyword
))]
struct Init {
    number: Option<Operand>,
    condition: Option<Operand<I1>>,
}

#[op(dialect = Mirror, name = "bufferization.dealloc", format(
    (" " "(" $memrefs^ ":" type($memrefs) ")" "if" " " "(" $conditions ")")?
    ("retain" " " "(" $retained^ ":" type($retained) ")")? attr-dict
), infer)]
struct Dealloc {
    memrefs: Vec<Operand>,
    conditions: Vec<Operand<I1>>,
    retained: Vec<Operand>,
    updated: Vec<OpResult<I1>>,
}

impl InferResults for Dealloc {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        Ok(vec![Type::I1; self.retained(ir).len()])
    }
}

#[op(dialect = Mirror, name = "shape.meet", format(
    $lhs "," $rhs ("," "error" "=" $error^)? attr-dict ":" type($lhs) "," type($rhs) "->" type($result)
))]
struct Meet {
    lhs: Operand,
    rhs: Operand,
    error: Option<Attr<str>>,
    result: OpResult,
}

#[op(dialect = Mirror, name = "gpu.printf", format($text attr-dict ("," $args^ ":" type($args))?))]
struct Printf {
    text: Attr<str>,
    args: Vec<Operand>,
}

#[derive(Type)]
#[ty(dialect = Mirror, name = "smt.array", format("<" "[" $domain "->" $range "]" ">"))]
struct Array {
    domain: Type,
    range: Type,
}

#[derive(Type)]
#[ty(dialect = Mirror, name = "smt.sort", format("<" $name ("[" $parameters^ "]")? ">"))]
struct Sort {
    name: String,
    parameters: Vec<Type>,
}

#[derive(Type)]
#[ty(dialect = Mirror, name = "smt.func", format("<" "(" $domain ")" " " $range ">"))]
struct Function {
    domain: Vec<Type>,
    range: Type,
}

#[derive(Type)]
#[ty(dialect = Mirror, name = "smt.int")]
struct Int;

#[derive(Attribute)]
#[attr(dialect = Mirror, name = "llvm.loop_unroll", alias = "loop_unroll", format("<" struct(params) ">"))]
struct Unroll {
    disable: Option<bool>,
    count: Option<Attribute>,
    full: Option<bool>,
}

/// A `~` stands where our names have `mirror.`.
const CASES: &str = r#"
%m, %i, %c = "test.source"() : () -> (memref<2xf32>, index, i1)
%n = "test.source"() : () -> i32
~emitc.verbatim "a" {x}
~emitc.verbatim "{} {}" args %n, %c : i32, i1
~omp.flush
~omp.flush (%m, %m : memref<2xf32>, memref<2xf32>) {x}
~acc.init
~acc.init if (%c) device_num (%i : index) attributes {x}
~bufferization.dealloc (%m : memref<2xf32>) if (%c)
%kept = ~bufferization.dealloc retain (%m : memref<2xf32>) {x}
%0 = ~shape.meet %i, %i : index, index -> index
%1 = ~shape.meet %i, %i, error = "e" {x} : index, index -> index
~gpu.printf "a"
~gpu.printf "b" {x}, %n, %i : i32, index
"test.types"() {
  a = !~smt.array<[!~smt.int -> !~smt.sort<"s">]>,
  b = !~smt.func<(!~smt.int, !~smt.sort<"t" [!~smt.int, !~smt.int]>) !~smt.int>,
  c = #~llvm.loop_unroll<full = true, count = 2 : i32>,
  d = #~llvm.loop_unroll<>
} : () -> ()
"#;

fn prints_as_ods_does() -> Result<(), Failed> {
    let ours = opt(&[], CASES.replace('~', "mirror."))?.replace("mirror.", "");
    let theirs = mlir_opt(&[], &CASES.replace('~', ""))?;
    if ours == theirs { Ok(()) } else { Err(format!("we print\n{ours}and mlir-opt prints\n{theirs}").into()) }
}

pub fn trials() -> Vec<Trial> {
    vec![Trial::test("formats_print_as_ods_does", prints_as_ods_does)]
}
