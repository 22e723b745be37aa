//! Usage: axum-server FOLDER PORT, where the folder has the WAD, and the browser's half in `pkg/`.

use std::error::Error;

use axum::routing::get;
use axum_host::App;
use leptos::prelude::*;
use tower_http::services::ServeDir;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let [folder, port]: [String; 2] =
        std::env::args().skip(1).collect::<Vec<_>>().try_into().or(Err("usage: axum-server FOLDER PORT"))?;
    let options = LeptosOptions::builder().output_name("axum_host").build();
    let page = move || {
        view! {
            <!DOCTYPE html>
            <html lang="en">
                <head>
                    <meta charset="utf-8" />
                    <title>"Axum host"</title>
                    <link rel="icon" href="data:," />
                    <HydrationScripts options=options.clone() />
                </head>
                <body>
                    <App />
                </body>
            </html>
        }
    };
    // `leptos_routes` would do this, in a site that has a router.
    _ = leptos::task::Executor::init_tokio();
    let site = axum::Router::new()
        .route("/", get(leptos_axum::render_app_to_stream(page)))
        .fallback_service(ServeDir::new(folder));
    let listener = tokio::net::TcpListener::bind(format!("127.0.0.1:{port}")).await?;
    println!("Serving at http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, site).await?)
}
