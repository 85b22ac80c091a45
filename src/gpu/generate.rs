//! Writes `kernels/rules.wgsl` from the Rust rules, constants and structs, and fails if the committed file differs.

use super::shared::{self, *};
use crate::frame::layout::{TILE, TILE_BITS, TILE_PIXELS, tile_place};
use crate::frame::look::style;
use crate::frame::uniforms::{Uniforms, fog_kinds};
use crate::lanes::wgsl::{Module, Wgsl};
use crate::rules::blend::*;
use crate::rules::clip::*;
use crate::rules::cull::*;
use crate::rules::edges::*;
use crate::rules::fog::*;
use crate::rules::light::{self, *};
use crate::rules::math::normalize;
use crate::rules::planes::*;
use crate::rules::samples::*;
use crate::rules::srgb::*;
use crate::rules::surface::*;
use crate::rules::texture::{self, *};
use crate::rules::tone::{self, *};
use crate::rules::transform::*;
use crate::scene::cluster::{CLUSTER_TRIANGLES, CLUSTER_VERTICES, CORNER_BITS};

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

fn unit_length<L: crate::lanes::Lanes>(vector: crate::lanes::V3<L>) -> crate::lanes::V3<L> {
    normalize(vector)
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
    let others = [("OUTSIDE", OUTSIDE), ("EDGE_REACH_PIXELS", EDGE_REACH_PIXELS)];
    let lists = [
        &sizes,
        &others[..],
        style::ALL,
        texture::flags::ALL,
        light::kinds::ALL,
        fog_kinds::ALL,
        tone::curves::ALL,
        shared::ALL,
    ];
    for list in lists {
        module.text += "\n";
        list.iter().for_each(|(name, value)| module.text += &format!("const {name}: i32 = {value};\n"));
    }
    module.text += "\n";
    for (name, bits) in [("TILE_BITS", TILE_BITS), ("CORNER_BITS", CORNER_BITS), ("FRACTION_BITS", FRACTION_BITS)] {
        module.text += &format!("const {name}: u32 = {bits};\n");
    }
    module.text += &format!("const DATA_MARK: f32 = {DATA_MARK:?};\n");
}

fn memory(module: &mut Module) {
    module.text += "\n// ---- Memory ----\n";
    module.loader::<Hidden<Wgsl>>("load_hidden", "header_quad");
    module.loader::<Pass<Wgsl>>("load_pass", "header_quad");
    module.loader::<Uniforms<Wgsl>>("load_uniforms", "header_quad");
    module.loader::<GpuPart<Wgsl>>("load_part", "frame_quad");
    module.loader::<Source<Wgsl>>("load_source", "frame_quad");
    module.loader::<Placement<Wgsl>>("load_placement", "frame_quad");
    module.loader::<Paint<Wgsl>>("load_paint", "frame_quad");
    module.loader::<Mapping<Wgsl>>("load_mapping", "frame_quad");
    module.loader::<Lamp<Wgsl>>("load_lamp", "frame_quad");
    module.loader::<ClusterBounds<Wgsl>>("load_cluster_bounds", "heap_quad");
    module.loader::<Level<Wgsl>>("load_level", "heap_quad");
    macro_rules! in_records {
        ($($type:ident $name:literal)*) => {$(
            module.loader::<$type<Wgsl>>(concat!("load_", $name), "record_quad");
            module.storer::<$type<Wgsl>>(concat!("store_", $name), "set_record_quad");
        )*};
    }
    in_records!(Outline "outline" Triangle "triangle" DepthPlane "depth_plane" Plane2 "plane2" Plane3 "plane3" Plane4 "plane4");
}

