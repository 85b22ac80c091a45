//! Lists of cameras, in the `transforms.json` of NeRF and nerfstudio.

use std::path::Path;

use glam::{DAffine3, DMat4, DVec2, DVec4};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::files::{self, write_whole};
use super::in_file;
use super::limits::{Limit, Limits};
use crate::error::{Error, Result, require};
use crate::frame::{RenderSettings, check_size};
use crate::provenance::{Inputs, Provenance};
use crate::scene::{Camera, Lens, Scene};

/// nerfstudio's name for an orthographic camera. Its focal lengths are pixels for each metre.
const ORTHOGRAPHIC: &str = "ORTHOPHOTO";
/// The version of what we keep under `fogbow`.
const VERSION: u32 = 1;

/// One view of a [`CameraList`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The camera.
    pub camera: Camera,
    /// The image's width, in pixels.
    pub width: u32,
    /// The image's height, in pixels.
    pub height: u32,
    /// The name of the view's image, which is the list's `file_path`. It is only text: nothing opens it.
    pub name: String,
}

impl View {
    /// A view with no name.
    pub fn new(camera: Camera, width: u32, height: u32) -> Self {
        Self { camera, width, height, name: String::new() }
    }
}

/// The views in a `transforms.json`, as NeRF and nerfstudio write it.
///
/// ```no_run
/// use fogbow::{CameraList, Output, RenderSettings, Renderer};
///
/// let (scene, mut renderer) = (fogbow::load("room.glb")?.scene, Renderer::new());
/// for (number, view) in CameraList::load("transforms.json", &scene)?.views.iter().enumerate() {
///     let settings = RenderSettings::new(view.width, view.height).with_output(Output::Depth);
///     renderer.render(&scene, &view.camera, &settings)?.save_output(Output::Depth, format!("{number}.npy"))?;
/// }
/// # Ok::<(), fogbow::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CameraList {
    /// The views, in the file's order.
    pub views: Vec<View>,
    /// What the file holds and the views do not, such as a lens's distortion: a plain line each.
    pub warnings: Vec<String>,
    pub(super) provenance: Provenance,
}

/// How [`CameraList::load_with`] reads a list. The default is what [`CameraList::load`] does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CameraListOptions {
    /// If set, every view has this width and height, with its intrinsics scaled to suit.
    pub size: Option<(u32, u32)>,
    /// How large the file, the list and its images may be.
    pub limits: Limits,
}

impl CameraListOptions {
    /// Sets [`size`](Self::size).
    #[must_use]
    pub fn with_size(self, width: u32, height: u32) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Sets [`limits`](Self::limits).
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// Declares the keys that the whole file or one frame may have. A frame's come first.
macro_rules! entry {
    ($($key:ident: $kind:ty),* $(,)?) => {
        #[derive(Clone, Default, Deserialize, Serialize)]
        #[serde(expecting = "an object")]
        struct Entry {
            $(#[serde(skip_serializing_if = "Option::is_none")] $key: Option<$kind>,)*
        }

        impl Entry {
            fn over(self, file: &Self) -> Self {
                Self { $($key: self.$key.or_else(|| file.$key.clone()),)* }
            }

            fn without(self, file: &Self) -> Self {
                Self { $($key: self.$key.filter(|own| file.$key.as_ref() != Some(own)),)* }
            }
        }
    };
}

entry! {
    camera_model: String, w: Whole, h: Whole, fl_x: f64, fl_y: f64, cx: f64, cy: f64, camera_angle_x: f64, camera_angle_y: f64,
    k1: f64, k2: f64, k3: f64, k4: f64, p1: f64, p2: f64, fogbow: Planes, file_path: String, transform_matrix: Vec<[f64; 4]>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Frames<T> {
    frames: Option<Vec<T>>,
}

#[derive(Serialize)]
struct Saved {
    #[serde(flatten)]
    shared: Entry,
    frames: Vec<Entry>,
}

fn invalid(cause: impl std::fmt::Display) -> Error {
    Error::invalid(format!("not a valid list of cameras: {cause}"))
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json).map_err(invalid)?;
    json.end().map_err(invalid).map(|()| value)
}

fn frames<T: DeserializeOwned>(text: &str) -> Result<Vec<T>> {
    from_json::<Frames<T>>(text)?.frames.ok_or_else(|| invalid("it has no \"frames\""))
}

/// A count of pixels, or a version. Some programs write it as `800.0`, and some read only `800`.
#[derive(Clone, Copy, Deserialize, Serialize, PartialEq)]
#[serde(try_from = "f64")]
struct Whole(u32);

impl TryFrom<f64> for Whole {
    type Error = Error;

    fn try_from(number: f64) -> Result<Self> {
        require(number >= 1.0 && number.fract() == 0.0, "the number", number, "whole and positive")
            .map(|()| Self(number as u32))
    }
}

/// What the format cannot say. With no `far`, that is infinite.
#[derive(Clone, Copy, Deserialize, Serialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct Planes {
    version: Option<Whole>,
    near: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    far: Option<f64>,
}

impl CameraList {
    /// A list of these views.
    pub fn new(views: impl IntoIterator<Item = View>) -> Self {
        Self { views: views.into_iter().collect(), ..Self::default() }
    }

