//! One frame: the browser's events go into the client, and what comes out goes into the signals.

mod effects;
mod extras;
mod focus;
mod frames;
mod host;
mod meter;
mod mount;
mod presentation;
mod renderer;
mod scene_writer;
mod visibility;

use std::rc::Rc;

use doom_browser::{Browser, Devices, MediaQuery, WebAudioSpeaker};
use doom_client::{Client, Command, PageState, Screen, Services};
use leptos::prelude::*;

pub use self::host::{Host, call, file_provider, provide_files};
use self::meter::Meter;
pub use self::mount::{Elements, mount_game_loop};
use self::renderer::CssRenderer;
use crate::components::style::WriteCount;
use crate::signals::GameSignals;

/// A client, and the parts of the page that it is joined to.
struct GameLoop {
    client: Client,
    signals: GameSignals,
    host: Host,
    elements: Elements,
    devices: Devices,
    renderer: Rc<CssRenderer>,
    reduced_motion: MediaQuery,
    meter: Meter,
}

impl GameLoop {
    fn new(
        signals: GameSignals,
        host: Host,
        elements: Elements,
        speaker: Rc<WebAudioSpeaker>,
        writes: WriteCount,
    ) -> Self {
        let renderer = Rc::new(CssRenderer::new(signals));
        let client = Client::new(Services {
            platform: Rc::new(Browser),
            renderer: renderer.clone(),
            speaker,
            files: file_provider(),
            storage_name: host.storage.get_value(),
            whole_page: use_context(),
            uses_touch: MediaQuery::new("(pointer: coarse)").matches() && host.hud.get_untracked(),
            shows_poster: host.shows_poster,
        });
        Self {
            client,
            signals,
            host,
            devices: Devices::new(&elements.root, &elements.picture),
            elements,
            renderer,
            reduced_motion: MediaQuery::new("(prefers-reduced-motion: reduce)"),
            meter: Meter::new(writes),
        }
    }

    /// Whether the signals are still there. An effect is dropped a moment after them, so an event can fall between.
    fn is_mounted(&self) -> bool {
        self.signals.state.try_get_untracked().is_some() && self.host.panel.try_get_untracked().is_some()
    }

    /// Runs the frame that the browser is about to paint.
    fn frame(&mut self, now_ms: f64) {
        self.client.set_page(self.page_state());
        self.client.frame(now_ms, self.devices.take_inputs(), self.devices.pad());
        self.publish();
        let culled = || self.client.game().map_or(0, |game| self.renderer.culled(game));
        self.meter.count_frame(now_ms, self.signals, &self.elements.picture, &culled);
    }

    /// Carries out what a component or the host has asked, at once.
    fn handle_command(&mut self, command: Command) {
        self.client.set_page(self.page_state());
        self.client.handle_command(command);
        self.publish();
    }

    /// Tells the client how the page stands, when no frame may come to do that.
    fn refresh(&mut self) {
        self.client.set_page(self.page_state());
        self.publish();
    }

    /// Passes on what the client has done, and how it stands now.
    fn publish(&mut self) {
        let (callbacks, others): (Vec<_>, Vec<_>) =
            self.client.take_effects().into_iter().partition(effects::calls_host);
        let apply = |effect| effects::apply(effect, self.signals, &self.host, &self.elements, &self.devices);
        others.into_iter().for_each(apply);
        let presentation = self.client.presentation();
        self.devices.set_pointer_role(presentation.pointer_role);
        // A pointer that was locked while the files were on their way may turn out to have nothing to aim.
        let is_loading = matches!(presentation.screen, Screen::Loading { .. });
        if presentation.is_pointer_locked && !presentation.pointer_role.aims && !is_loading {
            self.devices.free_pointer();
        }
        presentation::write(presentation, self.signals);
        // The host comes last, so that it finds the handle up to date.
        callbacks.into_iter().for_each(apply);
    }

    fn page_state(&self) -> PageState {
        PageState {
            menu: self.signals.menu.state(),
            is_still: self.signals.is_still.get_untracked(),
            has_panel: self.host.panel.get_untracked(),
            pauses_on_blur: self.host.pause_on_blur.get_untracked(),
            is_inspecting: self.signals.inspection.read_untracked().is_open,
            prefers_reduced_motion: self.reduced_motion.matches(),
            is_off_screen: self.signals.is_off_screen.get_untracked(),
            is_inert: self.signals.is_inert.get_untracked(),
            forbids_cheats: !self.host.cheats.get_untracked(),
            forbids_autosaves: !self.host.autosave.get_untracked(),
            loops_demo: self.host.loop_demo.get_untracked(),
            after_exit: self.host.after_exit.get_untracked(),
            prefetch: self.host.prefetch.get_untracked(),
        }
    }
}
