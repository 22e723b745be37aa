#![no_main]

use doom_content::audio::EffectData;
use leptos_doom_fuzz::lump;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(EffectData::Clip(clip)) = EffectData::parse(lump("DSPISTOL", data)) {
        assert!(clip.samples.iter().all(|sample| sample.abs() <= 1.0));
    }
});
