//! Writes the generated kernels from the Rust rules, constants, structs and shading program, and fails if the committed
//! files differ. They are committed so that a build needs no generator, and so that a change shows in review.

use super::program;
use super::shared::{self, *};
use crate::lanes::wgsl::{Module, Rounds, Wgsl};
use crate::plan::layout::{TILE, TILE_BITS, TILE_PIXELS, tile_place};
use crate::rules::attributes::NormalPlane;
use crate::rules::clip::*;
use crate::rules::cull::*;
use crate::rules::depth::*;
use crate::rules::edges::*;
use crate::rules::math::output_value;
use crate::rules::planes::*;
use crate::rules::rays::object_position;
use crate::rules::samples::*;
use crate::rules::spans::*;
use crate::rules::state::{self, bears_on_data};
use crate::rules::stroke::{self, primitive_of, stroke_ends, stroke_weights, widen};
use crate::rules::texture::Level;
use crate::rules::transform::*;
use crate::scene::cluster::{CLUSTER_TRIANGLES, CLUSTER_VERTICES, CORNER_BITS};
use crate::shading::features::{ANISOTROPIC, MAP_KINDS, MEDIUM, SHARED_TAPS};
use crate::shading::image::ImageRecord;
use crate::shading::maps::usual_flags;
use crate::shading::program::{for_alpha, for_solid_share, taps_change_data, with_one_tap};
use crate::shading::records::{LightRecord, MaterialFactors, ShadowMap, Uniforms};
use crate::shading::shafts::SLICES;

/// Writes out rules, each with the names of its parameters.
macro_rules! rules {
    ($module:ident, $section:literal: $($rule:ident($($parameter:ident),*))*) => {
        $module.text += concat!("\n// ---- ", $section, " ----\n");
        $(
            let result = $rule::<Wgsl>($($module.parameter(stringify!($parameter))),*);
            $module.function(stringify!($rule), result);
        )*
    };
}

fn whole_weights<L: crate::lanes::Lanes>() -> CornerWeights<L> {
    CornerWeights::whole()
}

fn constants(module: &mut Module) {
    let sizes = [
        ("TILE", TILE),
        ("TILE_PIXELS", TILE_PIXELS),
        ("CLUSTER_TRIANGLES", CLUSTER_TRIANGLES),
        ("CLUSTER_VERTICES", CLUSTER_VERTICES),
        ("CLIP_PLANES", CLIP_PLANES),
        ("MAX_CLIP_CORNERS", MAX_CLIP_CORNERS),
    ];
    let sizes = sizes.map(|(name, size)| (name, size as i32));
    let others = [
        ("OUTSIDE", OUTSIDE),
        ("EDGE_REACH_PIXELS", EDGE_REACH_PIXELS),
        ("ANISOTROPIC", ANISOTROPIC),
        ("MAP_KINDS", MAP_KINDS),
        ("MEDIUM", MEDIUM),
        ("SLICES", SLICES as i32),
        ("SHARED_TAPS", SHARED_TAPS),
    ];
    let lists = [&sizes, &others[..], state::ALL, stroke::ALL, shared::ALL];
    for list in lists {
        module.text += "\n";
        list.iter().for_each(|(name, value)| module.text += &format!("const {name}: i32 = {value};\n"));
    }
    module.text += "\n";
    for (name, bits) in [("TILE_BITS", TILE_BITS), ("CORNER_BITS", CORNER_BITS)] {
        module.text += &format!("const {name}: u32 = {bits};\n");
    }
}

fn memory(module: &mut Module) {
    module.text += "\n// ---- Memory ----\n";
    module.field_loaders::<Hidden<Wgsl>>("hidden", "header", "0");
    module.field_loaders::<Split<Wgsl>>("split", "header", "view_address");
    module.loader::<Split<Wgsl>>("load_split", "header_vec4");
    module.loader::<Uniforms<Wgsl>>("load_uniforms", "header_vec4");
    module.loader::<GpuPart<Wgsl>>("load_part", "frame_vec4");
    module.loader::<Source<Wgsl>>("load_source", "frame_vec4");
    module.loader::<Placement<Wgsl>>("load_placement", "frame_vec4");
    module.loader::<Rows<Wgsl>>("load_rows", "frame_vec4");
    module.loader::<MaterialFactors<Wgsl>>("load_factors", "frame_vec4");
    module.loader::<GpuMapping<Wgsl>>("load_mapping", "frame_vec4");
    module.loader::<LightRecord<Wgsl>>("load_light", "frame_vec4");
    module.loader::<ImageRecord<Wgsl>>("load_image", "frame_vec4");
    module.loader::<ShadowMap<Wgsl>>("load_shadow_map", "frame_vec4");
    module.loader::<KeyPlane<Wgsl>>("load_key_plane", "frame_vec4");
    module.loader::<ClusterBounds<Wgsl>>("load_cluster_bounds", "heap_vec4");
    module.loader::<Level<Wgsl>>("load_level", "heap_vec4");
    macro_rules! in_records {
        ($($type:ident $name:literal)*) => {$(
            module.loader::<$type<Wgsl>>(concat!("load_", $name), "record_vec4");
            module.storer::<$type<Wgsl>>(concat!("store_", $name), "set_record_vec4");
        )*};
    }
    in_records!(Outline "outline" Triangle "triangle" DepthPlane "depth_plane" Plane2 "plane2" NormalPlane "normal_plane" Plane4 "plane4");
}

