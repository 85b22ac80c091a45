//! Reads a list of cameras.

use std::path::Path;

use glam::{DAffine3, DMat4, DVec2, DVec4};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::schema::{Entry, ORTHOGRAPHIC, VERSION};
use super::{CameraListOptions, View};
use crate::error::{Error, Result, require};
use crate::io::files::{self, Finder, spelled};
use crate::io::images::size_of_image;
use crate::io::json::Json;
use crate::io::limits::Limit;
use crate::io::text::decode;
use crate::io::warnings::{Cost, Warnings};
use crate::plan::RenderSettings;
use crate::provenance::{Inputs, Provenance};
use crate::scene::camera::Fitted;
use crate::scene::framing::refit;
use crate::scene::{Camera, Distortion, Lens, Projection, Scene};

const PINHOLES: [&str; 7] =
    ["OPENCV", "PINHOLE", "SIMPLE_PINHOLE", "RADIAL", "SIMPLE_RADIAL", "FULL_OPENCV", "PERSPECTIVE"];
/// NeRF's lists leave out a picture's extension.
const ENDINGS: [&str; 7] = ["", ".png", ".jpg", ".jpeg", ".exr", ".PNG", ".JPG"];
/// A picture's size is sought in this many bytes, and failing that in the second. A JPEG's follows its metadata.
const HEADER_BYTES: [u64; 2] = [1 << 17, 1 << 28];

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Counted {
    frames: Option<Vec<IgnoredAny>>,
}

struct Reader<'a> {
    options: &'a CameraListOptions,
    finder: Finder,
    /// Its planes hold where the list has none.
    planes: Lens,
    warnings: Warnings,
}

pub(super) fn read(
    path: &Path,
    scene: &Scene,
    options: &CameraListOptions,
) -> Result<(Vec<View>, Vec<String>, Provenance)> {
    let allowed = |bytes| options.limits.check(Limit::DecompressedBytes, bytes);
    let (bytes, id) = files::read(path, allowed)?;
    let text = decode(&bytes);
    let json = Json::new(&text, "a valid list of cameras");
    // The frames are counted before any takes memory.
    let counted = json.read::<Counted>(allowed)?.frames;
    let count = counted.ok_or_else(|| Error::invalid("not a valid list of cameras: it has no \"frames\""))?.len();
    options.limits.check_views(count, 1, 1)?;
    let mut file = Entry { file_path: None, ..json.read(allowed)? };

    let rooted = Finder::new(path, options.root.as_deref())?;
    let finder = if rooted.admit(&rooted.home).is_ok() { rooted } else { Finder::new(path, None)? };
    let width = scene.bounds().map(|bounds| bounds.size().length()).filter(|&width| width > 0.0).unwrap_or(1.0);
    let near = Lens::near_within(width);
    let wide = Lens { fitted: Fitted([Some(near), None]), ..Lens::default().with_range(near, f64::INFINITY) };
    let planes = scene.cameras().first().map(|camera| camera.lens).filter(|lens| lens.near > 0.0).unwrap_or(wide);
    let reader = Reader { options, finder, planes, warnings: Warnings::default() };

    let (mut views, mut inputs, mut skipped) = (Vec::new(), Inputs::default(), 0);
    inputs.read.insert(id);
    for (index, frame) in file.frames.take().into_iter().flatten().enumerate() {
        let names =
            [&frame.file_path, &frame.depth_file_path, &frame.depth_path, &frame.mask_path].into_iter().flatten();
        inputs.named.extend(names.flat_map(with_endings).filter_map(|name| spelled(&name, &reader.finder.home)));
        skipped += frame.fogbow.and_then(|ours| ours.skipped).map_or(0, |count| count.0 as usize);
        let place = format!("frames[{index}]");
        let view = reader.view(with_own_lens(frame, &file), &place).map_err(|error| error.within(&place))?;
        views.extend(view.map(|view| View { number: index + skipped, ..view }));
    }
    if let Some(error) = reader.warnings.as_error(&[Cost::View]).filter(|_| views.is_empty()) {
        return Err(error);
    }
    refit(scene, views.iter_mut().map(|view| &mut view.camera));
    Ok((views, reader.warnings.finish(options.strict)?, inputs.into()))
}

/// The names that a picture may have.
fn with_endings(name: &String) -> impl Iterator<Item = String> {
    let has_own = image::ImageFormat::from_path(name).is_ok();
    ENDINGS.iter().take(if has_own { 1 } else { ENDINGS.len() }).map(move |ending| format!("{name}{ending}"))
}

