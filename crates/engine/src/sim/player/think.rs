//! A player's turn in a tic.

use super::{EYE_HEIGHT, Life, Player, PlayerId, Power};
use crate::info::{Flags, Sound, StateId};
use crate::map::{Line, LineFlags};
use crate::math::{Angle, Fixed, Ray};
use crate::sim::motion::Friction;
use crate::sim::space::MAX_STEP;
use crate::sim::{Buttons, Compatibility, Event, Features, Object, ObjectId, Simulation, TicCommand};

const MAX_BOB: Fixed = Fixed::from_int(16);
const USE_RANGE: Fixed = Fixed::from_int(64);
const DEAD_EYE_HEIGHT: Fixed = Fixed::from_int(6);
const DEAD_TURN: Angle = Angle(Angle::QUARTER.0 / 18);

impl Player {
    /// Whether he is dead, and his eyes have sunk to the floor.
    pub fn has_fallen(&self) -> bool {
        self.life != Life::Alive && self.eye_height <= DEAD_EYE_HEIGHT
    }
}

impl Simulation<'_> {
    #[doc(alias = "P_PlayerThink")]
    pub(in crate::sim) fn think_for_player(&mut self, id: PlayerId) {
        let body = self[id].body;
        let has_no_clip = self[id].has_no_clip;
        self[body].flags.set(Flags::NO_CLIP, has_no_clip);
        if self[body].has(Flags::JUST_ATTACKED) {
            // The chainsaw pulls him into what it cuts.
            self[body].flags.remove(Flags::JUST_ATTACKED);
            self[id].command = TicCommand { forward: 100, strafe: 0, turn: 0, ..self[id].command };
        }
        if self[id].life == Life::Dead {
            self.think_while_dead(id);
            return;
        }

        if self[body].reaction_time == 0 {
            self.walk(id);
        } else {
            self[body].reaction_time = self[body].reaction_time.wrapping_sub(1);
        }
        self.update_eye_height(id);
        self.apply_sector_special(id);

        if self[id].command.buttons.is_special() {
            self[id].command.buttons = Buttons::NONE;
        }
        let buttons = self[id].command.buttons;
        if let Some(weapon) = buttons.weapon(self.level()) {
            self.select_weapon(id, weapon);
        }
        if buttons.uses() && !self[id].holds_use {
            self.use_wall_ahead(id);
        }
        self[id].holds_use = buttons.uses();
        self.animate_weapon(id);
        self.count_down_powers(id);
    }

    #[doc(alias = "P_MovePlayer")]
    fn walk(&mut self, id: PlayerId) {
        let command = self[id].command;
        let body = self[id].body;
        self[body].angle += Angle((i32::from(command.turn) << 16) as u32);
        self.world.game.on_ground = self[body].z <= self[body].floor;
        // Boom goes on even without a command to move, so that its players run on the spot.
        if !self[id].is_walking() && self.level() != Compatibility::Boom {
            return;
        }
        if self.world.game.on_ground || self[body].has(Flags::BOUNCES) {
            let footing = self.take_footing(body);
            let bob_grip = if footing.is_mud() { footing.grip } else { Friction::NORMAL.grip };
            let angle = self[body].angle;
            for (angle, speed) in [(angle, command.forward), (angle - Angle::QUARTER, command.strafe)] {
                self[body].momentum += angle.vector(footing.grip * i32::from(speed));
                if self.level() >= Compatibility::Mbf {
                    self[id].bob_momentum += angle.vector(bob_grip * i32::from(speed));
                }
            }
        }
        if self[body].state == StateId::PLAYER_STAND {
            self.set_state(body, StateId::PLAYER_RUN_FIRST);
        }
    }

    #[doc(alias = "P_CalcHeight")]
    pub(in crate::sim) fn update_eye_height(&mut self, id: PlayerId) {
        let Object { z, ceiling, .. } = self[self[id].body];
        let highest = ceiling - Fixed::from_int(4);
        let on_ground = self.world.game.on_ground;
        let time = self.world.time;
        let is_vanilla = self.level() == Compatibility::Vanilla;
        self[id].bob = self.bob(id);
        let player = &mut self[id];
        if !on_ground {
            player.eye_z = if is_vanilla { z + player.eye_height } else { (z + EYE_HEIGHT).min(highest) };
            return;
        }
        if player.life == Life::Alive {
            player.eye_height += player.eye_speed;
            if player.eye_height > EYE_HEIGHT {
                player.eye_height = EYE_HEIGHT;
                player.eye_speed = Fixed::ZERO;
            }
            if player.eye_height < EYE_HEIGHT / 2 {
                player.eye_height = EYE_HEIGHT / 2;
                player.eye_speed = player.eye_speed.max(Fixed(1));
            }
            // Zero means at rest, so a speed that passes through it steps over it.
            if !player.eye_speed.is_zero() {
                let speed = player.eye_speed + Fixed::ONE / 4;
                player.eye_speed = if speed.is_zero() { Fixed(1) } else { speed };
            }
        }
        let sway = player.bob / 2 * Angle::from_fine(time.wrapping_mul(8192 / 20)).sin();
        player.eye_z = (z + player.eye_height + sway).min(highest);
    }

    /// How far the eye and the weapon swing.
    fn bob(&self, id: PlayerId) -> Fixed {
        let body = &self[self[id].body];
        let momentum = if self.level() >= Compatibility::Mbf { self[id].bob_momentum } else { body.momentum };
        let limit = if body.friction.is_ice() { MAX_BOB / 4 } else { MAX_BOB };
        let bob = ((momentum.x * momentum.x + momentum.y * momentum.y) >> 2).min(limit);
        if self.has_feature(Features::BOBBING) { bob } else { Fixed::ZERO }
    }

    /// Runs a dead player's turn: he sinks to the floor and turns to face his killer. Only then does the red fade.
    #[doc(alias = "P_DeathThink")]
    fn think_while_dead(&mut self, id: PlayerId) {
        let body = self[id].body;
        self.animate_weapon(id);
        self[id].eye_height = (self[id].eye_height - Fixed::ONE).max(DEAD_EYE_HEIGHT);
        self[id].eye_speed = Fixed::ZERO;
        self.world.game.on_ground = self[body].z <= self[body].floor;
        self.update_eye_height(id);

        let Object { position, angle, .. } = self[body];
        let killer = self[id].attacker.filter(|&killer| killer != body);
        let error = killer.map_or(Angle::ZERO, |killer| position.angle_to(self[killer].position) - angle);
        if error < DEAD_TURN || error > -DEAD_TURN {
            self[body].angle += error;
            fade(&mut self[id].damage_flash);
        } else {
            self[body].angle += if error < Angle::HALF { DEAD_TURN } else { -DEAD_TURN };
        }
        if self[id].command.buttons.uses() {
            self[id].life = Life::Respawning;
        }
    }

    /// Uses the first line within reach. Any line with a special takes the press, even one that cannot be used.
    #[doc(alias = "P_UseLines")]
    fn use_wall_ahead(&mut self, id: PlayerId) {
        let body = self[id].body;
        let from = self[body].position;
        let reach = self[body].angle.vector(USE_RANGE);
        let lines: Vec<_> = self.lines_between(from, from + reach).collect();
        let stop = lines.iter().find(|&&(_, id)| {
            let line = &self.map.lines[id];
            if self.world.line_specials[id] != 0 {
                self.use_line(body, id, line.ray().wall_side(from));
                return !line.flags.contains(LineFlags::PASSES_USE);
            }
            let is_shut = !self.world.opening(line).is_some_and(|opening| opening.is_open());
            if is_shut {
                self.play_from(body, Sound::NO_WAY);
            }
            is_shut
        });
        let is_barred = |&(_, line): &_| {
            self.world.line_specials[line] == 0 && self.bars_the_way(body, &self.map.lines[line])
        };
        if stop.is_none() && self.level() >= Compatibility::Boom && lines.iter().any(is_barred) {
            self.play_from(body, Sound::NO_WAY);
        }
        let reached = stop.map_or(Fixed::ONE, |&(fraction, _)| fraction);
        self.world.events.push(Event::Use(id, Ray { origin: from, delta: reach * reached }));
    }

    fn bars_the_way(&self, body: ObjectId, line: &Line) -> bool {
        line.flags.contains(LineFlags::BLOCKING)
            || self.world.opening(line).is_none_or(|opening| {
                !opening.is_open()
                    || opening.bottom > self[body].z + MAX_STEP
                    || opening.top < self[body].top()
            })
    }

    fn count_down_powers(&mut self, id: PlayerId) {
        let body = self[id].body;
        if self[id].powers[Power::Invisibility] == 1 {
            self[body].flags.remove(Flags::SHADOW);
        }
        let player = &mut self[id];
        for (power, tics) in &mut player.powers {
            match power {
                Power::Berserk => *tics = tics.saturating_add(tics.signum()),
                Power::ComputerMap => {}
                _ => fade(tics),
            }
        }
        fade(&mut player.damage_flash);
        fade(&mut player.pickup_flash);
    }
}

fn fade(count: &mut i32) {
    *count = (*count).max(1) - 1;
}
