//! MTL's maps: their statements, and the textures that are made of them.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use glam::{Affine2, Vec2};
use image::RgbaImage;

use crate::error::Result;
use crate::io::context::Context;
use crate::io::images::holes::Holes;
use crate::io::images::{Content, Encoded, resized, spend_on_resizing};
use crate::io::loose::text::{keyword, unquoted};
use crate::io::text::number;
use crate::io::warnings::Cost;
use crate::scene::{Map, Sampler, Wrap};
use crate::threads;

/// A map's statement.
#[derive(Clone)]
pub(super) struct MapEntry {
    name: String,
    /// The library's.
    folder: PathBuf,
    offset: Vec2,
    scale: Vec2,
    clamps: bool,
    /// The one that holds a map of single numbers.
    channel: Option<usize>,
    pub(super) strength: f32,
}

impl MapEntry {
    /// Reads options, and then a name that may have spaces in it.
    pub(super) fn new(mut text: &str, folder: &Path, context: &Context) -> Option<Self> {
        let (mut offset, mut scale, mut clamps, mut channel, mut strength) = (Vec2::ZERO, Vec2::ONE, false, None, 1.0);
        loop {
            let (option, mut rest) = keyword(text);
            let option = option.to_ascii_lowercase();
            let (mut values, most) = match &*option {
                "-o" | "-s" | "-t" => (Vec::new(), 3),
                "-mm" => (Vec::new(), 2),
                "-bm" | "-boost" | "-texres" => (Vec::new(), 1),
                "-blendu" | "-blendv" | "-cc" | "-clamp" | "-imfchan" | "-type" | "-colorspace" => {
                    let value;
                    (value, text) = keyword(rest);
                    if option == "-clamp" {
                        clamps = value.eq_ignore_ascii_case("on");
                    } else if option == "-imfchan" {
                        channel = ["r", "g", "b", "m"].iter().position(|name| value.eq_ignore_ascii_case(name));
                    }
                    continue;
                }
                _ => break,
            };
            while let (true, Some(value)) = (values.len() < most, number(keyword(rest).0)) {
                values.push(context.finite(format_args!("a map's {option}"), Some([value as f32])));
                rest = keyword(rest).1;
            }
            let pair = |unset: f32| Vec2::from([0, 1].map(|k| values.get(k).copied().flatten().map_or(unset, |[v]| v)));
            match &*option {
                "-o" => offset = pair(0.0),
                "-s" => scale = pair(1.0),
                "-bm" => strength = pair(1.0).x,
                _ => {}
            }
            text = rest;
        }
        let name = Some(unquoted(text)).filter(|name| !name.is_empty())?.to_owned();
        context.mention(&name, folder);
        Some(Self { name, folder: folder.to_owned(), offset, scale, clamps, channel, strength })
    }
}

/// What a texture is for, and so what its two maps are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Role {
    /// Colour and opacity.
    Color,
    Normals,
    /// Roughness and metallic.
    MetallicRoughness,
}

/// What a texture is made of. The first of its maps places it.
#[derive(Clone, Copy)]
pub(super) struct Recipe<'a> {
    pub(super) role: Role,
    pub(super) maps: [Option<&'a MapEntry>; 2],
}

/// All that decides a texture's texels.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key {
    role: Role,
    files: [Option<PathBuf>; 2],
    channels: [Option<usize>; 2],
    clamps: bool,
}

#[derive(Clone)]
pub(super) struct Made {
    pub(super) map: Map,
    pub(super) holes: Holes,
    /// Which of the recipe's maps could be had.
    pub(super) has: [bool; 2],
}

#[derive(Default)]
pub(super) struct Textures<'a> {
    /// The file for each name and folder, if there is one.
    files: HashMap<(&'a str, &'a Path), Option<PathBuf>>,
    made: HashMap<Key, Made>,
}

impl<'a> Textures<'a> {
    pub(super) fn build(recipes: impl Iterator<Item = Recipe<'a>>, context: &Context) -> Result<Self> {
        let (mut textures, mut wanted) = (Self::default(), BTreeMap::new());
        for recipe in recipes {
            for MapEntry { name, folder, .. } in recipe.maps.into_iter().flatten() {
                let find = || context.find(name, folder).inspect_err(|error| context.warn(Cost::Map, error)).ok();
                textures.files.entry((name, folder)).or_insert_with(find);
            }
            wanted.extend(textures.key(recipe).map(|(key, _)| (key, recipe)));
        }
        let open = |(key, recipe): (Key, Recipe<'a>)| {
            let open = |k: usize| match (&key.files[k], recipe.maps[k]) {
                (Some(path), Some(map)) if k == 0 || key.files[0] != key.files[1] => {
                    Encoded::open_file(path, &map.name, context)
                }
                _ => Ok(None),
            };
            let images = [open(0)?, open(1)?];
            if let [Some(first), Some(second)] = &images {
                spend_on_resizing(second.size, first.size, context)?;
            }
            Ok((key, recipe, images))
        };
        let opened = wanted.into_iter().map(open).collect::<Result<Vec<_>>>()?;
        let made = threads::map(opened, |(key, recipe, images)| {
            Ok(make(&key, recipe, images, context)?.map(|made| (key, made)))
        });
        textures.made = made.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?;
        Ok(textures)
    }

