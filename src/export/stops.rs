//! Walking: a radio button for each stop, labels that lead to its neighbours, and the rules that they set off.

use std::collections::{BTreeMap, BTreeSet};

use super::level::switch_of;
use super::properties;
use crate::scene::tour::{DIRECTIONS, Directions, Stop};

/// Stops are grouped by squares of this side. A browser then searches for the checked one once for each
/// district and not for each stop, and restyles only the districts around the visitor.
const DISTRICT_SIDE: f32 = 512.0;

pub fn markup_and_rules(stops: &[Stop]) -> (String, String) {
    let mut districts: BTreeMap<[i32; 2], Vec<usize>> = BTreeMap::new();
    for (index, stop) in stops.iter().enumerate() {
        let square = (stop.eye.truncate() / DISTRICT_SIDE).floor().as_ivec2();
        districts.entry(square.into()).or_default().push(index);
    }
    // Neighbours get neighbouring numbers and rules, which then compress well.
    let mut addresses = vec![(0, 0); stops.len()];
    let mut numbers = 0..;
    for (district, members) in districts.values_mut().enumerate() {
        members.sort_by_key(|&index| (stops[index].eye.x as i32, stops[index].eye.y as i32));
        members.iter().zip(&mut numbers).for_each(|(&index, number)| addresses[index] = (district, number));
    }

    let (mut html, mut rules) = (String::new(), String::new());
    let mut sets = BTreeSet::new();
    let mut only = |directions: Directions| {
        sets.insert(directions);
        if directions == 0 { "none".into() } else { format!("var(--in{directions})") }
    };
    for (district, members) in districts.values().enumerate() {
        let is_here = format!("form:has(>#d{district}>:checked)");
        let mut around = BTreeSet::from([district]);
        html += &format!("<div id=d{district} style=display:var(--d{district},none)>\n");
        for &index in members {
            let (stop, (_, number)) = (&stops[index], addresses[index]);
            let checked = if index == 0 { " checked" } else { "" };
            html += &format!(
                "<input type=radio name=stop aria-label=Walk id=s{number} style=display:var(--s{number},none){checked}><nav>"
            );
            rules += &format!("{is_here}:has(>*>#s{number}:checked){{");
            rules += &properties(["eye-x", "eye-y", "eye-z"], stop.eye.into());
            for (direction, link) in stop.links.iter().enumerate() {
                let Some(link) = link else { continue };
                let (district, number) = addresses[link.to];
                let kind = if link.is_teleport { " title=Teleport" } else { "" };
                around.insert(district);
                html += &format!("<label for=s{number} style=--way:{direction}{kind}></label>");
                // Arrow keys move to the next radio button that is displayed, so only the one ahead is.
                rules += &format!(";--s{number}:{}", only(1 << direction));
            }
            rules += &format!(";--sky:{}", only(stop.sky));
            for &(part, directions) in &stop.limits {
                rules += &format!(";{}:{}", switch_of(part), only(directions));
            }
            html += "</nav>\n";
            rules += "}\n";
        }
        html += "</div>\n";
        let shown: String = around.iter().map(|district| format!("--d{district}:block;")).collect();
        rules += &format!("{is_here}{{{shown}}}\n");
    }
    (html, rules + &direction_rules(&sets))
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
