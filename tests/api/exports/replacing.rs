//! Files that replace a linked dialect, and the Rust code that they name.

use regiolect::prelude::*;
use regiolect_definitions::yaml::{export, load};
use regiolect_tests::lenient_context;

use super::{outcome, try_load};

#[derive(Dialect)]
pub struct Swap;

#[constraint("an even number")]
fn even(context: &Context, value: Attribute) -> bool {
    value.as_i64(context).is_some_and(|number| number % 2 == 0)
}

#[derive(Type)]
#[ty(dialect = Swap)]
pub struct Cell {
    pub size: u32,
}

#[op(dialect = Swap, verify, format($count attr-dict))]
pub struct Checked {
    count: Attr<Where<i64, Even>>,
}

impl Verify for Checked {
    fn verify(self, ir: &Verifier) -> Result {
        ensure!(self.count(ir) < 10, "counts too far");
        Ok(())
    }
}

#[op(dialect = Swap, format($level attr-dict ":" type($cell)))]
pub struct Plain {
    level: Attr<i32>,
    cell: OpResult<Cell>,
}

fn edited(dialect: &str, from: &str, to: &str) -> Result<Context> {
    let text = export(&Context::new(), dialect).unwrap();
    assert!(text.contains(from), "{text}");
    try_load(&text.replace(from, to))
}

fn refusal(dialect: &str, from: &str, to: &str) -> String {
    edited(dialect, from, to).err().unwrap().to_string()
}

#[test]
fn new_syntax_keeps_casts_values_and_hooks() {
    let mut ir = Ir::new(&edited("swap", "$count attr-dict", "$count `times` attr-dict").unwrap());
    let module = ir.parse("swap.checked 4 times %0 = swap.plain 1 : <8>").unwrap();
    assert_eq!(module.ops_of_type::<Checked>(&ir).next().unwrap().count(&ir), 4);
    let ty = module.ops_of_type::<Plain>(&ir).next().unwrap().cell(&ir).ty(&ir);
    assert_eq!((ty.get::<Cell>(&ir).unwrap().size, ty), (8, ir.ty(Cell { size: 8 })));
    assert!(outcome(&ir, "swap.checked 12 times").unwrap_err().contains("counts too far"));
    assert!(outcome(&ir, "swap.checked 3 times").unwrap_err().contains("an even number"));
}

#[test]
fn a_hook_can_be_dropped() {
    assert!(outcome(&edited("swap", "hooks: [verify]", "").unwrap(), "swap.checked 12").is_ok());
}

#[test]
fn an_op_with_hooks_can_be_narrowed_but_not_widened() {
    let linked = "{all_of: [{integer: i64}, {predicate: Even, summary: an even number}]}";
    let context = edited("swap", linked, "{all_of: [{integer: i64}, {bounds: {min: 2}}]}").unwrap();
    assert!(outcome(&context, "swap.checked 2").is_ok());
    assert!(outcome(&context, "swap.checked 0").unwrap_err().contains("at least 2"));
    assert!(outcome(&context, "swap.checked 3").unwrap_err().contains("keeps Rust code that relies on this"));
}

#[test]
fn an_op_without_hooks_can_become_another() {
    let mut ir = Ir::new(&edited("swap", "{integer: i32}", "string").unwrap());
    let module = ir.parse("%0 = swap.plain \"high\" : <8>").unwrap();
    assert_eq!(module.ops_of_type::<Plain>(&ir).count(), 0);
}

#[test]
fn a_changed_type_is_not_its_rust_struct_and_nor_are_the_ops_on_it() {
    let mut ir = Ir::new(&edited("swap", "kind: u32", "kind: string").unwrap());
    let module = ir.parse("%0 = swap.plain 1 : <\"big\">").unwrap();
    assert_eq!(module.ops_of_type::<Plain>(&ir).count(), 0);
    assert!(ir.parse_type("!swap.cell<\"big\">").unwrap().get::<Cell>(&ir).is_none());
    assert_eq!(ir.ty(Cell { size: 8 }).display(&ir).to_string(), "!swap.cell<8>");
}

#[test]
fn rust_code_cannot_lose_what_it_relies_on() {
    let refused = |dialect, from, to, reason| assert!(refusal(dialect, from, to).contains(reason), "{reason}");
    refused("swap", "name: count", "name: total", "because the `name` of `count` is not that of the linked one");
    refused("func", "ValidFunction, ", "", "relies on the trait `ValidFunction`");
    refused("scf", "hooks: [verify, ", "hooks: [", "relies on the hook `verify`");
}

#[test]
fn all_missing_rust_code_is_named_with_its_line() {
    let text = "version: 1\ndialect: new\nhooks: [constants]\nops:\n- name: o\n  hooks: [verify]\n  traits: [Odd]
  interfaces: [CallLike]\n  fields: [{name: a, kind: attribute, constraint: {predicate: Prime}}]
  format: custom<Roman>($a) attr-dict";
    let error = try_load(text).err().unwrap().to_string();
    for expected in [
        "3:9: error: this program lacks the hook `constants` of 'new' and 5 more",
        "6:11: note: it lacks the hook `verify` of 'new.o'",
        "7:12: note: it lacks the trait `Odd`",
        "8:16: note: it lacks the implementation of `CallLike` for 'new.o'",
        "9:51: note: it lacks the predicate `Prime`",
        "10:11: note: it lacks a directive `Roman` that takes these arguments",
    ] {
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_new_op_can_use_linked_predicates_and_directives() {
    let text =
        "{version: 1, dialect: new, ops: [{name: o, format: '(custom<SymbolVisibility>($v)^)? $n attr-dict', fields: [
        {name: v, kind: attribute, arity: optional, constraint: string},
        {name: n, kind: attribute, constraint: {all_of: [{integer: i8}, {predicate: Even}]}}]}]}";
    let context = try_load(text).unwrap();
    assert!(outcome(&context, "new.o private 2").unwrap().contains("new.o private 2"));
    assert!(outcome(&context, "new.o 3").unwrap_err().contains("an even number"));
    let error = try_load(&text.replace("constraint: string", "constraint: unit")).err().unwrap();
    assert!(error.to_string().contains("a directive `SymbolVisibility` that takes these arguments"));
}

#[test]
fn files_load_in_either_order() {
    for order in [["arith", "math"], ["math", "arith"]] {
        let context = lenient_context();
        order.iter().for_each(|name| load(&context, &export(&Context::new(), name).unwrap()).unwrap());
        let text = "%0 = arith.constant 1.0 : f32 %1 = math.sin %0 fastmath<nnan> : f32";
        assert!(outcome(&context, text).unwrap().contains("math.sin %cst fastmath<nnan> : f32"));
    }
}
