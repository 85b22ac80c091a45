//! The keys of a `transforms.json`.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, require};
use crate::scene::Distortion;

/// nerfstudio's name for an orthographic camera. Its focal lengths are pixels for each metre.
pub(super) const ORTHOGRAPHIC: &str = "ORTHOPHOTO";
/// The version of what we keep under `fogbow`.
pub(super) const VERSION: u32 = 1;

/// Declares the keys that the whole file or one frame may have.
macro_rules! entry {
    ($($key:ident: $kind:ty),* $(,)?) => {
        #[derive(Clone, Default, Deserialize, Serialize, PartialEq)]
        #[serde(expecting = "an object")]
        pub(super) struct Entry {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub(super) $key: Option<$kind>,)*
            #[serde(skip_serializing_if = "Option::is_none")]
            pub(super) frames: Option<Vec<Entry>>,
        }

        impl Entry {
            /// A frame's keys, and the file's where it has none.
            pub(super) fn over(self, file: &Self) -> Self {
                Self { $($key: self.$key.or_else(|| file.$key.clone()),)* frames: None }
            }
        }
    };
}

entry! {
    camera_model: String, w: Whole, h: Whole, fl_x: f64, fl_y: f64, cx: f64, cy: f64, camera_angle_x: f64, camera_angle_y: f64,
    k1: f64, k2: f64, k3: f64, p1: f64, p2: f64, k4: f32, k5: f32, k6: f32, s1: f32, s2: f32, s3: f32, s4: f32,
    distortion_params: Vec<f64>,
    is_fisheye: bool, latlong: bool, equirectangular: bool, orthographic: bool, skew: f32,
    ftheta_p0: f32, ftheta_p1: f32, ftheta_p2: f32, ftheta_p3: f32, ftheta_p4: f32,
    fogbow: Ours, file_path: String, depth_file_path: String, depth_path: String, mask_path: String,
    transform_matrix: Vec<[f64; 4]>,
}

impl Entry {
    /// The lens's distortion, unless it has terms that we do not. Its other terms alone could be far worse than none.
    pub(super) fn distortion(&self) -> Option<Distortion> {
        let Self { k1, k2, k3, p1, p2, k4, k5, k6, s1, s2, s3, s4, .. } = *self;
        let named = [k1, k2, k3, None, p1, p2].map(Option::unwrap_or_default);
        // nerfstudio's own list comes before the keys.
        let [k1, k2, k3, eighth_power, p1, p2] = match self.distortion_params.as_deref() {
            Some(terms) if terms.iter().any(|&term| term != 0.0) => terms.try_into().ok()?,
            _ => named,
        };
        let is_whole =
            eighth_power == 0.0 && [k4, k5, k6, s1, s2, s3, s4].into_iter().flatten().all(|term| term == 0.0);
        is_whole.then_some(Distortion::new(k1, k2, p1, p2, k3))
    }

    /// A key of instant-ngp's, or a skew, that asks for a lens which we do not have.
    pub(super) fn other_lens(&self) -> Option<&'static str> {
        let is_set = |terms: &[Option<f32>]| terms.iter().flatten().any(|&term| term != 0.0);
        let keys = [
            ("is_fisheye", self.is_fisheye == Some(true)),
            ("latlong", self.latlong == Some(true)),
            ("equirectangular", self.equirectangular == Some(true)),
            ("orthographic", self.orthographic == Some(true)),
            ("skew", is_set(&[self.skew])),
            (
                "ftheta_p0 to ftheta_p4",
                is_set(&[self.ftheta_p0, self.ftheta_p1, self.ftheta_p2, self.ftheta_p3, self.ftheta_p4]),
            ),
        ];
        keys.into_iter().find(|key| key.1).map(|key| key.0)
    }
}

/// A count of pixels, or a version. Some programs write it as `800.0`, and some read only `800`.
#[derive(Clone, Copy, Deserialize, Serialize, PartialEq)]
#[serde(try_from = "f64")]
pub(super) struct Whole(pub(super) u32);

impl TryFrom<f64> for Whole {
    type Error = Error;

    fn try_from(number: f64) -> Result<Self> {
        require(number >= 1.0 && number.fract() == 0.0, "the number", number, "whole and positive")
            .map(|()| Self(number as u32))
    }
}

/// What the format cannot say. With neither far plane, that is infinite.
#[derive(Clone, Copy, Default, Deserialize, Serialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(super) struct Ours {
    pub(super) version: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) near: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) far: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fitted_near: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fitted_far: Option<f64>,
    /// The frames that were skipped just before this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) skipped: Option<Whole>,
}
