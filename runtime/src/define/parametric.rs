//! The types and attributes that dialects define: a definition, and values for its parameters.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use regiolect_model::FieldOutline;

use super::{
    Arity, DialectDef, FieldKind, InterfaceDef, Origin, Param, ParamKind, ParameterDirectiveDef, ParametricHooks, Rule,
    Supply,
};
use crate::{AttrData, Context, Item, Result, Type, TypeData, bail, ensure};

/// Whether a definition is of a type or of an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sort {
    /// `!dialect.name`.
    Type,
    /// `#dialect.name`.
    Attribute,
}

impl Sort {
    /// `type` or `attribute`.
    pub fn noun(self) -> &'static str {
        if self == Self::Type { "type" } else { "attribute" }
    }

    pub(crate) fn sigil(self) -> u8 {
        if self == Self::Type { b'!' } else { b'#' }
    }
}

type View = Box<dyn Any + Send + Sync>;

/// The definition of a type or attribute.
pub struct ParametricDef {
    /// Which of the two it is.
    pub sort: Sort,
    /// Its dialect.
    pub dialect: &'static DialectDef,
    /// Its name within the dialect.
    pub mnemonic: &'static str,
    /// Its documentation.
    pub docs: &'static str,
    /// Where it is defined.
    pub origin: Origin,
    /// Its parameters.
    pub parameters: &'static [ParamDef],
    /// Whether the last parameter is the attribute's own type, written after it as `: type`.
    pub has_self_type: bool,
    /// Its format, in ODS's spelling.
    pub format: &'static str,
    /// The custom directives of the format, in the order they appear.
    pub directives: &'static [ParameterDirectiveDef],
    /// The interfaces that it implements.
    pub interfaces: &'static [fn() -> InterfaceDef],
    /// Its hand-written parts.
    pub hooks: ParametricHooks,
    /// Makes the Rust value from checked parameters.
    pub view: Option<fn(&Context, &[Param]) -> View>,
}

/// One parameter of a [`ParametricDef`].
pub struct ParamDef {
    /// Its name.
    pub name: &'static str,
    /// Its documentation.
    pub docs: &'static str,
    /// What it holds.
    pub kind: ParamKind,
    /// A further rule on the types or attributes that it holds.
    pub rule: Rule,
    /// The value that text leaves out.
    pub default: Option<Supply<Param>>,
}

/// A struct that derives `Type` or `Attribute`.
#[diagnostic::on_unimplemented(message = "`{Self}` does not derive `Type` or `Attribute`")]
pub trait Parametric: Sized + Send + Sync + 'static {
    /// The number of its parameters.
    const PARAMETER_COUNT: usize;

    /// Its definition.
    fn def() -> &'static ParametricDef;

    /// The value as plain data.
    fn to_params(&self, context: &Context) -> Result<Vec<Param>>;

    /// The value back from checked parameters.
    fn from_params(context: &Context, params: &[Param]) -> Self;
}

/// A type or attribute of a known dialect.
pub struct Instance {
    def: &'static ParametricDef,
    parameters: Box<[Param]>,
    /// The Rust value, made when first asked for.
    view: OnceLock<Option<View>>,
}

impl Instance {
    /// Its definition.
    pub fn def(&self) -> &'static ParametricDef {
        self.def
    }

    /// Its parameters, in the order of the definition.
    pub fn parameters(&self) -> &[Param] {
        &self.parameters
    }

    /// The Rust value, if it is a `T`.
    pub fn get<T: Parametric>(&self, context: &Context) -> Option<&T> {
        self.def.is(T::def()).then(|| self.view(context)?.downcast_ref()).flatten()
    }

    pub(crate) fn expect<T: Parametric>(&self, context: &Context) -> &T {
        self.get(context).expect("a hook runs on values of its own definition")
    }

    pub(crate) fn view(&self, context: &Context) -> Option<&dyn Any> {
        let view = self.view.get_or_init(|| self.def.view.map(|make| make(context, &self.parameters)));
        Some(&**view.as_ref()?)
    }

    pub(crate) fn self_type(&self) -> Option<Type> {
        self.parameters.last().filter(|_| self.def.has_self_type)?.as_type()
    }

    pub(crate) fn for_each_child(&self, visit: &mut dyn FnMut(Item)) {
        self.parameters.iter().for_each(|parameter| parameter.for_each_item(visit));
    }

    fn new(def: &'static ParametricDef, parameters: Box<[Param]>) -> Self {
        Self { def, parameters, view: OnceLock::new() }
    }
}

impl Clone for Instance {
    fn clone(&self) -> Self {
        Self::new(self.def, self.parameters.clone())
    }
}

impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.def, other.def) && self.parameters == other.parameters
    }
}

impl Eq for Instance {}

impl Hash for Instance {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (std::ptr::from_ref(self.def), &self.parameters).hash(state);
    }
}

impl fmt::Debug for Instance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple(&self.def.name()).field(&self.parameters).finish()
    }
}

impl ParametricDef {
    /// `!dialect.name` or `#dialect.name`.
    pub fn name(&self) -> String {
        format!("{}{}.{}", char::from(self.sort.sigil()), self.dialect.name, self.mnemonic)
    }

    /// Whether it is `other`, or stands for it.
    #[inline]
    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.hooks.stands_for.is_some_and(|linked| std::ptr::eq(linked, other))
    }

    /// The parameters that its format shows, as the rules on formats see them.
    pub fn outlines(&self) -> Vec<FieldOutline<'static>> {
        let outline = |parameter: &ParamDef| FieldOutline {
            name: parameter.name,
            kind: FieldKind::Attribute,
            arity: match parameter.kind {
                ParamKind::Optional(_) => Arity::Optional,
                ParamKind::List(_) => Arity::Variadic,
                _ => Arity::One,
            },
            has_default: parameter.default.is_some(),
        };
        self.parameters
            .iter()
            .take(self.parameters.len().saturating_sub(self.has_self_type.into()))
            .map(outline)
            .collect()
    }

    /// Checks `parameters` and interns the type or attribute that they make.
    pub fn instantiate(&'static self, context: &Context, parameters: Vec<Param>) -> Result<Item> {
        let instance = Box::new(Instance::new(context.in_place_of(self), parameters.into()));
        instance
            .def
            .check_instance(context, &instance)
            .map_err(|error| error.prefixed(format_args!("'{}' ", self.name())))?;
        Ok(match self.sort {
            Sort::Type => context.intern_type(TypeData::Dialect(instance)).into(),
            Sort::Attribute => context.intern_attribute(AttrData::Dialect(instance)).into(),
        })
    }

    fn check_instance(&self, context: &Context, instance: &Instance) -> Result {
        let (expected, found) = (self.parameters.len(), instance.parameters.len());
        ensure!(expected == found, "takes {}, but got {found}", crate::counted(expected, "parameter"));
        for checked in std::iter::once(self).chain(self.hooks.stands_for.filter(|_| self.hooks.checks_linked)) {
            for (def, parameter) in checked.parameters.iter().zip(&instance.parameters) {
                def.check(context, &def.kind, parameter)?;
            }
        }
        self.hooks.verify.map_or(Ok(()), |verify| verify(instance, context))
    }
}

impl ParamDef {
    pub(crate) fn check(&self, context: &Context, kind: &ParamKind, param: &Param) -> Result {
        let name = self.name;
        match (kind, param) {
            (ParamKind::Optional(_), Param::Absent) => {}
            (ParamKind::Optional(inner), _) => self.check(context, inner, param)?,
            (ParamKind::List(inner), Param::List(all)) => {
                all.iter().try_for_each(|it| self.check(context, inner, it))?
            }
            (ParamKind::Bool, _) if matches!(param.as_i64(), Some(0 | 1)) => {}
            (ParamKind::Enum(cases), _) if param.as_i64().is_some_and(|value| cases.accepts(value)) => {}
            (ParamKind::Float(kind), Param::Float(value)) if value.kind() == *kind => {}
            (ParamKind::Int(min, max), Param::Int(value)) => {
                let fits = value.to_i128().is_some_and(|value| (*min..=*max).contains(&value));
                ensure!(fits, "parameter `{name}` must be from {min} to {max}, but is {value}");
            }
            (ParamKind::Type(own), &Param::Type(ty)) => {
                let further = if let Rule::Type(rule) = &self.rule { rule } else { own };
                if let Some(broken) = [further, own].into_iter().find(|rule| !rule.accepts(context, ty)) {
                    bail!("parameter `{name}` must be {}, but is '{}'", broken.summary(context), ty.display(context));
                }
            }
            (ParamKind::Attribute(own), &Param::Attribute(value)) => {
                let further = if let Rule::Attribute(rule) = &self.rule { rule } else { own };
                if let Some(broken) = [further, own].into_iter().find(|rule| !rule.accepts(context, value)) {
                    bail!("parameter `{name}` must be {}, but is {}", broken.summary(context), value.brief(context));
                }
            }
            (_, Param::Absent) => bail!("needs the parameter `{name}`"),
            _ => bail!("parameter `{name}` holds a value of the wrong kind"),
        }
        Ok(())
    }
}
