//! `extras.fogbow`.

use std::f32::consts::PI;

use fogbow::glam::DVec3;
use fogbow::{
    Blend, Color, Fog, FogMetric, InverseLength, Length, LoadOptions, ModelUp, Shading, exp2_fog, linear_fog, no_fog,
};
use serde_json::{Value, json};

use super::file::{Gltf, TEXELS};
use super::{assert_refused, load, material, picture};

fn on_scene(keys: Value) -> Gltf {
    Gltf::quad().with("scenes/0/extras/fogbow", keys)
}

fn on_material(keys: Value) -> Gltf {
    Gltf::quad().with("materials/0/extras/fogbow", keys)
}

#[test]
fn a_scene_sets_its_background_and_fog() {
    let fog = json!({ "kind": "exp2", "color": "#010203", "density": 0.035, "metric": "distance" });
    let scene = load(&on_scene(json!({ "version": 1, "background": "#A0aabe", "fog": fog }))).scene;
    assert_eq!(scene.background, Some(Color::srgb(0xa0, 0xaa, 0xbe)));
    let expected = exp2_fog(Color::srgb(1, 2, 3), InverseLength::per_meter(0.035)).unwrap();
    assert_eq!(scene.fog, expected.with_metric(FogMetric::Distance));
}

#[test]
fn fog_takes_defaults_and_the_backgrounds_colour() {
    let fog = |keys| load(&on_scene(keys)).scene.fog;
    let grey = Color::srgb(0xa0, 0xaa, 0xbe);
    assert_eq!(fog(json!({})), no_fog());
    assert_eq!(fog(json!({ "fog": { "kind": "none" } })), no_fog());
    assert_eq!(fog(json!({ "fog": { "kind": "exp2" } })), exp2_fog(grey, Fog::DEFAULT_DENSITY).unwrap());
    assert_eq!(
        fog(json!({ "background": "#ffffff", "fog": { "kind": "linear", "near": 0, "far": 5 } })),
        linear_fog(Color::WHITE, Length::meters(0.0), Length::meters(5.0)).unwrap()
    );
    assert!(load(&on_scene(json!({ "fog": { "kind": "exp2", "far": 5 } }))).warnings[0].contains("\"far\""));
}

#[test]
fn an_ambient_of_pi_shows_a_matte_surface_as_it_is() {
    let file = on_material(json!({ "shading": "lambert" }));
    assert_eq!(picture(&file.clone().with("scenes/0/extras/fogbow/ambient", json!([0, 0, 0]))), [[0, 0, 0, 255]; 4]);
    assert_eq!(picture(&file.with("scenes/0/extras/fogbow/ambient", json!([PI, PI, PI]))), TEXELS);
}

#[test]
fn a_hemisphere_lights_from_the_files_up_and_takes_the_rigs_place() {
    let keys = json!({ "hemisphere": { "sky": [2.0 * PI, 0, 0], "ground": [0, 0, 2.0 * PI] } });
    let file = on_scene(keys).with("materials/0", json!({ "extras": { "fogbow": { "shading": "lambert" } } }));
    assert_eq!(picture(&file), [[255, 0, 255, 255]; 4]);
    for up in [ModelUp::Y, ModelUp::Z] {
        let model = crate::try_load_files(&[("model.glb", &file.glb())], &LoadOptions::default().with_up(up)).unwrap();
        assert_eq!(Vec::from_iter(model.scene.lights().iter().map(|light| light.direction)), [DVec3::NEG_Y]);
    }
}

#[test]
fn an_environment_is_read_from_the_models_folder_and_takes_the_rigs_place() {
    let with_source = |source: &str| {
        let keys = json!({ "source": source, "strength": 2, "turn": -90, "shown": true });
        let files = [("in/model.glb", &on_scene(json!({ "environment": keys })).glb()[..])];
        let picture = super::file::png(TEXELS);
        crate::try_load_files(&[files[0], ("in/a.png", &picture), ("b.png", &picture)], &LoadOptions::default())
            .unwrap()
    };
    let model = with_source("a.png");
    let environment = model.scene.environment.as_ref().unwrap();
    assert_eq!((environment.strength, environment.turn_degrees, model.scene.shows_environment), (2.0, -90.0, true));
    assert!(model.scene.lights().is_empty() && model.warnings[0].contains("not 2:1"), "{:?}", model.warnings);

    let model = with_source("../b.png");
    assert!(model.scene.environment.is_none() && !model.has_own_lights && model.warnings[0].contains("../b.png"));
    assert_refused(&on_scene(json!({ "environment": { "turn": 1 } })), "`source`");
}

