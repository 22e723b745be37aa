use doom_client::saves::USUAL_STORAGE;
use doom_client::{Command, DoomError, LevelResult, Pickup, Start};
use doom_scene::{CameraMode, CameraPose, Look, View};
use leptos::html;
use leptos::prelude::*;

use crate::camera_props::follow_camera_props;
use crate::components::layout::Layout;
use crate::components::style::{Style, WriteCount};
use crate::game_loop::{Elements, Host, mount_game_loop};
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
/// A change to a prop that says which game to play (from `iwad` to `angle`) starts a new game. The game before is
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
    /// The map to start on, such as `E1M1` or `MAP01`. Without it, a demo or added maps, the game shows its title.
    #[prop(optional, into)]
    map: MaybeProp<String>,
    /// From 1, the easiest, to 5. Without it, 3.
    #[prop(optional, into)]
    skill: MaybeProp<u8>,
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
    /// Stops the game until it is `false` again.
    #[prop(optional, into)]
    paused: Signal<bool>,
    /// Silences effects and music.
    #[prop(optional, into)]
    muted: Signal<bool>,
    /// Shows the status bar, the weapon and messages. Without it, `true`.
    #[prop(into, default = true.into())]
    hud: Signal<bool>,
    /// Shows the panel of views while the pointer is free. Without it, `true`.
    #[prop(into, default = true.into())]
    panel: Signal<bool>,
    /// Lets the player drop WADs, zips, patches and demos on the game, or pick them from the panel.
    #[prop(optional)]
    accept_files: bool,
    /// The name under which saves, high scores and settings are stored. Without it, `leptos-doom`.
    #[prop(into, default = USUAL_STORAGE.into())]
    storage: String,
    /// Takes the keyboard focus when it is mounted.
    #[prop(optional)]
    autofocus: bool,
    /// Pauses when the focus leaves it, until the next click or game key.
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
    /// Called when the game cannot start or go on. The game also shows the error itself.
    #[prop(optional, into)]
    on_error: Option<Callback<DoomError>>,
    /// Any [`Billboard`](crate::Billboard)s, [`WallPanel`](crate::WallPanel)s and [`solids`](crate::solids) to put inside the level.
    #[prop(optional)]
    children: Option<Children>,
) -> AnyView {
    let signals = handle.map_or_else(GameSignals::default, |handle| handle.signals);
    let (root, picture) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let writes = WriteCount::default();
    signals.view.set(view.get_untracked());
    signals.look.set(look.get_untracked());
    let look = Memo::new(move |_| look.get());
    Effect::new(move || signals.look.set(look.get()));

    forward(signals, move || Command::Start {
        iwad: iwad.get(),
        pwads: pwads.get(),
        start: Start {
            grid: grid.get(),
            map: map.get(),
            skill: skill.get(),
            demo: demo.get(),
            tic: tic.get(),
            is_demo_paused: demo_paused.get(),
            resume: resume.get(),
            no_monsters: no_monsters.get(),
            x: x.get(),
            y: y.get(),
            degrees: angle.get(),
        },
    });
    forward(signals, move || Command::SetView(view.get()));
    follow_camera_props(signals, camera, camera_pose, landmarks);
    forward(signals, move || Command::SetPaused(paused.get()));
    forward(signals, move || Command::SetMuted(muted.get()));
    let host = Host {
        accept_files,
        panel,
        hud,
        storage: StoredValue::new(storage),
        autofocus,
        pause_on_blur,
        still,
        on_level_start,
        on_level_end,
        on_death,
        on_pickup,
        on_error,
    };
    mount_game_loop(signals, host, writes.clone(), move || {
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
                tabindex="0"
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
                <Layout picture hud custom_hud panel link_page accept_files children />
            </div>
        </leptos::context::Provider>
    }
    // A view with a type of its own would be compiled again in each host's crate.
    .into_any()
}

/// Sends a command now, and again whenever the props that it is made of give another.
fn forward(signals: GameSignals, command: impl Fn() -> Command + Send + Sync + 'static) {
    let command = Memo::new(move |_| command());
    Effect::new(move || signals.send(command.get()));
}
