//! Every way in which a result's type follows from the rest of the op.

use regiolect::prelude::*;

use super::{builds, generic, rejects};

#[derive(Dialect)]
struct Infer;

#[derive(Type)]
#[ty(dialect = Infer)]
struct Boxed {
    content: Type,
}

#[derive(Type)]
#[ty(dialect = Infer)]
struct Token;

#[constraint]
fn quad(context: &Context) -> Type {
    context.ty(VectorType::new([4], Type::F32))
}

#[op(dialect = Infer, format(attr-dict))]
struct Fixed {
    plain: OpResult<I32>,
    odd: OpResult<UIntN<3>>,
    token: OpResult<Token>,
    complex: OpResult<ComplexOf<F64>>,
    quad: OpResult<Quad>,
}

#[test]
fn from_a_fixed_type() {
    let text = "%plain, %odd, %token, %complex, %quad = infer.fixed";
    assert!(generic(text).ends_with("-> (i32, ui3, !infer.token, complex<f64>, vector<4xf32>)"));
    builds(text, |b, _| _ = Fixed::build(b));
}

struct Transposed;

impl TypeFunction for Transposed {
    const NAME: &'static str = "transpose";

    fn apply(context: &Context, ty: Type) -> Option<Type> {
        let &[rows, columns] = ty.shape(context)? else { return None };
        context.try_ty(TensorType::new([columns, rows], ty.element(context))).ok()
    }
}

#[op(dialect = Infer, format($input attr-dict ":" type($input)))]
struct Derived<E, T: TensorOf<E>> {
    input: Operand<T>,
    same: OpResult<T>,
    element: OpResult<E>,
    mask: OpResult<WithElement<T, I1>>,
    boxed: OpResult<Of<Boxed, (ElementOf<T>,)>>,
    flipped: OpResult<Mapped<Transposed, T>>,
}

#[test]
fn from_a_variable_or_a_function_of_one() {
    let text = "%same, %element, %mask, %boxed, %flipped = infer.derived %arg4 : tensor<2x3xf32>";
    let types = "(tensor<2x3xf32>, f32, tensor<2x3xi1>, !infer.boxed<f32>, tensor<3x2xf32>)";
    assert!(generic(text).ends_with(types));
    builds(text, |b, [.., tensor, _]| _ = Derived::build(b, tensor));
    rejects(
        &generic(text).replace("3x2", "3x3"),
        "result `flipped` must be 'tensor<3x2xf32>', but is 'tensor<3x3xf32>'",
    );
}

#[op(dialect = Infer, format($value "," $ty attr-dict))]
struct Attributes<V, T> {
    value: Attr<Typed<V>>,
    ty: Attr<TypeOf<Of<Boxed, (T,)>>>,
    #[field(hint = "v")]
    of_value: OpResult<V>,
    #[field(hint = "t")]
    of_type: OpResult<T>,
}

#[test]
fn from_an_attribute() {
    builds("%v, %t = infer.attributes 3 : i8, !infer.boxed<f16>", |b, _| {
        let op = Attributes::build(b, b.attr(3i8), b.ty(Boxed { content: Type::F16 }));
        assert_eq!(b.types_of(op.results(b)), [Type::I8, Type::F16]);
    });
}

#[op(dialect = Infer, infer, format($input "times" $count attr-dict ":" type($input)))]
struct Repeat {
    input: Operand,
    count: Attr<i64>,
    copies: Vec<OpResult>,
}

impl InferResults for Repeat {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        ensure!((0..9).contains(&self.count(ir)), "cannot make {} copies", self.count(ir));
        Ok(vec![self.input(ir).ty(ir); self.count(ir) as usize])
    }
}

#[test]
fn from_a_hook() {
    let text = "%0:2 = infer.repeat %arg2 times 2 : f32";
    builds(text, |b, [_, _, f, ..]| {
        Repeat::build(b, f, 2);
        let error = Repeat::builder(b, f, -1).try_build().unwrap_err();
        assert_eq!(error.error().text, "'infer.repeat' op cannot make -1 copies");
    });
    rejects("%0 = infer.repeat %arg2 times 10 : f32", "cannot make 10 copies");
    rejects(&generic(text).replace("(f32, f32)", "(f32, f64)"), "inferred types (f32, f32), but have (f32, f64)");
}

type Byte = I8;

#[op(dialect = Infer)]
struct Chosen<T> {
    input: Operand<T>,
    #[field(infer)]
    byte: OpResult<Byte>,
    #[field(given)]
    same: OpResult<T>,
    open: OpResult<AnyFloat>,
}

#[test]
fn a_field_can_say_whether_the_builder_takes_its_type() {
    builds("%byte, %same, %open = \"infer.chosen\"(%arg0) : (i32) -> (i8, i32, f64)", |b, [i, ..]| {
        Chosen::build(b, i, Type::I32, Type::F64);
    });
}

#[op(dialect = Infer, format($inputs attr-dict ":" type($sum)))]
struct Sum<T> {
    inputs: Vec<Operand<T>>,
    sum: OpResult<T>,
}

#[test]
fn operand_types_follow_from_a_result() {
    super::round_trips("%0 = infer.sum %arg0, %arg1 : i32");
    rejects("%0 = infer.sum %arg0, %arg2 : i32", "%arg2");
}
