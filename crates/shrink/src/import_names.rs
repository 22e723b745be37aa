//! Makes the names of a module's imports compress well.

use eyre::Result;
use wasmparser::{Parser, Payload};

const HASH_DIGITS: usize = 16;

/// Puts a number in place of the hash that ends most of wasm-bindgen's names, in a module and in its script.
///
/// The names keep their length, so nothing else in the module moves.
pub fn number_imports(module: &mut [u8], script: &mut String) -> Result<()> {
    for (number, (start, name)) in hashed_names(module)?.into_iter().enumerate() {
        let numbered = format!("{}{number:0HASH_DIGITS$}", &name[..name.len() - HASH_DIGITS]);
        module[start..][..name.len()].copy_from_slice(numbered.as_bytes());
        *script = script.replace(&name, &numbered);
    }
    Ok(())
}

/// Each such name, and where it begins in the module.
fn hashed_names(module: &[u8]) -> Result<Vec<(usize, String)>> {
    let mut names = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        let Payload::ImportSection(section) = payload? else { continue };
        for import in section.into_imports() {
            let name = import?.name;
            let has_hash = name.rsplit_once('_').is_some_and(|(_, hash)| hash.len() == HASH_DIGITS);
            if name.starts_with("__wbg_") && has_hash {
                names.push((name.as_ptr().addr() - module.as_ptr().addr(), name.into()));
            }
        }
    }
    Ok(names)
}
