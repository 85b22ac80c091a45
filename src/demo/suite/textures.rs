//! The suite's images.

use glam::Vec2;
use image::RgbaImage;

use crate::demo::paint::picture;

/// The place within a cell, from -1 to 1, on a grid of so many cells each way.
fn in_cell(uv: Vec2, cells: f32) -> Vec2 {
    (uv * cells).fract() * 2.0 - 1.0
}

/// Sixteen leaves, which cover about half of it.
pub(super) fn leaves() -> RgbaImage {
    picture(256, 256, |uv| {
        let at = in_cell(uv, 4.0);
        let is_leaf = at.x.abs() < 0.75 * (1.0 - at.y * at.y);
        [0.2 + 0.3 * uv.x, 0.7 - 0.3 * at.x.abs(), 0.15, f32::from(is_leaf)]
    })
}

/// A white disc that fades toward its edge.
pub(super) fn puff() -> RgbaImage {
    picture(128, 128, |uv| [1.0, 1.0, 1.0, (1.0 - in_cell(uv, 1.0).length_squared()).max(0.0)])
}

/// Studded tiles: colour, metallic-roughness, normals, occlusion and emission.
pub(super) fn maps() -> [RgbaImage; 5] {
    let texels: [fn(Vec2, Vec2) -> [f32; 4]; 5] = [
        |uv, at| [0.5 + 0.4 * uv.x, 0.7 - 0.3 * at.length_squared(), 0.4 + 0.4 * uv.y, 1.0],
        |uv, at| [0.0, 0.3 + 0.5 * uv.y, f32::from(at.length_squared() < 0.3), 1.0],
        |_, at| (at.extend(2.0).normalize() * 0.5 + 0.5).extend(1.0).into(),
        |_, at| [1.0 - 0.4 * at.length_squared(), 0.0, 0.0, 1.0],
        |uv, at| [0.5 * f32::from(at.x.abs() > 0.9), 0.2 * uv.x, 0.0, 1.0],
    ];
    texels.map(|texel| picture(1024, 1024, |uv| texel(uv, in_cell(uv, 32.0))))
}
