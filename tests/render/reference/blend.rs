//! Fog and the blends. Over an opaque background each blend is `added + kept x what is behind`.

use fogbow::glam::DVec3;
use fogbow::{Blend, Fog, FogKind};

#[derive(Clone, Copy, Default)]
pub struct Layer {
    pub added: DVec3,
    pub kept: DVec3,
    /// The alpha that a mask tests, in every lane.
    pub alpha: DVec3,
    /// For the data outputs. The veil is in every lane.
    pub normal: DVec3,
    pub veil: DVec3,
}

impl Layer {
    pub fn new(blend: Blend, light: DVec3, alpha: f64, fog: DVec3, veil: f64) -> Self {
        let over =
            |premultiplied: DVec3, a: f64| (premultiplied * (1.0 - veil) + fog * a * veil, DVec3::splat(1.0 - a));
        let (added, kept) = match blend {
            Blend::Opaque => over(light, 1.0),
            Blend::Alpha => over(light * alpha, alpha),
            Blend::Premultiplied => over(light, alpha),
            Blend::Additive => over(light * alpha, 0.0),
            Blend::Multiply => {
                let filter = DVec3::ONE.lerp(light, alpha);
                ((1.0 - filter) * fog * veil, filter)
            }
            other => unimplemented!("{other:?}"),
        };
        Self { added, kept, alpha: DVec3::splat(alpha), normal: DVec3::ZERO, veil: DVec3::splat(veil) }
    }

    pub fn combine(self, other: Self, by: impl Fn(DVec3, DVec3) -> DVec3) -> Self {
        Self {
            added: by(self.added, other.added),
            kept: by(self.kept, other.kept),
            alpha: by(self.alpha, other.alpha),
            normal: by(self.normal, other.normal),
            veil: by(self.veil, other.veil),
        }
    }
}

pub fn veil(fog: &Fog, meters: f64) -> f64 {
    let (near, far) = (f64::from(fog.near.as_meters()), f64::from(fog.far.as_meters()));
    match fog.kind {
        FogKind::None => 0.0,
        FogKind::Linear => {
            let t = ((meters - near) / (far - near)).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        }
        FogKind::Exp2 => 1.0 - (-(f64::from(fog.density.as_per_meter()) * meters).powi(2)).exp(),
        other => unimplemented!("{other:?}"),
    }
}
