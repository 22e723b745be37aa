//! `leptos-doom serve`, as a browser sees it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use doom_room::{Closure, FromRoom, Hello, Invite, Key, Message, ToRoom};
use flate2::read::GzDecoder;
use tungstenite::WebSocket;

const TOOL: &str = env!("CARGO_BIN_EXE_leptos-doom");

/// A running server of a small site, which is stopped on drop.
struct Server {
    process: Child,
    site: PathBuf,
    port: u16,
}

struct Reply {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start(name: &str) -> Self {
        Self::start_with(name, &[])
    }

    fn start_with(name: &str, options: &[&str]) -> Self {
        let outside = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("serve").join(name);
        let site = outside.join("site");
        fs::create_dir_all(site.join("play")).unwrap();
        fs::write(outside.join("private.txt"), "private").unwrap();
        for (file, text) in [
            ("index.html", "front"),
            ("play/index.html", "play"),
            ("404.html", "missing"),
            ("my map.wad", "PWAD and more"),
            ("piece.bin", "piece"),
            ("empty.bin", ""),
            ("site.wasm", "program"),
        ] {
            fs::write(site.join(file), text).unwrap();
        }
        let mut command = Command::new(TOOL);
        command
            .arg("serve")
            .arg(&site)
            .args(["--port", "0", "--log", "warn"])
            .args(options)
            .stdout(Stdio::piped());
        let mut server = Self { process: command.spawn().unwrap(), site, port: 0 };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let start = format!("Serving {} at http://127.0.0.1:", server.site.display());
        server.port = line.strip_prefix(&start).unwrap().strip_suffix("/\n").unwrap().parse().unwrap();
        server
    }

