//! An offline context gives the very samples that a real one would play.

use doom_content::audio::{Channels, Instruments, Playback, Score, Sequencer, Stereo};
use doom_engine::wad::{Archive, WadFile, write_wad};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{AudioBuffer, BaseAudioContext};

use super::decoding::Notices;
use super::effects::Effects;
use super::stream::Stream;
use super::synthesizer::render_with;

const RATE: usize = 44100;

#[wasm_bindgen]
extern "C" {
    /// The binding in web-sys cannot suspend.
    #[wasm_bindgen(extends = BaseAudioContext)]
    type OfflineAudioContext;

    #[wasm_bindgen(constructor)]
    fn new(channels: usize, frames: usize, rate: usize) -> OfflineAudioContext;
    #[wasm_bindgen(method, js_name = startRendering)]
    fn start_rendering(this: &OfflineAudioContext) -> Promise;
    #[wasm_bindgen(method)]
    fn suspend(this: &OfflineAudioContext, seconds: f64) -> Promise;
    #[wasm_bindgen(method)]
    fn resume(this: &OfflineAudioContext) -> Promise;
}

/// A sine wave for every instrument, a tune of one long note, and a pistol of 0.1 s at half of full scale.
fn wad() -> WadFile {
    let sine = [[0, 0, 0, 0, 0, 63], [0x21, 0xf0, 0x0f, 0, 0, 0]].join(&0);
    let instrument = [&[0; 4], &sine[..], &[0; 19]].concat();
    let lumps = [
        ("MAP01", vec![]),
        ("GENMIDI", [&b"#OPL_II#"[..], &instrument.repeat(175)].concat()),
        ("D_TUNE", b"MUS\x1a\0\0\x08\0\x90\x39\x7f".to_vec()),
        ("DSPISTOL", [&[3, 0, 0xd0, 0x07, 232, 0, 0, 0][..], &[192; 232]].concat()),
    ];
    WadFile::parse("test.wad", write_wad(lumps)).unwrap()
}

fn sequencer() -> Sequencer {
    let archive = Archive::new(wad(), []);
    let score = Score::parse(archive.lump("D_TUNE").unwrap()).unwrap();
    Sequencer::new(score, Instruments::parse(archive.lump("GENMIDI").unwrap()).unwrap(), RATE as u32, true)
}

fn one_second() -> OfflineAudioContext {
    OfflineAudioContext::new(2, RATE, RATE)
}

/// Lets the effects that have been played make their nodes.
async fn end_frame() {
    TimeoutFuture::new(0).await;
}

async fn finish(context: &OfflineAudioContext) -> [Vec<f32>; 2] {
    let buffer: AudioBuffer = JsFuture::from(context.start_rendering()).await.unwrap().unchecked_into();
    [0, 1].map(|channel| buffer.get_channel_data(channel).unwrap())
}

/// Plays the tune for a second, during which `step` is called at each of these milliseconds.
async fn play_tune(times: impl IntoIterator<Item = u32>, step: impl Fn(&mut Stream, u32)) -> Vec<f32> {
    let context = one_second();
    let stops: Vec<_> =
        times.into_iter().map(|time| (time, context.suspend(f64::from(time) / 1000.0))).collect();
    let mut stream = Stream::new(render_with(sequencer()), context.destination().into());
    let rendering = JsFuture::from(context.start_rendering());
    for (time, stop) in stops {
        JsFuture::from(stop).await.unwrap();
        step(&mut stream, time);
        _ = context.resume();
    }
    rendering.await.unwrap().unchecked_into::<AudioBuffer>().get_channel_data(0).unwrap()
}

fn assert_is_tune_from(frame: usize, played: &[f32]) {
    let [mut tune, mut right] = [vec![0.0; RATE], vec![0.0; RATE]];
    sequencer().render(&mut tune, &mut right);
    let wrong = played.iter().zip(&tune[frame..]).position(|(played, tune)| (played - tune).abs() > 1e-4);
    assert_eq!(wrong, None);
    assert!(played.iter().any(|&sample| sample > 0.05));
}

#[wasm_bindgen_test]
async fn slices_join_exactly_through_stalls_of_200_ms() {
    let times = [0, 200, 220, 240, 440, 640, 840];
    let played = play_tune(times, |stream, _| stream.feed().unwrap()).await;
    assert_is_tune_from(0, &played[RATE / 5..]);
}

#[wasm_bindgen_test]
async fn paused_music_is_silent_and_goes_on_from_the_slice_that_was_playing() {
    let times = (0..=300).step_by(20).chain((500..1000).step_by(20));
    let played = play_tune(times, |stream, time| match time {
        300 => stream.pause(),
        _ => stream.feed().unwrap(),
    })
    .await;
    let after_pause = &played[RATE * 31 / 100..];
    let silence = after_pause.iter().position(|&sample| sample.abs() > 1e-4).unwrap();
    assert_eq!(silence * 100 / RATE, 39);
    assert_is_tune_from(2 * (RATE / 24), &after_pause[silence..]);
}

#[wasm_bindgen_test]
async fn an_effect_has_its_own_rate_and_a_gain_for_each_ear() {
    let context = one_second();
    let mut effects = Effects::new(&context.destination(), Notices::default()).unwrap();
    let stereo = Stereo { left: 0.75, right: 0.25 };
    let effect = effects.play(&Archive::new(wad(), []), "DSPISTOL".into(), stereo).unwrap();
    end_frame().await;
    assert!(!effect.is_over());
    let [left, right] = finish(&context).await;
    let at = |milliseconds: usize| [&left, &right].map(|side| side[RATE * milliseconds / 1000]);
    assert_eq!([at(1), at(98), at(102)], [[0.375, 0.125], [0.375, 0.125], [0.0, 0.0]]);
    assert!(effect.is_over());
}

#[wasm_bindgen_test]
async fn an_effect_glides_to_a_new_place_and_a_dropped_one_is_silent() {
    let context = one_second();
    let archive = Archive::new(wad(), []);
    let mut effects = Effects::new(&context.destination(), Notices::default()).unwrap();
    let mut effect = effects.play(&archive, "DSPISTOL".into(), Stereo::CLOSE).unwrap();
    let other = effects.play(&archive, "DSPISTOL".into(), Stereo::CLOSE).unwrap();
    end_frame().await;
    effect.set_stereo(Stereo { left: 1.0, right: 0.0 });
    drop(other);
    let [left, right] = finish(&context).await;
    let percent = |frame: usize| [&left, &right].map(|side| (side[frame] * 100.0).round());
    assert_eq!([percent(1), percent(RATE / 20)], [[25.0, 25.0], [50.0, 0.0]]);
}

#[wasm_bindgen_test]
async fn of_the_effects_that_take_one_channel_in_a_frame_only_the_last_gets_nodes() {
    let context = one_second();
    let count_gains = "this.gains = 0; const create = this.createGain; this.createGain = () => (this.gains++, create.call(this));";
    Function::new_no_args(count_gains).call0(&context).unwrap();
    let archive = Archive::new(wad(), []);
    let mut effects = Effects::new(&context.destination(), Notices::default()).unwrap();
    let mut channels = Channels::default();
    for _ in 0..8 {
        channels.start((), 64, || effects.play(&archive, "DSPISTOL".into(), Stereo::CLOSE));
    }
    channels.update(|()| Some(Stereo { left: 1.0, right: 0.0 }));
    end_frame().await;
    assert_eq!(Reflect::get(&context, &"gains".into()).unwrap(), 2);
    let [left, right] = finish(&context).await;
    assert_eq!([left[1], right[1]], [0.5, 0.0]);
}
