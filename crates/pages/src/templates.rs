//! The templates of `crates/site/pages/`, and what they can use.

use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value, context, path_loader};

use crate::addresses::Addresses;
use crate::files::{files_in, read, read_text};

const FOLDER: &str = "crates/site/pages";
/// The folder that the paths in a template start from.
const SITE: &str = "crates/site";

pub struct Templates(Environment<'static>);

impl Templates {
    /// The templates, for the site whose programs are in `output`.
    pub fn new(output: &Path, addresses: &Addresses) -> Result<Self> {
        let mut environment = Environment::new();
        environment.set_loader(path_loader(FOLDER));
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.add_global("site_url", markup(addresses.site.as_deref().unwrap_or_default()));
        environment.add_global("source_url", markup(addresses.source.as_deref().unwrap_or_default()));
        let programs =
            context! { site => find_program(output, "site")?, studio => find_program(output, "studio")? };
        environment.add_global("programs", programs);
        environment.add_function("text", |path: &str| in_template(read_text(&Path::new(SITE).join(path))));
        environment.add_function("base64", |path: &str| {
            in_template(read(&Path::new(SITE).join(path)).map(|bytes| markup(&BASE64_STANDARD.encode(bytes))))
        });
        environment.add_function("sheets", |prefix: &str| in_template(sheets(prefix)));
        Ok(Self(environment))
    }

    /// The page at `path` in the site's folder. `base` leads from the page to that folder.
    pub fn render(&self, name: &str, path: &str, base: &str, values: Value) -> Result<String> {
        let values = context! { page => name, path => markup(path), base => markup(base), ..values };
        let html = self.0.get_template(&format!("{name}.html")).and_then(|template| template.render(values));
        html.with_context(|| format!("cannot render {FOLDER}/{name}.html"))
    }
}

/// A value that a template writes as it is.
pub fn markup(html: &str) -> Value {
    Value::from_safe_string(html.into())
}

fn in_template<T>(result: Result<T>) -> Result<T, Error> {
    result.map_err(|error| Error::new(ErrorKind::InvalidOperation, format!("{error:#}")))
}

/// The name that a program's script and WebAssembly file start with, such as `site-0123abcd`.
fn find_program(folder: &Path, name: &str) -> Result<String> {
    let files = files_in(folder)?;
    let mut stems =
        files.iter().filter_map(|file| file.strip_prefix(folder).ok()?.to_str()?.strip_suffix("_bg.wasm"));
    let stem = stems.find(|stem| stem.starts_with(&format!("{name}-")));
    stem.map(String::from).with_context(|| format!("{} has no {name}-HASH_bg.wasm", folder.display()))
}

/// A `<style>` for each sheet whose path in `style/` starts with `prefix`.
fn sheets(prefix: &str) -> Result<Value> {
    let folder = Path::new(SITE).join("style");
    let mut html = String::new();
    for file in files_in(&folder)? {
        if file.strip_prefix(&folder)?.to_string_lossy().starts_with(prefix) {
            html += &format!("<style>{}</style>\n", read_text(&file)?);
        }
    }
    anyhow::ensure!(!html.is_empty(), "no sheet in {} starts with '{prefix}'", folder.display());
    Ok(markup(&html))
}
