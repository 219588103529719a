//! Affine maps and sets applied to values. The operand field holds the dimensions, then the symbols.

use rustc_hash::FxHashSet;

use crate::prelude::*;
use crate::scoped_table::ScopedTable;
use crate::{AffineKind, AffineVariable, IntegerSet, OperandUse, counted};

type Slots = (AttrSlot, OperandSlot);

/// `#map(%i, %j)[%n]`, for a map or an integer set: `custom<AppliedMap>($map, $operands)`.
pub struct AppliedMap;

impl Directive<Slots> for AppliedMap {
    fn parse(parser: &mut Parser, slots: Slots) -> Result {
        let (start, attribute) = (parser.position(), parser.attribute()?);
        apply(parser, start, attribute, slots)
    }

    fn print(printer: &mut Printer, slots: Slots) {
        printer.write_attribute(slots.0);
        MapInputs::print(printer, slots);
    }

    fn is_lossless(printer: &Printer, slots: Slots) -> bool {
        MapInputs::is_lossless(printer, slots)
    }
}

/// `(%i, %j)[%n]`, the second half of [`AppliedMap`]: `$map "" custom<MapInputs>(ref($map), $operands)`.
///
/// It reads the values in order, whichever brackets they are in.
pub struct MapInputs;

impl Directive<Slots> for MapInputs {
    fn parse(parser: &mut Parser, (_, operands): Slots) -> Result {
        read_inputs(parser, operands).map(drop)
    }

    fn print(printer: &mut Printer, slots: Slots) {
        let (dims, symbols) = split_inputs(printer, slots).unwrap_or_default();
        printer.list("(", ")", dims.iter().copied(), Printer::value);
        if !symbols.is_empty() {
            printer.list("[", "]", symbols.iter().copied(), Printer::value);
        }
    }

    fn is_lossless(printer: &Printer, slots: Slots) -> bool {
        split_inputs(printer, slots).is_some()
    }
}

fn input_counts(context: &Context, attribute: Attribute) -> Option<(usize, usize)> {
    let of_map = attribute.get::<AffineMap>(context).map(|map| (map.dims, map.symbols));
    let (dims, symbols) = of_map.or_else(|| attribute.get::<IntegerSet>(context).map(|set| (set.dims, set.symbols)))?;
    Some((dims as usize, symbols as usize))
}

/// Reads the inputs of `attribute`, which stands at `start`.
fn apply(parser: &mut Parser, start: usize, attribute: Attribute, (map, operands): Slots) -> Result {
    let Some((dims, symbols)) = input_counts(parser.context(), attribute) else {
        let found = attribute.brief(parser.context());
        return Err(parser.error_at(start, format!("expected an affine map or set, but found {found}")));
    };
    let (start, found) = (parser.position(), read_inputs(parser, operands)?);
    if found != (dims, symbols) {
        let (dims, symbols) = (counted(dims, "dimension"), counted(symbols, "symbol"));
        let message = format!("expected {dims} and {symbols}, but found {} and {}", found.0, found.1);
        return Err(parser.error_at(start, message));
    }
    parser.set(map, attribute)
}

fn read_inputs(parser: &mut Parser, operands: OperandSlot) -> Result<(usize, usize)> {
    let read = |parser: &mut Parser| parser.operand().map(|operand| parser.push_operand(operands, operand));
    let dims = parser.list("(", ")", read)?.len();
    Ok((dims, if parser.is_at("[") { parser.list("[", "]", read)?.len() } else { 0 }))
}

/// The dimensions and the symbols, if there is an operand for each.
fn split_inputs<'a>(printer: &Printer<'a>, (map, operands): Slots) -> Option<(&'a [Value], &'a [Value])> {
    let (dims, symbols) = input_counts(printer.context(), printer.get::<Attribute>(map)?)?;
    printer.operands_in(operands).split_at_checked(dims).filter(|(_, rest)| rest.len() == symbols)
}

/// `%i + 1, symbol(%n)`, a map with its operands in place: `"[" custom<AffineSubscripts>($map, $indices) "]"`.
pub struct AffineSubscripts;

