//! The files that players bring, in all their odd forms.

mod campaigns;
mod choices;
mod complevels;
mod damage;
mod dehacked;
mod demos;
mod gl_nodes;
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
