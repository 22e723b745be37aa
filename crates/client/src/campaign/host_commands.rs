//! What a host's toolbar asks: to start again, to save to bytes, and to load from them.

use doom_engine::game::{LoadError, SaveHeader};

use super::stored_game::StoredGame;
use super::{Campaign, Mode, NextGame};
use crate::context::Context;
use crate::session::{CommandSource, Session};
use crate::{Effect, ErrorKind};

/// Asks for the game of the host's props again, or if they name no level, for the present one.
pub fn restart(campaign: &mut Campaign, context: &mut Context) {
    if let Mode::Demo(Session { source: CommandSource::Demo(playback), .. }) = &mut campaign.mode {
        playback.rewind();
        context.unpause();
        context.effects.push(Effect::Restarted);
        return;
    }
    let start = &campaign.start;
    let named = start.map.as_ref().and_then(|map| map.parse().ok()).or(campaign.wads.first_added_map);
    campaign.next = Some(match (named, campaign.game()) {
        (Some(map), _) => NextGame::Restart(map, start.skill),
        (None, Some(game)) if !start.has_pose() && !campaign.is_on_title() => {
            NextGame::Restart(game.map().name, Some(game.world().game.options.skill.number()))
        }
        (None, _) => NextGame::Restart(campaign.wads.assets().first_map(), start.skill),
    });
}

/// Hands the host the player's game as a save, or says why there is none.
pub fn save_for_host(campaign: Option<&Campaign>, context: &mut Context) {
    if let Some(campaign) = campaign
        && let Some(game) = campaign.own_game()
        && campaign.can_save()
    {
        let name = game.assets().level_title(game.map().name);
        let bytes = game.save(&name, context.platform.date(), &campaign.wads.wad_set);
        context.effects.push(Effect::Saved(bytes));
    } else {
        context.report(ErrorKind::Save, Campaign::CANNOT_SAVE.into());
    }
}

/// Makes the save that the host has given the next game. It waits for a stored game that is being looked for, which
/// would otherwise take its place.
pub(super) fn queue_given_save(campaign: &mut Campaign, context: &mut Context) {
    if matches!(campaign.mode, Mode::Resuming(_)) {
        return;
    }
    let Some(bytes) = context.save_to_load.take() else { return };
    match SaveHeader::read(&bytes) {
        Ok(header) => campaign.next = Some(NextGame::Stored(header.map, StoredGame::Given(bytes))),
        Err(error) => refuse_given_save(&error, context),
    }
}

pub(super) fn refuse_given_save(error: &LoadError, context: &mut Context) {
    context.report(ErrorKind::Save, format!("The file to load {error}."));
}
