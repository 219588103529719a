//! `--dmp-to-mpi`.

use regiolect::SymbolTable;
use regiolect::builtin::{Module, UnrealizedConversionCast};
use regiolect::prelude::*;
use rustc_hash::FxHashSet;

use super::Transfer;
use crate::arith::{CmpI, CmpIPredicate, Constant, IndexCast};
use crate::dmp::{Coordinate, Swap, Topo};
use crate::func::{Call, Func, Return};
use crate::memref::{Alloc, Dealloc, ExtractAlignedPointerAsIndex, Load, Store};
use crate::scf::If;
use crate::stencil::{Bounds, Field, for_each_cell, shifted};

/// Turns swaps of fields into calls to an MPI library that has the MPICH ABI.
///
/// The program starts MPI when it first needs it, unless it is running, and ends it when `@main` returns.
#[derive(Default, Pass)]
#[pass(on = Module)]
pub struct DmpToMpi;

impl Pass for DmpToMpi {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let (mut modules, mut seen) = (Vec::new(), FxHashSet::default());
        for op in root.walk(ir).filter(|op| op.is::<Swap>(ir) || op.is::<Coordinate>(ir)).collect::<Vec<_>>() {
            modules.extend(op.parent_of_type::<Module>(ir).filter(|&module| seen.insert(module)));
            let b = &mut Builder::new(ir);
            b.focus(op);
            if let Some(swap) = op.cast::<Swap>(b) {
                lower_swap(b, swap).map_err(|error| op.blame(ir, error))?;
            } else if let Some(coordinate) = op.cast::<Coordinate>(b) {
                lower_coordinate(b, coordinate);
            }
        }
        modules.into_iter().try_for_each(|module| add_support(ir, module))
    }
}

/// Adds the functions of `mpi.mlir` that `module` lacks, and ends MPI in its `@main`.
fn add_support(ir: &mut Ir, module: Module) -> Result {
    let (support, mut table) = (ir.parse(include_str!("mpi.mlir"))?, SymbolTable::new(ir, module.op()));
    for function in support.ops_of_type::<Func>(ir).collect::<Vec<_>>() {
        let Some(existing) = table.get(ir, function.sym_name(ir)) else {
            ir.detach(function.op());
            table.insert(ir, function.op());
            continue;
        };
        let (name, ty) = (function.sym_name(ir), function.function_type(ir));
        if existing.cast::<Func>(ir).is_none_or(|it| it.function_type(ir) != ty) {
            return Err(
                existing.error(ir, format!("takes the name @{name}, which MPI calls need as '{}'", ty.display(ir)))
            );
        }
    }
    ir.erase(support.op());
    let main = table.get(ir, "main").into_iter();
    for end in main.flat_map(|main| main.ops_of_type::<Return>(ir)).collect::<Vec<_>>() {
        let location = end.location(ir);
        Call::builder(&mut Builder::at(ir, InsertPoint::Before(end.op())), "dmp_finalize", &[], &[])
            .at(location)
            .build();
    }
    Ok(())
}

/// Calls a function that takes `first` and then `numbers`, and gives a number, all as `i32`.
fn ask(b: &mut Builder, name: &str, first: Option<Value>, numbers: &[i64]) -> Value {
    let operands: Vec<_> = first.into_iter().chain(numbers.iter().map(|&it| Constant::of(b, it as i32))).collect();
    Call::build(b, name, &operands, &[Type::I32]).results(b).to_vec()[0]
}

fn lower_coordinate(b: &mut Builder, op: Coordinate) {
    let (grid, dim) = (op.topology(b).clone(), op.dim(b) as usize);
    let rank = ask(b, "dmp_rank", None, &[grid.node_count()]);
    let coordinate = ask(b, "dmp_coordinate", Some(rank), &[grid.stride(dim), grid.ranks_along(dim)]);
    let index = IndexCast::build(b, coordinate, Type::INDEX).results(b).to_vec();
    b.replace_op(op.op(), &index);
}

fn lower_swap(b: &mut Builder, swap: Swap) -> Result {
    let input = swap.input_stencil(b);
    let Some(field) = input.ty(b).get::<Field>(b).cloned() else { bail!("has a temp; run --stencil-bufferize first") };
    let (transfers, grid) = (swap.transfers(b)?, swap.decomposition(b).comm_layout());
    let cast = input.defined_by::<UnrealizedConversionCast>(b);
    if let Some(bounds) = field.bounds.clone().filter(|_| !transfers.is_empty()) {
        let ty = b.try_ty(field.memref())?;
        let memory = match cast.map(|cast| cast.inputs(b)) {
            Some(&[memory]) if memory.ty(b) == ty => memory,
            _ => UnrealizedConversionCast::build(b, &[input], &[ty]).outputs(b).to_vec()[0],
        };
        Halo { memory, bounds, element: field.element, grid }.exchange(b, &transfers)?;
    }
    b.erase(swap.op());
    if let Some(unused) = cast.filter(|cast| !cast.is_used(b)) {
        b.erase(unused.op());
    }
    Ok(())
}

