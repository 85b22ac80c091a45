//! The library's errors as Python's.

use fogbow::ErrorKind;
use pyo3::exceptions::{PyMemoryError, PyOSError, PyRuntimeError, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(
    fogbow,
    GpuError,
    PyRuntimeError,
    "There is no GPU adapter, it has failed, or it cannot be used in this process."
);

pub struct Error(PyErr);

pub type Result<T> = std::result::Result<T, Error>;

impl From<fogbow::Error> for Error {
    fn from(error: fogbow::Error) -> Self {
        let message = error.to_string();
        Self(match error.kind() {
            ErrorKind::Io => PyOSError::new_err(message),
            ErrorKind::NoAdapter | ErrorKind::Gpu => GpuError::new_err(message),
            ErrorKind::Limit if message.contains("not enough memory") => PyMemoryError::new_err(message),
            _ => PyValueError::new_err(message),
        })
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}

pub fn invalid(message: impl Into<String>) -> Error {
    Error(PyValueError::new_err(message.into()))
}

/// The value that has this `name` among the `choices` for an `argument`.
pub fn choose<T: Copy>(argument: &str, name: &str, choices: &[(&str, T)]) -> Result<T> {
    let names = || choices.iter().map(|(name, _)| format!("'{name}'")).collect::<Vec<_>>().join(", ");
    let found = choices.iter().find(|(known, _)| *known == name).map(|&(_, value)| value);
    found.ok_or_else(|| invalid(format!("{argument} is '{name}', but must be one of {}", names())))
}
