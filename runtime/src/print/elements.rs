//! Attributes that hold many numbers.

use super::{PIECE_SIZE, Printer};
use crate::{AttrData, Attribute, Bytes, DenseArray, DenseElements, Op, Scalar, ScalarKind, SparseElements};

/// Dense data with more elements than this prints in hex.
const MOST_LISTED: usize = 100;

impl Printer<'_> {
    #[inline]
    fn scalar(&mut self, kind: ScalarKind, value: Scalar) {
        match value {
            Scalar::Int(value) if kind.width() == 1 => self.text(if value.is_zero() { "false" } else { "true" }),
            Scalar::Int(value) => self.int(&value),
            Scalar::Float(value) => self.float(value),
        }
    }

    pub(super) fn array_values(&mut self, open: &str, close: &str, array: &DenseArray) {
        self.list(open, close, array.values(), |printer, value| printer.scalar(array.kind, value));
    }

    pub(super) fn dense_array(&mut self, array: &DenseArray) {
        self.list("array<", "", [array.element], Self::ty);
        self.array_values(if array.bytes.is_empty() { "" } else { ": " }, ">", array);
    }

    /// Prints what stands inside `dense<..>`.
    pub(super) fn elements(&mut self, attribute: Attribute, allows_hex: bool) {
        let context = self.context;
        let shape = attribute.ty(context).and_then(|ty| ty.shape(context)).unwrap_or_default();
        match attribute.data(context) {
            AttrData::Dense(dense) => self.numbers(dense, shape, allows_hex),
            AttrData::DenseStrings(dense) => {
                let mut strings = dense.strings.iter();
                self.nested_lists(shape, dense.strings.len(), |it| {
                    strings.next().into_iter().for_each(|name| it.string(name.as_bytes(context)))
                });
            }
            _ => {}
        }
    }

    fn numbers(&mut self, dense: &DenseElements, shape: &[i64], allows_hex: bool) {
        let kind = dense.kind();
        let count = (dense.bytes.len() / kind.size()) >> usize::from(dense.is_complex());
        if count <= MOST_LISTED || !allows_hex || kind.width() == 1 && self.lists_booleans() {
            let mut values = dense.stored();
            let mut number =
                |printer: &mut Self| values.next().into_iter().for_each(|value| printer.scalar(kind, value));
            return self.nested_lists(shape, count, |printer| {
                if !dense.is_complex() {
                    return number(printer);
                }
                for before in ["(", ","] {
                    printer.text(before);
                    number(printer);
                }
                printer.text(")");
            });
        }
        self.text("\"0x");
        if kind.width() == 1 && !dense.is_complex() {
            let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
            self.hex(&dense.bytes().chunks(8).map(pack).collect::<Vec<u8>>());
        } else {
            self.data_in_hex(&dense.bytes);
        }
        self.text("\"");
    }

    fn lists_booleans(&self) -> bool {
        let Some((root, ir)) = self.plan.root.zip(self.ir) else { return false };
        let asks = |op: Op| op.def(ir).is_some_and(|def| def.dialect.lists_booleans);
        *self.plan.lists_booleans.get_or_init(|| std::iter::once(root).chain(root.walk(ir)).any(asks))
    }

    pub(super) fn data_in_hex(&mut self, bytes: &Bytes) {
        match bytes.shared_digits() {
            Some(digits) => self.shared_text(digits),
            None => self.hex(bytes),
        }
    }

    pub(super) fn hex(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(PIECE_SIZE / 2) {
            let start = self.out.len();
            self.out.resize(start + 2 * piece.len(), 0);
            _ = const_hex::encode_to_slice_upper(piece, &mut self.out[start..]);
            self.flush_if_full();
        }
    }

    /// Prints `count` stored elements in lists of this shape; a single one stands for all, and takes no brackets.
    fn nested_lists(&mut self, shape: &[i64], count: usize, mut element: impl FnMut(&mut Self)) {
        if count <= 1 {
            return (0..count).for_each(|_| element(self));
        }
        let mut position = vec![0; shape.len()];
        let mut closed = shape.len();
        for index in 0..count {
            self.text(if index > 0 { ", " } else { "" });
            (0..closed).for_each(|_| self.text("["));
            element(self);
            closed = 0;
            for (index, &size) in position.iter_mut().zip(shape).rev() {
                *index += 1;
                if *index < size {
                    break;
                }
                (*index, closed) = (0, closed + 1);
            }
            (0..closed).for_each(|_| self.text("]"));
        }
    }

    pub(super) fn sparse_elements(&mut self, sparse: &SparseElements) {
        self.text("sparse<");
        if sparse.indices.get::<DenseElements>(self.context).is_some_and(|indices| !indices.bytes().is_empty()) {
            self.elements(sparse.indices, false);
            self.text(", ");
            self.elements(sparse.values, true);
        }
        self.text(">");
    }
}
