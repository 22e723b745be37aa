//! A host's components in the level: their places, the reports of wrong ones, and using and shooting them.

use doom_client::inserts::{InsertId, InsertPlace, InsertSpec, Side};
use doom_client::{Command, Effect, ErrorKind, GameState, HostInput, Start};
use doom_scene::Anchor;
use glam::Vec2;

use crate::support::*;

/// The player starts in cell (1, 1), and faces east.
const CORRIDOR: &str = "######\n#P...#\n######";

fn spec(place: InsertPlace, cell: Option<(usize, usize)>) -> InsertSpec {
    InsertSpec { place, cell, map: None, size: Vec2::new(64.0, 40.0), elevation: 24.0 }
}

fn panel(cell: (usize, usize), side: Side) -> InsertSpec {
    spec(InsertPlace::WallPanel { side: Some(side), line: None, back: false, along: None }, Some(cell))
}

fn on_line(line: usize, back: bool) -> InsertSpec {
    spec(InsertPlace::WallPanel { side: None, line: Some(line), back, along: None }, None)
}

fn billboard(cell: (usize, usize)) -> InsertSpec {
    spec(InsertPlace::Billboard { x: None, y: None }, Some(cell))
}

/// A game with these inserts, numbered from 0.
fn furnished(start: Start, specs: impl IntoIterator<Item = InsertSpec>) -> Tab {
    let mut tab = Tab::embedded(&Device::new());
    for (number, spec) in (0..).zip(specs) {
        tab.client.handle_command(Command::SetInsert(InsertId(number), Some(spec)));
    }
    tab.start(&[], start);
    tab
}

/// The middle of the insert that was placed last.
fn middle(tab: &Tab) -> Option<Vec2> {
    let placed =
        |effect: &Effect| if let Effect::PlaceInsert(_, request) = effect { Some(*request) } else { None };
    Some(match tab.effects.iter().rev().find_map(placed)??.anchor {
        Anchor::Free(position) => position,
        Anchor::Wall { line, along, .. } => {
            let line = tab.game().map().lines.get(line)?;
            line.start.units() + (line.end - line.start).units().normalize() * along?
        }
    })
}

/// What the host has heard since the last call.
fn hits(tab: &mut Tab) -> Vec<(&'static str, u32)> {
    let hit = |effect| match effect {
        Effect::InsertUsed(InsertId(number)) => Some(("used", number)),
        Effect::InsertShot(InsertId(number)) => Some(("shot", number)),
        _ => None,
    };
    tab.effects.drain(..).filter_map(hit).collect()
}

fn fire(tab: &mut Tab) {
    tab.seconds(2);
    tab.press("KeyF");
    tab.seconds(1);
}

#[test]
fn a_side_is_the_same_place_from_either_of_its_cells() {
    for (open, wall, expected) in [
        (panel((2, 1), Side::North), panel((2, 0), Side::South), [160.0, -64.0]),
        (panel((3, 1), Side::South), panel((3, 2), Side::North), [224.0, -128.0]),
        (panel((4, 1), Side::East), panel((5, 1), Side::West), [320.0, -96.0]),
        (panel((1, 1), Side::West), panel((0, 1), Side::East), [64.0, -96.0]),
    ] {
        for spec in [open, wall] {
            assert_eq!(middle(&furnished(on_grid(CORRIDOR), [spec])), Some(expected.into()));
        }
    }
    assert_eq!(middle(&furnished(on_grid(CORRIDOR), [billboard((3, 1))])), Some(Vec2::new(224.0, -96.0)));
}

#[test]
fn a_panel_stays_on_its_side_when_the_grid_changes_and_is_not_on_the_next_map() {
    let mut tab = furnished(on_grid(CORRIDOR), [panel((2, 1), Side::South)]);
    tab.start(&[], on_grid("#######\n#P..#.#\n#.#...#\n#######"));
    assert_eq!(middle(&tab), Some(Vec2::new(160.0, -128.0)));
    tab.type_text("idclev02");
    assert_eq!((middle(&tab), tab.errors()), (None, Vec::new()));
}