fn focal_length(angle: f64, side: f64) -> f64 {
    side / 2.0 / libm::tan(angle / 2.0)
}

/// A frame's keys over the file's, where an angle of the frame's beats the file's focal lengths too.
fn with_own_lens(frame: Entry, file: &Entry) -> Entry {
    let has_focal = frame.fl_x.or(frame.fl_y).is_some();
    let (own_x, own_y, entry) = (frame.camera_angle_x, frame.camera_angle_y, frame.over(file));
    // A frame of another size may only restate the file's lens.
    let differs = |angle: Option<f64>, side: Option<f64>, focal: Option<f64>| {
        angle.is_some_and(|angle| {
            side.zip(focal).is_none_or(|(side, focal)| (focal_length(angle, side) / focal - 1.0).abs() > 1e-9)
        })
    };
    let [width, height] = [entry.w, entry.h].map(|side| side.map(|side| f64::from(side.0)));
    if has_focal || !(differs(own_x, width, file.fl_x) || differs(own_y, height, file.fl_y)) {
        return entry;
    }
    Entry { fl_x: None, fl_y: None, camera_angle_x: own_x, camera_angle_y: own_y, ..entry }
}

/// None if the pose was lost: trackers write infinities or zeros for one.
fn pose(entry: &Entry) -> Result<Option<DAffine3>> {
    let rows = entry.transform_matrix.as_deref().ok_or_else(|| Error::invalid("it has no transform_matrix"))?;
    let (&[x, y, z] | &[x, y, z, _]) = rows else {
        return Err(Error::invalid(format!("its transform_matrix has {} rows, and needs 3 or 4", rows.len())));
    };
    let last = rows.get(3).map_or(DVec4::W, |&row| row.into());
    let pose = DAffine3::from_mat4(DMat4::from_cols_array_2d(&[x, y, z, last.into()]).transpose());
    if !last.is_finite() || !pose.inverse().is_finite() {
        return Ok(None);
    }
    let rule = "[0, 0, 0, 1]; a matrix is written row by row";
    require(last.abs_diff_eq(DVec4::W, 1e-3), "the last row of its transform_matrix", last.to_array(), rule)
        .map(|()| Some(pose))
}

impl Reader<'_> {
    fn view(&self, entry: Entry, place: &str) -> Result<Option<View>> {
        let lens_keys = [entry.fl_x, entry.fl_y, entry.cx, entry.cy, entry.camera_angle_x, entry.camera_angle_y];
        let mut lens_keys = lens_keys.into_iter().chain([entry.k1, entry.k2, entry.k3, entry.p1, entry.p2]).flatten();
        let Some(pose) = pose(&entry)?.filter(|_| lens_keys.all(f64::is_finite)) else {
            let cause = "its transform_matrix or its lens is not finite, or cannot be inverted";
            self.warnings.add(Cost::View, format_args!("{place}: {cause}"));
            return Ok(None);
        };
        if let Some(key) = entry.other_lens() {
            return Err(Error::invalid(format!("its lens has {key}, which is not supported")));
        }
        let (own, RenderSettings { width, height, .. }) = (self.own_size(&entry), RenderSettings::default());
        if own.is_none() && self.options.size.is_none() {
            let guess = format!(
                "no w and h are given, and no picture has them, so {width}x{height} is taken: --size sets another"
            );
            self.warnings.add(Cost::Remark, guess);
        }
        let (width, height) = self.options.size.or(own).unwrap_or((width, height));
        self.options.limits.check_views(1, width, height)?;
        let [own, size] = [own, Some((width, height))].map(|size| size.map(|(w, h)| DVec2::new(w.into(), h.into())));
        let lens = self.with_planes(&entry, projection(&entry, own, size.unwrap_or_default())?)?;
        let distortion =
            entry.distortion().filter(|&distortion| lens.is_perspective() || distortion == Distortion::NONE);
        if distortion.is_none() {
            let rule = "only k1, k2, k3, p1 and p2 of a perspective lens are supported";
            self.warnings.add(Cost::Remark, format_args!("the distortion of the cameras' lenses is left out: {rule}"));
        }
        let lens = lens.with_distortion(distortion.unwrap_or_default());
        lens.validate()?;
        let pose = self.options.up.turn().map_or(pose, |turn| turn * pose);
        Ok(Some(View {
            name: entry.file_path.unwrap_or_default(),
            ..View::new(Camera::new(pose, lens), width, height)
        }))
    }

    /// The size of the image that a frame's intrinsics are for.
    fn own_size(&self, entry: &Entry) -> Option<(u32, u32)> {
        let (width, height) = (entry.w.map(|side| side.0), entry.h.map(|side| side.0));
        let doubled = |side: Option<u32>, middle: Option<f64>| {
            side.or(middle.map(|middle| (2.0 * middle).round() as u32)).filter(|&side| side > 0)
        };
        let by_middle = || {
            let guess = doubled(width, entry.cx).zip(doubled(height, entry.cy))?;
            // A principal point is only near the middle, so a size that is asked for and about the same is the true
            // one.
            let is_near = |side: u32, guess: u32| side.abs_diff(guess) <= side / 5;
            Some(self.options.size.filter(|size| is_near(size.0, guess.0) && is_near(size.1, guess.1)).unwrap_or(guess))
        };
        let by_picture = || {
            let (w, h) = self.picture_size(entry.file_path.as_ref()?)?;
            // With one side given, the picture may be a smaller copy.
            let scaled = |side: u32, from: u32, to: Option<u32>| {
                to.map_or(side, |to| (f64::from(side) * f64::from(to) / f64::from(from)).round() as u32)
            };
            Some((width.unwrap_or(scaled(w, h, height)), height.unwrap_or(scaled(h, w, width))))
        };
        width.zip(height).or_else(by_picture).or_else(by_middle)
    }

    fn picture_size(&self, name: &String) -> Option<(u32, u32)> {
        let mut found = with_endings(name).filter_map(|name| self.finder.find(&name, &self.finder.home).ok());
        let path = found.find(|found| found.stands_in.is_none())?.path;
        HEADER_BYTES.into_iter().find_map(|most| size_of_image(&files::read_start(&path, most)?))
    }

    fn with_planes(&self, entry: &Entry, projection: Projection) -> Result<Lens> {
        let mut lens = self.planes.with_projection(projection);
        if let Some(ours) = entry.fogbow {
            let version = ours.version.map_or(1, |version| version.0);
            require(version <= VERSION, "fogbow.version", version, format_args!("at most {VERSION}"))?;
            lens.fitted = Fitted([
                ours.fitted_near.or(lens.fitted.0[0]).filter(|_| ours.near.is_none()),
                ours.fitted_far.filter(|_| ours.far.is_none()),
            ]);
            lens.near = ours.near.or(ours.fitted_near).unwrap_or(lens.near);
            lens.far = ours.far.or(ours.fitted_far).unwrap_or(f64::INFINITY);
        }
        Ok(lens)
    }
}