impl Directive<Slots> for AffineSubscripts {
    fn parse(parser: &mut Parser, (map, operands): Slots) -> Result {
        let mut inputs = AffineInputs::default();
        let subscripts = inputs.read_map(parser)?;
        inputs.push_to(parser, operands);
        parser.set(map, subscripts)
    }

    fn print(printer: &mut Printer, (map, operands): Slots) {
        if let Some(map) = printer.get::<AffineMap>(map) {
            AffineInputs::print(printer, &map.results, map.dims, printer.operands_in(operands));
        }
    }

    fn is_lossless(printer: &Printer, (map, operands): Slots) -> bool {
        printer.get::<AffineMap>(map).is_some_and(|map| AffineInputs::can_print(map, printer.operands_in(operands)))
    }
}

/// The values that affine expressions name, numbered as they are met. It is for syntax like [`AffineSubscripts`].
#[derive(Default)]
pub struct AffineInputs {
    dims: Distinct,
    symbols: Distinct,
}

/// Distinct names of values, in order.
#[derive(Default)]
struct Distinct(ScopedTable<OperandUse>);

impl Distinct {
    fn position(&self, parser: &Parser, name: OperandUse) -> Option<u32> {
        // Comparing also tells the parser that this line reads differently if its operands repeat.
        if parser.is_same_operand(self.all().next()?, name) {
            return Some(0);
        }
        self.0
            .find_with_index(parser.operand_hash(name), |&known| parser.is_same_operand(known, name))
            .map(|(index, _)| index as u32)
    }

    fn position_or_add(&mut self, parser: &Parser, name: OperandUse) -> u32 {
        self.position(parser, name).unwrap_or_else(|| {
            self.0.push(parser.operand_hash(name), name);
            self.0.len() as u32 - 1
        })
    }

    fn all(&self) -> impl Iterator<Item = OperandUse> {
        self.0.items(0).copied()
    }
}

impl AffineInputs {
    /// Reads one expression. A value stays the dimension or symbol that it first was.
    pub fn read_expr(&mut self, parser: &mut Parser) -> Result<AffineExpr> {
        parser.affine_expr(&mut |parser| {
            let is_symbol = parser.eat("symbol");
            let name = if is_symbol { parser.enclosed("(", ")", Parser::operand)? } else { parser.operand()? };
            let is_known = |names: &Distinct| names.position(parser, name).is_some();
            let is_symbol = if is_symbol { !is_known(&self.dims) } else { is_known(&self.symbols) };
            Ok(if is_symbol { self.symbol(parser, name) } else { self.dim(parser, name) })
        })
    }

    /// Reads expressions up to a closing bracket, as a map of all the inputs so far.
    pub fn read_map(&mut self, parser: &mut Parser) -> Result<AffineMap> {
        let is_empty = matches!(parser.peek(), b']' | b')');
        let results = if is_empty { Vec::new() } else { parser.separated(|parser| self.read_expr(parser))? };
        Ok(self.map_of(results))
    }

    /// The map from these inputs to `results`.
    pub fn map_of(&self, results: Vec<AffineExpr>) -> AffineMap {
        AffineMap { dims: self.dims.0.len() as u32, symbols: self.symbols.0.len() as u32, results }
    }

    /// The values written `%i`.
    pub fn dims(&self) -> impl Iterator<Item = OperandUse> {
        self.dims.all()
    }

    /// The values written `symbol(%n)`.
    pub fn symbols(&self) -> impl Iterator<Item = OperandUse> {
        self.symbols.all()
    }

    /// The dimension that stands for `name`, added if it is new.
    pub fn dim(&mut self, parser: &Parser, name: OperandUse) -> AffineExpr {
        AffineExpr::dim(self.dims.position_or_add(parser, name))
    }

    /// The symbol that stands for `name`, added if it is new.
    pub fn symbol(&mut self, parser: &Parser, name: OperandUse) -> AffineExpr {
        AffineExpr::symbol(self.symbols.position_or_add(parser, name))
    }

