//! Finds the files that a model names. Their letter case may differ, as it can on Windows and macOS.

/// The last part of a path, whichever slashes it has.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The index in `names` of the one that is `wanted`, or else of the first that differs only in letter case.
pub fn find_in_any_case<S: AsRef<str>>(names: &[S], wanted: &str) -> Option<usize> {
    let folded = wanted.to_lowercase();
    let exact = names.iter().position(|name| name.as_ref() == wanted);
    exact.or_else(|| names.iter().position(|name| name.as_ref().to_lowercase() == folded))
}

/// The other usual ways to write a path, likeliest first, for where the files cannot be listed.
pub fn case_variants(path: &str) -> Vec<String> {
    let name = file_name(path);
    let folder = &path[..path.len() - name.len()];
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut variants = vec![path.to_lowercase()];
    for folder in [folder.to_owned(), folder.to_lowercase(), capitalised(folder)] {
        for stem in [stem.to_owned(), stem.to_lowercase(), capitalised(stem), stem.to_uppercase()] {
            for extension in [extension.to_lowercase(), extension.to_uppercase()] {
                let variant = format!("{folder}{stem}{extension}");
                if !variants.contains(&variant) {
                    variants.push(variant);
                }
            }
        }
    }
    variants.retain(|variant| variant != path);
    variants
}

fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
    first.to_uppercase() + &rest.to_lowercase()
}
