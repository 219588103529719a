//! A `@main` for a stencil function. It fills the fields, calls the function several times with the first two changing
//! places, and writes those two out.

use regiolect::prelude::*;
use regiolect_dialects::stencil::{Bounds, Field};

/// The number of calls.
pub const STEPS: usize = 4;

const FACTORS: [i64; 3] = [31, 57, 83];
const MODULUS: i64 = 1009;

/// What field number `field` holds at first.
pub fn initial(field: usize, cell: &[i64]) -> f64 {
    let sum = cell.iter().zip(FACTORS).fold(seed(field), |sum, (at, factor)| sum + at * factor);
    (sum * sum % MODULUS) as f64 / MODULUS as f64
}

fn seed(field: usize) -> i64 {
    100 * field as i64 + 7
}

/// A field with fewer dimensions than the domain lies along its last ones. With a grid, each rank fills its own window.
pub fn text(context: &Context, name: &str, fields: &[&Field], core: &Bounds, grid: Option<&[i64]>) -> String {
    let mut lines = vec![
        "func.func private @write(i32, index, index) -> index".into(),
        "func.func @main() {".into(),
        "%zero = arith.constant 0 : index\n%one = arith.constant 1 : index\n%stdout = arith.constant 1 : i32".into(),
        format!("%modulus = arith.constant {MODULUS} : index\n%scale = arith.constant {MODULUS}.0 : f64"),
    ];
    for (dim, size) in core.sizes().into_iter().enumerate() {
        let place = grid.map_or("arith.constant 0 : index".into(), |grid| {
            let topology = joined(grid.iter().map(i64::to_string), "x");
            format!("\"dmp.coordinate\"() <{{dim = {dim} : index, topology = #dmp.topo<{topology}>}}> : () -> index")
        });
        lines.push(format!("%place{dim} = {place}\n%part{dim} = arith.constant {size} : index"));
        lines.push(format!("%origin{dim} = arith.muli %place{dim}, %part{dim} : index"));
    }
    lines.extend(fields.iter().enumerate().map(|(number, field)| filled(context, number, field, core.rank())));
    let types: Vec<_> = fields.iter().map(|&field| context.ty(field.clone()).display(context).to_string()).collect();
    let (ty, others) = (&types[0], joined((2..fields.len()).map(|number| format!(", %field{number}")), ""));
    lines.push(format!(
        "%steps = arith.constant {STEPS} : index
         %last:2 = scf.for %step = %zero to %steps step %one iter_args(%a = %field0, %b = %field1) -> ({ty}, {ty}) {{
           func.call @{name}(%a, %b{others}) : ({}) -> ()
           scf.yield %b, %a : {ty}, {ty}
         }}",
        types.join(", ")
    ));
    let memref = context.ty(fields[0].memref());
    let (bytes, memref) = (8 * memref.shaped(context).unwrap().element_count().unwrap(), memref.display(context));
    lines.extend((0..2).map(|number| {
        format!(
            "%address{number} = memref.extract_aligned_pointer_as_index %memory{number} : {memref} -> index
             %bytes{number} = arith.constant {bytes} : index
             %written{number} = call @write(%stdout, %address{number}, %bytes{number}) : (i32, index, index) -> index"
        )
    }));
    lines.join("\n") + "\nreturn\n}\n"
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

/// Defines `%memory{number}` and `%field{number}`, with the values of [`initial`].
fn filled(context: &Context, number: usize, field: &Field, domain_rank: usize) -> String {
    let (bounds, rank) = (field.bounds.as_ref().unwrap(), field.rank);
    let (memref, ty) = (context.ty(field.memref()).display(context), context.ty(field.clone()).display(context));
    let mut text = format!("%memory{number} = memref.alloc() : {memref}\n");
    text += &format!("%field{number} = stencil.external_load %memory{number} : {memref} -> {ty}\n");
    let first = bounds.lower.iter().zip(FACTORS).fold(seed(number), |sum, (at, factor)| sum + at * factor);
    text += &format!("%sum{number}_0 = arith.constant {first} : index\n");
    for (dim, size) in bounds.sizes().into_iter().enumerate() {
        let (id, axis, factor) = (format!("{number}_{dim}"), dim + domain_rank - rank, FACTORS[dim]);
        text += &format!(
            "%size{id} = arith.constant {size} : index
             scf.for %i{dim} = %zero to %size{id} step %one {{
             %factor{id} = arith.constant {factor} : index
             %at{id} = arith.addi %i{dim}, %origin{axis} : index
             %term{id} = arith.muli %at{id}, %factor{id} : index
             %sum{number}_{} = arith.addi %sum{id}, %term{id} : index\n",
            dim + 1
        );
    }
    let indices = joined((0..rank).map(|dim| format!("%i{dim}")), ", ");
    text + &format!(
        "%square = arith.muli %sum{number}_{rank}, %sum{number}_{rank} : index
         %rest = arith.remui %square, %modulus : index
         %integer = arith.index_cast %rest : index to i64
         %real = arith.sitofp %integer : i64 to f64
         %value = arith.divf %real, %scale : f64
         memref.store %value, %memory{number}[{indices}] : {memref}\n{}",
        "}".repeat(rank)
    )
}
