//! Reference pages.

use pulldown_cmark::{Event, Options, Parser, Tag};
use regiolect::Context;
use regiolect::define::Sort;
use regiolect_definitions::markdown::export;

#[test]
fn a_page_has_every_definition() {
    let context = Context::new();
    for dialect in context.dialects().unwrap() {
        let (page, definitions) = (export(&context, dialect.name).unwrap(), context.definitions(dialect.name).unwrap());
        let others = definitions.of_sort(Sort::Type).chain(definitions.of_sort(Sort::Attribute)).map(|def| def.name());
        for name in definitions.ops.iter().map(|op| op.name()).chain(others) {
            assert!(page.contains(&format!("\n### `{name}`\n")), "{name}");
        }
        assert!(!Parser::new(&page).any(|event| matches!(event, Event::Html(_) | Event::InlineHtml(_))));
    }
}

#[test]
fn an_op_has_its_syntax_fields_and_traits() {
    let page = export(&Context::new(), "arith").unwrap();
    let section = page.split("### ").find(|section| section.starts_with("`arith.addf`")).unwrap();
    for expected in [
        "```text\narith.addf $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)\n```",
        "| `lhs` | operand | T |",
        "| `fastmath` | attribute | a #arith.fastmath; by default `#arith.fastmath<none>` |",
        "| `T` | a float, or a vector or tensor of that |",
        "`Commutative`",
    ] {
        assert!(section.contains(expected), "{section}");
    }
    assert!(page.contains("| `nnan` | 2 | No operand or result is NaN. |"));
}

#[test]
fn documentation_stays_text() {
    let page = export(&super::awkward(), "d").unwrap();
    let (mut text, mut headings, mut cells) = (String::new(), 0, 0);
    for event in Parser::new_ext(&page, Options::ENABLE_TABLES) {
        match event {
            Event::Html(_) | Event::InlineHtml(_) | Event::Rule | Event::Start(Tag::Emphasis) => panic!("{page}"),
            Event::Start(Tag::Heading { .. }) => headings += 1,
            Event::Start(Tag::TableCell) => cells += 1,
            Event::Text(part) => text += &part,
            Event::SoftBreak => text += " ",
            _ => {}
        }
    }
    assert_eq!((headings, cells), (7, 22), "{page}");
    assert_eq!(text.matches("Says \"a\": 'b' # c */ d */ <script>alert(1)</script> | e ---").count(), 7, "{page}");
}
