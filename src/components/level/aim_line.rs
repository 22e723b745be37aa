use leptos::prelude::*;

use crate::components::style::Style;
use crate::signals::GameSignals;

/// The line that shows a camera outside the player where a shot would go. Its sheet is `aim-line.css`.
#[component]
pub fn AimLine() -> impl IntoView {
    let aim = GameSignals::expect().aim;
    let has_aim = Memo::new(move |_| aim.read().is_some());
    let style = move || {
        let aim = aim.get().unwrap_or_default();
        Style::of_line(aim.start.truncate(), aim.end.truncate())
            .set("--start-z", aim.start.z)
            .set("--end-z", aim.end.z)
            .set("--opacity", aim.opacity)
    };
    view! {
        <Show when=move || has_aim.get()>
            <doom-aim-line style=style>
                <doom-face />
            </doom-aim-line>
        </Show>
    }
}
