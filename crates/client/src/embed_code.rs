//! The HTML that puts a link's game into another page: the custom element's tag, or an iframe.

use percent_encoding::percent_decode_str;

use crate::Link;
use crate::link::text;
use crate::loading::{FileProvider, demo_lump};

/// The site that a game is copied from.
pub struct EmbedSite<'a> {
    pub provider: &'a dyn FileProvider,
    /// Makes a URL absolute, as the page would.
    pub absolute: &'a dyn Fn(&str) -> Option<String>,
}

impl EmbedSite<'_> {
    /// Whether every file of a link is one that any visitor can fetch, and none is on the player's own device.
    pub fn serves(&self, link: &Link) -> bool {
        link.files.urls().chain(link.demo.as_deref()).all(|url| self.public_url(url).is_some())
    }

    /// The absolute URL of a file, or of the pack that stands for it.
    fn public_url(&self, url: &str) -> Option<String> {
        if self.provider.name_of(url).is_some() {
            return None;
        }
        let url = (self.absolute)(self.provider.pack_of(url).as_deref().unwrap_or(url))?;
        (url.starts_with("https://") || url.starts_with("http://")).then_some(url)
    }
}

/// The custom element for a link's game.
#[derive(Clone, Debug, PartialEq)]
pub struct EmbedTag {
    /// What the other page will fetch: the script, the IWAD, and then the other files.
    urls: Vec<String>,
    /// The attributes that name no file. An empty value stands for a flag.
    attributes: Vec<(&'static str, String)>,
}

impl EmbedTag {
    /// `None` if no tag can show this game. `iwad_name` is that of the IWAD in use, which a link may leave open.
    pub fn new(link: &Link, script: &str, iwad_name: &str, site: &EmbedSite) -> Option<Self> {
        // The element has no attribute for the choice among a zip's WADs.
        if !link.files.choices.is_empty() || !site.serves(link) {
            return None;
        }
        let iwad = match link.files.iwad.as_str() {
            "" => site.provider.pack_of(iwad_name).map(|_| iwad_name)?,
            url => url,
        };
        let mut files = vec![script, iwad];
        files.extend(link.files.wads.iter().map(String::as_str));

        let mut demo = link.demo.as_deref();
        // A `demo` must be on the page's own origin. One among the files need not, and plays unless a map is named.
        if let Some(url) = demo.take_if(|demo| demo_lump(demo).is_none() && !is_among(demo, &link.files.wads))
        {
            files.push(url);
        }
        let map = if link.demo.is_some() { None } else { link.map.as_deref() };

        let mut attributes = Vec::new();
        let mut add = |name, value: Option<&dyn ToString>| {
            attributes.extend(value.map(|value| (name, value.to_string())));
        };
        add("map", text(&map));
        add("demo", text(&demo));
        add("tic", text(&link.tic));
        add("demo-paused", link.is_demo_paused.then_some(&""));
        add("skill", text(&link.skill));
        add("complevel", text(&link.complevel.map(|level| level.name())));
        add("no-monsters", link.no_monsters.then_some(&""));
        add("x", text(&link.x));
        add("y", text(&link.y));
        add("angle", text(&link.angle));
        add("view", text(&link.view));
        add("look", (link.look != Default::default()).then_some(&link.look));
        add("camera", text(&link.camera));
        add("camera-pose", text(&link.pose));
        add("landmarks", link.landmarks.then_some(&""));
        let urls = files.into_iter().map(|url| site.public_url(url)).collect::<Option<_>>()?;
        Some(Self { urls, attributes })
    }

    /// The URLs that the other page must be allowed to read.
    pub fn urls(&self) -> &[String] {
        &self.urls
    }

    /// The script's tag and the element's, each on a line.
    pub fn html(&self) -> String {
        let (script, iwad) = (escape(&self.urls[0]), escape(&self.urls[1]));
        let mut html =
            format!("<script type=\"module\" src=\"{script}\"></script>\n<leptos-doom iwad=\"{iwad}\"");
        if self.urls.len() > 2 {
            html += &format!(" pwads=\"{}\"", escape(&self.urls[2..].join(" ")));
        }
        for (name, value) in &self.attributes {
            html +=
                &if value.is_empty() { format!(" {name}") } else { format!(" {name}=\"{}\"", escape(value)) };
        }
        html + "></leptos-doom>"
    }
}

/// An iframe with the page at `url`, which is as wide as its container.
pub fn embed_iframe(url: &str) -> String {
    format!(
        "<iframe src=\"{}\" title=\"DOOM\" loading=\"lazy\" allow=\"fullscreen; gamepad; clipboard-write\" \
         width=\"640\" height=\"480\" style=\"width: 100%; height: auto; aspect-ratio: 4 / 3; border: 0\"></iframe>",
        escape(url)
    )
}

/// Whether a demo's name is that of one of the files, or of a file inside one.
fn is_among(demo: &str, urls: &[String]) -> bool {
    urls.iter().any(|url| {
        let path = url.split(['?', '#']).next().unwrap_or_default();
        let file = percent_decode_str(path.rsplit('/').next().unwrap_or_default()).decode_utf8_lossy();
        demo.split('/').next() == Some(&file)
    })
}

/// Text as the value of an attribute in double quotes.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCRIPT_LINE: &str =
        "<script type=\"module\" src=\"https://doom.example/element/leptos-doom.js\"></script>\n";

