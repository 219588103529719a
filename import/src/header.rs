//! The start of the source: its `use` lines, and the dialect itself.

use crate::cpp::{normal, regex, unqualified};
use crate::importer::{ARITH, Importer, announced, docs};
use crate::records::Record;
use crate::{Definition, Sort, write};

/// Hooks of a dialect that a flag announces.
const HOOKS: &[(&str, &str)] = &[
    ("hasConstantMaterializer", "constant materializer"),
    ("hasCanonicalizer", "canonicalizer"),
    ("hasOperationAttrVerify", "verifier of attributes on ops"),
    ("hasRegionArgAttrVerify", "verifier of attributes on arguments"),
    ("hasRegionResultAttrVerify", "verifier of attributes on results"),
];

/// What the source can take from `regiolect::directives`, and from `regiolect` but not from its prelude.
const DIRECTIVES: &[&str] = &["DynamicIndexList", "Verbatim"];
const KINDS: &[&str] = &["DenseElements", "IntegerSet", "SymbolRef"];

impl Importer<'_> {
    /// Notes that the source uses `name`, which may need a `use`.
    pub fn mention(&mut self, name: &str) {
        let mut known = ARITH.iter().map(|it| it.1).chain(DIRECTIVES.iter().chain(KINDS).copied());
        self.mentioned.extend(known.find(|it| *it == name));
    }

    /// Whether a definition was left out, or a predicate asks for a class of the dialect that no record defines.
    fn has_classes_in_cpp(&self) -> bool {
        let own = self.namespace();
        let asks = |predicate: &Record| {
            let code = normal(predicate.text("predExpr"));
            let mut classes = regex!(r"isa<([\w:]+(Type|Attr))>").captures_iter(&code);
            classes.any(|it| {
                it[1].starts_with(&own)
                    && self.class(&it[1]).is_none()
                    && !self.interfaces.contains(unqualified(&it[1]))
            })
        };
        let is_left_out =
            |it: &Record| self.is_own(it.record("dialect")) && !self.classes.contains_key(&normal(it.text("cppType")));
        self.records.of("AttrOrTypeDef").iter().any(is_left_out) || self.records.of("CPred").iter().any(asks)
    }

    pub fn header(&mut self) -> String {
        let (dialect, name) = (self.dialect, self.dialect.text("name"));
        let among = |names: &[&str]| self.mentioned.iter().copied().filter(|it| names.contains(it)).collect::<Vec<_>>();
        let mut arith = among(&ARITH.iter().map(|it| it.1).collect::<Vec<_>>());
        let mut options: Vec<_> = write::name_option(&self.dialect_name, name).into_iter().collect();
        if !arith.is_empty() {
            arith.insert(0, "self");
            options.push("depends(arith::Arith)".into());
        }
        let uses = [
            ("regiolect::directives", among(DIRECTIVES)),
            ("regiolect::prelude", vec!["*"]),
            ("regiolect", among(KINDS)),
            ("regiolect_dialects::arith", arith),
        ];
        let mut uses = uses.map(|(module, names)| match names[..] {
            [] => String::new(),
            [only] => format!("use {module}::{only};\n"),
            _ => format!("use {module}::{{{}}};\n", names.join(", ")),
        });
        uses.sort();
        let mut gaps = announced(dialect, HOOKS);
        if self.has_classes_in_cpp() {
            options.push("keeps_unknown".into());
            gaps.push("the types and attributes that only C++ defines".into());
        }
        let text = format!(
            "//! The `{name}` dialect, imported from TableGen.\n\n{}\n{}{}#[derive(Dialect)]\n{}pub struct {};\n",
            uses.concat(),
            docs(dialect),
            write::to_port(&gaps),
            write::attribute("dialect", &options, &[]),
            self.dialect_name
        );
        self.definitions.insert(0, Definition { sort: Sort::Dialect, name: name.into(), lacks_syntax: false, gaps });
        text
    }
}
