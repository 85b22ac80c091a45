//! What rendering a frame took.

use std::time::Duration;

/// Counts and times of one frame, or of a target's draws. A *part* is one primitive of one instance of a mesh, or one batch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The parts that went to the rasterizer.
    pub parts_drawn: u64,
    /// The parts that lay outside the view.
    pub parts_culled: u64,
    /// The parts that were skipped because fog hides them.
    pub parts_fogged: u64,
    /// The triangles of the parts that were drawn.
    pub triangles: u64,
    /// The triangles in view that were culled for the way that they face. Of those too small to hold a sample, only
    /// some are counted.
    pub triangles_facing_away: u64,
    /// The time of each stage in order, if [`RenderSettings::time_stages`](crate::RenderSettings::time_stages) asks.
    pub stages: Vec<StageTime>,
}

impl Stats {
    /// Adds the counts of another draw.
    pub(super) fn add(&mut self, other: &Self) {
        self.parts_drawn += other.parts_drawn;
        self.parts_culled += other.parts_culled;
        self.triangles += other.triangles;
    }
}

/// The time of one stage of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StageTime {
    /// The stage's name, for people: the stages differ between back ends and may change between releases.
    pub name: &'static str,
    /// Its share of the frame's wall time.
    pub time: Duration,
}

/// Where a pass's times go, if they are wanted.
pub(crate) type Stages<'a> = Option<&'a mut Vec<StageTime>>;

/// Adds to the time of a stage, which may be a new one.
pub(crate) fn add_time(stages: &mut Vec<StageTime>, name: &'static str, time: Duration) {
    match stages.iter_mut().find(|stage| stage.name == name) {
        Some(stage) => stage.time += time,
        None => stages.push(StageTime { name, time }),
    }
}
