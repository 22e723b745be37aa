//! The mixer's channels, which decide which effects get to play.

use super::Stereo;

const CHANNEL_COUNT: usize = 8;

/// An effect that is sounding. Dropping it stops it.
pub trait Playback {
    /// Whether it has played to its end.
    fn is_over(&self) -> bool;
    /// Changes its volume in each ear.
    fn set_stereo(&mut self, stereo: Stereo);
}

struct Channel<S, P> {
    source: S,
    priority: u8,
    playback: P,
}

/// The original's eight channels, with at most one sound from each source `S`.
pub struct Channels<S, P>([Option<Channel<S, P>>; CHANNEL_COUNT]);

impl<S, P> Default for Channels<S, P> {
    fn default() -> Self {
        Self([const { None }; CHANNEL_COUNT])
    }
}

impl<S: Copy + PartialEq, P: Playback> Channels<S, P> {
    /// Starts a sound. It silences the source, then calls `play` if a channel is free or holds a sound that
    /// is no more important. A lower `priority` is more important.
    #[doc(alias = "S_StartSound")]
    pub fn start(&mut self, source: S, priority: u8, play: impl FnOnce() -> Option<P>) {
        self.retain(|channel| channel.source != source);
        let free = self.0.iter().position(Option::is_none);
        let is_replaceable =
            |slot: &Option<Channel<S, P>>| slot.as_ref().is_some_and(|old| old.priority >= priority);
        if let Some(index) = free.or_else(|| self.0.iter().position(is_replaceable)) {
            self.0[index] = play().map(|playback| Channel { source, priority, playback });
        }
    }

    /// Gives each sound the volumes that `stereo_of` now has for its source, and stops those that get `None`.
    #[doc(alias = "S_UpdateSounds")]
    pub fn update(&mut self, stereo_of: impl Fn(S) -> Option<Stereo>) {
        self.retain(|channel| {
            let Some(stereo) = stereo_of(channel.source) else { return false };
            channel.playback.set_stereo(stereo);
            true
        });
    }

    /// Stops every sound.
    pub fn stop_all(&mut self) {
        *self = Self::default();
    }

    /// Stops the sounds that are over, and those that `keeps_playing` rejects.
    fn retain(&mut self, mut keeps_playing: impl FnMut(&mut Channel<S, P>) -> bool) {
        for slot in &mut self.0 {
            slot.take_if(|channel| channel.playback.is_over() || !keeps_playing(channel));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct FakePlayback {
        is_over: bool,
        stereo: Stereo,
    }

    impl Playback for FakePlayback {
        fn is_over(&self) -> bool {
            self.is_over
        }

        fn set_stereo(&mut self, stereo: Stereo) {
            self.stereo = stereo;
        }
    }

    fn play() -> Option<FakePlayback> {
        Some(FakePlayback { is_over: false, stereo: Stereo::CLOSE })
    }

    /// Sources `a`, `b` and so on, playing with these priorities.
    fn playing(priorities: &[u8]) -> Channels<char, FakePlayback> {
        let mut channels = Channels::default();
        for (source, &priority) in ('a'..).zip(priorities) {
            channels.start(source, priority, play);
        }
        channels
    }

    fn sources(channels: &Channels<char, FakePlayback>) -> String {
        channels.0.iter().flatten().map(|channel| channel.source).collect()
    }

    #[test]
    fn a_source_cuts_off_its_own_sound_whatever_the_priority() {
        let mut channels = playing(&[32, 32]);
        channels.start('a', 120, play);
        assert_eq!(sources(&channels), "ab");
        assert_eq!(channels.0[0].as_ref().unwrap().priority, 120);
    }

    #[test]
    fn a_ninth_sound_replaces_the_first_that_matters_no_more() {
        let mut channels = playing(&[32, 64, 70, 120, 64, 64, 64, 64]);
        channels.start('x', 70, play);
        assert_eq!(sources(&channels), "abxdefgh");
    }

    #[test]
    fn a_ninth_sound_that_matters_least_is_not_played() {
        let mut channels = playing(&[64; 8]);
        channels.start('x', 65, || panic!("played"));
        assert_eq!(sources(&channels), "abcdefgh");
    }

    #[test]
    fn a_sound_that_is_over_frees_its_channel() {
        let mut channels = playing(&[32; 8]);
        channels.0[5].as_mut().unwrap().playback.is_over = true;
        channels.start('x', 120, play);
        assert_eq!(sources(&channels), "abcdexgh");
    }

    #[test]
    fn a_dummy_silences_its_source() {
        let mut channels = playing(&[64, 64]);
        channels.start('a', 64, || None);
        assert_eq!(sources(&channels), "b");
    }

    #[test]
    fn sounds_move_with_their_sources_and_stop_without_them() {
        let moved = Stereo { left: 0.25, right: 0.125 };
        let mut channels = playing(&[64, 64]);
        channels.update(|source| (source == 'b').then_some(moved));
        assert_eq!(sources(&channels), "b");
        assert_eq!(channels.0[1].as_ref().unwrap().playback.stereo, moved);
    }
}
