//! The parade that ends DOOM II: each member walks and attacks until the player kills it.

use crate::info::{Info, Sound, State, StateId, ThingInfo, ThingKind};

const FRAMES_BEFORE_ATTACK: u32 = 12;
const FRAMES_TO_END_OF_ATTACK: u32 = 24;
const CORPSE_TICS: i32 = 15;

/// The cast in order, each member with the mnemonic of its name.
const MEMBERS: [(ThingKind, &str); 17] = [
    (ThingKind::ZOMBIEMAN, "CC_ZOMBIE"),
    (ThingKind::SHOTGUNNER, "CC_SHOTGUN"),
    (ThingKind::CHAINGUNNER, "CC_HEAVY"),
    (ThingKind::IMP, "CC_IMP"),
    (ThingKind::DEMON, "CC_DEMON"),
    (ThingKind::LOST_SOUL, "CC_LOST"),
    (ThingKind::CACODEMON, "CC_CACO"),
    (ThingKind::KNIGHT, "CC_HELL"),
    (ThingKind::BARON, "CC_BARON"),
    (ThingKind::ARACHNOTRON, "CC_ARACH"),
    (ThingKind::PAIN_ELEMENTAL, "CC_PAIN"),
    (ThingKind::REVENANT, "CC_REVEN"),
    (ThingKind::MANCUBUS, "CC_MANCU"),
    (ThingKind::ARCH_VILE, "CC_ARCH"),
    (ThingKind::SPIDER, "CC_SPIDER"),
    (ThingKind::CYBERDEMON, "CC_CYBER"),
    (ThingKind::PLAYER, "CC_HERO"),
];

/// The sounds of attacks, each with the states that play it. The cast runs no actions, which would.
const ATTACK_SOUNDS: [(&str, &[u16]); 12] = [
    ("pistol", &[185]),
    ("shotgn", &[218, 417, 418, 419, 616, 617]),
    ("vilatk", &[256]),
    ("skeswg", &[336]),
    ("skepch", &[338]),
    ("skeatk", &[340]),
    ("firsht", &[377, 380, 383, 505, 538, 567]),
    ("claw", &[454]),
    ("sgtatk", &[486]),
    ("sklatk", &[590, 710]),
    ("plasma", &[648]),
    ("rlaunc", &[685, 687, 689]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastAction {
    Walking,
    Attacking,
    Dying,
}

/// The state of the cast call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    /// The member's state, whose sprite is shown from the front at (160, 170) on the original's screen.
    pub state: StateId,
    pub(super) member: u8,
    pub(super) action: CastAction,
    pub(super) tics_left: i32,
    /// The states that the member has shown since it began to walk.
    pub(super) frames: u32,
    pub(super) prefers_melee: bool,
    pub(super) was_pressed: bool,
}

impl Cast {
    /// Starts with the first member. The press that skipped the text does not kill the first member.
    #[doc(alias = "F_StartCast")]
    pub(super) fn new(info: &Info) -> Self {
        let state = info.thing(MEMBERS[0].0).see_state;
        let tics_left = info.state(state).tics;
        Self {
            state,
            member: 0,
            action: CastAction::Walking,
            tics_left,
            frames: 0,
            prefers_melee: false,
            was_pressed: true,
        }
    }

    pub fn kind(&self) -> ThingKind {
        self.member().0
    }

    pub fn name<'a>(&self, info: &'a Info) -> &'a str {
        info.strings.get(self.member().1).unwrap_or_default()
    }

    #[doc(alias = "F_CastTicker", alias = "F_CastResponder")]
    pub(super) fn tick(&mut self, is_pressed: bool, info: &Info) -> Option<Sound> {
        let was_pressed = std::mem::replace(&mut self.was_pressed, is_pressed);
        let thing = info.thing(self.kind());
        let state = info.state(self.state);
        let sound = if is_pressed && !was_pressed && self.action != CastAction::Dying {
            self.begin(CastAction::Dying, thing.death_state);
            thing.death_sound
        } else if self.tics_left > 1 {
            self.tics_left -= 1;
            return None;
        } else if state.tics == State::FOREVER || state.next.is_null() {
            self.member = self.member.wrapping_add(1) % MEMBERS.len() as u8;
            let thing = info.thing(self.kind());
            self.begin(CastAction::Walking, thing.see_state);
            thing.see_sound
        } else {
            let sound = attack_sound(state.next, info);
            self.advance(state.next, thing);
            sound
        };
        self.tics_left = match info.state(self.state).tics {
            State::FOREVER => CORPSE_TICS,
            tics => tics,
        };
        sound
    }

    fn member(&self) -> (ThingKind, &'static str) {
        MEMBERS[usize::from(self.member) % MEMBERS.len()]
    }

    fn begin(&mut self, action: CastAction, state: StateId) {
        self.action = action;
        self.state = state;
        self.frames = 0;
    }

    fn advance(&mut self, next: StateId, thing: &ThingInfo) {
        self.frames = self.frames.saturating_add(1);
        // The player's attack leads to standing still, for ever.
        let is_attack_over = self.frames == FRAMES_TO_END_OF_ATTACK
            || next == thing.see_state
            || self.state == StateId::PLAYER_ATTACK;
        match self.action {
            CastAction::Attacking if is_attack_over => self.begin(CastAction::Walking, thing.see_state),
            CastAction::Walking if self.frames == FRAMES_BEFORE_ATTACK => {
                let is_melee =
                    thing.missile_state.is_null() || (self.prefers_melee && !thing.melee_state.is_null());
                self.state = if is_melee { thing.melee_state } else { thing.missile_state };
                self.action = CastAction::Attacking;
                self.prefers_melee = !self.prefers_melee;
            }
            _ => self.state = next,
        }
    }
}

fn attack_sound(state: StateId, info: &Info) -> Option<Sound> {
    let (name, _) = ATTACK_SOUNDS.iter().find(|(_, states)| states.contains(&state.0))?;
    info.sounds.iter().position(|sound| sound.name == *name).map(|index| Sound(index as u16 + 1))
}
