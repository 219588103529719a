//! What must hold of any module that verifies. The fuzz targets include this file too.

use regiolect::Mapping;
use regiolect::define::Arity;
use regiolect::pass::{Options, passes};
use regiolect::prelude::*;
use regiolect::rewrite::verify_or_repair;
use regiolect_dialects::{cf, scf};

/// These take any module that verifies; other passes may refuse one.
const GENERIC_PASSES: [&str; 7] = [
    "canonicalize",
    "cse",
    "inline",
    "loop-invariant-code-motion",
    "reconcile-unrealized-casts",
    "strip-debuginfo",
    "symbol-dce",
];

/// A context that allows unknown dialects.
pub fn lenient_context() -> Context {
    let context = Context::new();
    context.allow_unregistered_dialects(true);
    context
}

fn text(ir: &Ir, op: Op, options: PrintOptions) -> Vec<u8> {
    let mut text = Vec::new();
    op.write(ir, PrintOptions { assume_verified: true, ..options }, &mut text).unwrap();
    text
}

/// Whether `op` is one of those that docs/limits.md lists, whose custom form follows mlir-opt's in losing something.
fn is_listed_as_lossy(op: Op, ir: &Ir) -> bool {
    let is_dynamic = |list: MixedList| list.iter().any(|entry| matches!(entry, Mixed::Value(_)));
    let is_row =
        |ty: Type| ty.get::<VectorType>(ir).is_some_and(|it| it.shape.len() == 1 && !it.scalable.contains(&true));
    op.cast::<scf::Forall>(ir)
        .is_some_and(|it| it.is_normalized(ir) && (is_dynamic(it.lower_bounds(ir)) || is_dynamic(it.steps(ir))))
        || op
            .cast::<scf::Parallel>(ir)
            .is_some_and(|it| [it.lower_bounds(ir).len(), it.upper_bounds(ir).len()] != [it.steps(ir).len(); 2])
        || op.cast::<cf::Switch>(ir).and_then(|it| it.case_values(ir)).is_some_and(|values| !is_row(values.ty()))
}

/// Whether `op` shows its maps as subscripts, and their inputs are not those that reading finds: each once, in order.
fn has_renumbered_inputs(op: Op, ir: &Ir) -> bool {
    let shows_maps = |name| ["apply", "for", "if", "max", "min"].contains(&name);
    if op.name(ir).strip_prefix("affine.").is_none_or(shows_maps) {
        return false;
    }
    let is_in_order = |map: &regiolect::AffineMap| {
        let text = ir.attr(map.clone()).display(ir).to_string();
        let words: Vec<_> = text.split("->").last().unwrap().split(|it: char| !it.is_alphanumeric()).collect();
        let first_use = |name: String| words.iter().position(|word| *word == name);
        [("d", map.dims), ("s", map.symbols)].into_iter().all(|(letter, count)| {
            let uses: Option<Vec<_>> = (0..count).map(|index| first_use(format!("{letter}{index}"))).collect();
            uses.is_some_and(|uses| uses.is_sorted())
        })
    };
    let maps: Vec<_> = op.inherent_attributes(ir).filter_map(|it| it.value.get::<regiolect::AffineMap>(ir)).collect();
    let operands = op.operands(ir);
    let repeats = (0..operands.len()).any(|index| operands[..index].contains(&operands[index]));
    !maps.is_empty() && (repeats || !maps.into_iter().all(is_in_order))
}

/// Reading the custom form of a named linalg op adds this attribute, which holds nothing new.
fn forget_added_maps(ir: &Ir, original: Op, copy: &mut Ir, read: Op) {
    const NAME: &str = "linalg.memoized_indexing_maps";
    for (original, read) in original.walk(ir).zip(read.walk(copy).collect::<Vec<_>>()) {
        if original.attribute(ir, NAME).is_none() && read.attribute(copy, NAME).is_some() {
            copy.set_attribute(read, NAME, None);
        }
    }
}

