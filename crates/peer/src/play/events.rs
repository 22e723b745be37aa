//! The sounds and messages that a rollback brings to light.
//!
//! Another player's shot is usually known only after its tic has been shown. Without this it would never be heard.

use doom_engine::game::Game;
use doom_engine::sim::Event;

/// A crowd has thousands of sounds in a tic. Only the last so many are followed, as only those keep a channel.
const MOST_PER_TIC: usize = 32;

/// Events, each with the position of the game after its tic.
pub type Timeline = Vec<(u32, Event)>;

/// Adds the events of a game's latest tic to a timeline, less the first so many.
pub fn note_events(timeline: &mut Timeline, game: &Game, skipped: usize) {
    let matters = |event: &&Event| {
        matches!(event, Event::Sound(..) | Event::Message(..) | Event::Pickup(..) | Event::Death(_))
    };
    let events = game.events().get(skipped..).unwrap_or_default();
    let surplus = events.iter().filter(matters).count().saturating_sub(MOST_PER_TIC);
    timeline.extend(events.iter().filter(matters).skip(surplus).map(|&event| (super::position(game), event)));
}

/// What the caller has seen happen in the tics that are not confirmed, and what it has missed.
#[derive(Default)]
pub struct ShownEvents {
    shown: Timeline,
    missed: Vec<Event>,
    /// If the caller has been given a tic that is not noted yet: how many of its events are late ones.
    unnoted: Option<usize>,
}

impl ShownEvents {
    /// Notes the events of the tic that the caller has run last.
    pub fn note(&mut self, game: &Game) {
        if let Some(late) = self.unnoted.take() {
            note_events(&mut self.shown, game, late);
        }
    }

    /// Has the game's next tic bring the events that were missed.
    pub fn before_tic(&mut self, game: &mut Game) {
        self.unnoted = Some(self.missed.len());
        for event in self.missed.drain(..) {
            game.queue_event(event);
        }
    }

    /// Takes what has really happened in the same tics. An event that has only moved to another tic is not repeated.
    pub fn correct(&mut self, timeline: Timeline) {
        for &(_, event) in &timeline {
            match self.shown.iter().position(|&(_, shown)| shown == event) {
                Some(index) => _ = self.shown.swap_remove(index),
                None => self.missed.push(event),
            }
        }
        self.shown = timeline;
    }

    /// Forgets the events up to a position that no rollback goes behind.
    pub fn confirm(&mut self, position: u32) {
        self.shown.retain(|&(after, _)| after > position);
    }
}
