//! `--split-input-file`: one file read as several inputs.

use memchr::{memchr_iter, memmem, memrchr};
use regiolect::Source;

/// Cuts a whole file at each `marker`, wherever on a line it stands. There is always at least one piece.
pub(crate) fn split<'a>(file: Source<'a>, marker: &str) -> Vec<Source<'a>> {
    let mut rest = file.without_byte_order_mark();
    let (text, mut pieces, mut start) = (rest.text, Vec::new(), 0);
    for at in memmem::find_iter(text, marker) {
        let end = at + marker.len();
        // mlir-opt does not cut at a marker that ends the file or has a `0` after it.
        if matches!(text.get(end), None | Some(b'0')) {
            continue;
        }
        pieces.push(Source { text: &text[start..at], ..rest });
        let passed = &text[start..end];
        let first_line = rest.first_line.saturating_add(memchr_iter(b'\n', passed).count() as u32);
        let first_column =
            memrchr(b'\n', passed).map_or(rest.first_column as usize + passed.len(), |last| passed.len() - last);
        (rest, start) = (Source { text: &text[end..], first_line, first_column: first_column as u32, ..rest }, end);
    }
    pieces.push(rest);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, marker: &str, expected: &[(u32, &str)]) {
        let chunks = split(text.into(), marker);
        let chunks: Vec<_> = chunks.iter().map(|it| (it.first_line, str::from_utf8(it.text).unwrap())).collect();
        assert_eq!(chunks, expected);
    }

    #[test]
    fn cuts_at_markers() {
        check("a\n// -----\nb\n\n// -----\nc", "// -----", &[(1, "a\n"), (2, "\nb\n\n"), (5, "\nc")]);
        check("a\r\n// -----\r\nb", "// -----", &[(1, "a\r\n"), (2, "\r\nb")]);
        check("a // ----- b", "// -----", &[(1, "a "), (1, " b")]);
        check("a\n// -------\nb", "// -----", &[(1, "a\n"), (2, "--\nb")]);
        check("// -----\na", "// -----", &[(1, ""), (1, "\na")]);
        check("a\n@\nb", "@", &[(1, "a\n"), (2, "\nb")]);
    }

    #[test]
    fn leaves_near_misses_whole() {
        for text in ["", "a\n// ----\nb", "a\n//-----\nb", "a\n// -----0\nb", "a\n// -----"] {
            check(text, "// -----", &[(1, text)]);
        }
    }
}
