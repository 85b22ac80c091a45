//! The GPU's memory as the shading program sees it, and the WGSL functions that are recorded from that program.

use super::budget::SOFTWARE_LOOP_ROUNDS;
use super::shared::*;
use crate::lanes::wgsl::{Module, Node, Rounds, Value, Wgsl, field, node};
use crate::lanes::{Bundle, Control, F, I, Scalar, V2, V3, V4};
use crate::rules::anisotropy::{MOST_TAPS, tap_point, with_tap};
use crate::rules::attributes::{self, Attributes, CornerVectors, NormalPlane, Planes, Stream, Surface, Vertices};
use crate::rules::blend::DATA_MARK;
use crate::rules::planes::{DepthPlane, Plane2, Plane4};
use crate::rules::texture::{Level, Mapping};
use crate::rules::transform::NormalRows;
use crate::shading::context::{Context, ViewContext};
use crate::shading::environment::background;
use crate::shading::features::{ANISOTROPIC, Variant};
use crate::shading::fragment::Fragment;
use crate::shading::image::{ImageRecord, Images};
use crate::shading::maps::{self, MapTaps, TextureMemory};
use crate::shading::records::{LightRecord, MaterialFactors, RuleRecord, ShadowMap, Uniforms};
use crate::shading::stage::{LightStage, Runner, Stage};
use crate::shading::tables::{Table, Tables};
use crate::shading::{air, blend, encode, program, scattering, shafts};

/// What a function of the hand-written kernels gives.
fn call<T: Value>(text: &str, operands: &[Node]) -> T {
    T::of(node(text, operands))
}

fn uniforms() -> Uniforms<Wgsl> {
    call("uniforms()", &[])
}

/// The tables in the heap, and the images in the arena.
struct Memory;

impl Tables<Wgsl> for Memory {
    fn gather(&self, table: Table, index: I<Wgsl>) -> I<Wgsl> {
        let first = match table {
            Table::Decoded => HEAP_DECODED,
            Table::Encoded => HEAP_ENCODED,
        };
        call("heap_word(0, @)", &[(index + first).0])
    }
}

impl Images<Wgsl> for Memory {
    fn image(&self, number: I<Wgsl>) -> ImageRecord<Wgsl> {
        call("load_image(split_images() + @ * IMAGE_VEC4S)", &[number.0])
    }

    fn word(&self, index: I<Wgsl>) -> I<Wgsl> {
        call("arena[@]", &[index.0])
    }

    fn words(&self, index: I<Wgsl>) -> [I<Wgsl>; 4] {
        [index, index + 1, index + 2, index + 3].map(|index| self.word(index))
    }

    fn shadow_map(&self, number: I<Wgsl>) -> ShadowMap<Wgsl> {
        call("load_shadow_map(split_shadow_maps() + @ * SHADOW_MAP_VEC4S)", &[number.0])
    }
}

impl ViewContext<Wgsl> for Memory {
    fn uniforms(&self) -> Uniforms<Wgsl> {
        uniforms()
    }

    fn for_each_light<T: Bundle<Lanes = Wgsl>>(&self, state: &mut T, body: impl Fn(LightRecord<Wgsl>, &mut T)) {
        let (split, rounds) = (call::<Split<Wgsl>>("this_split()", &[]), Rounds { fixed: 0, per_light: 1 });
        Wgsl::for_each(split.light_count, Some("next_light"), rounds, state, |number, state| {
            body(call("load_light(@)", &[(split.lights + number * vec4s::<LightRecord<Scalar>>()).0]), state)
        });
    }

    fn phase_entry(&self, index: I<Wgsl>) -> V3<Wgsl> {
        call("bitcast<vec3f>(frame_vec4(split_phases() + @).xyz)", &[index.0])
    }

    fn fog_color(&self, pixel: V2<Wgsl>, depth: F<Wgsl>) -> V3<Wgsl> {
        call("fog_color(@, @)", &[pixel.expression(), depth.0])
    }
}

/// The context within a function whose parameters are `draw`; and if it reads maps, `at` and `taps`.
#[derive(Clone, Copy)]
struct DrawContext(Draw<Wgsl>);

