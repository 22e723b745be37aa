mod commands;

use std::time::Duration;

use doom_client::room::RoomPlayer;
use doom_client::{GameState, Tally, time_of_tics};
use doom_engine::info::Weapon;
use doom_engine::sim::Key;
use doom_scene::{CameraMode, CameraPose, Look, Status, View};
use leptos::prelude::*;

use crate::Position;
use crate::signals::GameSignals;

/// Lets a host watch and steer one [`Doom`](crate::Doom).
///
/// Its signals exist before the game does, with zeroes and `None`s, and belong to the component that makes it.
///
/// ```
/// # use leptos::prelude::*;
/// use leptos_doom::{Doom, DoomHandle, View};
///
/// #[component]
/// fn Arcade() -> impl IntoView {
///     let game = DoomHandle::new();
///     view! {
///         <Doom iwad="/freedoom1.wad" map="E1M1" handle=game />
///         <p>"Health: " {game.health()}</p>
///         <button on:click=move |_| game.set_view(View::Follow)>"Follow"</button>
///     }
/// }
/// ```
#[derive(Clone, Copy)]
pub struct DoomHandle {
    pub(crate) signals: GameSignals,
    health: Memo<i32>,
    armor: Memo<i32>,
    ammo: Memo<Option<i32>>,
    weapon: Memo<Option<Weapon>>,
    keys: Memo<Vec<Key>>,
    kills: Memo<Tally>,
    items: Memo<Tally>,
    secrets: Memo<Tally>,
    map: Memo<Option<String>>,
    title: Memo<Option<String>>,
    time: Memo<Duration>,
    players: Memo<Vec<RoomPlayer>>,
}

impl Default for DoomHandle {
    fn default() -> Self {
        Self::new()
    }
}

impl DoomHandle {
    /// Give it to one game as its `handle` prop.
    pub fn new() -> Self {
        fn part<T: Default + PartialEq + Send + Sync + 'static>(
            signals: GameSignals,
            of: fn(&Status) -> T,
        ) -> Memo<T> {
            Memo::new(move |_| signals.status.read().as_ref().map(of).unwrap_or_default())
        }
        let signals = GameSignals::default();
        Self {
            signals,
            health: part(signals, |status| status.health),
            armor: part(signals, |status| status.armor),
            ammo: part(signals, |status| status.ammo),
            weapon: part(signals, |status| Some(status.weapon)),
            keys: part(signals, |status| {
                status.keys.iter().filter(|(_, has)| **has).map(|(key, _)| key).collect()
            }),
            kills: part(signals, |status| status.kills.into()),
            items: part(signals, |status| status.items.into()),
            secrets: part(signals, |status| status.secrets.into()),
            map: Memo::new(move |_| signals.map.get().map(|map| map.to_string())),
            title: Memo::new(move |_| {
                let map = signals.map.get()?;
                Some(signals.graphics.read().as_ref()?.art().assets.level_title(map))
            }),
            time: Memo::new(move |_| time_of_tics(signals.tics.get())),
            players: Memo::new(move |_| {
                signals
                    .room
                    .view
                    .read()
                    .as_ref()
                    .map(|view| view.present_players().to_vec())
                    .unwrap_or_default()
            }),
        }
    }

    /// What the game is doing.
    pub fn state(&self) -> Signal<GameState> {
        self.signals.state.into()
    }

    /// The level's name, such as `E1M1`.
    pub fn map(&self) -> Signal<Option<String>> {
        self.map.into()
    }

    /// The level's title, such as `E1M1: Outer Prison`, or the `grid_title`.
    pub fn title(&self) -> Signal<Option<String>> {
        self.title.into()
    }

    /// The level's time, which leaves out pauses. It changes 35 times a second.
    pub fn time(&self) -> Signal<Duration> {
        self.time.into()
    }

    /// The same time in tics.
    pub fn tics(&self) -> Signal<u32> {
        self.signals.tics.into()
    }

    /// Whether the focus is within the game.
    pub fn has_focus(&self) -> Signal<bool> {
        self.signals.has_focus.into()
    }

    /// Whether the game has stopped because it is scrolled out of view, hidden or without a size.
    pub fn is_off_screen(&self) -> Signal<bool> {
        self.signals.is_off_screen.into()
    }

    /// The present look, whoever chose it.
    pub fn look(&self) -> Signal<Look> {
        self.signals.look.into()
    }

    /// The present view, whoever chose it.
    pub fn view(&self) -> Signal<View> {
        self.signals.view.into()
    }

    /// The mode of the camera, whoever chose it. `None` in first person.
    pub fn camera(&self) -> Signal<Option<CameraMode>> {
        self.signals.camera_mode.into()
    }

    /// Where the camera is, or where it is flying to. `None` in first person.
    pub fn camera_pose(&self) -> Signal<Option<CameraPose>> {
        self.signals.camera_pose.into()
    }

    /// Changes on every frame in which the player moves.
    pub fn position(&self) -> Signal<Position> {
        self.signals.player.into()
    }

    /// In percent; 0 when dead.
    pub fn health(&self) -> Signal<i32> {
        self.health.into()
    }

    /// In percent.
    pub fn armor(&self) -> Signal<i32> {
        self.armor.into()
    }

    /// For the weapon in hand. `None` when it needs none.
    pub fn ammo(&self) -> Signal<Option<i32>> {
        self.ammo.into()
    }

    /// The weapon in hand. `None` until a level has begun.
    pub fn weapon(&self) -> Signal<Option<Weapon>> {
        self.weapon.into()
    }

    /// The keys that the player holds.
    pub fn keys(&self) -> Signal<Vec<Key>> {
        self.keys.into()
    }

    /// The players of the game's room, in the order of their seats. Without a room there are none.
    pub fn players(&self) -> Signal<Vec<RoomPlayer>> {
        self.players.into()
    }

    /// Monsters killed on this level.
    pub fn kills(&self) -> Signal<Tally> {
        self.kills.into()
    }

    /// Bonuses and power-ups taken on this level.
    pub fn items(&self) -> Signal<Tally> {
        self.items.into()
    }

    /// Secret areas entered on this level.
    pub fn secrets(&self) -> Signal<Tally> {
        self.secrets.into()
    }
}
