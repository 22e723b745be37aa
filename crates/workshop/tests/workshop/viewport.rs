//! Zooming and moving the plan.

use doom_workshop::Viewport;
use glam::{Vec2, vec2};

/// A level of 40 by 20 cells, which fits at 10 pixels to the cell.
fn fitted() -> Viewport {
    let mut viewport = Viewport::default();
    viewport.set_frame(vec2(412.0, 300.0));
    viewport.set_level(40, 20);
    viewport
}

#[test]
fn a_whole_plan_is_centred_and_cannot_be_lost() {
    let mut viewport = fitted();
    viewport.pan(vec2(500.0, -500.0));
    viewport.zoom_by(0.1, Some(Vec2::ZERO));
    viewport.set_frame(Vec2::ZERO);
    assert!(viewport.origin().abs_diff_eq(vec2(6.0, 50.0), 0.01) && viewport.size() == vec2(400.0, 200.0));
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let mut viewport = fitted();
    let pointer = vec2(106.0, 130.0);
    viewport.zoom_by(4.0, Some(pointer));
    assert_eq!(viewport.cell_pixels(), 40.0);
    assert!(viewport.cells_at(pointer).abs_diff_eq(vec2(10.0, 8.0), 0.01));
    viewport.pan(vec2(-80.0, 9000.0));
    assert!(viewport.cells_at(vec2(106.0, 6.0)).abs_diff_eq(vec2(12.0, 0.0), 0.01));
}

#[test]
fn a_cell_is_brought_into_the_frame() {
    let mut viewport = fitted();
    viewport.zoom_by(1000.0, None);
    viewport.reveal(vec2(39.5, 0.5));
    let middle = viewport.origin() + vec2(39.5, 0.5) * viewport.cell_pixels();
    assert!(middle.abs_diff_eq(vec2(412.0 - 54.0, 54.0), 0.1), "{middle}");
}