    /// Adds the dimensions, then the symbols, to an operand field.
    pub fn push_to(&self, parser: &mut Parser, slot: OperandSlot) {
        self.dims.all().chain(self.symbols.all()).for_each(|name| parser.push_operand(slot, name));
    }

    /// Prints expressions over `operands`, of which the first `dims` are dimensions.
    pub fn print(printer: &mut Printer, results: &[AffineExpr], dims: u32, operands: &[Value]) {
        let input = |position: u32| operands.get(position as usize).copied();
        printer.separated(results, |printer, result| {
            printer.affine_expr(result, |printer, variable| match variable {
                AffineVariable::Dim(position) => printer.separated(input(position), Printer::value),
                AffineVariable::Symbol(position) => {
                    printer.list("symbol(", ")", input(dims + position), Printer::value);
                }
            });
        });
    }

    /// Whether printing `map` over `operands` reads back with the same meaning. It does not if a symbol that
    /// multiplies or divides could be read as a dimension.
    pub fn can_print(map: &AffineMap, operands: &[Value]) -> bool {
        operands.split_at_checked(map.dims as usize).is_some_and(|(dims, symbols)| {
            let are_apart =
                || FxHashSet::from_iter(dims.iter().copied()).is_disjoint(&symbols.iter().copied().collect());
            symbols.len() == map.symbols as usize && (map.results.iter().all(AffineExpr::is_pure_affine) || are_apart())
        })
    }
}

/// A loop's bound: `4`, `%n`, `#map(%i)`, or `max #map(%i)` or `min #map(%i)` if the map has several results.
pub struct AffineBound<const IS_UPPER: bool>;

/// The greatest result of a map: `custom<LowerBound>($map, $operands)`.
pub type LowerBound = AffineBound<false>;

/// The least result of a map: `custom<UpperBound>($map, $operands)`.
pub type UpperBound = AffineBound<true>;

impl<const IS_UPPER: bool> AffineBound<IS_UPPER> {
    /// The word that picks one of several results.
    pub const KEYWORD: &'static str = if IS_UPPER { "min" } else { "max" };
}

impl<const IS_UPPER: bool> Directive<Slots> for AffineBound<IS_UPPER> {
    fn parse(parser: &mut Parser, (map, operands): Slots) -> Result {
        let (start, has_keyword) = (parser.position(), parser.eat(Self::KEYWORD));
        if parser.is_at("%") {
            parser.operand().map(|operand| parser.push_operand(operands, operand))?;
            return parser.set(map, AffineMap { dims: 0, symbols: 1, results: vec![AffineExpr::symbol(0)] });
        }
        if parser.is_at_number() {
            return parser.integer().and_then(|bound| parser.set(map, AffineMap::constant(bound)));
        }
        let attribute = parser.attribute()?;
        if let Some(bound) = attribute.as_i64(parser.context()) {
            return parser.set(map, AffineMap::constant(bound));
        }
        apply(parser, start, attribute, (map, operands))?;
        if !has_keyword && parser.get::<AffineMap>(map).is_some_and(|map| map.results.len() > 1) {
            return Err(parser.error_at(start, format!("a bound with several results needs `{}`", Self::KEYWORD)));
        }
        Ok(())
    }

    fn print(printer: &mut Printer, slots: Slots) {
        let Some(map) = printer.get::<AffineMap>(slots.0) else { return };
        match &map.results[..] {
            [only] => match (only.kind(), map.dims, printer.operands_in(slots.1)) {
                (AffineKind::Constant(bound), 0, []) => return printer.integer(bound),
                (AffineKind::Symbol(_), 0, &[bound]) => return printer.value(bound),
                _ => {}
            },
            _ => write!(printer, "{} ", Self::KEYWORD),
        }
        AppliedMap::print(printer, slots);
    }

    fn is_lossless(printer: &Printer, slots: Slots) -> bool {
        MapInputs::is_lossless(printer, slots)
    }
}
