//! Usage: axum-server FOLDER PORT, where the folder has the WAD, and the browser's half in `pkg/`.

use std::error::Error;

use axum_host::App;
use leptos::prelude::*;
use leptos_axum::{LeptosRoutes, generate_route_list};
use tower_http::services::ServeDir;

fn shell() -> impl IntoView {
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <title>"Axum host"</title>
                <link rel="icon" href="data:," />
                <HydrationScripts options=options() />
            </head>
            <body>
                <App />
            </body>
        </html>
    }
}

fn options() -> LeptosOptions {
    LeptosOptions::builder().output_name("axum_host").build()
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, port] = arguments.as_slice() else { Err("usage: axum-server FOLDER PORT")? };
    let site = axum::Router::new()
        .leptos_routes(&options(), generate_route_list(App), shell)
        .fallback_service(ServeDir::new(folder))
        .with_state(options());
    let listener = tokio::net::TcpListener::bind(format!("127.0.0.1:{port}")).await?;
    println!("Serving at http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, site).await?)
}