impl Context<Wgsl> for DrawContext {
    fn variant(&self) -> Variant<Wgsl> {
        self.0.variant
    }

    fn around(&self) -> &impl ViewContext<Wgsl> {
        &Memory
    }

    fn uniform_factors(&self) -> MaterialFactors<Wgsl> {
        call("load_factors(@ + MATERIAL_FACTORS)", &[self.0.material.0])
    }

    fn mapping(&self, kind: i32) -> Mapping<Wgsl> {
        call::<GpuMapping<Wgsl>>(&format!("mapping_of(draw, {kind})"), &[]).mapping
    }

    fn texel(&self, kind: i32) -> V4<Wgsl> {
        call(&format!("sample_map(draw, at, taps, {kind})"), &[])
    }

    fn environment(&self) -> impl TextureMemory<Wgsl> {
        environment()
    }
}

fn environment() -> HeapTexture {
    HeapTexture(call("split_environment()", &[]))
}

/// Takes one fragment through the stages.
struct Thread {
    context: DrawContext,
    fragment: Fragment<Wgsl>,
}

impl Thread {
    fn new(module: &mut Module) -> Self {
        let (draw, at) = (module.parameter("draw"), module.parameter("at"));
        module.parameter::<MapTaps<Wgsl>>("taps");
        Self { context: DrawContext(draw), fragment: Fragment { at, ..Fragment::zero() } }
    }
}

impl Runner for Thread {
    fn stage<S: Stage>(&mut self) {
        let context = &self.context;
        Wgsl::only_if(S::applies(context.features()), &mut self.fragment, |fragment| S::run(context, fragment));
    }

    fn for_each_light<S: LightStage>(&mut self) {
        let context = &self.context;
        Wgsl::only_if(S::applies(context.features()), &mut self.fragment, |fragment| {
            Memory.for_each_light(fragment, |light, fragment| {
                let before = fragment.incoming;
                S::arrive(context, light, fragment);
                Wgsl::only_if(S::is_lit(fragment), fragment, |fragment| {
                    let may_be_blocked = S::may_be_blocked(context.features(), light);
                    Wgsl::only_if(may_be_blocked, fragment, |fragment| S::block(context, light, fragment));
                    S::reflect(context, light, fragment);
                });
                fragment.incoming = before;
            });
        });
    }
}

/// A texture, by its address in the heap.
struct HeapTexture(I<Wgsl>);

impl TextureMemory<Wgsl> for HeapTexture {
    fn level(&self, number: I<Wgsl>, further: usize) -> Level<Wgsl> {
        call("load_level(@)", &[(self.0 + further as i32 + number).0])
    }

    fn wide_pair(&self, texel: I<Wgsl>) -> [I<Wgsl>; 4] {
        let [a, b] = [texel, texel + 1].map(|texel| node("heap_pair(@, @)", &[(self.0 + LEVEL_VEC4S).0, texel.0]));
        [field(a, "x"), field(a, "y"), field(b, "x"), field(b, "y")].map(I)
    }

    fn narrow_pair(&self, texel: I<Wgsl>) -> [I<Wgsl>; 2] {
        [texel, texel + 1].map(|texel| call("heap_word(@, @)", &[(self.0 + LEVEL_VEC4S).0, texel.0]))
    }
}

/// The vertices of the parameter `fetched`.
struct Fetched;

impl Vertices<Wgsl> for Fetched {
    fn read(&self, stream: Stream) -> CornerVectors<Wgsl> {
        let reader = match stream {
            Stream::First => "read_vertices(fetched, 0)",
            Stream::Second => "read_vertices(fetched, 1)",
            Stream::Color => "read_colors(fetched)",
            Stream::Tangent => "read_tangents(fetched)",
            Stream::SecondUv => "read_second_uvs(fetched)",
        };
        call(reader, &[])
    }

    fn normal_rows(&self) -> NormalRows<Wgsl> {
        call("load_placement(fetched.part.placement).normal_rows", &[])
    }
}

/// The planes in the parameter `record`.
struct Record;

