//! Notices a picture in which nothing is drawn, and finds out why by drawing it again with one thing changed at a time.
//! Any other picture is told by its first pixels, and costs nothing.

use fogbow::{Camera, Frame, Material, Output, RenderSettings, Renderer, Scene, Shading, View};

use crate::Result;
use crate::notices::Notices;
use crate::shot::Shot;

/// Looks at a frame as it was drawn, before any backdrop, and prints what there is to say.
pub fn inspect(notices: &mut Notices, shot: &Shot, view: &View, frame: &Frame) -> Result<()> {
    if is_blank(shot, view, frame)? {
        let place = if shot.views.len() > 1 { format!(" in view {}", view.number) } else { String::new() };
        notices.add_blank(view.number, || Ok(format!("nothing is drawn{place}: {}", cause(shot, view)?)))?;
    }
    notices.print();
    Ok(())
}

/// The warning for a scene that needs light and has none.
pub fn darkness(scene: &Scene) -> Option<String> {
    let needs_light = |material: &Material| {
        matches!(material.shading, Shading::Lambert | Shading::Standard) && material.emissive.rgb() == [0.0; 3]
    };
    let has_light = scene.environment.is_some() || scene.nodes().any(|(_, node)| node.light.is_some());
    (!has_light && scene.triangle_count() > 0 && scene.materials().any(|(_, material)| needs_light(material)))
        .then(|| "there is no light, so lit surfaces are black: add --light, --environment or --lights studio".into())
}

/// The view on the CPU, with what tells where its surfaces are.
fn probe(shot: &Shot, view: &View, camera: &Camera, shading: Option<Shading>) -> Result<Frame> {
    let mut settings = RenderSettings::new(view.width, view.height).with_output(Output::Ids).with_output(Output::Veil);
    (settings.view, settings.strokes) = (shading, shot.settings.strokes);
    Ok(Renderer::new().render(&shot.scene, camera, &settings.without_color())?)
}

/// Whether a surface shows through the fog, whatever its colour.
fn has_surface(frame: &Frame) -> bool {
    frame.ids().into_iter().flatten().zip(frame.veil().into_iter().flatten()).any(|(&id, &veil)| id != 0 && veil < 1.0)
}

/// Whether an output other than the veil shows a surface.
fn has_data(frame: &Frame) -> bool {
    let mut numbers = [frame.normals(), frame.positions()]
        .map(|plane| plane.map(<[_]>::as_flattened))
        .into_iter()
        .chain([frame.depth()])
        .flatten()
        .flatten();
    numbers.any(|&value| value != 0.0)
        || [frame.ids(), frame.triangle_ids()].into_iter().flatten().flatten().any(|&id| id != 0)
}

fn is_blank(shot: &Shot, view: &View, frame: &Frame) -> Result<bool> {
    if frame.pixels().is_empty() {
        let shows = has_data(frame) || frame.veil().is_some_and(|veil| veil.iter().any(|&value| value != veil[0]));
        return Ok(!shows && !has_data(&probe(shot, view, &view.camera, shot.settings.view)?));
    }
    let corner = frame.pixel(0, 0);
    if frame.pixels().iter().any(|&pixel| pixel != corner) {
        return Ok(false);
    }
    let (mut empty, settings) = (Scene::new(), RenderSettings::new(1, 1).with_tone(shot.settings.tone));
    (empty.fog, empty.background) = (shot.scene.fog, shot.scene.background);
    if shot.scene.shows_environment {
        (empty.environment, empty.shows_environment) = (shot.scene.environment.clone(), true);
    }
    let background = Renderer::new().render(&empty, &Camera::default(), &settings)?.pixel(0, 0);
    Ok(corner == background
        && (frame.stats().parts_drawn == 0 || !has_surface(&probe(shot, view, &view.camera, shot.settings.view)?)))
}

fn cause(shot: &Shot, view: &View) -> Result<String> {
    let lens = view.camera.lens;
    // A data view is opaque and clear of fog.
    let between =
        |near, far| probe(shot, view, &view.camera.with_lens(lens.with_range(near, far)), Some(Shading::Depth));
    let as_it_is = between(lens.near, lens.far)?;
    Ok(if shot.scene.bounds().is_none() {
        "the scene has no triangles, lines or points".to_owned()
    } else if has_surface(&as_it_is) {
        let by =
            if shot.scene.fog.is_on() { "hidden by the fog, or clear" } else { "clear, or of the background's colour" };
        format!("all that is in view is {by}")
    } else if lens.far.is_finite() && has_surface(&between(lens.near, f64::INFINITY)?) {
        format!("all that is in view is past the far plane, at {} m, which --far changes", lens.far)
    } else if lens.near > 1e-9 && has_surface(&between(1e-9, lens.far)?) {
        format!("all that is in view is before the near plane, at {} m, which --near changes", lens.near)
    } else if as_it_is.stats().parts_drawn == 0 {
        "the camera looks away from the model".to_owned()
    } else {
        "no triangle that faces the camera covers a pixel".to_owned()
    })
}
