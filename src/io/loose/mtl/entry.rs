//! One material of an MTL file. The format's own definition is a Phong model that nobody follows, so each statement is
//! read as the common exporters and viewers mean it.

use std::collections::BTreeSet;
use std::path::Path;

use super::maps::{MapEntry, Recipe, Role, Textures};
use crate::io::context::Context;
use crate::io::images::holes::Holes;
use crate::io::loose::piece::light_of;
use crate::io::loose::text::{are_finite, numbers};
use crate::io::warnings::Cost;
use crate::scene::{Blend, Color, Material, Shading};

#[derive(Clone, Default)]
pub(super) struct Entry {
    /// Blender writes its own material's inputs under MTL's keywords.
    is_from_blender: bool,
    ambient: Option<[f64; 3]>,
    diffuse: Option<[f64; 3]>,
    specular: Option<[f64; 3]>,
    emissive: Option<[f64; 3]>,
    illumination: Option<f32>,
    opacity: Option<f32>,
    transparency: Option<f32>,
    shininess: Option<f32>,
    roughness: Option<f32>,
    metallic: Option<f32>,
    color_map: Option<MapEntry>,
    opacity_map: Option<MapEntry>,
    normal_map: Option<MapEntry>,
    emissive_map: Option<MapEntry>,
    roughness_map: Option<MapEntry>,
    metallic_map: Option<MapEntry>,
    has_specular_map: bool,
    /// The keywords of maps that have no place in our materials.
    left_out: BTreeSet<String>,
}

/// Red, green and blue, or one value for all. Spectra and XYZ are not read.
fn set_color(place: &mut Option<[f64; 3]>, text: &str) -> bool {
    let (values, count) = numbers::<3>(text, 1);
    *place = Some(if count < 3 { [values[0]; 3] } else { values }).filter(|values| are_finite(values));
    place.is_some() || text.starts_with(['s', 'x', 'S', 'X'])
}

fn set_number(place: &mut Option<f32>, text: &str) -> bool {
    *place = Some(numbers::<1>(text.trim_start_matches("-halo"), 1).0[0] as f32).filter(|value| value.is_finite());
    place.is_some()
}

impl Entry {
    pub(super) fn new(is_from_blender: bool) -> Self {
        Self { is_from_blender, ..Self::default() }
    }

    /// Reads a statement of a library in `folder`. False if its value is bad.
    pub(super) fn read_line(&mut self, word: &str, rest: &str, folder: &Path, context: &Context) -> bool {
        let map = || MapEntry::new(rest, folder, context);
        match word.to_ascii_lowercase().as_str() {
            "ka" if self.is_from_blender => return set_color(&mut self.ambient, rest),
            "kd" => return set_color(&mut self.diffuse, rest),
            "ks" => return set_color(&mut self.specular, rest),
            "ke" => return set_color(&mut self.emissive, rest),
            "illum" => return set_number(&mut self.illumination, rest),
            "d" => return set_number(&mut self.opacity, rest),
            "tr" => return set_number(&mut self.transparency, rest),
            "ns" => return set_number(&mut self.shininess, rest),
            "pr" => return set_number(&mut self.roughness, rest),
            "pm" => return set_number(&mut self.metallic, rest),
            "map_kd" => self.color_map = map(),
            "map_d" => self.opacity_map = map(),
            "map_ke" => self.emissive_map = map(),
            "norm" | "map_norm" | "bump" | "map_bump" => self.normal_map = map(),
            "map_pr" => self.roughness_map = map(),
            "map_pm" => self.metallic_map = map(),
            "map_ns" if self.is_from_blender => self.roughness_map = map(),
            "map_refl" | "refl" if self.is_from_blender => self.metallic_map = map(),
            lower @ ("map_ks" | "map_ns" | "map_refl" | "map_disp" | "disp" | "refl") if map().is_some() => {
                self.has_specular_map |= lower == "map_ks";
                self.left_out.insert(word.into());
            }
            other if other.starts_with("map_") || other == "decal" => drop(map()),
            _ => {}
        }
        true
    }

    pub(super) fn is_clear(&self) -> bool {
        self.opacity.is_some_and(|opacity| opacity <= 0.0)
    }

    /// A colour is sRGB, and linear past 1 or if Blender wrote it.
    fn light(&self, values: [f64; 3]) -> Color {
        values.map(|value| if value > 1.0 || self.is_from_blender { value as f32 } else { light_of(value) }).into()
    }

