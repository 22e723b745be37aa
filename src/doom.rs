mod bindings;
mod camera_props;
mod features;

use doom_browser::Synthesizer;
use doom_client::saves::USUAL_STORAGE;
use doom_client::{AfterExit, Command, DoomError, GameState, LevelResult, Pickup, Prefetch, Screen, Start};
use doom_engine::sim::Compatibility;
use doom_scene::{CameraMode, CameraPose, Look, View};
use leptos::html;
use leptos::prelude::*;

use self::bindings::{before_early_commands, follow, forward, write_back};
use self::camera_props::follow_camera_props;
use self::features::{HAS_BARS, report_missing_features};
use crate::Room;
use crate::components::layout::Layout;
use crate::components::poster::Poster;
use crate::components::style::{Style, WriteCount};
use crate::game_loop::{Elements, Host, call, mount_game_loop};
use crate::handle::DoomHandle;
use crate::signals::GameSignals;

/// The game. It fills its container's width, and its height too; where that has none, it is 4:3.
///
/// ```
/// # use leptos::prelude::*;
/// use leptos_doom::Doom;
///
/// #[component]
/// fn Arcade() -> impl IntoView {
///     view! { <Doom iwad="/freedoom1.wad" /> }
/// }
/// ```
///
/// A change to a prop that says which game to play (from `iwad` to `record`) starts a new game. The game before is
/// kept as an autosave, as is one that is unmounted.
#[component]
#[inline(never)]
pub fn Doom(
    /// The URL of the game's data, such as Freedoom's `freedoom1.wad`.
    #[prop(into)]
    iwad: Signal<String>,
    /// The URLs of WADs, zips and DeHackEd patches to lay over the IWAD, in order. Without `map`, the game
    /// starts on their first map.
    #[prop(optional, into)]
    pwads: Signal<Vec<String>>,
    /// A level as text, with `#` for a wall, `.` for floor, `P` for the start and `E` for the exit. It takes the
    /// place of the first map, and is made for `freedoom2.wad`. `docs/workshop.md` gives the format.
    #[prop(optional, into)]
    grid: MaybeProp<String>,
    /// The title of the `grid` level, on the automap and the tally.
    #[prop(optional, into)]
    grid_title: MaybeProp<String>,
    /// The map to start on, such as `E1M1` or `MAP01`. Without it, a demo or added maps, the game shows its title.
    #[prop(optional, into)]
    map: MaybeProp<String>,
    /// From 1, the easiest, to 5. Without it, 3.
    #[prop(optional, into)]
    skill: MaybeProp<u8>,
    /// The rules of a new game. Without it, those that the files call for. A demo or a save has its own.
    #[prop(optional, into)]
    complevel: MaybeProp<Compatibility>,
    /// A demo to play instead: a lump such as `DEMO1`, or a URL on the page's own origin.
    #[prop(optional, into)]
    demo: MaybeProp<String>,
    /// Starts a demo with the game as it is after this tic, counted from 0. With `still`, it stays there.
    #[prop(optional, into)]
    tic: MaybeProp<u32>,
    /// Starts a demo paused, until the viewer plays it.
    #[prop(optional, into)]
    demo_paused: Signal<bool>,
    /// Loads the newest save in place of showing the title, if there is one.
    #[prop(optional, into)]
    resume: Signal<bool>,
    /// Leaves the monsters out.
    #[prop(optional, into)]
    no_monsters: Signal<bool>,
    /// Where the player starts, in map units, in place of the map's own start.
    #[prop(optional, into)]
    x: MaybeProp<f32>,
    /// Where the player starts, in map units, in place of the map's own start.
    #[prop(optional, into)]
    y: MaybeProp<f32>,
    /// Which way the player faces at the start, in degrees: 0 is east and 90 north.
    #[prop(optional, into)]
    angle: MaybeProp<f32>,
    /// Records each new game, so that a [`LevelResult`] has its `demo`.
    #[prop(optional, into)]
    record: Signal<bool>,
    /// The server on which the player can open a room, or the room to join. The room's game takes the place of this one.
    #[prop(optional, into)]
    room: MaybeProp<Room>,
    /// Lets the player type cheat codes. Without it, `true`.
    #[prop(into, default = true.into())]
    cheats: Signal<bool>,
    /// What follows when the player leaves a level by an exit. Without it, the tally and the next level.
    #[prop(optional, into)]
    after_exit: Signal<AfterExit>,
    /// Plays a demo again when it ends, from its `tic` if it has one.
    #[prop(optional, into)]
    loop_demo: Signal<bool>,
    /// The view to begin in and to change to. The player can choose another.
    #[prop(optional, into)]
    view: Signal<View>,
    /// The camera to begin with and to change to, which also decides the view. The player can choose another.
    #[prop(optional, into)]
    camera: MaybeProp<CameraMode>,
    /// Where a camera outside the player begins, and where it flies when this changes. Its mode goes on from there.
    #[prop(optional, into)]
    camera_pose: MaybeProp<CameraPose>,
    /// Marks keys, locked doors and exits in the follow and spectator views. The player can change that.
    #[prop(optional, into)]
    landmarks: Signal<bool>,
    /// The look to begin in and to change to. The player can choose the other.
    #[prop(optional, into)]
    look: Signal<Look>,
    /// The view, bound both ways, in place of `view`: the player's choice is written to it.
    #[prop(optional)]
    bind_view: Option<RwSignal<View>>,
    /// The look, bound both ways, in place of `look`: the player's choice is written to it.
    #[prop(optional)]
    bind_look: Option<RwSignal<Look>>,
    /// Stops the game until it is `false` again.
    #[prop(optional, into)]
    paused: Signal<bool>,
    /// Silences effects and music.
    #[prop(optional, into)]
    muted: Signal<bool>,
    /// What makes the music. Without it, the [`Synthesizer`] of the context, or else the built-in one.
    // A default is compiled only where the prop is left out, so a host that always gives it links no synthesiser.
    #[prop(default = use_context().unwrap_or_default())]
    synthesizer: Synthesizer,
    /// Shows the status bar, the weapon and messages. Without it, `true`.
    #[prop(into, default = true.into())]
    hud: Signal<bool>,
    /// Shows the panel of views while the pointer is free. Without it, `true`.
    #[prop(into, default = HAS_BARS.into())]
    panel: Signal<bool>,
    /// The URL of a picture. A game that is mounted with one shows it as a button, and fetches nothing until that is
    /// pressed.
    #[prop(optional, into)]
    poster: MaybeProp<String>,
    /// Waits for a click as `poster` does, with or without a picture.
    #[prop(optional)]
    start_on_click: bool,
    /// The text of the poster's button. Without it, `Play`.
    #[prop(optional, into)]
    poster_label: MaybeProp<String>,
    /// With `false` the game is only a picture: it takes no input but the handle's, shows no controls, and stores
    /// nothing. Without it, `true`.
    #[prop(into, default = true.into())]
    interactive: Signal<bool>,
    /// Which pieces of a pack are fetched before they are needed. Without it, those of the next level, or in a
    /// [`WholePage`](crate::WholePage) all.
    #[prop(optional, into)]
    prefetch: MaybeProp<Prefetch>,
    /// Stores the player's game and his recordings as they go. Without it, `true`.
    #[prop(into, default = true.into())]
    autosave: Signal<bool>,
    /// Lets the player drop WADs, zips, patches and demos on the game, or pick them from the panel.
    #[prop(optional)]
    accept_files: bool,
    /// The name under which saves, high scores and settings are stored. Without it, `leptos-doom`.
    #[prop(into, default = USUAL_STORAGE.into())]
    storage: String,
    /// Takes the keyboard focus when it is mounted, except in an iframe that does not have the focus.
    #[prop(optional)]
    autofocus: bool,
    /// Pauses the player's game when the focus leaves it, until the next click or game key.
    #[prop(optional, into)]
    pause_on_blur: Signal<bool>,
    /// Freezes each level after its first tic, for pictures.
    #[prop(optional, into)]
    still: Signal<bool>,
    /// The page that the panel's "Copy link" leads to. Without it, this one.
    #[prop(optional, into)]
    link_page: MaybeProp<String>,
    /// Lets the host read the game's state and command it.
    #[prop(optional)]
    handle: Option<DoomHandle>,
    /// Takes the place of the status bar and the messages. It lies over the whole picture.
    #[prop(optional, into)]
    custom_hud: Option<ViewFn>,
    /// Called with a level's name when it begins, after a death too.
    #[prop(optional, into)]
    on_level_start: Option<Callback<String>>,
    /// Called when the player leaves a level by an exit.
    #[prop(optional, into)]
    on_level_end: Option<Callback<LevelResult>>,
    /// Called when the player dies.
    #[prop(optional, into)]
    on_death: Option<Callback<()>>,
    /// Called when the player picks something up.
    #[prop(optional, into)]
    on_pickup: Option<Callback<Pickup>>,
    /// Called when a demo plays to its end, each time round.
    #[prop(optional, into)]
    on_demo_end: Option<Callback<()>>,
    /// Called with the bytes of a save that the handle has asked for, or that the player has made.
    #[prop(optional, into)]
    on_save: Option<Callback<Vec<u8>>>,
    /// Called when a saved game takes over, whoever asked for it.
    #[prop(optional, into)]
    on_load: Option<Callback<()>>,
    /// Called when the game has started again, by the handle or by `after_exit`.
    #[prop(optional, into)]
    on_restart: Option<Callback<()>>,
    /// Called with `true` when the focus enters the game, and with `false` when it leaves.
    #[prop(optional, into)]
    on_focus_change: Option<Callback<bool>>,
    /// Called when something has failed. The game also shows the error itself.
    #[prop(optional, into)]
    on_error: Option<Callback<DoomError>>,
    /// Any [`Billboard`](crate::Billboard)s, [`WallPanel`](crate::WallPanel)s and [`solids`](crate::solids) to put inside the level.
    #[prop(optional)]
    children: Option<Children>,
) -> AnyView {
    let signals = handle.map_or_else(GameSignals::default, |handle| handle.signals);
    let (root, picture) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let writes = WriteCount::default();
    let shows_poster = start_on_click || poster.read_untracked().is_some();
    if shows_poster {
        signals.state.set(GameState::Poster);
        signals.screen.set(Screen::Level);
    }
    let view = bind_view.map_or(view, Signal::from);
    signals.view.set(view.get_untracked());
    follow(signals.look, bind_look.map_or(look, Signal::from));
    follow(signals.is_still, still);
    follow(signals.is_inert, Signal::derive(move || !interactive.get()));
    write_back(signals.view, bind_view);
    write_back(signals.look, bind_look);
    Effect::watch(
        move || signals.has_focus.get(),
        move |&has_focus, _, _| call(on_focus_change, has_focus),
        false,
    );
    report_missing_features(signals, panel);
    let panel = Signal::derive(move || panel.get() && interactive.get());

    let start = move || Command::Start {
        iwad: iwad.get(),
        pwads: pwads.get(),
        start: Start {
            grid: grid.get(),
            grid_title: grid_title.get(),
            map: map.get(),
            skill: skill.get(),
            complevel: complevel.get(),
            demo: demo.get(),
            tic: tic.get(),
            is_demo_paused: demo_paused.get(),
            resume: resume.get(),
            no_monsters: no_monsters.get(),
            x: x.get(),
            y: y.get(),
            degrees: angle.get(),
            record: record.get(),
        },
    };
    before_early_commands(signals, || {
        forward(signals, start);
        forward(signals, move || Command::SetView(view.get()));
        follow_camera_props(signals, camera, camera_pose, landmarks);
        forward(signals, move || Command::SetPaused(paused.get()));
        forward(signals, move || Command::SetMuted(muted.get()));
    });
    let host = Host {
        accept_files,
        panel,
        hud,
        storage: StoredValue::new(storage),
        autofocus,
        pause_on_blur,
        shows_poster,
        cheats,
        autosave,
        loop_demo,
        after_exit,
        prefetch,
        on_level_start,
        on_level_end,
        on_death,
        on_pickup,
        on_demo_end,
        on_save,
        on_load,
        on_restart,
        on_error,
    };
    mount_game_loop(signals, host, synthesizer, writes.clone(), move || {
        Some(Elements { root: root.get()?.into(), picture: picture.get()?.into() })
    });

    let player = move || {
        let player = signals.player.get();
        let style =
            Style::new().set("--player-x", player.x).set("--player-y", player.y).set("--player-z", player.z);
        style.set("--player-angle", player.angle)
    };
    // A context of its own keeps a neighbouring game from seeing this one's.
    view! {
        <leptos::context::Provider value=signals>
            {provide_context(writes)}
            <div
                class="doom"
                node_ref=root
                tabindex=move || if signals.state.get() == GameState::Poster { "-1" } else { "0" }
                inert=signals.is_inert
                role="application"
                aria-label="DOOM"
                data-state=move || signals.state.get().to_string()
                data-map=move || signals.map.get().map(|map| map.to_string())
                data-view=move || signals.view.get().to_string()
                data-look=move || signals.look.get().to_string()
                data-instance=signals.instance
                data-inspect=move || signals.inspection.read().attribute()
                style=player
            >
                <Layout picture hud custom_hud panel link_page room accept_files children />
                <Poster image=poster label=poster_label />
            </div>
        </leptos::context::Provider>
    }
    // A view with a type of its own would be compiled again in each host's crate.
    .into_any()
}
