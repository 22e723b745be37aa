//! The meaning of each line special.

use super::ceiling::CeilingKind;
use super::door::{DoorKind, Lock};
use super::floor::FloorGoal;
use super::lift::LiftKind;
use super::light::LightChange;
use crate::sim;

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
    Teleport,
    Exit(sim::Exit),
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
    pub lock: Option<Lock>,
    pub users: Users,
}

/// The numbers of each effect: for each trigger, the one that works once and the one that repeats.
#[rustfmt::skip]
const EFFECTS: &[([u8; 8], Effect, Option<Lock>)] = {
    use {CeilingKind::*, DoorKind::*, Effect::*, FloorGoal::*, LiftKind::*, LightChange::*, Lock::*, Pace::*};
    &[
        //  walk      switch     gun      push
        ([  4,  90,  29,  63,  0,  0,   0,   1], Door(OpenThenClose, Normal), None),
        ([108, 105, 111, 114,  0,  0,   0, 117], Door(OpenThenClose, Fast), None),
        ([  0,   0,   0,   0,  0,  0,   0,  26], Door(OpenThenClose, Normal), Some(Blue)),
        ([  0,   0,   0,   0,  0,  0,   0,  27], Door(OpenThenClose, Normal), Some(Yellow)),
        ([  0,   0,   0,   0,  0,  0,   0,  28], Door(OpenThenClose, Normal), Some(Red)),
        ([  2,  86, 103,  61,  0, 46,  31,   0], Door(Open, Normal), None),
        ([109, 106, 112, 115,  0,  0, 118,   0], Door(Open, Fast), None),
        ([  0,   0,   0,   0,  0,  0,  32,   0], Door(Open, Normal), Some(Blue)),
        ([  0,   0,   0,   0,  0,  0,  34,   0], Door(Open, Normal), Some(Yellow)),
        ([  0,   0,   0,   0,  0,  0,  33,   0], Door(Open, Normal), Some(Red)),
        ([  0,   0, 133,  99,  0,  0,   0,   0], Door(Open, Fast), Some(Blue)),
        ([  0,   0, 137, 136,  0,  0,   0,   0], Door(Open, Fast), Some(Yellow)),
        ([  0,   0, 135, 134,  0,  0,   0,   0], Door(Open, Fast), Some(Red)),
        ([  3,  75,  50,  42,  0,  0,   0,   0], Door(Close, Normal), None),
        ([110, 107, 113, 116,  0,  0,   0,   0], Door(Close, Fast), None),
        ([ 16,  76,   0,   0,  0,  0,   0,   0], Door(CloseThenOpen, Normal), None),

        ([ 19,  83, 102,  45,  0,  0,   0,   0], Floor(DownToHighest, Normal), None),
        ([ 36,  98,  71,  70,  0,  0,   0,   0], Floor(DownToAboveHighest, Fast), None),
        ([ 38,  82,  23,  60,  0,  0,   0,   0], Floor(DownToLowest, Normal), None),
        ([ 37,  84,   0,   0,  0,  0,   0,   0], Floor(DownToLowestAndMatch, Normal), None),
        ([  5,  91, 101,  64, 24,  0,   0,   0], Floor(UpToCeiling, Normal), None),
        ([ 56,  94,  55,  65,  0,  0,   0,   0], Floor(UpAndCrush, Normal), None),
        ([119, 128,  18,  69,  0,  0,   0,   0], Floor(UpToNext, Normal), None),
        ([130, 129, 131, 132,  0,  0,   0,   0], Floor(UpToNext, Fast), None),
        ([ 58,  92,   0,   0,  0,  0,   0,   0], Floor(UpBy(24), Normal), None),
        ([  0,   0, 140,   0,  0,  0,   0,   0], Floor(UpBy(512), Normal), None),
        ([ 59,  93,   0,   0,  0,  0,   0,   0], Floor(UpAndMatch, Normal), None),
        ([ 30,  96,   0,   0,  0,  0,   0,   0], Floor(UpByTexture, Normal), None),
        ([  8,   0,   7,   0,  0,  0,   0,   0], Stairs(Normal), None),
        ([100,   0, 127,   0,  0,  0,   0,   0], Stairs(Fast), None),
        ([  0,   0,   9,   0,  0,  0,   0,   0], Donut, None),

        ([ 10,  88,  21,  62,  0,  0,   0,   0], Lift(DownAndBack(Normal)), None),
        ([121, 120, 122, 123,  0,  0,   0,   0], Lift(DownAndBack(Fast)), None),
        ([ 53,  87,   0,   0,  0,  0,   0,   0], Lift(Perpetual), None),
        ([ 54,  89,   0,   0,  0,  0,   0,   0], StopLift, None),
        ([  0,   0,  15,  66,  0,  0,   0,   0], Lift(RaiseBy(24)), None),
        ([  0,   0,  14,  67,  0,  0,   0,   0], Lift(RaiseBy(32)), None),
        ([ 22,  95,  20,  68, 47,  0,   0,   0], Lift(RaiseToNext), None),

        ([  0,   0,  41,  43,  0,  0,   0,   0], Ceiling(DownToFloor), None),
        ([ 44,  72,   0,   0,  0,  0,   0,   0], Ceiling(DownToAboveFloor), None),
        // 40 is also meant to lower the floor, but always finds the sector busy with its ceiling.
        ([ 40,   0,   0,   0,  0,  0,   0,   0], Ceiling(UpToHighest), None),
        ([ 25,  73,  49,   0,  0,  0,   0,   0], Ceiling(Crusher), None),
        ([  6,  77,   0,   0,  0,  0,   0,   0], Ceiling(FastCrusher), None),
        ([141,   0,   0,   0,  0,  0,   0,   0], Ceiling(SilentCrusher), None),
        ([ 57,  74,   0,   0,  0,  0,   0,   0], StopCrusher, None),

        ([ 35,  79,   0, 139,  0,  0,   0,   0], Lights(To(35)), None),
        ([ 13,  81,   0, 138,  0,  0,   0,   0], Lights(To(255)), None),
        ([ 12,  80,   0,   0,  0,  0,   0,   0], Lights(ToBrightest), None),
        ([104,   0,   0,   0,  0,  0,   0,   0], Lights(ToDarkest), None),
        ([ 17,   0,   0,   0,  0,  0,   0,   0], Lights(Strobe), None),

        ([ 39,  97,   0,   0,  0,  0,   0,   0], Teleport, None),
        ([125, 126,   0,   0,  0,  0,   0,   0], Teleport, None),
        ([  0,  52,  11,   0,  0,  0,   0,   0], Exit(sim::Exit::Normal), None),
        ([  0, 124,  51,   0,  0,  0,   0,   0], Exit(sim::Exit::Secret), None),
    ]
};

