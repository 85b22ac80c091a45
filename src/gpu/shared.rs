//! The constants and structs that the host and the kernels share. `generate` writes their WGSL.
//!
//! Addresses count `vec4`s of four words, unless they say otherwise.

use crate::lanes::{F, I, Scalar, bundle};
use crate::rules::attributes::NormalPlane;
use crate::rules::cull::ClusterBounds;
use crate::rules::edges::{Edges, Triangle};
use crate::rules::planes::{DepthPlane, Plane2, Plane4};
use crate::rules::stroke::Stroke;
use crate::rules::texture::Mapping;
use crate::shading::features::Variant;
use crate::shading::image::{ImageRecord, OutputPlaces};
use crate::shading::records::{MaterialFactors, ShadowMap, Uniforms};

/// The `vec4`s that a `T` takes up.
pub(super) const fn vec4s<T>() -> i32 {
    size_of::<T>().div_ceil(16) as i32
}

bundle! {
    /// Constants that the driver's compiler cannot see. They open the header, and each view's split and uniforms follow.
    struct Hidden { zero: I, one: F, minus_one: F, minus_zero: F, }

    /// One view's share of a submission: a range of a pass's clusters, drawn into a window of whole rows of tiles. Or
    /// a window in which an image rule runs.
    struct Split {
        /// Where its share of the buffers begins: its counters and its blocks' in words, and its records and pixels.
        counters: I,
        block_lists: I,
        first_record: I,
        first_pixel: I,

        first_cluster: I,
        cluster_count: I,
        /// The cluster that this split's triangle ids count from.
        id_cluster: I,
        /// The first id that is outside the visibility run.
        first_ordered: I,

        /// The window's first row of tiles, and the image's width in pixels and in tiles.
        first_row: I,
        width: I,
        columns: I,
        /// The window's blocks, if there are ordered triangles to list for them, and else 0.
        block_count: I,

        /// In the frame data.
        parts: I,
        part_count: I,
        lights: I,
        light_count: I,

        /// In the lists buffer, in words: the part of each cluster of ids, the first record of each id, the ids that
        /// `setup` leaves to `bin`, and the work of `raster`.
        part_table: I,
        record_table: I,
        waiting: I,
        items: I,
        /// One of `START_*`.
        start: I,

        /// For the waiting ids too.
        record_capacity: I,
        item_capacity: I,
        /// In the samples buffer, in words: the ranks, which follow the window's tiles.
        ranks: I,
        /// 1 if the split ends in pixels, and 0 if in samples.
        encodes: I,

        /// Of the window's first row.
        planes: OutputPlaces,
        /// In the frame data: each part's labels, if an output needs them.
        labels: I,
        /// In the frame data: a bit for each of the image's tiles, set if it may show rare features. Or `NO_TILES` or
        /// `ALL_TILES`.
        rare_tiles: I,
        /// In the frame data: the images of the passes before this one, and any rule's record.
        images: I,
        rule: I,
        /// In the frame data.
        key_planes: I,
        /// In the frame data: the sets of the [`LightGrid`](crate::plan::draw_list::DrawList::light_grid), or -1.
        light_grid: I,
        /// In the frame data, and the environment's texture in the heap.
        shadow_maps: I,
        environment: I,
        /// As the list's, and its phase table in the frame data.
        fog_features: I,
        phases: I,

        /// In the lists buffer, in words: the blocks' lists. Then the most entries in all, and in one list.
        entries: I,
        entry_capacity: I,
        longest_list: I,
        /// 1 if each block has a slot of that many.
        has_slots: I,

        /// For an adapter that limits the rounds of a thread's loops: those that ordered triangles may take, and the most
        /// that it takes to find one fragment and to draw one.
        most_rounds: I,
        step_rounds: I,
        fragment_rounds: I,
        /// In the samples buffer, in words: each pixel's floor, and the `PROGRESS_*` flags.
        floors: I,
        progress: I,
    }

    /// What a thread knows of its fragment's material.
    struct Draw {
        variant: Variant,
        /// In the frame data: the features and maps, the factors, and a mapping for each of the `held_maps`.
        material: I,
        held_maps: I,
    }

    /// A mapping, and its texture's place in the heap.
    struct GpuMapping { mapping: Mapping, address: I, }

    struct GpuPart {
        first_cluster: I,
        /// In the frame data.
        source: I,
        placement: I,
        state: I,
    }

    /// Where a source's data is in the heap. One that is absent is at 0.
    struct Source {
        vertices: I,
        vertex_vec4s: I,
        indices: I,
        triangles: I,

        colors: I,
        color_vec4s: I,
        tangents: I,
        second_uvs: I,

        /// Each cluster's bounds; the word at which its vertices begin; those vertices, a `vec4` each;
        /// and each triangle's packed corners and number.
        cluster_bounds: I,
        cluster_starts: I,
        cluster_vertices: I,
        cluster_triangles: I,

        /// As a [`Draw`]'s.
        material: I,
        /// 1 if its positions are in the image.
        is_projected: I,
        stroke: Stroke,
    }

    /// The start of a *record*, which holds all that is known of a triangle that `setup` did not draw itself.
    struct Outline {
        /// Set up at the first pixel of the box.
        edges: Edges,
        state: I,
        /// The id and the piece, as the visibility buffer holds them.
        tag: I,
        material: I,
        /// The box's first pixel and the one past its last, each a column and a row in 16 bits.
        low: I,
        high: I,
        /// Those of the edges.
        rests: I,
        area: F,
    }
}

