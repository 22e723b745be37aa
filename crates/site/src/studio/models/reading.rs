//! The bytes of the files that are dropped on the page of models.

use doom_browser::read_game_file;
use doom_content::files::{Kind, unpack_zip};
use doom_model::{MAX_FILE_BYTES, MAX_KEPT_BYTES};
use web_sys::File;

/// Each file's path and content, with a zip's files in its place, and a message about each that cannot be read.
pub async fn read_files(dropped: Vec<File>) -> (Vec<(String, Vec<u8>)>, Vec<String>) {
    let mut files = Vec::new();
    let mut errors = Vec::new();
    for file in dropped {
        let name = file.name();
        if file.size() > MAX_FILE_BYTES as f64 {
            errors.push(format!("{name}: is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20));
            continue;
        }
        match read_game_file(&file).await {
            Err(error) => errors.push(error),
            Ok(bytes) if Kind::of(&bytes) != Kind::Zip => files.push((name, bytes)),
            Ok(bytes) => match unpack_zip(&name, &bytes, MAX_KEPT_BYTES) {
                Err(error) => errors.push(error.to_string()),
                Ok(unpacked) => {
                    for (path, content) in unpacked {
                        match content {
                            Ok(bytes) => files.push((path, bytes)),
                            Err(error) => errors.push(error.to_string()),
                        }
                    }
                }
            },
        }
    }
    (files, errors)
}
