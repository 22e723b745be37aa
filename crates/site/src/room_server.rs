//! The server for this site's rooms.

use leptos::prelude::*;
use leptos_doom::Room;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The build writes the server's address here. If it has none, `leptos-doom serve` answers with its own.
const ADDRESS_FILE: &str = "room-server.txt";

/// The `room` prop of a game. It stays `None` on a site without a server, and while there is no connection.
pub fn site_room() -> MaybeProp<Room> {
    let room = RwSignal::new(None);
    StoredValue::new_local(doom_browser::spawn(async move { room.set(address().await.map(Room::on)) }));
    room.into()
}

async fn address() -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(ADDRESS_FILE)).await.ok()?.unchecked_into();
    let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    // A captive portal answers every address with a page.
    let is_address = response.ok() && !text.is_empty() && !text.contains('<');
    is_address.then(|| text.trim().into())
}
