//! An inline style that writes only the properties that changed.
//!
//! `style:--top-z=move || ..` would do the same with one effect for each property. A level mounts hundreds of
//! nodes a second, each with up to ten properties, so here one effect serves them all.

use std::fmt::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use doom_browser::set_property;
use doom_content::image::Cell;
use doom_scene::Rect;
use glam::Vec2;
use leptos::prelude::*;
use leptos::tachys::html::style::IntoStyle;
use wasm_bindgen::JsValue;
use web_sys::{CssStyleDeclaration, Element};

/// With more changes than this, a whole style is quicker to write: a call into the browser costs more than its text.
const MOST_SINGLE_WRITES: usize = 3;

/// A list of properties for `style=`. Each run of one effect must name the same properties in the same order.
#[derive(Clone, Default)]
pub struct Style {
    properties: Vec<(&'static str, Value)>,
    /// Whether nothing else writes to the element's style, so that all of it may be replaced at once.
    is_alone: bool,
}

#[derive(Clone, PartialEq)]
pub enum Value {
    Number(f32),
    Integer(i32),
    Text(Arc<str>),
    Unset,
}

/// A count of the properties that are written below the component that provides it as context.
#[derive(Clone, Default)]
pub struct WriteCount(Arc<AtomicU32>);

impl WriteCount {
    pub fn take(&self) -> u32 {
        self.0.swap(0, Ordering::Relaxed)
    }
}

impl Style {
    pub fn new() -> Self {
        Self { properties: Vec::with_capacity(10), is_alone: false }
    }

    /// The style of an element that has no other.
    pub fn alone() -> Self {
        Self { is_alone: true, ..Self::new() }
    }

    /// The ends of a line on the map.
    pub fn of_line(start: Vec2, end: Vec2) -> Self {
        Self::alone().set_pair(["--start-x", "--start-y"], start).set_pair(["--end-x", "--end-y"], end)
    }

    /// The bounds of an area of the map.
    pub fn of_rect(Rect { min, max }: Rect) -> Self {
        Self::alone().set_pair(["--min-x", "--min-y"], min).set_pair(["--max-x", "--max-y"], max)
    }

    /// The size and origin of one frame, and its place in the sprite sheet.
    pub fn of_cell(cell: Cell) -> Self {
        Self::alone()
            .set("--offset-x", cell.x)
            .set("--offset-y", cell.y)
            .set("--width", cell.width)
            .set("--height", cell.height)
            .set("--left", cell.left)
            .set("--top", cell.top)
            .set("--flip", if cell.mirrored { -1 } else { 1 })
    }

    pub fn set(mut self, property: &'static str, value: impl Into<Value>) -> Self {
        self.properties.push((property, value.into()));
        self
    }

    pub fn set_pair(self, [x, y]: [&'static str; 2], value: Vec2) -> Self {
        self.set(x, value.x).set(y, value.y)
    }

    fn declarations(&self) -> impl Iterator<Item = &(&'static str, Value)> {
        self.properties.iter().filter(|(_, value)| *value != Value::Unset)
    }

    fn write_all(&self, text: &mut String) {
        for (property, value) in self.declarations() {
            _ = write!(text, "{property}:{value};");
        }
    }
}

/// An element's style as it was last written.
pub struct Written {
    declaration: CssStyleDeclaration,
    style: Style,
    count: WriteCount,
}

impl Written {
    fn new(element: &Element, style: Style) -> Self {
        let declaration = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(element).style();
        Self { declaration, style, count: use_context().unwrap_or_default() }
    }

    fn write(&self, property: &'static str, value: &Value) {
        self.count.0.fetch_add(1, Ordering::Relaxed);
        let value = match value {
            Value::Number(number) => JsValue::from(shortened(*number)),
            Value::Integer(integer) => JsValue::from(*integer),
            Value::Text(text) => JsValue::from(&**text),
            Value::Unset => JsValue::NULL,
        };
        set_property(&self.declaration, property, &value);
    }

    fn write_all(&self) {
        let mut text = String::with_capacity(256);
        self.style.write_all(&mut text);
        self.declaration.set_css_text(&text);
        self.count.0.fetch_add(self.style.declarations().count() as u32, Ordering::Relaxed);
    }
}

/// A number without the long tail of digits that an `f32` has as an `f64`.
fn shortened(number: f32) -> f64 {
    let unit = if number.abs() < 10.0 { 1e6 } else { 1e3 };
    (f64::from(number) * unit).round() / unit
}

impl IntoStyle for Style {
    type AsyncOutput = Self;
    type State = Written;
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn to_html(self, html: &mut String) {
        self.write_all(html);
    }

    fn hydrate<const FROM_SERVER: bool>(self, element: &Element) -> Written {
        // One by one, which keeps whatever else the server has written there.
        let written = Written::new(element, self);
        for (property, value) in written.style.declarations() {
            written.write(property, value);
        }
        written
    }

    fn build(self, element: &Element) -> Written {
        let written = Written::new(element, self);
        written.write_all();
        written
    }

    fn rebuild(self, written: &mut Written) {
        let old = std::mem::replace(&mut written.style, self);
        let Style { properties, is_alone } = &written.style;
        let changes = || properties.iter().zip(&old.properties).filter(|(new, old)| new.1 != old.1);
        if *is_alone && changes().count() > MOST_SINGLE_WRITES {
            return written.write_all();
        }
        for ((property, value), _) in changes() {
            written.write(property, value);
        }
    }

    fn reset(written: &mut Written) {
        let properties = written.style.properties.iter().map(|&(property, _)| (property, Value::Unset));
        Self { properties: properties.collect(), is_alone: false }.rebuild(written);
    }

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            // Most map numbers are whole, and an integer is much quicker to print.
            Self::Number(number) if *number as i32 as f32 == *number => (*number as i32).fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Integer(integer) => integer.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Unset => Ok(()),
        }
    }
}

impl From<f32> for Value {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}

macro_rules! convert {
    ($variant:ident: $($source:ty),*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
convert!(Integer: i32, i16, u16);
convert!(Text: Arc<str>, String);

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Unset, Into::into)
    }
}
