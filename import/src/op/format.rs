//! The format of an op, if it works here as it does in MLIR.

use regiolect_model::format::{Element, OpFormat, Piece, Token, check_op_format, tokenize};
use regiolect_model::{Arity, FieldKind, Grouping, check_mnemonic};

use super::Op;
use crate::importer::Importer;
use crate::write;

impl Importer<'_> {
    /// The words of the format, which are none for an op that has only generic form; or else the gap.
    pub(super) fn format(&mut self, op: &Op) -> Result<Vec<String>, String> {
        if !op.record.has_text("assemblyFormat") {
            return if op.record.flag("hasCustomAssemblyFormat") { Err("syntax".into()) } else { Ok(Vec::new()) };
        }
        let tokens = checked_tokens(op).map_err(|reason| format!("syntax, as {reason}"))?;
        if tokens.contains(&Token::Word("custom".into())) {
            self.mention("DynamicIndexList");
        }
        Ok(write::format_words(&tokens))
    }
}

fn checked_tokens(op: &Op) -> Result<Vec<Token>, String> {
    op.obstacle.clone().map_or(Ok(()), Err)?;
    check_mnemonic(op.record.text("opName"))?;
    let tokens = renamed(op)?;
    if let Some([_, _, Token::Word(name)]) = tokens
        .windows(3)
        .find(|it| it[0] == Token::Word("custom".into()) && it[2] != Token::Word("DynamicIndexList".into()))
    {
        return Err(format!("the directive `{name}` is in C++"));
    }
    let outlines = op.outlines();
    let groupings = Grouping::of_values(&outlines, &op.traits);
    let refused = |message: &str| format!("its format is refused ({message})");
    let format = check_op_format(&tokens, &outlines, groupings).map_err(|mistakes| refused(&mistakes[0].message))?;
    format.elements.iter().try_for_each(|element| check_element(op, element))?;
    if let Some(&(field, _)) = format.before_colon.iter().find(|it| op.fields[it.0].rule.takes_colon()) {
        return Err(refused(&format!("`{}` would take the `:` after it", op.fields[field].name)));
    }
    check_types(op, &format)?;
    Ok(tokens)
}

/// The format with Rust's names. An optional attribute that stands alone gets the group that it implies.
fn renamed(op: &Op) -> Result<Vec<Token>, String> {
    let (mut tokens, mut depth) = (Vec::new(), 0);
    for token in tokenize(op.record.text("assemblyFormat")) {
        depth += i32::from(token == Token::Mark('(')) - i32::from(token == Token::Mark(')'));
        let Token::Variable(key) = token else {
            tokens.push(token);
            continue;
        };
        let field = op.fields.iter().find(|it| it.key == key).ok_or_else(|| format!("`{key}` is no field here"))?;
        let (name, outline) = (Token::Variable(field.name.clone()), field.outline());
        if depth == 0 && field.kind == FieldKind::Attribute && field.arity == Arity::Optional && !outline.has_default {
            tokens.extend([Token::Mark('('), name, Token::Mark('^'), Token::Mark(')'), Token::Mark('?')]);
        } else {
            tokens.push(name);
        }
    }
    Ok(tokens)
}

fn check_element(op: &Op, element: &Element) -> Result<(), String> {
    let field =
        |element: &Element| if let Piece::Field(index) = element.piece { Some(&op.fields[index]) } else { None };
    let shown = match &element.piece {
        Piece::Qualified(_) | Piece::FunctionalType(..) => return Ok(()),
        Piece::Custom(name, arguments) => {
            let is_plain = matches!(&arguments[..], [values, constants]
                if field(values).is_some_and(|it| it.kind == FieldKind::Operand)
                    && field(constants).is_some_and(|it| it.kind == FieldKind::Attribute));
            return if is_plain { Ok(()) } else { Err(format!("this form of the directive `{name}` is in C++")) };
        }
        Piece::Type(inner) => field(inner),
        Piece::Field(_) => field(element).filter(|it| it.kind == FieldKind::Attribute),
        _ => return element.children().into_iter().try_for_each(|child| check_element(op, child)),
    };
    shown.filter(|it| it.is_foreign).map_or(Ok(()), |it| Err(format!("the text of `{}` is defined elsewhere", it.name)))
}

/// Checks that the types that the format leaves out follow from those that it shows.
fn check_types(op: &Op, format: &OpFormat) -> Result<(), String> {
    let fields = || op.fields.iter().zip(&format.shows_type);
    let sources = fields().filter(|(it, is_shown)| it.arity == Arity::One && (**is_shown || it.kind.is_attribute()));
    let known = sources.fold(0, |bits, (it, _)| bits | it.rule.reveals(&op.variables));
    for (field, _) in fields().filter(|(it, is_shown)| it.kind.is_value() && !**is_shown) {
        let is_counted = field.arity == Arity::One || field.kind == FieldKind::Operand;
        if !is_counted || !field.rule.is_determined(&op.variables, known) {
            return Err(format!("C++ infers the type of `{}`", field.name));
        }
    }
    Ok(())
}
