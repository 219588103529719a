//! The serial program. It says nothing about ranks.

use regiolect::builtin::Module;
use regiolect::prelude::*;
use regiolect_dialects::arith::{AddF, Constant, IndexCast, MulF, SIToFP};
use regiolect_dialects::func::{Call, Func};
use regiolect_dialects::stencil::{Access, Apply, Bounds, ExternalLoad, Field, Load, Offset, Position, Store};
use regiolect_dialects::{memref, scf};

/// The number of cells along each side of the plate.
pub const SIZE: i64 = 32;

/// The number of time steps.
pub const STEPS: i64 = 20;

/// One time step of the nine-point scheme: how much each cell around contributes.
pub const WEIGHTS: [[f64; 3]; 3] = [[0.025, 0.1, 0.025], [0.1, 0.5, 0.1], [0.025, 0.1, 0.025]];

/// The plate, with a border of `margin` cells.
pub fn plate(margin: i64) -> Bounds {
    Bounds { lower: vec![-margin; 2], upper: vec![SIZE + margin; 2] }
}

/// A program that lets a plate with a cold border cool, and writes the bytes of the field to its output.
pub fn build(b: &mut Builder) -> Module {
    Module::define(b, |b| {
        let write = Func::build(b, "write", b.function_type(&[Type::I32, Type::INDEX, Type::INDEX], &[Type::INDEX]));
        write.set_sym_visibility(b, Some("private"));
        Func::define(b, "main", &[], |b, _| {
            let fields = [cold_field(b), cold_field(b)];
            warm_up(b, fields[0]);
            let [zero, one, steps] = [0, 1, STEPS].map(|it| Constant::index(b, it));
            let time = scf::For::define(b, zero..steps, one, &fields, |b, _, fields| {
                step(b, fields[0], fields[1]);
                [fields[1], fields[0]]
            });
            let last = time.results(b).to_vec()[0];
            write_out(b, last);
            []
        });
    })
}

fn field_type() -> Field {
    Field::new(plate(1), Type::F64)
}

fn cold_field(b: &mut Builder) -> Value {
    let memory = memref::Alloc::build(b, &[], b.ty(field_type().memref())).memref(b);
    let ([zero, one, end], cold) = ([0, 1, SIZE + 2].map(|it| Constant::index(b, it)), Constant::of(b, 0.0f64));
    scf::For::define(b, zero..end, one, &[], |b, row, _| {
        scf::For::define(b, zero..end, one, &[], |b, column, _| {
            memref::Store::build(b, cold, memory, &[row, column]);
            []
        });
        []
    });
    ExternalLoad::build(b, memory, b.ty(field_type())).result(b)
}

/// Gives the cell at `(x, y)` the temperature `x * y`.
fn warm_up(b: &mut Builder, field: Value) {
    let start = Apply::define(b, 2, &[], |b, _| {
        let [x, y] = [0, 1].map(|dim| {
            let position = Position::build(b, dim, &Offset { values: vec![0, 0] }).result(b);
            let integer = IndexCast::build(b, position, Type::I64).out(b);
            SIToFP::build(b, integer, Type::F64).out(b)
        });
        [MulF::build(b, x, y).result(b)]
    });
    Store::build(b, start.results(b).to_vec()[0], field, &plate(0));
}

fn step(b: &mut Builder, now: Value, next: Value) {
    let before = Load::of(b, now);
    let after = Apply::define(b, 2, &[before], |b, temps| {
        let mut sum = Constant::of(b, 0.0f64);
        for (x, row) in (-1..).zip(WEIGHTS) {
            for (y, weight) in (-1..).zip(row) {
                let (cell, weight) = (Access::at(b, temps[0], &[x, y]), Constant::of(b, weight));
                let share = MulF::build(b, weight, cell).result(b);
                sum = AddF::build(b, sum, share).result(b);
            }
        }
        [sum]
    });
    Store::build(b, after.results(b).to_vec()[0], next, &plate(0));
}

fn write_out(b: &mut Builder, field: Value) {
    let memory = ExternalLoad::build(b, field, b.ty(field_type().memref())).result(b);
    let address = memref::ExtractAlignedPointerAsIndex::build(b, memory).aligned_pointer(b);
    let (output, bytes) = (Constant::of(b, 1i32), Constant::index(b, 8 * (SIZE + 2).pow(2)));
    Call::build(b, "write", &[output, address, bytes], &[Type::INDEX]);
}
