//! The captions that tell a new player what to do next. Their sheet is `hints.css`.

mod key_legend;
mod progress;

use doom_client::controls::{Action, short_labels};
use doom_client::{GameState, MapMode, Screen, WholePage};
use doom_scene::{CameraMode, View};
use enum_map::Enum;
use leptos::html;
use leptos::prelude::*;
use strum::VariantArray;

pub use self::key_legend::KeyLegend;
use self::progress::Progress;
use super::icon;
use super::icon_button::IconImage;
use crate::components::when::When;
use crate::signals::GameSignals;

/// What the player is told. There is one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray)]
enum Hint {
    /// How to begin, and the keys.
    Start,
    /// Only the keys, for a game that already has the keyboard.
    Keys,
    Death,
    /// How to drag and zoom as a spectator.
    Camera,
    /// The same for free flight.
    Flight,
}

/// The hint that applies now, if one does. It takes no click, so a click on it is one on the picture.
#[component]
pub fn Hints(has_panel: Signal<bool>) -> AnyView {
    let signals = GameSignals::expect();
    let element = NodeRef::<html::Div>::new();
    let progress = Progress::watch(element);
    let is_whole_page = use_context::<WholePage>().is_some();
    let hint = Memo::new(move |_| choose(signals, progress, is_whole_page, has_panel.get()));
    let caption = move |hint: Hint| {
        let class = match hint {
            Hint::Start => "doom-hint",
            Hint::Death => "doom-hint doom-delayed",
            Hint::Keys | Hint::Camera | Hint::Flight => "doom-hint doom-fading",
        };
        let uses_touch = signals.overlay.uses_touch;
        let content =
            move || if uses_touch.get() { for_touch(hint, signals) } else { for_mouse(hint, signals) };
        view! { <div class=class on:animationend=move |_| progress.note_read(hint)>{content}</div> }
    };
    // Each hint has a place of its own, so that none goes on with the element and the animation of the last.
    let places: Vec<_> =
        Hint::VARIANTS.iter().map(|&own| move || (hint.get() == Some(own)).then(|| caption(own))).collect();
    view! { <div class="doom-hints doom-ui" node_ref=element>{places}</div> }.into_any()
}

/// The sign for a game that stands still.
#[component]
pub fn PauseSign() -> AnyView {
    let signals = GameSignals::expect();
    let way_on = move || {
        let can_go_on = !signals.is_paused_by_host.get() && signals.playback.read().is_none();
        let text = if signals.overlay.uses_touch.get() { "Tap to go on" } else { "Click to go on" };
        can_go_on.then(|| view! { <span>{text}</span> })
    };
    view! {
        <When is_true=move || signals.state.get() == GameState::Paused && !signals.menu.is_shown()>
            <div class="doom-paused doom-ui" role="status"><b>"Paused"</b>{way_on}</div>
        </When>
    }
    .into_any()
}

fn choose(signals: GameSignals, progress: Progress, is_whole_page: bool, has_panel: bool) -> Option<Hint> {
    let state = signals.state.get();
    let shows_level = matches!(state, GameState::Playing | GameState::Paused)
        && *signals.screen.read() == Screen::Level
        && signals.overlay.image.read().is_none()
        && signals.overlay.map_mode.get() != Some(MapMode::Whole)
        && !signals.menu.is_shown();
    if !shows_level || signals.is_still.get() || signals.is_inert.get() || signals.inspection.read().is_open {
        return None;
    }

    let is_running_own_game = state == GameState::Playing && signals.playback.read().is_none();
    if is_running_own_game && signals.status.read().as_ref().is_some_and(|status| status.health <= 0) {
        return Some(Hint::Death);
    }
    if signals.view.get() == View::Spectator {
        let hint = camera_hint(signals);
        return (!progress.has_read(hint)).then_some(hint);
    }
    if !is_running_own_game {
        return None;
    }

    let is_locked = signals.is_pointer_locked.get();
    let is_untouched = !progress.has_clicked() && !progress.has_read(Hint::Keys);
    // The controls on the screen work without the focus. Part of a page has the focus only if the host has given it,
    // as after a click on a poster.
    let needs_click = match signals.has_focus.get() {
        false => is_untouched || !signals.overlay.uses_touch.get(),
        true => is_untouched && is_whole_page,
    };
    if needs_click && !is_locked {
        return Some(Hint::Start);
    }
    // While the pointer is locked, the panel's row lists the keys.
    let are_keys_listed = is_locked && has_panel;
    (!progress.has_read(Hint::Keys) && !are_keys_listed).then_some(Hint::Keys)
}

/// The hint for the spectator's present camera.
fn camera_hint(signals: GameSignals) -> Hint {
    if signals.camera_mode.get() == Some(CameraMode::Fly) { Hint::Flight } else { Hint::Camera }
}

fn for_mouse(hint: Hint, signals: GameSignals) -> AnyView {
    let first_key = |action| short_labels(&signals.settings.read().bindings, action).into_iter().next();
    let or_camera_keys = || {
        let actions = [Action::CameraUp, Action::CameraLeft, Action::CameraDown, Action::CameraRight];
        let keys: Vec<_> = actions.into_iter().filter_map(first_key).collect();
        if keys.is_empty() { String::new() } else { format!(" or press {}", keys.join(" ")) }
    };
    match hint {
        Hint::Start => view! { <Heading text="Click to play" has_icon=true /> <KeyLegend /> }.into_any(),
        Hint::Keys => view! { <KeyLegend /> }.into_any(),
        Hint::Death => {
            let text = first_key(Action::Use)
                .map_or("Fire to try again".into(), |key| format!("Fire or press {key} to try again"));
            view! { <Heading text="You died" /> <span>{text}</span> }.into_any()
        }
        Hint::Camera => {
            tips(&[&format!("Drag{} to move", or_camera_keys()), "Scroll to zoom", "Right-drag to turn"])
        }
        Hint::Flight => tips(&["Drag to look round", &format!("Scroll{} to fly", or_camera_keys())]),
    }
}

fn for_touch(hint: Hint, signals: GameSignals) -> AnyView {
    let controls = || tips(&["The stick moves", "Drag to turn"]);
    // There is no stick in a demo.
    let with_stick = |first, second| {
        let all = [first, second, "The stick steers the player"];
        tips(if signals.overlay.has_touch_controls.get() { &all } else { &all[..2] })
    };
    match hint {
        Hint::Start => view! { <Heading text="Tap to play" has_icon=true /> {controls()} }.into_any(),
        Hint::Keys => controls(),
        Hint::Death => {
            let text =
                if signals.view.get() == View::Spectator { "Fire to try again" } else { "Tap to try again" };
            view! { <Heading text="You died" /> <span>{text}</span> }.into_any()
        }
        Hint::Camera => with_stick("Drag to move", "Pinch to zoom"),
        Hint::Flight => with_stick("Drag to look round", "Pinch to fly forwards"),
    }
}

/// The first line of a hint. With `has_icon`, it begins with the sign for playing.
#[component]
fn Heading(text: &'static str, #[prop(optional)] has_icon: bool) -> AnyView {
    view! { <b>{has_icon.then(|| view! { <IconImage icon=icon::PLAY /> })}{text}</b> }.into_any()
}

/// A few short tips, side by side.
fn tips(tips: &[&str]) -> AnyView {
    let tips: Vec<_> = tips.iter().map(|&tip| view! { <span>{tip.to_owned()}</span> }).collect();
    view! { <div class="doom-tips">{tips}</div> }.into_any()
}
