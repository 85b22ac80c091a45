//! Batches that are projected, lit and clipped for the caller.

use fogbow::glam::{DAffine3, DVec3};
use fogbow::{
    Batch, Blend, Color, Cull, Distortion, DrawSettings, Geometry, Lens, Light, Material, RasterVertex, Samples, Scene,
    Target, Topology, Vertex,
};

use crate::agreement::{for_seeds, wild_stage};
use crate::harness::{
    Outcome, assert_bytes, assert_names, blank, draw_over, drawn_by, heavy, on_every_backend, try_on_every_backend,
};
use crate::random::Random;
use crate::reference;
use crate::stage::{GREEN, Projected, RED, Stage, cover};

/// What a batch borrows of one of a scene's parts.
struct Read<'a> {
    vertices: Vec<Vertex>,
    geometry: &'a Geometry,
    material: &'a Material,
    transform: DAffine3,
}

impl Read<'_> {
    fn batch(&self) -> Batch<'_> {
        let batch = Batch::new_3d(&self.vertices, self.material, self.transform).with_indices(self.geometry.indices());
        let batch = self.geometry.tangents().map_or(batch, |tangents| batch.with_tangents(tangents));
        self.geometry.second_uvs().map_or(batch, |uvs| batch.with_second_uvs(uvs))
    }
}

/// The parts of a stage's scene, in the order in which they are drawn.
fn read<'a>(stage: &Stage, scene: &'a Scene) -> Vec<Read<'a>> {
    let mut parts = Vec::new();
    for object in scene.objects() {
        for (geometry, material) in scene.primitives(object.mesh).unwrap() {
            parts.push(Some(Read {
                vertices: geometry.vertices().collect(),
                geometry,
                material,
                transform: object.transform,
            }));
        }
    }
    stage.parts().iter().map(|part| parts[part.number].take().unwrap()).collect()
}

fn drawn(stage: &Stage, samples: Samples) -> Target {
    let (scene, empty) =
        (stage.scene(), Target::with_samples(stage.width, stage.height, stage.background, samples).unwrap());
    let (parts, mut settings) = (read(stage, &scene), DrawSettings::for_scene(&scene, &stage.camera).unwrap());
    settings.anisotropy = stage.anisotropy;
    draw_over(&empty, &parts.iter().map(Read::batch).collect::<Vec<_>>(), &settings)
}

fn gives_the_bytes_of_its_scene(mut stage: Stage, samples: Samples) -> Result<(), String> {
    (stage.view, stage.order) = (None, fogbow::Order::Part);
    let frame =
        fogbow::Renderer::new().render(&stage.scene(), &stage.camera, &stage.render_settings().with_samples(samples));
    drawn(&stage, samples).resolve_with(stage.tone).difference(&frame).map_or(Ok(()), Err)
}

#[test]
fn a_mesh_in_a_batch_gives_its_bytes_in_a_scene_also_across_the_planes() {
    for_seeds("FOGBOW_SEEDS", 100, |random| gives_the_bytes_of_its_scene(wild_stage(random), Samples::One));
}

#[test]
fn it_does_so_with_several_samples() {
    for_seeds("FOGBOW_SEEDS", 30, |random| {
        let mut stage = wild_stage(random);
        // After an opaque part with a depth state of its own, a scene tests masks once for a pixel.
        for (_, surface) in stage.props.iter_mut().flat_map(|prop| &mut prop.primitives) {
            (surface.material.depth_test, surface.material.depth_write) = (true, None);
        }
        heavy(|| gives_the_bytes_of_its_scene(stage.clone(), Samples::Sixteen))?;
        gives_the_bytes_of_its_scene(stage, Samples::Four)
    });
}

#[test]
fn random_batches_in_3d_match_the_reference() {
    for_seeds("FOGBOW_REFERENCE_SEEDS", 30, |random| {
        let stage = Stage { view: None, ..random.stage(50.0).by_part() };
        reference::render(&stage)
            .fault(&drawn(&stage, Samples::One).resolve_with(stage.tone).unwrap())
            .map_or(Ok(()), Err)
    });
}

