//! `/models`: what `leptos-doom model` does, for dropped files.

mod code;
mod primitives;
mod reading;
mod tower;

use std::sync::Arc;

use doom_model::{ModelFiles, Up};
use leptos::prelude::*;
use leptos_doom::solids::Stage;

use self::code::ModelCode;
use self::primitives::Primitives;
use self::reading::read_files;
use super::dropped::{MisplacedSavesAlert, take_files};
use crate::import::FilePicker;

const SAMPLE: (&str, &[u8]) = ("house.obj", include_bytes!("../../../public/house.obj"));

/// The page that turns a dropped OBJ file into HTML and CSS.
#[component]
pub fn ModelsPage() -> impl IntoView {
    let files = RwSignal::new(ModelFiles::new(SAMPLE.0, SAMPLE.1));
    let is_z_up = RwSignal::new(false);
    let errors = RwSignal::new(Vec::new());
    let remarks = RwSignal::new(Vec::new());
    let saves = take_files(move |dropped| async move {
        let (read, mut refusals) = read_files(dropped).await;
        let mut outcome = files.write().add(read);
        refusals.append(&mut outcome.errors);
        errors.set(refusals);
        remarks.set(outcome.remarks);
    });
    let model =
        Memo::new(move |_| files.read().model(if is_z_up.get() { Up::Z } else { Up::Y }).map(Arc::new));
    let messages = move || {
        let mut errors = errors.get();
        let mut remarks = remarks.get();
        match model.get() {
            Ok(model) => remarks.extend_from_slice(&model.warnings),
            Err(error) => errors.push(error.to_string()),
        }
        let errors = errors.into_iter().map(|text| view! { <p role="alert">{text}</p> });
        let remarks = remarks.into_iter().map(|text| view! { <p role="status">{text}</p> });
        (errors.collect_view(), remarks.collect_view())
    };
    let stage = move || {
        let model = model.get().ok()?;
        Some(view! {
            <header>
                <h2>{model.title.clone()}</h2>
                <p class="note">{format!("{} faces. Drag to turn.", model.mesh.polygons.len())}</p>
            </header>
            <Stage mesh=model.mesh.clone() label=model.title.clone() />
        })
    };
    view! {
        <main class="page models">
            <header class="page-heading">
                <h1>"Models"</h1>
                <FilePicker />
                <p class="lead">"Drop an OBJ file, its MTL and textures, or a zip. Nothing is uploaded."</p>
            </header>
            {messages}
            <MisplacedSavesAlert saves />
            <section class="model" aria-label="Your model">
                <div class="card model-stage">
                    {stage}
                    <label class="note"><input type="checkbox" bind:checked=is_z_up />"Z points up"</label>
                </div>
                {move || model.get().ok().map(|model| view! { <ModelCode model /> })}
            </section>
            <Primitives />
        </main>
    }
}