    fn color(&self, plain: Color, is_mapped: bool) -> Color {
        let in_bytes = |values: &[f64; 3]| values.iter().any(|&v| v > 2.0) && values.iter().all(|v| v.fract() == 0.0);
        let given =
            self.diffuse.map(|values| self.light(if in_bytes(&values) { values.map(|v| v / 255.0) } else { values }));
        // In Blender a map takes the colour's place.
        if is_mapped { tint(given.filter(|_| !self.is_from_blender)) } else { given.unwrap_or(plain) }
    }

    fn unmapped_roughness(&self) -> Option<f32> {
        self.shininess.map(|exponent| match exponent.max(0.0) {
            exponent if self.is_from_blender => 1.0 - (exponent / 1000.0).min(1.0).sqrt(),
            // The GGX lobe that is as wide as Phong's with that exponent.
            exponent => (2.0 / (exponent + 2.0)).sqrt().sqrt(),
        })
    }

    /// Blender marks a metal as reflective, and puts how metallic it is in the place of the ambient colour.
    fn unmapped_metallic(&self) -> Option<f32> {
        self.ambient.filter(|_| matches!(self.illumination, Some(3.0 | 6.0))).map(|values| values[0] as f32)
    }

    fn has_highlight(&self) -> bool {
        let is_physical = self.roughness.or(self.metallic).or(self.unmapped_metallic()).is_some()
            || self.roughness_map.is_some()
            || self.metallic_map.is_some();
        let is_dull = self.specular == Some([0.0; 3]) && !self.has_specular_map;
        is_physical || !(is_dull || matches!(self.illumination, Some(0.0 | 1.0)))
    }

    /// `plain` is what holds where the entry is silent.
    pub(super) fn material(
        &self,
        plain: Material,
        ignores_opacity: bool,
        textures: &Textures,
        context: &Context,
    ) -> Material {
        self.left_out
            .iter()
            .for_each(|word| context.warn(Cost::Remark, format_args!("the maps of {word} are left out")));
        let [color, emissive, normal, metal] = self.recipes().map(|recipe| textures.get(recipe));
        let has = metal.as_ref().map_or([false; 2], |made| made.has);
        // MeshLab writes `Tr 1` for what is opaque.
        let opacity = self.opacity.or(self.transparency.filter(|&clear| clear < 1.0).map(|clear| 1.0 - clear));
        let opacity = opacity.filter(|_| !ignores_opacity).unwrap_or(1.0).clamp(0.0, 1.0);
        let (glow, holes) =
            (self.emissive.map(|values| self.light(values)), color.as_ref().map_or(Holes::None, |made| made.holes));
        holes.applied_to(Material {
            shading: if self.has_highlight() { Shading::Standard } else { Shading::Lambert },
            color: self.color(plain.color, color.as_ref().is_some_and(|made| made.has[0])).with_alpha(opacity),
            emissive: if emissive.is_some() {
                tint(glow)
            } else {
                glow.filter(|_| self.emissive_map.is_none()).unwrap_or(Color::BLACK)
            },
            roughness: self
                .roughness
                .or(if has[0] { Some(1.0) } else { self.unmapped_roughness() })
                .unwrap_or(plain.roughness),
            metallic: self.metallic.or(if has[1] { Some(1.0) } else { self.unmapped_metallic() }).unwrap_or(0.0),
            blend: if opacity < 1.0 { Blend::Alpha } else { Blend::Opaque },
            normal_scale: self.normal_map.as_ref().map_or(1.0, |map| map.strength),
            color_map: color.map(|made| made.map),
            emissive_map: emissive.map(|made| made.map),
            normal_map: normal.map(|made| made.map),
            metallic_roughness_map: metal.map(|made| made.map),
            ..plain
        })
    }

    /// Those of the colour, emissive, normal and metallic-roughness maps.
    pub(super) fn recipes(&self) -> [Recipe<'_>; 4] {
        [
            Recipe { role: Role::Color, maps: [self.color_map.as_ref(), self.opacity_map.as_ref()] },
            Recipe { role: Role::Color, maps: [self.emissive_map.as_ref(), None] },
            Recipe { role: Role::Normals, maps: [self.normal_map.as_ref(), None] },
            Recipe { role: Role::MetallicRoughness, maps: [self.roughness_map.as_ref(), self.metallic_map.as_ref()] },
        ]
    }
}

/// What a map is multiplied by. Exporters write black for a colour that a map takes the place of.
fn tint(color: Option<Color>) -> Color {
    color.filter(|&color| color != Color::BLACK).unwrap_or(Color::WHITE)
}
