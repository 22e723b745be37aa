#![no_main]

use doom_client::controls::Settings;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let written = Settings::parse(&String::from_utf8_lossy(data)).to_string();
    assert_eq!(Settings::parse(&written).to_string(), written);
});
