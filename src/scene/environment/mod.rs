//! Light from all around, filtered once into the maps that shading reads.

mod built_in;
mod directions;
mod gather;
mod maps;
mod octahedron;
mod panorama;
mod split_sum;
mod sun;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use glam::{DMat3, DVec3};
use image::Rgb32FImage;

pub(crate) use self::directions::even_directions;
use super::{Light, Texture};
use crate::error::{Result, require, require_non_negative};

/// Light from every direction, from far away. Clones share its maps.
#[derive(Clone)]
#[non_exhaustive]
pub struct Environment {
    /// Multiplies its light. It must be finite and not negative.
    pub strength: f32,
    /// Its turn about +Y, counter-clockwise from above.
    pub turn_degrees: f64,
    pub(crate) maps: Arc<Maps>,
}

/// All is in the environment's own space, at a strength of 1.
pub(crate) struct Maps {
    /// Its levels are as [`rules::environment`](crate::rules::environment) has them.
    pub(crate) texture: Texture,
    /// From its texels to radiance.
    pub(crate) scale: f32,
    /// A sun that was lifted out. It is still in the picture's level, and in no other.
    pub(crate) sun: Option<Light>,
    /// Those from which occlusion is found. More are where it is bright.
    pub(crate) directions: Vec<Direction>,
    /// The luminance of the light on a surface that faces +Y, over pi, without the sun.
    pub(crate) from_above: f64,
}

/// A share of the sphere of directions.
#[derive(Clone, Copy)]
pub(crate) struct Direction {
    /// A unit vector toward its middle.
    pub(crate) toward: DVec3,
    /// The shares add up to about 1.
    pub(crate) share: f64,
    /// Its mean luminance, without the sun.
    pub(crate) luminance: f64,
}

impl Environment {
    /// The light of an equirectangular picture of radiance, which is stretched over the sphere whatever its size. The
    /// direction (x, y, z) is at u = 0.5 + atan2(z, x) / 2 pi, and v = acos(y) / pi from the top.
    ///
    /// A small source that gives much of the light is taken for a sun, and lights the scene as a directional light does.
    /// The picture is filtered in parallel, on the current rayon pool.
    ///
    /// # Errors
    /// If a side is zero or past [`Texture::MAX_SIDE`], or a texel is negative or not finite.
    pub fn new(image: &Rgb32FImage) -> Result<Self> {
        Ok(Self { strength: 1.0, turn_degrees: 0.0, maps: Arc::new(Maps::new(image)?) })
    }

    /// Sets [`strength`](Self::strength).
    #[must_use]
    pub fn with_strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }

    /// Sets [`turn_degrees`](Self::turn_degrees).
    #[must_use]
    pub fn with_turn(self, turn_degrees: f64) -> Self {
        Self { turn_degrees, ..self }
    }

    pub(crate) fn validate(&self) -> Result<()> {
        require_non_negative("the environment's strength", self.strength)?;
        require(self.turn_degrees.is_finite(), "the environment's turn", self.turn_degrees, "finite")
    }

    /// From its own space to the world.
    pub(crate) fn to_world(&self) -> DMat3 {
        DMat3::from_rotation_y((self.turn_degrees % 360.0).to_radians())
    }

    /// Its sun in the world, if it has one.
    pub(crate) fn sun(&self) -> Option<Light> {
        let turned = |sun: Light| Light { direction: self.to_world() * sun.direction, ..sun };
        self.maps.sun.map(|sun| Light { intensity: (sun.intensity * self.strength).min(f32::MAX), ..turned(sun) })
    }
}

/// An environment equals its clones that have its strength and turn.
impl PartialEq for Environment {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.maps, &other.maps)
            && (self.strength, self.turn_degrees) == (other.strength, other.turn_degrees)
    }
}

impl fmt::Debug for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = f.debug_struct("Environment");
        text.field("strength", &self.strength).field("turn_degrees", &self.turn_degrees).finish_non_exhaustive()
    }
}
