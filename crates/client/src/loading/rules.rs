//! The code of the compatibility levels beyond v1.9, which the site and the element download when a game needs it.

use doom_engine::sim::{self, Compatibility};

use crate::DoomError;

/// Whether a game at this level can start.
pub fn has_rules(level: Compatibility) -> bool {
    level == Compatibility::Vanilla || (sim::BOOM.get().is_some() && doom_scene::BOOM.get().is_some())
}

/// Waits for the code of a level.
pub async fn fetch_rules(level: Compatibility) -> Result<(), DoomError> {
    if !has_rules(level) {
        doom_scene::BOOM.load().await.map_err(DoomError::of_download)?;
        sim::BOOM.load().await.map_err(DoomError::of_download)?;
    }
    Ok(())
}
