//! How shardings pass through an op that the compiler does not know.

use regiolect::prelude::*;

use super::Sdy;

/// Says which dimensions of an op's operands and results move together, by writing each as a product of factors:
/// `([i, j], [j, k])->([i, k]) {i=8, j=4, k=2} reduction={j}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, syntax)]
pub struct OpShardingRule {
    /// For each operand and each of its dimensions, the numbers of its factors.
    pub operands: Vec<Vec<Vec<usize>>>,
    /// The same for the results.
    pub results: Vec<Vec<Vec<usize>>>,
    /// The size of each factor.
    pub factor_sizes: Vec<i64>,
    /// The factors that the op sums over.
    pub reduction: Vec<usize>,
    /// The factors that cannot be split.
    pub need_replication: Vec<usize>,
    /// The factors that, if split, make devices exchange elements.
    pub permutation: Vec<usize>,
    /// The factors along which shardings must not spread.
    pub blocked_propagation: Vec<usize>,
    /// Whether a user wrote it, so that it is kept.
    pub is_custom: bool,
}

const KINDS: [&str; 4] = ["reduction", "need_replication", "permutation", "blocked_propagation"];

/// Factors are named `i` to `z`, and then `z_1`, `z_2` and so on.
const LAST_LETTER: usize = (b'z' - b'i') as usize;

fn print_factor(printer: &mut Printer, factor: usize) {
    match factor.checked_sub(LAST_LETTER) {
        Some(beyond @ 1..) => write!(printer, "z_{beyond}"),
        _ => write!(printer, "{}", char::from(b'i' + factor as u8)),
    }
}

/// The factors whose names make up `word`.
fn split_factors(mut word: &str) -> Option<Vec<usize>> {
    let mut factors = Vec::new();
    while let [letter, ..] = *word.as_bytes() {
        if let Some(numbered) = word.strip_prefix("z_") {
            let digits = numbered.bytes().take_while(u8::is_ascii_digit).count();
            factors.push(LAST_LETTER + numbered[..digits].parse::<u32>().ok()? as usize);
            word = &numbered[digits..];
        } else {
            factors.push(letter.checked_sub(b'i')?.into());
            word = &word[1..];
        }
    }
    Some(factors)
}

fn read_factors(parser: &mut Parser) -> Result<Vec<usize>> {
    let factors = parser.peek_keyword().and_then(split_factors);
    let factors =
        factors.ok_or_else(|| parser.expected("factors, which are named `i` to `z` and then `z_1` and up"))?;
    parser.keyword().map(|_| factors)
}

impl ParameterSyntax for OpShardingRule {
    fn parse(parser: &mut Parser) -> Result<Self> {
        let read_values = |parser: &mut Parser| parser.list("(", ")", |parser| parser.list("[", "]", read_factors));
        let mut rule = Self { operands: parser.expect("<").and_then(|()| read_values(parser))?, ..Self::default() };
        parser.expect("->")?;
        rule.results = read_values(parser)?;
        if parser.is_at("{") {
            parser.list("{", "}", |parser| {
                ensure!(
                    read_factors(parser)? == [rule.factor_sizes.len()],
                    "the sizes must be for `i`, `j` and so on, in order"
                );
                parser.expect("=")?;
                parser.integer().map(|size| rule.factor_sizes.push(size))
            })?;
        }
        let lists =
            [&mut rule.reduction, &mut rule.need_replication, &mut rule.permutation, &mut rule.blocked_propagation];
        for (kind, list) in KINDS.into_iter().zip(lists) {
            if parser.eat(kind) {
                parser.expect("=")?;
                *list = parser.list("{", "}", read_factors)?.concat();
            }
        }
        rule.is_custom = parser.attempt(|parser| parser.eat(",") && parser.eat("custom"));
        parser.expect(">").map(|()| rule)
    }

    fn print(&self, printer: &mut Printer) {
        for (open, values) in [("<(", &self.operands), ("->(", &self.results)] {
            printer.list(open, ")", values, |printer, dimensions| {
                printer.list("[", "]", dimensions, |printer, factors| {
                    factors.iter().for_each(|&it| print_factor(printer, it))
                });
            });
        }
        if !self.factor_sizes.is_empty() {
            printer.list(" {", "}", self.factor_sizes.iter().enumerate(), |printer, (factor, size)| {
                print_factor(printer, factor);
                write!(printer, "={size}");
            });
        }
        let lists = [&self.reduction, &self.need_replication, &self.permutation, &self.blocked_propagation];
        for (kind, list) in KINDS.into_iter().zip(lists).filter(|(_, list)| !list.is_empty()) {
            printer.list(&format!(" {kind}={{"), "}", list.iter().copied(), print_factor);
        }
        printer.text(if self.is_custom { ", custom>" } else { ">" });
    }
}
