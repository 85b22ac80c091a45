//! Reads a map, in two steps: where a fragment samples it, and then the filter.
//!
//! They are apart so that maps of one size and sampler, as a material's usually are, can share the first, and so that
//! the CPU can prefetch between them.

use super::features::*;
use crate::lanes::{Condition, Control, I, M, Spread, Texel, Uniform, V2, V4, bundle, choose, only_if};
use crate::rules::anisotropy::{TapLine, tap_line};
use crate::rules::attributes::Attributes;
use crate::rules::planes::Footprint;
use crate::rules::state::USES_SECOND_UV;
use crate::rules::texture::{flags::*, *};

/// Where a back end keeps one texture.
pub(crate) trait TextureMemory<L: Control> {
    /// The level with that `number`, or so many `further` on.
    fn level(&self, number: I<L>, further: usize) -> Level<L>;
    /// The words of a texel and of the next, where each is two.
    fn wide_pair(&self, texel: I<L>) -> [I<L>; 4];
    /// Likewise where each is one.
    fn narrow_pair(&self, texel: I<L>) -> [I<L>; 2];

    /// The left and the right column of a bilinear sample of wide texels, each mixed downward.
    #[inline(always)]
    fn wide_columns(&self, at: &LevelTaps<L>) -> [Texel<L>; 2] {
        let ([a, b, c, d], [e, f, g, h]) = (self.wide_pair(at.taps.texel), self.wide_pair(at.below));
        [
            mix_texels(wide_texel(a, b), wide_texel(e, f), at.taps.down),
            mix_texels(wide_texel(c, d), wide_texel(g, h), at.taps.down),
        ]
    }
}

bundle! {
    /// Where a fragment samples one level.
    struct LevelTaps {
        taps: Taps,
        /// The texel below the top left one.
        below: I,
    }

    /// Where it samples a map. The coarser level is filled in only if it [has weight](has_two_levels).
    struct MapTaps { finer: LevelTaps, coarser: LevelTaps, level: I, }
}

/// The flags of most maps of one `kind`: they are trilinear, repeat, take the first uv set as it is, and are sRGB if
/// they hold colour.
#[cfg(feature = "gpu")]
pub(crate) fn usual_flags<L: crate::lanes::Lanes>(kind: I<L>) -> I<L> {
    I::splat(MAP_WIDE)
        .only(kind.has(LIGHT_MAPS | SPECULAR_COLOR_MAP | SHEEN_COLOR_MAP | DIFFUSE_TRANSMISSION_COLOR_MAP))
}

/// The coordinates that a map takes, of a part in this raster `state`.
#[inline(always)]
pub(super) fn footprint_for<L: Control>(
    mapping: Mapping<Uniform<L>>,
    state: I<Uniform<L>>,
    at: &Attributes<L>,
) -> Footprint<L> {
    let chosen = &mut choose! {
        state.has(USES_SECOND_UV) & mapping.flags.has(MAP_SECOND_UV) => at.second_uv,
        _ => at.uv,
    };
    only_if!(mapping.flags.has(MAP_TRANSFORMED), chosen => *chosen = transform_footprint(mapping.map(&Spread), *chosen));
    *chosen
}

#[inline(always)]
pub(crate) fn has_two_levels<L: Control>(taps: &MapTaps<L>) -> Condition<L> {
    L::any(level_fraction(taps.level).gt(0))
}

#[inline(always)]
fn level_taps<L: Control>(mapping: Mapping<Uniform<L>>, level: Level<L>, wrapped: V2<L>, detail: I<L>) -> LevelTaps<L> {
    let taps = choose! {
        mapping.flags.has(MAP_NEAREST) => mixed_taps(level, wrapped, is_nearest(mapping.map(&Spread), detail)),
        _ => linear_taps(level, wrapped),
    };
    LevelTaps { taps, below: taps.texel + level.stride }
}

/// Where fragments sample one `level` linearly, at coordinates from 0 to 1.
#[inline(always)]
pub(super) fn plain_taps<L: Control>(level: Level<L>, uv: V2<L>) -> LevelTaps<L> {
    let taps = linear_taps(level, uv);
    LevelTaps { taps, below: taps.texel + level.stride }
}

