//! What a dialect can ask of the verifier and the printer.

use regiolect::interfaces::TensorEncoding;
use regiolect::prelude::*;
use regiolect_tests::opt;

/// A dialect whose results can be less exact than inferred.
#[derive(Dialect)]
#[dialect(compatible = could_be_equal, lists_booleans)]
struct Loose;

fn could_be_equal(context: &Context, inferred: Type, actual: Type) -> bool {
    inferred.has_compatible_shape(context, actual)
}

/// Gives a tensor of two floats.
#[op(dialect = Loose, name = "two-floats", infer)]
struct TwoFloats {
    result: OpResult,
}

impl InferResults for TwoFloats {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        Ok(vec![ir.ty(TensorType::new([2], Type::F32))])
    }
}

/// An encoding for matrices.
#[derive(Attribute)]
#[attr(dialect = Loose, implements(TensorEncoding))]
struct Matrix;

impl TensorEncoding for Matrix {
    fn for_tensor(&self, context: &Context, shape: &[i64], _: Type) -> Result<Attribute> {
        ensure!(shape.len() == 2, "this is no matrix");
        context.try_attr(Self)
    }
}

fn two_floats(ty: &str) -> String {
    format!("%0 = \"loose.two-floats\"() : () -> {ty}\n")
}

#[test]
fn a_result_can_have_any_type_that_the_dialect_finds_compatible() {
    assert!(opt(&[], two_floats("tensor<?xf32>")).is_ok());
    assert!(opt(&[], two_floats("tensor<3xf32>")).unwrap_err().contains("inferred types (tensor<2xf32>)"));
}

#[test]
fn many_booleans_print_as_a_list_only_beside_an_op_that_asks() {
    let listed = format!("dense<[true{}]>", ", false".repeat(103));
    let constant = format!("%c = arith.constant {listed} : tensor<104xi1>\n");
    assert!(opt(&[], &constant).unwrap().contains("dense<\"0x0100"));
    assert!(opt(&[], constant + &two_floats("tensor<2xf32>")).unwrap().contains(&listed));
}

#[test]
fn an_encoding_checks_its_tensor() {
    assert!(opt(&[], "func.func private @f(tensor<2x2xf32, #loose.matrix>)").is_ok());
    assert!(opt(&[], "func.func private @f(tensor<2xf32, #loose.matrix>)").unwrap_err().contains("no matrix"));
}
