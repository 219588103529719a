//! The directives of an op's format, and syntax written by hand.

use regiolect::prelude::*;

use super::{builds, generic, prints, rejects, round_trips};

#[derive(Dialect)]
struct Form;

#[derive(Type)]
#[ty(dialect = Form, format("<" $width ">"))]
struct Word {
    width: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Attribute)]
#[attr(dialect = Form, format("<" $value ">"))]
enum Mode {
    Fast,
    #[attr(name = "very-safe")]
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Attribute)]
enum Order {
    Up,
    Down,
}

#[op(dialect = Form, format("a" "(" "b" ")" "[" "]" "<" "c" ">" "," "->" ":" "=" "?" "+" "-" "*" "|" "..." "{" "d" "}" attr-dict))]
struct Literals;

#[op(dialect = Form, format(" " "(" $input ")" "" "x" "\n" "end" attr-dict))]
struct Spaces {
    input: Operand<I32>,
}

#[test]
fn literals_and_whitespace() {
    round_trips("form.literals a(b) [] <c>, -> : = ? + - * | ... {d}");
    round_trips("form.spaces (%arg0)x\nend");
    rejects("form.literals a(c)", "expected 'b'");
}

#[op(dialect = Form, format(
    $name $callee $count "," $ratio "," $text $sizes $order $mode qualified($full) $ty "," $any attr-dict-with-keyword
))]
struct Variables {
    name: Attr<SymbolName>,
    callee: Attr<FlatSymbolRef>,
    count: Attr<i8>,
    ratio: Attr<f32>,
    text: Attr<str>,
    sizes: Attr<[i64]>,
    order: Attr<Order>,
    mode: Attr<Mode>,
    full: Attr<Mode>,
    ty: Attr<Type>,
    any: Attr,
    extra: Option<Attr<bool>>,
}

#[test]
fn an_attribute_leaves_out_what_its_constraint_fixes() {
    let text = "form.variables @a @b -3, 5.000000e-01, \"t\" [1, 2] down <\"very-safe\"> #form.mode<fast> f32, 7 : i16 attributes {extra = true}";
    builds(text, |b, _| {
        let any = b.attr(7i16);
        Variables::builder(b, "a", "b", -3, 0.5, "t", &[1, 2], Order::Down, Mode::Safe, Mode::Fast, Type::F32, any)
            .extra(true)
            .build();
    });
    prints(&text.replace("<\"very-safe\">", "#form.mode<\"very-safe\">"), text);
    rejects(&text.replace("down", "sideways"), "up, down");
}

#[op(dialect = Form, format(attr-dict ":" type($short) "," qualified(type($long)) "," type($rest)))]
struct Types {
    short: OpResult<Word>,
    long: OpResult<Word>,
    rest: Vec<OpResult<Word>>,
}

#[test]
fn a_type_of_a_known_definition_drops_its_name_unless_qualified() {
    round_trips("%short, %long, %rest:2 = form.types : <1>, !form.word<2>, !form.word<3>, !form.word<4>");
}

#[op(dialect = Form, format("(" operands ")" attr-dict ":" type(operands) "->" type(results)))]
struct Whole {
    first: Operand,
    rest: Vec<Operand>,
    one: OpResult,
    two: OpResult,
}

#[op(dialect = Form, format($lhs "," $rhs attr-dict ":" functional-type(operands, $result)))]
struct Functional {
    lhs: Operand,
    rhs: Operand,
    result: Option<OpResult>,
}

#[test]
fn all_operands_and_results_at_once() {
    round_trips("%one, %two = form.whole(%arg0, %arg2, %arg3) : i32, f32, index -> i1, f64");
    rejects("%0:2 = form.whole(%arg0) : i32, f32 -> i1, f64", "has 1 operand, but 2 types");
    round_trips("form.functional %arg0, %arg2 : (i32, f32) -> ()");
    round_trips("%0 = form.functional %arg0, %arg2 : (i32, f32) -> (() -> i1)");
    rejects("%0:2 = form.functional %arg0, %arg2 : (i32, f32) -> (i1, i1)", "one result or none");
}

#[op(dialect = Form, format($shown prop-dict attr-dict))]
struct Properties {
    shown: Attr<i64>,
    hidden: Option<Attr<i64>>,
    #[field(in_dictionary)]
    listed: Flag,
}

#[test]
fn properties_can_have_a_dictionary_of_their_own() {
    round_trips("form.properties 1");
    round_trips("form.properties 1 <{hidden = 2 : i64}> {listed, other}");
    prints("form.properties 1 {hidden = 2}", "form.properties 1 <{hidden = 2 : i64}>");
}

