//! How one tensor is spread over a mesh.

use regiolect::prelude::*;
use regiolect::{SymbolTables, counted};

use super::mesh::check_axes;
use super::{AxisRef, DeviceMesh, Mesh, Sdy};

/// The axes along which one dimension is split, from the slowest: `{"a", "b", ?}p1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format("" "{" custom<OpenAxes>($axes, $is_open) "}" "" custom<Priority>($priority)))]
pub struct DimensionSharding {
    /// The axes.
    pub axes: Vec<AxisRef>,
    /// Whether the compiler can add more.
    pub is_open: bool,
    /// Lower numbers spread through the program first.
    pub priority: Option<u32>,
}

/// `"a", "b", ?`.
struct OpenAxes;

impl ParameterDirective<(Vec<AxisRef>, bool)> for OpenAxes {
    fn parse(parser: &mut Parser, (): ()) -> Result<(Vec<AxisRef>, bool)> {
        let mut axes = Vec::new();
        while !parser.is_at("}") {
            if !axes.is_empty() {
                parser.expect(",")?;
            }
            if parser.eat("?") {
                return Ok((axes, true));
            }
            axes.push(read_axis(parser)?);
        }
        Ok((axes, false))
    }

    fn print(printer: &mut Printer, (axes, is_open): (Vec<AxisRef>, bool), (): ()) {
        printer.separated(axes.into_iter().map(Some).chain(is_open.then_some(None)), |printer, axis| match axis {
            Some(axis) => print_axis(printer, axis),
            None => printer.text("?"),
        });
    }
}

fn read_axis(parser: &mut Parser) -> Result<AxisRef> {
    let axis = parser.attribute_of_kind::<AxisRef>()?.get::<AxisRef>(parser.context());
    axis.cloned().ok_or_else(|| parser.expected("an axis"))
}

fn print_axis(printer: &mut Printer, axis: AxisRef) {
    printer.attribute_of_kind::<AxisRef>(printer.context().attr(axis));
}

/// `p1`, or nothing.
struct Priority;

impl ParameterDirective<(Option<u32>,)> for Priority {
    fn parse(parser: &mut Parser, (): ()) -> Result<(Option<u32>,)> {
        let Some(word) = parser.peek_keyword() else { return Ok((None,)) };
        let priority = word.strip_prefix('p').and_then(|digits| digits.parse().ok());
        let priority = priority.ok_or_else(|| parser.expected("a priority, such as `p1`"))?;
        parser.keyword().map(|_| (Some(priority),))
    }

    fn print(printer: &mut Printer, (priority,): (Option<u32>,), (): ()) {
        priority.into_iter().for_each(|priority| write!(printer, "p{priority}"));
    }
}

/// How a tensor is spread over a mesh: `<@mesh, [{"data"}, {}], replicated={"model"}>`.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format(
    "<" custom<MeshOrName>($mesh) "," "[" $dimensions "]" "" custom<OtherAxes>($replicated, $unreduced) ">"
))]
pub struct Sharding {
    /// A [`DeviceMesh`], or the symbol of a [`Mesh`].
    #[field(attr(AnyOf<(DeviceMesh, FlatSymbolRef)>))]
    pub mesh: Attribute,
    /// How each dimension is split.
    pub dimensions: Vec<DimensionSharding>,
    /// Axes along which the tensor must stay whole.
    pub replicated: Vec<AxisRef>,
    /// Axes along which the devices hold terms that are yet to be summed.
    pub unreduced: Vec<AxisRef>,
}

