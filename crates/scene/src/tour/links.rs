//! The steps between stops. A stop has at most one in each direction, and mostly the opposite one leads back.

use doom_engine::sorting::sort_by_number;
use glam::Vec2;

use super::barriers::Barriers;
use super::places::{Places, can_walk};
use super::{DIRECTIONS, LONGEST_STEP, heading, nearest_direction};

/// How far from its direction a step may lead, in degrees, unless it is the only way.
const LEEWAY: f32 = 35.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The index of a stop.
    pub to: usize,
    /// Whether it is a teleport, which may be of any length and has no way back.
    pub is_teleport: bool,
}

type Links = [Option<Link>; DIRECTIONS];

/// The links of each place.
pub fn join(places: &Places, barriers: &Barriers) -> Vec<Links> {
    let points = &places.points;
    let mut links = vec![Links::default(); points.len()];
    for teleport in places.teleports.iter().filter(|teleport| teleport.from != teleport.to) {
        let own = &mut links[teleport.from];
        let link = Some(Link { to: teleport.to, is_teleport: true });
        let free = directions_near(teleport.heading, 180.0).find(|&direction| own[direction].is_none());
        if let Some(direction) = free
            && !own.contains(&link)
        {
            own[direction] = link;
        }
    }

    let mut pairs = Vec::new();
    for (from, &point) in points.iter().enumerate() {
        let later = places.within(point, LONGEST_STEP).filter(|&to| to > from);
        pairs.extend(later.filter(|&to| can_walk(barriers, point, points[to])).map(|to| (from, to)));
    }
    // Short and straight is best.
    sort_by_number(&mut pairs, |&(from, to)| {
        let step = points[to] - points[from];
        step.length() + 3.0 * step.perp_dot(heading(nearest_direction(step))).abs()
    });
    let mut link = |(from, to): (usize, usize), leeway: f32| {
        let ways = [to, from].map(|to| Some(Link { to, is_teleport: false }));
        let back = |direction| (direction + DIRECTIONS / 2) % DIRECTIONS;
        let is_free =
            |&direction: &usize| links[from][direction].is_none() && links[to][back(direction)].is_none();
        let free = directions_near(points[to] - points[from], leeway).find(is_free);
        let Some(direction) = free else { return false };
        if links[from].contains(&ways[0]) {
            return false;
        }
        [links[from][direction], links[to][back(direction)]] = ways;
        true
    };

    // A spanning tree goes first, while there are directions to spare.
    let mut sets = DisjointSets((0..points.len()).collect());
    for leeway in [LEEWAY, 180.0] {
        for &(from, to) in &pairs {
            let (one, other) = (sets.of(from), sets.of(to));
            if one != other && link((from, to), leeway) {
                sets.0[one] = other;
            }
        }
    }
    for &pair in &pairs {
        link(pair, LEEWAY);
    }

    // Off the lattice, the way back may be taken. A step without one is better than open ground with no step.
    for (from, to) in pairs.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]) {
        let own = &mut links[from];
        let free =
            directions_near(points[to] - points[from], LEEWAY).find(|&direction| own[direction].is_none());
        if let Some(direction) = free
            && own.iter().flatten().all(|link| link.to != to)
        {
            own[direction] = Some(Link { to, is_teleport: false });
        }
    }
    links
}

/// The directions within so many degrees of a step, nearest first.
fn directions_near(step: Vec2, degrees: f32) -> impl Iterator<Item = usize> {
    let error = move |&direction: &usize| heading(direction).angle_to(step).abs().to_degrees();
    let nearest = nearest_direction(step) as isize;
    let side = if heading(nearest as usize).perp_dot(step) < 0.0 { 1 } else { -1 };
    let directions = [0, 1, -1, 2, -2, 3, -3, 4].map(|turn| (nearest + side * turn).rem_euclid(8) as usize);
    directions.into_iter().take_while(move |direction| error(direction) <= degrees)
}

/// The sets of linked places. Each place names another of its set, and one in each set names itself.
struct DisjointSets(Vec<usize>);

impl DisjointSets {
    fn of(&mut self, mut place: usize) -> usize {
        while self.0[place] != place {
            self.0[place] = self.0[self.0[place]];
            place = self.0[place];
        }
        place
    }
}