    /// Files as the site provides them.
    struct SiteFiles;

    impl FileProvider for SiteFiles {
        fn pack_of(&self, url: &str) -> Option<String> {
            url.starts_with("freedoom").then(|| format!("packs/{url}.pack"))
        }

        fn name_of(&self, url: &str) -> Option<String> {
            url.strip_prefix("library:").map(String::from)
        }
    }

    fn absolute(url: &str) -> Option<String> {
        Some(if url.contains(':') { url.into() } else { format!("https://doom.example/{url}") })
    }

    const SITE: EmbedSite = EmbedSite { provider: &SiteFiles, absolute: &absolute };

    /// The element's attributes for a link's query, with `~` for the site.
    fn attributes(query: &str, iwad_name: &str) -> Option<String> {
        let tag = EmbedTag::new(&Link::parse(query).unwrap(), "element/leptos-doom.js", iwad_name, &SITE)?;
        let html = tag.html();
        let element = html.strip_prefix(SCRIPT_LINE).unwrap().replace("https://doom.example", "~");
        Some(element.strip_prefix("<leptos-doom ").unwrap().strip_suffix("></leptos-doom>").unwrap().into())
    }

    #[test]
    fn the_tag_has_the_picture_and_the_absolute_urls_of_packs() {
        let query = "map=E1M2&skill=4&complevel=9&nomonsters=1&x=-3&y=4&angle=90&view=spectator&look=enhanced&camera=fly\
            &pose=1,2,3,4,5,600&landmarks=1";
        assert_eq!(
            attributes(query, "freedoom1.wad").unwrap(),
            "iwad=\"~/packs/freedoom1.wad.pack\" map=\"E1M2\" skill=\"4\" complevel=\"boom\" no-monsters x=\"-3\" y=\"4\" angle=\"90\" \
             view=\"spectator\" look=\"enhanced\" camera=\"fly\" camera-pose=\"1,2,3,4,5,600\" landmarks"
        );
    }

    #[test]
    fn the_iwad_that_a_link_leaves_open_is_named() {
        assert_eq!(
            attributes("wad=a.wad&wad=https://mods.example/b.deh", "freedoom2.wad").unwrap(),
            "iwad=\"~/packs/freedoom2.wad.pack\" pwads=\"~/a.wad https://mods.example/b.deh\""
        );
        assert_eq!(attributes("wad=game.zip", "game.zip/game.wad"), None);
    }

    #[test]
    fn a_demo_at_a_url_goes_among_the_files() {
        let iwad = "iwad=\"~/packs/freedoom1.wad.pack\"";
        for (query, expected) in [
            ("demo=DEMO1&tic=7&map=E1M5", "demo=\"DEMO1\" tic=\"7\""),
            ("demo=runs/a.lmp&tic=7&map=E1M5", "pwads=\"~/runs/a.lmp\" tic=\"7\""),
            (
                "wad=runs/my%2520run.zip&demo=my run.zip/a.lmp",
                "pwads=\"~/runs/my%20run.zip\" demo=\"my run.zip/a.lmp\"",
            ),
        ] {
            assert_eq!(attributes(query, "freedoom1.wad"), Some(format!("{iwad} {expected}")));
        }
    }

    #[test]
    fn a_game_with_the_players_own_files_cannot_be_embedded() {
        for query in ["wad=library:mine.wad", "iwad=library:doom2.wad", "demo=library:a.lmp", "wad=blob:1"] {
            assert!(!SITE.serves(&Link::parse(query).unwrap()), "{query}");
            assert_eq!(attributes(query, "freedoom1.wad"), None, "{query}");
        }
        let with_choice = "wad=two.zip&choose=two.zip/a.wad";
        assert!(SITE.serves(&Link::parse(with_choice).unwrap()));
        assert_eq!(attributes(with_choice, "freedoom2.wad"), None);
    }

    #[test]
    fn a_users_text_stays_text() {
        let hostile = "\"><script>&";
        let escaped = "&quot;&gt;&lt;script&gt;&amp;";
        let tag =
            attributes("wad=a.zip&wad=%22><script>%26&demo=a.zip/%22><script>%26", "freedoom1.wad").unwrap();
        assert!(tag.ends_with(&format!("pwads=\"~/a.zip ~/{escaped}\" demo=\"a.zip/{escaped}\"")), "{tag}");
        assert!(embed_iframe(hostile).starts_with(&format!("<iframe src=\"{escaped}\" title=")));
    }
}
