//! Materials, maps and samplers.

use std::f64::consts::FRAC_PI_2;

use fogbow::{Blend, Color, Cull, Filter, Material, Sampler, Shading, Wrap};
use serde_json::{Value, json};

use super::file::{BLUE, F32, GREEN, Gltf, RED, WHITE};
use super::{assert_warned, material, picture};

const COLOR_MAP: &str = "materials/0/pbrMetallicRoughness/baseColorTexture";

#[test]
fn a_primitive_with_no_material_is_white_rough_metal() {
    let file = Gltf::quad().with("meshes/0/primitives/0/material", Value::Null);
    assert_eq!(material(&file), Material::standard(Color::WHITE, 1.0, 1.0));
}

#[test]
fn factors_and_modes_are_read() {
    let entry = json!({
        "pbrMetallicRoughness": {
            "baseColorFactor": [0.1, 0.2, 0.3, 0.4], "metallicFactor": 0.5, "roughnessFactor": 0.6,
        },
        "emissiveFactor": [1, 0.5, 0],
        "extensions": { "KHR_materials_emissive_strength": { "emissiveStrength": 8 } },
        "alphaMode": "BLEND",
        "doubleSided": true,
    });
    let expected =
        Material::standard([0.1, 0.2, 0.3, 0.4].into(), 0.5, 0.6).with_emissive(Color::linear(8.0, 4.0, 0.0));
    assert_eq!(
        material(&Gltf::quad().with("materials/0", entry)),
        expected.with_blend(Blend::Alpha).with_cull(Cull::None)
    );
    assert_eq!(material(&Gltf::quad()).shading, Shading::Unlit);
}

#[test]
fn only_a_mask_has_a_cutoff() {
    let cutoff = |entry| material(&Gltf::quad().with("materials/0", entry)).alpha_cutoff;
    assert_eq!(cutoff(json!({ "alphaMode": "MASK" })), Some(0.5));
    assert_eq!(cutoff(json!({ "alphaMode": "MASK", "alphaCutoff": 0.25 })), Some(0.25));
    assert_eq!(cutoff(json!({ "alphaCutoff": 0.25 })), None);
}

#[test]
fn one_image_makes_one_texture_of_colour_and_one_of_data() {
    let mut file = Gltf::quad();
    let twin = file.push("textures", json!({ "source": 0, "sampler": 0 }));
    let entry = json!({
        "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 }, "metallicRoughnessTexture": { "index": 0 } },
        "normalTexture": { "index": 0, "scale": 2 },
        "occlusionTexture": { "index": twin, "strength": 0.5 },
        "emissiveTexture": { "index": twin },
    });
    let read = material(&file.with("materials/0", entry));
    assert_eq!((read.normal_scale, read.occlusion_strength), (2.0, 0.5));
    assert!(read.color_map.is_some() && read.color_map == read.emissive_map);
    assert!(read.normal_map.is_some() && read.normal_map != read.color_map);
    assert!(read.normal_map == read.occlusion_map && read.normal_map == read.metallic_roughness_map);
}

#[test]
fn a_surface_whose_emissive_map_is_missing_does_not_glow_all_over() {
    let entry = json!({ "emissiveFactor": [1, 1, 1], "emissiveTexture": { "index": 0 } });
    let file = Gltf::quad().with("materials/0", entry).with("images/0/uri", json!("gone.png"));
    assert_eq!(material(&file).emissive, Color::BLACK);
}

#[test]
fn every_filter_and_wrap_is_read() {
    use Filter::{Linear, Nearest};
    let sampler = |entry| material(&Gltf::quad().with("samplers/0", entry)).color_map.unwrap().texture.sampler();
    assert_eq!(sampler(json!({})), Sampler::TRILINEAR);
    for (code, minify, mip) in [
        (9728, Nearest, None),
        (9729, Linear, None),
        (9984, Nearest, Some(Nearest)),
        (9985, Linear, Some(Nearest)),
        (9986, Nearest, Some(Linear)),
        (9987, Linear, Some(Linear)),
    ] {
        let read = sampler(json!({ "minFilter": code }));
        assert_eq!((read.minify, read.mip), (minify, mip), "{code}");
    }
    let read = sampler(json!({ "magFilter": 9728, "wrapS": 33648, "wrapT": 33071 }));
    assert_eq!((read.magnify, read.wrap_u, read.wrap_v), (Nearest, Wrap::Mirror, Wrap::Clamp));
}

#[test]
fn a_texture_transform_scales_then_turns_then_shifts() {
    let placed = |how| picture(&Gltf::quad().with(&format!("{COLOR_MAP}/extensions/KHR_texture_transform"), how));
    assert_eq!(placed(json!({ "offset": [0.5, 0] })), [GREEN, RED, WHITE, BLUE]);
    // A quarter turn takes (u, v) to (v, -u).
    assert_eq!(placed(json!({ "rotation": FRAC_PI_2 })), [BLUE, RED, WHITE, GREEN]);
    assert_eq!(
        placed(json!({ "scale": [0.5, 1], "rotation": FRAC_PI_2, "offset": [0, 0.5] })),
        [RED, RED, GREEN, GREEN]
    );
}

