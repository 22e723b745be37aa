//! The front page, whose banner plays a demo.

use leptos::prelude::*;
use leptos_doom::{CameraMode, CameraPose, Doom, DoomHandle, View};

use crate::Page;

/// The banner shows the demo from this tic to its end.
const FIRST_TIC: u32 = 900;
const GALLERY: CameraPose =
    CameraPose { x: -600.0, y: -450.0, z: -100.0, angle: 110.0, tilt: 50.0, distance: 1000.0 };

/// A picture that moves. It takes no scroll, wheel, focus or key, and only the page's buttons steer it.
#[component]
pub fn Banner() -> impl IntoView {
    let game = DoomHandle::new();
    let paused = RwSignal::new(prefers_stillness());
    let rounds = RwSignal::new(1);
    let camera_button = move |name, mode, pose: Option<CameraPose>| {
        let choose = move |_| {
            game.set_camera(mode);
            if let Some(pose) = pose {
                game.set_camera_pose(pose);
            }
        };
        let is_chosen = move || (game.camera().get() == Some(mode)).to_string();
        view! { <button aria-pressed=is_chosen on:click=choose>{name}</button> }
    };

    view! {
        <Doom
            iwad="packs/freedoom1.wad.pack"
            demo="DEMO1"
            tic=FIRST_TIC
            loop_demo=true
            on_demo_end=move |()| *rounds.write() += 1
            interactive=false
            hud=false
            muted=true
            view=View::Follow
            camera=CameraMode::Chase
            paused
            handle=game
        />
        <div class="banner-controls" role="group" aria-label="The banner">
            <span>"Take " {rounds}</span>
            {camera_button("Chase", CameraMode::Chase, None)}
            {camera_button("Orbit", CameraMode::Orbit, None)}
            {camera_button("Gallery", CameraMode::Map, Some(GALLERY))}
            <button on:click=move |_| paused.set(!paused.get())>
                {move || if paused.get() { "Play" } else { "Pause" }}
            </button>
        </div>
    }
}

fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

#[component]
pub fn HomePage(children: Children) -> impl IntoView {
    view! {
        <div class="banner">
            <div class="banner-game">{children()}</div>
            <div class="banner-text">
                <h1>"Doors that open under pressure"</h1>
                <p>"Tested where visitors do not knock."</p>
                <a class="call" href=Page::Challenge.href()>"Race through three"</a>
            </div>
        </div>
        <div class="cards">
            <section>
                <h2>"Rising"</h2>
                <p>"Goes straight up, waits four seconds, and comes down. It thinks again if you are in the way."</p>
            </section>
            <section>
                <h2>"Locked"</h2>
                <p>"Comes in red, blue and yellow. We leave the key at the far end of the building."</p>
            </section>
            <section>
                <h2>"Secret"</h2>
                <p>"Looks just like your wall. Most owners find theirs within a year."</p>
            </section>
        </div>
    }
}
