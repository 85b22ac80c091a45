//! Reads MTL, the materials of an OBJ file, as metallic-roughness ones.

mod maps;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use self::maps::{Holes, MapEntry, Recipe, Textures};
use super::piece::{light_of, plain_material};
use super::text::{excerpt, keyword, lines, numbers, on_line, unquoted};
use crate::error::{ErrorKind, Result};
use crate::io::Context;
use crate::scene::{Blend, Color, Material, MaterialId, Scene};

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

    /// The material for each of `uses`: which of the `names` the faces have, if any, and whether they have vertex colours.
    pub(super) fn add_materials(
        &self,
        names: &[&str],
        uses: Vec<(Option<usize>, bool)>,
        scene: &mut Scene,
        context: &Context,
    ) -> Result<Vec<MaterialId>> {
        let distinct: BTreeSet<_> = uses.iter().copied().collect();
        let entry = |number: Option<usize>| self.entries.get(names[number?]);
        let textures = Textures::build(
            distinct.iter().filter_map(|&(number, _)| entry(number)).flat_map(Entry::recipes).flatten(),
            context,
        )?;
        let mut added = BTreeMap::new();
        for (number, is_colored) in distinct {
            let (name, mut material) = (number.map(|number| names[number]), plain_material(is_colored));
            if let Some(entry) = entry(number) {
                material = entry.material(material, &textures);
                material.validate().map_err(|error| error.within(excerpt(name.unwrap_or_default())))?;
                entry.left_out.iter().for_each(|word| context.warn(format!("the maps of {word} are left out")));
            } else if let Some(name) = name.filter(|&name| !self.is_incomplete && !matches!(name, "" | "(null)")) {
                context.warn(format!("the material {} is not defined", excerpt(name)));
            }
            added.insert((number, is_colored), scene.add_material(material));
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
    fn read_line(&mut self, word: &str, rest: &str, library: &Path) -> Result<()> {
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
