//! Types and attributes: their parameters, formats, checks and aliases.

use regiolect::prelude::*;

use super::new_ir;

#[derive(Dialect)]
struct Params;

/// Asserts that the type or attribute `text` prints as `expected`, which reads back as the same one.
#[track_caller]
fn prints(text: &str, expected: &str) {
    let ir = new_ir();
    let attribute = ir.parse_attribute(text).unwrap();
    assert_eq!(attribute.display(&ir).to_string(), expected);
    assert_eq!(ir.parse_attribute(expected).unwrap(), attribute);
}

#[track_caller]
fn round_trips(text: &str) {
    prints(text, text);
}

#[track_caller]
fn rejects(text: &str, message: &str) {
    let error = new_ir().parse_attribute(text).unwrap_err();
    assert!(error.error().text.contains(message), "{error}");
}

#[derive(Clone, Copy, Debug, PartialEq, Attribute)]
enum Color {
    Red,
    DarkBlue,
}

#[flags(dialect = Params, separator = "|")]
enum Access {
    Read,
    Write,
    Run,
    Edit = Read | Write,
}

#[derive(Clone, Debug, PartialEq, Attribute)]
#[attr(dialect = Params)]
struct Everything {
    flag: bool,
    small: u8,
    ratio: f64,
    name: String,
    color: Color,
    list: Vec<Vec<i32>>,
    ty: Type,
    any: Attribute,
    word: Word,
}

#[derive(Clone, Debug, PartialEq, Type)]
#[ty(dialect = Params, verify)]
struct Word {
    width: u32,
}

impl Validate for Word {
    fn validate(&self, _: &Context) -> Result {
        ensure!(self.width.is_multiple_of(8), "must have whole bytes, but has {} bits", self.width);
        Ok(())
    }
}

#[test]
fn every_kind_of_parameter_reads_as_its_rust_value() {
    let text = "#params.everything<true, 255, 5.000000e-01, \"n\", dark_blue, [[1, -2], []], f32, unit, <16>>";
    round_trips(text);
    let ir = new_ir();
    let value = Everything {
        flag: true,
        small: 255,
        ratio: 0.5,
        name: "n".into(),
        color: Color::DarkBlue,
        list: vec![vec![1, -2], vec![]],
        ty: Type::F32,
        any: Attribute::UNIT,
        word: Word { width: 16 },
    };
    assert_eq!(ir.parse_attribute(text).unwrap().get::<Everything>(&ir), Some(&value));
    assert_eq!(ir.attr(value).display(&ir).to_string(), text);
    rejects(&text.replace("255", "256"), "parameter `small` must be from 0 to 255, but is 256");
}

#[test]
fn a_value_is_checked_from_text_and_from_rust() {
    rejects("!params.word<7>", "'!params.word' must have whole bytes, but has 7 bits");
    assert!(new_ir().try_ty(Word { width: 7 }).is_err());
}

#[test]
fn flags_print_their_groups() {
    prints("#params.access<write | run | read>", "#params.access<edit|run>");
    round_trips("#params.access<none>");
    rejects("#params.access<fly>", "read, write, run");
    assert!((Access::Read | Access::Write).contains(Access::Edit));
}

#[derive(Attribute)]
#[attr(dialect = Params, format("<" struct(params) ">"))]
struct Ring {
    #[field(name = "coefficientType", ty(AnyInteger))]
    coefficient: Type,
    #[field(attr(Bounded<i64, 2>))]
    modulus: Option<Attribute>,
    #[field(default = 4)]
    degree: u32,
    #[field(default)]
    roots: Vec<i64>,
}

#[test]
fn a_struct_takes_keys_in_any_order_and_drops_defaults() {
    prints("#params.ring<degree = 4, coefficientType = i8>", "#params.ring<coefficientType = i8>");
    round_trips("#params.ring<coefficientType = i8, modulus = 7 : i64, degree = 2, roots = [1, 2]>");
    rejects("#params.ring<degree = 1>", "the key `coefficientType` is missing");
    rejects("#params.ring<degree = 1, degree = 1>", "given twice");
    rejects("#params.ring<size = 1>", "unknown key `size`");
    rejects("#params.ring<coefficientType = f32>", "must be an integer, but is 'f32'");
    rejects("#params.ring<coefficientType = i8, modulus = 1>", "at least 2");
}

#[derive(Type)]
#[ty(dialect = Params, format("<" dimensions($shape) "x" $element ("," "on" $device^)? ">"))]
struct Grid {
    shape: Vec<i64>,
    element: Type,
    device: Option<String>,
}

#[derive(Attribute)]
#[attr(dialect = Params, format("<" dimensions($shape) ">"))]
struct Mesh {
    shape: Vec<i64>,
}

#[test]
fn dimension_lists() {
    ["!params.grid<2x?x0xf32, on \"gpu\">", "!params.grid<index>", "#params.mesh<2x3>", "#params.mesh<0x4>"]
        .into_iter()
        .for_each(round_trips);
    let ir = new_ir();
    assert_eq!(ir.parse_type("!params.grid<2x?xf32>").unwrap().get::<Grid>(&ir).unwrap().shape, [2, DYNAMIC]);
}

#[derive(Type)]
#[ty(dialect = Params, format("<" "(" $members ")" ("at" "[" $offsets^ "]"):("packed")? qualified($tag) ">"))]
struct Record {
    members: Vec<Type>,
    offsets: Option<Vec<u32>>,
    tag: Word,
}

#[test]
fn lists_and_groups() {
    round_trips("!params.record<(i1, f32) at[0, 4] !params.word<8>>");
    round_trips("!params.record<() packed !params.word<8>>");
    round_trips("!params.record<() at[] !params.word<8>>");
}

