//! The lots of a city: the visitor chooses each one's building, and CSS counters add up people and jobs.

use doom_engine::map::Map;
use doom_grid::buildings::{Building, Lot, lots, mesh};
use doom_model::{DepthTree, Face, Layer, Mesh, STUDIO_LIGHTS, material_rules};
use doom_scene::tour::{Plot, Room};
use doom_scene::{Rect, Shape};
use glam::{DAffine3, DVec3, Vec2};

use super::css::properties;

const STYLE: &str = include_str!("../style/export-city.css");
const SCALE: f64 = Shape::PIXELS_PER_UNIT as f64;

/// The lots of a map. Most maps have none, and then it adds nothing to the page.
pub struct City {
    lots: Vec<Lot>,
}

impl City {
    /// Finds a map's lots.
    pub fn of(map: &Map) -> Self {
        Self { lots: lots(map) }
    }

    /// The space that each lot can take up, whichever building it has.
    pub fn plots(&self) -> Vec<Plot> {
        let plot = |lot: &Lot| {
            let meshes = Building::ALL.map(|building| mesh(building, lot.size));
            Plot {
                bounds: Rect { min: lot.place - lot.size / 2.0, max: lot.place + lot.size / 2.0 },
                height: meshes.iter().map(|mesh| mesh.bounds().1.y as f32).fold(0.0, f32::max),
                surfaces: meshes.iter().map(|mesh| mesh.polygons.len()).fold(0, usize::max),
            }
        };
        self.lots.iter().map(plot).collect()
    }

    /// The markup of each building that a lot can have, cut to the part that stands in `room`.
    pub fn buildings(&self, index: usize, room: &Room) -> String {
        let lot = &self.lots[index];
        let in_mesh = |vector: Vec2| DVec3::new(vector.x.into(), 0.0, (-vector.y).into());
        let building = |building: Building| {
            let whole = mesh(building, lot.size);
            let part = room.polygon.edges().fold(whole, |rest, edge| {
                rest.in_front_of(in_mesh(edge.start - lot.place), in_mesh(-edge.delta().perp()))
            });
            let scaled = part.transformed(DAffine3::from_scale(DVec3::splat(SCALE)));
            let tree = DepthTree::new(scaled).expect("a building has few faces");
            let faces = layer_markup(&tree.layers(), &tree.mesh().faces(&STUDIO_LIGHTS));
            format!("<doom-building class={}>{faces}</doom-building>", choice_id(index, building))
        };
        let place = properties(["x", "y", "z"], lot.place.extend(room.floor).into());
        format!(
            "<doom-lot class=doom-model style={place}>{}</doom-lot>",
            Building::ALL.map(building).concat()
        )
    }

    /// The markup that goes over the view from above: each lot's tint, and its radio buttons.
    pub fn top_view_markup(&self) -> String {
        if self.lots.is_empty() {
            return String::new();
        }
        let mut tints = String::new();
        let mut choices = String::new();
        for (index, lot) in self.lots.iter().enumerate() {
            let place =
                properties(["x", "y", "across", "down"], [lot.place.x, lot.place.y, lot.size.x, lot.size.y]);
            let number = index + 1;
            choices += &format!("<div role=radiogroup aria-label=\"Block {number}\" style={place}>");
            for (building, next) in Building::ALL.into_iter().zip(Building::ALL.into_iter().cycle().skip(1)) {
                let id = choice_id(index, building);
                let next = choice_id(index, next);
                let name = building.name();
                let checked = if building == lot.kind { " checked" } else { "" };
                tints += &format!("<div class=\"{id} {name}\" style={place}></div>");
                // The label shows what stands there now, and chooses the next.
                choices += &format!(
                    "<input type=radio name=lot{index} id={id} class={name} aria-label={name}{checked}><label for={next}>{name}</label>"
                );
            }
            choices += "</div>\n";
        }
        format!("<doom-balance>{tints}</doom-balance>\n<doom-choices>\n{choices}</doom-choices>")
    }

    /// The markup of the totals. It must follow the radio buttons, whose counters it shows.
    pub fn totals(&self) -> &'static str {
        const TOTALS: &str = r#"<doom-totals role="status"><b class="people">People </b> <b class="jobs">Jobs </b>
<small><span>Too few jobs</span> <span>Too few people</span></small><small>Press a block to rebuild it</small></doom-totals>"#;
        if self.lots.is_empty() { "" } else { TOTALS }
    }

    /// The CSS of the buildings, and a rule for each that displays it while it is chosen.
    pub fn rules(&self) -> String {
        let Some(lot) = self.lots.first() else { return String::new() };
        let every_material = Mesh::assemble(Building::ALL.map(|building| mesh(building, lot.size)));
        let mut rules = [doom_model::STYLE, STYLE, &material_rules(&every_material, "doom-lot")].join("\n");
        for building in Building::ALL {
            let counts = properties(["people", "jobs"], [building.people() as f32, building.jobs() as f32]);
            rules += &format!(".{}{{{counts}}}\n", building.name());
            for id in (0..self.lots.len()).map(|index| choice_id(index, building)) {
                let top_view = format!("doom-above:has(#{id}:checked)");
                rules += &format!("{top_view} .{id},{top_view}+* .{id}{{display:block}}\n");
            }
        }
        rules
    }
}

/// The id of a radio button, and the class of all that it displays.
fn choice_id(lot: usize, building: Building) -> String {
    format!("lot{lot}-{}", building.name().to_lowercase())
}

/// The elements of a building's faces, nested so that `z-index` can put them in painter's order.
fn layer_markup(order: &[Layer], faces: &[Face]) -> String {
    let layer = |layer: &Layer| match layer {
        Layer::Polygon(index) => {
            let face = &faces[*index];
            let (place, paint) = face.outer_and_inner_style();
            let [red, green, blue] = face.shade;
            format!(
                "<doom-facet style=\"{place};color:rgb({red} {green} {blue})\"><i class=\"face {}\" style=\"{paint}\"></i></doom-facet>",
                face.class
            )
        }
        Layer::Split { normal, offset, in_front, behind } => {
            // Enlarged, since the numbers are rounded, and `z-index` is too.
            let plane = (normal.extend(offset / SCALE) * 100.0).as_vec4();
            format!(
                "<doom-back><doom-plane-front style={}>{}</doom-plane-front><doom-back>{}</doom-back></doom-back>",
                properties(["east", "up", "south", "offset"], plane.into()),
                layer_markup(in_front, faces),
                layer_markup(behind, faces)
            )
        }
    };
    order.iter().map(layer).collect()
}
