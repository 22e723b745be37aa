//! The levels that this browser keeps, newest first. Each is a grid's text, which has its own version.

use crate::browser::{recall, remember};

const KEY: &str = "leptos-doom/workshop";
/// A form feed, which no grid holds.
const SEPARATOR: &str = "\x0c";

pub fn all() -> Vec<String> {
    let stored = recall(KEY).unwrap_or_default();
    stored.split(SEPARATOR).filter(|text| !text.is_empty()).map(String::from).collect()
}

/// Drops `old` and puts `new` first. The list is read afresh, so another tab's work stays in it. Returns whether
/// it was stored.
pub fn replace(old: Option<&str>, new: Option<&str>) -> bool {
    let others = all();
    let others = others.iter().map(String::as_str).filter(|&text| ![old, new].contains(&Some(text)));
    remember(KEY, &new.into_iter().chain(others).collect::<Vec<_>>().join(SEPARATOR))
}
