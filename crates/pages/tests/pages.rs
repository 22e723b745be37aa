//! Runs the tool on the repository's own templates and docs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// The files that other steps of the build write.
const OTHER_FILES: [&str; 6] = [
    "site-1.js",
    "site-1_bg.wasm",
    "studio-2.js",
    "studio-2_bg.wasm",
    "freedoom-licence.txt",
    "freedoom-credits.txt",
];

fn run(name: &str, options: &[(&str, &str)]) -> (PathBuf, Output) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("pages-{name}"));
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    for file in OTHER_FILES {
        fs::write(folder.join(file), "").unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_leptos-doom-pages"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).arg(&folder);
    let output = command.env_clear().envs(options.iter().copied()).output().unwrap();
    (folder, output)
}

/// The site's folder, and the HTML of each page by its path there.
fn build(name: &str, options: &[(&str, &str)]) -> (PathBuf, BTreeMap<String, String>) {
    let (folder, output) = run(name, options);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut pages = BTreeMap::new();
    let mut paths = vec![folder.clone()];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "html") {
            let name = path.strip_prefix(&folder).unwrap().to_str().unwrap();
            pages.insert(name.to_owned(), fs::read_to_string(&path).unwrap());
        }
    }
    (folder, pages)
}

/// The texts between each `start` and the `end` that follows it.
fn between<'a>(html: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    html.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

fn open_graph(html: &str, property: &str) -> Option<String> {
    between(html, &format!(r#"<meta property="og:{property}" content=""#), '"').next().map(String::from)
}

#[test]
fn every_page_has_its_own_title_and_a_picture_to_share() {
    let (folder, pages) = build("titles", &[]);
    let mut titles = BTreeSet::new();
    for (path, html) in &pages {
        let title = between(html, "<title>", '<').next().unwrap();
        assert!(titles.insert(title), "{path} shares the title {title}");
        assert_eq!(open_graph(html, "title").as_deref(), Some(title));
        assert!(open_graph(html, "description").is_some_and(|text| text.len() > 20), "{path}");
        let picture = open_graph(html, "image").unwrap();
        let picture = folder.join(path).with_file_name("").join(picture.trim_start_matches('/'));
        assert!(picture.is_file(), "{path}: {picture:?}");
        assert_eq!(open_graph(html, "url"), None);
    }
    assert!(titles.contains("Playing · Manual · leptos-doom"), "{titles:?}");
}

#[test]
fn every_link_and_picture_is_on_the_site_without_any_option() {
    let (folder, pages) = build("links", &[]);
    for (path, html) in &pages {
        // The text of a block of code has its angle brackets escaped, but not its quotes.
        let tags = between(html, "<", '>').filter(|tag| !tag.starts_with("base "));
        for tag in tags {
            assert!(between(tag, " src=\"", '"').all(|url| !url.contains("//")), "{path} fetches {tag}");
            let links = between(tag, " href=\"", '"').chain(between(tag, " src=\"", '"'));
            for link in links.filter(|link| !link.contains("://")) {
                let (address, id) = link.split_once('#').unwrap_or((link, ""));
                let mut file = address.split('?').next().unwrap().trim_start_matches("./").to_owned();
                if file.is_empty() || file.ends_with('/') {
                    file += "index.html";
                }
                assert!(folder.join(&file).is_file(), "{path} links to {link}");
                let has_id = id.is_empty() || pages[&file].contains(&format!(" id=\"{id}\""));
                assert!(has_id, "{path} links to {link}, which has no such heading");
            }
        }
    }
    assert!(pages["index.html"].contains(r#"href="manual/""#) && !pages["index.html"].contains(">Source<"));
}

#[test]
fn the_options_give_the_addresses() {
    let options =
        [("PUBLIC_URL", " https://example.org/games/doom "), ("SOURCE_URL", "https://example.org/git")];
    let (_, pages) = build("options", &options);
    let library = &pages["library/index.html"];
    assert_eq!(open_graph(library, "url").unwrap(), "https://example.org/games/doom/library/");
    assert_eq!(open_graph(library, "image").unwrap(), "https://example.org/games/doom/images/share.jpg");
    assert!(library.contains(r#"<base href="../""#) && library.contains(r#"href="https://example.org/git""#));
    assert!(pages["404.html"].contains(r#"<base href="/games/doom/""#));
}

#[test]
fn a_bad_address_is_named() {
    for (name, value) in [
        ("PUBLIC_URL", "example.org"),
        ("PUBLIC_URL", "https://example.org/?page=1"),
        ("PUBLIC_URL", "https://"),
        ("SOURCE_URL", "https://example.org/\"><b>"),
        ("SOURCE_URL", "git@example.org:doom.git"),
    ] {
        let (_, output) = run("bad", &[(name, value)]);
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("{name} is '{value}'")));
    }
}