/// The bytes that a cell takes in a memref.
fn byte_size(context: &Context, ty: Type) -> Result<i64> {
    if let Some(complex) = ty.get::<ComplexType>(context) {
        return Ok(2 * byte_size(context, complex.0)?);
    }
    match if ty == Type::INDEX { Some(64) } else { ty.bit_width(context) } {
        Some(bits @ 1..=128) => Ok(bits.div_ceil(8).next_power_of_two().into()),
        _ => bail!("can only send numbers of up to 128 bits, not '{}'", ty.display(context)),
    }
}

fn address(b: &mut Builder, memory: Value) -> Value {
    ExtractAlignedPointerAsIndex::build(b, memory).aligned_pointer(b)
}

/// A field that is being swapped.
struct Halo {
    memory: Value,
    bounds: Bounds,
    element: Type,
    grid: Topo,
}

impl Halo {
    /// Packs and starts all messages, waits for them, and unpacks.
    fn exchange(&self, b: &mut Builder, transfers: &[Transfer]) -> Result {
        const REQUEST_BYTES: i64 = 4;
        let (rank, count) = (ask(b, "dmp_rank", None, &[self.grid.node_count()]), 2 * transfers.len() as i64);
        let requests = Alloc::build(b, &[], b.ty(MemRefType::new([count], Type::I32))).memref(b);
        let (first_request, mut pending) = (address(b, requests), Vec::new());
        for (number, transfer) in (0..).zip(transfers) {
            let sizes = transfer.sent.sizes();
            let bytes = sizes.iter().fold(byte_size(b, self.element)?, |bytes, &size| bytes.saturating_mul(size));
            let Ok(bytes) = i32::try_from(bytes) else { bail!("would send {}, which is 2 GiB or more", transfer.sent) };
            let ty = b.ty(MemRefType::new(sizes, self.element));
            let [inbox, outbox] = [(); 2].map(|()| Alloc::build(b, &[], ty).memref(b));
            let [from, to] = [1, -1].map(|sign| self.peer(b, rank, &transfer.neighbor, sign));
            self.with_cells(b, to, &transfer.sent, |b, in_field, in_message| {
                let cell = Load::build(b, self.memory, in_field).result(b);
                Store::build(b, cell, outbox, in_message);
            });
            let slot = shifted(b, &[first_request], [2 * number * REQUEST_BYTES])[0];
            let operands = [address(b, inbox), from, address(b, outbox), to, Constant::of(b, bytes), slot];
            Call::build(b, "dmp_start", &operands, &[]);
            pending.push((&transfer.received, from, inbox, outbox));
        }
        let count = Constant::of(b, count as i32);
        Call::build(b, "dmp_wait", &[count, first_request], &[]);
        for (cells, from, inbox, outbox) in pending {
            self.with_cells(b, from, cells, |b, in_field, in_message| {
                let cell = Load::build(b, inbox, in_message).result(b);
                Store::build(b, cell, self.memory, in_field);
            });
            Dealloc::build(b, inbox);
            Dealloc::build(b, outbox);
        }
        Dealloc::build(b, requests);
        Ok(())
    }

    /// The rank that is `sign` times `way` from `rank`, or a negative number if that is off the grid.
    fn peer(&self, b: &mut Builder, rank: Value, way: &[i64], sign: i64) -> Value {
        way.iter().enumerate().filter(|(_, steps)| **steps != 0).fold(rank, |rank, (dim, steps)| {
            ask(b, "dmp_shift", Some(rank), &[self.grid.stride(dim), self.grid.ranks_along(dim), sign * steps])
        })
    }

    /// If `peer` exists, loops over `cells`. `body` gets the indices of a cell in the field and in its message.
    fn with_cells(
        &self,
        b: &mut Builder,
        peer: Value,
        cells: &Bounds,
        body: impl FnOnce(&mut Builder, &[Value], &[Value]),
    ) {
        let zero = Constant::of(b, 0i32);
        let exists = CmpI::build(b, CmpIPredicate::Sge, peer, zero).result(b);
        If::when(b, exists, |b| {
            let message = cells.sizes().into_iter().map(|size| 0..size).collect();
            for_each_cell(b, &message, &vec![1; cells.rank()], |b, in_message| {
                let in_field = shifted(b, in_message, cells.lower.iter().zip(&self.bounds.lower).map(|(a, b)| a - b));
                body(b, &in_field, in_message);
            });
        });
    }
}
