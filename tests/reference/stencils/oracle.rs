//! Evaluates a stencil function cell by cell, straight from the meaning of its ops and without any pass.

use std::collections::HashMap;

use regiolect::prelude::*;
use regiolect_dialects::arith::{CmpI, CmpIPredicate};
use regiolect_dialects::func::Func;
use regiolect_dialects::stencil::{Access, Apply, Combine, DynAccess, Load, Position, Return, Store};
use regiolect_tests::cells_of;

/// The cells of a field.
pub type Cells = HashMap<Vec<i64>, f64>;

/// Runs `function` on `fields`, one for each argument.
pub fn call(ir: &Ir, function: Func, fields: &mut [Cells]) {
    let arguments = function.body(ir).arguments(ir);
    let number = |field| arguments.iter().position(|&it| it == field).expect("fields are arguments");
    let mut oracle = Oracle { ir, loaded: HashMap::new() };
    for op in function.body(ir).ops(ir) {
        if let Some(load) = op.cast::<Load>(ir) {
            oracle.loaded.insert(load.result(ir), fields[number(load.source(ir))].clone());
        } else if let Some(store) = op.cast::<Store>(ir) {
            let cells = cells_of(store.bounds(ir)).into_iter();
            let values = cells.filter_map(|cell| oracle.cell(store.temp(ir), &cell).map(|value| (cell, value)));
            fields[number(store.field(ir))].extend(values);
        }
    }
}

struct Oracle<'a> {
    ir: &'a Ir,
    loaded: HashMap<Value, Cells>,
}

impl Oracle<'_> {
    /// One cell of a temp, or of the argument that stands for it. `None` if it gets no value.
    fn cell(&self, temp: Value, cell: &[i64]) -> Option<f64> {
        let ir = self.ir;
        let (op, number) = match temp.definition(ir) {
            regiolect::Definition::Argument(block, number) => {
                return self.cell(block.op(ir)?.operands(ir)[number], cell);
            }
            regiolect::Definition::Result(op, number) => (op, number),
        };
        if let Some(apply) = op.cast::<Apply>(ir) {
            let end = apply.body(ir).last_op(ir)?.cast::<Return>(ir)?;
            let steps = end.unroll(ir).map_or(vec![1; cell.len()], |it| it.values.clone());
            let first: Vec<_> = cell.iter().zip(&steps).map(|(at, step)| at - at.rem_euclid(*step)).collect();
            let position =
                cell.iter().zip(&steps).fold(number as i64, |all, (at, step)| all * step + at.rem_euclid(*step));
            self.scalar(end.values(ir)[position as usize], &first)
        } else if let Some(combine) = op.cast::<Combine>(ir) {
            let is_upper = cell[combine.dim(ir) as usize] >= combine.index(ir);
            self.cell(if is_upper { combine.upper(ir) } else { combine.lower(ir) }[number], cell)
        } else if op.is::<Load>(ir) {
            Some(self.loaded[&temp][cell])
        } else {
            self.cell(op.operands(ir)[0], cell)
        }
    }

    /// A value in the body of a stencil. Integers are small, so they are doubles too.
    fn scalar(&self, value: Value, cell: &[i64]) -> Option<f64> {
        let (ir, op) = (self.ir, value.defining_op(self.ir).expect("only temps are passed to stencils"));
        let operand = |number: usize| self.scalar(*op.operands(ir).get(number)?, cell);
        if let Some(access) = op.cast::<Access>(ir) {
            let at: Vec<_> =
                access.dims(ir).iter().zip(&access.offset(ir).values).map(|(&dim, by)| cell[dim] + by).collect();
            return self.cell(access.temp(ir), &at);
        } else if let Some(access) = op.cast::<DynAccess>(ir) {
            let at: Option<Vec<_>> = (1..=cell.len()).map(|number| Some(operand(number)? as i64)).collect();
            return self.cell(access.temp(ir), &at?);
        } else if let Some(position) = op.cast::<Position>(ir) {
            let dim = position.dim(ir) as usize;
            return Some((cell[dim] + position.offset(ir).values[dim]) as f64);
        }
        match op.name(ir) {
            "arith.constant" => value.constant(ir)?.get::<f64>(ir),
            "arith.addf" => Some(operand(0)? + operand(1)?),
            "arith.mulf" => Some(operand(0)? * operand(1)?),
            "arith.index_cast" | "arith.sitofp" | "stencil.store_result" => operand(0),
            _ if op.cast::<CmpI>(ir).is_some_and(|it| it.predicate(ir) == CmpIPredicate::Slt) => {
                Some((operand(0)? < operand(1)?).into())
            }
            "scf.if" => self.scalar(op.regions(ir)[usize::from(operand(0)? == 0.0)].last_op(ir)?.operands(ir)[0], cell),
            other => panic!("the oracle does not know {other}"),
        }
    }
}
