//! The ops that define something.

use std::collections::BTreeSet;

use regiolect::prelude::*;

use super::{Attributes, Irdl, Operands, Parameters, Regions, Results, check_name};

#[op_shape(
    dialect = Irdl,
    traits(NoTerminator, Symbol),
    format($sym_name attr-dict-with-keyword custom<UnlessEmpty>($body))
)]
struct Definition {
    sym_name: Attr<SymbolName>,
    #[field(blocks = 1)]
    body: Region,
}

/// Defines a dialect.
#[op(like = Definition, name = "dialect", traits(IsolatedFromAbove, SymbolTable), verify)]
pub struct DialectDefinition;

impl Verify for DialectDefinition {
    fn verify(self, ir: &Verifier) -> Result {
        check_name(self.sym_name(ir))
    }
}

#[op_shape(like = Definition, traits(HasParent<DialectDefinition>, NoRegionArguments))]
struct InDialect;

/// Defines a type.
#[op(like = InDialect, name = "type", verify = check_parametric)]
pub struct TypeDefinition;

/// Defines an attribute.
#[op(like = InDialect, name = "attribute", verify = check_parametric)]
pub struct AttributeDefinition;

fn check_parametric(op: Op, ir: &Verifier) -> Result {
    let name = op.symbol_name(ir).map_or("", |name| name.as_str(ir));
    check_name(name.trim_prefix(['!', '#']))?;
    only::<Parameters>(op, ir).map(drop)
}

/// Defines an op.
#[op(like = InDialect, name = "operation", verify)]
pub struct OpDefinition;

impl Verify for OpDefinition {
    fn verify(self, ir: &Verifier) -> Result {
        check_name(self.sym_name(ir))?;
        only::<Attributes>(*self, ir)?;
        let lists = [
            only::<Operands>(*self, ir)?.map(|list| list.names(ir)),
            only::<Results>(*self, ir)?.map(|list| list.names(ir)),
            only::<Regions>(*self, ir)?.map(|list| list.names(ir)),
        ];
        let mut earlier = BTreeSet::new();
        for names in lists.into_iter().flatten() {
            if let Some(name) = names.iter().find(|name| earlier.contains(*name)) {
                bail!("has the name '{name}' in more than one of its operands, results and regions");
            }
            earlier.extend(names);
        }
        Ok(())
    }
}

/// The `T` in the body of `definition`, which can have one at most.
fn only<T: OpView>(definition: Op, ir: &Ir) -> Result<Option<T>> {
    let mut all = definition.regions(ir).iter().flat_map(|body| body.ops(ir)).filter_map(|op| op.cast::<T>(ir));
    let first = all.next();
    match all.next() {
        Some(second) => bail!("can have only one '{}'", second.op().name(ir)),
        None => Ok(first),
    }
}

/// A region of one block, which has no text if the block is empty.
struct UnlessEmpty;

impl Directive<(RegionSlot,)> for UnlessEmpty {
    fn parse(parser: &mut Parser, (body,): (RegionSlot,)) -> Result {
        if parser.is_at("{") {
            return parser.read_region(body).map(drop);
        }
        let region = parser.ir().new_region();
        parser.ir().append_block(region, &[]);
        parser.push_region(body, region);
        Ok(())
    }

    fn print(printer: &mut Printer, (body,): (RegionSlot,)) {
        let (ir, region) = (printer.ir(), printer.current_op().regions_in(printer.ir(), body)[0]);
        if region.last_op(ir).is_some() || !region.arguments(ir).is_empty() {
            printer.write_regions(body);
        }
    }
}
