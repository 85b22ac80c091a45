//! What a caller chooses about a frame, apart from what is in it.

use super::Strokes;
use super::output::{Output, Outputs};
use crate::error::{Error, Result, require, require_non_negative};
use crate::lanes::{I, Scalar};
use crate::rules::anisotropy::MOST_TAPS;
use crate::rules::samples::Offset;
use crate::scene::Shading;

/// The longest side of an image or a viewport, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 32_000;

pub(crate) fn check_size(what: &str, width: u32, height: u32) -> Result<()> {
    require(width > 0 && height > 0, what, format_args!("{width}x{height}"), "at least 1x1")?;
    if width.max(height) > MAX_IMAGE_SIDE {
        return Err(Error::limit(format!("{what} is {width}x{height}, past the limit of {MAX_IMAGE_SIDE} a side")));
    }
    Ok(())
}

/// How light above 1 is brought into an image's range. The curves are those of three.js.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToneCurve {
    /// Light is clamped.
    #[default]
    None,
    /// `c / (1 + c)` in each channel.
    Reinhard,
    /// Stephen Hill's fit of the ACES film look, with light first divided by 0.6.
    Aces,
    /// AgX, which takes bright colours toward white.
    Agx,
    /// Khronos PBR Neutral, which keeps base colours true.
    Neutral,
}

/// How linear light becomes bytes: exposure, then a curve, then sRGB.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tone {
    /// Multiplies the light. It must be finite and not negative.
    pub exposure: f32,
    /// The curve.
    pub curve: ToneCurve,
}

impl Tone {
    /// An exposure and a curve.
    pub const fn new(exposure: f32, curve: ToneCurve) -> Self {
        Self { exposure, curve }
    }

    pub(crate) fn validate(&self) -> Result<()> {
        require_non_negative("the exposure", self.exposure)
    }
}

/// An exposure of 1 and no curve, with which an unlit colour comes out as the bytes that went in.
impl Default for Tone {
    fn default() -> Self {
        Self::new(1.0, ToneCurve::None)
    }
}

/// The samples in each pixel. Coverage and depth are found at each, and a triangle is shaded once for the pixel, at the
/// middle of the samples that it covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Samples {
    /// One, at the centre: no anti-aliasing.
    #[default]
    One = 1,
    /// Four, at Vulkan's standard positions.
    Four = 4,
    /// Sixteen, likewise.
    Sixteen = 16,
}

pub(crate) const MOST_SAMPLES: usize = Samples::Sixteen.count();

impl Samples {
    /// 1, 4 or 16.
    pub const fn count(self) -> usize {
        self as usize
    }

    /// Each sample's place, in sixteenths of a pixel from the centre.
    pub(crate) const fn offsets(self) -> &'static [Offset<Scalar>] {
        macro_rules! offsets {
            ($(($x:literal, $y:literal))*) => { &[$(Offset { x: I($x), y: I($y) }),*] };
        }
        match self {
            Self::One => offsets!((0, 0)),
            Self::Four => offsets!((-2, -6)(6, -2)(-6, 2)(2, 6)),
            Self::Sixteen => offsets! {
                (1, 1) (-1, -3) (-3, 2) (4, -1) (-5, -2) (2, 5) (5, 3) (3, -5)
                (-2, 6) (0, -7) (-4, -6) (-6, 4) (-8, 0) (7, -4) (6, 7) (-7, -8)
            },
        }
    }

    /// The most that an offset is along either axis.
    pub(crate) fn spread(self) -> i32 {
        self.offsets().iter().map(|offset| offset.x.0.abs().max(offset.y.0.abs())).fold(0, i32::max)
    }
}

/// The order in which a scene's blended fragments are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// From far to near at each sample, however many there are, with ties in scene order.
    #[default]
    Pixel,
    /// Whole parts from far to near, as OpenGL programs have them. It is wrong within a part and where parts cross, and
    /// is for comparing with those programs.
    Part,
}

/// The rules by which light becomes a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Look {
    /// glTF's shading. Light is blended and averaged, and then goes through the [`Tone`] and sRGB.
    #[default]
    Linear,
    /// pyrender's, for pictures that must match its own. Every lit material has its one shading model, which ends in a gamma of 2.2.
    /// Those values are blended and averaged, and stored as they are: so are an unlit colour, the fog's and the background, and
    /// none is divided by alpha. There is no tone. Colour and emissive maps must be [data textures](crate::Texture::data) of sRGB bytes.
    Pyrender,
}

