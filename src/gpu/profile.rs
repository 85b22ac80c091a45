//! Which rules a scene's materials call for, so that its kernels can be compiled without the rest.
//!
//! Such kernels are shorter than those for any material, so they compile and run faster. But a program
//! that draws all manner of scenes would then compile without end, so after a few profiles it gets the general
//! kernels, except for a profile that it stays with.

use std::collections::HashSet;

use super::sampling::Sampling;
use crate::frame::draw_list::DrawList;
use crate::frame::look::{resolves_by_depth, style::*};
use crate::lanes::each_bit;
use crate::rules::texture::flags::MAP_WIDE;

/// The profiles that get kernels of their own at first sight.
const PROMPT_PROFILES: usize = 8;
/// A software adapter takes seconds over each.
const PROMPT_SOFTWARE_PROFILES: usize = 2;
/// The frames in a row after which any other does, up to the most that are kept.
const STEADY_FRAMES: usize = 200;
const MOST_PROFILES: usize = 64;
/// Bits that the shading kernels do not read, or take from each triangle as they come.
const OF_TRIANGLES: i32 = KEEP_COUNTER_CLOCKWISE | KEEP_CLOCKWISE | CULL_CLUSTERS | EVEN_FACETS | PIECE | STEEP;

/// The bits that some styles of a set have, and those that all have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Styles {
    some: i32,
    all: i32,
}

impl Styles {
    fn of(styles: impl Iterator<Item = i32>) -> Option<Self> {
        let each = styles.map(|style| Self { some: style | OF_TRIANGLES, all: style & !OF_TRIANGLES });
        each.reduce(|a, b| Self { some: a.some | b.some, all: a.all & b.all })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Profile {
    visible: Styles,
    ordered: Option<Styles>,
    /// Whether every map is trilinear and repeats, takes the first uv set as it is, and has its slot's usual format.
    plain_maps: bool,
}

impl Profile {
    pub(super) const ANY: Self = Self {
        visible: Styles { some: !BLEND, all: 0 },
        ordered: Some(Styles { some: -1, all: 0 }),
        plain_maps: false,
    };

    /// It takes in what is out of view too, so that it stays the same as the camera moves.
    fn of(list: &DrawList) -> Self {
        // Once an opaque part has ended the first run, or in a list of batches, any part may be drawn in order.
        let by_depth = |&style: &i32| resolves_by_depth(style);
        let stays = |&style: &i32| by_depth(&style) || style & BLEND != BLEND_OPAQUE;
        let mixed = !list.styles().all(|style| stays(&style))
            || list.parts[list.first_run..].iter().any(|part| by_depth(&part.style));
        let usual = |slot: usize| if (COLOR_MAP | EMISSIVE_MAP) & 1 << slot != 0 { MAP_WIDE } else { 0 };
        Self {
            visible: Styles::of(list.styles().filter(by_depth)).unwrap_or(Styles { some: 0, all: 0 }),
            ordered: Styles::of(list.styles().filter(|style| mixed || !by_depth(style))),
            plain_maps: list.looks.iter().all(|look| {
                each_bit((look.style & MAPS) as u32).all(|slot| look.mappings[slot].flags.0 == usual(slot))
            }),
        }
    }

    /// The same for a kernel that draws nothing in order.
    pub(super) fn without_ordered(self) -> Self {
        Self { ordered: None, ..self }
    }

    /// What a kernel needs to know of it.
    pub(super) fn source(self) -> String {
        let function = |name: &str, Styles { some, all }| {
            format!("fn {name}_style(style: i32) -> i32 {{ return (style & {some}) | {all}; }}\n")
        };
        let flags = [
            ("HAS_ORDERED", self.ordered.is_some()),
            ("PLAIN_MAPS", self.plain_maps),
            ("IS_GENERAL", self.visible == Self::ANY.visible),
        ];
        let constants = flags.map(|(name, holds)| format!("const {name} = {holds};\n")).concat();
        constants + &function("visible", self.visible) + &function("ordered", self.ordered.unwrap_or(self.visible))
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
    pub(super) fn choose(&mut self, list: &DrawList, is_software: bool) -> Profile {
        let prompt = if is_software { PROMPT_SOFTWARE_PROFILES } else { PROMPT_PROFILES };
        let own = (Profile::of(list), Sampling::of(list));
        let frames = self.streak.filter(|&(last, _)| last == own).map_or(1, |(_, frames)| frames + 1);
        self.streak = Some((own, frames));
        if self.admitted.len() < if frames > STEADY_FRAMES { MOST_PROFILES } else { prompt } {
            self.admitted.insert(own);
        }
        if self.admitted.contains(&own) { own.0 } else { Profile::ANY }
    }
}
