//! Writes a list of cameras.

use glam::{DMat4, DVec2};

use super::View;
use super::schema::{Entry, ORTHOGRAPHIC, Ours, VERSION, Whole};
use crate::error::{Error, Result, require};
use crate::io::options::ModelUp;
use crate::plan::check_size;
use crate::scene::Distortion;

pub(super) fn text(views: &[View], up: ModelUp) -> Result<String> {
    require(!views.is_empty(), "the count of views", 0, "at least 1")?;
    let lenses: Vec<_> = views.iter().map(lens_keys).collect::<Result<_>>()?;
    let all_ours: Vec<_> = views.iter().map(our_keys).collect();
    // nerfstudio lets a lens at the top beat a frame's own.
    let shared = lenses.iter().all(|lens| *lens == lenses[0]).then(|| lenses[0].clone());
    let (mut frames, mut next) = (Vec::new(), 0);
    for ((view, lens), &ours) in views.iter().zip(lenses).zip(&all_ours) {
        let skipped = u32::try_from(view.number.saturating_sub(next)).ok().filter(|&count| count > 0).map(Whole);
        next = next.max(view.number).saturating_add(1);
        let pose = up.turn().map_or(view.camera.pose, |turn| turn.inverse() * view.camera.pose);
        frames.push(Entry {
            fogbow: Some(Ours { skipped, ..ours }).filter(|ours| *ours != all_ours[0]),
            file_path: Some(view.name.clone()).filter(|name| !name.is_empty()),
            transform_matrix: Some(DMat4::from(pose).transpose().to_cols_array_2d().into()),
            ..if shared.is_some() { Entry::default() } else { lens }
        });
    }
    let file = Entry { fogbow: Some(all_ours[0]), frames: Some(frames), ..shared.unwrap_or_default() };
    serde_json::to_string_pretty(&file).map(|text| text + "\n").map_err(|error| Error::invalid(error.to_string()))
}

fn lens_keys(View { camera, width, height, .. }: &View) -> Result<Entry> {
    let (lens, size) = (camera.lens, DVec2::new((*width).into(), (*height).into()));
    check_size("a view's size", *width, *height)?;
    lens.validate()?;
    require(camera.pose.is_finite(), "a camera's pose", camera.pose.to_cols_array(), "finite")?;
    let (focal, principal) = lens.focal_and_principal(size);
    let Distortion { radial: [k1, k2, k3], tangential: [p1, p2] } = lens.distortion;
    let [k1, k2, k3, p1, p2] = [k1, k2, k3, p1, p2].map(|term| (lens.distortion != Distortion::NONE).then_some(term));
    Ok(Entry {
        k1,
        k2,
        k3,
        p1,
        p2,
        camera_model: Some(if lens.is_perspective() { "OPENCV" } else { ORTHOGRAPHIC }.to_owned()),
        w: Some(Whole(*width)),
        h: Some(Whole(*height)),
        fl_x: Some(focal.x),
        fl_y: Some(focal.y),
        cx: Some(principal.x),
        cy: Some(principal.y),
        camera_angle_x: lens.is_perspective().then(|| 2.0 * libm::atan(size.x / 2.0 / focal.x)),
        ..Entry::default()
    })
}

fn our_keys(view: &View) -> Ours {
    let lens = view.camera.lens;
    let [near, far] = [lens.near, lens.far].map(|plane| Some(plane).filter(|plane| plane.is_finite()));
    let (fitted_near, fitted_far) =
        (near.filter(|_| near == lens.fitted.0[0]), far.filter(|_| far == lens.fitted.0[1]));
    Ours {
        version: Some(Whole(VERSION)),
        near: near.xor(fitted_near),
        far: far.xor(fitted_far),
        fitted_near,
        fitted_far,
        skipped: None,
    }
}
