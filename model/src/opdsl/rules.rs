//! The rules of a definition, one function each. Each can count on those before it.

use super::{
    Affine, AffineOperator, CONTRACTION, CONVOLUTION, Constant, Expr, FILL, Function, FunctionKind, LinalgOpDef,
    Mistake, OperandDef, OperandKind, Part, ReduceFn,
};
use crate::{check_mnemonic, did_you_mean};

type Outcome<T = ()> = Result<T, Mistake>;

/// The fields that every such op has.
const RESERVED: [&str; 5] = ["inputs", "outputs", "result_tensors", "region", "operandSegmentSizes"];

macro_rules! refuse {
    ($part:expr, $culprit:expr, $($message:tt)*) => {
        return Err(Mistake { part: $part, culprit: $culprit.to_string(), message: format!($($message)*) })
    };
}

pub(super) fn check(def: &LinalgOpDef) -> Outcome {
    let rules = [names, signature, targets, elements, subscripts, sizes, domain, reductions, types, interfaces];
    rules.iter().try_for_each(|rule| rule(def))
}

fn operands(def: &LinalgOpDef) -> impl Iterator<Item = (Part, &OperandDef)> {
    def.operands.iter().enumerate().map(|(index, operand)| (Part::Operand(index), operand))
}

fn operand<'a>(def: &'a LinalgOpDef, part: Part, name: &str) -> Outcome<&'a OperandDef> {
    let Some(operand) = def.operand(name) else {
        let close = did_you_mean(name, def.operands.iter().map(|operand| &*operand.name));
        let advice = close.map(|close| format!("; did you mean `{close}`?")).unwrap_or_default();
        refuse!(part, name, "the op has no operand `{name}`{advice}");
    };
    Ok(operand)
}

/// The dimensions that `list` must consist of, each once.
fn plain_dims<'a>(part: Part, list: &'a [Affine], what: &str) -> Outcome<Vec<&'a str>> {
    let mut dims = Vec::new();
    for item in list {
        match item.as_dim() {
            None => refuse!(part, item, "{what} lists dimensions, but `{item}` is not one"),
            Some(dim) if dims.contains(&dim) => refuse!(part, dim, "{what} lists `{dim}` twice; keep one"),
            Some(dim) => dims.push(dim),
        }
    }
    Ok(dims)
}

fn names(def: &LinalgOpDef) -> Outcome {
    if def.operands.len() > LinalgOpDef::MAX_OPERANDS {
        refuse!(Part::Op, "", "an op has at most {} operands and attributes", LinalgOpDef::MAX_OPERANDS);
    }
    let named = operands(def).map(|(part, operand)| (part, &operand.name));
    for (part, name) in named.chain([(Part::Op, &def.metadata.name)]) {
        if let Err(message) = check_mnemonic(name) {
            refuse!(part, name, "{message}");
        }
    }
    for (index, (part, operand @ OperandDef { name, .. })) in operands(def).enumerate() {
        if def.operands[..index].iter().any(|earlier| earlier.name == *name) {
            refuse!(part, name, "there are two operands called `{name}`; rename one");
        }
        if operand.is_attribute() && RESERVED.contains(&&**name) {
            refuse!(part, name, "the op already has a field called `{name}`; rename the attribute");
        }
    }
    Ok(())
}

fn signature(def: &LinalgOpDef) -> Outcome {
    if !def.operands.iter().any(OperandDef::is_output) {
        refuse!(Part::Op, "", "`{}` has no output, so it computes nothing; add one", def.metadata.name);
    }
    let mut bound = Vec::new();
    for (part, operand @ OperandDef { name, .. }) in operands(def) {
        if let Some(dim) = operand.shape().unwrap_or_default().iter().flat_map(Affine::dims).next() {
            refuse!(part, dim, "the shape of `{name}` uses the dimension `{dim}`; a size is made of symbols");
        }
        match &operand.kind {
            OperandKind::IndexAttr { symbols, default } if symbols.len() != default.len() || symbols.is_empty() => {
                let (symbols, default) = (symbols.len(), default.len());
                refuse!(part, name, "`{name}` needs symbols and a default for each, but has {symbols} and {default}")
            }
            OperandKind::FunctionAttr(Function::Attribute(_, other)) => {
                refuse!(part, other, "the default of `{name}` must be a function, but `{other}` is an attribute")
            }
            OperandKind::Input { index_dims: Some(dims), .. } => _ = plain_dims(part, dims, "`index_dims`")?,
            _ => {}
        }
        for symbol in operand.bound_symbols() {
            if symbol.as_symbol().is_none() || bound.contains(&symbol) {
                refuse!(part, symbol, "`{name}` must list symbols that nothing else sets, but has `{symbol}`");
            }
            if let Some(tensor) = def.operands.iter().find(|it| it.shape().is_some_and(|it| it.contains(symbol))) {
                let tensor = &tensor.name;
                refuse!(
                    part,
                    symbol,
                    "`{symbol}` is a size of `{tensor}`, so `{name}` cannot set it; use a new symbol"
                );
            }
            bound.push(symbol);
        }
    }
    Ok(())
}

