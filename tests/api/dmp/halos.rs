//! The exchanges of random stencils on random grids, checked cell by cell without MPI.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regiolect::builtin::Module;
use regiolect::pass::Pipeline;
use regiolect::{Builder, Context, Ir, OpView, Type};
use regiolect_dialects::arith::AddF;
use regiolect_dialects::dmp::{CanonicalizeDmp, GridSlice2d, GridSlice3d, Swap, Transfer, distribute};
use regiolect_dialects::func::Func;
use regiolect_dialects::stencil::{Access, Apply, Bounds, Field, Load, ShapeInference, StencilBufferize, Store};
use regiolect_tests::cells_of;

type Cell = Vec<i64>;

#[derive(Clone, Debug)]
struct Case {
    /// The ranks along each dimension. A 2-D grid has 1 along a third.
    grid: Vec<i64>,
    is_3d: bool,
    core: Bounds,
    /// The offsets of each stencil. Each reads the one before.
    stages: Vec<Vec<Cell>>,
}

fn sum(a: &[i64], b: &[i64]) -> Cell {
    a.iter().zip(b).map(|(a, b)| a + b).collect()
}

impl Case {
    fn domain(&self) -> Bounds {
        self.core.ranges().zip(&self.grid).map(|(it, ranks)| it.start..it.start + (it.end - it.start) * ranks).collect()
    }

    /// What the passes make of it.
    fn transfers(&self) -> Vec<Transfer> {
        let (ir, domain) = (&mut Ir::new(&Context::new()), self.domain());
        let field = ir.ty(Field::new(domain.ranges().map(|it| it.start - 9..it.end + 9).collect(), Type::F64));
        let module = Module::define(&mut Builder::new(ir), |b| {
            Func::define(b, "step", &[field, field], |b, fields| {
                let last = self.stages.iter().fold(Load::of(b, fields[0]), |temp, offsets| {
                    let apply = Apply::define(b, domain.rank(), &[temp], |b, temps| {
                        let cells: Vec<_> = offsets.iter().map(|offset| Access::at(b, temps[0], offset)).collect();
                        [cells.into_iter().reduce(|x, y| AddF::build(b, x, y).result(b)).unwrap()]
                    });
                    apply.results(b).to_vec()[0]
                });
                Store::build(b, last, fields[1], &domain);
                []
            });
        });
        let strategy = if self.is_3d {
            ir.attr(GridSlice3d::new(&*self.grid))
        } else {
            ir.attr(GridSlice2d::new(&self.grid[..2]))
        };
        distribute(ir, module.op(), strategy).unwrap();
        Pipeline::new().then(ShapeInference).then(CanonicalizeDmp).then(StencilBufferize).run(ir, module).unwrap();
        module.ops_of_type::<Swap>(ir).flat_map(|swap| swap.transfers(ir).unwrap()).collect()
    }

    /// The cells outside its core that a rank's results depend on.
    fn halo_reads(&self) -> Vec<Cell> {
        let reads = self.stages.iter().fold(BTreeSet::from_iter(cells_of(&self.core)), |cells, offsets| {
            cells.iter().flat_map(|cell| offsets.iter().map(|offset| sum(cell, offset))).collect()
        });
        reads.into_iter().filter(|cell| !holds(&self.core, cell)).collect()
    }

    /// Where the cells of the rank at `place` lie in the whole domain.
    fn origin(&self, place: &[i64]) -> Cell {
        place.iter().zip(self.core.sizes()).map(|(place, size)| place * size).collect()
    }

    fn check(&self, places: impl IntoIterator<Item = Cell>) {
        let (transfers, reads, domain) = (self.transfers(), self.halo_reads(), self.domain());
        let grid: Bounds = self.grid.iter().map(|&ranks| 0..ranks).collect();
        for place in places {
            let (origin, mut received) = (self.origin(&place), Vec::new());
            // All ranks run one program, so the sender's message of the same number is the one that arrives.
            for transfer in transfers.iter().filter(|it| holds(&grid, &sum(&place, &it.neighbor))) {
                let sent = transfer.sent.shifted(&self.origin(&sum(&place, &transfer.neighbor)));
                assert_eq!(transfer.received.shifted(&origin), sent, "rank {place:?} gets other cells than are sent");
                assert!(self.core.contains(&transfer.sent), "{transfer:?} is not sent by its owner");
                received.push(&transfer.received);
            }
            for cell in reads.iter().filter(|cell| holds(&domain, &sum(cell, &origin))) {
                let count = received.iter().filter(|area| holds(area, cell)).count();
                assert_eq!(count, 1, "rank {place:?} reads {cell:?}, and must receive it once");
            }
        }
    }
}

fn holds(bounds: &Bounds, cell: &[i64]) -> bool {
    bounds.ranges().zip(cell).all(|(range, coordinate)| range.contains(coordinate))
}

fn cases() -> impl Strategy<Value = Case> {
    prop_oneof![Just((2, false)), Just((3, false)), Just((3, true))].prop_flat_map(|(rank, is_3d)| {
        let step = prop_oneof![2 => Just(0), 2 => -1..=1i64, 1 => -3..=3i64];
        let dims = vec((prop_oneof![1..=3i64, 1..=32i64], -5..=5i64, 1..=4i64), rank);
        (dims, vec(vec(vec(step, rank), 1..=4), 1..=3)).prop_map(move |(dims, stages)| Case {
            grid: dims.iter().enumerate().map(|(dim, it)| if dim < 2 || is_3d { it.0 } else { 1 }).collect(),
            core: dims.iter().map(|&(_, start, size)| start..start + size).collect(),
            is_3d,
            stages,
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    /// Checks the first, middle and last rank along each dimension, and some anywhere.
    #[test]
    fn every_cell_read_comes_from_its_owner(case in cases(), picks in vec(vec(0..32i64, 3), 8)) {
        let marks = cells_of(&case.grid.iter().map(|_| 0..3).collect()).into_iter();
        let marks = marks.map(|it| it.iter().zip(&case.grid).map(|(mark, ranks)| mark * (ranks - 1) / 2).collect());
        let picks = picks.iter().map(|it| it.iter().zip(&case.grid).map(|(pick, ranks)| pick % ranks).collect());
        case.check(marks.chain(picks).collect::<BTreeSet<Cell>>());
    }
}

#[test]
fn so_it_does_on_every_rank_of_the_largest_grid() {
    let stages = vec![vec![vec![1, 0, 0], vec![0, -1, 0]], vec![vec![1, 0, 1]]];
    let case = Case { grid: vec![32; 3], is_3d: true, core: [0..1, 0..1, 0..1].into_iter().collect(), stages };
    case.check(cells_of(&[0..32, 0..32, 0..32].into_iter().collect()));
}
