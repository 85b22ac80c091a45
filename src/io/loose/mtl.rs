//! Reads MTL, the materials of an OBJ file, as metallic-roughness ones.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use glam::{Affine2, Vec2};
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use rayon::prelude::*;

use super::piece::{light_of, plain_material};
use super::text::{excerpt, keyword, lines, number, numbers, on_line, unquoted};
use crate::error::{ErrorKind, Result};
use crate::io::Context;
use crate::io::images::Encoded;
use crate::scene::{Blend, Color, Map, Material, MaterialId, Sampler, Scene, Texture, UvSet, Wrap};

/// A map's statement.
#[derive(Clone)]
struct MapEntry {
    name: String,
    library: PathBuf,
    offset: Vec2,
    scale: Vec2,
    clamps: bool,
    strength: f32,
}

#[derive(Clone, Default)]
struct Entry {
    diffuse: Option<Color>,
    emissive: Option<Color>,
    opacity: Option<f32>,
    transparency: Option<f32>,
    shininess: Option<f32>,
    roughness: Option<f32>,
    metallic: Option<f32>,
    color_map: Option<MapEntry>,
    opacity_map: Option<MapEntry>,
    normal_map: Option<MapEntry>,
    emissive_map: Option<MapEntry>,
    /// The keywords of maps that have no place in our materials.
    left_out: BTreeSet<String>,
}

#[derive(Default)]
pub(super) struct Libraries {
    entries: BTreeMap<String, Entry>,
    files: BTreeSet<PathBuf>,
    is_incomplete: bool,
}

impl Libraries {
    /// Reads what follows `mtllib`: one name that may have spaces in it, or else several.
    pub(super) fn read(&mut self, names: &str, context: &Context) -> Result<()> {
        let find = |name| context.find(unquoted(name), context.path);
        let found = find(names).map(|path| vec![Ok(path)]).unwrap_or_else(|missing| {
            let each: Vec<_> = names.split_whitespace().map(find).collect();
            let are_several = each.len() > 1 && names.to_ascii_lowercase().matches(".mtl").count() == each.len();
            if are_several { each } else { vec![Err(missing)] }
        });
        for path in found {
            match path.and_then(|path| self.read_file(path, context)) {
                Err(error) if error.kind() == ErrorKind::Io => {
                    context.warn(format!("materials are left out: {error}"));
                    self.is_incomplete = true;
                }
                other => other?,
            }
        }
        Ok(())
    }

    fn read_file(&mut self, path: PathBuf, context: &Context) -> Result<()> {
        if !self.files.insert(path.clone()) {
            return Ok(());
        }
        let bytes = context.read(&path).map_err(|error| error.within(path.display()))?;
        let (text, mut name) = (encoding_rs::UTF_8.decode(&bytes).0, None);
        for (number, line) in lines(&text) {
            let (word, rest) = keyword(line);
            if word.eq_ignore_ascii_case("newmtl") {
                self.entries.insert(name.insert(unquoted(rest)).to_owned(), Entry::default());
            } else if let Some(entry) = name.and_then(|name| self.entries.get_mut(name)) {
                entry.read_line(word, rest, &path).map_err(|error| on_line(number)(error).within(path.display()))?;
            }
        }
        Ok(())
    }

    /// The material for each of `uses`: a name if the faces have one, and whether they have vertex colours.
    pub(super) fn add_materials(
        &self,
        uses: Vec<(Option<&str>, bool)>,
        scene: &mut Scene,
        context: &Context,
    ) -> Result<Vec<MaterialId>> {
        let distinct: BTreeSet<_> = uses.iter().copied().collect();
        let entry = |name: Option<&str>| self.entries.get(name?);
        let textures = Textures::build(distinct.iter().filter_map(|&(name, _)| entry(name)), context)?;
        let mut added = BTreeMap::new();
        for (name, is_colored) in distinct {
            let mut material = plain_material(is_colored);
            if let Some(entry) = entry(name) {
                material = entry.material(material, &textures);
                material.validate().map_err(|error| error.within(excerpt(name.unwrap_or_default())))?;
                entry.left_out.iter().for_each(|word| context.warn(format!("the maps of {word} are left out")));
            } else if let Some(name) = name.filter(|&name| !self.is_incomplete && !matches!(name, "" | "(null)")) {
                context.warn(format!("the material {} is not defined", excerpt(name)));
            }
            added.insert((name, is_colored), scene.add_material(material));
        }
        Ok(uses.iter().map(|key| added[key]).collect())
    }
}

