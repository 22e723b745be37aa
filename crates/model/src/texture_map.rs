//! The arguments of an MTL statement that names a picture.

use glam::DVec2;

/// A picture's file name, and the options that place it.
#[derive(Clone)]
pub struct TextureMap {
    pub file: String,
    pub scale: DVec2,
    pub offset: DVec2,
    /// The letter after `-imfchan`, in lower case.
    pub channel: Option<char>,
    /// The options that would change what is seen, and are not applied.
    pub unused_options: Vec<&'static str>,
}

impl TextureMap {
    /// Reads the arguments of a statement such as `map_Kd`. Options stand on either side of the file's name,
    /// which may hold spaces. `None` when there is no name.
    pub fn parse(mut text: &str) -> Option<Self> {
        let mut map = Self {
            file: String::new(),
            scale: DVec2::ONE,
            offset: DVec2::ZERO,
            channel: None,
            unused_options: Vec::new(),
        };
        while let Some(rest) = map.read_option(text) {
            text = rest;
        }
        // The name ends where nothing but options follows.
        for (end, _) in text.match_indices(char::is_whitespace).chain([(text.len(), "")]) {
            let mut candidate = map.clone();
            let mut rest = text[end..].trim_start();
            while let Some(after) = candidate.read_option(rest) {
                rest = after;
            }
            if rest.is_empty() && end > 0 {
                return Some(Self { file: text[..end].into(), ..candidate });
            }
        }
        None
    }

    /// Takes the option that `text` starts with, and returns what follows it.
    fn read_option<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (option, arguments) = first_word(text);
        let (word, after_word) = first_word(arguments);
        let numbers = |max_count| leading_numbers(arguments, max_count);
        match option.to_ascii_lowercase().as_str() {
            name @ ("-s" | "-o") => {
                let (values, rest) = numbers(3)?;
                let vector = if name == "-s" { &mut self.scale } else { &mut self.offset };
                vector.x = values[0];
                vector.y = values.get(1).copied().unwrap_or(vector.y);
                Some(rest)
            }
            "-t" => {
                let (values, rest) = numbers(3)?;
                if values.iter().any(|&value| value != 0.0) {
                    self.unused_options.push("-t");
                }
                Some(rest)
            }
            "-mm" => {
                let (values, rest) = numbers(2)?;
                if ![0.0, 1.0].starts_with(&values) {
                    self.unused_options.push("-mm");
                }
                Some(rest)
            }
            "-bm" | "-boost" | "-texres" => Some(numbers(1)?.1),
            _ if word.is_empty() => None,
            "-clamp" => {
                if word.eq_ignore_ascii_case("on") {
                    self.unused_options.push("-clamp");
                }
                Some(after_word)
            }
            "-imfchan" => {
                self.channel = word.to_ascii_lowercase().chars().next();
                Some(after_word)
            }
            "-blendu" | "-blendv" | "-cc" | "-type" | "-colorspace" => Some(after_word),
            _ => None,
        }
    }
}

/// From one up to `max_count` numbers that `text` starts with, and what follows them.
fn leading_numbers(mut text: &str, max_count: usize) -> Option<(Vec<f64>, &str)> {
    let mut numbers = Vec::new();
    while numbers.len() < max_count {
        let (word, rest) = first_word(text);
        let Ok(number @ -1e9..1e9) = word.replace(',', ".").parse::<f64>() else { break };
        numbers.push(number);
        text = rest;
    }
    (!numbers.is_empty()).then_some((numbers, text))
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}
