//! What a straight path crosses.

use crate::map::{Blockmap, Cell, Line, LineId};
use crate::math::{Fixed, Point, Ray};
use crate::sim::{Compatibility, Object, ObjectId, Simulation};
use crate::sorting::sort_by_key;

const MAX_STEPS: usize = 64;
/// The right shift that turns a distance into cells, in 16.16.
const TO_CELLS: u32 = Blockmap::CELL_SHIFT - 16;
const SHORT_PATH: Fixed = Fixed::from_int(16);

#[derive(Clone, Copy)]
pub enum Crossed {
    Line(LineId),
    Object(ObjectId),
}

/// A line or an object on a path.
#[doc(alias = "intercept_t")]
#[derive(Clone, Copy)]
pub struct Crossing {
    /// How much of the path lies before it.
    pub fraction: Fixed,
    pub what: Crossed,
}

impl Simulation<'_> {
    /// The path between two points. A start exactly on the edge of a cell is moved off it.
    pub(in crate::sim) fn path(&self, from: Point, to: Point) -> Ray {
        let is_on_edge = |offset: Fixed| offset.0 & ((1 << Blockmap::CELL_SHIFT) - 1) == 0;
        let nudge =
            (from - self.map.blockmap.origin).map(|offset| Fixed::from_int(is_on_edge(offset).into()));
        Ray::between(from + nudge, to)
    }

    /// What a path crosses, nearest first. Of two at one distance, the one that was found first leads.
    #[doc(alias = "P_PathTraverse")]
    pub(in crate::sim) fn crossings(&mut self, path: &Ray, with_objects: bool) -> Vec<Crossing> {
        let map = self.map;
        let mut found = Vec::new();
        let is_exact = self.level() >= Compatibility::Mbf21;
        let mut add = |crossed: Option<Ray>, what| {
            let fraction =
                crossed.map(|ray| if is_exact { path.exact_crossing(&ray) } else { path.crossing(&ray) });
            if let Some(fraction) = fraction
                && (Fixed::ZERO..=Fixed::ONE).contains(&fraction)
            {
                found.push(Crossing { fraction, what });
            }
        };
        self.forget_visited_lines();
        for cell in cells_along(&map.blockmap, path) {
            for &line in map.blockmap.lines_in(cell) {
                if self.world.scratch.visited_lines.get_mut().insert(line.index()) {
                    add(line_crossing(path, &map.lines[line]), Crossed::Line(line));
                }
            }
            if with_objects {
                self.all_objects_in([cell], |this, id| {
                    add(object_crossing(path, &this[id]), Crossed::Object(id));
                    true
                });
            }
        }
        sort_by_key(&mut found, |crossing| crossing.fraction.0);
        found
    }

    /// The lines between two points, each with its fraction of the way.
    pub(in crate::sim) fn lines_between(
        &mut self,
        from: Point,
        to: Point,
    ) -> impl Iterator<Item = (Fixed, LineId)> + use<> {
        self.crossings(&self.path(from, to), false).into_iter().filter_map(|crossing| match crossing.what {
            Crossed::Line(line) => Some((crossing.fraction, line)),
            Crossed::Object(_) => None,
        })
    }
}

/// A line, if the path crosses it.
fn line_crossing(path: &Ray, line: &Line) -> Option<Ray> {
    let ray = line.ray();
    // Each test loses precision on a short line, so the longer of the two should ask.
    let crosses = if path.delta.x.abs() > SHORT_PATH || path.delta.y.abs() > SHORT_PATH {
        path.path_side(line.start) != path.path_side(line.end)
    } else {
        ray.wall_side(path.origin) != ray.wall_side(path.origin + path.delta)
    };
    crosses.then_some(ray)
}

/// The diagonal of an object's box that lies across a path, if the path crosses it.
fn object_crossing(path: &Ray, object: &Object) -> Option<Ray> {
    let rises = (path.delta.x.0 ^ path.delta.y.0) > 0;
    let corner = Point::new(object.radius, if rises { -object.radius } else { object.radius });
    let (start, end) = (object.position - corner, object.position + corner);
    (path.path_side(start) != path.path_side(end)).then(|| Ray::between(start, end))
}

/// The walk along one axis.
struct AxisWalk {
    cell: i32,
    last_cell: i32,
    direction: i32,
    /// Where, on the other axis, the path next leaves a cell along this one.
    next_exit: Fixed,
    slope: Fixed,
}

impl AxisWalk {
    fn new(along: [Fixed; 2], across: [Fixed; 2]) -> Self {
        let [cell, last_cell] = along.map(|offset| offset.0 >> Blockmap::CELL_SHIFT);
        let direction = (last_cell - cell).signum();
        let behind = Fixed((along[0] >> TO_CELLS).0 & 0xffff);
        let slope = (across[1] - across[0]) / (along[1] - along[0]).abs();
        let (ahead, slope) = match direction {
            1 => (Fixed::ONE - behind, slope),
            -1 => (behind, slope),
            _ => (Fixed::ONE, Fixed::from_int(256)),
        };
        Self { cell, last_cell, direction, next_exit: (across[0] >> TO_CELLS) + ahead * slope, slope }
    }

    fn step(&mut self) {
        self.cell += self.direction;
        self.next_exit += self.slope;
    }
}

/// The cells that a path passes through.
///
/// One that leaves a cell by its very corner stalls there, and never sees the cells beyond.
fn cells_along<'a>(blockmap: &'a Blockmap, path: &Ray) -> impl Iterator<Item = Cell> + use<'a> {
    let start = path.origin - blockmap.origin;
    let end = start + path.delta;
    let (xs, ys) = ([start.x, end.x], [start.y, end.y]);
    let mut x = AxisWalk::new(xs, ys);
    let mut y = AxisWalk::new(ys, xs);
    let mut has_arrived = false;
    let steps = (0..MAX_STEPS).map_while(move |_| {
        let here = (!has_arrived).then(|| blockmap.cell(x.cell, y.cell));
        has_arrived = x.cell == x.last_cell && y.cell == y.last_cell;
        if x.next_exit.to_int() == y.cell {
            x.step();
        } else if y.next_exit.to_int() == x.cell {
            y.step();
        }
        here
    });
    steps.flatten()
}
