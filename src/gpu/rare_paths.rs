//! Paths that only a real card or a huge scene takes, unless a test inside the crate sends a frame there.

use glam::{DAffine3, DVec3};
use image::{Rgba, RgbaImage};

use super::faults::{GREEN, green_scene, renderer};
use super::store::Store;
use crate::*;

/// Asserts that the GPU gives the CPU's frame.
#[track_caller]
fn assert_agrees(gpu: &mut GpuRenderer, scene: &Scene, camera: &Camera) {
    let settings = RenderSettings::new(96, 54).with_output(Output::Light);
    let frames =
        [Renderer::new().render(scene, camera, &settings), gpu.render(scene, camera, &settings)].map(Result::unwrap);
    assert!(frames[0].pixels().iter().any(|&pixel| pixel != frames[0].pixel(0, 0)));
    assert_eq!(compare(&frames[0], &frames[1]).unwrap().differing_pixels, 0);
}

#[test]
fn the_fused_arithmetic_gives_the_bytes_of_the_cpu() {
    let Some(mut gpu) = renderer() else { return };
    gpu.engine.kernels.fused = true;
    let scene = demo_scene("glass").unwrap();
    assert_agrees(&mut gpu, &scene, &scene.cameras()[0]);
}

/// A triangle with a texture of its own, which takes 10.7 bytes for each texel.
fn textured(side: u32, tint: u8) -> (Geometry, Material) {
    let image = RgbaImage::from_fn(side, side, |x, y| Rgba([x as u8, y as u8, tint, 255]));
    let corners = [[-1.0, -1.0, -3.0], [1.0, -1.0, -3.0], [0.0, 1.0, -3.0]];
    let geometry = Geometry::builder(corners).uvs([[0.0, 0.0], [1.0, 0.0], [0.5, 1.0]]).build().unwrap();
    let mut material = Material::unlit(Color::WHITE);
    material.color_map = Some(Texture::color(&image, Sampler::TRILINEAR).unwrap().into());
    (geometry, material)
}

fn scene_of(shapes: impl IntoIterator<Item = (Geometry, Material)>) -> Scene {
    let mut scene = Scene::new();
    for ((geometry, material), place) in shapes.into_iter().zip(0..) {
        scene.add_shape(geometry, material, DAffine3::from_translation(DVec3::X * f64::from(place))).unwrap();
    }
    scene
}

#[test]
fn a_heap_that_is_too_large_for_a_binding_is_paged() {
    let Some(mut gpu) = renderer() else { return };
    gpu.engine.gpu.binding_words = 1 << 20;
    // The second texture runs from one layer into the next.
    assert_agrees(&mut gpu, &scene_of([textured(1000, 0), textured(1001, 255)]), &Camera::default());
    assert!(matches!(&gpu.engine.heap.store, Store::Pages(texture, _) if texture.depth_or_array_layers() > 1));
}

#[test]
fn the_room_of_what_is_dropped_is_used_again_and_the_rest_stays() {
    let Some(mut gpu) = renderer() else { return };
    let kept = textured(200, 0);
    // These fill the smallest heap three times over.
    for tint in 1..40 {
        assert_agrees(&mut gpu, &scene_of([kept.clone(), textured(150 + u32::from(tint), tint)]), &Camera::default());
    }
    assert_eq!(gpu.engine.heap.generation, 1);
}

#[test]
fn a_view_that_is_past_a_limit_is_blamed_once_those_before_it_are_shown() {
    let Some(mut gpu) = renderer() else { return };
    gpu.engine.gpu.binding_words = 1 << 20;
    let mut scene = green_scene();
    // The crowd is placed and then skipped, so the last view has too much frame data but is not cut into splits.
    scene.fog = linear_fog(Color::BLACK, Length::meters(1.25), Length::meters(1.5)).unwrap();
    let (geometry, material) = textured(1, 0);
    let material = scene.add_material(material);
    let crowd = Node::mesh(scene.add_mesh([(geometry, material)]).unwrap());
    scene.add_node(crowd.with_instances(vec![DAffine3::from_translation(DVec3::X * 100.0); 40_000])).unwrap();
    let cameras =
        [0.0, 0.0, 100.0].map(|x| Camera::new(DAffine3::from_translation(DVec3::X * x), Camera::default().lens));
    let mut shown = Vec::new();
    let outcome = gpu.render_each(&scene, &cameras, &RenderSettings::new(4, 4), |_, frame| {
        shown.push(frame.pixel(3, 3));
        Ok::<_, Error>(())
    });
    let error = outcome.unwrap_err().to_string();
    assert!(error.starts_with("view 2: the objects in view") && shown == [GREEN; 2], "{error}, after {shown:?}");
}

