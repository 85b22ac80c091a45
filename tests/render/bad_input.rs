//! Bad input gets an error that names its cause, nothing is drawn, and the renderer goes on working.

use fogbow::glam::{DAffine3, DVec3};
use fogbow::{
    Batch, Camera, Color, CpuOptions, DrawSettings, ErrorKind, FogKind, Geometry, InverseLength, Lens, Light,
    MAX_IMAGE_SIDE, Material, RasterVertex, Rect, RenderSettings, Renderer, Scene, Target, Tone, ToneCurve,
};

use crate::harness::{Outcome, assert_bytes, assert_names, blank, drawn_by, on_every_backend};
use crate::stage::{GREEN, RED, Stage, cover, grey};

const NOT_FINITE: [f32; 3] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];

/// Asserts that a good batch followed by this one is refused in these words.
#[track_caller]
fn assert_draw_refused(batch: Batch, settings: &DrawSettings, words: &[&str]) {
    let (vertices, green) = (cover(1.0), Material::unlit(GREEN));
    let good = Batch::new(&vertices, &green);
    let (error, afterwards) = on_every_backend(|backend| {
        let mut target = blank(9, 9);
        let error = backend.draw(&[good, batch], settings, &mut target).unwrap_err();
        target.assert_same(&blank(9, 9));
        (error, drawn_by(backend, &target, &[good], &DrawSettings::default()))
    });
    assert_names(&error, words);
    assert_bytes(&afterwards.resolve(), |_, _| [0, 255, 0]);
}

/// Asserts that a good scene is refused in these words once `spoil` has had it.
#[track_caller]
fn assert_render_refused(spoil: impl Fn(&mut Scene, &mut Camera, &mut RenderSettings), words: &[&str]) {
    let stage = Stage::new().with_sheet(2.0, Material::unlit(GREEN));
    let (mut scene, mut camera, mut settings) = (stage.scene(), stage.camera, stage.render_settings());
    spoil(&mut scene, &mut camera, &mut settings);
    let (error, afterwards) = on_every_backend(|backend| {
        let error = backend.render(&scene, &camera, &settings).unwrap_err();
        (error, backend.render(&stage.scene(), &stage.camera, &stage.render_settings()).unwrap())
    });
    assert_names(&error, words);
    assert_bytes(&afterwards, |_, _| [0, 255, 0]);
}

#[test]
fn a_vertex_with_a_number_that_is_not_finite_is_named_with_its_batch() {
    type Field = fn(&mut RasterVertex) -> &mut f32;
    let fields: [(&str, Field); 6] = [
        ("x", |vertex| &mut vertex.x),
        ("y", |vertex| &mut vertex.y),
        ("view_depth", |vertex| &mut vertex.view_depth),
        ("normal", |vertex| &mut vertex.normal[2]),
        ("uv", |vertex| &mut vertex.uv[1]),
        ("color", |vertex| &mut vertex.color.a),
    ];
    for ((name, field), bad) in fields.into_iter().flat_map(|field| NOT_FINITE.map(|bad| (field, bad))) {
        let mut vertices = cover(1.0).repeat(2);
        *field(&mut vertices[4]) = bad;
        let words = ["batch 1", "vertex 4", name, &bad.to_string()];
        assert_draw_refused(Batch::new(&vertices, &Material::unlit(RED)), &DrawSettings::default(), &words);
    }
}

#[test]
fn a_view_depth_that_is_not_positive_is_refused_under_perspective_however_deep_in_the_batch() {
    for (bad, index) in [(0.0, 2), (-0.0, 0), (-3.0, 59_999)] {
        let mut vertices = cover(1.0).repeat(20_000);
        vertices[index].view_depth = bad;
        let words = ["batch 1", &format!("vertex {index}"), "view_depth"];
        assert_draw_refused(Batch::new(&vertices, &Material::unlit(RED)), &DrawSettings::default(), &words);
    }
}

#[test]
fn a_batch_whose_lists_do_not_fit_is_refused() {
    let (vertices, red) = (cover(1.0), Material::unlit(RED));
    let (batch, settings) = (Batch::new(&vertices, &red), DrawSettings::default());
    assert_draw_refused(batch.with_indices(&[0, 1, 7]), &settings, &["batch 1", "7", "out of range"]);
    assert_draw_refused(batch.with_indices(&[0, 1]), &settings, &["batch 1", "indices"]);
    assert_draw_refused(Batch::new(&vertices[..2], &red), &settings, &["batch 1", "vertices"]);
    assert_draw_refused(batch.with_tangents(&[[1.0; 4]; 2]), &settings, &["batch 1", "tangent"]);
    assert_draw_refused(
        batch.with_second_uvs(&[[0.0; 2], [f32::NAN; 2], [0.0; 2]]),
        &settings,
        &["batch 1", "vertex 1", "uv"],
    );
}

