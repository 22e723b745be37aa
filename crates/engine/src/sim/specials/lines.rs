//! The meaning of each line special.

use super::ceiling::CeilingKind;
use super::door::DoorKind;
use super::elevator::ElevatorGoal;
use super::floor::FloorGoal;
use super::general::{self, GeneralEffect, Model};
use super::lift::LiftKind;
use super::light::LightChange;
use super::lock::{Keys, Lock};
use super::teleport::Way;
use crate::sim::{self, Compatibility};

/// The special of a wall whose front textures move by one unit in every tic. Only the scene acts on it.
pub const SCROLLING_WALL: u16 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Normal,
    Fast,
}

/// What happens to the sectors that have the line's tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Door(DoorKind, Pace),
    Floor(FloorGoal, Pace),
    Stairs(Pace),
    Donut,
    Lift(LiftKind),
    StopLift,
    Ceiling(CeilingKind),
    StopCrusher,
    Lights(LightChange),
    Teleport(Way),
    Exit(sim::Exit),
    /// The ceiling goes up to the highest neighbour, and the floor down to the lowest.
    CeilingAndFloor,
    /// The floor takes another's flat and special at once.
    MatchFloor(Model),
    Elevator(ElevatorGoal),
    General(GeneralEffect),
}

/// How a line is set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Walk,
    Switch,
    Gun,
    /// Like a switch, but for the door behind the line, whatever its tag.
    Push,
}

/// Who may set a line off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Users {
    Players,
    Monsters,
    Anyone,
}

/// The meaning of a line's special number.
#[derive(Clone, Copy, Debug)]
pub struct LineSpecial {
    pub trigger: Trigger,
    pub repeats: bool,
    pub effect: Effect,
    pub keys: Option<Keys>,
    pub users: Users,
}

