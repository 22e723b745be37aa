//! Reads `MUSINFO`: a map's name, then the number and the song of each of its music changers, and so on.

use super::tokens::Tokens;
use super::{MapInfo, Mistake};
use crate::game::music_changers::LAST_CHANGER;
use crate::info::Info;
use crate::map::MapName;
use crate::wad::LumpName;

pub fn read(map_info: &mut MapInfo, text: &str, _: &Info) -> Vec<Mistake> {
    let tokens = Tokens::of(text);
    let mut mistakes = Vec::new();
    let mut songs = None;
    let mut list = tokens.list.iter().enumerate();
    while let Some((index, token)) = list.next() {
        if let Ok(map) = token.text().parse::<MapName>() {
            songs = Some(map_info.songs.entry(map).or_default());
            continue;
        }
        let (Some(songs), Ok(number)) = (&mut songs, token.text().parse::<u32>()) else {
            mistakes
                .push(tokens.mistake_at(index, format!("{token} is not a map name such as E1M1 or MAP01")));
            continue;
        };
        match (u8::try_from(number), list.next().and_then(|(_, song)| LumpName::parse(song.text()))) {
            (Ok(number @ 1..=LAST_CHANGER), Some(song)) => {
                songs.retain(|&(other, _)| other != number);
                songs.push((number, song));
            }
            // Changer 0 always brings back the level's own song.
            (Ok(0), Some(_)) => {}
            _ => {
                let problem = format!("a song needs a number from 1 to {LAST_CHANGER}, and a lump's name");
                mistakes.push(tokens.mistake_at(index, problem));
            }
        }
    }
    mistakes.extend(tokens.mistakes);
    mistakes
}
