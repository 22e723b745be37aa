//! The manual: the README and every file that its links lead to, each as a page.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use minijinja::{Value, context};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::files::read_text;
use crate::templates::markup;

const FIRST_FILE: &str = "README.md";

/// The pages of the manual, and their pictures.
pub struct Manual {
    pub chapters: Vec<Chapter>,
    /// Each picture's file, with its path on the site.
    pub pictures: BTreeMap<PathBuf, String>,
    /// The files that have a page, in the order in which links first name them.
    files: Vec<PathBuf>,
}

/// One page of the manual.
pub struct Chapter {
    /// Its path on the site.
    pub path: String,
    title: String,
    html: String,
    /// Whether the list of contents has it. Source files are only reached by the links to them.
    is_listed: bool,
}

impl Manual {
    /// Reads the manual of the repository at `root`.
    pub fn read(root: &Path) -> Result<Self> {
        let mut manual =
            Self { chapters: Vec::new(), pictures: BTreeMap::new(), files: vec![FIRST_FILE.into()] };
        while let Some(file) = manual.files.get(manual.chapters.len()).cloned() {
            let text = read_text(&root.join(&file))?;
            let chapter = if file.extension().is_some_and(|extension| extension == "md") {
                manual
                    .markdown_chapter(root, &file, &text)
                    .with_context(|| format!("in {}", file.display()))?
            } else {
                source_chapter(&file, &text)
            };
            manual.chapters.push(chapter);
        }
        Ok(manual)
    }

    /// The values of a chapter's template.
    pub fn values_of(&self, chapter: &Chapter) -> Value {
        let mut listed: Vec<_> = self.chapters.iter().filter(|chapter| chapter.is_listed).collect();
        listed[1..].sort_by_key(|chapter| chapter.title.trim_start_matches("The ").to_lowercase());
        let entry = |other: &&Chapter| {
            let href = markup(other.path.trim_end_matches("index.html"));
            context! { href, title => other.title.clone(), is_open => other.path == chapter.path }
        };
        let contents: Vec<_> = listed.iter().map(entry).collect();
        context! { chapter_title => chapter.title.clone(), chapter => markup(&chapter.html), contents }
    }

    fn markdown_chapter(&mut self, root: &Path, file: &Path, text: &str) -> Result<Chapter> {
        let mut events: Vec<_> = Parser::new_ext(text, Options::ENABLE_TABLES).collect();
        let mut title = String::new();
        let mut ids = Vec::new();
        for index in 0..events.len() {
            let (event, rest) = events[index..].split_first_mut().expect("the index is in range");
            match event {
                Event::Start(Tag::Heading { level, id, .. }) => {
                    let words = heading_text(rest);
                    *id = Some(unique_id(&words, &mut ids).into());
                    if *level == HeadingLevel::H1 {
                        title = words;
                    }
                }
                Event::Start(Tag::Link { dest_url, .. }) => {
                    *dest_url = self.link(root, file, dest_url)?.into()
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let picture = resolve(file, dest_url);
                    let path = page_path(&picture).trim_end_matches(".html").to_owned();
                    *dest_url = path.clone().into();
                    self.pictures.insert(root.join(picture), path);
                }
                // Text in angle brackets is a placeholder or an element's name, and never markup.
                Event::Html(text) | Event::InlineHtml(text) => *event = Event::Text(text.clone()),
                _ => {}
            }
        }
        if file == Path::new(FIRST_FILE) {
            title = "Overview".into();
        }
        let is_listed = file.starts_with("docs") || file.components().count() == 1;
        Ok(Chapter { path: page_path(file), title, html: to_html(events), is_listed })
    }

    /// The address on the site of a link in `file`. The file that it leads to joins the manual.
    fn link(&mut self, root: &Path, file: &Path, link: &str) -> Result<String> {
        if link.contains("://") {
            return Ok(link.into());
        }
        let (path, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
        let target = if path.is_empty() { file.into() } else { resolve(file, path) };
        ensure!(root.join(&target).is_file(), "the link to {link} leads to no file");
        let address = format!("{}{fragment}", page_path(&target).trim_end_matches("index.html"));
        if !self.files.contains(&target) {
            self.files.push(target);
        }
        Ok(address)
    }
}

/// The page that shows a file as it is.
fn source_chapter(file: &Path, text: &str) -> Chapter {
    let title = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let heading = Tag::Heading { level: HeadingLevel::H1, id: None, classes: Vec::new(), attrs: Vec::new() };
    let events = vec![
        Event::Start(heading),
        Event::Text(title.as_str().into()),
        Event::End(TagEnd::Heading(HeadingLevel::H1)),
        Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)),
        Event::Text(text.into()),
        Event::End(TagEnd::CodeBlock),
    ];
    Chapter { path: page_path(file), html: to_html(events), title, is_listed: false }
}

fn to_html(events: Vec<Event>) -> String {
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter());
    // These scroll sideways on a phone, so a keyboard has to reach them.
    text.replace("<pre>", r#"<pre tabindex="0">"#).replace("<table>", r#"<table tabindex="0">"#)
}

/// The words of the heading that these events start with.
fn heading_text(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words = inside.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.as_ref()),
        _ => None,
    });
    words.collect()
}

/// A heading's ID, made as the viewers of repositories make it, so that one link suits both.
fn unique_id(words: &str, taken: &mut Vec<String>) -> String {
    let id = words.to_lowercase().replace(' ', "-");
    let id: String = id.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect();
    let namesakes = taken.iter().filter(|other| **other == id).count();
    taken.push(id.clone());
    if namesakes == 0 { id } else { format!("{id}-{namesakes}") }
}

/// The file that a relative link in `file` names.
fn resolve(file: &Path, link: &str) -> PathBuf {
    let mut path = file.parent().map(PathBuf::from).unwrap_or_default();
    for part in Path::new(link).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            Component::Normal(name) => path.push(name),
            _ => {}
        }
    }
    path
}

/// The path on the site of a file's page, such as `manual/views.html` for `docs/views.md`.
fn page_path(file: &Path) -> String {
    if file == Path::new(FIRST_FILE) {
        return "manual/index.html".into();
    }
    let name = file.to_string_lossy().to_lowercase();
    format!("manual/{}.html", name.trim_start_matches("docs/").trim_end_matches(".md").replace('/', "-"))
}
