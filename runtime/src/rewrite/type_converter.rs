//! What a conversion makes of each type.

use crate::{ComplexType, Context, FunctionType, TupleType, Type, TypeData, TypeValue};

type Rule = Box<dyn Fn(&Context, Type) -> Option<Type> + Send + Sync>;

/// Rules that each turn some types into others. A type that no rule covers stays, with its parts converted.
#[derive(Default)]
pub(crate) struct TypeConverter(Vec<Rule>);

impl TypeConverter {
    pub fn add<T: TypeValue, Converted: Into<Option<Type>>>(
        &mut self,
        rule: impl Fn(&Context, &T) -> Converted + Send + Sync + 'static,
    ) {
        self.0.push(Box::new(move |context, ty| rule(context, ty.get(context)?).into()));
    }

    pub fn convert(&self, context: &Context, ty: Type) -> Type {
        if self.0.is_empty() {
            return ty;
        }
        if let Some(converted) = self.0.iter().rev().find_map(|rule| rule(context, ty)) {
            return converted;
        }
        let all = |types: &[Type]| types.iter().map(|&part| self.convert(context, part)).collect();
        match ty.data(context) {
            TypeData::Function(it) => context.ty(FunctionType { inputs: all(&it.inputs), results: all(&it.results) }),
            TypeData::Tuple(tuple) => context.ty(TupleType(all(&tuple.0))),
            TypeData::Complex(complex) => context.try_ty(ComplexType(self.convert(context, complex.0))).unwrap_or(ty),
            _ => {
                let old = ty.element(context);
                let new = if old == ty { old } else { self.convert(context, old) };
                if new == old { ty } else { ty.with_element(context, new).unwrap_or(ty) }
            }
        }
    }
}
