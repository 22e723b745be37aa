//! A keyed list in which every row has a signal of its own, and `set_if_changed` for single signals.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use rustc_hash::FxHashMap;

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

/// The reading side of a keyed list, for [`ForRows`].
#[derive(Clone)]
pub struct Rows<K, V>(ArcReadSignal<Vec<(K, ArcReadSignal<V>)>>);

/// A `<For>` whose children are given the key and the signal of their row.
///
/// Unlike `<For>` it makes no owner for each row, which the parent owner would remember for the whole level.
#[component]
pub fn ForRows<K, V, F, N>(each: Rows<K, V>, children: F) -> impl IntoView
where
    K: Copy + Eq + Hash + Send + Sync + Debug + 'static,
    V: Send + Sync + 'static,
    F: Fn(K, ArcReadSignal<V>) -> N + Send + Sync + 'static,
    N: IntoView + 'static,
{
    each.view(Arc::new(move |key, value| children(key, value).into_any()))
}

impl<K, V> Rows<K, V>
where
    K: Copy + Eq + Hash + Send + Sync + Debug + 'static,
    V: Send + Sync + 'static,
{
    /// The view of the list. The type of a row is erased, so that lists of the same data share their code.
    fn view(self, row: Arc<dyn Fn(K, ArcReadSignal<V>) -> AnyView + Send + Sync>) -> impl IntoView {
        move || {
            let row = row.clone();
            keyed(self.0.get(), |(key, _)| *key, move |_, (key, value)| (|_| {}, row(key, value)))
        }
    }
}

/// The writing side of a keyed list. In each frame the game loop writes every row, and then calls `finish`.
pub struct RowWriter<K, V> {
    list: ArcRwSignal<Vec<(K, ArcReadSignal<V>)>>,
    /// Each row's signal, and whether the row has been written in this frame.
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

    /// Adds a row, or sets its signal if the value has changed.
    pub fn write(&mut self, key: K, value: V) {
        if let Some((signal, is_written)) = self.rows.get_mut(&key) {
            signal.set_if_changed(value);
            *is_written = true;
        } else {
            let signal = ArcRwSignal::new(value);
            self.added.push((key, signal.read_only()));
            self.rows.insert(key, (signal, true));
        }
    }

    /// Drops the rows that were not written. New ones take the first places that this frees, and then go last:
    /// in any other order, a keyed list moves some of the nodes that stay.
    pub fn finish(&mut self) {
        let before = self.rows.len();
        self.rows.retain(|_, (_, is_written)| std::mem::take(is_written));
        if self.rows.len() < before || !self.added.is_empty() {
            self.list.update(|list| {
                let mut added = self.added.drain(..);
                list.retain_mut(|row| {
                    if !self.rows.contains_key(&row.0) {
                        let Some(new) = added.next() else { return false };
                        *row = new;
                    }
                    true
                });
                list.extend(added);
            });
        }
    }
}
