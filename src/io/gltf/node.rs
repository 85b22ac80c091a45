//! Turns one node's transform, camera and light into ours. Transforms stay in f64 throughout.

use std::f64::consts::FRAC_PI_4;

use glam::{DAffine3, DMat4, DQuat, DVec4};

use super::Source;
use super::factors::Factors;
use super::schema::{self, is};
use crate::error::{Error, Result, require};
use crate::io::text::to_name;
use crate::io::warnings::Cost;
use crate::scene::{Color, Lens, Light, LightKind, Node};

/// The near plane of a camera that has none, in metres.
const NEAR: f64 = 1e-3;

/// The node with its name, its camera and, if it `is_visible`, its light. `place` is its own in the file.
pub(super) fn convert(source: &Source, entry: &schema::Node, place: &str, is_visible: bool) -> Result<Node> {
    let Source { document, context, .. } = source;
    let (name, in_node) =
        (|name: &Option<String>| name.as_deref().map_or_else(String::new, to_name), |error: Error| error.within(place));
    let mut node = Node::default().with_name(name(&entry.name));
    if let Some(index) = entry.camera {
        let factors = Factors { context, place: format!("cameras[{index}]") };
        let camera =
            index.of(&document.cameras, "cameras").and_then(|camera| Ok((lens(camera, &factors)?, name(&camera.name))));
        if let Some((lens, name)) = context.salvage(Cost::View, camera.map_err(in_node))? {
            (node.camera, node.camera_name) = (Some(lens), name);
        }
    }
    if let Some(index) = entry.extensions.punctual.as_ref().filter(|_| is_visible).map(|punctual| punctual.light) {
        let factors = Factors { context, place: format!("lights[{index}]") };
        let light = index.of(&document.extensions.punctual.lights, "lights").and_then(|entry| light(entry, &factors));
        node.light =
            context.salvage(Cost::Remark, light.map_err(|error| in_node(error.within("its light is left out"))))?;
    }
    Ok(node)
}

fn finite(transform: DAffine3) -> Result<DAffine3> {
    require(transform.is_finite(), "its transform", transform.to_cols_array(), "finite").map(|()| transform)
}

pub(super) fn affine(columns: [f64; 16]) -> Result<DAffine3> {
    let matrix = DMat4::from_cols_array(&columns);
    let last_row = matrix.row(3);
    let rule = "[0, 0, 0, 1]; a matrix is written column by column";
    require(last_row.abs_diff_eq(DVec4::W, 1e-3), "the matrix's last row", last_row.to_array(), rule)?;
    finite(DAffine3::from_mat4(matrix))
}

pub(super) fn compose(
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
) -> Result<DAffine3> {
    let rotation = rotation.map_or(DVec4::W, DVec4::from);
    require(rotation.is_finite(), "its rotation", rotation.to_array(), "finite")?;
    // Rounding in the file leaves a quaternion a little off unit length, which would scale the node. One that is all
    // zeros was never filled in.
    finite(DAffine3::from_scale_rotation_translation(
        scale.unwrap_or([1.0; 3]).into(),
        DQuat::from_vec4(rotation.normalize_or(DVec4::W)),
        translation.unwrap_or_default().into(),
    ))
}

fn lens(entry: &schema::Camera, Factors { context, place }: &Factors) -> Result<Lens> {
    let (given, lens) = match (&entry.perspective, &entry.orthographic) {
        (Some(given), other) if other.is_none() || !is(&entry.r#type, "orthographic") => (
            given,
            Lens { aspect: given.aspect_ratio, ..Lens::perspective(given.yfov.unwrap_or(f64::NAN).to_degrees()) },
        ),
        (_, Some(given)) => {
            let half = given.ymag.unwrap_or(f64::NAN).abs();
            (given, Lens { aspect: given.xmag.map(|across| across.abs() / half), ..Lens::orthographic(2.0 * half) })
        }
        _ => return Err(Error::invalid("its camera has neither \"perspective\" nor \"orthographic\"")),
    };
    // Writers give 0 for a ratio or a far plane that they do not have.
    let aspect = lens.aspect.filter(|&aspect| aspect != 0.0);
    let mut lens = Lens { aspect: None, ..lens }.with_range(NEAR, f64::INFINITY);
    lens.validate()?;
    let mut set = |change: &dyn Fn(Lens) -> Lens| match change(lens).validate() {
        Ok(()) => lens = change(lens),
        Err(error) => context.warn(Cost::Setting, error.within(place)),
    };
    set(&|lens| Lens { aspect, ..lens });
    set(&|lens| Lens { near: given.znear.unwrap_or(lens.near), ..lens });
    set(&|lens| Lens { far: given.zfar.filter(|&far| far != 0.0).unwrap_or(lens.far), ..lens });
    Ok(lens)
}

fn light(entry: &schema::Light, factors: &Factors) -> Result<Light> {
    let degrees = |key, angle: Option<f64>, default: f64| {
        factors.number(key, angle.map(|angle| angle.to_degrees() as f32), default.to_degrees() as f32)
    };
    let kind = match &*entry.r#type.to_ascii_lowercase() {
        "directional" => LightKind::Directional,
        "point" => LightKind::Point,
        "spot" => {
            let outer_degrees = degrees("outerConeAngle", entry.spot.outer_cone_angle, FRAC_PI_4).min(90.001);
            let inner_degrees = degrees("innerConeAngle", entry.spot.inner_cone_angle, 0.0).min(outer_degrees).max(0.0);
            LightKind::Spot { inner_degrees, outer_degrees }
        }
        other => return Err(Error::invalid(format!("the type {other:?} is unknown"))),
    };
    // Some exporters write 0 or -1 for the range of a light that has none.
    let range = factors.number(
        "range",
        entry.range.filter(|&range| range.is_nan() || (range > 0.0 && range.is_finite())),
        f32::INFINITY,
    );
    let color = factors.color("color", &entry.color, Color::WHITE).with_alpha(1.0);
    let light = Light { kind, range, ..Light::ambient(color, factors.number("intensity", entry.intensity, 1.0)) };
    light.validate().and_then(|()| super::extras::apply_to_light(&entry.extras, light))
}
