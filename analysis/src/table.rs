//! Text for people to read.

use std::fmt;

/// Prints nothing if there are no rows. The two columns after the first hold numbers.
pub(crate) fn table<const N: usize>(
    f: &mut fmt::Formatter,
    head: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> fmt::Result {
    let rows: Vec<_> =
        std::iter::once(head.map(String::from)).chain(rows.map(|row| row.map(|it| printable(&it)))).collect();
    if rows.len() == 1 {
        return Ok(());
    }
    let widths: [_; N] = std::array::from_fn(|at| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0));
    writeln!(f)?;
    for row in &rows {
        let cells = row.iter().zip(widths).enumerate().map(|(at, (cell, width))| {
            let padding = " ".repeat(width - cell.chars().count());
            if matches!(at, 1 | 2) { padding + cell } else { cell.clone() + &padding }
        });
        writeln!(f, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

/// `text` with its control characters spelt out, since the name of an op can hold any.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|it| if it.is_control() { it.escape_default().to_string() } else { it.into() }).collect()
}
