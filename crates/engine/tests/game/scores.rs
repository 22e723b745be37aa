//! High scores.

use doom_engine::game::{Best, Scores, Summary};
use doom_engine::map::MapName;
use doom_engine::sim::{Options, PlayerId, Score, Skill};

const TOTALS: Score = Score { kills: 20, items: 9, secrets: 2 };

fn level(map: u8, tics: u32, kills: i32) -> Summary {
    let players = vec![(PlayerId::FIRST, Score { kills, items: 3, secrets: 1 }, [0; 4])];
    Summary { map: MapName::Numbered(map), options: Options::default(), tics, totals: TOTALS, players }
}

fn table(levels: &[Summary]) -> Scores {
    let mut scores = Scores::default();
    for level in levels {
        scores.record(level);
    }
    scores
}

#[test]
fn each_figure_keeps_its_own_record() {
    let mut scores = Scores::default();
    let runs = [level(1, 900, 5), level(1, 2000, 20), level(1, 1000, 10)];
    assert_eq!(runs.map(|run| scores.record(&run)), [true, true, false]);
    let best = Best { tics: 900, score: Score { kills: 20, items: 3, secrets: 1 }, totals: TOTALS };
    assert_eq!(scores.get(MapName::Numbered(1), Skill::Medium), Some(best));
    assert_eq!(scores.get(MapName::Numbered(1), Skill::Hard), None);
}

#[test]
fn merging_loses_nothing() {
    let runs = [level(1, 900, 5), level(2, 70, 1), level(1, 2000, 20), level(3, 35, 0)];
    let mut merged = table(&runs[..2]);
    merged.merge(&table(&runs[2..]));
    assert_eq!(merged, table(&runs));
    assert_eq!(Scores::from_bytes(&merged.to_bytes()), Ok(merged));
}

#[test]
fn a_table_of_version_1_still_loads_and_is_written_alike() {
    let sample = include_bytes!("samples/version-1.scores");
    assert_eq!(Scores::from_bytes(sample), Ok(table(&[level(1, 900, 5), level(2, 70, 1)])));
    assert_eq!(Scores::from_bytes(sample).unwrap().to_bytes(), sample);
    assert_eq!(
        Scores::from_bytes(&sample[..15]).unwrap_err().to_string(),
        "is damaged: its checksum is wrong"
    );
}
