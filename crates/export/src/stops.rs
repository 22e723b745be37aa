//! Walking: a radio button for each stop, labels that lead to its neighbours, and the rules that they set off.

use std::collections::BTreeSet;

use doom_engine::sorting::sort_by_key;
use doom_scene::tour::{DIRECTIONS, Directions, Stop};

use super::css::properties;
use super::level::display_property;

/// The width of the strips in which stops are numbered, so that neighbours share groups and their rules compress well.
const STRIP_WIDTH: f32 = 256.0;

/// The radio buttons of all stops, and the rules that follow from which one is checked.
///
/// A browser tries every stop's rules at every step, and each `:has()` is a search. So stops are put in groups,
/// and a rule searches only one of those.
pub fn markup_and_rules(stops: &[Stop]) -> (String, String) {
    let mut order: Vec<usize> = (0..stops.len()).collect();
    sort_by_key(&mut order, |&index| {
        let eye = stops[index].eye;
        (((eye.x / STRIP_WIDTH).floor() as i64) << 32) + eye.y as i64
    });
    let mut numbers = vec![0; stops.len()];
    for (number, &index) in order.iter().enumerate() {
        numbers[index] = number;
    }
    let group_size = stops.len().isqrt().div_ceil(2);

    let mut writer = Writer { stops, numbers, group_size, ..Writer::default() };
    for (group, members) in order.chunks(group_size).enumerate() {
        writer.write_group(group, members);
    }
    let rules = [writer.view_rules, writer.keyboard_rules, direction_rules(&writer.direction_sets)];
    (writer.html, rules.concat())
}

#[derive(Default)]
struct Writer<'a> {
    stops: &'a [Stop],
    /// The number that each stop has on the page.
    numbers: Vec<usize>,
    group_size: usize,
    html: String,
    /// The rules that place the camera, and hide what it cannot see.
    view_rules: String,
    /// The rules that display the radio buttons to which an arrow key may move.
    keyboard_rules: String,
    /// Each set of directions that a rule depends on.
    direction_sets: BTreeSet<Directions>,
}

impl Writer<'_> {
    /// Writes the stops of one group, and the rule that displays it and the groups that they lead to.
    fn write_group(&mut self, group: usize, members: &[usize]) {
        self.html += &format!("<doom-group id=d{group}><div id=k{group}>\n");
        let mut neighbours = BTreeSet::new();
        for &index in members {
            self.write_view_rule(group, index);
            neighbours.append(&mut self.write_stop(group, index));
        }
        self.html += "</div></doom-group>\n";
        let selectors: Vec<_> = neighbours.into_iter().map(|other| while_checked("", group, other)).collect();
        self.keyboard_rules += &format!("{}{{display:block}}\n", selectors.join(","));
    }

    fn write_view_rule(&mut self, group: usize, index: usize) {
        let stop = &self.stops[index];
        let number = self.numbers[index];
        let mut declarations = properties(["eye-x", "eye-y", "eye-z"], stop.eye.into());
        declarations += &format!(";--sky:{}", self.display_while_facing(stop.sky));
        for &(part, directions) in &stop.limits {
            declarations += &format!(";{}:{}", display_property(part), self.display_while_facing(directions));
        }
        self.view_rules += &format!("#d{group}:has(>*>#s{number}:checked)~main{{{declarations}}}\n");
    }

    /// Writes a stop's radio button and labels. Returns its own group, and those that it leads to.
    fn write_stop(&mut self, group: usize, index: usize) -> BTreeSet<usize> {
        let number = self.numbers[index];
        let checked = if index == 0 { " checked" } else { "" };
        self.html += &format!(
            "<input type=radio name=stop aria-label=Walk id=s{number} style=display:var(--s{number},none){checked}><nav>"
        );
        let mut groups = BTreeSet::from([group]);
        let mut declarations = String::new();
        for (direction, link) in self.stops[index].links.iter().enumerate() {
            let Some(link) = link else { continue };
            let to = self.numbers[link.to];
            let title = if link.is_teleport { " title=Teleport" } else { "" };
            self.html += &format!("<label for=s{to} style=--way:{direction}{title}></label>");
            // Arrow keys move to the next radio button that is displayed, so only the one ahead is.
            declarations += &format!("--s{to}:{};", self.display_while_facing(1 << direction));
            groups.insert(to / self.group_size);
        }
        self.html += "</nav>\n";

        // The rule is for the inside of a group, so that it is not tried while that is hidden.
        let inside =
            |&other: &usize| format!("{}>#k{other}", while_checked(&format!("#s{number}"), group, other));
        let selectors: Vec<_> = groups.iter().map(inside).collect();
        self.keyboard_rules += &format!("{}{{{declarations}}}\n", selectors.join(","));
        groups
    }

    /// A value for `display` that is `block` only while the visitor faces one of `directions`.
    fn display_while_facing(&mut self, directions: Directions) -> String {
        self.direction_sets.insert(directions);
        if directions == 0 { "none".into() } else { format!("var(--in{directions})") }
    }
}

/// Selects the group `other` while one of the stops of `group` that `stop` selects is checked.
fn while_checked(stop: &str, group: usize, other: usize) -> String {
    match group.checked_sub(other) {
        Some(distance) => format!("#d{other}:has({}>*>{stop}:checked)", "+*".repeat(distance)),
        None => format!("#d{group}:has(>*>{stop}:checked)~#d{other}"),
    }
}

/// A rule for each direction, which sets `--facing` and a property for each of `sets`. `--in5` is `block`
/// while the visitor faces direction 0 or 2, which are the bits of 5, and otherwise `none`.
fn direction_rules(sets: &BTreeSet<Directions>) -> String {
    let rule = |direction| {
        let display = |set: &Directions| if set >> direction & 1 == 1 { "block" } else { "none" };
        let declarations: String = sets.iter().map(|set| format!(";--in{set}:{}", display(set))).collect();
        format!("form:has(>*>#face{direction}:checked){{--facing:{direction}{declarations}}}\n")
    };
    (0..DIRECTIONS).map(rule).collect()
}
