//! Puts edge values into random stages: zeros, subnormals, the largest numbers, and shapes that have collapsed.

use fogbow::glam::{Affine2, DAffine3, DVec3};
use fogbow::{Color, InverseLength, Length, Lens, Projection};

use crate::random::{BLENDS, Random};
use crate::stage::{Prop, Shape, Stage, Vertex};

const SIZES: [f32; 12] =
    [0.0, 1e-45, 1e-40, f32::MIN_POSITIVE, 1e-30, 1e-12, 1.0, 1e9, 1.1529215e18, 1e25, 1e33, f32::MAX];

impl Random {
    /// Any finite number that is not negative, and often one at an end of the range.
    pub fn extreme(&mut self) -> f32 {
        if self.chance(0.5) { self.pick(&SIZES) } else { self.magnitude(1e-45, 3e38) as f32 }
    }

    pub fn signed_extreme(&mut self) -> f32 {
        self.extreme() * self.pick(&[1.0, -1.0])
    }

    /// Replaces some of the numbers, or scales them all.
    fn spoil<const N: usize>(&mut self, numbers: [f64; N], factor: Option<f64>) -> [f64; N] {
        numbers.map(|number| match factor {
            Some(factor) => (number * factor).clamp(f32::MIN.into(), f32::MAX.into()),
            None if self.chance(0.1) => self.signed_extreme().into(),
            None => number,
        })
    }

    fn extreme_color(&mut self) -> Color {
        let alpha = if self.chance(0.5) { 1.0 } else { self.extreme() };
        self.color().scaled(self.extreme()).with_alpha(alpha)
    }

    fn spoil_vertices(&mut self, shape: &mut Shape) -> &'static str {
        let (attribute, factor) = (self.below(5), self.chance(0.5).then(|| self.extreme().into()));
        for Vertex { position, normal, tangent, uvs, color } in &mut shape.vertices {
            match attribute {
                0 => *position = self.spoil((*position).into(), factor).into(),
                1 => *normal = self.spoil((*normal).into(), factor).into(),
                2 => *tangent = self.spoil((*tangent).into(), factor).into(),
                3 => *uvs = uvs.map(|uv| self.spoil(uv.into(), factor).into()),
                _ => *color = self.spoil((*color).into(), factor).into(),
            }
        }
        ["positions", "normals", "tangents", "uvs", "colours"][attribute as usize]
    }

    fn spoil_prop(&mut self, prop: &mut Prop) -> &'static str {
        let (shape, surface) = &mut prop.primitives[0];
        let material = &mut surface.material;
        match self.below(14) {
            0 => {
                for [a, b, c] in shape.triangles.iter().step_by(2).map(|corners| corners.map(|k| k as usize)) {
                    let [from, to] = [a, b].map(|k| shape.vertices[k].position);
                    shape.vertices[c].position = from * 0.5 + self.pick(&[from, to]) * 0.5;
                }
                "triangles of no area"
            }
            1 => {
                prop.transform *= DAffine3::from_scale([(); 3].map(|()| self.pick(&[0.0, 1.0, 1.0, 1e-20])).into());
                "a singular transform"
            }
            2 => {
                let unit = self.magnitude(1e-30, 1e30);
                shape
                    .vertices
                    .iter_mut()
                    .for_each(|vertex| vertex.position = self.spoil(vertex.position.into(), Some(unit)).into());
                prop.transform *= DAffine3::from_scale(DVec3::splat(unit.recip()));
                "the mesh's unit"
            }
            3 => {
                (material.color, material.emissive) = (self.extreme_color(), self.extreme_color());
                "the material's colours"
            }
            4 => {
                [material.metallic, material.roughness, material.normal_scale, material.occlusion_strength] =
                    [(); 4].map(|()| self.signed_extreme());
                material.alpha_cutoff = material.alpha_cutoff.map(|_| self.extreme());
                "the material's numbers"
            }
            5 => {
                for (_, picture) in &mut surface.pictures {
                    let numbers = picture.transform.to_cols_array();
                    picture.transform = Affine2::from_cols_array(
                        &numbers.map(|number| if self.chance(0.4) { self.signed_extreme() } else { number }),
                    );
                }
                "the maps' transforms"
            }
            6 if self.chance(0.2) => {
                (*shape, material.blend) = (Shape::square(0.0, 1.0), self.pick(&BLENDS));
                prop.primitives.truncate(1);
                prop.instances = Some((0..200).map(|_| DAffine3::from_translation(self.point(0.5))).collect());
                "hundreds of layers"
            }
            _ => self.spoil_vertices(shape),
        }
    }

    fn spoil_lens(&mut self, lens: &mut Lens) {
        match (self.below(3), lens.projection) {
            (0, _) => lens.near = self.magnitude(1e-15, 1e-2),
            (1, _) => lens.far = self.magnitude(1e2, 1e40),
            (_, Projection::Orthographic { .. }) => {
                lens.projection = Lens::orthographic(self.magnitude(1e-15, 1e15)).projection
            }
            _ => lens.projection = Lens::perspective(self.pick(&[1e-6, 1e-3, 179.0, 179.999_999])).projection,
        }
    }

    /// Makes one change to a stage, and says what kind.
    pub fn spoil_stage(&mut self, stage: &mut Stage) -> &'static str {
        let (prop, light) = (self.below(stage.props.len() as u32) as usize, self.below(stage.lights.len() as u32));
        let (prop, light) = (&mut stage.props[prop], &mut stage.lights[light as usize]);
        match self.below(20) {
            0 => {
                let shape = &prop.primitives[0].0;
                let position = prop.transform.transform_point3(shape.vertices[0].position);
                *light = fogbow::Light::point(position, light.color, light.intensity);
                "a light on a surface"
            }
            1 => {
                (light.color, light.intensity) = (self.extreme_color(), self.extreme());
                "a light's strength"
            }
            2 => {
                light.position *= f64::from(self.extreme());
                light.range = self.extreme().max(1e-45);
                "a light's place and range"
            }
            3 => {
                let (a, b) = (self.extreme().min(1e38), self.extreme().min(1e38));
                (stage.fog.near, stage.fog.far) = (Length::meters(a), Length::meters((a + b).max(a.next_up())));
                stage.fog.density = InverseLength::per_meter(self.extreme());
                "the fog's curve"
            }
            4 => {
                (stage.fog.color, stage.background) = (self.extreme_color(), self.extreme_color());
                "the fog's colour and the background"
            }
            5 => {
                stage.tone.exposure = self.extreme();
                "the exposure"
            }
            6 => {
                self.spoil_lens(&mut stage.camera.lens);
                "the lens"
            }
            7 => {
                scale_world(stage, self.magnitude(1e-13, 1e13));
                "the world's unit"
            }
            _ => self.spoil_prop(prop),
        }
    }
}

fn scale_world(stage: &mut Stage, unit: f64) {
    stage.props.iter_mut().for_each(|prop| prop.transform = DAffine3::from_scale(DVec3::splat(unit)) * prop.transform);
    stage.lights.iter_mut().for_each(|light| light.position *= unit);
    stage.camera.pose.translation *= unit;
    let lens = &mut stage.camera.lens;
    *lens = lens.with_range(lens.near * unit, lens.far * unit);
    if let Projection::Orthographic { height } = &mut lens.projection {
        *height *= unit;
    }
}
