//! Comprehensions: the macro in a dialect of our own, and the builder at run time.

use regiolect::define::{Definitions, DialectMarker, Origin, Registered};
use regiolect::opdsl::{
    self, Affine, BinaryFn, Comprehension, Function, LinalgOpDef, Part, ReduceFn, TernaryFn, TypeFn, UnaryFn, constant,
    dims, index, symbols,
};
use regiolect::prelude::*;
use regiolect_dialects::func::Func;
use regiolect_dialects::linalg::{self, AnyStructured, Generic, LoopNest, Structured, comprehensions, engine};
use regiolect_tests::opt;

#[derive(Dialect)]
#[dialect(name = "signal")]
pub struct Signal;

comprehensions! {
    dialect = Signal;

    /// Every kind of operand.
    pub fn filter(
        I: T[L], W: T[K] index_dims(k), bias: T, step: [S] = [2], map: UnaryFn = abs, fold: BinaryFn = max_signed,
        pick: TernaryFn = select, cast: TypeFn = cast_signed, keep: B,
    ) -> O: U[M] {
        domain(m, k);
        O[m] = fold[k](cast(U, pick(keep, map(I[k + m * S]), -bias)) * cast(U, 0.5));
    }

    /// Two outputs, and subscripts as one would write them.
    pub fn split(I: T[L], J: T[P]) -> even: T[M], earlier: T[M] {
        earlier[m] = J[m - 1];
        even[m] = I[2 * m];
    }

    /// What the next two start from. Its loops are not in the order of their names.
    #[op(implements(Convolution))]
    pub fn window_sum(I: T[L], W: T[K] index_dims(k), step: [S]) -> O: T[M] {
        domain(m, k);
        O[m] += I[k + m * S];
    }

    /// One more input, with the name of a generated variable.
    #[op(like = window_sum)]
    pub fn window_max(given: T) {
        O[m] = max_signed[k](I[k + m * S] - given);
    }

    /// Another output and another order.
    #[op(like = window_max)]
    pub fn wide_window_max() -> P: U[M] {
        domain(k, m);
        P[m] = max_signed[k](cast(U, I[k + m * S] - given));
    }
}

fn maps_of(op: Op, ir: &Ir) -> Vec<String> {
    let nest = op.cast::<AnyStructured>(ir).unwrap().loop_nest(ir).unwrap();
    nest.maps.into_iter().map(|map| ir.attr(map.into_owned()).display(ir).to_string()).collect()
}

fn types<const N: usize>(ir: &Ir, names: [&str; N]) -> [Type; N] {
    names.map(|name| ir.parse_type(name).unwrap())
}

#[test]
fn the_macro_gives_builders_accessors_and_a_body() {
    let mut ir = Ir::new(&Context::new());
    let inputs = types(&ir, ["tensor<12xf32>", "tensor<3xf32>", "f32", "i1", "tensor<4xf64>"]);
    let function = Func::define(&mut Builder::new(&mut ir), "f", &inputs, |b, values| {
        let &[image, window, bias, keep, init] = values else { panic!() };
        let plain = Filter::build(b, image, window, bias, keep, init);
        assert_eq!(
            (plain.step(b), plain.map(b), plain.fold(b)),
            ([2], linalg::UnaryFn::Abs, linalg::BinaryFn::MaxSigned)
        );
        assert_eq!(maps_of(*plain, b)[0], "affine_map<(d0, d1) -> (d0 * 2 + d1)>");
        let (map, fold) = (linalg::UnaryFn::Exp, linalg::BinaryFn::Add);
        let (pick, cast) = (linalg::TernaryFn::Select, linalg::TypeFn::CastUnsigned);
        let chosen = Filter::build_with(b, image, window, bias, keep, init, [3], map, fold, pick, cast);
        assert_eq!((chosen.step(b), chosen.map(b), chosen.cast(b)), ([3], map, cast));
        assert_eq!(maps_of(*chosen, b)[0], "affine_map<(d0, d1) -> (d0 * 3 + d1)>");
        let body: Vec<_> = chosen.regions(b)[0].ops(b).map(|op| op.name(b)).collect();
        let expected = "math.exp arith.negf arith.select arith.extf arith.constant arith.mulf arith.addf linalg.yield";
        assert_eq!(body.join(" "), expected);
        chosen.results(b).to_vec()
    });
    ir.verify(function).unwrap();
    let text = opt(&[], function.display(&ir).to_string()).unwrap();
    assert!(text.contains("= signal.filter ins(%arg0, %arg1, %arg2, %arg3 : "), "{text}");
}

