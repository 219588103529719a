//! A definition as text. The macro checks this text when it compiles, and the program reads it again when it runs.

use std::ops::Range;

use super::scanner::{Outcome, Scanner};
use super::{
    Affine, AffineOperator, BinaryFn, Comprehension, Expr, Function, FunctionKind, LinalgOpDef, OperandKind, Part,
    ReduceFn, TensorUse, TextMistake, TypeFn, constant, index,
};
use crate::did_you_mean;

struct Reader<'a> {
    words: Scanner<'a>,
    def: LinalgOpDef,
    /// The words that each part is made of.
    parts: Vec<(Part, Range<usize>)>,
    /// The first `..`.
    any_rank: Option<usize>,
}

impl LinalgOpDef {
    /// Adds what `text` states, and checks the whole: `(A: T[M, K]) -> O: T[M] { O[m] += A[m, k]; }`.
    pub fn parse(self, text: &str) -> Result<Comprehension, TextMistake> {
        let mut reader = Reader { words: Scanner::new(text), def: self, parts: Vec::new(), any_rank: None };
        reader.definition()?;
        let Reader { words, def, parts, any_rank } = reader;
        let checked = def.check().map_err(|mistake| {
            let range = parts.iter().find(|(part, _)| *part == mistake.part).map_or(0..0, |(_, range)| range.clone());
            words.mistake(words.find(range, &mistake.culprit), mistake.message)
        })?;
        match any_rank.filter(|_| !checked.is_rank_polymorphic()) {
            Some(at) => Err(words.mistake(at, "`..` is for an op without dimensions; rank 0 is `[]`".into())),
            None => Ok(checked),
        }
    }
}

