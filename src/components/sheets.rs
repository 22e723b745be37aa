use leptos::prelude::*;

#[cfg(split_code)]
pub(super) use super::compact_css::compact_css;

/// Only the published programs have compact sheets, since `scripts/dev` finds a sheet by its text.
#[cfg(not(split_code))]
macro_rules! compact_css {
    ($sheet:expr) => {
        $sheet
    };
}

#[cfg(not(split_code))]
pub(super) use compact_css;

/// The text of one of the sheets in `style/`.
macro_rules! sheet {
    ($name:literal) => {
        $crate::components::sheets::compact_css!(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/style/",
            $name,
            ".css"
        )))
    };
}
pub(super) use sheet;

/// The components' style sheets. Between two rules of equal specificity, the later one wins.
const SHEETS: &[&str] = &[
    sheet!("doom"),
    sheet!("layout"),
    // The level.
    sheet!("camera"),
    sheet!("level"),
    sheet!("surface"),
    sheet!("wall"),
    sheet!("door"),
    sheet!("floor"),
    sheet!("ceiling"),
    sheet!("sprite"),
    sheet!("thing"),
    sheet!("projectile"),
    sheet!("overview-layer"),
    sheet!("aim-line"),
    sheet!("marker"),
    sheet!("backdrop"),
    sheet!("insert"),
    sheet!("light"),
    sheet!("solid"),
    compact_css!(doom_model::STYLE),
    sheet!("sky"),
    sheet!("fuzz"),
    // The HUD.
    sheet!("hud"),
    sheet!("graphic"),
    sheet!("weapon"),
    sheet!("message"),
    sheet!("flash"),
    sheet!("status-bar"),
    sheet!("status-bar/ammo"),
    sheet!("status-bar/health"),
    sheet!("status-bar/arms"),
    sheet!("status-bar/face"),
    sheet!("status-bar/armor"),
    sheet!("status-bar/keys"),
    sheet!("status-bar/ammo-table"),
    // What lies over both.
    sheet!("icon-button"),
    sheet!("scroll-shadows"),
    sheet!("screens"),
    sheet!("menu"),
    sheet!("full-screen-image"),
    sheet!("melt"),
    sheet!("fizzle"),
    sheet!("foreground"),
    sheet!("automap"),
    sheet!("map-bar"),
    sheet!("touch"),
    sheet!("hints"),
    sheet!("key-legend"),
    // What has a row of its own.
    sheet!("notices"),
    #[cfg(feature = "panel")]
    sheet!("panel"),
    #[cfg(feature = "panel")]
    sheet!("drawer"),
    #[cfg(feature = "panel")]
    sheet!("inspector"),
    #[cfg(feature = "panel")]
    sheet!("inspection"),
    #[cfg(feature = "demo-bar")]
    sheet!("demo-bar"),
    sheet!("poster"),
];

/// The `<style>` of one game.
///
/// Each game has its own, and not a share of one in the page's head. Here it comes after the host's sheets, so it
/// wins against a CSS reset of equal specificity. It is also part of a server's HTML, and goes with the game into
/// a shadow root.
#[component]
pub fn Sheets() -> impl IntoView {
    view! { <style nonce=style_nonce() inner_html=SHEETS.concat() /> }
}

/// The `nonce` for a `<style>`, if the page has a content security policy that uses one.
///
/// Leptos provides its nonce only on the server. In the browser, it is read from an element that the server wrote.
pub fn style_nonce() -> Option<String> {
    if let Some(nonce) = use_nonce() {
        return Some(nonce.to_string());
    }
    if cfg!(any(feature = "ssr", not(target_arch = "wasm32"))) {
        return None;
    }
    let find = |selector| document().query_selector(selector).ok()?;
    let element = find("style[nonce]").or_else(|| find("script[nonce]"))?;
    // The browser empties the attribute, and keeps the value in the property.
    js_sys::Reflect::get(&element, &"nonce".into()).ok()?.as_string()
}
