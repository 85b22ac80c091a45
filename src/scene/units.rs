//! Units as types, so that a fog's density cannot be given where its distance belongs.

/// A distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(f32);

impl Length {
    /// A distance of so many metres.
    pub const fn meters(meters: f32) -> Self {
        Self(meters)
    }

    /// This distance in metres.
    pub const fn as_meters(self) -> f32 {
        self.0
    }
}

/// One over a distance: the unit of a fog's density.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct InverseLength(f32);

impl InverseLength {
    /// So much per metre.
    pub const fn per_meter(per_meter: f32) -> Self {
        Self(per_meter)
    }

    /// The density of exp fog with this meteorological visibility, over which 5% of the light gets through.
    pub const fn of_visibility(visibility: Length) -> Self {
        const LN_20: f64 = 2.995_732_273_553_991;
        Self((LN_20 / visibility.0 as f64) as f32)
    }

    /// This quantity per metre.
    pub const fn as_per_meter(self) -> f32 {
        self.0
    }
}