#[test]
fn a_wrong_place_is_reported_once_and_the_game_goes_on() {
    let named = |map: &str| InsertSpec { map: Some(map.into()), ..on_line(0, false) };
    for (spec, message) in [
        (
            panel((2, 1), Side::East),
            "WallPanel: the east side of cell (2, 1) is not between a wall and open ground; try north or south.",
        ),
        (
            panel((9, 9), Side::North),
            "WallPanel: the north side of cell (9, 9) is not between a wall and open ground; nor is any other; \
             columns and rows count from 0.",
        ),
        (on_line(4, false), "WallPanel: MAP01 has no line 4; its last is 3."),
        (on_line(3, true), "WallPanel: line 3 of MAP01 has no back."),
        (named("MAP77"), "WallPanel: the game has no map MAP77."),
        (named("lobby"), "WallPanel: the game has no map lobby."),
        (
            InsertSpec { cell: Some((1, 1)), ..on_line(0, false) },
            "WallPanel: give it either cell and side, or line and perhaps back.",
        ),
        (
            billboard((0, 1)),
            "Billboard: cell (0, 1) is a wall, or outside the level; columns and rows count from 0.",
        ),
        (
            spec(InsertPlace::Billboard { x: Some(1.0), y: None }, None),
            "Billboard: give it either cell, or x and y.",
        ),
    ] {
        let mut tab = furnished(on_grid(CORRIDOR), [spec]);
        tab.send(Command::Restart);
        assert_eq!(tab.errors(), [message]);
        assert_eq!(
            (tab.error_kinds(), tab.state()),
            (vec![(ErrorKind::Placement, false)], GameState::Playing)
        );
        assert!(tab.notices().contains(&message.into()));
    }
    let tab = furnished(on_map("MAP01"), [billboard((1, 1))]);
    assert_eq!(tab.errors(), ["Billboard: it has a cell, but the game has no grid."]);
}

#[test]
fn use_reaches_only_the_near_panel_that_the_player_faces() {
    let specs = [panel((4, 1), Side::East), panel((1, 1), Side::North), panel((1, 1), Side::West)];
    let mut tab = furnished(on_grid(CORRIDOR), specs);
    tab.press("Space");
    assert_eq!(hits(&mut tab), []);
    tab.send(Command::Input(HostInput::Turn(90.0)));
    tab.hold("Space", 20);
    assert_eq!(hits(&mut tab), [("used", 1)]);
    tab.send(Command::SetInsert(InsertId(1), None));
    tab.press("Space");
    assert_eq!(hits(&mut tab), []);
}

#[test]
fn each_kind_of_shot_counts_once_and_the_fist_falls_short() {
    for (weapon, count) in [("Digit1", 0), ("Digit2", 1), ("Digit3", 1), ("Digit5", 1)] {
        for spec in [panel((4, 1), Side::East), billboard((3, 1))] {
            let mut tab = furnished(on_grid(CORRIDOR), [spec]);
            tab.type_text("idfa");
            tab.press(weapon);
            fire(&mut tab);
            assert_eq!(hits(&mut tab), vec![("shot", 0); count], "{weapon}");
        }
    }
}

#[test]
fn a_door_or_a_barrel_shields_a_panel() {
    for grid in ["######\n#P.D.#\n######", "######\n#P.o.#\n######"] {
        let mut tab = furnished(Start { degrees: Some(0.0), ..on_grid(grid) }, [panel((4, 1), Side::East)]);
        fire(&mut tab);
        assert_eq!((hits(&mut tab), tab.errors()), (Vec::new(), Vec::new()));
    }
}

#[test]
fn of_panels_above_each_other_the_one_at_eye_level_is_hit() {
    let at = |elevation| InsertSpec { elevation, ..panel((4, 1), Side::East) };
    let mut tab = furnished(on_grid(CORRIDOR), [at(70.0), at(24.0), at(-10.0)]);
    fire(&mut tab);
    assert_eq!(hits(&mut tab), [("shot", 1)]);
}

#[test]
fn a_hit_changes_nothing_in_the_game() {
    let [plain, hit] = [vec![], vec![billboard((2, 1)), panel((4, 1), Side::East)]].map(|specs| {
        let mut tab = furnished(on_grid(CORRIDOR), specs);
        fire(&mut tab);
        tab.hold("KeyW", 60);
        tab.press("Space");
        tab
    });
    assert!(plain.game().shared_state() == hit.game().shared_state());
    assert_eq!(hits(&mut { hit }), [("shot", 0), ("used", 1)]);
}
