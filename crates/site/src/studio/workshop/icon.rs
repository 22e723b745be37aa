//! The workshop's icons.

use leptos::prelude::*;

/// A line drawing of 24 by 24 units.
#[derive(Clone, Copy)]
pub enum Icon {
    Arrow,
    Close,
    Copy,
    Cube,
    Cut,
    Draw,
    Erase,
    Fill,
    Fit,
    Import,
    Levels,
    Line,
    Look,
    Lower,
    Minus,
    Outline,
    Pan,
    Paste,
    Play,
    Plus,
    Raise,
    Rectangle,
    Redo,
    Select,
    Share,
    Trash,
    Turn,
    Undo,
}

impl Icon {
    /// The icon's element.
    pub fn view(self) -> impl IntoView {
        let fill = if matches!(self, Self::Play | Self::Rectangle) { "currentColor" } else { "none" };
        view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=self.path() fill=fill /></svg> }
    }

    fn path(self) -> &'static str {
        match self {
            Self::Arrow => "M4 12h15M13 6l6 6-6 6",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Cube => "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
            Self::Cut => {
                "M7 3l8 13M17 3L9 16M4 18a3 3 0 1 0 6 0 3 3 0 1 0-6 0M14 18a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
            }
            Self::Draw => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
            Self::Erase => "M8 20l-5-5L14 4l7 7-9 9M8 10l7 7M8 20h13",
            Self::Fill => "M10 3l8 8-7 7-8-8 6-6M3.5 11H18M20 15l-2 4a2 2 0 0 0 4 0z",
            Self::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Self::Import => "M12 3v12M7 10l5 5 5-5M4 16v4h16v-4",
            Self::Levels => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
            Self::Line => "M6 18L18 6M3 18h3v3H3zM18 3h3v3h-3z",
            Self::Look => "M2 12q10-13 20 0-10 13-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
            Self::Lower => "M3 8h6v6h6v6h6M18 3v8M15 8l3 3 3-3",
            Self::Minus => "M5 12h14",
            Self::Outline => "M4 5h16v14H4z",
            Self::Pan => "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
            Self::Paste => "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h6",
            Self::Play => "M7 5l12 7-12 7z",
            Self::Plus => "M5 12h14M12 5v14",
            Self::Raise => "M3 20h6v-6h6V8h6M6 11V3M3 6l3-3 3 3",
            Self::Rectangle => "M4 5h16v14H4z",
            Self::Redo => "M15 4l5 5-5 5M20 9H9a5 5 0 0 0 0 10h4",
            Self::Select => "M4 7V4h3M11 4h2M17 4h3v3M20 11v2M20 17v3h-3M13 20h-2M7 20H4v-3M4 13v-2",
            Self::Share => "M12 15V3M7 8l5-5 5 5M5 13v7h14v-7",
            Self::Trash => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Turn => "M19.5 14A8 8 0 1 1 19 8M20 3v5.5h-5.5",
            Self::Undo => "M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4",
        }
    }
}

/// A button that shows only an icon. Its label is for screen readers and for a pointer that rests on it.
#[component]
pub fn IconButton(icon: Icon, #[prop(into)] label: Signal<String>) -> impl IntoView {
    view! { <button type="button" class="quiet icon-button" aria-label=label title=label>{icon.view()}</button> }
}