    /// Reads a list. Each view has the file's size, or else 1920x1080. Unless the file has near and far planes, they are
    /// those of the first camera of `scene`, or else wide enough apart for any view of it.
    ///
    /// # Errors
    /// Names the file and the frame, if the file cannot be read or is not such a list, it has no frames or is past one
    /// of the [`Limits`], a frame lacks a matrix or a focal length, or a camera is not valid or not a pinhole or
    /// orthographic one.
    pub fn load(path: impl AsRef<Path>, scene: &Scene) -> Result<Self> {
        Self::load_with(path, scene, &CameraListOptions::default())
    }

    /// Reads a list as [`load`](Self::load) does, with options.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn load_with(path: impl AsRef<Path>, scene: &Scene, options: &CameraListOptions) -> Result<Self> {
        let path = path.as_ref();
        files::read(path, |bytes| options.limits.check(Limit::DecompressedBytes, bytes))
            .and_then(|(bytes, id)| {
                let (list, mut inputs) = (Self::parse(&bytes, scene, options)?, Inputs::default());
                inputs.read.insert(id);
                for name in list.views.iter().map(|view| view.name.replace('\\', "/")) {
                    let endings = ["", ".png", ".jpg", ".jpeg", ".exr"];
                    inputs.named.extend(endings.map(|ending| path.with_file_name(name.clone() + ending)));
                }
                Ok(Self { provenance: inputs.into(), ..list })
            })
            .map_err(|error| in_file(path, error))
    }

    fn parse(bytes: &[u8], scene: &Scene, options: &CameraListOptions) -> Result<Self> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        // The frames are counted before any takes memory.
        options.limits.check_views(frames::<IgnoredAny>(&text)?.len(), 1, 1)?;
        let (file, frames) = (Entry { file_path: None, ..from_json(&text)? }, frames::<Entry>(&text)?);
        let width = scene.bounds().map(|bounds| bounds.size().length()).filter(|&width| width > 0.0).unwrap_or(1.0);
        let wide = Lens::default().with_range(Lens::near_within(width), f64::INFINITY);
        let (planes, mut list) =
            (scene.cameras().first().map(|camera| camera.lens).filter(|lens| lens.near > 0.0), Self::default());
        for (index, frame) in frames.into_iter().enumerate() {
            let entry = frame.over(&file);
            let distortion = [entry.k1, entry.k2, entry.k3, entry.k4, entry.p1, entry.p2];
            if list.warnings.is_empty() && distortion.iter().flatten().any(|&term| term != 0.0) {
                list.warnings.push("the distortion of the cameras' lenses is left out".to_owned());
            }
            let view = entry.view(planes.unwrap_or(wide), options);
            list.views.push(view.map_err(|error| error.within(format_args!("frames[{index}]")))?);
        }
        Ok(list)
    }

    /// Writes the list, whole or not at all. Reading it back gives views that render the same bytes.
    ///
    /// # Errors
    /// Names the file, if there are no views, one is not valid, or the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), &Provenance::default(), |_| {
            require(!self.views.is_empty(), "the count of views", 0, "at least 1")?;
            let frames: Vec<_> = self.views.iter().map(Entry::of).collect::<Result<_>>()?;
            let shared = Entry { file_path: None, transform_matrix: None, ..frames[0].clone() };
            let file = Saved { frames: frames.into_iter().map(|frame| frame.without(&shared)).collect(), shared };
            let text = serde_json::to_string_pretty(&file).map_err(|error| Error::invalid(error.to_string()))?;
            Ok((text + "\n").into_bytes())
        })
    }
}