fn generated() -> String {
    let mut m = Module::default();
    m.text += "// Generated from src/rules and src/gpu/shared.rs, where each item is explained. Do not edit.\n";
    m.text += "// To write it again: FOGBOW_BLESS=1 cargo test --lib generate\n";
    constants(&mut m);
    rules!(m, "Transform":
        transform(rows, position) admit(view, position) project(view, point)
        turn_normal(rows, normal, side) turn_tangent(rows, tangent, side)
        is_out_of_view(view, rows, bounds) faces_away(eye, bounds));
    rules!(m, "Clip":
        precedes(a, b) clip_start(view, point, weights, nearest) clip_scale(corner) clip_rescale(number, scale)
        clip_side(view, plane, corner) is_inside(side) clip_cut(inside, outside, at_inside, at_outside)
        clip_finish(view, corner, nearest, farthest));
    rules!(m, "Edges":
        signed_area(triangle) sample_box(triangle, within, spread) is_drawn(view, triangle, pixels, area, keep)
        edges_at(triangle, area, x, y) covers(edges, i, j) may_cover(edges, last_i, last_j) moved(edges, i, j)
        edge_rests(triangle, area) tile_place(x, y));
    rules!(m, "Samples":
        at_sample(edges, rests, offset) grown(edges, spread) sample_point(pixel, offset) tally_of(offset)
        shading_point(pixel, tally, count) pooled(sample) joined(a, b) mean_light(pool, count) mean_plain(pool, count)
        with_marked(color, pool, count));
    rules!(m, "Planes":
        depth_plane(view, triangle, area) whole_weights() weight_plane(view, triangle, area, corners)
        depth_key(plane, pixel) perspective_point(plane, pixel) orthographic_point(plane, pixel)
        plane2(weights, a, b, c) plane3(weights, a, b, c) plane4(weights, a, b, c)
        interpolate3(plane, point) interpolate4(plane, point) footprint(plane, point)
        normal_or_flat(normal, a, b, c) facing(area, handedness));
    rules!(m, "Textures":
        transform_footprint(mapping, footprint) level_of_detail(size, footprint) nearest_level(mapping, detail)
        is_nearest(mapping, detail) repeat(uv) wrap(mapping, uv) linear_taps(level, wrapped)
        mixed_taps(level, wrapped, nearest) wide_texel(first, second) narrow_texel(word)
        bilinear(taps, top_left, top_right, bottom_left, bottom_right) level_fraction(level)
        between_levels(finer, coarser, level) texel_value(texel));
    rules!(m, "Surface":
        unit_length(vector) pixel_ray(view, pixel) view_position(view, ray, depth) eye_distance(view, ray, depth)
        toward_eye(view, ray) tint(color, texel) base_color(color, vertex) mapped_normal(paint, texel, normal, tangent)
        surface_steps(view, ray, slope, side) derived_normal(paint, texel, normal, steps, footprint)
        occlusion(paint, texel) normal_data(normal) grey_data(view, distance) data_byte(value)
        output_value(value));
    rules!(m, "Light":
        from_afar(lamp) from_point(lamp, position) from_shaped(lamp, position) gloss(paint, base, texel, normal, to_eye)
        specular_gloss(paint, base, texel, normal, to_eye)
        ambient_matte(ambient, occlusion) add_matte(sum, normal, incoming) add_matte_sky(sum, normal, lamp, occlusion)
        ambient_glossy(ambient, occlusion, gloss) add_glossy(sum, normal, gloss, incoming)
        add_glossy_sky(sum, normal, gloss, lamp, occlusion) radiance(paint, sum, reflectance, texel));
    rules!(m, "Fog and blend":
        linear_veil(curve, distance) exp2_veil(curve, distance) blend_opaque(light, fog, veil)
        blend_alpha(color, fog, veil, behind) blend_premultiplied(color, fog, veil, behind)
        blend_additive(color, veil, behind) blend_multiply(color, fog, veil, behind)
        hold_fog(blended, fog, veil, behind) hold_mark(blended, behind));
    rules!(m, "Encode":
        expose(sample, exposure) straighten(exposed) reinhard(light) aces(light) agx(light) neutral(light)
        respect_mark(toned, sample) srgb_position(light) srgb_bucket(position) srgb_byte(position, entry)
        pack_pixel(red, green, blue, alpha));
    memory(&mut m);
    m.text
}

#[test]
fn the_committed_wgsl_is_what_the_rules_write() {
    let (path, text) = (concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/rules.wgsl"), generated());
    if std::env::var_os("FOGBOW_BLESS").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(text.lines()), "kernels/rules.wgsl is out of date: see its second line");
}
