//! The workshop's state, which its components share as context.

use doom_grid::{Analysis, Grid, GridPosition, Tile};
use doom_workshop::{Brush, History, Session, Tool, Viewpoint, Viewport};
use glam::Vec2;
use leptos::prelude::*;
use leptos_doom::{DoomHandle, LevelResult};

use super::dialog::DialogName;
use super::messages::Messages;

/// What the user is doing with the level.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Editing,
    /// Playing it from a viewpoint, or else from its start.
    Testing(Option<Viewpoint>),
    /// Playing it as someone who was sent its link, and should not see the plan yet.
    Visiting,
}

/// The level that is being edited, and the state of the page around it.
#[derive(Clone, Copy)]
pub struct Editor {
    pub session: RwSignal<Session>,
    /// The level as the plan shows it, with any stroke that is under way.
    pub shown: Memo<Grid>,
    /// The level to store, survey and play. It stays as it was until a stroke ends.
    pub committed: Memo<Grid>,
    /// The level's totals and warnings.
    pub analysis: Memo<Analysis>,
    pub tool: Memo<Tool>,
    pub brush: Memo<Brush>,
    /// The level's own start.
    pub start: Memo<Viewpoint>,
    /// The viewpoint that the user has placed, if there is one.
    pub placed_viewpoint: RwSignal<Option<Viewpoint>>,
    /// The same, unless something now stands there.
    pub viewpoint: Memo<Option<Viewpoint>>,
    pub viewport: RwSignal<Viewport>,
    pub mode: RwSignal<Mode>,
    pub is_playing: Memo<bool>,
    /// How the game ended, from the exit until the next one begins.
    pub result: RwSignal<Option<LevelResult>>,
    pub dialog: RwSignal<Option<DialogName>>,
    /// Whether a narrow screen shows the 3D view and the settings, in place of the tools.
    pub shows_details: RwSignal<bool>,
    pub shows_density: RwSignal<bool>,
    /// Whether the game has the enhanced look.
    pub is_lit: RwSignal<bool>,
    pub messages: Messages,
    pub game: DoomHandle,
}

impl Editor {
    /// An editor with a blank level.
    pub fn new() -> Self {
        let session = RwSignal::new(Session::new(History::new(Self::blank_level())));
        let committed = Memo::new(move |_| session.read().history().grid().clone());
        let placed_viewpoint = RwSignal::new(None::<Viewpoint>);
        let mode = RwSignal::new(Mode::Editing);
        Self {
            session,
            shown: Memo::new(move |_| session.read().grid().clone()),
            committed,
            analysis: Memo::new(move |_| Analysis::of(&committed.read())),
            tool: Memo::new(move |_| session.read().tool()),
            brush: Memo::new(move |_| session.read().brush()),
            start: Memo::new(move |_| Viewpoint::start_of(&committed.read())),
            placed_viewpoint,
            viewpoint: Memo::new(move |_| placed_viewpoint.get().filter(|it| it.is_free(&committed.read()))),
            viewport: RwSignal::default(),
            mode,
            is_playing: Memo::new(move |_| mode.get() != Mode::Editing),
            result: RwSignal::new(None),
            dialog: RwSignal::new(None),
            shows_details: RwSignal::new(false),
            shows_density: RwSignal::new(false),
            is_lit: RwSignal::new(true),
            messages: Messages::new(),
            game: DoomHandle::new(),
        }
    }

    /// The editor that the workshop's page provides as context.
    pub fn expect() -> Self {
        expect_context()
    }

    /// An empty room with a start.
    pub fn blank_level() -> Grid {
        let mut grid = Grid::room(13, 11);
        grid.paint(GridPosition::new(2, 5), Tile::START);
        grid
    }

    /// Replaces the level and its history.
    pub fn open(self, history: History) {
        self.change(|session| session.open(history));
        self.set_mode(Mode::Editing);
        self.placed_viewpoint.set(None);
        self.viewport.update(Viewport::fit);
    }

    /// Carries out a command of the user's. The message about the one before goes.
    pub fn change(self, change: impl FnOnce(&mut Session)) {
        self.messages.clear();
        self.session.update(change);
    }

    /// Plays the level from its start.
    pub fn play(self) {
        self.set_mode(Mode::Testing(None));
    }

    /// Plays the level from the viewpoint, unless the player would be trapped there.
    pub fn play_from_viewpoint(self) {
        match self.viewpoint.get_untracked() {
            Some(viewpoint) if viewpoint.is_a_trap(&self.committed.read_untracked()) => {
                self.play();
                self.messages
                    .notify("You begin at the start, since there is no way out from where you stood.");
            }
            viewpoint => self.set_mode(Mode::Testing(viewpoint)),
        }
    }

    /// Begins the game that is being played again.
    pub fn restart(self) {
        self.result.set(None);
        self.game.restart();
        self.game.focus();
    }

    /// Goes back to editing. The 3D view stays where a player who was testing the level got to.
    pub fn edit(self) {
        let player = self.game.position().get_untracked();
        let is_midway = matches!(self.mode.get_untracked(), Mode::Testing(_))
            && self.result.read_untracked().is_none()
            && self.game.health().get_untracked() > 0;
        let viewpoint = match self.committed.read_untracked().place_at(Vec2::new(player.x, player.y)) {
            Some(place) if is_midway && place != self.start.get_untracked().place => {
                Some(Viewpoint { place, degrees: player.angle.to_degrees() })
            }
            _ => None,
        };
        self.placed_viewpoint.set(viewpoint);
        self.set_mode(Mode::Editing);
    }

    /// Switches between editing and playing.
    pub fn set_mode(self, mode: Mode) {
        self.change(Session::cancel);
        self.result.set(None);
        self.mode.set(mode);
    }
}
