//! Models: reading OBJ files, laying faces out, and ordering them.

mod depth;
mod faces;
mod files;
mod reading;
mod shapes;
mod textures;
