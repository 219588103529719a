//! Memory that lives as long as the program.

use regiolect::prelude::*;

use super::{Alignment, MemRef};
use crate::shaped::*;

/// A named memref that lives as long as the program. Without an initial value, it is defined elsewhere.
#[op(dialect = MemRef, traits(Symbol), verify, format(
    ($sym_visibility^)? ("constant" $constant^)? $sym_name ":" custom<Initializer>($ty, $initial_value) attr-dict
))]
pub struct Global {
    sym_name: Attr<SymbolName>,
    sym_visibility: Option<Attr<str>>,
    #[field(name = "type")]
    ty: Attr<TypeOf<Static<AnyMemRef>>>,
    /// Its elements, or a unit attribute to leave them undefined.
    initial_value: Option<Attr<AnyOf<((), ElementsOf<AnyType>, Foreign)>>>,
    /// Forbids writing to it.
    constant: Flag,
    /// A number of bytes that the address is a multiple of.
    alignment: Option<Attr<Alignment>>,
}

#[constraint("an attribute of an unknown dialect")]
fn foreign(context: &Context, value: Attribute) -> bool {
    matches!(value.data(context), regiolect::AttrData::Opaque(..))
}

/// The type of an initial value, unless it is a unit or an unknown attribute that is written without one.
fn stated_type(context: &Context, value: Attribute) -> Option<Type> {
    value.ty(context).filter(|&ty| ty != Type::NONE)
}

impl Verify for Global {
    fn verify(self, ir: &Verifier) -> Result {
        let Some(given) = self.initial_value(ir).and_then(|value| stated_type(ir, value)) else { return Ok(()) };
        let (memref, found) = (self.ty(ir), given.display(ir));
        let fits = given.shaped(ir) == memref.shaped(ir);
        ensure!(fits, "initial value must have the shape and elements of '{}', but is '{found}'", memref.display(ir));
        Ok(())
    }
}

/// `memref<2xi8> = dense<1>`, `memref<2xi8> = uninitialized`, or the type alone.
struct Initializer;

/// The type that an initial value has when it is written without one.
fn elements_type(context: &Context, memref: Type) -> Result<Type> {
    let Some(shape) = memref.shape(context).filter(|shape| !shape.contains(&DYNAMIC)) else {
        bail!("expected a memref of static shape, but found '{}'", memref.display(context));
    };
    context.try_ty(TensorType::new(shape, memref.element(context)))
}

impl Directive<(AttrSlot, AttrSlot)> for Initializer {
    fn parse(parser: &mut Parser, (ty, value): (AttrSlot, AttrSlot)) -> Result {
        let (start, memref) = (parser.position(), parser.ty()?);
        parser.set(ty, memref)?;
        if !parser.eat("=") {
            return Ok(());
        }
        if parser.eat("uninitialized") {
            return parser.set(value, ());
        }
        let elements = elements_type(parser.context(), memref).map_err(|error| parser.place(start, error))?;
        if parser.is_at("unit") {
            return Err(parser.expected("elements or `uninitialized`"));
        }
        parser.attribute_of_type(elements).and_then(|elements| parser.set(value, elements))
    }

    fn print(printer: &mut Printer, (ty, value): (AttrSlot, AttrSlot)) {
        printer.get::<Type>(ty).into_iter().for_each(|memref| printer.ty(memref));
        match printer.get::<Attribute>(value) {
            None => {}
            Some(Attribute::UNIT) => printer.text(" = uninitialized"),
            Some(elements) => {
                printer.text(" = ");
                printer.attribute_without_type(elements);
            }
        }
    }

    fn is_lossless(printer: &Printer, (ty, value): (AttrSlot, AttrSlot)) -> bool {
        let context = printer.context();
        let implied = || elements_type(context, printer.get::<Type>(ty)?).ok();
        let Some(value) = printer.get::<Attribute>(value) else { return true };
        // An unknown attribute does not take the implied type when it is read.
        stated_type(context, value).is_none_or(|ty| Some(ty) == implied() && !foreign(context, value))
    }
}

/// The memref that a `memref.global` names.
#[op(dialect = MemRef, traits(Pure), verify, format($name ":" type($result) attr-dict))]
pub struct GetGlobal {
    name: Attr<FlatSymbolRef>,
    result: OpResult<Static<AnyMemRef>>,
}

impl Verify for GetGlobal {
    fn verify(self, ir: &Verifier) -> Result {
        let name = self.name(ir);
        let Some(symbol) = ir.symbol(self.op(), name) else { bail!("refers to @{name}, which is not defined") };
        let Some(global) = symbol.cast::<Global>(ir) else {
            bail!("refers to @{name}, which is a '{}'", symbol.name(ir))
        };
        check_type(ir, "result", self.result(ir).ty(ir), global.ty(ir))
    }
}
