//! All that becomes of one drop.

use doom_client::platform::LocalBoxFuture;
use doom_lazy::lazy;
use web_sys::File;

use super::ImportNotice;
use super::game_files::{DropTarget, DroppedFiles};
use super::save_files::import_saves;

/// What a drop has come to.
#[derive(Default)]
pub struct Outcome {
    /// The address that plays the files, if they are to be played.
    pub link: Option<String>,
    /// The names in the library of the files that were only added.
    pub added: Vec<String>,
    pub notices: Vec<ImportNotice>,
    pub errors: Vec<String>,
}

lazy! {
    #[module = library]
    static IMPORT: fn(Vec<File>, DropTarget) -> LocalBoxFuture<'static, Outcome> =
        |files, target| Box::pin(import(files, target));
}

/// Imports the saves and backups among the files, and adds the others to the library.
pub async fn import_files(files: Vec<File>, target: DropTarget) -> Outcome {
    match IMPORT.load().await {
        Ok(import) => import(files, target).await,
        Err(error) => {
            Outcome { errors: vec![format!("Your files were not read. {error}")], ..Outcome::default() }
        }
    }
}

async fn import(files: Vec<File>, target: DropTarget) -> Outcome {
    let mut outcome = Outcome::default();
    let files = import_saves(files, &mut outcome.notices, &mut outcome.errors).await;
    let mut dropped = DroppedFiles::read(files).await;
    outcome.link = dropped.import(target).await;
    outcome.errors.append(&mut dropped.errors);
    if outcome.link.is_none() && !dropped.names.is_empty() {
        let text = format!("Added to your library: {}.", dropped.names.join(", "));
        outcome.notices.push(ImportNotice { text, link: None });
        outcome.added = dropped.names;
    }
    outcome
}
