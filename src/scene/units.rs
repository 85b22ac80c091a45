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

    /// This quantity per metre.
    pub const fn as_per_meter(self) -> f32 {
        self.0
    }
}
