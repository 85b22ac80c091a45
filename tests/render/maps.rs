//! Textures: filters, wraps, mips, and what each of the five maps does.

use std::f64::consts::PI;

use fogbow::glam::{Affine2, DAffine3, DVec2, DVec3, dvec3, vec2};
use fogbow::{Color, Cull, Filter, Lens, Light, Material, Sampler, UvSet, Wrap};

use crate::random::{FILTERS, Random, WRAPS};
use crate::reference::decode;
use crate::stage::{Picture, RED, Shape, Slot, Stage, Surface};

fn poster(picture: Picture) -> Surface {
    Surface::mapped(Material::unlit(Color::WHITE), Slot::Color, picture)
}

/// A square stage that the uv square from `low` to `high` just fills.
fn showing(side: u32, picture: Picture, low: f64, high: f64) -> Stage {
    let square = Shape::square(1.0, 1.0).edited(|vertex| vertex.uvs[0] = low + vertex.uvs[0] * (high - low));
    Stage::sized(side, side).with(square, poster(picture))
}

fn noise(width: u32, height: u32, sampler: Sampler) -> Picture {
    let mut random = Random(7);
    Picture::new(width, height, sampler, |_, _| [(); 4].map(|()| random.below(256) as u8))
}

fn texel(picture: &Picture, x: u32, y: u32) -> [u8; 3] {
    let [r, g, b, _] = picture.image.get_pixel(x, y).0;
    [r, g, b]
}

fn checkers(side: u32, sampler: Sampler) -> Picture {
    Picture::new(side, side, sampler, |x, y| [if (x + y) % 2 == 0 { 255 } else { 0 }; 4])
}

#[test]
fn a_texture_drawn_texel_for_pixel_comes_out_as_its_bytes_with_uv_zero_at_the_top_left() {
    for sampler in [Sampler::NEAREST, Sampler::BILINEAR, Sampler::TRILINEAR] {
        let picture = noise(32, 32, sampler);
        showing(32, picture.clone(), 0.0, 1.0).assert_bytes(|x, y| texel(&picture, x, y));
    }
}

#[test]
fn a_texture_may_have_any_size() {
    for (width, height) in [(1, 1), (1, 6), (15, 2), (5, 30)] {
        let picture = noise(width, height, Sampler::NEAREST);
        showing(30, picture.clone(), 0.0, 1.0).assert_bytes(|x, y| texel(&picture, x * width / 30, y * height / 30));
    }
}

#[test]
fn each_axis_repeats_mirrors_or_clamps() {
    let columns = [
        [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2],
        [0, 1, 2, 2, 1, 0, 0, 1, 2, 2, 1, 0],
        [0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 2, 2],
    ];
    for (along_u, along_v) in crate::harness::pixels(3, 3).map(|(u, v)| (u as usize, v as usize)) {
        let mut picture = noise(3, 3, Sampler::NEAREST);
        (picture.sampler.wrap_u, picture.sampler.wrap_v) = (WRAPS[along_u], WRAPS[along_v]);
        let stage = showing(12, picture.clone(), -2.0, 2.0);
        stage.assert_bytes(|x, y| texel(&picture, columns[along_u][x as usize], columns[along_v][y as usize]));
    }
}

#[test]
fn srgb_texels_are_decoded_before_they_are_filtered() {
    let between_texels = |wrap| showing(8, checkers(2, Sampler::BILINEAR.with_wrap(wrap)), 0.5, 0.5);
    WRAPS.into_iter().for_each(|wrap| between_texels(wrap).assert_flat([188; 3]));
}

#[test]
fn the_bilinear_filter_wraps_at_the_edge() {
    for (wrap, byte) in [(Wrap::Repeat, 188), (Wrap::Mirror, 255), (Wrap::Clamp, 255)] {
        showing(8, checkers(2, Sampler::BILINEAR.with_wrap(wrap)), 1.0, 1.0).assert_flat([byte; 3]);
    }
}

