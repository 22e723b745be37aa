//! The components that a game's first picture does without. The site and the element download them after it.

use doom_client::MapMode;
use doom_content::files::WadChoice;
use doom_lazy::lazy;
use leptos::prelude::*;

use super::level::ExtraSurfaces;
use super::menu::MenuDialog;
use super::overlay::{Fizzle, MapBar, MapElement};
use super::screens::WadChooser;
use super::when::When;
use crate::signals::GameSignals;
use crate::signals::level::LevelRows;

/// A function for each of those components. Nothing else may name one, or it would be in the first download.
pub struct Extras {
    pub surfaces: fn(LevelRows) -> AnyView,
    pub menu: fn() -> AnyView,
    pub map: fn(MapMode) -> AnyView,
    pub map_bar: fn() -> AnyView,
    pub fizzle: fn() -> AnyView,
    pub wad_chooser: fn(WadChoice) -> AnyView,
    #[cfg(feature = "demo-bar")]
    pub demo_bar: fn() -> AnyView,
    #[cfg(feature = "panel")]
    pub panel: super::panel::PanelExtras,
}

lazy! {
    #[module = extras]
    pub static EXTRAS: Extras = Extras {
        surfaces: |rows| view! { <ExtraSurfaces rows /> }.into_any(),
        menu: || view! { <MenuDialog /> }.into_any(),
        map: |mode| view! { <MapElement mode /> }.into_any(),
        map_bar: || view! { <MapBar /> }.into_any(),
        fizzle: || view! { <Fizzle /> }.into_any(),
        wad_chooser: |wad_choice| view! { <WadChooser wad_choice /> }.into_any(),
        #[cfg(feature = "demo-bar")]
        demo_bar: || view! { <super::demo_bar::DemoBar /> }.into_any(),
        #[cfg(feature = "panel")]
        panel: super::panel::PANEL_EXTRAS,
    };
}

/// A function that gives a view of the extras.
pub struct ExtraView(Box<dyn Fn(&Extras) -> AnyView + Send + Sync>);

impl<F: Fn(&Extras) -> AnyView + Send + Sync + 'static> From<F> for ExtraView {
    fn from(view: F) -> Self {
        Self(Box::new(view))
    }
}

/// Shows one of the extras while a condition holds, as soon as they are here.
#[component]
pub fn Extra(#[prop(into)] when: Signal<bool>, #[prop(into)] view: ExtraView) -> AnyView {
    let status = GameSignals::expect().extras;
    let is_true = move || when.get() && status.require();
    view! { <When is_true>{EXTRAS.get().map(&view.0)}</When> }.into_any()
}