/// Red, green and blue in sRGB, or one value for all. Light past 1 is linear. Spectra and XYZ are not read.
fn color(text: &str) -> Result<Option<Color>> {
    if text.starts_with(['s', 'x']) {
        return Ok(None);
    }
    let (values, count) = numbers::<3>(text, 1)?;
    let light = |value: f64| if value > 1.0 { value as f32 } else { light_of(value) };
    Ok(Some(if count < 3 { [values[0]; 3] } else { values }.map(light).into()))
}

impl Entry {
    fn read_line(&mut self, word: &str, rest: &str, library: &std::path::Path) -> Result<()> {
        let scalar = || numbers::<1>(rest.trim_start_matches("-halo"), 1).map(|([value], _)| Some(value as f32));
        let map = || MapEntry::new(rest, library);
        match word.to_ascii_lowercase().as_str() {
            "kd" => self.diffuse = color(rest)?,
            "ke" => self.emissive = color(rest)?,
            "d" => self.opacity = scalar()?,
            "tr" => self.transparency = scalar()?,
            "ns" => self.shininess = scalar()?,
            "pr" => self.roughness = scalar()?,
            "pm" => self.metallic = scalar()?,
            "map_kd" => self.color_map = map(),
            "map_d" => self.opacity_map = map(),
            "map_ke" => self.emissive_map = map(),
            "norm" | "map_norm" | "bump" | "map_bump" => self.normal_map = map(),
            "map_ks" | "map_ns" | "map_pr" | "map_pm" | "disp" | "refl" => drop(self.left_out.insert(word.into())),
            _ => {}
        }
        Ok(())
    }

    fn material(&self, plain: Material, textures: &Textures) -> Material {
        let [color_map, emissive_map, normal_map] = self.recipes().map(|recipe| textures.map(recipe?));
        let (color_map, has_holes) = color_map.map_or((None, None), |(map, holes)| (Some(map), holes));
        let (emissive_map, normal_map) = (emissive_map.map(|(map, _)| map), normal_map.map(|(map, _)| map));
        // Exporters write black for a colour that a map takes the place of.
        let tint = |color: Option<Color>| color.filter(|&color| color != Color::BLACK).unwrap_or(Color::WHITE);
        let color = if color_map.is_some() { tint(self.diffuse) } else { self.diffuse.unwrap_or(plain.color) };
        let unmapped_emissive = self.emissive.filter(|_| self.emissive_map.is_none()).unwrap_or(Color::BLACK);
        // MeshLab writes `Tr 1` for what is opaque, and nobody means a surface that cannot be seen.
        let opacity = self.opacity.or(self.transparency.filter(|&clear| clear < 1.0).map(|clear| 1.0 - clear));
        let opacity = opacity.unwrap_or(1.0).min(1.0);
        let is_blended = opacity < 1.0 || has_holes == Some(Holes::Soft);
        // The GGX lobe that is as wide as Phong's with that exponent.
        let phong = self.shininess.map(|exponent| (2.0 / (exponent.max(0.0) + 2.0)).sqrt().sqrt());
        Material {
            color: color.with_alpha(opacity),
            emissive: if emissive_map.is_some() { tint(self.emissive) } else { unmapped_emissive },
            metallic: self.metallic.unwrap_or(0.0),
            roughness: self.roughness.or(phong).unwrap_or(plain.roughness),
            blend: if is_blended { Blend::Alpha } else { Blend::Opaque },
            alpha_cutoff: (has_holes.is_some() && !is_blended).then_some(0.5),
            normal_scale: self.normal_map.as_ref().map_or(1.0, |map| map.strength),
            color_map,
            emissive_map,
            normal_map,
            ..plain
        }
    }