impl Entry {
    fn of(View { camera, width, height, name }: &View) -> Result<Self> {
        let (lens, size) = (camera.lens, DVec2::new((*width).into(), (*height).into()));
        check_size("a view's size", *width, *height)?;
        lens.validate()?;
        require(camera.pose.is_finite(), "a camera's pose", camera.pose.to_cols_array(), "finite")?;
        let (focal, principal) = lens.focal_and_principal(size);
        Ok(Self {
            camera_model: Some(if lens.is_perspective() { "OPENCV" } else { ORTHOGRAPHIC }.to_owned()),
            w: Some(Whole(*width)),
            h: Some(Whole(*height)),
            fl_x: Some(focal.x),
            fl_y: Some(focal.y),
            cx: Some(principal.x),
            cy: Some(principal.y),
            camera_angle_x: lens.is_perspective().then(|| 2.0 * libm::atan(size.x / 2.0 / focal.x)),
            fogbow: Some(Planes {
                version: Some(Whole(VERSION)),
                near: Some(lens.near),
                far: Some(lens.far).filter(|far| far.is_finite()),
            }),
            file_path: Some(name.clone()),
            transform_matrix: Some(DMat4::from(camera.pose).transpose().to_cols_array_2d().into()),
            ..Self::default()
        })
    }

    fn pose(&self) -> Result<DAffine3> {
        let rows = self.transform_matrix.as_deref().ok_or_else(|| Error::invalid("it has no transform_matrix"))?;
        let (&[x, y, z] | &[x, y, z, _]) = rows else {
            return Err(Error::invalid(format!("its transform_matrix has {} rows, and needs 3 or 4", rows.len())));
        };
        let last = rows.get(3).map_or(DVec4::W, |&row| row.into());
        let rule = "[0, 0, 0, 1]; a matrix is written row by row";
        require(last.abs_diff_eq(DVec4::W, 1e-3), "the last row of its transform_matrix", last.to_array(), rule)?;
        let pose = DAffine3::from_mat4(DMat4::from_cols_array_2d(&[x, y, z, last.into()]).transpose());
        require(pose.inverse().is_finite(), "its transform_matrix", rows, "one that can be inverted").map(|()| pose)
    }

    fn view(self, planes: Lens, CameraListOptions { size, limits }: &CameraListOptions) -> Result<View> {
        let own = self.w.zip(self.h).map(|(w, h)| DVec2::new(w.0.into(), h.0.into()));
        let RenderSettings { width, height, .. } = RenderSettings::default();
        let (width, height) = size.or(own.map(|own| (own.x as u32, own.y as u32))).unwrap_or((width, height));
        limits.check_views(1, width, height)?;
        let size = DVec2::new(width.into(), height.into());
        let own = own.unwrap_or(size);

        let from_angle = |angle: f64, side: f64| side / 2.0 / libm::tan(angle / 2.0);
        let (angle_x, angle_y) =
            (self.camera_angle_x.filter(|_| self.fl_y.is_none()), self.camera_angle_y.filter(|_| self.fl_x.is_none()));
        let fx = self.fl_x.or(angle_x.map(|angle| from_angle(angle, own.x)));
        let fy = self.fl_y.or(angle_y.map(|angle| from_angle(angle, own.y)));
        let focal = fx.or(fy).zip(fy.or(fx)).ok_or_else(|| Error::invalid("it has neither fl_x nor camera_angle_x"))?;
        let principal = DVec2::new(self.cx.unwrap_or(own.x / 2.0), self.cy.unwrap_or(own.y / 2.0));
        // An image of another shape shows more to the sides, or above and below, and is not stretched.
        let scale = (size / own).min_element();
        let (focal, principal) = (DVec2::from(focal) * scale, principal * scale + (size - own * scale) / 2.0 - 0.5);
        let lens = match self.camera_model.as_deref().unwrap_or("PINHOLE") {
            "OPENCV" | "PINHOLE" | "SIMPLE_PINHOLE" | "RADIAL" | "SIMPLE_RADIAL" | "FULL_OPENCV" => {
                Lens::pinhole(focal.x, focal.y, principal.x, principal.y)
            }
            ORTHOGRAPHIC => Lens::orthographic(size.y / focal.y),
            other => return Err(Error::invalid(format!("its camera_model {other:?} is not supported"))),
        };
        let lens = match self.fogbow {
            Some(Planes { version, near, far }) => {
                let version = version.map_or(1, |version| version.0);
                require(
                    (1..=VERSION).contains(&version),
                    "fogbow.version",
                    version,
                    format_args!("at most {VERSION}"),
                )?;
                lens.with_range(near.unwrap_or(planes.near), far.unwrap_or(f64::INFINITY))
            }
            None => lens.with_range(planes.near, planes.far),
        };
        lens.validate()?;
        Ok(View { camera: Camera::new(self.pose()?, lens), width, height, name: self.file_path.unwrap_or_default() })
    }
}
