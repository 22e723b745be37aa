use leptos::prelude::*;

/// Shows its children while a condition holds.
///
/// It does what `<Show>` does, but is not generic, so that it is compiled once.
#[component]
pub fn When(#[prop(into)] is_true: Signal<bool>, children: ChildrenFn) -> AnyView {
    let is_true = Memo::new(move |_| is_true.get());
    (move || is_true.get().then(|| children())).into_any()
}
