//! Seeded random scenes: all back ends against each other, and against the reference.
//!
//! `FOGBOW_SEEDS=10000` widens the search between back ends, and `FOGBOW_REFERENCE_SEEDS` that against the reference.
//! Either also takes a range, such as `5000..6000`, so that processes can share a search.

use fogbow::{Batch, Color, Cull, Environment, Lens, Output, Rect, RenderSettings, Samples};

use crate::harness::{drawn_by, one_in, try_on_every_backend};
use crate::outputs::data_of;
use crate::random::Random;
use crate::reference;
use crate::stage::Stage;

/// Runs `check` for each seed, and reports all that fail.
pub fn for_seeds(variable: &str, default_count: u64, mut check: impl FnMut(&mut Random) -> Result<(), String>) {
    let is_chosen = std::env::var_os(variable).is_some();
    let text = std::env::var(variable).unwrap_or(default_count.to_string());
    let (first, end) = text.split_once("..").unwrap_or(("0", &text));
    let [first, end] = [first, end].map(|seed| seed.parse::<u64>().expect("a count of seeds, or a range A..B"));
    let fault = |seed| {
        one_in(if is_chosen { 1 } else { 3 }, seed, || check(&mut Random(seed)))
            .err()
            .map(|fault| format!("seed {seed}: {fault}"))
    };
    // A long search shows what it finds as it goes.
    let faults: Vec<_> = (first..end).filter_map(fault).inspect(|fault| println!("{fault}")).collect();
    assert!(faults.is_empty(), "{} of the seeds {first}..{end} fail", faults.len());
}

/// With what the reference cannot judge: enormous triangles, mirror-smooth and blinding materials, and a clear sky.
pub fn wild_stage(random: &mut Random) -> Stage {
    let mut stage = random.stage(1e7);
    stage.background.a = random.pick(&[1.0, 1.0, 1.0, 0.5, 0.0]);
    for (_, surface) in stage.props.iter_mut().flat_map(|prop| &mut prop.primitives) {
        let material = &mut surface.material;
        match random.below(12) {
            0 => material.roughness = 0.0,
            1 => material.color = material.color.scaled(random.magnitude(1e-30, 1e30) as f32),
            2 => material.color = Color::linear(-1.0, 0.0, 2.0).with_alpha(random.pick(&[-1.0, 0.0, 1.0, 2.0])),
            _ => {}
        }
    }
    stage
}

#[test]
fn random_scenes_give_the_same_bytes_on_every_back_end() {
    for_seeds("FOGBOW_SEEDS", 100, |random| {
        let stage = wild_stage(random);
        let (scene, settings) = (stage.scene(), stage.render_settings());
        try_on_every_backend(|backend| backend.render(&scene, &stage.camera, &settings).unwrap()).map(drop)
    });
}

#[test]
fn random_scenes_give_the_same_outputs_on_every_back_end_whatever_the_samples() {
    for_seeds("FOGBOW_SEEDS", 40, |random| {
        let stage = wild_stage(random);
        let (scene, several) = (stage.scene(), random.pick(&[Samples::Four, Samples::Four, Samples::Sixteen]));
        let render = |settings: RenderSettings| {
            try_on_every_backend(|backend| backend.render(&scene, &stage.camera, &settings).unwrap())
        };
        let (one, many) = (render(stage.full_settings(Samples::One))?, render(stage.full_settings(several))?);
        if render(stage.render_settings())?.as_bytes() != one.as_bytes() {
            return Err("asking for outputs changes the picture".into());
        }
        (data_of(&one) == data_of(&many)).then_some(()).ok_or(format!("{several:?} samples change the data"))
    });
}

#[test]
fn random_scenes_give_the_same_outputs_on_every_back_end_through_a_distorted_lens() {
    for_seeds("FOGBOW_SEEDS", 40, |random| {
        let stage = wild_stage(random);
        let lens = Lens::perspective(random.between(25.0, 75.0)).with_distortion(random.distortion());
        let (scene, camera) = (stage.scene(), stage.camera.with_lens(lens));
        let settings = stage.full_settings(random.pick(&[Samples::One, Samples::Four]));
        try_on_every_backend(|backend| backend.render(&scene, &camera, &settings).unwrap()).map(drop)
    });
}

