//! Builds textures. Each image is decoded once and dropped as soon as its textures are made, so that no more images
//! are in memory than there are threads.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use percent_encoding::percent_decode_str;
use rayon::prelude::*;

use super::Source;
use super::buffers::read_uri;
use super::schema::{self, Whole};
use crate::error::{Error, Result};
use crate::io::images::{Encoded, decoded_bytes};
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

pub(super) fn build_all(source: &Source, wanted: &BTreeSet<(Whole, Content)>) -> Result<Textures> {
    let mut images: BTreeMap<Whole, Uses> = BTreeMap::new();
    for &(index, content) in wanted {
        if let Some((image, sampler)) = parts(source, index)? {
            images.entry(image).or_default().entry((sampler, content)).or_default().push(index);
        }
    }
    let open_for = |(&index, uses): (&Whole, &'_ Uses)| {
        let image = open(source, index)?;
        let each = image.as_ref().map_or(0, |image| decoded_bytes(image.size));
        source.context.spend(each * (uses.len() as u64 - 1)).map(|()| image)
    };
    let opened: Vec<_> = images.iter().map(open_for).collect::<Result<_>>()?;
    let opened: Vec<_> = opened.into_iter().zip(images.values()).collect();
    let outcomes: Vec<_> = opened.into_par_iter().filter_map(|(image, uses)| Some(build(&image?, uses))).collect();
    Ok(outcomes.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// The index of a texture's image, and its sampler, unless it is left out.
fn parts(source: &Source, index: Whole) -> Result<Option<(Whole, Sampler)>> {
    let document = source.document;
    let entry = index.of(&document.textures, "textures")?;
    let sampler = entry.sampler.map_or(Ok(Sampler::TRILINEAR), |k| sampler(k.of(&document.samplers, "samplers")?));
    let sampler = sampler.map_err(|error| error.within(format_args!("textures[{index}]")))?;
    let image = entry.extensions.webp.source.or(entry.source);
    if image.is_none() {
        source.context.warn(format!("textures[{index}] is left out: it has no PNG, JPEG or WebP image"));
    }
    Ok(image.map(|image| (image, sampler)))
}

/// A texture's image and sampler, unless it is left out.
pub(super) fn encoded<'a>(source: &'a Source, index: Whole) -> Result<Option<(Encoded<'a>, Sampler)>> {
    let Some((image, sampler)) = parts(source, index)? else { return Ok(None) };
    Ok(open(source, image)?.map(|image| (image, sampler)))
}

fn open<'a>(source: &'a Source, index: Whole) -> Result<Option<Encoded<'a>>> {
    let (entry, context) = (index.of(&source.document.images, "images")?, source.context);
    let name = format!("images[{index}]");
    context.spend(entry.uri.as_ref().map_or(0, String::len) as u64)?;
    let bytes = match (&entry.uri, entry.buffer_view) {
        (_, Some(view)) => source.view(view).map(|(bytes, _)| Cow::Borrowed(bytes)),
        (Some(uri), None) if uri.starts_with("data:") => read_uri(uri, context).map(Cow::Owned),
        (Some(uri), None) => return context.image_file(&percent_decode_str(uri).decode_utf8_lossy(), context.path),
        (None, None) => Err(Error::invalid("it has neither a uri nor a bufferView")),
    };
    let bytes = bytes.map_err(|error| error.within(&name))?;
    context.spend(bytes.len() as u64)?;
    Encoded::open(bytes, &name, context)
}

fn build(image: &Encoded, uses: &Uses) -> Result<Textures> {
    let image = image.decode()?;
    let mut built = Textures::new();
    for (&(sampler, content), indices) in uses {
        let make = if content == Content::Color { Texture::color } else { Texture::data };
        let texture = make(&image, sampler)?;
        built.extend(indices.iter().map(|&index| ((index, content), texture.clone())));
    }
    Ok(built)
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
