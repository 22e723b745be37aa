//! The parameters of a link to `/play`.

use std::str::FromStr;

use doom_client::saves::{FileLinks, SaveKey};
use doom_engine::map::MapName;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::UrlSearchParams;

use crate::browser::library;
use crate::{Look, View};

/// Map coordinates are 16 bits.
const MAP_REACH: f32 = 32767.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// Empty when it is left to the `wads`.
    pub iwad: String,
    pub wads: Vec<String>,
    /// The rival WADs that are chosen.
    pub choices: Vec<String>,
    /// The stored game to load. A link without files leaves them to the save.
    pub save: Option<SaveKey>,
    pub map: Option<String>,
    pub skill: Option<u8>,
    pub demo: Option<String>,
    pub tic: Option<u32>,
    pub x: Option<f32>,
    pub y: Option<f32>,
    pub angle: Option<f32>,
    pub view: View,
    pub look: Look,
    pub resume: bool,
    pub no_monsters: bool,
    pub hud: bool,
    pub still: bool,
}

impl Link {
    /// `values` looks a parameter up by name. An empty one counts as absent, and unknown ones are ignored.
    pub fn read(values: &dyn Fn(&str) -> Vec<String>) -> Result<Self, String> {
        let all = |name: &str| -> Vec<String> {
            values(name).iter().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()).collect()
        };
        let (query, wads) = (Query(&|name| all(name).pop()), all("wad"));
        let coordinate =
            |name| query.parse(name, "a number from -32767 to 32767", |x: &f32| x.abs() <= MAP_REACH);
        let map = query.parse::<MapName>("map", "a map's name, such as E1M1 or MAP01", |_| true)?;
        let save_key =
            |text: String| SaveKey::parse(&text).ok_or_else(|| refusal("save", &text, "the key of a save"));
        let save = query.0("save").map(save_key).transpose()?;
        let usual_iwad = match map {
            _ if !wads.is_empty() || save.is_some() => "",
            Some(MapName::Numbered(_)) => "freedoom2.wad",
            _ => "freedoom1.wad",
        };
        Ok(Self {
            iwad: query.0("iwad").unwrap_or_else(|| usual_iwad.into()),
            wads,
            choices: all("choose"),
            save,
            map: map.map(|map| map.to_string()),
            skill: query.parse("skill", "a number from 1 to 5", |skill| (1..=5).contains(skill))?,
            demo: query.0("demo"),
            tic: query.parse("tic", "a whole number from 0", |_| true)?,
            x: coordinate("x")?,
            y: coordinate("y")?,
            angle: query.parse("angle", "a number of degrees", |degrees: &f32| degrees.is_finite())?,
            view: query.parse("view", "first, follow or spectator", |_| true)?.unwrap_or_default(),
            look: query.parse("look", "classic or enhanced", |_| true)?.unwrap_or_default(),
            resume: query.flag("resume")?.unwrap_or(false),
            no_monsters: query.flag("nomonsters")?.unwrap_or(false),
            hud: query.flag("hud")?.unwrap_or(true),
            still: query.flag("still")?.unwrap_or(false),
        })
    }

    /// The save whose files have yet to be found.
    pub fn save_without_files(&self) -> Option<&SaveKey> {
        if self.iwad.is_empty() && self.wads.is_empty() { self.save.as_ref() } else { None }
    }

    pub fn files(&self) -> FileLinks {
        let mut files = FileLinks::default();
        for (parameter, values) in
            [("iwad", std::slice::from_ref(&self.iwad)), ("wad", &self.wads), ("choose", &self.choices)]
        {
            for value in values {
                files.add(parameter, value);
            }
        }
        files
    }

    /// From a URL's query. The router's own map of it decodes twice, which would spoil a URL inside it.
    pub fn of_query(query: &str) -> Result<Self, String> {
        let parameters = UrlSearchParams::new_with_str(query).unwrap_throw();
        Self::read(&|name| parameters.get_all(name).iter().filter_map(|value| value.as_string()).collect())
    }
}

/// A link to `/play`, relative to the site's folder. Empty values are left out.
pub fn play_link(files: &FileLinks, others: &[(&str, &str)]) -> String {
    let query = UrlSearchParams::new().unwrap_throw();
    let all =
        files.0.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain(others.iter().copied());
    all.filter(|(_, value)| !value.is_empty()).for_each(|(name, value)| query.append(name, value));
    format!("play/?{}", String::from(query.to_string()))
}

/// A link that finds a save's files, and loads it.
pub fn save_link(key: &SaveKey) -> String {
    play_link(&FileLinks::default(), &[("save", &key.to_string())])
}

/// These files of the library, in this order.
pub fn library_files<'a>(names: impl IntoIterator<Item = &'a str>) -> FileLinks {
    let mut files = FileLinks::default();
    for name in names {
        files.add("wad", library::url_of(name));
    }
    files
}

struct Query<'a>(&'a dyn Fn(&str) -> Option<String>);

impl Query<'_> {
    fn parse<T: FromStr>(
        &self,
        name: &str,
        expected: &str,
        is_valid: fn(&T) -> bool,
    ) -> Result<Option<T>, String> {
        let parse =
            |text: String| text.parse().ok().filter(is_valid).ok_or_else(|| refusal(name, &text, expected));
        self.0(name).map(parse).transpose()
    }

    fn flag(&self, name: &str) -> Result<Option<bool>, String> {
        let parse = |text: String| match text.to_ascii_lowercase().as_str() {
            "1" | "true" => Ok(true),
            "0" | "false" => Ok(false),
            _ => Err(refusal(name, &text, "1 or 0")),
        };
        self.0(name).map(parse).transpose()
    }
}

fn refusal(name: &str, text: &str, expected: &str) -> String {
    format!("The link has {name}={text}, but {name} must be {expected}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Link, String> {
        Link::read(&|name| {
            query
                .split('&')
                .filter_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
                .collect()
        })
    }

    #[test]
    fn links_as_people_type_them() {
        let link = read("map= map07&skill=4&view=Follow&hud=false&x=-12.5&y=").unwrap();
        assert_eq!((link.iwad.as_str(), link.map.as_deref()), ("freedoom2.wad", Some("MAP07")));
        assert_eq!(
            (link.skill, link.view, link.hud, link.x, link.y),
            (Some(4), View::Follow, false, Some(-12.5), None)
        );
    }

    #[test]
    fn wads_keep_their_order_and_choose_the_iwad() {
        let link = read("wad=b.zip&map=E1M1&wad=&wad=a.deh").unwrap();
        assert_eq!((link.iwad.as_str(), link.wads), ("", vec!["b.zip".into(), "a.deh".into()]));
    }

    #[test]
    fn a_bad_parameter_is_named() {
        for bad in [
            "skill=6",
            "skill=x",
            "x=NaN",
            "y=1e9",
            "angle=inf",
            "map=E1",
            "view=top",
            "look=new",
            "still=maybe",
            "save=1",
            "tic=-1",
        ] {
            assert!(read(bad).unwrap_err().contains(bad), "{bad}");
        }
    }
}
