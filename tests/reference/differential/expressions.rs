//! Straight-line code on numbers, memrefs and tensors.

use super::program::{FLOATS, INTEGERS, TYPES, Ty, Writer, define, emit};
use super::random::{FLOAT_PREDICATES, INTEGER_PREDICATES, width};

impl Writer {
    /// Writes a few related ops, and perhaps shows the last value.
    pub fn expressions(&mut self) {
        let (int, float) = (self.random.word(INTEGERS), self.random.word(FLOATS));
        let kind = self.random.below(12);
        for _ in 0..=self.random.below(4) {
            match kind {
                0..=2 => self.integer_op(int),
                3 => self.partial_op(int),
                4 | 5 => self.float_op(float),
                6 => self.choice(int, float),
                7 => self.integer_cast(),
                8 => self.float_cast(int, float),
                9 => self.memory_access(),
                10 => self.tensor_ops(),
                _ => self.affine_op(),
            }
        }
        if let Some((value, ty)) = self.scope.last().cloned().filter(|_| self.random.below(4) > 0) {
            self.show(&value, ty);
        }
    }

    fn integer_op(&mut self, ty: Ty) {
        let [a, b] = [(); 2].map(|()| self.value(ty));
        match self.random.below(8) {
            0 if ty != "index" => {
                let (op, extra) = self.random.pick(&[("mulsi", ""), ("mului", ""), ("addui", ", i1")]);
                let (first, second) = (self.declare(ty), self.declare(if extra.is_empty() { ty } else { "i1" }));
                emit!(self, "{first}, {second} = arith.{op}_extended {a}, {b} : {ty}{extra}");
            }
            1 if ty != "index" => _ = define!(self, ty, "math.{} {a} : {ty}", self.random.word("absi ctlz cttz ctpop")),
            2..=4 => _ = define!(self, ty, "arith.{} {a}, {b} : {ty}", self.random.word("addi subi addi subi muli")),
            _ => {
                _ = define!(
                    self,
                    ty,
                    "arith.{} {a}, {b} : {ty}",
                    self.random.word("andi ori xori maxsi maxui minsi minui")
                )
            }
        }
    }

    /// An op that is defined only for some operands, with operands that are made to be such.
    fn partial_op(&mut self, ty: Ty) {
        let [a, b] = [(); 2].map(|()| self.value(ty));
        if ty == "i1" {
            return self.promised_product();
        } else if self.random.below(3) == 0 {
            let limit = self.constant(ty, width(ty));
            let amount = define!(self, ty, "arith.remui {b}, {limit} : {ty}");
            define!(self, ty, "arith.{} {a}, {amount} : {ty}", self.random.word("shli shrsi shrui"));
            return;
        }
        let one = self.constant(ty, 1);
        let next = define!(self, ty, "arith.addi {b}, {one} : {ty}");
        let is_unsafe = define!(self, "i1", "arith.cmpi ule, {next}, {one} : {ty}");
        let divisor = define!(self, ty, "arith.select {is_unsafe}, {one}, {b} : {ty}");
        let op = self.random.word("divsi divui ceildivsi ceildivui floordivsi remsi remui");
        define!(self, ty, "arith.{op} {a}, {divisor} : {ty}");
    }

    fn promised_product(&mut self) {
        let (widen, flag, divide) = self.random.pick(&[("extsi", "nsw", "divsi"), ("extui", "nuw", "divui")]);
        let (narrow, factor) = (self.value("i8"), 1 + self.random.below(9));
        let (wide, factor) = (define!(self, "i32", "arith.{widen} {narrow} : i8 to i32"), self.constant("i32", factor));
        let sum = define!(self, "i32", "arith.addi {wide}, {factor} overflow<{flag}> : i32");
        let product = define!(self, "i32", "arith.muli {sum}, {factor} overflow<{flag}> : i32");
        define!(self, "i32", "arith.{divide} {product}, {factor} exact : i32");
    }

