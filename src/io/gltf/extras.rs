//! `extras.fogbow`: what glTF itself cannot say. Other programs' extras are ignored, but ours are read strictly, so
//! that a slip of the pen is an error and not a picture that is quietly wrong.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::schema::Document;
use crate::error::{Error, Result, require};
use crate::io::context::Context;
use crate::io::warnings::Cost;
use crate::scene::{
    Blend, Color, Fog, FogKind, FogMetric, InverseLength, Length, Light, Material, Node, Scene, Shading,
};

const VERSION: f64 = 1.0;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneKeys {
    background: Option<HexColor>,
    ambient: Option<[f32; 3]>,
    fog: Option<FogKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct FogKeys {
    #[serde(with = "FogKindName")]
    kind: FogKind,
    color: Option<HexColor>,
    near: Option<f32>,
    far: Option<f32>,
    density: Option<f32>,
    #[serde(default, with = "FogMetricName")]
    metric: FogMetric,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct MaterialKeys {
    blend: Option<BlendKey>,
    shading: Option<ShadingKey>,
    fog: Option<bool>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct HexColor(Color);

impl TryFrom<String> for HexColor {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse().map(Self)
    }
}

#[derive(Deserialize)]
struct BlendKey(#[serde(with = "BlendName")] Blend);

#[derive(Deserialize)]
struct ShadingKey(#[serde(with = "ShadingName")] Shading);

/// Gives lower-case names to variants of a public enum, without making serde part of the public API.
macro_rules! names {
    ($name:ident for $remote:literal: $($variant:ident),*) => {
        #[derive(Deserialize)]
        #[serde(remote = $remote, rename_all = "lowercase")]
        enum $name { $($variant),* }
    };
}

names!(FogKindName for "FogKind": None, Linear, Exp2);
names!(FogMetricName for "FogMetric": Depth, Distance);
names!(BlendName for "Blend": Alpha, Premultiplied, Additive, Multiply);
names!(ShadingName for "Shading": Unlit, Lambert, Standard, Normals, Depth, Distance, Uv);

/// The version is checked first, since a later one explains any key that is unknown.
fn parse<Keys: DeserializeOwned + Default>(extras: &Value) -> Result<Keys> {
    let Some(ours) = extras.get("fogbow") else { return Ok(Keys::default()) };
    let not_object = || Error::invalid(format!("extras.fogbow is {ours}, but must be an object"));
    let mut keys = ours.as_object().ok_or_else(not_object)?.clone();
    if let Some(version) = keys.remove("version") {
        let rule = format_args!("{VERSION}, the only one that this release reads");
        require(version.as_f64() == Some(VERSION), "extras.fogbow.version", format_args!("{version}"), rule)?;
    }
    serde_path_to_error::deserialize(Value::Object(keys))
        .map_err(|error| Error::invalid(format!("extras.fogbow.{}: {}", error.path(), error.inner())))
}

pub(super) fn apply_to_scene(extras: &Value, scene: &mut Scene, context: &Context) -> Result<()> {
    let keys: SceneKeys = parse(extras)?;
    scene.background = keys.background.map(|color| color.0);
    if let Some(keys) = keys.fog {
        let strays = match keys.kind {
            FogKind::Linear => keys.density.map(|_| "linear fog ignores \"density\""),
            FogKind::Exp2 => keys.near.or(keys.far).map(|_| "exp2 fog ignores \"near\" and \"far\""),
            FogKind::None => None,
        };
        strays.into_iter().for_each(|warning| context.warn(Cost::Remark, warning));
        scene.fog = Fog {
            kind: keys.kind,
            color: keys.color.map(|color| color.0).or(scene.background).unwrap_or(scene.fog.color),
            near: keys.near.map_or(Fog::DEFAULT_NEAR, Length::meters),
            far: keys.far.map_or(Fog::DEFAULT_FAR, Length::meters),
            density: keys.density.map_or(Fog::DEFAULT_DENSITY, InverseLength::per_meter),
            metric: keys.metric,
        };
        scene.fog.validate().map_err(|error| error.within("extras.fogbow"))?;
    }
    if let Some(light) = keys.ambient {
        let holds = light.iter().all(|channel| channel.is_finite() && *channel >= 0.0);
        require(holds, "extras.fogbow.ambient", light, "finite and not negative")?;
        scene.add_node(Node::light(Light::ambient(light.into(), 1.0)).with_name("ambient"))?;
    }
    Ok(())
}

pub(super) fn apply_to_material(extras: &Value, material: &mut Material) -> Result<()> {
    let keys: MaterialKeys = parse(extras)?;
    material.blend = keys.blend.map_or(material.blend, |key| key.0);
    material.shading = keys.shading.map_or(material.shading, |key| key.0);
    material.fog = keys.fog.unwrap_or(material.fog);
    Ok(())
}

/// Checks our extras wherever they are likely to be: on scenes and materials that are not drawn too, and in places
/// where they would have no effect.
pub(super) fn check(document: &Document) -> Result<()> {
    fn each<T>(list: &str, entries: &[T], check: impl Fn(&T) -> Result<()>) -> Result<()> {
        let check = |(index, entry)| check(entry).map_err(|error| error.within(format_args!("{list}[{index}]")));
        entries.iter().enumerate().try_for_each(check)
    }
    let misplaced = |extras: &Value| match extras.get("fogbow") {
        Some(keys) => Err(Error::invalid(format!("extras.fogbow belongs on a scene or a material: move {keys} there"))),
        None => Ok(()),
    };
    each("scenes", &document.scenes, |scene| parse::<SceneKeys>(&scene.extras).map(drop))?;
    each("materials", &document.materials, |material| parse::<MaterialKeys>(&material.extras).map(drop))?;
    each("nodes", &document.nodes, |node| misplaced(&node.extras))?;
    each("meshes", &document.meshes, |mesh| misplaced(&mesh.extras))?;
    each("cameras", &document.cameras, |camera| misplaced(&camera.extras))?;
    misplaced(&document.asset.extras).map_err(|error| error.within("asset"))?;
    misplaced(&document.extras).map_err(|error| error.within("the top level"))
}