crate::rules::constants! {
    for_kernels

    SPLIT_VEC4S = vec4s::<Split<Scalar>>();
    VIEW_VEC4S = SPLIT_VEC4S + vec4s::<Uniforms<Scalar>>();
    /// The most views in one submission: those that fit wgpu's default limit of 64 KiB for a uniform buffer.
    MOST_VIEWS = (4096 - 1) / VIEW_VEC4S;
    HEADER_VEC4S = 1 + MOST_VIEWS * VIEW_VEC4S;
    /// The places within a material.
    MATERIAL_FACTORS = 1;
    MATERIAL_MAPPINGS = MATERIAL_FACTORS + vec4s::<MaterialFactors<Scalar>>();
    MAPPING_VEC4S = vec4s::<GpuMapping<Scalar>>();
    IMAGE_VEC4S = vec4s::<ImageRecord<Scalar>>();
    SHADOW_MAP_VEC4S = vec4s::<ShadowMap<Scalar>>();
    NO_TILES = -1;
    ALL_TILES = -2;
    BOUNDS_VEC4S = vec4s::<ClusterBounds<Scalar>>();

    /// The places within a record. The triangle itself is there only if it is `STEEP`.
    RECORD_DEPTH = vec4s::<Outline<Scalar>>();
    RECORD_UV = RECORD_DEPTH + vec4s::<DepthPlane<Scalar>>();
    RECORD_COLOR = RECORD_UV + vec4s::<Plane2<Scalar>>();
    RECORD_NORMAL = RECORD_COLOR + vec4s::<Plane4<Scalar>>();
    RECORD_TANGENT = RECORD_NORMAL + vec4s::<NormalPlane<Scalar>>();
    RECORD_SECOND_UV = RECORD_TANGENT + vec4s::<Plane4<Scalar>>();
    RECORD_TRIANGLE = RECORD_SECOND_UV + vec4s::<Plane2<Scalar>>();
    RECORD_VEC4S = RECORD_TRIANGLE + vec4s::<Triangle<Scalar>>();

    /// A view's counters.
    COUNT_WAITING = 0;
    COUNT_RECORDS = 1;
    COUNT_ITEMS = 2;
    /// These two are counted only once they are past their room.
    COUNT_ENTRIES = 3;
    COUNT_LONGEST = 4;
    COUNT_ALLOTTED = 5;
    COUNT_FACING_AWAY = 6;
    COUNTERS = 8;

    /// Whether some pixel has ordered triangles left to draw, and whether some has got any further.
    PROGRESS_UNFINISHED = 0;
    PROGRESS_ADVANCED = 1;
    PROGRESS_WORDS = 4;

    /// What a split's samples start as.
    START_CLEAR = 0;
    START_TARGET = 1;
    START_SPLIT = 2;
    /// As `START_SPLIT`, where that split had these ordered triangles and did not finish them.
    START_RESUME = 3;

    /// The words at the start of the heap: the sRGB tables. A missing attribute reads the zeros before them.
    HEAP_DECODED = 16;
    HEAP_ENCODED = HEAP_DECODED + 256;
    /// The `vec4`s before a texture's texels: its levels.
    LEVEL_VEC4S = crate::scene::mipmap::MAX_LEVELS as i32;
    /// A paged heap is a texture array with this many `vec4`s along each side of a layer.
    PAGE_SIDE = 1024;

    /// A record gives `raster` up to this many items of work, each some of the squares that cover its box.
    ITEMS_PER_RECORD = 512;
    /// The threads in a workgroup of `bin`, and the items that one of `raster` takes at a time.
    BIN_THREADS = 64;
    RASTER_ITEMS = 4;
    /// The threads of `sweep` that share a ray.
    RAY_THREADS = 8;
    LIST_THREADS = 128;
    SORT_THREADS = 256;
    /// The longest list that `shade` sorts itself.
    SHORT_LIST = BLOCK * BLOCK;
    /// The most blocks that one thread lists a triangle for, and the most pixels that one offers it to.
    FEW_BLOCKS = 4;
    FEW_PIXELS = 24;
    /// The most rounds of `shade`'s loops for a batch of a block's list, apart from its candidates.
    BATCH_ROUNDS = FEW_PIXELS + 40;
    /// A software adapter runs threads in groups of up to this many, which share one count of rounds.
    SOFTWARE_LANES = 16;
    /// The side of the square of pixels that a workgroup of `shade` finishes.
    BLOCK = 16;
    /// The workgroups in each row of a dispatch.
    GROUPS_PER_ROW = 32768;
}
