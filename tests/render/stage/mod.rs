//! A scene as the tests describe it: plain numbers that can go through either API or to the reference.

mod apis;
mod shape;
mod surface;
mod view;

use fogbow::glam::{DAffine3, DVec3};
use fogbow::{Camera, Color, Fog, Length, Lens, Light, Order, RasterVertex, Shading, Tone, linear_fog, no_fog};

pub use apis::Projected;
pub use shape::{Shape, Vertex};
pub use surface::{Picture, Slot, Surface};
pub use view::Part;

/// A mesh and the places at which it is drawn.
#[derive(Clone)]
pub struct Prop {
    pub primitives: Vec<(Shape, Surface)>,
    pub transform: DAffine3,
    pub instances: Option<Vec<DAffine3>>,
}

/// All that decides a picture. Its background is opaque.
#[derive(Clone)]
pub struct Stage {
    pub width: u32,
    pub height: u32,
    pub camera: Camera,
    pub background: Color,
    pub fog: Fog,
    pub tone: Tone,
    pub view: Option<Shading>,
    /// These three are the scene API's alone.
    pub order: Order,
    pub anisotropy: Option<u32>,
    pub data_alpha: f32,
    pub lights: Vec<Light>,
    pub props: Vec<Prop>,
}

impl Stage {
    /// An empty black stage, seen from the origin with a field of view of 90 degrees.
    pub fn sized(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            camera: Camera::default().with_lens(Lens::perspective(90.0)),
            background: Color::BLACK,
            fog: no_fog(),
            tone: Tone::default(),
            view: None,
            order: Order::Pixel,
            anisotropy: None,
            data_alpha: 1.0,
            lights: Vec::new(),
            props: Vec::new(),
        }
    }

    /// As `sized`, with four tiles of which three are partial, and a pixel centre on the axis.
    pub fn new() -> Self {
        Self::sized(41, 35)
    }

    pub fn with_placed(mut self, shape: Shape, surface: impl Into<Surface>, transform: DAffine3) -> Self {
        self.props.push(Prop { primitives: vec![(shape, surface.into())], transform, instances: None });
        self
    }

    pub fn with(self, shape: Shape, surface: impl Into<Surface>) -> Self {
        self.with_placed(shape, surface, DAffine3::IDENTITY)
    }

    /// Adds a sheet that fills the view at that depth.
    pub fn with_sheet(self, depth: f64, surface: impl Into<Surface>) -> Self {
        self.with(Shape::sheet(depth), surface)
    }

    pub fn with_light(mut self, light: Light) -> Self {
        self.lights.push(light);
        self
    }

    pub fn with_lens(self, lens: Lens) -> Self {
        Self { camera: self.camera.with_lens(lens), ..self }
    }

    /// Moves the camera and keeps its lens.
    pub fn looking(self, eye: DVec3, target: DVec3) -> Self {
        Self { camera: Camera::look_at(eye, target, DVec3::Y).unwrap().with_lens(self.camera.lens), ..self }
    }

    pub fn with_background(self, background: Color) -> Self {
        Self { background, ..self }
    }

    pub fn with_fog(self, fog: Fog) -> Self {
        Self { fog, ..self }
    }

    /// The stage as the immediate API draws it.
    pub fn by_part(self) -> Self {
        Self { order: Order::Part, anisotropy: None, ..self }
    }

    pub fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

pub const RED: Color = Color::linear(1.0, 0.0, 0.0);
pub const GREEN: Color = Color::linear(0.0, 1.0, 0.0);
pub const BLUE: Color = Color::linear(0.0, 0.0, 1.0);

pub const fn grey(light: f32) -> Color {
    Color::linear(light, light, light)
}

/// Linear fog from 0 to 16 m, whose veil is a half at 8 m.
pub fn haze(color: Color) -> Fog {
    linear_fog(color, Length::meters(0.0), Length::meters(16.0)).unwrap()
}

/// One front-facing triangle for the immediate API that covers the first 500 rows and columns.
pub fn cover(view_depth: f32) -> [RasterVertex; 3] {
    [(-1.0, -1.0), (-1.0, 1024.0), (1024.0, -1.0)].map(|(x, y)| RasterVertex::new(x, y, view_depth))
}
