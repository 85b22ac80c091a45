//! MTL's maps: their statements, and the textures that are made of them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use glam::{Affine2, Vec2};
use image::RgbaImage;
use rayon::prelude::*;

use crate::error::Result;
use crate::io::Context;
use crate::io::images::{Encoded, resized, spend_on_resizing};
use crate::io::loose::text::{keyword, number, unquoted};
use crate::scene::{Map, Sampler, Texture, UvSet, Wrap};

/// A map's statement.
#[derive(Clone)]
pub(super) struct MapEntry {
    name: String,
    library: PathBuf,
    offset: Vec2,
    scale: Vec2,
    clamps: bool,
    pub(super) strength: f32,
}

impl MapEntry {
    /// Reads options, and then a name that may have spaces in it.
    pub(super) fn new(mut text: &str, library: &Path) -> Option<Self> {
        let (mut offset, mut scale, mut clamps, mut strength) = (Vec2::ZERO, Vec2::ONE, false, 1.0);
        loop {
            let (option, mut rest) = keyword(text);
            let (mut values, most) = match option {
                "-o" | "-s" | "-t" => (Vec::new(), 3),
                "-mm" => (Vec::new(), 2),
                "-bm" | "-boost" | "-texres" => (Vec::new(), 1),
                "-blendu" | "-blendv" | "-cc" | "-clamp" | "-imfchan" | "-type" | "-colorspace" => {
                    let (value, rest) = keyword(rest);
                    (clamps, text) = (if option == "-clamp" { value == "on" } else { clamps }, rest);
                    continue;
                }
                _ => break,
            };
            while let (true, Ok(value)) = (values.len() < most, number(keyword(rest).0)) {
                values.push(value as f32);
                rest = keyword(rest).1;
            }
            let pair = |unset: f32| Vec2::from([0, 1].map(|k| values.get(k).copied().unwrap_or(unset)));
            match option {
                "-o" => offset = pair(0.0),
                "-s" => scale = pair(1.0),
                "-bm" => strength = pair(1.0).x,
                _ => {}
            }
            text = rest;
        }
        let (name, library) = (unquoted(text).to_owned(), library.to_owned());
        (!name.is_empty()).then_some(Self { name, library, offset, scale, clamps, strength })
    }

    fn file(&self) -> (&str, &PathBuf) {
        (&self.name, &self.library)
    }
}

/// What a texture is made of.
#[derive(Clone, Copy)]
pub(super) struct Recipe<'a> {
    pub(super) placing: &'a MapEntry,
    pub(super) image: Option<&'a MapEntry>,
    pub(super) opacity: Option<&'a MapEntry>,
    pub(super) is_normals: bool,
}

type RecipeKey<'a> = ([Option<(&'a str, &'a PathBuf)>; 2], bool, bool);

impl<'a> Recipe<'a> {
    fn key(self) -> RecipeKey<'a> {
        ([self.image, self.opacity].map(|map| map.map(MapEntry::file)), self.placing.clamps, self.is_normals)
    }
}

/// What an opacity map does: it cuts out, or it has wide areas that are half clear.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holes {
    Sharp,
    Soft,
}

/// One that is left out has no entry.
pub(super) struct Textures<'a>(BTreeMap<RecipeKey<'a>, (Texture, Option<Holes>)>);

impl<'a> Textures<'a> {
    pub(super) fn build(recipes: impl Iterator<Item = Recipe<'a>>, context: &Context) -> Result<Self> {
        let keys: BTreeSet<_> = recipes.map(Recipe::key).collect();
        let open =
            |file: Option<(&str, &PathBuf)>| file.map_or(Ok(None), |(name, from)| context.image_file(name, from));
        let opened = keys.into_iter().map(|key @ ([file, opacity], ..)| {
            let (image, opacity) = (open(file)?, open(opacity.filter(|_| opacity != file))?);
            if let (Some(image), Some(opacity)) = (&image, &opacity) {
                spend_on_resizing(opacity.size, image.size, context)?;
            }
            Ok((key, image, opacity))
        });
        let make = |(key, image, opacity): (RecipeKey<'a>, Option<Encoded>, Option<Encoded>)| {
            let ([file, opacity_file], clamps, is_normals) = key;
            let sampler = Sampler::TRILINEAR.with_wrap(if clamps { Wrap::Clamp } else { Wrap::Repeat });
            let (image, holes) = match (image.map(|image| image.decode()).transpose()?, opacity) {
                (image, Some(opacity)) => holed(with_opacity(image, opacity.decode()?)),
                (Some(image), None) if opacity_file == file => holed(image),
                (Some(image), None) => (image, None),
                (None, None) => return Ok(None),
            };
            if is_normals && !shows_normals(&image) {
                context.warn(format!("the height map {} is left out", file.map_or("", |(name, _)| name)));
                return Ok(None);
            }
            let texture = if is_normals { Texture::data(&image, sampler) } else { Texture::color(&image, sampler) };
            Ok(Some((key, (texture?, holes))))
        };
        let made: Vec<Result<_>> = opened.collect::<Result<Vec<_>>>()?.into_par_iter().map(make).collect();
        made.into_iter().filter_map(Result::transpose).collect::<Result<_>>().map(Self)
    }

    pub(super) fn map(&self, recipe: Recipe<'a>) -> Option<(Map, Option<Holes>)> {
        let ((texture, holes), &MapEntry { offset, scale, .. }) = (self.0.get(&recipe.key())?.clone(), recipe.placing);
        // The options are for a v that runs up the image, and ours runs down.
        let transform =
            Affine2::from_translation(Vec2::new(offset.x, 1.0 - offset.y - scale.y)) * Affine2::from_scale(scale);
        Some((Map { texture, uv_set: UvSet::First, transform }, holes))
    }
}

/// `bump` names a map of heights, or by common use one of normals. Those are mostly blue.
fn shows_normals(image: &RgbaImage) -> bool {
    let is_blue = |texel: &&image::Rgba<u8>| texel[2] > texel[0].max(texel[1]).saturating_add(16);
    image.pixels().filter(is_blue).count() > image.pixels().len() / 4
}

/// Gives an image the alpha of an opacity map: that map's own, or if it has none its grey.
fn with_opacity(image: Option<RgbaImage>, opacity: RgbaImage) -> RgbaImage {
    let is_grey = |texel: &image::Rgba<u8>| texel[0].abs_diff(texel[1]).max(texel[1].abs_diff(texel[2])) < 16;
    // Exporters name the colour map here whether or not it has any alpha.
    let by_grey = opacity.pixels().all(|texel| texel[3] == 255 && is_grey(texel)) && image.as_ref() != Some(&opacity);
    let mut image = image.unwrap_or_else(|| RgbaImage::from_pixel(opacity.width(), opacity.height(), [255; 4].into()));
    let opacity = resized(opacity, image.dimensions());
    image.pixels_mut().zip(opacity.pixels()).for_each(|(texel, from)| texel[3] = from[if by_grey { 1 } else { 3 }]);
    image
}

/// An image whose alpha is an opacity map, and what that does.
fn holed(image: RgbaImage) -> (RgbaImage, Option<Holes>) {
    let count = |range: std::ops::Range<u8>| image.pixels().filter(|texel| range.contains(&texel[3])).count();
    let holes =
        (count(0..255) > 0).then(|| if count(16..240) > image.pixels().len() / 4 { Holes::Soft } else { Holes::Sharp });
    (image, holes)
}
