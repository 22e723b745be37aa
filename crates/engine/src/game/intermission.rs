//! The screen between two levels.

use super::route::NextLevel;
use super::{Assets, Departure, Tally};
use crate::info::{Sound, TICS_PER_SECOND};
use crate::sim::{Event, Source, World};

const LEAVING_TICS: i32 = 10;

/// The part of an intermission that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntermissionStage {
    Tally,
    /// The episode's map, with the next level marked. DOOM II has none.
    Map {
        tics_left: i32,
    },
    Leaving {
        tics_left: i32,
    },
    /// The tic between its end and a finale that starts late.
    Over,
}

/// The screen between two levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intermission {
    pub next_level: NextLevel,
    pub tally: Tally,
    pub stage: IntermissionStage,
    pub tics: u32,
}

impl Intermission {
    pub const MAP_TICS: i32 = 4 * TICS_PER_SECOND;

    pub(super) fn new(next_level: NextLevel, tally: Tally) -> Self {
        Self { next_level, tally, stage: IntermissionStage::Tally, tics: 0 }
    }

    /// The departure that it follows.
    pub fn departure<'a>(&self, assets: &'a Assets) -> Departure<'a> {
        self.next_level.departure(self.tally.summary.map, assets)
    }

    /// Runs one tic, and returns whether the intermission is over.
    ///
    /// One press completes the tally, and the next leaves it.
    #[doc(alias = "WI_Ticker")]
    pub(super) fn tick(&mut self, world: &mut World, assets: &Assets) -> bool {
        use IntermissionStage::*;
        if self.tics == 0 {
            self.tally.add_frags(&mut world.game.flags);
        }
        self.tics += 1;
        let is_pressed = has_fresh_press(world);
        let mut sound = None;
        let mut is_over = false;
        match self.stage {
            Tally if !is_pressed => sound = self.tally.tick(self.tics),
            Tally if !self.tally.is_complete() => {
                self.tally.complete();
                sound = Some(Sound::EXPLOSION);
            }
            Tally => {
                if self.departure(assets).skips_entering() {
                    is_over = true;
                } else if self.tally.summary.map.episode().is_some() {
                    self.stage = Map { tics_left: Self::MAP_TICS };
                } else {
                    self.stage = Leaving { tics_left: LEAVING_TICS };
                }
                sound = Some(if world.game.options.deathmatch.is_some() {
                    Sound::GIB
                } else {
                    Sound::SHOTGUN_COCK
                });
            }
            Map { tics_left } if is_pressed || tics_left <= 1 => {
                self.stage = Leaving { tics_left: LEAVING_TICS }
            }
            Map { tics_left } => self.stage = Map { tics_left: tics_left - 1 },
            Leaving { tics_left: ..=1 } | Over => is_over = true,
            Leaving { tics_left } => self.stage = Leaving { tics_left: tics_left - 1 },
        }
        if let Some(sound) = sound {
            world.events.push(Event::Sound(sound, Source::Screen));
        }
        is_over
    }
}

/// Whether any player has just pressed fire or use.
pub(super) fn has_fresh_press(world: &mut World) -> bool {
    let mut is_pressed = false;
    for player in world.players.iter_mut().filter(|player| player.is_present) {
        let buttons = player.command.buttons;
        is_pressed |= (buttons.fires() && !player.holds_fire) || (buttons.uses() && !player.holds_use);
        player.holds_fire = buttons.fires();
        player.holds_use = buttons.uses();
    }
    is_pressed
}
