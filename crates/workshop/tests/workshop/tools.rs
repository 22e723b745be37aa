//! What each tool paints.

use doom_grid::{Grid, GridPosition, Heading, Tile};
use doom_testing::seeded;
use doom_workshop::{BLOCKS, Brush, History, Session, Tool};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn each_tool_paints_its_shape_as_one_step() {
    let empty = "..... ..... ..... .....";
    for (tool, expected) in [
        (Tool::Draw, "##### ....# ....# ....."),
        (Tool::Line, "#.... .##.. ...## ....."),
        (Tool::Rectangle, "##### ##### ##### ....."),
        (Tool::Outline, "##### #...# ##### ....."),
        (Tool::Fill, "##### ##### ##### #####"),
    ] {
        let mut session = session(empty);
        drag(&mut session, tool, &[(0, 0), (4, 0), (4, 2)]);
        assert_eq!(shown(&session), expected, "{tool:?}");
        session.undo();
        assert_eq!((shown(&session).as_str(), session.history().can_undo()), (empty, false));
        session.redo();
        assert_eq!(shown(&session), expected);
    }
}

#[test]
fn a_rectangle_shows_while_it_is_dragged_and_shrinks_again() {
    let mut session = session("iii iii");
    hold(&mut session, Tool::Rectangle, &[(2, 1), (0, 0)]);
    assert_eq!((shown(&session).as_str(), session.history().can_undo()), ("### ###", false));
    session.move_to(GridPosition::new(1, 99));
    assert_eq!(shown(&session), "iii i##");
}

#[test]
fn a_cancelled_stroke_leaves_no_trace_and_keeps_what_can_be_redone() {
    let mut session = session("...");
    drag(&mut session, Tool::Draw, &[(0, 0)]);
    session.undo();
    hold(&mut session, Tool::Draw, &[(2, 0)]);
    session.cancel();
    session.release();
    session.redo();
    assert_eq!(shown(&session), "#..");
}

#[test]
fn a_fill_stops_at_other_tiles_and_at_corners() {
    let mut session = session("..#. .i#. ##..");
    session.set_brush(tile('g'));
    drag(&mut session, Tool::Fill, &[(0, 0)]);
    assert_eq!(shown(&session), "gg#. gi#. ##..");

    let mut largest = Session::new(History::new(Grid::room(256, 256)));
    drag(&mut largest, Tool::Fill, &[(9, 9)]);
    assert!(!largest.grid().has(Tile::FLOOR));
}

#[test]
fn a_stroke_raises_each_cell_once_and_a_fill_keeps_to_one_height() {
    let mut session = session("....");
    session.set_brush(Brush::Raise(1));
    drag(&mut session, Tool::Draw, &[(0, 0), (1, 0), (0, 0), (1, 0)]);
    drag(&mut session, Tool::Fill, &[(0, 0)]);
    assert_eq!(shown(&session), ".... heights: 2200");
}

#[test]
fn erasing_leaves_the_ground() {
    let mut session = session("gtgg#");
    drag(&mut session, Tool::Erase, &[(1, 0), (1, 0)]);
    drag(&mut session, Tool::Erase, &[(3, 0), (4, 0)]);
    assert_eq!(shown(&session), "ggg..");
}

#[test]
fn the_start_is_moved_aimed_and_turned_and_keeps_its_facing() {
    let mut session = session("P.... .....");
    session.set_brush(tile('P'));
    drag(&mut session, Tool::Rectangle, &[(1, 1), (1, 0)]);
    assert_eq!((shown(&session).as_str(), session.grid().facing), ("..... .P...", Some(Heading::North)));
    drag(&mut session, Tool::Draw, &[(1, 1)]);
    session.rotate();
    drag(&mut session, Tool::Draw, &[(0, 1)]);
    assert_eq!(session.grid().start(), (GridPosition::new(0, 1), Heading::South));
}

#[test]
fn a_block_follows_the_pointer_turned_and_whole() {
    let mut session = session("iiiii iiiii iiiii");
    session.set_tool(Tool::Erase);
    session.set_brush(Brush::Block(BLOCKS.into_iter().find(|block| block.name == "Stairs").unwrap(), 0));
    session.rotate();
    let tool = session.tool();
    drag(&mut session, tool, &[(0, 0), (4, 2)]);
    assert_eq!(shown(&session), "iiiii i.... i.... heights: 00000 02468 02468");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_is_done_can_be_undone(actions in prop::collection::vec((0..14, 0..8_usize, 0..8_usize), 0..60)) {
        let mut session = session("##### #P.i# #####");
        let before = session.grid().clone();
        let tools = [Tool::Draw, Tool::Line, Tool::Outline, Tool::Fill, Tool::Erase, Tool::Select, Tool::Select, Tool::Pan];
        let brushes = [tile('P'), tile('g'), Brush::Raise(-1), Brush::Block(BLOCKS[1], 1)];
        for (action, a, b) in actions {
            match action {
                0..3 => session.move_to(GridPosition::new(a, b)),
                3..5 => session.press(tools[a]),
                5..7 => session.release(),
                7 => session.set_brush(brushes[a % 4]),
                8 => session.paste(Grid::room(a, b)),
                9 => session.rotate(),
                10 => session.delete(),
                11 => session.undo(),
                12 => session.redo(),
                _ => session.edit(|level| level.resize(a, b)),
            }
            prop_assert!(session.grid().get(session.cursor()).is_some());
        }
        for _ in 0..60 {
            session.undo();
        }
        prop_assert_eq!(session.grid(), &before);
    }
}
