//! The build's two options: the address of the site, and that of its source.

use anyhow::{Result, ensure};

/// The addresses that the build was given. They have no character that HTML would need escaped.
pub struct Addresses {
    /// `PUBLIC_URL`, with a final slash.
    pub site: Option<String>,
    /// `SOURCE_URL`.
    pub source: Option<String>,
}

impl Addresses {
    pub fn from_environment() -> Result<Self> {
        let site = read_address("PUBLIC_URL")?;
        if let Some(site) = &site {
            ensure!(
                !site.contains(['?', '#']),
                "PUBLIC_URL is '{site}', but must be a folder's, with no ? or #"
            );
        }
        let site = site.map(|site| format!("{}/", site.trim_end_matches('/')));
        Ok(Self { site, source: read_address("SOURCE_URL")? })
    }

    /// The path of the site's folder on its server. Without an address, it is the root.
    pub fn site_path(&self) -> &str {
        let rest = self.site.as_deref().and_then(after_scheme).unwrap_or_default();
        rest.find('/').map_or("/", |start| &rest[start..])
    }
}

fn after_scheme(address: &str) -> Option<&str> {
    address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))
}

/// The address in an environment variable. An empty one counts as absent.
fn read_address(name: &str) -> Result<Option<String>> {
    let value = std::env::var_os(name).unwrap_or_default();
    let address = value.to_string_lossy().trim().to_owned();
    if address.is_empty() {
        return Ok(None);
    }
    let has_host = after_scheme(&address).is_some_and(|rest| !rest.is_empty() && !rest.starts_with('/'));
    let is_plain = !address.contains(|letter: char| letter.is_whitespace() || "\"'<>&".contains(letter));
    ensure!(has_host && is_plain, "{name} is '{address}', not an address such as https://example.org/doom/");
    Ok(Some(address))
}
