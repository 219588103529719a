//! Comprehensions in LLVM's YAML, out and in.

use regiolect::{Context, Ir};
use regiolect_definitions::yaml::{self, comprehensions};

fn exported(dialect: &str) -> String {
    comprehensions::export(&Context::new(), dialect).unwrap()
}

#[test]
fn reading_and_writing_again_changes_nothing() {
    for (dialect, count) in [("linalg", 81), ("signal", 5)] {
        let (text, context) = (exported(dialect), Context::new());
        assert_eq!(comprehensions::read(&*text).unwrap().len(), count);
        yaml::load(&context, &*text).unwrap();
        assert!(comprehensions::export(&context, dialect).unwrap() == text, "{dialect}");
    }
}

fn matvec() -> String {
    let text = exported("linalg");
    let document = text.split("--- ").find(|document| document.contains("name: matvec\n")).unwrap();
    format!("--- {document}")
}

#[test]
fn a_loaded_op_joins_linalg_unless_the_file_names_a_dialect() {
    for (comment, dialect) in [("", "linalg"), ("# dialect: fresh\n", "fresh")] {
        let context = Context::new();
        yaml::load(
            &context,
            &*format!(
                "{comment}{}",
                matvec().replace("matvec", "shortest").replace("add", "min_signed").replace("LinalgContraction", "Own")
            ),
        )
        .unwrap();
        let mut ir = Ir::new(&context);
        let module = ir.parse(&format!(
            "func.func @f(%a: memref<2x2xi8>, %x: memref<2xi8>) {{
               {dialect}.shortest ins(%a, %x : memref<2x2xi8>, memref<2xi8>) outs(%x : memref<2xi8>)
               linalg.copy ins(%x : memref<2xi8>) outs(%x : memref<2xi8>)
               return
             }}"
        ));
        assert!(module.unwrap().walk(&ir).any(|op| op.name(&ir) == "arith.minsi"));
    }
}

#[test]
fn a_mistake_is_reported_at_its_line() {
    let text = matvec();
    for (right, wrong, line, message) in [
        ("fn_name: mul", "fn_name: mull", "fn_name: mull", "did you mean `mul`?"),
        ("()[s0, s1] -> (s1)>", "()[s0, s1] -> (s0)>", "- !LinalgOperandDefConfig", "the sizes clash"),
        ("[s0, s1] -> (d1)>", "[s0, s1] -> (d1, d0)>", "(d1, d0)", "`B` has rank 1"),
        ("[s0, s1] -> (d1)>", "[s0, s1] -> (d1>", "(d1>", "expected"),
        ("- reduction", "- parallel", "- !ScalarAssign", "neither a subscript of `C` nor reduced"),
        ("- reduction", "- window", "- window", "unknown iterator type"),
        ("fn_name: add", "fn_name: sub", "- !ScalarAssign", "`sub` cannot reduce"),
        ("scalar_arg: A", "scalar_index: 7", "- !ScalarAssign", "unknown dimension `d7`"),
        ("scalar_arg: A", "scalar_const: '1 : i8'", "1 : i8", "expected an `i64` or `f64`"),
        ("scalar_arg: C", "scalar_arg: A", "- !ScalarAssign", "must combine `C` with another"),
    ] {
        let broken = text.replacen(right, wrong, 1);
        let error = comprehensions::read(&*broken).unwrap_err();
        let found = broken.lines().nth(error.error().place.as_ref().unwrap().line as usize - 1).unwrap();
        assert!(error.to_string().contains(message) && found.contains(line), "{wrong}: {error}, at {found}");
    }
}

#[test]
fn no_missing_line_makes_the_reader_panic() {
    let text = exported("signal");
    let lines: Vec<_> = text.lines().collect();
    let without = |index: usize| [&lines[..index], &lines[index + 1..]].concat().join("\n");
    let refused = (0..lines.len()).filter(|&index| comprehensions::read(&*without(index)).is_err()).count();
    assert!(refused > lines.len() * 3 / 4, "{refused} of {}", lines.len());
}
