//! The caller's memory for a batch of worlds.

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::output::{OUTPUTS, Outputs};
use super::settings::check_size;
use super::{Frame, Output, RenderSettings};
use crate::error::{Result, require};

/// Where [`render_batch`](crate::Renderer::render_batch) puts its [`Worlds`](crate::Worlds). Each array has an entry for
/// each pixel, world by world and in each row by row from the top.
///
/// What has an array is drawn, whatever outputs the settings ask for. With none at all, those are drawn and not kept, which
/// times the drawing alone.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct WorldArrays<'a> {
    /// As [`Frame::pixels`].
    pub pixels: Option<&'a mut [[u8; 4]]>,
    /// [`Output::Light`].
    pub light: Option<&'a mut [[f32; 4]]>,
    /// [`Output::Depth`].
    pub depth: Option<&'a mut [f32]>,
    /// [`Output::Normals`].
    pub normals: Option<&'a mut [[f32; 3]]>,
    /// [`Output::Ids`].
    pub ids: Option<&'a mut [u32]>,
    /// [`Output::TriangleIds`].
    pub triangle_ids: Option<&'a mut [u32]>,
    /// [`Output::Veil`].
    pub veil: Option<&'a mut [f32]>,
    /// [`Output::Positions`].
    pub positions: Option<&'a mut [[f32; 3]]>,
}

/// Those arrays as bytes, once they are checked: the picture's, and then each output's. Each has the bytes of one world with it.
pub(crate) struct Planes<'a>(pub(crate) [Option<(&'a mut [u8], usize)>; 1 + OUTPUTS]);

impl<'a> WorldArrays<'a> {
    /// Checks that they fit so many `worlds`, and also gives the settings that fill them.
    pub(crate) fn for_worlds(self, worlds: usize, settings: &RenderSettings) -> Result<(Planes<'a>, RenderSettings)> {
        fn bytes<T: Pod>(array: Option<&mut [T]>) -> Option<(&mut [u8], usize)> {
            array.map(|array| (cast_slice_mut(array), size_of::<T>()))
        }
        let (width, height) = (settings.width, settings.height);
        check_size("the image's size", width, height)?;
        let Self { pixels, light, depth, normals, ids, triangle_ids, veil, positions } = self;
        let mut planes = [
            bytes(pixels),
            bytes(light),
            bytes(depth),
            bytes(normals),
            bytes(ids),
            bytes(triangle_ids),
            bytes(veil),
            bytes(positions),
        ];
        let mut outputs = if planes[0].is_some() { Outputs::default() } else { Outputs::default().without_color() };
        for (plane, output) in planes.iter_mut().zip([None].into_iter().chain(Output::ALL.iter().copied().map(Some))) {
            let Some((array, size)) = plane else { continue };
            let (length, pixels) = (array.len() / *size, width as usize * height as usize);
            let field = format!("the length of the array of {}", output.map_or("pixels", Output::name));
            let rule = format_args!("{worlds} worlds times {width}x{height} pixels");
            require(Some(length) == worlds.checked_mul(pixels), &field, length, rule)?;
            (*size, outputs) = (*size * pixels, output.map_or(outputs, |output| outputs.with(output)));
        }
        let planes = Planes(planes);
        let outputs = if planes.is_empty() { settings.outputs } else { outputs };
        Ok((planes, RenderSettings { outputs, ..*settings }))
    }
}

impl Planes<'_> {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Copies in the `frame` of the `world` with that number.
    pub(crate) fn put(&mut self, world: usize, frame: &Frame) {
        let drawn = [&frame.bytes[..]].into_iter().chain(frame.planes.iter().map(|words| cast_slice(words)));
        for (plane, drawn) in self.0.iter_mut().zip(drawn) {
            plane.iter_mut().for_each(|(array, size)| array[world * *size..][..*size].copy_from_slice(drawn));
        }
    }
}
