//! Text files in any of the usual encodings.

/// Decodes a patch or a text file, with LF between its lines. Files of the DOS years have one byte to a character.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            str::from_utf8(rest).map_or_else(|_| rest.iter().copied().map(char::from).collect(), String::from)
        }
    };
    // DOS ends a file with Ctrl-Z, and WAD editors pad a lump with NULs.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}
