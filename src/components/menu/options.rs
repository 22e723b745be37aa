//! The pages that change the settings.

use doom_client::controls::{Action, Scale, Setting};
use doom_engine::info::Sound;
use leptos::prelude::*;
use strum::VariantArray;
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::clicks::FINAL;
use super::parts::Parts;
use super::slider::slider;
use super::{Choice, Page};
use crate::components::style::Style;

impl Parts {
    pub(super) fn options(&self) -> AnyView {
        let others =
            [("Controls", self.opens(Page::Controls)), ("Full screen", self.chooses(Choice::FullScreen))];
        let others = others.into_iter().map(|(name, press)| self.button(name, self.text(name), press));
        let rows = Setting::VARIANTS.iter().map(|&setting| self.setting(setting)).chain(others);
        self.frame("small", "Options", "M_OPTTTL", rows.collect())
    }

    fn setting(&self, setting: Setting) -> AnyView {
        let (parts, signals, (label, scale, _)) = (self.clone(), self.signals, setting.describe());
        let value = move || signals.settings.read().get(setting);
        let said = move || match scale {
            Scale::Switch => ["Off", "On"][usize::from(value())].into(),
            Scale::Choice(names) => names[usize::from(value())].into(),
            Scale::Range { .. } => value().to_string(),
        };
        let shown = move || parts.text(&said());
        let Scale::Range { least, most, step } = scale else {
            let is_switch = scale == Scale::Switch;
            let cycle = move |_| {
                signals.change_settings(&|settings| settings.cycle(setting));
                signals.choose(Choice::Click(Sound::PISTOL));
            };
            return view! {
                <button
                    type="button"
                    data-cycles
                    role=is_switch.then_some("switch")
                    aria-checked=move || is_switch.then(|| (value() != 0).to_string())
                    aria-label=move || if is_switch { label.into() } else { format!("{label}: {}", said()) }
                    on:click=cycle
                >
                    {self.text(label)}
                    {shown}
                </button>
            }
            .into_any();
        };
        let slide = move |value| {
            signals.change_settings(&|settings| settings.set(setting, value));
            signals.choose(Choice::Click(Sound::STONE_MOVE));
        };
        let knob = move || Style::new().set("--at", f32::from(value() - least) / f32::from(most - least));
        view! {
            <div class="doom-menu-line doom-menu-slider">
                {self.text(label)}
                <doom-groove style=knob>{slider(label, [least, most, step], value, slide)}</doom-groove>
                {shown}
            </div>
        }
        .into_any()
    }

    pub(super) fn controls(&self) -> AnyView {
        let (signals, parts) = (self.signals, self.clone());
        let reset = Page::Confirm("Give every action its usual keys again?".into(), Choice::ResetControls);
        let rows = Action::VARIANTS.iter().map(|&action| self.binding(action)).chain([
            self.button("Reset all controls", self.text("Reset all controls"), self.opens(reset)),
            (move || signals.menu.rebinding.get().map(|action| parts.prompt(action))).into_any(),
        ]);
        self.frame("small", "Controls", "", rows.collect())
    }

    fn binding(&self, action: Action) -> AnyView {
        let (signals, drawing, rebinding) = (self.signals, self.clone(), self.signals.menu.rebinding);
        let keys = Memo::new(move |_| signals.keys_of(action));
        view! {
            <button
                type="button"
                aria-label=move || format!("{}: {}", action.label(), keys.read())
                on:click=move |_| rebinding.set(Some(action))
            >
                {self.text(&action.label())}
                {move || drawing.text(&keys.read())}
            </button>
        }
        .into_any()
    }

    /// It covers the page, to catch the mouse. A button counts when it comes up, so that no click gets through.
    fn prompt(&self, action: Action) -> AnyView {
        let signals = self.signals;
        let button = move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                signals.finish_rebinding(&format!("Mouse{}", event.button()));
            }
        };
        let wheel = move |event: WheelEvent| {
            event.prevent_default();
            signals.finish_rebinding(if event.delta_y() < 0.0 { "WheelUp" } else { "WheelDown" });
        };
        let ignore = |event: MouseEvent| event.prevent_default();
        view! {
            <div
                class=format!("doom-menu-prompt {FINAL}")
                role="alert"
                on:pointerup=button
                on:click=move |_| signals.menu.rebinding.set(None)
                on:wheel=wheel
                on:mousedown=ignore
                on:contextmenu=ignore
            >
                {self.text(&format!("Press a key or a button for: {}. Escape cancels.", action.label()))}
            </div>
        }
        .into_any()
    }
}