fn targets(def: &LinalgOpDef) -> Outcome {
    for (index, assignment) in def.assignments.iter().enumerate() {
        let (part, name) = (Part::Assignment(index), &assignment.target.tensor);
        if !operand(def, part, name)?.is_output() {
            refuse!(part, name, "`{name}` is an input, so it cannot be written; make it an output");
        }
        if def.assignments[..index].iter().any(|earlier| earlier.target.tensor == *name) {
            refuse!(part, name, "`{name}` is assigned twice; keep one");
        }
    }
    for (part, OperandDef { name, .. }) in operands(def).filter(|(_, operand)| operand.is_output()) {
        if def.assignments.iter().all(|assignment| assignment.target.tensor != *name) {
            refuse!(part, name, "the output `{name}` is never assigned");
        }
    }
    Ok(())
}

/// A tensor has one indexing map, so all its uses agree.
fn elements(def: &LinalgOpDef) -> Outcome {
    for (part, element) in def.elements() {
        let (name, tensor) = (&element.tensor, operand(def, part, &element.tensor)?);
        let Some(shape) = tensor.shape() else {
            refuse!(part, name, "`{name}` is not a tensor, so it takes no subscripts")
        };
        let (rank, count) = (shape.len(), element.subscripts.len());
        if rank != count {
            refuse!(part, name, "`{name}` has rank {rank}, so it needs that many subscripts, but has {count}");
        }
        if matches!(tensor.kind, OperandKind::Input { index_dims: Some(_), .. }) {
            refuse!(part, name, "`{name}` has `index_dims`, so it gives only its shape; remove them to read it");
        }
        if element.subscripts != def.subscripts_of(tensor) {
            refuse!(part, name, "`{name}` is used with two different subscripts; pass it as two operands");
        }
    }
    for (part, tensor @ OperandDef { name, .. }) in operands(def) {
        if tensor.shape().is_some_and(|shape| shape.len() != def.subscripts_of(tensor).len()) {
            refuse!(part, name, "`{name}` is never read, so it needs `index_dims` with a dimension for each size");
        }
    }
    Ok(())
}

fn subscripts(def: &LinalgOpDef) -> Outcome {
    let bound: Vec<_> = def.operands.iter().flat_map(OperandDef::bound_symbols).collect();
    for (part, element) in def.elements() {
        let mut terms = Vec::new();
        element.subscripts.iter().for_each(|subscript| subscript.visit(&mut |term| terms.push(term)));
        for term in terms {
            match term {
                Affine::Symbol(name) if !bound.contains(&term) => refuse!(
                    part,
                    name,
                    "a subscript cannot use `{name}`, since no index attribute sets it; a size cannot be a stride"
                ),
                Affine::Binary(operator, lhs, rhs) => check_operator(part, term, *operator, lhs, rhs)?,
                _ => {}
            }
        }
    }
    Ok(())
}

fn check_operator(part: Part, term: &Affine, operator: AffineOperator, lhs: &Affine, rhs: &Affine) -> Outcome {
    match (operator, rhs.dims().first()) {
        (AffineOperator::Add | AffineOperator::Sub, _) | (AffineOperator::Mul, None) => Ok(()),
        (AffineOperator::Mul, Some(_)) if lhs.dims().is_empty() => Ok(()),
        (AffineOperator::Mul, Some(_)) => {
            refuse!(part, "*", "`{term}` multiplies two dimensions; scale one by a number or an index attribute")
        }
        _ if matches!(rhs, Affine::Symbol(_) | Affine::Constant(1..)) => Ok(()),
        _ => refuse!(part, operator.spelling(), "`{term}` must divide by a positive number or by a symbol"),
    }
}

