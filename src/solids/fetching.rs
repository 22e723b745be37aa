//! Models and textures, from their URLs.

use doom_browser::fetch;
use doom_client::DoomError;
use doom_client::platform::Task;
use doom_model::{Image, Mesh, case_variants, file_name, read_obj};
use leptos::prelude::*;
use rustc_hash::FxHashMap;

use super::{Material, Up};

/// The most requests for one model's libraries and textures, including those that are not found.
const MAX_REQUESTS: usize = 300;
/// The most further requests, for names in another letter case.
const MAX_GUESSES: usize = 300;

/// The result of a future that is made again when its signals change.
///
/// It is `None` until the first result. Effects never run on a server, so there it stays `None`.
pub fn fetched<T: Send + Sync + 'static, F: Future<Output = T> + 'static>(
    ask: impl Fn() -> F + 'static,
) -> ReadSignal<Option<T>> {
    let (answer, set_answer) = signal(None);
    Effect::new(move |_: Option<Task>| {
        let asked = ask();
        doom_browser::spawn(async move { _ = set_answer.try_set(Some(asked.await)) })
    });
    answer
}

pub async fn resolve(material: Material) -> Result<doom_model::Material, DoomError> {
    let named = doom_model::Material::named;
    Ok(match material {
        Material::Colour(colour) => doom_model::Material { colour, ..named("colour") },
        Material::Brick => named("brick"),
        Material::Stone => named("stone"),
        Material::RoofTile => named("roof_tile"),
        Material::Windows => named("windows"),
        Material::Texture(url) => {
            let image = Image::new(&fetch(&url).await.map_err(DoomError::new)?);
            let image = image.map_err(|error| DoomError::new(format!("{url}: {error}")))?;
            doom_model::Material::textured("texture", image)
        }
    })
}

/// Fetches an OBJ file and the files that it names.
///
/// The reader cannot wait for a file, so it is run again until it asks for no new one.
pub async fn fetch_model(url: String, up: Up) -> Result<Mesh, DoomError> {
    let bytes = fetch(&url).await.map_err(DoomError::new)?;
    let path = url.split(['?', '#']).next().unwrap_or_default();
    let folder = path.trim_end_matches(|character| character != '/');
    let mut files = ModelFiles { folder, answers: FxHashMap::default(), guesses_left: MAX_GUESSES };
    loop {
        let mut asked = Vec::new();
        let import = read_obj(path, &bytes, up, |name| {
            if !files.answers.contains_key(name) && !asked.iter().any(|other| other == name) {
                asked.push(name.to_owned());
            }
            files.answers.get(name).cloned().flatten()
        });
        let import = import.map_err(DoomError::new)?;
        if !files.fetch_any(&asked).await {
            for warning in &import.warnings {
                leptos::logging::warn!("{url}: {warning}");
            }
            return Ok(import.mesh);
        }
    }
}

/// The files that a model names, by their paths from its folder.
struct ModelFiles<'a> {
    folder: &'a str,
    answers: FxHashMap<String, Option<Vec<u8>>>,
    guesses_left: usize,
}

impl ModelFiles<'_> {
    /// Fetches files, and returns whether any was found. Each is asked for under several paths, of which one will do.
    async fn fetch_any(&mut self, paths: &[String]) -> bool {
        let paths = &paths[..paths.len().min(MAX_REQUESTS.saturating_sub(self.answers.len()))];
        let mut found = Vec::new();
        for path in paths {
            if !found.contains(&file_name(path)) {
                let file = self.fetch(path).await;
                if file.is_some() {
                    found.push(file_name(path));
                }
                self.answers.insert(path.clone(), file);
            }
        }
        // A server's files cannot be listed, so their letter case is guessed, with each file's likeliest first.
        let mut guesses: Vec<_> = paths.iter().map(|path| case_variants(path).into_iter()).collect();
        for _ in 0..guesses.iter().map(ExactSizeIterator::len).max().unwrap_or(0) {
            for (path, guesses) in paths.iter().zip(&mut guesses) {
                if let Some(guess) = guesses.next()
                    && self.guesses_left > 0
                    && !found.contains(&file_name(path))
                {
                    self.guesses_left -= 1;
                    if let Some(file) = self.fetch(&guess).await {
                        found.push(file_name(path));
                        self.answers.insert(path.clone(), Some(file));
                    }
                }
            }
        }
        !found.is_empty()
    }

    async fn fetch(&self, path: &str) -> Option<Vec<u8>> {
        let bytes = fetch(&format!("{}{}", self.folder, to_relative_url(path))).await.ok()?;
        // Many servers answer for a missing file with the site's own page.
        (!bytes.trim_ascii_start().starts_with(b"<")).then_some(bytes)
    }
}

/// A path as a URL. Whatever a file names, it stays a path on the model's own server.
fn to_relative_url(path: &str) -> String {
    let parts = path.split('/').filter(|part| !part.is_empty());
    parts.map(|part| String::from(js_sys::encode_uri_component(part))).collect::<Vec<_>>().join("/")
}
