//! The image that a list is drawn into: a new frame's, or a caller's target.

use super::layout::Grid;
use super::settings::check_size;
use super::{DrawSettings, Order, Rect, RenderSettings, Target};
use crate::error::Result;
use crate::scene::Color;

#[derive(Clone, Copy)]
pub(super) struct Destination {
    pub(super) grid: Grid,
    /// Where the picture lies, and the part of that which is drawn.
    pub(super) viewport: Rect,
    pub(super) scissor: Rect,
    /// Whether it is a target. Then nothing is known of what lies there, nor for sure of the tone.
    pub(super) is_target: bool,
    /// Whether it may hold [display light](crate::shading::display) already.
    pub(super) holds_display_light: bool,
    /// Whether no exp fog has hidden its background yet.
    pub(super) has_clear_background: bool,
    /// What takes the place of a scene's background: that of a target in which nothing has been drawn.
    pub(super) background: Option<Color>,
}

impl Destination {
    pub(super) fn frame(width: u32, height: u32) -> Self {
        let whole = Rect::new(0, 0, width, height);
        Self {
            grid: Grid::new(width, height),
            viewport: whole,
            scissor: whole,
            is_target: false,
            holds_display_light: false,
            has_clear_background: true,
            background: None,
        }
    }

    /// Also gives the settings of a frame that would hold the viewport's picture.
    pub(super) fn target(target: &Target, settings: &DrawSettings) -> Result<(Self, RenderSettings)> {
        let whole = Rect::new(0, 0, target.width(), target.height());
        let viewport = settings.viewport.unwrap_or(whole);
        check_size("the viewport's size", viewport.width, viewport.height)?;
        let scissor = settings.scissor.unwrap_or(whole).intersection(viewport).intersection(whole);
        let scissor = if scissor.is_empty() { Rect::new(0, 0, 0, 0) } else { scissor };
        let (&DrawSettings { anisotropy, tone, strokes, .. }, samples) = (settings, target.samples());
        let size = RenderSettings::new(viewport.width, viewport.height);
        Ok((
            Self {
                grid: target.grid,
                viewport,
                scissor,
                is_target: true,
                holds_display_light: target.holds_display_light,
                has_clear_background: target.fogged.iter().all(|fogged| fogged.intersection(scissor).is_empty()),
                background: target.background,
            },
            RenderSettings { samples, anisotropy, tone, strokes, order: Order::Pixel, skip_fogged: false, ..size },
        ))
    }
}