#[derive(Debug, PartialEq, Attribute)]
#[attr(dialect = Params)]
struct Range {
    low: Option<i64>,
    high: Option<i64>,
    unit: Option<Type>,
}

#[test]
fn an_absent_parameter_keeps_its_place_if_another_could_take_it() {
    ["#params.range<>", "#params.range<1>", "#params.range<1, 2>", "#params.range<_, 2>", "#params.range<f32>"]
        .into_iter()
        .for_each(round_trips);
    let ir = new_ir();
    let read = ir.parse_attribute("#params.range<_, 2>").unwrap();
    assert_eq!(read.get::<Range>(&ir), Some(&Range { low: None, high: Some(2), unit: None }));
}

/// An end, written as its distance from the start.
struct Length;

impl ParameterDirective<(i64,), (i64,)> for Length {
    fn parse(parser: &mut Parser, (start,): (i64,)) -> Result<(i64,)> {
        Ok((start.wrapping_add(parser.integer()?),))
    }

    fn print(printer: &mut Printer, (end,): (i64,), (start,): (i64,)) {
        printer.integer(end.wrapping_sub(start));
    }
}

#[derive(Attribute)]
#[attr(dialect = Params, format("<" $start "+" custom<Length>($end, ref($start)) ">"))]
struct Span {
    start: i64,
    end: i64,
}

#[derive(Attribute)]
#[attr(dialect = Params, syntax)]
struct Version {
    major: u32,
    minor: u32,
}

impl ParameterSyntax for Version {
    fn parse(parser: &mut Parser) -> Result<Self> {
        parser.enclosed("<", ">", |parser| {
            Ok(Self { major: parser.integer()?, minor: if parser.eat(":") { parser.integer()? } else { 0 } })
        })
    }

    fn print(&self, printer: &mut Printer) {
        write!(printer, "<{}:{}>", self.major, self.minor);
    }
}

#[test]
fn directives_and_syntax_written_by_hand() {
    round_trips("#params.span<3 + 4>");
    let ir = new_ir();
    assert_eq!(ir.parse_attribute("#params.span<3 + 4>").unwrap().get::<Span>(&ir).unwrap().end, 7);
    prints("#params.version<3>", "#params.version<3:0>");
}

#[derive(Attribute)]
#[attr(dialect = Params, format("<" $value ">"))]
struct Number {
    value: i64,
    #[field(self_type, ty(AnyOf<(AnyInteger, NoneType)>))]
    ty: Type,
}

#[op(dialect = Params, format($value attr-dict))]
struct Constant<T> {
    value: Attr<Where<Number, Typed<T>>>,
    result: OpResult<T>,
}

#[test]
fn an_attribute_can_have_a_type_of_its_own() {
    ["#params.number<3> : i8", "#params.number<3>"].into_iter().for_each(round_trips);
    rejects("#params.number<3> : f32", "parameter `ty` must be an integer");
    super::builds("%0 = params.constant #params.number<3> : i8", |b, _| {
        let op = Constant::build(b, &Number { value: 3, ty: Type::I8 });
        assert_eq!(op.result(b).ty(b), Type::I8);
    });
}

#[derive(Attribute)]
#[attr(dialect = Params, alias = "layout")]
struct Layout {
    stride: i64,
}

#[derive(Type)]
#[ty(dialect = Params, alias)]
struct Named {
    name: String,
}

impl Alias for Named {
    fn alias(&self, _: &Context) -> Option<String> {
        (!self.name.is_empty()).then(|| self.name.clone())
    }
}

#[test]
fn aliases_are_numbered_and_read_back() {
    let text = r#"!point = !params.named<"point">
#layout = #params.layout<2>
#layout1 = #params.layout<1>
module {
  %0:2 = "test.op"() {a = #layout, b = #layout1, c = #layout} : () -> (!point, !params.named<"">)
}
"#;
    let mut ir = new_ir();
    assert_eq!(ir.parse(text).unwrap().display(&ir).to_string(), text);
}

#[derive(Attribute)]
#[attr(dialect = Params, format("<" struct($limit, $holes) ("with" $tag^ "[" $steps "]")? ">"))]
struct Awkward {
    #[field(default = Some(1))]
    limit: Option<i64>,
    #[field(default)]
    holes: Vec<Option<f32>>,
    tag: Option<Color>,
    #[field(default = vec![1])]
    steps: Vec<i64>,
}

#[test]
fn absent_values_and_empty_lists_differ_from_defaults() {
    round_trips("#params.awkward<>");
    round_trips("#params.awkward<limit = _, holes = [_, 0x7FC00001, _]>");
    round_trips("#params.awkward< with red[1]>");
    round_trips("#params.awkward< with red[]>");
    round_trips("#params.awkward< with[2]>");
    round_trips("#params.mesh<>");
}

#[derive(Type)]
#[ty(dialect = Params, format("<" ($from^ "to")? $into "," " " $last ">"))]
struct Cast {
    from: Option<u32>,
    into: Type,
    last: Type,
}

#[test]
fn spaces_after_a_group_and_after_whitespace() {
    round_trips("!params.cast<f32, i1>");
    round_trips("!params.cast<8 to f32, i1>");
}

mod units {
    #[derive(Clone, Copy, regiolect::Attribute)]
    pub enum Scale {
        Kilo,
    }
}

#[derive(Attribute)]
#[attr(dialect = Params, format("<" $scale $amount ">"))]
struct Quantity {
    scale: Option<units::Scale>,
    amount: u32,
}

#[test]
fn a_path_that_starts_like_a_number_type_is_not_taken_for_one() {
    round_trips("#params.quantity<kilo 3>");
    prints("#params.quantity<3>", "#params.quantity< 3>");
}
