#![no_main]

use doom_content::files::{FileSet, Report};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(set) = FileSet::unpack([("fuzz", data.to_vec())]) {
        let _ = set.clone().take_game().map(|game| game.fingerprint());
        Report::of(set);
    }
});
