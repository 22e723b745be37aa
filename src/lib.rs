//! The whole of DOOM, drawn by CSS from Leptos signals.

#[doc(hidden)]
pub mod wad;
