//! `leptos-doom serve`: a folder as a static host would serve it, and rooms for games with several players.

mod files;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use axum::Router;
use doom_room::Limits;
use doom_server::{Config, Rooms};
use tokio::net::TcpListener;
use tracing::Level;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to serve; without it there are only the rooms
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// The port; 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen on, such as 0.0.0.0 to let other machines in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// Let pages of this origin read the files (CORS), such as http://localhost:5173, or * for any page
    #[arg(long, value_name = "ORIGIN", value_parser = parse_origin)]
    allow_origin: Option<String>,
    /// Let pages of this origin use the rooms, besides the server's own; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = parse_origin)]
    room_origin: Vec<String>,
    /// How many rooms may be open
    #[arg(long, value_name = "N", default_value_t = Config::default().rooms)]
    max_rooms: usize,
    /// How many of them one address may have opened
    #[arg(long, value_name = "N", default_value_t = Config::default().rooms_per_address)]
    max_rooms_per_address: usize,
    /// How many connections may be open
    #[arg(long, value_name = "N", default_value_t = Config::default().connections)]
    max_connections: usize,
    /// How many of them may come from one address
    #[arg(long, value_name = "N", default_value_t = Config::default().connections_per_address)]
    max_connections_per_address: usize,
    /// How many may watch in each room
    #[arg(long, value_name = "N", default_value_t = Limits::default().spectators)]
    max_spectators: usize,
    /// The longest match
    #[arg(long, value_name = "MINUTES", default_value_t = Limits::default().match_minutes)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=600))]
    max_match: u16,
    /// How long a room lasts in which no player does anything
    #[arg(long, value_name = "MINUTES", default_value_t = Limits::default().idle_time.as_secs() / 60)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1440))]
    max_idle: u64,
    /// How much is logged to standard error: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value_t = Level::INFO)]
    log: Level,
}

impl Arguments {
    fn config(&self) -> Config {
        let room = Limits {
            spectators: self.max_spectators,
            match_minutes: self.max_match,
            idle_time: Duration::from_secs(self.max_idle * 60),
            ..Limits::default()
        };
        Config {
            rooms: self.max_rooms,
            rooms_per_address: self.max_rooms_per_address,
            connections: self.max_connections,
            connections_per_address: self.max_connections_per_address,
            room,
            origins: self.room_origin.clone(),
            ..Config::default()
        }
    }
}

/// Browsers compare origins letter by letter, so one with a path or a final slash would never match.
fn parse_origin(text: &str) -> Result<String> {
    let host = text.strip_prefix("http://").or(text.strip_prefix("https://")).unwrap_or_default();
    let is_host =
        !host.is_empty() && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:[]".contains(&byte));
    ensure!(
        is_host || text == "*",
        "an origin is like http://localhost:5173, with nothing after the port, or *"
    );
    Ok(text.to_ascii_lowercase())
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { folder, port, listen, allow_origin, log, .. } = arguments;
    let (site, what) = match folder {
        Some(folder) => {
            ensure!(folder.is_dir(), "{}: is not a folder", folder.display());
            (files::routes(folder.clone(), allow_origin.as_deref())?, folder.display().to_string())
        }
        None => (Router::new(), "rooms".into()),
    };
    let logger = tracing_subscriber::fmt().with_max_level(*log).with_target(false).with_writer(io::stderr);
    logger.init();
    // The usual soft limit is 1024, which is less than the connections of 200 rooms with their files.
    _ = rlimit::increase_nofile_limit(arguments.max_connections.saturating_mul(2) as u64);

    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        let listener = TcpListener::bind((*listen, *port))
            .await
            .map_err(|cause| anyhow!("Cannot listen on port {port}: {cause}. Choose another port."))?;
        let stop = stop_signal()?;
        writeln!(out, "Serving {what} at http://{}/", listener.local_addr()?)?;
        out.flush()?;
        doom_server::serve(listener, Rooms::new(arguments.config()), site, stop).await;
        Ok(())
    });
    // A file that is still being compressed is of no use to anybody.
    runtime.shutdown_background();
    outcome
}

/// A future that ends when the process is asked to stop.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
