use leptos::prelude::*;
use leptos_doom::{Billboard, Doom, DoomHandle, Pickup};

#[component]
pub fn Arcade() -> impl IntoView {
    let game = DoomHandle::new();
    let (clicks, set_clicks) = signal(0);
    let (news, set_news) = signal(String::new());
    let tell = move |item: Pickup| set_news.set(item.message);

    view! {
        <Doom iwad="freedoom1.wad" map="E1M1" handle=game
            on_pickup=tell accept_files=true>
            <Billboard x=-40.0 y=340.0 map="E1M1">
                <button on:click=move |_| *set_clicks.write() += 1>
                    "A Leptos button. Clicks: " {clicks}
                </button>
            </Billboard>
        </Doom>
        <p>
            "Health " {game.health()}
            ", kills " {move || game.kills().get().to_string()}
            ". " {news}
        </p>
        <button on:click=move |_| game.start_map("E1M2")>
            "Go to E1M2"
        </button>
    }
}
