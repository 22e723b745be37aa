//! Whatever is done to a file, it is either examined in full or refused by name.

use doom_content::files::{FileSet, Report};
use doom_engine::wad::write_wad;
use doom_testing::samples::*;
use doom_testing::seeded;
use doom_testing::wads::*;
use proptest::prelude::*;
use proptest::sample::Index;

fn samples() -> Vec<Vec<u8>> {
    let textures = vec![patch_names("BRICK"), textures("TEXTURE1", &[("WALL", 0)]), lump("BRICK", picture())];
    let wads = [classic(), xnod(), znod(), deepbsp(), room("MAP01"), textures].map(write_wad);
    wads.into_iter().chain([pack(), PATCH.into()]).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_message_names_a_file(
        mut bytes in prop::sample::select(samples()),
        changes in prop::collection::vec((any::<Index>(), any::<u8>()), 1..6),
        cut in prop::option::weighted(0.1, any::<Index>()),
    ) {
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));
        let messages = match FileSet::unpack([("file 1", iwad("MAP01")), ("file 2", bytes)]).map(Report::of) {
            Ok(report) => {
                prop_assert!(report.playable || !report.errors.is_empty());
                [report.errors, report.notices].concat()
            }
            Err(refusal) => vec![refusal.to_string()],
        };
        for message in messages {
            prop_assert!(message.starts_with("file ") && !message.contains('\n'), "{}", message);
        }
    }
}
