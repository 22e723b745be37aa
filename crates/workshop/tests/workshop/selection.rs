//! Selecting, moving, turning and pasting cells.

use doom_grid::GridPosition;
use doom_testing::grids::grid;
use doom_workshop::Tool;

use crate::support::*;

#[test]
fn a_selection_moves_without_harm_to_what_it_passes() {
    let mut session = session("zi.hh... heights: 12");
    drag(&mut session, Tool::Select, &[(1, 0), (0, 0)]);
    drag(&mut session, Tool::Select, &[(0, 0)]);
    assert!(!session.history().can_undo());
    drag(&mut session, Tool::Select, &[(0, 0), (3, 0)]);
    assert_eq!(shown(&session), "...zi... heights: 00012000");
    drag(&mut session, Tool::Select, &[(3, 0), (7, 0)]);
    assert_eq!(shown(&session), "...hh.zi heights: 00000012");
    session.undo();
    assert_eq!((shown(&session).as_str(), session.selected_area()), ("...zi... heights: 00012000", None));
}

#[test]
fn a_copy_is_dragged_off_its_original() {
    let mut session = session("zi....");
    drag(&mut session, Tool::Select, &[(0, 0), (1, 0)]);
    session.paste(session.selected_cells().unwrap().clone());
    drag(&mut session, Tool::Select, &[(1, 0), (4, 0)]);
    assert_eq!(shown(&session), "zi.zi.");
}

#[test]
fn pasted_cells_are_never_cut_off() {
    let mut session = session("P... ....");
    session.move_to(GridPosition::new(3, 1));
    session.paste(grid("zi"));
    assert_eq!(shown(&session), "P... ..zi");
    session.paste(grid("h\nP\nh"));
    assert_eq!(shown(&session), "..h. ..Pi ##h#");
    session.delete();
    assert_eq!(shown(&session), "P... ..zi");
}

#[test]
fn a_selection_turns_and_is_deleted() {
    let mut session = session("zi# ..#");
    drag(&mut session, Tool::Select, &[(0, 0), (1, 0)]);
    session.rotate();
    assert_eq!(shown(&session), "z.# i.#");
    session.delete();
    assert_eq!((shown(&session).as_str(), session.selected_area()), ("..# ..#", None));
}

#[test]
fn no_other_change_is_lost_by_moving_an_earlier_selection() {
    let mut session = session("z..i");
    drag(&mut session, Tool::Select, &[(0, 0)]);
    drag(&mut session, Tool::Erase, &[(3, 0)]);
    drag(&mut session, Tool::Select, &[(0, 0), (1, 0)]);
    session.rename("Kept");
    drag(&mut session, Tool::Select, &[(0, 0), (1, 0)]);
    assert_eq!(shown(&session), "name: Kept z...");
    session.undo();
    assert_eq!(shown(&session), "name: Kept z..i");
}
