//! The 404 page: a room with the site's links on its walls.

use leptos::prelude::*;
use leptos_doom::{Doom, Side, WallPanel};

use crate::Page;

const LOBBY: &str = include_str!("lobby.txt");

/// The room. Its pack is made with `leptos-doom pack --grid`, and has little that it does not show.
#[component]
pub fn Lobby() -> impl IntoView {
    view! {
        <Doom
            iwad="packs/freedoom2.wad.pack"
            grid=LOBBY
            x=160.0
            y=-184.0
            angle=90.0
            panel=false
            autosave=false
            custom_hud=|| view! { <span class="sight"></span> }
        >
            <Sign page=Page::Blog column=1 />
            <Sign page=Page::Home column=2 />
            <Sign page=Page::Challenge column=3 />
        </Doom>
    }
}

/// A link on the north wall. A free pointer clicks it, and a player uses it or shoots it.
#[component]
fn Sign(page: Page, column: usize) -> impl IntoView {
    let href = StoredValue::new(page.href());
    let follow = move |()| _ = location().set_href(&href.read_value());
    view! {
        <WallPanel cell=(column, 1) side=Side::North width=56.0 height=100.0 elevation=0.0
            on_use=follow on_shoot=follow>
            <a class="sign" href=href.get_value()>{page.name()}</a>
        </WallPanel>
    }
}

#[component]
pub fn NotFoundPage(children: Children) -> impl IntoView {
    view! {
        <div class="text">
            <p class="kicker">"Error 404"</p>
            <h1>"This door leads nowhere"</h1>
            <p>"These three do. Click a sign, shoot it, or walk up to it and press Space."</p>
            <div class="framed">{children()}</div>
        </div>
    }
}
