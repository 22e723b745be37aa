//! The files that players bring, in all their odd forms.
#![cfg(not(target_arch = "wasm32"))]

mod damage;
mod dehacked;
mod maps;
mod merging;
mod nodes;
mod sets;
mod support;