impl Sharding {
    /// The mesh that it means at `user`.
    pub fn find_mesh<'a>(&self, user: Op, ir: &'a Ir, symbols: &SymbolTables) -> Result<&'a DeviceMesh> {
        let named = || Some(symbols.lookup(ir, user, self.mesh.get::<FlatSymbolRef>(ir)?)?.cast::<Mesh>(ir)?.mesh(ir));
        let missing = || Diagnostic::new(format!("refers to {}, which is not a mesh", self.mesh.display(ir)));
        self.mesh.get::<DeviceMesh>(ir).or_else(named).ok_or_else(missing)
    }

    /// Checks that it suits `value`, and returns its mesh.
    pub(super) fn check<'a>(&self, user: Op, ir: &'a Verifier, value: Value) -> Result<&'a DeviceMesh> {
        let (mesh, ty, count) = (self.find_mesh(user, ir, ir.symbols())?, value.ty(ir), self.dimensions.len());
        // A tensor on a single device needs no word on its dimensions.
        let is_placed = mesh.axes.is_empty() && !mesh.device_ids.is_empty() && count == 0;
        let rank = ty.shape(ir).unwrap_or_default().len();
        ensure!(
            is_placed || count == rank,
            "has a sharding of {} for '{}'",
            counted(count, "dimension"),
            ty.display(ir)
        );
        let split = self.dimensions.iter().flat_map(|dimension| &dimension.axes);
        check_axes(mesh, split.chain(&self.replicated).chain(&self.unreduced)).map(|()| mesh)
    }
}

/// `@name` or `mesh<..>`.
struct MeshOrName;

impl ParameterDirective<(Attribute,)> for MeshOrName {
    fn parse(parser: &mut Parser, (): ()) -> Result<(Attribute,)> {
        Ok((if parser.eat("mesh") { parser.attribute_of_kind::<DeviceMesh>()? } else { parser.attribute()? },))
    }

    fn print(printer: &mut Printer, (mesh,): (Attribute,), (): ()) {
        if mesh.get::<DeviceMesh>(printer.context()).is_none() {
            return printer.attribute(mesh);
        }
        printer.text("mesh");
        printer.attribute_of_kind::<DeviceMesh>(mesh);
    }
}

/// `, replicated={"a"}, unreduced={"b"}`, or either, or nothing.
struct OtherAxes;

const OTHER_AXES: [&str; 2] = ["replicated", "unreduced"];

impl ParameterDirective<(Vec<AxisRef>, Vec<AxisRef>)> for OtherAxes {
    fn parse(parser: &mut Parser, (): ()) -> Result<(Vec<AxisRef>, Vec<AxisRef>)> {
        let mut lists = [Vec::new(), Vec::new()];
        while parser.eat(",") {
            let index = (0..2).find(|&index| lists[index].is_empty() && parser.eat(OTHER_AXES[index]));
            let index = index.ok_or_else(|| parser.expected("`replicated` or `unreduced`, once each"))?;
            parser.expect("=")?;
            lists[index] = parser.list("{", "}", read_axis)?;
        }
        Ok(lists.into())
    }

    fn print(printer: &mut Printer, lists: (Vec<AxisRef>, Vec<AxisRef>), (): ()) {
        for (key, axes) in OTHER_AXES.into_iter().zip(<[_; 2]>::from(lists)).filter(|(_, axes)| !axes.is_empty()) {
            printer.list(&format!(", {key}={{"), "}", axes, print_axis);
        }
    }
}

/// A sharding for each operand or result of an op.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format("<" "[" $shardings "]" ">"))]
pub struct ShardingPerValue {
    /// The shardings.
    pub shardings: Vec<Sharding>,
}

/// `[<..>, <..>]`: a [`ShardingPerValue`] without its outer brackets.
pub(super) struct Shardings;

impl Directive<(AttrSlot,)> for Shardings {
    fn parse(parser: &mut Parser, (slot,): (AttrSlot,)) -> Result {
        let shardings = parser.list("[", "]", |parser| {
            let sharding = parser.attribute_of_kind::<Sharding>()?.get::<Sharding>(parser.context());
            sharding.cloned().ok_or_else(|| parser.expected("a sharding"))
        })?;
        parser.set(slot, ShardingPerValue { shardings })
    }

    fn print(printer: &mut Printer, (slot,): (AttrSlot,)) {
        let shardings = printer.get::<ShardingPerValue>(slot).into_iter().flat_map(|all| &all.shardings);
        printer.list("[", "]", shardings, |it, sharding| {
            it.attribute_of_kind::<Sharding>(it.context().attr(sharding.clone()))
        });
    }
}
