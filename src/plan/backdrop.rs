//! Lays a finished picture over a colour or another picture. It works on sRGB bytes, as an image editor does, so the
//! backdrop goes through no exposure and no tone curve.

use image::RgbaImage;
use rayon::prelude::*;

use super::Frame;
use crate::error::{Result, require};
use crate::rules::srgb;
use crate::scene::Color;

impl Frame {
    /// Lays the frame's bytes over a colour, which then shows as it is under any [`Tone`](crate::Tone). Draw the frame
    /// over [`Color::TRANSPARENT`]. Its outputs do not change.
    pub fn lay_over_color(&mut self, color: Color) {
        let steps: [f64; 255] = std::array::from_fn(|below| srgb::to_light((below as f64 + 0.5) / 255.0));
        let [r, g, b] = color.rgb().map(|light| steps.partition_point(|&step| step <= f64::from(light)) as u8);
        let below = [r, g, b, (color.a * 255.0).round() as u8];
        self.bytes.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = over(*pixel, below));
    }

    /// As [`lay_over_color`](Self::lay_over_color), over a picture with straight alpha. One of another size is scaled
    /// to cover the frame, and cropped about its middle.
    ///
    /// # Errors
    /// If the picture has no pixels.
    pub fn lay_over(&mut self, picture: &RgbaImage) -> Result<()> {
        let (width, height) = picture.dimensions();
        require(width > 0 && height > 0, "the backdrop's size", [width, height], "above zero")?;
        let (pixels, source) = (self.bytes.as_chunks_mut().0, picture.as_raw().as_chunks().0);
        if pixels.is_empty() || (width, height) == (self.width, self.height) {
            pixels.iter_mut().zip(source).for_each(|(pixel, &below)| *pixel = over(*pixel, below));
            return Ok(());
        }
        crate::threads::start()?;
        let step = (f64::from(width) / f64::from(self.width)).min(f64::from(height) / f64::from(self.height));
        let (columns, rows) = (tents(self.width, width, step), tents(self.height, height, step));
        pixels.par_chunks_mut(columns.len()).zip(&rows).for_each(|(pixels, row)| {
            for (pixel, column) in pixels.iter_mut().zip(&columns).filter(|(pixel, _)| pixel[3] < u8::MAX) {
                *pixel = over(*pixel, filtered(source, width as usize, column, row));
            }
        });
        Ok(())
    }
}

/// With straight alpha, and correctly rounded.
fn over(above: [u8; 4], below: [u8; 4]) -> [u8; 4] {
    match above[3] {
        0 => below,
        u8::MAX => above,
        alpha => {
            let (upper, lower) = (255 * u32::from(alpha), u32::from(255 - alpha) * u32::from(below[3]));
            let sum = upper + lower;
            let mix = |k: usize| ((u32::from(above[k]) * upper + u32::from(below[k]) * lower + sum / 2) / sum) as u8;
            [mix(0), mix(1), mix(2), ((sum + 127) / 255) as u8]
        }
    }
}

/// The columns or rows of the backdrop that one of the frame's takes, each with its weight.
type Tent = Vec<(usize, f32)>;

/// One for each of `count` places, which are a `step` apart about the middle of the backdrop's `length`.
fn tents(count: u32, length: u32, step: f64) -> Vec<Tent> {
    let (reach, last) = (step.max(1.0), f64::from(length - 1));
    let tent = |place: u32| {
        let middle = last / 2.0 + (f64::from(place) - f64::from(count - 1) / 2.0) * step;
        let taken = (middle - reach).ceil() as usize..=(middle + reach).min(last) as usize;
        taken.map(|at| (at, (reach - (at as f64 - middle).abs()).max(0.0) as f32)).collect()
    };
    (0..count).map(tent).collect()
}

/// Colours are weighted by their alpha, so that a clear pixel's does not show.
fn filtered(source: &[[u8; 4]], width: usize, columns: &Tent, rows: &Tent) -> [u8; 4] {
    let (mut sum, mut weights) = (glam::DVec4::ZERO, 0.0);
    for &(y, down) in rows {
        for &(x, across) in columns {
            let ([r, g, b, alpha], weight) = (source[y * width + x].map(f64::from), f64::from(down * across));
            sum += glam::dvec4(r, g, b, 1.0) * (alpha * weight);
            weights += weight;
        }
    }
    let color = if sum.w > 0.0 { sum.truncate() / sum.w } else { glam::DVec3::ZERO };
    color.extend(sum.w / weights).to_array().map(|value| (value + 0.5) as u8)
}
