//! Typed access to StableHLO, and the spellings that are read but never printed.

use regiolect::prelude::*;
use regiolect_dialects::stablehlo::{AnyCommunication, ChannelHandle, Communication, Convolution, Dot};
use regiolect_tests::opt;

fn function(arguments: &str, body: &str) -> String {
    format!("func.func @f({arguments}) {{\n{body}\nreturn\n}}")
}

fn first<T: OpView>(text: &str) -> (Ir, T) {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse(text).unwrap();
    ir.verify(module).unwrap();
    let op = module.ops_of_type::<T>(&ir).next().unwrap();
    (ir, op)
}

fn groups(before: &str, groups: &str) -> Option<Vec<Vec<i64>>> {
    let op = format!(
        "%0 = \"stablehlo.all_reduce\"(%x) ({{ ^bb0(%a: tensor<f32>, %b: tensor<f32>): stablehlo.return %a : tensor<f32> }})
         {{replica_groups = {groups}}} : (tensor<f32>) -> tensor<f32>"
    );
    let (ir, op) = first::<AnyCommunication>(&format!("{before}\n{}", function("%x: tensor<f32>", &op)));
    op.groups(&ir)
}

fn along(mesh: &str, axes: &[&str]) -> String {
    let axes: Vec<_> = axes.iter().map(|axis| format!("#stablehlo.axis_ref<name = {axis}>")).collect();
    format!("#stablehlo.replica_group_mesh_axes<mesh = {mesh}, axes = [{}]>", axes.join(", "))
}

#[test]
fn listed_groups_lose_their_filling() {
    assert_eq!(groups("", "dense<[[2, 0], [1, -1]]> : tensor<2x2xi64>"), Some(vec![vec![2, 0], vec![1]]));
    assert_eq!(groups("", "dense<> : tensor<0x0xi64>"), Some(Vec::new()));
}

#[test]
fn groups_are_read_from_hex() {
    let hex: String = (0..128).map(|id| format!("{id:02X}00000000000000")).collect();
    assert_eq!(groups("", &format!("dense<\"0x{hex}\"> : tensor<1x128xi64>")), Some(vec![(0..128).collect()]));
}

#[test]
fn groups_run_along_the_axes_of_a_mesh() {
    let mesh = r#"#stablehlo.mesh<axes=[<name = "a", size = 2>, <name = "b", size = 4>]>"#;
    assert_eq!(groups("", &along(mesh, &[r#""b""#])), Some(vec![vec![0, 1, 2, 3], vec![4, 5, 6, 7]]));
    let slow_half_then_a = along(mesh, &[r#""b", sub_axis_info = (1)2"#, r#""a""#]);
    assert_eq!(groups("", &slow_half_then_a), Some(vec![vec![0, 4, 2, 6], vec![1, 5, 3, 7]]));
    let reordered = r#"#stablehlo.mesh<axes=[<name = "a", size = 2>], device_ids=dense<[1, 0]> : tensor<2xi64>>"#;
    assert_eq!(groups("", &along(reordered, &[r#""a""#])), Some(vec![vec![1, 0]]));
}

#[test]
fn a_named_mesh_gives_groups_only_if_it_is_described() {
    let (mesh, axes) = (r#"sdy.mesh @m = <["a"=2]>"#, along("@m", &[r#""a""#]));
    let described = format!(r#"{mesh} {{stablehlo.mesh = {{axes = [{{name = "a", size = 2}}]}}}}"#);
    assert_eq!(groups(&described, &axes), Some(vec![vec![0, 1]]));
    assert_eq!(groups(mesh, &axes), None);
}

#[test]
fn a_send_has_a_channel_and_effects() {
    let send = "%0 = \"stablehlo.send\"(%t) {channel_handle = #stablehlo.channel_handle<handle = 9, type = 1>}
                : (!stablehlo.token) -> !stablehlo.token";
    let (ir, send) = first::<AnyCommunication>(&function("%t: !stablehlo.token", send));
    assert_eq!(send.channel(&ir), Some(ChannelHandle { handle: 9, kind: ChannelHandle::DEVICE_TO_DEVICE }));
    assert_eq!((send.groups(&ir), send.pairs(&ir), send.is_memory_effect_free(&ir)), (None, None, false));
}

#[test]
fn a_product_is_speculatable_only_with_static_shapes() {
    for (size, is_pure) in [("3", true), ("?", false)] {
        let (matrix, vector) = (format!("tensor<2x{size}xf32>"), "tensor<3xf32>");
        let dot = format!("%0 = stablehlo.dot %m, %v : ({matrix}, {vector}) -> tensor<2xf32>");
        let (ir, dot) = first::<Dot>(&function(&format!("%m: {matrix}, %v: {vector}"), &dot));
        assert_eq!(dot.dot_dimension_numbers(&ir).lhs_contracting_dimensions, [1]);
        assert_eq!((dot.is_memory_effect_free(&ir), dot.is_pure(&ir)), (true, is_pure));
    }
}

#[test]
fn a_convolution_tells_its_dimensions_and_padding() {
    let op = "%0 = stablehlo.convolution(%x, %x) dim_numbers = [1, f, 0, b]x[o, i, 0, 1]->[b, 0, 1, f],
              window = {pad = [[0, 1], [2, 3]]} {batch_group_count = 1, feature_group_count = 1}
              : (tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>";
    let (ir, op) = first::<Convolution>(&function("%x: tensor<?x?x?x?xf32>", op));
    let numbers = op.dimension_numbers(&ir);
    assert_eq!((numbers.input_batch_dimension, &numbers.input_spatial_dimensions[..]), (3, &[2, 0][..]));
    assert_eq!(op.padding(&ir), Some(vec![[0, 1], [2, 3]]));
}

#[test]
fn other_spellings_print_as_the_usual_ones() {
    let ops = [
        ("%0 = stablehlo.dynamic_slice %x, , sizes = [] : (tensor<f32>) -> tensor<f32>", "%arg0, sizes = []"),
        ("%0 = stablehlo.abs %x : (tensor<f32>) -> tensor<f32>", "%arg0 : tensor<f32>\n"),
        ("%0 = stablehlo.constant() <{value = dense<1> : tensor<i8>}> : () -> tensor<i8>", "constant dense<1>"),
    ];
    let attributes = [
        ("tensor<?xf32, #stablehlo.type_extensions<bounds = [4]>>", "#stablehlo.bounds<4>"),
        ("#stablehlo.gather<index_vector_dim = 0, offset_dims = [1],>", "gather<offset_dims = [1]>"),
        (
            "#stablehlo.conv<raw input_feature_dimension = 1, kernel_input_feature_dimension = 1, output_batch_dimension = 1>",
            "conv<[b, f]x[o, i]->[f, b]>",
        ),
        ("#stablehlo.conv<raw input_batch_dimension = 5>", "conv<raw input_batch_dimension = 5, input_feature"),
    ];
    let attributes =
        attributes.map(|(attribute, usual)| (format!("\"my.op\"() {{a = {attribute}}} : () -> ()"), usual));
    for (op, usual) in ops.map(|(op, usual)| (op.to_string(), usual)).into_iter().chain(attributes) {
        let printed = opt(&[], function("%x: tensor<f32>", &op)).unwrap();
        assert!(printed.contains(usual), "{printed}");
        assert_eq!(opt(&[], &printed).unwrap(), printed);
    }
}
