//! Maps as pages with no JavaScript. What a browser makes of them is in end2end/tests/exported-page.spec.ts.

mod buildings;
mod document;
mod scaling;
mod support;
mod walking;
