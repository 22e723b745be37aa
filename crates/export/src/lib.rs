//! A map as one page of HTML and CSS, with no script.
//!
//! The page is a form. Its radio buttons say where the visitor stands and which way he faces, and a rule for
//! each sets the custom properties that `style/export.css` draws the level from.

mod city;
mod controls;
mod level;
mod pictures;
mod plan;
mod stops;

use std::sync::Arc;

use doom_content::art::{Art, sky_of};
use doom_content::image::PictureId;
use doom_engine::game::{Assets, Game, Setup};
use doom_engine::map::{MapError, MapName};
use doom_engine::sim::Options;
use doom_engine::wad::WadError;
use doom_model::html::escaped;
use doom_scene::tour::Tour;

use city::City;
use pictures::Pictures;

const STYLE: &str = include_str!("../style/export.css");
const CONTROLS_STYLE: &str = include_str!("../style/export-controls.css");
const FREEDOOM_CREDIT: &str =
    "<!-- With pictures by the contributors to Freedoom, under its BSD licence. -->\n";

/// Every message starts with the name of a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(transparent)]
    Wad(#[from] WadError),
}

/// What [`page`] may draw. Of a packed WAD, the map and these must have arrived.
pub fn pictures_needed(assets: &Arc<Assets>, map: MapName) -> Result<Vec<PictureId>, ExportError> {
    Ok(doom_content::art::pictures_of(&start(assets, map)?, &Art::new(assets.clone())?))
}

/// A whole document. `title` is any text.
pub fn page(assets: &Arc<Assets>, map: MapName, title: &str) -> Result<String, ExportError> {
    let (game, art) = (start(assets, map)?, Art::new(assets.clone())?);
    let city = City::of(game.map());
    let tour = Tour::new(game, &art, &city.plots())?;

    let mut pictures = Pictures::new(&art);
    let level = level::markup(&tour.tree, &city, &mut pictures);
    let has_sky = tour.stops.iter().any(|stop| stop.sky != 0);
    let sky = if has_sky { level::sky(sky_of(map), &mut pictures) } else { String::new() };
    let plan = plan::markup(&tour, &city, &mut pictures);
    let (walking, stop_rules) = stops::markup_and_rules(&tour.stops);
    let (controls, picture_rules) = (controls::markup(tour.first_direction), pictures.rules);
    let (title, city_rules) = (escaped(title), city.rules());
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
{plan}<doom-view role="img" aria-label="{title}, from where you stand">{sky}<doom-lens>
{level}</doom-lens></doom-view>
</main>
</form>
</body>
</html>
"#
    ))
}

fn start(assets: &Arc<Assets>, map: MapName) -> Result<Game, MapError> {
    Game::new(assets.clone(), Setup::alone(map, Options::default()))
}

/// To a tenth, which is as fine as the eye can tell. Adding zero turns -0 into 0.
fn tenths(number: f32) -> f32 {
    (number * 10.0).round() / 10.0 + 0.0
}

/// Custom properties, for a `style` attribute or a rule.
fn properties<const N: usize>(names: [&str; N], values: [f32; N]) -> String {
    let pairs = names.into_iter().zip(values).map(|(name, value)| format!("--{name}:{}", tenths(value)));
    pairs.collect::<Vec<_>>().join(";")
}
