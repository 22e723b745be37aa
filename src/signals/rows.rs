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

/// The writing side, for the game loop. In each frame it is offered every row, and then finished.
pub struct RowWriter<K, V> {
    list: ArcRwSignal<Vec<(K, ArcReadSignal<V>)>>,
    /// With whether each has been offered in this frame.
    rows: FxHashMap<K, (ArcRwSignal<V>, bool)>,
    added: Vec<(K, ArcReadSignal<V>)>,
}

impl<K: Send + Sync + 'static, V: Send + Sync + 'static> Default for RowWriter<K, V> {
    fn default() -> Self {
        Self { list: ArcRwSignal::default(), rows: FxHashMap::default(), added: Vec::new() }
    }
}

impl<K: Copy + Eq + Hash + Send + Sync + 'static, V: PartialEq + Send + Sync + 'static> RowWriter<K, V> {
    pub fn rows(&self) -> Rows<K, V> {
        Rows(self.list.read_only())
    }

    pub fn offer(&mut self, key: K, value: V) {
        if let Some((signal, is_offered)) = self.rows.get_mut(&key) {
            signal.set_if_changed(value);
            *is_offered = true;
        } else {
            let signal = ArcRwSignal::new(value);
            self.added.push((key, signal.read_only()));
            self.rows.insert(key, (signal, true));
        }
    }

    /// Drops the rows that were not offered. New ones take the first places that this frees, and then go last:
    /// in any other order, a keyed list moves some of the nodes that stay.
    pub fn finish(&mut self) {
        let before = self.rows.len();
        self.rows.retain(|_, (_, is_offered)| std::mem::take(is_offered));
        if self.rows.len() < before || !self.added.is_empty() {
            self.list.update(|list| {
                let mut added = self.added.drain(..);
                list.retain_mut(|row| {
                    self.rows.contains_key(&row.0) || added.next().map(|new| *row = new).is_some()
                });
                list.extend(added);
            });
        }
    }
}
