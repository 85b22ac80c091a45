//! The immediate API (`rasterize_all`, and on the GPU `draw`), on triangles of one size: clear, in fog, and blended in fog.
//!
//! An iteration clears a target's depth and covers it once, so every size fills the same pixels. On the GPU it
//! includes the copies to and from the card, which `draw` always makes.

use criterion::Criterion;
use fogbow::{
    Batch, Blend, Color, DrawSettings, FogView, InverseLength, Material, RasterVertex, Target, exp2_fog, no_fog,
};

use crate::backend::Backend;

const SIDE_PIXELS: u32 = 1024;

pub fn by_size(criterion: &mut Criterion, backend: &mut Backend) {
    let (grey, material) = (Color::srgb(160, 170, 190), Material::unlit(Color::srgb(200, 60, 40)));
    let glass = material.clone().with_blend(Blend::Alpha).with_opacity(0.5);
    let fog = exp2_fog(grey, InverseLength::per_meter(0.05)).unwrap();
    let looks = [("clear", no_fog(), &material), ("fog", fog, &material), ("blended", fog, &glass)];
    let side = SIDE_PIXELS / backend.shrink();
    let mut target = Target::new(side, side, grey).unwrap();
    for area_pixels in [1, 10, 100, 10_000] {
        let (vertices, indices) = sheet(side, area_pixels);
        let units = [("triangles", indices.len() as u64 / 3), ("pixels", u64::from(side * side))];
        for (look, fog, material) in &looks {
            let batches = [Batch::new(&vertices, material).with_indices(&indices)];
            let settings = DrawSettings::default().with_fog(FogView::new(fog).unwrap());
            backend.measure(criterion, &format!("rasterize_all/{area_pixels}px/{look}"), &units, |backend| {
                target.clear_depth();
                backend.draw(&batches, &settings, &mut target);
            });
        }
    }
}

/// A batch for each of many small glows, so that the cost of a batch shows.
pub fn particles(criterion: &mut Criterion, backend: &mut Backend) {
    let (side, glow) = (SIDE_PIXELS / backend.shrink(), Material::unlit(Color::WHITE).with_blend(Blend::Additive));
    let spark = |k: u32| {
        [(0, 0), (0, 20), (20, 0)]
            .map(|(x, y)| RasterVertex::new((k * 37 % side + x) as f32, (k * 91 % side + y) as f32, 3.0))
    };
    let sparks = Vec::from_iter((0..2 * side).map(spark));
    let batches = Vec::from_iter(sparks.iter().map(|spark| Batch::new(spark, &glow)));
    let (settings, mut target) = (DrawSettings::default(), Target::new(side, side, Color::BLACK).unwrap());
    backend.measure(criterion, "rasterize_all/particles", &[("triangles", batches.len() as u64)], |backend| {
        backend.draw(&batches, &settings, &mut target);
    });
}

/// Triangles of about that area that tile a square target, sloping away toward its top.
fn sheet(side: u32, area_pixels: u32) -> (Vec<RasterVertex>, Vec<u32>) {
    let side = side as f32;
    let cells = (side / (2.0 * area_pixels as f32).sqrt()).round() as u32;
    let vertex = |k: u32| {
        let [x, y] = [k % (cells + 1), k / (cells + 1)].map(|step| step as f32 / cells as f32);
        RasterVertex::new(x * side, y * side, 40.0 - 38.0 * y)
    };
    ((0..(cells + 1) * (cells + 1)).map(vertex).collect(), grid_indices(cells, cells))
}

/// The triangles of a grid whose vertices are listed row by row, left to right and top to bottom.
pub fn grid_indices(columns: u32, rows: u32) -> Vec<u32> {
    let stride = columns + 1;
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| row * stride + column));
    cells.flat_map(|k| [k, k + stride, k + 1, k + 1, k + stride, k + stride + 1]).collect()
}
