//! Which effects get to play.

use super::Stereo;

const COUNT: usize = 8;

/// An effect that is sounding. Dropping it stops it.
pub trait Playback {
    fn is_over(&self) -> bool;
    fn set_stereo(&mut self, stereo: Stereo);
}

struct Channel<S, P> {
    source: S,
    priority: u8,
    playback: P,
}

/// The original's eight channels, with at most one sound from each source `S`.
pub struct Channels<S, P>([Option<Channel<S, P>>; COUNT]);

impl<S, P> Default for Channels<S, P> {
    fn default() -> Self {
        Self([const { None }; COUNT])
    }
}

impl<S: Copy + PartialEq, P: Playback> Channels<S, P> {
    /// Silences the source, then calls `play` if a channel is free or has a sound that matters no more.
    /// A lower `priority` is more important.
    #[doc(alias = "S_StartSound")]
    pub fn start(&mut self, source: S, priority: u8, play: impl FnOnce() -> Option<P>) {
        self.retain(|channel| channel.source != source);
        let free = self.0.iter().position(Option::is_none);
        let yields = |slot: &Option<Channel<S, P>>| slot.as_ref().is_some_and(|old| old.priority >= priority);
        if let Some(index) = free.or_else(|| self.0.iter().position(yields)) {
            self.0[index] = play().map(|playback| Channel { source, priority, playback });
        }
    }

    /// Moves each sound to where `hear` now finds its source, and stops those that it does not find.
    #[doc(alias = "S_UpdateSounds")]
    pub fn update(&mut self, hear: impl Fn(S) -> Option<Stereo>) {
        self.retain(|channel| {
            hear(channel.source).map(|stereo| channel.playback.set_stereo(stereo)).is_some()
        });
    }

    pub fn stop_all(&mut self) {
        *self = Self::default();
    }

    fn retain(&mut self, mut goes_on: impl FnMut(&mut Channel<S, P>) -> bool) {
        for slot in &mut self.0 {
            slot.take_if(|channel| channel.playback.is_over() || !goes_on(channel));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Fake {
        is_over: bool,
        stereo: Stereo,
    }

    impl Playback for Fake {
        fn is_over(&self) -> bool {
            self.is_over
        }

        fn set_stereo(&mut self, stereo: Stereo) {
            self.stereo = stereo;
        }
    }

    fn play() -> Option<Fake> {
        Some(Fake { is_over: false, stereo: Stereo::CLOSE })
    }

    /// Sources `a`, `b` and so on, playing with these priorities.
    fn playing(priorities: &[u8]) -> Channels<char, Fake> {
        let mut channels = Channels::default();
        ('a'..).zip(priorities).for_each(|(source, &priority)| channels.start(source, priority, play));
        channels
    }

    fn sources(channels: &Channels<char, Fake>) -> String {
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
