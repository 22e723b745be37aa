//! Models and textures, from their URLs.

use leptos::prelude::*;
use rustc_hash::FxHashMap;

use super::{Material, Up};
use crate::browser::{Task, fetch};
use crate::model::{self, Image, Mesh, file_name, read_obj};
use crate::ui::api::DoomError;

/// For one model's libraries and textures, those that are not found included.
const MOST_REQUESTS: usize = 300;

/// `None` until the first answer. Effects never run on a server, so there it stays that.
pub fn fetched<T: Send + Sync + 'static, F: Future<Output = T> + 'static>(
    ask: impl Fn() -> F + 'static,
) -> ReadSignal<Option<T>> {
    let (answer, set_answer) = signal(None);
    Effect::new(move |_: Option<Task>| {
        let asked = ask();
        Task::spawn(async move { _ = set_answer.try_set(Some(asked.await)) })
    });
    answer
}

pub async fn resolve(material: Material) -> Result<model::Material, DoomError> {
    let named = model::Material::named;
    Ok(match material {
        Material::Colour(colour) => model::Material { colour, ..named("colour") },
        Material::Brick => named("brick"),
        Material::Stone => named("stone"),
        Material::RoofTile => named("roof_tile"),
        Material::Windows => named("windows"),
        Material::Texture(url) => {
            let image = Image::new(&fetch(&url, |_, _| {}).await.map_err(DoomError::new)?);
            let unknown = || DoomError::new(format!("{url}: is not a PNG, JPEG, GIF, WebP or BMP image"));
            model::Material::textured("texture", image.ok_or_else(unknown)?)
        }
    })
}

/// The reader cannot wait for a file, so it is run again until it asks for no new one.
pub async fn fetch_model(url: String, up: Up) -> Result<Mesh, DoomError> {
    let bytes = fetch(&url, |_, _| {}).await.map_err(DoomError::new)?;
    let path = url.split(['?', '#']).next().unwrap_or_default();
    let folder = path.trim_end_matches(|character| character != '/');
    let mut files = FxHashMap::<String, Option<Vec<u8>>>::default();
    loop {
        let mut asked = Vec::new();
        let import = read_obj(path, &bytes, up, |name| {
            asked.extend((!files.contains_key(name)).then(|| name.to_owned()));
            files.get(name).cloned().flatten()
        });
        let import = import.map_err(DoomError::new)?;
        let mut found = Vec::new();
        for name in asked {
            // Each file is asked for under several paths, of which the first that is there will do.
            if files.len() < MOST_REQUESTS
                && !files.contains_key(&name)
                && !found.contains(&file_name(&name).to_owned())
            {
                let file = fetch(&format!("{folder}{}", to_relative_url(&name)), |_, _| {}).await.ok();
                found.extend(file.is_some().then(|| file_name(&name).to_owned()));
                files.insert(name, file);
            }
        }
        if found.is_empty() {
            import.warnings.iter().for_each(|warning| leptos::logging::warn!("{url}: {warning}"));
            return Ok(import.mesh);
        }
    }
}

/// Whatever a file names, it stays a path on the model's own server.
fn to_relative_url(path: &str) -> String {
    let parts = path.split('/').filter(|part| !part.is_empty());
    parts.map(|part| String::from(js_sys::encode_uri_component(part))).collect::<Vec<_>>().join("/")
}
