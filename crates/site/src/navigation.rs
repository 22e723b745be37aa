//! Going from a page to a game, and back, without leaving the document.
//!
//! Every other link loads a page of its own. A game stays in the document because that keeps the click which allows
//! sound, and the files that the browser has refused to store.

use doom_browser::Listener;
use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Element, Event, HtmlAnchorElement, MouseEvent};

use crate::import::Imports;

const GAME_PAGE: &str = "play";
const GAME_TITLE: &str = "Play · leptos-doom";

/// Which game the document shows, and the ways to another.
#[derive(Clone, Copy)]
pub struct Navigation {
    /// The query of the game's link. It is `None` while the document shows its own page.
    game_query: RwSignal<Option<String>>,
    own_page: StoredValue<OwnPage, LocalStorage>,
    /// The save that the next game is to load.
    next_save: StoredValue<Option<Vec<u8>>>,
    imports: Imports,
}

/// What the document was loaded as.
struct OwnPage {
    name: String,
    title: String,
    path: String,
    /// Its content, if that is in its HTML.
    main: Option<Element>,
}

/// The name of the page that is shown, such as `library`.
pub fn page_name() -> String {
    root().get_attribute("data-page").unwrap_or_default()
}

impl Navigation {
    /// Starts to follow the links to games, and the browser's history.
    pub fn new(imports: Imports) -> Self {
        pin_base();
        clear_inherited_history_state();
        let own_page = OwnPage {
            name: page_name(),
            title: document().title(),
            path: location().pathname().unwrap_or_default(),
            main: find("body > main:not(#start-up)"),
        };
        let navigation = Self {
            game_query: RwSignal::new((own_page.name == GAME_PAGE).then(query)),
            own_page: StoredValue::new_local(own_page),
            next_save: StoredValue::new(None),
            imports,
        };
        StoredValue::new_local([
            Listener::new(&document(), "click", move |event| navigation.follow_link(&event)),
            Listener::new(&window(), "popstate", move |_: Event| navigation.follow_history()),
        ]);
        navigation
    }

    /// The state that the page provides as context.
    pub fn expect() -> Self {
        expect_context()
    }

    /// The query of the game that is shown. It notifies when that game is to start again, too.
    pub fn game_query(self) -> Option<String> {
        self.game_query.get()
    }

    /// Starts the game at an address such as `play/?map=E1M1`. The messages about earlier drops stay behind.
    pub fn open_game(self, address: &str) {
        self.imports.dismiss();
        let shown = self.game_query.get_untracked();
        if shown.is_some_and(|shown| address.ends_with(&format!("{GAME_PAGE}/{shown}"))) {
            self.replace_game(address);
        } else {
            _ = window()
                .history()
                .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(address)));
            self.show_game();
        }
    }

    /// Starts a game in place of the present entry of the history. Without that entry's bookmark, it starts anew.
    pub fn replace_game(self, address: &str) {
        _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)));
        self.show_game();
    }

    /// Starts the game at an address from a save that is not stored.
    pub fn open_save(self, address: &str, save: Vec<u8>) {
        self.next_save.set_value(Some(save));
        self.open_game(address);
    }

    /// The save that [`open_save`](Self::open_save) has left for this game.
    pub fn take_save(self) -> Option<Vec<u8>> {
        self.next_save.write_value().take()
    }

    fn follow_link(self, event: &MouseEvent) {
        let has_modifier = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
        if event.default_prevented() || has_modifier {
            return;
        }
        let link = event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest("a").ok()?);
        let Some(link) = link.and_then(|link| link.dyn_into::<HtmlAnchorElement>().ok()) else { return };
        if is_game_address(&link.href()) && link.target().is_empty() {
            event.prevent_default();
            self.open_game(&link.href());
        }
    }

    fn follow_history(self) {
        self.imports.dismiss();
        let own_page = self.own_page.read_value();
        if is_game_address(&location().href().unwrap_or_default()) {
            self.show_game();
        } else if location().pathname().as_ref() != Ok(&own_page.path) {
            // A game was reloaded, so this document is not the one that the entry was made in.
            _ = location().reload();
        } else if self.game_query.read_untracked().is_some() {
            if let (Some(main), Some(header)) = (&own_page.main, find(".site-header")) {
                _ = header.after_with_node_1(main);
            }
            label_page(&own_page.name, &own_page.title);
            self.game_query.set(None);
        }
    }

    fn show_game(self) {
        if let Some(main) = &self.own_page.read_value().main {
            main.remove();
        }
        label_page(GAME_PAGE, GAME_TITLE);
        self.game_query.set(Some(query()));
    }
}

/// Has the title, the sheets and the header say which page is shown.
fn label_page(name: &str, title: &str) {
    document().set_title(title);
    _ = root().set_attribute("data-page", name);
    for (selector, attribute) in [(".site-header [aria-current]", "aria-current"), (".site-menu", "open")] {
        if let Some(element) = find(selector) {
            _ = element.remove_attribute(attribute);
        }
    }
    if let Some(link) = find(&format!(".site-header [data-page={name}]")) {
        _ = link.set_attribute("aria-current", "page");
    }
}

/// Whether an absolute address is that of this site's `/play`.
fn is_game_address(address: &str) -> bool {
    let path = address.strip_prefix(&base()).and_then(|rest| rest.split(['?', '#']).next());
    path.is_some_and(|path| path.trim_end_matches("index.html") == "play/")
}

/// Makes the page's `<base>` absolute. A relative one would move with the address.
fn pin_base() {
    if let Some(element) = find("base") {
        _ = element.set_attribute("href", &base());
    }
}

/// Clears the history state of a page that was opened afresh. Chromium hands a page's state on when its own address
/// is opened again in the same tab. That state is the bookmark of a game, to which only a reload, Back or the return
/// to a discarded tab should lead.
fn clear_inherited_history_state() {
    let property = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).unwrap_or_default();
    let navigation =
        window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    let is_fresh = navigation.is_some_and(|navigation| property(&navigation, "type") == "navigate");
    if is_fresh && !property(&document(), "wasDiscarded").is_truthy() {
        _ = window().history().and_then(|history| history.replace_state(&JsValue::NULL, ""));
    }
}

fn base() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

fn query() -> String {
    location().search().unwrap_or_default()
}

fn root() -> Element {
    document().document_element().unwrap_throw()
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}
