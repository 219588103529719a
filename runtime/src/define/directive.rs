//! Custom directives: pieces of syntax written once and used in any format as `custom<Name>(..)`.

use super::{Param, Parameters};
use crate::{Parser, Printer, Result};

macro_rules! slots {
    ($($(#[$docs:meta])* $name:ident)*) => {$(
        $(#[$docs])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(
            /// The position of the field among all that its op declares.
            pub u8,
        );

        impl From<u8> for $name {
            fn from(field: u8) -> Self {
                Self(field)
            }
        }
    )*};
}

slots! {
    /// Names an operand field of the op being read or printed: `$values`.
    OperandSlot
    /// Names the types of an operand or result field: `type($values)`.
    TypeSlot
    /// Names an attribute field: `$attribute`.
    AttrSlot
    /// Names a region field: `$body`.
    RegionSlot
    /// Names the entry arguments of a region field: `arguments($body)`.
    ArgumentSlot
    /// Names a successor field: `$destination`.
    SuccessorSlot
    /// Says that the directive reads and prints the attribute dictionary: `attr-dict`.
    AttrDictSlot
}

impl OperandSlot {
    /// The types of these operands.
    pub const fn types(self) -> TypeSlot {
        TypeSlot(self.0)
    }
}

impl RegionSlot {
    /// The entry arguments of this region.
    pub const fn arguments(self) -> ArgumentSlot {
        ArgumentSlot(self.0)
    }
}

/// A tuple of slots.
pub trait Slots: Copy {
    #[doc(hidden)]
    fn from_fields(fields: &[u8]) -> Self;
}

macro_rules! slot_tuples {
    () => {
        impl Slots for () {
            fn from_fields(_: &[u8]) {}
        }
    };
    ($first:ident $($rest:ident)*) => {
        impl<$first: From<u8> + Copy, $($rest: From<u8> + Copy),*> Slots for ($first, $($rest,)*) {
            fn from_fields(fields: &[u8]) -> Self {
                let mut fields = fields.iter().copied();
                let mut next = || fields.next().expect("the format passes one field for each slot");
                ($first::from(next()), $($rest::from(next()),)*)
            }
        }
        slot_tuples!($($rest)*);
    };
}

slot_tuples!(A B C D E F G H I J K L);

/// A piece of op syntax. `Arguments` is a tuple with one slot for each argument in the format.
///
/// As the first element of an optional group, a directive selects the group by reading anything at all.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a directive that takes these arguments",
    label = "the format passes `{Arguments}`",
    note = "pass the arguments that it takes, or write `impl Directive<{Arguments}> for {Self}`"
)]
pub trait Directive<Arguments: Slots> {
    /// Reads the syntax and stores what it finds in the slots.
    fn parse(parser: &mut Parser, slots: Arguments) -> Result;

    /// Prints what is in the slots.
    fn print(printer: &mut Printer, slots: Arguments);

    /// Whether the syntax holds all that is in the slots. If not, the op prints in generic form.
    fn is_lossless(printer: &Printer, slots: Arguments) -> bool {
        _ = (printer, slots);
        true
    }
}

/// A [`Directive`] as data.
#[derive(Clone, Copy)]
pub struct DirectiveDef {
    pub(crate) parse: fn(&mut Parser, &[u8]) -> Result,
    pub(crate) print: fn(&mut Printer, &[u8]),
    pub(crate) is_lossless: fn(&Printer, &[u8]) -> bool,
}

impl DirectiveDef {
    /// Describes the directive `D`, used with the slots `A`.
    pub const fn of<A: Slots, D: Directive<A>>() -> Self {
        Self {
            parse: |parser, fields| D::parse(parser, A::from_fields(fields)),
            print: |printer, fields| D::print(printer, A::from_fields(fields)),
            is_lossless: |printer, fields| D::is_lossless(printer, A::from_fields(fields)),
        }
    }
}

/// A piece of type or attribute syntax. `Values` is a tuple of the Rust types of the fields that the format passes,
/// and `Earlier` a tuple of those that it passes with `ref`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a directive that takes these fields",
    label = "the format passes `{Values}`",
    note = "pass the fields that it takes, or write `impl ParameterDirective<{Values}> for {Self}`"
)]
pub trait ParameterDirective<Values: Parameters, Earlier: Parameters = ()> {
    /// Reads the fields.
    fn parse(parser: &mut Parser, earlier: Earlier) -> Result<Values>;

    /// Prints the fields.
    fn print(printer: &mut Printer, values: Values, earlier: Earlier);
}

/// A [`ParameterDirective`] as data.
#[derive(Clone, Copy)]
pub struct ParameterDirectiveDef {
    pub(crate) parse: fn(&mut Parser, &[Param]) -> Result<Vec<Param>>,
    pub(crate) print: fn(&mut Printer, &[Param], &[Param]),
}

impl ParameterDirectiveDef {
    /// Describes the directive `D`, used with the fields `V` and the earlier fields `E`.
    pub const fn of<V: Parameters, E: Parameters, D: ParameterDirective<V, E>>() -> Self {
        Self {
            parse: |parser, earlier| {
                let context = parser.context();
                D::parse(parser, E::from_params(context, earlier))?.to_params(context)
            },
            print: |printer, values, earlier| {
                let context = printer.context();
                D::print(printer, V::from_params(context, values), E::from_params(context, earlier));
            },
        }
    }
}
