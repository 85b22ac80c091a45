//! A frame as a list of passes, made once for both back ends. Each pass writes one image, and may read those of the
//! passes before it. The last one's is the frame, or the target.

use std::ops::Range;

use super::draw_list::DrawList;
use super::layout::Grid;
use super::output::Outputs;
use super::settings::check_size;
use super::warp::Warp;
use super::{Batch, DrawSettings, RenderSettings};
use crate::error::Result;
use crate::lanes::Scalar;
use crate::scene::{Camera, Distortion, Scene};
use crate::shading::records::RuleRecord;

/// What a back end does for a pass.
#[derive(Clone, Copy)]
pub(crate) enum Work<'a> {
    Raster(&'a DrawList),
    /// The [image rule](crate::shading::program::image_rule), at every pixel.
    Rule(RuleRecord<Scalar>),
}

#[expect(clippy::large_enum_variant, reason = "a plan has few passes, and a box would be allocated for each frame")]
enum Kind {
    /// With the number of its list.
    Raster(usize),
    Warp(Warp),
}

pub(super) struct Pass {
    kind: Kind,
    pub(super) grid: Grid,
    pub(super) outputs: Outputs,
    /// The passes whose images it reads.
    pub(super) reads: Range<usize>,
}

impl Pass {
    /// The rows of tiles that some `rows` of its own need, of an image with that `grid`.
    pub(super) fn rows_read(&self, rows: Range<usize>, grid: Grid) -> Range<usize> {
        match &self.kind {
            Kind::Warp(warp) if rows.len() < self.grid.rows() => warp.rows_read(rows),
            _ => 0..grid.rows(),
        }
    }
}

/// Its memory is used again from frame to frame.
pub(crate) struct Plan {
    pub(super) passes: Vec<Pass>,
    /// The first is the camera's own.
    lists: Vec<DrawList>,
}

impl Default for Plan {
    fn default() -> Self {
        Self { passes: Vec::new(), lists: vec![DrawList::default()] }
    }
}

impl Plan {
    /// Plans to draw `batches` over a target with that `grid`, having checked all that the caller gave.
    pub(crate) fn take_batches(&mut self, batches: &[Batch], settings: &DrawSettings, grid: Grid) -> Result<()> {
        self.passes.clear();
        self.lists[0].list_batches(batches, settings, grid).map(|()| self.add_raster(0, 0..0))
    }

    /// Plans to draw what `camera` sees of `scene`, having checked all that the caller gave.
    pub(crate) fn take_scene(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<()> {
        check_size("the image's size", settings.width, settings.height)?;
        camera.lens.validate()?;
        self.passes.clear();
        if camera.lens.distortion == Distortion::NONE {
            return self.add_view(scene, camera, settings);
        }
        let grid = Grid::new(settings.width, settings.height);
        let warp = Warp::new(&camera.lens, grid)?;
        let (width, height) = (warp.source.width as u32, warp.source.height as u32);
        self.add_view(scene, &camera.with_lens(warp.pinhole), &RenderSettings { width, height, ..*settings })?;
        let reads = self.passes.len() - 1..self.passes.len();
        self.passes.push(Pass { kind: Kind::Warp(warp), grid, outputs: settings.outputs, reads });
        Ok(())
    }

    /// Adds the passes that end in the image of a lens with no distortion.
    fn add_view(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<()> {
        self.lists[0].list_scene(scene, camera, settings).map(|()| self.add_raster(0, 0..0))
    }

    fn add_raster(&mut self, list: usize, reads: Range<usize>) {
        let DrawList { grid, outputs, .. } = self.lists[list];
        self.passes.push(Pass { kind: Kind::Raster(list), grid, outputs, reads });
    }

    /// What the camera sees.
    pub(crate) fn view(&self) -> &DrawList {
        &self.lists[0]
    }

    /// That list, if drawing it is all that there is to do.
    #[cfg(feature = "gpu")]
    pub(crate) fn sole_list(&self) -> Option<&DrawList> {
        (self.passes.len() == 1).then(|| self.view())
    }

    /// Takes on the resources of another plan, so that they are not worked out or kept twice.
    #[cfg(feature = "gpu")]
    pub(super) fn share_resources(&mut self, other: &Self) {
        self.lists.resize_with(other.lists.len(), DrawList::default);
        self.lists.iter_mut().zip(&other.lists).for_each(|(own, other)| own.resources.clone_from(&other.resources));
    }

    pub(super) fn work(&self, pass: usize) -> Work<'_> {
        let Pass { kind, reads, .. } = &self.passes[pass];
        match kind {
            Kind::Raster(list) => Work::Raster(&self.lists[*list]),
            Kind::Warp(warp) => Work::Rule(RuleRecord { warp: warp.record(reads.start) }),
        }
    }
}