#[test]
fn batches_of_both_kinds_give_the_same_in_one_call_or_one_each() {
    for_seeds("FOGBOW_SEEDS", 24, |random: &mut Random| {
        let (stage, samples) = (wild_stage(random), random.pick(&[Samples::One, Samples::Four]));
        let (scene, projected) = (stage.scene(), stage.projected());
        let (parts, settings, mut batches) =
            (read(&stage, &scene), DrawSettings::for_scene(&scene, &stage.camera).unwrap(), Vec::new());
        for batch in parts.iter().map(Read::batch).chain(projected.iter().map(Projected::batch)).take(12) {
            batches.insert(random.below(batches.len() as u32 + 1) as usize, batch);
        }
        let empty = Target::with_samples(stage.width, stage.height, stage.background, samples).unwrap();
        let (together, apart) = try_on_every_backend(|backend| {
            let apart = batches.chunks(1).fold(empty.clone(), |target, one| drawn_by(backend, &target, one, &settings));
            (drawn_by(backend, &empty, &batches, &settings), apart)
        })?;
        together.difference(&apart).map_or(Ok(()), Err)
    });
}

#[test]
fn a_floor_that_passes_under_the_eye_fills_the_picture_up_to_the_far_plane() {
    let floor = [[0.0, 0.0, -900.0], [-900.0, 0.0, 900.0], [900.0, 0.0, 900.0]].map(Vertex::new);
    let (green, lens) = (Material::unlit(GREEN), Lens::perspective(90.0).with_range(0.1, 5.0));
    let batch = Batch::new_3d(&floor, &green, DAffine3::from_translation(DVec3::NEG_Y));
    let target = draw_over(&blank(40, 40), &[batch], &DrawSettings::default().with_lens(lens));
    // The floor is 1 m below the eye, and so in row y at a depth of 20 / (y + 0.5 - 20).
    assert_bytes(&target.resolve(), |_, y| if y >= 24 { [0, 255, 0] } else { [0; 3] });
    assert_eq!(target.depth(7, 23), None);
    for y in 24..40 {
        assert!((target.depth(7, y).unwrap() * (y as f32 - 19.5) - 20.0).abs() < 0.02, "row {y}");
    }
}

#[test]
fn the_far_plane_hides_nothing_that_is_projected_and_leaves_no_depth() {
    let (red, green) = (Material::unlit(RED), Material::unlit(GREEN).with_blend(Blend::Additive));
    let (speck, wall, glow) =
        ([[0.0, 0.0, -1.0], [0.1, 0.0, -1.0], [0.0, 0.1, -1.0]].map(Vertex::new), cover(90.0), cover(80.0));
    let batches = [Batch::new(&wall, &red), Batch::new_3d(&speck, &red, DAffine3::IDENTITY), Batch::new(&glow, &green)];
    let target =
        draw_over(&blank(30, 30), &batches, &DrawSettings::default().with_lens(Lens::default().with_range(0.1, 5.0)));
    assert_eq!((target.light(13, 14), target.depth(13, 14)), ([1.0, 1.0, 0.0, 1.0], Some(90.0)));
    assert_eq!((target.light(15, 14), target.depth(15, 14)), ([1.0, 0.0, 0.0, 1.0], Some(1.0)));
}

#[test]
fn a_vertex_that_no_index_uses_is_not_checked() {
    let (green, settings, nan) = (Material::unlit(GREEN), DrawSettings::default(), f32::NAN);
    let ([a, b, c], tangents) = (cover(1.0), [[1.0; 4], [nan; 4], [1.0; 4], [1.0; 4], [1.0; 4]]);
    let flat = [a, RasterVertex::new(nan, 0.0, 1.0), b, c, RasterVertex::new(0.0, 0.0, -1.0)];
    let deep = [[-9.0, -9.0, -1.0], [nan; 3], [9.0, -9.0, -1.0], [0.0, 9.0, -1.0], [3e38; 3]].map(Vertex::new);
    for batch in [Batch::new(&flat, &green), Batch::new_3d(&deep, &green, DAffine3::IDENTITY)] {
        for indices in [&[0, 2, 3][..], &[0, 2, 3, 0, 2, 3]] {
            let target = draw_over(&blank(9, 9), &[batch.with_indices(indices).with_tangents(&tangents)], &settings);
            assert_bytes(&target.resolve(), |_, _| [0, 255, 0]);
        }
        let error = fogbow::rasterize_all(&[batch.with_indices(&[0, 1, 3])], &settings, &mut blank(9, 9)).unwrap_err();
        assert_names(&error, &["batch 0", "vertex 1", "NaN"]);
    }
}

