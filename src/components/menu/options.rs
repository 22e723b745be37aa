use doom_client::controls::{Scale, Setting};
use doom_client::menu::{MenuCommand, Page};
use doom_engine::info::Sound;
use leptos::prelude::*;
use strum::VariantArray;

use super::actions::{change_settings, choose};
use super::parts::{Dialog, Text, TextButton, chooses, opens};
use super::slider::Slider;
use crate::components::style::Style;
use crate::signals::GameSignals;

/// The page that changes the settings.
#[component]
pub fn OptionsPage() -> AnyView {
    let row = |&setting: &Setting| {
        let (label, scale, _) = setting.describe();
        match scale {
            Scale::Switch => view! { <ChoiceRow setting label names=&["Off", "On"] is_switch=true /> },
            Scale::Choice(names) => view! { <ChoiceRow setting label names /> },
            Scale::Range { least, most, step } => {
                view! { <RangeRow setting label min=least max=most step /> }
            }
        }
    };
    view! {
        <Dialog layout="small" title="Options" lump="M_OPTTTL">
            {Setting::VARIANTS.iter().map(row).collect_view()}
            <TextButton text="Controls" on_press=opens(Page::Controls) />
            <TextButton text="Full screen" on_press=chooses(MenuCommand::FullScreen) />
        </Dialog>
    }
    .into_any()
}

/// A setting whose values have names. A press goes on to the next one.
#[component]
fn ChoiceRow(
    setting: Setting,
    label: &'static str,
    names: &'static [&'static str],
    #[prop(optional)] is_switch: bool,
) -> AnyView {
    let signals = GameSignals::expect();
    let value = move || signals.settings.read().get(setting);
    let name = move || names[usize::from(value())];
    let cycle = move |_| {
        change_settings(signals, &|settings| settings.cycle(setting));
        choose(signals, MenuCommand::PlaySound(Sound::PISTOL));
    };
    view! {
        <button
            type="button"
            data-cycles
            role=is_switch.then_some("switch")
            aria-checked=move || is_switch.then(|| (value() != 0).to_string())
            aria-label=move || if is_switch { label.into() } else { format!("{label}: {}", name()) }
            on:click=cycle
        >
            <Text text=label />
            {move || view! { <Text text=name() /> }}
        </button>
    }
    .into_any()
}

/// A setting that is a number, with a slider.
#[component]
fn RangeRow(setting: Setting, label: &'static str, min: u8, max: u8, step: u8) -> AnyView {
    let signals = GameSignals::expect();
    let value = move || signals.settings.read().get(setting);
    let on_change = move |value| {
        change_settings(signals, &|settings| settings.set(setting, value));
        choose(signals, MenuCommand::PlaySound(Sound::STONE_MOVE));
    };
    let knob = move || Style::new().set("--at", f32::from(value() - min) / f32::from(max - min));
    view! {
        <div class="doom-menu-line doom-menu-slider">
            <Text text=label />
            <doom-groove style=knob><Slider label min max step value on_change /></doom-groove>
            {move || view! { <Text text=value().to_string() /> }}
        </div>
    }
    .into_any()
}
