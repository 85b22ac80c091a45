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
use crate::plan::output::Outputs;
use crate::rules::state::*;
use crate::shading::features::*;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Variants {
    some: [i32; 3],
    all: [i32; 3],
}

impl Variants {
    const NONE: Self = Self { some: [0; 3], all: [0; 3] };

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

    const fn without_rare(mut self) -> Self {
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
    /// Those of them that have no rare feature.
    usual: Variants,
    ordered: Option<Variants>,
    /// Whether every map has the usual flags of its kind.
    plain_maps: bool,
    /// The features that the background's fog may have.
    fog: i32,
    pub(super) has_strokes: bool,
    is_general: bool,
}

impl Profile {
    /// That of any frame whose materials have no physical terms.
    pub(super) const ANY: Self = Self::any_with(!PHYSICAL);

    const fn any_with(features: i32) -> Self {
        let visible = Variants { some: [features & !(BLEND | PEELED), -1, !BLENDED], all: [0; 3] };
        Self {
            visible,
            usual: visible.without_rare(),
            ordered: Some(Variants { some: [features, -1, -1], all: [0; 3] }),
            plain_maps: false,
            fog: MEDIUM | SCATTERS,
            has_strokes: true,
            is_general: true,
        }
    }

    /// The physical terms are as long as all else together, so a list gets them only if it has one. Likewise for lighting.
    fn general(list: &DrawList) -> Self {
        let unlit = !(SHADING | PHYSICAL | LOCAL_LIGHTS | SPECULAR_GLOSSINESS | (SURROUNDINGS & !MEDIUM));
        Self::any_with(if list.outputs.has_color() { list.resources.materials.features | !PHYSICAL } else { unlit })
    }

    /// That of every shadow map.
    pub(super) const CASTERS: Self = Self {
        visible: Variants {
            some: [MASKED | FLOAT_MAPS, COLOR_MAP, !(BLENDED | USES_NORMAL | USES_FRAME | USES_TANGENT)],
            all: [SHARED_TAPS, 0, 0],
        },
        usual: Variants::NONE,
        ordered: None,
        plain_maps: false,
        fog: 0,
        has_strokes: false,
        is_general: false,
    };

    /// It takes in what is out of view too, so that it stays the same as the camera moves.
    fn of(list: &DrawList, has_late_run: bool) -> Self {
        // Once an opaque part has ended the first run, or in a list of batches, any part may be drawn in order.
        let (variants, materials) = (list.resources.variants(), &list.resources.materials);
        let by_depth = |variant: &Variant<Scalar>| resolves_by_depth(variant.state.0);
        let mixed =
            has_late_run || variants.clone().any(|variant| !by_depth(&variant) && variant.state.0 & BLENDED == 0);
        let visible = variants.clone().filter(by_depth);
        Self {
            visible: Variants::of(visible.clone()).unwrap_or(Variants::NONE),
            usual: Variants::of(visible.filter(|variant| variant.features.0 & RARE_FEATURES == 0))
                .unwrap_or(Variants::NONE),
            ordered: Variants::of(variants.filter(|variant| mixed || !by_depth(variant))),
            plain_maps: materials.records.iter().all(|record| {
                let mut maps = each_bit(record.held_maps as u32).zip(materials.mappings(record));
                maps.all(|(kind, mapping)| mapping.flags.0 == usual_flags::<Scalar>(I(1 << kind)).0)
            }),
            fog: list.fog_features & Self::ANY.fog,
            has_strokes: list.resources.has_strokes,
            is_general: false,
        }
    }

    /// Whether it is a scene's own, and not one for any scene.
    pub(super) fn is_own(self) -> bool {
        !self.is_general && self != Self::CASTERS
    }

    /// The same for tiles that show no rare feature.
    pub(super) fn without_rare(self) -> Self {
        Self { visible: self.usual, ordered: self.ordered.map(Variants::without_rare), fog: 0, ..self }
    }

    /// Whether so many materials are rare that a kernel for the others is not worth compiling.
    pub(super) fn is_all_rare(self) -> bool {
        self.visible.all[0] & RARE_FEATURES != 0
    }

    /// The same for a kernel that only tests the masks of the visibility run.
    pub(super) fn for_masks(self) -> Self {
        Self { visible: self.visible.without_rare(), usual: Variants::NONE, ordered: None, fog: 0, ..self }
    }

    /// What a kernel needs to know of it.
    pub(super) fn source(self) -> String {
        let flags =
            [("HAS_ORDERED", self.ordered.is_some()), ("PLAIN_MAPS", self.plain_maps), ("IS_GENERAL", self.is_general)];
        let constants = flags.map(|(name, holds)| format!("const {name} = {holds};\n")).concat();
        let constants = constants + &format!("const FOG_FEATURES = {};\n", self.fog);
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
    pub(super) is_always_general: bool,
    admitted: HashSet<(Profile, Sampling)>,
    /// The last frame's own, and for how many frames in a row.
    streak: Option<((Profile, Sampling), usize)>,
    /// What its profile came from: the id of its resources, and whether it had a later visibility run.
    basis: (u64, bool),
}

impl Profiles {
    pub(super) fn choose(&mut self, list: &DrawList, is_software: bool) -> Profile {
        if list.outputs == Outputs::KEYS {
            return Profile::CASTERS;
        } else if self.is_always_general {
            return Profile::general(list);
        }
        let prompt = if is_software { PROMPT_SOFTWARE_PROFILES } else { PROMPT_PROFILES };
        let basis = (list.resources.id, list.parts[list.first_run..].iter().any(|part| resolves_by_depth(part.state)));
        let known = self.streak.filter(|_| self.basis == basis).map(|((profile, _), _)| profile);
        let own = (known.unwrap_or_else(|| Profile::of(list, basis.1)), Sampling::of(list));
        self.basis = basis;
        let frames = self.streak.filter(|&(last, _)| last == own).map_or(1, |(_, frames)| frames + 1);
        self.streak = Some((own, frames));
        if self.admitted.len() < if frames > STEADY_FRAMES { MOST_PROFILES } else { prompt } {
            self.admitted.insert(own);
        }
        if self.admitted.contains(&own) { own.0 } else { Profile::general(list) }
    }
}
