//! Replacing locations.

use crate::prelude::*;

/// Makes the location of every op and block argument unknown.
#[derive(Default, Pass)]
pub struct StripDebuginfo;

impl Pass for StripDebuginfo {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        ir.map_locations(root, |_, _| Location::UNKNOWN);
        Ok(())
    }
}

impl Ir {
    /// Replaces the location of `root`, and of every op and block argument in it, with what `map` makes of it.
    pub fn map_locations(&mut self, root: Op, mut map: impl FnMut(&Context, Location) -> Location) {
        for op in root.walk(self).collect::<Vec<_>>() {
            self.set_location(op, map(self, op.location(self)));
            for argument in op.inner_arguments(self).copied().collect::<Vec<_>>() {
                self.set_argument_location(argument, map(self, argument.location(self)));
            }
        }
    }
}
