//! Draws a library twice, side by side, and saves `fog-done-right.png` or the file named by the first argument.
//!
//! The left half has the common mistake: all four channels of a blended colour are mixed toward the opaque fog. So
//! glass turns to milk, and each glow shows the square that it is drawn on. The right half is fogbow's own fog.
//!
//! Everything is built in view space and in front of the eye, so there is nothing to transform or to clip.

use fogbow::glam::{Vec2, Vec3, vec2, vec3};
use fogbow::{Batch, Blend, Color, Cull, DrawSettings, FogMetric, FogView, InverseLength, Lens, Light, Material};
use fogbow::{RasterVertex, Rect, Target, exp2_fog, fog_mix, rasterize_all};

const PANEL_PIXELS: u32 = 900;
const BORDER_PIXELS: u32 = 5;
const FOV_DEGREES: f32 = 46.0;
const FLOOR_METERS: f32 = -1.45;
const AISLE_METERS: f32 = 1.05;
const ROWS: u16 = 12;

/// Triangles of one material, as each corner's position, normal and colour.
struct Part {
    material: Material,
    corners: Vec<(Vec3, Vec3, Color)>,
}

impl Part {
    fn new(material: Material) -> Self {
        Self { material, corners: Vec::new() }
    }

    /// A blended sheet. Its cells are small, so that fog at its corners is as good as fog at each pixel.
    fn film(blend: Blend, middle: Vec3, right: Vec3, up: Vec3, color: impl Fn(Vec2) -> Color) -> Self {
        let mut part = Self::new(Material::unlit(Color::WHITE).with_blend(blend).with_cull(Cull::None));
        part.sheet(middle, right, up, 72, color);
        part
    }

    /// Adds a rectangle of `cells` x `cells`, with a colour for each place from (-1, -1) to (1, 1).
    fn sheet(&mut self, middle: Vec3, right: Vec3, up: Vec3, cells: u16, color: impl Fn(Vec2) -> Color) {
        for cell in 0..cells * cells {
            for (x, y) in [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)] {
                let at = vec2((cell % cells + x).into(), (cell / cells + y).into()) * 2.0 / f32::from(cells) - 1.0;
                self.corners.push((middle + right * at.x + up * at.y, right.cross(up).normalize(), color(at)));
            }
        }
    }

    fn block(&mut self, corner: Vec3, opposite: Vec3, color: Color) {
        let (middle, half) = (corner.midpoint(opposite), (opposite - corner).abs() / 2.0);
        for axis in 0..3 {
            let [out, right, up] = [0, 1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3] * half);
            self.sheet(middle + out, right, up, 1, |_| color);
            self.sheet(middle - out, up, right, 1, |_| color);
        }
    }

    /// Projects the corners into a panel. `paint` may change each one's colour.
    fn project(&self, paint: impl Fn(Vec3, Color) -> Color) -> Vec<RasterVertex> {
        let half = PANEL_PIXELS as f32 / 2.0;
        let focal_pixels = half / (FOV_DEGREES.to_radians() / 2.0).tan();
        let vertex = |&(at, normal, color): &(Vec3, Vec3, Color)| {
            let pixel = half + vec2(at.x, -at.y) * focal_pixels / -at.z;
            RasterVertex::new(pixel.x, pixel.y, -at.z).with_normal(normal.into()).with_color(paint(at, color))
        };
        self.corners.iter().map(vertex).collect()
    }
}

/// The mistake: `mix(color, vec4(fog, 1), veil)`, whatever the blend.
fn fogged_wrongly(fog: &FogView, at: Vec3, color: Color) -> Color {
    let veil = fog.factor_at(at.length());
    let ([r, g, b], channels) = (fog.color, <[f32; 4]>::from(color));
    Color::from(std::array::from_fn::<_, 4, _>(|k| fog_mix(channels[k], [r, g, b, 1.0][k], veil)))
}