/// The numbers of each effect: for each trigger, the one that works once and the one that repeats. Boom added 78 and
/// all above 141.
#[rustfmt::skip]
const EFFECTS: &[([u16; 8], Effect, Option<Lock>)] = {
    use {CeilingKind::*, DoorKind::*, Effect::*, FloorGoal::*, LiftKind::*, LightChange::*, Lock::*, Pace::*};
    &[
        //  walk      switch     gun       push
        ([  4,  90,  29,  63,   0,   0,   0,   1], Door(OpenThenClose, Normal), None),
        ([108, 105, 111, 114,   0,   0,   0, 117], Door(OpenThenClose, Fast), None),
        ([  0,   0,   0,   0,   0,   0,   0,  26], Door(OpenThenClose, Normal), Some(Blue)),
        ([  0,   0,   0,   0,   0,   0,   0,  27], Door(OpenThenClose, Normal), Some(Yellow)),
        ([  0,   0,   0,   0,   0,   0,   0,  28], Door(OpenThenClose, Normal), Some(Red)),
        ([  2,  86, 103,  61,   0,  46,  31,   0], Door(Open, Normal), None),
        ([109, 106, 112, 115,   0,   0, 118,   0], Door(Open, Fast), None),
        ([  0,   0,   0,   0,   0,   0,  32,   0], Door(Open, Normal), Some(Blue)),
        ([  0,   0,   0,   0,   0,   0,  34,   0], Door(Open, Normal), Some(Yellow)),
        ([  0,   0,   0,   0,   0,   0,  33,   0], Door(Open, Normal), Some(Red)),
        ([  0,   0, 133,  99,   0,   0,   0,   0], Door(Open, Fast), Some(Blue)),
        ([  0,   0, 137, 136,   0,   0,   0,   0], Door(Open, Fast), Some(Yellow)),
        ([  0,   0, 135, 134,   0,   0,   0,   0], Door(Open, Fast), Some(Red)),
        ([  3,  75,  50,  42,   0,   0,   0,   0], Door(Close, Normal), None),
        ([110, 107, 113, 116,   0,   0,   0,   0], Door(Close, Fast), None),
        ([ 16,  76, 175, 196,   0,   0,   0,   0], Door(CloseThenOpen, Normal), None),
        ([ 19,  83, 102,  45,   0,   0,   0,   0], Floor(DownToHighest, Normal), None),
        ([ 36,  98,  71,  70,   0,   0,   0,   0], Floor(DownToAboveHighest, Fast), None),
        ([ 38,  82,  23,  60,   0,   0,   0,   0], Floor(DownToLowest, Normal), None),
        ([ 37,  84, 159, 177,   0,   0,   0,   0], Floor(DownToLowestAndMatch, Normal), None),
        ([  5,  91, 101,  64,  24,   0,   0,   0], Floor(UpToCeiling, Normal), None),
        ([ 56,  94,  55,  65,   0,   0,   0,   0], Floor(UpAndCrush, Normal), None),
        ([119, 128,  18,  69,   0,   0,   0,   0], Floor(UpToNext, Normal), None),
        ([130, 129, 131, 132,   0,   0,   0,   0], Floor(UpToNext, Fast), None),
        ([ 58,  92, 161, 180,   0,   0,   0,   0], Floor(UpBy(24), Normal), None),
        ([142, 147, 140, 178,   0,   0,   0,   0], Floor(UpBy(512), Normal), None),
        ([ 59,  93, 160, 179,   0,   0,   0,   0], Floor(UpAndMatch, Normal), None),
        ([ 30,  96, 158, 176,   0,   0,   0,   0], Floor(UpByTexture, Normal), None),
        ([  8, 256,   7, 258,   0,   0,   0,   0], Stairs(Normal), None),
        ([100, 257, 127, 259,   0,   0,   0,   0], Stairs(Fast), None),
        ([146, 155,   9, 191,   0,   0,   0,   0], Donut, None),
        ([ 10,  88,  21,  62,   0,   0,   0,   0], Lift(DownAndBack(Normal)), None),
        ([121, 120, 122, 123,   0,   0,   0,   0], Lift(DownAndBack(Fast)), None),
        ([ 53,  87, 162, 181,   0,   0,   0,   0], Lift(Perpetual), None),
        ([ 54,  89, 163, 182,   0,   0,   0,   0], StopLift, None),
        ([143, 148,  15,  66,   0,   0,   0,   0], Lift(RaiseBy(24)), None),
        ([144, 149,  14,  67,   0,   0,   0,   0], Lift(RaiseBy(32)), None),
        ([ 22,  95,  20,  68,  47,   0,   0,   0], Lift(RaiseToNext), None),
        ([145, 152,  41,  43,   0,   0,   0,   0], Ceiling(DownToFloor), None),
        ([ 44,  72, 167, 187,   0,   0,   0,   0], Ceiling(DownToAboveFloor), None),
        // 40 is also meant to lower the floor, but in v1.9 always finds the sector busy with its ceiling.
        ([ 40,   0,   0,   0,   0,   0,   0,   0], Ceiling(UpToHighest), None),
        ([ 25,  73,  49, 184,   0,   0,   0,   0], Ceiling(Crusher), None),
        ([  6,  77, 164, 183,   0,   0,   0,   0], Ceiling(FastCrusher), None),
        ([141, 150, 165, 185,   0,   0,   0,   0], Ceiling(SilentCrusher), None),
        ([ 57,  74, 168, 188,   0,   0,   0,   0], StopCrusher, None),
        ([ 35,  79, 170, 139,   0,   0,   0,   0], Lights(To(35)), None),
        ([ 13,  81, 171, 138,   0,   0,   0,   0], Lights(To(255)), None),
        ([ 12,  80, 169, 192,   0,   0,   0,   0], Lights(ToBrightest), None),
        ([104, 157, 173, 194,   0,   0,   0,   0], Lights(ToDarkest), None),
        ([ 17, 156, 172, 193,   0,   0,   0,   0], Lights(Strobe), None),
        ([ 39,  97, 174, 195,   0,   0,   0,   0], Teleport(Way::Ordinary), None),
        ([125, 126,   0,   0,   0,   0,   0,   0], Teleport(Way::Ordinary), None),
        ([  0,  52,  11,   0, 197,   0,   0,   0], Exit(sim::Exit::Normal), None),
        ([  0, 124,  51,   0, 198,   0,   0,   0], Exit(sim::Exit::Secret), None),
        ([239, 240, 241,  78,   0,   0,   0,   0], MatchFloor(Model::Neighbour), None),
        ([  0, 151, 166, 186,   0,   0,   0,   0], CeilingAndFloor, None),
        ([153, 154, 189, 190,   0,   0,   0,   0], MatchFloor(Model::Trigger), None),
        ([199, 201, 203, 205,   0,   0,   0,   0], Ceiling(DownToLowestCeiling), None),
        ([200, 202, 204, 206,   0,   0,   0,   0], Ceiling(DownToHighestFloor), None),
        ([207, 208, 209, 210,   0,   0,   0,   0], Teleport(Way::ToThing), None),
        ([  0, 212,   0, 211,   0,   0,   0,   0], Lift(Toggle), None),
        ([219, 220, 221, 222,   0,   0,   0,   0], Floor(DownToNext, Normal), None),
        ([227, 228, 229, 230,   0,   0,   0,   0], Elevator(ElevatorGoal::Up), None),
        ([231, 232, 233, 234,   0,   0,   0,   0], Elevator(ElevatorGoal::Down), None),
        ([235, 236, 237, 238,   0,   0,   0,   0], Elevator(ElevatorGoal::Trigger), None),
        ([243, 244,   0,   0,   0,   0,   0,   0], Teleport(Way::ToLine), None),
        ([262, 263,   0,   0,   0,   0,   0,   0], Teleport(Way::ToLineReversed), None),
        ([264, 265,   0,   0,   0,   0,   0,   0], Teleport(Way::ToLineReversed), None),
        ([266, 267,   0,   0,   0,   0,   0,   0], Teleport(Way::ToLine), None),
        ([268, 269,   0,   0,   0,   0,   0,   0], Teleport(Way::ToThing), None),
    ]
};

