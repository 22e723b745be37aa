//! The files that a level becomes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use doom_content::pack::split;
use doom_engine::game::Assets;
use doom_engine::wad::Archive;
use doom_grid::{FIRST_MAP, Grid, SAMPLES};
use doom_testing::grids::{FREEDOOM, grid, wad};
use doom_workshop::export::{file_name, page};

type Files = HashMap<String, Vec<u8>>;

fn page_from(files: &Files, level: &Grid, on_progress: &dyn Fn(f32)) -> Result<String, String> {
    let download = async |url: &str| files.get(url).cloned().ok_or(format!("{url}: not found"));
    let future = pin!(page(level, "packs/index", download, on_progress));
    let Poll::Ready(result) = future.poll(&mut Context::from_waker(Waker::noop())) else { unreachable!() };
    result.map_err(|error| error.to_string())
}

#[test]
fn a_page_from_the_pack_is_the_page_from_the_whole_wad() {
    let packed = split(&FREEDOOM, |bytes| format!("{:x}.bin", crc32fast::hash(bytes)));
    let core = format!("packs/{}", packed.pieces[0].0);
    let named = packed.pieces.into_iter().chain([("index".into(), packed.index)]);
    let mut files: Files = named.map(|(name, bytes)| (format!("packs/{name}"), bytes)).collect();

    let level = SAMPLES[0].grid();
    let shares = RefCell::new(Vec::new());
    let html = page_from(&files, &level, &|share| shares.borrow_mut().push(share)).unwrap();
    let whole = Arc::new(Assets::new(Archive::new(FREEDOOM.clone(), [wad(&level)]), &[]).unwrap());
    assert!(html == doom_export::page(&whole, FIRST_MAP, "First steps").unwrap());
    let shares = shares.into_inner();
    assert!(shares.is_sorted() && shares[0] == 0.0 && (0.9..1.0).contains(shares.last().unwrap()));

    files.insert(core.clone(), b"<html>Sign in".to_vec());
    assert_eq!(page_from(&files, &level, &|_| {}), Err(format!("{core}: arrived damaged")));
}

#[test]
fn a_file_is_named_after_its_level() {
    for (name, file) in
        [("", "level.wad"), ("../Mia's <b>Höhle 2", "mias-b-höhle-2.wad"), ("?!", "level.wad")]
    {
        let mut level = grid("P");
        level.set_name(name);
        assert_eq!(file_name(&level, "wad"), file);
    }
}