#[test]
fn each_draw_checks_the_fog_again_and_names_the_field_and_its_value() {
    let mut settings = DrawSettings::default();
    (settings.fog.kind, settings.fog.near) = (FogKind::Linear, -2.5);
    assert_draw_refused(Batch::new(&[], &Material::unlit(RED)), &settings, &["fog", "near", "-2.5"]);
    assert_render_refused(
        |scene, _, _| (scene.fog.kind, scene.fog.density) = (FogKind::Exp2, InverseLength::per_meter(-0.5)),
        &["fog", "density", "-0.5"],
    );
    assert_render_refused(|scene, _, _| scene.fog.color.g = f32::NAN, &["fog", "color", "NaN"]);
}

#[test]
fn each_draw_checks_its_materials() {
    let bad = Material::standard(RED, 0.0, f32::NAN);
    assert_draw_refused(Batch::new(&cover(1.0), &bad), &DrawSettings::default(), &["batch 1", "roughness", "NaN"]);
    let spoil = |scene: &mut Scene, _: &mut Camera, _: &mut RenderSettings| {
        let material = scene.materials().next().unwrap().0;
        *scene.material_mut(material).unwrap() = bad.clone();
    };
    assert_render_refused(spoil, &["material 0", "roughness", "NaN"]);
}

#[test]
fn a_bad_lens_light_or_viewport_is_refused() {
    let red = Material::unlit(RED);
    let refused = |settings: DrawSettings, words: &[&str]| assert_draw_refused(Batch::new(&[], &red), &settings, words);
    refused(DrawSettings::default().with_lens(Lens::perspective(180.0)), &["field of view", "180"]);
    refused(DrawSettings::default().with_light(Light::ambient(RED, -1.5)), &["light 0", "intensity", "-1.5"]);
    refused(DrawSettings::default().with_light(Light::directional(DVec3::ZERO, RED, 1.0)), &["direction"]);
    refused(DrawSettings::default().with_viewport(Rect::new(0, 0, 0, 4)), &["viewport", "0x4"]);
}

#[test]
fn a_bad_camera_size_exposure_or_background_is_refused() {
    assert_render_refused(|_, camera, _| camera.lens.near = 0.0, &["near"]);
    assert_render_refused(|_, camera, _| camera.lens.far = 0.01, &["far", "0.01"]);
    assert_render_refused(|_, camera, _| camera.lens.far = f64::NAN, &["far", "NaN"]);
    assert_render_refused(|_, camera, _| camera.pose.translation.x = f64::INFINITY, &["pose", "inf"]);
    assert_render_refused(|_, camera, _| camera.pose = DAffine3::ZERO, &["pose"]);
    assert_render_refused(|_, _, settings| settings.width = 0, &["size", "0x35"]);
    assert_render_refused(|_, _, settings| settings.tone.exposure = f32::NAN, &["exposure", "NaN"]);
    assert_render_refused(|scene, _, _| scene.background = Some(grey(f32::NAN)), &["background", "NaN"]);
}

#[test]
fn a_size_past_the_limit_is_refused_as_such() {
    let settings = RenderSettings::new(MAX_IMAGE_SIDE + 1, u32::MAX);
    let error = on_every_backend(|backend| backend.render(&Scene::new(), &Camera::default(), &settings).unwrap_err());
    assert_eq!([error.kind(), Target::new(u32::MAX, 1, RED).err().unwrap().kind()], [ErrorKind::Limit; 2]);
}

#[test]
fn a_target_refuses_a_size_of_zero_and_numbers_that_are_not_finite() {
    assert_names(&Target::new(3, 0, RED).err().unwrap(), &["3x0"]);
    assert_names(&Target::new(3, 3, grey(f32::NAN)).err().unwrap(), &["background", "NaN"]);
    let mut target = blank(3, 3);
    assert_names(&target.clear(Color::WHITE.with_alpha(f32::INFINITY)).unwrap_err(), &["background", "inf"]);
    assert_names(&target.resolve_with(Tone::new(-1.0, ToneCurve::None)).unwrap_err(), &["exposure", "-1"]);
    target.assert_same(&blank(3, 3));
}

#[test]
fn bad_geometry_is_refused_when_it_is_built() {
    let builder = || Geometry::builder([[0.0; 3]; 3]);
    assert_names(&builder().indices([0, 1, 3]).build().unwrap_err(), &["3", "out of range"]);
    assert_names(&builder().normals([[0.0; 3]; 2]).build().unwrap_err(), &["normal"]);
    assert_names(
        &Geometry::builder([[0.0; 3], [0.0; 3], [f32::NAN; 3]]).build().unwrap_err(),
        &["vertex 2", "position"],
    );
}

#[test]
fn a_renderer_with_no_threads_is_refused() {
    assert_names(&Renderer::with_options(&CpuOptions::default().with_threads(0)).err().unwrap(), &["thread"]);
}
