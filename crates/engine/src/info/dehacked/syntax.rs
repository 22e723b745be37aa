//! What a line of a patch says, before any table is consulted.

/// The line that starts a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Thing(i32),
    Frame(i32),
    /// A change of action, with the number of its frame.
    Pointer(i32),
    Weapon(i32),
    Ammo(i32),
    Sound(i32),
    Sprite,
    Cheat,
    Misc,
    /// The lengths of the old and the new text, which follow without a break.
    Text(usize, usize),
    Strings,
    Pars,
    CodePointers,
    Helper,
    /// A line that names another patch, which applies in its place.
    Include,
    Rename(Renamed),
    /// A section of a later engine.
    Unknown,
    /// A block that has had its notice, and whose lines are passed over.
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renamed {
    Sprite,
    Sound,
    Music,
}

impl Heading {
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim().to_ascii_lowercase();
        if line.split(['(', '#']).next()?.contains('=') {
            return None;
        }
        if Include::parse(&line).is_some() {
            return Some(Self::Include);
        }
        let is_gap = |character: char| character.is_whitespace() || "()#".contains(character);
        let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).take(4).collect();
        Some(match words[..] {
            _ if line.starts_with(['#', '(']) => return None,
            ["thing", number, ..] => Self::Thing(number.parse().ok()?),
            ["frame", number, ..] => Self::Frame(number.parse().ok()?),
            ["pointer", _, _, frame] => Self::Pointer(frame.parse().ok()?),
            ["weapon", number, ..] => Self::Weapon(number.parse().ok()?),
            ["ammo", number, ..] => Self::Ammo(number.parse().ok()?),
            ["sound", number, ..] => Self::Sound(number.parse().ok()?),
            ["sprite", number, ..] => number.parse::<i32>().ok().map(|_| Self::Sprite)?,
            ["cheat"] | ["cheat", "0", ..] => Self::Cheat,
            ["misc"] | ["misc", "0", ..] => Self::Misc,
            ["text", old, new, ..] => Self::Text(old.parse().ok()?, new.parse().ok()?),
            ["[strings]", ..] => Self::Strings,
            ["[pars]", ..] => Self::Pars,
            ["[codeptr]", ..] => Self::CodePointers,
            ["[helper]", ..] => Self::Helper,
            ["[sprites]", ..] => Self::Rename(Renamed::Sprite),
            ["[sounds]", ..] => Self::Rename(Renamed::Sound),
            ["[music]", ..] => Self::Rename(Renamed::Music),
            [word] if word.starts_with('[') && word.ends_with(']') => Self::Unknown,
            _ => return None,
        })
    }

    /// Whether a line has the form of a heading, but is none that is known, such as `Widget 3 (Lamp)`.
    pub fn is_foreign(line: &str) -> bool {
        let words: Vec<&str> = uncommented(line).split_whitespace().take(3).collect();
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let is_word = |word: &str| word.chars().all(char::is_alphabetic);
        matches!(words[..], [kind, number] if is_word(kind) && is_number(number))
            && Self::parse(line).is_none()
    }
}

/// What a line such as `INCLUDE NOTEXT monsters.deh` asks for.
pub struct Include {
    /// The file's name in lower case, without its folder.
    pub file: String,
    pub skips_texts: bool,
}

impl Include {
    pub fn parse(line: &str) -> Option<Self> {
        line.get(..7).filter(|start| start.eq_ignore_ascii_case("include"))?;
        let line = normalise(line);
        let rest = line.strip_prefix("include ")?;
        let path = rest.strip_prefix("notext ");
        let file = base_name(path.unwrap_or(rest).trim_matches('"'));
        (file.ends_with(".deh") || file.ends_with(".bex"))
            .then(|| Self { file: file.into(), skips_texts: path.is_some() })
    }

    pub fn means(&self, path: &str) -> bool {
        base_name(path).trim().eq_ignore_ascii_case(&self.file)
    }
}

fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\', ':']).next().unwrap_or(path)
}

/// Whether a text starts with something that only a patch would say.
pub fn is_patch(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !is_blank(line));
    if lines.clone().take(10).any(is_preamble) {
        return true;
    }
    let Some(first) = lines.next() else { return false };
    match Heading::parse(first) {
        None | Some(Heading::Unknown) => false,
        Some(Heading::Text(..) | Heading::Pars | Heading::Include) => true,
        Some(_) => lines.next().is_some_and(|line| line.contains('=')),
    }
}

pub fn is_blank(trimmed_line: &str) -> bool {
    trimmed_line.is_empty() || trimmed_line.starts_with('#') || trimmed_line.starts_with("//")
}

pub fn is_preamble(line: &str) -> bool {
    let line = normalise(line);
    ["patch file for ", "doom version =", "patch format ="].iter().any(|start| line.starts_with(start))
}

/// Whether it is a line in which WhackEd remembers how it was set up.
pub fn is_editor_setting(line: &str) -> bool {
    line.split_once('=')
        .is_some_and(|(key, _)| ["engine config", "iwad", "data wad"].contains(&normalise(key).as_str()))
}

/// The words in lower case, with single spaces.
pub fn normalise(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase()
}

/// A value without the comment that may follow it.
pub fn uncommented(value: &str) -> &str {
    value.split(['#', '/', '(', ';']).next().unwrap_or_default().trim()
}

/// Reads a value as 32 bits, which editors write with and without a sign.
pub fn integer(value: &str) -> Result<i32, String> {
    let text = uncommented(value).to_ascii_lowercase();
    let number = text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| i64::from_str_radix(hex, 16));
    match number {
        Ok(number) if (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&number) => Ok(number as i32),
        Ok(_) => Err(format!("{} does not fit in 32 bits", quoted(value))),
        Err(_) => Err(format!("{} is not a whole number", quoted(value))),
    }
}

/// What C's `atoi` makes of a value: 0 if it starts with no digit, and the low bits of one that is too large.
pub fn leading_integer(value: &str) -> i32 {
    let digits =
        value.strip_prefix(['-', '+']).unwrap_or(value).chars().map_while(|digit| digit.to_digit(10));
    let number = digits.fold(0_i32, |number, digit| number.wrapping_mul(10).wrapping_add_unsigned(digit));
    if value.starts_with('-') { number.wrapping_neg() } else { number }
}

/// A piece of the patch, fit for a one-line message.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.trim().chars().take(40).collect::<String>())
}

fn is_assignment(line: &str) -> bool {
    let is_mnemonic = |key: &str| key.trim().bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    line.split_once('=').is_some_and(|(key, _)| is_mnemonic(key))
}

/// The lines that have not been read yet.
#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// The number of the line that was read last.
    pub number: usize,
}

impl Lines<'_> {
    pub fn skip_bytes(&mut self, count: usize) {
        let (skipped, rest) = self.rest.split_at(count);
        self.number += skipped.matches('\n').count();
        self.rest = rest;
    }

    /// Reads a BEX string, which goes on in the next line when it ends in a backslash.
    pub fn continued(&mut self, start: &str) -> String {
        let mut text = String::new();
        let mut piece = start;
        while (piece.len() - piece.trim_end_matches('\\').len()) % 2 == 1 {
            text += &piece[..piece.len() - 1];
            let mut ahead = self.clone();
            piece = ahead.find(|line| !line.is_empty()).unwrap_or_default();
            let is_after_gap = ahead.number > self.number + 1;
            if is_after_gap && (is_assignment(piece) || is_blank(piece) || Heading::parse(piece).is_some()) {
                return text;
            }
            *self = ahead;
        }
        text + piece
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let line = self.rest.split_inclusive('\n').next()?;
        self.rest = &self.rest[line.len()..];
        self.number += 1;
        Some(line.trim())
    }
}