/// Each loop gets its length from the sizes that its counter alone runs over.
fn sizes(def: &LinalgOpDef) -> Outcome {
    let mut known: Vec<(&str, &Affine, &str)> = Vec::new();
    for (part, tensor @ OperandDef { name, .. }) in operands(def) {
        for (subscript, size) in def.subscripts_of(tensor).iter().zip(tensor.shape().unwrap_or_default()) {
            let Some(dim) = subscript.as_dim() else { continue };
            if let Some((_, first, owner)) = known.iter().find(|(other, first, _)| *other == dim && *first != size) {
                refuse!(
                    part,
                    size,
                    "`{dim}` runs over `{first}` in `{owner}` but `{size}` in `{name}`; the sizes clash"
                );
            }
            known.push((dim, size, name));
        }
    }
    for (part, element) in def.elements() {
        for dim in element.subscripts.iter().flat_map(Affine::dims) {
            if known.iter().all(|(other, ..)| *other != dim) {
                refuse!(part, dim, "nothing says how far `{dim}` runs; it must be a whole subscript of some tensor");
            }
        }
    }
    Ok(())
}

fn domain(def: &LinalgOpDef) -> Outcome {
    let (listed, used) = (plain_dims(Part::Domain, &def.domain, "`domain`")?, def.used_dims());
    if let Some(dim) = listed.iter().find(|dim| !used.contains(dim)) {
        refuse!(Part::Domain, dim, "`domain` lists `{dim}`, which is in no subscript");
    }
    match used.iter().find(|dim| !listed.is_empty() && !listed.contains(dim)) {
        Some(dim) => refuse!(Part::Domain, "", "`domain` leaves out the dimension `{dim}`"),
        None => Ok(()),
    }
}

/// Each dimension either picks an element of the outputs or is reduced.
fn reductions(def: &LinalgOpDef) -> Outcome {
    let all = def.used_dims();
    for (index, assignment) in def.assignments.iter().enumerate() {
        let (part, name, kept) = (Part::Assignment(index), &assignment.target.tensor, assignment.kept_dims());
        let reduced = match &assignment.value {
            Expr::Reduce(reduce, _) => match &reduce.dims {
                Some(dims) => plain_dims(part, dims, "the reduction")?,
                None => all.iter().copied().filter(|dim| !kept.contains(dim)).collect(),
            },
            _ => Vec::new(),
        };
        if let Some(dim) = reduced.iter().find(|dim| kept.contains(dim)) {
            refuse!(part, dim, "`{dim}` picks an element of `{name}`, so it cannot be reduced");
        }
        if let Some(dim) = reduced.iter().chain(&assignment.value.indices()).find(|dim| !all.contains(dim)) {
            refuse!(part, dim, "unknown dimension `{dim}`: it is in no subscript");
        }
        if let Some(dim) = all.iter().find(|dim| !kept.contains(dim) && !reduced.contains(dim)) {
            refuse!(
                part,
                dim,
                "`{dim}` is neither a subscript of `{name}` nor reduced; write `+=` or `max_signed[{dim}](..)`"
            );
        }
        let first = &def.assignments[0];
        if let Some(dim) = all.iter().find(|dim| kept.contains(dim) != first.kept_dims().contains(dim)) {
            refuse!(part, name, "only one of `{}` and `{name}` reduces `{dim}`; they must agree", first.target.tensor);
        }
    }
    Ok(())
}

fn types(def: &LinalgOpDef) -> Outcome {
    for (index, assignment) in def.assignments.iter().enumerate() {
        let (part, name) = (Part::Assignment(index), &assignment.target.tensor);
        let mut value = &assignment.value;
        if let Expr::Reduce(reduce, reduced) = value {
            let can_reduce = match chosen(def, part, &reduce.function)? {
                Function::Binary(function) => ReduceFn::new(*function).is_some(),
                _ => false,
            };
            if !can_reduce {
                let function = reduce.function.name();
                refuse!(part, function, "`{function}` cannot reduce; use `add`, `mul`, or a `max` or `min` function");
            }
            value = reduced;
        }
        let (found, expected) = (type_of(def, part, value)?, element_type(def, part, name)?);
        if found != expected {
            refuse!(
                part,
                name,
                "`{name}` holds `{expected}`, but gets `{found}`; convert it with `cast({expected}, ..)`"
            );
        }
    }
    Ok(())
}

