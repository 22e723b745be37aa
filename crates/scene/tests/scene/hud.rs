//! The status bar's face, and the palette's flashes.

use doom_engine::game::Game;
use doom_engine::sim::TicCommand;
use doom_engine::wad::Colours;
use doom_scene::{FaceAnimation, Tint};
use doom_testing::games::*;

/// The faces that are shown, without repeats.
fn faces(game: &mut Game, command: TicCommand, tics: usize) -> Vec<String> {
    let mut actor = FaceAnimation::default();
    let mut faces = Vec::from_iter((0..tics).map(|_| {
        run(game, command, 1);
        actor.tick(game);
        actor.face(game).lumps().remove(0)
    }));
    faces.dedup();
    faces
}

#[test]
fn he_grins_at_a_new_weapon_and_grits_his_teeth_in_a_long_burst() {
    let mut game = Room { things: &[[16, 256, 0, 2002]], ..Room::default() }.start();
    assert_eq!(faces(&mut game, WALK, 100), ["STFST01", "STFEVL0", "STFST01"]);
    assert_eq!(faces(&mut game, FIRE, 100), ["STFST01", "STFKILL0"]);
    type_in(&mut game, "iddqd");
    assert_eq!(faces(&mut game, WAIT, 40).last().unwrap(), "STFGOD0");
}

#[test]
fn he_looks_at_whoever_bites_him_and_bleeds_until_he_dies() {
    // He faces west, so north is on his right.
    for (things, glance) in [(&[[56, 310, 270, 3002]], "STFTR"), (&[[56, 200, 90, 3002]], "STFTL")] {
        let faces = faces(&mut Room { things, ..Room::default() }.start(), WAIT, 600);
        assert!(
            faces.iter().find(|face| !face.starts_with("STFST")).unwrap().starts_with(glance),
            "{faces:?}"
        );
        assert!(faces.iter().any(|face| face.contains(['3', '4'])), "{faces:?}");
        assert_eq!(faces.last().unwrap(), "STFDEAD0");
    }
}

/// Which of the WAD's palettes the picture looks like under its tint.
fn palette(game: &Game) -> usize {
    let colours = Colours::read(&FREEDOOM[0].archive).unwrap();
    let Some(Tint { colour, opacity }) = Tint::of(game.player(), &colours) else { return 0 };
    let error = |number: &usize| {
        let pairs = colours.palette(0).iter().zip(colours.palette(*number));
        let parts = pairs.flat_map(|(plain, goal)| {
            (0..3).map(|part| [plain[part], colour[part], goal[part]].map(f32::from))
        });
        parts.map(|[plain, tint, goal]| (plain + (tint - plain) * opacity - goal).abs() as u32).sum::<u32>()
    };
    (0..14).min_by_key(error).unwrap()
}

#[test]
fn a_pickup_flashes_for_six_tics() {
    let mut game = Room { things: &[[16, 256, 0, 2014]], ..Room::default() }.start();
    let palettes = (0..30).map(|_| (run(&mut game, WALK, 1), palette(&game)).1);
    assert_eq!(Vec::from_iter(palettes.filter(|&number| number > 0)), [10; 6]);
}

#[test]
fn berserk_is_a_fading_red_and_the_suit_is_green() {
    let mut game = Room::default().start();
    type_in(&mut game, "idbeholds");
    assert_eq!([1, 400, 400].map(|tics| (run(&mut game, WAIT, tics), palette(&game)).1), [3, 2, 0]);
    type_in(&mut game, "idbeholdr");
    assert_eq!(palette(&game), 13);
}