#[test]
fn an_op_that_is_like_another_is_what_its_full_text_gives() {
    let inputs = "(I: T[L], W: T[K] index_dims(k), step: [S], given: T)";
    let cases = [
        (WindowMax::def(), "O: T[M] { domain(m, k); O[m] = max_signed[k](I[k + m * S] - given); }"),
        (WideWindowMax::def(), "P: U[M] { domain(k, m); P[m] = max_signed[k](cast(U, I[k + m * S] - given)); }"),
    ];
    for (def, rest) in cases {
        let mut full = LinalgOpDef::new(def.mnemonic);
        full.metadata.doc = def.docs.into();
        full.implements(opdsl::CONVOLUTION);
        assert_eq!(engine::comprehension_of(def), Some(&full.parse(&format!("{inputs} -> {rest}")).unwrap()));
    }
}

#[test]
fn the_passes_work_on_an_op_of_any_dialect() {
    let text = "func.func @f(%a: memref<?xf32>, %b: memref<?xf32>) {
        signal.split ins(%a, %a : memref<?xf32>, memref<?xf32>) outs(%b, %b : memref<?xf32>, memref<?xf32>)
        return
    }";
    let generic = opt(&["--linalg-generalize-named-ops"], text).unwrap();
    for part in ["(d0) -> (d0 * 2)>", "(d0) -> (d0 - 1)>", "linalg.yield %in, %in_0 : f32, f32"] {
        assert!(generic.contains(part), "{generic}");
    }
    let loops = opt(&["--convert-linalg-to-loops"], text).unwrap();
    assert_eq!(
        ["memref.dim", "scf.for", "memref.load", "memref.store"].map(|it| loops.matches(it).count()),
        [1, 1, 2, 2]
    );
}

#[test]
fn a_builder_refuses_operands_that_do_not_fit_and_leaves_nothing() {
    let mut ir = Ir::new(&Context::new());
    let inputs = types(&ir, ["tensor<2x3xf32>", "tensor<2x3xi32>"]);
    let function = Func::define(&mut Builder::new(&mut ir), "f", &inputs, |b, values| {
        let (floats, integers) = (values[0], values[1]);
        let error = engine::try_build(b, linalg::Exp::def(), &[integers, integers], &[]).unwrap_err();
        assert!(error.to_string().contains("'linalg.exp' op cannot compute `exp` of (i32)"), "{error}");
        let error = linalg::Matmul::builder(b, &[floats, floats], &[floats], &inputs[..1]).try_build().unwrap_err();
        assert!(error.to_string().contains("must have size 3, but has 2"), "{error}");
        let nest = LoopNest::parallel(2, [AffineMap::identity(2), AffineMap::identity(2)]);
        Generic::define(b, &[floats], &[floats], &nest, |_, elements| [elements[0]]).results(b).to_vec()
    });
    ir.verify(function).unwrap();
    assert_eq!(function.body(&ir).ops(&ir).count(), 2);
}

#[test]
fn the_attributes_list_the_functions_in_the_order_of_the_model() {
    let cases = [linalg::ElementwiseKind::DEF, linalg::TypeFn::DEF].into_iter().flat_map(|def| def.cases);
    assert!(cases.map(|case| case.name).eq(Function::ALL.iter().map(Function::name)));
}

fn matvec(
    finish: impl FnOnce(&mut LinalgOpDef, [opdsl::Tensor; 3], [Affine; 2]),
) -> Result<Comprehension, opdsl::Mistake> {
    let ([rows, columns], mut def) = (symbols(["M", "K"]), LinalgOpDef::new("mat_vec"));
    let output = def.output("O", "T", &[&rows]);
    let tensors = [def.input("A", "T", &[&rows, &columns]), def.input("x", "T", &[&columns]), output];
    finish(&mut def, tensors, dims(["m", "k"]));
    def.check()
}

