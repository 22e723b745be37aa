#![no_main]

use doom_client::saves::{BackupList, Change, FileLinks, StoredRecording};
use doom_content::files::{Card, LoadOrder};
use doom_engine::game::{SaveHeader, Scores};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let sealed = |magic: &[u8]| [magic, &[1, 0], &crc32fast::hash(data).to_le_bytes(), data].concat();
    if let Ok(card) = Card::from_bytes(&sealed(b"LDLC")) {
        assert!(Card::from_bytes(&card.to_bytes()).is_ok());
    }
    if let Ok(order) = LoadOrder::from_bytes(&sealed(b"LDLO")) {
        assert_eq!(LoadOrder::from_bytes(&order.to_bytes()), Ok(order));
    }
    if let Ok(scores) = Scores::from_bytes(&sealed(b"LDHS")) {
        assert_eq!(Scores::from_bytes(&scores.to_bytes()), Ok(scores));
    }
    _ = (Change::from_bytes(&sealed(b"LDCH")), FileLinks::from_bytes(&sealed(b"LDFL")));
    _ = (BackupList::from_bytes(&sealed(b"LDBK")), StoredRecording::from_bytes(&sealed(b"LDRC")));
    _ = SaveHeader::read(&sealed(b"LDSV")).map(|header| header.map.to_string());
});
