//! The pages that a player does without, which are a program of their own.

mod dropped;
mod embed;
mod models;
mod source_code;
mod workshop;

use leptos::prelude::*;

use self::embed::EmbedPage;
use self::models::ModelsPage;
use self::workshop::WorkshopPage;
use crate::app::{page_or_game, provide_site};
use crate::library::LibraryPage;
use crate::navigation::page_name;
use crate::saves::SavesPage;

/// The root component of the library, the saves, the workshop, and the pages for models and embedding.
#[component]
pub fn Studio() -> impl IntoView {
    provide_site();
    match page_name().as_str() {
        "library" => page_or_game(|| view! { <LibraryPage /> }.into_any()),
        "saves" => page_or_game(|| view! { <SavesPage /> }.into_any()),
        "embed" => page_or_game(|| view! { <EmbedPage /> }.into_any()),
        "models" => view! { <ModelsPage /> }.into_any(),
        _ => view! { <WorkshopPage /> }.into_any(),
    }
}
