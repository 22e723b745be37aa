//! The scene, painted without a browser, beside frames of the original.

mod comparison;
mod crowd;
mod frames;
mod games;
mod rasterizer;
mod tricks;
