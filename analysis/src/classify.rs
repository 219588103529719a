//! Named tests on ops.

use regiolect::prelude::*;

use crate::Transfer;
use crate::interfaces::{ConvolutionLike, DotLike, ReduceLike};

/// A class of ops. [`classifier!`](crate::classifier) adds one to every [`Classifiers`] of a program.
pub struct Classifier {
    /// The name of the class.
    pub name: &'static str,
    /// Whether an op belongs to it.
    pub test: fn(&Ir, Op) -> bool,
}

regiolect::inventory::collect!(Classifier);

/// Registers a class of ops, which `regiolect stats` then counts: `classifier!("sort", |ir, op| op.is::<Sort>(ir));`.
#[macro_export]
macro_rules! classifier {
    ($name:expr, $test:expr $(,)?) => {
        $crate::inventory::submit!($crate::Classifier { name: $name, test: $test });
    };
}

classifier!("communication", is_communication);
classifier!("convolution", is_convolution);
classifier!("dot", is_dot);
classifier!("reduce", is_reduce);
classifier!("return", is_return);

type Test = Box<dyn Fn(&Ir, Op) -> bool + Send + Sync>;

/// Classes of ops by name. It starts with those that the program registers. An op is in a class if any test of that
/// name accepts it.
pub struct Classifiers(std::collections::BTreeMap<String, Vec<Test>>);

impl Default for Classifiers {
    fn default() -> Self {
        let mut all = Self(<_>::default());
        regiolect::inventory::iter::<Classifier>().for_each(|classifier| all.add(classifier.name, classifier.test));
        all
    }
}

impl Classifiers {
    /// Adds a class, or more ops to one.
    pub fn add(&mut self, name: &str, test: impl Fn(&Ir, Op) -> bool + Send + Sync + 'static) {
        self.0.entry(name.into()).or_default().push(Box::new(test));
    }

    /// The names of the classes that `op` is in, in alphabetical order.
    pub fn classes(&self, ir: &Ir, op: Op) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(_, tests)| tests.iter().any(|test| test(ir, op))).map(|(name, _)| name.as_str())
    }
}

/// Whether `op` itself is a collective, a send or a receive.
pub fn is_communication(ir: &Ir, op: Op) -> bool {
    Transfer::of(ir, op).is_some()
}

/// Whether every op with this full name communicates.
pub fn is_communication_name(context: &Context, name: &str) -> bool {
    let mut ir = Ir::new(context);
    let blank = context.op_kind(name).and_then(|kind| ir.create(regiolect::NewOp::of(kind)));
    blank.is_ok_and(|op| op.is::<crate::interfaces::AnyExchange>(&ir) && !crate::dialects::is_open_ended(&ir, op))
}

/// Whether `op` is a convolution.
pub fn is_convolution(ir: &Ir, op: Op) -> bool {
    op.has_trait::<ConvolutionLike>(ir)
}

/// Whether `op` is a `dot_general` or another matrix product.
pub fn is_dot(ir: &Ir, op: Op) -> bool {
    op.has_trait::<DotLike>(ir)
}

/// Whether `op` is a reduction on one device.
pub fn is_reduce(ir: &Ir, op: Op) -> bool {
    op.has_trait::<ReduceLike>(ir)
}

/// Whether `op` returns from a function or a region.
pub fn is_return(ir: &Ir, op: Op) -> bool {
    op.has_trait::<ReturnLike>(ir)
}
