//! What a list of vertices makes.

/// What every three, two or one of a list's corners make.
///
/// Points and lines are as wide as [`Strokes`](crate::Strokes) says, in pixels. They are lit only if they have normals, are
/// never culled for the way that they face, and cast no shadows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// Every three are a triangle.
    #[default]
    Triangles,
    /// Every two are the ends of a line.
    Lines,
    /// Each is a point.
    Points,
}

impl Topology {
    /// Those of one primitive.
    pub(crate) const fn corners(self) -> usize {
        3 - self as usize
    }
}
