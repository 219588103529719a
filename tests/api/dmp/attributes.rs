//! The methods of the attributes and of `dmp.swap`.

use regiolect::prelude::*;
use regiolect_dialects::dmp::*;
use regiolect_dialects::stencil::{Alloc, Field, Load};

fn shape(text: &str) -> ShapeWithHalo {
    let context = Context::new();
    context
        .parse_attribute(&format!("#dmp.shape_with_halo<{text}>"))
        .unwrap()
        .get::<ShapeWithHalo>(&context)
        .unwrap()
        .clone()
}

#[test]
fn an_exchange_knows_its_source() {
    let exchange = Exchange::from_points(&[4..14, 0..1], DIM_Y, -1);
    let context = Context::new();
    let text = |it: &Exchange| context.attr(it.clone()).display(&context).to_string();
    assert_eq!(text(&exchange), "#dmp.exchange<at [4, 0] size [10, 1] source offset [0, 1] to [0, -1]>");
    assert_eq!(text(&exchange.source_area()), "#dmp.exchange<at [4, 1] size [10, 1] source offset [0, 0] to [0, -1]>");
    assert_eq!(exchange.source_area().source_area(), exchange.source_area());
    assert_eq!((exchange.dims(), exchange.elem_count()), (2, 10));
    assert!(context.try_attr(Exchange { size: vec![1], ..exchange }).is_err());
}

#[test]
fn a_shape_names_its_points_and_sizes() {
    let it = shape("[0, 0, 1, 1]x[0, 0, 1, 1]x[-1, 2, 8, 13]");
    assert_eq!(
        [it.buffer_start(DIM_Z), it.core_start(DIM_Z), it.core_end(DIM_Z), it.buffer_end(DIM_Z)],
        [-1, 2, 8, 13]
    );
    assert_eq!(
        [it.buff_size(DIM_Z), it.core_size(DIM_Z), it.halo_size(DIM_Z, false), it.halo_size(DIM_Z, true)],
        [14, 6, 3, 5]
    );
    assert_eq!((it.dims(), it.halo_size(DIM_X, true)), (3, 0));
}

#[test]
fn a_grid_divides_its_first_dimensions() {
    assert_eq!(GridSlice2d::new([2, 3]).calc_resize(&[8, 9, 5]).unwrap(), [4, 3, 5]);
    assert_eq!(GridSlice3d::new([2, 3, 5]).calc_resize(&[8, 9, 5]).unwrap(), [4, 3, 1]);
    assert_eq!(GridSlice3d::new([2, 3, 5]).comm_layout().node_count(), 30);
    assert!(GridSlice3d::new([1, 1, 1]).calc_resize(&[8, 9]).is_err());
    let error = GridSlice2d::new([2, 2]).calc_resize(&[8, 9]).unwrap_err().to_string();
    assert!(error.contains("the grid 2x2 does not divide the domain 8x9"), "{error}");
}

#[test]
fn diagonals_add_the_edges_and_corners() {
    let cube = shape("[-1, 0, 4, 5]x[-1, 0, 4, 5]x[-1, 0, 4, 5]");
    let cells = |all: Vec<Exchange>| (all.len(), all.iter().map(Exchange::elem_count).sum::<i64>());
    let faces = GridSlice3d::new([2, 2, 2]);
    assert_eq!(cells(faces.halo_exchange_defs(&cube)), (6, 6 * 16));
    assert_eq!(cells(GridSlice3d { diagonals: true, ..faces }.halo_exchange_defs(&cube)), (26, 216 - 64));
}

#[test]
fn the_source_of_a_wide_halo_lies_in_the_core() {
    let all = GridSlice2d::new([4, 1]).halo_exchange_defs(&shape("[-3, 0, 2, 5]x[0, 0, 1, 1]"));
    let rows: Vec<_> =
        all.iter().map(|it| (it.neighbor[0], it.area().range(0), it.source_area().area().range(0))).collect();
    assert_eq!(rows, [(1, 2..4, 0..2), (2, 4..5, 1..2), (-1, -2..0, 0..2), (-2, -3..-2, 0..1)]);
}

#[test]
fn only_a_swap_of_a_field_has_effects() {
    let mut ir = Ir::new(&Context::new());
    let b = &mut Builder::new(&mut ir);
    let field = Alloc::build(b, b.ty(Field::new([0..4, 0..4].into_iter().collect(), Type::F32))).field(b);
    let (temp, strategy) = (Load::of(b, field), b.attr(GridSlice2d::new([2, 2])));
    let [on_field, on_temp] = [field, temp].map(|input| Swap::get(b, input, strategy, &[]));
    let effects = [EffectKind::Read, EffectKind::Write].map(|kind| Effect { kind, value: Some(field) });
    assert_eq!((on_field.swapped_values(b), on_field.effects(b)), (None, Some(effects.into())));
    assert_eq!(on_temp.swapped_values(b).unwrap().ty(b), temp.ty(b));
    assert!(on_temp.is_memory_effect_free(b));
}
