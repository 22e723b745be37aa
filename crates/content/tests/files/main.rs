//! The files that players bring, in all their odd forms.

mod damage;
mod dehacked;
mod demos;
mod library;
mod maps;
mod merging;
mod nodes;
mod notices;
mod packs;
mod pictures;
mod playing;
mod rivals;
mod sets;
mod zips;
