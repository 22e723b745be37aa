//! Splits the text of `UMAPINFO` or `MUSINFO` into words, strings and signs.

use std::fmt;

use super::Mistake;

/// How much of a token a message quotes.
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name or a number.
    Word(&'a str),
    /// What stood between double quotes, with its escapes replaced.
    Quoted(String),
    Open,
    Close,
    Equals,
}

impl Token<'_> {
    /// Whether it is this word, in any letter case.
    pub fn is(&self, word: &str) -> bool {
        matches!(self, Self::Word(own) if own.eq_ignore_ascii_case(word))
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Word(word) => word,
            Self::Quoted(text) => text,
            Self::Open => "{",
            Self::Close => "}",
            Self::Equals => "=",
        }
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let start = self.text().chars().take(QUOTED_CHARACTERS);
        write!(
            f,
            "\"{}\"",
            start.map(|letter| if letter.is_control() { ' ' } else { letter }).collect::<String>()
        )
    }
}

/// A text's tokens. Commas are left out like spaces, since no meaning depends on them.
#[derive(Default)]
pub struct Tokens<'a> {
    pub list: Vec<Token<'a>>,
    /// The number of the line on which each token starts.
    lines: Vec<u32>,
    pub mistakes: Vec<Mistake>,
}

impl<'a> Tokens<'a> {
    pub fn of(mut text: &'a str) -> Self {
        let mut tokens = Self::default();
        let mut line = 1;
        while let Some(first) = text.chars().next() {
            let Some((token, length)) = first_token(first, text) else {
                let kind = if first == '"' { "string" } else { "comment" };
                tokens.mistakes.push(Mistake { line, problem: format!("a {kind} is never closed") });
                break;
            };
            if let Some(token) = token {
                tokens.list.push(token);
                tokens.lines.push(line);
            }
            line += text[..length].matches('\n').count() as u32;
            text = &text[length..];
        }
        tokens
    }

    /// A mistake on the line of the token with this index.
    pub fn mistake_at(&self, index: usize, problem: String) -> Mistake {
        Mistake { line: self.lines[index], problem }
    }
}

/// The token that a text starts with, unless that is a space or a comment, and its length in bytes. `None` if it
/// never ends.
fn first_token(first: char, text: &str) -> Option<(Option<Token<'_>>, usize)> {
    Some(match first {
        '{' => (Some(Token::Open), 1),
        '}' => (Some(Token::Close), 1),
        '=' => (Some(Token::Equals), 1),
        '"' => quoted(text).map(|(string, length)| (Some(Token::Quoted(string)), length))?,
        _ if text.starts_with("//") => (None, text.find('\n').unwrap_or(text.len())),
        _ if text.starts_with("/*") => (None, text[2..].find("*/")? + 4),
        _ if is_space(first) => (None, first.len_utf8()),
        _ => {
            let ends_word = |&(index, letter): &(usize, char)| {
                is_space(letter) || "{}=\"".contains(letter) || index > 0 && is_comment(&text[index..])
            };
            let length = text.char_indices().find(ends_word).map_or(text.len(), |(index, _)| index);
            (Some(Token::Word(&text[..length])), length)
        }
    })
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, ',' | '\u{feff}')
}

fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

/// The string that a text starts with, and its length in bytes with both quotes.
fn quoted(text: &str) -> Option<(String, usize)> {
    let mut string = String::new();
    let mut letters = text.char_indices().skip(1);
    loop {
        match letters.next()? {
            (index, '"') => return Some((string, index + 1)),
            (_, '\\') => match letters.next()?.1 {
                'n' => string.push('\n'),
                escaped @ ('"' | '\\') => string.push(escaped),
                other => string.extend(['\\', other]),
            },
            (_, letter) => string.push(letter),
        }
    }
}
