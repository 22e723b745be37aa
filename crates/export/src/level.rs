//! The level's elements, nested as its BSP is.

use doom_content::image::PictureId;
use doom_engine::wad::LumpName;
use doom_scene::PlaneSide;
use doom_scene::tour::{Edge, Part, PartId, Room, RoomPlane, RoomSprite, RoomWall, Tree};
use glam::Vec2;

use super::city::City;
use super::css::{properties, tenths};
use super::pictures::{Pictures, light_percent};

/// The elements of every wall, floor, ceiling, sprite and building.
pub fn markup(tree: &Tree, city: &City, pictures: &mut Pictures) -> String {
    let mut writer = Writer { tree, city, pictures, html: String::new() };
    if let Some(root) = tree.root() {
        writer.write_part(root, None);
    }
    writer.html
}

/// The element of the sky.
pub fn sky(texture: LumpName, pictures: &mut Pictures) -> String {
    let size = properties(["width", "height"], pictures.art.texture_size(texture).into());
    format!("<doom-sky class={} style={size}></doom-sky>", pictures.class_of(PictureId::Wall(texture)))
}

/// The custom property that shows or hides a part. Stops name very many, so it is short; capitals are used
/// for nothing else.
pub fn display_property(part: PartId) -> String {
    let digits = std::iter::successors(Some(part), |rest| (rest / 26).checked_sub(1));
    "--".chars().chain(digits.map(|rest| char::from(b'A' + (rest % 26) as u8))).collect()
}

struct Writer<'a, 'art> {
    tree: &'a Tree,
    city: &'a City,
    pictures: &'a mut Pictures<'art>,
    html: String,
}

impl Writer<'_, '_> {
    /// Writes a subtree. `partition` is the line that it lies in front of, unless it is a back side.
    fn write_part(&mut self, id: PartId, partition: Option<Edge>) {
        let tag = if partition.is_some() { "doom-front" } else { "doom-back" };
        let line = partition
            .map(|edge| format!(";{}", endpoint_properties(edge.start, edge.end)))
            .unwrap_or_default();
        self.html += &format!("<{tag} style=display:var({},block){line}>", display_property(id));
        match self.tree.parts[id] {
            Part::Split { partition, front, back } => {
                self.write_part(front, Some(partition));
                self.write_part(back, None);
            }
            Part::Room(ref room) => {
                for plane in &room.planes {
                    self.write_plane(plane, room);
                }
                for wall in &room.walls {
                    self.write_wall(wall);
                }
                for sprite in &room.sprites {
                    self.write_sprite(sprite);
                }
                self.html.extend(room.plots.iter().map(|&(lot, _)| self.city.buildings(lot, room)));
            }
        }
        self.html += &format!("</{tag}>\n");
    }

    fn write_plane(&mut self, plane: &RoomPlane, room: &Room) {
        let bounds = room.outline.bounds().rounded_out();
        let mut style = endpoint_properties(bounds.min, bounds.max) + ";";
        style += &properties(["z", "light"], [plane.height, light_percent(plane.image.shade)]);
        if !room.outline.0.iter().all(|corner| bounds.corners().contains(corner)) {
            let in_pixels = |corner: &Vec2| {
                format!("{}px {}px", tenths(corner.x - bounds.min.x), tenths(bounds.max.y - corner.y))
            };
            let corners: Vec<String> = room.outline.0.iter().map(in_pixels).collect();
            style += &format!(";--outline:{}", corners.join(","));
        }
        let tag = if plane.side == PlaneSide::Floor { "doom-floor" } else { "doom-ceiling" };
        let class = self.pictures.class_of(plane.image.picture);
        self.write_element(tag, &class, &style);
    }

    fn write_wall(&mut self, RoomWall { wall, image, is_translucent }: &RoomWall) {
        let place = wall.place;
        let offset = wall.offset;
        let rest = properties(
            ["bottom", "top", "u", "v", "light"],
            [place.bottom, place.top, offset.x, offset.y, light_percent(image.shade)],
        );
        let tag = if matches!(image.picture, PictureId::Masked(_)) { "doom-masked" } else { "doom-wall" };
        let class = self.pictures.class_of(image.picture);
        self.write_element(
            tag,
            &class,
            &format!(
                "{};{rest}{}",
                endpoint_properties(place.edge.start, place.edge.end),
                opacity(*is_translucent)
            ),
        );
    }

    fn write_sprite(&mut self, sprite: &RoomSprite) {
        let RoomSprite { top, cell, shade, .. } = *sprite;
        let style = properties(
            ["x", "y", "top", "left", "width", "height", "light"],
            [
                top.x,
                top.y,
                top.z,
                cell.left.into(),
                cell.width.into(),
                cell.height.into(),
                light_percent(shade),
            ],
        );
        let class = self.pictures.class_of_sprite(sprite);
        self.write_element("doom-sprite", &class, &(style + opacity(sprite.is_translucent)));
    }

    fn write_element(&mut self, tag: &str, class: &str, style: &str) {
        self.html += &format!("<{tag} class={class} style=\"{style}\"></{tag}>");
    }
}

/// The last declaration of a style. A page has only Boom's usual translucency.
fn opacity(is_translucent: bool) -> &'static str {
    if is_translucent { ";opacity:.66" } else { "" }
}

fn endpoint_properties(start: Vec2, end: Vec2) -> String {
    properties(["x1", "y1", "x2", "y2"], [start.x, start.y, end.x, end.y])
}
