//! The `room` prop.

use leptos::prelude::*;

use crate::components::room::RoomGate;

/// Where a game meets other players. A program that makes none has none of that code.
///
/// ```
/// # use leptos::prelude::*;
/// use leptos_doom::{Doom, Room};
///
/// #[component]
/// fn Arcade() -> impl IntoView {
///     view! { <Doom iwad="/freedoom2.wad" room=Room::on("wss://rooms.example.com/rooms/") /> }
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Room {
    pub(crate) server: String,
    pub(crate) invite: Option<String>,
    view: fn(Self, MaybeProp<String>) -> AnyView,
}

impl Room {
    /// Offers **Play with friends** on the server with this URL, which may be relative.
    ///
    /// The room's links lead to this page, or to the `link_page`, and end in `#room=` and an invite. A game on a page with
    /// such an address joins that room.
    pub fn on(server: impl Into<String>) -> Self {
        let view = |room, link_page| view! { <RoomGate room link_page /> }.into_any();
        Self { server: server.into(), invite: None, view }
    }

    /// Joins the room of this invite, whatever the page's address says. `new` opens a room.
    pub fn with_invite(self, invite: impl Into<String>) -> Self {
        Self { invite: Some(invite.into()), ..self }
    }

    pub(crate) fn into_view(self, link_page: MaybeProp<String>) -> AnyView {
        (self.view)(self, link_page)
    }
}

impl PartialEq for Room {
    fn eq(&self, other: &Self) -> bool {
        self.server == other.server && self.invite == other.invite
    }
}
