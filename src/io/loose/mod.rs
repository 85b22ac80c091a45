//! Reads the formats other than glTF. They hold loose polygons, in any winding and at any distance from the origin.

pub(super) mod collada;
mod groups;
mod mtl;
pub(super) mod obj;
pub(super) mod off;
mod piece;
pub(super) mod ply;
mod polygon;
pub(super) mod stl;
mod text;
pub(super) mod three_mf;
mod xml;
pub(super) mod xyz;
