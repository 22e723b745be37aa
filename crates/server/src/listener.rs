//! Accepting connections, and stopping.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use crate::Rooms;
use crate::quota::Share;
use crate::routes::routes;

/// How long a server that stops waits for its players to be told.
const STOPPING_TIME: Duration = Duration::from_secs(3);
/// The wait after a failure to accept, as when there are no file descriptors left.
const RETRY: Duration = Duration::from_millis(100);
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 22\r\n\r\nToo many connections.\n";

/// Who is at the other end of a connection. It counts among the server's for as long as this lasts.
pub(crate) struct Client {
    pub address: IpAddr,
    _share: Share,
}

/// Serves the rooms, and `site` at all other addresses, until `stop` ends. The players are then told of the restart.
pub async fn serve(listener: TcpListener, rooms: Arc<Rooms>, site: Router, stop: impl Future<Output = ()>) {
    let router = routes(rooms.clone()).merge(site);
    tokio::select! {
        () = accept(listener, &rooms, router) => {}
        () = stop => {}
    }
    tracing::info!(rooms = rooms.count(), "stopping");
    rooms.is_stopping.send_replace(true);
    _ = timeout(STOPPING_TIME, rooms.is_stopping.closed()).await;
}

async fn accept(listener: TcpListener, rooms: &Rooms, router: Router) {
    loop {
        let (stream, address) = match listener.accept().await {
            Ok((stream, address)) => (stream, address.ip()),
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                sleep(RETRY).await;
                continue;
            }
        };
        match rooms.connections.take(address) {
            Some(share) => {
                let router = router.clone().layer(Extension(Arc::new(Client { address, _share: share })));
                tokio::spawn(answer(stream, router, rooms.config.patience));
            }
            None => {
                tracing::warn!(%address, "refused a connection, as there are too many");
                _ = stream.into_std().and_then(|mut stream| std::io::Write::write(&mut stream, BUSY));
            }
        }
    }
}

/// Answers the requests of one connection. `axum::serve` would wait for ever for a client who sends none.
async fn answer(stream: TcpStream, router: Router, patience: Duration) {
    // Without this, a small message waits up to 40 ms for the acknowledgement of the one before.
    _ = stream.set_nodelay(true);
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(patience).title_case_headers(true);
    _ = builder
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades()
        .await;
}
