//! Grids of cells, in memory and as values.

use regiolect::prelude::*;

use super::{Bounds, Stencil, check_rank};

/// Memory that holds a grid of cells: `!stencil.field<[-1,9]x[-1,9]xf64>`, or `<?x?xf64>` if its bounds are unknown.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Type)]
#[ty(dialect = Stencil, verify, format("<" custom<Extents>($rank, $bounds) "" $element ">"))]
pub struct Field {
    /// The number of dimensions.
    pub rank: usize,
    /// The cells that it holds.
    pub bounds: Option<Bounds>,
    /// The type of a cell.
    pub element: Type,
}

/// A grid of cells as a value, which never changes: `!stencil.temp<?x?xf64>`. Shape inference gives it bounds.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Type)]
#[ty(dialect = Stencil, verify, format("<" custom<Extents>($rank, $bounds) "" $element ">"))]
pub struct Temp {
    /// The number of dimensions.
    pub rank: usize,
    /// The cells that it holds.
    pub bounds: Option<Bounds>,
    /// The type of a cell.
    pub element: Type,
}

/// The value for one cell, or no value: `!stencil.result<f64>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Type)]
#[ty(dialect = Stencil, name = "result")]
pub struct CellResult {
    /// The type of the value.
    pub element: Type,
}

/// A field or a temp.
pub type AnyGrid = AnyOf<(Field, Temp)>;

/// A field or a temp whose cells satisfy `E`.
pub type GridOf<E> = AnyOf<(Of<Field, (E,)>, Of<Temp, (E,)>)>;

impl Field {
    /// A field with these bounds.
    pub fn new(bounds: Bounds, element: Type) -> Self {
        Self { rank: bounds.rank(), bounds: Some(bounds), element }
    }

    /// The memref that holds it, with the field's first cell at index 0.
    pub fn memref(&self) -> MemRefType {
        MemRefType::new(self.bounds.as_ref().map_or(vec![DYNAMIC; self.rank], Bounds::sizes), self.element)
    }
}

impl Temp {
    /// A temp whose bounds are left to shape inference.
    pub fn unbounded(rank: usize, element: Type) -> Self {
        Self { rank, bounds: None, element }
    }
}

impl Validate for Field {
    fn validate(&self, _: &Context) -> Result {
        check_extents(self.rank, self.bounds.as_ref())
    }
}

impl Validate for Temp {
    fn validate(&self, _: &Context) -> Result {
        check_extents(self.rank, self.bounds.as_ref())
    }
}

fn check_extents(rank: usize, bounds: Option<&Bounds>) -> Result {
    ensure!(bounds.is_none_or(|bounds| bounds.rank() == rank), "needs bounds of rank {rank}");
    check_rank(rank)
}

/// What fields and temps share.
#[derive(Clone, Copy, PartialEq)]
pub struct Grid<'a> {
    /// The number of dimensions.
    pub rank: usize,
    /// The cells that it holds, if that is known.
    pub bounds: Option<&'a Bounds>,
    /// The type of a cell.
    pub element: Type,
}

impl<'a> Grid<'a> {
    /// The view of a field or temp type.
    pub fn of_type(context: &'a Context, ty: Type) -> Option<Self> {
        let temp = ty.get::<Temp>(context).map(|it| (it.rank, &it.bounds, it.element));
        let (rank, bounds, element) =
            temp.or_else(|| ty.get::<Field>(context).map(|it| (it.rank, &it.bounds, it.element)))?;
        Some(Self { rank, bounds: bounds.as_ref(), element })
    }

    /// The view of a value that must be a field or a temp.
    #[track_caller]
    pub fn of(ir: &'a Ir, value: Value) -> Self {
        Self::of_type(ir, value.ty(ir)).expect("the value is a field or a temp")
    }
}

/// Whether cells of these types are interchangeable. Tensors can differ in size, since each stands for a column.
pub(super) fn are_like_cells(context: &Context, a: Type, b: Type) -> bool {
    let outline = |ty: Type| ty.get::<TensorType>(context).map(|it| (it.shape.as_ref().map(|it| it.len()), it.element));
    a == b || outline(a).is_some_and(|it| Some(it) == outline(b))
}

/// A grid with the rank of another, and cells that can stand for its cells.
#[constraint("of the rank and type of cell of")]
pub fn like_grid(context: &Context, ty: Type, other: Type) -> bool {
    let grids = Grid::of_type(context, ty).zip(Grid::of_type(context, other));
    grids.is_some_and(|(a, b)| a.rank == b.rank && are_like_cells(context, a.element, b.element))
}

/// A field whose bounds are known.
#[constraint("a field with bounds")]
pub fn bounded_field(context: &Context, ty: Type) -> bool {
    ty.get::<Field>(context).is_some_and(|field| field.bounds.is_some())
}

/// `[0,8]x[0,8]x` or `?x?x`.
struct Extents;

impl ParameterDirective<(usize, Option<Bounds>)> for Extents {
    fn parse(parser: &mut Parser, (): ()) -> Result<(usize, Option<Bounds>)> {
        let (mut rank, mut ranges) = (0, Vec::new());
        while parser.is_at("[") || parser.is_at("?") {
            if !parser.eat("?") {
                let [lower, upper] = parser.integers()?;
                ranges.push(lower..upper);
            }
            parser.expect_x()?;
            rank += 1;
        }
        ensure!(ranges.is_empty() || ranges.len() == rank, "give bounds for all dimensions, or `?` for all");
        Ok((rank, (!ranges.is_empty()).then(|| ranges.into_iter().collect())))
    }

    fn print(printer: &mut Printer, (rank, bounds): (usize, Option<Bounds>), (): ()) {
        match bounds {
            Some(bounds) => write!(printer, "{bounds}x"),
            None => printer.text(&"?x".repeat(rank)),
        }
    }
}
