//! Definitions that are built at run time, without the macros.

use regiolect::define::{Definitions, FieldDef, OpDef, OpHooks, Registered};
use regiolect::prelude::*;
use regiolect::{ErrorKind, OpHandle};

#[derive(Dialect)]
pub struct Late;

#[op(dialect = Late, format("first" attr-dict))]
pub struct Ping;

fn pong(format: &'static str) -> &'static OpDef {
    let hooks = OpHooks::NONE.with_data(&2usize).verified_by(|op, ir| {
        let most: &usize = op.def(ir).and_then(|def| def.hooks.data()).unwrap();
        ensure!(op.discardable_attributes(ir).len() <= *most, "has too many attributes");
        Ok(())
    });
    Box::leak(Box::new(OpDef { mnemonic: "pong", format: Some(format), hooks, ..*Ping::def() }))
}

fn late_with(ops: &[&'static OpDef]) -> Result<Ir> {
    let context = Context::new();
    context.define(&[Definitions { ops: ops.to_vec(), ..context.definitions("late")? }])?;
    Ok(Ir::new(&context))
}

#[test]
fn a_linked_dialect_can_be_extended() {
    let mut ir = late_with(&[Ping::def(), pong("`back` attr-dict")]).unwrap();
    let module = ir.parse("late.ping first late.pong back {a}").unwrap();
    assert_eq!(module.ops_of_type::<Ping>(&ir).count(), 1);
    assert!(ir.parse("late.pong back {a, b, c}").unwrap_err().to_string().contains("has too many attributes"));
    assert!(Ir::new(&Context::new()).parse("late.pong back").is_err());
}

#[interface]
trait Loud {
    fn volume(self, ir: &Ir) -> usize;
}

attach!(op = "late.pong", handle = Pong);

impl Loud for Pong {
    fn volume(self, ir: &Ir) -> usize {
        self.discardable_attributes(ir).len()
    }
}

#[test]
fn a_definition_by_hand_can_have_interfaces_effects_and_speculation() {
    const WRITES: Effect = Effect { kind: EffectKind::Write, value: None };
    let hooks =
        OpHooks::NONE.with_effects(|_, _| vec![WRITES]).with_speculation(|op, ir| Pong::wrap(op).volume(ir) == 0);
    let def = OpDef { hooks, interfaces: &[AnyLoud::implemented_by::<Pong>], ..*pong("attr-dict") };
    let mut ir = late_with(&[Box::leak(Box::new(def))]).unwrap();
    let module = ir.parse("late.pong late.pong {a, b}").unwrap();
    let facts = |op: AnyLoud| (op.volume(&ir), op.is_speculatable(&ir), op.effects(&ir));
    let found: Vec<_> = module.ops_of_type(&ir).map(facts).collect();
    assert_eq!(found, [(0, true, Some(vec![WRITES])), (2, false, Some(vec![WRITES]))]);
}

#[test]
fn definitions_get_the_checks_of_the_macros() {
    let error = |op| late_with(&[op]).err().unwrap().to_string();
    assert!(error(pong("$missing attr-dict")).contains("in 'late.pong', no field is named `missing`"));
    let fields = vec![FieldDef { name: "input", ..FieldDef::PLAIN }].leak();
    let untyped = Box::leak(Box::new(OpDef { fields, ..*pong("$input attr-dict") }));
    assert!(error(untyped).contains("neither shows the type of `input` nor implies it"));
}

#[test]
fn a_replacement_can_stand_for_the_linked_op() {
    let hooks = OpHooks::standing_for(Ping::def(), &[], false);
    let respelled = Box::leak(Box::new(OpDef { format: Some("`second` attr-dict"), hooks, ..*Ping::def() }));
    let mut ir = late_with(&[respelled]).unwrap();
    let module = ir.parse("late.ping second").unwrap();
    let block = module.block(&ir);
    Ping::build(&mut Builder::at(&mut ir, InsertPoint::End(block)));
    assert_eq!(module.ops_of_type::<Ping>(&ir).count(), 2);
    assert_eq!(module.display(&ir).to_string().matches("late.ping second").count(), 2);
}

#[test]
fn building_an_op_that_a_replacement_leaves_out_fails_verification() {
    let mut ir = late_with(&[]).unwrap();
    let module = ir.parse("").unwrap();
    let block = module.block(&ir);
    Ping::build(&mut Builder::at(&mut ir, InsertPoint::End(block)));
    assert!(ir.verify(module).unwrap_err().to_string().contains("change it or leave it out"));
}

#[test]
fn a_dialect_that_is_in_use_cannot_be_replaced() {
    let context = Context::new();
    context.load::<Late>().unwrap();
    let error = context.define(&[context.definitions("late").unwrap()]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::DialectAlreadyLoaded);
}
