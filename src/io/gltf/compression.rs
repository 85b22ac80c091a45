//! Geometry that is compressed with meshopt or Draco.

use std::collections::BTreeMap;

use draco_core::{DataType, DecodeLimits, DecoderBuffer, ErrorKind, Mesh, MeshDecoder, PointAttribute, PointIndex};
use meshoptimizer_rs::{Limits, Workspace, codec};

use super::Source;
use super::accessor::{Component, Unpacked};
use super::schema::{Draco, Meshopt};
use crate::error::{Error, Result};
use crate::io::context::{Context, guarded};
use crate::memory::try_filled;
use crate::scene::geometry::PackedVertex;

/// meshopt shrinks data by less than this.
const MOST_MESHOPT_RATIO: usize = 1 << 11;

pub(super) fn unpack_view(packed: &Meshopt, bytes: &[u8], context: &Context) -> Result<Vec<u8>> {
    let broken = |error| Error::invalid(format!("the meshopt data cannot be decoded: {error}"));
    let (count, stride, filter) = (packed.count.0, packed.byte_stride.0, packed.filter.as_deref().unwrap_or("NONE"));
    let size = count.saturating_mul(stride);
    if size / MOST_MESHOPT_RATIO > bytes.len() {
        return Err(Error::invalid(format!(
            "the meshopt data is cut off: {} bytes cannot hold a count of {count}",
            bytes.len()
        )));
    }
    context.spend(size as u64)?;
    let decode = match packed.mode.as_str() {
        "ATTRIBUTES" => codec::decode_vertex_buffer_into,
        "TRIANGLES" => codec::decode_index_buffer_into,
        "INDICES" => codec::decode_index_sequence_into,
        mode => return Err(Error::invalid(format!("the meshopt mode {mode:?} is unknown"))),
    };
    let filter = match filter {
        "NONE" => |_: &mut [u8], _, _, _: &mut Workspace| Ok(()),
        "OCTAHEDRAL" => codec::decode_filter_oct,
        "QUATERNION" => codec::decode_filter_quat,
        "EXPONENTIAL" => codec::decode_filter_exp,
        "COLOR" => codec::decode_filter_color,
        _ => return Err(Error::invalid(format!("the meshopt filter {filter:?} is unknown"))),
    };
    guarded("the meshopt data", || {
        let mut unpacked = try_filled(size, 0, "the meshopt data")?;
        let workspace = &mut Workspace::new(Limits { max_bytes: usize::MAX, max_work: u64::MAX });
        decode(&mut unpacked, count, stride, bytes, workspace).map_err(broken)?;
        filter(&mut unpacked, count, stride, workspace).map_err(broken).map(|()| unpacked)
    })
}

pub(super) struct DracoMesh<'a> {
    pub(super) indices: Vec<u32>,
    pub(super) attributes: BTreeMap<&'a str, Unpacked>,
}

pub(super) fn unpack_mesh<'a>(entry: &'a Draco, source: &Source) -> Result<DracoMesh<'a>> {
    let ((bytes, _), limits) = (source.view(entry.buffer_view)?, &source.context.options.limits);
    source.context.spend(bytes.len() as u64)?;
    let bytes_left = source.context.bytes_left();
    let limits =
        DecodeLimits::default().with_max_faces(limits.triangles.min(bytes_left / size_of::<[u32; 3]>() as u64));
    let limits =
        limits.with_max_points(bytes_left / size_of::<PackedVertex>() as u64).with_max_decoded_bytes(bytes_left);
    guarded("the Draco data", || {
        let mut mesh = Mesh::new();
        let decoded = MeshDecoder::new().decode(&mut DecoderBuffer::new(bytes).with_limits(limits), &mut mesh);
        decoded.map_err(|error| match error.kind() {
            ErrorKind::LimitExceeded => {
                Error::limit(format!("the Draco data is past the limit on triangles or decompressed_bytes: {error}"))
            }
            _ => Error::invalid(format!("the Draco data cannot be decoded: {error}")),
        })?;
        let mut attributes = BTreeMap::new();
        for (name, id) in &entry.attributes {
            let stored = u32::try_from(id.0).ok().and_then(|id| mesh.attribute_by_unique_id(id));
            let unpacked = stored.and_then(|stored| unpack_attribute(stored, mesh.num_points()));
            let unpacked = unpacked.ok_or_else(|| Error::invalid(format!("the Draco data has no usable {name}")))?;
            source.context.spend(unpacked.bytes.len() as u64)?;
            attributes.insert(name.as_str(), unpacked);
        }
        Ok(DracoMesh { indices: mesh.faces().as_flattened().iter().map(|point| point.0).collect(), attributes })
    })
}

fn unpack_attribute(stored: &PointAttribute, count: usize) -> Option<Unpacked> {
    let component = match stored.data_type() {
        DataType::Int8 => Component::I8,
        DataType::Uint8 => Component::U8,
        DataType::Int16 => Component::I16,
        DataType::Uint16 => Component::U16,
        DataType::Uint32 => Component::U32,
        DataType::Float32 => Component::F32,
        _ => return None,
    };
    let (width, mut bytes) = (usize::from(stored.num_components()), Vec::new());
    for point in 0..count as u32 {
        let start = stored.mapped_index(PointIndex(point)).0 as usize * stored.byte_stride() as usize;
        bytes.extend_from_slice(stored.buffer().data().get(start..start + width * component.bytes())?);
    }
    Some(Unpacked { bytes, count, width, component })
}
