//! The syntax of a convolution's dimensions and window.

use regiolect::prelude::*;

use super::{expect_key, print_integers, read_integers};
use crate::stablehlo::ConvDimensions;
use crate::stablehlo::constraints::Pairs;
use crate::stablehlo::rules::check_dimensions;

/// What stands before the layout of the input, the kernel and the output, and the letters in it.
const LAYOUTS: [(&str, [&str; 2]); 3] = [("", ["b", "f"]), ("x", ["i", "o"]), ("->", ["b", "f"])];

/// The keys of the raw form, in the order of [`ConvDimensions::layouts`].
const KEYS: [[&str; 3]; 3] = [
    ["input_batch_dimension", "input_feature_dimension", "input_spatial_dimensions"],
    ["kernel_input_feature_dimension", "kernel_output_feature_dimension", "kernel_spatial_dimensions"],
    ["output_batch_dimension", "output_feature_dimension", "output_spatial_dimensions"],
];

type Layout = ([i64; 2], Vec<i64>);

fn from_layouts([input, kernel, output]: [Layout; 3]) -> ConvDimensions {
    ConvDimensions {
        input_batch_dimension: input.0[0],
        input_feature_dimension: input.0[1],
        input_spatial_dimensions: input.1,
        kernel_input_feature_dimension: kernel.0[0],
        kernel_output_feature_dimension: kernel.0[1],
        kernel_spatial_dimensions: kernel.1,
        output_batch_dimension: output.0[0],
        output_feature_dimension: output.0[1],
        output_spatial_dimensions: output.1,
    }
}

/// Reads `[b, 0, 1, f]`.
fn read_layout(parser: &mut Parser, letters: [&str; 2]) -> Result<Layout> {
    let (start, [first, second]) = (parser.position(), letters);
    // The letters take the roles 0 and 1, and the spatial dimensions follow.
    let roles = parser.list("[", "]", |parser| match letters.iter().position(|letter| parser.eat(letter)) {
        Some(role) => Ok(role),
        None if parser.is_at_number() => parser.integer::<u32>().map(|number| number as usize + 2),
        None => Err(parser.expected(&format!("`{first}`, `{second}` or the number of a spatial dimension"))),
    })?;
    let mut places: Vec<_> = (0..roles.len() as i64).collect();
    places.sort_by_key(|&place| roles[place as usize]);
    match *places {
        [a, b, ref spatial @ ..] if places.iter().map(|&it| roles[it as usize]).eq(0..roles.len()) => {
            Ok(([a, b], spatial.into()))
        }
        _ => Err(parser
            .error_at(start, format!("a layout needs `{first}`, `{second}` and the numbers from 0 up, once each"))),
    }
}

fn read_layouts(parser: &mut Parser) -> Result<ConvDimensions> {
    let mut layouts = <[Layout; 3]>::default();
    for (layout, (before, letters)) in layouts.iter_mut().zip(LAYOUTS) {
        if !before.is_empty() {
            parser.expect(before)?;
        }
        *layout = read_layout(parser, letters)?;
    }
    Ok(from_layouts(layouts))
}

fn print_layouts(printer: &mut Printer, dimensions: &ConvDimensions) {
    for ((lettered, spatial), (before, letters)) in dimensions.layouts().into_iter().zip(LAYOUTS) {
        let mut roles: Vec<_> = lettered.iter().chain(spatial).zip(0..).collect();
        roles.sort_unstable();
        printer.text(before);
        printer.list("[", "]", roles, |printer, (_, role): (_, usize)| match letters.get(role) {
            Some(letter) => printer.text(letter),
            None => printer.integer(role as u64 - 2),
        });
    }
}

/// Reads `input_batch_dimension = 0, ..`, which can also say what no op accepts.
fn read_raw(parser: &mut Parser) -> Result<ConvDimensions> {
    let (mut layouts, mut seen) = (<[Layout; 3]>::default(), [false; 9]);
    while !parser.is_at(">") {
        let key = KEYS.as_flattened().iter().position(|key| parser.is_at(key)).filter(|&key| !seen[key]);
        let key = key.ok_or_else(|| parser.expected("a key that is not yet given, such as `input_batch_dimension`"))?;
        seen[key] = true;
        expect_key(parser, KEYS.as_flattened()[key])?;
        match (&mut layouts[key / 3], key % 3) {
            ((_, spatial), 2) => *spatial = read_integers(parser)?,
            ((lettered, _), letter) => lettered[letter] = parser.integer()?,
        }
        if !parser.eat(",") {
            break;
        }
    }
    Ok(from_layouts(layouts))
}

