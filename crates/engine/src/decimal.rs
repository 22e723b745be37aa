//! Numbers as people and links write them.

use std::str::FromStr;

/// A number such as `-12.5` or `1e3`.
///
/// `f32`'s own parser rounds even the longest text correctly, with a table that is 12 KB of every visitor's download.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal(pub f32);

/// A text that is not a [`Decimal`].
#[derive(Debug, PartialEq, Eq)]
pub struct NotDecimal;

impl FromStr for Decimal {
    type Err = NotDecimal;

    fn from_str(text: &str) -> Result<Self, NotDecimal> {
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent: i16 = exponent.parse().map_err(|_| NotDecimal)?;
        let magnitude = number.strip_prefix(['+', '-']).unwrap_or(number);
        let (whole, fraction) = magnitude.split_once('.').unwrap_or((magnitude, ""));
        if whole.is_empty() && fraction.is_empty() {
            return Err(NotDecimal);
        }
        let digit = |letter: char| letter.to_digit(10).map(f64::from).ok_or(NotDecimal);
        let mut value = 0.0;
        for letter in fraction.chars().rev() {
            value = (value + digit(letter)?) / 10.0;
        }
        let mut whole_value = 0.0;
        for letter in whole.chars() {
            whole_value = whole_value * 10.0 + digit(letter)?;
        }
        let value = ((whole_value + value) * 10_f64.powi(exponent.into())) as f32;
        Ok(Self(if number.starts_with('-') { -value } else { value }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_what_the_standard_library_does() {
        let written = (0..20_000).map(|step| (step as f32 * 3.2771 - 32768.0).to_string());
        let odd = [
            "", ".", "-", "+5", ".5", "5.", "1e3", "1E-2", "1e", "e3", "1,5", "--1", "1.2.3", " 1", "1e99",
            "٣",
        ];
        for text in written.chain(odd.map(String::from)) {
            assert_eq!(text.parse().ok(), text.parse().ok().map(Decimal), "{text}");
        }
    }
}
