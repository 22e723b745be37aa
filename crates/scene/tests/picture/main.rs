//! The scene, painted without a browser, beside frames of the original.

mod boom;
mod comparison;
mod crowd;
mod frames;
mod games;
mod looking;
mod rasterizer;
mod tricks;
