//! A complex number as an attribute.

use regiolect::prelude::*;
use regiolect::{Float, FloatKind, TypeData};

use super::Complex;

/// A complex number: `#complex.number<:f32 1.0, -0.5>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = Complex, syntax, verify)]
pub struct Number {
    /// The real part.
    #[field(attr(FloatOf<AnyFloat>))]
    pub real: Attribute,
    /// The imaginary part.
    #[field(attr(FloatOf<AnyFloat>))]
    pub imag: Attribute,
    /// The complex type of those parts.
    #[field(name = "type", self_type)]
    pub ty: Type,
}

impl Validate for Number {
    fn validate(&self, context: &Context) -> Result {
        let element = self.ty.get::<ComplexType>(context).map(|complex| complex.0);
        let is_right = [self.real, self.imag].iter().all(|part| part.ty(context) == element);
        ensure!(is_right, "the type must be the complex type of both parts, but is '{}'", self.ty.display(context));
        Ok(())
    }
}

impl ParameterSyntax for Number {
    fn parse(parser: &mut Parser) -> Result<Self> {
        parser.expect("<")?;
        parser.expect(":")?;
        let (context, start, element) = (parser.context(), parser.position(), parser.ty()?);
        let &TypeData::Float(kind) = element.data(context) else {
            return Err(parser.error_at(start, "expected a float type for the parts"));
        };
        let real = read_part(parser, kind)?;
        parser.expect(",")?;
        let imag = read_part(parser, kind)?;
        parser.expect(">")?;
        Ok(Self { real, imag, ty: context.ty(ComplexType(element)) })
    }

    fn print(&self, printer: &mut Printer) {
        let context = printer.context();
        printer.list("<:", " ", self.real.ty(context), Printer::ty);
        printer.list("", ">", [self.real, self.imag].iter().filter_map(|part| part.as_float(context)), Printer::float);
    }
}

/// Hex prints with the bits of `kind`, but MLIR reads it as those of an `f64`. Both are accepted.
fn read_part(parser: &mut Parser, kind: FloatKind) -> Result<Attribute> {
    let mut own = None;
    parser.attempt(|parser| parser.float(kind).map(|part| own = Some(part)).is_ok());
    let part = own.map_or_else(|| parser.float(FloatKind::F64).map(|it| Float::from_f64(kind, it.to_f64())), Ok)?;
    parser.context().try_attr(part)
}