fn rules(m: &mut Module) {
    constants(m);
    rules!(m, "Transform":
        transform(rows, position) flush_position(position) admit(view, position) project(view, point)
        is_out_of_view(view, rows, bounds) faces_away(eye, bounds) object_position(view, to_object, pixel, depth));
    rules!(m, "Edges":
        signed_area(triangle) sample_box(triangle, within, spread) is_drawn(view, triangle, pixels, area, state)
        edges_at(triangle, area, x, y) covers(edges, i, j) may_cover(edges, last_i, last_j) moved(edges, i, j)
        edge_rests(triangle, area) tile_place(x, y) primitive_of(kind, number));
    rules!(m, "Spans": is_upright(edges) thickness(edges, area) span_bounds(edges, upright, steps) span_at(bounds, step, least, most));
    rules!(m, "Samples":
        at_sample(edges, rests, offset) grown(edges, spread) sample_point(pixel, offset) tally_of(offset)
        shading_point(pixel, tally, count) mask_threshold(anchor, pixel, sample, count)
        unmarked(sample) are_alike(a, b) joined(a, b) mean_light(sum, count) output_value(value));
    rules!(m, "Planes":
        depth_plane(view, triangle, area) whole_weights() weight_plane(view, triangle, area, corners) depth_key(plane, pixel)
        tying_key(is_perspective, plane, pixel) plane_key(plane, pixel) order_bits(key));
    rules!(m, "Variants":
        usual_flags(kind) bears_on_data(state) for_alpha(variant) for_solid_share(variant) with_one_tap(variant)
        taps_change_data(variant));
    memory(m);
}

fn strokes(m: &mut Module) {
    rules!(m, "Points and lines": stroke_ends(kind, number) widen(view, stroke, number, handedness, first, last)
        stroke_weights(shares, weights));
}

fn clip(m: &mut Module) {
    rules!(m, "Clip":
        clip_start(view, a, b, c) is_inside(view, plane, corner) clip_crossing(view, plane, inner, outer)
        clip_finish(view, corner, nearest, farthest));
}

/// A kernel takes only the files that it needs, since the rest would slow its compilation. A file may use the structs
/// of earlier ones.
#[test]
fn the_committed_kernels_are_what_rust_writes() {
    let mut module = Module::default();
    let mut check = |name: &str, sources: &str, write: &mut dyn FnMut(&mut Module)| {
        let start = module.text.len();
        write(&mut module);
        let text = format!("// Generated from {sources}, where each item is explained. Do not edit.\n")
            + "// To write it again: FOGBOW_BLESS=1 cargo test --lib generate\n"
            + &module.text[start..];
        let path = format!("{}/kernels/generated/{name}", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("FOGBOW_BLESS").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let committed = std::fs::read_to_string(path).unwrap();
        assert!(committed.lines().eq(text.lines()), "kernels/generated/{name} is out of date: see its second line");
    };
    let [mut rounds, mut map_rounds, mut fog_rounds] = [Rounds::default(); 3];
    check("rules.wgsl", "src/rules and src/gpu/shared.rs", &mut rules);
    check("stroke.wgsl", "src/rules/stroke.rs", &mut strokes);
    check("attributes.wgsl", "src/rules/attributes.rs", &mut program::write_attributes);
    check("alpha.wgsl", "src/shading", &mut |m| map_rounds = program::write_alpha(m));
    check("shading.wgsl", "src/shading", &mut |m| rounds = program::write_shading(m));
    check("air.wgsl", "src/shading", &mut |m| fog_rounds = program::write_air(m));
    check("sweep.wgsl", "src/shading/shafts.rs", &mut program::write_sweep);
    check("image.wgsl", "src/shading", &mut program::write_image_rule);
    check("clip.wgsl", "src/rules/clip.rs", &mut clip);
    check("rounds.in", "the loops of src/shading", &mut |m| {
        m.text += &format!("{:?}\n", [rounds.fixed, rounds.per_light, map_rounds.fixed, fog_rounds.per_light])
    });
}
