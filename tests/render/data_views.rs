//! The normals, depth, distance and uv materials, whose bytes are 255 x a value whatever else is going on.

use fogbow::glam::{DVec3, dvec2, dvec3};
use fogbow::{Blend, Color, Lens, Light, Material, Shading, Tone, ToneCurve};

use crate::harness::pixels;
use crate::random::{BLENDS, CURVES, DATA};
use crate::reference::decode;
use crate::stage::{RED, Shape, Stage, grey, haze};

fn data(shading: Shading) -> Material {
    Material::new(shading, RED)
}

/// A stage whose planes make a depth of 8 m the value 0.4.
fn stage() -> Stage {
    Stage::new().with_lens(Lens::perspective(90.0).with_range(2.0, 12.0))
}

#[track_caller]
fn assert_values(stage: &Stage, value: impl Fn(u32, u32) -> DVec3) {
    for frame in stage.frames() {
        for (x, y) in pixels(stage.width, stage.height) {
            let ([r, g, b, _], expected) = (frame.pixel(x, y).map(f64::from), value(x, y) * 255.0);
            assert!(dvec3(r, g, b).abs_diff_eq(expected, 0.52), "{x},{y} is {:?}, and not {expected}", [r, g, b]);
        }
    }
}

#[test]
fn normals_show_the_view_space_normal_halved_and_raised_by_a_half() {
    // From this camera the world's +X points at the viewer, and its +Z to the left.
    let room = Shape::cube().reversed().edited(|vertex| vertex.normal = dvec3(6.0, -2.0, 3.0));
    let stage = Stage::new().looking(DVec3::ZERO, DVec3::NEG_X).with(room, data(Shading::Normals));
    assert_values(&stage, |_, _| dvec3(-3.0, -2.0, 6.0) / 14.0 + 0.5);
}

#[test]
fn depth_is_white_at_the_near_plane_and_black_at_the_far_and_linear_between() {
    for lens in [Lens::perspective(90.0), Lens::orthographic(1.0)] {
        for (depth, byte) in [(2.001, 255), (4.0, 204), (8.0, 102), (11.999, 0)] {
            Stage::new()
                .with_background(RED)
                .with_lens(lens.with_range(2.0, 12.0))
                .with_sheet(depth, data(Shading::Depth))
                .assert_flat([byte; 3]);
        }
    }
}

#[test]
fn depth_is_black_from_a_kilometre_on_if_the_far_plane_is_infinite() {
    for (depth, byte) in [(600.0, 102), (5000.0, 0)] {
        Stage::new().with_background(RED).with_sheet(depth, data(Shading::Depth)).assert_flat([byte; 3]);
    }
}

#[test]
fn distance_is_linear_in_the_distance_from_the_eye() {
    let stage = stage().with_sheet(8.0, data(Shading::Distance));
    assert_values(&stage, |x, y| DVec3::splat(((12.0 - stage.point_at(x, y, 8.0).length()) / 10.0).max(0.0)));
}

#[test]
fn the_uv_view_has_u_in_red_and_v_in_green_at_every_level() {
    let step = 0.5 / 255.0;
    let square = Shape::square(1.0, 1.0).edited(|vertex| vertex.uvs[0] = vertex.uvs[0] * (1.0 + 2.0 * step) - step);
    Stage::sized(256, 256).with(square, data(Shading::Uv)).assert_bytes(|x, y| [x as u8, y as u8, 0]);
}

#[test]
fn a_view_takes_the_place_of_every_material() {
    let glass = Material::lambert(RED).with_blend(Blend::Alpha).with_opacity(0.1);
    Stage { view: Some(Shading::Depth), ..stage() }
        .with_sheet(8.0, glass)
        .with_sheet(9.0, Material::unlit(RED))
        .assert_flat([102; 3]);
}

#[test]
fn data_is_never_lit_fogged_blended_exposed_or_tone_mapped() {
    let sheet =
        Shape::sheet(8.0).edited(|vertex| (vertex.uvs[0], vertex.normal) = (dvec2(0.2, 0.8), dvec3(3.0, 2.0, 6.0)));
    for (shading, bytes) in DATA.into_iter().zip([[182, 164, 237], [102; 3], [102; 3], [51, 204, 0]]) {
        for (blend, curve) in BLENDS.into_iter().zip(&CURVES[1..]) {
            let stage =
                stage().with_fog(haze(RED)).with_tone(Tone::new(3.0, *curve)).with_light(Light::ambient(RED, 2.0));
            let stage = stage.with(sheet.clone(), data(shading).with_blend(blend).with_opacity(0.5).with_emissive(RED));
            assert_eq!(
                stage.frames().map(|frame| frame.pixel(20, 17)[..3] == bytes),
                [true; 2],
                "{shading:?}, {blend:?}"
            );
        }
    }
}

#[test]
fn data_keeps_its_bytes_beside_a_surface_that_is_tone_mapped() {
    let left = Shape::quad(dvec3(-10.0, 0.0, -8.0), DVec3::X * 10.0, DVec3::Y * 10.0);
    let stage = Stage { width: 40, ..stage() }.with_tone(Tone::new(2.0, ToneCurve::Reinhard));
    let stage = stage.with(left, data(Shading::Depth)).with_sheet(9.0, Material::unlit(grey(0.5)));
    stage.assert_bytes(|x, _| [if x < 20 { 102 } else { 188 }; 3]);
}

#[test]
fn data_may_be_masked() {
    stage()
        .with_sheet(4.0, data(Shading::Depth).with_opacity(0.4).with_mask(0.5))
        .with_sheet(8.0, data(Shading::Depth).with_mask(0.5))
        .assert_flat([102; 3]);
}

#[test]
fn data_is_stored_as_the_light_that_encodes_to_its_value() {
    stage().with_sheet(8.0, data(Shading::Depth)).assert_light([decode(0.4); 3]);
}

#[test]
fn a_blended_fragment_clears_the_data_mark_only_if_it_changes_the_sample() {
    let under = |color, blend| {
        let stage = stage().with_tone(Tone::new(2.0, ToneCurve::Reinhard)).with_sheet(8.0, data(Shading::Depth));
        stage.with_sheet(4.0, Material::unlit(color).with_blend(blend))
    };
    under(grey(0.25), Blend::Additive).assert_light([decode(0.4) + 0.25; 3]);
    under(grey(0.5), Blend::Multiply).assert_light([decode(0.4) * 0.5; 3]);
    under(Color::BLACK, Blend::Additive).assert_flat([102; 3]);
    under(RED.with_alpha(0.0), Blend::Alpha).assert_flat([102; 3]);
    under(Color::TRANSPARENT, Blend::Premultiplied).assert_flat([102; 3]);
    under(Color::WHITE, Blend::Multiply).assert_flat([102; 3]);
}
