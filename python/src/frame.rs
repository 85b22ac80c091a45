//! A finished frame, whose memory NumPy's arrays share.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::PathBuf;

use bytemuck::cast_slice;
use fogbow::Output;
use fogbow::image::{ImageFormat, RgbaImage};
use numpy::ndarray::ArrayViewD;
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;

use crate::arrays::{Array, NewArray, items};
use crate::errors::{Result, choose, invalid};
use crate::material::image;
use crate::pool;

const OUTPUTS: &[(&str, Option<Output>)] = &[
    ("color", None),
    ("light", Some(Output::Light)),
    ("depth", Some(Output::Depth)),
    ("normals", Some(Output::Normals)),
    ("ids", Some(Output::Ids)),
    ("triangle_ids", Some(Output::TriangleIds)),
    ("veil", Some(Output::Veil)),
    ("positions", Some(Output::Positions)),
];

/// None is the picture.
pub fn output(name: &str) -> Result<Option<Output>> {
    choose("an entry of outputs", name, OUTPUTS)
}

#[pyclass(frozen, module = "fogbow._native")]
pub struct Frame(pub fogbow::Frame);

/// An array over some of a `frame`'s own `numbers`.
#[allow(unsafe_code)]
fn view<'py, T: Element>(
    frame: &Bound<'py, Frame>,
    numbers: Option<&[T]>,
    channels: usize,
) -> Option<Bound<'py, PyAny>> {
    let own = &frame.get().0;
    let shape = [own.height() as usize, own.width() as usize, channels];
    let view = ArrayViewD::from_shape(&shape[..if channels == 1 { 2 } else { 3 }], numbers?).ok()?;
    // SAFETY: the array keeps the frame alive, and a frozen frame never moves or frees its planes.
    Some(unsafe { PyArrayDyn::borrow_from_array(&view, frame.clone().into_any()) }.into_any())
}

#[pymethods]
impl Frame {
    /// From a copy of its picture, and of the bits of its outputs.
    #[new]
    fn new(color: Array<u8>, outputs: HashMap<String, Array<u32>>) -> Result<Self> {
        let mut frame = fogbow::Frame::from(image(&color)?);
        for (name, words) in &outputs {
            output(name)?
                .map(|output| Ok::<_, crate::errors::Error>(frame.set_output(output, items(words)?)?))
                .transpose()?;
        }
        Ok(Self(frame))
    }

    fn array<'py>(this: &Bound<'py, Self>, name: &str) -> Result<Option<Bound<'py, PyAny>>> {
        let frame = &this.get().0;
        Ok(match output(name)? {
            None => view(this, Some(frame.as_bytes()), 4),
            Some(Output::Light) => view::<f32>(this, frame.light().map(cast_slice), 4),
            Some(Output::Normals) => view::<f32>(this, frame.normals().map(cast_slice), 3),
            Some(Output::Positions) => view::<f32>(this, frame.positions().map(cast_slice), 3),
            Some(Output::Ids) => view(this, frame.ids(), 1),
            Some(Output::TriangleIds) => view(this, frame.triangle_ids(), 1),
            Some(Output::Veil) => view(this, frame.veil(), 1),
            Some(_) => view(this, frame.depth(), 1),
        })
    }

    /// A copy of the picture without its alpha.
    fn rgb<'py>(&self, py: Python<'py>) -> PyResult<NewArray<'py, u8>> {
        let pixels = Vec::from_iter(self.0.pixels().iter().map(|&[r, g, b, _]| [r, g, b]));
        PyArray1::from_vec(py, pixels.into_flattened()).reshape(vec![
            self.0.height() as usize,
            self.0.width() as usize,
            3,
        ])
    }

    fn save(&self, py: Python, path: PathBuf, name: &str, is_raw: bool) -> Result<()> {
        match output(name)? {
            None if is_raw => Err(invalid("raw is for depth and ids, and not for color")),
            None => pool::run(py, || self.0.save(path)),
            Some(output) if is_raw => pool::run(py, || self.0.save_raw_png(output, path)),
            Some(output) => pool::run(py, || self.0.save_output(output, path)),
        }
    }

    fn png(&self) -> Result<Vec<u8>> {
        let mut bytes = Cursor::new(Vec::new());
        RgbaImage::from(self.0.clone())
            .write_to(&mut bytes, ImageFormat::Png)
            .map_err(|error| invalid(error.to_string()))?;
        Ok(bytes.into_inner())
    }

    /// Each id, with its count of pixels and its box.
    fn boxes(&self) -> Vec<(u32, u64, [u32; 4])> {
        let boxes = self.0.boxes().into_iter().flatten();
        boxes.map(|it| (it.id, it.pixels, [it.rect.x, it.rect.y, it.rect.width, it.rect.height])).collect()
    }
}
