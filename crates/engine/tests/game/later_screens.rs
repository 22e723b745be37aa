//! The tally and the text screens of Boom and its heirs.

use doom_engine::game::{Count, FinaleStage, Game, Phase, Setup, Tally};
use doom_engine::sim::Compatibility::{self, Boom, Mbf, Vanilla};
use doom_testing::campaigns::*;
use doom_testing::games::*;
use doom_testing::wads::lump;

/// A demo's game that has just left the first of `maps`.
fn leave(maps: &str, patch: &str, level: Compatibility) -> Game {
    let setup = Setup { is_demo: true, ..setup_at(maps.split(' ').next().unwrap(), level) };
    let mut game = Game::new(campaign(maps, vec![lump("DEHACKED", patch)]), setup).unwrap();
    take_exit(&mut game);
    game
}

fn tally(game: &Game) -> &Tally {
    let Phase::Intermission(intermission) = game.phase() else { panic!("{:?}", game.phase()) };
    &intermission.tally
}

fn tics_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) -> usize {
    (1..5000).find(|_| game.tick(&[WAIT; 4]).is_ok() && is_done(game)).unwrap_or(usize::MAX)
}

#[test]
fn an_episodes_last_map_has_a_tally_whose_second_press_leads_to_the_text() {
    assert!(matches!(leave("E1M8", "", Vanilla).phase(), Phase::Finale(_)));
    let mut game = leave("E1M8", "", Boom);
    press(&mut game);
    press(&mut game);
    assert!(tally(&game).is_complete());
    game = reloaded(&game);
    run(&mut game, WAIT, 1);
    assert!(
        matches!(game.phase(), Phase::Finale(finale) if finale.stage == FinaleStage::Text && finale.tics == 1)
    );
}

#[test]
fn demos_get_patched_par_times_and_those_of_the_fourth_episode() {
    let par = |map, level| tally(&leave(map, "[PARS]\npar 1 7\n", level)).par_seconds;
    assert_eq!([Vanilla, Boom].map(|level| [par("MAP01", level), par("E4M2", level)]), [[30, 120], [7, 255]]);
}

#[test]
fn mbf_counts_no_secrets_up_to_100_and_waits_for_the_total_time() {
    let [boom, mbf] = [Boom, Mbf].map(|level| {
        let mut game = leave("MAP01 MAP02 MAP03", "[PARS]\npar 1 0\npar 3 0\n", level);
        let first = tics_until(&mut game, |game| tally(game).is_complete());
        pass_tally(&mut game);
        run(&mut game, WAIT, 35 * 29);
        take_exit(&mut game);
        pass_tally(&mut game);
        game = reloaded(&game);
        take_exit(&mut game);
        let third = tics_until(&mut game, |game| tally(game).is_complete());
        assert_eq!(tally(&game).figures(Count::Time).unwrap(), [1, 0, 32]);
        (tally(&game).figures(Count::Secrets).unwrap()[0], first, third - first)
    });
    assert_eq!((boom.0, boom.2), (0, 0));
    assert_eq!(mbf, (100, boom.1 + 50, 10));
}

#[test]
fn a_text_takes_two_presses_or_one_and_a_wait() {
    let at_text = || {
        let mut game = leave("MAP06 MAP07", &format!("[STRINGS]\nC1TEXT = {}\n", "a".repeat(250)), Boom);
        press(&mut game);
        press(&mut game);
        run(&mut game, USE, 10);
        game
    };
    let typed = |game: &Game| match game.phase() {
        Phase::Finale(finale) => finale.typed(game.assets()).len(),
        other => panic!("{other:?}"),
    };
    let has_ended = |game: &Game| game.pending_map().is_some();
    assert_eq!(tics_until(&mut at_text(), has_ended), usize::MAX);

    let mut game = at_text();
    run(&mut game, USE, 70);
    assert_eq!(typed(&game), 20, "a held button is no press");
    press(&mut game);
    assert_eq!(typed(&game), 250);
    assert_eq!(tics_until(&mut reloaded(&game), has_ended), 1003 - 72);
    press(&mut game);
    assert!(has_ended(&game));
}

#[test]
fn a_built_in_text_lasts_as_long_as_the_originals() {
    let mut game = Room {
        map: "MAP06",
        special: EXIT_SWITCH,
        options: setup_at("MAP06", Boom).options,
        ..Room::default()
    }
    .start();
    run(&mut game, USE, 2);
    press(&mut game);
    press(&mut game);
    run(&mut game, WAIT, 10);
    run(&mut game, USE, 1);
    // The original's has 405 letters.
    assert_eq!(tics_until(&mut game, |game| game.pending_map().is_some()), 1004);
}
