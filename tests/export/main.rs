//! Maps as pages with no JavaScript. What a browser makes of them is in end2end/tests/exported-page.spec.ts.
#![cfg(not(target_arch = "wasm32"))]

mod buildings;
#[cfg(feature = "cli")]
mod command_line;
mod document;
mod scaling;
mod support;
#[allow(dead_code)]
#[path = "../files/support.rs"]
mod wads;
mod walking;
