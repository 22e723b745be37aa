//! Standard MIDI files. Their tracks are merged, and their tempo changes applied.

use doom_engine::sorting::sort_by_key;
use midly::{MetaMessage, MidiMessage, Timing, TrackEventKind, TrackIter};

use super::score::{Command, PERCUSSION, Score};

const MIDI_PERCUSSION: u8 = 9;
const DEFAULT_MICROSECONDS_PER_BEAT: u32 = 500_000;

enum Event {
    Command { channel: u8, command: Command },
    Tempo { microseconds_per_beat: u32 },
    EndOfTrack,
}

/// The part of a MIDI file after its header.
pub struct Tracks<'a> {
    tracks: TrackIter<'a>,
    ticks_per_beat: f64,
}

/// Reads a MIDI file's header. An error is worded to follow the lump's name.
pub fn find_tracks(data: &[u8]) -> Result<Tracks<'_>, &'static str> {
    const DAMAGED: &str = "has a damaged MIDI header";
    // midly overflows as it negates this frame rate.
    if data.get(12) == Some(&0x80) {
        return Err(DAMAGED);
    }
    let (header, tracks) = midly::parse(data).map_err(|_| DAMAGED)?;
    match header.timing {
        Timing::Metrical(ticks) if ticks > 0 => Ok(Tracks { tracks, ticks_per_beat: ticks.as_int().into() }),
        _ => Err("is MIDI that is not timed in beats"),
    }
}

/// Reads each track as far as it goes.
pub fn read(Tracks { tracks, ticks_per_beat }: Tracks) -> Score {
    let mut score = Score::default();
    let mut last_tick = 0;
    let mut tempo = DEFAULT_MICROSECONDS_PER_BEAT;
    for (tick, event) in merge(tracks) {
        score.seconds += (tick - last_tick) as f64 / ticks_per_beat * f64::from(tempo) / 1e6;
        last_tick = tick;
        match event {
            Event::Command { channel, command } => score.push(channel, command),
            Event::Tempo { microseconds_per_beat } => tempo = microseconds_per_beat,
            Event::EndOfTrack => {}
        }
    }
    score
}

/// The events of all tracks, in the order of their ticks.
fn merge(tracks: TrackIter) -> Vec<(u64, Event)> {
    let mut events = Vec::new();
    for track in tracks.flatten() {
        let mut tick = 0;
        for event in track.flatten() {
            tick += u64::from(event.delta.as_int());
            match event.kind {
                TrackEventKind::Midi { channel, message } => {
                    let channel = mus_channel(channel.as_int());
                    if let Some(command) = command(message) {
                        events.push((tick, Event::Command { channel, command }));
                    }
                }
                TrackEventKind::Meta(MetaMessage::Tempo(tempo)) => {
                    events.push((tick, Event::Tempo { microseconds_per_beat: tempo.as_int() }));
                }
                TrackEventKind::Meta(MetaMessage::EndOfTrack) => break,
                _ => {}
            }
        }
        events.push((tick, Event::EndOfTrack));
    }
    sort_by_key(&mut events, |&(tick, _)| tick as i64);
    events
}

/// The number that a MIDI channel has in MUS. They differ only in which one has the drums.
fn mus_channel(channel: u8) -> u8 {
    match channel {
        MIDI_PERCUSSION => PERCUSSION,
        PERCUSSION => MIDI_PERCUSSION,
        _ => channel,
    }
}

/// The command for a message. `None` for those that the original's driver ignores.
fn command(message: MidiMessage) -> Option<Command> {
    Some(match message {
        MidiMessage::NoteOn { key, vel } => Command::NoteOn { key: key.as_int(), velocity: vel.as_int() },
        MidiMessage::NoteOff { key, .. } => Command::NoteOff { key: key.as_int() },
        MidiMessage::ProgramChange { program } => Command::Instrument(program.as_int()),
        MidiMessage::PitchBend { bend } => Command::Bend((bend.0.as_int() >> 7) as u8),
        MidiMessage::Controller { controller, value } => match controller.as_int() {
            7 => Command::Volume(value.as_int()),
            10 => Command::Pan(value.as_int()),
            120 | 123 => Command::AllNotesOff,
            _ => return None,
        },
        _ => return None,
    })
}
