//! The workshop's state, which its components share as context.

use doom_grid::{Analysis, Block, Cell, FIRST_MAP, Grid, GridPosition, History, Tile, TileGroup};
use glam::Vec2;
use leptos::prelude::*;
use leptos_doom::DoomHandle;

/// The size of the largest level that is compiled during a stroke. A larger one waits for the stroke's end.
const MAX_LIVE_CELLS: usize = 32 * 32;

/// What a press on the plan does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// Puts this tile in a cell.
    Paint(Tile),
    /// Raises a cell by this many steps, or lowers it.
    Raise(i8),
    /// Puts down a ready-made block of cells.
    Stamp(Block),
    /// Places the viewpoint.
    Look,
    /// Leaves a finger free to scroll the plan.
    Scroll,
}

/// Where the 3D view stands, and where play begins, in place of the level's start.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewpoint {
    pub place: GridPosition,
    pub degrees: f32,
}

/// The outcome of the last command, as the report shows it.
#[derive(Clone, PartialEq)]
pub enum Feedback {
    Notices(Vec<String>),
    Error(String),
}

/// The level that is being edited, and the state of the tools.
#[derive(Clone, Copy)]
pub struct Editor {
    /// The grid as it is drawn, with its steps for Undo and Redo.
    pub history: RwSignal<History>,
    /// The grid to compile, survey and store. In a large level it stays as it was until a stroke ends.
    pub committed: Memo<Grid>,
    /// The level's totals and warnings.
    pub analysis: Memo<Analysis>,
    pub tool: RwSignal<Tool>,
    /// How many quarter turns a stamped block gets.
    pub turns: RwSignal<usize>,
    pub cursor: RwSignal<GridPosition>,
    /// Whether a pointer is drawing.
    pub is_stroking: RwSignal<bool>,
    /// The viewpoint that the user has placed, if there is one.
    pub viewpoint: RwSignal<Option<Viewpoint>>,
    pub is_playing: RwSignal<bool>,
    pub feedback: RwSignal<Feedback>,
    pub game: DoomHandle,
}

impl Editor {
    /// An editor with a blank level.
    pub fn new() -> Self {
        let history = RwSignal::new(History::new(Self::blank_level()));
        let is_stroking = RwSignal::new(false);
        let committed = Memo::new(move |old: Option<&Grid>| match old {
            Some(old) if old.cells().len() > MAX_LIVE_CELLS && is_stroking.get() => old.clone(),
            _ => history.read().grid().clone(),
        });
        Self {
            history,
            committed,
            analysis: Memo::new(move |_| Analysis::of(&committed.read())),
            tool: RwSignal::new(Tool::Paint(Tile::WALL)),
            turns: RwSignal::new(0),
            cursor: RwSignal::new(GridPosition::new(1, 1)),
            is_stroking,
            viewpoint: RwSignal::new(None),
            is_playing: RwSignal::new(false),
            feedback: RwSignal::new(Feedback::Notices(Vec::new())),
            game: DoomHandle::new(),
        }
    }

    /// The editor that the workshop's page provides as context.
    pub fn expect() -> Self {
        expect_context()
    }

    /// An empty room with a start.
    pub fn blank_level() -> Grid {
        let mut grid = Grid::room(16, 12);
        grid.paint(GridPosition::new(2, 5), Tile::START);
        grid
    }

    /// Replaces the level and its history, and shows the notices about it.
    pub fn open(self, opened: History, notices: Vec<String>) {
        self.change(|history| *history = opened);
        self.viewpoint.set(None);
        self.cursor.set(GridPosition::default());
        self.feedback.set(Feedback::Notices(notices));
    }

    /// Changes the history, which ends a game in progress.
    pub fn change(self, change: impl FnOnce(&mut History)) {
        if self.is_playing.get_untracked() {
            self.switch_mode();
        }
        self.history.update(change);
    }

    /// Uses a tool on a cell. Within a stroke it adds to the last step of the history.
    pub fn apply(self, tool: Tool, place: GridPosition, is_within_stroke: bool) {
        let edit = |change: &dyn Fn(&mut Grid)| {
            self.change(|history| {
                if is_within_stroke {
                    history.amend(change);
                } else {
                    history.edit(change);
                }
            })
        };
        match tool {
            Tool::Paint(tile) => edit(&|grid| grid.paint(place, tile)),
            Tool::Raise(steps) => edit(&|grid| {
                if let Some(cell) = grid.get(place) {
                    grid.set(place, Cell { height: cell.height.saturating_add_signed(steps), ..cell });
                }
            }),
            Tool::Stamp(block) if !is_within_stroke => {
                edit(&|grid| grid.stamp(&block.grid(self.turns.get_untracked()), place))
            }
            Tool::Look if is_within_stroke => self.look_towards(place.centre()),
            Tool::Look => self.viewpoint.set(Some(Viewpoint { place, degrees: self.player_degrees() })),
            Tool::Stamp(_) | Tool::Scroll => {}
        }
        if tool == Tool::Paint(Tile::START) {
            self.viewpoint.set(None);
        }
    }

    /// Turns the block clockwise or, with any other tool, the view.
    pub fn rotate(self) {
        match self.tool.get_untracked() {
            Tool::Stamp(_) => *self.turns.write() += 1,
            _ => self.viewpoint.set(
                self.player_place().map(|place| Viewpoint { place, degrees: self.player_degrees() - 45.0 }),
            ),
        }
    }

    /// The viewpoint, unless something now stands where it was put.
    pub fn usable_viewpoint(self) -> Option<Viewpoint> {
        let viewpoint = self.viewpoint.get()?;
        let tile = self.committed.read().get(viewpoint.place)?.tile;
        (tile == Tile::START || matches!(tile.group(), TileGroup::Ground | TileGroup::Items))
            .then_some(viewpoint)
    }

    /// Switches between playing and editing. Editing goes on from where the player stands.
    pub fn switch_mode(self) {
        let was_playing = self.is_playing.get_untracked();
        self.is_playing.set(!was_playing);
        self.feedback.set(Feedback::Notices(Vec::new()));
        if was_playing {
            let is_alive = self.game.health().get_untracked() > 0;
            let viewpoint = if is_alive {
                self.player_place().map(|place| Viewpoint { place, degrees: self.player_degrees() })
            } else {
                None
            };
            self.restart_from(viewpoint);
        }
    }

    /// Starts the level again from a viewpoint, or from its own start.
    pub fn restart_from(self, viewpoint: Option<Viewpoint>) {
        let before = untrack(|| self.usable_viewpoint());
        self.viewpoint.set(viewpoint);
        // The game starts again by itself only when one of its props changes.
        if before.is_none() && untrack(|| self.usable_viewpoint()).is_none() {
            self.game.start_map(FIRST_MAP.to_string());
        }
    }

    fn look_towards(self, target: Vec2) {
        let turned = |viewpoint: Viewpoint| Viewpoint {
            degrees: (target - viewpoint.place.centre()).to_angle().to_degrees(),
            ..viewpoint
        };
        self.viewpoint.update(|viewpoint| *viewpoint = viewpoint.map(turned));
    }

    fn player_place(self) -> Option<GridPosition> {
        let player = self.game.position().get_untracked();
        self.committed.read_untracked().place_at(Vec2::new(player.x, player.y))
    }

    fn player_degrees(self) -> f32 {
        self.game.position().get_untracked().angle.to_degrees()
    }
}