#[test]
fn random_scenes_give_the_same_outputs_on_every_back_end_with_shadows_and_an_environment() {
    let environments = [Environment::studio().unwrap(), Environment::sky().unwrap()];
    for_seeds("FOGBOW_SEEDS", 60, |random| {
        let mut stage = wild_stage(random);
        if stage.is_perspective() && random.chance(0.1) {
            stage = stage.with_lens(Lens::perspective(50.0).with_distortion(random.distortion()));
        }
        let (mut scene, environment) = (stage.scene(), environments[random.below(2) as usize].clone());
        let environment = environment
            .with_turn(random.between(-400.0, 400.0))
            .with_strength(random.pick(&[1.0, 1.0, 0.0, 1e-30, 1e30]));
        (scene.environment, scene.shows_environment) = (random.chance(0.7).then_some(environment), random.chance(0.5));
        [scene.shadows, scene.occlusion, scene.ground] = [0.8, 0.2, 0.2].map(|share| random.chance(share));
        let settings = stage.full_settings(random.pick(&[Samples::One, Samples::Four]));
        try_on_every_backend(|backend| backend.render(&scene, &stage.camera, &settings).unwrap()).map(drop)
    });
}

#[test]
fn random_scenes_give_the_same_outputs_on_every_back_end_in_exp_fog_whether_or_not_parts_are_skipped() {
    for_seeds("FOGBOW_SEEDS", 60, |random| {
        let stage = wild_stage(random).with_fog(random.medium());
        let mut scene = stage.scene();
        scene.shadows = random.chance(0.4);
        let (settings, mut plain) =
            (stage.full_settings(random.pick(&[Samples::One, Samples::Four])), stage.render_settings());
        let frame = try_on_every_backend(|backend| backend.render(&scene, &stage.camera, &settings).unwrap())?;
        plain.samples = settings.samples;
        let skipped = fogbow::Renderer::new().render(&scene, &stage.camera, &plain).unwrap();
        (skipped.as_bytes() == frame.as_bytes()).then_some(()).ok_or("skipping changes the picture".into())
    });
}

#[test]
fn random_scenes_give_the_same_outputs_on_every_back_end_with_physical_terms_and_glass() {
    let environment = Environment::sky().unwrap();
    for_seeds("FOGBOW_SEEDS", 60, |random| {
        let mut stage = wild_stage(random);
        for (_, surface) in stage.props.iter_mut().flat_map(|prop| &mut prop.primitives) {
            if random.chance(0.7) {
                random.add_terms(&mut surface.material);
            }
        }
        let mut scene =
            if random.chance(0.3) { stage.clone().with_fog(random.medium()) } else { stage.clone() }.scene();
        (scene.environment, scene.shows_environment) =
            (random.chance(0.6).then(|| environment.clone()), random.chance(0.5));
        [scene.shadows, scene.occlusion, scene.ground] = [0.3, 0.1, 0.1].map(|share| random.chance(share));
        let settings = stage.full_settings(random.pick(&[Samples::One, Samples::Four]));
        try_on_every_backend(|backend| backend.render(&scene, &stage.camera, &settings).unwrap()).map(drop)
    });
}

fn with_random_state<'a>(batch: Batch<'a>, random: &mut Random) -> Batch<'a> {
    match random.below(8) {
        0 => batch.with_cull(random.pick(&[Cull::Back, Cull::Front, Cull::None])),
        1 => batch.with_depth_test(random.chance(0.5)),
        2 => batch.with_depth_write(random.chance(0.5)),
        _ => batch,
    }
}