macro_rules! planes {
    ($($plane:ident: $type:ident, $loader:literal;)*) => {
        impl Planes<Wgsl> for Surface<Wgsl> {
            $(fn $plane(&self) -> $type<Wgsl> { self.$plane })*
        }

        impl Planes<Wgsl> for Record {
            $(fn $plane(&self) -> $type<Wgsl> { call($loader, &[]) })*
        }
    };
}

planes! {
    depth: DepthPlane, "load_depth_plane(record + RECORD_DEPTH)";
    uv: Plane2, "load_plane2(record + RECORD_UV)";
    second_uv: Plane2, "load_plane2(record + RECORD_SECOND_UV)";
    normal: NormalPlane, "load_normal_plane(record + RECORD_NORMAL)";
    tangent: Plane4, "load_plane4(record + RECORD_TANGENT)";
    color: Plane4, "load_plane4(record + RECORD_COLOR)";
}

fn interpolate(m: &mut Module, function: &str, planes: &impl Planes<Wgsl>) {
    let (state, pixel): (_, V2<Wgsl>) = (m.parameter("state"), m.parameter("pixel"));
    let mut at = Attributes { pixel, ..Attributes::zero() };
    attributes::interpolate(planes, uniforms().view.is_perspective(), state, None, &mut at);
    m.function(function, at);
}

pub(super) fn write_attributes(m: &mut Module) {
    m.hand_written_parameter("fetched: Fetched");
    let (state, depth, weights, area) =
        (m.parameter("state"), m.parameter("depth"), m.parameter("weights"), m.parameter("area"));
    let mut surface = Surface { depth, ..Surface::zero() };
    attributes::set_up(&Fetched, state, weights, area, &mut surface);
    m.function("surface_planes", surface);
    CornerVectors::<Wgsl>::declare(m);

    let surface: Surface<Wgsl> = m.parameter("surface");
    interpolate(m, "interpolate_surface", &surface);
    m.parameter::<I<Wgsl>>("record");
    interpolate(m, "interpolate_record", &Record);
}

/// Gives the rounds that a map takes.
fn write_maps(m: &mut Module) -> Rounds {
    let (map, state, at): (GpuMapping<Wgsl>, _, _) = (m.parameter("map"), m.parameter("state"), m.parameter("at"));
    let mut taps = MapTaps::zero();
    maps::place_taps(&HeapTexture(map.address), map.mapping, state, &at, None, &mut taps);
    m.function("place_taps", taps);

    let (map, features, taps): (GpuMapping<Wgsl>, _, _) =
        (m.parameter("map"), m.parameter("features"), m.parameter("taps"));
    m.function("filter_map", maps::filter(&HeapTexture(map.address), features, map.mapping.flags, &taps));

    let (map, features): (GpuMapping<Wgsl>, I<Wgsl>) = (m.parameter("map"), m.parameter("features"));
    let (state, at, mut mapping) = (m.parameter("state"), m.parameter("at"), map.mapping);
    mapping.least_width2 = mapping.least_width2.when(features.has(ANISOTROPIC), 1.0);
    let (texture, line, mut mean) = (HeapTexture(map.address), maps::line_for(mapping, state, &at), V4::zero());
    Wgsl::for_each(line.count, None, Rounds { fixed: MOST_TAPS as usize, per_light: 0 }, &mut mean, |tap, mean| {
        let mut taps = MapTaps::zero();
        maps::place_at(&texture, mapping, tap_point(line, tap), line.detail, None, &mut taps);
        *mean = with_tap(line, tap, *mean, maps::filter(&texture, features, mapping.flags, &taps));
    });
    m.function("filter_line", mean)
}

fn write_encode(m: &mut Module) {
    m.function("holds_shown", encode::holds_shown::<Wgsl>(uniforms().tone));
    let mean = m.parameter("mean");
    m.function("encode_shown", encode::encode_shown::<Wgsl>(mean));
    let sample = m.parameter("sample");
    m.function("encode_sample", encode::encode(&Memory, encode::tone_map(uniforms().tone, sample)));

    let sample = m.parameter("sample");
    m.function("toned_sample", encode::toned_sample::<Wgsl>(uniforms().tone, sample));

    let (sum, samples) = (m.parameter("sum"), m.parameter("count"));
    m.function("encode_sum", encode::encode(&Memory, encode::mean_toned(sum, samples)));
}

