//! Finds where two pictures differ.

use super::{Frame, Output};
use crate::error::{Error, Result};

/// How two frames differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The count of pixels that differ in any of their four bytes, or in any bit of an output that both frames have.
    pub differing_pixels: u64,
    /// The largest difference between two bytes of the pictures.
    pub max_difference: u8,
    /// The column and row of the first pixel with that difference, if any pixel differs.
    pub worst_pixel: Option<(u32, u32)>,
}

/// Compares two frames byte by byte.
///
/// # Errors
/// If their sizes differ.
pub fn compare(a: &Frame, b: &Frame) -> Result<Comparison> {
    if (a.width, a.height) != (b.width, b.height) {
        let sizes = format!("{}x{} and {}x{}", a.width, a.height, b.width, b.height);
        return Err(Error::invalid(format!("frames of {sizes} cannot be compared: their sizes differ")));
    }
    let shared = |&output: &Output| Some((a.plane(output)?, b.plane(output)?, output.channels()));
    let unlike: Vec<_> = Output::ALL.iter().filter_map(shared).filter(|(a, b, _)| a != b).collect();
    let differs_at = |index: usize| unlike.iter().any(|&(a, b, n)| a[index * n..][..n] != b[index * n..][..n]);
    let mut result = Comparison::default();
    let colors = a.pixels().iter().zip(b.pixels()).chain(std::iter::repeat((&[0; 4], &[0; 4])));
    let pixels = colors.take(a.width as usize * a.height as usize);
    for (index, (p, q)) in pixels.enumerate().filter(|&(k, (p, q))| p != q || differs_at(k)) {
        result.differing_pixels += 1;
        let difference = p.iter().zip(q).map(|(p, q)| p.abs_diff(*q)).fold(0, u8::max);
        if difference > result.max_difference || result.worst_pixel.is_none() {
            result.max_difference = difference;
            result.worst_pixel = Some(((index % a.width as usize) as u32, (index / a.width as usize) as u32));
        }
    }
    Ok(result)
}
