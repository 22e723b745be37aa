//! Paints a scene as the style sheets have a browser paint it: flat layers, in painter's order.

use std::collections::HashMap;

use doom_content::art::Art;
use doom_content::image::{Image, Picture, PictureId};
use doom_engine::wad::Colours;
use doom_scene::{
    Blend, Fade, PIXEL_ASPECT, Paint, Plane, Polygon, Scene, Shown, Sky, Skyline, Sprite, Wall,
};
use glam::{FloatExt, Vec2, Vec3, vec2};

/// The size of a raster: two of its pixels for each of the original's.
pub const WIDTH: usize = 640;
pub const HEIGHT: usize = 400;
const FOCAL: f32 = WIDTH as f32 / 2.0;
/// The colour of a pixel that nothing has painted.
pub const HOLE: Vec3 = Vec3::new(255.0, 0.0, 255.0);

/// Colours from 0 to 255, row by row.
#[derive(Clone)]
pub struct Raster(pub Vec<Vec3>);

/// The ray through one column of the picture.
#[derive(Clone, Copy)]
struct Ray {
    x: usize,
    eye: Vec3,
    /// One unit of depth along it.
    step: Vec2,
    focal: f32,
}

impl Ray {
    /// The depth at which it meets a line, and how far along the line that is, from 0 to 1.
    fn meets(self, start: Vec2, end: Vec2) -> (f32, f32) {
        let offset = start - self.eye.truncate();
        let delta = end - start;
        let across = self.step.perp_dot(delta);
        (offset.perp_dot(delta) / across, offset.perp_dot(self.step) / across)
    }

    fn row(self, height: f32, depth: f32) -> usize {
        (HEIGHT as f32 / 2.0 - (height - self.eye.z) / depth * self.focal).round().clamp(0.0, HEIGHT as f32)
            as usize
    }

    /// The depths between which it is over a convex polygon.
    fn crosses(self, polygon: &Polygon) -> Option<(f32, f32)> {
        let hits = polygon.edges().map(|edge| self.meets(edge.start, edge.end));
        let depths = hits.filter(|(_, along)| (0.0..=1.0).contains(along)).map(|(depth, _)| depth);
        let (near, far) =
            depths.fold((f32::MAX, f32::MIN), |(near, far), depth| (near.min(depth), far.max(depth)));
        (far > 0.0).then_some((near.max(0.001), far))
    }

    fn slope(self, row: usize) -> f32 {
        (HEIGHT as f32 / 2.0 - row as f32 - 0.5) / self.focal
    }
}

struct Rasterizer<'a> {
    art: &'a Art,
    colours: &'a Colours,
    pictures: HashMap<PictureId, Picture>,
    raster: Raster,
}

/// The texel and the place in the surface's own pixels that a row of the picture shows.
type Sample = (usize, Vec2, Vec2);

