//! The addresses under `/rooms/`.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use doom_room::limits::MAX_SNAPSHOT_MESSAGE_BYTES;
use doom_room::{Closure, VERSION};
use tracing::Instrument;

use crate::Rooms;
use crate::connection::Connection;
use crate::listener::Client;

/// Nearly all messages have a few bytes. The library's usual buffers would be most of the server's memory.
const BUFFER_BYTES: usize = 1024;

pub fn routes(rooms: Arc<Rooms>) -> Router {
    Router::new().route("/rooms/health", get(health)).route("/rooms/{id}", get(connect)).with_state(rooms)
}

async fn health(State(rooms): State<Arc<Rooms>>) -> impl IntoResponse {
    let (count, connections) = (rooms.count(), rooms.connections.total());
    let body = format!("{{\"protocol\":{VERSION},\"rooms\":{count},\"connections\":{connections}}}\n");
    ([(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")], body)
}

async fn connect(
    State(rooms): State<Arc<Rooms>>,
    Extension(client): Extension<Arc<Client>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Ok(room) = id.parse() else { return StatusCode::NOT_FOUND.into_response() };
    // A page cannot read the status of a refused handshake, so the refusal is the socket's only message.
    let refusal = (!is_origin_allowed(&headers, &rooms.config.origins)).then_some(Closure::OtherOrigin);
    let span = tracing::info_span!("client", %room, address = %client.address);
    if refusal.is_some() {
        tracing::warn!(parent: &span, origin = ?headers.get(header::ORIGIN), "refused an origin");
    }
    upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MAX_SNAPSHOT_MESSAGE_BYTES)
        .max_message_size(MAX_SNAPSHOT_MESSAGE_BYTES)
        .on_upgrade(move |socket| async move {
            Connection { socket, room, address: client.address, rooms }.run(refusal).instrument(span).await;
            drop(client);
        })
}

/// Whether a request comes from one of the server's own pages, from a listed origin, or from no browser.
fn is_origin_allowed(headers: &HeaderMap, listed: &[String]) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let origin_host = origin.strip_prefix("https://").or(origin.strip_prefix("http://"));
    origin_host.zip(host).is_some_and(|(origin, host)| origin.eq_ignore_ascii_case(host))
        || listed.iter().any(|allowed| allowed == "*" || allowed.eq_ignore_ascii_case(origin))
}
