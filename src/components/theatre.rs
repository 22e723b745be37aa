//! The controls of a demo, and of a recording.

use doom_engine::game::LevelMark;
use doom_engine::info::TICS_PER_SECOND;
use leptos::prelude::*;

use crate::api::GameState;
use crate::signals::{Command, GameSignals};

const SECOND: usize = TICS_PER_SECOND as usize;
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// Something that the viewer asks of a demo or a recording.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    PlayOrPause,
    /// Pauses, and moves by so many tics.
    Step(isize),
    Seek(usize),
    Speed(f32),
    NextPlayer,
    TakeOver,
    /// Starts the level again, and records.
    Record,
    StopRecording,
    DiscardRecording,
    Download,
}

/// Where a demo stands. Positions are in tics.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Playback {
    pub position: usize,
    pub length: usize,
    pub percent_indexed: u8,
    pub speed: f32,
    pub is_paused: bool,
    /// Whose view it is, from 1, if there are several players.
    pub player: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recording {
    pub seconds: usize,
    pub is_running: bool,
}

#[component]
pub fn TheatreBar() -> impl IntoView {
    let signals = GameSignals::expect();
    let shown = Memo::new(move |_| (signals.playback.read().is_some(), signals.recording.read().is_some()));
    move || match shown.get() {
        (true, _) => demo_controls(signals),
        (_, true) => recording_controls(signals),
        _ => ().into_any(),
    }
}

#[component]
pub fn RecordButton() -> impl IntoView {
    let signals = GameSignals::expect();
    let is_hidden = Memo::new(move |_| {
        let has_no_game = matches!(signals.state.get(), GameState::Title | GameState::Error);
        has_no_game || signals.playback.read().is_some() || signals.recording.read().is_some()
    });
    let record = move |_| signals.send(Command::Cue(Cue::Record));
    view! { <button type="button" hidden=move || is_hidden.get() on:click=record>"Restart and record"</button> }
}

fn demo_controls(signals: GameSignals) -> AnyView {
    let playback = move || signals.playback.get().unwrap_or_default();
    let send = move |cue: Option<Cue>| cue.into_iter().for_each(|cue| signals.send(Command::Cue(cue)));
    let seek = move |event| send(event_target_value(&event).parse().ok().map(Cue::Seek));
    // A slider's own step is one tic, which is too little to get anywhere.
    let skip = move |event: leptos::ev::KeyboardEvent| {
        let tics = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => -5 * SECOND as isize,
            "ArrowRight" | "ArrowUp" => 5 * SECOND as isize,
            _ => return,
        };
        event.prevent_default();
        send(Some(Cue::Seek(playback().position.saturating_add_signed(tics))));
    };
    let time = move || {
        let Playback { position, length, is_paused, .. } = playback();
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
        let name = |mark: &LevelMark| format!("{} at {}", mark.map, clock(mark.position / SECOND));
        signals
            .marks
            .read()
            .iter()
            .map(|mark| option(mark.position.to_string(), name(mark)))
            .collect::<Vec<_>>()
    };
    let has_players = signals.playback.get_untracked().is_some_and(|playback| playback.player.is_some());
    let player = move || format!("Player {}", playback().player.unwrap_or(1));
    let play = move || if playback().is_paused { "Play" } else { "Pause" }.into();
    view! {
        <div class="doom-theatre doom-own" role="group" aria-label="Demo">
            <input
                type="range"
                aria-label="Timeline"
                max=move || playback().length.to_string()
                prop:value=move || playback().position.to_string()
                aria-valuetext=time
                on:input=seek
                on:keydown=skip
            />
            {button(signals, Cue::PlayOrPause, None, Signal::derive(play))}
            {button(signals, Cue::Step(-1), Some("Step back"), "−1".to_owned().into())}
            {button(signals, Cue::Step(1), Some("Step forward"), "+1".to_owned().into())}
            <select
                aria-label="Speed"
                prop:value=move || playback().speed.to_string()
                on:change=move |event| send(event_target_value(&event).parse().ok().map(Cue::Speed))
            >
                {SPEEDS.iter().map(|speed| option(speed.to_string(), format!("{speed}×"))).collect::<Vec<_>>()}
            </select>
            <select aria-label="Level" hidden=move || signals.marks.read().len().le(&1) prop:value=level on:change=seek>
                {levels}
            </select>
            <span role="timer">{time}</span>
            <span class="doom-theatre-rest">{indexing}</span>
            {has_players.then(|| button(signals, Cue::NextPlayer, None, Signal::derive(player)))}
            {button(signals, Cue::TakeOver, None, "Take over".to_owned().into())}
        </div>
    }
    .into_any()
}

fn recording_controls(signals: GameSignals) -> AnyView {
    let recording = move || signals.recording.get().unwrap_or_default();
    let is_running = Memo::new(move |_| recording().is_running);
    let time = move || {
        format!("{} {}", if is_running.get() { "Recording" } else { "Recorded" }, clock(recording().seconds))
    };
    let end = move || match is_running.get() {
        true => button(signals, Cue::StopRecording, None, "Stop".to_owned().into()),
        false => button(signals, Cue::DiscardRecording, None, "Discard".to_owned().into()),
    };
    view! {
        <div class="doom-theatre doom-recording doom-own" role="group" aria-label="Recording" hidden=signals.is_pointer_locked>
            <span role="timer">{time}</span>
            {button(signals, Cue::Download, None, "Download demo".to_owned().into())}
            {end}
        </div>
    }
    .into_any()
}

fn button(signals: GameSignals, cue: Cue, label: Option<&'static str>, text: Signal<String>) -> AnyView {
    let send = move |_| signals.send(Command::Cue(cue));
    view! { <button type="button" aria-label=label title=label on:click=send>{move || text.get()}</button> }
        .into_any()
}

fn option(value: String, text: String) -> AnyView {
    view! { <option value=value>{text}</option> }.into_any()
}

/// Like `84:07`.
pub fn clock(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
