//! A keyed list in which every row has a signal of its own, and `set_if_changed` for single signals.

use std::hash::Hash;

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use rustc_hash::FxHashMap;

/// `set` wakes a signal's readers even when the value is the same, and the game offers one every frame.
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

/// The reading side, for a component.
#[derive(Clone)]
pub struct Rows<K, V>(ArcReadSignal<Vec<(K, ArcReadSignal<V>)>>);

impl<K, V> Rows<K, V>
where
    K: Copy + Eq + Hash + Send + Sync + std::fmt::Debug + 'static,
    V: Send + Sync + 'static,
{
    /// Like `<For>`, less the owner for each row, which its parent would remember for the whole level.
    pub fn view<N: IntoView + 'static>(self, row: fn(K, ArcReadSignal<V>) -> N) -> impl IntoView {
        move || keyed(self.0.get(), |(key, _)| *key, move |_, (key, value)| (|_| {}, row(key, value)))
    }
}

/// The writing side, for the game loop.
pub struct RowWriter<K, V> {
    list: ArcRwSignal<Vec<(K, ArcReadSignal<V>)>>,
    /// With the round in which each was last offered.
    rows: FxHashMap<K, (ArcRwSignal<V>, u32)>,
    round: u32,
}

impl<K: Send + Sync + 'static, V: Send + Sync + 'static> Default for RowWriter<K, V> {
    fn default() -> Self {
        Self { list: ArcRwSignal::default(), rows: FxHashMap::default(), round: 0 }
    }
}

impl<K: Copy + Eq + Hash + Send + Sync + 'static, V: PartialEq + Send + Sync + 'static> RowWriter<K, V> {
    pub fn rows(&self) -> Rows<K, V> {
        Rows(self.list.read_only())
    }

    /// Makes these the rows. Those that stay keep their order and new ones go last, so no node ever moves.
    pub fn replace(&mut self, rows: impl IntoIterator<Item = (K, V)>) {
        self.round = self.round.wrapping_add(1);
        let (mut added, mut kept, before) = (Vec::new(), 0, self.rows.len());
        for (key, value) in rows {
            if let Some((signal, round)) = self.rows.get_mut(&key) {
                signal.set_if_changed(value);
                *round = self.round;
                kept += 1;
            } else {
                let signal = ArcRwSignal::new(value);
                added.push((key, signal.read_only()));
                self.rows.insert(key, (signal, self.round));
            }
        }
        if kept < before || !added.is_empty() {
            self.rows.retain(|_, (_, round)| *round == self.round);
            self.list.update(|list| {
                list.retain(|(key, _)| self.rows.contains_key(key));
                list.append(&mut added);
            });
        }
    }
}
