//! Removes the comments and declarations around a grid that is written in a program's source. What remains
//! keeps its row and column, for messages.

use super::SourceChar;

/// Blanks `//` and `/* */` comments and Markdown's fences, and makes typographic spaces and quotes plain.
pub fn blank_c_comments(text: &str) -> Result<String, String> {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        let comment_length = if rest.starts_with("//") || rest.starts_with("```") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(inside) = rest.strip_prefix("/*") {
            let row = || plain.matches('\n').count() + 1;
            4 + inside.find("*/").ok_or_else(|| format!("row {}: this comment has no */ to end it", row()))?
        } else {
            0
        };
        plain.extend(rest[..comment_length].chars().map(|c| if c == '\n' { c } else { ' ' }));
        match character {
            _ if comment_length > 0 => {}
            '\u{feff}' | '\u{200b}' => {}
            '\'' | '`' | '‘' | '’' | '“' | '”' => plain.push('"'),
            '…' => plain.push_str("..."),
            '\n' | '\t' => plain.push(character),
            _ => plain.push(if character.is_whitespace() { ' ' } else { character }),
        }
        rest = &rest[comment_length.max(character.len_utf8())..];
    }
    Ok(plain)
}

/// The characters of each line that are neither a comment nor the start of a declaration.
pub fn code_of(lines: &[(u32, &str)]) -> Vec<Vec<SourceChar>> {
    let has_hash_comments = has_hash_comments(lines);
    let code = lines.iter().map(|&(row, line)| {
        let line = before_trailing_comment(line);
        let line = if has_hash_comments { line.split('#').next().unwrap_or(line) } else { line };
        let chars = line.chars().zip(0..).map(|(character, column)| SourceChar { character, row, column });
        chars.skip(declaration_length(line)).collect()
    });
    code.collect()
}

/// Whether `#` starts a comment in this file. `#` is a wall, except where walls are `1` and every `#` reads
/// like the start of a comment.
fn has_hash_comments(lines: &[(u32, &str)]) -> bool {
    let halves = || lines.iter().map(|(_, line)| line.split_once('#').unwrap_or((line, " none")));
    let is_comment = |(code, comment): (&str, &str)| {
        let has_word = || comment.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase));
        let is_apart = comment.starts_with(' ') || !code.ends_with(char::is_alphanumeric) && has_word();
        is_apart && comment.contains(char::is_alphanumeric) && !comment.trim_end().ends_with('#')
    };
    ['0', '1'].iter().all(|&digit| halves().any(|(code, _)| code.contains(digit))) && halves().all(is_comment)
}

/// A line without the comment at its end. After a row in brackets or quotes, the comments of Python, Lua and
/// MATLAB cannot be cells.
fn before_trailing_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let mut is_after_row = false;
    let mut has_gap = false;
    for (index, character) in line.char_indices() {
        match character {
            '#' | '-' | '%' if is_after_row && has_gap => return &line[..index],
            '"' => {
                is_after_row = is_quoted;
                is_quoted = !is_quoted;
                has_gap = false;
            }
            ']' | '}' | ')' => {
                is_after_row = true;
                has_gap = true;
            }
            ' ' => has_gap = true,
            ',' | ';' | '\t' => {}
            _ => is_after_row = false,
        }
    }
    line
}

/// The number of characters in something like `int map[24][24] =`, or in all of `const size = 8;`.
fn declaration_length(line: &str) -> usize {
    let Some((name, value)) = line.split_once('=') else { return 0 };
    let is_name = name.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '_');
    if !is_name || name.contains(['#', '~']) {
        0
    } else if value.contains(['[', '{', '(', '"']) {
        name.chars().count() + 1
    } else {
        line.chars().count()
    }
}
