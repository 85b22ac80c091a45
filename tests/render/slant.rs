//! Textures that are seen at a slant.

use fogbow::glam::{DAffine3, DVec2, DVec3, dvec3};
use fogbow::{Color, Frame, Lens, Material, Sampler, Samples};

use crate::harness::{Outcome, assert_names, on_every_backend};
use crate::outputs::data_of;
use crate::stage::{Picture, Shape, Slot, Stage, Surface, Vertex};

/// A road 4 m wide, from 1.5 m below the eye to 80 m ahead, seen with the camera rolled by some `degrees`.
fn road(surface: impl Into<Surface>, half_width: f64, degrees: f64) -> Stage {
    let vertex = |uv: DVec2| Vertex::at(dvec3((2.0 * uv.x - 1.0) * half_width, -1.5, 80.0 * (uv.y - 1.0)));
    let stage = Stage::sized(160, 120).with_lens(Lens::perspective(25.0));
    stage.with_placed(
        Shape::grid(1, 1, vertex).edited(|vertex| vertex.uvs[0].y *= 20.0),
        surface,
        DAffine3::from_axis_angle(DVec3::Z, degrees.to_radians()),
    )
}

fn painted_line(slot: Slot, material: Material) -> Surface {
    let texel = |x: u32, _| if (120..136).contains(&x) { [255; 4] } else { [0, 0, 0, 255] };
    Surface::mapped(material, slot, Picture::new(256, 256, Sampler::TRILINEAR, texel))
}

fn error(frame: &Frame, truth: &Frame) -> f32 {
    let lights = || frame.light().unwrap().iter().zip(truth.light().unwrap());
    lights().map(|(own, true_)| (own[0] - true_[0]).abs()).sum::<f32>()
        / lights().map(|(_, true_)| true_[0]).sum::<f32>()
}

#[test]
fn a_painted_line_on_a_road_is_nearly_as_sharp_as_one_of_triangles() {
    let white = Material::unlit(Color::WHITE);
    for degrees in [0.0, 40.0, 90.0] {
        let truth = road(white.clone(), 0.125, degrees).rendered_fully(Samples::Sixteen);
        let errors = [Some(1), Some(4), None].map(|anisotropy| {
            let stage = Stage { anisotropy, ..road(painted_line(Slot::Color, white.clone()), 2.0, degrees) };
            error(&stage.rendered_fully(Samples::Four), &truth)
        });
        assert!(errors[0] > 0.4 && errors[1] < 0.8 * errors[0] && errors[2] < 0.25, "{errors:?} at {degrees} degrees");
    }
}

#[test]
fn one_sample_takes_one_tap_unless_asked_and_the_data_always_does() {
    let stage = road(painted_line(Slot::Normal, Material::new(fogbow::Shading::Normals, Color::WHITE)), 2.0, 10.0);
    let with = |anisotropy, samples| Stage { anisotropy, ..stage.clone() }.rendered_fully(samples);
    let plain = with(None, Samples::One);
    plain.assert_same(&with(Some(1), Samples::One));
    for sharp in [with(Some(8), Samples::One), with(None, Samples::Four)] {
        assert!(sharp.as_bytes() != plain.as_bytes() && data_of(&sharp) == data_of(&plain));
    }
}

#[test]
fn settings_out_of_range_are_named() {
    let (stage, scene) = (Stage::new(), Stage::new().scene());
    let taps = [0, 17].map(|taps| (stage.render_settings().with_anisotropy(taps), "anisotropy"));
    let alphas = [-0.1, 1.5, f32::NAN].map(|alpha| (stage.render_settings().with_data_alpha(alpha), "data alpha"));
    for (settings, name) in taps.into_iter().chain(alphas) {
        assert_names(
            &on_every_backend(|backend| backend.render(&scene, &stage.camera, &settings).unwrap_err()),
            &[name],
        );
    }
}
