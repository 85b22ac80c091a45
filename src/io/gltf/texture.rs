//! Builds textures. Each image is decoded once, however many names it has, and dropped as soon as its textures are
//! made, so that no more images are in memory than there are threads.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use super::Source;
use super::buffers::{data_of, find, is_data};
use super::schema::{self, Whole};
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::images::{Content, Encoded, decoded_bytes};
use crate::io::warnings::Cost;
use crate::scene::{Filter, Sampler, Texture, Wrap};
use crate::threads;

/// By the index of a glTF texture. One that is left out has no entry.
pub(super) type Textures = HashMap<(Whole, Content), Texture>;

/// The textures to make of one image, each with the glTF textures that it stands for.
type Uses = HashMap<(Sampler, Content), Vec<Whole>>;

/// Where an image's bytes are.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Origin<'a> {
    /// By their place in memory, which different views may share.
    View {
        address: usize,
        length: usize,
    },
    Data(&'a str),
    File(PathBuf),
}

pub(super) fn build_all(source: &Source, wanted: &BTreeSet<(Whole, Content)>) -> Result<Textures> {
    let context = source.context;
    let mut by_index: BTreeMap<Whole, Uses> = BTreeMap::new();
    for &(index, content) in wanted {
        if let Some((image, sampler)) = context.salvage(Cost::Map, parts(source, index))? {
            by_index.entry(image).or_default().entry((sampler, content)).or_default().push(index);
        }
    }
    let (mut places, mut images) = (BTreeMap::new(), Vec::new());
    for (index, uses) in by_index {
        let Some(origin) = context.salvage(Cost::Map, origin(source, index))? else { continue };
        let place = *places.entry(origin.clone()).or_insert(images.len());
        images.extend((place == images.len()).then(|| (index, origin, Uses::new())));
        uses.into_iter().for_each(|(key, indices)| images[place].2.entry(key).or_default().extend(indices));
    }
    let open_for = |(index, origin, uses): (Whole, Origin, Uses)| {
        let image = open(source, index, origin)?;
        let each = image.as_ref().map_or(0, |image| decoded_bytes(image.size));
        context.spend(each * (uses.len() as u64 - 1)).map(|()| (image, uses))
    };
    let opened: Vec<_> = images.into_iter().map(open_for).collect::<Result<_>>()?;
    let outcomes = threads::map(opened, |(image, uses)| Some(build(&image?, &uses, context)));
    Ok(outcomes.into_iter().flatten().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// The index of a texture's image, and its sampler.
fn parts(source: &Source, index: Whole) -> Result<(Whole, Sampler)> {
    let Source { document, context, .. } = source;
    let entry = index.of(&document.textures, "textures")?;
    let given =
        context.salvage(Cost::Setting, entry.sampler.map(|k| k.of(&document.samplers, "samplers")).transpose())?;
    let image = entry.extensions.webp.source.or(entry.source).or(entry.extensions.basis.source);
    let image =
        image.ok_or_else(|| Error::invalid(format!("textures[{index}] has no PNG, JPEG, WebP or KTX2 image")))?;
    Ok((image, given.flatten().map_or(Sampler::TRILINEAR, |entry| sampler(entry, context))))
}

fn origin<'a>(source: &'a Source, index: Whole) -> Result<Origin<'a>> {
    let entry = index.of(&source.document.images, "images")?;
    let in_image = |error: Error| error.within(format_args!("images[{index}]"));
    match (&entry.uri, entry.buffer_view) {
        (_, Some(view)) => {
            let (bytes, _) = source.view(view).map_err(in_image)?;
            Ok(Origin::View { address: bytes.as_ptr().addr(), length: bytes.len() })
        }
        (Some(uri), None) if is_data(uri) => Ok(Origin::Data(uri)),
        (Some(uri), None) => find(uri, source.context).map(Origin::File),
        (None, None) => Err(in_image(Error::invalid("it has neither a uri nor a bufferView"))),
    }
}

fn open<'a>(source: &'a Source, index: Whole, origin: Origin) -> Result<Option<Encoded<'a>>> {
    let (entry, context) = (&source.document.images[index.0], source.context);
    let bytes = match origin {
        Origin::File(path) => return Encoded::open_file(&path, entry.uri.as_deref().unwrap_or_default(), context),
        Origin::View { .. } => {
            source.view(entry.buffer_view.unwrap_or_default()).map(|(bytes, _)| Cow::Borrowed(bytes))
        }
        Origin::Data(uri) => data_of(uri).map(Cow::Owned),
    };
    context.spend(bytes.as_ref().map_or(0, |bytes| bytes.len() as u64))?;
    Encoded::open(bytes, None, &format!("images[{index}]"), context)
}

fn build(image: &Encoded, uses: &Uses, context: &Context) -> Result<Textures> {
    let (mut built, mut pixels) = (Textures::new(), None);
    for wanted in [Content::Color, Content::Data] {
        for (&(sampler, content), indices) in uses.iter().filter(|((_, content), _)| *content == wanted) {
            if pixels.is_none() {
                pixels = image.decode(content, context)?;
            }
            let Some(pixels) = &pixels else { return Ok(built) };
            let texture = content.texture(pixels, sampler)?;
            built.extend(indices.iter().map(|&index| ((index, content), texture.clone())));
        }
        pixels.take_if(|_| image.is_linear);
    }
    Ok(built)
}

/// Reads OpenGL's codes.
fn sampler(entry: &schema::Sampler, context: &Context) -> Sampler {
    use Filter::{Linear, Nearest};
    let code = |field: &str, given: Option<Whole>, known: &[usize]| {
        let unknown = given.filter(|code| !known.contains(&code.0));
        unknown.inspect(|code| context.warn(Cost::Setting, format_args!("a sampler's {field} {code} is unknown")));
        given.map(|code| code.0)
    };
    let filters = |field, given| match code(field, given, &[9728, 9729, 9984, 9985, 9986, 9987]) {
        Some(9728) => (Nearest, None),
        Some(9729) => (Linear, None),
        Some(9984) => (Nearest, Some(Nearest)),
        Some(9985) => (Linear, Some(Nearest)),
        Some(9986) => (Nearest, Some(Linear)),
        _ => (Linear, Some(Linear)),
    };
    // The last two are desktop OpenGL's other ways to clamp.
    let wrap = |field, given| match code(field, given, &[10497, 33648, 33071, 10496, 33069]) {
        Some(33648) => Wrap::Mirror,
        Some(33071 | 10496 | 33069) => Wrap::Clamp,
        _ => Wrap::Repeat,
    };
    let ((magnify, _), (minify, mip)) =
        (filters("magFilter", entry.mag_filter), filters("minFilter", entry.min_filter));
    Sampler { magnify, minify, mip, wrap_u: wrap("wrapS", entry.wrap_s), wrap_v: wrap("wrapT", entry.wrap_t) }
}
