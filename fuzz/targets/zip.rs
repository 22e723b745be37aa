#![no_main]

use doom_content::files::FileSet;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Err(refusal) = FileSet::unpack([("fuzz", data.to_vec())]) {
        assert!(refusal.to_string().starts_with("fuzz"));
    }
});
