use leptos::prelude::*;
use leptos_doom::solids::*;

#[component]
pub fn Tower(height: RwSignal<f32>) -> impl IntoView {
    let foot = Place::at(-18.0, 0.0).raised(8.0);
    let top = Signal::derive(move || Place::at(-18.0, 0.0).raised(height.get() + 8.0));
    view! {
        <Assembly label="A tower with a flag">
            <Cuboid width=96.0 depth=72.0 height=8.0
                material=Material::Stone />
            <Tube radius=20.0 height at=foot
                material=Material::Brick />
            <Barrel radius=11.0 height=26.0
                at=Place::at(26.0, -14.0).raised(8.0)
                material=Material::Colour([170, 120, 60]) />
            <Plane width=30.0 height=18.0 at=top
                material=Material::Texture("icon-512.png".into()) />
        </Assembly>
    }
}