/// Whether an attribute that `op` could do without has its default value, which the custom form leaves out.
fn states_a_default(op: Op, ir: &Ir) -> bool {
    let lists = ["arg_attrs", "res_attrs"].map(|name| op.attribute(ir, name)?.as_array(ir));
    if lists.into_iter().flatten().any(|list| list.iter().all(|&entry| entry == Attribute::EMPTY_DICTIONARY)) {
        return true;
    }
    op.def(ir).into_iter().flat_map(|def| def.fields).any(|field| {
        let default = field.default.filter(|_| field.arity == Arity::Optional).and_then(|it| it.get(ir).ok());
        default.is_some() && default == op.attribute(ir, field.name)
    })
}

/// Panics unless `module` reads back the same from its custom and its generic form. `new_context` must give a context
/// with the module's dialects; resources would be renamed in its own.
pub fn check_round_trip(ir: &Ir, module: Op, new_context: impl Fn() -> Context) {
    let generic = PrintOptions { generic: true, ..PrintOptions::default() };
    let located = PrintOptions { debug_info: true, ..generic };
    let local = PrintOptions { local_scope: true, debug_info: true, ..PrintOptions::default() };
    let shown = String::from_utf8_lossy;
    let forms = [(located, located), (PrintOptions::default(), generic), (local, generic)];
    let is_lossy = module
        .walk(ir)
        .any(|op| is_listed_as_lossy(op, ir) || states_a_default(op, ir) || has_renumbered_inputs(op, ir));
    for (written, compared) in forms.into_iter().filter(|(written, _)| written.generic || !is_lossy) {
        let (printed, mut copy) = (text(ir, module, written), Ir::new(&new_context()));
        let read = copy.parse(&printed).unwrap_or_else(|error| panic!("unreadable: {error}\n{}", shown(&printed)));
        forget_added_maps(ir, module, &mut copy, *read);
        let (before, after) = (text(ir, module, compared), text(&copy, *read, compared));
        // Local scope writes out the aliases in the text of unknown dialects, where they then are only text.
        let may_differ = written.local_scope && before.first() != Some(&b'"');
        assert!(may_differ || before == after, "changed:\n{}\n{}\n{}", shown(&before), shown(&printed), shown(&after));
    }
}

/// Panics unless `source` has the same outcome, valid or not, with the shortcuts that only large inputs take.
pub fn check_shortcuts(source: &[u8]) {
    let outcome = |size: usize| {
        let mut ir = Ir::new(&lenient_context());
        ir.parse(&"\"my.filler\"() : () -> ()\n".repeat(size / 32)).unwrap();
        let module =
            ir.parse(&[format!("//{:size$}\n", "").as_bytes(), source].concat()).map_err(|it| it.to_string())?;
        let print =
            |(generic, debug_info)| text(&ir, *module, PrintOptions { generic, debug_info, ..Default::default() });
        Ok::<_, String>(String::from_utf8_lossy_owned(
            [(false, false), (true, false), (false, true)].map(print).concat(),
        ))
    };
    assert_eq!(outcome(0), outcome(9_000));
}

/// As [`check_shortcuts`], on a text that holds `module` often enough for its lines to become templates.
pub fn check_shortcuts_on_copies(ir: &Ir, module: Op) {
    let once = text(ir, module, PrintOptions { local_scope: true, ..PrintOptions::default() });
    check_shortcuts(&[b"module {\n", &once[..], b"}\n"].concat().repeat(4));
}

/// Panics unless each pass, run on a copy of `module`, fails or leaves IR that verifies.
pub fn check_passes(ir: &Ir, module: Op) {
    for def in passes().unwrap() {
        let Ok(pass) = Options::parse(def, "").and_then(|options| (def.create)(&options)) else { continue };
        let mut copy = Ir::new(ir);
        let root = copy.import(ir, module, &mut Mapping::default()).unwrap();
        let is_anchor = |op: &Op| def.anchor.map_or(*op == root, |anchor| op.is_defined_by(&copy, anchor()));
        let Some(target) = root.walk(&copy).find(is_anchor) else { continue };
        match pass.run(&mut copy, target) {
            // It leaves a read outside a field for the verifier to report.
            Ok(()) if def.name == "shape-inference" => _ = copy.verify(root),
            Ok(()) => {
                verify_or_repair(&mut copy, root).unwrap_or_else(|error| panic!("{} broke the IR: {error}", def.name))
            }
            Err(error) => assert!(!GENERIC_PASSES.contains(&def.name), "{} failed: {error}", def.name),
        }
    }
}
