//! Loops, conditionals, branches and calls.

use super::program::{TYPES, Ty, Writer, define, emit};

impl Writer {
    /// Writes `count` statements, with regions at most `depth` deep.
    pub fn statements(&mut self, count: usize, depth: usize) {
        for _ in 0..count {
            match self.random.below(if depth == 0 { 1 } else { 14 }) {
                1 | 2 => self.counted_loop(depth - 1),
                3 | 4 => self.conditional(depth - 1),
                5 => self.while_loop(depth - 1),
                6 => self.index_switch(depth - 1),
                // Only the first two, which keeps the number of calls small.
                7 if self.functions.len() > 1 => {
                    let callee = self.random.below(2);
                    self.call(callee);
                }
                _ => self.expressions(),
            }
        }
    }

    /// Writes a few statements, and then a terminator that starts with `end` and passes values of `types`.
    fn body(&mut self, depth: usize, end: &str, types: [Ty; 2]) {
        self.scoped(|it| {
            let count = it.random.below(3);
            it.statements(count, depth);
            let [a, b] = types.map(|ty| it.value(ty));
            emit!(it, "{end} {a}, {b} : {}\n}}", types.join(", "));
        });
    }

    /// Writes an op with two results, of which it shows one. `write` gets the start of its first line.
    fn with_results(&mut self, write: impl FnOnce(&mut Self, String, [Ty; 2])) {
        let (name, types) = (self.fresh(), [(); 2].map(|()| self.random.pick(&TYPES)));
        self.scoped(|it| write(it, format!("%r{name}:2 ="), types));
        self.scope.extend((0..2).map(|index| (format!("%r{name}#{index}"), types[index])));
        let shown = self.random.below(2);
        self.show(&format!("%r{name}#{shown}"), types[shown]);
    }

    fn counted_loop(&mut self, depth: usize) {
        self.with_results(|it, start, types| {
            let (lower, upper, step) = (it.small_index(2), it.small_index(5), 1 + it.random.below(2));
            let (step, inits) = (it.constant("index", step), types.map(|ty| it.value(ty)));
            let [counter, a, b] = ["index", types[0], types[1]].map(|ty| it.declare(ty));
            emit!(it, "{start} scf.for {counter} = {lower} to {upper} step {step}");
            emit!(it, "iter_args({a} = {}, {b} = {}) -> ({}) {{", inits[0], inits[1], types.join(", "));
            it.body(depth, "scf.yield", types);
        });
    }

    fn conditional(&mut self, depth: usize) {
        self.with_results(|it, start, types| {
            emit!(it, "{start} scf.if {} -> ({}) {{", it.condition(), types.join(", "));
            it.body(depth, "scf.yield", types);
            emit!(it, "else {{");
            it.body(depth, "scf.yield", types);
        });
    }

    fn index_switch(&mut self, depth: usize) {
        self.with_results(|it, start, types| {
            emit!(it, "{start} scf.index_switch {} -> {}", it.small_index(3), types.join(", "));
            for case in ["case 2", "case 0", "default"] {
                emit!(it, "{case} {{");
                it.body(depth, "scf.yield", types);
            }
        });
    }

    fn while_loop(&mut self, depth: usize) {
        self.with_results(|it, start, types| {
            let (first, one, limit) = (it.small_index(3), it.constant("index", 1), it.small_index(4));
            let (counter, list) = (it.declare("index"), types.join(", "));
            emit!(it, "{start} scf.while ({counter} = {first}) : (index) -> ({list}) {{");
            let state = it.fresh();
            let goes_on = it.scoped(|it| define!(it, "i1", "arith.cmpi ult, {counter}, {limit} : index"));
            emit!(it, "memref.store {counter}, %counters[%depth{depth}] : memref<2xindex>");
            it.body(depth, &format!("scf.condition({goes_on})"), types);
            emit!(it, "do {{ ^bb0(%a{state}: {}, %b{state}: {}):", types[0], types[1]);
            let last = define!(it, "index", "memref.load %counters[%depth{depth}] : memref<2xindex>");
            emit!(it, "scf.yield {} : index\n}}", define!(it, "index", "arith.addi {last}, {one} : index"));
        });
    }

    /// A loop with work that can leave it, and a division that cannot: the loop is skipped if the divisor is 0.
    pub fn invariant_work(&mut self) {
        emit!(self, "%counters = memref.alloc() : memref<2xindex>");
        emit!(self, "%depth0 = arith.constant 0 : index\n%depth1 = arith.constant 1 : index");
        self.round_trip();
        let (trips, dividend) = (self.small_index(2), self.value("index"));
        emit!(self, "scf.for %once = %depth0 to {trips} step %depth1 {{");
        self.scoped(|it| {
            let quotient = define!(it, "index", "arith.divui {dividend}, {trips} : index");
            it.show(&quotient, "index");
        });
        emit!(self, "}}");
    }

    /// A fork that joins again, in a loop that runs up to three times.
    pub fn branches(&mut self) {
        let (n, ty) = (self.fresh(), self.random.pick(&TYPES));
        let (trips, first) = (self.small_index(3), self.value(ty));
        emit!(self, "cf.br ^head{n}({trips}, {first} : index, {ty})");
        let (left, carried) = (self.declare("index"), self.declare(ty));
        emit!(self, "^head{n}({left}: index, {carried}: {ty}):");
        let [a, b, c] =
            [(); 3].map(|()| format!("^{}{n}({} : {ty})", self.random.word("one two join"), self.value(ty)));
        match self.random.below(3) {
            0 => emit!(self, "cf.switch {} : i8, [default: {a}, 1: {b}, -1: {c}]", self.value("i8")),
            _ => emit!(self, "cf.cond_br {}, {a}, {b}", self.condition()),
        }
        for (arm, next) in [("one", self.random.word("two join")), ("two", "join")] {
            self.scoped(|it| {
                let (argument, count) = (it.declare(ty), it.random.below(2));
                emit!(it, "^{arm}{n}({argument}: {ty}):");
                it.statements(count, 1);
                emit!(it, "cf.br ^{next}{n}({} : {ty})", it.value(ty));
            });
        }
        let joined = self.declare(ty);
        emit!(self, "^join{n}({joined}: {ty}):");
        self.show(&joined, ty);
        let next = define!(self, "index", "arith.subi {left}, %depth1 : index");
        let bound = if self.random.below(2) == 0 { "%depth0" } else { &left };
        let repeats = define!(self, "i1", "arith.cmpi ne, {left}, {bound} : index");
        emit!(self, "cf.cond_br {repeats}, ^head{n}({next}, {joined} : index, {ty}), ^exit{n}\n^exit{n}:");
    }
}