fn draw_panel(parts: &[Part], settings: &DrawSettings, with_mistake: bool, target: &mut Target) -> fogbow::Result<()> {
    let prepare = |part: &Part| {
        if with_mistake && part.material.blend != Blend::Opaque {
            (part.project(|at, color| fogged_wrongly(&settings.fog, at, color)), part.material.clone().with_fog(false))
        } else {
            (part.project(|_, color| color), part.material.clone())
        }
    };
    let prepared: Vec<_> = parts.iter().map(prepare).collect();
    let batches: Vec<_> = prepared.iter().map(|(vertices, material)| Batch::new(vertices, material)).collect();
    rasterize_all(&batches, settings, target)
}

fn main() -> fogbow::Result<()> {
    let fog = exp2_fog(Color::srgb(96, 126, 138), InverseLength::per_meter(0.09))?.with_metric(FogMetric::Distance);
    let (parts, lights) = library();
    let mut settings = DrawSettings::default().with_fog(FogView::new(&fog)?);
    (settings.lens, settings.lights) = (Lens::perspective(FOV_DEGREES.into()), lights);

    let mut target = Target::new(2 * PANEL_PIXELS, PANEL_PIXELS, Color::srgb(16, 18, 22))?;
    for (left, with_mistake) in [(0, true), (PANEL_PIXELS, false)] {
        let inside = PANEL_PIXELS - 2 * BORDER_PIXELS;
        settings.viewport = Some(Rect::new(left, 0, PANEL_PIXELS, PANEL_PIXELS));
        settings.scissor = Some(Rect::new(left + BORDER_PIXELS, BORDER_PIXELS, inside, inside));
        draw_panel(&parts, &settings, with_mistake, &mut target)?;
    }
    target.resolve().save(std::env::args_os().nth(1).unwrap_or("fog-done-right.png".into()))
}

/// The opaque room, then the glass and the glows from far to near; and the lights.
fn library() -> (Vec<Part>, Vec<Light>) {
    let mut room = Part::new(Material::lambert(Color::WHITE));
    let mut blended = Vec::new();
    let mut lights = vec![Light::hemisphere(Color::srgb(210, 215, 220), Color::srgb(170, 130, 100), 1.3)];
    room.block(vec3(-9.0, 2.3, -1.0), vec3(9.0, 2.4, -60.0), Color::srgb(70, 60, 56));
    room.block(vec3(-9.0, -2.0, -60.0), vec3(9.0, 3.0, -61.0), Color::BLACK);
    for k in 0..20 * 120u16 {
        let (column, row) = (k % 20, k / 20);
        let corner = vec3(f32::from(column) * 0.5 - 5.0, FLOOR_METERS, -1.0 - f32::from(row) * 0.5);
        let color = if (column + row) % 2 == 0 { Color::srgb(196, 180, 150) } else { Color::srgb(66, 54, 52) };
        room.sheet(corner + vec3(0.25, 0.0, -0.25), Vec3::X / 4.0, Vec3::NEG_Z / 4.0, 1, |_| color);
    }
    for row in (0..ROWS).rev() {
        let z = -4.3 - 2.3 * f32::from(row);
        for side in [-1.0, 1.0] {
            add_stack(&mut room, side, z, row);
        }
        let side = if row % 2 == 0 { 1.0 } else { -1.0 };
        blended.push(add_door(&mut room, -side, z));
        let lamp = vec3(0.5 * side, 1.02, z + 0.6);
        blended.push(add_lamp(&mut room, lamp));
        lights.push(Light::point(lamp.as_dvec3(), Color::srgb(255, 205, 140), 9.0).with_range(7.0));
    }
    ([room].into_iter().chain(blended).collect(), lights)
}

/// A number from 0 to 1 that looks like chance.
fn scatter(seed: u32) -> f32 {
    let mixed = seed.wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}

