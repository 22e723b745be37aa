//! A keyed list in which every row has a signal of its own, and `set_if_changed` for single signals.

use std::hash::Hash;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use rustc_hash::{FxHashMap, FxHashSet};

/// A `set` that notifies only when the value differs. The game loop sets most signals in every frame.
pub trait SetIfChanged<T> {
    fn set_if_changed(&self, value: T);
}

impl<T: PartialEq, S: Update<Value = T>> SetIfChanged<T> for S {
    fn set_if_changed(&self, value: T) {
        self.maybe_update(|current| {
            let has_changed = *current != value;
            if has_changed {
                *current = value;
            }
            has_changed
        });
    }
}

/// The name of a row's place in its list, which outlasts the row.
type SlotId = u32;

/// The reading side of a keyed list, for [`ForRows`].
#[derive(Clone)]
pub struct Rows<V>(ArcReadSignal<Vec<(SlotId, ArcReadSignal<V>)>>);

/// A `<For>` whose children are given the signal of their row. That signal may go on to hold another row.
///
/// Unlike `<For>` it makes no owner for each row, which the parent owner would remember for the whole level.
#[component]
pub fn ForRows<V, F, N>(each: Rows<V>, children: F) -> impl IntoView
where
    V: Send + Sync + 'static,
    F: Fn(ArcReadSignal<V>) -> N + Send + Sync + 'static,
    N: IntoView + 'static,
{
    each.view(Arc::new(move |value| children(value).into_any()))
}

impl<V: Send + Sync + 'static> Rows<V> {
    /// Whether the list has no rows. It is reactive.
    pub fn is_empty(&self) -> bool {
        self.0.read().is_empty()
    }

    /// The view of the list. The type of a row is erased, so that lists of the same data share their code.
    fn view(self, row: Arc<dyn Fn(ArcReadSignal<V>) -> AnyView + Send + Sync>) -> impl IntoView {
        move || {
            let row = row.clone();
            keyed(self.0.get(), |(id, _)| *id, move |_, (_, value)| (|_| {}, row(value)))
        }
    }
}

/// The writing side of a keyed list. In each frame the game loop writes every row, and then calls `finish`.
pub struct RowWriter<K, V> {
    list: ArcRwSignal<Vec<(SlotId, ArcReadSignal<V>)>>,
    slots: FxHashMap<K, Slot<V>>,
    /// The rows that are new in this frame.
    arrivals: Vec<(K, V)>,
    next_id: SlotId,
}

/// What becomes of the signal of a row that leaves, and so of its nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nodes {
    /// A row that arrives in the same frame takes them over.
    Reused,
    Dropped,
}

struct Slot<V> {
    id: SlotId,
    signal: ArcRwSignal<V>,
    /// Whether its row has been written in this frame.
    is_written: bool,
}

impl<K, V: Send + Sync + 'static> Default for RowWriter<K, V> {
    fn default() -> Self {
        Self { list: ArcRwSignal::default(), slots: FxHashMap::default(), arrivals: Vec::new(), next_id: 0 }
    }
}

impl<K: Copy + Eq + Hash, V: PartialEq + Send + Sync + 'static> RowWriter<K, V> {
    pub fn rows(&self) -> Rows<V> {
        Rows(self.list.read_only())
    }

    /// Adds a row, or sets its signal if the value has changed.
    pub fn write(&mut self, key: K, value: V) {
        if let Some(slot) = self.slots.get_mut(&key) {
            slot.signal.set_if_changed(value);
            slot.is_written = true;
        } else {
            self.arrivals.push((key, value));
        }
    }

    /// Drops the rows that were not written. New rows that take over none of their nodes go last: in any other order,
    /// a keyed list moves some of the nodes that stay.
    pub fn finish(&mut self, nodes: Nodes) {
        let departures = self.slots.extract_if(|_, slot| !std::mem::take(&mut slot.is_written));
        let mut free: Vec<Slot<V>> = departures.map(|(_, slot)| slot).collect();
        let mut added = Vec::new();
        for (key, value) in self.arrivals.drain(..) {
            let slot = if let Some(slot) = free.pop_if(|_| nodes == Nodes::Reused) {
                slot.signal.set(value);
                slot
            } else {
                self.next_id = self.next_id.wrapping_add(1);
                let slot = Slot { id: self.next_id, signal: ArcRwSignal::new(value), is_written: false };
                added.push((slot.id, slot.signal.read_only()));
                slot
            };
            // Of two new rows with one key, the later counts.
            free.extend(self.slots.insert(key, slot));
        }
        if !free.is_empty() || !added.is_empty() {
            let dropped: FxHashSet<SlotId> = free.iter().map(|slot| slot.id).collect();
            self.list.update(|list| {
                list.append(&mut added);
                list.retain(|(id, _)| !dropped.contains(id));
            });
        }
    }
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    fn write(writer: &mut RowWriter<char, char>, rows: &str) -> Vec<(SlotId, char)> {
        for row in rows.chars() {
            writer.write(row, row);
        }
        writer.finish(Nodes::Reused);
        writer.list.get_untracked().iter().map(|(id, signal)| (*id, signal.get_untracked())).collect()
    }

    #[wasm_bindgen_test]
    fn a_new_row_takes_the_place_of_one_that_leaves() {
        let writer = &mut RowWriter::default();
        assert_eq!(write(writer, "abc"), [(1, 'a'), (2, 'b'), (3, 'c')]);
        assert_eq!(write(writer, "dcea"), [(1, 'a'), (2, 'd'), (3, 'c'), (4, 'e')]);
        assert_eq!(write(writer, "ea"), [(1, 'a'), (4, 'e')]);
        assert_eq!(write(writer, "eaff"), [(1, 'a'), (4, 'e'), (6, 'f')]);
    }
}
