//! Which devices communicate, and over which channel.

use regiolect::{DenseElements, SymbolTables};

use super::common::*;
use super::constraints::{LARGEST_TABLE, integers};

/// The axes of a mesh are looked up one by one.
const MOST_AXES: usize = 256;

/// Tells one exchange between devices from all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = StableHlo, format("<" struct(params) ">"))]
pub struct ChannelHandle {
    /// Its number. One that is not positive means no channel.
    pub handle: i64,
    /// What it joins: [`DEVICE_TO_DEVICE`](Self::DEVICE_TO_DEVICE) or another of those constants.
    #[field(name = "type")]
    pub kind: i64,
}

impl ChannelHandle {
    /// The `kind` of a channel between two devices.
    pub const DEVICE_TO_DEVICE: i64 = 1;
    /// The `kind` of a channel from a device to its host.
    pub const DEVICE_TO_HOST: i64 = 2;
    /// The `kind` of a channel from a host to its device.
    pub const HOST_TO_DEVICE: i64 = 3;
}

/// An op that exchanges data with other devices or with the host.
#[interface]
pub trait Communication {
    /// The channel that it uses, if it names one.
    fn channel(self, ir: &Ir) -> Option<ChannelHandle> {
        self.op().attribute(ir, "channel_handle")?.get::<ChannelHandle>(ir).copied()
    }

    /// The ids of the devices in each group that communicates, without the -1 that fills short groups. No groups at
    /// all stand for one group of every device. `None` for an op without groups, or on a mesh that is not known.
    fn groups(self, ir: &Ir) -> Option<Vec<Vec<i64>>> {
        let attribute = self.op().attribute(ir, "replica_groups")?;
        if let Some(axes) = attribute.get::<ReplicaGroupMeshAxes>(ir) {
            return axes.groups(&axes.find_mesh(self.op(), ir, &SymbolTables::default()).ok()??, ir).ok();
        }
        let mut groups = attribute.get::<Rows>(ir)?;
        groups.iter_mut().for_each(|group| group.retain(|&id| id != -1));
        Some(groups)
    }

    /// The ids of each sender and its receiver; `None` for an op without such pairs.
    fn pairs(self, ir: &Ir) -> Option<Vec<[i64; 2]>> {
        self.op().attribute(ir, "source_target_pairs")?.get::<Pairs>(ir)
    }
}

/// Groups of devices, as [`Rows`] of ids or as [`ReplicaGroupMeshAxes`]. [`Communication::groups`] reads both.
pub type ReplicaGroups = AnyOf<(Rows, ReplicaGroupMeshAxes)>;

/// One axis of a [`Mesh`].
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, format("<" struct(params) ">"))]
pub struct MeshAxis {
    /// Its name.
    pub name: String,
    /// The number of devices along it.
    pub size: i64,
}

/// Devices arranged in a grid.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, format("<" "axes" "" "=" "" "[" $axes "]" ("," "device_ids" "" "=" "" $device_ids^)? ">"))]
pub struct Mesh {
    /// Its axes, of which the last varies fastest.
    pub axes: Vec<MeshAxis>,
    /// The id of each device, unless they count up from 0.
    #[field(attr(DenseElements))]
    pub device_ids: Option<Attribute>,
}

/// A factor of an axis: `(2)4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, format("" "(" $pre_size ")" "" $size))]
pub struct SubAxisInfo {
    /// The product of the slower factors.
    pub pre_size: i64,
    /// Its own size.
    pub size: i64,
}

/// An axis of a mesh, or a factor of one.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, format("<" struct(params) ">"))]
pub struct AxisRef {
    /// The name of the axis.
    pub name: String,
    /// The factor, unless the whole axis is meant.
    pub sub_axis_info: Option<SubAxisInfo>,
}

/// Groups of the devices that differ only along some axes of a mesh.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, verify, format("<" struct($mesh, qualified($axes)) ">"))]
pub struct ReplicaGroupMeshAxes {
    /// A [`Mesh`], or the symbol of one.
    #[field(attr(AnyOf<(Mesh, FlatSymbolRef)>))]
    pub mesh: Attribute,
    /// The axes along which a group runs.
    pub axes: Vec<AxisRef>,
}

