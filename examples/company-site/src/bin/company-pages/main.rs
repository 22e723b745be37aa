//! The program that shows the pages. It has no engine, so their text comes at once.

mod lazy_game;

use company_site::Page;
use leptos::prelude::*;

use self::lazy_game::LazyGame;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(Site);
}

#[component]
fn Site() -> impl IntoView {
    let page = Page::at(&location().pathname().unwrap_or_default());
    document().set_title(&format!("{} | Threshold Doors", page.name()));
    let link = |other: Page| {
        view! { <a href=other.href() aria-current=(other == page).then_some("page")>{other.name()}</a> }
    };
    view! {
        <header class="masthead">
            <a class="brand" href=Page::Home.href()>"Threshold"</a>
            <nav aria-label="Site">{Page::LINKED.map(link)}</nav>
        </header>
        <main>{page.view(view! { <LazyGame page /> }.into_any())}</main>
        <footer class="small-print">
            "Threshold Doors is made up. The game is leptos-doom, under the GPL, and its art is Freedoom's ("
            <a href="freedoom-licence.txt">"licence"</a> ", " <a href="freedoom-credits.txt">"credits"</a> ")."
        </footer>
    }
}
