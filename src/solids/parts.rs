//! The components. Each makes a mesh, and leaves the rest to `mounting`.

use std::sync::Arc;

use doom_model::{Finish, Mesh, primitive};
use doom_scene::PIXEL_ASPECT;
use glam::{DAffine3, DVec3};
use leptos::context::Provider;
use leptos::prelude::*;

use super::fetching::{fetch_model, fetched, resolve};
use super::mounting::{MeshResult, Parts, mount_mesh};
use super::{Material, Place, Up};
use crate::signals::GameSignals;

/// An upright rectangle with two sides. A texture covers it once.
#[component]
#[inline(never)]
pub fn Plane(
    /// From west to east.
    #[prop(into, default = 64.0.into())]
    width: Signal<f32>,
    /// Upwards from its place.
    #[prop(into, default = 64.0.into())]
    height: Signal<f32>,
    /// Without it, light grey.
    #[prop(optional, into)]
    material: Signal<Material>,
    /// Where the middle of its lower edge is.
    #[prop(optional, into)]
    at: Signal<Place>,
) -> AnyView {
    of_material(material, at, move |material| {
        primitive::plane(width.get().into(), height.get().into(), material)
    })
}

/// A box. A texture stands upright on it, and repeats.
#[component]
#[inline(never)]
pub fn Cuboid(
    /// From west to east.
    #[prop(into, default = 32.0.into())]
    width: Signal<f32>,
    /// From south to north.
    #[prop(into, default = 32.0.into())]
    depth: Signal<f32>,
    /// Upwards from its place.
    #[prop(into, default = 32.0.into())]
    height: Signal<f32>,
    /// Without it, light grey.
    #[prop(optional, into)]
    material: Signal<Material>,
    /// Where the middle of its base is.
    #[prop(optional, into)]
    at: Signal<Place>,
) -> AnyView {
    let size = move || DVec3::from([width, height, depth].map(|side| side.get().into()));
    of_material(material, at, move |material| primitive::cuboid(size(), material))
}

/// An upright pipe with open ends. A texture wraps round it once.
#[component]
#[inline(never)]
pub fn Tube(
    /// To its corners.
    #[prop(into, default = 16.0.into())]
    radius: Signal<f32>,
    /// Upwards from its place.
    #[prop(into, default = 32.0.into())]
    height: Signal<f32>,
    /// From 3 to 256. Without it, 12.
    #[prop(into, default = 12.into())]
    sides: Signal<usize>,
    /// Without it, light grey.
    #[prop(optional, into)]
    material: Signal<Material>,
    /// Where the middle of its base is.
    #[prop(optional, into)]
    at: Signal<Place>,
) -> AnyView {
    of_material(material, at, move |material| {
        primitive::tube(radius.get().into(), height.get().into(), sides.get(), material)
    })
}

/// A closed, round solid. With a PNG that has holes around it, such as a sprite, it takes that picture's outline.
#[component]
#[inline(never)]
pub fn Barrel(
    /// At its widest. An outline keeps its own proportions instead.
    #[prop(into, default = 16.0.into())]
    radius: Signal<f32>,
    /// Upwards from its place.
    #[prop(into, default = 40.0.into())]
    height: Signal<f32>,
    /// From 3 to 256. Without it, 12.
    #[prop(into, default = 12.into())]
    sides: Signal<usize>,
    /// Without it, light grey.
    #[prop(optional, into)]
    material: Signal<Material>,
    /// Where the middle of its base is.
    #[prop(optional, into)]
    at: Signal<Place>,
) -> AnyView {
    of_material(material, at, move |material| {
        let outlined = match &material.finish {
            Finish::Image(image) if image.may_have_alpha => primitive::barrel(image.clone(), sides.get()),
            _ => None,
        };
        let plain = || primitive::cask(radius.get().into(), height.get().into(), sides.get(), material);
        outlined.map_or_else(plain, |mesh| mesh.standing(height.get().into()))
    })
}

/// A Wavefront OBJ file, with the materials and textures that it names.
///
/// ```
/// # use leptos::prelude::*;
/// # #[component] fn Page() -> impl IntoView {
/// view! { <leptos_doom::Model src="/house.obj" label="A house" /> }
/// # }
/// ```
#[component]
#[inline(never)]
pub fn Model(
    /// The file's URL.
    #[prop(into)]
    src: Signal<String>,
    /// The axis that points up in the file. Without it, Y.
    #[prop(optional, into)]
    up: Signal<Up>,
    /// What it is scaled to, whatever units the file has.
    #[prop(into, default = 56.0.into())]
    height: Signal<f32>,
    /// Where the middle of its base is.
    #[prop(optional, into)]
    at: Signal<Place>,
    /// What a screen reader calls it when it is shown alone.
    #[prop(optional, into)]
    label: MaybeProp<String>,
) -> AnyView {
    // A level is drawn taller than wide, and a ball should stay round in it.
    let width = if use_context::<GameSignals>().is_some() { PIXEL_ASPECT.into() } else { 1.0 };
    let widened = DAffine3::from_scale(DVec3::new(width, 1.0, width));
    let file = fetched(move || fetch_model(src.get(), up.get()));
    let sized = move |mesh: Mesh| Arc::new(mesh.standing(height.get().into()).transformed(widened));
    mount_mesh(Memo::new(move |_| Some(file.get()?.map(sized))), at, label)
}

/// Makes one solid of those inside it, whose places are then relative to its own. It moves as one, and its
/// parts may pass through each other.
#[component]
#[inline(never)]
pub fn Assembly(
    /// Where its origin is.
    #[prop(optional, into)]
    at: Signal<Place>,
    /// What a screen reader calls it when it is shown alone.
    #[prop(optional, into)]
    label: MaybeProp<String>,
    /// Primitives, models and other assemblies.
    children: Children,
) -> AnyView {
    let parts = Parts::default();
    let whole = mount_mesh(Memo::new(move |_| parts.assembled()), at, label);
    view! { <Provider value=parts>{children()}</Provider> {whole} }.into_any()
}

fn of_material(
    material: Signal<Material>,
    at: Signal<Place>,
    make: impl Fn(doom_model::Material) -> Mesh + Send + Sync + 'static,
) -> AnyView {
    let material = fetched(move || resolve(material.get()));
    let mesh_result: Memo<MeshResult> =
        Memo::new(move |_| Some(material.get()?.map(|material| Arc::new(make(material)))));
    mount_mesh(mesh_result, at, MaybeProp::default())
}
