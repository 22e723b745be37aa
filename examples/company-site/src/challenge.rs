//! A speedrun challenge, with the site's own toolbar.

use std::time::Duration;

use leptos::prelude::*;
use leptos_doom::{AfterExit, Doom, DoomError, DoomHandle, GameState, LevelResult, View};

const COURSE: &str = include_str!("course.txt");

/// The course, its clock and buttons, and the runs so far.
#[component]
pub fn Challenge() -> impl IntoView {
    let game = DoomHandle::new();
    let checkpoint = RwSignal::new(None::<Vec<u8>>);
    let runs = RwSignal::new(Vec::<LevelResult>::new());
    let repeats = RwSignal::new(false);
    let view = RwSignal::new(View::First);
    let news = RwSignal::new(String::new());
    let say = move |text: &str| news.set(text.to_owned());

    let restart = move |_| {
        game.restart();
        game.focus();
    };
    let save = move |_| {
        game.save();
        game.focus();
    };
    let load = move |_| {
        if let Some(bytes) = checkpoint.get() {
            game.load(bytes);
            game.focus();
        }
    };
    let is_running = move || matches!(game.state().get(), GameState::Playing | GameState::Paused);

    view! {
        <div class="toolbar">
            <span class="clock" role="timer">{move || seconds(game.time().get())}</span>
            <button on:click=restart>"Restart"</button>
            <button on:click=save disabled=move || !is_running()>"Save"</button>
            <button on:click=load disabled=move || checkpoint.read().is_none()>"Load"</button>
        </div>
        <div class="framed" class:focused=game.has_focus()>
            <Doom
                iwad="packs/freedoom2.wad.pack"
                grid=COURSE
                grid_title="The three-door dash"
                start_on_click=true
                poster_label="Start the clock"
                record=true
                cheats=false
                autosave=false
                panel=false
                bind_view=view
                after_exit=Signal::derive(move || {
                    if repeats.get() { AfterExit::Restart } else { AfterExit::Stop }
                })
                handle=game
                on_level_end=move |run: LevelResult| {
                    say(&format!("Finished in {}.", seconds(run.time)));
                    runs.write().push(run);
                }
                on_save=move |bytes| {
                    checkpoint.set(Some(bytes));
                    say("Checkpoint saved.");
                }
                on_load=move |()| say("Checkpoint loaded. This run is practice.")
                on_restart=move |()| say("Back at the start.")
                on_error=move |error: DoomError| say(&error.to_string())
            />
        </div>
        <div class="options">
            <label><input type="checkbox" bind:checked=repeats /> " Go again at the exit"</label>
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || view.get() != View::First
                    on:change:target=move |event| {
                        view.set(if event.target().checked() { View::Follow } else { View::First })
                    }
                />
                " Watch from outside"
            </label>
            <span role="status">{news}</span>
        </div>
        <ol class="runs" aria-label="Your runs">
            {move || runs.get().into_iter().map(|run| view! { <Run run /> }).collect_view()}
        </ol>
    }
}

/// A finished run. A real contest would post the demo, and its server would replay it:
///
/// ```sh
/// leptos-doom stats --json --iwad freedoom2.wad --grid course.txt run.lmp
/// ```
#[component]
fn Run(run: LevelResult) -> impl IntoView {
    let verdict = match &run.demo {
        Some(demo) if run.is_clean() => {
            let bytes: String = demo.iter().map(|byte| format!("%{byte:02x}")).collect();
            let href = format!("data:application/octet-stream,{bytes}");
            view! { <a href=href download="run.lmp">"Download the demo"</a> }.into_any()
        }
        _ if run.used_save => "Practice, from a save".into_any(),
        _ => "Not counted".into_any(),
    };
    view! { <li><b>{seconds(run.time)}</b> <span>{run.tics} " tics"</span> <span>{verdict}</span></li> }
}

fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f32())
}

#[component]
pub fn ChallengePage(children: Children) -> impl IntoView {
    view! {
        <div class="text">
            <p class="kicker">"Challenge"</p>
            <h1>"The three-door dash"</h1>
            <p>"Reach the pad behind the third door. W walks, Shift runs and Space opens."</p>
            <div class="challenge">{children()}</div>
        </div>
    }
}
