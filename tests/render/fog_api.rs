//! Fog's constructors, defaults, checks and public functions.

use fogbow::{
    Color, Fog, FogKind, FogMetric, FogView, InverseLength, Length, Material, Scene, exp2_fog, fog_factor, fog_mix,
    linear_fog, no_fog,
};

use crate::harness::{assert_names, pixels};
use crate::random::Random;
use crate::reference::veil;
use crate::stage::{Stage, grey, haze};

fn linear(near: f32, far: f32) -> fogbow::Result<Fog> {
    linear_fog(Color::WHITE, Length::meters(near), Length::meters(far))
}

fn exp2(density: f32) -> fogbow::Result<Fog> {
    exp2_fog(Color::WHITE, InverseLength::per_meter(density))
}

#[test]
fn a_new_scene_and_new_draw_settings_have_no_fog() {
    assert_eq!([Scene::new().fog.kind, no_fog().kind, FogView::none().kind], [FogKind::None; 3]);
    assert_eq!(fogbow::DrawSettings::default().fog, FogView::none());
    assert!(!no_fog().is_on() && !FogView::none().is_on());
    assert_eq!(FogView::none().factor_at(1e30), 0.0);
}

#[test]
fn the_defaults_are_those_of_three_js_and_the_metric_is_view_depth() {
    assert_eq!((Fog::DEFAULT_NEAR, Fog::DEFAULT_FAR), (Length::meters(1.0), Length::meters(1000.0)));
    assert_eq!(Fog::DEFAULT_DENSITY, InverseLength::per_meter(0.00025));
    assert_eq!([linear(1.0, 2.0), exp2(0.1)].map(|fog| fog.unwrap().metric), [FogMetric::Depth; 2]);
}

#[test]
fn a_view_has_the_fogs_numbers_and_its_linear_colour() {
    let view = FogView::new(&haze(grey(0.25)).with_metric(FogMetric::Distance)).unwrap();
    assert_eq!((view.kind, view.color, view.near, view.far), (FogKind::Linear, [0.25; 3], 0.0, 16.0));
    assert_eq!((view.metric, view.is_on(), view.factor_at(8.0)), (FogMetric::Distance, true, 0.5));
}

#[test]
fn a_near_of_zero_and_a_density_of_zero_are_legal() {
    assert!(linear(0.0, 1.0).unwrap().is_on() && exp2(1e-9).unwrap().is_on());
    let view = FogView::new(&exp2(0.0).unwrap()).unwrap();
    assert!(!exp2(0.0).unwrap().is_on() && !view.is_on());
    assert_eq!(view.factor_at(f32::MAX), 0.0);
}

#[test]
fn numbers_out_of_range_are_refused_by_field_and_value() {
    assert_names(&linear(-1.5, 9.0).unwrap_err(), &["near", "-1.5"]);
    assert_names(&linear(3.5, 3.5).unwrap_err(), &["far", "3.5"]);
    assert_names(&linear(3.5, 2.5).unwrap_err(), &["far", "2.5"]);
    assert_names(&exp2(-0.25).unwrap_err(), &["density", "-0.25"]);
}

#[test]
fn numbers_that_are_not_finite_are_refused_in_the_colour_too() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let value = bad.to_string();
        assert_names(&linear(bad, 9.0).unwrap_err(), &["near", &value]);
        assert_names(&linear(1.0, bad).unwrap_err(), &["far", &value]);
        assert_names(&exp2(bad).unwrap_err(), &["density", &value]);
        assert_names(&exp2_fog(Color::linear(0.0, bad, 0.0), Fog::DEFAULT_DENSITY).unwrap_err(), &["color", &value]);
        assert_names(&linear_fog(grey(bad), Fog::DEFAULT_NEAR, Fog::DEFAULT_FAR).unwrap_err(), &["color", &value]);
    }
}

#[test]
fn fields_that_are_set_by_hand_are_checked_again() {
    let mut fog = haze(Color::WHITE);
    fog.near = Length::meters(20.0);
    assert_names(&fog.validate().unwrap_err(), &["far", "16"]);
    assert_names(&FogView::new(&fog).unwrap_err(), &["far", "16"]);
}

#[test]
fn both_veils_are_within_a_millionth_of_f64s_at_all_depths() {
    let mut random = Random(1);
    for _ in 0..300 {
        let (reach, start) = (random.magnitude(1e-3, 1e7), random.between(0.0, 0.9));
        for fog in [exp2((4.2 / reach) as f32), linear((reach * start) as f32, reach as f32)].map(Result::unwrap) {
            let view = FogView::new(&fog).unwrap();
            for k in 0..1000 {
                let depth =
                    if k < 900 { reach * random.between(0.0, 1.2) } else { random.magnitude(1e-38, 1e38) } as f32;
                let (factor, exact) = (f64::from(view.factor_at(depth)), veil(&fog, depth.into()));
                assert!(
                    (factor - exact).abs() <= 1e-6 && (0.0..=1.0).contains(&factor),
                    "{factor} for {exact} at {depth} m in {view:?}"
                );
            }
        }
    }
}

#[test]
fn both_veils_are_exactly_zero_and_one_at_their_ends() {
    let mut random = Random(2);
    for _ in 0..2000 {
        let (density, near) = (random.magnitude(1e-6, 1e3) as f32, random.single(0.0, 50.0));
        let (reach, far) = (((4.2 / f64::from(density)) as f32).next_up(), near + random.magnitude(0.01, 1e4) as f32);
        let exp2_at = |depth| fog_factor(FogKind::Exp2, depth, 1.0, 2.0, density);
        assert_eq!([0.0, reach, reach * 2.0, f32::MAX].map(exp2_at), [0.0, 1.0, 1.0, 1.0], "at a density of {density}");
        let linear_at = |depth| fog_factor(FogKind::Linear, depth, near, far, 0.0);
        assert_eq!([0.0, near, far, f32::MAX].map(linear_at), [0.0, 0.0, 1.0, 1.0], "from {near} to {far}");
    }
}

#[test]
fn fog_mix_is_a_weighted_sum_and_so_exact_at_both_ends() {
    assert_eq!([0.0, 1.0].map(|veil| fog_mix(3e6, 0.3, veil)), [3e6, 0.3]);
    assert_eq!([0.0, 1.0].map(|veil| fog_mix(0.3, 3e6, veil)), [0.3, 3e6]);
    assert_eq!(fog_mix(2.0, 6.0, 0.25), 3.0);
}

#[test]
fn the_renderers_run_the_very_functions_that_are_public() {
    let mut random = Random(3);
    for _ in 0..24 {
        let (fog, depth, surface) =
            (random.fog().with_metric(FogMetric::Depth), random.single(1.0, 12.0), random.color());
        let view = FogView::new(&fog).unwrap();
        let veil = fog_factor(view.kind, depth, view.near, view.far, view.density);
        let [r, g, b] = [0, 1, 2].map(|k| fog_mix(surface.rgb()[k], view.color[k], veil));
        let target = Stage::new().with_fog(fog).with_sheet(depth.into(), Material::unlit(surface)).drawn();
        assert!(pixels(41, 35).all(|(x, y)| target.light(x, y) == [r, g, b, 1.0]), "at {depth} m in {view:?}");
    }
}