#[test]
fn random_batches_give_the_same_light_on_every_back_end_in_one_call_or_two() {
    for_seeds("FOGBOW_SEEDS", 100, |random| {
        let stage = wild_stage(random);
        let (projected, mut settings, empty) = (stage.projected(), stage.draw_settings(), stage.empty_target());
        let mut batches = Vec::new();
        for part in &projected {
            batches.insert(random.below(batches.len() as u32 + 1) as usize, with_random_state(part.batch(), random));
        }
        [settings.viewport, settings.scissor] = [(); 2].map(|()| {
            let rect = Rect::new(random.below(24), random.below(24), 1 + random.below(90), 1 + random.below(90));
            random.chance(0.25).then_some(rect)
        });
        let (first, second) = batches.split_at(random.below(batches.len() as u32 + 1) as usize);
        let (whole, in_two) = try_on_every_backend(|backend| {
            let half = drawn_by(backend, &empty, first, &settings);
            (drawn_by(backend, &empty, &batches, &settings), drawn_by(backend, &half, second, &settings))
        })?;
        crate::harness::Outcome::difference(&whole, &in_two)
            .map_or(Ok(()), |fault| Err(format!("in two calls, {fault}")))
    });
}

#[test]
fn random_scenes_match_the_reference_through_both_apis() {
    let mut shares = Vec::new();
    for_seeds("FOGBOW_REFERENCE_SEEDS", 80, |random| {
        let stage = random.stage(50.0);
        let expected = reference::render(&stage);
        shares.push([expected.unsure_share(), expected.tight_share()]);
        let [rendered, drawn] = stage.frames();
        match [expected.fault(&rendered), reference::render(&stage.by_part()).fault(&drawn)] {
            [None, None] => Ok(()),
            [high, low] => Err(format!("the scene API: {high:?}; the immediate API: {low:?}")),
        }
    });
    let [unsure, tight] = [0, 1].map(|k| shares.iter().map(|share| share[k]).sum::<f64>() / shares.len() as f64);
    assert!(unsure < 0.03 && tight > 0.9, "the reference is unsure of {unsure} of all pixels, and tight on {tight}");
}

#[test]
fn random_scenes_match_the_reference_with_several_samples_and_in_their_data() {
    let (mut surfaces, mut unsure) = (0, Vec::new());
    for_seeds("FOGBOW_REFERENCE_SEEDS", 24, |random| {
        let stage = random.stage(50.0);
        let samples = random.pick(&[Samples::Four, Samples::Four, Samples::Sixteen]);
        let (frame, expected) = (stage.rendered_fully(samples), reference::render_with(&stage, samples));
        surfaces += reference::check_data(&stage, &frame)?;
        unsure.push(expected.unsure_share());
        expected.fault(&frame).map_or(Ok(()), Err)
    });
    let unsure = unsure.iter().sum::<f64>() / unsure.len() as f64;
    assert!(surfaces > 10_000 && unsure < 0.1, "{surfaces} pixels of data are checked, and {unsure} of all are unsure");
}

#[test]
fn random_scenes_without_colour_give_the_same_data() {
    for_seeds("FOGBOW_SEEDS", 40, |random| {
        let stage = wild_stage(random);
        let outputs = Output::ALL.iter().copied().filter(|&output| output != Output::Light);
        let (scene, settings) = (stage.scene(), outputs.fold(stage.render_settings(), RenderSettings::with_output));
        let bare = try_on_every_backend(|backend| {
            backend.render(&scene, &stage.camera, &settings.clone().without_color()).unwrap()
        })?;
        let mut cpu = fogbow::Renderer::new();
        let whole = cpu.render(&scene, &stage.camera, &settings).unwrap();
        let depth_alone =
            stage.render_settings().with_samples(Samples::Four).with_output(Output::Depth).without_color();
        let depth = cpu.render(&scene, &stage.camera, &depth_alone).unwrap();
        let is_same = bare.pixels().is_empty() && data_of(&bare) == data_of(&whole) && depth.depth() == whole.depth();
        is_same.then_some(()).ok_or("leaving the colour out changes the data".into())
    });
}
