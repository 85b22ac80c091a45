//! Builds textures. Each image is decoded once and dropped as soon as its textures are made, so that no more images
//! are in memory than there are threads.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use rayon::prelude::*;

use super::Source;
use super::buffers::read_uri;
use super::schema::{self, Whole};
use crate::error::{Error, ErrorKind, Result};
use crate::io::{Warnings, images};
use crate::scene::{Filter, Sampler, Texture, Wrap};

/// What a material takes an image's bytes for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Content {
    Color,
    Data,
}

/// By the index of a glTF texture. One that is left out has no entry.
pub(super) type Textures = BTreeMap<(Whole, Content), Texture>;

/// The textures to make of one image, each with the glTF textures that it stands for.
type Uses = HashMap<(Sampler, Content), Vec<Whole>>;

enum Outcome {
    Built(Textures),
    LeftOut(String),
}

pub(super) fn build_all(
    source: &Source,
    wanted: &BTreeSet<(Whole, Content)>,
    warnings: &mut Warnings,
) -> Result<Textures> {
    let document = source.document;
    let mut images: BTreeMap<Whole, Uses> = BTreeMap::new();
    for &(index, content) in wanted {
        let entry = index.of(&document.textures, "textures")?;
        let sampler = entry.sampler.map_or(Ok(Sampler::TRILINEAR), |k| sampler(k.of(&document.samplers, "samplers")?));
        let sampler = sampler.map_err(|error| error.within(format_args!("textures[{index}]")))?;
        match entry.source {
            Some(image) => images.entry(image).or_default().entry((sampler, content)).or_default().push(index),
            None => warnings.add(format!("textures[{index}] is left out: it has no PNG or JPEG image")),
        }
    }
    let outcomes: Vec<_> = images.par_iter().map(|(&image, uses)| build(source, image, uses)).collect();
    let mut textures = Textures::new();
    for outcome in outcomes {
        match outcome? {
            Outcome::Built(built) => textures.extend(built),
            Outcome::LeftOut(reason) => warnings.add(format!("a texture is left out: {reason}")),
        }
    }
    Ok(textures)
}

fn build(source: &Source, index: Whole, uses: &Uses) -> Result<Outcome> {
    let entry = index.of(&source.document.images, "images")?;
    let file_name = entry.uri.clone().filter(|uri| !uri.starts_with("data:"));
    let name = file_name.unwrap_or_else(|| format!("images[{index}]"));
    let bytes = match (&entry.uri, entry.buffer_view) {
        (_, Some(view)) => source.view(view).map(|(bytes, _)| Cow::Borrowed(bytes)),
        (Some(uri), None) => read_uri(uri, source.path).map(Cow::Owned),
        (None, None) => Err(Error::invalid("it has neither a uri nor a bufferView")),
    };
    let image = match bytes.and_then(|bytes| images::decode(&bytes)) {
        Ok(Some(image)) => image,
        Ok(None) => return Ok(Outcome::LeftOut(format!("{name} is neither PNG nor JPEG"))),
        Err(error) if error.kind() == ErrorKind::Io => return Ok(Outcome::LeftOut(error.to_string())),
        Err(error) => return Err(error.within(name)),
    };
    let mut built = Textures::new();
    for (&(sampler, content), indices) in uses {
        let make = if content == Content::Color { Texture::color } else { Texture::data };
        let texture = make(&image, sampler).map_err(|error| error.within(&name))?;
        built.extend(indices.iter().map(|&index| ((index, content), texture.clone())));
    }
    Ok(Outcome::Built(built))
}

/// Reads OpenGL's codes.
fn sampler(entry: &schema::Sampler) -> Result<Sampler> {
    use Filter::{Linear, Nearest};
    let unknown = |field: &str, code: usize| Error::invalid(format!("its sampler's {field} {code} is unknown"));
    let filters = |field: &str, code: Option<Whole>| match code.map(|code| code.0) {
        Some(9728) => Ok((Nearest, None)),
        Some(9729) => Ok((Linear, None)),
        Some(9984) => Ok((Nearest, Some(Nearest))),
        Some(9985) => Ok((Linear, Some(Nearest))),
        Some(9986) => Ok((Nearest, Some(Linear))),
        Some(9987) | None => Ok((Linear, Some(Linear))),
        Some(code) => Err(unknown(field, code)),
    };
    let wrap = |field: &str, code: Option<Whole>| match code.map(|code| code.0) {
        Some(10497) | None => Ok(Wrap::Repeat),
        Some(33648) => Ok(Wrap::Mirror),
        Some(33071) => Ok(Wrap::Clamp),
        Some(code) => Err(unknown(field, code)),
    };
    let (magnify, _) = filters("magFilter", entry.mag_filter)?;
    let (minify, mip) = filters("minFilter", entry.min_filter)?;
    Ok(Sampler { magnify, minify, mip, wrap_u: wrap("wrapS", entry.wrap_s)?, wrap_v: wrap("wrapT", entry.wrap_t)? })
}
