use doom_scene::HeldSprite;
use leptos::prelude::*;

use crate::components::style::Style;
use crate::components::when::When;
use crate::signals::{GameSignals, PaintedHeld};

/// The weapon in hand, and its muzzle flash. Its sheet is `weapon.css`.
#[component]
pub fn Weapon() -> impl IntoView {
    let [weapon, muzzle_flash] = GameSignals::expect().held;
    view! {
        <doom-weapon>
            <WeaponSprite sprite=weapon />
            <WeaponSprite sprite=muzzle_flash />
        </doom-weapon>
    }
}

#[component]
fn WeaponSprite(sprite: RwSignal<Option<PaintedHeld>>) -> impl IntoView {
    let is_drawn = move || sprite.with(Option::is_some);
    let is_fuzzy = move || matches!(*sprite.read(), Some((HeldSprite { is_fuzzy: true, .. }, _)));
    let style = move || {
        let (sprite, image) = sprite.get()?;
        Some(
            Style::of_cell(sprite.cell)
                .set_pair(["--x", "--y"], sprite.offset)
                .set("background-image", image),
        )
    };
    view! {
        <When is_true=is_drawn>
            <doom-weapon-sprite class:doom-fuzzy=is_fuzzy style=style />
        </When>
    }
}
