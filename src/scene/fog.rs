//! Fog as users set it. The curves themselves are in `rules::fog` and `rules::air`.

use super::{Color, InverseLength, Length};
use crate::error::{Result, require, require_all_finite, require_finite, require_non_negative};
use crate::lanes::{F, Scalar};
use crate::rules::air::{EXP_REACH, transmittance};
use crate::rules::fog::{self, FogCurve};

/// How the *veil*, the share of the fog's colour that shows, grows with distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FogKind {
    /// No fog.
    #[default]
    None,
    /// A smoothstep from `near` to `far`, as three.js's `Fog`.
    Linear,
    /// `1 - exp(-(density d)^2)`, as three.js's `FogExp2`. It is exactly 1 from `4.2 / density` on.
    Exp2,
    /// A real medium, which follows the ray from the eye whatever the metric. It may thin with height and scatter
    /// light, and it hides the background as it would a surface at infinity.
    Exp,
}

/// Which way exp fog scatters light.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum FogPhase {
    /// Henyey and Greenstein's function, with the mean cosine of the angle: from -0.99 to 0.99. The default is 0.6.
    HenyeyGreenstein(f32),
    /// Mie scattering by water droplets, with their median diameter in micrometres: from 2 to 100. It makes a fogbow.
    Droplets(f32),
}

impl Default for FogPhase {
    fn default() -> Self {
        Self::HenyeyGreenstein(0.6)
    }
}

/// Which distance the fog is a function of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FogMetric {
    /// How far in front of the camera a fragment is.
    #[default]
    Depth,
    /// How far from the eye a fragment is, so that turning the camera changes nothing's fog.
    Distance,
}

/// A scene's fog. Make one with [`no_fog`], [`linear_fog`], [`exp2_fog`] or [`exp_fog`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fog {
    /// The curve.
    pub kind: FogKind,
    /// What fully fogged things look like. Its alpha is not used.
    pub color: Color,
    /// Where linear fog begins.
    pub near: Length,
    /// Where linear fog hides everything.
    pub far: Length,
    /// How thick exp2 or exp fog is.
    pub density: InverseLength,
    /// The distance that linear and exp2 fog take.
    pub metric: FogMetric,
    /// The height in metres at which exp fog has its `density`.
    pub base: f64,
    /// The rise over which exp fog thins by a factor of e. It is infinite for a uniform fog.
    pub scale: Length,
    /// The share of the lights' light that exp fog scatters, from 0 to 1.
    pub scatter: f32,
    /// Which way it scatters that.
    pub phase: FogPhase,
}

/// No fog, as a new scene has. The other fields hold their defaults.
pub fn no_fog() -> Fog {
    Fog {
        kind: FogKind::None,
        color: Color::srgb(0xa0, 0xaa, 0xbe),
        near: Fog::DEFAULT_NEAR,
        far: Fog::DEFAULT_FAR,
        density: Fog::DEFAULT_DENSITY,
        metric: FogMetric::Depth,
        base: 0.0,
        scale: Length::meters(f32::INFINITY),
        scatter: 0.0,
        phase: FogPhase::default(),
    }
}

/// Fog that begins at `near` and hides everything from `far` on.
///
/// # Errors
/// If a number is not finite, `near` is negative, or `far` is not past `near`.
pub fn linear_fog(color: Color, near: Length, far: Length) -> Result<Fog> {
    let fog = Fog { kind: FogKind::Linear, color, near, far, ..no_fog() };
    fog.validate().map(|()| fog)
}

/// Fog that thickens with the square of distance. A density of 0 changes nothing.
///
/// # Errors
/// If a number is not finite or `density` is negative.
pub fn exp2_fog(color: Color, density: InverseLength) -> Result<Fog> {
    let fog = Fog { kind: FogKind::Exp2, color, density, ..no_fog() };
    fog.validate().map(|()| fog)
}

