//! Takes a stage through both APIs, and asserts what comes out.

use fogbow::glam::DVec3;
use fogbow::{
    Batch, DrawSettings, FogView, Frame, Material, Node, Output, RasterVertex, RenderSettings, Samples, Scene, Target,
};

use super::{Part, Stage, Vertex};
use crate::harness::{self, assert_bytes, pixels};
use crate::reference;

/// What a `Batch` borrows.
pub struct Projected {
    material: Material,
    pub vertices: Vec<RasterVertex>,
    tangents: Vec<[f32; 4]>,
    second_uvs: Vec<[f32; 2]>,
}

impl Projected {
    pub fn batch(&self) -> Batch<'_> {
        let batch = Batch::new(&self.vertices, &self.material).with_second_uvs(&self.second_uvs);
        if self.tangents.iter().any(|tangent| tangent[3] != 0.0) { batch.with_tangents(&self.tangents) } else { batch }
    }
}

/// The part of a polygon on the `side` of the plane at `depth`: 1 is behind it, and -1 in front.
fn clipped(polygon: &[Vertex], depth: f64, side: f64) -> Vec<Vertex> {
    let height = |vertex: &Vertex| side * (-vertex.position.z - depth);
    let mut kept = Vec::new();
    for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        kept.extend((height(from) >= 0.0).then_some(*from));
        if (height(from) >= 0.0) != (height(to) >= 0.0) {
            let (inside, outside) = if height(from) >= 0.0 { (from, to) } else { (to, from) };
            let share = height(inside) / (height(inside) - height(outside));
            kept.push(Vertex::weighted(&[*inside, *outside], [1.0 - share, share]));
        }
    }
    kept
}

