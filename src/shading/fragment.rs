//! What the stages hand on to each other. A field costs nothing for a material whose stages do not touch it.

use crate::lanes::{F, V2, V3, V4, bundle};
use crate::rules::attributes::Attributes;

bundle! {
    struct Fragment {
        at: Attributes,
        /// The base colour, and in the end the fragment's light, before fog. Its alpha is straight.
        color: V4,
        veil: F,
        /// The colour of a fog that scatters light, for the way to this fragment.
        fog: V3,
        /// The unit normal in view space, as any normal map turns it.
        normal: V3,
        /// The share of ambient and hemisphere light that arrives.
        occlusion: F,
        /// The light that has been reflected so far; for a lambert surface, as if it were white.
        sum: V3,
        lobes: Lobes,
        /// In view space.
        position: V3,
        /// Of the light in hand.
        incoming: Incoming,
        /// The triangle's own unit normal, on the side that is seen.
        facet: V3,
        /// The share of the even light that geometry lets through: to the surface, and along its reflection.
        open: V2,
        /// The luminance that shadows have taken from the ground.
        lost: F,
        terms: Terms,
        glass: Glass,
    }

    /// What the physical terms need for every light. The shares of the base are of what any sheen and coat leave it.
    struct Terms {
        /// What the surface reflects head on and at a grazing angle where it is not metal.
        f0: V3,
        f90: F,
        /// The shares of the light that enters which come back, which go through diffusely, and which go through as in glass.
        diffuse: V3,
        translucent: V3,
        clear: V3,
        /// The metres of a solid behind the surface.
        thickness: F,
        /// What a thin film reflects, and its strength.
        film: V4,
        /// The unit vector along which highlights are drawn out, and by how much.
        brush: V4,
        /// The colour and the roughness, and the share of an even light that a white one gives back.
        sheen: V4,
        sheen_albedo: F,
        coat: Lobes,
        coat_normal: V3,
        /// The share of all light that the coat reflects.
        coat_share: F,
        /// Of an even light.
        even: Shares,
    }

    struct Shares {
        /// What the lobe reflects, and the factor of the diffuse colour.
        reflected: V3,
        entering: F,
        /// The share of the lobe that is there for Fresnel's rise alone.
        grazing: F,
    }

    /// What glass makes of the light behind it.
    struct Glass {
        tint: V3,
        /// That light, bent and blurred. Its alpha is negative where it is the sample's own.
        seen: V4,
    }

    /// What the standard material needs of a fragment for every light.
    struct Lobes {
        to_eye: V3,
        diffuse: V3,
        /// The reflectance head on.
        f0: V3,
        roughness: F,
        metallic: F,
        /// The fourth power of the roughness.
        alpha2: F,
        /// The cosine between the normal and `to_eye`, not below 0.
        facing: F,
        /// The viewer's half of Smith's term.
        smith: F,
    }

    /// The light that reaches a fragment from one direction.
    struct Incoming {
        toward: V3,
        light: V3,
        /// With the normal. It is not above 0 where the fragment gets nothing.
        cosine: F,
    }

    /// All that a back end keeps of a fragment.
    struct Shaded { color: V4, normal: V3, veil: F, fog: V3, glass: Glass, }
}
