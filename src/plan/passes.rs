//! A frame as a list of passes, made once for both back ends. Each pass writes one image, and may read those of the
//! passes before it. The last one's is the frame, or the target.

use std::ops::Range;

use super::batch_list::list_batches;
use super::destination::Destination;
use super::draw_list::DrawList;
use super::glass::{self, Glass};
use super::input::Input;
use super::layout::Grid;
use super::output::Outputs;
use super::scene_list::{Role, SceneLister};
use super::settings::check_size;
use super::shadows::{self, Shadows, Viewed};
use super::warp::Warp;
use super::{DrawSettings, Output, RenderSettings, Target};
use crate::error::Result;
use crate::lanes::{I, Scalar};
use crate::scene::{Camera, Distortion, Scene};
use crate::shading::features::SCATTERS;
use crate::shading::ground::GROUND_SIDE;
use crate::shading::records::{RULE_WARP, RuleRecord, SHAFT_RECEIVERS, ShadowMap};

/// What a back end does for a pass.
#[derive(Clone, Copy)]
pub(crate) enum Work<'a> {
    Raster(&'a DrawList),
    /// The [image rule](crate::shading::program::image_rule), at every pixel.
    Rule(RuleRecord<Scalar>, &'a [ShadowMap<Scalar>]),
    /// The [sweep](crate::shading::shafts) for a list's view: along each row from left to right, with a word for each step.
    Sweep(&'a DrawList),
}

#[expect(clippy::large_enum_variant, reason = "a plan has few passes, and a box would be allocated for each frame")]
enum Kind {
    /// With the number of its list.
    Raster(usize),
    Warp(Warp),
    /// One that [`Shadows`] has planned, under the same number.
    Shadow,
    Shafts,
    /// One that [`Glass`] has planned, with its number there.
    Glass(usize),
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
    /// Where the batches of each list begin, and at last where they end.
    first_batches: Vec<usize>,
    lister: SceneLister,
    shadows: Shadows,
    glass: Glass,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            passes: Vec::new(),
            lists: vec![DrawList::default()],
            first_batches: Vec::new(),
            lister: SceneLister::default(),
            shadows: Shadows::default(),
            glass: Glass::default(),
        }
    }
}

impl Plan {
    /// Plans to draw over a `target`, having checked all that the caller gave. Each pass draws over it in turn.
    pub(crate) fn take_draw(&mut self, input: Input, settings: &DrawSettings, target: &Target) -> Result<()> {
        settings.lens.validate()?;
        let (mut into, picture) = Destination::target(target, settings)?;
        self.passes.clear();
        match input {
            Input::Scene(scene) => {
                settings.lens.require_no_distortion()?;
                self.add_view(scene, &settings.camera(), &picture, &into, false)?;
            }
            Input::Batches(batches) => {
                settings.fog.validate()?;
                self.shadows.begin(None);
                for (index, light) in settings.lights.iter().enumerate() {
                    light.validate().map_err(|error| error.within(format_args!("light {index}")))?;
                }
                self.first_batches.clear();
                self.first_batches.push(0);
                for list in 0.. {
                    self.lists.resize_with(self.lists.len().max(list + 1), DrawList::default);
                    let end = list_batches(
                        &mut self.lists[list],
                        batches,
                        self.first_batches[list],
                        (settings, &picture),
                        &mut into,
                    )?;
                    self.first_batches.push(end);
                    self.add_raster(list, 0..0);
                    if end == batches.len() {
                        break;
                    }
                }
            }
        }
        self.draws(input).try_for_each(|(_, list)| target.admit(list, settings.tone))
    }

    /// How many passes come before those that draw the view.
    pub(crate) fn early_passes(&self) -> usize {
        self.passes.iter().take_while(|pass| matches!(pass.kind, Kind::Shadow | Kind::Shafts | Kind::Glass(_))).count()
    }

    /// How many at the start are those of the view before, in a batch.
    pub(crate) fn kept_passes(&self) -> usize {
        self.shadows.kept
    }

