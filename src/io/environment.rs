//! Reads the pictures that surround a model: an environment, or a backdrop.

use std::path::Path;

use image::{Rgb32FImage, RgbaImage};

use super::context::Context;
use super::images::{Content, Encoded};
use super::warnings::Cost;
use super::{LoadOptions, in_file};
use crate::error::Result;
use crate::scene::Environment;

/// What [`load_environment`] read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoadedEnvironment {
    /// The light, at a strength of 1 and not turned.
    pub environment: Environment,
    /// What was wrong with the picture and what was done about it: a plain line each.
    pub warnings: Vec<String>,
}

/// Reads an equirectangular picture as an [`Environment`]: `.hdr`, `.exr`, or any other that a texture may be. Floats
/// are radiance, integers are sRGB, and alpha is ignored. Of the options, the root, the limits and `strict` apply.
///
/// Values that are NaN or negative become 0, infinite ones become the greatest of the rest, and a picture that is not
/// twice as wide as high is stretched. Each gives a warning.
///
/// [`FileLedger::add_file`](crate::FileLedger::add_file) keeps a run's outputs from replacing the file.
///
/// ```no_run
/// let loaded = fogbow::load_environment("meadow.hdr", &fogbow::LoadOptions::default())?;
/// let environment = loaded.environment.with_turn(90.0);
/// # Ok::<(), fogbow::Error>(())
/// ```
///
/// # Errors
/// Names the file and the cause, if it cannot be read, lies outside the root, is damaged or of an unknown format, or is
/// past one of the [`Limits`](crate::Limits); or if the options are strict and there is a warning.
pub fn load_environment(path: impl AsRef<Path>, options: &LoadOptions) -> Result<LoadedEnvironment> {
    let path = path.as_ref();
    read_environment(path, options).map_err(|error| in_file(path, error))
}

/// Reads a picture as sRGB bytes with straight alpha, such as one to lay a frame over. It may be of any format that a
/// texture may. Of the options, the root and the limits apply.
///
/// # Errors
/// As [`load_environment`] with strict options, so a JPEG that may be cut off is refused.
pub fn load_picture(path: impl AsRef<Path>, options: &LoadOptions) -> Result<RgbaImage> {
    let path = path.as_ref();
    read_picture(path, &options.clone().with_strict(true)).map_err(|error| in_file(path, error))
}

fn read_picture(path: &Path, options: &LoadOptions) -> Result<RgbaImage> {
    let context = Context::new(path, options)?;
    let image = Encoded::open_alone(&context)?.pixels(Content::Color)?;
    context.into_warnings().map(|_| image)
}

fn read_environment(path: &Path, options: &LoadOptions) -> Result<LoadedEnvironment> {
    let context = Context::new(path, options)?;
    let image = radiance(&Encoded::open_alone(&context)?, &context)?;
    let warnings = context.into_warnings()?;
    Ok(LoadedEnvironment { environment: Environment::new(&image)?, warnings })
}

/// An environment's picture, mended where it must be.
pub(super) fn radiance(encoded: &Encoded, context: &Context) -> Result<Rgb32FImage> {
    let mut image = encoded.light(context)?;
    let (width, height) = image.dimensions();
    if width != 2 * height {
        let size = format_args!("the environment is {width}x{height}");
        context.warn(Cost::Remark, format_args!("{size}, which is not 2:1: it is stretched over the sphere"));
    }
    if !image.iter().all(|value| (0.0..f32::INFINITY).contains(value)) {
        mend(&mut image, context);
    }
    Ok(image)
}

/// An infinity is most often a sun that was too bright for a half float, so it stays the brightest thing there is.
fn mend(image: &mut Rgb32FImage, context: &Context) {
    let greatest = image.iter().copied().filter(|value| value.is_finite()).fold(0.0, f32::max);
    let mut replace = |fault: &str, is_bad: fn(f32) -> bool, stand_in: f32| {
        let (mut count, mut first) = (0, None);
        for (x, y, texel) in image.enumerate_pixels_mut().filter(|(.., texel)| texel.0.into_iter().any(is_bad)) {
            texel.0 = texel.0.map(|value| if is_bad(value) { stand_in } else { value });
            (count, first) = (count + 1, first.or(Some((x, y))));
        }
        if let Some((x, y)) = first {
            let others = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
            let cause = format_args!("the environment is {fault} at texel {x},{y}{others}");
            context.warn(Cost::Remark, format_args!("{cause}: {stand_in} is taken"));
        }
    };
    replace("NaN", f32::is_nan, 0.0);
    replace("negative", |value| value < 0.0, 0.0);
    replace("infinite", f32::is_infinite, greatest);
}
