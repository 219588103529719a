//! Work that was done for one op is reused for ops like it, and must never be for one that differs.

use regiolect::prelude::*;
use regiolect::{FileRange, LocationData};
use regiolect_dialects::arith::AddI;
use regiolect_tests::{check_shortcuts, lenient_context, opt};

/// A function of many additions, and the last of them.
fn additions() -> (Ir, Op, AddI) {
    let lines: String = (0..400).map(|line| format!("  %v{line} = arith.addi %a, %b : i32\n")).collect();
    let mut ir = Ir::new(&lenient_context());
    let module =
        *ir.parse(&format!("func.func @f(%a: i32, %b: i32, %w: i64, %c: i32) {{\n{lines}  return\n}}")).unwrap();
    let last = module.ops_of_type::<AddI>(&ir).last().unwrap();
    (ir, module, last)
}

fn argument(ir: &Ir, add: AddI, index: usize) -> Value {
    add.block(ir).unwrap().arguments(ir)[index]
}

#[test]
fn an_op_whose_types_change_is_verified_again() {
    let edits: [fn(&mut Ir, AddI); 7] = [
        |ir, add| ir.set_type(add.result(ir), Type::I64),
        |ir, add| ir.set_operand(*add, 0, argument(ir, add, 2)),
        |ir, add| ir.set_operands(*add, &[add.lhs(ir)]),
        |ir, add| ir.set_attribute(*add, "overflowFlags", Attribute::UNIT),
        |ir, add| {
            ir.set_operand(*add, 0, argument(ir, add, 3));
            ir.set_type(add.lhs(ir), Type::I64);
        },
        |ir, add| {
            ir.set_operand(*add, 0, argument(ir, add, 3));
            ir.replace_all_uses(add.lhs(ir), argument(ir, add, 2));
        },
        |ir, add| ir.replace_uses_if(add.lhs(ir), argument(ir, add, 2), |ir, used| used.op(ir) == *add),
    ];
    for (index, edit) in edits.into_iter().enumerate() {
        let (mut ir, module, last) = additions();
        edit(&mut ir, last);
        assert_eq!(ir.verify(module).map_err(|error| error.op()), Err(Some(*last)), "edit {index}");
    }
}

#[test]
fn an_op_whose_attributes_change_prints_them() {
    let (mut ir, module, last) = additions();
    ir.set_attribute(*last, "my.tag", Attribute::UNIT);
    let text = module.to_text(&ir, PrintOptions::default());
    assert!(text.contains("%398 = arith.addi %arg0, %arg1 : i32\n    %399 = arith.addi %arg0, %arg1 {my.tag} : i32"));
}

#[test]
fn changing_a_default_changes_it_for_that_op_alone() {
    let (mut ir, module, last) = additions();
    let flags = ir.parse_attribute("#arith.overflow<nsw>").unwrap();
    ir.set_attribute(*last, "overflowFlags", flags);
    let changed = |ir: &Ir| module.ops_of_type::<AddI>(ir).filter(|add| !add.has_only_defaults(ir)).collect::<Vec<_>>();
    assert_eq!((changed(&ir), last.attribute(&ir, "overflowFlags")), (vec![last], Some(flags)));
    ir.set_attribute(*last, "overflowFlags", None);
    assert_eq!(changed(&ir), []);
}

#[test]
fn bodies_that_differ_a_little_keep_their_difference() {
    let generic = |inputs: &str, body: &str| {
        format!(
            "linalg.generic {{indexing_maps = [#m, #m, #m], iterator_types = [\"parallel\"]}} ins({inputs} : !m, !m) \
             outs(%z : !m) {{\n^bb0(%a: f32, %b: f32, %o: f32):\n%s = {body} : f32\nlinalg.yield %s : f32\n}}\n"
        )
    };
    let usual = generic("%x, %y", "arith.subf %a, %b");
    let named = "linalg.sub ins(%x, %y : !m, !m) outs(%z : !m)\n";
    let unlike_its_name = "\"linalg.sub\"(%x, %y, %z) <{operandSegmentSizes = array<i32: 2, 1>}> ({\n\
        ^bb0(%a: f32, %b: f32, %o: f32):\n%s = arith.subf %b, %a : f32\nlinalg.yield %s : f32\n}) : (!m, !m, !m) -> ()\n";
    let others = [
        generic("%x, %y", "arith.subf %b, %a"),
        generic("%x, %x", "arith.subf %a, %b"),
        generic("%x, %y", "arith.subf %a, %b fastmath<fast>"),
        generic("%x, %y", "arith.subf %a, %b {map = affine_map<(d0) -> (0)>}"),
        generic("%x, %y", "arith.subf %a, %outer"),
        format!("scf.execute_region {{\n{usual}scf.yield\n}}\n"),
        unlike_its_name.into(),
    ];
    for other in others {
        let body = [&usual, named].concat().repeat(3) + &other + &usual + named;
        let header =
            "#m = affine_map<(d0) -> (d0)>\n!m = memref<4xf32>\nfunc.func @f(%x: !m, %y: !m, %z: !m, %outer: f32)";
        let text = format!("{header} {{\n{body}return\n}}\n{:20}", "");
        assert!(opt(&[], &text).is_ok(), "{other}");
        check_shortcuts(text.as_bytes());
    }
}

