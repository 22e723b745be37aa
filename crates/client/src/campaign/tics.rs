//! The tics of a frame: from the source's commands to the simulation, and on to all that follows it.

use doom_engine::game::{Game, Phase};
use doom_engine::sim::Event;
use doom_scene::lines_in_sight;

use super::{Campaign, Mode, host_commands, next_game};
use crate::context::Context;
use crate::controls::Setting;
use crate::saves::SaveRequests;
use crate::session::CommandSource;
use crate::{AfterExit, DoomError, Effect, LevelResult};

/// Even a quick turn sweeps less than the view's width in this time.
const TICS_BETWEEN_LOOKS: u32 = 4;

/// Runs the tics that have become due in `seconds`.
pub fn run_tics(campaign: &mut Campaign, seconds: f32, context: &mut Context) -> Result<(), DoomError> {
    let is_stopped = campaign.is_paused(context)
        || campaign.holds_game()
        || context.page.is_still
        || !context.renderer.is_ready();
    let is_on_title = campaign.is_on_title();
    let is_own_game = campaign.own_game().is_some();
    let ends_at_exit =
        is_own_game && !campaign.is_in_room() && context.page.after_exit != AfterExit::Continue;
    let Some(session) = campaign.mode.session_mut() else { return Ok(()) };
    let due = match (&mut session.source, session.game.world().game.tic) {
        (CommandSource::Room(room), tic) => std::mem::take(&mut room.due).max(usize::from(tic == 0)),
        // The first tic is part of loading: the picture is not right before it.
        (_, 0) => 1,
        _ if is_stopped => 0,
        _ => session.advance_clock(seconds),
    };
    context.input.always_runs = context.settings.current.is_on(Setting::AlwaysRun);

    for _ in 0..due {
        if !campaign.wads.can_tick(&session.game) {
            break;
        }
        let Some(commands) = session.next_commands(context)? else { break };
        let game = &mut session.game;
        let commands = context.autosaves.record(commands, game);
        // This tic would bring up the tally. It is recorded all the same, so that a replay ends the level.
        if ends_at_exit && game.has_reached_exit() {
            return end_at_exit(campaign, context);
        }
        context.renderer.before_tic(game);
        game.tick(&commands).map_err(DoomError::new)?;

        context.renderer.after_tic(game);
        context.sounds.after_tic(game, &campaign.wads);
        update_message(game, context);
        mark_lines_in_sight(game, context);
        context.autosaves.after_tic(game);
        let game = &session.game;
        if !is_on_title {
            context.effects.extend(Effect::of_tic(session));
            if session.is_over() {
                context.effects.push(Effect::DemoEnd);
            }
        }
        if is_own_game {
            context.effects.extend(context.inserts.hits(game));
        }
        if game.events().contains(&Event::LevelEnd) {
            record_score(game, &campaign.saves, context);
        }
        if game.events().contains(&Event::LevelStart) {
            campaign.automap.restart();
            context.pitch = 0.0;
            break;
        }
    }
    Ok(())
}

/// Ends the player's game at the exit, and starts it again if the host wants that.
fn end_at_exit(campaign: &mut Campaign, context: &mut Context) -> Result<(), DoomError> {
    let Mode::Playing(mut session) = std::mem::replace(&mut campaign.mode, Mode::Resuming(None)) else {
        unreachable!("only the player's own game ends at the exit");
    };
    context.effects.push(Effect::LevelEnd(LevelResult::of(&session)));
    record_score(&session.game, &campaign.saves, context);
    // A snapshot of this moment would only end again when it is loaded.
    context.autosaves.end_game(None);
    context.bookmark.set(None);
    session.fraction = 1.0;
    campaign.mode = Mode::Finished(session);
    if context.page.after_exit == AfterExit::Restart {
        host_commands::restart(campaign, context);
        next_game::start_when_ready(campaign, context)?;
    }
    Ok(())
}

fn record_score(game: &Game, saves: &SaveRequests, context: &Context) {
    if game.is_ranked() && !context.page.is_inert {
        saves.record_score(game.summary());
    }
}

fn update_message(game: &Game, context: &mut Context) {
    context.message.tick();
    let shows_messages = context.settings.current.is_on(Setting::Messages);
    for &event in game.events() {
        match event {
            Event::LevelStart => context.clear_message(),
            Event::Message(player, mnemonic) if player == game.viewer() && shows_messages => {
                context.show_message(game.assets().info.strings.get(mnemonic).unwrap_or(mnemonic));
            }
            _ => {}
        }
    }
}

/// Adds what the player can see to his automap.
fn mark_lines_in_sight(game: &mut Game, context: &Context) {
    if matches!(game.phase(), Phase::Level) && game.world().time % TICS_BETWEEN_LOOKS == 1 {
        let reach = context.renderer.lens().reach().x.max(1.0);
        for line in lines_in_sight(game, reach) {
            game.mark_seen(line);
        }
    }
}