    /// The sign and payload of a NaN are not defined, so none may be looked at.
    fn without_nan(&mut self, value: &str, ty: Ty) -> String {
        let (is_nan, other) =
            (define!(self, "i1", "arith.cmpf uno, {value}, {value} : {ty}"), self.constant(ty, 123.5));
        define!(self, ty, "arith.select {is_nan}, {other}, {value} : {ty}")
    }

    pub fn float_bits(&mut self, value: &str, ty: Ty) -> (String, Ty) {
        let (value, int) = (self.without_nan(value, ty), if ty == "f32" { "i32" } else { "i64" });
        (define!(self, int, "arith.bitcast {value} : {ty} to {int}"), int)
    }

    fn float_op(&mut self, ty: Ty) {
        let [a, b, c] = [(); 3].map(|()| self.value(ty));
        match self.random.below(12) {
            0 | 1 => define!(self, ty, "arith.negf {a} : {ty}"),
            2 => {
                define!(self, ty, "math.{} {a} : {ty}", self.random.word("absf ceil floor round roundeven trunc sqrt"))
            }
            3 => define!(self, ty, "math.fma {a}, {b}, {c} : {ty}"),
            4 => define!(self, ty, "math.copysign {a}, {} : {ty}", self.without_nan(&b, ty)),
            5 => {
                // Either zero can come out, and adding +0 makes them one.
                let name = self.random.word("maxnumf minnumf");
                let chosen = self.scoped(|it| define!(it, ty, "arith.{name} {a}, {b} : {ty}"));
                define!(self, ty, "arith.addf {chosen}, {} : {ty}", self.constant(ty, "0.0"))
            }
            _ => define!(
                self,
                ty,
                "arith.{} {a}, {b} : {ty}",
                self.random.word("addf subf mulf divf remf maximumf minimumf")
            ),
        };
    }

    fn choice(&mut self, int: Ty, float: Ty) {
        let (op, predicates, ty) =
            self.random.pick(&[("cmpi", INTEGER_PREDICATES, int), ("cmpf", FLOAT_PREDICATES, float)]);
        let [a, b] = [(); 2].map(|()| self.value(ty));
        define!(self, "i1", "arith.{op} {}, {a}, {b} : {ty}", self.random.word(predicates));
        let (condition, [yes, no]) = (self.condition(), [(); 2].map(|()| self.value(ty)));
        define!(self, ty, "arith.select {condition}, {yes}, {no} : {ty}");
    }

    pub fn condition(&mut self) -> String {
        let value = self.value("i1");
        if self.random.below(4) > 0 {
            value
        } else {
            define!(self, "i1", "arith.xori {value}, {} : i1", self.constant("i1", 1))
        }
    }

    fn integer_cast(&mut self) {
        let mut from = self.random.word(INTEGERS);
        let mut values = [(); 2].map(|()| self.value(from));
        for _ in 0..=self.random.below(3) {
            let to = self.random.word(INTEGERS);
            let op = self.random.word(match (from, to) {
                _ if from == to => continue,
                ("index", _) | (_, "index") => "index_cast index_castui",
                _ if width(from) < width(to) => "extsi extui",
                _ => "trunci",
            });
            (values, from) = (values.map(|value| define!(self, to, "arith.{op} {value} : {from} to {to}")), to);
        }
        self.show(&values[0], from);
        define!(
            self,
            "i1",
            "arith.cmpi {}, {}, {} : {from}",
            self.random.word(INTEGER_PREDICATES),
            values[0],
            values[1]
        );
    }

