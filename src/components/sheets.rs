use leptos::prelude::*;

macro_rules! sheet {
    ($name:literal) => {
        include_str!(concat!("../../style/", $name, ".css"))
    };
}

/// The components' style sheets. Between two rules of equal specificity, the later one wins.
const SHEETS: &[&str] = &[
    sheet!("doom"),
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
    doom_model::STYLE,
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
    sheet!("screens"),
    sheet!("menu"),
    sheet!("full-screen-image"),
    sheet!("melt"),
    sheet!("fizzle"),
    sheet!("automap"),
    sheet!("touch"),
    sheet!("panel"),
    sheet!("inspection"),
    sheet!("notices"),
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
    view! { <style inner_html=SHEETS.concat() /> }
}
