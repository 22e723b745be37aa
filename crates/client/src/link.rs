//! The parameters of a link to a game. This is the one place that reads and writes them.

use std::str::FromStr;

use doom_engine::decimal::Decimal;
use doom_engine::map::MapName;
use doom_engine::sim::Compatibility;
use doom_scene::{CameraMode, CameraPose, Look, View};
use form_urlencoded::Serializer;

use crate::saves::{FileLinks, SaveKey};

/// Map coordinates are 16 bits.
const MAP_REACH: f32 = 32767.0;

/// The parameters that say which game is played, and how it is seen. `hud` is not one: it belongs to the page.
const GAME_PARAMETERS: [&str; 21] = [
    "iwad",
    "wad",
    "choose",
    "skill",
    "complevel",
    "nomonsters",
    "x",
    "y",
    "angle",
    "map",
    "demo",
    "tic",
    "paused",
    "view",
    "camera",
    "pose",
    "landmarks",
    "look",
    "resume",
    "save",
    "still",
];

/// A link to a game. `docs/views.md` gives the meaning of each parameter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub files: FileLinks,
    /// The stored game to load. A link without files leaves them to the save.
    pub save: Option<SaveKey>,
    pub map: Option<String>,
    pub skill: Option<u8>,
    pub complevel: Option<Compatibility>,
    pub demo: Option<String>,
    pub tic: Option<u32>,
    pub is_demo_paused: bool,
    pub x: Option<f32>,
    pub y: Option<f32>,
    pub angle: Option<f32>,
    pub view: Option<View>,
    pub camera: Option<CameraMode>,
    pub pose: Option<CameraPose>,
    pub landmarks: bool,
    pub look: Look,
    pub resume: bool,
    pub no_monsters: bool,
    pub hides_hud: bool,
    pub still: bool,
}

impl Link {
    /// A link that plays these files.
    pub fn of_files(files: &FileLinks) -> Self {
        Self { files: files.clone(), ..Self::default() }
    }

    /// A link that finds a save's files, and loads it.
    pub fn of_save(key: &SaveKey) -> Self {
        Self { save: Some(key.clone()), ..Self::default() }
    }

    /// Reads a URL's query. An empty parameter counts as absent, and unknown ones are ignored. A link that names no
    /// files plays the Freedoom that has its map.
    pub fn parse(query: &str) -> Result<Self, String> {
        let query = Query::new(query);
        let coordinate =
            |name| query.number(name, "a number from -32767 to 32767", |x| x.0.abs() <= MAP_REACH);
        let map = query.parse::<MapName>("map", "a map's name, such as E1M1 or MAP01", |_| true)?;
        let save = match query.last("save") {
            Some(text) => {
                Some(SaveKey::parse(text).ok_or_else(|| refusal("save", text, "the key of a save"))?)
            }
            None => None,
        };
        let wads = query.all("wad");
        let usual_iwad = match map {
            _ if !wads.is_empty() || save.is_some() => "",
            Some(MapName::Numbered(_)) => "freedoom2.wad",
            _ => "freedoom1.wad",
        };
        let iwad = query.last("iwad").unwrap_or(usual_iwad).into();
        Ok(Self {
            files: FileLinks { iwad, wads, choices: query.all("choose") },
            save,
            map: map.map(|map| map.to_string()),
            skill: query.parse("skill", "a number from 1 to 5", |skill| (1..=5).contains(skill))?,
            complevel: query.parse("complevel", "vanilla, boom, mbf or mbf21", |_| true)?,
            demo: query.last("demo").map(String::from),
            tic: query.parse("tic", "a whole number from 0", |_| true)?,
            is_demo_paused: query.flag("paused")? == Some(true),
            x: coordinate("x")?,
            y: coordinate("y")?,
            angle: query.number("angle", "a number of degrees", |degrees| degrees.0.is_finite())?,
            view: query.parse("view", "first, follow or spectator", |_| true)?,
            camera: query.parse("camera", "overhead, chase, map, track, orbit or fly", |_| true)?,
            pose: query.parse(
                "pose",
                "six numbers with commas: x, y, z, angle, tilt and distance",
                |_| true,
            )?,
            landmarks: query.flag("landmarks")? == Some(true),
            look: query.parse("look", "classic or enhanced", |_| true)?.unwrap_or_default(),
            resume: query.flag("resume")? == Some(true),
            no_monsters: query.flag("nomonsters")? == Some(true),
            hides_hud: query.flag("hud")? == Some(false),
            still: query.flag("still")? == Some(true),
        })
    }

    /// The save whose files have yet to be found.
    pub fn save_without_files(&self) -> Option<&SaveKey> {
        if self.files.urls().next().is_none() { self.save.as_ref() } else { None }
    }

    /// The link as a URL's query, without the `?`.
    pub fn query(&self) -> String {
        self.added_to("")
    }

    /// A query with this link's parameters in place of those of any other game.
    pub fn in_place_of(&self, query: &str) -> String {
        let pairs = form_urlencoded::parse(query.as_bytes());
        let kept = pairs.filter(|(name, _)| !GAME_PARAMETERS.contains(&name.as_ref()));
        self.added_to(&Serializer::new(String::new()).extend_pairs(kept).finish())
    }

