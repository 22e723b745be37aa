//! Keeps the player in sight of a camera outside him.

use doom_engine::info::Flags;
use glam::Vec2;

use super::frame::Frame;
use super::interpolation::InterpolatedWorld;
use super::order::PaintOrder;
use super::polygon::Rect;
use super::surface::{NEAREST, Sprite, UncutSprite};
use super::viewpoint::{FADED, Viewpoint};

/// Fades the sprites that would cover the player. From above, it also draws him over all else, and in full light.
pub fn uncover_player(frame: &mut Frame, world: &InterpolatedWorld, viewpoint: &Viewpoint) {
    let body = world.things().find(|thing| thing.id == viewpoint.body);
    // No fake plane hides him from above.
    let bare_world = InterpolatedWorld { boom: None, ..*world };
    let Some(uncut) = body.and_then(|body| UncutSprite::of(&body, &bare_world, viewpoint)) else { return };
    let mut player = uncut.whole(PaintOrder::PLAYER);
    let to_view = viewpoint.camera.to_view();
    let depth = to_view(player.shape.position).z;
    if depth < NEAREST {
        return;
    }

    let in_picture = |&Sprite { position, cell, .. }: &Sprite| {
        let in_view = to_view(position);
        let top_left = in_view.truncate() + Vec2::new(-f32::from(cell.left), f32::from(cell.top));
        let corners = [top_left, top_left + Vec2::new(f32::from(cell.width), -f32::from(cell.height))];
        Rect::around(corners.map(|corner| corner / in_view.z.max(NEAREST)))
    };
    let is_from_above = !viewpoint.has_ceilings();
    let covered = in_picture(&player.shape);
    let mut in_the_way = Vec::new();
    for sprite in &frame.sprites {
        let is_nearer = to_view(sprite.shape.position).z < depth;
        // From above he is drawn over a monster anyway, and the viewer has to see both.
        let has_to_show = is_from_above && world.game.world()[sprite.key.object].has(Flags::SHOOTABLE);
        if is_nearer && !has_to_show && in_picture(&sprite.shape).overlaps(covered) {
            in_the_way.push(sprite.key.object);
        }
    }
    for sprite in &mut frame.sprites {
        if in_the_way.contains(&sprite.key.object) {
            sprite.paint.opacity = FADED;
        }
    }

    if is_from_above {
        player.paint.image.shade = viewpoint.lighting.full_bright();
        frame.sprites.retain(|sprite| sprite.key.object != viewpoint.body);
        frame.sprites.push(player);
    } else if world.boom.is_some() && viewpoint.subject.is_some() {
        // Across the water's surface from a camera that chases him, he shows faintly.
        if !frame.sprites.iter().any(|sprite| sprite.key.object == viewpoint.body) {
            player.paint.opacity *= 2.0 * FADED;
            frame.sprites.push(player);
        }
    }
}