#[test]
fn mips_are_made_in_linear_light() {
    for repeats in [1.0, 2.7, 100.0] {
        showing(16, checkers(64, Sampler::TRILINEAR), 0.0, repeats).assert_flat([188; 3]);
    }
}

#[test]
fn the_last_mip_of_an_odd_size_is_the_mean_of_all_texels() {
    let one_white_corner = Picture::new(7, 5, Sampler::TRILINEAR, |x, y| [if (x, y) == (6, 4) { 255 } else { 0 }; 4]);
    showing(8, one_white_corner, 0.0, 100.0).assert_light([1.0 / 35.0; 3]);
}

#[test]
fn the_mip_level_follows_the_longer_derivative() {
    for stretch in [vec2(4.0, 0.1), vec2(0.1, 4.0)] {
        let picture = Picture { transform: Affine2::from_scale(stretch), ..checkers(16, Sampler::TRILINEAR) };
        showing(16, picture, 0.0, 1.0).assert_flat([188; 3]);
    }
}

#[test]
fn every_filter_and_wrap_matches_the_reference_on_a_floor() {
    let mips = [None, Some(Filter::Nearest), Some(Filter::Linear)];
    for k in 0..12 {
        let mut sampler = Sampler::default().with_wrap(WRAPS[k / 4]);
        (sampler.magnify, sampler.minify, sampler.mip) = (FILTERS[k % 2], FILTERS[k / 2 % 2], mips[k % 3]);
        let wave = |phase: u32| (140.0 + 100.0 * (f64::from(phase) / 5.0).sin()) as u8;
        let picture = Picture::new(40, 27, sampler, |x, y| [wave(x), wave(y), wave(x + y), 255]);
        let floor = Shape::floor(-1.0, 5.0).edited(|vertex| vertex.uvs[0] = vertex.uvs[0] * 3.0 - 1.0);
        Stage::sized(80, 60)
            .looking(dvec3(1.0, 0.0, 1.5), dvec3(0.0, -1.2, 0.0))
            .with(floor, poster(picture))
            .assert_matches_reference();
    }
}

#[test]
fn a_map_takes_its_own_uv_set_and_transform() {
    let swap_and_shift = Affine2::from_cols(vec2(0.0, 1.0), vec2(1.0, 0.0), vec2(0.25, 0.0));
    let picture = Picture { uv_set: UvSet::Second, transform: swap_and_shift, ..noise(8, 8, Sampler::NEAREST) };
    let square = Shape::square(1.0, 1.0).edited(|vertex| vertex.uvs = [DVec2::ZERO, vertex.uvs[0]]);
    Stage::sized(8, 8).with(square, poster(picture.clone())).assert_bytes(|x, y| texel(&picture, (y + 2) % 8, x));
}

#[test]
fn a_mask_reads_the_alpha_of_the_colour_map() {
    let mut stage = showing(8, checkers(8, Sampler::NEAREST), 0.0, 1.0).with_sheet(3.0, Material::unlit(RED));
    stage.props[0].primitives[0].1.material.alpha_cutoff = Some(0.5);
    stage.assert_bytes(|x, y| if (x + y) % 2 == 0 { [255; 3] } else { [255, 0, 0] });
}

#[test]
fn the_emissive_map_is_srgb_and_multiplies_the_emission() {
    let material = Material::lambert(Color::WHITE).with_emissive(Color::linear(5.0, 2.0, 0.5));
    let stage =
        Stage::new().with_sheet(2.0, Surface::mapped(material, Slot::Emissive, Picture::flat([102, 204, 255, 0])));
    stage.assert_light([5.0 * decode(0.4), 2.0 * decode(0.8), 0.5]);
}

#[test]
fn the_occlusion_maps_red_dims_ambient_and_hemisphere_light_only() {
    for (strength, open) in [(1.0, 0.4), (0.5, 0.7), (0.0, 1.0)] {
        let mut material = Material::lambert(Color::WHITE);
        material.occlusion_strength = strength;
        Stage::new()
            .with_light(Light::ambient(RED, 1.0))
            .with_light(Light::hemisphere(crate::stage::GREEN, crate::stage::GREEN, 1.0))
            .with_light(Light::directional(DVec3::NEG_Z, crate::stage::BLUE, 1.0))
            .with_sheet(2.0, Surface::mapped(material, Slot::Occlusion, Picture::flat([102, 0, 255, 9])))
            .assert_light([open / PI, open / PI, 1.0 / PI]);
    }
}

