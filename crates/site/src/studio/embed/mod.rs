//! `/embed`: the pages of `examples/company-site`, each running beside its source.

mod first_game;

use company_site::{LinkPrefix, Page};
use leptos::prelude::*;
use web_sys::UrlSearchParams;

use self::first_game::FirstGame;
use super::source_code::SourceCode;

/// A file's name and text.
type Source = (&'static str, &'static str);

macro_rules! sources {
    ($($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../../../examples/company-site/src/", $name)))),+]
    };
}

/// One of the things that the page can show.
struct Exhibit {
    /// Without one, it is the smallest game.
    page: Option<Page>,
    name: &'static str,
    summary: &'static str,
    sources: &'static [Source],
}

static EXHIBITS: [Exhibit; 5] = [
    Exhibit {
        page: None,
        name: "One component",
        summary: "A game, and one of its signals. The other four are the pages of a small company's site.",
        sources: &[("first_game.rs", include_str!("first_game.rs"))],
    },
    Exhibit {
        page: Some(Page::Home),
        name: "Hero banner",
        summary: "A demo that loops, under a camera that the page sets. It takes no scroll, focus or key.",
        sources: sources!["home.rs"],
    },
    Exhibit {
        page: Some(Page::Blog),
        name: "Blog post",
        summary: "A poster, and no game data until the click. On its own site, the post does not even fetch the \
                  engine until the reader scrolls to it.",
        sources: sources!["blog.rs", "bin/company-pages/lazy_game.rs", "bin/company-games.rs"],
    },
    Exhibit {
        page: Some(Page::Challenge),
        name: "Speedrun",
        summary: "The page's own clock and buttons. A clean run gives a demo, which a server can check.",
        sources: sources!["challenge.rs", "course.txt"],
    },
    Exhibit {
        page: Some(Page::NotFound),
        name: "404 page",
        summary: "A level written as text, with the site's links on its wall.",
        sources: sources!["not_found.rs", "lobby.txt"],
    },
];

/// The page that shows the exhibit which its `page` parameter names.
#[component]
pub fn EmbedPage() -> impl IntoView {
    provide_context(LinkPrefix("embed/?page="));
    let query = UrlSearchParams::new_with_str(&location().search().unwrap_or_default());
    let page = query.ok().and_then(|query| query.get("page")).map(|path| Page::at(&path));
    let shown = EXHIBITS.iter().find(|exhibit| exhibit.page == page).unwrap_or(&EXHIBITS[0]);
    let tab = |exhibit: &Exhibit| {
        let href = exhibit.page.map_or("embed/".into(), Page::href);
        view! { <a class="button" href=href aria-current=(exhibit.page == page).then_some("page")>{exhibit.name}</a> }
    };
    let source = |(index, &(name, text)): (usize, &Source)| {
        view! { <SourceCode name text is_open=index == 0 /> }
    };
    let running = match page {
        Some(page) => {
            view! { <div class="company">{page.view(page.game(Some("play/".into())))}</div> }.into_any()
        }
        None => view! { <FirstGame /> }.into_any(),
    };

    view! {
        <main class="page embed">
            <header class="page-heading">
                <div>
                    <h1>"DOOM in your site"</h1>
                    <p class="lead">"One Leptos component, or one script tag anywhere else."</p>
                </div>
            </header>
            <nav class="segments" aria-label="Examples">{EXHIBITS.each_ref().map(tab)}</nav>
            <p class="note">{shown.summary}</p>
            <div class="exhibit">
                <section aria-label="Live example">{running}</section>
                <section aria-label="Its source">{shown.sources.iter().enumerate().map(source).collect_view()}</section>
            </div>
            <p class="actions">
                <a class="button primary" href="manual/embedding.html">"Start with Leptos"</a>
                <a class="button" href="manual/element.html">"Start with a script tag"</a>
            </p>
            <p class="note">
                "In a checkout of the repository, "<code>"scripts/example company-site"</code>
                " builds and serves the company's site."
            </p>
        </main>
    }
}
