//! The pages for making things. Each is loaded afresh, so they need no router.

mod dropped;
mod embed;
mod models;
mod workshop;

use leptos::prelude::*;
use leptos_doom::{provide_element_script, provide_files};

use self::embed::EmbedPage;
use self::models::ModelsPage;
use self::workshop::WorkshopPage;
use crate::files::SiteFiles;

/// The root component of the workshop and of the pages for models and embedding. The address decides which it shows.
#[component]
pub fn Studio() -> impl IntoView {
    provide_files(SiteFiles);
    provide_element_script("element/leptos-doom.js");
    let path = location().pathname().unwrap_or_default();
    let folder = path.trim_end_matches("index.html");
    if folder.ends_with("/embed/") {
        view! { <EmbedPage /> }.into_any()
    } else if folder.ends_with("/models/") {
        view! { <ModelsPage /> }.into_any()
    } else {
        view! { <WorkshopPage /> }.into_any()
    }
}
