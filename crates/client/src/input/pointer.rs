//! What the pointer does over the picture.

use doom_scene::View;

use crate::campaign::Campaign;
use crate::context::Context;

/// What the pointer does over the picture. The page needs it to decide at once which events to keep for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointerRole {
    /// A click locks it.
    pub aims: bool,
    /// The wheel and pinches zoom.
    pub zooms: bool,
    /// Drags move the camera.
    pub drags: bool,
    /// A finger's drag turns the player.
    pub turns: bool,
    /// The wheel is a pair of keys.
    pub wheel_presses: bool,
}

impl PointerRole {
    pub(crate) fn of(campaign: Option<&Campaign>, context: &Context) -> Self {
        let view = context.camera.view();
        let is_steered = campaign.and_then(Campaign::own_game).is_some() && !context.is_menu_open();
        let has_map = campaign.is_some_and(|campaign| campaign.automap.is_open);
        let zooms = has_map || view != View::First;
        let drags = has_map || view == View::Spectator;
        // The automap leaves a locked pointer locked, and a free one free to drag it.
        let must_be_free =
            view == View::Spectator || context.page.is_inspecting || (has_map && !context.is_pointer_locked);
        Self {
            aims: is_steered && !must_be_free,
            zooms: zooms && !context.is_menu_open(),
            drags,
            turns: is_steered && !drags,
            wheel_presses: is_steered
                && !zooms
                && (context.is_pointer_locked || context.whole_page.is_some()),
        }
    }
}
