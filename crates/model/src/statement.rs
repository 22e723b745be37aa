//! The line format that OBJ and MTL share.

use std::borrow::Cow;

use doom_engine::wad::decode_text;

use super::ModelError;

const MAX_NAME_BYTES: usize = 1024;

/// A keyword and what follows it.
pub struct Statement<'a> {
    file: &'a str,
    pub line: usize,
    /// The first word, in lower case.
    pub keyword: &'a str,
    arguments: &'a str,
}

/// Calls `visit` with each line that is neither blank nor a comment.
pub fn read_statements(
    file: &str,
    bytes: &[u8],
    mut visit: impl FnMut(&Statement) -> Result<(), ModelError>,
) -> Result<(), ModelError> {
    let text = decode_text(bytes);
    if text.contains('\0') {
        return Err(ModelError::NotText { file: file.into() });
    }
    let is_padding = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
    let mut lines = text.lines().map(|line| line.trim_matches(is_padding)).zip(1..);

    while let Some((first, line)) = lines.next() {
        let mut whole = Cow::Borrowed(first);
        let mut last = first;
        // A comment may end in a Windows folder, which continues nothing.
        while last.ends_with('\\') && !last.contains('#') {
            last = lines.next().map_or("", |(next, _)| next);
            whole.to_mut().pop();
            whole.to_mut().extend([" ", last]);
        }
        if !whole.is_empty() && !whole.starts_with('#') {
            let (keyword, arguments) = whole.split_once(char::is_whitespace).unwrap_or((&whole, ""));
            visit(&Statement { file, line, keyword: &keyword.to_ascii_lowercase(), arguments })?;
        }
    }
    Ok(())
}

impl Statement<'_> {
    /// The arguments, up to any comment.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let uncommented = self.arguments.split('#').next().unwrap_or_default();
        uncommented.split_whitespace().map(|word| word.trim_end_matches(',')).filter(|word| !word.is_empty())
    }

    /// The arguments as numbers.
    pub fn numbers(&self) -> Result<Vec<f64>, ModelError> {
        self.words().map(|word| self.number(word)).collect()
    }

    /// Reads one number. Exporters that follow the system's language write decimal commas.
    fn number(&self, word: &str) -> Result<f64, ModelError> {
        let may_be_thousands = word.split_once(',').is_some_and(|(whole, fraction)| {
            fraction.len() == 3 && whole.parse::<i32>().is_ok_and(|whole| whole != 0)
        });
        match word.replace(',', ".").parse::<f64>() {
            Ok(_) if may_be_thousands => {
                Err(self.error(format!("{} is ambiguous; write it without a comma", quoted(word))))
            }
            Ok(number) if number.abs() < 1e100 => Ok(number),
            Ok(_) => Err(self.error(format!("{} is not a finite number below 1e100", quoted(word)))),
            Err(_) => Err(self.error(format!("{} is not a number", quoted(word)))),
        }
    }

    /// The rest of the line. Names hold spaces and `#`, as in `Material #25`, so only a `#` that
    /// stands alone starts a comment.
    pub fn name(&self) -> Result<String, ModelError> {
        let text = self.arguments;
        let stands_alone = |&at: &usize| {
            text[..at].ends_with(char::is_whitespace)
                && text[at + 1..].chars().next().is_none_or(char::is_whitespace)
        };
        let end = text.match_indices('#').map(|(at, _)| at).find(stands_alone).unwrap_or(text.len());
        match text[..end].trim() {
            name if name.len() <= MAX_NAME_BYTES => Ok(name.into()),
            _ => Err(self.error(format!("the name is over the limit of {MAX_NAME_BYTES} bytes"))),
        }
    }

    /// An error that names this statement's file and line.
    pub fn error(&self, problem: impl Into<String>) -> ModelError {
        ModelError::BrokenLine { file: self.file.into(), line: self.line, problem: problem.into() }
    }
}

/// Enough of a word to find it by, with control characters spelled out.
pub fn quoted(word: &str) -> String {
    format!("{:?}", shortened(word))
}

/// The start of a word, for a message.
pub fn shortened(word: &str) -> String {
    word.chars().take(40).collect()
}
