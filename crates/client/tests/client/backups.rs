//! Backups, and the small formats that are stored beside saves.

use doom_client::saves::{
    Area, BACKUP_PREAMBLE_BYTES, BackupItem, BackupList, Change, FileLinks, SaveKey, SaveKind,
    StoredRecording, merge_stored,
};
use doom_engine::game::{SaveHeader, Scores};
use doom_engine::sim::{Options, Skill};
use doom_testing::games::*;

const SAVE: &[u8] = include_bytes!("../../../engine/tests/game/samples/version-1.save");

fn list() -> BackupList {
    let item = |(area, key): (Area, &str)| BackupItem::new(area, key.into(), b"abc");
    BackupList(
        [(Area::Saves, "scores/1"), (Area::Library, "file/é.wad"), (Area::Texts, "t")].map(item).into(),
    )
}

#[test]
fn each_format_of_version_1_is_read() {
    let backup = include_bytes!("samples/version-1.backup");
    let (start, items) = backup.split_at(BackupList::length(&backup[..BACKUP_PREAMBLE_BYTES]));
    assert_eq!((BackupList::from_bytes(start), items), (Ok(list()), &b"abcabcabc"[..]));

    let change = Change { writes: vec![("new".into(), vec![1, 2])], deletions: vec!["old".into()] };
    assert_eq!(Change::from_bytes(include_bytes!("samples/version-1.change")), Ok(change));
    let links =
        FileLinks { iwad: "freedoom2.wad".into(), wads: vec!["library:a.zip".into()], choices: Vec::new() };
    assert_eq!(FileLinks::from_bytes(include_bytes!("samples/version-1.links")), Ok(links));
    let recording = StoredRecording { header: SaveHeader::read(SAVE).unwrap(), demo: vec![109, 2, 1] };
    assert_eq!(StoredRecording::from_bytes(include_bytes!("samples/version-1.recording")), Ok(recording));
}

#[test]
fn damage_anywhere_in_a_backup_is_noticed() {
    let bytes = list().to_bytes();
    assert_eq!(BackupList::from_bytes(&bytes), Ok(list()));
    for index in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[index] ^= 0x40;
        assert!(
            BackupList::from_bytes(&damaged).is_err() && BackupList::from_bytes(&bytes[..index]).is_err()
        );
    }
    assert_eq!([&b"abc"[..], b"abd", b"ab"].map(|bytes| list().0[0].is_intact(bytes)), [true, false, false]);
}

#[test]
fn an_imported_save_replaces_none() {
    let key = SaveKey::new(wad_set().fingerprint, SaveKind::Quick, "1").to_string();
    assert_eq!(merge_stored(&key, None, SAVE.into()), Change::write(&key, SAVE.into()));
    assert!(merge_stored(&key, Some(SAVE.into()), SAVE.into()).is_empty());
    let beside = SaveKey::of_import(wad_set().fingerprint, SaveKind::Named, SAVE);
    assert_eq!(merge_stored(&key, Some(vec![1]), SAVE.into()), Change::write(beside, SAVE.into()));
}

#[test]
fn imported_scores_join_those_that_are_there() {
    let table = |skill| {
        let mut scores = Scores::default();
        scores.record(
            &Room { options: Options { skill, ..Options::default() }, ..Room::default() }.start().summary(),
        );
        scores.to_bytes()
    };
    let change = merge_stored("scores/1", Some(table(Skill::Easy)), table(Skill::Hard));
    let merged = Scores::from_bytes(&change.writes[0].1).unwrap();
    assert_eq!(Vec::from_iter(merged.iter().map(|(_, skill, _)| skill)), [Skill::Easy, Skill::Hard]);
}
