//! Finding a save's files by their fingerprint.

use doom_client::Link;
use doom_client::saves::{Candidate, find_files};
use doom_content::files::FileSet;
use doom_engine::game::WadSet;
use doom_engine::wad::write_wad;
use doom_testing::wads::{data, deflated, iwad, room, zip};

type File = (&'static str, Vec<u8>);

/// A WAD with MAP01, whose start depends on `x`.
fn level(x: u8) -> Vec<u8> {
    let mut lumps = room("MAP01");
    data(&mut lumps, "THINGS")[0] = x;
    write_wad(lumps)
}

fn patch() -> Vec<u8> {
    b"Patch File for DeHackEd v3.0\nMisc 0\nInitial Health = 7\n".into()
}

fn with_iwad(files: &[File]) -> Vec<File> {
    [&[("game.wad", iwad("MAP01"))], files].concat()
}

/// The query that finds, in `library`, the files of a save that was made with `played`.
fn found(played: &[File], choice: &str, library: &[File]) -> Option<String> {
    let mut set = FileSet::unpack(with_iwad(played)).unwrap();
    set.choose(choice);
    let wanted = WadSet::from(&set.take_game().unwrap());
    let candidates_of = |file: File| Candidate::all_of(file.0, file.0, &FileSet::unpack([file]).unwrap());
    let candidates: Vec<_> = with_iwad(library).into_iter().flat_map(candidates_of).collect();
    Some(Link::of_files(&find_files(&wanted, &candidates)?).query())
}

#[test]
fn files_are_found_under_any_name_and_a_namesake_is_not_mistaken() {
    let played = [("a.wad", level(1)), ("a.deh", patch())];
    let library = [("a.wad", level(2)), ("a (2).wad", level(1)), ("weak", patch())];
    assert_eq!(found(&played, "", &library).unwrap(), "iwad=game.wad&wad=a+%282%29.wad&wad=weak");
    assert_eq!(found(&played, "", &played).unwrap(), "iwad=game.wad&wad=a.wad&wad=a.deh");
    assert_eq!(found(&played, "", &[("a.wad", level(2)), ("a.deh", patch())]), None);
    assert_eq!(found(&[], "", &library).unwrap(), "iwad=game.wad");
}

#[test]
fn files_are_found_after_they_were_zipped_or_unzipped() {
    let loose = [("a.wad", level(1)), ("a.deh", patch())];
    let zipped = [("a.zip", zip([deflated("a.wad", level(1)), deflated("a.deh", patch())]))];
    assert_eq!(found(&loose, "", &zipped).unwrap(), "iwad=game.wad&wad=a.zip");
    assert_eq!(found(&zipped, "", &loose).unwrap(), "iwad=game.wad&wad=a.wad&wad=a.deh");
}

#[test]
fn the_choice_among_alternative_wads_is_found_again_and_so_is_none() {
    let files = [("two.zip", zip([deflated("one.wad", level(1)), deflated("other.wad", level(2))]))];
    for choice in ["two.zip/one.wad", "two.zip/other.wad", "two.zip"] {
        assert_eq!(
            found(&files, choice, &files).unwrap(),
            format!("iwad=game.wad&wad=two.zip&choose={}", choice.replace('/', "%2F"))
        );
    }
}
