//! The controls of a demo, and of a recording. Their sheet is `demo-bar.css`.

use doom_client::playback::{PlaybackCommand, PlaybackStatus, RecordingCommand, clock};
use doom_client::{Command, GameState};
use doom_engine::game::LevelMark;
use doom_engine::info::TICS_PER_SECOND;
use leptos::either::EitherOf3;
use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;

use crate::signals::GameSignals;

const SECOND: usize = TICS_PER_SECOND as usize;
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// The controls of the demo that is playing or being recorded, if there is one.
#[component]
pub fn DemoBar() -> impl IntoView {
    let signals = GameSignals::expect();
    let is_playing = Memo::new(move |_| signals.playback.read().is_some());
    let is_recording = Memo::new(move |_| signals.recording.read().is_some());
    move || {
        if is_playing.get() {
            EitherOf3::A(view! { <PlaybackControls /> })
        } else if is_recording.get() {
            EitherOf3::B(view! { <RecordingControls /> })
        } else {
            EitherOf3::C(())
        }
    }
}

/// The panel's button that starts a recording.
#[component]
pub fn RecordButton() -> impl IntoView {
    let signals = GameSignals::expect();
    let is_hidden = Memo::new(move |_| {
        let has_no_game = matches!(signals.state.get(), GameState::Title | GameState::Error);
        has_no_game || signals.playback.read().is_some() || signals.recording.read().is_some()
    });
    let record = move |_| signals.send(Command::Recording(RecordingCommand::Start));
    view! { <button type="button" hidden=move || is_hidden.get() on:click=record>"Restart and record"</button> }
}

#[component]
fn PlaybackControls() -> impl IntoView {
    let signals = GameSignals::expect();
    let playback = move || signals.playback.get().unwrap_or_default();
    let seek = move |event: Event| {
        if let Ok(position) = event_target_value(&event).parse() {
            signals.send(Command::Playback(PlaybackCommand::Seek(position)));
        }
    };
    let set_speed = move |event: Event| {
        if let Ok(speed) = event_target_value(&event).parse() {
            signals.send(Command::Playback(PlaybackCommand::Speed(speed)));
        }
    };
    // A slider's own step is one tic, which is too little to get anywhere.
    let skip = move |event: KeyboardEvent| {
        let tics = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => -5 * SECOND as isize,
            "ArrowRight" | "ArrowUp" => 5 * SECOND as isize,
            _ => return,
        };
        event.prevent_default();
        signals
            .send(Command::Playback(PlaybackCommand::Seek(playback().position.saturating_add_signed(tics))));
    };
    let time = move || {
        let PlaybackStatus { position, length, is_paused, .. } = playback();
        let hundredths =
            if is_paused { format!(".{:02}", position % SECOND * 100 / SECOND) } else { String::new() };
        format!("{}{hundredths} / {}", clock(position / SECOND), clock(length / SECOND))
    };
    let indexing = move || {
        let percent = playback().percent_indexed;
        if percent < 100 { format!("Indexing {percent}%") } else { String::new() }
    };
    let level = move || {
        let position = playback().position;
        let marks = signals.marks.read();
        marks.iter().rfind(|mark| mark.position <= position).map_or(0, |mark| mark.position).to_string()
    };
    let levels = move || {
        let option = |mark: &LevelMark| {
            let text = format!("{} at {}", mark.map, clock(mark.position / SECOND));
            view! { <SelectOption value=mark.position.to_string() text /> }
        };
        signals.marks.read().iter().map(option).collect_view()
    };
    let has_one_level = move || signals.marks.read().len() <= 1;
    let speed_option =
        |speed: &f32| view! { <SelectOption value=speed.to_string() text=format!("{speed}×") /> };
    let has_players = signals.playback.get_untracked().is_some_and(|playback| playback.player.is_some());
    let player = Signal::derive(move || format!("Player {}", playback().player.unwrap_or(1)));
    let play_or_pause =
        Signal::derive(move || String::from(if playback().is_paused { "Play" } else { "Pause" }));
    view! {
        <div class="doom-demo-bar doom-ui" role="group" aria-label="Demo">
            <input
                type="range"
                aria-label="Timeline"
                max=move || playback().length.to_string()
                prop:value=move || playback().position.to_string()
                aria-valuetext=time
                on:input=seek
                on:keydown=skip
            />
            <DemoButton command=Command::Playback(PlaybackCommand::PlayOrPause) text=play_or_pause />
            <DemoButton command=Command::Playback(PlaybackCommand::Step(-1)) label="Step back" text="−1" />
            <DemoButton command=Command::Playback(PlaybackCommand::Step(1)) label="Step forward" text="+1" />
            <select aria-label="Speed" prop:value=move || playback().speed.to_string() on:change=set_speed>
                {SPEEDS.iter().map(speed_option).collect_view()}
            </select>
            <select aria-label="Level" hidden=has_one_level prop:value=level on:change=seek>
                {levels}
            </select>
            <span role="timer">{time}</span>
            <span class="doom-indexing">{indexing}</span>
            {has_players.then(|| view! { <DemoButton command=Command::Playback(PlaybackCommand::NextPlayer) text=player /> })}
            <DemoButton command=Command::Playback(PlaybackCommand::TakeOver) text="Take over" />
        </div>
    }
}

#[component]
fn RecordingControls() -> impl IntoView {
    let signals = GameSignals::expect();
    let recording = move || signals.recording.get().unwrap_or_default();
    let is_running = Memo::new(move |_| recording().is_running);
    let time = move || {
        format!("{} {}", if is_running.get() { "Recording" } else { "Recorded" }, clock(recording().seconds))
    };
    let stop_or_discard = move || {
        if is_running.get() {
            view! { <DemoButton command=Command::Recording(RecordingCommand::Stop) text="Stop" /> }
        } else {
            view! { <DemoButton command=Command::Recording(RecordingCommand::Discard) text="Discard" /> }
        }
    };
    view! {
        <div
            class="doom-demo-bar doom-recording doom-ui"
            role="group"
            aria-label="Recording"
            hidden=signals.is_pointer_locked
        >
            <span role="timer">{time}</span>
            <DemoButton command=Command::Recording(RecordingCommand::Download) text="Download demo" />
            {stop_or_discard}
        </div>
    }
}

/// A button that sends a command to the demo. `label` names one whose text is only a symbol.
#[component]
fn DemoButton(
    command: Command,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] label: Option<&'static str>,
) -> AnyView {
    let signals = GameSignals::expect();
    let send = move |_| signals.send(command.clone());
    view! { <button type="button" aria-label=label title=label on:click=send>{move || text.get()}</button> }
        .into_any()
}

#[component]
fn SelectOption(value: String, text: String) -> AnyView {
    view! { <option value=value>{text}</option> }.into_any()
}
