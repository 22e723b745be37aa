//! The files that players bring, in all their odd forms.

mod choices;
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
mod selections;
mod sets;
mod zips;
