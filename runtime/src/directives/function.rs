//! The syntax of functions.

use crate::prelude::*;
use crate::{FunctionType, NamedAttribute, Visibility};

/// `private`, `public` or `nested`, if the symbol has one: `(custom<SymbolVisibility>($sym_visibility)^)?`.
pub struct SymbolVisibility;

impl Directive<(AttrSlot,)> for SymbolVisibility {
    fn parse(parser: &mut Parser, (visibility,): (AttrSlot,)) -> Result {
        let keyword = Visibility::KEYWORDS.into_iter().find(|(_, keyword)| parser.eat(keyword));
        keyword.map_or(Ok(()), |(_, keyword)| parser.set(visibility, keyword))
    }

    fn print(printer: &mut Printer, (visibility,): (AttrSlot,)) {
        printer.text(printer.get::<str>(visibility).unwrap_or_default());
    }
}

/// `(%a: i32 {my.tag}, %b: f32) -> f32`: `custom<Signature>($function_type, $arg_attrs, $res_attrs, arguments($body))`.
pub struct Signature;

type Slots = (AttrSlot, AttrSlot, AttrSlot, ArgumentSlot);

impl Directive<Slots> for Signature {
    fn parse(parser: &mut Parser, (function_type, arg_attrs, res_attrs, body): Slots) -> Result {
        let mut are_named = None;
        let inputs = parser.list("(", ")", |parser| {
            if !*are_named.get_or_insert(parser.is_at("%")) {
                return type_and_attributes(parser).and_then(|input| parser.skip_location().map(|()| input));
            }
            let name = parser.value_name_token()?;
            parser.expect(":")?;
            let (ty, attributes) = type_and_attributes(parser)?;
            parser.argument(name, ty).map(|argument| parser.push_argument(body, argument))?;
            Ok((ty, attributes))
        })?;
        let results = match parser.eat("->") {
            true if parser.is_at("(") => parser.list("(", ")", type_and_attributes)?,
            true => vec![(parser.ty()?, Attribute::EMPTY_DICTIONARY)],
            false => Vec::new(),
        };
        let (inputs, results) =
            (store_attributes(parser, arg_attrs, inputs)?, store_attributes(parser, res_attrs, results)?);
        parser.set(function_type, parser.context().ty(FunctionType { inputs, results }))
    }

    fn print(printer: &mut Printer, (function_type, arg_attrs, res_attrs, body): Slots) {
        let context = printer.context();
        let Some(signature) = printer.get::<Type>(function_type).and_then(|ty| ty.get::<FunctionType>(context)) else {
            return;
        };
        let [arg_attrs, res_attrs] =
            [arg_attrs, res_attrs].map(|slot| printer.get::<ArrayOf<Dictionary>>(slot).unwrap_or_default());
        let arguments = printer.arguments_in(body);
        printer.list("(", ")", signature.inputs.iter().enumerate(), |printer, (index, &ty)| {
            let attributes = arg_attrs.get(index).copied().unwrap_or_default();
            match arguments.get(index) {
                Some(&argument) => printer.typed_argument(argument, attributes),
                None => print_type_and_attributes(printer, ty, attributes),
            }
        });
        if res_attrs.iter().any(|attributes| !attributes.is_empty()) {
            printer.list(" -> (", ")", signature.results.iter().zip(res_attrs), |it, (&ty, all)| {
                print_type_and_attributes(it, ty, all)
            });
        } else if !signature.results.is_empty() {
            printer.text(" -> ");
            printer.result_types(signature.results.iter().copied());
        }
    }
}

fn type_and_attributes(parser: &mut Parser) -> Result<(Type, Attribute)> {
    Ok((parser.ty()?, if parser.is_at("{") { parser.dictionary()? } else { Attribute::EMPTY_DICTIONARY }))
}

/// Stores the attributes unless there are none at all, and returns the types.
fn store_attributes(parser: &mut Parser, slot: AttrSlot, list: Vec<(Type, Attribute)>) -> Result<Vec<Type>> {
    if list.iter().any(|&(_, attributes)| attributes != Attribute::EMPTY_DICTIONARY) {
        parser.set(slot, parser.context().array(list.iter().map(|&(_, attributes)| attributes)))?;
    }
    Ok(list.into_iter().map(|(ty, _)| ty).collect())
}

fn print_type_and_attributes(printer: &mut Printer, ty: Type, attributes: &[NamedAttribute]) {
    printer.ty(ty);
    if !attributes.is_empty() {
        printer.text(" ");
        printer.entries(attributes.iter().copied());
    }
}
