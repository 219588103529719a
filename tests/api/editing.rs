//! Editing the IR: random edits against a plain model, dominance against its definition, and misuse.

use std::collections::HashMap;

use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;
use regiolect::prelude::*;
use regiolect::{Dominance, Mapping, NewOp};
use regiolect_dialects::func::Func;
use regiolect_tests::lenient_context;

fn new_ir() -> Ir {
    Ir::new(&lenient_context())
}

fn create(ir: &mut Ir, operands: &[Value], successors: &[Block]) -> Op {
    let new = NewOp { operands, successors, result_types: &[Type::I8], ..NewOp::of(ir.op_kind("any.op").unwrap()) };
    ir.create(new).unwrap()
}

/// What the IR should hold: the ops of each block in order, and the operands of each op.
#[derive(Default)]
struct Model {
    blocks: Vec<(Block, Vec<Op>)>,
    operands: HashMap<Op, Vec<Value>>,
}

impl Model {
    fn place(&mut self, op: Op, block: usize, position: usize) -> InsertPoint {
        self.blocks.iter_mut().for_each(|(_, ops)| ops.retain(|&other| other != op));
        let count = self.blocks.len();
        let (block, ops) = &mut self.blocks[block % count];
        let position = position % (ops.len() + 1);
        ops.insert(position, op);
        ops.get(position + 1).map_or(InsertPoint::End(*block), |&next| InsertPoint::Before(next))
    }

    fn edit(&mut self, ir: &mut Ir, [kind, a, b, c]: [usize; 4]) {
        let ops: Vec<Op> = self.blocks.iter().flat_map(|(_, ops)| ops).copied().collect();
        let values: Vec<Value> = ops.iter().flat_map(|op| op.results(ir)).collect();
        let some_values: Vec<Value> = values.iter().cycle().skip(b).step_by(c + 1).take(c % 4).copied().collect();
        let Some(&op) = ops.get(a % ops.len().max(1)).filter(|_| kind % 9 > 1) else {
            let op = create(ir, &some_values, &[]);
            self.operands.insert(op, some_values);
            return ir.move_op(op, self.place(op, a, b));
        };
        let (result, other) = (op.results(ir).next().unwrap(), values[b % values.len()]);
        match kind % 9 {
            2 => ir.move_op(op, self.place(op, b, c)),
            3 => {
                ir.set_operands(op, &some_values);
                self.operands.insert(op, some_values);
            }
            4 | 5 if other != result => {
                self.operands.values_mut().flatten().filter(|it| **it == result).for_each(|it| *it = other);
                ir.replace_all_uses(result, other);
                if kind % 9 == 5 {
                    ir.erase(op);
                    self.operands.remove(&op);
                    self.blocks.iter_mut().for_each(|(_, ops)| ops.retain(|&it| it != op));
                }
            }
            6 if !self.operands[&op].contains(&result) => {
                let copy = ir.clone_op(op, &mut Mapping::default());
                self.operands.insert(copy, self.operands[&op].clone());
                ir.move_op(copy, self.place(copy, b, c));
            }
            7 => {
                let index = self.blocks.iter().position(|(_, ops)| ops.contains(&op)).unwrap();
                let at = self.blocks[index].1.iter().position(|&it| it == op).unwrap();
                let tail = self.blocks[index].1.split_off(at);
                self.blocks.insert(index + 1, (ir.split_block(op), tail));
            }
            8 if self.blocks.len() > 1 => {
                let (block, ops) = self.blocks.remove(b % self.blocks.len());
                ir.inline_block(block, InsertPoint::End(self.blocks[0].0), &[]);
                self.blocks[0].1.extend(ops);
            }
            _ => {}
        }
    }

    fn check(&self, ir: &Ir, region: Region) {
        assert_eq!(region.blocks(ir).map(|block| (block, block.ops(ir).collect())).collect::<Vec<_>>(), self.blocks);
        for (block, ops) in &self.blocks {
            assert!(std::iter::successors(block.last_op(ir), |op| op.previous(ir)).eq(ops.iter().rev().copied()));
            assert!(ops.iter().all(|op| op.block(ir) == Some(*block) && op.operands(ir) == self.operands[op]));
        }
        for value in self.operands.keys().flat_map(|op| op.results(ir)) {
            let mut uses: Vec<_> = value.uses(ir).map(|used| (used.op(ir), used.index(ir))).collect();
            let all = self.operands.iter().flat_map(|(&op, values)| values.iter().enumerate().map(move |it| (op, it)));
            let mut expected: Vec<_> = all.filter(|(_, (_, it))| **it == value).map(|(op, (at, _))| (op, at)).collect();
            uses.sort();
            expected.sort();
            assert_eq!(uses, expected);
        }
    }
}

