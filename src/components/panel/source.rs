//! An element's HTML and the CSS rules that match it, read back from the page as a browser's own inspector does.

use wasm_bindgen::JsCast;
use web_sys::{CssStyleRule, CssStyleSheet, Element, HtmlStyleElement};

/// The most letters of one of an element's properties that are shown. An outline or an image can have thousands.
const LONGEST_VALUE: usize = 44;
/// The most children of one element that are shown.
const MOST_CHILDREN: u32 = 2;
/// What the selectors have that only undo a host's reset, or that are the inspector's own.
const SIDE_RULES: [&str; 3] = [":where(", "[data-inspect", "[data-pointed"];

/// A line of source text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub depth: usize,
    /// A property's name and its colon. It is empty in a line of tags or selectors.
    pub property: String,
    pub text: String,
}

impl Line {
    fn plain(depth: usize, text: String) -> Self {
        Self { depth, property: String::new(), text }
    }
}

/// The HTML of an element and its descendants, with a line for each property of a `style` attribute.
pub fn html_of(element: &Element, depth: usize) -> Vec<Line> {
    let tag = element.local_name();
    let mut start = format!("<{tag}");
    for name in element.get_attribute_names().iter().filter_map(|name| name.as_string()) {
        let value = element.get_attribute(&name).unwrap_or_default();
        if name != "style" && !value.is_empty() {
            start += &format!(" {name}=\"{value}\"");
        }
    }
    let mut lines = declarations(&element.get_attribute("style").unwrap_or_default(), depth + 2);
    for line in &mut lines {
        if let Some((end, _)) = line.text.char_indices().nth(LONGEST_VALUE) {
            line.text.replace_range(end.., "…;");
        }
    }
    if let Some(last) = lines.last_mut() {
        last.text += "\">";
        start += " style=\"";
    } else {
        start += ">";
    }
    lines.insert(0, Line::plain(depth, start));

    let children = element.children();
    for child in (0..MOST_CHILDREN).map_while(|index| children.item(index)) {
        lines.extend(html_of(&child, depth + 1));
    }
    if children.length() > MOST_CHILDREN {
        lines.push(Line::plain(depth + 1, format!("<!-- {} more -->", children.length() - MOST_CHILDREN)));
    }
    lines.push(Line::plain(depth, format!("</{tag}>")));
    lines
}

/// The rules of the game's own sheets that match a surface, and then those that match its face.
pub fn rules_of(surface: &Element) -> Vec<CssStyleRule> {
    let sheets =
        surface.closest(".doom").ok().flatten().and_then(|root| root.query_selector_all("style").ok());
    let sheets = sheets.map(|sheets| js_sys::Array::from(&sheets)).unwrap_or_default();
    let lists = sheets.iter().filter_map(|style| {
        style.unchecked_into::<HtmlStyleElement>().sheet()?.unchecked_into::<CssStyleSheet>().css_rules().ok()
    });
    let rules: Vec<CssStyleRule> = lists
        .flat_map(|list| js_sys::Array::from(&list).to_vec())
        .filter_map(|rule| rule.dyn_into::<CssStyleRule>().ok())
        .filter(|rule| !SIDE_RULES.iter().any(|part| rule.selector_text().contains(part)))
        .collect();
    let elements = [Some(surface.clone()), surface.first_element_child()];
    let matching = |element: Element| {
        rules.iter().filter(move |rule| element.matches(&rule.selector_text()) == Ok(true))
    };
    elements.into_iter().flatten().flat_map(matching).cloned().collect()
}

/// The text of some rules, as it is at this moment. The camera's rule changes as the camera moves.
pub fn css_of(rules: &[CssStyleRule]) -> Vec<Line> {
    let mut lines = Vec::new();
    for rule in rules {
        lines.push(Line::plain(0, rule.selector_text() + " {"));
        lines.extend(declarations(&rule.style().css_text(), 1));
        lines.push(Line::plain(0, "}".into()));
    }
    lines
}

/// A line for each declaration in a block that the browser has written.
fn declarations(block: &str, depth: usize) -> Vec<Line> {
    // The semicolon in a data URL has no space after it.
    let parts = block.trim_end_matches(';').split("; ").filter_map(|declaration| declaration.split_once(':'));
    let line = |(property, value): (&str, &str)| {
        let value = value.split_whitespace().collect::<Vec<_>>().join(" ");
        Line {
            depth,
            property: format!("{}: ", property.trim()),
            text: value.replace("( ", "(").replace(" )", ")") + ";",
        }
    };
    parts.map(line).collect()
}
