//! The commands work on a user's dialect through the interfaces.

use regiolect::prelude::*;
use regiolect_analysis::interfaces::{ControlFlow, DotLike, Exchange, Flops, NoFlops, Runs};
use regiolect_analysis::{Constants, Known, Transfer, classifier};
use regiolect_tests::{run_program, split, stats};
use serde_json::json;

#[derive(Dialect)]
struct Fleet;

#[op_shape(dialect = Fleet, format($input attr-dict ":" type($input)))]
struct Unary<T> {
    input: Operand<T>,
    output: OpResult<T>,
}

#[op(like = Unary, traits(Pure, DotLike), implements(Flops))]
struct Square;

impl Flops for Square {
    fn flops(self, _: &Ir) -> Option<u128> {
        Some(1000)
    }
}

#[op(like = Unary, traits(Pure, NoFlops))]
struct Relabel;

#[op(like = Unary, implements(Exchange))]
struct Gossip;

impl Exchange for Gossip {
    fn transfer(self, ir: &Ir) -> Option<Transfer> {
        Some(Transfer { groups: Known::Is(vec![vec![3, 4]]), ..Transfer::collective(ir, self.op()) })
    }
}

#[op(dialect = Fleet, traits(NoTerminator), implements(ControlFlow), format($count $body attr-dict))]
struct Repeat {
    count: Operand<I32>,
    body: Region,
}

impl ControlFlow for Repeat {
    fn runs(self, ir: &Ir, constants: &Constants) -> Runs {
        constants.integer(self.count(ir)).map_or(Runs::Unknown, |count| Runs::Exactly(vec![count.max(0) as u128]))
    }
}

classifier!("relabelling", |ir, op| op.is::<Relabel>(ir));

#[test]
fn its_ops_are_measured_and_split() {
    let text = "func.func @f(%x: vector<4xf16>) -> vector<4xf16> {
        %three = arith.constant 3 : i32
        %a = fleet.relabel %x : vector<4xf16>
        fleet.repeat %three { %b = fleet.square %a : vector<4xf16> }
        %c = fleet.gossip %a : vector<4xf16>
        return %c : vector<4xf16>
    }";
    let costs = stats(text);
    assert_eq!([&costs["flops"], &costs["bytes"]], [3000, 8]);
    assert_eq!(costs["classes"], json!({"communication": 1, "dot": 3, "relabelling": 1}));
    let folder = tempfile::tempdir().unwrap();
    let part = &split(text, folder.path(), &[]).unwrap()["parts"][1];
    assert_eq!(json!([part["kind"], part["groups"], part["depends_on"]]), json!(["gossip", [[3, 4]], [0]]));
}

#[test]
fn a_dialect_can_come_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let [yaml, parts] = ["d.yaml", "parts"].map(|name| folder.path().join(name).display().to_string());
    let op = "{name: id, variables: [{name: T}], traits: [Pure], format: '$x attr-dict `:` type($x)',
        fields: [{name: x, kind: operand, constraint: $T}, {name: y, kind: result, constraint: $T}]}";
    std::fs::write(&yaml, format!("{{version: 1, dialect: d, ops: [{op}]}}")).unwrap();
    let text = super::program("%out = d.id %x : T", "");
    assert!(run_program(&["stats", "-"], &text).is_err());
    assert!(run_program(&["stats", "-", "--definitions", &yaml], &text).unwrap().contains("d.id"));
    run_program(&["split", "-", "--definitions", &yaml, "-o", &parts], &text).unwrap();
    assert!(std::fs::read_to_string(folder.path().join("parts/part_00000.mlir")).unwrap().contains("d.id %arg0"));
}
