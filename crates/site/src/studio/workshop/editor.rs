//! The workshop's state, which its components share as context.

use doom_grid::{Block, Cell, FIRST_MAP, Grid, Group, History, Place, Survey, Tile};
use glam::Vec2;
use leptos::prelude::*;
use leptos_doom::DoomHandle;

/// A larger level is compiled again only at the end of a stroke.
const MOST_LIVE_CELLS: usize = 32 * 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Paint(Tile),
    /// By this many steps.
    Raise(i8),
    Stamp(Block),
    Look,
    /// Leaves a finger free to scroll the plan.
    Scroll,
}

/// Where the 3D view stands, and where play begins, in place of the level's start.
#[derive(Clone, Copy, PartialEq)]
pub struct Eye {
    pub place: Place,
    pub degrees: f32,
}

#[derive(Clone, PartialEq)]
pub enum News {
    Remarks(Vec<String>),
    Refusal(String),
}

#[derive(Clone, Copy)]
pub struct Editor {
    pub history: RwSignal<History>,
    /// The grid to compile, survey and store.
    pub settled: Memo<Grid>,
    pub survey: Memo<Survey>,
    pub tool: RwSignal<Tool>,
    /// Quarter turns of a block.
    pub turns: RwSignal<usize>,
    pub cursor: RwSignal<Place>,
    pub is_stroking: RwSignal<bool>,
    pub eye: RwSignal<Option<Eye>>,
    pub is_playing: RwSignal<bool>,
    pub news: RwSignal<News>,
    pub game: DoomHandle,
}

impl Editor {
    pub fn new() -> Self {
        let (history, is_stroking) = (RwSignal::new(History::new(Self::blank_level())), RwSignal::new(false));
        let settled = Memo::new(move |old: Option<&Grid>| {
            let waiting = old.filter(|old| old.cells().len() > MOST_LIVE_CELLS && is_stroking.get());
            waiting.cloned().unwrap_or_else(|| history.read().grid().clone())
        });
        Self {
            history,
            settled,
            survey: Memo::new(move |_| Survey::of(&settled.read())),
            tool: RwSignal::new(Tool::Paint(Tile::WALL)),
            turns: RwSignal::new(0),
            cursor: RwSignal::new(Place::new(1, 1)),
            is_stroking,
            eye: RwSignal::new(None),
            is_playing: RwSignal::new(false),
            news: RwSignal::new(News::Remarks(Vec::new())),
            game: DoomHandle::new(),
        }
    }

    pub fn expect() -> Self {
        expect_context()
    }

    pub fn blank_level() -> Grid {
        let mut grid = Grid::room(16, 12);
        grid.paint(Place::new(2, 5), Tile::START);
        grid
    }

    pub fn open(self, opened: History, notices: Vec<String>) {
        self.change(|history| *history = opened);
        self.eye.set(None);
        self.cursor.set(Place::default());
        self.news.set(News::Remarks(notices));
    }

    /// Any change ends a game in progress.
    pub fn change(self, change: impl FnOnce(&mut History)) {
        if self.is_playing.get_untracked() {
            self.switch_mode();
        }
        self.history.update(change);
    }

    /// Uses a tool on a cell. Within a stroke it adds to the last step of the history.
    pub fn apply(self, tool: Tool, place: Place, is_within_stroke: bool) {
        let edit = |change: &dyn Fn(&mut Grid)| {
            self.change(|history| {
                _ = if is_within_stroke { history.amend(change) } else { history.edit(change) }
            })
        };
        match tool {
            Tool::Paint(tile) => edit(&|grid| grid.paint(place, tile)),
            Tool::Raise(steps) => edit(&|grid| {
                let raised = |cell: Cell| Cell { height: cell.height.saturating_add_signed(steps), ..cell };
                grid.get(place).into_iter().for_each(|cell| grid.set(place, raised(cell)));
            }),
            Tool::Stamp(block) if !is_within_stroke => {
                edit(&|grid| grid.stamp(&block.grid(self.turns.get_untracked()), place))
            }
            Tool::Look if is_within_stroke => self.look_towards(place.centre()),
            Tool::Look => self.eye.set(Some(Eye { place, degrees: self.degrees() })),
            Tool::Stamp(_) | Tool::Scroll => {}
        }
        if tool == Tool::Paint(Tile::START) {
            self.eye.set(None);
        }
    }

    /// The block, or with any other tool the view, clockwise.
    pub fn rotate(self) {
        match self.tool.get_untracked() {
            Tool::Stamp(_) => *self.turns.write() += 1,
            _ => self.eye.set(self.player_place().map(|place| Eye { place, degrees: self.degrees() - 45.0 })),
        }
    }

    /// The eye, unless something now stands where it was put.
    pub fn free_eye(self) -> Option<Eye> {
        let eye = self.eye.get()?;
        let tile = self.settled.read().get(eye.place)?.tile;
        (tile == Tile::START || matches!(tile.group(), Group::Ground | Group::Items)).then_some(eye)
    }

    /// Editing goes on from where the player stands.
    pub fn switch_mode(self) {
        let was_playing = self.is_playing.get_untracked();
        self.is_playing.set(!was_playing);
        self.news.set(News::Remarks(Vec::new()));
        if was_playing {
            let is_alive = self.game.health().get_untracked() > 0;
            let eye =
                self.player_place().filter(|_| is_alive).map(|place| Eye { place, degrees: self.degrees() });
            self.restart_from(eye);
        }
    }

    pub fn restart_from(self, eye: Option<Eye>) {
        let before = untrack(|| self.free_eye());
        self.eye.set(eye);
        // The game starts again by itself only when one of its props changes.
        if before.is_none() && untrack(|| self.free_eye()).is_none() {
            self.game.start_map(FIRST_MAP.to_string());
        }
    }

    fn look_towards(self, target: Vec2) {
        let turned = |eye: Eye| Eye { degrees: (target - eye.place.centre()).to_angle().to_degrees(), ..eye };
        self.eye.update(|eye| *eye = eye.map(turned));
    }

    fn player_place(self) -> Option<Place> {
        let player = self.game.position().get_untracked();
        self.settled.read_untracked().place_at(Vec2::new(player.x, player.y))
    }

    fn degrees(self) -> f32 {
        self.game.position().get_untracked().angle.to_degrees()
    }
}
