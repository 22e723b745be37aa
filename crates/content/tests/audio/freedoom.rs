//! Every song and effect of Freedoom.

use doom_content::audio::Clip;
use doom_engine::wad::Lump;

use crate::support::*;

fn lumps(prefix: &str) -> Vec<Lump<'static>> {
    let all = IWADS.iter().flat_map(|iwad| iwad.lumps());
    all.filter(|lump| lump.name.as_bytes().starts_with(prefix.as_bytes())).collect()
}

#[test]
fn every_track_opens_audibly_and_hardly_clips() {
    let tracks = lumps("D_");
    assert!(tracks.len() >= 67);
    for track in tracks {
        let samples = render(&mut sequencer(track.data, true), 10.0).concat();
        let clipped = samples.iter().filter(|sample| sample.abs() > 1.0).count();
        assert!(peak(&samples) > 0.02, "{} peaks at {}", track.name, peak(&samples));
        assert!(clipped * 1000 < samples.len(), "{} clips {clipped} samples", track.name);
    }
}

#[test]
fn every_effect_is_audible_or_a_dummy() {
    let effects = lumps("DS");
    assert!(effects.len() >= 170);
    for effect in effects {
        let is_audible = Clip::parse(effect).unwrap().is_some_and(|clip| peak(&clip.samples) > 0.02);
        assert_eq!(is_audible, effect.data.len() > 56, "{}", effect.name);
    }
}
