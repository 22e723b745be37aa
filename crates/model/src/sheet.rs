//! The CSS of a mesh's materials.

use std::hash::BuildHasher;

use glam::UVec2;
use rustc_hash::FxBuildHasher;

use super::material::hex;
use super::{Finish, Image, Mask, Mesh, Paint};

/// The style sheet that every face needs. It applies within an element of class `doom-model`.
pub const STYLE: &str = include_str!("../style/model.css");

/// The size up to which a picture is pixel art: it stays sharp, and a texel of an upright one is a unit.
/// Larger upright ones are shrunk to this width.
const PIXEL_ART_SIDE: u32 = 256;

/// The CSS of a mesh's materials, under a class of their own, since two models may give one name to different
/// ones.
#[derive(Debug)]
pub struct MaterialSheet {
    /// The class for an element around the mesh's faces.
    pub class: String,
    pub rules: String,
}

impl MaterialSheet {
    /// Writes a mesh's rules. Meshes with equal rules get the same class.
    pub fn of(mesh: &Mesh) -> Self {
        let class = format!("doom-model-{:08x}", FxBuildHasher.hash_one(material_rules(mesh, "")) as u32);
        Self { rules: material_rules(mesh, &format!(".{class}")), class }
    }
}

/// The rules for a mesh's materials, within the elements that the selector `scope` matches.
pub fn material_rules(mesh: &Mesh, scope: &str) -> String {
    let mut shows_finish = vec![false; mesh.materials.len()];
    for polygon in &mesh.polygons {
        shows_finish[polygon.material] |= !matches!(polygon.paint, Paint::Colour(_));
    }
    let mut rules = String::new();
    // Materials with the same image and mask share a rule, so that the page holds the file once.
    let mut images: Vec<(&Image, Option<&Mask>, Vec<String>)> = Vec::new();
    for (material, shows_finish) in mesh.materials.iter().zip(shows_finish) {
        let selector = format!("{scope} .{}", material.class());
        let colour = hex(material.colour);
        let opacity = material.opacity;
        rules += &format!("{selector} {{ --colour: {colour}; opacity: {opacity}; }}\n");

        if shows_finish && let Finish::Image(image) = &material.finish {
            let selector = format!("{selector}.doom-textured");
            let mask = material.mask.as_ref();
            match images
                .iter_mut()
                .find(|(known, known_mask, _)| known.is_clone_of(image) && *known_mask == mask)
            {
                Some((_, _, selectors)) => selectors.push(selector),
                None => images.push((image, mask, vec![selector])),
            }
        }
    }
    rules.extend(
        images.iter().map(|(image, mask, selectors)| image_rule(image, *mask, &selectors.join(", "))),
    );
    rules
}

fn image_rule(image: &Image, mask: Option<&Mask>, selector: &str) -> String {
    let url = format!("url({})", image.data_url());
    // A mask over a plain colour is all that there is to see.
    let size = match mask {
        Some(mask) if image.size == Some(UVec2::ONE) => mask.image.size,
        _ => image.size,
    };
    let width = size.map_or(PIXEL_ART_SIDE, |size| size.x.min(PIXEL_ART_SIDE));
    let mut rule = format!("{selector} {{ background-color: currentcolor; --texture-size: {width}px auto; ");
    if size.is_some_and(|size| size.max_element() <= PIXEL_ART_SIDE) {
        rule += "image-rendering: pixelated; ";
    }
    let mut masks = Vec::new();
    if let Some(Mask { image, uses_alpha }) = mask {
        masks.push(format!("url({})", image.data_url()));
        let mode = if *uses_alpha { "alpha" } else { "luminance" };
        rule += &format!("mask-mode: {mode}, alpha; ");
    }
    // The shade lies under the image, and would show through its holes.
    if image.may_have_alpha {
        masks.push(url.clone());
    }
    if masks.len() > 1 {
        rule += "mask-composite: intersect; ";
    }
    if !masks.is_empty() {
        rule += &format!("mask-image: {}; ", masks.join(", "));
    }
    rule + &format!("background-image: {url}; }}\n")
}
