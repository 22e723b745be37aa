//! One file of the library.

use base64::prelude::{BASE64_STANDARD, Engine};
use doom_client::playback::clock;
use doom_content::files::{DemoCard, MapCard, Thumbnail};
use doom_engine::info::TICS_PER_SECOND;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::state::{Entry, LibraryState, PlayTarget};

/// A file's card: its picture, its buttons, its texts, its saves and scores, and links to its maps and demos.
pub fn entry_view(library: LibraryState, Entry { name, card, is_added, .. }: &Entry) -> AnyView {
    let progress = library.progress.read_untracked().with_file(name);
    let link = |target: PlayTarget, class: &'static str, content: AnyView| {
        let name = name.clone();
        view! { <a class=class href=move || library.link_to(&name, &target)>{content}</a> }.into_any()
    };
    let picture = card.title_picture.as_ref().map(|png| {
        let url = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
        view! { <img src=url alt=format!("Title picture of {name}") /> }
    });
    let maps: Vec<_> =
        card.maps.iter().map(|map| link(PlayTarget::Map(map.name.clone()), "map", map_view(map))).collect();
    let target_of = |demo: &DemoCard| {
        let is_lump = demo.name.starts_with("DEMO");
        PlayTarget::Demo(if is_lump { demo.name.clone() } else { format!("{name}{}", demo.name) })
    };
    let demos: Vec<_> =
        card.demos.iter().map(|demo| link(target_of(demo), "button", demo_text(demo).into_any())).collect();
    let demo_files =
        card.demos.first().map(|demo| demo_files_view(library, name, target_of(demo), card.has_wad_or_patch));
    let notices = (!card.notices.is_empty()).then(|| details_view("Notices", &card.notices.join("\n"), true));
    let texts = card.texts.iter().map(|(name, text)| details_view(name, text, false));
    let details: Vec<_> = notices.into_iter().chain(texts).collect();
    let size = match card.size {
        0..1_000_000 => format!("{} kB", card.size.div_ceil(1000)),
        size => format!("{}.{} MB", size / 1_000_000, size / 100_000 % 10),
    };
    let is_in_order = {
        let name = name.clone();
        move || library.is_in_load_order(&name)
    };
    let toggle = {
        let name = name.clone();
        move |_| library.toggle(&name)
    };
    let name_to_remove = name.clone();
    // After the first click of a double one, the next card has moved up under the pointer.
    let remove = move |event: MouseEvent| {
        if event.detail() <= 1 {
            library.remove(name_to_remove.clone());
        }
    };
    view! {
        <article class="card entry" class:added=*is_added aria-label=name.clone()>
            <header>
                {picture}
                <div>
                    <h2>{name.clone()}</h2>
                    <p class="note">{format!("{size}, {}", card.content)}</p>
                    <div class="actions">
                        {progress.continue_view()}
                        {card.has_wad_or_patch.then(|| link(PlayTarget::Whole, progress.play_class(), "Play".into_any()))}
                        <label hidden=!card.has_wad_or_patch>
                            <input
                                type="checkbox"
                                prop:checked=is_in_order
                                on:change=toggle
                            />
                            "In the load order"
                        </label>
                        <button type="button" on:click=remove>"Remove"</button>
                    </div>
                    <div class="actions" hidden=card.demos.is_empty()>{demos}</div>
                    {demo_files}
                    <div class="texts">{details}</div>
                </div>
            </header>
            {progress.view(name)}
            <div class="maps">{maps}</div>
        </article>
    }
    .into_any()
}

/// The line that says which files a card's demos play on. They can be changed for a file that has only demos.
fn demo_files_view(library: LibraryState, name: &str, target: PlayTarget, has_wad_or_patch: bool) -> AnyView {
    let name = name.to_owned();
    let name_to_change = name.clone();
    view! {
        <p class="actions">
            <span class="note">{move || format!("Demos play on: {}.", library.names_for_demo(&name, &target))}</span>
            <button type="button" hidden=has_wad_or_patch on:click=move |_| library.use_order_for_demos(name_to_change.clone())>
                "Use the load order instead"
            </button>
        </p>
    }
    .into_any()
}

/// A map's thumbnail, name and title.
fn map_view(MapCard { name, title, thumbnail }: &MapCard) -> AnyView {
    let side = u32::from(Thumbnail::SIDE) + 8;
    // A patch's title may number the map already, as in `E1M1: Outer Prison`.
    let is_number = |start: &str| start.ends_with(|last: char| last.is_ascii_digit());
    let title = match title.split_once(':') {
        Some((start, rest)) if is_number(start) => rest.trim(),
        _ => title.trim_start_matches(name.as_str()),
    };
    view! {
        <svg viewBox=format!("-4 -4 {side} {side}") aria-hidden="true">
            <path class="steps" d=thumbnail.steps.clone() />
            <path class="walls" d=thumbnail.walls.clone() />
        </svg>
        <strong>{name.clone()}</strong>
        " "
        <small>{title.to_owned()}</small>
    }
    .into_any()
}

/// The text of the link to a demo, such as `Watch DEMO1 (1:05)`.
fn demo_text(DemoCard { name, tics, players }: &DemoCard) -> String {
    let name = name.rsplit('/').next().filter(|name| !name.is_empty()).unwrap_or("the demo");
    let players = if *players > 1 { format!(", {players} players") } else { String::new() };
    format!("Watch {name} ({}{players})", clock(*tics as usize / TICS_PER_SECOND as usize))
}

/// A `<details>` element that holds a text.
fn details_view(name: &str, text: &str, is_open: bool) -> AnyView {
    let name = name.split_once('/').map_or(name, |(_, path)| path).to_owned();
    view! { <details open=is_open><summary>{name}</summary><pre tabindex="0">{text.to_owned()}</pre></details> }.into_any()
}