#[test]
fn a_frame_can_be_read_back_after_a_draw_into_a_larger_target() {
    let Some(mut gpu) = renderer() else { return };
    gpu.render_on_device(&green_scene(), &Camera::default(), &RenderSettings::new(4, 4)).unwrap();
    let corners = [(0.0, 0.0), (0.0, 90.0), (90.0, 0.0)].map(|(x, y)| RasterVertex::new(x, y, 1.0));
    let (material, mut target) = (Material::unlit(Color::WHITE), Target::new(200, 200, Color::BLACK).unwrap());
    gpu.draw(&[Batch::new(&corners, &material)], &DrawSettings::default(), &mut target).unwrap();
    let mut frame = Frame::default();
    gpu.read_back(&mut frame).unwrap();
    assert_eq!((frame.pixel(3, 3), target.light(1, 1)), (GREEN, [1.0; 4]));
}

#[test]
fn a_rare_material_is_shaded_in_every_tile_that_it_reaches() {
    let Some(mut gpu) = renderer() else { return };
    let (geometry, mut material) = textured(4, 99);
    (material.shading, material.roughness) = (Shading::Standard, 0.6);
    // It lacks the map that all the others have.
    let mut rare = Material { color_map: None, ..material.clone() };
    rare.specular = Some(scene::material::Specular { color: [0.9, 0.5, 0.1], map: None });
    let mut scene = scene_of([(geometry.clone(), material), (geometry, rare)]);
    scene.add_light(Light::directional(DVec3::NEG_Z, Color::WHITE, 3.0)).unwrap();
    // Its edges pass over those of the tiles.
    let eyes = (-24..24).map(|step| DVec3::new(1.0, 0.6, 0.0) * f64::from(step) / 12.0);
    let cameras = Vec::from_iter(eyes.map(|eye| Camera::new(DAffine3::from_translation(eye), Camera::default().lens)));
    cameras.iter().for_each(|camera| assert_agrees(&mut gpu, &scene, camera));

    // Views that share a dispatch each have their own tiles.
    let settings = RenderSettings::new(96, 54).with_output(Output::Light);
    let views =
        [Renderer::new().render_views(&scene, &cameras, &settings), gpu.render_views(&scene, &cameras, &settings)];
    let [on_cpu, on_gpu] = views.map(Result::unwrap);
    assert!(on_cpu.iter().zip(&on_gpu).all(|(cpu, gpu)| compare(cpu, gpu).unwrap().differing_pixels == 0));
}

#[test]
fn passes_whose_images_outgrow_the_arena_are_drawn_in_bands() {
    let Some(mut gpu) = renderer() else { return };
    gpu.engine.gpu.binding_words = 5 << 18;
    let (scene, mut camera) = (scene_of([textured(64, 0), textured(50, 255)]), Camera::default());
    let settings = Output::ALL.iter().copied().fold(RenderSettings::new(300, 500), RenderSettings::with_output);
    for k1 in [0.0, -0.9, 0.9] {
        camera.lens.distortion = Distortion::new(k1, 0.0, 0.0, 0.0, 0.0);
        let frames = [Renderer::new().render(&scene, &camera, &settings), gpu.render(&scene, &camera, &settings)];
        let [on_cpu, on_gpu] = frames.map(Result::unwrap);
        assert!(on_cpu.ids().unwrap().contains(&2));
        assert_eq!(compare(&on_cpu, &on_gpu).unwrap().differing_pixels, 0, "{k1}");
    }
}

