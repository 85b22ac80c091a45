//! Fog in the image: its curves, its metrics and what it applies to.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Color, Fog, FogMetric, InverseLength, Length, Lens, Light, Material, Tone, exp2_fog, linear_fog};

use crate::harness::{Outcome, pixels};
use crate::random::{CURVES, Random};
use crate::reference::veil;
use crate::stage::{GREEN, RED, Shape, Stage, grey, haze};

/// White fog of each kind. On a black surface the light is then the veil.
fn both_kinds() -> [Fog; 2] {
    let linear = linear_fog(Color::WHITE, Length::meters(2.0), Length::meters(21.0));
    [linear, exp2_fog(Color::WHITE, InverseLength::per_meter(0.1))].map(Result::unwrap)
}

fn black() -> Material {
    Material::unlit(Color::BLACK)
}

#[test]
fn linear_fog_is_a_smoothstep_from_near_to_far() {
    let fog = linear_fog(Color::WHITE, Length::meters(4.0), Length::meters(12.0)).unwrap();
    for (depth, veil) in
        [(1.0, 0.0), (4.0, 0.0), (6.0, 0.15625), (8.0, 0.5), (10.0, 0.84375), (12.0, 1.0), (500.0, 1.0)]
    {
        Stage::new().with_fog(fog).with_sheet(depth, black()).assert_light([veil; 3]);
    }
}

#[test]
fn exp2_fog_is_one_less_the_exponential_of_the_squared_optical_depth() {
    for depth in [0.5, 5.0, 10.0, 25.0, 50.0] {
        let stage = Stage::new().with_fog(both_kinds()[1]).with_sheet(depth, black());
        stage.assert_light([1.0 - (-depth * depth / 100.0).exp(); 3]);
    }
}

#[test]
fn fog_with_a_density_of_zero_changes_nothing() {
    let mut stage = Random(3).stage(50.0).with_fog(fogbow::no_fog());
    let clear = (stage.rendered(), stage.drawn());
    stage.fog = exp2_fog(RED, InverseLength::per_meter(0.0)).unwrap();
    (stage.rendered(), stage.drawn()).assert_same(&clear);
}

#[test]
fn the_distance_metric_is_computed_for_each_pixel() {
    for (fog, lens) in
        both_kinds().into_iter().flat_map(|fog| [(fog, Lens::perspective(90.0)), (fog, Lens::orthographic(16.0))])
    {
        let stage =
            Stage::new().with_lens(lens).with_fog(fog.with_metric(FogMetric::Distance)).with_sheet(8.0, black());
        stage.assert_light_at(|x, y| {
            // An orthographic lens's rays each start in the plane of the eye.
            DVec3::splat(veil(&fog, if stage.is_perspective() { stage.point_at(x, y, 8.0).length() } else { 8.0 }))
        });
    }
}

#[test]
fn by_distance_a_cubes_fog_ignores_the_cameras_heading() {
    let mut ring =
        Stage::sized(97, 33).with_background(RED).with_fog(haze(Color::WHITE).with_metric(FogMetric::Distance));
    for k in 0..12 {
        // Each cube's near face is 8 m from the eye.
        let place =
            DAffine3::from_rotation_y(f64::from(30 * k).to_radians()) * DAffine3::from_translation(DVec3::NEG_Z * 9.0);
        ring = ring.with_placed(Shape::cube(), black(), place);
    }
    // At these headings the centre of the first cube's face is on the centre of a pixel.
    for columns_off_axis in [-40, -16, 0, 7, 25] {
        let stage = ring.clone().looking(DVec3::ZERO, dvec3(-f64::from(columns_off_axis), 0.0, -16.5));
        let column = 48u32.saturating_add_signed(columns_off_axis);
        assert_eq!(
            stage.frames().map(|frame| frame.pixel(column, 16)),
            [[188, 188, 188, 255]; 2],
            "in column {column}"
        );
    }
}

