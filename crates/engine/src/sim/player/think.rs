//! A player's turn in a tic.

use super::{EYE_HEIGHT, Life, Player, PlayerId, Power};
use crate::info::{Flags, Sound, StateId};
use crate::math::{Angle, Fixed, Ray};
use crate::sim::{Buttons, Event, Object, Simulation, TicCommand};

const THRUST_PER_STEP: Fixed = Fixed(2048);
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
        if let Some(weapon) = buttons.weapon() {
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
        let body_id = self[id].body;
        let body = &mut self.world.objects[body_id];
        body.angle += Angle((i32::from(command.turn) << 16) as u32);
        self.world.game.on_ground = body.z <= body.floor;
        if self.world.game.on_ground {
            body.momentum += body.angle.vector(THRUST_PER_STEP * i32::from(command.forward));
            body.momentum +=
                (body.angle - Angle::QUARTER).vector(THRUST_PER_STEP * i32::from(command.strafe));
        }
        if body.state == StateId::PLAYER_STAND && self[id].is_walking() {
            self.set_state(body_id, StateId::PLAYER_RUN_FIRST);
        }
    }

    #[doc(alias = "P_CalcHeight")]
    fn update_eye_height(&mut self, id: PlayerId) {
        let Object { momentum, z, ceiling, .. } = self[self[id].body];
        let on_ground = self.world.game.on_ground;
        let time = self.world.time;
        let player = &mut self[id];
        player.bob = ((momentum.x * momentum.x + momentum.y * momentum.y) >> 2).min(MAX_BOB);
        if !on_ground {
            player.eye_z = z + player.eye_height;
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
        player.eye_z = (z + player.eye_height + sway).min(ceiling - Fixed::from_int(4));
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
        let mut reached = Fixed::ONE;
        for (fraction, id) in self.lines_between(from, from + reach) {
            let line = &self.map.lines[id];
            if self.world.line_specials[id] != 0 {
                self.use_line(body, id, line.ray().wall_side(from));
            } else if !self.world.opening(line).is_some_and(|opening| opening.is_open()) {
                self.play_from(body, Sound::NO_WAY);
            } else {
                continue;
            }
            reached = fraction;
            break;
        }
        self.world.events.push(Event::Use(id, Ray { origin: from, delta: reach * reached }));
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
