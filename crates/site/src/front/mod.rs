//! `/`: the parts of the front page that need the program. All else is in `pages/front.html`.

mod continue_link;
mod demo;

use leptos::portal::Portal;
use leptos::prelude::*;
use wasm_bindgen::UnwrapThrowExt;

use self::continue_link::ContinueLink;
use self::demo::Demo;
use crate::offline::OfflineStatus;

/// Puts each part into the element that the HTML has for it.
#[component]
pub fn FrontPage() -> impl IntoView {
    [
        part("demo", || view! { <Demo /> }.into_any()),
        part("continue", || view! { <ContinueLink /> }.into_any()),
        part("offline", || view! { <OfflineStatus /> }.into_any()),
    ]
}

fn part(id: &str, content: fn() -> AnyView) -> AnyView {
    view! { <Portal mount=document().get_element_by_id(id).unwrap_throw()>{content()}</Portal> }.into_any()
}
