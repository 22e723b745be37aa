//! The view from above: one drawing, whatever the number of surfaces.

use std::collections::BTreeMap;

use doom_scene::tour::Tour;
use doom_scene::{PlaneSide, Rect};
use glam::{IVec2, Vec2};

use super::city::City;
use super::css::properties;
use super::pictures::{Pictures, light_percent};

const MARGIN: f32 = 32.0;

/// An SVG of the floors and walls, with the visitor's marker and any city's controls over it.
pub fn markup(tour: &Tour, city: &City, pictures: &mut Pictures) -> String {
    let corners = tour.tree.rooms().flat_map(|room| room.polygon.0.iter().copied());
    let eyes = tour.stops.iter().map(|stop| stop.eye.truncate());
    let bounds = Rect::around(corners.chain(eyes)).grown(MARGIN).rounded_out();

    let mut floors: BTreeMap<[u8; 3], String> = BTreeMap::new();
    for room in tour.tree.rooms() {
        for plane in room.planes.iter().filter(|plane| plane.side == PlaneSide::Floor) {
            // Brighter than from within, or dark rooms could not be told from rock.
            let colour = pictures.average_colour(plane.image.picture)
                * (0.7 + light_percent(plane.image.shade) / 100.0);
            *floors.entry(colour.to_array().map(|channel| channel as u8)).or_default() +=
                &(path(&room.polygon.0) + "z");
        }
    }
    let floor = |([red, green, blue], path): (&[u8; 3], &String)| {
        format!("<path color=\"#{red:02x}{green:02x}{blue:02x}\" d=\"{path}\"/>\n")
    };
    let floors: String = floors.iter().map(floor).collect();
    let walls: String = tour.barriers.iter().map(|edge| path(&[edge.start, edge.end])).collect();
    let lots = city.top_view_markup();
    let totals = city.totals();
    let (left, top) = (bounds.min.x, bounds.max.y);
    let Vec2 { x: width, y: height } = bounds.max - bounds.min;
    format!(
        r#"<doom-above><doom-plan style="{}">
<svg viewBox="{left} {} {width} {height}" role="img" aria-label="The level from above">
{floors}<path class="walls" d="{walls}"/>
</svg>
{lots}<doom-visitor></doom-visitor></doom-plan>{totals}</doom-above>
"#,
        properties(["west", "north", "width", "height"], [left, top, width, height]),
        -top
    )
}

/// The data of an SVG path, in whole units, with each point after the first as a step from the one before.
fn path(points: &[Vec2]) -> String {
    let mut data = String::new();
    let mut last = IVec2::ZERO;
    for point in points {
        let point = point.with_y(-point.y).round().as_ivec2();
        let command = if data.is_empty() { 'M' } else { 'l' };
        let IVec2 { x, y } = point - last;
        data += &format!("{command}{x} {y}");
        last = point;
    }
    data
}
