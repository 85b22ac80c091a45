//! What a frame can hold for each pixel besides its colour.

/// A plane of numbers that a [`Frame`](crate::Frame) holds if [`RenderSettings`](crate::RenderSettings) asks for it.
///
/// All but `Light` are *data*: they come from the nearest surface at the pixel's centre, and are 0 where there is none.
/// A blended fragment is a surface from [`data_alpha`](crate::RenderSettings::data_alpha) on. The counts of samples and
/// of taps do not change them, and fog changes only the veil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Output {
    /// The picture as linear, premultiplied red, green, blue and alpha, before exposure and the tone curve.
    Light,
    /// View depth, in metres.
    Depth,
    /// The unit normal in view space, as shading uses it: turned by any normal map, and flipped on a back face.
    Normals,
    /// The object's [id](crate::Object::id).
    Ids,
    /// The triangle's place in its object, from 1, through all of the mesh's primitives in order.
    TriangleIds,
    /// How much of the fog's colour shows, from 0 to 1. Where there is no surface it is that of the whole ray under
    /// exp fog, and under other fog 1 if the background is the fog's colour.
    Veil,
    /// The place in the object's own space, which is that of its vertices.
    Positions,
}

pub(crate) const OUTPUTS: usize = 7;

impl Output {
    /// Every output. A later release may have more.
    pub const ALL: &[Self] =
        &[Self::Light, Self::Depth, Self::Normals, Self::Ids, Self::TriangleIds, Self::Veil, Self::Positions];

    /// Its name as the command's flags have it, such as `triangle-ids`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Depth => "depth",
            Self::Normals => "normals",
            Self::Ids => "ids",
            Self::TriangleIds => "triangle-ids",
            Self::Veil => "veil",
            Self::Positions => "positions",
        }
    }

    /// The count of numbers for each pixel.
    pub const fn channels(self) -> usize {
        match self {
            Self::Light => 4,
            Self::Normals | Self::Positions => 3,
            _ => 1,
        }
    }
}

/// A set of outputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Outputs(u16);

/// In that set: the picture itself is not wanted.
const NO_COLOR: u16 = 1 << OUTPUTS;

impl Outputs {
    /// Those of a shadow map: in depth's place, the keys of the depth test. Nothing is shaded.
    pub(crate) const KEYS: Self = Self(NO_COLOR << 1 | NO_COLOR | 1 << Output::Depth as u16);

    pub(crate) fn with(self, output: Output) -> Self {
        Self(self.0 | 1 << output as u16)
    }

    pub(crate) fn has(self, output: Output) -> bool {
        self.with(output) == self
    }

    pub(crate) fn without_color(self) -> Self {
        Self(self.0 | NO_COLOR)
    }

    /// Whether fragments are shaded, and the picture is encoded.
    pub(crate) fn has_color(self) -> bool {
        self.0 & NO_COLOR == 0 || self.has(Output::Light)
    }

    /// Whether any is data.
    pub(crate) fn has_data(self) -> bool {
        self != Self::KEYS && self.iter().any(|output| output != Output::Light)
    }

    /// Whether any needs to know what was drawn.
    pub(crate) fn has_labels(self) -> bool {
        self.has(Output::Ids) || self.has(Output::TriangleIds) || self.has(Output::Positions)
    }

    /// A pixel's words in each plane: the picture's, and then each output's.
    pub(crate) fn channels(self) -> [usize; 1 + OUTPUTS] {
        let of_output = |output: Output| usize::from(self.has(output)) * output.channels();
        std::array::from_fn(
            |plane| if plane == 0 { self.has_color().into() } else { of_output(Output::ALL[plane - 1]) },
        )
    }

    /// A pixel's words in all the planes.
    pub(crate) fn words(self) -> usize {
        self.channels().into_iter().sum()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Output> {
        Output::ALL.iter().copied().filter(move |&output| self.has(output))
    }
}
