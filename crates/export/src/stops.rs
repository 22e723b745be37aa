//! Walking: a radio button for each stop, labels that lead to its neighbours, and the rules that they set off.

use std::collections::BTreeSet;

use doom_engine::sorting::sort_by_key;
use doom_scene::tour::{DIRECTIONS, Directions, Stop};

use super::level::switch_of;
use super::properties;

/// Stops are numbered strip by strip, so that neighbours share districts and their rules compress well.
const STRIP_WIDTH: f32 = 256.0;

/// A browser tries every stop's rules at every step, and each `:has()` is a search. So stops are grouped in
/// districts, and a rule searches only one of those.
pub fn markup_and_rules(stops: &[Stop]) -> (String, String) {
    let mut order: Vec<usize> = (0..stops.len()).collect();
    sort_by_key(&mut order, |&index| {
        (((stops[index].eye.x / STRIP_WIDTH).floor() as i64) << 32) + stops[index].eye.y as i64
    });
    let mut numbers = vec![0; stops.len()];
    order.iter().enumerate().for_each(|(number, &index)| numbers[index] = number);
    let district_size = stops.len().isqrt().div_ceil(2);

    let (mut html, mut views, mut keys) = (String::new(), String::new(), String::new());
    let mut sets = BTreeSet::new();
    let mut only = |directions: Directions| {
        sets.insert(directions);
        if directions == 0 { "none".into() } else { format!("var(--in{directions})") }
    };
    for (district, members) in order.chunks(district_size).enumerate() {
        html += &format!("<doom-district id=d{district}><div id=k{district}>\n");
        let mut neighbours = BTreeSet::new();
        for &index in members {
            let (stop, number) = (&stops[index], numbers[index]);
            let eye = properties(["eye-x", "eye-y", "eye-z"], stop.eye.into());
            views += &format!("#d{district}:has(>*>#s{number}:checked)~main{{{eye};--sky:{}", only(stop.sky));
            views
                .extend(stop.limits.iter().map(|&(part, set)| format!(";{}:{}", switch_of(part), only(set))));
            views += "}\n";

            let checked = if index == 0 { " checked" } else { "" };
            html += &format!(
                "<input type=radio name=stop aria-label=Walk id=s{number} style=display:var(--s{number},none){checked}><nav>"
            );
            let (mut around, mut ahead) = (BTreeSet::from([district]), String::new());
            for (direction, link) in stop.links.iter().enumerate() {
                let Some(link) = link else { continue };
                let (to, kind) = (numbers[link.to], if link.is_teleport { " title=Teleport" } else { "" });
                html += &format!("<label for=s{to} style=--way:{direction}{kind}></label>");
                ahead += &format!("--s{to}:{};", only(1 << direction));
                around.insert(to / district_size);
            }
            html += "</nav>\n";
            // Arrow keys move to the next radio button that is displayed, so only the one ahead is.
            // The rule is for the inside of a district, so that it is not tried while that is hidden.
            let inside = |&other: &usize| {
                format!("{}>#k{other}", while_checked(&format!("#s{number}"), district, other))
            };
            keys += &format!("{}{{{ahead}}}\n", Vec::from_iter(around.iter().map(inside)).join(","));
            neighbours.append(&mut around);
        }
        html += "</div></doom-district>\n";
        let around = Vec::from_iter(neighbours.into_iter().map(|other| while_checked("", district, other)));
        keys += &format!("{}{{display:block}}\n", around.join(","));
    }
    (html, [views, keys, direction_rules(&sets)].concat())
}

/// Selects the district `other` while one of the stops of `district` that `stop` selects is checked.
fn while_checked(stop: &str, district: usize, other: usize) -> String {
    match district.checked_sub(other) {
        Some(distance) => format!("#d{other}:has({}>*>{stop}:checked)", "+*".repeat(distance)),
        None => format!("#d{district}:has(>*>{stop}:checked)~#d{other}"),
    }
}

/// `--in5` is `block` while the visitor faces direction 0 or 2, which are the bits of 5, and otherwise `none`.
fn direction_rules(sets: &BTreeSet<Directions>) -> String {
    let rule = |direction| {
        let display = |set: &Directions| if set >> direction & 1 == 1 { "block" } else { "none" };
        let switches: String = sets.iter().map(|set| format!(";--in{set}:{}", display(set))).collect();
        format!("form:has(>*>#face{direction}:checked){{--facing:{direction}{switches}}}\n")
    };
    (0..DIRECTIONS).map(rule).collect()
}
