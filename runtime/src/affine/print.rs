//! Writes expressions, maps and sets as MLIR does.

use std::fmt;

use super::{AffineConstraint, AffineExpr, AffineKind, AffineMap, AffineOp, IntegerSet};

/// A leaf of an expression that is not a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineVariable {
    /// The dimension at this position.
    Dim(u32),
    /// The symbol at this position.
    Symbol(u32),
}

impl AffineExpr {
    /// Appends the expression, with variables named `d0`, `s0` and so on.
    pub fn write(&self, out: &mut Vec<u8>) {
        self.write_with(out, &mut write_variable);
    }

    /// Appends the expression, and calls `variable` to append each dimension and symbol.
    pub fn write_with(&self, out: &mut Vec<u8>, variable: &mut dyn FnMut(&mut Vec<u8>, AffineVariable)) {
        Printer { out, variable }.expr(self);
    }
}

impl AffineMap {
    /// Appends the map, without `affine_map<>` around it.
    pub fn write(&self, out: &mut Vec<u8>) {
        write_inputs(out, self.dims, self.symbols);
        out.extend_from_slice(b" -> ");
        write_list(out, *b"()", &self.results, |out, result| result.write(out));
    }
}

impl IntegerSet {
    /// Appends the set, without `affine_set<>` around it.
    pub fn write(&self, out: &mut Vec<u8>) {
        write_inputs(out, self.dims, self.symbols);
        out.extend_from_slice(b" : ");
        write_list(out, *b"()", &self.constraints, |out, constraint| constraint.write(out));
    }
}

impl AffineConstraint {
    /// Appends the comparison.
    pub fn write(&self, out: &mut Vec<u8>) {
        self.expr.write(out);
        out.extend_from_slice(if self.is_equality { b" == 0" } else { b" >= 0" });
    }
}

macro_rules! display_by_writing {
    ($($written:ty),*) => {$(
        impl fmt::Display for $written {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut text = Vec::new();
                self.write(&mut text);
                formatter.pad(&String::from_utf8_lossy(&text))
            }
        }
    )*};
}

display_by_writing!(AffineExpr, AffineMap, IntegerSet, AffineConstraint);

impl fmt::Debug for AffineExpr {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

struct Printer<'a> {
    out: &'a mut Vec<u8>,
    variable: &'a mut dyn FnMut(&mut Vec<u8>, AffineVariable),
}

impl Printer<'_> {
    fn expr(&mut self, expr: &AffineExpr) {
        match expr.kind() {
            AffineKind::Dim(position) => (self.variable)(self.out, AffineVariable::Dim(position)),
            AffineKind::Symbol(position) => (self.variable)(self.out, AffineVariable::Symbol(position)),
            AffineKind::Constant(value) => write_integer(self.out, value),
            AffineKind::Binary(AffineOp::Add, lhs, rhs) => {
                self.expr(lhs);
                self.added_term(rhs);
            }
            AffineKind::Binary(AffineOp::Mul, lhs, rhs) if rhs.as_constant() == Some(-1) => {
                self.text("-");
                self.operand(lhs);
            }
            AffineKind::Binary(op, lhs, rhs) => {
                self.operand(lhs);
                self.text(spelling(op));
                self.operand(rhs);
            }
        }
    }

    /// Writes a term after the first with its sign, so that a negative one reads as a subtraction.
    fn added_term(&mut self, term: &AffineExpr) {
        match (term.with_constant(AffineOp::Mul), term.as_constant()) {
            (Some((base, -1)), _) => {
                self.text(" - ");
                if base.operands_of(AffineOp::Add).is_some() { self.operand(base) } else { self.expr(base) }
            }
            // The least number has no opposite.
            (Some((base, factor @ ..0)), _) if factor != i64::MIN => {
                self.text(" - ");
                self.operand(base);
                self.text(spelling(AffineOp::Mul));
                write_integer(self.out, -factor);
            }
            (_, Some(value @ ..0)) if value != i64::MIN => {
                self.text(" - ");
                write_integer(self.out, -value);
            }
            _ => {
                self.text(spelling(AffineOp::Add));
                self.expr(term);
            }
        }
    }

    /// Writes anything but a leaf in parentheses.
    fn operand(&mut self, expr: &AffineExpr) {
        if let AffineKind::Binary(..) = expr.kind() {
            self.text("(");
            self.expr(expr);
            self.text(")");
        } else {
            self.expr(expr);
        }
    }

    fn text(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }
}

fn spelling(op: AffineOp) -> &'static str {
    match op {
        AffineOp::Add => " + ",
        AffineOp::Mul => " * ",
        AffineOp::Mod => " mod ",
        AffineOp::FloorDiv => " floordiv ",
        AffineOp::CeilDiv => " ceildiv ",
    }
}

fn write_inputs(out: &mut Vec<u8>, dims: u32, symbols: u32) {
    write_list(out, *b"()", (0..dims).map(AffineVariable::Dim), write_variable);
    if symbols != 0 {
        write_list(out, *b"[]", (0..symbols).map(AffineVariable::Symbol), write_variable);
    }
}

fn write_list<T>(
    out: &mut Vec<u8>,
    [open, close]: [u8; 2],
    items: impl IntoIterator<Item = T>,
    write_item: impl Fn(&mut Vec<u8>, T),
) {
    out.push(open);
    for (index, item) in items.into_iter().enumerate() {
        if index != 0 {
            out.extend_from_slice(b", ");
        }
        write_item(out, item);
    }
    out.push(close);
}

fn write_variable(out: &mut Vec<u8>, variable: AffineVariable) {
    let (letter, position) = match variable {
        AffineVariable::Dim(position) => (b'd', position),
        AffineVariable::Symbol(position) => (b's', position),
    };
    out.push(letter);
    write_integer(out, position.into());
}

fn write_integer(out: &mut Vec<u8>, value: i64) {
    match value {
        // Nearly every position is one digit.
        0..10 => out.push(b'0' + value as u8),
        _ => out.extend_from_slice(value.format_into(&mut fmt::NumBuffer::new()).as_bytes()),
    }
}
