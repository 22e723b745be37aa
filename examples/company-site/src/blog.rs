//! A blog post with the game inline.

use leptos::prelude::*;
use leptos_doom::Doom;

/// A game that is a picture until it is clicked, and fetches no data before that. Its panel fits any column.
#[component]
pub fn InlineGame(link_page: Option<String>) -> impl IntoView {
    view! {
        <Doom
            iwad="packs/freedoom1.wad.pack"
            map="E1M1"
            x=832.0
            y=384.0
            angle=90.0
            no_monsters=true
            poster="blog-poster.jpg"
            poster_label="Try the door"
            pause_on_blur=true
            link_page
        />
    }
}

#[component]
pub fn BlogPage(children: Children) -> impl IntoView {
    view! {
        <article class="text">
            <p class="kicker">"From the workshop"</p>
            <h1>"Why our doors go up"</h1>
            <p class="intro">"A hinge is a fine thing until somebody runs at it. So we left it out."</p>
            <p>
                "A door that swings needs a quarter of a circle of empty floor, and it always swings towards "
                "whoever has both hands full. A door that rises needs only a ceiling, and most buildings have one."
            </p>
            <h2>"It is really a room"</h2>
            <p>
                "Each of ours is a very thin room whose ceiling rests on its floor. When you press it, the ceiling "
                "climbs by two units in each thirty-fifth of a second, and stops just short of its neighbours."
            </p>
            <p>
                "It then waits a little over four seconds. If it meets a head on the way down, it goes up again. "
                "Our crushers are a separate product."
            </p>
            <h2>"See for yourself"</h2>
            <p>"Walk up to this one with W, and press Space."</p>
            <figure>
                <div class="framed poster">{children()}</div>
                <figcaption>"A rising door in the first level of Freedoom."</figcaption>
            </figure>
            <p>"Choose Follow in the panel to watch it from outside, as our fitters do."</p>
        </article>
    }
}