fn is_reachable(ir: &Ir, entry: Block, target: Block, avoided: Option<Block>) -> bool {
    let (mut seen, mut pending) = (Vec::new(), vec![entry]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && !seen.contains(&block) {
            seen.push(block);
            pending.extend(block.successors(ir));
        }
    }
    seen.contains(&target)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn use_lists_and_block_order_follow_every_edit(edits in proptest::collection::vec(any::<[u8; 4]>(), 60)) {
        let mut ir = new_ir();
        let region = ir.new_region();
        let mut model = Model { blocks: vec![(ir.append_block(region, &[]), Vec::new())], ..Model::default() };
        for edit in edits {
            model.edit(&mut ir, edit.map(usize::from));
            model.check(&ir, region);
        }
    }

    #[test]
    fn a_block_dominates_those_that_cannot_be_reached_without_it(targets in proptest::collection::vec(any::<[u8; 2]>(), 1..14)) {
        let (mut ir, mut dominance) = (new_ir(), Dominance::default());
        let region = ir.new_region();
        let blocks: Vec<_> = targets.iter().map(|_| ir.append_block(region, &[])).collect();
        for (&block, targets) in blocks.iter().zip(&targets) {
            let branch = create(&mut ir, &[], &targets.map(|target| blocks[usize::from(target) % blocks.len()]));
            ir.move_op(branch, InsertPoint::End(block));
        }
        for (&upper, &lower) in blocks.iter().flat_map(|upper| blocks.iter().map(move |lower| (upper, lower))) {
            assert_eq!(dominance.block_dominates(&ir, upper, lower), !is_reachable(&ir, blocks[0], lower, Some(upper)));
        }
    }
}

#[test]
#[should_panic(expected = "this op was erased")]
fn an_erased_op_cannot_be_used() {
    let mut ir = new_ir();
    let op = create(&mut ir, &[], &[]);
    ir.erase(op);
    create(&mut ir, &[], &[]);
    op.name(&ir);
}

#[test]
#[should_panic(expected = "still uses its result")]
fn an_op_whose_result_is_used_cannot_be_erased() {
    let mut ir = new_ir();
    let op = create(&mut ir, &[], &[]);
    let result = op.results(&ir).to_vec();
    create(&mut ir, &result, &[]);
    ir.erase(op);
}

#[test]
fn a_taken_symbol_name_gets_a_suffix() {
    let mut ir = new_ir();
    let module = ir.parse("func.func private @f()").unwrap();
    let (mut table, first) =
        (regiolect::SymbolTable::new(&ir, *module), module.ops_of_type::<Func>(&ir).next().unwrap());
    let copy = ir.clone_op(*first, &mut Mapping::default());
    assert_eq!(table.insert(&mut ir, copy).as_str(&ir), "f_0");
    assert_eq!((table.get(&ir, "f_0"), ir.verify(module)), (Some(copy), Ok(())));
    table.erase(&mut ir, *first);
    assert_eq!(table.get(&ir, "f"), None);
}

#[test]
fn a_function_can_be_changed_on_another_thread() {
    let mut ir = new_ir();
    let module = ir.parse("func.func @f(%a: i8) -> i8 { %b = arith.addi %a, %a : i8 return %a : i8 }").unwrap();
    let function = *module.ops_of_type::<Func>(&ir).next().unwrap();
    let change = || {
        let mut own = Ir::new(&ir);
        let copy = own.import(&ir, function, &mut Mapping::default()).unwrap();
        regiolect::passes::Cse.run(&mut own, copy).map(|()| (own, copy))
    };
    let (own, copy) = std::thread::scope(|scope| scope.spawn(change).join().unwrap()).unwrap();
    let back = ir.import(&own, copy, &mut Mapping::default()).unwrap();
    ir.move_op(back, InsertPoint::Before(function));
    ir.erase(function);
    assert_eq!(
        module.walk(&ir).map(|op| op.name(&ir)).collect::<Vec<_>>(),
        ["builtin.module", "func.func", "func.return"]
    );
    let inner = back.walk(&ir).nth(1).unwrap();
    assert!(Ir::new(&ir).import(&ir, inner, &mut Mapping::default()).is_err());
}