/// A surface of any shape.
enum Layer<'a> {
    Plane(&'a Plane),
    Wall(&'a Wall),
    Sprite(&'a Sprite),
}

pub fn paint(scene: &Scene, art: &Art) -> Raster {
    paint_through(scene, art, FOCAL)
}

/// Paints what a level camera with this focal length sees from the place of the scene's.
pub fn paint_through(scene: &Scene, art: &Art, focal: f32) -> Raster {
    let frame = &scene.frame;
    let camera = scene.camera_state.camera;
    let heading = Vec2::from_angle(camera.angle);
    let tangent = |x: usize| (x as f32 + 0.5 - WIDTH as f32 / 2.0) / focal;
    let ray = |x| Ray { x, eye: camera.position, step: heading - heading.perp() * tangent(x), focal };
    let rays = || (0..WIDTH).map(ray);
    let colours = scene.colormap.as_ref().map_or(&art.colours, |colormap| &colormap.colours);
    let raster = Raster(vec![HOLE; WIDTH * HEIGHT]);
    let mut rasterizer = Rasterizer { art, colours, pictures: HashMap::new(), raster };

    for sky in &scene.skies {
        let whole = Paint::whole(sky.image, Default::default());
        let part =
            |Polygon(corners): &Polygon| Paint { shown: Shown::Within(corners.clone()), ..whole.clone() };
        for paint in if sky.outline.is_empty() { vec![whole] } else { sky.outline.iter().map(part).collect() }
        {
            let samples = rays().flat_map(|ray| column_of_sky(sky, ray, tangent(ray.x), &frame.skyline));
            rasterizer.draw(&paint, Vec2::ZERO, false, samples);
        }
    }
    let planes = frame.planes.iter().map(|plane| (&plane.paint, Layer::Plane(&plane.shape)));
    let walls = frame.walls.iter().map(|wall| (&wall.paint, Layer::Wall(&wall.shape)));
    let sprites = frame.sprites.iter().map(|sprite| (&sprite.paint, Layer::Sprite(&sprite.shape)));
    let mut layers: Vec<_> = planes.chain(walls).chain(sprites).collect();
    layers.sort_by_key(|(paint, _)| paint.order);
    for (paint, layer) in layers {
        match layer {
            Layer::Plane(plane) => {
                let bounds = plane.outline.bounds();
                let polygons = plane.outline.polygons().iter();
                let samples =
                    polygons.flat_map(|part| rays().flat_map(|ray| column_of_plane(plane, part, ray)));
                rasterizer.draw(paint, bounds.max - bounds.min, false, samples);
            }
            Layer::Wall(&Wall { place, offset, overlap, .. }) => {
                let ends = [place.edge.start, place.edge.end];
                let samples = rays().flat_map(|ray| upright(ray, ends, [place.bottom, place.top], overlap));
                let size = vec2(place.edge.delta().length(), place.top - place.bottom);
                rasterizer.draw(paint, size, false, samples.map(|(pixel, own)| (pixel, own + offset, own)));
            }
            Layer::Sprite(&Sprite { position, cell, is_fuzzy, .. }) => {
                let width = f32::from(cell.width);
                let top = position.z + f32::from(cell.top);
                let start = position.truncate() + heading.perp() * f32::from(cell.left);
                let ends = [start, start - heading.perp() * width];
                let samples =
                    rays().flat_map(|ray| upright(ray, ends, [top - f32::from(cell.height), top], 0.0));
                let texel = |own: Vec2| {
                    vec2(if cell.mirrored { width - own.x } else { own.x }, own.y)
                        + vec2(cell.x.into(), cell.y.into())
                };
                rasterizer.draw(
                    paint,
                    Vec2::ZERO,
                    is_fuzzy,
                    samples.map(|(pixel, own)| (pixel, texel(own), own)),
                );
            }
        }
    }
    rasterizer.raster
}

fn column_of_sky(sky: &Sky, ray: Ray, tangent: f32, skyline: &Skyline) -> impl Iterator<Item = Sample> {
    let depth = skyline.depth(((tangent.atan().to_degrees() / 11.25).floor() as i32).clamp(-7, 6));
    let column = (ray.step.to_angle() + sky.turn).to_degrees() / 360.0 * 1024.0;
    let column = if sky.is_mirrored { -column } else { column };
    (0..(depth * HEIGHT as f32) as usize).map(move |row| {
        let own = vec2(ray.x as f32 + 0.5, (row as f32 + 0.5) * PIXEL_ASPECT);
        (row * WIDTH + ray.x, vec2(column, sky.horizon - ray.slope(row) * 160.0), own)
    })
}

/// The pixels of one column of a convex part of a plane.
fn column_of_plane(plane: &Plane, part: &Polygon, ray: Ray) -> impl Iterator<Item = Sample> + use<> {
    let (height, bounds, offset) = (plane.height, plane.outline.bounds(), plane.offset.unwrap_or_default());
    let rows = ray.crosses(part).map_or([0; 2], |(near, far)| [ray.row(height, near), ray.row(height, far)]);
    (rows[0].min(rows[1])..rows[0].max(rows[1])).map(move |row| {
        let point = ray.eye.truncate() + ray.step * (height - ray.eye.z) / ray.slope(row);
        let own = vec2(point.x - bounds.min.x, bounds.max.y - point.y);
        (row * WIDTH + ray.x, vec2(point.x, -point.y) + offset, own)
    })
}

/// The pixels of one column of a vertical rectangle that is grown by `overlap`, each with its place on that.
fn upright(
    ray: Ray,
    [start, end]: [Vec2; 2],
    [bottom, top]: [f32; 2],
    overlap: f32,
) -> impl Iterator<Item = (usize, Vec2)> {
    let (depth, along) = ray.meets(start, end);
    let length = start.distance(end);
    let is_hit = depth > 0.0 && (-overlap..length + overlap).contains(&(along * length));
    let rows = if is_hit { ray.row(top + overlap, depth)..ray.row(bottom - overlap, depth) } else { 0..0 };
    rows.map(move |row| {
        let own = vec2(along * length, top - ray.eye.z - ray.slope(row) * depth);
        (row * WIDTH + ray.x, own.min(vec2(length, top - bottom) - 0.01).max(Vec2::ZERO))
    })
}

impl Rasterizer<'_> {
    /// Draws a surface's samples. `size` is that of the surface, which only its fade needs.
    fn draw(&mut self, paint: &Paint, size: Vec2, is_fuzzy: bool, samples: impl Iterator<Item = Sample>) {
        let Image { picture, shade } = paint.image;
        let picture = self.pictures.entry(picture).or_insert_with(|| picture.compose(&self.art.assets));
        let palette = shade.palette(self.colours);
        for (pixel, texel, own) in samples {
            if !is_shown(&paint.shown, own) {
                continue;
            }
            let wrap = |at: f32, size: usize| (at.floor() as i32).rem_euclid(size as i32) as usize;
            let Some(index) = picture.pixel(wrap(texel.x, picture.width), wrap(texel.y, picture.height))
            else {
                continue;
            };
            let colour = Vec3::from(palette[usize::from(index)].map(f32::from));
            let colour = paint.fade.map_or(colour, |fade| {
                colour.lerp(fade.colour.map(f32::from).into(), darkness(&fade, own - size / 2.0))
            });
            let behind = self.raster.0[pixel];
            self.raster.0[pixel] = match paint.blend {
                _ if is_fuzzy => behind * 0.72,
                Blend::Cover => behind.lerp(colour, paint.opacity),
                Blend::Add => (behind + colour * paint.opacity).min(Vec3::splat(255.0)),
                Blend::Multiply => behind.lerp(behind * colour / 255.0, paint.opacity),
            };
        }
    }
}

/// The opacity of a gradient, at a point that is given from the middle of its surface.
fn darkness(Fade { direction, stops, .. }: &Fade, point: Vec2) -> f32 {
    let along = point.dot(*direction);
    match stops.iter().position(|stop| stop.0 > along) {
        Some(0) => stops[0].1,
        Some(next) => along.remap(stops[next - 1].0, stops[next].0, stops[next - 1].1, stops[next].1),
        None => stops[stops.len() - 1].1,
    }
}

fn is_shown(shown: &Shown, point: Vec2) -> bool {
    let Shown::Within(corners) = shown else { return true };
    let outline = Polygon(corners.clone());
    let crossed = outline.edges().filter(|edge| {
        (edge.start.y > point.y) != (edge.end.y > point.y)
            && edge.at((point.y - edge.start.y) / edge.delta().y).x > point.x
    });
    crossed.count() % 2 == 1
}