#[test]
fn the_metallic_roughness_maps_green_is_roughness_and_its_blue_metal() {
    let surface = Surface::mapped(
        Material::standard(Color::WHITE, 0.5, 0.75),
        Slot::MetallicRoughness,
        Picture::flat([9, 204, 102, 9]),
    );
    let stage =
        Stage::new().with_lens(Lens::orthographic(2.0)).with_light(Light::directional(DVec3::NEG_Z, Color::WHITE, 1.0));
    stage.with_sheet(2.0, surface).assert_light([(0.8 * 0.96 + (0.04 * 0.8 + 0.2) / (4.0 * 0.6f64.powi(4))) / PI; 3]);
}

/// Asserts the shading normal of a normal-mapped sheet: lights from +X, +Y and +Z show it as red, green and blue.
#[track_caller]
fn assert_bent(sheet: Shape, transform: DAffine3, scale: f32, normal: DVec3) {
    let mut material = Material::lambert(Color::WHITE).with_cull(Cull::None);
    material.normal_scale = scale;
    let surface = Surface::mapped(material, Slot::Normal, Picture::flat([153, 204, 255, 255]));
    let mut stage = Stage::sized(40, 40).with_placed(sheet, surface, transform);
    for (axis, color) in DVec3::AXES.map(|axis| (axis, Color::from(axis.as_vec3().to_array()))) {
        stage = stage
            .with_light(Light::directional(-axis, color, PI as f32))
            .with_light(Light::directional(axis, color, 0.5));
    }
    stage.assert_light(normal.normalize().to_array().map(|cosine| cosine.max(-cosine * 0.5 / PI)));
}

fn sheet_with_tangent(tangent: DVec3, side: f64) -> Shape {
    Shape::sheet(2.0).edited(|vertex| (vertex.normal, vertex.tangent) = (DVec3::Z, tangent.extend(side)))
}

#[test]
fn a_normal_map_follows_the_tangents_and_their_side() {
    assert_bent(sheet_with_tangent(DVec3::X, 1.0), DAffine3::IDENTITY, 1.0, dvec3(0.2, 0.6, 1.0));
    assert_bent(sheet_with_tangent(DVec3::X, -1.0), DAffine3::IDENTITY, 1.0, dvec3(0.2, -0.6, 1.0));
    assert_bent(sheet_with_tangent(DVec3::Y, 1.0), DAffine3::IDENTITY, 2.0, dvec3(-1.2, 0.4, 1.0));
}

#[test]
fn a_normal_map_without_tangents_has_x_along_u_and_y_against_v() {
    assert_bent(Shape::sheet(2.0), DAffine3::IDENTITY, 1.0, dvec3(0.2, 0.6, 1.0));
    assert_bent(Shape::sheet(2.0), DAffine3::from_rotation_z(PI / 2.0), 0.5, dvec3(-0.3, 0.1, 1.0));
}

#[test]
fn a_mirror_mirrors_a_normal_map() {
    for sheet in [Shape::sheet(2.0), sheet_with_tangent(DVec3::X, 1.0)] {
        assert_bent(sheet, DAffine3::from_scale(dvec3(-1.0, 1.0, 1.0)), 1.0, dvec3(-0.2, 0.6, 1.0));
    }
}

#[test]
fn a_back_face_has_the_opposite_of_the_mapped_normal() {
    let turned_around = DAffine3::from_translation(DVec3::NEG_Z * 4.0) * DAffine3::from_rotation_y(PI);
    for sheet in [Shape::sheet(2.0), sheet_with_tangent(DVec3::X, 1.0)] {
        assert_bent(sheet, turned_around, 1.0, -dvec3(-0.2, 0.6, -1.0));
    }
}
