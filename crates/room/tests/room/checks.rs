use std::time::Duration;

use doom_room::*;

use crate::support::*;

fn verdicts(table: &Table, connection: ConnectionId) -> Vec<Verdict> {
    let verdict = |message: &FromRoom| if let FromRoom::Verdict(it) = message { Some(*it) } else { None };
    table.heard(connection).iter().filter_map(verdict).collect()
}

#[test]
fn the_commonest_hash_wins_and_a_tie_goes_to_the_host() {
    for (hashes, expected) in
        [([5, 5, 5, 5], (5, 4, 0)), ([6, 5, 5, 7], (5, 2, 2)), ([6, 5, 5, 6], (6, 2, 2))]
    {
        let (mut table, players) = Table::playing::<4>();
        table.play(&players, 35);
        for (player, hash) in players.into_iter().zip(hashes).rev() {
            table.send(player, ToRoom::Hash { tics: 35, hash });
        }
        table.play(&players, 1);
        let [Verdict { tics: 35, hash, agreeing, differing, .. }] = verdicts(&table, players[3])[..] else {
            panic!()
        };
        assert_eq!((hash, agreeing, differing), expected);
    }
}

#[test]
fn a_missing_hash_delays_the_verdict_by_two_seconds_and_a_spectators_does_not_count() {
    let (mut table, players) = Table::playing::<2>();
    let eve = table.join(&hello(PLAY, "Eve"));
    table.play(&players, 35);
    table.send(players[1], ToRoom::Hash { tics: 35, hash: 5 });
    table.send(eve, ToRoom::Hash { tics: 35, hash: 6 });
    table.play(&players, 69);
    assert_eq!(verdicts(&table, eve), []);
    table.play(&players, 1);
    assert_eq!(
        verdicts(&table, eve),
        [Verdict { tics: 35, hash: 5, agreeing: 1, differing: 0, snapshot_from: None }]
    );
}

#[test]
fn only_the_snapshot_that_was_asked_for_reaches_a_newcomer() {
    let (mut table, players) = Table::playing::<2>();
    table.wait(Duration::from_secs(30));
    table.play(&players, 40);
    for player in players {
        table.send(player, ToRoom::Hash { tics: 1050, hash: 5 });
    }
    table.play(&players, 1);
    assert_eq!(verdicts(&table, players[0])[0].snapshot_from, Some(Seat::Indigo));
    for (player, tics, byte) in [(0, 1050, 1), (1, 1015, 2), (1, 1050, 3), (1, 1050, 4)] {
        table.send(players[player], ToRoom::Snapshot { tics, save: vec![byte; 100_000] });
    }
    let late = table.join(&hello(PLAY.for_watching(), "Eve"));
    assert!(
        table.heard(late)[3] == FromRoom::Snapshot(Snapshot { tics: 1050, hash: 5, save: vec![3; 100_000] })
    );
}
