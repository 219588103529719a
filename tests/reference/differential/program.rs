//! Writes whole programs, which are free of undefined behaviour and poison by construction.

use super::random::{Random, width};

pub type Ty = &'static str;

pub const INTEGERS: &str = "i1 i7 i8 i32 i32 i64 i129 index";
pub const FLOATS: &str = "f32 f64";
pub const TYPES: [Ty; 9] = ["i1", "i7", "i8", "i32", "i64", "i129", "index", "f32", "f64"];

const FUNCTIONS: usize = 6;

/// Defines a value of a type with formatted text, and gives its name.
macro_rules! define {
    ($writer:expr, $ty:expr, $($text:tt)*) => {{
        let text = format!($($text)*);
        $writer.define($ty, text)
    }};
}
pub(super) use define;

/// Writes a line of formatted text.
macro_rules! emit {
    ($writer:expr, $($text:tt)*) => {{
        let line = format!($($text)*);
        $writer.text.extend([&line, "\n"]);
    }};
}
pub(super) use emit;

pub struct Writer {
    pub random: Random,
    pub text: String,
    /// The values that can be used here, the latest last.
    pub scope: Vec<(String, Ty)>,
    /// The result type of each function so far. Each takes one value of each of [`TYPES`].
    pub functions: Vec<Ty>,
    count: usize,
}

pub fn generate(seed: u64) -> String {
    let mut writer =
        Writer { random: Random::new(seed), text: String::new(), scope: vec![], functions: vec![], count: 0 };
    emit!(
        writer,
        "func.func private @printI64(i64)\nfunc.func private @printComma()\nfunc.func private @printNewline()"
    );
    emit!(writer, "func.func private @unused() {{ return }}");
    TYPES.into_iter().for_each(|ty| writer.show_function(ty));
    (0..FUNCTIONS).for_each(|_| writer.function());
    emit!(writer, "func.func @main() {{");
    for function in (0..FUNCTIONS).cycle().take(2 * FUNCTIONS) {
        writer.scoped(|writer| writer.call(function));
    }
    emit!(writer, "return\n}}");
    writer.text
}

impl Writer {
    pub fn fresh(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    /// A name for a value that is about to come into scope.
    pub fn declare(&mut self, ty: Ty) -> String {
        let name = format!("%v{}", self.fresh());
        self.scope.push((name.clone(), ty));
        name
    }

    pub fn define(&mut self, ty: Ty, text: String) -> String {
        let name = self.declare(ty);
        emit!(self, "{name} = {text}");
        name
    }

    pub fn constant(&mut self, ty: Ty, literal: impl std::fmt::Display) -> String {
        define!(self, ty, "arith.constant {literal} : {ty}")
    }

    pub fn any_constant(&mut self, ty: Ty) -> String {
        let literal = self.random.literal(ty);
        self.constant(ty, literal)
    }

    /// A constant, or more often a value in scope. Recent ones are likelier, which makes identities apply.
    pub fn value(&mut self, ty: Ty) -> String {
        let reach = self.random.pick(&[0, 0, 1, 2, 3, 4, 99]);
        let known: Vec<_> = self.scope.iter().rev().filter(|(_, it)| *it == ty).take(reach).collect();
        if known.is_empty() {
            let constant = self.any_constant(ty);
            self.scope.pop();
            return constant;
        }
        known[self.random.below(known.len())].0.clone()
    }

    /// Runs `write`, and forgets the values that it defines.
    pub fn scoped<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let height = self.scope.len();
        let result = write(self);
        self.scope.truncate(height);
        result
    }

    /// Prints the value, after a number for this place in the program.
    pub fn show(&mut self, value: &str, ty: Ty) {
        let place = self.fresh();
        emit!(self, "%place{place} = arith.constant {place} : i64");
        emit!(self, "func.call @show_{ty}(%place{place}, {value}) : (i64, {ty}) -> ()");
    }

    fn show_function(&mut self, ty: Ty) {
        emit!(self, "func.func private @show_{ty}(%place: i64, %value: {ty}) attributes {{no_inline}} {{");
        emit!(self, "func.call @printI64(%place) : (i64) -> ()");
        let mut bits = self.as_bits("%value", ty);
        let step = self.constant("i192", 64);
        for _ in 0..width(ty).div_ceil(64) {
            let word = define!(self, "i64", "arith.trunci {bits} : i192 to i64");
            emit!(self, "func.call @printComma() : () -> ()\nfunc.call @printI64({word}) : (i64) -> ()");
            bits = define!(self, "i192", "arith.shrui {bits}, {step} : i192");
        }
        emit!(self, "func.call @printNewline() : () -> ()\nreturn\n}}");
        self.scope.clear();
    }

    fn as_bits(&mut self, value: &str, ty: Ty) -> String {
        let (value, int) = match ty {
            "index" => (define!(self, "i64", "arith.index_cast {value} : index to i64"), "i64"),
            "f32" | "f64" => self.float_bits(value, ty),
            _ => (value.into(), ty),
        };
        define!(self, "i192", "arith.extui {value} : {int} to i192")
    }

    fn function(&mut self) {
        let (name, result) = (self.functions.len(), self.random.pick(&TYPES));
        let parameters = TYPES.map(|ty| format!("{}: {ty}", self.declare(ty))).join(", ");
        emit!(self, "func.func private @f{name}({parameters}) -> {result} {{");
        let is_on_stack = self.random.below(3) == 0;
        emit!(self, "%memory = memref.{}() : memref<4xi32>", if is_on_stack { "alloca" } else { "alloc" });
        for index in 0..4 {
            let (index, value) = (self.constant("index", index), self.value("i32"));
            emit!(self, "memref.store {value}, %memory[{index}] : memref<4xi32>");
        }
        self.invariant_work();
        for _ in 0..self.random.below(4) {
            self.branches();
        }
        self.statements(12, 2);
        let value = self.value(result);
        if !is_on_stack {
            emit!(self, "memref.dealloc %memory : memref<4xi32>");
        }
        emit!(self, "return {value} : {result} loc(\"end\")\n}}");
        self.functions.push(result);
        self.scope.clear();
    }

    pub fn call(&mut self, function: usize) {
        let (arguments, result) = (TYPES.map(|ty| self.value(ty)).join(", "), self.functions[function]);
        let value = define!(self, result, "func.call @f{function}({arguments}) : ({}) -> {result}", TYPES.join(", "));
        self.show(&value, result);
    }
}
