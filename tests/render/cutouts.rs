//! Clear texels, and the edges of masks.

use fogbow::glam::{DVec2, DVec3, dvec3};
use fogbow::{Blend, Color, Frame, Lens, Material, Sampler, Samples};

use crate::harness::assert_bytes;
use crate::random::Random;
use crate::stage::{Picture, Shape, Slot, Stage, Surface, Vertex};

/// A stage of 48x48 pixels that one square fills, with so many copies of its texture along each side.
fn filled(material: Material, picture: Picture, repeats: f64) -> Stage {
    behind(
        Stage::sized(48, 48).with_lens(Lens::orthographic(2.0)),
        1.0,
        Surface::mapped(material, Slot::Color, picture),
        repeats,
    )
}

fn behind(stage: Stage, depth: f64, surface: Surface, repeats: f64) -> Stage {
    let vertex = |uv: DVec2| Vertex::at(dvec3(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, -depth));
    stage.with(Shape::grid(1, 1, vertex).edited(|vertex| vertex.uvs[0] *= repeats), surface)
}

fn white() -> Material {
    Material::unlit(Color::WHITE)
}

fn mean_red(frame: &Frame) -> f32 {
    frame.light().unwrap().iter().map(|light| light[0]).sum::<f32>() / frame.pixels().len() as f32
}

#[test]
fn a_clear_texels_colour_never_shows_at_any_level() {
    for (side, light) in [(64, None), (37, None), (64, Some(256.0 / 255.0))] {
        let dots = |x: u32, y: u32| if x % 16 < 3 && y % 16 < 3 && x < 32 { [255; 4] } else { [0; 4] };
        let picture = Picture { light, ..Picture::new(side, side, Sampler::TRILINEAR, dots) };
        for repeats in [0.2, 1.0, 2.3, 7.0, 60.0] {
            for material in [white().with_blend(Blend::Alpha), white().with_mask(0.01)] {
                let stage = filled(material, picture.clone(), repeats).with_background(Color::WHITE);
                stage.assert_flat([255; 3]);
                assert_bytes(&stage.rendered_fully(Samples::Four), |_, _| [255; 3]);
            }
        }
    }
}

#[test]
fn an_opaque_material_shows_what_is_stored_beside_a_blended_one_that_shares_its_texture() {
    let picture = Picture::new(2, 1, Sampler::NEAREST, |x, _| [[255, 0, 0, 255], [0, 0, 255, 0]][x as usize]);
    let stage = filled(white(), picture, 1.0);
    let (shape, surface) = &stage.props[0].primitives[0];
    let (mut scene, opaque) = (fogbow::Scene::new(), surface.textured());
    for material in [opaque.clone().with_blend(Blend::Alpha), opaque] {
        scene.add_shape(shape.geometry(), material, Default::default()).unwrap();
    }
    let frame = crate::harness::render(&scene, &stage.camera, &stage.render_settings());
    assert_bytes(&frame, |x, _| if x < 24 { [255, 0, 0] } else { [0, 0, 255] });
}

/// Its bars cover 15/64 of it.
fn fence(solid: u8, gap: u8) -> Picture {
    Picture::new(64, 64, Sampler::TRILINEAR, |x, y| [255, 255, 255, if x % 32 < 4 || y % 32 < 4 { solid } else { gap }])
}

#[test]
fn with_several_samples_a_fence_covers_its_share_at_any_distance() {
    // The second has a mean alpha below its cutoff, and the third one above.
    for (picture, cutoff) in [(fence(255, 0), 0.5), (fence(140, 115), 0.5), (fence(255, 0), 0.2), (fence(200, 60), 0.5)]
    {
        // Close up, a low cutoff rightly keeps more of the slope between two texels.
        for repeats in [1.0, 2.0, 3.0, 6.0, 11.0, 24.0, 48.0, 500.0].into_iter().skip(if cutoff < 0.5 { 2 } else { 0 })
        {
            for samples in [Samples::Four, Samples::Sixteen] {
                let share =
                    mean_red(&filled(white().with_mask(cutoff), picture.clone(), repeats).rendered_fully(samples));
                let is_close = repeats * 64.0 / 48.0 < 2.0 * (samples.count() as f64).sqrt() && cutoff < 0.5;
                assert!(
                    is_close || (share - 15.0 / 64.0).abs() < 0.04,
                    "{share} with {repeats} repeats and {samples:?} samples"
                );
            }
        }
    }
    let one_sample = filled(white().with_mask(0.5), fence(255, 0), 48.0).rendered_fully(Samples::One);
    assert_eq!(mean_red(&one_sample), 0.0);
}

#[test]
fn an_even_alpha_stays_all_or_nothing_from_afar() {
    for (alpha, opacity, share) in
        [(120, 1.0, 0.0), (135, 1.0, 1.0), (255, 0.45, 0.0), (200, 0.6, 0.0), (220, 0.6, 1.0)]
    {
        let stage = filled(white().with_opacity(opacity).with_mask(0.5), fence(alpha, alpha), 40.0);
        assert_eq!(mean_red(&stage.rendered_fully(Samples::Four)), share);
    }
}

#[test]
fn one_distant_fence_does_not_hide_behind_another() {
    let surface = Surface::mapped(white().with_mask(0.5), Slot::Color, fence(255, 0));
    let mut stage = behind(filled(white().with_mask(0.5), fence(255, 0), 48.0), 2.0, surface, 48.0);
    stage.props[1].transform = fogbow::glam::DAffine3::from_scale(dvec3(1.1, 1.2, 1.0));
    let share = mean_red(&stage.rendered_fully(Samples::Four));
    assert!((share - (1.0 - (49f32 / 64.0).powi(2))).abs() < 0.03, "{share}");
}

#[test]
fn a_masks_edge_is_as_smooth_as_a_triangles_and_hard_in_the_data() {
    for seed in 0..4 {
        // Alpha rises along u, and passes the cutoff at the texture's middle.
        let (right, samples) =
            (Random(seed).point(1.0).with_z(0.0).normalize(), [Samples::Four, Samples::Sixteen][seed as usize % 2]);
        let picture = Picture::new(2, 1, Sampler::TRILINEAR.with_wrap(fogbow::Wrap::Clamp), |x, _| {
            [255, 255, 255, 255 * x as u8]
        });
        let (board, up) = (Stage::sized(48, 48).with_lens(Lens::orthographic(2.0)), DVec3::Z.cross(right) * 4.0);
        let cut = board.clone().with(
            Shape::quad(DVec3::NEG_Z, right * 2.0, up),
            Surface::mapped(white().with_mask(0.5), Slot::Color, picture),
        );
        let solid = board.with(Shape::quad(DVec3::NEG_Z + right, right, up), white()).rendered_fully(samples);
        let frame = cut.rendered_fully(samples);
        let pairs = || frame.light().unwrap().iter().zip(solid.light().unwrap()).map(|(cut, solid)| (cut[0], solid[0]));
        assert!(pairs().filter(|&(cut, _)| cut > 0.0 && cut < 1.0).count() > 20, "seed {seed}");
        assert!(pairs().map(|(cut, solid)| (cut - solid).abs()).sum::<f32>() < 1.0, "seed {seed}");
        assert_eq!(frame.ids(), cut.rendered_fully(Samples::One).ids());
    }
}