#[test]
fn a_scene_and_each_light_have_their_switches() {
    let switches = |keys| {
        let scene = load(&on_scene(keys)).scene;
        [scene.shadows, scene.occlusion, scene.ground]
    };
    assert_eq!(switches(json!({ "shadows": true, "ground": false })), [true, false, false]);
    assert_eq!(switches(json!({ "occlusion": true, "ground": true })), [false, true, true]);

    let on_light = |keys: Value| {
        let light = json!({ "type": "point", "extras": { "fogbow": keys } });
        let file = Gltf::quad().with("extensions/KHR_lights_punctual/lights", json!([light]));
        file.with("nodes/1/extensions/KHR_lights_punctual/light", json!(0))
    };
    let casts = |keys| load(&on_light(keys)).scene.lights()[0].casts_shadow;
    assert!(casts(json!({ "shadow": true })) && !casts(json!({ "shadow": false })) && !casts(json!({})));
    assert_refused(&on_light(json!({ "shadow": 1 })), "lights[0]: extras.fogbow.shadow");
    assert_refused(&on_light(json!({ "shadows": true })), "unknown field `shadows`");
}

#[test]
fn a_material_sets_its_blend_shading_and_fog() {
    use {Blend::*, Shading::*};
    for (name, blend) in
        [("alpha", Alpha), ("premultiplied", Premultiplied), ("additive", Additive), ("multiply", Multiply)]
    {
        assert_eq!(material(&on_material(json!({ "blend": name }))).blend, blend);
    }
    let names = ["unlit", "lambert", "standard", "normals", "depth", "distance", "uv"];
    for (name, shading) in names.into_iter().zip([Unlit, Lambert, Standard, Normals, Depth, Distance, Uv]) {
        assert_eq!(material(&on_material(json!({ "shading": name }))).shading, shading);
    }
    assert!(material(&on_material(json!({}))).fog && !material(&on_material(json!({ "fog": false }))).fog);
}

#[test]
fn other_programs_extras_are_ignored() {
    for extras in [json!("text"), json!([1]), json!({ "fog": 3, "blender": { "fogbow": 1 } })] {
        let file = Gltf::quad().with("scenes/0/extras", extras.clone()).with("materials/0/extras", extras.clone());
        assert_eq!(picture(&file.with("nodes/0/extras", extras)), TEXELS);
    }
}

#[test]
fn an_unknown_key_or_a_bad_value_is_refused_by_name() {
    for (keys, cause) in [
        (json!({ "backgroud": "#000000" }), "unknown field `backgroud`"),
        (json!({ "background": "red" }), "extras.fogbow.background: \"red\""),
        (json!({ "ambient": 1.5 }), "extras.fogbow.ambient"),
        (json!({ "ambient": [1, 1, 1, 1] }), "extras.fogbow.ambient"),
        (json!({ "ambient": [1, -1, 1] }), "extras.fogbow.ambient is [1.0, -1.0, 1.0]"),
        (json!({ "hemisphere": { "sky": [1, 1, 1] } }), "`ground`"),
        (json!({ "hemisphere": { "sky": [1, 1, -1], "ground": [0, 0, 0] } }), "extras.fogbow.hemisphere.sky is"),
        (json!({ "fog": true }), "extras.fogbow.fog"),
        (json!({ "fog": { "density": 1 } }), "`kind`"),
        (json!({ "fog": { "kind": "exp3" } }), "extras.fogbow.fog.kind: unknown variant `exp3`"),
        (json!({ "fog": { "kind": "exp2", "densty": 1 } }), "`densty`"),
        (json!({ "fog": { "kind": "exp2", "metric": "radial" } }), "`radial`"),
        (json!({ "fog": { "kind": "exp2", "density": -1 } }), "fog density is -1"),
        (json!({ "fog": { "kind": "exp2", "density": 1e99 } }), "density"),
        (json!({ "fog": { "kind": "linear", "near": 5, "far": 5 } }), "fog far is 5"),
        (json!({ "version": 2, "clouds": true }), "scenes[0]: extras.fogbow.version is 2"),
        (json!({ "version": "1" }), "version is \"1\""),
        (json!([]), "must be an object"),
    ] {
        assert_refused(&on_scene(keys), cause);
    }
    assert_refused(&on_material(json!({ "blend": "screen" })), "materials[0]: extras.fogbow.blend");
    assert_refused(&on_material(json!({ "fog": "no" })), "extras.fogbow.fog");
    assert_refused(&on_material(json!({ "shade": "unlit" })), "`shade`");
}

#[test]
fn our_extras_are_checked_even_where_they_would_have_no_effect() {
    assert_refused(&Gltf::quad().with("extras/fogbow/fog", json!({})), "the top level: extras.fogbow belongs");
    assert_refused(&Gltf::quad().with("nodes/1/extras/fogbow/fog", json!(false)), "nodes[1]: extras.fogbow belongs");
    for list in ["materials", "scenes"] {
        let mut file = Gltf::quad();
        file.push(list, json!({ "extras": { "fogbow": { "typo": 1 } } }));
        assert_refused(&file, &format!("{list}[1]: extras.fogbow.typo"));
    }
}
