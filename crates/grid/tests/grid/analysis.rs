//! A level's totals and warnings.

use doom_grid::{Analysis, Totals};
use doom_testing::grids::*;

fn warnings(text: &str) -> Vec<String> {
    Analysis::of(&grid(text)).warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn an_analysis_warns_of_what_cannot_be_reached() {
    let no_way = |column| format!("The exit at row 1, column {column} cannot be reached.");
    assert_eq!(warnings("P."), ["There is no exit (E)."]);
    assert_eq!(warnings("PrRDSoE"), [""; 0]);
    assert_eq!(warnings("PIE"), [no_way(3)]);
    assert_eq!(warnings("PRrE"), [no_way(4), "The red key at row 1, column 3 cannot be reached.".into()]);
    assert_eq!(warnings("EPB"), ["The blue door at row 1, column 3 has no key."]);
    // There is no way back up from the key.
    assert_eq!(warnings("rPRE\nheights:\n0999"), [no_way(4)]);
    // The doorway is too low to enter from the ledge.
    assert_eq!(warnings("PDE\nheights:\n900"), [no_way(3)]);
    // The wall comes to rest in the corridor.
    assert_eq!(warnings("PX..E"), [no_way(5)]);
    assert_eq!(warnings("PX..E\n##..."), [""; 0]);
}

#[test]
fn an_analysis_totals_the_level_and_weighs_threat_against_supplies() {
    let analysis = Analysis::of(&grid("zi.......P.......h+aeGvX"));
    let totals = Totals {
        monsters: 2,
        monster_health: 80,
        health: 35,
        armour: 100,
        bullets: 50,
        shells: 12,
        secrets: 1,
    };
    assert_eq!(analysis.totals, totals);
    let density = analysis.density;
    assert!(density[0] > density[3] && density[3] > 0.0 && density[9] == 0.0 && density[15] < 0.0);
    assert!(density.iter().all(|value| value.abs() < 1.0));
}
