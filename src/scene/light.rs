//! Lights, in the units of glTF's `KHR_lights_punctual`.

use glam::{DAffine3, DVec3};

use super::Color;
use crate::error::{Result, require, require_non_negative};

/// The shape of a [`Light`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LightKind {
    /// The same light on every surface.
    Ambient,
    /// A sky of the light's colour over a ground of another. Unlike ambient light, metal reflects it.
    Hemisphere {
        /// The colour from below.
        ground: Color,
    },
    /// Parallel rays.
    Directional,
    /// Rays from a point, falling off with the square of distance.
    Point,
    /// A point light within a cone.
    Spot {
        /// The angle from the axis at which the light begins to fade.
        inner_degrees: f32,
        /// The angle from the axis at which it is gone: above 0, not below `inner_degrees`, and at most 90.
        outer_degrees: f32,
    },
}

/// A light. In a scene it is in its node's space; in [`DrawSettings`](crate::DrawSettings) it is in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// The shape.
    pub kind: LightKind,
    /// The colour; for a hemisphere light, the sky's.
    pub color: Color,
    /// Candela for point and spot lights, and lux for the rest. At pi lux a white surface is white.
    pub intensity: f32,
    /// Where a point or spot light is.
    pub position: DVec3,
    /// The way that the light travels; for a hemisphere light, from the sky to the ground.
    pub direction: DVec3,
    /// The metres at which a point or spot light has faded to nothing. It may be infinite.
    pub range: f32,
    /// Whether a directional, point or spot light of a scene casts shadows. They have nothing to tune.
    pub casts_shadow: bool,
    /// Whether its position and direction are in the camera's space, wherever its node is.
    pub follows_camera: bool,
}

impl Light {
    /// Light that falls on every surface alike.
    pub const fn ambient(color: Color, intensity: f32) -> Self {
        let (position, direction) = (DVec3::ZERO, DVec3::NEG_Z);
        let (range, casts_shadow, follows_camera) = (f32::INFINITY, false, false);
        Self { kind: LightKind::Ambient, color, intensity, position, direction, range, casts_shadow, follows_camera }
    }

    /// Light from a `sky` toward +Y and a `ground` toward -Y.
    pub const fn hemisphere(sky: Color, ground: Color, intensity: f32) -> Self {
        Self { kind: LightKind::Hemisphere { ground }, direction: DVec3::NEG_Y, ..Self::ambient(sky, intensity) }
    }

    /// Parallel light that travels along `direction`.
    pub const fn directional(direction: DVec3, color: Color, intensity: f32) -> Self {
        Self { kind: LightKind::Directional, direction, ..Self::ambient(color, intensity) }
    }

    /// Parallel light that travels the way that the camera looks, in every view.
    pub const fn head(color: Color, intensity: f32) -> Self {
        Self { follows_camera: true, ..Self::directional(DVec3::NEG_Z, color, intensity) }
    }

    /// Light from a point.
    pub const fn point(position: DVec3, color: Color, intensity: f32) -> Self {
        Self { kind: LightKind::Point, position, ..Self::ambient(color, intensity) }
    }

    /// Light from a point along `direction`, with glTF's default cone: it fades from the axis to 45 degrees.
    pub const fn spot(position: DVec3, direction: DVec3, color: Color, intensity: f32) -> Self {
        Self { direction, ..Self::point(position, color, intensity) }.with_cone(0.0, 45.0)
    }

    /// This light as a spot light that fades between two angles from its direction.
    #[must_use]
    pub const fn with_cone(self, inner_degrees: f32, outer_degrees: f32) -> Self {
        Self { kind: LightKind::Spot { inner_degrees, outer_degrees }, ..self }
    }

    /// This light with a range, in metres.
    #[must_use]
    pub const fn with_range(self, range: f32) -> Self {
        Self { range, ..self }
    }

    /// Sets [`casts_shadow`](Self::casts_shadow).
    #[must_use]
    pub const fn with_shadow(self, casts_shadow: bool) -> Self {
        Self { casts_shadow, ..self }
    }

    /// Checks the fields, as every draw does.
    ///
    /// # Errors
    /// Names the field and its value, if a number is not finite, the intensity is negative, the direction is zero,
    /// the range is not positive, or a cone's angles are not in order from 0 to 90 degrees.
    pub fn validate(&self) -> Result<()> {
        self.color.validate("color")?;
        require_non_negative("intensity", self.intensity)?;
        require(self.position.is_finite(), "position", self.position.to_array(), "finite")?;
        let has_direction = self.direction.try_normalize().is_some();
        require(has_direction, "direction", self.direction.to_array(), "finite and not zero")?;
        require(self.range > 0.0, "range", self.range, "positive")?;
        match self.kind {
            LightKind::Hemisphere { ground } => ground.validate("ground"),
            LightKind::Spot { inner_degrees: inner, outer_degrees: outer } => {
                let holds = 0.0 <= inner && inner <= outer && 0.0 < outer && outer <= 90.001;
                require(
                    holds,
                    "the cone",
                    [inner, outer],
                    "an inner and an outer angle, in order, from 0 to 90 degrees",
                )
            }
            _ => Ok(()),
        }
    }

    /// Whether it has a position.
    pub(crate) fn is_local(&self) -> bool {
        matches!(self.kind, LightKind::Point | LightKind::Spot { .. })
    }

    /// This light seen from outside a node. A singular `transform` leaves its direction alone.
    pub(crate) fn transformed(&self, transform: &DAffine3) -> Self {
        if self.follows_camera {
            return *self;
        }
        let direction = transform.transform_vector3(self.direction).try_normalize().unwrap_or(self.direction);
        Self { position: transform.transform_point3(self.position), direction, ..*self }
    }
}
