//! Fetches the worklet's two files when music is first wanted, and plays through the best that they allow.

use std::cell::RefCell;
use std::rc::Rc;

use doom_client::platform::{LocalBoxFuture, Task, fetch_checked};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Uint8Array, WebAssembly};
use web_sys::{AudioNode, console};

use super::synthesizer::{ScorePlayer, Song};
use super::wasm_instance::main_thread_player;
use super::worklet_player::{WorkletPlayer, audio_worklet};
use crate::fetch::with_timeout;
use crate::{Browser, spawn};

/// How long the script may take to arrive before the main thread plays in its place.
const SCRIPT_LIMIT_MS: u32 = 6000;
/// The waits before the next tries. The WebAssembly file goes on being tried at the last of them.
const RETRY_DELAYS_MS: [u32; 5] = [2000, 5000, 15_000, 30_000, 60_000];

/// The URLs of the worklet's files.
#[derive(Clone)]
pub struct WorkletFiles {
    pub script: String,
    pub wasm: String,
}

/// A player that is silent until its files have arrived.
pub struct FetchedPlayer {
    files: WorkletFiles,
    output: AudioNode,
    state: Rc<RefCell<State>>,
    loading: Option<Task>,
}

#[derive(Default)]
struct State {
    song: Option<Song>,
    is_playing: bool,
    player: Option<Box<dyn ScorePlayer>>,
    /// A worklet that came late. It waits for the next song, since it would start this one again.
    next_player: Option<Box<dyn ScorePlayer>>,
}

impl FetchedPlayer {
    /// A player that has fetched nothing yet.
    pub fn new(files: WorkletFiles, output: &AudioNode) -> Self {
        Self { files, output: output.clone(), state: Rc::default(), loading: None }
    }
}

impl ScorePlayer for FetchedPlayer {
    fn load(&mut self, song: &Song) {
        let mut state = self.state.borrow_mut();
        state.song = Some(song.clone());
        if let Some(player) = state.next_player.take().or_else(|| state.player.take()) {
            state.switch_to(player);
        }
    }

    fn set_playing(&mut self, is_playing: bool) {
        let mut state = self.state.borrow_mut();
        state.is_playing = is_playing;
        if let Some(player) = &mut state.player {
            player.set_playing(is_playing);
        }
        if is_playing && self.loading.is_none() {
            self.loading = Some(spawn(load(self.files.clone(), self.output.clone(), self.state.clone())));
        }
    }

    fn end_processor(&self) -> Option<LocalBoxFuture<'static, ()>> {
        let state = self.state.borrow();
        state.next_player.as_ref().or(state.player.as_ref())?.end_processor()
    }
}

impl State {
    /// Has a paused player play the song from its start.
    fn switch_to(&mut self, mut player: Box<dyn ScorePlayer>) {
        if let Some(song) = &self.song {
            player.load(song);
            player.set_playing(self.is_playing);
        }
        self.player = Some(player);
    }
}

/// Gives `state` a worklet. The main thread plays for as long as there is none that works.
async fn load(files: WorkletFiles, output: AudioNode, state: Rc<RefCell<State>>) {
    let wasm = fetch_wasm(&files.wasm).await;
    let use_main_thread = async || match main_thread_player(&wasm, &output).await {
        Ok(player) => state.borrow_mut().switch_to(Box::new(player)),
        Err(error) => console::warn_2(&format!("{} cannot be run.", files.wasm).into(), &error),
    };
    let Some(worklet) = audio_worklet(&output.context()) else { return use_main_thread().await };

    for (tries, delay) in RETRY_DELAYS_MS.into_iter().enumerate() {
        // The node tells more than the promise: an earlier try may have arrived since, or the file be another script.
        _ = with_timeout(SCRIPT_LIMIT_MS, worklet.add_module(&url_of_try(&files.script, tries))).await;
        if let Ok(player) = WorkletPlayer::new(&wasm, &output) {
            let failure = player.failure();
            if tries == 0 {
                state.borrow_mut().switch_to(Box::new(player));
            } else {
                state.borrow_mut().next_player = Some(Box::new(player));
            }
            _ = failure.await;
            warn(&format!("{} has failed, so the main thread makes the music.", files.script));
            if state.borrow_mut().next_player.take().is_none() {
                use_main_thread().await;
            }
            return;
        }
        if tries == 0 {
            warn(&format!("{} could not be loaded, so the main thread makes the music.", files.script));
            use_main_thread().await;
        }
        TimeoutFuture::new(delay).await;
    }
}

/// Tries until the file arrives whole.
async fn fetch_wasm(url: &str) -> Vec<u8> {
    let accept = |bytes: Vec<u8>, _| {
        (WebAssembly::validate(&Uint8Array::from(&bytes[..])) == Ok(true)).then_some(bytes)
    };
    let mut tries = 0;
    loop {
        match fetch_checked(&Browser, url, &|_, _| {}, &accept).await {
            Ok(bytes) => return bytes,
            Err(error) if tries == 0 => warn(&format!("The music has to wait. {error}")),
            Err(_) => {}
        }
        TimeoutFuture::new(RETRY_DELAYS_MS[tries]).await;
        tries = (tries + 1).min(RETRY_DELAYS_MS.len() - 1);
    }
}

/// A worklet never fetches one URL twice, even after a failure, so each later try has a query of its own.
fn url_of_try(url: &str, tries: usize) -> String {
    match tries {
        0 => url.into(),
        _ if url.contains('?') => format!("{url}&retry={tries}"),
        _ => format!("{url}?retry={tries}"),
    }
}

fn warn(text: &str) {
    console::warn_1(&text.into());
}