/// Ops whose syntax looks at more than their types and attributes.
#[derive(Dialect)]
#[dialect(name = "repeated")]
pub struct Repeated;

/// Says whether its operands are the same.
#[op(dialect = Repeated, format($left "," $right custom<Remark>(ref($left), ref($right)) attr-dict))]
pub struct Compared {
    left: Operand<I32>,
    right: Operand<I32>,
}

/// Says whether its operand is a constant.
#[op(dialect = Repeated, format($input custom<Remark>(ref($input)) attr-dict))]
pub struct Traced {
    input: Operand<I32>,
}

struct Remark;

impl Directive<(OperandSlot, OperandSlot)> for Remark {
    fn parse(parser: &mut Parser, _: (OperandSlot, OperandSlot)) -> Result {
        parser.keyword().map(drop)
    }

    fn print(printer: &mut Printer, (left, right): (OperandSlot, OperandSlot)) {
        printer.text(if printer.operands_in(left) == printer.operands_in(right) { "same" } else { "different" });
    }
}

impl Directive<(OperandSlot,)> for Remark {
    fn parse(parser: &mut Parser, _: (OperandSlot,)) -> Result {
        parser.keyword().map(drop)
    }

    fn print(printer: &mut Printer, (input,): (OperandSlot,)) {
        let is_constant = printer.operands_in(input)[0].constant(printer.ir()).is_some();
        printer.text(if is_constant { "constant" } else { "variable" });
    }
}

#[test]
fn syntax_that_looks_at_values_runs_for_each_op() {
    let lines = "repeated.compared %a, %c x\n".repeat(3)
        + &"repeated.traced %a x\n".repeat(3)
        + "repeated.compared %a, %a x\nrepeated.traced %c x\n";
    let text = format!("func.func @f(%a: i32) {{\n%c = arith.constant 1 : i32\n{}return\n}}", lines.repeat(100));
    let printed = opt(&[], text).unwrap();
    assert_eq!(
        [" different", " variable", " same", " constant\n"].map(|word| printed.matches(word).count()),
        [300, 300, 100, 100]
    );
}

#[test]
fn names_that_only_start_alike_are_not_taken_for_each_other() {
    let uses = "\"my.op\"(%1, %a) : (i8, i8) -> ()\n".repeat(3);
    for last in ["%1a, %a", "%1, %a$b", "%1, %a#0", "%1, %a#1", "%1, %", "%1, %a//\n", "%1, %a_very_long_name_1"] {
        let values = "%1, %a, %a$b, %a_very_long_name_0 = \"my.values\"() : () -> (i8, i8, i8, i8)";
        check_shortcuts(format!("{values}\n{uses}\"my.op\"({last}) : (i8, i8) -> ()\n{uses}").as_bytes());
    }
}

#[test]
fn stated_locations_are_kept() {
    let lines = (1..40_000).map(|line| format!("\"my.op\"() : () -> () loc(\"top.sv\":{line}:{})\n", line % 80));
    let mut ir = Ir::new(&lenient_context());
    let module = ir.parse(&lines.collect::<String>()).unwrap();
    for (op, line) in module.walk(&ir).skip(1).zip(1..) {
        let LocationData::File(FileRange { file, start, .. }) = op.location(&ir).data(&ir) else { panic!("{line}") };
        assert_eq!((file.as_str(&ir), *start), ("top.sv", (line, line % 80)));
    }
}
