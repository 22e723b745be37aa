//! The workshop's levels, in a storage that tabs share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use doom_testing::grids::grid;
use doom_workshop::store::{Backend, LevelStore};

const LEGACY: &str = "leptos-doom/workshop";
const RELEASED: &str = include_str!("../../../grid/tests/grid/released/workshop-localStorage.txt");

#[derive(Default)]
struct State {
    values: RefCell<BTreeMap<String, String>>,
    quota: Cell<Option<usize>>,
    counter: Cell<u64>,
    bytes_read: Cell<usize>,
}

/// A storage and a clock that all of its clones share.
#[derive(Clone, Default)]
struct Browser(Rc<State>);

impl Browser {
    fn with(key: &str, value: &str) -> Self {
        let mut browser = Self::default();
        browser.set(key, value);
        browser
    }

    /// The store of a page that has just loaded.
    fn tab(&self) -> LevelStore<Self> {
        let mut store = LevelStore::new(self.clone());
        store.migrate();
        store
    }

    fn used(&self) -> usize {
        self.0.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    fn leave_room(&self, room: usize) {
        self.0.quota.set(Some(self.used() + room));
    }
}

impl Backend for Browser {
    fn keys(&self) -> Vec<String> {
        self.0.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let value = self.0.values.borrow().get(key).cloned()?;
        self.0.bytes_read.set(self.0.bytes_read.get() + value.len());
        Some(value)
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits =
            self.0.quota.get().is_none_or(|quota| self.used() - freed + key.len() + value.len() <= quota);
        if fits {
            self.0.values.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.0.values.borrow_mut().remove(key);
    }

    fn now(&self) -> u64 {
        1_700_000_000_000 + self.0.counter.replace(self.0.counter.get() + 1)
    }

    fn random_id(&self) -> String {
        self.now().to_string()
    }
}

/// The texts of the levels that are not deleted, newest first.
fn texts(store: &LevelStore<Browser>) -> Vec<String> {
    store.levels().into_iter().filter(|level| !level.is_deleted).map(|level| level.text).collect()
}

#[test]
fn a_level_that_passes_through_anothers_text_leaves_it_alone() {
    let mut store = Browser::default().tab();
    let [_, id] = ["PE", "P."].map(|text| store.add(text));
    store.save(&id, "P.", "PE");
    store.save(&id, "PE", "Pi");
    assert_eq!(texts(&store), ["Pi", "PE"]);
}

#[test]
fn version_1_of_a_stored_level_is_read_and_written() {
    let value = "// leptos-doom stored level 1 kept 1700000000000\n// leptos-doom grid 1\nPE\n";
    let level = Browser::with("leptos-doom/workshop/any name", value).tab().get("any name").unwrap();
    assert_eq!((level.grid(), level.changed, level.is_deleted), (Ok(grid("PE")), 1_700_000_000_000, false));
    assert!(
        Browser::with("leptos-doom/workshop/a", &value.replace("kept", "gone")).tab().levels()[0].is_deleted
    );

    let browser = Browser::default();
    let id = browser.tab().add(&level.text);
    let written = browser.get(&format!("leptos-doom/workshop/{id}")).unwrap();
    assert!(written.starts_with("// leptos-doom stored level 1 kept 17000000000"));
    assert_eq!(grid(&written), grid("PE"));
}

#[test]
fn a_value_that_is_not_understood_is_listed_and_left_as_it_is() {
    for (value, problem) in
        [("// leptos-doom stored level 2\nPE", "is of version 2"), ("P?", "unknown character")]
    {
        let browser = Browser::with("leptos-doom/workshop/a", value);
        assert!(browser.tab().levels()[0].grid().unwrap_err().problem.contains(problem));
        assert_eq!(browser.get("leptos-doom/workshop/a").unwrap(), value);
    }
}

#[test]
fn the_first_releases_levels_are_migrated_whole_and_in_order() {
    let browser = Browser::with(LEGACY, &format!("PE\x0c{RELEASED}\x0cP?"));
    let store = browser.tab();
    assert_eq!(texts(&store), ["PE", RELEASED, "P?"]);
    assert_eq!(
        store.levels()[1].grid(),
        Ok(grid(include_str!("../../../grid/tests/grid/released/workshop-level.txt")))
    );
    assert_eq!((browser.get(LEGACY), browser.keys().len()), (None, 3));
    assert_eq!(browser.tab().levels(), store.levels());
}

#[test]
fn old_levels_that_come_back_from_a_backup_replace_nothing_and_are_not_doubled() {
    let mut browser = Browser::with(LEGACY, "P.\x0cPE");
    let mut store = browser.tab();
    store.save(&store.levels()[0].id, "P.", "Pi");
    browser.set(LEGACY, "\x0cP.\x0cPE\x0c\x0cP.");
    assert_eq!(texts(&store), ["P.", "Pi", "PE"]);
    assert_eq!(texts(&browser.tab()), ["P.", "Pi", "PE"]);
    assert_eq!(browser.get(LEGACY), None);
}

#[test]
fn a_tab_of_the_first_release_adds_one_level_however_often_it_writes() {
    let mut browser = Browser::default();
    let mut store = browser.tab();
    let own = store.add("P");
    browser.set(LEGACY, "P.");
    store.save(&own, "P", "Ph");
    browser.set(LEGACY, "PE");
    assert_eq!(texts(&store), ["PE", "Ph"]);
    store.save(&store.levels()[0].id, "PE", "Pi");
    assert_eq!(texts(&store), ["Pi", "Ph"]);
}

#[test]
fn migration_loses_nothing_however_little_room_there_is() {
    for room in (0..700).step_by(25) {
        let browser = Browser::with(LEGACY, &format!("PE\x0c{RELEASED}\x0cPi"));
        browser.leave_room(room);
        let mut store = browser.tab();
        assert_eq!(texts(&store), ["PE", RELEASED, "Pi"], "{room}");
        store.erase(&store.levels()[1].id);
        let mut left = texts(&browser.tab());
        left.sort();
        assert_eq!(left, ["PE", "Pi"], "{room}");
    }
}

#[test]
fn two_tabs_that_change_one_level_each_keep_their_version() {
    let browser = Browser::default();
    let (mut one, mut other) = (browser.tab(), browser.tab());
    let id = one.add("P.");
    assert!(!one.save(&id, "P.", "PE").was_in_conflict);
    let saved = other.save(&id, "P.", "Pi");
    assert!(saved.was_in_conflict);
    other.save(&saved.id, "Pi", "Pz");
    one.save(&id, "PE", "Ph");
    assert_eq!(texts(&one), ["Ph", "Pz"]);
}

#[test]
fn a_level_that_another_tab_deleted_or_erased_comes_back_with_its_next_change() {
    let browser = Browser::default();
    let (mut one, mut other) = (browser.tab(), browser.tab());
    let id = one.add("P.");
    other.set_deleted(&id, true);
    one.save(&id, "P.", "PE");
    assert_eq!(texts(&other), ["PE"]);
    other.erase(&id);
    one.save(&id, "PE", "Pi");
    assert_eq!(texts(&other), ["Pi"]);
}

#[test]
fn a_level_is_deleted_and_restored_in_a_full_storage() {
    let browser = Browser::default();
    let id = browser.tab().add("PE");
    browser.leave_room(0);
    assert!(browser.tab().set_deleted(&id, true));
    assert_eq!(texts(&browser.tab()), [""; 0]);
    assert!(browser.tab().set_deleted(&id, false));
    assert_eq!(texts(&browser.tab()), ["PE"]);
}

#[test]
fn what_a_full_storage_refuses_is_kept_in_memory_until_there_is_room() {
    let browser = Browser::default();
    let mut store = browser.tab();
    let [large, small] = [RELEASED, "P"].map(|text| store.add(text));
    browser.leave_room(0);
    let id = store.save(&small, "P", "P.").id;
    assert_eq!(store.save(&id, "P.", "PE").id, id);
    assert_eq!(
        (texts(&store), store.get(&id).unwrap().is_stored),
        (vec!["PE".into(), "P".into(), RELEASED.into()], false)
    );
    store.erase(&large);
    assert_eq!(texts(&browser.tab()), ["PE", "P"]);
}

#[test]
fn a_change_to_one_level_reads_no_other() {
    let browser = Browser::default();
    let mut store = browser.tab();
    store.add(&"#".repeat(10_000));
    let id = store.add("P.");
    browser.0.bytes_read.set(0);
    store.save(&id, "P.", "PE");
    assert!(browser.0.bytes_read.get() < 1000);
}
