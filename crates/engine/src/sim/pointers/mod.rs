//! The actions of MBF and MBF21, which take their arguments from the state that runs them.

mod angles;
mod mbf;
mod mbf21;
mod seeking;
mod weapon;

use super::{ObjectId, Simulation, Source};

impl Simulation<'_> {
    /// Enters the state that an argument names.
    fn jump(&mut self, id: ObjectId, state: i32) {
        if let Some(state) = self.info.state_numbered(state) {
            self.set_state(id, state);
        }
    }

    /// Plays the sound that an argument names.
    fn play_numbered(&mut self, id: ObjectId, sound: i32, is_heard_everywhere: bool) {
        if let Some(sound) = self.info.sound_numbered(sound) {
            self.play(sound, if is_heard_everywhere { Source::Everywhere } else { Source::Object(id) });
        }
    }
}
