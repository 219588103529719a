//! What a conversion makes of each type.

use crate::{Context, FunctionType, TupleType, Type, TypeData, TypeValue};

type Rule = Box<dyn Fn(&Context, Type) -> Option<Type> + Send + Sync>;

/// Rules that each turn some types into others. A type that no rule covers stays, with its parts converted.
#[derive(Default)]
pub struct TypeConverter(Vec<Rule>);

impl TypeConverter {
    /// Adds a rule for the types that are a `T`. Later rules win; one that returns `None` leaves the type to others.
    pub fn add<T: TypeValue, Converted: Into<Option<Type>>>(
        &mut self,
        rule: impl Fn(&Context, &T) -> Converted + Send + Sync + 'static,
    ) {
        self.0.push(Box::new(move |context, ty| rule(context, ty.get(context)?).into()));
    }

    /// What `ty` becomes.
    pub fn convert(&self, context: &Context, ty: Type) -> Type {
        if self.0.is_empty() {
            return ty;
        }
        if let Some(converted) = self.0.iter().rev().find_map(|rule| rule(context, ty)) {
            return converted;
        }
        let all = |types: &[Type]| types.iter().map(|&part| self.convert(context, part)).collect();
        match (ty.data(context), ty.element(context)) {
            (TypeData::Function(it), _) => {
                context.ty(FunctionType { inputs: all(&it.inputs), results: all(&it.results) })
            }
            (TypeData::Tuple(tuple), _) => context.ty(TupleType(all(&tuple.0))),
            (_, element) if element != ty && self.convert(context, element) != element => {
                ty.with_element(context, self.convert(context, element)).unwrap_or(ty)
            }
            _ => ty,
        }
    }
}
