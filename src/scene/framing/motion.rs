//! Has framing hold all the poses of an animation.

use std::sync::Arc;

use glam::DVec3;

use super::reach::Subject;
use crate::error::Result;
use crate::scene::envelope::{Envelope, directions};
use crate::scene::{Bounds, Scene};
use crate::threads;

/// The times that one thread poses in a row. The shares are the same for any count of threads, and so is the outcome.
const SHARE: usize = 32;

struct Survey {
    bounds: Option<Bounds>,
    reaches: Vec<f64>,
    warnings: Vec<String>,
}

fn survey(mut scene: Scene, origin: DVec3, times: &[f64]) -> Result<Survey> {
    let directions = directions();
    let mut found = Survey { bounds: None, reaches: vec![f64::NEG_INFINITY; directions.len()], warnings: Vec::new() };
    for &time in times {
        found.warnings.extend(scene.set_time(time)?);
        let subject = Subject::new(&scene, Some(origin));
        if let Some(bounds) = subject.bounds.filter(|bounds| bounds.size() != DVec3::ZERO) {
            found.bounds = Some(found.bounds.map_or(bounds, |all| all.union(bounds)));
            for (reach, &direction) in found.reaches.iter_mut().zip(&directions) {
                *reach = subject.reach_past(direction, *reach);
            }
        }
    }
    Ok(found)
}

impl Scene {
    /// From now on, [framing](crate::Framing) holds the scene as it stands at all of these [times](Self::set_time), and any
    /// [ground](Self::ground) lies under all of them. With none, both go by where things stand again.
    ///
    /// It gives the warnings of all those times.
    ///
    /// # Errors
    /// As [`set_time`](Self::set_time). The scene's own pose never changes.
    pub fn hold_times(&mut self, times: &[f64]) -> Result<Vec<String>> {
        threads::start()?;
        self.envelope = None;
        let origin = Subject::new(self, None).origin;
        let surveys = threads::map(times.chunks(SHARE), |times| survey(self.clone(), origin, times));
        let mut all = survey(Self::new(), origin, &[])?;
        for found in surveys {
            let Survey { bounds, reaches, warnings } = found?;
            all.bounds = all.bounds.into_iter().chain(bounds).reduce(Bounds::union);
            all.reaches.iter_mut().zip(reaches).for_each(|(all, own)| *all = all.max(own));
            all.warnings.extend(warnings);
        }
        self.envelope = all.bounds.map(|bounds| Arc::new(Envelope::new(bounds, origin, &all.reaches)));
        all.warnings.sort();
        all.warnings.dedup();
        Ok(all.warnings)
    }
}
