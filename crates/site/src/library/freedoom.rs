//! The cards of the two games that come with the site.

use leptos::prelude::*;

use super::progress::AllProgress;
use crate::files::FREEDOOM;

/// The picture and the summary of each of [`FREEDOOM`].
const DETAILS: [(&str, &str); 2] = [
    ("images/phase-1.webp", "Four episodes of 36 maps in all. It comes with the site."),
    ("images/phase-2.webp", "One campaign of 32 maps, with more monsters. It comes with the site."),
];

/// Both games, each with its saves and scores.
pub fn freedoom_view(all: &AllProgress) -> AnyView {
    let card = |((iwad, phase), (picture, summary)): ((&str, &str), (&'static str, &'static str))| {
        let title = format!("Freedoom: {phase}");
        let progress = all.of_iwad_alone(iwad);
        view! {
            <section class="card" aria-label=title.clone()>
                <img src=picture alt="" width="800" height="450" />
                <h2>{title.clone()}</h2>
                <p class="note">{summary}</p>
                <p class="actions">
                    {progress.continue_view()}
                    <a class=progress.play_class() href=format!("play/?iwad={iwad}")>"Play"</a>
                </p>
                {progress.view(&title)}
            </section>
        }
    };
    view! { <div class="freedoom">{FREEDOOM.into_iter().zip(DETAILS).map(card).collect_view()}</div> }
        .into_any()
}