impl Validate for ReplicaGroupMeshAxes {
    fn validate(&self, context: &Context) -> Result {
        self.mesh.get::<Mesh>(context).map_or(Ok(()), |mesh| self.steps(mesh).map(drop))
    }
}

impl ReplicaGroupMeshAxes {
    /// The mesh that `user` means; `None` if its symbol does not describe it as JAX does, in `stablehlo.mesh`.
    pub(super) fn find_mesh(&self, user: Op, ir: &Ir, symbols: &SymbolTables) -> Result<Option<Mesh>> {
        let Some(name) = self.mesh.get::<FlatSymbolRef>(ir) else { return Ok(self.mesh.get::<Mesh>(ir).cloned()) };
        let Some(symbol) = symbols.lookup(ir, user, name) else {
            bail!("refers to the mesh @{name}, which is not defined")
        };
        let axis = |axis: &Attribute| {
            Some(MeshAxis {
                name: axis.entry(ir, "name")?.get::<str>(ir)?.into(),
                size: axis.entry(ir, "size")?.as_i64(ir)?,
            })
        };
        let described = |mesh: Attribute| {
            let axes = mesh.entry(ir, "axes")?.as_array(ir)?.iter().map(axis).collect::<Option<_>>()?;
            Some(Mesh { axes, device_ids: mesh.entry(ir, "device_ids") })
        };
        Ok(symbol.attribute(ir, "stablehlo.mesh").and_then(|it| it.get::<Mesh>(ir).cloned().or_else(|| described(it))))
    }

    /// The number of devices; and for each axis of a group, its size and the distance between neighbours along it.
    pub(super) fn steps(&self, mesh: &Mesh) -> Result<(i64, Vec<(i64, i64)>)> {
        let count = |axes: &[MeshAxis]| axes.iter().fold(1, |count: i64, axis| count.saturating_mul(axis.size.max(0)));
        ensure!(mesh.axes.len() <= MOST_AXES, "has a mesh of more than the limit of {MOST_AXES} axes");
        let total = count(&mesh.axes);
        ensure!((1..=LARGEST_TABLE).contains(&total), "needs a mesh of 1 to {LARGEST_TABLE} devices, but has {total}");
        let mut steps: Vec<(i64, i64)> = Vec::new();
        for AxisRef { name, sub_axis_info } in &self.axes {
            let Some(at) = mesh.axes.iter().position(|axis| axis.name == *name) else {
                bail!("names the axis {name:?}, which the mesh lacks")
            };
            let whole = mesh.axes[at].size;
            let SubAxisInfo { pre_size, size } = sub_axis_info.unwrap_or(SubAxisInfo { pre_size: 1, size: whole });
            let covered = pre_size.saturating_mul(size);
            ensure!(
                pre_size > 0 && size > 0 && whole % covered == 0,
                "({pre_size}){size} is no factor of the axis {name:?}"
            );
            let step = count(&mesh.axes[at + 1..]) * (whole / covered);
            let is_apart =
                |&(other_size, other): &(i64, i64)| step % (other * other_size) == 0 || other % (step * size) == 0;
            ensure!(steps.iter().all(is_apart), "names a part of the axis {name:?} twice");
            steps.push((size, step));
        }
        Ok((total, steps))
    }

    fn groups(&self, mesh: &Mesh, context: &Context) -> Result<Vec<Vec<i64>>> {
        let (total, steps) = self.steps(mesh)?;
        let ids = mesh.device_ids.and_then(|ids| integers(context, ids)).unwrap_or_default();
        let offsets = steps.iter().fold(vec![0], |offsets, &(size, step)| {
            offsets.into_iter().flat_map(|offset| (0..size).map(move |index| offset + index * step)).collect()
        });
        let id = |place: i64| ids.get(place as usize).copied().unwrap_or(place);
        let firsts = (0..total).filter(|place| steps.iter().all(|(size, step)| place / step % size == 0));
        Ok(firsts.map(|first| offsets.iter().map(|offset| id(first + offset)).collect()).collect())
    }
}
