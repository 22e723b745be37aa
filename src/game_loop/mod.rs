//! One frame: the browser's events go into the client, and what comes out goes into the signals.

mod effects;
mod host;
mod meter;
mod mount;
mod presentation;
mod renderer;
mod scene_writer;

use std::rc::Rc;

use doom_browser::{Browser, Devices, MediaQuery, WebAudioSpeaker};
use doom_client::{Client, Command, PageState, Services};
use leptos::prelude::*;

pub use self::host::{Host, provide_files};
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
            files: host::file_provider(),
            storage_name: host.storage.get_value(),
            whole_page: use_context(),
            uses_touch: MediaQuery::new("(pointer: coarse)").matches() && host.hud.get_untracked(),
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

    /// Passes on what the client has done, and how it stands now.
    fn publish(&mut self) {
        for effect in self.client.take_effects() {
            effects::apply(effect, self.signals, &self.host, &self.elements, &self.devices);
        }
        let presentation = self.client.presentation();
        self.devices.set_pointer_role(presentation.pointer_role);
        presentation::write(presentation, self.signals);
    }

    fn page_state(&self) -> PageState {
        PageState {
            menu: self.signals.menu.state(),
            is_still: self.host.still.get_untracked(),
            has_panel: self.host.panel.get_untracked(),
            pauses_on_blur: self.host.pause_on_blur.get_untracked(),
            is_inspecting: self.signals.inspection.read_untracked().is_open,
            prefers_reduced_motion: self.reduced_motion.matches(),
        }
    }
}
