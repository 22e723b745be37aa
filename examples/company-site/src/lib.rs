//! A small company's site, with a game on each of its four pages. Run it with `scripts/example company-site`.
//!
//! It is built as two programs. `company-pages` shows the text, and calls nothing that needs the engine, so the linker
//! leaves the engine out. `company-games` has the games, and is loaded when one comes into view.

mod blog;
mod challenge;
mod home;
mod not_found;

use leptos::prelude::*;

/// A page of the site.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Home,
    Blog,
    Challenge,
    NotFound,
}

/// Context for a site that is shown inside another: the text that goes before each link's path.
#[derive(Clone, Copy)]
pub struct LinkPrefix(pub &'static str);

impl Page {
    /// The pages that the site links to.
    pub const LINKED: [Self; 3] = [Self::Home, Self::Blog, Self::Challenge];

    /// The page that a path leads to, with or without its last slash.
    pub fn at(path: &str) -> Self {
        let is_there = |page: &Self| page.path().trim_end_matches('/') == path.trim_end_matches('/');
        Self::LINKED.into_iter().find(is_there).unwrap_or(Self::NotFound)
    }

    pub fn path(self) -> &'static str {
        match self {
            Self::Home => "/",
            Self::Blog => "/blog/",
            Self::Challenge => "/challenge/",
            Self::NotFound => "/no-such-page/",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "Home",
            Self::Blog => "Blog",
            Self::Challenge => "Challenge",
            Self::NotFound => "Page not found",
        }
    }

    /// The address for a link to the page.
    pub fn href(self) -> String {
        let prefix = use_context::<LinkPrefix>().map_or("", |prefix| prefix.0);
        format!("{prefix}{}", self.path())
    }

    /// The page's text, with `game` where its game belongs.
    pub fn view(self, game: AnyView) -> AnyView {
        match self {
            Self::Home => view! { <home::HomePage>{game}</home::HomePage> }.into_any(),
            Self::Blog => view! { <blog::BlogPage>{game}</blog::BlogPage> }.into_any(),
            Self::Challenge => {
                view! { <challenge::ChallengePage>{game}</challenge::ChallengePage> }.into_any()
            }
            Self::NotFound => view! { <not_found::NotFoundPage>{game}</not_found::NotFoundPage> }.into_any(),
        }
    }

    /// The page's game. `link_page` is where the panel's Copy link leads.
    pub fn game(self, link_page: Option<String>) -> AnyView {
        match self {
            Self::Home => view! { <home::Banner /> }.into_any(),
            Self::Blog => view! { <blog::InlineGame link_page /> }.into_any(),
            Self::Challenge => view! { <challenge::Challenge /> }.into_any(),
            Self::NotFound => view! { <not_found::Lobby /> }.into_any(),
        }
    }
}
