//! NumPy's arrays as slices, and back.

use bytemuck::Pod;
use fogbow::glam::{DAffine3, DMat4};
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn};
use pyo3::prelude::*;

use crate::errors::{Result, invalid};

pub type Array<'py, T> = PyReadonlyArrayDyn<'py, T>;
pub type NewArray<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// A contiguous array's numbers, in groups.
pub fn items<'a, T: Element + Pod, Item: Pod>(array: &'a Array<T>) -> Result<&'a [Item]> {
    let items = array.as_slice().ok().and_then(|numbers| bytemuck::try_cast_slice(numbers).ok());
    items.ok_or_else(|| invalid("an array is not contiguous, or has the wrong shape"))
}

/// A copy of those, if there is an array.
pub fn copied<T: Element + Pod, Item: Pod>(array: &Option<Array<T>>) -> Result<Option<Vec<Item>>> {
    array.as_ref().map(|array| items(array).map(Vec::from)).transpose()
}

pub fn new_rows<'py, T: Element, const N: usize>(py: Python<'py>, rows: Vec<[T; N]>) -> PyResult<NewArray<'py, T>> {
    let shape = vec![rows.len(), N];
    PyArray1::from_vec(py, rows.into_flattened()).reshape(shape)
}

/// A matrix of 4x4, row by row.
pub type Rows = [f64; 16];

pub fn affine(rows: &Rows) -> DAffine3 {
    DAffine3::from_mat4(DMat4::from_cols_array(rows).transpose())
}

pub fn rows(transform: DAffine3) -> Rows {
    DMat4::from(transform).transpose().to_cols_array()
}

pub fn affines(array: &Array<f64>) -> Result<Vec<DAffine3>> {
    Ok(items::<_, Rows>(array)?.iter().map(affine).collect())
}

pub fn one_affine(array: &Array<f64>) -> Result<DAffine3> {
    items::<_, Rows>(array)?.first().map(affine).ok_or_else(|| invalid("a pose is empty"))
}
