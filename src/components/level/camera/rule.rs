use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CssStyleRule, CssStyleSheet};

use crate::components::sheets::style_nonce;
use crate::signals::GameSignals;

/// A style sheet with one rule, which gives every face of this game the `declarations`.
///
/// An inherited `--player-x` would do the same in fewer lines, but would restyle every element of the level and
/// evaluate its `calc()` again.
#[component]
pub fn FaceRule(declarations: Memo<String>) -> impl IntoView {
    let signals = GameSignals::expect();
    let sheet = NodeRef::<html::Style>::new();
    // A sheet's rules are lost when a host moves the game's nodes, and then it loads again.
    let reloaded = Trigger::new();
    Effect::new(move |previous: Option<Option<CssStyleRule>>| {
        reloaded.track();
        let declarations = declarations.get();
        let instance = signals.instance.get()?;
        let sheet: CssStyleSheet = sheet.get()?.sheet()?.unchecked_into();
        let rule = match previous.flatten() {
            Some(rule) if rule.parent_style_sheet().as_ref() == Some(&sheet) => rule,
            _ => insert_rule(&sheet, &format!(".doom[data-instance='{instance}'] doom-face"))?,
        };
        rule.style().set_css_text(&declarations);
        Some(rule)
    });
    view! { <style nonce=style_nonce() node_ref=sheet on:load=move |_| reloaded.notify() /> }
}

/// Adds an empty rule to a sheet.
fn insert_rule(sheet: &CssStyleSheet, selector: &str) -> Option<CssStyleRule> {
    let index = sheet.insert_rule(&format!("{selector} {{}}")).ok()?;
    Some(sheet.css_rules().ok()?.item(index)?.unchecked_into())
}