/// The specials that monsters may set off too. They try the locked doors 32 to 34, and stay stuck at them.
const FOR_ANYONE: [u16; 20] =
    [1, 4, 10, 32, 33, 34, 39, 46, 88, 97, 174, 195, 207, 208, 209, 210, 243, 244, 262, 263];
const FOR_MONSTERS: [u16; 8] = [125, 126, 264, 265, 266, 267, 268, 269];

/// The lock of a line's special number, if it needs a key of one colour.
pub fn lock_of(special: u16) -> Option<Lock> {
    LineSpecial::numbered(special)?.keys?.lock()
}

/// The exit that a line's special number stands for, if it is one.
pub fn exit_of(special: u16) -> Option<sim::Exit> {
    if let Effect::Exit(exit) = LineSpecial::numbered(special)?.effect { Some(exit) } else { None }
}

impl LineSpecial {
    /// The special with this number, or `None` if it has no meaning at a level.
    pub fn at_level(number: u16, level: Compatibility) -> Option<Self> {
        let is_original = number <= 141 && number != 78;
        if is_original || level >= Compatibility::Boom { Self::numbered(number) } else { None }
    }

    /// The special with this number, or `None` if nothing sets such a line off at any level.
    pub fn numbered(number: u16) -> Option<Self> {
        match number {
            0 => return None,
            general::FIRST.. => return general::decode(number),
            _ => {}
        }
        let users = match number {
            _ if FOR_ANYONE.contains(&number) => Users::Anyone,
            _ if FOR_MONSTERS.contains(&number) => Users::Monsters,
            _ => Users::Players,
        };
        EFFECTS.iter().find_map(|&(numbers, effect, lock)| {
            let column = numbers.iter().position(|&other| other == number)?;
            let trigger = [Trigger::Walk, Trigger::Switch, Trigger::Gun, Trigger::Push][column / 2];
            Some(Self { trigger, repeats: column % 2 == 1, effect, keys: lock.map(Keys::OfColor), users })
        })
    }
}

pub fn is_teleporter(special: u16) -> bool {
    LineSpecial::numbered(special).is_some_and(|special| matches!(special.effect, Effect::Teleport(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_has_exactly_one_meaning() {
        let mut numbers: Vec<u16> =
            EFFECTS.iter().flat_map(|row| row.0).filter(|&number| number != 0).collect();
        numbers.sort();
        let acts_at_load =
            |number: &u16| matches!(number, 48 | 85 | 213..=218 | 223..=226 | 242 | 245..=255 | 260 | 261);
        assert_eq!(numbers, (1..=269).filter(|number| !acts_at_load(number)).collect::<Vec<u16>>());
    }
}
