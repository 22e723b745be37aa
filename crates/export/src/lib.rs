//! A map as one page of HTML and CSS, with no script.
//!
//! The page is a form. Its radio buttons say where the visitor stands and which way they face, and a rule for
//! each sets the custom properties that `style/export.css` draws the level from. The geometry and the viewpoints
//! come from `doom_scene::tour`, and `docs/export.md` explains the method.

mod city;
mod controls;
mod css;
mod level;
mod pictures;
mod stops;
mod top_view;

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::PictureId;
use doom_engine::game::{Assets, Game, Setup};
use doom_engine::map::{MapError, MapName};
use doom_engine::wad::WadError;
use doom_model::html::escaped;
use doom_scene::tour::Tour;

use city::City;
use pictures::Pictures;
pub use pictures::smallest_png;

const STYLE: &str = include_str!("../style/export.css");
const CONTROLS_STYLE: &str = include_str!("../style/export-controls.css");
const FREEDOOM_CREDIT: &str =
    "<!-- With pictures by the contributors to Freedoom, under its BSD licence. -->\n";

/// Why a page cannot be made. Every message starts with the name of a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(transparent)]
    Wad(#[from] WadError),
}

/// The pictures that [`page`] may draw. Of a packed WAD, the map and these must have been downloaded.
pub fn pictures_needed(assets: &Arc<Assets>, map: MapName) -> Result<Vec<PictureId>, ExportError> {
    Ok(doom_content::art::pictures_to_preload(&start_game(assets, map)?, &Art::new(assets.clone())?))
}

/// Writes a map as a whole HTML document. `title` is any text.
pub fn page(assets: &Arc<Assets>, map: MapName, title: &str) -> Result<String, ExportError> {
    page_with_progress(assets, map, title, &|_| {})
}

/// Does what [`page`] does, and tells `on_progress` about what share of the work is done.
pub fn page_with_progress(
    assets: &Arc<Assets>,
    map: MapName,
    title: &str,
    on_progress: &dyn Fn(f32),
) -> Result<String, ExportError> {
    let game = start_game(assets, map)?;
    let art = Art::new(assets.clone())?;
    let city = City::of(game.map());
    let tour = Tour::new(game, &art, &city.plots(), on_progress)?;

    let mut pictures = Pictures::new(&art);
    let level = level::markup(&tour.tree, &city, &mut pictures);
    let has_sky = tour.stops.iter().any(|stop| stop.sky != 0);
    let sky = if has_sky { level::sky(tour.sky, &mut pictures) } else { String::new() };
    let top_view = top_view::markup(&tour, &city, &mut pictures);
    let (walking, stop_rules) = stops::markup_and_rules(&tour.stops);
    let controls = controls::markup(tour.first_direction);
    let picture_rules = pictures.rules;
    let city_rules = city.rules();
    let title = escaped(title);
    let credit = if assets.archive.locate("FREEDOOM".into()).is_some() { FREEDOOM_CREDIT } else { "" };
    Ok(format!(
        r#"<!doctype html>
{credit}<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
{STYLE}
{CONTROLS_STYLE}
{city_rules}{picture_rules}{stop_rules}</style>
</head>
<body>
<form autocomplete="off">
<h1>{title}</h1>
{walking}{controls}<main>
{top_view}<doom-view role="img" aria-label="{title}, from where you stand">{sky}<doom-lens>
{level}</doom-lens></doom-view>
</main>
</form>
</body>
</html>
"#
    ))
}

fn start_game(assets: &Arc<Assets>, map: MapName) -> Result<Game, MapError> {
    doom_engine::sim::include_boom();
    Game::new(assets.clone(), Setup::alone(map, assets.options(None)))
}