    /// The lists of that plan, each with its share of the `input`.
    pub(crate) fn draws<'a>(&'a self, input: Input<'a>) -> impl Iterator<Item = (Input<'a>, &'a DrawList)> + Clone {
        self.lists[..self.passes.len() - self.early_passes()].iter().enumerate().map(move |(index, list)| match input {
            Input::Scene(_) => (input, list),
            Input::Batches(all) => {
                (Input::Batches(&all[self.first_batches[index]..self.first_batches[index + 1]]), list)
            }
        })
    }

    /// Plans to draw what `camera` sees of `scene`, having checked all that the caller gave. A view `follows` the last
    /// one that was planned if that was drawn, and only the camera has changed.
    pub(crate) fn take_scene(
        &mut self,
        scene: &Scene,
        camera: &Camera,
        settings: &RenderSettings,
        follows: bool,
    ) -> Result<()> {
        check_size("the image's size", settings.width, settings.height)?;
        camera.lens.validate()?;
        self.passes.clear();
        if camera.lens.distortion == Distortion::NONE {
            return self.add_view(
                scene,
                camera,
                settings,
                &Destination::frame(settings.width, settings.height),
                follows,
            );
        }
        let grid = Grid::new(settings.width, settings.height);
        let warp = Warp::new(&camera.lens, grid)?;
        let (width, height) = (warp.source.width as u32, warp.source.height as u32);
        self.add_view(
            scene,
            &camera.with_lens(warp.pinhole),
            &RenderSettings { width, height, ..*settings },
            &Destination::frame(width, height),
            follows,
        )?;
        let reads = self.passes.len() - 1..self.passes.len();
        self.passes.push(Pass { kind: Kind::Warp(warp), grid, outputs: settings.outputs, reads });
        Ok(())
    }

    /// Adds the passes that end in the image of a lens with no distortion.
    fn add_view(
        &mut self,
        scene: &Scene,
        camera: &Camera,
        settings: &RenderSettings,
        into: &Destination,
        follows: bool,
    ) -> Result<()> {
        if !follows {
            self.shadows.begin(Some((scene, settings)));
        }
        let (list, world) = (&mut self.lists[0], scene.world());
        let frustum =
            &self.lister.list(list, (scene, world), camera, settings, into, Role::View(self.shadows.ground))?;
        self.shadows.plan(list, Viewed { scene, world, camera, frustum, settings }, follows)?;
        for number in 0..self.shadows.passes() {
            let (grid, outputs, reads) = match self.shadows.pass(number) {
                shadows::Pass::Map(list) => (list.grid, list.outputs, 0..0),
                shadows::Pass::Rule(..) => {
                    let outputs = Outputs::default().with(Output::Depth).with(Output::Veil).without_color();
                    (Grid { width: GROUND_SIDE, height: GROUND_SIDE }, outputs, 0..number)
                }
            };
            self.passes.push(Pass { kind: Kind::Shadow, grid, outputs, reads });
        }
        let casts_in_air =
            list.lights.iter().any(|light| light.maps.count.0 > 0 && light.receivers.has(SHAFT_RECEIVERS).0);
        let has_shafts = casts_in_air && list.fog_features & SCATTERS != 0;
        if let Some(all) = has_shafts.then(|| world.extents(&scene.assets)[0]).flatten() {
            let reads = 0..self.passes.len();
            let grid = list.uniforms.air.add_shafts(frustum, into.viewport, &all, reads.end);
            self.passes.push(Pass { kind: Kind::Shafts, grid, outputs: Outputs::KEYS, reads });
        }
        let viewed = glass::Viewed { scene: (scene, world), camera, settings, into, ground: self.shadows.ground };
        self.glass.plan(list, &mut self.lister, viewed, self.passes.len())?;
        for number in 0..self.glass.passes() {
            let (grid, outputs) = match self.glass.pass(number) {
                glass::Pass::Raster(list) => (list.grid, list.outputs),
                glass::Pass::Halve(_, grid) => (grid, Outputs::default().with(Output::Light)),
            };
            self.passes.push(Pass { kind: Kind::Glass(number), grid, outputs, reads: 0..self.passes.len() });
        }
        self.add_raster(0, 0..self.passes.len());
        Ok(())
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
            Kind::Warp(warp) => {
                Work::Rule(RuleRecord { warp: warp.record(reads.start), kind: I(RULE_WARP), ..RuleRecord::zero() }, &[])
            }
            &Kind::Glass(number) => match self.glass.pass(number) {
                glass::Pass::Raster(list) => Work::Raster(list),
                glass::Pass::Halve(rule, _) => Work::Rule(rule, &[]),
            },
            Kind::Shafts => Work::Sweep(self.view()),
            Kind::Shadow => match self.shadows.pass(pass) {
                shadows::Pass::Map(list) => Work::Raster(list),
                shadows::Pass::Rule(rule, maps) => Work::Rule(rule, maps),
            },
        }
    }
}
