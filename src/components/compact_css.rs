//! Takes the comments and the indentation out of a style sheet, at compile time.

/// A sheet with nothing in it that a browser does not need.
macro_rules! compact_css {
    ($sheet:expr) => {{
        use $crate::components::compact_css::compact;
        const LENGTH: usize = compact($sheet, &mut [0; $sheet.len()]);
        const BYTES: [u8; LENGTH] = {
            let mut bytes = [0; LENGTH];
            compact($sheet, &mut bytes);
            bytes
        };
        match str::from_utf8(&BYTES) {
            Ok(text) => text,
            Err(_) => panic!("only whole characters are left out"),
        }
    }};
}
pub(super) use compact_css;

/// Writes what is left of a sheet to `output`, and returns its length. No string in the sheet may hold `/*`.
pub const fn compact(sheet: &str, output: &mut [u8]) -> usize {
    let mut rest = sheet.as_bytes();
    let mut length = 0;
    let mut is_in_comment = false;
    loop {
        let starts_line = length == 0 || output[length - 1] == b'\n';
        rest = match rest {
            [] => return length,
            [b'*', b'/', after @ ..] if is_in_comment => {
                is_in_comment = false;
                after
            }
            [b'/', b'*', after @ ..] => {
                is_in_comment = true;
                after
            }
            [_, after @ ..] if is_in_comment => after,
            [b' ' | b'\n', after @ ..] if starts_line => after,
            [byte, after @ ..] => {
                output[length] = *byte;
                length += 1;
                after
            }
        };
    }
}

const _: () = {
    let mut output = [0; 32];
    let length = compact("/* a\n * b */\n\n.c .d {\n  /* e */\n  f: 1 / 2;\n}", &mut output);
    assert!(matches!(output.split_at(length).0, b".c .d {\nf: 1 / 2;\n}"));
};
