//! Textures and materials.

use std::path::PathBuf;

use fogbow::glam::Affine2;
use fogbow::image::{ImageBuffer, RgbaImage};
use fogbow::{Blend, Color, Cull, Filter, LoadOptions, Map, Sampler, Shading, UvSet, Wrap};
use numpy::{PyArray1, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Array, NewArray, items};
use crate::errors::{Result, choose, invalid};
use crate::pool;

const FILTERS: &[(&str, Filter)] = &[("nearest", Filter::Nearest), ("linear", Filter::Linear)];
const WRAPS: &[(&str, Wrap)] = &[("repeat", Wrap::Repeat), ("mirror", Wrap::Mirror), ("clamp", Wrap::Clamp)];
const CULLS: &[(&str, Cull)] = &[("back", Cull::Back), ("front", Cull::Front), ("none", Cull::None)];
const BLENDS: &[(&str, Blend)] = &[
    ("opaque", Blend::Opaque),
    ("alpha", Blend::Alpha),
    ("premultiplied", Blend::Premultiplied),
    ("additive", Blend::Additive),
    ("multiply", Blend::Multiply),
];
pub const SHADINGS: &[(&str, Shading)] = &[
    ("standard", Shading::Standard),
    ("lambert", Shading::Lambert),
    ("unlit", Shading::Unlit),
    ("normals", Shading::Normals),
    ("depth", Shading::Depth),
    ("distance", Shading::Distance),
    ("uv", Shading::Uv),
];

/// A copy of an array of rows, columns and channels.
pub fn image<P: fogbow::image::Pixel>(array: &Array<P::Subpixel>) -> Result<ImageBuffer<P, Vec<P::Subpixel>>>
where
    P::Subpixel: numpy::Element + bytemuck::Pod,
{
    let side = |axis: usize| u32::try_from(*array.shape().get(axis)?).ok();
    let numbers = items(array)?.to_vec();
    let image = side(1).zip(side(0)).and_then(|(width, height)| ImageBuffer::from_raw(width, height, numbers));
    image.ok_or_else(|| invalid("an image has the wrong shape"))
}

#[pyfunction]
pub fn load_picture(py: Python<'_>, path: PathBuf) -> Result<NewArray<'_, u8>> {
    let picture: RgbaImage = pool::run(py, || fogbow::load_picture(path, &LoadOptions::default()))?;
    let shape = vec![picture.height() as usize, picture.width() as usize, 4];
    Ok(PyArray1::from_vec(py, picture.into_raw()).reshape(shape)?)
}

#[pyclass(frozen, module = "fogbow._native")]
pub struct Texture(fogbow::Texture);

/// The filters for magnifying, for minifying and between mips, and the wraps along u and v.
type SamplerNames = (String, String, Option<String>, String, String);

fn sampler((magnify, minify, mip, wrap_u, wrap_v): SamplerNames) -> Result<Sampler> {
    let mut sampler = Sampler::TRILINEAR;
    (sampler.magnify, sampler.minify) = (choose("filter", &magnify, FILTERS)?, choose("filter", &minify, FILTERS)?);
    (sampler.wrap_u, sampler.wrap_v) = (choose("wrap", &wrap_u, WRAPS)?, choose("wrap", &wrap_v, WRAPS)?);
    sampler.mip = mip.map(|mip| choose("filter", &mip, FILTERS)).transpose()?;
    Ok(sampler)
}

#[pymethods]
impl Texture {
    #[staticmethod]
    fn of_bytes(py: Python, texels: Array<u8>, is_color: bool, names: SamplerNames) -> Result<Self> {
        let (image, sampler) = (image(&texels)?, sampler(names)?);
        pool::run(py, || {
            if is_color { fogbow::Texture::color(&image, sampler) } else { fogbow::Texture::data(&image, sampler) }
        })
        .map(Self)
    }

    #[staticmethod]
    fn of_light(py: Python, texels: Array<f32>, names: SamplerNames) -> Result<Self> {
        let (image, sampler) = (image(&texels)?, sampler(names)?);
        pool::run(py, || fogbow::Texture::light(&image, sampler)).map(Self)
    }
}

/// A texture, whether it is read by the second uvs, and the columns of their transform.
fn map(value: &Bound<PyAny>) -> PyResult<Option<Map>> {
    let (texture, is_second, columns): (PyRef<Texture>, bool, [f32; 6]) = value.extract()?;
    let mut map = Map::from(texture.0.clone());
    (map.uv_set, map.transform) =
        (if is_second { UvSet::Second } else { UvSet::First }, Affine2::from_cols_array(&columns));
    Ok(Some(map))
}

fn color(value: &Bound<PyAny>) -> PyResult<Color> {
    value.extract::<[f32; 4]>().map(Color::from)
}

#[pyclass(frozen, module = "fogbow._native")]
pub struct Material(pub fogbow::Material);

#[pymethods]
impl Material {
    /// The `fields` have the library's names.
    #[new]
    fn new(fields: &Bound<PyDict>) -> Result<Self> {
        let mut material = fogbow::Material::standard(Color::WHITE, 0.0, 1.0);
        for (name, value) in fields {
            let name: String = name.extract()?;
            macro_rules! set {
                ($owner:expr, $read:expr; $($field:ident)*) => {$(
                    if name == stringify!($field) {
                        $owner.$field = $read;
                        continue;
                    }
                )*};
            }
            set!(material, value.extract()?; metallic roughness alpha_cutoff fog tone_mapped depth_test depth_write normal_scale occlusion_strength);
            set!(material, color(&value)?; color emissive);
            set!(material, map(&value)?; color_map metallic_roughness_map normal_map occlusion_map emissive_map);
            set!(material, choose(&name, &value.extract::<String>()?, SHADINGS)?; shading);
            set!(material, choose(&name, &value.extract::<String>()?, BLENDS)?; blend);
            set!(material, choose(&name, &value.extract::<String>()?, CULLS)?; cull);
            set!(material.physical_mut(), value.extract()?;
                ior specular clearcoat clearcoat_roughness clearcoat_normal_scale sheen_roughness iridescence iridescence_ior
                iridescence_thickness anisotropy anisotropy_rotation transmission thickness attenuation_distance dispersion
                diffuse_transmission);
            set!(material.physical_mut(), color(&value)?; specular_color sheen_color attenuation_color diffuse_transmission_color);
            set!(material.physical_mut(), map(&value)?;
                specular_map specular_color_map clearcoat_map clearcoat_roughness_map clearcoat_normal_map sheen_color_map
                sheen_roughness_map iridescence_map iridescence_thickness_map anisotropy_map transmission_map thickness_map
                diffuse_transmission_map diffuse_transmission_color_map);
            return Err(invalid(format!("a material has no {name}")));
        }
        material.validate()?;
        Ok(Self(material))
    }
}
