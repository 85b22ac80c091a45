//! What the stages hand on to each other. A field costs nothing for a material whose stages do not touch it.

use crate::lanes::{F, V3, V4, bundle};
use crate::rules::attributes::Attributes;

bundle! {
    struct Fragment {
        at: Attributes,
        /// The base colour, and in the end the fragment's light, before fog. Its alpha is straight.
        color: V4,
        veil: F,
        /// The unit normal in view space, as any normal map turns it.
        normal: V3,
        /// The share of ambient and hemisphere light that arrives.
        occlusion: F,
        /// The light that has been reflected so far; for a lambert surface, as if it were white.
        sum: V3,
        lobes: Lobes,
        /// In view space.
        position: V3,
    }

    /// What the standard material needs of a fragment for every light.
    struct Lobes {
        to_eye: V3,
        diffuse: V3,
        /// The reflectance head on.
        f0: V3,
        roughness: F,
        /// The fourth power of the roughness.
        alpha2: F,
        /// The cosine between the normal and `to_eye`, not below 0.
        facing: F,
        /// The viewer's half of Smith's term.
        smith: F,
    }

    /// The light that reaches a fragment from one direction.
    struct Incoming { toward: V3, light: V3, }

    /// All that a back end keeps of a fragment.
    struct Shaded { color: V4, normal: V3, veil: F, }
}