#[op(dialect = Form, format(
    ("exact" $is_exact^)? ("by" $step^ ":" type($step)):("once")? ("unnamed"):("named" $label^)?
    ("range" $low^ "to" $high)? attr-dict ("->" type($result)^)?
))]
struct Groups {
    is_exact: Flag,
    step: Option<Operand>,
    label: Option<Attr<str>>,
    low: Option<Attr<i64>>,
    high: Option<Attr<i64>>,
    result: Option<OpResult>,
}

#[test]
fn optional_groups() {
    round_trips("form.groups once unnamed");
    round_trips("%0 = form.groups exact by %arg0 : i32 named \"a\" range 1 to 2 -> f32");
    rejects("form.groups unnamed", "expected 'once'");
}

#[test]
fn what_a_group_cannot_hold_prints_in_generic_form() {
    round_trips("\"form.groups\"() <{high = 2 : i64}> : () -> ()");
    round_trips("\"form.groups\"() <{low = 2 : i64}> : () -> ()");
}

#[op(dialect = Form, format(
    oilist("if" "(" $condition ")" | "private" "(" $values ":" type($values) ")" | "nowait" $nowait | "order" $order)
    attr-dict
))]
struct Clauses {
    condition: Option<Operand<I1>>,
    values: Vec<Operand>,
    nowait: Flag,
    order: Option<Attr<Order>>,
}

#[test]
fn clauses_come_in_any_order() {
    round_trips("form.clauses");
    prints(
        "form.clauses order up nowait private(%arg0 : i32) if(%arg5)",
        "form.clauses if(%arg5) private(%arg0 : i32) nowait order up",
    );
    rejects("form.clauses nowait order up nowait", "only once");
}

/// Leaves a type out if it is the same as an earlier one.
struct UnlessSame;

impl Directive<(TypeSlot, TypeSlot)> for UnlessSame {
    fn parse(parser: &mut Parser, (earlier, own): (TypeSlot, TypeSlot)) -> Result {
        let ty = if parser.eat("same") { parser.types_in(earlier)[0] } else { parser.ty()? };
        parser.push_type(own, ty);
        Ok(())
    }

    fn print(printer: &mut Printer, (earlier, own): (TypeSlot, TypeSlot)) {
        if printer.types_in(earlier).eq(printer.types_in(own)) {
            printer.text("same")
        } else {
            printer.write_types(own)
        }
    }
}

/// `x3`, or nothing.
struct Times;

impl Directive<(AttrSlot,)> for Times {
    fn parse(parser: &mut Parser, (count,): (AttrSlot,)) -> Result {
        if parser.eat_x() { parser.read_attribute(count) } else { Ok(()) }
    }

    fn print(printer: &mut Printer, (count,): (AttrSlot,)) {
        printer.text("x");
        printer.write_attribute(count);
    }
}

/// The attributes, after the word `with`.
struct With;

impl Directive<(AttrDictSlot,)> for With {
    fn parse(parser: &mut Parser, _: (AttrDictSlot,)) -> Result {
        parser.expect("with")?;
        parser.read_attr_dict()
    }

    fn print(printer: &mut Printer, _: (AttrDictSlot,)) {
        printer.text("with");
        printer.write_attr_dict(&[]);
    }
}

#[op(dialect = Form, format(
    $input (custom<Times>($count)^)? ":" type($input) "to" custom<UnlessSame>(ref(type($input)), type($output))
    custom<With>(attr-dict)
))]
struct Custom {
    input: Operand,
    count: Option<Attr<i64>>,
    output: OpResult,
}

#[test]
fn custom_directives() {
    assert!(generic("%0 = form.custom %arg0 : i32 to same with").ends_with("(i32) -> i32"));
    round_trips("%0 = form.custom %arg0 : i32 to same with");
    round_trips("%0 = form.custom %arg0 x3 : i32 to f32 with {a}");
}

#[op(dialect = Form, syntax, traits(NoTerminator))]
struct Let<T> {
    value: Operand<T>,
    depth: Attr<i64>,
    note: Option<Attr<str>>,
    copy: OpResult<T>,
    #[field(blocks = 1, arguments(T))]
    body: Region,
}

impl Syntax for Let {
    fn parse(parser: &mut Parser) -> Result {
        let argument = parser.typed_argument()?;
        parser.push_argument(Self::BODY.arguments(), argument);
        parser.push_type(Self::VALUE.types(), argument.ty);
        parser.expect("=")?;
        parser.read_operands(Self::VALUE)?;
        let mut depth = 0i64;
        while parser.eat("*") {
            depth += 1;
        }
        parser.set(Self::DEPTH, depth)?;
        parser.read_region(Self::BODY)?;
        parser.read_attr_dict()
    }

