//! Names and chat.

/// A text as one line of at most so many characters, with nothing in it that steers how the text around it is shown.
pub fn clean_text(text: &str, max_characters: usize) -> String {
    let mut line = String::new();
    for word in text.split(|character: char| character.is_whitespace() || character.is_control()) {
        let word: String = word.chars().filter(|&character| !is_invisible(character)).collect();
        if !word.is_empty() {
            line += &word;
            line.push(' ');
        }
    }
    let line: String = line.chars().take(max_characters).collect();
    line.trim_end().into()
}

/// Whether it is a mark of direction, a space of no width or a byte order mark. Joiners stay, since scripts need them.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}