/// A case of books on one `side` of the aisle, with its front at `z`.
fn add_stack(room: &mut Part, side: f32, z: f32, row: u16) {
    const SPINES: [[u8; 3]; 6] =
        [[150, 40, 36], [30, 84, 110], [44, 96, 64], [200, 150, 60], [104, 56, 40], [206, 190, 160]];
    let (wood, gilt) = (Color::srgb(104, 64, 40), Color::srgb(236, 196, 110));
    let at = |x: f32, y: f32, back: f32| vec3(side * (AISLE_METERS + x), FLOOR_METERS + y, z - back);
    room.block(at(0.0, 0.0, -0.02), at(0.06, 2.85, 0.42), wood);
    room.block(at(0.06, 0.0, 0.35), at(4.0, 2.85, 0.4), wood.scaled(0.15));
    room.block(at(-0.05, 2.85, -0.07), at(4.0, 2.95, 0.47), wood);
    for shelf in 0..7u16 {
        let y = 0.12 + 0.39 * f32::from(shelf);
        room.block(at(0.06, if shelf == 0 { 0.0 } else { y - 0.035 }, 0.0), at(4.0, y, 0.35), wood);
        let (mut x, mut seed) = (0.065, u32::from(row * 7 + shelf) * 4096 + (side + 1.0) as u32 * 1024);
        while x < 2.0 {
            let [width, height, back, spine] = [0, 1, 2, 3].map(|k| scatter(seed + k));
            let (right, top, back) = (x + 0.03 + 0.04 * width, y + 0.21 + 0.11 * height, 0.03 + 0.04 * back);
            let [r, g, b] = SPINES[(spine * SPINES.len() as f32) as usize];
            room.block(at(x, y, back), at(right, top, 0.3), Color::srgb(r, g, b).scaled(0.6 + 0.5 * width));
            room.block(at(x, top - 0.055, back - 0.002), at(right, top - 0.043, back), gilt);
            (x, seed) = (right + 0.005, seed + 4);
        }
    }
}

/// Adds the frame of a door that stands open across the aisle, and returns its glass.
fn add_door(room: &mut Part, side: f32, z: f32) -> Part {
    const WIDTH_METERS: f32 = 0.82;
    let at = |x: f32, y: f32, back: f32| vec3(side * (AISLE_METERS - x), FLOOR_METERS + y, z - back);
    let brass = Color::srgb(176, 130, 64);
    for x in [0.0, WIDTH_METERS - 0.02] {
        room.block(at(x, 0.1, 0.0), at(x + 0.02, 2.2, 0.02), brass);
    }
    for y in [0.1, 2.18] {
        room.block(at(0.0, y, 0.0), at(WIDTH_METERS, y + 0.02, 0.02), brass);
    }
    let gleam = |at: Vec2| Color::srgb(170, 225, 240).with_alpha(0.04 + 0.06 * (-(at.x + 2.0 * at.y).powi(2)).exp());
    Part::film(Blend::Alpha, at(WIDTH_METERS / 2.0, 1.15, 0.01), Vec3::X * WIDTH_METERS / 2.0, Vec3::Y * 1.04, gleam)
}

/// Adds a lamp's cord and cap, and returns its glow.
fn add_lamp(room: &mut Part, at: Vec3) -> Part {
    room.block(at + vec3(-0.005, 0.1, -0.02), at + vec3(0.005, 1.3, -0.01), Color::BLACK);
    room.block(at + vec3(-0.025, 0.05, -0.06), at + vec3(0.025, 0.13, -0.01), Color::srgb(60, 44, 24));
    let glow = |at: Vec2| {
        let skirt = (1.0 - at.length()).max(0.0).powi(3);
        Color::linear(5.0, 2.5, 0.8).scaled(0.11 * skirt + 0.86 * (-at.length_squared() * 110.0).exp())
    };
    Part::film(Blend::Additive, at, Vec3::X * 0.6, Vec3::Y * 0.6, glow)
}
