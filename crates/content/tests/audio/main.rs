//! Music and effects, from lumps to samples.

mod clips;
mod damage;
mod formats;
mod freedoom;
mod music;
mod support;
