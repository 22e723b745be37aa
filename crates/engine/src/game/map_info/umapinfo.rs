//! Reads `UMAPINFO`: entries of the form `map NAME { key = value, value ... }`.
//!
//! A mistake costs only its own key, or its own entry. Unknown keys are those of other engines, and are no mistake.

use super::tokens::{Token, Tokens};
use super::{Episode, GameEnd, LevelInfo, MapInfo, Mistake, Override};
use crate::info::Info;
use crate::map::MapName;
use crate::sim::{BossAction, exit_of};
use crate::wad::LumpName;

const MAX_EPISODES: usize = 64;
/// The limit for one map.
const MAX_BOSS_ACTIONS: usize = 256;
/// The limit on a name, a label or an author.
const MAX_NAME_CHARACTERS: usize = 200;
/// The limit on a text screen, which has room for about 700.
const MAX_TEXT_CHARACTERS: usize = 10_000;

/// What a key needs in place of the values that it has.
type Need = String;

pub fn read(map_info: &mut MapInfo, text: &str, info: &Info) -> Vec<Mistake> {
    let mut tokens = Tokens::of(text);
    // A string that is never closed causes the other mistakes, so it comes first.
    let mistakes = std::mem::take(&mut tokens.mistakes);
    let mut reader = Reader { tokens: &tokens, position: 0, map_info, info, mistakes };
    while let Some(token) = reader.rest().first() {
        if starts_entry(reader.rest()) {
            reader.read_entry();
        } else {
            reader.note(format!("{token} stands where an entry such as \"map MAP01 {{\" should start"));
            reader.take_until(starts_entry);
        }
    }
    reader.mistakes
}

fn starts_entry(tokens: &[Token]) -> bool {
    matches!(tokens, [map, _, Token::Open, ..] if map.is("map"))
}

fn ends_values(tokens: &[Token]) -> bool {
    matches!(tokens, [Token::Close, ..] | [Token::Word(_), Token::Equals, ..]) || starts_entry(tokens)
}

struct Reader<'a> {
    tokens: &'a Tokens<'a>,
    position: usize,
    map_info: &'a mut MapInfo,
    info: &'a Info,
    mistakes: Vec<Mistake>,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a [Token<'a>] {
        &self.tokens.list[self.position..]
    }

    fn take_until(&mut self, is_end: fn(&[Token]) -> bool) -> &'a [Token<'a>] {
        let rest = self.rest();
        let count = (0..rest.len()).find(|&index| is_end(&rest[index..])).unwrap_or(rest.len());
        self.position += count;
        &rest[..count]
    }

    fn note(&mut self, problem: String) {
        self.mistakes.push(self.tokens.mistake_at(self.position, problem));
    }

    fn read_entry(&mut self) {
        let start = self.position;
        let name = &self.rest()[1];
        let Ok(map) = name.text().parse() else {
            self.note(format!("{name} is not a map name such as E1M1 or MAP01"));
            self.position += 1;
            self.take_until(starts_entry);
            return;
        };
        self.position += 3;
        let mut level = LevelInfo::default();
        loop {
            match self.rest() {
                [Token::Close, ..] => {
                    self.position += 1;
                    break;
                }
                [Token::Word(key), Token::Equals, ..] => self.read_key(key, map, &mut level),
                rest @ [token, ..] if !starts_entry(rest) => {
                    self.note(format!("{token} is not a key followed by \"=\""));
                    self.take_until(ends_values);
                }
                _ => {
                    self.mistakes
                        .push(self.tokens.mistake_at(start, format!("{map} lacks its closing brace")));
                    break;
                }
            }
        }
        self.map_info.levels.insert(map, level);
    }

    fn read_key(&mut self, key: &str, map: MapName, level: &mut LevelInfo) {
        let start = self.position;
        self.position += 2;
        let values = self.take_until(ends_values);
        let key = key.to_ascii_lowercase();
        let outcome = match key.as_str() {
            "episode" => self.add_episode(map, values),
            "bossaction" => add_boss_action(level.boss_actions.get_or_insert_default(), values, self.info),
            _ => set(level, &key, values),
        };
        if let Err(need) = outcome {
            self.mistakes.push(self.tokens.mistake_at(start, format!("{key} needs {need}")));
        }
    }

    /// The third value is a key that chooses the item, and the menu has no such keys.
    fn add_episode(&mut self, first_map: MapName, values: &[Token]) -> Result<(), Need> {
        let episodes = &mut self.map_info.episodes;
        if is_clear(values) {
            episodes.clear();
            self.map_info.clears_episodes = true;
            return Ok(());
        }
        let ([picture] | [picture, _] | [picture, _, _]) = values else {
            return Err("a picture, a name and a key".into());
        };
        let picture = LumpName::parse(picture.text().trim()).unwrap_or_default();
        let name = values.get(1..2).map_or(Ok(first_map.to_string()), name)?;
        let episode = Episode { first_map, picture, name };
        match episodes.iter().position(|other| other.first_map == first_map) {
            Some(index) => episodes[index] = episode,
            None if episodes.len() < MAX_EPISODES => episodes.push(episode),
            None => return Err(format!("room in the menu, whose limit is {MAX_EPISODES}")),
        }
        Ok(())
    }
}