#[test]
fn a_sheet_before_a_camera_a_million_metres_out_has_the_one_veil_of_its_depth() {
    let mut random = Random(4);
    for fog in both_kinds().repeat(3) {
        let eye = random.point(1.0).normalize() * 1e6;
        let stage = Stage::new().with_fog(fog).looking(eye, eye + random.point(1.0));
        let pose = stage.camera.pose;
        let stage = stage.with_placed(Shape::sheet(8.0), black(), pose);
        stage.assert_light([veil(&fog, 8.0); 3]);
        // This exposure puts the veil in the middle of the narrowest step between bytes.
        let tone = Tone::new((crate::reference::decode(254.0 / 255.0) / veil(&fog, 8.0)) as f32, CURVES[0]);
        stage.with_tone(tone).assert_flat([254; 3]);
    }
}

#[test]
fn a_floor_that_crosses_the_near_plane_has_the_veil_of_its_true_depth_in_every_row() {
    for fog in both_kinds() {
        let stage = Stage::sized(16, 256).with_lens(Lens::perspective(90.0).with_range(0.5, f64::INFINITY));
        let stage = stage.with_fog(fog).with_background(Color::WHITE).with(Shape::floor(-2.0, 128.0), black());
        stage.assert_light_at(|x, y| {
            DVec3::splat(if y < 128 { 1.0 } else { veil(&fog, -2.0 / stage.point_at(x, y, 1.0).y) })
        });
    }
}

#[test]
fn fog_comes_after_lights_and_emission() {
    let lit = Material::lambert(RED).with_emissive(GREEN.scaled(3.0));
    let stage = Stage::new().with_fog(haze(grey(0.2))).with_light(Light::ambient(Color::WHITE, std::f32::consts::PI));
    stage.with_sheet(8.0, lit).assert_light([0.6, 1.6, 0.1]);
}

#[test]
fn a_material_can_stay_clear_of_fog() {
    let stage = Stage::new().with_fog(haze(RED)).with_background(RED);
    stage.clone().with_sheet(100.0, Material::unlit(GREEN).with_fog(false)).assert_flat([0, 255, 0]);
    stage.with_sheet(100.0, Material::lambert(RED).with_emissive(GREEN).with_fog(false)).assert_flat([0, 255, 0]);
}

#[test]
fn uncovered_pixels_keep_the_background() {
    let stage =
        Stage::sized(32, 32).with_fog(haze(RED)).with_background(GREEN).with(Shape::square(40.0, 20.0), black());
    stage.assert_bytes(|x, y| if (8..24).contains(&x) && (8..24).contains(&y) { [255, 0, 0] } else { [0, 255, 0] });
}

#[test]
fn a_blinding_cube_past_the_reach_is_the_colour_of_the_sky_under_every_curve() {
    let sky = Color::srgb(160, 170, 190);
    for (mut fog, curve) in both_kinds().into_iter().flat_map(|fog| CURVES.map(|curve| (fog, curve))) {
        fog.color = sky;
        let place = DAffine3::from_translation(DVec3::NEG_Z * 62.01) * DAffine3::from_scale(DVec3::splat(20.0));
        let empty = Stage::new().with_fog(fog).with_background(sky).with_tone(Tone::new(1.5, curve));
        let stage = empty.clone().with_placed(Shape::cube(), Material::unlit(grey(1e6)), place);
        let mut settings = stage.render_settings();
        settings.skip_fogged = false;
        let [sky_alone, _] = empty.frames();
        for frame in
            stage.frames().into_iter().chain([crate::harness::render(&stage.scene(), &stage.camera, &settings)])
        {
            assert!(pixels(41, 35).all(|(x, y)| frame.pixel(x, y) == sky_alone.pixel(0, 0)), "{curve:?}");
        }
        let (drawn, empty) = (stage.drawn(), empty.empty_target());
        assert!(pixels(41, 35).all(|(x, y)| drawn.light(x, y) == empty.light(x, y)), "{curve:?}");
    }
}
