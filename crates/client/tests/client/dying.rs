//! What starts a level again after a death.

use doom_client::{Command, Effect, Input};
use doom_engine::sim::Life;
use doom_scene::View;

use crate::support::*;

/// A tab whose player has just died of his own rockets, which he fired at the wall before him.
fn just_dead() -> Tab {
    let mut tab = Tab::playing(&Device::new());
    tab.type_text("idfa");
    tab.press("Digit5");
    tab.seconds(2);
    tab.input(Input::Pressed("KeyW".into()));
    tab.input(Input::Pressed("KeyF".into()));
    for _ in 0..35 * 30 {
        if tab.effects.iter().any(|effect| matches!(effect, Effect::Death)) {
            tab.input(Input::Released("KeyW".into()));
            tab.input(Input::Released("KeyF".into()));
            return tab;
        }
        tab.frames(1);
    }
    panic!("the player lives");
}

fn is_alive(tab: &mut Tab) -> bool {
    tab.frames(4);
    tab.game().player().life == Life::Alive
}

#[test]
fn fire_or_a_click_starts_again_but_only_once_the_player_has_fallen() {
    for input in [Input::Pressed("KeyF".into()), Input::Pressed("Mouse0".into()), Input::Clicked] {
        let mut tab = just_dead();
        tab.input(input.clone());
        tab.seconds(2);
        assert!(!is_alive(&mut tab), "{input:?} came too soon");
        tab.input(input.clone());
        assert!(is_alive(&mut tab), "{input:?}");
        tab.seconds(2);
        assert_eq!(tab.game().player().ammo.values().sum::<i32>(), 50, "{input:?} fired no shot");
    }
}

#[test]
fn a_click_that_ends_a_pause_or_begins_a_drag_does_not() {
    let mut tab = just_dead();
    tab.seconds(2);
    tab.press("KeyP");
    tab.input(Input::Clicked);
    tab.send(Command::SetView(View::Spectator));
    tab.input(Input::Clicked);
    assert!(!is_alive(&mut tab));
}
