//! The controls of a demo, and of a recording. Their sheet is `demo-bar.css`.

use doom_client::Command;
use doom_client::playback::{PlaybackCommand, PlaybackStatus, RecordingCommand, clock};
use doom_engine::game::LevelMark;
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::sim::MAX_PLAYERS;
use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;

use super::icon;
use super::icon_button::{IconButton, sends};
use super::style::Style;
use crate::signals::GameSignals;

const SECOND: usize = TICS_PER_SECOND as usize;
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const PLAYERS: [&str; MAX_PLAYERS] = ["Player 1", "Player 2", "Player 3", "Player 4"];

/// The controls of the demo that is playing or being recorded, if there is one.
#[component]
pub fn DemoBar() -> AnyView {
    let signals = GameSignals::expect();
    let is_playing = Memo::new(move |_| signals.playback.read().is_some());
    let is_recording = Memo::new(move |_| signals.recording.read().is_some());
    view! {
        {move || is_playing.get().then(|| view! { <PlaybackControls /> })}
        {move || (is_recording.get() && !is_playing.get()).then(|| view! { <RecordingControls /> })}
    }
    .into_any()
}

#[component]
fn PlaybackControls() -> AnyView {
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
    let progress = move || {
        let PlaybackStatus { position, length, .. } = playback();
        Style::new().set("--progress", position as f32 / length.max(1) as f32)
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
    let player = move || PLAYERS[playback().player.unwrap_or(1) - 1];
    let is_paused = move || playback().is_paused;
    let sends = |command| sends(Command::Playback(command));
    let is_match = Memo::new(move |_| playback().is_live.is_some());
    let last_button = move || {
        if is_match.get() {
            let is_live = move || playback().is_live == Some(true);
            view! { <IconButton icon=icon::RECORD text="Live" is_pressed=is_live on_press=sends(PlaybackCommand::GoLive) /> }.into_any()
        } else {
            view! { <IconButton icon=icon::GAMEPAD text="Take over" on_press=sends(PlaybackCommand::TakeOver) /> }.into_any()
        }
    };
    view! {
        <div class="doom-demo-bar doom-ui" role="group" aria-label="Demo">
            <div class="doom-demo-buttons">
                <IconButton
                    icon=move || if is_paused() { icon::PLAY } else { icon::PAUSE }
                    text=move || if is_paused() { "Play" } else { "Pause" }
                    class="doom-icon-only"
                    on_press=sends(PlaybackCommand::PlayOrPause)
                />
                <IconButton icon=icon::STEP_BACK text="Step back" class="doom-icon-only" on_press=sends(PlaybackCommand::Step(-1)) />
                <IconButton icon=icon::STEP_FORWARD text="Step forward" class="doom-icon-only" on_press=sends(PlaybackCommand::Step(1)) />
            </div>
            <div class="doom-timeline">
                <input
                    type="range"
                    aria-label="Timeline"
                    max=move || playback().length.to_string()
                    prop:value=move || playback().position.to_string()
                    aria-valuetext=time
                    style=progress
                    on:input=seek
                    on:keydown=skip
                />
                <span role="timer">{time}</span>
                <span class="doom-indexing">{indexing}</span>
            </div>
            <div class="doom-demo-choices">
                <select aria-label="Speed" prop:value=move || playback().speed.to_string() on:change=set_speed>
                    {SPEEDS.iter().map(speed_option).collect_view()}
                </select>
                <select aria-label="Level" hidden=has_one_level prop:value=level on:change=seek>
                    {levels}
                </select>
                {has_players.then(|| view! { <IconButton icon=icon::PERSON text=player on_press=sends(PlaybackCommand::NextPlayer) /> })}
                {last_button}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn RecordingControls() -> AnyView {
    let signals = GameSignals::expect();
    let recording = move || signals.recording.get().unwrap_or_default();
    let is_running = Memo::new(move |_| recording().is_running);
    let time = move || {
        format!("{} {}", if is_running.get() { "Recording" } else { "Recorded" }, clock(recording().seconds))
    };
    let stop_or_discard = move || {
        let command =
            if is_running.get_untracked() { RecordingCommand::Stop } else { RecordingCommand::Discard };
        signals.send(Command::Recording(command));
    };
    view! {
        <div class="doom-recording doom-ui" role="group" aria-label="Recording" data-running=is_running>
            <span role="timer">{time}</span>
            <div hidden=signals.is_pointer_locked>
                <IconButton icon=icon::DOWNLOAD text="Download demo" on_press=sends(Command::Recording(RecordingCommand::Download)) />
                <IconButton
                    icon=move || if is_running.get() { icon::STOP } else { icon::BIN }
                    text=move || if is_running.get() { "Stop" } else { "Discard" }
                    on_press=stop_or_discard
                />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn SelectOption(value: String, text: String) -> AnyView {
    view! { <option value=value>{text}</option> }.into_any()
}
