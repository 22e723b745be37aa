//! The pages for making things. Each is loaded afresh, so they need no router.

mod dropped;
mod models;
mod workshop;

use leptos::prelude::*;

use self::models::ModelsPage;
use self::workshop::WorkshopPage;

#[component]
pub fn Studio() -> impl IntoView {
    provide_context(super::PACKS);
    let path = location().pathname().unwrap_or_default();
    match path.trim_end_matches("index.html").ends_with("/models/") {
        true => view! { <ModelsPage /> }.into_any(),
        false => view! { <WorkshopPage /> }.into_any(),
    }
}
