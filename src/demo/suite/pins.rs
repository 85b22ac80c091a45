//! A failure here means that a scene of the suite has changed, and with it the meaning of every time that anyone has
//! recorded. Mend the cause, and not the hash.

use std::hash::Hasher;

use twox_hash::XxHash64;

use super::{bench_names, bench_scene, textures};
use crate::{Output, RenderSettings, Renderer, Scene};

const SCENES: [(&str, u64); 8] = [
    ("fill", 15615065322916437348),
    ("tiny-triangles", 3784660924795180840),
    ("slivers", 3655122264589251465),
    ("cut-outs", 9497124683536467978),
    ("blending", 2874313546143991850),
    ("textures", 1576243497918037376),
    ("many-parts", 13343982185148618791),
    ("many-lights", 14181877911505650824),
];
const IMAGES: u64 = 830682587320169628;

fn add<N: Into<f64>>(hasher: &mut XxHash64, numbers: impl IntoIterator<Item = N>) {
    numbers.into_iter().for_each(|number| hasher.write(&number.into().to_le_bytes()));
}

/// Of the triangles and their places, the materials' factors, the lights, the camera and the fog.
fn hash(scene: &Scene) -> u64 {
    let (hasher, world) = (&mut XxHash64::default(), scene.world());
    for (geometry, _) in &scene.assets.primitives {
        add(hasher, geometry.0.vertices.iter().flatten().copied());
        add(hasher, geometry.0.indices.iter().flatten().copied());
    }
    for object in &world.objects {
        add(hasher, object.pose.transform.to_cols_array().into_iter().chain([object.mesh as f64]));
    }
    for (_, material) in scene.materials() {
        add(hasher, <[f32; 4]>::from(material.color));
        add(hasher, [material.metallic, material.roughness, material.alpha_cutoff.unwrap_or(-1.0)]);
        hasher.write(format!("{:?} {:?} {:?}", material.shading, material.blend, material.cull).as_bytes());
    }
    for light in &world.lights {
        add(hasher, [light.position, light.direction].into_iter().flat_map(|vector| vector.to_array()));
        add(hasher, light.color.rgb().into_iter().chain([light.intensity, light.range]));
    }
    for camera in scene.cameras() {
        add(hasher, camera.pose.to_cols_array().into_iter().chain(camera.lens.intrinsics(1920, 1080)));
    }
    add(hasher, [scene.fog.density.as_per_meter()]);
    hasher.finish()
}

#[test]
fn the_scenes_never_change() {
    let hashed = |&name| (name, hash(&bench_scene(name).unwrap()));
    assert_eq!(bench_names().iter().map(hashed).collect::<Vec<_>>(), SCENES);
}

#[test]
fn the_images_never_change() {
    let images = [textures::leaves(), textures::puff()].into_iter().chain(textures::maps());
    assert_eq!(XxHash64::oneshot(0, &images.flat_map(|image| image.into_raw()).collect::<Vec<_>>()), IMAGES);
}

#[test]
fn every_scene_is_all_in_view_and_covers_much_of_the_picture() {
    let settings = RenderSettings::new(160, 90).with_output(Output::Ids).with_data_alpha(0.01);
    for name in bench_names() {
        let scene = bench_scene(name).unwrap();
        let frame = Renderer::new().render(&scene, &scene.cameras()[0], &settings).unwrap();
        assert_eq!(frame.stats().triangles, scene.triangle_count(), "{name}");
        let covered = frame.ids().unwrap().iter().filter(|&&id| id != 0).count();
        assert!(covered > 160 * 90 / 3, "{name}: {covered}");
    }
}
