//! The level: an element for each wall, floor and thing that can be seen.
//!
//! A custom element in a view that runs again is written in capitals. Leptos compares its name with the DOM's
//! `tagName`, which has capitals, and makes a new node when they differ.

mod aim_line;
mod backdrop;
mod billboard;
mod camera;
mod ceiling;
mod door;
mod floor;
mod insert;
mod light;
mod marker;
mod overview_layer;
mod plane;
mod projectile;
mod sky;
mod solid;
mod sprite;
mod sprite_group;
mod surface;
mod thing;
mod wall;
mod wall_panel;

use leptos::prelude::*;

use self::aim_line::AimLine;
use self::backdrop::Backdrop;
pub use self::billboard::{Billboard, BillboardProps};
use self::camera::Camera;
use self::ceiling::Ceiling;
use self::door::Door;
use self::floor::Floor;
pub use self::insert::InsertSlots;
use self::marker::Marker;
use self::overview_layer::OverviewLayer;
use self::projectile::Projectile;
use self::sky::Sky;
use self::solid::{Materials, Solid};
use self::sprite::Sprites;
use self::sprite_group::SpriteGroup;
use self::thing::Thing;
use self::wall::Wall;
pub use self::wall_panel::{WallPanel, WallPanelProps};
use crate::components::extras::EXTRAS;
use crate::signals::GameSignals;
use crate::signals::level::LevelRows;
use crate::signals::rows::ForRows;

/// The picture of the level. `children` are a host's inserts, which share its perspective and painter's order.
#[component]
pub fn Level(children: Option<Children>) -> impl IntoView {
    let GameSignals { level, detail, .. } = GameSignals::expect();
    let detail = move || <&str>::from(detail.get());
    view! {
        <Backdrop />
        <Sky />
        <Camera>
            <doom-level aria-hidden="true" data-detail=detail>
                {move || level.get().map(|rows| view! { <Surfaces rows /> })}
            </doom-level>
            {children.map(|children| children())}
        </Camera>
    }
}

/// All that is in view, as one keyed list for each kind of element.
#[component]
fn Surfaces(rows: LevelRows) -> impl IntoView {
    let (status, all_rows) = (GameSignals::expect().extras, rows.clone());
    let extra_surfaces = move || {
        let extras = if status.are_here() { EXTRAS.get() } else { None };
        extras.map(|extras| (extras.surfaces)(all_rows.clone()))
    };
    view! {
        <ForRows each=rows.walls let(wall)>
            <Wall wall />
        </ForRows>
        <ForRows each=rows.doors let(door)>
            <Door door />
        </ForRows>
        <ForRows each=rows.floors let(floor)>
            <Floor floor />
        </ForRows>
        <ForRows each=rows.ceilings let(ceiling)>
            <Ceiling ceiling />
        </ForRows>
        <Sprites>
            <ForRows each=rows.things let(thing)>
                <Thing thing />
            </ForRows>
            <ForRows each=rows.projectiles let(projectile)>
                <Projectile projectile />
            </ForRows>
            <ForRows each=rows.sprite_groups let(group)>
                <SpriteGroup group />
            </ForRows>
        </Sprites>
        {extra_surfaces}
    }
}

/// The lists that first person in the classic look has no use for. It is one of the extras.
#[component]
pub fn ExtraSurfaces(rows: LevelRows) -> impl IntoView {
    view! {
        <ForRows each=rows.overview_layers let(layer)>
            <OverviewLayer layer />
        </ForRows>
        <ForRows each=rows.markers let(marker)>
            <Marker marker />
        </ForRows>
        <ForRows each=rows.solids let(solid)>
            <Solid solid />
        </ForRows>
        <ForRows each=rows.shapes let(shape)>
            <Materials shape />
        </ForRows>
        <AimLine />
    }
}
