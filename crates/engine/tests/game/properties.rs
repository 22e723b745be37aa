//! Random commands on real maps.

use doom_engine::game::{Demo, Game, Recorder, Setup};
use doom_engine::map::MapName;
use doom_engine::sim::{Buttons, Compatibility, Deathmatch, Features, Options, Ruleset, Skill, TicCommand};
use doom_testing::games::*;
use proptest::collection::vec;
use proptest::prelude::*;

const LATER_ACTIONS: &str = "Die Detonate Mushroom Spawn Turn Face Scratch PlaySound RandomJump LineEffect \
    Stop BetaSkullAttack FireOldBFG SpawnObject MonsterProjectile \
    MonsterBulletAttack MonsterMeleeAttack RadiusDamage NoiseAlert HealChase \
    SeekTracer FindTracer ClearTracer JumpIfHealthBelow JumpIfTargetInSight \
    JumpIfTargetCloser JumpIfTracerInSight JumpIfTracerCloser JumpIfFlagsSet \
    AddFlags RemoveFlags WeaponProjectile WeaponBulletAttack WeaponMeleeAttack \
    WeaponSound WeaponAlert WeaponJump ConsumeAmmo CheckAmmo RefireTo GunFlashTo";

fn command() -> impl Strategy<Value = TicCommand> {
    let buttons = prop_oneof![30 => 0..0x80u8, 1 => any::<u8>()];
    let turn = prop_oneof![4 => -600..600i16, 1 => any::<i16>()];
    (any::<[i8; 2]>(), turn, buttons).prop_map(|([forward, strafe], turn, buttons)| TicCommand {
        forward,
        strafe,
        turn,
        buttons: Buttons(buttons),
    })
}

fn rules() -> impl Strategy<Value = Ruleset> {
    use Compatibility::*;
    (prop::sample::select(&[Vanilla, Boom, Mbf, Mbf21][..]), any::<(u32, u64)>(), 0..4).prop_map(
        |(level, (seed, flips), helpers)| {
            let mut rules = Ruleset::of(level);
            for feature in Features::from_bits_truncate(flips).iter() {
                rules.set(feature, !rules.has(feature));
            }
            rules.set_option("player_helpers", helpers);
            if level == Vanilla { rules } else { Ruleset { seed, ..rules } }
        },
    )
}

/// A number that a patch might hold: a small one, a frame of a monster, a distance, or anything.
fn argument() -> impl Strategy<Value = i32> {
    prop_oneof![
        0..145,
        174..500,
        (-90..90).prop_map(|units| units << 16),
        any::<i32>(),
        Just(i32::MIN),
        Just(i32::MAX)
    ]
}

/// A patch that gives the pistol and the zombieman's frames random actions with random arguments, and him random flags.
fn wild_patch() -> impl Strategy<Value = String> {
    let later: Vec<_> = LATER_ACTIONS.split(' ').collect();
    let frame = (prop_oneof![10..18, 174..194], prop::sample::select(later), vec(argument(), 8));
    (vec(frame, 12), any::<[u32; 2]>(), argument()).prop_map(|(frames, [bits, traits], speed)| {
        let mut patch =
            format!("Thing 2\nBits = {}\nMBF21 Bits = {traits}\nSpeed = {speed}\n", bits & 0x7fff_f000 | 6);
        for (number, action, arguments) in frames {
            patch +=
                &format!("\nFrame {number}\nUnknown 1 = {}\nUnknown 2 = {}\n", arguments[0], arguments[1]);
            patch.extend(arguments.iter().zip(1..).map(|(value, place)| format!("Args{place} = {value}\n")));
            patch += &format!("\n[CODEPTR]\nFRAME {number} = {action}\n");
        }
        patch
    })
}

fn setup() -> impl Strategy<Value = Setup> {
    let map = prop_oneof![
        (1..=4u8, 1..=9u8).prop_map(|(episode, map)| MapName::Episode { episode, map }),
        (1..=32u8).prop_map(MapName::Numbered),
    ];
    (map, 1..=5u8, any::<[bool; 2]>(), 0..5, rules()).prop_map(
        |(map, skill, [fast, respawn], mode, rules)| {
            let options = Options {
                skill: Skill::from_number(skill).unwrap(),
                fast,
                respawn,
                no_monsters: false,
                is_multiplayer: mode > 2,
                coop_spawns: false,
                deathmatch: (mode == 4).then_some(Deathmatch::ItemsReturn),
                rules,
            };
            Setup { players: [true, mode > 2, false, mode > 2], ..Setup::alone(map, options) }
        },
    )
}

fn start(setup: Setup) -> Game {
    Game::new(FREEDOOM[usize::from(setup.map.episode().is_none())].clone(), setup).unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_same_commands_give_the_same_state_with_or_without_a_save_between(
        setup in setup(),
        cheats in prop::sample::select(&["", "idkfa iddqd", "idkfa idclip"][..]),
        moves in vec((any::<bool>(), [command(), command(), command(), command()], 1..40usize), 20),
    ) {
        let mut game = start(setup);
        type_in(&mut game, cheats);
        let mut copy = game.clone();
        for (saves, commands, tics) in moves {
            prop_assert_eq!(run_all(&mut game, commands, tics), run_all(&mut copy, commands, tics));
            if saves && tics < 10 {
                copy = reloaded(&copy);
            }
        }
        // Unlike the bytes of a save, this also holds any field that the format lacks.
        prop_assert!(game.shared_state() == copy.shared_state());
        prop_assert!(state(&game) == state(&copy));
    }

    #[test]
    fn no_patch_or_line_makes_the_later_rules_panic(
        rounds in vec((wild_patch(), prop_oneof![0..273, 0x2f80..0x8000], rules(), vec(command(), 12)), 8),
    ) {
        for (patch, special, rules, commands) in rounds {
            let things = &[[200, 256, 180, 3004], [300, 300, 180, 3004], [150, 200, 0, 888], [100, 300, 0, 2035]];
            let options = Options { rules, ..Options::default() };
            let room = Room { special, things, patch: patch.leak(), options, ..Room::default() };
            let mut game = Game::new(room.assets(), room.setup()).unwrap();
            let mut tics = [USE].into_iter().chain(commands).flat_map(|command| [WAIT; 2].into_iter().chain([command; 12]));
            // A level may stop with an error, but one that goes on can be saved.
            if tics.all(|command| game.tick(&[command; 4]).is_ok()) {
                prop_assert!(reloaded(&game).shared_state() == game.shared_state());
            }
        }
    }

    #[test]
    fn a_recording_reads_back_as_what_was_played(
        setup in setup(),
        tics in vec([command(), command(), command(), command()], 0..200),
    ) {
        let mut recorder = Recorder::new(setup);
        let played: Vec<_> = tics.iter().map(|commands| recorder.record(commands)).collect();
        let edition = FREEDOOM[usize::from(setup.map.episode().is_none())].edition;
        let demo = Demo::parse("run.lmp", &recorder.demo().to_bytes(), edition).unwrap();
        prop_assert_eq!(demo, Demo { setup: Setup { is_demo: true, ..setup }, tics: played, notices: Vec::new() });
    }
}
