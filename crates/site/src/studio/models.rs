//! `/models`: what `leptos-doom model` does, for dropped files.

use std::sync::Arc;

use doom_browser::{export_file, read_game_file};
use doom_model::{MAX_FILE_BYTES, Mesh, Up, file_name, find_in_any_case, fragment, page, read_obj};
use leptos::prelude::*;
use leptos_doom::solids::{Assembly, Barrel, Cuboid, Material, Place, Plane, Stage, Tube};
use web_sys::File;

use super::dropped::{MisplacedSavesAlert, take_files};
use crate::import::FilePicker;

/// The extensions of material libraries and textures, including the formats that only get a warning.
const MATERIAL_EXTENSIONS: [&str; 13] = [
    ".mtl", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tga", ".tif", ".tiff", ".dds", ".psd", ".exr",
];

/// An OBJ file, then the libraries and textures that it may name.
#[derive(Clone)]
struct ModelFiles(Vec<(String, Arc<[u8]>)>);

/// A model that has been read, and the warnings about it.
#[derive(Clone, PartialEq)]
struct Preview {
    title: String,
    mesh: Arc<Mesh>,
    warnings: Vec<String>,
}

impl ModelFiles {
    fn sample() -> Self {
        Self(vec![("house.obj".into(), include_bytes!("../../public/house.obj")[..].into())])
    }

    /// The files after a drop. Libraries and textures that come later are added to the model that is shown.
    async fn with_dropped(self, dropped: Vec<File>) -> Result<Self, String> {
        let mut files = Vec::new();
        for file in dropped {
            if file.size() > MAX_FILE_BYTES as f64 {
                return Err(format!(
                    "{}: is larger than the limit of {} MiB",
                    file.name(),
                    MAX_FILE_BYTES >> 20
                ));
            }
            files.push((file.name(), read_game_file(&file).await?.into()));
        }
        let model = files.iter().position(|(name, _)| has_extension(name, &[".obj"]));
        match model.or_else(|| files.iter().position(|(name, _)| !has_extension(name, &MATERIAL_EXTENSIONS)))
        {
            Some(model) => files.swap(0, model),
            None => _ = files.splice(..0, self.0),
        }
        Ok(Self(files))
    }

    /// Reads the model, with `up` as the file's vertical axis.
    fn preview(&self, up: Up) -> Result<Preview, String> {
        let (name, bytes) = &self.0[0];
        let (names, contents): (Vec<_>, Vec<_>) = self.0.iter().rev().cloned().unzip();
        let open = |path: &str| Some(contents[find_in_any_case(&names, file_name(path))?].to_vec());
        let import = read_obj(name, bytes, up, open).map_err(|error| error.to_string())?;
        let mut warnings: Vec<_> =
            import.warnings.iter().map(|warning| format!("{name}: {warning}")).collect();
        for (other, _) in self.0[1..].iter().filter(|(other, _)| has_extension(other, &[".obj"])) {
            warnings.push(format!("{other}: is not shown; bring one model at a time"));
        }
        Ok(Preview {
            title: name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).into(),
            mesh: import.mesh.into(),
            warnings,
        })
    }
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| name.to_lowercase().ends_with(extension))
}

/// The page that turns a dropped OBJ file into HTML and CSS.
#[component]
pub fn ModelsPage() -> impl IntoView {
    document().set_title("Models · leptos-doom");
    let model_files = RwSignal::new(ModelFiles::sample());
    let is_z_up = RwSignal::new(false);
    let error = RwSignal::new(None);
    let saves = take_files(move |dropped| async move {
        match model_files.get_untracked().with_dropped(dropped).await {
            Ok(new) => {
                model_files.set(new);
                error.set(None);
            }
            Err(message) => error.set(Some(message)),
        }
    });
    let preview = move || match model_files.read().preview(if is_z_up.get() { Up::Z } else { Up::Y }) {
        Ok(preview) => view! { <ModelPreview preview /> }.into_any(),
        Err(message) => view! { <p role="alert">{message}</p> }.into_any(),
    };
    view! {
        <main class="page studio models">
            <p><a href="./">"leptos-doom"</a></p>
            <h1>"A 3D model as HTML and CSS"</h1>
            <p class="drop-hint">
                <FilePicker />
                <span>"or drop them anywhere: a Wavefront OBJ file, with its MTL and textures. Nothing is uploaded."</span>
                <label><input type="checkbox" bind:checked=is_z_up />" Z points up in the file"</label>
            </p>
            {move || error.get().map(|message| view! { <p role="alert">{message}</p> })}
            <MisplacedSavesAlert saves />
            <div class="side-by-side">
                <section aria-label="Your model">{preview}</section>
                <Primitives />
            </div>
        </main>
    }
}

/// A model on its stage, with its warnings and the buttons that download it.
#[component]
fn ModelPreview(preview: Preview) -> impl IntoView {
    let Preview { title, mesh, warnings } = preview;
    let download = |text: &'static str, ending: &'static str, write: fn(&Mesh, &str) -> String| {
        let title = title.clone();
        let mesh = mesh.clone();
        let save = move |_| export_file(&format!("{title}{ending}"), write(&mesh, &title).as_bytes());
        view! { <button type="button" on:click=save>{text}</button> }
    };
    view! {
        <h2>{title.clone()}</h2>
        <p class="actions">
            {download("Download the page", ".html", page)}
            {download("Download a fragment", "-fragment.html", fragment)}
            {format!("{} faces. Drag to turn.", mesh.polygons.len())}
        </p>
        {warnings.into_iter().map(|text| view! { <p role="status">{text}</p> }).collect_view()}
        <Stage mesh=mesh.clone() label=title.clone() />
    }
}

/// An example of a model that is built from components.
#[component]
fn Primitives() -> impl IntoView {
    let height = RwSignal::new(64.0);
    let resize = move |event| height.set(event_target_value(&event).parse().unwrap_or(64.0));
    view! {
        <section aria-label="Components">
            <h2>"Or build one in Leptos"</h2>
            <p class="actions">
                <code>"<Assembly> of <Cuboid>, <Tube>, <Barrel> and <Plane>"</code>
                <label>"Tower "<input type="range" min="16" max="112" value="64" on:input=resize /></label>
            </p>
            <Assembly label="A tower with a flag">
                <Cuboid width=96.0 depth=72.0 height=8.0 material=Material::Stone />
                <Tube radius=20.0 height material=Material::Brick at=Place::at(-18.0, 0.0).raised(8.0) />
                <Barrel radius=11.0 height=26.0 material=Material::Colour([170, 120, 60]) at=Place::at(26.0, -14.0).raised(8.0) />
                <Plane width=30.0 height=18.0 material=Material::Texture("icon-512.png".into()) at=Signal::derive(move || Place::at(-18.0, 0.0).raised(height.get() + 8.0)) />
            </Assembly>
        </section>
    }
}