fn set(level: &mut LevelInfo, key: &str, values: &[Token]) -> Result<(), Need> {
    let end_if_true = |end| Ok::<_, Need>(if flag(values)? { Override::Set(end) } else { Override::Cleared });
    match key {
        "levelname" => level.name = Some(name(values)?),
        "label" => level.label = clearable(values, name)?,
        "author" => level.author = Some(name(values)?),
        "levelpic" => level.name_picture = lump(values)?,
        "exitpic" => level.exit_picture = lump(values)?,
        "enterpic" => level.enter_picture = lump(values)?,
        "skytexture" => level.sky = lump(values)?,
        "music" => level.music = lump(values)?,
        "next" => level.next = Some(map(values)?),
        "nextsecret" => level.next_secret = Some(map(values)?),
        "partime" => level.par_seconds = Some(seconds(values)?),
        "intertext" => level.text = clearable(values, lines)?,
        "intertextsecret" => level.secret_text = clearable(values, lines)?,
        "interbackdrop" => level.text_backdrop = lump(values)?,
        "intermusic" => level.text_music = lump(values)?,
        "endgame" => level.end = end_if_true(GameEnd::OfEpisode)?,
        "endbunny" => level.end = end_if_true(GameEnd::Panorama)?,
        "endcast" => level.end = end_if_true(GameEnd::Cast)?,
        "endpic" => level.end = lump(values)?.map_or(level.end, |lump| Override::Set(GameEnd::Picture(lump))),
        "nointermission" => level.skips_tally = flag(values)?,
        _ => {}
    }
    Ok(())
}

fn add_boss_action(actions: &mut Vec<BossAction>, values: &[Token], info: &Info) -> Result<(), Need> {
    const NEED: &str = "a type of thing, a line type and a tag";
    if is_clear(values) {
        actions.clear();
        return Ok(());
    }
    let [thing, special, tag] = values else { return Err(NEED.into()) };
    let kind =
        info.thing_named(thing.text()).ok_or_else(|| format!("a type of thing, and {thing} is none"))?;
    let (Ok(special), Ok(tag)) = (special.text().parse(), tag.text().parse()) else {
        return Err(NEED.into());
    };
    if tag == 0 && exit_of(special).is_none() {
        return Err("a tag other than 0, unless it is an exit".into());
    }
    if actions.len() == MAX_BOSS_ACTIONS {
        return Err(format!("room in the map's list, whose limit is {MAX_BOSS_ACTIONS}"));
    }
    actions.push(BossAction { kind, special, tag });
    Ok(())
}

fn is_clear(values: &[Token]) -> bool {
    matches!(values, [word] if word.is("clear"))
}

fn clearable(values: &[Token], read: fn(&[Token]) -> Result<String, Need>) -> Result<Override<String>, Need> {
    if is_clear(values) { Ok(Override::Cleared) } else { read(values).map(Override::Set) }
}

/// The only value, or else nothing that any key accepts.
fn single<'a>(values: &'a [Token]) -> Option<&'a str> {
    match values {
        [value @ (Token::Word(_) | Token::Quoted(_))] => Some(value.text().trim()),
        _ => None,
    }
}

fn name(values: &[Token]) -> Result<String, Need> {
    let name = single(values).ok_or("one string")?;
    Ok(name
        .chars()
        .take(MAX_NAME_CHARACTERS)
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect())
}

fn lines(values: &[Token]) -> Result<String, Need> {
    if values.is_empty() || !values.iter().all(|value| matches!(value, Token::Quoted(_))) {
        return Err("a string for each line, or the word clear".into());
    }
    let lines: Vec<&str> = values.iter().map(Token::text).collect();
    Ok(lines.join("\n").chars().take(MAX_TEXT_CHARACTERS).collect())
}

/// An empty string names no lump.
fn lump(values: &[Token]) -> Result<Option<LumpName>, Need> {
    match single(values) {
        Some("") => Ok(None),
        name => Ok(Some(name.and_then(LumpName::parse).ok_or("a name of up to eight characters")?)),
    }
}

fn map(values: &[Token]) -> Result<MapName, Need> {
    Ok(single(values).and_then(|name| name.parse().ok()).ok_or("a map name such as E1M1 or MAP01")?)
}

fn seconds(values: &[Token]) -> Result<i32, Need> {
    let seconds = single(values).and_then(|number| number.parse::<u16>().ok());
    Ok(seconds.ok_or("a whole number of seconds, up to 65535")?.into())
}

fn flag(values: &[Token]) -> Result<bool, Need> {
    Ok(single(values).and_then(|word| word.to_ascii_lowercase().parse().ok()).ok_or("true or false")?)
}
