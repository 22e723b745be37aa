//! `/embed`: an example of `<Doom>` in a host's page.

use leptos::prelude::*;

mod example;

const SOURCE: &str = include_str!("embed/example.rs");

/// The page that shows the example running, beside its source.
#[component]
pub fn EmbedPage() -> impl IntoView {
    view! {
        <main class="page embed">
            <p><a href="./">"leptos-doom"</a></p>
            <h1>"DOOM in your Leptos site"</h1>
            <p class="lead">
                "Run "<code>"cargo add leptos-doom"</code>", serve a WAD, and write "
                <code>"<Doom iwad=\"/freedoom1.wad\"/>"</code>". There is no style sheet or script to copy. "
                "This example also reads the game's signals, and puts a button inside the level."
            </p>
            <div class="side-by-side">
                <section aria-label="Live example"><example::Arcade /></section>
                <section aria-label="Its source">
                    <pre tabindex="0"><code>{SOURCE}</code></pre>
                </section>
            </div>
        </main>
    }
}
