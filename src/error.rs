//! The one error type of the crate.

use std::fmt;

/// The result of a call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. Its `Display` is one plain line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The broad class of an [`Error`], for programs that react to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument, a field or a file's content breaks a documented rule.
    InvalidInput,
    /// The input is past a stated limit, or there is no memory for it.
    Limit,
    /// A file could not be read or written.
    Io,
    /// There is no GPU adapter to draw with.
    NoAdapter,
    /// The GPU or its driver failed.
    Gpu,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidInput, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    /// Says where the error arose, as in `batch 2: ...`.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// The broad class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Refuses `value` unless it `holds`, in words that name the field, its value and the `rule`.
pub(crate) fn require(holds: bool, field: &str, value: impl fmt::Debug, rule: impl fmt::Display) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(format!("{field} is {value:?}, but must be {rule}"))) }
}

/// Refuses a number that is infinite or NaN.
pub(crate) fn require_finite(field: &str, value: f32) -> Result<()> {
    require(value.is_finite(), field, value, "finite")
}

/// Refuses a number that is negative, infinite or NaN.
pub(crate) fn require_non_negative(field: &str, value: f32) -> Result<()> {
    require(value.is_finite() && value >= 0.0, field, value, "finite and not negative")
}

/// Refuses a list of numbers unless all are finite.
pub(crate) fn require_all_finite(field: &str, values: &[f32]) -> Result<()> {
    require(values.iter().all(|value| value.is_finite()), field, values, "finite")
}
