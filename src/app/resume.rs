use leptos::prelude::*;

use super::link::play_link;
use crate::browser::Task;
use crate::ui::all_saves;

/// The games that the site serves itself.
const GAMES: [(&str, &str); 2] = [("freedoom1.wad", "Phase 1"), ("freedoom2.wad", "Phase 2")];

/// A link to the newest save, if there is one.
#[component]
pub fn Continue() -> impl IntoView {
    let newest = RwSignal::new(None);
    StoredValue::new_local(Task::spawn(async move {
        newest.set(all_saves().await.iter().find_map(|save| {
            let files = &save.header.as_ref().ok()?.wads.names;
            let (iwad, game) = GAMES.into_iter().find(|(iwad, _)| *files == [*iwad])?;
            let link = play_link(&[], &[("iwad", iwad), ("resume", "1")]);
            Some((link, format!("{game}, {}", save.map_and_date())))
        }));
    }));
    move || newest.get().map(|(link, place)| view! { <a href=link><strong>"Continue"</strong>{place}</a> })
}
