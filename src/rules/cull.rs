//! Whether a whole cluster can be left out.
//!
//! This is a rule, not a matter for each back end, because snapping can turn a tiny back face toward the eye. Such a
//! face is drawn or not according to its cluster, so both back ends must decide alike.

use crate::lanes::{F, V3, bundle};

bundle! {
    /// What bounds a cluster, in its mesh's space.
    struct ClusterBounds {
        center: V3,
        radius: F,
        half_size: V3,
        /// The sine of the angle within which every normal lies of `cone_axis`. Over 1 if there is no such cone.
        cone_sine: F,
        cone_axis: V3,
        unused: F,
    }
}