/// Writes all that decides whether a fragment is discarded, and gives the rounds of the loops for one map.
pub(super) fn write_alpha(m: &mut Module) -> Rounds {
    let rounds = write_maps(m);
    let mut thread = Thread::new(m);
    program::solid_share(&mut thread);
    m.function("solid_share", thread.fragment.color.w);
    let mut thread = Thread::new(m);
    program::alpha(&mut thread);
    m.function("shade_alpha", thread.fragment.color.w);
    let (draw, alpha): (_, F<Wgsl>) = (m.parameter("draw"), m.parameter("alpha"));
    m.function("is_kept", program::is_kept(&DrawContext(draw), alpha));
    rounds
}

/// Writes the rest of the program, and gives the rounds of its loops for one fragment.
pub(super) fn write_shading(m: &mut Module) -> Rounds {
    let mut thread = Thread::new(m);
    program::surface(&mut thread);
    program::fog(&mut thread);
    let rounds = m.function("shade", program::shaded(&thread.context, &thread.fragment));
    let (draw, shaded, behind): (_, _, V4<Wgsl>) = (m.parameter("draw"), m.parameter("shaded"), m.parameter("behind"));
    m.function("blend", blend::blend(&DrawContext(draw), shaded, &behind, behind.w.eq(DATA_MARK)));
    let (draw, alpha): (_, F<Wgsl>) = (m.parameter("draw"), m.parameter("alpha"));
    m.function("is_surface", program::is_surface(&DrawContext(draw), alpha));
    let pixel = m.parameter("pixel");
    m.function("environment_behind", background(&environment(), uniforms(), pixel));
    write_encode(m);
    rounds
}

/// Gives the rounds of the loops for the fog's colour at one fragment.
pub(super) fn write_air(m: &mut Module) -> Rounds {
    let (pixel, depth) = (m.parameter("pixel"), m.parameter("depth"));
    let rounds = m.function("fog_color", scattering::fog_color(&Memory, pixel, depth));
    let (features, pixel) = (m.parameter("features"), m.parameter("pixel"));
    m.function("empty_veil", air::empty_veil::<Wgsl>(uniforms(), features, pixel));
    let (pixel, key, sample) = (m.parameter("pixel"), m.parameter("key"), m.parameter("sample"));
    m.function("is_bare", air::is_bare::<Wgsl>(uniforms(), pixel, key, sample));
    let (features, pixel) = (m.parameter("features"), m.parameter("pixel"));
    m.function("fog_of_whole_ray", air::whole_ray(&Memory, features, pixel));
    let (fog, sample) = (m.parameter("fog"), m.parameter("sample"));
    m.function("fogged_background", air::fogged_background::<Wgsl>(fog, sample));
    rounds
}

pub(super) fn write_sweep(m: &mut Module) {
    let number = m.parameter("number");
    m.function("ray_of_row", shafts::ray(&Memory, number));
    m.function("empty_stretch", shafts::empty::<Wgsl>());
    let (stretch, next) = (m.parameter("stretch"), m.parameter("next"));
    m.function("extended", shafts::extended::<Wgsl>(stretch, next));
    let stretch = m.parameter("stretch");
    m.function("stretch_word", shafts::word::<Wgsl>(stretch));
    let (ray, number) = (m.parameter("ray"), m.parameter("number"));
    let rounds = m.function("slice_of", shafts::slice(&Memory, ray, number));
    assert_eq!(rounds, Rounds { fixed: 0, per_light: 1 }, "the budget counts on this");
}

pub(super) fn write_image_rule(m: &mut Module) {
    m.loader::<RuleRecord<Wgsl>>("load_rule", "frame_vec4");
    let (rule, x, y) = (m.parameter("rule"), m.parameter("x"), m.parameter("y"));
    let rounds = m.function("image_rule", program::image_rule(&Memory, rule, x, y));
    assert!(rounds.fixed < SOFTWARE_LOOP_ROUNDS && rounds.per_light == 0, "no budget cuts an image rule's loops");
}
