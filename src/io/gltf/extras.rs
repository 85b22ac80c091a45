//! `extras.fogbow`: what glTF itself cannot say. Other programs' extras are ignored, but ours are read strictly, so
//! that a slip of the pen is an error and not a picture that is quietly wrong.

use glam::DVec3;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::buffers;
use super::schema::Document;
use crate::error::{Error, Result, require};
use crate::io::ModelUp;
use crate::io::context::Context;
use crate::io::environment::radiance;
use crate::io::images::Encoded;
use crate::io::warnings::Cost;
use crate::scene::{
    Blend, Color, Environment, Fog, FogKind, FogMetric, FogPhase, InverseLength, Length, Light, Material, Node, Scene,
    Shading,
};

const VERSION: f64 = 1.0;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneKeys {
    background: Option<HexColor>,
    ambient: Option<[f32; 3]>,
    hemisphere: Option<HemisphereKeys>,
    environment: Option<EnvironmentKeys>,
    shadows: Option<bool>,
    occlusion: Option<bool>,
    ground: Option<bool>,
    fog: Option<FogKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct HemisphereKeys {
    sky: [f32; 3],
    ground: [f32; 3],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct EnvironmentKeys {
    source: String,
    strength: Option<f32>,
    turn: Option<f64>,
    #[serde(default)]
    shown: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct LightKeys {
    shadow: Option<bool>,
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
    visibility: Option<f32>,
    base: Option<f64>,
    scale: Option<f32>,
    scatter: Option<f32>,
    phase: Option<PhaseKey>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PhaseKey {
    Hg(f32),
    Droplets(f32),
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct MaterialKeys {
    blend: Option<BlendKey>,
    shading: Option<ShadingKey>,
    fog: Option<bool>,
    tone_mapped: Option<bool>,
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

names!(FogKindName for "FogKind": None, Linear, Exp2, Exp);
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
    serde_path_to_error::deserialize(&keys)
        .map_err(|error| Error::invalid(format!("extras.fogbow.{}: {}", error.path(), error.inner())))
}

pub(super) fn apply_to_scene(extras: &Value, scene: &mut Scene, context: &Context) -> Result<()> {
    let keys: SceneKeys = parse(extras)?;
    scene.background = keys.background.map(|color| color.0);
    if let Some(keys) = keys.fog {
        let color = scene.background.unwrap_or(scene.fog.color);
        scene.fog = fog(keys, color, context).map_err(|error| error.within("extras.fogbow"))?;
    }
    if let Some(light) = keys.ambient {
        scene.add_node(Node::light(Light::ambient(light_color("ambient", light)?, 1.0)).with_name("ambient"))?;
    }
    if let Some(HemisphereKeys { sky, ground }) = keys.hemisphere {
        let mut light =
            Light::hemisphere(light_color("hemisphere.sky", sky)?, light_color("hemisphere.ground", ground)?, 1.0);
        light.direction = if context.options.up == ModelUp::Z { DVec3::NEG_Z } else { DVec3::NEG_Y };
        scene.add_node(Node::light(light).with_name("hemisphere"))?;
    }
    if let Some(EnvironmentKeys { source, strength, turn, shown }) = keys.environment
        && let Some(found) = environment(&source, context)?
    {
        let environment = found.with_strength(strength.unwrap_or(1.0)).with_turn(turn.unwrap_or(0.0));
        environment.validate().map_err(|error| error.within("extras.fogbow"))?;
        (scene.environment, scene.shows_environment) = (Some(environment), shown);
    }
    [scene.shadows, scene.occlusion, scene.ground] =
        [keys.shadows, keys.occlusion, keys.ground].map(Option::unwrap_or_default);
    Ok(())
}

/// A picture that is missing or damaged costs what a texture's does.
fn environment(source: &str, context: &Context) -> Result<Option<Environment>> {
    let read = || {
        let Some(encoded) = Encoded::open_file(&buffers::find(source, context)?, source, context)? else {
            return Ok(None);
        };
        Environment::new(&radiance(&encoded, context).map_err(|error| error.within(source))?).map(Some)
    };
    match source {
        "studio" => Environment::studio().map(Some),
        "sky" => Environment::sky().map(Some),
        _ => context.salvage(Cost::Map, read()).map(Option::flatten),
    }
}

fn fog(keys: FogKeys, color: Color, context: &Context) -> Result<Fog> {
    let FogKeys { kind, near, far, density, metric, visibility, base, scale, scatter, phase, .. } = keys;
    let has_range = near.or(far).is_some();
    let has_medium = visibility.or(scale).or(scatter).is_some() || base.is_some() || phase.is_some();
    let strays = [
        (kind == FogKind::Linear && density.is_some(), "linear fog ignores \"density\""),
        (kind == FogKind::Exp2 && has_range, "exp2 fog ignores \"near\" and \"far\""),
        (kind == FogKind::Exp && has_range, "exp fog ignores \"near\" and \"far\""),
        (kind == FogKind::Exp && base.is_some() && scale.is_none(), "exp fog ignores \"base\" without \"scale\""),
        (
            matches!(kind, FogKind::Linear | FogKind::Exp2) && has_medium,
            "only exp fog has \"visibility\", \"base\", \"scale\", \"scatter\" and \"phase\"",
        ),
    ];
    strays.into_iter().filter(|(holds, _)| *holds).for_each(|(_, warning)| context.warn(Cost::Remark, warning));
    let density = match visibility.filter(|_| kind == FogKind::Exp) {
        Some(_) if density.is_some() => {
            return Err(Error::invalid("fog has both \"density\" and \"visibility\": keep one"));
        }
        Some(meters) => {
            require(meters > 0.0, "fog visibility", meters, "positive")?;
            InverseLength::of_visibility(Length::meters(meters))
        }
        None => density.map_or(Fog::DEFAULT_DENSITY, InverseLength::per_meter),
    };
    let fog = Fog {
        kind,
        color: keys.color.map_or(color, |color| color.0),
        near: near.map_or(Fog::DEFAULT_NEAR, Length::meters),
        far: far.map_or(Fog::DEFAULT_FAR, Length::meters),
        density,
        metric,
        base: base.unwrap_or(0.0),
        scale: Length::meters(scale.unwrap_or(f32::INFINITY)),
        scatter: scatter.unwrap_or(0.0),
        phase: phase.map_or_else(FogPhase::default, |phase| match phase {
            PhaseKey::Hg(g) => FogPhase::HenyeyGreenstein(g),
            PhaseKey::Droplets(microns) => FogPhase::Droplets(microns),
        }),
    };
    fog.validate().map(|()| fog)
}

fn light_color(key: &str, light: [f32; 3]) -> Result<Color> {
    let holds = light.iter().all(|channel| channel.is_finite() && *channel >= 0.0);
    require(holds, &format!("extras.fogbow.{key}"), light, "finite and not negative").map(|()| light.into())
}

pub(super) fn apply_to_light(extras: &Value, light: Light) -> Result<Light> {
    parse(extras).map(|keys: LightKeys| light.with_shadow(keys.shadow.unwrap_or(light.casts_shadow)))
}

pub(super) fn apply_to_material(extras: &Value, material: &mut Material) -> Result<()> {
    let keys: MaterialKeys = parse(extras)?;
    material.blend = keys.blend.map_or(material.blend, |key| key.0);
    material.shading = keys.shading.map_or(material.shading, |key| key.0);
    material.fog = keys.fog.unwrap_or(material.fog);
    material.tone_mapped = keys.tone_mapped.unwrap_or(material.tone_mapped);
    Ok(())
}

/// Checks our extras wherever they are likely to be: on scenes, materials and lights that are not drawn too, and in places
/// where they would have no effect.
pub(super) fn check(document: &Document) -> Result<()> {
    fn each<T>(list: &str, entries: &[T], check: impl Fn(&T) -> Result<()>) -> Result<()> {
        let check = |(index, entry)| check(entry).map_err(|error| error.within(format_args!("{list}[{index}]")));
        entries.iter().enumerate().try_for_each(check)
    }
    let misplaced = |extras: &Value| match extras.get("fogbow") {
        Some(keys) => {
            Err(Error::invalid(format!("extras.fogbow belongs on a scene, a material or a light: move {keys} there")))
        }
        None => Ok(()),
    };
    each("scenes", &document.scenes, |scene| parse::<SceneKeys>(&scene.extras).map(drop))?;
    each("materials", &document.materials, |material| parse::<MaterialKeys>(&material.extras).map(drop))?;
    each("lights", &document.extensions.punctual.lights, |light| parse::<LightKeys>(&light.extras).map(drop))?;
    each("nodes", &document.nodes, |node| misplaced(&node.extras))?;
    each("meshes", &document.meshes, |mesh| misplaced(&mesh.extras))?;
    each("cameras", &document.cameras, |camera| misplaced(&camera.extras))?;
    misplaced(&document.asset.extras).map_err(|error| error.within("asset"))?;
    misplaced(&document.extras).map_err(|error| error.within("the top level"))
}