#[test]
fn glass_shows_what_is_behind_it_across_bands() {
    let Some(mut gpu) = renderer() else { return };
    gpu.engine.gpu.binding_words = 1 << 20;
    let mut glass = Material::standard(Color::WHITE, 0.0, 0.3);
    (glass.physical_mut().transmission, glass.physical_mut().thickness) = (1.0, 0.2);
    let pane = Geometry::builder([[-1.03, -0.1, -0.5], [-0.97, -0.1, -0.52], [-1.0, 0.0, -0.5]]).build().unwrap();
    let (scene, camera) = (scene_of([textured(64, 0), (pane, glass)]), Camera::default());
    let settings = Output::ALL.iter().copied().fold(RenderSettings::new(300, 500), RenderSettings::with_output);
    let frames = [Renderer::new().render(&scene, &camera, &settings), gpu.render(&scene, &camera, &settings)];
    let [on_cpu, on_gpu] = frames.map(Result::unwrap);
    assert!(on_cpu.ids().unwrap().contains(&2));
    assert_eq!(compare(&on_cpu, &on_gpu).unwrap().differing_pixels, 0);
}

#[test]
fn a_sorted_run_that_is_too_much_for_one_split_is_drawn_in_parts_of_the_image() {
    let Some(mut gpu) = renderer() else { return };
    gpu.engine.gpu.binding_words = 1 << 20;
    let corner = |index: u32| {
        let [x, y, z] = [index / 3 * 7919 % 1009, index / 3 * 104_729 % 997, index * 31 % 101].map(|hash| hash as f32);
        let (right, up) = (f32::from(index % 3 == 1), f32::from(index % 3 == 2));
        (
            [x / 250.0 - 2.0 + right * 0.15, y / 500.0 - 1.0 + up * 0.15, z / 500.0 - 3.0],
            [x / 1009.0, z / 101.0, 0.5, 0.5],
        )
    };
    let (positions, colors): (Vec<_>, Vec<_>) = (0..3 * 40_000).map(corner).unzip();
    let geometry = Geometry::builder(positions).colors(colors).build().unwrap();
    let glass = Material::unlit(Color::WHITE).with_blend(Blend::Alpha).with_cull(Cull::None);
    assert_agrees(&mut gpu, &scene_of([(geometry, glass), textured(8, 0)]), &Camera::default());
    assert!(gpu.engine.lengths.records < 20_000);
}

/// The card's copy of the other mesh is spoilt behind the renderer's back, and would come right if it were uploaded again.
#[test]
fn moving_one_meshs_vertices_uploads_no_other() {
    let Some(mut gpu) = renderer() else { return };
    let (mut scene, camera, settings) = (green_scene(), Camera::default(), RenderSettings::new(4, 4));
    // Forty such meshes do not fit the heap together.
    let corners = |x: f32| [[x, 0.0, -0.5], [x + 9.0, 0.0, -0.5], [x, 9.0, -0.5]].repeat(1500);
    let geometry = Geometry::builder(corners(5.0)).build().unwrap();
    let node = scene.add_shape(geometry.clone(), Material::unlit(Color::WHITE), DAffine3::IDENTITY).unwrap();
    assert_eq!(gpu.render(&scene, &camera, &settings).unwrap().pixel(3, 3), GREEN);
    let engine = &gpu.engine;
    engine.heap.store.write(&engine.gpu, engine.packed.addresses.sources[0].cluster_vertices.0 as usize, &[[0; 4]; 3]);
    engine.heap.store.write(&engine.gpu, engine.packed.addresses.sources[0].vertices.0 as usize, &[[0; 4]; 6]);
    for step in 0..40 {
        let (x, expected) = if step % 2 == 0 { (0.0, [255; 4]) } else { (5.0, [0x30, 0x34, 0x3c, 255]) };
        scene.set_geometry(node, 0, geometry.with_positions(corners(x)).unwrap()).unwrap();
        let frame = gpu.render(&scene, &camera, &settings).unwrap();
        assert!(frame.pixel(3, 0) == expected && frame.pixel(3, 3) != GREEN, "step {step}");
    }
}