    /// A query with this link's parameters after its own.
    pub fn added_to(&self, query: &str) -> String {
        let mut serializer = Serializer::for_suffix(query.to_owned(), 0);
        let mut add = |name, value: Option<&dyn ToString>| {
            if let Some(text) = value.map(ToString::to_string).filter(|text| !text.is_empty()) {
                serializer.append_pair(name, &text);
            }
        };
        add("iwad", Some(&self.files.iwad));
        for url in &self.files.wads {
            add("wad", Some(url));
        }
        for name in &self.files.choices {
            add("choose", Some(name));
        }
        add("skill", text(&self.skill));
        add("complevel", text(&self.complevel.map(Compatibility::name)));
        add("nomonsters", self.no_monsters.then_some(&1));
        add("x", text(&self.x));
        add("y", text(&self.y));
        add("angle", text(&self.angle));
        add("map", text(&self.map));
        add("demo", text(&self.demo));
        add("tic", text(&self.tic));
        add("paused", self.is_demo_paused.then_some(&1));
        add("view", text(&self.view));
        add("camera", text(&self.camera));
        add("pose", text(&self.pose));
        add("landmarks", self.landmarks.then_some(&1));
        add("look", (self.look != Look::default()).then_some(&self.look));
        add("resume", self.resume.then_some(&1));
        add("save", text(&self.save));
        add("hud", self.hides_hud.then_some(&0));
        add("still", self.still.then_some(&1));
        serializer.finish()
    }
}

/// An optional value, as one that can be written whatever its type.
pub(crate) fn text<T: ToString>(value: &Option<T>) -> Option<&dyn ToString> {
    value.as_ref().map(|value| value as &dyn ToString)
}

/// The parameters of a query that are not empty, in order.
struct Query(Vec<(String, String)>);

impl Query {
    fn new(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let trimmed = pairs.map(|(name, value)| (name.into_owned(), value.trim().to_owned()));
        Self(trimmed.filter(|(_, value)| !value.is_empty()).collect())
    }

    fn all(&self, name: &str) -> Vec<String> {
        self.0.iter().filter(|(other, _)| other == name).map(|(_, value)| value.clone()).collect()
    }

    fn last(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    /// A parameter's value. `expected` describes the valid ones, for the message about any other.
    fn parse<T: FromStr>(
        &self,
        name: &str,
        expected: &str,
        is_valid: fn(&T) -> bool,
    ) -> Result<Option<T>, String> {
        let Some(text) = self.last(name) else { return Ok(None) };
        match text.parse() {
            Ok(value) if is_valid(&value) => Ok(Some(value)),
            _ => Err(refusal(name, text, expected)),
        }
    }

    fn number(
        &self,
        name: &str,
        expected: &str,
        is_valid: fn(&Decimal) -> bool,
    ) -> Result<Option<f32>, String> {
        Ok(self.parse(name, expected, is_valid)?.map(|Decimal(number)| number))
    }

    fn flag(&self, name: &str) -> Result<Option<bool>, String> {
        let Some(text) = self.last(name) else { return Ok(None) };
        match text.to_ascii_lowercase().as_str() {
            "1" | "true" => Ok(Some(true)),
            "0" | "false" => Ok(Some(false)),
            _ => Err(refusal(name, text, "1 or 0")),
        }
    }
}

fn refusal(name: &str, text: &str, expected: &str) -> String {
    format!("The link has {name}={text}, but {name} must be {expected}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_as_people_type_them() {
        let link = Link::parse("map= map07&skill=4&view=Follow&hud=false&x=-12.5&y=").unwrap();
        assert_eq!((link.files.iwad.as_str(), link.map.as_deref()), ("freedoom2.wad", Some("MAP07")));
        assert_eq!(
            (link.skill, link.view, !link.hides_hud, link.x, link.y),
            (Some(4), Some(View::Follow), false, Some(-12.5), None)
        );
    }

    #[test]
    fn wads_keep_their_order_and_choose_the_iwad() {
        let link = Link::parse("wad=b.zip&map=E1M1&wad=&wad=a.deh").unwrap();
        assert_eq!((link.files.iwad.as_str(), link.files.wads), ("", vec!["b.zip".into(), "a.deh".into()]));
    }

    #[test]
    fn a_bad_parameter_is_named() {
        for bad in [
            "skill=6",
            "skill=x",
            "complevel=17",
            "x=NaN",
            "y=1e9",
            "angle=inf",
            "map=E1",
            "view=top",
            "camera=drone",
            "pose=1,2,3",
            "look=new",
            "still=maybe",
            "save=1",
            "tic=-1",
        ] {
            assert!(Link::parse(bad).unwrap_err().contains(bad), "{bad}");
        }
    }

    #[test]
    fn a_link_is_read_as_it_was_written() {
        let query = "iwad=a+b.wad&wad=https%3A%2F%2Fexample.com%2Fx%3Fy%3D%2520&wad=c.deh&choose=z%2Fa.wad&skill=2\
            &complevel=mbf21&nomonsters=1&x=-3&y=4.5&angle=90&map=E1M2&demo=DEMO1&tic=7&paused=1&view=follow&camera=overhead\
            &pose=1%2C-2.5%2C3%2C90%2C55%2C500&landmarks=1&look=enhanced&resume=1&hud=0&still=1";
        let link = Link::parse(query).unwrap();
        assert_eq!(link.files.wads[0], "https://example.com/x?y=%20");
        assert_eq!(link.query(), query);
    }

    #[test]
    fn a_link_replaces_the_game_in_an_address_and_keeps_the_rest() {
        let link = Link { map: Some("E1M2".into()), ..Link::default() };
        assert_eq!(link.in_place_of("lang=de&demo=DEMO1&hud=0&wad=a.wad"), "lang=de&hud=0&map=E1M2");
    }
}
