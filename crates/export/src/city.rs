//! The lots of a city: the visitor chooses each one's building, and CSS keeps the accounts.

use doom_engine::map::Map;
use doom_grid::buildings::{Building, Lot, lots, mesh};
use doom_model::{DepthTree, Face, Layer, Mesh, STUDIO_LIGHTS, material_rules};
use doom_scene::tour::{Plot, Room};
use doom_scene::{Rect, Shape};
use glam::{DAffine3, DVec3, Vec2};

use super::properties;

const STYLE: &str = include_str!("../style/export-city.css");
const SCALE: f64 = Shape::PIXELS_PER_UNIT as f64;

pub struct City {
    lots: Vec<Lot>,
}

impl City {
    /// Most maps have no lots, and then it adds nothing to the page.
    pub fn of(map: &Map) -> Self {
        Self { lots: lots(map) }
    }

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

    /// Each building that a lot can have, as much of it as stands in the room.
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
            let faces = layers(&tree.layers(), &tree.mesh().faces(&STUDIO_LIGHTS));
            format!("<doom-building class={}>{faces}</doom-building>", choice(index, building))
        };
        let place = properties(["x", "y", "z"], lot.place.extend(room.floor).into());
        format!(
            "<doom-lot class=doom-model style={place}>{}</doom-lot>",
            Building::ALL.map(building).concat()
        )
    }

    /// The map of what is short, and the radio buttons. They go on the plan.
    pub fn on_plan(&self) -> String {
        if self.lots.is_empty() {
            return String::new();
        }
        let (mut patches, mut choices) = (String::new(), String::new());
        for (index, lot) in self.lots.iter().enumerate() {
            let place =
                properties(["x", "y", "across", "down"], [lot.place.x, lot.place.y, lot.size.x, lot.size.y]);
            let number = index + 1;
            choices += &format!("<div role=radiogroup aria-label=\"Block {number}\" style={place}>");
            for (building, next) in Building::ALL.into_iter().zip(Building::ALL.into_iter().cycle().skip(1)) {
                let (id, next, name) = (choice(index, building), choice(index, next), building.name());
                let checked = if building == lot.kind { " checked" } else { "" };
                patches += &format!("<div class=\"{id} {name}\" style={place}></div>");
                // The label shows what stands there now, and chooses the next.
                choices += &format!(
                    "<input type=radio name=lot{index} id={id} class={name} aria-label={name}{checked}><label for={next}>{name}</label>"
                );
            }
            choices += "</div>\n";
        }
        format!("<doom-balance>{patches}</doom-balance>\n<doom-choices>\n{choices}</doom-choices>")
    }

    /// It must follow the radio buttons, whose counters it shows.
    pub fn totals(&self) -> &'static str {
        const TOTALS: &str = r#"<doom-totals role="status"><b class="people">People </b> <b class="jobs">Jobs </b>
<small><span>Too few jobs</span> <span>Too few people</span></small><small>Press a block to rebuild it</small></doom-totals>"#;
        if self.lots.is_empty() { "" } else { TOTALS }
    }

    pub fn rules(&self) -> String {
        let Some(lot) = self.lots.first() else { return String::new() };
        let every_material = Mesh::assemble(Building::ALL.map(|building| mesh(building, lot.size)));
        let mut rules = [doom_model::STYLE, STYLE, &material_rules(&every_material, "doom-lot")].join("\n");
        for building in Building::ALL {
            let counts = properties(["people", "jobs"], [building.people() as f32, building.jobs() as f32]);
            rules += &format!(".{}{{{counts}}}\n", building.name());
            for id in (0..self.lots.len()).map(|index| choice(index, building)) {
                let plan = format!("doom-above:has(#{id}:checked)");
                rules += &format!("{plan} .{id},{plan}+* .{id}{{display:block}}\n");
            }
        }
        rules
    }
}

/// The id of a radio button, and the class of all that it displays.
fn choice(lot: usize, building: Building) -> String {
    format!("lot{lot}-{}", building.name().to_lowercase())
}

fn layers(order: &[Layer], faces: &[Face]) -> String {
    let layer = |layer: &Layer| match layer {
        Layer::Polygon(index) => {
            let face = &faces[*index];
            let ((place, paint), [red, green, blue]) = (face.parted_style(), face.shade);
            format!(
                "<doom-facet style=\"{place};color:rgb({red} {green} {blue})\"><i class=\"face {}\" style=\"{paint}\"></i></doom-facet>",
                face.class
            )
        }
        Layer::Split { normal, offset, in_front, behind } => {
            // Enlarged, since the numbers are rounded, and `z-index` is too.
            let plane = (normal.extend(offset / SCALE) * 100.0).as_vec4();
            format!(
                "<doom-back><doom-over style={}>{}</doom-over><doom-back>{}</doom-back></doom-back>",
                properties(["east", "up", "south", "offset"], plane.into()),
                layers(in_front, faces),
                layers(behind, faces)
            )
        }
    };
    order.iter().map(layer).collect()
}
