//! Which WAD of a zip a patch, a demo, a text or a WAD without maps belongs to, going by their paths.

/// Whether `file` plainly belongs to one of the `removed` WADs, and to none of the `kept` ones.
/// `all` are the paths of every file.
pub fn belongs_to_removed(file: &str, removed: &[String], kept: &[String], all: &[&str]) -> bool {
    // The innermost folder that has one of these WADs decides, unless it has both kinds.
    let removed_folder = innermost_folder_length(file, removed);
    if innermost_folder_length(file, kept) > removed_folder {
        return false;
    }
    if let Some(length) = removed_folder
        && kept.iter().all(|wad| !wad.starts_with(&file[..length]))
    {
        return true;
    }

    // Otherwise the longest name that the file's own starts with decides.
    let file_stem = stem(file);
    let Some(length) = longest_stem_length(&file_stem, removed) else { return false };
    if Some(length) <= longest_stem_length(&file_stem, kept) {
        return false;
    }
    // X.DEH serves X_COMPAT.WAD too, unless that has a patch of its own.
    let shares_it = |wad: &String| {
        let is_its_own =
            |other: &&str| other != wad && stem(other) == stem(wad) && extension(other) == extension(file);
        is_named_after(&stem(wad), &file_stem[..length]) && !all.iter().any(is_its_own)
    };
    !kept.iter().any(shares_it)
}

/// The length of the longest path of a folder that holds one of `wads`, and has `file` somewhere inside it.
fn innermost_folder_length(file: &str, wads: &[String]) -> Option<usize> {
    wads.iter().map(|wad| folder(wad)).filter(|folder| file.starts_with(folder)).map(str::len).max()
}

/// The length of the longest stem, among those of `wads`, that `file_stem` is named after.
fn longest_stem_length(file_stem: &str, wads: &[String]) -> Option<usize> {
    let stems = wads.iter().map(|wad| stem(wad));
    stems.filter(|stem| is_named_after(file_stem, stem)).map(|stem| stem.len()).max()
}

/// A file's name in lower case, without its folder and its extension.
pub fn stem(path: &str) -> String {
    let name = &path[folder(path).len()..];
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_ascii_lowercase()
}

/// Whether `name` starts with `other`, without continuing its number. `MAP1MUS` is named after `MAP1`, but
/// `MAP10` is not.
fn is_named_after(name: &str, other: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    name.strip_prefix(other).is_some_and(|rest| !(rest.starts_with(is_digit) && other.ends_with(is_digit)))
}

/// The folder of a path, with its last slash.
fn folder(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

fn extension(path: &str) -> String {
    path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase()
}