impl Reader<'_> {
    fn definition(&mut self) -> Outcome {
        self.list("(", ")", |reader| reader.operand(false))?;
        if self.words.eat("->") {
            self.operand(true)?;
            while self.words.eat(",") {
                self.operand(true)?;
            }
        }
        self.words.expect("{")?;
        while !self.words.eat("}") {
            self.statement()?;
            if self.words.peek(0) != "}" {
                self.words.expect(";")?;
            }
        }
        if self.words.peek(0).is_empty() { Ok(()) } else { Err(self.words.expected("the end")) }
    }

    fn list<T>(&mut self, open: &str, close: &str, read: impl Fn(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        self.words.expect(open)?;
        let mut items = Vec::new();
        while !self.words.eat(close) {
            items.push(read(self)?);
            if self.words.peek(0) != close && !self.words.eat(",") {
                return Err(self.words.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    fn operand(&mut self, is_output: bool) -> Outcome {
        let (start, name) = (self.words.at, self.words.name("the name of an operand")?);
        self.words.operators = 0;
        self.words.expect(":")?;
        let kind = if is_output {
            OperandKind::Output { ty: self.words.name("a type")?.into(), shape: self.bracketed(true)? }
        } else {
            self.input()?
        };
        self.parts.push((Part::Operand(self.def.operands.len()), start..self.words.at));
        self.def.add_operand(name, kind);
        Ok(())
    }

    fn input(&mut self) -> Outcome<OperandKind> {
        if self.words.peek(0) == "[" {
            let symbols = self.bracketed(true)?;
            let integer = |it: &mut Self| it.words.number().ok_or_else(|| it.words.expected("an integer"));
            let default = if self.words.eat("=") { self.list("[", "]", integer)? } else { vec![1; symbols.len()] };
            return Ok(OperandKind::IndexAttr { symbols, default });
        }
        let ty = self.words.name("a type")?;
        if let Some(kind) = FunctionKind::ALL.into_iter().find(|kind| kind.enum_name() == ty) {
            self.words.expect("=")?;
            let default = Function::named(self.words.peek(0)).filter(|default| default.kind() == kind);
            let default = default.ok_or_else(|| self.words.expected(&format!("the name of a `{ty}`")))?;
            self.words.at += 1;
            return Ok(OperandKind::FunctionAttr(default));
        }
        if self.words.peek(0) != "[" {
            return Ok(OperandKind::Scalar(ty.into()));
        }
        let shape = self.bracketed(true)?;
        let index_dims = self.words.eat("index_dims").then(|| self.list("(", ")", |it| it.affine(false, 0)));
        Ok(OperandKind::Input { ty: ty.into(), shape, index_dims: index_dims.transpose()? })
    }

    fn bracketed(&mut self, are_sizes: bool) -> Outcome<Vec<Affine>> {
        if [0, 1, 2].map(|ahead| self.words.peek(ahead)) == ["[", "..", "]"] {
            self.any_rank.get_or_insert(self.words.at + 1);
            self.words.at += 3;
            return Ok(Vec::new());
        }
        self.list("[", "]", |reader| reader.affine(are_sizes, 0))
    }

    /// Reads what binds at least as tightly as `level`: 0 for sums, 1 for products.
    fn affine(&mut self, is_size: bool, level: usize) -> Outcome<Affine> {
        use AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul, Sub};
        let Some(operators) = [&[Add, Sub][..], &[Mul, Mod, FloorDiv, CeilDiv]].get(level).copied() else {
            return self.affine_term(is_size);
        };
        let mut lhs = self.affine(is_size, level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| self.words.eat(operator.spelling())) {
            lhs = lhs.combine(operator, self.affine(is_size, level + 1)?);
        }
        Ok(lhs)
    }

    fn affine_term(&mut self, is_size: bool) -> Outcome<Affine> {
        self.words.count_operator()?;
        if let Some(value) = self.words.number() {
            return Ok(Affine::Constant(value));
        }
        if self.words.eat("-") {
            return Ok(-self.affine_term(is_size)?);
        }
        if self.words.eat("(") {
            let inner = self.affine(is_size, 0)?;
            return self.words.expect(")").map(|()| inner);
        }
        let name = self.words.name(if is_size { "a size" } else { "a subscript" })?;
        let mut declared = self.def.operands.iter().flat_map(|it| it.shape().unwrap_or(it.bound_symbols()));
        let is_symbol = is_size || declared.any(|size| size.symbols().contains(&name));
        Ok(if is_symbol { Affine::Symbol(name.into()) } else { Affine::Dim(name.into()) })
    }

    fn statement(&mut self) -> Outcome {
        let (start, name) = (self.words.at, self.words.name("`domain(..)` or an assignment")?);
        self.words.operators = 0;
        if name == "domain" && self.words.peek(0) == "(" {
            let dims = self.list("(", ")", |reader| reader.affine(false, 0))?;
            self.def.domain.extend(dims);
            self.parts.push((Part::Domain, start..self.words.at));
            return Ok(());
        }
        let target = TensorUse { tensor: name.into(), subscripts: self.bracketed(false)? };
        let value = match () {
            _ if self.words.eat("=") => self.expr(0)?,
            _ if self.words.eat("+=") => ReduceFn::ADD.of(self.expr(0)?),
            _ if self.words.eat("*=") => ReduceFn::MUL.of(self.expr(0)?),
            _ => return Err(self.words.expected("`=`, `+=` or `*=`")),
        };
        self.parts.push((Part::Assignment(self.def.assignments.len()), start..self.words.at));
        self.def.assign(target, value);
        Ok(())
    }

    fn expr(&mut self, level: usize) -> Outcome<Expr> {
        let levels = [[("+", BinaryFn::Add), ("-", BinaryFn::Sub)], [("*", BinaryFn::Mul), ("/", BinaryFn::Div)]];
        let Some(operators) = levels.get(level) else { return self.term() };
        let mut lhs = self.expr(level + 1)?;
        while let Some((_, function)) = operators.iter().find(|(spelling, _)| self.words.eat(spelling)) {
            lhs = function.of(lhs, self.expr(level + 1)?);
        }
        Ok(lhs)
    }

    fn term(&mut self) -> Outcome<Expr> {
        self.words.count_operator()?;
        if let Some(value) = self.words.number::<i64>() {
            return Ok(constant(value));
        }
        if let Some(value) = self.words.number::<f64>() {
            return Ok(constant(value));
        }
        if self.words.eat("-") {
            return Ok(-self.term()?);
        }
        if self.words.eat("(") {
            return self.rest_of_parentheses();
        }
        let (start, name) = (self.words.at, self.words.name("a value")?);
        match self.words.peek(0) {
            "[" => {
                let subscripts = self.bracketed(false)?;
                if !self.words.eat("(") {
                    return Ok(TensorUse { tensor: name.into(), subscripts }.into());
                }
                Ok(self.function(start, name)?.over(subscripts).of(self.rest_of_parentheses()?))
            }
            "(" => self.call(start, name),
            _ => Ok(Expr::Scalar(name.into())),
        }
    }

    fn rest_of_parentheses(&mut self) -> Outcome<Expr> {
        let inner = self.expr(0)?;
        self.words.expect(")").map(|()| inner)
    }

    fn call(&mut self, start: usize, name: &str) -> Outcome<Expr> {
        if name == "index" {
            self.words.expect("(")?;
            let dim = self.affine(false, 0)?;
            return self.words.expect(")").map(|()| index(dim));
        }
        let function = self.function(start, name)?;
        if function.kind() != FunctionKind::Type {
            return Ok(function.of(self.list("(", ")", |reader| reader.expr(0))?));
        }
        self.words.expect("(")?;
        let ty = self.words.name("the type to convert to")?;
        self.words.expect(",")?;
        Ok(function.to(ty, self.rest_of_parentheses()?))
    }

    fn function(&self, at: usize, name: &str) -> Outcome<Function> {
        if let Some(OperandKind::FunctionAttr(default)) = self.def.operand(name).map(|operand| &operand.kind) {
            return Ok(Function::Attribute(default.kind(), name.into()));
        }
        Function::named(name).or((name == "cast").then(|| TypeFn::CastSigned.into())).ok_or_else(|| {
            let names = || Function::ALL.iter().map(Function::name);
            let advice = match did_you_mean(name, names()).or(names().find(|known| known.starts_with(name))) {
                Some(close) => format!("did you mean `{close}`?"),
                None => format!("the functions are `{}`", names().collect::<Vec<_>>().join("`, `")),
            };
            self.words.mistake(at, format!("unknown function `{name}`; {advice}"))
        })
    }
}
