use doom_browser::Listener;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

const SURFACES: &str =
    "doom-wall, doom-door, doom-floor, doom-ceiling, doom-thing, doom-projectile, doom-overview-layer";
const HIGHLIGHT: &str = "data-pointed";

/// The markup of the surface under the pointer, read back from the DOM as a browser's own inspector would.
#[component]
pub fn PointedSurface() -> impl IntoView {
    let output = NodeRef::<html::Pre>::new();
    let markup = RwSignal::new(String::from("Point at a surface."));
    Effect::new(move |_| {
        let root = output.get()?.closest(".doom").ok()??;
        let highlight = StoredValue::new_local(None::<Highlight>);
        let point = move |event: PointerEvent| {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            if let Some(surface) = target.and_then(|target| target.closest(SURFACES).ok()?) {
                markup.set(describe(surface.unchecked_ref()));
                highlight.set_value(None);
                highlight.set_value(Some(Highlight::new(surface)));
            }
        };
        Some(["pointermove", "pointerdown"].map(|kind| Listener::new(&root, kind, point)))
    });
    view! { <pre node_ref=output>{markup}</pre> }
}

/// The highlight of a surface, which ends when this is dropped.
struct Highlight(Element);

impl Highlight {
    fn new(surface: Element) -> Self {
        _ = surface.set_attribute(HIGHLIGHT, "");
        Self(surface)
    }
}

impl Drop for Highlight {
    fn drop(&mut self) {
        _ = self.0.remove_attribute(HIGHLIGHT);
    }
}

fn describe(surface: &HtmlElement) -> String {
    let attribute = |name| Some(format!(" {name}=\"{}\"", surface.get_attribute(name)?));
    let attributes: String =
        ["data-line", "data-sector", "data-kind"].into_iter().filter_map(attribute).collect();
    format!("<{}{attributes}>\n{}", surface.local_name(), surface.style().css_text().replace("; ", ";\n"))
}
