//! Images and meshes at the extremes of size, with nothing to tune.
//!
//! The ignored tests are slow on a software GPU. `cargo test --test render -- --ignored` runs them.

use fogbow::glam::{DVec3, dvec3};
use fogbow::{Blend, Color, Lens, Material};

use crate::harness::{assert_bytes, heavy};
use crate::stage::{GREEN, RED, Shape, Stage, Vertex, grey};

/// A stage on which a metre is a pixel.
fn board(width: u32, height: u32) -> Stage {
    Stage::sized(width, height).with_lens(Lens::orthographic(height.into()))
}

/// Asserts a sheet over the whole image, with glass on its last pixel.
fn assert_size_renders(width: u32, height: u32) {
    let stage = board(width, height);
    let last_pixel = Shape::quad(stage.point_at(width - 1, height - 1, 1.0), DVec3::X / 2.0, DVec3::Y / 2.0);
    let stage = stage.with(Shape::square(2.0, 2e4), Material::unlit(RED));
    let stage = stage.with(last_pixel, Material::unlit(GREEN).with_blend(Blend::Alpha).with_opacity(0.5));
    stage.assert_bytes(|x, y| if (x + 1, y + 1) == (width, height) { [188, 188, 0] } else { [255, 0, 0] });
}

#[test]
fn tiny_odd_and_long_images_all_render() {
    for (width, height) in [(1, 1), (7, 3), (33, 31), (960, 540), (16384, 17), (3, fogbow::MAX_IMAGE_SIDE)] {
        assert_size_renders(width, height);
    }
}

#[test]
fn an_image_of_4096_by_4096_renders() {
    let stage = board(4096, 4096)
        .with_background(RED)
        .with(Shape::quad(dvec3(1024.0, -1024.0, -1.0), DVec3::X * 1024.0, DVec3::Y * 1024.0), Material::unlit(GREEN));
    assert_bytes(&heavy(|| stage.rendered()), |x, y| if x.min(y) >= 2048 { [0, 255, 0] } else { [255, 0, 0] });
}

#[test]
fn a_long_image_has_no_seam() {
    let stage = Stage::sized(20000, 4).with_lens(Lens::perspective(0.05)).looking(DVec3::ZERO, dvec3(0.3, 0.1, -1.0));
    let ball = Shape::sphere(40, 9).reversed();
    stage.with(ball, Material::unlit(grey(0.25)).with_blend(Blend::Additive)).assert_flat([137; 3]);
}

#[test]
#[ignore = "slow on a software GPU"]
fn a_target_of_over_128_mebibytes_is_drawn_to_its_last_tile() {
    assert_size_renders(4096, 4096);
}

#[test]
#[ignore = "slow on a software GPU"]
fn an_image_of_over_65535_tiles_is_drawn_to_its_last_tile() {
    let stage = board(8224, 8224).with(Shape::square(2.0, 2e4), Material::unlit(GREEN));
    assert_bytes(&stage.rendered(), |_, _| [0, 255, 0]);
}

/// A sheet of twice `cells` squared triangles that fills one tile.
fn dense_tile(cells: u32, material: Material) -> Stage {
    board(32, 32)
        .with(Shape::grid(cells, cells, |uv| Vertex::at(dvec3(32.0 * uv.x - 16.0, 16.0 - 32.0 * uv.y, -1.0))), material)
}

#[test]
fn a_hundred_thousand_triangles_in_one_tile_leave_no_hole() {
    dense_tile(224, Material::unlit(grey(0.25))).assert_flat([137; 3]);
    dense_tile(224, Material::unlit(grey(0.25)).with_blend(Blend::Additive)).assert_flat([137; 3]);
}

#[test]
#[ignore = "slow on a software GPU"]
fn a_million_triangles_in_one_tile_leave_no_hole() {
    dense_tile(708, Material::unlit(grey(0.25))).assert_flat([137; 3]);
    dense_tile(708, Material::unlit(grey(0.25)).with_blend(Blend::Additive)).assert_flat([137; 3]);
}

