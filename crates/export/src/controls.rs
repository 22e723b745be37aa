//! Turning, zooming and the choice of view.

use doom_scene::tour::DIRECTIONS;

const COMPASS: [&str; DIRECTIONS] =
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

const TOOLS: &str = r#"<div class="tools">
<input type="radio" name="zoom" id="zoom1" aria-label="No zoom" checked><label for="zoom1">1×</label>
<input type="radio" name="zoom" id="zoom2" aria-label="Zoom 2×"><label for="zoom2">2×</label>
<input type="radio" name="zoom" id="zoom4" aria-label="Zoom 4×"><label for="zoom4">4×</label>
<input type="checkbox" id="above"><label for="above">From above</label>
<button type="reset">Restart</button>
</div>
<p class="help">Press the arrows. Or Tab to walking or turning, and use the arrow keys.</p>
"#;

/// The radio buttons for turning, and the toolbar. The directions run clockwise, so the right arrow key turns
/// right.
pub fn markup(first_direction: usize) -> String {
    let radio = |(direction, name): (usize, &str)| {
        let checked = if direction == first_direction { " checked" } else { "" };
        let [left, right] = [DIRECTIONS - 1, 1].map(|turn| (direction + turn) % DIRECTIONS);
        format!(
            r#"<input type="radio" name="facing" id="face{direction}" aria-label="Face {name}"{checked}><nav><label for="face{left}" title="Turn left"></label><label for="face{right}" title="Turn right"></label></nav>
"#
        )
    };
    let radios: String = COMPASS.into_iter().enumerate().map(radio).collect();
    format!("<div class=\"turning\" role=\"radiogroup\" aria-label=\"Turn\">\n{radios}</div>\n{TOOLS}")
}
