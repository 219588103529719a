//! Tells an optional operand or successor at the end of an op from the start of what follows the op.

use super::Parser;

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

impl Parser<'_> {
    /// Whether an operand comes next, rather than the `%name =` of an op on a later line.
    #[inline]
    pub fn is_at_operand(&self) -> bool {
        self.is_at("%") && !(self.starts_line() && self.is_at_results())
    }

    /// Whether a successor comes next, rather than the label of a block on a later line.
    pub fn is_at_successor(&self) -> bool {
        self.is_at("^") && !(self.starts_line() && self.is_at_label())
    }

    /// If it does, more than its first byte decides how the op reads, which no template holds.
    #[inline]
    fn starts_line(&self) -> bool {
        let is_first = self.text[..self.at].iter().rfind(|&&byte| !is_blank(byte)) == Some(&b'\n');
        self.templates.end.set(self.templates.end.get().filter(|_| !is_first));
        is_first
    }

    fn is_at_results(&self) -> bool {
        let end = self.scan(self.at, |byte| byte.is_ascii_alphanumeric() || b"%_$.-:, \t".contains(&byte));
        let name = self.byte_at(self.scan(end + 1, is_blank));
        self.byte_at(end) == b'=' && (name.is_ascii_alphabetic() || matches!(name, b'_' | b'"'))
    }

    /// A label's line ends in a colon, or in a comment after one.
    fn is_at_label(&self) -> bool {
        let line = &self.text[self.at..self.scan(self.at, |byte| byte != b'\n')];
        let ends_here = |rest: &[u8]| rest.is_empty() || rest.starts_with(b"//");
        memchr::memchr_iter(b':', line).any(|colon| ends_here(line[colon + 1..].trim_ascii_start()))
    }
}
