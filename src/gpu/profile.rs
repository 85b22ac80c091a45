//! Which parts of the shading program a scene's materials call for, so that its kernels can be compiled without the
//! rest.
//!
//! Such kernels are shorter than those for any material, so they compile and run faster. But a program
//! that draws all manner of scenes would then compile without end, so after a few profiles it gets the general
//! kernels, except for a profile that it stays with.

use std::collections::HashSet;

use super::sampling::Sampling;
use crate::lanes::{I, Scalar, each_bit};
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::rules::state::*;
use crate::shading::features::{BLEND, RARE_FEATURES, Variant};
use crate::shading::maps::usual_flags;

/// The profiles that get kernels of their own at first sight.
const PROMPT_PROFILES: usize = 8;
/// A software adapter takes seconds over each.
const PROMPT_SOFTWARE_PROFILES: usize = 2;
/// The frames in a row after which any other does, up to the most that are kept.
const STEADY_FRAMES: usize = 200;
const MOST_PROFILES: usize = 64;
/// Bits of the state that the shading kernels do not read, or take from each triangle as they come.
const OF_TRIANGLES: i32 = KEEP_COUNTER_CLOCKWISE
    | KEEP_CLOCKWISE
    | CULL_CLUSTERS
    | EVEN_FACETS
    | PIECE
    | STEEP
    | SORTED
    | SAMPLED_MASK
    | -1 << KEY_PLANE_SHIFT;

/// The bits that some variants of a set have, and those that all have: of their features, maps and state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Variants {
    some: [i32; 3],
    all: [i32; 3],
}

impl Variants {
    fn of(variants: impl Iterator<Item = Variant<Scalar>>) -> Option<Self> {
        let each = variants.map(|Variant { features, maps, state }| Self {
            some: [features.0, maps.0, state.0 | OF_TRIANGLES],
            all: [features.0, maps.0, state.0 & !OF_TRIANGLES],
        });
        each.reduce(|a, b| Self {
            some: [0, 1, 2].map(|k| a.some[k] | b.some[k]),
            all: [0, 1, 2].map(|k| a.all[k] & b.all[k]),
        })
    }

    fn without_rare(mut self) -> Self {
        self.some[0] &= !RARE_FEATURES;
        self.all[0] &= !RARE_FEATURES;
        self
    }

    /// A function that tells the compiler so.
    fn source(self, name: &str) -> String {
        let word = |(k, field)| format!("(v.{field} & {}) | {}, ", self.some[k as usize], self.all[k as usize]);
        let words: String = (0u8..).zip(["features", "maps", "state"]).map(word).collect();
        format!("fn {name}_variant(v: Variant) -> Variant {{ return Variant({words}); }}\n")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Profile {
    visible: Variants,
    ordered: Option<Variants>,
    /// Whether every map has the usual flags of its kind.
    plain_maps: bool,
    is_general: bool,
}

impl Profile {
    pub(super) const ANY: Self = Self {
        visible: Variants { some: [!BLEND, -1, !BLENDED], all: [0; 3] },
        ordered: Some(Variants { some: [-1; 3], all: [0; 3] }),
        plain_maps: false,
        is_general: true,
    };

    /// It takes in what is out of view too, so that it stays the same as the camera moves.
    fn of(input: Input, list: &DrawList) -> Self {
        // Once an opaque part has ended the first run, or in a list of batches, any part may be drawn in order.
        let (variants, materials) = (list.resources.variants(input), &list.resources.materials);
        let by_depth = |variant: &Variant<Scalar>| resolves_by_depth(variant.state.0);
        let mixed = variants.clone().any(|variant| !by_depth(&variant) && variant.state.0 & BLENDED == 0)
            || list.parts[list.first_run..].iter().any(|part| resolves_by_depth(part.state));
        Self {
            visible: Variants::of(variants.clone().filter(by_depth)).unwrap_or_default(),
            ordered: Variants::of(variants.filter(|variant| mixed || !by_depth(variant))),
            plain_maps: materials.records.iter().all(|record| {
                let mut maps = each_bit(record.held_maps as u32).zip(materials.mappings(record));
                maps.all(|(kind, mapping)| mapping.flags.0 == usual_flags::<Scalar>(I(1 << kind)).0)
            }),
            is_general: false,
        }
    }

    /// The same for tiles that show no rare feature.
    pub(super) fn without_rare(self) -> Self {
        Self { visible: self.visible.without_rare(), ordered: self.ordered.map(Variants::without_rare), ..self }
    }

    /// Whether so many materials are rare that a kernel for the others is not worth compiling.
    pub(super) fn is_all_rare(self) -> bool {
        self.visible.all[0] & RARE_FEATURES != 0
    }

    /// The same for a kernel that draws nothing in order.
    pub(super) fn without_ordered(self) -> Self {
        Self { ordered: None, ..self }
    }

    /// What a kernel needs to know of it.
    pub(super) fn source(self) -> String {
        let flags =
            [("HAS_ORDERED", self.ordered.is_some()), ("PLAIN_MAPS", self.plain_maps), ("IS_GENERAL", self.is_general)];
        let constants = flags.map(|(name, holds)| format!("const {name} = {holds};\n")).concat();
        constants + &self.visible.source("visible") + &self.ordered.unwrap_or(self.visible).source("ordered")
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self::ANY
    }
}

/// Chooses between a frame's own profile and the general one.
#[derive(Default)]
pub(super) struct Profiles {
    admitted: HashSet<(Profile, Sampling)>,
    /// The last frame's own, and for how many frames in a row.
    streak: Option<((Profile, Sampling), usize)>,
}

impl Profiles {
    pub(super) fn choose(&mut self, input: Input, list: &DrawList, is_software: bool) -> Profile {
        let prompt = if is_software { PROMPT_SOFTWARE_PROFILES } else { PROMPT_PROFILES };
        let own = (Profile::of(input, list), Sampling::of(list));
        let frames = self.streak.filter(|&(last, _)| last == own).map_or(1, |(_, frames)| frames + 1);
        self.streak = Some((own, frames));
        if self.admitted.len() < if frames > STEADY_FRAMES { MOST_PROFILES } else { prompt } {
            self.admitted.insert(own);
        }
        if self.admitted.contains(&own) { own.0 } else { Profile::ANY }
    }
}
