//! `/`: the front page.

use leptos::prelude::*;

use super::import::DropHint;
use super::offline::OfflineStatus;
use super::resume::ContinueLink;

/// The front page, with links to the games and to the other pages.
#[component]
pub fn HomePage() -> impl IntoView {
    view! {
        <main class="page home">
            <h1>"leptos-doom"</h1>
            <p class="lead">
                "The whole of DOOM, drawn by CSS. Every wall, floor, monster and rocket is a DOM node "
                "that a Leptos component renders from signals."
            </p>
            <nav class="games" aria-label="Games">
                <ContinueLink />
                <a href="play/?iwad=freedoom1.wad&map=E1M1">
                    <strong>"Play Freedoom: Phase 1"</strong>
                    "Four episodes, 36 maps"
                </a>
                <a href="play/?iwad=freedoom2.wad&map=MAP01">
                    <strong>"Play Freedoom: Phase 2"</strong>
                    "One campaign, 32 maps"
                </a>
            </nav>
            <DropHint />
            <ul class="more">
                <li>
                    "Start from the title and choose a skill: "<a href="play/?iwad=freedoom1.wad">"Phase 1"</a>" or "
                    <a href="play/?iwad=freedoom2.wad">"Phase 2"</a>
                </li>
                <li><a href="library/">"Your library of WADs"</a></li>
                <li><a href="saves/">"Your saves, and a backup of everything"</a></li>
                <li><a href="play/?iwad=freedoom1.wad&demo=DEMO1&view=follow">"Watch a demo from above"</a></li>
                <li><a href="play/?iwad=freedoom2.wad&map=MAP01&look=enhanced">"Play with light maps and shadows"</a></li>
                <li><a href="workshop/" rel="external">"Draw a level in the workshop"</a></li>
                <li><a href="models/" rel="external">"Turn a 3D model into HTML and CSS"</a></li>
                <li><a href="embed/" rel="external">"Put it in your own Leptos site"</a></li>
            </ul>
            <OfflineStatus />
            <footer>
                "The levels, art and sound are "<a href="https://freedoom.github.io/">"Freedoom"</a>
                "'s, by its contributors, under the BSD licence. The code is under the GPL, version 2 or later."
            </footer>
        </main>
    }
}
