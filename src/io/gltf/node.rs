//! Turns one node into ours: its transform, instances, camera and light. Transforms stay in f64 throughout.

use std::f64::consts::FRAC_PI_4;

use glam::{DAffine3, DMat4, DQuat, DVec4};

use super::Source;
use super::accessor::Accessor;
use super::schema::{self, Whole};
use crate::error::{Error, Result, require};
use crate::scene::{Color, Lens, Light, LightKind, Node};

/// The node without its parent and mesh.
pub(super) fn convert(source: &Source, entry: &schema::Node, transform: DAffine3) -> Result<Node> {
    let document = source.document;
    let extensions = &entry.extensions;
    let light = |index: Whole| light(index.of(&document.extensions.punctual.lights, "lights")?);
    Ok(Node {
        name: entry.name.clone().unwrap_or_default(),
        transform,
        instances: extensions
            .instancing
            .as_ref()
            .filter(|_| entry.mesh.is_some())
            .map(|copies| instances(source, copies))
            .transpose()?,
        camera: entry.camera.map(|index| lens(index.of(&document.cameras, "cameras")?)).transpose()?,
        light: extensions.punctual.as_ref().map(|punctual| light(punctual.light)).transpose()?,
        ..Node::default()
    })
}

pub(super) fn affine(columns: [f64; 16]) -> Result<DAffine3> {
    let matrix = DMat4::from_cols_array(&columns);
    let last_row = matrix.row(3);
    let rule = "[0, 0, 0, 1]; a matrix is written column by column";
    require(last_row.abs_diff_eq(DVec4::W, 1e-3), "the matrix's last row", last_row.to_array(), rule)?;
    Ok(DAffine3::from_mat4(matrix))
}

pub(super) fn compose(
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
) -> Result<DAffine3> {
    // Rounding in the file leaves a quaternion a little off unit length, which would scale the node.
    let rotation = rotation.map_or(DVec4::W, DVec4::from);
    let unit = rotation.try_normalize();
    require(unit.is_some(), "rotation", rotation.to_array(), "a unit quaternion")?;
    Ok(DAffine3::from_scale_rotation_translation(
        scale.unwrap_or([1.0; 3]).into(),
        DQuat::from_vec4(unit.unwrap_or(DVec4::W)),
        translation.unwrap_or_default().into(),
    ))
}

fn instances(source: &Source, entry: &schema::Instancing) -> Result<Vec<DAffine3>> {
    if entry.attributes.contains_key("_COLOR_0") {
        source.context.warn("the colours of instances are not applied");
    }
    let mut counts = entry.attributes.values().map(|&index| Accessor::open(source, index, 1..=4).map(|a| a.count));
    let count = counts.next().ok_or_else(|| Error::invalid("EXT_mesh_gpu_instancing has no attributes"))??;
    for other in counts {
        let other = other?;
        require(other == count, "the count of an instance attribute", other, format_args!("{count}, as the others"))?;
    }

    let open = |name: &str, width: usize| {
        let accessor = entry.attributes.get(name).map(|&index| Accessor::open(source, index, width..=width));
        accessor.transpose().map_err(|error| error.within(name))
    };
    let (translations, rotations, scales) = (open("TRANSLATION", 3)?, open("ROTATION", 4)?, open("SCALE", 3)?);
    let instance = |k: usize| {
        compose(widened(&translations, k), widened(&rotations, k), widened(&scales, k))
            .map_err(|error| error.within(format_args!("instance {k}")))
    };
    (0..count).map(instance).collect()
}

fn widened<const N: usize>(accessor: &Option<Accessor>, element: usize) -> Option<[f64; N]> {
    accessor.as_ref().map(|accessor| accessor.get(element).map(f64::from))
}

/// The lens is checked when it is drawn with, so that a camera which is not used cannot spoil a file.
fn lens(entry: &schema::Camera) -> Result<Lens> {
    match (&entry.perspective, &entry.orthographic) {
        (Some(lens), None) => {
            Ok(Lens::perspective(lens.yfov.to_degrees()).with_range(lens.znear, lens.zfar.unwrap_or(f64::INFINITY)))
        }
        (None, Some(lens)) => Ok(Lens::orthographic(2.0 * lens.ymag.abs()).with_range(lens.znear, lens.zfar)),
        _ => Err(Error::invalid("its camera must have either \"perspective\" or \"orthographic\"")),
    }
}

fn light(entry: &schema::Light) -> Result<Light> {
    let kind = match entry.r#type.as_str() {
        "directional" => LightKind::Directional,
        "point" => LightKind::Point,
        "spot" => LightKind::Spot {
            inner_degrees: entry.spot.inner_cone_angle.unwrap_or(0.0).to_degrees() as f32,
            outer_degrees: entry.spot.outer_cone_angle.unwrap_or(FRAC_PI_4).to_degrees() as f32,
        },
        other => return Err(Error::invalid(format!("its light's type {other:?} is unknown"))),
    };
    // Some exporters write a range of 0 for a light that has none.
    let range = entry.range.filter(|&range| range != 0.0).unwrap_or(f32::INFINITY);
    let color = entry.color.map_or(Color::WHITE, Color::from);
    Ok(Light { kind, range, ..Light::ambient(color, entry.intensity.unwrap_or(1.0)) })
}