    /// Sends a request such as `GET /`. It is HTTP/1.0, so that the body comes in one piece.
    fn send(&self, request: &str, headers: &[&str]) -> Reply {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        write!(stream, "{request} HTTP/1.0\r\n{headers}\r\n").unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let body = bytes.split_off(bytes.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
        let head = String::from_utf8(bytes).unwrap();
        Reply { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body }
    }

    /// Opens a room, and returns the socket with the first answer.
    fn open_room(&self, key: u8) -> (WebSocket<TcpStream>, FromRoom) {
        let invite = Invite::Play(Key([key; 16]));
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        let url = format!("ws://127.0.0.1:{}/rooms/{}", self.port, invite.room());
        let (mut socket, _) = tungstenite::client(url, stream).unwrap();
        let hello = Hello { invite, ticket: Key([0; 16]), name: "Ann".into(), opens: true, resume: None };
        socket.send(ToRoom::Hello(hello).encode().into()).unwrap();
        let answer = FromRoom::decode(&socket.read().unwrap().into_data()).unwrap();
        (socket, answer)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Reply {
    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    fn status_and_text(&self) -> (u16, &str) {
        (self.status, str::from_utf8(&self.body).unwrap())
    }
}

#[test]
fn a_folder_redirects_with_its_query_and_then_gives_its_index() {
    let server = Server::start("folders");
    assert_eq!(server.send("GET /", &[]).status_and_text(), (200, "front"));
    for request in ["GET /play?map=E1M1", "GET //play?map=E1M1"] {
        let reply = server.send(request, &[]);
        assert_eq!((reply.status, reply.header("Location")), (307, Some("/play/?map=E1M1")));
    }
    assert_eq!(server.send("GET /play/?map=E1M1", &[]).status_and_text(), (200, "play"));
}

#[test]
fn what_is_missing_or_outside_the_folder_gets_the_404_page() {
    let server = Server::start("missing");
    let absolute = format!("/%2F{}", server.site.with_file_name("private.txt").display());
    for path in
        ["/none", "/piece.bin/", "/../private.txt", "/%2e%2e%2fprivate.txt", &absolute, "/%ff", "/%00"]
    {
        assert_eq!(server.send(&format!("GET {path}"), &[]).status_and_text(), (404, "missing"), "{path}");
    }
    fs::remove_file(server.site.join("404.html")).unwrap();
    assert_eq!(server.send("GET /none", &[]).status_and_text(), (404, ""));
    assert_eq!(server.send("DELETE /piece.bin", &[]).status, 405);
}

#[test]
fn a_program_is_compressed_and_game_data_is_not() {
    let server = Server::start("gzip");
    let gzip = ["Accept-Encoding: gzip, br"];
    let reply = server.send("GET /site.wasm", &gzip);
    assert_eq!(reply.header("Content-Type"), Some("application/wasm"));
    assert_eq!(reply.header("Content-Encoding"), Some("gzip"));
    assert_eq!(std::io::read_to_string(GzDecoder::new(&reply.body[..])).unwrap(), "program");
    assert_eq!(server.send("GET /site.wasm", &[]).status_and_text(), (200, "program"));
    assert_eq!(server.send("GET /piece.bin", &gzip).status_and_text(), (200, "piece"));
    assert_eq!(server.send("GET /my%20map.wad", &gzip).status_and_text(), (200, "PWAD and more"));

    let reply = server.send("HEAD /piece.bin", &[]);
    assert_eq!((reply.header("Content-Length"), reply.body.len()), (Some("5"), 0));
}

#[test]
fn a_cached_file_is_sent_again_only_after_a_change() {
    let server = Server::start("cache");
    let reply = server.send("GET /", &[]);
    assert_eq!(reply.header("Cache-Control"), Some("no-cache"));
    let condition = format!("If-None-Match: {}", reply.header("Etag").unwrap());
    assert_eq!(server.send("GET /", &[&condition]).status_and_text(), (304, ""));
    fs::write(server.site.join("index.html"), "a new front").unwrap();
    assert_eq!(server.send("GET /", &[&condition]).status_and_text(), (200, "a new front"));
}

#[test]
fn a_range_gets_those_bytes() {
    let server = Server::start("ranges");
    let get = |range: &str| server.send("GET /my%20map.wad", &[&format!("Range: bytes={range}")]);
    assert_eq!(get("0-3").status_and_text(), (206, "PWAD"));
    assert_eq!(get("-4").status_and_text(), (206, "more"));
    assert_eq!(get("9-99").header("Content-Range"), Some("bytes 9-12/13"));
    for range in ["13-", "5-2", "some"] {
        assert_eq!(get(range).status, 416, "{range}");
    }
    assert_eq!(server.send("GET /empty.bin", &["Range: bytes=0-"]).status, 416);
}

#[test]
fn it_says_why_it_cannot_start() {
    let server = Server::start("errors");
    let port = server.port.to_string();
    for (folder, message) in [
        (".", format!("leptos-doom: Cannot listen on port {port}: ")),
        ("none", "leptos-doom: none: is not a folder\n".into()),
    ] {
        let arguments = ["serve", folder, "--port", &port];
        let output = Command::new(TOOL).current_dir(&server.site).args(arguments).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(stderr.starts_with(&message), "{stderr}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn other_origins_may_read_only_when_that_is_asked_for() {
    let head = |server: Server| server.send("GET /piece.bin", &["Origin: http://localhost:5173"]).head;
    assert!(!head(Server::start("no-origin")).contains("Access-Control"));
    for origin in ["*", "http://localhost:5173"] {
        let head = head(Server::start_with("origin", &["--allow-origin", origin]));
        assert!(head.contains(&format!("Access-Control-Allow-Origin: {origin}\r\n")), "{head}");
    }
    for origin in ["localhost:5173", "http://localhost:5173/", "http://é"] {
        let output = Command::new(TOOL).args(["serve", "absent", "--allow-origin", origin]).output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains("an origin is like"), "{origin}");
    }
}

#[test]
fn it_has_rooms_within_its_limits_and_tells_them_when_it_is_stopped() {
    let mut server = Server::start_with("rooms", &["--max-rooms", "1"]);
    let (mut socket, answer) = server.open_room(1);
    assert!(matches!(answer, FromRoom::Welcome { .. }));
    assert_eq!(server.open_room(2).1, FromRoom::Closed(Closure::TooManyRooms));
    assert!(server.send("GET /rooms/health", &[]).status_and_text().1.contains("\"rooms\":1,"));

    Command::new("kill").arg(server.process.id().to_string()).status().unwrap();
    while socket.read().unwrap().into_data() != FromRoom::Closed(Closure::Restart).encode() {}
    drop(socket);
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn a_site_that_was_built_without_a_room_server_is_given_this_one() {
    let server = Server::start("room-server");
    for (built, served) in [("", "rooms/"), ("wss://rooms.example/rooms/", "wss://rooms.example/rooms/")] {
        fs::write(server.site.join("room-server.txt"), built).unwrap();
        assert_eq!(server.send("GET /room-server.txt", &[]).status_and_text(), (200, served));
    }
}