/// A uniform medium with this extinction, which scatters no light. A density of 0 changes nothing.
///
/// ```
/// use fogbow::{Color, FogPhase, InverseLength, Length, exp_fog};
///
/// let density = InverseLength::of_visibility(Length::meters(200.0));
/// let mist = exp_fog(Color::srgb(90, 100, 120), density)?.with_height(0.0, Length::meters(12.0));
/// let lit = mist.with_scatter(0.9).with_phase(FogPhase::Droplets(20.0));
/// # lit.validate()?;
/// # Ok::<(), fogbow::Error>(())
/// ```
///
/// # Errors
/// If a number is not finite or `density` is negative.
pub fn exp_fog(color: Color, density: InverseLength) -> Result<Fog> {
    let fog = Fog { kind: FogKind::Exp, color, density, ..no_fog() };
    fog.validate().map(|()| fog)
}

impl Fog {
    /// three.js's default start of linear fog.
    pub const DEFAULT_NEAR: Length = Length::meters(1.0);
    /// three.js's default end of linear fog.
    pub const DEFAULT_FAR: Length = Length::meters(1000.0);
    /// three.js's default density of exp2 fog.
    pub const DEFAULT_DENSITY: InverseLength = InverseLength::per_meter(0.00025);

    /// This fog with another metric.
    #[must_use]
    pub fn with_metric(self, metric: FogMetric) -> Self {
        Self { metric, ..self }
    }

    /// Sets [`base`](Self::base) and [`scale`](Self::scale).
    #[must_use]
    pub fn with_height(self, base: f64, scale: Length) -> Self {
        Self { base, scale, ..self }
    }

    /// Sets [`scatter`](Self::scatter).
    #[must_use]
    pub fn with_scatter(self, scatter: f32) -> Self {
        Self { scatter, ..self }
    }

    /// Sets [`phase`](Self::phase).
    #[must_use]
    pub fn with_phase(self, phase: FogPhase) -> Self {
        Self { phase, ..self }
    }

    /// Whether this fog changes anything.
    pub fn is_on(&self) -> bool {
        self.unchecked_view().is_on()
    }

    /// Checks the fields, as every draw does.
    ///
    /// # Errors
    /// As [`FogView::validate`].
    pub fn validate(&self) -> Result<()> {
        self.color.validate("fog color")?;
        self.unchecked_view().validate()
    }

    fn unchecked_view(&self) -> FogView {
        FogView {
            kind: self.kind,
            color: self.color.rgb(),
            near: self.near.as_meters(),
            far: self.far.as_meters(),
            density: self.density.as_per_meter(),
            metric: self.metric,
            base: self.base,
            scale: self.scale.as_meters(),
            scatter: self.scatter,
            phase: self.phase,
        }
    }
}

impl Default for Fog {
    fn default() -> Self {
        no_fog()
    }
}

/// A [`Fog`] as plain numbers, which is how the rasterizers take it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FogView {
    /// The curve.
    pub kind: FogKind,
    /// Linear red, green and blue.
    pub color: [f32; 3],
    /// Where linear fog begins, in metres.
    pub near: f32,
    /// Where linear fog hides everything, in metres.
    pub far: f32,
    /// How thick exp2 or exp fog is, per metre.
    pub density: f32,
    /// The distance that linear and exp2 fog take.
    pub metric: FogMetric,
    /// The height in metres at which exp fog has its `density`.
    pub base: f64,
    /// The rise over which exp fog thins by a factor of e, in metres. It is infinite for a uniform fog.
    pub scale: f32,
    /// The share of the lights' light that exp fog scatters, from 0 to 1.
    pub scatter: f32,
    /// Which way it scatters that.
    pub phase: FogPhase,
}

impl FogView {
    /// The plain numbers of `fog`.
    ///
    /// # Errors
    /// As [`Fog::validate`].
    pub fn new(fog: &Fog) -> Result<Self> {
        fog.validate().map(|()| fog.unchecked_view())
    }

    /// No fog.
    pub fn none() -> Self {
        no_fog().unchecked_view()
    }

