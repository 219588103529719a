//! Draws a swap on a 2-D grid of ranks.

use regiolect::prelude::*;
use regiolect_dialects::dmp::Swap;
use regiolect_dialects::stencil::Bounds;

/// The side of a cell, in pixels.
const CELL: i64 = 12;

/// An SVG with each rank's core in its own colour, and each part of its halo in that of the rank that sends it.
pub fn draw(ir: &Ir, swap: Swap) -> Result<String> {
    let (grid, transfers) = (swap.decomposition(ir).comm_layout(), swap.transfers(ir)?);
    let (Some(core), &[rows, columns]) = (swap.core(ir), &grid.shape[..]) else { bail!("needs a 2-D swap of a field") };
    let window = transfers.iter().fold(core.clone(), |all, transfer| all.union(&transfer.received));
    let [height, width] = [0, 1].map(|dim| window.sizes()[dim] + 2);
    let colour =
        |row: i64, column: i64, lightness: i64| match (0..rows).contains(&row) && (0..columns).contains(&column) {
            true => format!("hsl({}, 65%, {lightness}%)", 360 * (row * columns + column) / (rows * columns) + 20),
            false => "#ddd".into(),
        };
    let mut shapes = String::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let corner = [row * height + 1 - window.lower[0], column * width + 1 - window.lower[1]];
        let own = core.shifted(&corner);
        shapes += &rectangle(&own, &colour(row, column, 78));
        for transfer in &transfers {
            let sender = colour(row + transfer.neighbor[0], column + transfer.neighbor[1], 48);
            shapes += &rectangle(&transfer.received.shifted(&corner), &sender);
        }
        let middle = |dim: usize| own.lower[dim] + own.sizes()[dim] / 2;
        shapes += &label(middle(0), middle(1), &format!("rank {}", row * columns + column));
    }
    shapes += &label(rows * height + 1, columns * width / 2, "Halos have their sender's colour. Grey is the border.");
    Ok(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' font-family='sans-serif' font-size='14'>\n\
         <rect width='100%' height='100%' fill='white'/>\n{shapes}</svg>\n",
        columns * width * CELL,
        (rows * height + 2) * CELL
    ))
}

fn rectangle(cells: &Bounds, fill: &str) -> String {
    let [y, x, height, width] =
        [cells.lower[0], cells.lower[1], cells.sizes()[0], cells.sizes()[1]].map(|it| it * CELL);
    format!("<rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{fill}' stroke='white'/>\n")
}

fn label(row: i64, column: i64, text: &str) -> String {
    format!("<text x='{}' y='{}' text-anchor='middle'>{text}</text>\n", column * CELL, row * CELL)
}