/// A frame's lens for an image of this `size`, if its keys are for one of its `own`.
fn projection(entry: &Entry, own: Option<DVec2>, size: DVec2) -> Result<Projection> {
    let (angle_x, angle_y) =
        (entry.camera_angle_x.filter(|_| entry.fl_y.is_none()), entry.camera_angle_y.filter(|_| entry.fl_x.is_none()));
    // Pixels are square, so two angles give the image's shape.
    let by_angles = angle_x.zip(angle_y).map(|(x, y)| DVec2::new(libm::tan(x / 2.0), libm::tan(y / 2.0)));
    let own = own.or(by_angles.map(|shape| shape * (size / shape).min_element())).unwrap_or(size);
    let fx = entry.fl_x.or(angle_x.map(|angle| focal_length(angle, own.x)));
    let fy = entry.fl_y.or(angle_y.map(|angle| focal_length(angle, own.y)));
    let focal = fx.or(fy).zip(fy.or(fx)).ok_or_else(|| Error::invalid("it has neither fl_x nor camera_angle_x"))?;
    let principal = DVec2::new(entry.cx.unwrap_or(own.x / 2.0), entry.cy.unwrap_or(own.y / 2.0));
    // An image of another shape shows more to the sides, or above and below, and is not stretched.
    let scale = (size / own).min_element();
    let (focal, principal) = (DVec2::from(focal) * scale, principal * scale + (size - own * scale) / 2.0 - 0.5);
    let ([fx, fy], [cx, cy]) = (focal.to_array(), principal.to_array());
    let model = entry.camera_model.as_deref().unwrap_or("PINHOLE");
    match &*model.trim().to_ascii_uppercase() {
        ORTHOGRAPHIC if fx == fy && principal + 0.5 == size / 2.0 => {
            Ok(Projection::Orthographic { height: size.y / fy })
        }
        ORTHOGRAPHIC => Ok(Projection::Parallel { fx, fy, cx, cy }),
        known if PINHOLES.contains(&known) => Ok(Projection::Pinhole { fx, fy, cx, cy }),
        _ => Err(Error::invalid(format!("its camera_model {model:?} is not supported"))),
    }
}