/// The specials that monsters may set off too. They try the locked doors 32 to 34, and stay stuck at them.
const FOR_ANYONE: [u8; 10] = [1, 4, 10, 32, 33, 34, 39, 46, 88, 97];
const FOR_MONSTERS: [u8; 2] = [125, 126];

/// The lock of a line's special number, if it needs a key.
pub fn lock_of(special: u16) -> Option<Lock> {
    LineSpecial::numbered(special)?.lock
}

/// The exit that a line's special number stands for, if it is one.
pub fn exit_of(special: u16) -> Option<sim::Exit> {
    if let Effect::Exit(exit) = LineSpecial::numbered(special)?.effect { Some(exit) } else { None }
}

impl LineSpecial {
    /// The special with this number, or `None` if DOOM v1.9 gives it no meaning.
    pub fn numbered(number: u16) -> Option<Self> {
        let number = u8::try_from(number).ok().filter(|&number| number != 0)?;
        let users = match number {
            _ if FOR_ANYONE.contains(&number) => Users::Anyone,
            _ if FOR_MONSTERS.contains(&number) => Users::Monsters,
            _ => Users::Players,
        };
        EFFECTS.iter().find_map(|&(numbers, effect, lock)| {
            let column = numbers.iter().position(|&other| other == number)?;
            let trigger = [Trigger::Walk, Trigger::Switch, Trigger::Gun, Trigger::Push][column / 2];
            Some(Self { trigger, repeats: column % 2 == 1, effect, lock, users })
        })
    }
}

pub fn is_teleporter(special: u16) -> bool {
    LineSpecial::numbered(special).is_some_and(|special| special.effect == Effect::Teleport)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_of_the_original_has_exactly_one_meaning() {
        let mut numbers: Vec<u8> =
            EFFECTS.iter().flat_map(|row| row.0).filter(|&number| number != 0).collect();
        numbers.sort();
        let unused = [SCROLLING_WALL as u8, 78, 85];
        assert_eq!(numbers, (1..=141).filter(|number| !unused.contains(number)).collect::<Vec<u8>>());
    }
}
