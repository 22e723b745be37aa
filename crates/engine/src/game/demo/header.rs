//! The header of a demo, which says how its game starts. Each format is a list of fields, for reading and for writing.

use crate::game::Setup;
use crate::info::Edition;
use crate::map::MapName;
use crate::sim::{Compatibility, Deathmatch, Features, MAX_PLAYERS, Options, PlayerId, Ruleset, Skill};

const LONGTICS_VERSION: u8 = 111;
/// How many `comp_` flags MBF has, and how many MBF21 has.
const MBF_FLAGS: usize = 19;
const MBF21_FLAGS: usize = 25;
/// The room for players beyond the fourth.
const UNUSED_SLOTS: usize = 28;

/// What a header starts with, for each level.
const SIGNATURES: [&[u8]; 4] = [b"\x6d", b"\xca\x1dBoom\xe6\0", b"\xcb\x1dMBF\xe6\0", b"\xdd\x1dMBF\xe6\0"];

/// One byte of a header, unless it says otherwise.
#[derive(Clone, Copy)]
enum Field {
    Skill,
    Episode,
    Map,
    Deathmatch,
    Viewer,
    Respawn,
    Fast,
    NoMonsters,
    Player(usize),
    Feature(Features),
    /// Four bytes, the highest first.
    Seed,
    Helpers,
    /// Two bytes, the higher first.
    FriendDistance,
    /// The number of `comp_` flags that follow. Early demos of MBF21 have fewer.
    FlagCount,
    Unused(usize),
}

impl Field {
    fn size(self) -> usize {
        match self {
            Self::Seed => 4,
            Self::FriendDistance => 2,
            Self::Unused(size) => size,
            _ => 1,
        }
    }
}

/// The fields after the signature.
fn fields(level: Compatibility, flag_count: usize) -> Vec<Field> {
    use Field::*;
    let game = [Skill, Episode, Map, Deathmatch];
    let monsters = [Respawn, Fast, NoMonsters];
    let players = [0, 1, 2, 3].map(Player);
    let [remember, friction, recoil, pushers, bobbing, insurance, infighting] = [
        Features::MONSTERS_REMEMBER,
        Features::FRICTION,
        Features::RECOIL,
        Features::PUSHERS,
        Features::BOBBING,
        Features::DEMO_INSURANCE,
        Features::INFIGHTING,
    ]
    .map(Feature);
    let tactics = [
        Features::BACKING_AWAY,
        Features::AVOIDS_CRUSHERS,
        Features::MONSTER_FRICTION,
        Features::HELPS_FRIENDS,
        Features::DOG_JUMPING,
        Features::MONKEYS,
    ]
    .map(Feature);
    let flags =
        |count| (0..count).map(|index| Feature(Features::from_bits_retain(1 << index))).collect::<Vec<_>>();
    let boom = [
        &game[..],
        &[Viewer, remember, friction, recoil, pushers, Unused(1), bobbing],
        &monsters,
        &[insurance, Seed],
    ]
    .concat();
    let options = match level {
        Compatibility::Vanilla => return [&game[..], &monsters, &[Viewer], &players].concat(),
        Compatibility::Boom => [&boom[..], &[Unused(50)]].concat(),
        Compatibility::Mbf => {
            let friends = [infighting, Helpers, Unused(2), FriendDistance];
            [&[Unused(1)][..], &boom, &friends, &tactics, &flags(MBF_FLAGS), &[Unused(19)]].concat()
        }
        Compatibility::Mbf21 => {
            let friends = [Seed, infighting, Helpers, FriendDistance];
            [
                &game[..],
                &[Viewer, remember, recoil, bobbing],
                &monsters,
                &friends,
                &tactics,
                &[FlagCount],
                &flags(flag_count),
            ]
            .concat()
        }
    };
    [&options[..], &players, &[Unused(UNUSED_SLOTS)]].concat()
}

/// The level of a demo, or `None` if it is in no format that can be played.
pub fn level_of(bytes: &[u8]) -> Option<Compatibility> {
    use Compatibility::*;
    let is_longtics = bytes.first() == Some(&LONGTICS_VERSION);
    [Vanilla, Boom, Mbf, Mbf21]
        .into_iter()
        .find(|&level| is_longtics || bytes.starts_with(SIGNATURES[level as usize]))
}

/// Whether the turns of a demo that starts like this take two bytes.
pub fn has_long_tics(header: &[u8]) -> bool {
    header.first() == Some(&LONGTICS_VERSION) || level_of(header) == Some(Compatibility::Mbf21)
}

