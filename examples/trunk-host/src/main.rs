//! Two games on one page, and a scoreboard that their handles feed. Run it with `scripts/example trunk-host`.

use leptos::prelude::*;
use leptos_doom::solids::Place;
use leptos_doom::{Billboard, Doom, DoomHandle, Model, Pickup, View, WallPanel};

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let left = DoomHandle::new();
    let right = DoomHandle::new();
    let has_right = RwSignal::new(true);
    let is_paused = RwSignal::new(false);
    let name = RwSignal::new(String::from("Left"));
    let last_event = RwSignal::new(String::new());
    let own_hud = move || view! { <p class="own-hud">"♥ " {right.health()}</p> };

    view! {
        <h1>"Two games"</h1>
        <p>
            <label>"Name " <input bind:value=name /></label>
            <label><input type="checkbox" bind:checked=is_paused /> " Pause the left game"</label>
            <label><input type="checkbox" bind:checked=has_right /> " Show the right game"</label>
            <button on:click=move |_| left.start_map("E1M2")>"Go to E1M2"</button>
            <button on:click=move |_| left.set_view(View::Follow)>"Watch from behind"</button>
        </p>
        <div class="games">
            <Doom
                iwad="freedoom1.wad"
                map="E1M1"
                no_monsters=true
                handle=left
                paused=is_paused
                on_level_start=move |map| last_event.set(format!("Entered {map}"))
                on_pickup=move |item: Pickup| last_event.set(item.message)
            >
                <Signs name />
            </Doom>
            <Show when=move || has_right.get()>
                <Doom iwad="freedoom2.wad" map="MAP01" handle=right custom_hud=own_hud />
            </Show>
        </div>
        <table>
            <tr><th>"Game"</th><th>"State"</th><th>"Map"</th><th>"Health"</th><th>"Ammo"</th><th>"Kills"</th></tr>
            <Score name game=left />
            <Score name="Right" game=right />
        </table>
        <p role="log">{last_event}</p>
        <Model src="house.obj" label="The same house, on its own" />
    }
}

#[component]
fn Score(#[prop(into)] name: Signal<String>, game: DoomHandle) -> impl IntoView {
    view! {
        <tr>
            <th>{name}</th>
            <td>{move || game.state().get().to_string()}</td>
            <td>{game.map()}</td>
            <td>{game.health()}</td>
            <td>{game.ammo()}</td>
            <td>{move || game.kills().get().to_string()}</td>
        </tr>
    }
}

/// The host's own components, inside the level.
#[component]
fn Signs(name: RwSignal<String>) -> impl IntoView {
    let clicks = RwSignal::new(0);
    view! {
        <Billboard x=-40.0 y=340.0 map="E1M1">
            <button class="sign" on:click=move |_| *clicks.write() += 1>"Clicks: " {clicks}</button>
        </Billboard>
        <WallPanel line=564 map="E1M1">
            <p class="sign">{name} " was here"</p>
        </WallPanel>
        <Model src="house.obj" height=24.0 at=Place::at(-30.0, 250.0).turned(-60.0).on_map("E1M1") />
    }
}
