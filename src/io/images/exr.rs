//! Reads OpenEXR. The `image` crate's decoder refuses one that is grey, as many maps are.

use std::io::Cursor;

use exr::meta::MetaData;
use exr::prelude::{ReadChannels, ReadLayers, read};

use super::samples::Samples;
use crate::error::{Error, Result};
use crate::memory::try_filled;

fn broken(error: impl std::fmt::Display) -> Error {
    Error::invalid(format!("the image is damaged or cut off: {error}"))
}

/// The size, and the bytes that a pixel takes as it is decoded.
pub(super) fn header(bytes: &[u8]) -> Result<((u32, u32), u64)> {
    let meta = MetaData::read_from_buffered(bytes, false).map_err(broken)?;
    let header = meta.headers.first().filter(|header| !header.deep).ok_or_else(|| broken("it has no flat layer"))?;
    let [width, height] =
        [header.layer_size.0, header.layer_size.1].map(|side| u32::try_from(side).unwrap_or(u32::MAX));
    // The table of its blocks is allocated before it is read.
    if meta.headers.iter().any(|header| header.chunk_count > bytes.len() / 8) {
        return Err(broken("it has fewer blocks than it says"));
    }
    Ok(((width, height), 4 * (4 + header.channels.list.len() as u64)))
}

pub(super) fn samples(bytes: &[u8]) -> Result<Samples> {
    let reader = read().no_deep_data().largest_resolution_level().all_channels().first_valid_layer();
    let layer = reader.all_attributes().non_parallel().from_buffered(Cursor::new(bytes)).map_err(broken)?.layer_data;
    let all = &layer.channel_data.list;
    let find = |name: &str| all.iter().find(|channel| channel.name.to_string().rsplit('.').next() == Some(name));
    let colors: Option<Vec<_>> = ["R", "G", "B"].into_iter().map(find).collect();
    let mut channels =
        colors.or_else(|| Some(vec![find("Y").or(all.last())?])).ok_or_else(|| broken("it has no channel"))?;
    let alpha = find("A").filter(|_| all.len() > 1);
    channels.extend(alpha);
    let mut floats = try_filled(layer.size.area() * channels.len(), [0; 4], "the image")?;
    for (first, channel) in channels.iter().enumerate() {
        let places = floats.iter_mut().skip(first).step_by(channels.len());
        places.zip(channel.sample_data.values_as_f32()).for_each(|(place, value)| *place = value.to_ne_bytes());
    }
    Ok(Samples { bytes: floats.into_flattened(), channels: channels.len(), size: 4, is_premultiplied: alpha.is_some() })
}