/// Reads a header, and returns the bytes after it.
pub fn read(bytes: &[u8], level: Compatibility, edition: Edition) -> Result<(Setup, &[u8]), String> {
    const FLAG_COUNT_OFFSET: usize = 32;
    let mut rules = Ruleset::of(level);
    // These two came after the first demos of MBF21, and then had the opposite effect.
    rules.set(Features::CARRIED_DOLLS_STOP, true);
    rules.set(Features::RESERVED_LINE_FLAG, false);
    let mut options = Options { rules, ..Options::default() };
    let mut players = [false; MAX_PLAYERS];
    let [mut episode, mut map, mut viewer] = [0; 3];

    let flag_count = bytes.get(FLAG_COUNT_OFFSET).map_or(0, |&count| usize::from(count).min(MBF21_FLAGS));
    let mut rest = &bytes[SIGNATURES[level as usize].len()..];
    for field in fields(level, flag_count) {
        let value = rest.split_off(..field.size()).ok_or("the demo is cut short in its header")?;
        let (byte, is_set) = (value[0], value[0] != 0);
        let number = value.iter().fold(0, |number, &byte| number << 8 | u32::from(byte));
        match field {
            Field::Skill => {
                options.skill = Skill::from_repr(byte).ok_or("not a DOOM demo: its header names no skill")?
            }
            Field::Episode => episode = byte,
            Field::Map => map = byte,
            Field::Deathmatch if byte == 2 => options.deathmatch = Some(Deathmatch::ItemsReturn),
            Field::Deathmatch => options.deathmatch = is_set.then_some(Deathmatch::WeaponsStay),
            Field::Viewer => viewer = byte,
            Field::Respawn => options.respawn = is_set,
            Field::Fast => options.fast = is_set,
            Field::NoMonsters => options.no_monsters = is_set,
            Field::Player(slot) => players[slot] = is_set,
            Field::Feature(feature) => options.rules.set(feature, is_set),
            Field::Seed => options.rules.seed = number,
            Field::Helpers => options.rules.helpers = byte,
            Field::FriendDistance => options.rules.friend_distance = number as u16,
            Field::FlagCount if usize::from(byte) > MBF21_FLAGS => {
                return Err(format!(
                    "the demo has {byte} compatibility options, and only MBF21's {MBF21_FLAGS} are known"
                ));
            }
            Field::FlagCount | Field::Unused(_) => {}
        }
    }

    if players.get(usize::from(viewer)) != Some(&true) {
        return Err(format!("the demo is seen by player {}, who is not in it", u32::from(viewer) + 1));
    }
    options.is_multiplayer = players[1..].contains(&true);
    let map = match edition {
        Edition::Doom2 => MapName::Numbered(map),
        _ => MapName::Episode { episode: episode.max(1), map },
    };
    Ok((Setup { map, options, players, viewer: PlayerId::wrapping(viewer.into()), is_demo: true }, rest))
}

/// Writes a header. Fine turns need v1.91's in place of v1.9's.
pub fn write(Setup { map, options, players, viewer, .. }: Setup, has_fine_turns: bool) -> Vec<u8> {
    let rules = options.rules;
    let mut bytes = match rules.level {
        Compatibility::Vanilla if has_fine_turns => vec![LONGTICS_VERSION],
        level => SIGNATURES[level as usize].to_vec(),
    };
    for field in fields(rules.level, MBF21_FLAGS) {
        let number: u32 = match field {
            Field::Skill => options.skill as u32,
            Field::Episode => map.episode().unwrap_or(1).into(),
            Field::Map => map.number().into(),
            Field::Deathmatch => {
                options.deathmatch.map_or(0, |kind| if kind == Deathmatch::ItemsReturn { 2 } else { 1 })
            }
            Field::Viewer => viewer.index() as u32,
            Field::Respawn => options.respawn.into(),
            Field::Fast => options.fast.into(),
            Field::NoMonsters => options.no_monsters.into(),
            Field::Player(slot) => players[slot].into(),
            Field::Feature(feature) => rules.has(feature).into(),
            Field::Seed => rules.seed,
            Field::Helpers => rules.helpers.into(),
            Field::FriendDistance => rules.friend_distance.into(),
            Field::FlagCount => MBF21_FLAGS as u32,
            Field::Unused(_) => 0,
        };
        bytes.extend((0..field.size() as u32).rev().map(|place| number.unbounded_shr(8 * place) as u8));
    }
    bytes
}
