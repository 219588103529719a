//! Meshes of devices, and their axes.

use std::collections::HashSet;

use regiolect::prelude::*;

use super::Sdy;

/// Axes are looked up one by one.
const MOST_AXES: usize = 256;

/// One axis of a mesh: `"data"=4`.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, verify, format("" $name "" "=" "" $size))]
pub struct MeshAxis {
    /// Its name.
    pub name: String,
    /// The number of devices along it.
    pub size: i64,
}

impl Validate for MeshAxis {
    fn validate(&self, _: &Context) -> Result {
        ensure!(self.size > 0, "needs a positive size, but has {}", self.size);
        Ok(())
    }
}

/// Devices arranged in a grid: `<["data"=4, "model"=2]>`. One with no axes and an id is that single device.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, name = "mesh", verify, format("<" "[" $axes "]" ("," "device_ids" "" "=" "" "[" $device_ids^ "]")? ">"))]
pub struct DeviceMesh {
    /// Its axes, of which the last varies fastest.
    pub axes: Vec<MeshAxis>,
    /// The id of each device; empty if they count up from 0.
    pub device_ids: Vec<i64>,
}

impl DeviceMesh {
    /// The number of its devices.
    pub fn device_count(&self) -> i64 {
        self.axes.iter().fold(1, |count, axis| count.saturating_mul(axis.size))
    }

    /// The size of the axis with this name.
    pub fn axis_size(&self, name: &str) -> Result<i64> {
        let axis = self.axes.iter().find(|axis| axis.name == name);
        axis.map(|axis| axis.size)
            .ok_or_else(|| Diagnostic::new(format!("names the axis {name:?}, which the mesh lacks")))
    }
}

impl Validate for DeviceMesh {
    fn validate(&self, _: &Context) -> Result {
        ensure!(self.axes.len() <= MOST_AXES, "has more than the limit of {MOST_AXES} axes");
        let mut names = HashSet::new();
        if let Some(axis) = self.axes.iter().find(|axis| !names.insert(&axis.name)) {
            bail!("has the axis {:?} twice", axis.name);
        }
        let mut ids = self.device_ids.clone();
        ids.sort_unstable();
        let is_single = self.axes.is_empty() && matches!(*ids, [id] if id >= 0);
        let count = self.device_count();
        ensure!(
            ids.is_empty() || is_single || ids.into_iter().eq(0..count),
            "needs the device ids from 0 to {}, once each",
            count - 1
        );
        Ok(())
    }
}

/// A factor of an axis: `(2)4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format("" "(" $pre_size ")" "" $size))]
pub struct SubAxisInfo {
    /// The product of the slower factors.
    pub pre_size: i64,
    /// Its own size.
    pub size: i64,
}

/// An axis of a mesh, or a factor of one: `"data"` or `"data":(2)4`.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format("" $name ("" ":" "" $sub_axis_info^)?))]
pub struct AxisRef {
    /// The name of the axis.
    pub name: String,
    /// The factor, unless the whole axis is meant.
    pub sub_axis_info: Option<SubAxisInfo>,
}

impl AxisRef {
    /// The factor of its axis that it is, which can be all of it.
    pub fn factor(&self, mesh: &DeviceMesh) -> Result<SubAxisInfo> {
        let whole = mesh.axis_size(&self.name)?;
        let Some(factor @ SubAxisInfo { pre_size, size }) = self.sub_axis_info else {
            return Ok(SubAxisInfo { pre_size: 1, size: whole });
        };
        let is_part = pre_size > 0 && (2..whole).contains(&size) && whole % size == 0 && whole / size % pre_size == 0;
        ensure!(is_part, "({pre_size}){size} is no proper factor of the axis {:?}", self.name);
        Ok(factor)
    }
}

/// The axes are in the mesh, and no two overlap.
pub(super) fn check_axes<'a>(mesh: &DeviceMesh, axes: impl IntoIterator<Item = &'a AxisRef>) -> Result {
    let span = |axis: &'a AxisRef| axis.factor(mesh).map(|it| (&axis.name, it.pre_size, it.pre_size * it.size));
    let mut spans = axes.into_iter().map(span).collect::<Result<Vec<_>>>()?;
    spans.sort_unstable();
    let overlap = spans.windows(2).find(|pair| pair[0] == pair[1] || pair[0].0 == pair[1].0 && pair[1].1 < pair[0].2);
    overlap.map_or(Ok(()), |pair| bail!("uses the axis {:?} twice", pair[0].0))
}

/// Gives a mesh a name.
#[op(dialect = Sdy, traits(Symbol, HasParent<regiolect::builtin::Module>), format($sym_name "=" $mesh attr-dict))]
pub struct Mesh {
    sym_name: Attr<SymbolName>,
    mesh: Attr<DeviceMesh>,
}