/// Asserts that each of `count` quads over the whole image is drawn, as a glow and as an opaque layer.
fn assert_layers(width: u32, height: u32, count: u32) {
    let layers = (0..count).map(|k| Shape::sheet(f64::from(count - k))).reduce(Shape::joined).unwrap();
    let glow = Material::unlit(grey(2f32.powi(-18))).with_blend(Blend::Additive);
    let stage = Stage::sized(width, height).with(layers.clone(), glow);
    assert_eq!(stage.drawn().light(width - 1, height - 1)[0], count as f32 * 2f32.powi(-18));
    stage.assert_light([f64::from(count) * 2f64.powi(-18); 3]);

    let only_the_last_is_green =
        layers.edited(|vertex| vertex.color = dvec3(0.0, f64::from(vertex.position.z == -1.0), 0.0).extend(1.0));
    Stage::sized(width, height).with(only_the_last_is_green, Material::unlit(Color::WHITE)).assert_flat([0, 255, 0]);
}

#[test]
fn five_thousand_quads_over_the_whole_image_are_all_drawn() {
    // Six tiles, of which two are whole.
    assert_layers(66, 34, 5000);
}

#[test]
#[ignore = "slow on a software GPU"]
fn over_65535_layers_in_one_tile_are_all_drawn() {
    assert_layers(16, 8, 70_000);
}

#[test]
#[ignore = "slow on a software GPU"]
fn the_last_triangle_of_over_65535_groups_in_over_128_mebibytes_is_drawn() {
    // 17 million triangles, too thin to cover a pixel, and then a sheet.
    let sliver = Shape::triangle([dvec3(0.1, 0.1, -1.0), dvec3(0.2, 0.1, -1.0), dvec3(0.1, 0.2, -1.0)]);
    let slivers = Shape { triangles: vec![[0, 1, 2]; 17_000_000], ..sliver };
    let stage = board(32, 32).with(slivers.joined(Shape::square(2.0, 20.0)), Material::unlit(GREEN));
    assert_bytes(&stage.rendered(), |_, _| [0, 255, 0]);
}

#[test]
#[ignore = "slow on a software GPU"]
fn a_batch_of_over_128_mebibytes_is_drawn_to_its_last_triangle() {
    let mut vertices = vec![fogbow::RasterVertex::new(0.1, 0.1, 1.0); 3_000_000];
    vertices.extend(crate::stage::cover(2.0));
    let green = Material::unlit(GREEN);
    let target = crate::harness::draw_over(
        &crate::harness::blank(32, 32),
        &[fogbow::Batch::new(&vertices, &green)],
        &Default::default(),
    );
    assert_bytes(&target.resolve(), |_, _| [0, 255, 0]);
}

#[cfg(feature = "gpu")]
#[test]
fn a_gpu_whose_first_frame_was_tiny_grows_its_buffers_for_a_heavy_one() {
    let Some(mut gpu) = crate::harness::gpu(&fogbow::GpuOptions::default()) else { return };
    let glow = Material::unlit(grey(0.25)).with_blend(Blend::Additive);
    for stage in [board(1, 1).with(Shape::square(1.0, 1.0), glow.clone()), dense_tile(224, glow)] {
        assert_bytes(&gpu.render(&stage.scene(), &stage.camera, &stage.render_settings()).unwrap(), |_, _| [137; 3]);
    }
}

#[cfg(feature = "gpu")]
#[test]
#[ignore = "slow on a software GPU"]
fn a_long_job_on_the_gpu_gives_the_image_or_an_error() {
    let Some(mut gpu) = crate::harness::gpu(&fogbow::GpuOptions::default()) else { return };
    let (side, layers) = if gpu.adapter().is_software { (128, 1 << 13) } else { (2048, 1 << 16) };
    let sheets = (0..layers).map(|_| Shape::sheet(1.0)).reduce(Shape::joined).unwrap();
    let glow = Material::unlit(grey(0.25 / layers as f32)).with_blend(Blend::Additive);
    let stage = Stage::sized(side, side).with(sheets, glow);
    match gpu.render(&stage.scene(), &stage.camera, &stage.render_settings()) {
        Ok(frame) => assert_bytes(&frame, |_, _| [137; 3]),
        Err(error) => assert_eq!(error.kind(), fogbow::ErrorKind::Gpu, "{error}"),
    }
}
