//! Reads OBJ, STL and PLY: formats that hold loose polygons, in any winding and at any distance from the origin.

mod mtl;
pub(super) mod obj;
mod piece;
pub(super) mod ply;
mod polygon;
pub(super) mod stl;
mod text;
