//! The local file server behind `scripts/serve`. It behaves as a static host does.

use std::{env, net::Ipv4Addr, path::Path, process::ExitCode};

use axum::http::{HeaderValue, header::CACHE_CONTROL};
use tokio::net::TcpListener;
use tower_http::{
    compression::{
        CompressionLayer, Predicate,
        predicate::{DefaultPredicate, NotForContentType},
    },
    services::{ServeDir, ServeFile},
    set_header::SetResponseHeaderLayer,
};

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let result = match arguments.as_slice() {
        [folder, port] => serve(Path::new(folder), port).await,
        _ => Err("usage: serve FOLDER PORT".into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(folder: &Path, port: &str) -> Result<(), String> {
    let port: u16 = port.parse().map_err(|_| format!("PORT is '{port}', not a number from 0 to 65535."))?;
    let cannot_listen = |cause| format!("Cannot listen on port {port}: {cause}. Set PORT to another one.");
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;

    let files = ServeDir::new(folder).not_found_service(ServeFile::new(folder.join("404.html")));
    // A cached page would ask for the previous build's files, which are gone.
    let revalidate = SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    // Pieces are compressed already, and a plain WAD would take seconds.
    let is_worth_it = DefaultPredicate::new()
        .and(NotForContentType::const_new("application/octet-stream"))
        .and(NotForContentType::const_new("application/x-doom"));
    let site = axum::Router::new()
        .fallback_service(files)
        .layer(revalidate)
        .layer(CompressionLayer::new().compress_when(is_worth_it));

    println!("Serving {} at http://{address}/", folder.display());
    axum::serve(listener, site).await.map_err(|cause| cause.to_string())
}