#[test]
fn the_builder_and_the_text_give_the_same() {
    let built = matvec(|def, [a, x, o], [m, k]| def.add_assign(o.at([&m]), a.at([&m, &k]) * x.at([&k]))).unwrap();
    let text = "(A: T[M, K], x: T[K]) -> O: T[M] { O[m] += A[m, k] * x[k]; }";
    assert_eq!(built, LinalgOpDef::new("mat_vec").parse(text).unwrap());
    assert_eq!((built.dims(), built.symbols()), (&["k", "m"].map(String::from)[..], &["M", "K"].map(String::from)[..]));
    assert_eq!((built.reduction_dims(), &*built.metadata.cpp_class_name), (vec!["k"], "MatVecOp"));
}

#[test]
fn the_builder_has_every_kind_of_operand() {
    let ([m, k], [length, width, count, step]) = (dims(["m", "k"]), symbols(["L", "K", "M", "S"]));
    let mut def = LinalgOpDef::new("f");
    let image = def.input("I", "T", &[&length]);
    def.shape_only("W", "T", &[&width], &[&k]);
    def.index_attr("step", &[&step], &[2]);
    let (fold, output) = (def.function_attr("fold", BinaryFn::MaxSigned), def.output("O", "T", &[&count]));
    def.assign(output.at([&m]), fold.over([&k]).of(image.at([&k + &m * &step])));
    let text = "(I: T[L], W: T[K] index_dims(k), step: [S] = [2], fold: BinaryFn = max_signed) -> O: T[M] \
                { O[m] = fold[k](I[k + m * S]); }";
    assert_eq!(def.check().unwrap(), LinalgOpDef::new("f").parse(text).unwrap());
}

#[test]
fn an_op_from_the_builder_works_like_a_compiled_one() {
    let built = matvec(|def, [a, x, o], [m, k]| {
        def.domain(&[&m, &k]);
        def.assign(o.at([&m]), ReduceFn::MIN_SIGNED.over([&k]).of(a.at([&m, &k]) + x.at([&k])));
    });
    let mut signal = Definitions::linked("signal").unwrap().unwrap();
    signal.ops.push(engine::define(Signal::DEF, built.unwrap(), Origin { file: file!(), line: line!() }));
    let context = Context::new();
    context.define(&[signal]).unwrap();
    let mut ir = Ir::new(&context);
    let text = |size| {
        format!(
            "func.func @f(%a: memref<2x3xi8>, %x: memref<{size}xi8>, %o: memref<2xi8>) {{
               signal.mat_vec ins(%a, %x : memref<2x3xi8>, memref<{size}xi8>) outs(%o : memref<2xi8>)
               return
             }}"
        )
    };
    let module = ir.parse(&text(3)).unwrap();
    assert!(module.walk(&ir).any(|op| op.name(&ir) == "arith.minsi"));
    assert!(ir.parse(&text(4)).unwrap_err().to_string().contains("must have size 3, but has 4"));
}

#[test]
fn an_expression_lists_what_it_uses() {
    let ([m, n], mut def) = (dims(["m", "n"]), LinalgOpDef::new("f"));
    let (a, scale) = (def.input("A", "T", &[]), def.scalar("scale", "T"));
    let element = a.at([2 * &m, &m - 1]);
    let counter = TypeFn::CastSigned.to("T", index(&n));
    let value = TernaryFn::Select.of(
        &scale,
        UnaryFn::Exp.of(element.clone()) / &scale,
        BinaryFn::PowF.of(counter, constant(2.0)),
    );
    assert_eq!((value.dim_uses(), value.indices()), (vec!["m", "n"], vec!["n"]));
    assert_eq!((value.tensor_uses(), value.scalar_uses()), (vec![&element], vec!["scale"]));
    let mut parts = 0;
    value.visit(&mut |_| parts += 1);
    assert_eq!(parts, 10);
}