fn element_type<'a>(def: &'a LinalgOpDef, part: Part, name: &str) -> Outcome<&'a str> {
    let Some(ty) = operand(def, part, name)?.type_var() else {
        refuse!(part, name, "`{name}` is an attribute, not a value")
    };
    Ok(&ty.0)
}

/// The function, or the default of the attribute.
fn chosen<'a>(def: &'a LinalgOpDef, part: Part, function: &'a Function) -> Outcome<&'a Function> {
    let Function::Attribute(kind, name) = function else { return Ok(function) };
    match &operand(def, part, name)?.kind {
        OperandKind::FunctionAttr(default) if default.kind() == *kind => Ok(default),
        _ => refuse!(part, name, "`{name}` is not an attribute that holds a `{}`", kind.enum_name()),
    }
}

fn type_of<'a>(def: &'a LinalgOpDef, part: Part, expr: &'a Expr) -> Outcome<&'a str> {
    let (function, target, arguments) = match expr {
        Expr::Scalar(name) if operand(def, part, name)?.is_tensor() => {
            refuse!(part, name, "`{name}` is a tensor, so it needs subscripts")
        }
        Expr::Scalar(name) => return element_type(def, part, name),
        Expr::Element(element) => return element_type(def, part, &element.tensor),
        Expr::Constant(Constant::Integer(_)) => return Ok("I64"),
        Expr::Constant(Constant::Float(_)) => return Ok("F64"),
        Expr::Index(Affine::Dim(_)) => return Ok("index"),
        Expr::Index(other) => refuse!(part, "index", "`index` takes a dimension, but `{other}` is not one"),
        Expr::Reduce(reduce, _) => refuse!(part, reduce.function.name(), "a reduction must be the whole right side"),
        Expr::Call { function, ty, arguments } => (function, ty, arguments),
    };
    let (name, kind) = (function.name(), chosen(def, part, function)?.kind());
    if arguments.len() != kind.arity() || target.is_some() != (kind == FunctionKind::Type) {
        let wanted = ["one value", "two values", "three values", "a type and a value"][kind as usize];
        refuse!(part, name, "`{name}` takes {wanted}");
    }
    let types = arguments.iter().map(|argument| type_of(def, part, argument)).collect::<Outcome<Vec<_>>>()?;
    match (target, &types[..]) {
        (Some(ty), _) if ty.is_fixed() || def.operands.iter().any(|it| it.type_var() == Some(ty)) => Ok(&ty.0),
        (Some(ty), _) => refuse!(part, ty.0, "no operand has the type `{}`, so nothing says what it is", ty.0),
        (None, [.., lhs, rhs]) if lhs != rhs => {
            refuse!(part, name, "`{name}` mixes `{lhs}` with `{rhs}`; convert one with `cast({lhs}, ..)`")
        }
        (None, _) => Ok(types[types.len() - 1]),
    }
}

fn interfaces(def: &LinalgOpDef) -> Outcome {
    let inputs: Vec<_> = def.operands.iter().filter(|operand| operand.is_input()).collect();
    let is_plain = |operand: &OperandDef| def.subscripts_of(operand).iter().all(|it| it.as_dim().is_some());
    let reduces = matches!(&def.assignments[..], [only] if matches!(only.value, Expr::Reduce(..)));
    let starts_with_tensors = matches!(inputs[..], [first, second, ..] if first.is_tensor() && second.is_tensor());
    for interface in &def.metadata.implements {
        let needs = match &**interface {
            CONTRACTION
                if !(reduces && starts_with_tensors && inputs.len() == 2 && def.operands.iter().all(is_plain)) =>
            {
                "a contraction reduces two tensors into one, with plain dimensions for subscripts"
            }
            CONVOLUTION if !(reduces && starts_with_tensors && is_plain(inputs[1])) => {
                "a convolution reduces an image into one output, over a window with plain dimensions for subscripts"
            }
            FILL if def.assignments.len() != 1 || !matches!(inputs[..], [only] if !only.is_tensor()) => {
                "a fill has one scalar input and one output"
            }
            _ => continue,
        };
        refuse!(Part::Op, "", "`{}` lacks what its interface needs: {needs}", def.metadata.name);
    }
    Ok(())
}
