use std::time::Duration;

use doom_room::*;

use crate::support::*;

fn column(tics: &[Tic], seat: Seat) -> Vec<Command> {
    tics.iter().map(|tic| tic[seat.index()]).collect()
}

#[test]
fn a_silent_player_holds_his_keys_briefly_and_stops_nobody() {
    let (mut table, [ann, bob]) = Table::playing();
    table.play(&[ann, bob], 2);
    table.play(&[ann], 68);
    let tics = table.tics(ann);
    assert_eq!(column(&tics, Seat::Green), [RUN; 70]);
    let held = Command { turn: 0, buttons: 1, ..RUN };
    assert_eq!(column(&tics, Seat::Indigo), [&[RUN; 2][..], &[held; 4], &[Command::IDLE; 64]].concat());
    assert_eq!(table.tics(bob), tics);
    assert_eq!(table.roster(ann).players[1].as_ref().unwrap().presence, Presence::Away);
}

#[test]
fn commands_count_only_for_the_senders_seat_once_and_in_time() {
    let (mut table, [ann, bob]) = Table::playing();
    let eve = table.join(&hello(PLAY, "Eve"));
    table.play(&[eve], 10);
    let turn = |turn| Command { turn, ..Command::IDLE };
    for (first_tic, command) in [(9, turn(1)), (10, turn(2)), (200, turn(3)), (u32::MAX, turn(4))] {
        table.send(bob, ToRoom::Commands { first_tic, commands: vec![command; 2] });
    }
    table.play(&[], 200);
    let mut expected = vec![Tic::default(); 210];
    expected[10][1] = turn(1);
    expected[11][1] = turn(2);
    assert_eq!(table.tics(ann), expected);
}

#[test]
fn no_command_pauses_outruns_or_ends_the_demo() {
    let (mut table, [ann, bob]) = Table::playing();
    let commands = vec![Command { forward: -128, strafe: 127, turn: -128, buttons: 0x81 }];
    table.send(bob, ToRoom::Commands { first_tic: 0, commands });
    table.play(&[], 1);
    assert_eq!(table.tics(ann)[0][1], Command { forward: -50, strafe: 50, turn: -128, buttons: 0 });
}

#[test]
fn a_player_comes_back_as_himself_and_his_old_connection_ends() {
    let (mut table, [ann, bob]) = Table::playing();
    table.wait(Duration::from_secs(100));
    let again = table.join(&hello(PLAY, "Bob"));
    assert_eq!(table.last(bob), &FromRoom::Closed(Closure::Replaced));
    assert_eq!(table.heard(again)[0], table.heard(bob)[0]);
    table.room.disconnect(bob, table.now);
    table.play(&[again], 1);
    assert_eq!(table.tics(again), table.tics(ann));
    assert_eq!(table.tics(ann).last().unwrap()[1], RUN);
}

#[test]
fn a_seat_in_a_match_is_kept_and_the_return_brings_only_what_is_new() {
    let (mut table, [ann, bob]) = Table::playing();
    table.room.disconnect(bob, table.now);
    table.wait(Duration::from_secs(100));
    table.join(&hello(PLAY, "Eve"));
    assert_eq!(table.seats(ann), ["Ann*", "Bob", "", ""]);
    let resume = Some(Resume { match_number: 1, tics: 3400 });
    let bob = table.join(&Hello { resume, ..hello(PLAY, "Bob") });
    let [_, _, FromRoom::Tics { first_tic, tics }] = table.heard(bob) else { panic!() };
    assert_eq!((*first_tic, &tics[..]), (3072, &table.tics(ann)[3072..]));
}

#[test]
fn a_match_ends_at_its_time_limit_or_the_servers() {
    let limits = Limits { match_minutes: 2, ..Limits::default() };
    for (minutes, length, end) in
        [(1, 2100, MatchEnd::TimeLimit), (0, 4200, MatchEnd::TooLong), (3, 4200, MatchEnd::TooLong)]
    {
        let (mut table, [ann, _]) = Table::started(limits, Settings { minutes, ..settings() });
        table.wait(Duration::from_secs(200));
        let late = table.join(&hello(PLAY.for_watching(), "Eve"));
        for connection in [ann, late] {
            assert_eq!(table.tics(connection).len(), length);
            assert!(table.heard(connection).contains(&FromRoom::Ended(end)));
        }
    }
}

#[test]
fn the_frag_limit_needs_the_word_of_most_players() {
    let (mut table, players) =
        Table::started::<3>(Limits::default(), Settings { frag_limit: 5, ..settings() });
    let has_ended = |table: &Table| table.heard(players[0]).contains(&FromRoom::Ended(MatchEnd::FragLimit));
    table.send(players[0], ToRoom::FragLimit { match_number: 1 });
    table.send(players[1], ToRoom::FragLimit { match_number: 0 });
    table.play(&players, 5);
    assert!(!has_ended(&table));
    table.send(players[2], ToRoom::FragLimit { match_number: 1 });
    table.play(&[], 1);
    assert!(has_ended(&table));
}

#[test]
fn a_restart_is_told_to_everybody() {
    let (mut table, players) = Table::playing::<2>();
    table.room.close(Closure::Restart);
    table.deliver();
    assert_eq!(players.map(|player| table.last(player)), [&FromRoom::Closed(Closure::Restart); 2]);
}
