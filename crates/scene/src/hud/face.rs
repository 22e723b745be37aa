//! The face on the status bar.

use doom_engine::game::Game;
use doom_engine::info::{TICS_PER_SECOND, Weapon};
use doom_engine::math::Angle;
use doom_engine::sim::Power;
use enum_map::EnumMap;

const RAMPAGE_TICS: i32 = 2 * TICS_PER_SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Expression {
    #[default]
    Calm,
    God,
    Fierce,
    Left,
    Right,
    Shocked,
    Grinning,
    Dead,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    expression: Expression,
    /// How hurt it looks, from 0 to 4.
    wounds: u8,
}

impl Face {
    /// The names of its graphics. A calm face has three: ahead, and a glance to each side.
    pub fn lumps(self) -> Vec<String> {
        let wounds = self.wounds;
        vec![match self.expression {
            Expression::Calm => return [1, 0, 2].map(|glance| format!("STFST{wounds}{glance}")).into(),
            Expression::Left => format!("STFTL{wounds}0"),
            Expression::Right => format!("STFTR{wounds}0"),
            Expression::Fierce => format!("STFKILL{wounds}"),
            Expression::Shocked => format!("STFOUCH{wounds}"),
            Expression::Grinning => format!("STFEVL{wounds}"),
            Expression::God => "STFGOD0".into(),
            Expression::Dead => "STFDEAD0".into(),
        }]
    }
}

/// The state that decides which face is shown. An expression is held for its time, unless something
/// more urgent happens.
#[derive(Clone, Default)]
pub struct FaceAnimation {
    expression: Expression,
    urgency: u8,
    tics_left: i32,
    firing_tics: i32,
    /// Health and weapons, a tic ago.
    before: Option<(i32, EnumMap<Weapon, bool>)>,
}

impl FaceAnimation {
    pub fn face(&self, game: &Game) -> Face {
        Face {
            expression: self.expression,
            wounds: ((100 - game.player().health.clamp(0, 100)) * 5 / 101) as u8,
        }
    }

    /// Advances by one tic, after the game has.
    #[doc(alias = "ST_updateFaceWidget")]
    pub fn tick(&mut self, game: &Game) {
        let player = game.player();
        let (health, weapons) =
            self.before.replace((player.health, player.weapons)).unwrap_or((player.health, player.weapons));
        self.firing_tics = if player.holds_fire { self.firing_tics + 1 } else { 0 };
        let is_hurt = player.damage_flash > 0;
        let (urgency, expression, tics) = match player.attacker.filter(|&attacker| attacker != player.body) {
            _ if player.health == 0 => (6, Expression::Dead, 1),
            _ if player.pickup_flash > 0 && player.weapons != weapons => {
                (5, Expression::Grinning, 2 * TICS_PER_SECOND)
            }
            // The original subtracts the wrong way round: it takes a great healing to shock him.
            _ if is_hurt && player.health - health > 20 => (4, Expression::Shocked, TICS_PER_SECOND),
            Some(attacker) if is_hurt => {
                let bearing =
                    game.body().position.angle_to(game.world()[attacker].position) - game.body().angle;
                (4, expression_towards(bearing), TICS_PER_SECOND)
            }
            _ if is_hurt => (3, Expression::Fierce, TICS_PER_SECOND),
            _ if self.firing_tics > RAMPAGE_TICS => (2, Expression::Fierce, 1),
            _ if player.is_god || player.has(Power::Invulnerability) => (1, Expression::God, 1),
            _ => (0, Expression::Calm, 0),
        };
        self.tics_left -= 1;
        if urgency >= self.urgency || self.tics_left <= 0 {
            self.urgency = urgency;
            self.expression = expression;
            self.tics_left = tics;
        }
    }
}

fn expression_towards(bearing: Angle) -> Expression {
    match bearing {
        _ if bearing < Angle::EIGHTH || bearing > -Angle::EIGHTH => Expression::Fierce,
        _ if bearing <= Angle::HALF => Expression::Left,
        _ => Expression::Right,
    }
}
