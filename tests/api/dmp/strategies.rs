//! A decomposition strategy from another crate.

use regiolect::prelude::*;
use regiolect_dialects::dmp::{DecompositionStrategy, Exchange, ShapeWithHalo, Topo};
use regiolect_tests::opt;

#[derive(Dialect)]
struct Strips;

/// Cuts only the first dimension.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = Strips, implements(DecompositionStrategy))]
struct Rows {
    count: i64,
}

impl DecompositionStrategy for Rows {
    fn calc_resize(&self, shape: &[i64]) -> Result<Vec<i64>> {
        ensure!(shape[0] % self.count == 0, "needs whole rows");
        Ok([&[shape[0] / self.count], &shape[1..]].concat())
    }

    fn halo_exchange_defs(&self, shape: &ShapeWithHalo) -> Vec<Exchange> {
        shape.exchanges(&[self.count], false)
    }

    fn comm_layout(&self) -> Topo {
        Topo { shape: vec![self.count] }
    }
}

const PROGRAM: &str = "
!field = !stencil.field<[0,9]xf32>
!temp = !stencil.temp<?xf32>
func.func @f(%in: !field, %out: !field) {
  %t = stencil.load %in : !field -> !temp
  %r = stencil.apply(%x = %t : !temp) -> (!temp) {
    %v = stencil.access %x[1] : !temp
    stencil.return %v : f32
  }
  stencil.store %r to %out(<[0], [8]>) : !temp to !field
  return
}";

#[test]
fn it_goes_through_all_passes() {
    let inferred = opt(&["--distribute-stencil=strategy=#strips.rows<4>", "--shape-inference"], PROGRAM).unwrap();
    let swap = "<{strategy = #strips.rows<4>, swaps = [#dmp.exchange<at [2] size [1] source offset [-1] to [1]>]}>";
    assert!(inferred.contains(swap), "{inferred}");
    let lowered = opt(&["--stencil-bufferize", "--convert-stencil-to-scf", "--dmp-to-mpi"], inferred).unwrap();
    assert_eq!(lowered.matches("call @dmp_start").count(), 1);
}

#[test]
fn its_errors_reach_the_user() {
    let error = opt(&["--distribute-stencil=strategy=#strips.rows<3>"], PROGRAM).unwrap_err();
    assert!(error.contains("'stencil.store' op needs whole rows"), "{error}");
    let error = opt(&["--distribute-stencil=strategy=#dmp.topo<3>"], PROGRAM).unwrap_err();
    assert!(error.contains("#dmp.topo<3> is not a decomposition strategy"), "{error}");
}