    /// Whether this fog changes anything.
    pub fn is_on(&self) -> bool {
        match self.kind {
            FogKind::None => false,
            FogKind::Linear => true,
            FogKind::Exp2 | FogKind::Exp => self.density > 0.0,
        }
    }

    /// Checks the fields, as every draw does.
    ///
    /// # Errors
    /// Names the field and its value: if any number is not finite; for linear fog, if `near` is negative or `far`
    /// is not past it; for exp2 and exp fog, if `density` is negative; for exp fog, if `scale` is not positive, or
    /// `scatter` or `phase` is out of its range. Only `scale` may be infinite.
    pub fn validate(&self) -> Result<()> {
        require_all_finite("fog color", &self.color)?;
        require_finite("fog near", self.near)?;
        require_finite("fog far", self.far)?;
        require_finite("fog density", self.density)?;
        match self.kind {
            FogKind::None => Ok(()),
            FogKind::Linear => {
                require_non_negative("fog near", self.near)?;
                require(self.far > self.near, "fog far", self.far, format_args!("past near, {:?}", self.near))
            }
            FogKind::Exp2 => require_non_negative("fog density", self.density),
            FogKind::Exp => {
                require_non_negative("fog density", self.density)?;
                require(self.base.is_finite(), "fog base", self.base, "finite")?;
                require(self.scale > 0.0, "fog scale", self.scale, "positive")?;
                require((0.0..=1.0).contains(&self.scatter), "fog scatter", self.scatter, "from 0 to 1")?;
                match self.phase {
                    FogPhase::HenyeyGreenstein(g) => require(g.abs() <= 0.99, "fog phase hg", g, "from -0.99 to 0.99"),
                    FogPhase::Droplets(microns) => require(
                        (2.0..=100.0).contains(&microns),
                        "fog phase droplets",
                        microns,
                        "from 2 to 100 microns",
                    ),
                }
            }
        }
    }

    /// The veil at `distance` metres: 0 is clear and 1 is fog alone. For exp fog it is that of a level ray at its base.
    pub fn factor_at(&self, distance: f32) -> f32 {
        fog_factor(self.kind, distance, self.near, self.far, self.density)
    }

    /// Whether it is exp fog, and is on.
    pub(crate) fn is_medium(&self) -> bool {
        self.kind == FogKind::Exp && self.is_on()
    }

    pub(crate) fn scatters(&self) -> bool {
        self.is_medium() && self.scatter > 0.0
    }

    /// The distance from which the veil is exactly 1, whichever way a ray goes.
    pub(crate) fn reach(&self) -> f64 {
        match self.kind {
            FogKind::Linear => f64::from(self.far),
            FogKind::Exp2 if self.is_on() => f64::from(fog::EXP2_REACH) / f64::from(self.density),
            FogKind::Exp if self.is_on() && self.scale.is_infinite() => f64::from(EXP_REACH) / f64::from(self.density),
            _ => f64::INFINITY,
        }
    }
}

impl Default for FogView {
    fn default() -> Self {
        Self::none()
    }
}

/// The veil at `depth` metres: 0 is clear and 1 is fog alone. Both rasterizers run this very function.
///
/// Linear fog uses `near` and `far`, and exp2 and uniform exp fog `density`. They should pass [`FogView::validate`].
pub fn fog_factor(kind: FogKind, depth: f32, near: f32, far: f32, density: f32) -> f32 {
    let curve = FogCurve::new(near, far, density);
    match kind {
        FogKind::None => 0.0,
        FogKind::Linear => fog::linear_veil(curve, F(depth)).0,
        FogKind::Exp2 => fog::exp2_veil(curve, F(depth)).0,
        FogKind::Exp => 1.0 - transmittance::<Scalar>(F(density * depth.max(0.0))).0,
    }
}

/// One channel of fogged light: `surface (1 - veil) + fog veil`. Both rasterizers run this very function, on the
/// premultiplied colour and on the fog's colour times alpha.
pub fn fog_mix(surface: f32, fog: f32, veil: f32) -> f32 {
    fog::fog_mix::<Scalar>(F(surface), F(fog), F(veil)).0
}
