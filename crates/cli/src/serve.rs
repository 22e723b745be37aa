//! `leptos-doom serve`: a folder on the loopback address, as a static host would serve it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, anyhow, ensure};
use flate2::Compression;
use flate2::read::GzEncoder;
use http_range_header::parse_range_header;
use mime_guess::{Mime, mime};
use percent_encoding::percent_decode_str;
use socket2::SockRef;
use tiny_http::{Header, Method, Request, Response, ResponseBox, Server};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to serve
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Let pages of this origin read the files (CORS), such as http://localhost:5173, or * for any page
    #[arg(long, value_name = "ORIGIN", value_parser = parse_origin)]
    allow_origin: Option<String>,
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

pub fn run(Arguments { folder, port, allow_origin }: &Arguments, out: &mut impl Write) -> Result<()> {
    ensure!(folder.is_dir(), "{}: is not a folder", folder.display());
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, *port))
        .map_err(|cause| anyhow!("Cannot listen on port {port}: {cause}. Choose another port."))?;
    // Connections inherit this. Without it, the end of each file waits 40 ms for a delayed acknowledgement.
    SockRef::from(&listener).set_tcp_nodelay(true)?;
    let address = listener.local_addr()?;
    let server = Server::from_listener(listener, None).map_err(|cause| anyhow!(cause))?;
    writeln!(out, "Serving {} at http://{address}/", folder.display())?;
    out.flush()?;

    loop {
        let request = server.recv().context("Cannot accept a connection")?;
        let folder = folder.clone();
        let allow_origin = allow_origin.clone();
        thread::spawn(move || {
            let response = respond(&folder, &request).unwrap_or_else(|_| Response::empty(500).boxed());
            // A cached page would ask for the previous build's files, which are gone.
            let mut response = response.with_header(header("Cache-Control", "no-cache"));
            if let Some(origin) = allow_origin {
                response.add_header(header("Access-Control-Allow-Origin", &origin));
            }
            // This fails when the browser no longer wants the file.
            _ = request.respond(response);
        });
    }
}

fn respond(folder: &Path, request: &Request) -> io::Result<ResponseBox> {
    if !matches!(request.method(), Method::Get | Method::Head) {
        return Ok(Response::empty(405).with_header(header("Allow", "GET, HEAD")).boxed());
    }
    let url = request.url();
    let (url_path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    // A redirect to a path that starts with two slashes would name another host.
    let url_path = url_path.trim_start_matches('/');
    let Some(mut path) = path_in_folder(folder, url_path) else {
        return not_found(folder);
    };
    if path.is_dir() {
        if !url_path.is_empty() && !url_path.ends_with('/') {
            let location = Header::from_bytes("Location", format!("/{url_path}/{query}"));
            return Ok(match location {
                Ok(location) => Response::empty(307).with_header(location).boxed(),
                Err(()) => Response::empty(400).boxed(),
            });
        }
        path.push("index.html");
    }
    if path.is_file() { send_file(&path, request) } else { not_found(folder) }
}

/// The path that a URL names, or `None` if it could lead out of the folder.
fn path_in_folder(folder: &Path, url_path: &str) -> Option<PathBuf> {
    let decoded = percent_decode_str(url_path).decode_utf8().ok()?;
    let relative = Path::new(decoded.as_ref());
    let stays_inside =
        relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    stays_inside.then(|| folder.join(relative))
}

fn not_found(folder: &Path) -> io::Result<ResponseBox> {
    let page = folder.join("404.html");
    if !page.is_file() {
        return Ok(Response::empty(404).boxed());
    }
    let response = Response::from_file(File::open(page)?).with_status_code(404);
    Ok(response.with_header(header("Content-Type", "text/html")).boxed())
}

fn send_file(path: &Path, request: &Request) -> io::Result<ResponseBox> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    let size = metadata.len();
    let modified = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    let etag = format!("W/\"{:x}-{size:x}\"", modified.as_nanos());
    let media_type = mime_guess::from_path(path).first_or_octet_stream();
    let accepts_gzip = header_value(request, "Accept-Encoding").is_some_and(|list| list.contains("gzip"));

    let response = if header_value(request, "If-None-Match") == Some(&etag) {
        Response::empty(304).boxed()
    } else if let Some(range) = header_value(request, "Range") {
        send_range(file, size, range)?
    } else if accepts_gzip && is_worth_compressing(&media_type) {
        let headers = vec![header("Content-Encoding", "gzip")];
        let body = gzipped(path, &etag, file)?;
        let length = body.len();
        Response::new(200.into(), headers, Cursor::new(body), Some(length), None).boxed()
    } else {
        Response::from_file(file).boxed()
    };
    Ok(response
        // A progress bar needs the length, which a chunked response leaves out.
        .with_chunked_threshold(usize::MAX)
        .with_header(header("Content-Type", media_type.as_ref()))
        .with_header(header("ETag", &etag))
        .with_header(header("Accept-Ranges", "bytes"))
        .with_header(header("Vary", "Accept-Encoding")))
}

/// A file's content, gzipped. It is kept until the file changes or is removed, since a program takes long to compress.
fn gzipped(path: &Path, etag: &str, file: File) -> io::Result<Arc<[u8]>> {
    /// Each file's ETag and gzipped content.
    type Cache = BTreeMap<PathBuf, (String, Arc<[u8]>)>;
    static CACHE: Mutex<Cache> = Mutex::new(Cache::new());
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);

    if let Some((known_etag, body)) = cache().get(path)
        && known_etag == etag
    {
        return Ok(body.clone());
    }
    let mut body = Vec::new();
    GzEncoder::new(file, Compression::default()).read_to_end(&mut body)?;
    let body: Arc<[u8]> = body.into();
    let mut cache = cache();
    cache.retain(|path, _| path.exists());
    cache.insert(path.into(), (etag.into(), body.clone()));
    Ok(body)
}

fn send_range(mut file: File, size: u64, range: &str) -> io::Result<ResponseBox> {
    let ranges = parse_range_header(range).and_then(|ranges| ranges.validate(size));
    let range = match ranges.as_deref() {
        Ok([range]) if *range.start() < size => range,
        _ => {
            let content_range = header("Content-Range", &format!("bytes */{size}"));
            return Ok(Response::empty(416).with_header(content_range).boxed());
        }
    };
    let (first, last) = (*range.start(), *range.end());
    let length = last - first + 1;
    file.seek(SeekFrom::Start(first))?;
    let headers = vec![header("Content-Range", &format!("bytes {first}-{last}/{size}"))];
    Ok(Response::new(206.into(), headers, file.take(length), Some(length as usize), None).boxed())
}

/// Whether gzip pays. Images and the pieces of a pack are compressed already, and a plain WAD would take seconds.
fn is_worth_compressing(media_type: &Mime) -> bool {
    match media_type.essence_str() {
        "image/svg+xml" => true,
        "application/octet-stream" | "application/x-doom" | "application/zip" => false,
        _ => media_type.type_() != mime::IMAGE,
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("the server's own headers are ASCII")
}

fn header_value<'a>(request: &'a Request, name: &'static str) -> Option<&'a str> {
    let header = request.headers().iter().find(|header| header.field.equiv(name))?;
    Some(header.value.as_str())
}
