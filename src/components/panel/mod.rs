//! The panel: one row above the screen, and the drawer and the inspector that it opens beside the screen.

mod camera_buttons;
mod copy_link;
mod drawer;
mod embed_code;
mod game_buttons;
mod inspector;
mod pointed_surface;
mod source;

use doom_browser::{Listener, focus};
use doom_client::Command;
use doom_scene::View;
use leptos::html;
use leptos::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent};

use self::camera_buttons::{CameraButtons, CameraModes};
use self::drawer::Drawer;
use self::game_buttons::{FriendsButton, GameButtons};
use self::inspector::Inspector;
use super::extras::{Extra, Extras};
use super::hints::KeyLegend;
use super::icon::{self, Icon};
use super::icon_button::IconButton;
use super::inspection::Inspection;
use super::root_listeners::listen_to_root;
use super::when::When;
use crate::signals::GameSignals;

/// The panel's share of the [`Extras`].
pub struct PanelExtras {
    camera_controls: fn() -> AnyView,
    drawer: fn(RwSignal<bool>, MaybeProp<String>, bool) -> AnyView,
    inspector: fn(NodeRef<html::Div>, Signal<bool>) -> AnyView,
}

pub const PANEL_EXTRAS: PanelExtras = PanelExtras {
    camera_controls: || {
        view! { <CameraModes /> <div class="doom-camera-shortcuts"><CameraButtons /></div> }.into_any()
    },
    drawer: |is_open, link_page, accept_files| view! { <Drawer is_open link_page accept_files /> }.into_any(),
    inspector: |picture, is_hidden| view! { <Inspector picture is_hidden /> }.into_any(),
};

/// The panel. While the pointer is locked, its row lists the keys instead. Its sheet is `panel.css`.
///
/// The drawer has every button but the views and the inspector's. The row repeats those that it has room for.
#[component]
pub fn Panel(picture: NodeRef<html::Div>, link_page: MaybeProp<String>, accept_files: bool) -> AnyView {
    let signals = GameSignals::expect();
    let is_drawer_open = RwSignal::new(false);
    let has_drawer = Memo::new(move |had: Option<&bool>| had == Some(&true) || is_drawer_open.get());
    let is_inspecting = Memo::new(move |_| signals.inspection.read().is_open);
    let toggle_inspector = move || {
        is_drawer_open.set(false);
        signals.inspection.set(if is_inspecting.get_untracked() {
            Inspection::default()
        } else {
            Inspection::opened()
        });
    };
    on_cleanup(move || _ = signals.inspection.try_set(Inspection::default()));
    Effect::new(move || {
        if signals.is_pointer_locked.get() || signals.menu.is_shown() {
            is_drawer_open.set(false);
        }
    });
    Effect::watch(move || signals.room.wanted.track(), move |(), _, _| is_drawer_open.set(false), false);
    listen_to_root(picture, move |root| vec![close_on_escape(root, signals, is_drawer_open)]);
    let is_outside = move || signals.view.get() != View::First;
    let drawer = move |extras: &Extras| (extras.panel.drawer)(is_drawer_open, link_page, accept_files);
    let inspector = move |extras: &Extras| (extras.panel.inspector)(picture, is_drawer_open.into());

    view! {
        <div class="doom-panel-row doom-ui">
            <div class="doom-panel doom-toolbar" role="group" aria-label="Game panel" hidden=signals.is_pointer_locked>
                <div class="doom-segments" role="group" aria-label="View">
                    <ViewButton view=View::First icon=icon::EYE text="First person" />
                    <ViewButton view=View::Follow icon=icon::PERSON text="Follow" />
                    <ViewButton view=View::Spectator icon=icon::MAP text="Spectator" />
                </div>
                <Extra when=is_outside view=|extras: &Extras| (extras.panel.camera_controls)() />
                <FriendsButton class="doom-friends" />
                <IconButton icon=icon::CODE text="Show DOM" class="doom-show-dom" is_pressed=is_inspecting on_press=toggle_inspector />
                <div class="doom-game-shortcuts"><GameButtons /></div>
                <IconButton
                    icon=icon::SLIDERS
                    text="More"
                    class="doom-more"
                    is_expanded=is_drawer_open
                    on_press=move || is_drawer_open.update(|is_open| *is_open = !*is_open)
                />
            </div>
            <When is_true=signals.is_pointer_locked><KeyLegend /></When>
        </div>
        <Extra when=has_drawer view=drawer />
        <Extra when=is_inspecting view=inspector />
    }
    .into_any()
}

#[component]
fn ViewButton(view: View, icon: Icon, text: &'static str) -> AnyView {
    let signals = GameSignals::expect();
    let choose = move || {
        signals.send(Command::SetView(view));
        signals.send(Command::Resume);
    };
    view! { <IconButton icon text is_pressed=move || signals.view.get() == view on_press=choose /> }
        .into_any()
}

/// Has Escape close the drawer, or else the inspector, before it opens the menu.
fn close_on_escape(root: &HtmlElement, signals: GameSignals, is_drawer_open: RwSignal<bool>) -> Listener {
    let game = root.clone();
    Listener::capturing(root, "keydown", move |event: KeyboardEvent| {
        if event.key() != "Escape" || signals.menu.is_open() {
            return;
        }
        if is_drawer_open.get_untracked() {
            is_drawer_open.set(false);
        } else if signals.inspection.read_untracked().is_open {
            signals.inspection.set(Inspection::default());
        } else {
            return;
        }
        focus(&game);
        event.prevent_default();
        event.stop_propagation();
    })
}
