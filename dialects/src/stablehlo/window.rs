//! A window that slides over a tensor, as convolutions and pooling have.

use super::common::*;

/// How a window moves. Each list has an element for each dimension; an empty one means no stride, padding or dilation.
#[derive(Default)]
pub(super) struct Window<'a> {
    pub sizes: &'a [i64],
    pub strides: &'a [i64],
    pub padding: Vec<[i64; 2]>,
    /// The distance between the elements of the tensor.
    pub base_dilations: &'a [i64],
    /// The distance between the elements of the window.
    pub dilations: &'a [i64],
}

impl Window<'_> {
    /// How many places the window has along each of the dimensions `base`.
    pub fn positions(&self, base: &[Dim]) -> Result<Vec<Dim>> {
        check_length("the window's shape", self.sizes.len(), base.len())?;
        ensure!(
            self.sizes.iter().all(|&size| size > 0 || size == DYNAMIC),
            "the window's sizes must be positive, but are {}",
            show_sizes(self.sizes)
        );
        let lists = [
            ("the window's stride", self.strides),
            ("the base dilation", self.base_dilations),
            ("the window's dilation", self.dilations),
        ];
        for (name, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            check_length(name, list.len(), base.len())?;
            check_at_least(name, list, 1)?;
        }
        if !self.padding.is_empty() {
            check_length("the padding", self.padding.len(), base.len())?;
        }
        base.iter().enumerate().map(|(at, &dim)| self.positions_along(at, dim)).collect()
    }

    fn positions_along(&self, at: usize, base: Dim) -> Result<Dim> {
        if self.sizes[at] == DYNAMIC {
            return Ok(DYNAMIC.into());
        }
        let factor = |list: &[i64]| i128::from(list.get(at).copied().unwrap_or(1));
        let dilated = |size: i128, dilation: i128| if size == 0 { 0 } else { (size - 1) * dilation + 1 };
        let [low, high] = self.padding.get(at).copied().unwrap_or_default().map(i128::from);
        base.map(|size| {
            let room = low + dilated(size, factor(self.base_dilations)) + high;
            let spare = room - dilated(self.sizes[at].into(), factor(self.dilations));
            if spare < 0 { 0 } else { spare / factor(self.strides) + 1 }
        })
    }
}
