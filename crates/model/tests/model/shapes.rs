//! Boxes, tubes and barrels.

use doom_model::*;
use doom_testing::models::*;
use glam::{DAffine3, DVec2, DVec3};

fn faces_outwards(mesh: &Mesh) -> bool {
    let (low, high) = mesh.bounds();
    mesh.polygons.iter().all(|polygon| {
        polygon.area() > 0.0 && polygon.normal.dot(polygon.centre() - low.midpoint(high)) > 0.0
    })
}

#[test]
fn a_box_and_a_tube_stand_on_the_origin() {
    let cuboid = primitive::cuboid(DVec3::new(2.0, 3.0, 4.0), Material::named("stone"));
    assert_eq!(cuboid.bounds(), (DVec3::new(-1.0, 0.0, -2.0), DVec3::new(1.0, 3.0, 2.0)));
    assert_eq!(area(&cuboid), 52.0);
    let tube = primitive::tube(1.0, 5.0, 6, Material::named(""));
    assert!((area(&tube) - 30.0).abs() < 1e-9);
    assert!(faces_outwards(&cuboid) && faces_outwards(&tube));
}

#[test]
fn a_texture_with_alpha_masks_its_faces_and_shows_the_far_side() {
    let material = |alpha| Material::textured("a", Image::new(&png(2, 2, |_, _| [9, 9, 9, alpha])).unwrap());
    for (alpha, is_see_through) in [(0, true), (255, false)] {
        let cuboid = primitive::cuboid(DVec3::ONE, material(alpha));
        assert_eq!(cuboid.polygons[0].is_two_sided, is_see_through);
        assert_eq!(material_rules(&cuboid, ".a").contains("mask-image"), is_see_through);
    }
    let Paint::Mapped(map) = primitive::plane(4.0, 2.0, material(0)).polygons[0].paint else { panic!() };
    assert_eq!(map.at(DVec3::new(-2.0, 2.0, 0.0)), DVec2::Y);
}

#[test]
fn a_barrel_has_its_pictures_outline() {
    // Off centre, and narrower in its upper half.
    let is_solid =
        |x: u32, y: u32| y < 30 && if y < 15 { (7..17).contains(&x) } else { (2..22).contains(&x) };
    let picture = png(30, 32, |x, y| [0, 200, 0, if is_solid(x, y) { 255 } else { 0 }]);
    let barrel = primitive::barrel(Image::new(&picture).unwrap(), 12).unwrap();
    assert_eq!(barrel.polygons.len(), 3 * 12 + 2);
    assert_eq!((barrel.bounds().0.y, barrel.bounds().1.y), (0.0, 30.0));
    for polygon in &barrel.polygons {
        for corner in polygon.corners() {
            assert!((corner.with_y(0.0).length() - if corner.y < 15.0 { 10.0 } else { 5.0 }).abs() < 1e-9);
        }
        if let Paint::Mapped(map) = polygon.paint {
            let texel = map.at(polygon.centre()) * DVec2::new(30.0, 32.0);
            assert!(is_solid(texel.x as u32, 31 - texel.y as u32));
        }
    }
    assert_eq!(primitive::barrel(Image::new(&png(4, 4, |_, _| [0; 4])).unwrap(), 12), None);
}

#[test]
fn an_assembly_moves_as_one_and_keeps_materials_apart() {
    let part = |colour| primitive::cuboid(DVec3::ONE, Material { colour, ..Material::named("paint") });
    let parts = [part([1; 3]), part([2; 3]).transformed(DAffine3::from_translation(DVec3::Y)), part([1; 3])];
    let whole = Mesh::assemble(parts).transformed(DAffine3::from_translation(DVec3::X * 10.0));
    assert_eq!(whole.bounds(), (DVec3::new(9.5, 0.0, -0.5), DVec3::new(10.5, 2.0, 0.5)));
    let classes: Vec<_> = whole.faces(&[]).into_iter().step_by(6).map(|face| face.class).collect();
    assert_eq!(classes, ["material-paint", "material-paint-0", "material-paint"]);
}