#[test]
fn a_material_may_take_two_uv_sets() {
    let mut file = Gltf::quad();
    let uvs = file.accessor(F32, &[[0.75f32, 0.25]; 4]);
    let file = file.with("meshes/0/primitives/0/attributes/TEXCOORD_1", json!(uvs));
    let with = |key: &str, set: u32| file.clone().with(&format!("{COLOR_MAP}/{key}"), json!(set));
    assert_eq!(picture(&with("texCoord", 1)), [GREEN; 4]);
    assert_eq!(picture(&with("extensions/KHR_texture_transform/texCoord", 1)), [GREEN; 4]);
    let map = |set: u32| json!({ "index": 0, "texCoord": set });
    assert_warned(
        &file.with("materials/0/emissiveTexture", map(1)).with("materials/0/normalTexture", map(2)),
        "TEXCOORD_2",
    );
}

#[test]
fn a_bad_value_in_a_material_is_named() {
    for (path, value, cause) in [
        ("materials/0/alphaMode", json!("GLASS"), "materials[0]: the alphaMode"),
        ("materials/0/pbrMetallicRoughness/metallicFactor", json!(1e99), "metallic"),
        ("materials/0/normalTexture", json!({ "index": 3 }), "textures[3] is out of range"),
        ("textures/0/source", json!(3), "images[3] is out of range"),
        ("samplers/0/wrapS", json!(1), "wrapS 1"),
    ] {
        assert_warned(&Gltf::quad().with(path, value), cause);
    }
}

#[test]
fn the_ten_extensions_are_read_with_their_maps() {
    let map = json!({ "index": 0 });
    let extensions = json!({
        "KHR_materials_ior": { "ior": 1.33 },
        "KHR_materials_specular": {
            "specularFactor": 0.1, "specularColorFactor": [2, 1, 0], "specularTexture": map, "specularColorTexture": map,
        },
        "KHR_materials_clearcoat": {
            "clearcoatFactor": 0.2, "clearcoatRoughnessFactor": 0.3, "clearcoatTexture": map, "clearcoatRoughnessTexture": map,
            "clearcoatNormalTexture": { "index": 0, "scale": 3 },
        },
        "KHR_materials_sheen": {
            "sheenColorFactor": [0, 1, 0], "sheenRoughnessFactor": 0.4, "sheenColorTexture": map, "sheenRoughnessTexture": map,
        },
        "KHR_materials_iridescence": {
            "iridescenceFactor": 0.5, "iridescenceIor": 1.9, "iridescenceThicknessMinimum": 50, "iridescenceThicknessMaximum": 60,
            "iridescenceTexture": map, "iridescenceThicknessTexture": map,
        },
        "KHR_materials_anisotropy": { "anisotropyStrength": 0.6, "anisotropyRotation": 1, "anisotropyTexture": map },
        "KHR_materials_transmission": { "transmissionFactor": 0.7, "transmissionTexture": map },
        "KHR_materials_volume": {
            "thicknessFactor": 2, "attenuationDistance": 4, "attenuationColor": [0, 0, 1], "thicknessTexture": map,
        },
        "KHR_materials_dispersion": { "dispersion": 0.8 },
        "KHR_materials_diffuse_transmission": {
            "diffuseTransmissionFactor": 0.9, "diffuseTransmissionColorFactor": [1, 0, 0],
            "diffuseTransmissionTexture": map, "diffuseTransmissionColorTexture": map,
        },
    });
    let names = json!(Vec::from_iter(extensions.as_object().unwrap().keys()));
    let file = Gltf::quad().with("extensionsRequired", names).with("materials/0/normalTexture", map);
    let read = material(&file.with("materials/0/extensions", extensions));
    let (color, data, mut p) = (|| read.color_map.clone(), || read.normal_map.clone(), fogbow::Physical::default());
    (p.ior, p.specular, p.specular_color, p.specular_map, p.specular_color_map) =
        (1.33, 0.1, [2.0, 1.0, 0.0].into(), data(), color());
    (p.clearcoat, p.clearcoat_roughness, p.clearcoat_normal_scale) = (0.2, 0.3, 3.0);
    (p.clearcoat_map, p.clearcoat_roughness_map, p.clearcoat_normal_map) = (data(), data(), data());
    (p.sheen_color, p.sheen_roughness, p.sheen_color_map, p.sheen_roughness_map) =
        ([0.0, 1.0, 0.0].into(), 0.4, color(), data());
    (p.iridescence, p.iridescence_ior, p.iridescence_thickness) = (0.5, 1.9, [50.0, 60.0]);
    (p.iridescence_map, p.iridescence_thickness_map) = (data(), data());
    (p.anisotropy, p.anisotropy_rotation, p.anisotropy_map) = (0.6, 1.0, data());
    (p.transmission, p.transmission_map, p.thickness, p.thickness_map) = (0.7, data(), 2.0, data());
    (p.attenuation_distance, p.attenuation_color, p.dispersion) = (4.0, [0.0, 0.0, 1.0].into(), 0.8);
    (p.diffuse_transmission, p.diffuse_transmission_color) = (0.9, [1.0, 0.0, 0.0].into());
    (p.diffuse_transmission_map, p.diffuse_transmission_color_map) = (data(), color());
    assert_eq!(read.physical.as_deref(), Some(&p));
}

#[test]
fn an_extension_has_its_defaults_and_a_number_out_of_range_costs_only_itself() {
    let file = |extension| Gltf::quad().with("materials/0/extensions", extension);
    let volume =
        json!({ "KHR_materials_volume": { "attenuationDistance": 1.7976931348623157e308 }, "KHR_materials_sheen": {} });
    assert_eq!(material(&file(volume)).physical, Some(Box::default()));
    assert_warned(&file(json!({ "KHR_materials_ior": { "ior": 0.5 } })), "ior is 0.5");
}
