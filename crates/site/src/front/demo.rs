//! The game that takes the place of the front page's picture.

use doom_browser::MediaQuery;
use doom_engine::info::TICS_PER_SECOND;
use leptos::html;
use leptos::prelude::*;
use leptos_doom::{Doom, DoomError, DoomHandle, ErrorKind, GameState, Prefetch, View};

use crate::files::synthesizer;
use crate::link::NEW_GAME;
use crate::navigation::Navigation;

/// After a change to these three, run `scripts/pictures hero share`: the picture is the first frame.
const IWAD: &str = "freedoom1.wad";
const DEMO: &str = "DEMO1";
const FIRST_TIC: u32 = 162;

const VIEWS: [(View, &str); 3] =
    [(View::First, "First person"), (View::Follow, "Follow"), (View::Spectator, "Spectator")];
const TICS_PER_VIEW: u32 = 6 * TICS_PER_SECOND as u32;

/// The demo, or for a visitor who prefers reduced motion a button that starts it.
#[component]
pub fn Demo() -> impl IntoView {
    let is_wanted = RwSignal::new(!MediaQuery::new("(prefers-reduced-motion: reduce)").matches());
    move || {
        if is_wanted.get() {
            return view! { <RunningDemo /> }.into_any();
        }
        view! {
            <div class="hero-controls">
                <button type="button" on:click=move |_| is_wanted.set(true)>"Watch the demo"</button>
            </div>
        }
        .into_any()
    }
}

/// The demo, which flies from view to view until the visitor chooses one. It is unseen until its first picture is
/// complete, and again if it fails.
#[component]
fn RunningDemo() -> impl IntoView {
    let navigation = Navigation::expect();
    let game = DoomHandle::new();
    let is_live = Memo::new(move |was_live: Option<&bool>| match game.state().get() {
        GameState::Loading => was_live == Some(&true),
        state => state != GameState::Error,
    });
    let paused = RwSignal::new(false);
    let chosen = RwSignal::new(None::<u32>);
    let view = Signal::derive(move || {
        let index =
            chosen.get().unwrap_or_else(|| game.tics().get().saturating_sub(FIRST_TIC) / TICS_PER_VIEW);
        VIEWS[index as usize % VIEWS.len()].0
    });
    let screen = NodeRef::<html::Div>::new();

    // The game of this page is only a picture, so a save carries it over to one that can be played.
    let take_over = move |_| {
        game.take_over();
        game.save();
    };
    let play_on = move |save| navigation.open_save(&format!("play/?iwad={IWAD}"), save);
    let start_anew = move |error: DoomError| {
        if error.kind() == ErrorKind::Save {
            navigation.open_game(NEW_GAME);
        }
    };
    view! {
        <div class="hero-game" class:live=move || is_live.get() node_ref=screen>
            <Doom
                handle=game
                iwad=IWAD
                demo=DEMO
                tic=FIRST_TIC
                loop_demo=true
                view
                paused
                interactive=false
                muted=true
                synthesizer=synthesizer()
                custom_hud=|| ()
                prefetch=Prefetch::Nothing
                on_save=play_on
                on_error=start_anew
            />
        </div>
        <div hidden=move || !is_live.get()>
            <button type="button" class="take-over" on:click=take_over><span>"Take over the demo"</span></button>
            <ElementCount game screen />
            <div class="hero-controls" role="group" aria-label="The demo">
                <div class="segments">{[0, 1, 2].map(|index| view_button(game, chosen, index))}</div>
                <button
                    type="button"
                    aria-label="Pause"
                    aria-pressed=move || if paused.get() { "true" } else { "false" }
                    class="pause"
                    on:click=move |_| paused.set(!paused.get_untracked())
                />
            </div>
        </div>
    }
}

fn view_button(game: DoomHandle, chosen: RwSignal<Option<u32>>, index: u32) -> impl IntoView {
    let (view, name) = VIEWS[index as usize];
    let is_shown = move || if game.view().get() == view { "true" } else { "false" };
    view! { <button type="button" aria-pressed=is_shown on:click=move |_| chosen.set(Some(index))>{name}</button> }
}

/// How many elements the picture is made of, counted once a second.
#[component]
fn ElementCount(game: DoomHandle, screen: NodeRef<html::Div>) -> impl IntoView {
    let second = Memo::new(move |_| (game.state().get(), game.tics().get() / TICS_PER_SECOND as u32));
    let text = move || {
        // A memo is only worked out when it is read.
        second.get();
        let count = screen.get()?.query_selector_all("doom-face").ok()?.length();
        Some(format!("Live: {count} elements"))
    };
    view! { <p class="hero-chip">{text}</p> }
}
