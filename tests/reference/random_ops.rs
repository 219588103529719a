//! Seeded ops of any definition, valid and not.

use std::collections::BTreeMap;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use regiolect::constraint::RulePart;
use regiolect::define::{Arity, FieldKind, OpDef, RegionRule, Rule};
use regiolect::{Context, Ir};
use regiolect_dialects::linalg::engine::comprehension_of;

const TYPES: &str =
    "i1;i32;i64;ui32;index;f32;f64;complex<f32>;vector<2xi32>;tensor<2xf32>;tensor<*xf32>;memref<2xf32>";
const ATTRIBUTES: &str = "unit;true;1 : i32;5 : i32;0;1;7;1.5 : f32;\"a\";@f;@f::@g;i32;f32;[];[1];{};array<i64: 1>;array<i32: 1>;dense<1> : tensor<i8>";

pub struct Generator<'a> {
    context: &'a Context,
    random: TestRng,
    types: Vec<&'a str>,
    attributes: Vec<&'a str>,
}

impl<'a> Generator<'a> {
    /// `samples` are types and attributes of the dialect.
    pub fn new(context: &'a Context, samples: &[&'a str]) -> Self {
        let with = |common: &'a str, sigil| {
            common.split(';').chain(samples.iter().copied().filter(|it| it.starts_with(sigil))).collect()
        };
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
        Self { context, random, types: with(TYPES, '!'), attributes: with(ATTRIBUTES, '#') }
    }

    /// Files with one such op each: a few for each thing that our verifier says.
    pub fn cases(&mut self, op: &'static OpDef) -> Vec<String> {
        let mut by_verdict = BTreeMap::<String, Vec<String>>::new();
        for _ in 0..600 {
            let text = self.with_implied_body(op).unwrap_or_else(|| self.file(op));
            let verdict = Ir::new(self.context).parse(&text).err().map(|error| error.error().text.clone());
            let room = if verdict.is_none() { 25 } else { 6 };
            let kept = by_verdict.entry(verdict.unwrap_or_default().split(", but").next().unwrap().into()).or_default();
            kept.extend((kept.len() < room && !kept.contains(&text)).then_some(text));
        }
        by_verdict.into_values().flatten().collect()
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn is_rarely_true(&mut self) -> bool {
        self.below(10) == 0
    }

    fn count(&mut self, arity: Arity) -> usize {
        match arity {
            Arity::One if !self.is_rarely_true() => 1,
            Arity::Optional if !self.is_rarely_true() => self.below(2),
            _ => self.below(3),
        }
    }

    /// Mostly the favourite or another that fits the rule, so that types are often the same.
    fn ty(&mut self, rule: Option<&RulePart>, favourite: &'a str) -> &'a str {
        let (context, is_free) = (self.context, self.is_rarely_true());
        let fits = |ty: &&str| !matches!(rule, Some(RulePart::Type(rule)) if !rule.accepts(context, context.parse_type(ty).unwrap()));
        let fitting: Vec<_> = self.types.iter().copied().filter(|ty| is_free || fits(ty)).collect();
        if !is_free && fits(&favourite) || fitting.is_empty() { favourite } else { fitting[self.below(fitting.len())] }
    }

    fn region(&mut self, rule: &'static RegionRule, favourite: &'a str) -> String {
        let end = rule.terminator.filter(|_| !self.is_rarely_true()).map_or("test.end".into(), |op| op.get().name());
        let mut rules: Vec<_> = rule.arguments.into_iter().flatten().map(|rule| Some(RulePart::Type(rule))).collect();
        rules.extend(self.is_rarely_true().then_some(None));
        let arguments: Vec<_> = rules
            .iter()
            .enumerate()
            .map(|(at, rule)| format!("%r{at}: {}", self.ty(rule.as_ref(), favourite)))
            .collect();
        let labels = [format!("^a({})", arguments.join(", ")), "^b".into()];
        let blocks = labels[..self.count(Arity::One)].iter().map(|label| format!("{label}: \"{end}\"() : () -> () "));
        format!("{{{}}}", blocks.collect::<String>())
    }

    /// Half the time, a comprehension in its custom form, since a random body is never the one that it needs.
    fn with_implied_body(&mut self, op: &'static OpDef) -> Option<String> {
        let inputs = comprehension_of(op).filter(|_| self.below(2) == 0)?.input_count();
        let choices = [&["tensor", "memref"][..], &["2x2x", "?x?x", "2x3x", "2x"], &["i32", "i8", "f32"]];
        let favourites = choices.map(|all| all[self.below(all.len())]);
        let mut ty = |_| {
            let part = |at: usize| choices[at].get(self.below(16)).unwrap_or(&favourites[at]);
            let [kind, shape, element] = [0, 1, 2].map(part);
            format!("{kind}<{shape}{element}>")
        };
        let types: Vec<_> = (0..=inputs).map(&mut ty).collect();
        let names: Vec<_> = (0..=inputs).map(|at| format!("%v{at}")).collect();
        let arguments: Vec<_> = names.iter().zip(&types).map(|(name, ty)| format!("{name}: {ty}")).collect();
        let (ins, output) =
            (format!("{} : {}", names[..inputs].join(", "), types[..inputs].join(", ")), &types[inputs]);
        let result = if output.starts_with("tensor") { format!("-> {output}") } else { String::new() };
        let text = format!("{} ins({ins}) outs(%v{inputs} : {output}) {result}", op.name());
        let file = format!("\"test.scope\"() ({{ ^in({}): {text} }}) : () -> ()", arguments.join(", "));
        Ir::new(self.context).parse_unverified(&file).is_ok().then_some(file)
    }

    fn file(&mut self, op: &'static OpDef) -> String {
        let (context, index) = (self.context, self.below(2 * self.types.len()));
        let favourite = self.types[index.min(self.types.len() - 1 - index % 2)];
        let (mut values, mut properties, mut regions) = ([Vec::new(), Vec::new()], Vec::new(), Vec::new());
        let mut sizes = [Vec::new(), Vec::new()];
        for field in op.fields {
            let count = self.count(if field.kind == FieldKind::Flag { Arity::Optional } else { field.arity });
            match &field.rule {
                Rule::Region(rule) => regions.extend((0..count).map(|_| self.region(rule, favourite))),
                Rule::Attribute(rule) if count > 0 => {
                    let is_free = self.below(4) == 0;
                    let fits = |text: &&str| is_free || rule.accepts(context, context.parse_attribute(text).unwrap());
                    let fitting: Vec<_> = self.attributes.iter().copied().filter(fits).collect();
                    properties.push(format!("{} = {}", field.name, fitting[self.below(fitting.len())]));
                }
                Rule::Type(_) => {
                    let group = usize::from(field.kind == FieldKind::Result);
                    values[group].extend((0..count).map(|_| self.ty(field.rule.parts().first(), favourite)));
                    sizes[group].push((field.arity, if self.below(30) == 0 { count + 1 } else { count }));
                }
                _ => {}
            }
        }
        for (noun, sizes) in ["operand", "result"].into_iter().zip(sizes) {
            if sizes.iter().filter(|(arity, _)| *arity != Arity::One).count() > 1 && !self.is_rarely_true() {
                let sizes: Vec<_> = sizes.iter().map(|(_, size)| size.to_string()).collect();
                properties.push(format!("{noun}SegmentSizes = array<i32: {}>", sizes.join(", ")));
            }
        }
        let names = (0..values[0].len()).map(|at| format!("%v{at}"));
        let arguments: Vec<_> = names.clone().zip(&values[0]).map(|(name, ty)| format!("{name}: {ty}")).collect();
        let signature = format!("({}) -> ({})", values[0].join(", "), values[1].join(", "));
        let regions = if regions.is_empty() { String::new() } else { format!("({})", regions.join(", ")) };
        let (operands, properties) = (names.collect::<Vec<_>>().join(", "), properties.join(", "));
        let text = format!("\"{}\"({operands}) <{{{properties}}}> {regions} : {signature}", op.name());
        format!(
            "func.func private @f{signature}\n\"test.scope\"() ({{ ^in({}): {text} }}) : () -> ()",
            arguments.join(", ")
        )
    }
}