/// Fills in where fragments sample a map. Any lanes that are not `drawn` would read from anywhere, and read its first
/// texels.
#[inline(always)]
pub(crate) fn place_taps<L: Control>(
    texture: &impl TextureMemory<L>,
    mapping: Mapping<Uniform<L>>,
    state: I<Uniform<L>>,
    at: &Attributes<L>,
    drawn: Option<M<L>>,
    taps: &mut MapTaps<L>,
) {
    let footprint = footprint_for(mapping, state, at);
    place_at(texture, mapping, footprint.uv, level_of_detail(mapping.size.map(&Spread), footprint), drawn, taps);
}

/// Where fragments sample a map of an `ANISOTROPIC` material. Its value is the mean over the line's taps.
#[inline(always)]
pub(crate) fn line_for<L: Control>(
    mapping: Mapping<Uniform<L>>,
    state: I<Uniform<L>>,
    at: &Attributes<L>,
) -> TapLine<L> {
    tap_line(mapping.map(&Spread), footprint_for(mapping, state, at))
}

/// As [`place_taps`], given the coordinates and the level of `detail`.
#[inline(always)]
pub(crate) fn place_at<L: Control>(
    texture: &impl TextureMemory<L>,
    mapping: Mapping<Uniform<L>>,
    uv: V2<L>,
    detail: I<L>,
    drawn: Option<M<L>>,
    taps: &mut MapTaps<L>,
) {
    let spread = mapping.map::<L>(&Spread);
    let mut wrapped = choose! {
        mapping.flags.has(MAP_WRAPS) => wrap(spread, uv),
        _ => repeat(uv),
    };
    let level = &mut detail.min(spread.last_level);
    only_if!(mapping.flags.has(MAP_NEAREST), level => *level = nearest_level(spread, *level));
    if let Some(drawn) = drawn {
        (wrapped, *level) = (wrapped.only(drawn), level.only(drawn));
    }
    let finer = *level >> FRACTION_BITS;
    (taps.finer, taps.level) = (level_taps(mapping, texture.level(finer, 0), wrapped, detail), *level);
    only_if!(has_two_levels(taps), taps => taps.coarser = level_taps(mapping, texture.level(finer, 1), wrapped, detail));
}

#[inline(always)]
pub(super) fn filter_level<L: Control>(
    texture: &impl TextureMemory<L>,
    is_wide: Condition<L>,
    at: &LevelTaps<L>,
) -> Texel<L> {
    choose! {
        is_wide => {
            let [left, right] = texture.wide_columns(at);
            mix_texels(left, right, at.taps.right)
        },
        _ => {
            let ([a, b], [c, d]) = (texture.narrow_pair(at.taps.texel), texture.narrow_pair(at.below));
            let left = mix_texels(narrow_texel(a), narrow_texel(c), at.taps.down);
            mix_texels(left, mix_texels(narrow_texel(b), narrow_texel(d), at.taps.down), at.taps.right)
        },
    }
}

#[inline(always)]
pub(super) fn filter_floats<L: Control>(texture: &impl TextureMemory<L>, at: &LevelTaps<L>) -> V4<L> {
    let ([a, b, c, d], [e, f, g, h]) = (texture.wide_pair(at.taps.texel), texture.wide_pair(at.below));
    let upper = mix_floats(float_texel(a, b), float_texel(c, d), at.taps.right);
    mix_floats(upper, mix_floats(float_texel(e, f), float_texel(g, h), at.taps.right), at.taps.down)
}

/// A map's value at its taps. `features` are its material's, and `flags` its mapping's.
#[inline(always)]
pub(crate) fn filter<L: Control>(
    texture: &impl TextureMemory<L>,
    features: I<Uniform<L>>,
    flags: I<Uniform<L>>,
    taps: &MapTaps<L>,
) -> V4<L> {
    choose! {
        features.has(FLOAT_MAPS) & flags.has(MAP_FLOAT) => {
            let value = &mut filter_floats(texture, &taps.finer);
            only_if!(has_two_levels(taps), value => {
                *value = mix_floats(*value, filter_floats(texture, &taps.coarser), level_fraction(taps.level));
            });
            *value
        },
        _ => {
            let is_wide = flags.has(MAP_WIDE);
            let texel = &mut filter_level(texture, is_wide, &taps.finer);
            only_if!(has_two_levels(taps), texel => {
                *texel = between_levels(*texel, filter_level(texture, is_wide, &taps.coarser), taps.level);
            });
            texel_value(*texel)
        },
    }
}
