//! The game's view, with a prop for each attribute and an event for each callback.

use js_sys::Function;
use leptos::prelude::*;
use leptos_doom::{
    AfterExit, CameraMode, CameraPose, Compatibility, Doom, DoomError, DoomHandle, LevelResult, Look, Pickup,
    Prefetch, Room, Synthesizer, View,
};
use wasm_bindgen::JsValue;

use crate::props::{Props, float, parse, texts};
use crate::readings::emit_changes;
use crate::to_js::ToJs;

/// The script's function that dispatches an event of `script/events.ts`.
#[derive(Clone, Copy)]
pub struct Events(StoredValue<Function, LocalStorage>);

impl Events {
    pub fn new(emit: Function) -> Self {
        Self(StoredValue::new_local(emit))
    }

    pub fn emit(self, name: &str, detail: &JsValue) {
        _ = self.0.try_with_value(|emit| emit.call2(&JsValue::NULL, &name.into(), detail));
    }

    fn callback<T: ToJs + 'static>(self, name: &'static str) -> Callback<T> {
        Callback::new(move |detail: T| self.emit(name, &detail.to_js()))
    }
}

/// The poster's three props are missing, because the script shows the poster before this program is loaded.
pub fn game_view(props: Props, handle: DoomHandle, events: Events, synthesizer: Synthesizer) -> AnyView {
    emit_changes(handle, events);
    view! {
        <Doom
            handle
            synthesizer
            iwad=props.derive("iwad", |url| url.as_string().unwrap_or_default())
            pwads=props.derive("pwads", texts)
            grid=props.text("grid")
            grid_title=props.text("gridTitle")
            map=props.text("map")
            skill=props.derive("skill", |skill| skill.as_f64().map(|skill| skill as u8))
            complevel=props.derive("complevel", parse::<Compatibility>)
            demo=props.text("demo")
            tic=props.derive("tic", |tic| tic.as_f64().map(|tic| tic as u32))
            demo_paused=props.flag("demoPaused")
            resume=props.flag("resume")
            no_monsters=props.flag("noMonsters")
            x=props.derive("x", float)
            y=props.derive("y", float)
            angle=props.derive("angle", float)
            record=props.flag("record")
            room=room(props)
            cheats=props.flag("cheats")
            after_exit=props.derive("afterExit", |name| parse::<AfterExit>(name).unwrap_or_default())
            loop_demo=props.flag("loopDemo")
            paused=props.flag("paused")
            pause_on_blur=props.flag("pauseOnBlur")
            still=props.flag("still")
            view=props.derive("view", |name| parse::<View>(name).unwrap_or_default())
            look=props.derive("look", |name| parse::<Look>(name).unwrap_or_default())
            camera=props.derive("camera", parse::<CameraMode>)
            camera_pose=props.derive("cameraPose", parse::<CameraPose>)
            landmarks=props.flag("landmarks")
            hud=props.flag("hud")
            panel=props.flag("panel")
            link_page=props.text("linkPage")
            muted=props.flag("muted")
            interactive=props.flag("interactive")
            autofocus=props.value("autofocus").is_truthy()
            accept_files=props.value("acceptFiles").is_truthy()
            prefetch=props.derive("prefetch", parse::<Prefetch>)
            autosave=props.flag("autosave")
            storage=props.value("storage").as_string().unwrap_or_default()
            on_level_start={events.callback::<String>("doom-level-start")}
            on_level_end={events.callback::<LevelResult>("doom-level-end")}
            on_death={events.callback::<()>("doom-death")}
            on_pickup={events.callback::<Pickup>("doom-pickup")}
            on_demo_end={events.callback::<()>("doom-demo-end")}
            on_save={events.callback::<Vec<u8>>("doom-save")}
            on_load={events.callback::<()>("doom-load")}
            on_restart={events.callback::<()>("doom-restart")}
            on_focus_change={events.callback::<bool>("doom-focus-change")}
            on_error={events.callback::<DoomError>("doom-error")}
        />
    }
    .into_any()
}

fn room(props: Props) -> Signal<Option<Room>> {
    let (server, invite) = (props.text("roomServer"), props.text("room"));
    Signal::derive(move || {
        let room = Room::on(server.get()?);
        Some(match invite.get() {
            Some(invite) => room.with_invite(invite),
            None => room,
        })
    })
}
