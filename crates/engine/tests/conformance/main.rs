//! Plays small demos on small maps, and compares every tic with a reference engine's. See `README.md` here.

mod digest;

use std::collections::HashMap;
use std::io::Read;
use std::sync::{Arc, LazyLock};
use std::thread;

use doom_engine::game::{Assets, Demo, Game, Tracer};
use doom_engine::wad::{Archive, WadFile};
use doom_testing::games::{FREEDOOM, reloaded, wad_set};
use flate2::read::GzDecoder;

use digest::TraceDigest;

/// The files of `cases.tar.gz`, by name.
static FILES: LazyLock<HashMap<String, Vec<u8>>> = LazyLock::new(|| {
    let mut archive = tar::Archive::new(GzDecoder::new(&include_bytes!("cases.tar.gz")[..]));
    let mut files = HashMap::new();
    for entry in archive.entries().unwrap() {
        let mut entry = entry.unwrap();
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        files.insert(entry.path().unwrap().display().to_string(), bytes);
    }
    files
});

/// A row of `cases.tsv`.
struct Case {
    name: &'static str,
    iwad: &'static str,
    checksum: &'static str,
    description: &'static str,
}

impl Case {
    fn all() -> impl Iterator<Item = Self> {
        include_str!("cases.tsv").lines().skip(1).map(|row| {
            let [name, iwad, checksum, description] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
            Self { name, iwad, checksum, description }
        })
    }

    fn file(&self, extension: &str) -> &'static [u8] {
        &FILES[&format!("{}.{extension}", self.name)]
    }

    fn start(&self) -> (Game, Demo) {
        let mut iwads = FREEDOOM.iter().map(|assets| assets.archive.iwad());
        let iwad = iwads.find(|iwad| iwad.name() == self.iwad).unwrap();
        let pwad = WadFile::parse(self.name, self.file("wad").to_vec()).unwrap();
        let assets = Assets::new(Archive::new(iwad.clone(), [pwad]), &[]).unwrap();
        let demo = Demo::parse(self.name, self.file("lmp"), assets.edition).unwrap();
        (Game::new(Arc::new(assets), demo.setup).unwrap(), demo)
    }

    /// Plays the demo, and fails at the first tic that differs from the reference. `halfway` replaces the game in the middle.
    fn check(&self, halfway: impl Fn(&Game) -> Game) -> Result<(), String> {
        let (mut game, demo) = self.start();
        let mut tracer = Tracer::default();
        let mut digest = TraceDigest::default();
        let mut record = Vec::new();
        for (tic, (commands, &expected)) in demo.tics.iter().zip(self.file("digest")).enumerate() {
            if tic == demo.tics.len() / 2 {
                game = halfway(&game);
            }
            game.tick(commands).map_err(|error| format!("tic {tic} fails: {error}"))?;
            record.clear();
            tracer.record(&game, &mut record).unwrap();
            if digest.add(&record) != expected {
                let record = String::from_utf8_lossy(&record);
                return Err(format!("tic {tic} is the first to differ. Its record here is:\n{record}"));
            }
        }
        if digest.checksum() != self.checksum {
            return Err("the trace differs in its last tics, or in its length\n".into());
        }
        Ok(())
    }
}

/// A message for each of these cases that fails.
fn failures_among(cases: &[Case]) -> Vec<String> {
    let mut failures = Vec::new();
    for case in cases {
        if let Err(problem) = case.check(reloaded) {
            failures.push(format!("{} ({}): {problem}", case.name, case.description));
        }
    }
    failures
}

/// Checks the cases whose names start with `$CASE`, or else all of them.
#[test]
fn every_tic_is_that_of_the_reference() {
    let prefix = std::env::var("CASE").unwrap_or_default();
    let cases: Vec<Case> = Case::all().filter(|case| case.name.starts_with(&prefix)).collect();
    assert!(!cases.is_empty(), "no case's name starts with {prefix:?}");
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let failures: Vec<String> = thread::scope(|scope| {
        let batches = cases.chunks(cases.len().div_ceil(cores));
        let workers: Vec<_> = batches.map(|batch| scope.spawn(|| failures_among(batch))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(
        failures.is_empty(),
        "{} of {} cases differ:\n\n{}",
        failures.len(),
        cases.len(),
        failures.join("\n")
    );
}

/// Each of these saves was made in the middle of the case of its name.
#[test]
fn saves_of_version_2_go_on_as_the_reference_does() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/conformance/saves/version-2");
    for name in [
        "boom/conveyor-voodoo",
        "boom/elevator-ride",
        "boom/friction-ice",
        "boom/gen-stairs-lock",
        "boom/line-226-push",
        "mbf/friends-fight",
        "mbf21/coop-21",
        "mbf21/dsdhacked",
    ] {
        let case = Case::all().find(|case| case.name == name).unwrap();
        let path = format!("{folder}/{}.save", name.replace('/', "-"));
        let save = std::fs::read(path).unwrap();
        let outcome = case.check(|game| Game::load(&save, game.assets().clone(), &wad_set()).unwrap());
        assert_eq!(outcome, Ok(()), "{name}");
    }
}
