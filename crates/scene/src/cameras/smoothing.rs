//! Values that follow a goal smoothly, and come to rest on it.

use glam::Vec3;

/// The least speed, in units or degrees a second. Without it a value would creep on for ever, and each frame would be drawn.
const LEAST_SPEED: f32 = 2.0;

/// A number that starts towards its goal gently, and arrives gently.
#[derive(Clone, Copy, Debug)]
pub struct Smoothed {
    /// What the value follows, and what itself follows the goal.
    leader: f32,
    pub value: f32,
}

impl Smoothed {
    pub fn new(value: f32) -> Self {
        Self { leader: value, value }
    }

    /// Moves on by `seconds`. It stays `delay` seconds behind a goal that moves steadily.
    pub fn follow(&mut self, goal: f32, delay: f32, seconds: f32) -> f32 {
        self.leader = approach(self.leader, goal, delay / 2.0, seconds);
        self.value = approach(self.value, self.leader, delay / 2.0, seconds);
        self.value
    }

    /// Does the same for an angle in degrees, which goes the short way round.
    pub fn follow_angle(&mut self, goal: f32, delay: f32, seconds: f32) -> f32 {
        let turns = ((self.leader - goal) / 360.0).round();
        self.leader -= turns * 360.0;
        self.value -= turns * 360.0;
        self.follow(goal, delay, seconds)
    }
}

/// A point that trails the player, which softens steps and sudden stops. It is never far behind, even after a teleport.
#[derive(Clone, Copy, Debug)]
pub struct Trailing(pub Vec3);

impl Trailing {
    pub fn follow(&mut self, goal: Vec3, seconds: f32) -> Vec3 {
        const FARTHEST: f32 = 40.0;
        const DELAY: f32 = 0.08;
        let gap = self.0 - goal;
        self.0 = goal + gap.normalize_or_zero() * approach(gap.length(), 0.0, DELAY, seconds).min(FARTHEST);
        self.0
    }
}

fn approach(value: f32, goal: f32, delay: f32, seconds: f32) -> f32 {
    let gap = (goal - value).abs();
    let step = (gap * (1.0 - (-seconds / delay).exp())).max(LEAST_SPEED * seconds);
    if step < gap { value + step.copysign(goal - value) } else { goal }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_arrives_exactly_and_never_overshoots() {
        let mut smoothed = Smoothed::new(0.0);
        let values: Vec<f32> = (0..180).map(|_| smoothed.follow(100.0, 0.5, 1.0 / 60.0)).collect();
        assert!(values.is_sorted() && values[0] < 1.0);
        assert_eq!(values[179], 100.0);
    }

    #[test]
    fn an_angle_takes_the_short_way() {
        let degrees = Smoothed::new(350.0).follow_angle(10.0, 0.5, 0.1);
        assert!((-10.0..10.0).contains(&degrees), "{degrees}");
    }
}
