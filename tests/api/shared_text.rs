//! A text that the context keeps is read lazily. The outcome must be that of a borrowed one.

use regiolect::prelude::*;
use regiolect::{DenseElements, PrintOptions, SharedText, Source};
use regiolect_tests::lenient_context;

const DATA_SIZE: usize = 40_000;

fn printed(source: Source) -> Result<String, String> {
    let mut ir = Ir::new(&lenient_context());
    let module = ir.parse(source).map_err(|error| error.to_string())?;
    Ok(module.to_text(&ir, PrintOptions { debug_info: true, ..PrintOptions::default() }))
}

#[track_caller]
fn printed_both_ways(text: String) -> Result<String, String> {
    let (borrowed, shared) = (printed(Source::new("in", &text)), SharedText::new(text));
    assert!(printed(Source::shared("in", &shared)) == borrowed);
    borrowed
}

fn digits(byte_at: impl Fn(usize) -> usize) -> String {
    (0..DATA_SIZE).map(|index| format!("{:02X}", byte_at(index) as u8)).collect()
}

fn dense(digits: &str, element: &str) -> String {
    format!("dense<\"0x{digits}\"> : tensor<{DATA_SIZE}x{element}>")
}

fn op_with(attribute: &str) -> String {
    format!("\"my.op\"() {{a = {attribute}}} : () -> ()\n")
}

#[test]
fn hex_data_prints_the_same_wherever_it_stands() {
    let counting = digits(|index| index % 251);
    let data = dense(&counting, "i8");
    let blob = format!("{{-# dialect_resources: {{builtin: {{blob: \"0x08000000{counting}\"}}}} #-}}");
    for text in [
        op_with(&data).repeat(20),
        op_with(&dense(&counting.to_lowercase(), "i8")),
        op_with(&format!("[{data}, 1, {data}]")),
        op_with(&format!("tensor<1xi8, {data}>")),
        format!("%0 = arith.constant {data}\n%1 = arith.constant {data}"),
        op_with(&format!("dense_resource<blob> : tensor<{DATA_SIZE}xi8>")) + &blob,
    ] {
        assert!(printed_both_ways(text).unwrap().contains(&counting));
    }
}

#[test]
fn hex_data_is_still_normalised_and_checked() {
    let print = |digits: &str, element| printed_both_ways(op_with(&dense(digits, element)));
    assert!(print(&digits(|_| 7), "i8").unwrap().contains("dense<7>"));
    assert!(print(&digits(|index| index), "i4").unwrap().contains(&digits(|index| index % 16)));
    assert!(print(&digits(|index| index % 2), "i1").unwrap().contains(&"AA".repeat(DATA_SIZE / 8)));
    assert!(print(&digits(|index| index), "i16").unwrap_err().contains("40000 bytes of data do not fit"));
    for last in ["0", "0G"] {
        assert!(print(&(digits(|index| index) + last), "i8").unwrap_err().contains("pairs of hex digits"));
    }
}

#[test]
fn hex_data_equals_the_same_numbers_from_elsewhere() {
    let text = SharedText::new(op_with(&dense(&digits(|index| index % 100), "i8")));
    let mut ir = Ir::new(&lenient_context());
    let module = ir.parse(Source::shared("in", &text)).unwrap();
    drop(text);
    let read = module.walk(&ir).find_map(|op| op.attribute(&ir, "a")).unwrap();
    let numbers = (0..DATA_SIZE as i64).map(|index| index % 100);
    assert_eq!(ir.attr(DenseElements::new(&ir, read.ty(&ir).unwrap(), numbers).unwrap()), read);
    assert_eq!(read.get::<DenseElements>(&ir).unwrap().get(12_345), Some(45.into()));
}

#[test]
fn data_that_only_starts_alike_is_told_apart() {
    let with_one = |position| op_with(&dense(&digits(|index| usize::from(index == position)), "i8"));
    let positions = [DATA_SIZE - 1, 20_000, 0, 20_000, DATA_SIZE - 1, 0];
    let (text, mut ir) = (SharedText::new(positions.map(with_one).concat()), Ir::new(&lenient_context()));
    let module = ir.parse(Source::shared("in", &text)).unwrap();
    let read: Vec<_> = module.walk(&ir).filter_map(|op| op.attribute(&ir, "a")).collect();
    let first_equal = read.iter().map(|attribute| read.iter().position(|other| other == attribute).unwrap());
    assert!(first_equal.eq([0, 1, 2, 1, 0, 2]));
}

#[test]
fn places_are_found_afterwards() {
    let lines = op_with("1").repeat(30_000);
    assert!(printed_both_ways(format!("\u{FEFF}{lines}")).unwrap().contains("loc(\"in\":30000:1)"));
    assert!(printed_both_ways(lines + "  oops").unwrap_err().starts_with("in:30001:3: error"));
}

#[test]
fn a_source_that_is_not_in_its_holder_is_read_as_borrowed() {
    let holder = SharedText::new("something else");
    let source = Source { text: b"\n\n  oops", ..Source::shared("in", &holder) };
    assert!(printed(source).unwrap_err().starts_with("in:3:3: error"));
}
