//! Finds where two pictures differ.

use image::{Rgba, RgbaImage};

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
    let mut result = Comparison::default();
    for index in differing_pixels(a, b)? {
        result.differing_pixels += 1;
        let colors = a.pixels().get(index).zip(b.pixels().get(index));
        let difference = colors.map_or(0, |(p, q)| p.iter().zip(q).map(|(p, q)| p.abs_diff(*q)).fold(0, u8::max));
        if difference > result.max_difference || result.worst_pixel.is_none() {
            (result.max_difference, result.worst_pixel) = (difference, Some(position(a, index)));
        }
    }
    Ok(result)
}

/// A picture that is red at each pixel that [`compare`] counts, whether its colour or an output differs, and black
/// elsewhere. The red is full, since a difference of one bit matters as much as any.
///
/// # Errors
/// If their sizes differ.
pub fn difference(a: &Frame, b: &Frame) -> Result<Frame> {
    let mut image = RgbaImage::from_pixel(a.width, a.height, Rgba([0, 0, 0, 255]));
    for (x, y) in differing_pixels(a, b)?.map(|index| position(a, index)) {
        image.put_pixel(x, y, Rgba([255, 0, 0, 255]));
    }
    Ok(image.into())
}

/// The column and row of a frame's pixel with that index.
pub(crate) fn position(frame: &Frame, index: usize) -> (u32, u32) {
    ((index % frame.width as usize) as u32, (index / frame.width as usize) as u32)
}

/// The indices of the pixels that differ in their colour, or in an output that both frames have.
pub(crate) fn differing_pixels(a: &Frame, b: &Frame) -> Result<impl Iterator<Item = usize>> {
    if (a.width, a.height) != (b.width, b.height) {
        let sizes = format!("{}x{} and {}x{}", a.width, a.height, b.width, b.height);
        return Err(Error::invalid(format!("frames of {sizes} cannot be compared: their sizes differ")));
    }
    let shared = |&output: &Output| Some((a.plane(output)?, b.plane(output)?, output.channels()));
    let unlike: Vec<_> = Output::ALL.iter().filter_map(shared).filter(|(a, b, _)| a != b).collect();
    Ok((0..a.width as usize * a.height as usize).filter(move |&index| {
        a.pixels().get(index).zip(b.pixels().get(index)).is_some_and(|(p, q)| p != q)
            || unlike.iter().any(|&(a, b, n)| a[index * n..][..n] != b[index * n..][..n])
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_difference_marks_a_pixel_that_is_one_bit_off_in_its_colour_or_in_an_output() {
        let mut flat = Frame::from(RgbaImage::from_pixel(3, 1, Rgba([9, 9, 9, 255])));
        flat.planes[Output::Depth as usize].resize(3, "depth").unwrap();
        let mut other = flat.clone();
        other.bytes[6] ^= 1;
        other.planes[Output::Depth as usize][2] ^= 1;
        assert_eq!(difference(&flat, &other).unwrap().pixels(), [[0, 0, 0, 255], [255, 0, 0, 255], [255, 0, 0, 255]]);
    }
}
