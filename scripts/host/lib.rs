//! A host that uses every name in the first release's docs/embedding.md and docs/models.md.
//!
//! It stands for the sites that are already written, so add to it, but do not change it to follow the crate.

use leptos::prelude::*;
use leptos_doom::solids::{Assembly, Barrel, Cuboid, Material, Model, Place, Plane, Tube, Up};
use leptos_doom::{Billboard, Doom, DoomError, DoomHandle, GameState, Key, LevelResult, Look};
use leptos_doom::{Pickup, Position, Tally, View, WallPanel, Weapon};

/// The page that scripts/try-package plays.
#[component]
pub fn Smallest() -> impl IntoView {
    view! { <Doom iwad="/freedoom1.wad" map="E1M1" /> }
}

#[component]
pub fn EveryProp() -> impl IntoView {
    let flag = RwSignal::new(false);
    let view = RwSignal::new(View::Spectator);
    let log = RwSignal::new(String::new());
    view! {
        <Doom iwad="/freedoom1.wad" />
        <Doom iwad="/freedoom2.wad" grid="#######\n#P..L.#\n#.i..E#\n#######" />
        <Doom iwad="/freedoom2.wad" grid=log view=View::Follow look=Look::Classic paused=true hud=false />
        <Doom
            iwad="/freedoom1.wad"
            pwads=vec!["/level.wad".to_string()]
            map="E1M1"
            skill=4
            demo="DEMO1"
            resume=true
            no_monsters=true
            x=-40.0
            y=340.0
            angle=90.0
            accept_files=true
            storage="my-game"
            view=view
            look=Look::Enhanced
            paused=flag
            muted=flag
            hud=flag
            panel=flag
            still=flag
            autofocus=true
            pause_on_blur=true
            link_page="/play"
            custom_hud=|| view! { <p>"My HUD"</p> }
            on_level_start=move |map: String| log.set(map)
            on_level_end=move |LevelResult { map, time, kills, items, secrets, .. }| {
                log.set(format!("{map} {} {kills} {items} {secrets}", time.as_secs()))
            }
            on_death=move |()| flag.set(true)
            on_pickup=move |Pickup { weapon, key, message, .. }| log.set(format!("{weapon:?} {key:?} {message}"))
            on_error=move |error: DoomError| log.set(error.to_string())
        />
    }
}

#[component]
pub fn Handle() -> impl IntoView {
    let game = DoomHandle::new();
    let _: Signal<GameState> = game.state();
    let _: Signal<Option<String>> = game.map();
    let _: Signal<View> = game.view();
    let _: Signal<Position> = game.position();
    let _: [Signal<i32>; 2] = [game.health(), game.armor()];
    let _: Signal<Option<i32>> = game.ammo();
    let _: Signal<Option<Weapon>> = game.weapon();
    let _: Signal<Vec<Key>> = game.keys();
    let _: [Signal<Tally>; 3] = [game.kills(), game.items(), game.secrets()];
    view! {
        <Doom iwad="/freedoom1.wad" map="E1M1" handle=game />
        <p>"Health: " {game.health()}</p>
        <button on:click=move |_| game.start_map("E1M2")>"Skip"</button>
        <button on:click=move |_| game.set_paused(true)>"Pause"</button>
        <button on:click=move |_| game.set_view(View::Follow)>"Follow"</button>
    }
}

#[component]
pub fn InTheLevel() -> impl IntoView {
    view! {
        <Doom iwad="/freedoom1.wad" map="E1M1">
            <Billboard x=-40.0 y=340.0 map="E1M1"><button>"Press me"</button></Billboard>
            <WallPanel line=577 map="E1M1"><p>"Mind the door"</p></WallPanel>
        </Doom>
    }
}

#[component]
pub fn Solids() -> impl IntoView {
    let size = RwSignal::new(32.0);
    view! {
        <Model src="/house.obj" label="A house" />
        <leptos_doom::Model src="/house.obj" up=Up::Z />

        <Doom iwad="/freedoom1.wad" map="E1M1">
            <Model src="/statue.obj" height=72.0 at=Place::at(-40.0, 340.0).turned(90.0) />
            <Model src="/keg.obj" height=40.0 at=Place::of_things(2035) />
            <Assembly at=Place::at(-40.0, 260.0)>
                <Cuboid material=Material::Brick />
                <Tube radius=8.0 at=Place::default().raised(32.0) />
            </Assembly>
        </Doom>

        <Assembly label="Every shape">
            <Plane width=size height=8.0 material=Material::Texture("/sign.png".into()) at=Place::default() />
            <Cuboid width=8.0 depth=size height=8.0 material=Material::Stone at=Place::default() />
            <Tube radius=size height=8.0 sides=6 material=Material::RoofTile />
            <Barrel radius=size height=8.0 sides=12 material=Material::Windows at=Place::default() />
            <Barrel material=Material::Colour([200, 30, 30]) />
        </Assembly>
    }
}