    fn float_cast(&mut self, int: Ty, float: Ty) {
        let (int, value) =
            (if width(int) < 8 || width(int) > 64 || int == "index" { "i64" } else { int }, self.value(float));
        match self.random.below(4) {
            0 => define!(
                self,
                float,
                "arith.{} {} : {int} to {float}",
                self.random.word("sitofp uitofp"),
                self.value(int)
            ),
            1 => {
                let (op, low) = self.random.pick(&[("fptosi", "-100.5"), ("fptoui", "0.25")]);
                let above = define!(self, float, "arith.maxnumf {value}, {} : {float}", self.constant(float, low));
                let within = define!(self, float, "arith.minnumf {above}, {} : {float}", self.constant(float, 100.5));
                define!(self, int, "arith.{op} {within} : {float} to {int}")
            }
            2 => self.float_bits(&value, float).0,
            _ if float == "f32" => define!(self, "f64", "arith.extf {value} : f32 to f64"),
            _ => define!(self, "f32", "arith.truncf {value} : f64 to f32"),
        };
    }

    /// An index from 0 to below `limit`.
    pub fn small_index(&mut self, limit: usize) -> String {
        let (value, limit) = (self.value("index"), self.constant("index", limit));
        define!(self, "index", "arith.remui {value}, {limit} : index")
    }

    fn memory_access(&mut self) {
        let (index, value, view) = (self.small_index(4), self.value("i32"), self.fresh());
        emit!(self, "%view{view} = memref.cast %memory : memref<4xi32> to memref<?xi32>");
        let load = format!("memref.load %memory[{index}] : memref<4xi32>");
        let first = self.define("i32", load.clone());
        if self.random.below(2) == 0 {
            emit!(self, "memref.store {value}, %view{view}[{index}] : memref<?xi32>");
        }
        let second = self.define("i32", load);
        define!(self, "i32", "arith.{} {first}, {second} : i32", self.random.word("addi xori"));
    }

    fn tensor_ops(&mut self) {
        const T: Ty = "tensor<4xi32>";
        let (index, [a, b]) = (self.small_index(4), [(); 2].map(|()| self.value("i32")));
        let tensor = self.scoped(|it| {
            let numbers = [(); 4].map(|()| it.random.literal("i32")).join(", ");
            let [constant, listed] = [
                it.constant(T, format!("dense<[{numbers}]>")),
                define!(it, T, "tensor.from_elements {a}, {b}, {b}, {a} : {T}"),
            ];
            let (other, offset) = (define!(it, T, "tensor.splat {a} : {T}"), it.small_index(3));
            let source = it.random.pick(&[&constant, &listed, &other]);
            match it.random.below(4) {
                0 => source.clone(),
                1 => define!(it, T, "tensor.insert {b} into {source}[{index}] : {T}"),
                2 => define!(it, T, "arith.{} {source}, {constant} : {T}", it.random.word("addi muli xori minui")),
                _ => {
                    let part =
                        define!(it, "part", "tensor.extract_slice {source}[{offset}] [2] [1] : {T} to tensor<2xi32>");
                    define!(
                        it,
                        T,
                        "tensor.insert_slice {part} into {listed}[{offset}] [2] [1] : tensor<2xi32> into {T}"
                    )
                }
            }
        });
        define!(self, "i32", "tensor.extract {tensor}[{}] : {T}", self.small_index(4));
    }

    fn affine_op(&mut self) {
        let [mut a, b] = [(); 2].map(|()| self.small_index(50));
        for _ in 0..=self.random.below(3) {
            let (op, divide) = (self.random.word("apply apply min max"), self.random.word("mod floordiv ceildiv"));
            let (factor, divisor) = (self.random.below(7) as i64 - 3, 1 + self.random.below(4));
            let more = if op == "apply" { "" } else { ", d0 + 2" };
            let map = format!("affine_map<(d0)[s0] -> ((d0 * {factor} + s0 - 9) {divide} {divisor}{more})>");
            a = define!(self, "index", "affine.{op} {map}({a})[{b}]");
        }
    }

    /// A value that went to another type and back.
    pub fn round_trip(&mut self) {
        let ty = self.random.pick(&TYPES);
        let value = self.value(ty);
        let away = self.scoped(|it| define!(it, "away", "builtin.unrealized_conversion_cast {value} : {ty} to i3"));
        let back = define!(self, ty, "builtin.unrealized_conversion_cast {away} : i3 to {ty}");
        self.show(&back, ty);
    }
}