impl ParameterSyntax for ConvDimensions {
    fn parse(parser: &mut Parser) -> Result<Self> {
        parser.enclosed("<", ">", |parser| if parser.eat("raw") { read_raw(parser) } else { read_layouts(parser) })
    }

    fn print(&self, printer: &mut Printer) {
        let is_layout = |(lettered, spatial): &([i64; 2], &[i64])| {
            check_dimensions("", &[lettered, spatial], spatial.len() + 2).is_ok()
        };
        if self.layouts().iter().all(is_layout) {
            return printer.list("<", ">", [self], print_layouts);
        }
        printer.list("<raw ", ">", self.layouts().into_iter().zip(KEYS), |printer, (([a, b], spatial), keys)| {
            write!(printer, "{} = {a}, {} = {b}, {} = ", keys[0], keys[1], keys[2]);
            print_integers(printer, spatial);
        });
    }
}

/// `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`.
pub(crate) struct Layouts;

impl Directive<(AttrSlot,)> for Layouts {
    fn parse(parser: &mut Parser, (slot,): (AttrSlot,)) -> Result {
        read_layouts(parser).and_then(|dimensions| parser.set(slot, dimensions))
    }

    fn print(printer: &mut Printer, (slot,): (AttrSlot,)) {
        printer.get::<ConvDimensions>(slot).into_iter().for_each(|dimensions| print_layouts(printer, dimensions));
    }
}

/// `{stride = [2], pad = [[0, 1]], lhs_dilate = [1], rhs_dilate = [1], reverse = [false]}`, or any of those.
pub(crate) struct WindowOptions;

type WindowSlots = (AttrSlot, AttrSlot, AttrSlot, AttrSlot, AttrSlot);

const OPTIONS: [&str; 5] = ["stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"];

fn read_pair(parser: &mut Parser) -> Result<[i64; 2]> {
    let start = parser.position();
    read_integers(parser)?.try_into().map_err(|_| parser.error_at(start, "expected two numbers: before and after"))
}

fn read_flag(parser: &mut Parser) -> Result<bool> {
    if parser.is_at_number() { Ok(parser.integer::<i64>()? != 0) } else { parser.boolean() }
}

impl Directive<WindowSlots> for WindowOptions {
    fn parse(parser: &mut Parser, slots: WindowSlots) -> Result {
        parser.expect("{")?;
        while !parser.is_at("}") {
            let mut options = OPTIONS.into_iter().zip(<[_; 5]>::from(slots));
            let Some((key, slot)) =
                options.find(|&(key, slot)| parser.is_at(key) && parser.get::<Attribute>(slot).is_none())
            else {
                return Err(parser.expected(&format!("one of {} that is not yet given", OPTIONS.join(", "))));
            };
            expect_key(parser, key)?;
            let value = match key {
                "pad" => Pairs::write(parser.context(), parser.list("[", "]", read_pair)?)?,
                "reverse" => parser.context().attr(&parser.list("[", "]", read_flag)?[..]),
                _ => parser.context().attr(&read_integers(parser)?[..]),
            };
            parser.set(slot, value)?;
            if !parser.eat(",") {
                break;
            }
        }
        parser.expect("}")
    }

    fn print(printer: &mut Printer, slots: WindowSlots) {
        let mut given: Vec<_> = OPTIONS.into_iter().zip(<[_; 5]>::from(slots)).collect();
        given.retain(|&(_, slot)| printer.get::<Attribute>(slot).is_some());
        printer.list("{", "}", given, |printer, (key, slot)| {
            write!(printer, "{key} = ");
            match printer.get::<Pairs>(slot) {
                Some(pairs) => printer.list("[", "]", pairs, |printer, pair| print_integers(printer, &pair)),
                None => printer.write_attribute(slot),
            }
        });
    }
}
