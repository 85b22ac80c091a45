//! Makes a picture of a target.

use rayon::prelude::*;

use super::canvas::Canvas;
use super::encode::encode;
use super::tile::Tile;
use crate::error::Result;
use crate::lanes::{Scalar, Simd, SimdLanes, WithLanes, on_lanes};
use crate::plan::uniforms::NO_DEPTH;
use crate::plan::{Frame, Stats, Target, Tone};
use crate::shading::records::ToneMap;

impl Target {
    /// The picture, with an exposure of 1 and no tone curve, unless the draws' own [tone](crate::DrawSettings::tone) has
    /// mattered.
    pub fn resolve(&self) -> Frame {
        let finish = ToneMap::new(self.tone.unwrap_or_default(), self.translucent).expect("the draw checked its tone");
        let bytes = vec![0; self.grid.width * self.grid.height * 4];
        let mut frame = Frame { width: self.width(), height: self.height(), bytes, ..Frame::default() };
        Simd::best().dispatch(Resolve { target: self, finish, frame: &mut frame });
        frame
    }

    /// The picture, with an exposure and a tone curve.
    ///
    /// # Errors
    /// If the exposure is negative or not finite, or there is no memory for the picture. Also if the draws' own
    /// [tone](crate::DrawSettings::tone) has mattered, and was another.
    pub fn resolve_with(&self, tone: Tone) -> Result<Frame> {
        let mut frame = Frame::default();
        self.resolve_into(tone, &mut frame).map(|()| frame)
    }

    /// As [`resolve_with`](Self::resolve_with), into the memory of `frame`, which takes the target's size.
    ///
    /// # Errors
    /// As [`resolve_with`](Self::resolve_with). The frame is then unchanged, or if memory ran out empty.
    pub fn resolve_into(&self, tone: Tone, frame: &mut Frame) -> Result<()> {
        let finish = ToneMap::new(tone, self.translucent)?;
        self.require_tone(tone)?;
        frame.resize(self.width(), self.height(), Default::default())?;
        (frame.stats, frame.provenance) = (Stats::default(), Default::default());
        Simd::best().dispatch(Resolve { target: self, finish, frame });
        Ok(())
    }
}

/// Encodes a target into a frame of its size.
struct Resolve<'a> {
    target: &'a Target,
    finish: ToneMap<Scalar>,
    frame: &'a mut Frame,
}

impl WithLanes for Resolve<'_> {
    type Output = ();

    fn with<L: SimdLanes>(self) {
        let Self { target, finish, frame } = self;
        let canvas = Canvas::new(frame.band(0..self.target.grid.rows()));
        (0..rayon::current_num_threads().min(target.grid.tiles().div_ceil(16))).into_par_iter().for_each(|_| {
            let count = target.samples().count();
            let mut layers: Vec<_> = (0..count).map(|_| on_lanes!(Tile::<L>::new())).collect();
            for (index, patch) in canvas.patches() {
                for (layer, stored) in layers.iter_mut().zip(&target.tiles[index * count..]) {
                    on_lanes!(layer.load((0, 0), stored, NO_DEPTH));
                    layer.touched.fill(true);
                }
                encode(&layers, &finish, 0, patch);
            }
        });
    }
}
