//! Building `tensor` and `memref` ops, and asking what they do.

use regiolect::interfaces::{AnyDestinationStyle, AnySliceLike, AnyViewLike, DestinationStyle, SliceLike, ViewLike};
use regiolect::prelude::*;
use regiolect_dialects::func::Func;
use regiolect_dialects::{arith, memref, tensor};

/// Builds and verifies a function of an `index` and an `f32`, and gives the types that it returns.
fn returned_types(body: impl FnOnce(&mut Builder, Value, Value) -> Vec<Value>) -> Vec<String> {
    let mut ir = Ir::new(&Context::new());
    let function =
        Func::define(&mut Builder::new(&mut ir), "f", &[Type::INDEX, Type::F32], |b, it| body(b, it[0], it[1]));
    ir.verify(function).unwrap();
    let signature = function.function_type(&ir).get::<FunctionType>(&ir).unwrap();
    signature.results.iter().map(|ty| ty.display(&ir).to_string()).collect()
}

#[test]
fn tensor_builders_infer_types() {
    let types = returned_types(|b, n, x| {
        let empty = tensor::Empty::of(b, &mixed![n, 4], Type::F32).result(b);
        let splat = tensor::Splat::of(b, x, &mixed![2, 4]).aggregate(b);
        let slice = tensor::ExtractSlice::of(b, empty, &mixed![n, 0], &mixed![3, 2], &mixed![1, 2]).result(b);
        vec![
            slice,
            tensor::InsertSlice::mixed(b, slice, empty, &mixed![0, 1], &mixed![3, 2], &mixed![n, 1]).result(b),
            tensor::Pad::of(b, splat, &mixed![1, n], &mixed![2, 0], |_, _| x).result(b),
            tensor::Generate::of(b, &mixed![n], Type::INDEX, |_, indices| indices[0]).result(b),
            tensor::Concat::of(b, 1, &[empty, splat]).unwrap().result(b),
            tensor::CollapseShape::of(b, splat, &[&[0, 1]]).unwrap().result(b),
            tensor::ExpandShape::of(b, empty, &[&[0], &[1, 2]], &mixed![n, 2, 2]).result(b),
        ]
    });
    let expected = ["3x2xf32", "?x4xf32", "5x?xf32", "?xindex", "2x8xf32", "8xf32", "?x2x2xf32"];
    assert_eq!(types, expected.map(|it| format!("tensor<{it}>")));
}

#[test]
fn memref_builders_infer_layouts() {
    let types = returned_types(|b, n, _| {
        let whole = memref::Alloc::of(b, &mixed![n, 8], Type::F32).memref(b);
        let part = memref::Subview::of(b, whole, &mixed![1, 2], &mixed![2, 4], &mixed![1, 1]).unwrap().result(b);
        let error = memref::CollapseShape::of(b, part, &[&[0, 1]]).unwrap_err();
        assert!(error.to_string().contains("not contiguous"), "{error}");
        let scope = memref::AllocaScope::of(b, |b| {
            let [cell, tag] = [Type::F32, Type::I32].map(|element| memref::Alloca::of(b, &[], element).memref(b));
            let transfer = memref::Transfer {
                source: (part, &[n, n]),
                destination: (cell, &[]),
                count: n,
                tag: (tag, &[]),
                stride: Some([n, n]),
            };
            assert_eq!(memref::DmaStart::of(b, transfer).transfer(b).unwrap(), transfer);
            [memref::GenericAtomicRmw::of(b, cell, &[], |_, current| current).result(b)]
        });
        vec![
            part,
            memref::Transpose::of(b, part, &[1, 0]).unwrap().result(b),
            memref::ExpandShape::of(b, part, &[&[0], &[1, 2]], &mixed![2, 2, 2]).unwrap().result(b),
            memref::CollapseShape::of(b, whole, &[&[0, 1]]).unwrap().result(b),
            scope.results(b).next().unwrap(),
        ]
    });
    assert_eq!(
        types,
        [
            "memref<2x4xf32, strided<[8, 1], offset: 10>>",
            "memref<4x2xf32, strided<[1, 8], offset: 10>>",
            "memref<2x2x2xf32, strided<[8, 2, 1], offset: 10>>",
            "memref<?xf32>",
            "f32"
        ]
    );
}

#[test]
fn interfaces_and_effects_describe_the_ops() {
    returned_types(|b, n, x| {
        let buffer = memref::Alloc::of(b, &mixed![n], Type::F32).memref(b);
        let view = memref::Subview::of(b, buffer, &mixed![n], &mixed![2], &mixed![1]).unwrap();
        assert_eq!(view.cast::<AnyViewLike>(b).unwrap().view_source(b), buffer);
        assert!(view.cast::<AnySliceLike>(b).unwrap().slice(b).offsets.iter().eq(mixed![n]));
        let store = memref::Store::build(b, x, buffer, &[n]);
        assert_eq!(store.effects(b).unwrap(), [Effect { kind: EffectKind::Write, value: Some(buffer) }]);

        let [first, second] = [0, 1].map(|dimension| arith::Constant::index(b, dimension));
        assert_eq!(
            [first, second, n].map(|index| memref::Dim::build(b, buffer, index).is_pure(b)),
            [true, false, false]
        );

        let empty = tensor::Empty::of(b, &mixed![4], Type::F32).result(b);
        let insert = tensor::Insert::build(b, x, empty, &[n]);
        let styled = insert.cast::<AnyDestinationStyle>(b).unwrap();
        assert_eq!((styled.tied_init(b, insert.result(b)), styled.input_operands(b)), (Some(empty), vec![x, n]));
        assert!(styled.works_on_tensors(b) && !styled.works_on_memrefs(b));
        Vec::new()
    });
}

#[test]
fn an_accessor_works_outside_the_crate_of_a_private_constraint() {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse("%m = memref.alloc() {alignment = 64} : memref<4xf32>").unwrap();
    let alloc = module.walk(&ir).find_map(|op| op.cast::<regiolect_dialects::memref::Alloc>(&ir)).unwrap();
    assert_eq!(alloc.alignment(&ir), Some(64));
}