#[test]
fn a_bad_batch_in_3d_is_named_and_nothing_is_drawn() {
    let (red, good, plain) = (Material::unlit(RED), cover(1.0), DrawSettings::default());
    let corners = [[0.0, 0.0, -1.0], [1.0, 0.0, -1.0], [0.0, 1.0, -1.0]].map(Vertex::new);
    let bent = plain.clone().with_lens(Lens::default().with_distortion(Distortion::new(0.1, 0.0, 0.0, 0.0, 0.0)));
    for (transform, settings, word) in [
        (DAffine3::from_translation(DVec3::NAN), &plain, "batch 1: a transform"),
        (DAffine3::from_scale(DVec3::splat(1e40)), &plain, "batch 1: it is too large"),
        (DAffine3::IDENTITY, &bent, "distortion"),
    ] {
        let (outcome, target) = on_every_backend(|backend| {
            let (mut target, batches) =
                (blank(9, 9), [Batch::new(&good, &red), Batch::new_3d(&corners, &red, transform)]);
            (backend.draw(&batches, settings, &mut target).unwrap_err(), target)
        });
        assert!(outcome.to_string().contains(word), "{outcome}");
        target.assert_same(&blank(9, 9));
    }
}

#[test]
fn triangles_that_face_away_are_counted_alike_by_both_apis() {
    // Two face the eye, and three do not: one of those crosses the near plane, and one is out of view.
    let front = [[0.0, 0.0, -2.0], [0.5, 0.0, -2.0], [0.0, 0.5, -2.0]];
    let (back, ceiling) = ([front[0], front[2], front[1]], [[0.0, 1.0, -90.0], [-90.0, 1.0, 9.0], [90.0, 1.0, 9.0]]);
    let positions = [front, back, front, ceiling, back.map(|[x, y, z]| [x + 50.0, y, z])].concat();
    let vertices: Vec<_> = positions.iter().copied().map(Vertex::new).collect();
    for (cull, expected) in [(Cull::Back, 2), (Cull::None, 0)] {
        let (material, mut scene) = (Material::unlit(Color::WHITE).with_cull(cull), Scene::new());
        scene
            .add_shape(Geometry::builder(positions.clone()).build().unwrap(), material.clone(), DAffine3::IDENTITY)
            .unwrap();
        on_every_backend(|backend| {
            let batch = Batch::new_3d(&vertices, &material, DAffine3::IDENTITY);
            let mut target = drawn_by(backend, &blank(70, 40), &[batch], &DrawSettings::default());
            backend.draw_scene(&scene, &DrawSettings::default(), &mut target).unwrap();
            let stats = target.stats();
            assert_eq!((stats.triangles_facing_away, stats.triangles, stats.parts_drawn), (2 * expected, 10, 2));
            let frames =
                backend.render_views(&scene, &[Default::default(); 2], &fogbow::RenderSettings::new(70, 40)).unwrap();
            assert!(frames.iter().all(|frame| frame.stats().triangles_facing_away == expected));
            target
        });
    }
}

#[test]
fn batches_that_borrow_one_material_are_drawn_as_with_a_copy_each() {
    let sun = Light::directional(DVec3::new(0.3, -0.5, -1.0), Color::WHITE, 3.0);
    for (seed, blend) in (0..).zip([Blend::Opaque, Blend::Alpha, Blend::Additive]) {
        let (random, material) = (&mut Random(seed), Material::lambert(RED).with_blend(blend).with_opacity(0.6));
        let mut corner = || Vertex::new((random.point(1.0) - DVec3::Z * 3.0).as_vec3().into());
        let (corners, copies) = (Vec::from_iter((0..3 * 60).map(|_| corner())), vec![material.clone(); 60]);
        // Lines with no normals are unlit, and so cannot share what their neighbours have.
        let batch = |k: usize, material| match k % 7 {
            3 => Batch::new_3d(&corners[3 * k..][..2], material, DAffine3::IDENTITY).with_topology(Topology::Lines),
            _ => Batch::new_3d(&corners[3 * k..][..3], material, DAffine3::IDENTITY)
                .with_cull(if k.is_multiple_of(5) { Cull::Back } else { Cull::None })
                .with_depth_write(k % 11 == 4),
        };
        let settings = DrawSettings::default().with_light(sun);
        let shared = Vec::from_iter((0..60).map(|k| batch(k, &material)));
        let own = Vec::from_iter((0..60).map(|k| batch(k, &copies[k])));
        let [shared, own] = [shared, own].map(|batches| draw_over(&blank(40, 30), &batches, &settings));
        shared.assert_same(&own);
        assert!(shared.light(20, 15)[0] > 0.0, "{blend:?}");
    }
}
