//! Draws a field of floors or ceilings as one surface, which is fewer nodes as well as fewer layers.
//!
//! The field takes the place in painter's order of its farthest subsector, so whatever stands on it is drawn
//! later. That is wrong only if it must hide something lower that comes between; then its halves are tried.
//! For ceilings, read higher.

use doom_engine::map::SubsectorId;
use doom_engine::sorting::{sort_by_key, sort_by_number};
use glam::{Vec2, Vec3};

use super::fields::{FieldId, Fields};
use super::silhouette::{box_around, silhouette};
use crate::fade::plane_shading;
use crate::frame::Frame;
use crate::moment::InterpolatedWorld;
use crate::order::PaintOrder;
use crate::polygon::Rect;
use crate::surface::{Paint, Plane, PlaneKey, PlanePart, PlaneSide, Surface};
use crate::viewpoint::Viewpoint;
use crate::visibility::Shown;

/// A field may be as long as it is far away, or this long. A larger one would take long to repaint.
const NEAR_SIDE: f32 = 320.0;

type PlaneSurface = Surface<PlaneKey, Plane>;

/// Something that is drawn, as far as joining cares.
struct Mark {
    order: PaintOrder,
    /// Its lowest point, or the negative of its highest.
    level: f32,
    in_picture: Rect,
}

struct Joiner<'a> {
    moment: &'a InterpolatedWorld<'a>,
    viewpoint: &'a Viewpoint,
    to_view: &'a dyn Fn(Vec3) -> Vec3,
    side: PlaneSide,
    fields: &'a Fields,
    marks: Vec<Mark>,
    /// The sky is no surface, and so could not hide the parts of a field that it should.
    skies: Vec<Mark>,
    joined: Vec<PlaneSurface>,
}

pub fn join_planes(
    frame: &mut Frame,
    fields: &[Fields; 2],
    moment: &InterpolatedWorld,
    viewpoint: &Viewpoint,
) {
    let to_view = &viewpoint.camera.to_view();
    let (floors, ceilings) = frame.planes.drain(..).partition(|plane| plane.key.side == PlaneSide::Floor);
    for (side, planes) in [(PlaneSide::Floor, floors), (PlaneSide::Ceiling, ceilings)] {
        let (fields, [marks, skies]) = (&fields[side as usize], Default::default());
        let mut joiner =
            Joiner { moment, viewpoint, to_view, side, fields, marks, skies, joined: Vec::new() };
        joiner.mark_the_rest(frame);
        joiner.join(planes);
        frame.planes.append(&mut joiner.joined);
    }
}