/// How to render a scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RenderSettings {
    /// The image's width, in pixels.
    pub width: u32,
    /// The image's height, in pixels.
    pub height: u32,
    /// The samples in each pixel.
    pub samples: Samples,
    /// The order of blended fragments.
    pub order: Order,
    /// The most taps, from 1 to 16, of a texture that is seen at a slant. If not set, it is 16 with several samples and 1
    /// with one.
    pub anisotropy: Option<u32>,
    /// From this alpha on, a fragment that is blended by its alpha is a surface in the data outputs. It is from 0 to 1,
    /// and 1 by default.
    pub data_alpha: f32,
    /// Exposure and the tone curve.
    pub tone: Tone,
    /// The rules for shading and for bytes.
    pub look: Look,
    /// If set, this takes the place of every material's shading.
    pub view: Option<Shading>,
    /// How points and lines are drawn.
    pub strokes: Strokes,
    /// Whether parts past the fog's reach are skipped where that cannot show. It changes no byte, and is on by default.
    pub skip_fogged: bool,
    /// Whether [`Stats::stages`](crate::Stats::stages) is filled in. Timing slows a frame a little.
    pub time_stages: bool,
    pub(crate) outputs: Outputs,
}

impl RenderSettings {
    /// The defaults, for an image of this size.
    pub fn new(width: u32, height: u32) -> Self {
        let (samples, order, anisotropy, tone, look, view, strokes, outputs) = Default::default();
        let (data_alpha, skip_fogged, time_stages) = (1.0, true, false);
        Self {
            width,
            height,
            samples,
            order,
            anisotropy,
            data_alpha,
            tone,
            look,
            view,
            strokes,
            skip_fogged,
            time_stages,
            outputs,
        }
    }

    /// Sets [`order`](Self::order).
    #[must_use]
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Sets [`anisotropy`](Self::anisotropy).
    #[must_use]
    pub fn with_anisotropy(self, taps: u32) -> Self {
        Self { anisotropy: Some(taps), ..self }
    }

    /// Sets [`data_alpha`](Self::data_alpha).
    #[must_use]
    pub fn with_data_alpha(self, data_alpha: f32) -> Self {
        Self { data_alpha, ..self }
    }

    /// The samples and the most taps that are drawn with. Data is the same with any, so a frame of data alone has one.
    pub(super) fn samples_and_taps(&self) -> Result<(Samples, u32)> {
        let taps = self.anisotropy.unwrap_or(if self.samples == Samples::One { 1 } else { MOST_TAPS });
        require((1..=MOST_TAPS).contains(&taps), "the anisotropy", taps, "from 1 to 16")?;
        Ok(if self.outputs.has_color() { (self.samples, taps) } else { (Samples::One, 1) })
    }

    /// Sets [`samples`](Self::samples).
    #[must_use]
    pub fn with_samples(self, samples: Samples) -> Self {
        Self { samples, ..self }
    }

    /// Asks for an output as well as the picture, and as well as those asked for before.
    #[must_use]
    pub fn with_output(self, output: Output) -> Self {
        Self { outputs: self.outputs.with(output), ..self }
    }

    /// Asks for the data outputs alone, which are the same and take much less time: nothing is shaded or blended, and
    /// the frame has no [pixels](crate::Frame::pixels). With [`Output::Light`] it changes nothing.
    #[must_use]
    pub fn without_color(self) -> Self {
        Self { outputs: self.outputs.without_color(), ..self }
    }

    /// The outputs that have been asked for.
    pub fn outputs(&self) -> impl Iterator<Item = Output> + use<> {
        self.outputs.iter()
    }

    /// Sets [`tone`](Self::tone).
    #[must_use]
    pub fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Sets [`view`](Self::view).
    #[must_use]
    pub fn with_view(self, view: Shading) -> Self {
        Self { view: Some(view), ..self }
    }
}

/// 1920x1080.
impl Default for RenderSettings {
    fn default() -> Self {
        Self::new(1920, 1080)
    }
}
