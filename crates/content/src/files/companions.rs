//! Which WAD of a zip a patch, a demo, a text or a WAD without maps belongs to, going by their paths.

/// Whether `file` plainly belongs to one of the `removed` WADs, and to none of the `kept` ones.
/// `all` are the paths of every file.
pub fn goes_with(file: &str, removed: &[String], kept: &[String], all: &[&str]) -> bool {
    // The innermost folder that has one of these WADs decides, unless it has both kinds.
    let depth = |wads: &[String]| {
        wads.iter()
            .map(|wad| folder(wad))
            .filter(|folder| file.starts_with(folder))
            .max_by_key(|folder| folder.len())
            .map(str::len)
    };
    let (removed_depth, kept_depth) = (depth(removed), depth(kept));
    if kept_depth > removed_depth {
        return false;
    }
    if let Some(length) = removed_depth
        && kept.iter().all(|wad| !wad.starts_with(&file[..length]))
    {
        return true;
    }

    let own = stem(file);
    let likeness = |wads: &[String]| {
        wads.iter()
            .map(|wad| stem(wad))
            .filter(|stem| is_named_after(&own, stem))
            .map(|stem| stem.len())
            .max()
    };
    let Some(length) = likeness(removed).filter(|&length| Some(length) > likeness(kept)) else {
        return false;
    };
    // X.DEH serves X_COMPAT.WAD too, unless that has a patch of its own.
    let shares_it = |wad: &String| {
        let is_its_own =
            |other: &&str| other != wad && stem(other) == stem(wad) && extension(other) == extension(file);
        is_named_after(&stem(wad), &own[..length]) && !all.iter().any(is_its_own)
    };
    !kept.iter().any(shares_it)
}

/// A file's name in lower case, without its folder and its extension.
pub fn stem(path: &str) -> String {
    let name = &path[folder(path).len()..];
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_ascii_lowercase()
}

/// `MAP1MUS` is named after `MAP1`, but `MAP10` is not.
fn is_named_after(name: &str, other: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    name.strip_prefix(other).is_some_and(|rest| !(rest.starts_with(is_digit) && other.ends_with(is_digit)))
}

/// With its last slash.
fn folder(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

fn extension(path: &str) -> String {
    path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase()
}
