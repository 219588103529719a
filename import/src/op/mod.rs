//! Ops.

mod families;
mod fields;
mod format;
mod ties;
mod traits;

use std::collections::HashSet;

use regiolect_model::{FieldOutline, check_fields, check_mnemonic};

use crate::constraint::{Rule, Subject};
use crate::cpp::{normal, regex};
use crate::importer::{Importer, announced, docs};
use crate::names::{self, VARIABLES};
use crate::records::Record;
use crate::{Definition, Sort, write};
use families::Written;
use fields::Field;

const HOOKS: &[(&str, &str)] = &[
    ("hasVerifier", "verifier"),
    ("hasRegionVerifier", "verifier"),
    ("hasFolder", "folder"),
    ("hasCanonicalizer", "canonicalizer"),
    ("hasCanonicalizeMethod", "canonicalizer"),
];

/// An op on its way from TableGen to Rust.
pub struct Op<'a> {
    record: Record<'a>,
    name: String,
    fields: Vec<Field<'a>>,
    /// The bound of each type variable.
    variables: Vec<Rule>,
    traits: Vec<String>,
    gaps: Vec<String>,
    /// Why its format cannot carry over.
    obstacle: Option<String>,
}

impl Op<'_> {
    fn outlines(&self) -> Vec<FieldOutline<'_>> {
        self.fields.iter().map(Field::outline).collect()
    }

    /// The fields under the names that they have in MLIR.
    fn stored_outlines(&self) -> Vec<FieldOutline<'_>> {
        self.fields.iter().map(|it| FieldOutline { name: it.mlir_name(), ..it.outline() }).collect()
    }

    fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|it| it == name)
    }
}

impl<'a> Importer<'a> {
    /// Names the ops and reads their fields. Those that cannot be defined are left out.
    pub fn name_ops(&mut self) -> Vec<Op<'a>> {
        let (mut ops, mut mnemonics) = (Vec::new(), HashSet::new());
        for record in self.records.of("Op") {
            if !self.is_own(record.record("opDialect")) {
                continue;
            }
            let (class, mnemonic) = (names::without_prefix(record.name), record.text("opName"));
            let wanted = if record.is_anonymous() { mnemonic } else { class.trim_suffix("Op") };
            let name = self.items.claim_with(&names::camel(wanted, "Op"), "Op", |name| vec![format!("{name}Builder")]);
            let (variables, traits, gaps) = Default::default();
            let mut op = Op { record, name, fields: Vec::new(), variables, traits, gaps, obstacle: None };
            self.read_fields(&mut op);
            let mistake = check_mnemonic(&mnemonic.replace('-', "_")).err();
            let mistake = mistake.or_else(|| check_fields(&op.stored_outlines()).pop().map(|it| it.message));
            let mistake = mistake
                .or_else(|| mnemonic.starts_with(&self.full_name("")).then(|| "its name repeats the dialect's".into()));
            match mistake.or_else(|| (!mnemonics.insert(mnemonic)).then(|| "another op has its name".into())) {
                Some(mistake) => {
                    let (name, gaps) = (self.full_name(mnemonic), vec![format!("all of it: {mistake}")]);
                    self.constraints.push(write::to_port(&[format!("`{name}`, {}", gaps[0])]));
                    self.definitions.push(Definition { sort: Sort::Op, name, lacks_syntax: true, gaps });
                }
                None => {
                    self.op_names.insert(normal(&format!("{}::{class}", record.text("cppNamespace"))), op.name.clone());
                    ops.push(op);
                }
            }
        }
        ops
    }

    pub fn write_ops(&mut self, ops: Vec<Op<'a>>) -> Vec<String> {
        let written: Vec<_> = ops.into_iter().map(|op| self.write_op(op)).collect();
        self.write_families(&written)
    }

    fn write_op(&mut self, mut op: Op<'a>) -> Written<'a> {
        let (record, mnemonic) = (op.record, op.record.text("opName"));
        self.read_traits(&mut op);
        let format = self.format(&op);
        let mut gaps: Vec<_> = format.as_ref().err().cloned().into_iter().collect();
        gaps.extend(announced(record, HOOKS).into_iter().chain(op.gaps.drain(..)));
        let mut head = docs(record) + &write::to_port(&gaps);
        if format.is_err() && record.has_text("assemblyFormat") {
            head += &write::comment(&format!("Its format in ODS: {}", record.text("assemblyFormat")));
        }
        let (name, lacks_syntax) = (self.full_name(mnemonic), format.is_err());
        self.definitions.push(Definition { sort: Sort::Op, name, lacks_syntax, gaps });

        let mut options: Vec<_> = write::name_option(&op.name, mnemonic).into_iter().collect();
        let methods = [record.text("extraClassDeclaration"), record.text("extraClassDefinition")].concat();
        let default_dialect = regex!(r#"getDefaultDialect\(\)\s*\{\s*return\s*"([A-Za-z]\w*)";"#).captures(&methods);
        // It has a meaning only in custom form.
        options.extend(
            default_dialect
                .filter(|_| format.as_ref().is_ok_and(|it| !it.is_empty()))
                .map(|it| format!("default_dialect = {:?}", &it[1])),
        );
        let fields: Vec<_> = op.fields.iter().map(|field| self.field_text(field)).collect();
        let spell = |(name, bound): (_, &Rule)| (name, (*bound != Rule::Any).then(|| self.spell(bound, Subject::Type)));
        let generics = VARIABLES.into_iter().zip(&op.variables).map(spell).collect();
        let (format, body) = (format.unwrap_or_default(), write::struct_body(&fields));
        Written { record, name: op.name, head, options, traits: op.traits, format, generics, body }
    }
}
