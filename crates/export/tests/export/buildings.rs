//! The order and the cutting of a city's models.

use doom_grid::buildings::{Building, mesh};
use doom_model::{DepthTree, Layer, Mesh};
use glam::{DVec3, Vec2};

const LOT: Vec2 = Vec2::new(192.0, 128.0);

/// The polygons in the order in which the style sheet paints them.
fn painted(layers: &[Layer], eye: DVec3) -> Vec<usize> {
    let paint = |layer: &Layer| match layer {
        Layer::Polygon(index) => vec![*index],
        Layer::Split { normal, offset, in_front, behind } => {
            let sides = if normal.dot(eye) > *offset { [behind, in_front] } else { [in_front, behind] };
            sides.map(|side| painted(side, eye)).concat()
        }
    };
    layers.iter().flat_map(paint).collect()
}

#[test]
fn nested_layers_give_painters_order_from_all_around() {
    for tree in Building::ALL.map(|building| DepthTree::new(mesh(building, LOT)).unwrap()) {
        for step in (0..60).map(f64::from) {
            let eye = DVec3::new(step.cos() * 200.0, 5.0 * step - 20.5, step.sin() * 200.0);
            let mut order = painted(&tree.layers(), eye);
            order.retain(|&index| {
                let polygon = &tree.mesh().polygons[index];
                polygon.normal.dot(eye - polygon.centre()) > 0.0
            });
            assert_eq!(order, tree.back_to_front(eye));
        }
    }
}

#[test]
fn a_building_that_is_cut_in_two_loses_nothing() {
    let area = |mesh: &Mesh| mesh.polygons.iter().map(|polygon| polygon.area()).sum::<f64>();
    for whole in Building::ALL.map(|building| mesh(building, LOT)) {
        let [west, east] =
            [DVec3::NEG_X, DVec3::X].map(|side| whole.clone().in_front_of(DVec3::X * 20.0, side));
        assert!(west.bounds().1.x < 20.01 && east.bounds().0.x > 19.99);
        assert!((area(&west) + area(&east) - area(&whole)).abs() < 0.01);
    }
}