#[test]
fn each_mistake_is_an_error_of_the_builder() {
    type Body = fn(&mut LinalgOpDef, [opdsl::Tensor; 3], [Affine; 2]);
    let cases: [(Body, &str); 12] = [
        (|def, [a, x, o], [m, k]| def.add_assign(o.at([&m]), a.at([&m]) * x.at([&k])), "`A` has rank 2"),
        (|def, [a, x, o], [m, k]| def.add_assign(o.at([&m]), a.at([&m, &k]) * x.at([&m])), "the sizes clash"),
        (
            |def, [a, x, o], [m, k]| def.add_assign(o.at([&m]), a.at([&m, &k]) * x.at([&k]) * constant(2)),
            "mixes `T` with `I64`",
        ),
        (
            |def, [a, x, o], [m, k]| {
                def.domain(&[&m, &k, &m]);
                def.add_assign(o.at([&m]), a.at([&m, &k]) * x.at([&k]));
            },
            "lists `m` twice",
        ),
        (
            |def, [a, x, o], [m, k]| def.assign(o.at([&m]), a.at([&m, &k]) * x.at([&k])),
            "neither a subscript of `O` nor reduced",
        ),
        (
            |def, [a, x, o], [m, k]| {
                def.assign(o.at([&m]), ReduceFn::ADD.over([&m, &k]).of(a.at([&m, &k]) * x.at([&k])))
            },
            "cannot be reduced",
        ),
        (
            |def, [a, x, o], [m, k]| {
                def.assign(o.at([&m]), ReduceFn::ADD.over(dims(["z"])).of(a.at([&m, &k]) * x.at([&k])))
            },
            "unknown dimension `z`",
        ),
        (
            |def, [a, x, o], [m, k]| def.add_assign(o.at([&m]), a.at([&m, &k]) * x.at([&k * &symbols(["M"])[0]])),
            "a size cannot be a stride",
        ),
        (|def, [a, x, _], [m, k]| def.add_assign(x.at([&k]), a.at([&m, &k])), "`x` is an input"),
        (|def, _, _| _ = def.operands.remove(0), "has no output"),
        (
            |def, [a, x, o], [m, k]| def.add_assign(o.at([&m]), a.at([&m, &k]) * x.at([&m * &k])),
            "multiplies two dimensions",
        ),
        (
            |def, [a, x, o], [m, k]| {
                def.add_assign(o.at([&m]), TypeFn::CastSigned.to("V", a.at([&m, &k]) * x.at([&k])))
            },
            "no operand has the type `V`",
        ),
    ];
    for (body, expected) in cases {
        let mistake = matvec(body).unwrap_err();
        assert!(mistake.message.contains(expected), "{expected}: {mistake}");
    }
    assert_eq!(matvec(|_, _, _| {}).unwrap_err().part, Part::Operand(0));
}

#[test]
fn no_text_makes_the_reader_panic() {
    let text = "(I: T[2 * L], W: T[K] index_dims(k), s: [S] = [2], f: UnaryFn = abs) -> O: U[M] \
                { domain(m, k); O[m] = add[k](cast(U, f(I[k + m * S % 4]) * -cast(T, 1e-3)) + cast(U, index(m))); }";
    let parse = |text: &str| LinalgOpDef::new("f").parse(text);
    parse(text).unwrap();
    for at in 0..text.len() {
        assert!(parse(&text[..at]).is_err());
        _ = parse(&format!("{}é{}", &text[..at], &text[at + 1..]));
        _ = parse(&format!("{}{}", &text[..at], &text[at + 1..]));
    }
    let deep = format!("(a: T) -> O: T[] {{ O[] = {}a }}", "-(".repeat(100_000));
    assert!(parse(&deep).unwrap_err().message.contains("more than 200 terms"));
}

#[test]
fn a_named_op_without_its_remembered_maps_loses_nothing_in_custom_form() {
    let text = "func.func @f(%a: memref<4xf32>, %c: memref<f32>) {
        linalg.dot ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%c : memref<f32>)
        return
    }";
    let mut ir = Ir::new(&Context::new());
    let module = *ir.parse(text).unwrap();
    let dot = module.walk(&ir).find(|op| op.name(&ir) == "linalg.dot").unwrap();
    ir.set_attribute(dot, "linalg.memoized_indexing_maps", None);
    assert!(module.display(&ir).to_string().contains("linalg.dot ins("));
    regiolect_tests::check_round_trip(&ir, module, Context::new);
}
