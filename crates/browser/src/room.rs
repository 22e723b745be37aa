//! What a peer needs of a browser: a WebSocket, and secrets.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use doom_client::room::{Key, RoomId, Socket, SocketEvent};
use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{BinaryType, Event, MessageEvent, Url, WebSocket};

use crate::{Listener, document, window};

type Events = Rc<RefCell<VecDeque<SocketEvent>>>;

/// A key from the browser's secure source of random numbers.
pub fn random_key() -> Key {
    let mut key = Key([0; 16]);
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut key.0)).unwrap_throw();
    key
}

/// A WebSocket to one of a server's rooms. Its events wait for the next frame.
pub struct RoomSocket {
    server: String,
    events: Events,
    open: Option<(WebSocket, [Listener; 3])>,
}

impl RoomSocket {
    /// `server` is the URL of the folder of rooms. It may be relative, and may begin with `http` or with `ws`.
    pub fn new(server: String) -> Self {
        Self { server, events: Events::default(), open: None }
    }

    fn connect(&self, room: RoomId) -> Option<WebSocket> {
        let address = format!("{}/{room}", self.server.trim_end_matches('/'));
        let url = Url::new_with_base(&address, &document().base_uri().ok()??).ok()?;
        url.set_protocol(&url.protocol().replace("http", "ws"));
        WebSocket::new(&url.href()).ok()
    }
}

impl Socket for RoomSocket {
    fn open(&mut self, room: RoomId) {
        let Some(socket) = self.connect(room) else {
            return self.events.borrow_mut().push_back(SocketEvent::Closed);
        };
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listen = |kind, read: fn(Event) -> SocketEvent| {
            let events = self.events.clone();
            Listener::new(&socket, kind, move |event| events.borrow_mut().push_back(read(event)))
        };
        let listeners = [
            listen("open", |_| SocketEvent::Opened),
            listen("close", |_| SocketEvent::Closed),
            listen("message", |event| {
                let buffer = event.unchecked_into::<MessageEvent>().data().dyn_into::<ArrayBuffer>();
                SocketEvent::Message(
                    buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default(),
                )
            }),
        ];
        self.open = Some((socket, listeners));
    }

    fn close(&mut self) {
        if let Some((socket, _)) = self.open.take() {
            _ = socket.close();
        }
        self.events.borrow_mut().clear();
    }

    fn send(&mut self, message: &[u8]) {
        if let Some((socket, _)) = &self.open
            && socket.ready_state() == WebSocket::OPEN
        {
            _ = socket.send_with_u8_array(message);
        }
    }

    fn next_event(&mut self) -> Option<SocketEvent> {
        self.events.borrow_mut().pop_front()
    }
}

impl Drop for RoomSocket {
    fn drop(&mut self) {
        self.close();
    }
}