    /// Those of the colour, emissive and normal maps.
    fn recipes(&self) -> [Option<Recipe<'_>>; 3] {
        let [emissive, normal] = [(&self.emissive_map, false), (&self.normal_map, true)].map(|(map, is_normals)| {
            Some(Recipe { placing: map.as_ref()?, image: map.as_ref(), opacity: None, is_normals })
        });
        let (image, opacity) = (self.color_map.as_ref(), self.opacity_map.as_ref());
        [image.or(opacity).map(|placing| Recipe { placing, image, opacity, is_normals: false }), emissive, normal]
    }
}

impl MapEntry {
    /// Reads options, and then a name that may have spaces in it.
    fn new(mut text: &str, library: &std::path::Path) -> Option<Self> {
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
struct Recipe<'a> {
    placing: &'a MapEntry,
    image: Option<&'a MapEntry>,
    opacity: Option<&'a MapEntry>,
    is_normals: bool,
}

type RecipeKey<'a> = ([Option<(&'a str, &'a PathBuf)>; 2], bool, bool);

impl<'a> Recipe<'a> {
    fn key(self) -> RecipeKey<'a> {
        ([self.image, self.opacity].map(|map| map.map(MapEntry::file)), self.placing.clamps, self.is_normals)
    }
}

/// What an opacity map does: it cuts out, or it has wide areas that are half clear.
#[derive(Clone, Copy, PartialEq)]
enum Holes {
    Sharp,
    Soft,
}

/// One that is left out has no entry.
struct Textures<'a>(BTreeMap<RecipeKey<'a>, (Texture, Option<Holes>)>);

impl<'a> Textures<'a> {
    fn build(entries: impl Iterator<Item = &'a Entry>, context: &Context) -> Result<Self> {
        let keys: BTreeSet<_> = entries.flat_map(Entry::recipes).flatten().map(Recipe::key).collect();
        let open =
            |file: Option<(&str, &PathBuf)>| file.map_or(Ok(None), |(name, from)| context.image_file(name, from));
        let opened = keys.into_iter().map(|key| Ok((key, open(key.0[0])?, open(key.0[1])?)));
        let make = |(key, image, opacity): (RecipeKey<'a>, Option<Encoded>, Option<Encoded>)| {
            let ([file, _], clamps, is_normals) = key;
            let sampler = Sampler::TRILINEAR.with_wrap(if clamps { Wrap::Clamp } else { Wrap::Repeat });
            let (image, holes) = match (image.map(|image| image.decode()).transpose()?, opacity) {
                (image, Some(opacity)) => with_opacity(image, &opacity.decode()?),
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

    fn map(&self, recipe: Recipe<'a>) -> Option<(Map, Option<Holes>)> {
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
fn with_opacity(image: Option<RgbaImage>, opacity: &RgbaImage) -> (RgbaImage, Option<Holes>) {
    let is_grey = |texel: &image::Rgba<u8>| texel[0].abs_diff(texel[1]).max(texel[1].abs_diff(texel[2])) < 16;
    // Exporters name the colour map here whether or not it has any alpha.
    let by_grey = opacity.pixels().all(|texel| texel[3] == 255 && is_grey(texel)) && image.as_ref() != Some(opacity);
    let mut image = image.unwrap_or_else(|| RgbaImage::from_pixel(opacity.width(), opacity.height(), [255; 4].into()));
    let opacity = resize(opacity, image.width(), image.height(), FilterType::Triangle);
    image.pixels_mut().zip(opacity.pixels()).for_each(|(texel, from)| texel[3] = from[if by_grey { 1 } else { 3 }]);
    let count = |range: std::ops::Range<u8>| image.pixels().filter(|texel| range.contains(&texel[3])).count();
    let holes =
        (count(0..255) > 0).then(|| if count(16..240) > image.pixels().len() / 4 { Holes::Soft } else { Holes::Sharp });
    (image, holes)
}
