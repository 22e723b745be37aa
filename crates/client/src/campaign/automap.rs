//! Keeps the automap up to date, and works its keys.

use super::Campaign;
use crate::Effect;
use crate::context::Context;
use crate::controls::Action;

/// Redraws the map if it is shown. While it is open, it takes the drags and keys that would move a camera.
pub fn update_automap(campaign: &mut Campaign, context: &mut Context) {
    let (Some(_), Some(session)) = (campaign.map_mode(context), campaign.mode.session()) else {
        campaign.automap.is_open = false;
        return;
    };
    let (automap, game) = (&mut campaign.automap, &session.game);
    if let Some(paths) = automap.redraw(game) {
        context.effects.push(Effect::SetMapPaths(paths, game.assets().level_title(game.map().name)));
    }
    if automap.is_open {
        let input = std::mem::take(&mut context.camera_input);
        automap.apply_input(input, context.renderer.lens().size, context.renderer.eye().truncate());
    }
}

/// Carries out an action if it is the automap's, and returns whether it was.
pub fn handle_automap_action(action: Action, campaign: &mut Campaign, context: &mut Context) -> bool {
    let Some(session) = campaign.mode.session() else { return false };
    let (automap, game) = (&mut campaign.automap, &session.game);
    let text = |mnemonic, fallback| game.assets().info.strings.get(mnemonic).unwrap_or(fallback);
    match action {
        Action::Automap => automap.is_open = !automap.is_open,
        _ if !automap.is_open => return false,
        Action::FitMap => automap.fit(game, context.renderer.lens().size),
        Action::CentreOnPlayer => {
            automap.frame.follows_player = !automap.frame.follows_player;
            context.show_message(if automap.frame.follows_player {
                text("AMSTR_FOLLOWON", "The map follows you.")
            } else {
                text("AMSTR_FOLLOWOFF", "The map stays put.")
            });
        }
        Action::MapGrid => {
            automap.has_grid = !automap.has_grid;
            context.show_message(if automap.has_grid {
                text("AMSTR_GRIDON", "Grid shown.")
            } else {
                text("AMSTR_GRIDOFF", "Grid hidden.")
            });
        }
        Action::AddMark => {
            context.show_message(format!("{} {}", text("AMSTR_MARKEDSPOT", "Mark"), automap.add_mark()))
        }
        Action::ClearMarks => {
            automap.clear_marks();
            context.show_message(text("AMSTR_MARKSCLEARED", "The marks are gone."));
        }
        _ => return false,
    }
    true
}
