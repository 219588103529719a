//! The strides of memrefs, and lists that mix constants with values.

use regiolect::prelude::*;

#[test]
fn strides_and_offset_follow_from_any_linear_layout() {
    let strides = |text: &str| {
        let mut ir = Ir::new(&Context::new());
        let module = ir.parse(&format!("builtin.unrealized_conversion_cast to memref<{text}>")).unwrap();
        let ty = module.walk(&ir).find_map(|op| op.results(&ir).next()).unwrap().ty(&ir);
        ty.get::<MemRefType>(&ir).unwrap().strides_and_offset(&ir).map(|it| (it.strides, it.offset))
    };
    assert_eq!(strides("2x?x3x4xf32"), Some((vec![DYNAMIC, 12, 4, 1], 0)));
    assert_eq!(strides("2x0xf32"), Some((vec![DYNAMIC, 1], 0)));
    assert_eq!(strides("2xf32, strided<[-3], offset: ?>"), Some((vec![-3], DYNAMIC)));
    assert_eq!(strides("2x2xf32, affine_map<(i, j)[s] -> ((i * s + j + 2) * 3)>"), Some((vec![DYNAMIC, 3], 6)));
    assert_eq!(strides("2xf32, affine_map<(i) -> (i mod 2)>"), None);
    assert_eq!(strides("*xf32"), None);
}

#[test]
fn a_mixed_list_splits_and_joins_again() {
    let mut ir = Ir::new(&Context::new());
    let block = ir.new_block();
    let value = ir.add_argument(block, Type::INDEX, Location::UNKNOWN);
    let list = mixed![4, value, 0];
    let (values, constants) = Mixed::split(&list);
    assert_eq!(constants, [4, DYNAMIC, 0]);
    assert!(MixedList::new(&values, &constants).iter().eq(list));
    let error = MixedList::new(&[], &constants).check("size", 3).unwrap_err();
    assert!(error.to_string().contains("needs 1 value, one for each dynamic size, but has 0"));
}
