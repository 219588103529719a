//! Affine expressions, maps and sets.

use rustc_hash::FxHashMap;

use super::Parser;
use crate::limits::MAX_AFFINE_DEPTH;
use crate::{AffineConstraint, AffineExpr, AffineMap, AffineOp, IntegerSet, Result};

type Leaf<'f, 'a> = &'f mut (dyn FnMut(&mut Parser<'a>) -> Result<AffineExpr> + Send);

#[derive(Default)]
struct Variables<'a> {
    names: FxHashMap<&'a str, AffineExpr>,
    dims: u32,
    symbols: u32,
}

impl<'a> Variables<'a> {
    fn expr(&self, parser: &mut Parser<'a>) -> Result<AffineExpr> {
        parser.affine_expr(&mut |parser| {
            let Some(name) = parser.peek_keyword() else { return Err(parser.expected("an affine expression")) };
            let variable =
                self.names.get(name).ok_or_else(|| parser.error(format!("`{name}` is no dimension or symbol here")))?;
            parser.advance(name.len());
            Ok(variable.clone())
        })
    }

    fn declare(&mut self, parser: &mut Parser<'a>, brackets: [&str; 2], make: fn(u32) -> AffineExpr) -> Result<u32> {
        let mut count = 0;
        parser.list(brackets[0], brackets[1], |parser| {
            let (start, name) = (parser.at, parser.keyword()?);
            count += 1;
            match self.names.insert(name, make(count - 1)) {
                Some(_) => Err(parser.error_at(start, format!("redefinition of `{name}`"))),
                None => Ok(()),
            }
        })?;
        Ok(count)
    }

    fn read(parser: &mut Parser<'a>) -> Result<Self> {
        let mut variables = Self::default();
        variables.dims = variables.declare(parser, ["(", ")"], AffineExpr::dim)?;
        if parser.is_at("[") {
            variables.symbols = variables.declare(parser, ["[", "]"], AffineExpr::symbol)?;
        }
        Ok(variables)
    }

    fn constraint(&self, parser: &mut Parser<'a>) -> Result<AffineConstraint> {
        let left = self.expr(parser)?;
        let Some(relation) = [">", "<", "="].into_iter().find(|mark| parser.attempt(|it| it.eat(mark) && it.eat("=")))
        else {
            return Err(parser.expected("'>=', '<=' or '=='"));
        };
        let right = self.expr(parser)?;
        let expr = if relation == "<" { right - left } else { left - right };
        Ok(AffineConstraint { expr, is_equality: relation == "=" })
    }
}

impl<'a> Parser<'a> {
    /// Reads `(d0)[s0] -> (d0 + s0)`.
    pub fn affine_map(&mut self) -> Result<AffineMap> {
        let variables = Variables::read(self)?;
        self.expect("->")?;
        let results = self.list("(", ")", |parser| variables.expr(parser))?;
        Ok(AffineMap { dims: variables.dims, symbols: variables.symbols, results })
    }

    /// Reads `(d0)[s0] : (d0 - s0 >= 0)`.
    pub fn integer_set(&mut self) -> Result<IntegerSet> {
        let variables = Variables::read(self)?;
        self.expect(":")?;
        let mut constraints = self.list("(", ")", |parser| variables.constraint(parser))?;
        if constraints.is_empty() {
            constraints.push(AffineConstraint { expr: AffineExpr::constant(0), is_equality: true });
        }
        Ok(IntegerSet { dims: variables.dims, symbols: variables.symbols, constraints })
    }

    /// Reads an affine expression. `leaf` reads whatever is not a number, a minus sign or a parenthesis.
    pub fn affine_expr(&mut self, leaf: Leaf<'_, 'a>) -> Result<AffineExpr> {
        let mut sum = self.affine_product(leaf)?;
        loop {
            let start = self.at;
            sum = match () {
                _ if self.eat("+") => sum + self.affine_product(leaf)?,
                _ if self.eat("-") => sum - self.affine_product(leaf)?,
                _ => return Ok(sum),
            };
            self.check_affine_depth(start, &sum)?;
        }
    }

    fn affine_product(&mut self, leaf: Leaf<'_, 'a>) -> Result<AffineExpr> {
        use AffineOp::{CeilDiv, FloorDiv, Mod, Mul};
        let mut product = self.affine_operand(leaf)?;
        loop {
            let (start, operators) =
                (self.at, [("*", Mul), ("floordiv", FloorDiv), ("ceildiv", CeilDiv), ("mod", Mod)]);
            let Some((word, op)) = operators.into_iter().find(|(word, _)| self.eat(word)) else { return Ok(product) };
            let right = self.affine_operand(leaf)?;
            if !(right.is_symbolic_or_constant() || word == "*" && product.is_symbolic_or_constant()) {
                let side = if word == "*" { "one side" } else { "the right side" };
                return Err(
                    self.error_at(start, format!("this is not affine: {side} of `{word}` must hold no dimension"))
                );
            }
            product = AffineExpr::binary(op, &product, &right);
            self.check_affine_depth(start, &product)?;
        }
    }

    fn affine_operand(&mut self, leaf: Leaf<'_, 'a>) -> Result<AffineExpr> {
        match self.peek() {
            b'0'..=b'9' => self.integer().map(AffineExpr::constant),
            b'-' if self.byte_at(self.at + 1).is_ascii_digit() => self.integer().map(AffineExpr::constant),
            b'(' => self.nested(|parser| parser.enclosed("(", ")", |parser| parser.affine_expr(leaf))),
            b'-' if self.eat("-") => self.nested(|parser| parser.affine_operand(leaf)).map(|operand| -operand),
            _ => leaf(self),
        }
    }

    fn check_affine_depth(&self, position: usize, expr: &AffineExpr) -> Result {
        if expr.depth() <= MAX_AFFINE_DEPTH {
            return Ok(());
        }
        Err(self.error_at(
            position,
            format!("this affine expression is deeper than the limit of {MAX_AFFINE_DEPTH} operations"),
        ))
    }
}