impl Stage {
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new();
        (scene.fog, scene.background) = (self.fog, Some(self.background));
        for light in &self.lights {
            scene.add_light(*light).unwrap();
        }
        for prop in &self.props {
            let primitives = prop.primitives.iter();
            let primitives: Vec<_> =
                primitives.map(|(shape, surface)| (shape.geometry(), scene.add_material(surface.textured()))).collect();
            let mut node = Node::mesh(scene.add_mesh(primitives).unwrap()).with_transform(prop.transform);
            node.instances = prop.instances.clone();
            scene.add_node(node).unwrap();
        }
        scene.update();
        scene
    }

    pub fn render_settings(&self) -> RenderSettings {
        let mut settings = RenderSettings::new(self.width, self.height).with_tone(self.tone);
        (settings.view, settings.anisotropy) = (self.view, self.anisotropy);
        settings.with_order(self.order).with_data_alpha(self.data_alpha)
    }

    /// The parts, clipped in depth and projected as the immediate API's caller must do it.
    pub fn projected(&self) -> Vec<Projected> {
        self.parts().iter().map(|part| self.project(part)).collect()
    }

    fn project(&self, part: &Part) -> Projected {
        let mut corners = Vec::new();
        for triangle in &part.triangles {
            let polygon = clipped(&clipped(triangle, self.camera.lens.near, 1.0), self.camera.lens.far, -1.0);
            corners.extend(polygon.windows(2).skip(1).flat_map(|edge| [polygon[0], edge[0], edge[1]]));
        }
        let raster_vertex = |corner: &Vertex| {
            let point = self.homogeneous(corner.position);
            RasterVertex::new((point.x / point.z) as f32, (point.y / point.z) as f32, -corner.position.z as f32)
                .with_normal(corner.normal.as_vec3().to_array())
                .with_uv(corner.uvs[0].as_vec2().to_array())
                .with_color(corner.color.as_vec4().to_array().into())
        };
        Projected {
            material: part.surface.textured(),
            vertices: corners.iter().map(raster_vertex).collect(),
            tangents: corners.iter().map(|corner| corner.tangent.as_vec4().to_array()).collect(),
            second_uvs: corners.iter().map(|corner| corner.uvs[1].as_vec2().to_array()).collect(),
        }
    }

    pub fn draw_settings(&self) -> DrawSettings {
        let settings = DrawSettings::default()
            .with_fog(FogView::new(&self.fog).unwrap())
            .with_lens(self.camera.lens)
            .with_tone(self.tone);
        self.lights_in_view().into_iter().fold(settings, DrawSettings::with_light)
    }

    pub fn empty_target(&self) -> Target {
        Target::new(self.width, self.height, self.background).unwrap()
    }

    /// What every back end gives through the scene API.
    #[track_caller]
    pub fn rendered(&self) -> Frame {
        harness::render(&self.scene(), &self.camera, &self.render_settings())
    }

    /// The settings with so many `samples` and every output. Asking for all keeps down the kernels that a GPU compiles.
    pub fn full_settings(&self, samples: Samples) -> RenderSettings {
        Output::ALL.iter().copied().fold(self.render_settings().with_samples(samples), RenderSettings::with_output)
    }

    /// What every back end gives with those.
    #[track_caller]
    pub fn rendered_fully(&self, samples: Samples) -> Frame {
        harness::render(&self.scene(), &self.camera, &self.full_settings(samples))
    }

    /// What every back end gives through the immediate API.
    #[track_caller]
    pub fn drawn(&self) -> Target {
        let projected = self.projected();
        let batches: Vec<_> = projected.iter().map(Projected::batch).collect();
        harness::draw_over(&self.empty_target(), &batches, &self.draw_settings())
    }

    /// The frames of the scene API and the immediate API.
    #[track_caller]
    pub fn frames(&self) -> [Frame; 2] {
        [self.rendered(), self.drawn().resolve_with(self.tone).unwrap()]
    }

    /// Asserts that both APIs give exactly these bytes everywhere.
    #[track_caller]
    pub fn assert_flat(&self, bytes: [u8; 3]) {
        self.assert_bytes(|_, _| bytes);
    }

    /// Asserts that both APIs give exactly the bytes that `expected` gives for a column and row.
    #[track_caller]
    pub fn assert_bytes(&self, expected: impl Fn(u32, u32) -> [u8; 3]) {
        for frame in self.frames() {
            assert_bytes(&frame, &expected);
        }
    }

    /// As `assert_light_at`, for one light everywhere.
    #[track_caller]
    pub fn assert_light(&self, light: [f64; 3]) {
        self.assert_light_at(|_, _| light.into());
    }

    /// Asserts that the immediate API stores the `expected` light to within 1 part in 5,000, and that both APIs encode
    /// it.
    #[track_caller]
    pub fn assert_light_at(&self, expected: impl Fn(u32, u32) -> DVec3) {
        let target = self.drawn();
        let frames = [self.rendered(), target.resolve_with(self.tone).unwrap()];
        for (x, y) in pixels(self.width, self.height) {
            let ([r, g, b, a], light) = (target.light(x, y).map(f64::from), expected(x, y));
            let slack = light * 2e-4 + 2e-5;
            let close = (DVec3::new(r, g, b) - light).abs().cmple(slack).all() && (a - 1.0).abs() < 1e-6;
            assert!(close, "the light at {x},{y} is {:?}, and not {light}", [r, g, b, a]);
            let range = reference::ByteRange::of_light(light, slack, self.tone);
            for (api, pixel) in ["scene", "immediate"].into_iter().zip(frames.each_ref().map(|frame| frame.pixel(x, y)))
            {
                assert!(range.holds(pixel), "through the {api} API {x},{y} is {pixel:?}, and not in {range:?}");
            }
        }
    }

    /// Asserts that both APIs give the reference's picture, and that it is sure of nearly all of it.
    #[track_caller]
    pub fn assert_matches_reference(&self) {
        let expected = reference::render(self);
        assert!(expected.unsure_share() < 0.05, "the reference is unsure of {} of the pixels", expected.unsure_share());
        assert_eq!(self.frames().map(|frame| expected.fault(&frame)), [None, None], "through both APIs");
    }
}