impl Joiner<'_> {
    fn mark_the_rest(&mut self, frame: &Frame) {
        for wall in &frame.walls {
            let place = wall.shape.place;
            self.marks.push(self.mark(
                wall.paint.order,
                &[place.edge.start, place.edge.end],
                [place.bottom, place.top],
            ));
        }
        for Surface { shape, paint, .. } in &frame.sprites {
            let (plan, heights) = box_around(shape);
            self.marks.push(self.mark(paint.order, &plan.corners(), heights));
        }
        for sky in frame.skies.iter().filter(|sky| sky.side == self.side) {
            let mut mark =
                self.mark(sky.order, &self.moment.layout.leaves[sky.subsector].polygon.0, [sky.height; 2]);
            (mark.in_picture.min.y, mark.in_picture.max.y) = (f32::MIN, f32::MAX);
            self.skies.push(mark);
        }
    }

    /// From the lowest up, because a field has to know how those below it are drawn.
    fn join(&mut self, planes: Vec<PlaneSurface>) {
        let eye = self.viewpoint.camera.position;
        let largest_field = |plane: &PlaneSurface| {
            let suits = |&id: &FieldId| {
                let Rect { min, max } = self.fields[id].bounds;
                let distance = eye.truncate().clamp(min, max).extend(plane.shape.height).distance(eye);
                self.fields[id].bounds.longer_side() <= distance.max(NEAR_SIDE)
            };
            let largest = self.fields.around(plane.key.subsector).take_while(suits).last();
            if plane.key.part == PlanePart::Overflow { None } else { largest }
        };
        let mut planes: Vec<_> = planes.into_iter().map(|plane| (largest_field(&plane), plane)).collect();
        sort_by_key(&mut planes, |(field, _)| field.map_or(-1, |id| i64::from(id.0)));
        let mut groups: Vec<(_, Vec<_>)> = planes
            .chunk_by(|a, b| a.0 == b.0)
            .map(|group| (group[0].0, group.iter().map(|(_, plane)| plane).collect()))
            .collect();
        sort_by_number(&mut groups, |(_, seen)| self.level(seen[0].shape.height));
        groups.iter().for_each(|(field, seen)| self.draw(*field, seen));
    }

    /// `seen` are the field's visible planes.
    fn draw(&mut self, field: Option<FieldId>, seen: &[&PlaneSurface]) {
        let Some((id, (_, halves))) = field.and_then(|id| Some((id, self.fields[id].halves?))) else {
            return seen.iter().for_each(|&plane| self.keep(plane.clone()));
        };
        if let Some(whole) = self.whole(id, seen) {
            return self.keep(whole);
        }
        for half in halves {
            let is_inside =
                |plane: &&PlaneSurface| self.fields.around(plane.key.subsector).any(|id| id == half);
            self.draw(Some(half), &seen.iter().copied().filter(is_inside).collect::<Vec<_>>());
        }
    }

    fn whole(&self, id: FieldId, seen: &[&PlaneSurface]) -> Option<PlaneSurface> {
        let (field, first, moment) = (&self.fields[id], seen.first()?, self.moment);
        let look = |id: SubsectorId| moment.sector_in(id).look(self.side);
        let (height, flat, light) = look(first.key.subsector);
        let is_plain =
            |plane: &&PlaneSurface| plane.paint.shown == Shown::Whole && plane.paint.opacity == 1.0;
        if !seen.iter().all(is_plain) || field.subsectors.iter().any(|&id| look(id) != (height, flat, light))
        {
            return None;
        }

        let eye = self.viewpoint.camera.ground();
        let order = moment.layout.order_of(self.farthest(id), moment.map(), eye);
        let all = self.mark(order, &field.bounds.corners(), [height; 2]);
        let comes_later = |other: &&Mark| other.order > order && other.in_picture.overlaps(all.in_picture);
        let lower: Vec<_> =
            self.marks.iter().filter(comes_later).filter(|other| other.level < all.level).collect();
        let hides_any = |plane: &&PlaneSurface| {
            let own = self.mark_of(plane);
            lower.iter().any(|other| other.order < own.order && other.in_picture.overlaps(own.in_picture))
        };
        if self.skies.iter().any(|sky| comes_later(&sky)) || !lower.is_empty() && seen.iter().any(hides_any) {
            return None;
        }

        let mut image = first.paint.image;
        let (shade, fade) = plane_shading(light, &field.bounds.into(), field.bounds, height, self.viewpoint);
        image.shade = shade;
        Some(Surface {
            key: PlaneKey { subsector: field.subsectors[0], side: self.side, part: PlanePart::Field(id) },
            shape: Plane { outline: field.outline(moment.layout).clone(), height },
            paint: Paint { fade, ..Paint::whole(image, order) },
        })
    }

    fn farthest(&self, mut id: FieldId) -> SubsectorId {
        while let Some((node, halves)) = self.fields[id].halves {
            id = halves
                [usize::from(self.moment.layout.partitions[node].faces(self.viewpoint.camera.ground()))];
        }
        self.fields[id].subsectors[0]
    }

    fn keep(&mut self, plane: PlaneSurface) {
        self.marks.push(self.mark_of(&plane));
        self.joined.push(plane);
    }

    fn level(&self, height: f32) -> f32 {
        if self.side == PlaneSide::Floor { height } else { -height }
    }

    fn mark_of(&self, Surface { key, shape, paint }: &PlaneSurface) -> Mark {
        match key.part {
            PlanePart::Field(_) | PlanePart::Overflow => {
                self.mark(paint.order, &shape.outline.bounds().corners(), [shape.height; 2])
            }
            PlanePart::Leaf => {
                self.mark(paint.order, &self.moment.layout.leaves[key.subsector].polygon.0, [shape.height; 2])
            }
        }
    }

    fn mark(&self, order: PaintOrder, plan: &[Vec2], heights: [f32; 2]) -> Mark {
        let in_picture = silhouette(plan, heights, self.to_view);
        Mark { order, level: self.level(heights[0]).min(self.level(heights[1])), in_picture }
    }
}
