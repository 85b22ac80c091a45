//! Makes materials of the effects of COLLADA's common profile.

use std::collections::HashMap;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::images::Encoded;
use crate::io::loose::piece::{Piece, light_of, textured};
use crate::io::loose::xml::{Element, numbers};
use crate::io::warnings::Cost;
use crate::scene::{Blend, Color, Material, MaterialId, Sampler, Scene, Shading, Wrap};

pub(super) struct Effects {
    /// Blender writes linear colours, and all others sRGB.
    is_linear: bool,
    /// By the place in the file of the material, and whether vertices have colours and blend.
    made: HashMap<(Option<usize>, bool, bool), MaterialId>,
    textured: HashMap<(PathBuf, Sampler), Option<Material>>,
}

/// The name of an image's file, as it is written and as the URI that it should be.
fn names_of(image: Element) -> Option<[String; 2]> {
    let from = image.at("init_from")?;
    let name = from.at("ref").unwrap_or(from).text();
    let name = name.strip_prefix("package://").or(name.strip_prefix("model://")).unwrap_or(name);
    Some([percent_decode_str(name).decode_utf8_lossy().into_owned(), name.to_owned()])
}

/// The image that a texture names, through the parameters of its `profile` or directly, and its sampler.
fn image_of<'a>(texture: Element<'a>, profile: Element<'a>) -> (Option<Element<'a>>, Sampler) {
    let parameter = |name: &str| {
        let mut all =
            profile.all("newparam").chain(profile.at("technique").into_iter().flat_map(|own| own.all("newparam")));
        all.find(|parameter| parameter.get("sid").as_deref() == Some(name))
    };
    let name = texture.get("texture").unwrap_or_default();
    let Some(sampler) = parameter(&name).and_then(|parameter| parameter.at("sampler2D")) else {
        return (texture.find("image", &name), Sampler::TRILINEAR);
    };
    let by_surface = || texture.find("image", parameter(sampler.at("source")?.text())?.at("surface/init_from")?.text());
    let wrap = |axis| match sampler.at(axis).map(Element::text) {
        Some("MIRROR") => Wrap::Mirror,
        Some("CLAMP" | "BORDER") => Wrap::Clamp,
        _ => Wrap::Repeat,
    };
    let image = by_surface().or_else(|| sampler.at("instance_image")?.follow("url", "image"));
    (image, Sampler { wrap_u: wrap("wrap_s"), wrap_v: wrap("wrap_t"), ..Sampler::TRILINEAR })
}

/// The first `N` numbers at a `path`, with 1 for any that is missing.
fn values<const N: usize>(model: Element, path: &'static str, context: &Context) -> Option<[f32; N]> {
    let mut given = numbers(model.at(path)?.text());
    context.finite(path, Some(std::array::from_fn(|_| given.next().unwrap_or(1.0) as f32)))
}

/// Some writers turn the factor round, and nobody means a model that cannot be seen.
fn opacity(model: Element, context: &Context) -> f32 {
    let [factor] = values(model, "transparency/float", context).unwrap_or([1.0]);
    let Some([red, green, blue, alpha]) = values(model, "transparent/color", context) else { return 1.0 };
    let luminance = 0.212_671 * red + 0.715_16 * green + 0.072_169 * blue;
    let opacity = match model.at("transparent").and_then(|given| given.get("opaque")).as_deref() {
        Some("RGB_ZERO") => 1.0 - luminance * factor,
        Some("RGB_ONE") => luminance * factor,
        Some("A_ZERO") => 1.0 - alpha * factor,
        _ => alpha * factor,
    };
    if opacity > 1e-3 { opacity.min(1.0) } else { 1.0 }
}

impl Effects {
    /// Also notes every image of the file, so that no output replaces one.
    pub(super) fn new(root: Element, context: &Context) -> Self {
        let images = root.all("library_images").flat_map(Element::children);
        images.filter_map(names_of).flatten().for_each(|name| context.mention(&name, context.home()));
        let is_linear = root.at("asset/contributor/authoring_tool").is_some_and(|tool| tool.text().contains("Blender"));
        Self { is_linear, made: HashMap::new(), textured: HashMap::new() }
    }