    fn print(self, printer: &mut Printer) {
        let ir = printer.ir();
        printer.text(" ");
        printer.typed_argument(self.body(ir).arguments(ir)[0], &[]);
        printer.text(" = ");
        printer.value(self.value(ir));
        write!(printer, " {}", "* ".repeat(self.depth(ir) as usize));
        printer.write_region(Self::BODY, self.body(ir), false);
        printer.write_attr_dict(&[Self::DEPTH]);
    }

    fn is_lossless(self, ir: &Ir) -> bool {
        (0..4).contains(&self.depth(ir))
    }
}

#[test]
fn syntax_written_by_hand() {
    let text = "%0 = form.let %arg6: f32 = %arg2 * * {\n\"test.use\"(%arg6) : (f32) -> ()\n} {note = \"n\"}";
    round_trips(text);
    round_trips(&generic(text).replace("depth = 2", "depth = -1"));
}

#[op(dialect = Form, traits(NoTerminator), default_dialect = "form", format($body attr-dict))]
struct Scope {
    body: Region,
}

#[op(dialect = Form, format(attr-dict))]
struct Hinted {
    #[field(hint = "size")]
    result: OpResult<Index>,
}

#[test]
fn hints_are_made_unique_and_a_default_dialect_drops_its_prefix() {
    round_trips("form.scope {\n%size = hinted\n%size_0 = hinted\n}");
}

#[op(dialect = Form, traits(NoTerminator), default_dialect = "form")]
struct GenericScope {
    body: Region,
}

#[test]
fn the_generic_form_has_no_default_dialect() {
    round_trips("\"form.generic_scope\"() ({\n%size = form.hinted\n}) : () -> ()");
}

#[op(dialect = Form)]
struct Reshaped<T: AnyTensor> {
    input: Operand<AllOf<(AnyTensor, SameElement<T>)>>,
    result: OpResult<T>,
}

#[test]
fn a_builder_takes_a_result_type_that_a_nested_relation_leaves_open() {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse("%t = unrealized_conversion_cast to tensor<4xf32>").unwrap();
    let input = module.walk(&ir).find_map(|op| op.results(&ir).next()).unwrap();
    let square = ir.parse_type("tensor<2x2xf32>").unwrap();
    let reshaped = Reshaped::build(&mut Builder::new(&mut ir), input, square);
    assert_eq!(reshaped.result(&ir).ty(&ir), square);
}

#[op(dialect = Form, format(attr-dict $values))]
struct Trailing {
    values: Vec<Operand<I32>>,
}

#[op(dialect = Form, traits(Terminator), format(attr-dict $targets))]
struct Scatter {
    targets: Vec<Successor>,
}

#[test]
fn an_empty_list_at_the_end_leaves_the_next_line_alone() {
    round_trips("form.trailing\n%size = form.hinted\nform.trailing\n%0:2 = \"test.pair\"() : () -> (i1, i1)");
    round_trips("form.trailing\n%one, %two = form.whole(%arg0) : i32 -> i1, i1");
    prints("form.trailing\n%arg0,\n%arg1", "form.trailing %arg0, %arg1");
    round_trips("form.scatter\n^bb1:\nform.scatter\n^bb2(%0: i1):\nform.scatter ^bb1\n^bb3:\nform.scatter");
    prints("form.scatter\n^bb1\n^bb1:\nform.scatter", "form.scatter ^bb1\n^bb1:\nform.scatter");
}

#[op(dialect = Form, format(
    ($mode^)? ("outer" $outer^ ("inner" $inner^)?)? oilist("step" $step | "as" $name) attr-dict
))]
struct Nested {
    mode: Option<Attr<Mode>>,
    outer: Option<Attr<[i64]>>,
    inner: Option<Attr<Order>>,
    #[field(default = 1)]
    step: Attr<i64>,
    name: Option<Attr<str>>,
}

#[test]
fn groups_nest() {
    round_trips("form.nested\nform.nested <fast> outer [] inner up step 2 as \"a\"");
    prints("form.nested outer [1] step 1", "form.nested outer [1]");
    round_trips("\"form.nested\"() <{inner = 0 : i64, step = 1 : i64}> : () -> ()");
    round_trips("\"form.nested\"() <{name = \"a\" : i32, step = 1 : i64}> : () -> ()");
}

#[op(dialect = Form, format(($body^)? attr-dict))]
struct Maybe {
    size: Option<Attr<i64>>,
    body: Region,
}

#[test]
fn a_dictionary_never_stands_where_a_region_could() {
    round_trips("form.maybe");
    round_trips("\"form.maybe\"() ({\n}) {tag} : () -> ()");
    round_trips("\"form.maybe\"() <{size = 1 : i64}> ({\n}) : () -> ()");
}