    /// With the map that places it, unless the recipe has no file.
    fn key<'b>(&self, Recipe { role, maps }: Recipe<'b>) -> Option<(Key, &'b MapEntry)> {
        let files = maps.map(|map| map.and_then(|map| self.files.get(&(&*map.name, &*map.folder))?.clone()));
        let placing = maps[files.iter().position(Option::is_some)?]?;
        Some((Key { role, files, channels: maps.map(|map| map?.channel), clamps: placing.clamps }, placing))
    }

    pub(super) fn get(&self, recipe: Recipe) -> Option<Made> {
        let (key, &MapEntry { offset, scale, .. }) = self.key(recipe)?;
        let mut made = self.made.get(&key)?.clone();
        // The options are for a v that runs up the image, and ours runs down.
        let shift = Vec2::new(offset.x, 1.0 - offset.y - scale.y).clamp(Vec2::MIN, Vec2::MAX);
        made.map.transform = Affine2::from_translation(shift) * Affine2::from_scale(scale);
        Some(made)
    }
}

fn make(key: &Key, recipe: Recipe, [first, second]: [Option<Encoded>; 2], context: &Context) -> Result<Option<Made>> {
    let content = if key.role == Role::Color { Content::Color } else { Content::Data };
    let decode = |image: Option<Encoded>, content| image.map_or(Ok(None), |image| image.decode(content, context));
    let (first, second) = (decode(first, content)?, decode(second, Content::Data)?);
    let is_one_file = key.files[0] == key.files[1];
    let has = [first.is_some(), second.is_some() || (is_one_file && first.is_some())];
    let Some(size) = first.as_ref().or(second.as_ref()).map(RgbaImage::dimensions) else { return Ok(None) };
    // Exporters name the colour map as the opacity map whether or not it has any alpha.
    let second = second.filter(|second| key.role != Role::Color || first.as_ref() != Some(second));
    let mut image = first.unwrap_or_else(|| RgbaImage::from_pixel(size.0, size.1, [255; 4].into()));
    let (second, mut holes) = (second.map(|second| resized(second, size)), Holes::None);
    match (key.role, second) {
        (Role::Color, None) => holes = Holes::of_color(&mut image),
        (Role::Color, Some(opacity)) => {
            let channel = key.channels[1].unwrap_or_else(|| if is_grey_and_opaque(&opacity) { 1 } else { 3 });
            image.pixels_mut().zip(opacity.pixels()).for_each(|(texel, from)| texel[3] = from[channel]);
            holes = Holes::of_opacity(&image);
        }
        (Role::Normals, _) if shows_normals(&image) => {}
        (Role::Normals, _) => {
            context.warn(
                Cost::Map,
                format_args!("{} holds heights, and not normals", recipe.maps[0].map_or("", |map| &map.name)),
            );
            return Ok(None);
        }
        // Green and blue serve for grey images, and for one that is packed as glTF's are.
        (Role::MetallicRoughness, second) => {
            for (x, y, texel) in image.enumerate_pixels_mut() {
                let metallic =
                    second.as_ref().map_or(*texel, |image| *image.get_pixel(x, y))[key.channels[1].unwrap_or(2)];
                texel.0 = [255, texel[key.channels[0].unwrap_or(1)], if has[1] { metallic } else { 255 }, 255];
            }
        }
    }
    let sampler = Sampler::TRILINEAR.with_wrap(if key.clamps { Wrap::Clamp } else { Wrap::Repeat });
    let texture = content.texture(&image, sampler)?;
    Ok(Some(Made { map: texture.into(), holes, has }))
}

/// `bump` names a map of heights, or by common use one of normals. Those are mostly blue.
fn shows_normals(image: &RgbaImage) -> bool {
    let is_blue = |texel: &&image::Rgba<u8>| texel[2] > texel[0].max(texel[1]).saturating_add(16);
    image.pixels().filter(is_blue).count() > image.pixels().len() / 4
}

fn is_grey_and_opaque(image: &RgbaImage) -> bool {
    image.pixels().all(|texel| texel[3] == 255 && texel[0].abs_diff(texel[1]).max(texel[1].abs_diff(texel[2])) < 16)
}