    /// That of an `element` of the file's, or else a plain one, for a `piece`.
    pub(super) fn material(
        &mut self,
        element: Option<Element>,
        piece: &Piece,
        scene: &mut Scene,
        context: &Context,
    ) -> Result<MaterialId> {
        let plain = piece.plain_material();
        let key = (element.map(|element| element.place), piece.colors.is_empty(), plain.blend == Blend::Alpha);
        if let Some(&known) = self.made.get(&key) {
            return Ok(known);
        }
        let profile =
            element.and_then(|material| material.at("instance_effect")?.follow("url", "effect")?.at("profile_COMMON"));
        let is_model = |child: &Element| matches!(child.name(), "constant" | "lambert" | "phong" | "blinn");
        let material =
            match profile.and_then(|profile| Some((profile, profile.at("technique")?.children().find(is_model)?))) {
                Some((profile, model)) => self.convert(profile, model, plain, context)?,
                None => {
                    element.inspect(|own| {
                        context.warn(
                            Cost::Material,
                            format_args!("{} has no common effect", own.get("id").unwrap_or_default()),
                        )
                    });
                    plain
                }
            };
        Ok(*self.made.entry(key).or_insert(scene.add_material(material)))
    }

    fn color(&self, model: Element, path: &'static str, context: &Context) -> Option<Color> {
        let light = |value: f32| if self.is_linear { value.max(0.0) } else { light_of(value.into()) };
        values::<3>(model, path, context)
            .map(|rgb| rgb.map(light))
            .map(|[red, green, blue]| Color::linear(red, green, blue))
    }

    fn convert(&mut self, profile: Element, model: Element, plain: Material, context: &Context) -> Result<Material> {
        let is_unlit = model.name() == "constant";
        let [color, texture] =
            if is_unlit { ["emission/color", "emission/texture"] } else { ["diffuse/color", "diffuse/texture"] };
        let mapped = model.at(texture).map(|texture| self.texture(texture, profile, context)).transpose()?.flatten();
        let mut material = mapped
            .unwrap_or_else(|| Material { color: self.color(model, color, context).unwrap_or(plain.color), ..plain });
        let has_highlight = matches!(model.name(), "phong" | "blinn")
            && self.color(model, "specular/color", context).is_some_and(|color| color.rgb() != [0.0; 3]);
        if is_unlit {
            material.shading = Shading::Unlit;
        } else if !has_highlight {
            material.shading = Shading::Lambert;
        } else if let Some([exponent]) = values(model, "shininess/float", context).filter(|&[exponent]| exponent > 1.0)
        {
            material.roughness = (2.0 / (exponent + 2.0)).sqrt().sqrt();
        }
        material.emissive = self.color(model, "emission/color", context).filter(|_| !is_unlit).unwrap_or(Color::BLACK);
        let opacity = opacity(model, context);
        Ok(if opacity < 1.0 { material.with_opacity(opacity).with_blend(Blend::Alpha) } else { material })
    }

    /// A plain material with that texture, if it can be had.
    fn texture(&mut self, texture: Element, profile: Element, context: &Context) -> Result<Option<Material>> {
        let (image, sampler) = image_of(texture, profile);
        let missing =
            || Error::invalid(format!("{} names no image's file", texture.get("texture").unwrap_or_default()));
        let find = |[name, as_written]: [String; 2]| {
            let path = context
                .find(&name, context.home())
                .or_else(|error| context.find(&as_written, context.home()).or(Err(error)));
            path.map(|path| (path, name))
        };
        let Some((path, name)) =
            context.salvage(Cost::Map, image.and_then(names_of).ok_or_else(missing).and_then(find))?
        else {
            return Ok(None);
        };
        let key = (path, sampler);
        if !self.textured.contains_key(&key) {
            self.textured.insert(key.clone(), textured(Encoded::open_file(&key.0, &name, context)?, sampler, context)?);
        }
        Ok(self.textured[&key].clone())
    }
}
