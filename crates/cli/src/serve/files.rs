//! A folder, as a static host would serve it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::UNIX_EPOCH;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::http::header::{self, HeaderName};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use http_range_header::parse_range_header;
use mime_guess::{Mime, mime};
use percent_encoding::percent_decode_str;
use tokio::io::AsyncReadExt;
use tokio_util::io::ReaderStream;

/// The file in which a site has the address of its room server. It is empty if the build was given none.
const ROOM_SERVER_FILE: &str = "room-server.txt";
const OWN_ROOMS: &str = "rooms/";
const CHUNK_BYTES: usize = 256 << 10;

/// The routes that answer every address from a folder.
pub fn routes(folder: PathBuf, allow_origin: Option<&str>) -> anyhow::Result<Router> {
    let allow_origin = allow_origin.map(HeaderValue::from_str).transpose()?;
    Ok(Router::new().fallback(move |request: Parts| async move {
        let mut response = match tokio::task::spawn_blocking(move || respond(&folder, &request)).await {
            Ok(Ok(response)) => response,
            _ => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        };
        // A cached page would ask for the previous build's files, which are gone.
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        if let Some(origin) = allow_origin {
            response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        }
        response
    }))
}

fn respond(folder: &Path, request: &Parts) -> io::Result<Response> {
    if !matches!(request.method, Method::GET | Method::HEAD) {
        return Ok((StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET, HEAD")]).into_response());
    }
    // A redirect to a path that starts with two slashes would name another host.
    let url_path = request.uri.path().trim_start_matches('/');
    let Some(mut path) = path_in_folder(folder, url_path) else {
        return not_found(folder);
    };
    if url_path == ROOM_SERVER_FILE && path.metadata().is_ok_and(|metadata| metadata.len() == 0) {
        return Ok(OWN_ROOMS.into_response());
    }
    if path.is_dir() {
        if !url_path.is_empty() && !url_path.ends_with('/') {
            let query = request.uri.query().map_or(String::new(), |query| format!("?{query}"));
            let location = [(header::LOCATION, format!("/{url_path}/{query}"))];
            return Ok((StatusCode::TEMPORARY_REDIRECT, location).into_response());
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

fn not_found(folder: &Path) -> io::Result<Response> {
    let page = folder.join("404.html");
    if !page.is_file() {
        return Ok(StatusCode::NOT_FOUND.into_response());
    }
    Ok((StatusCode::NOT_FOUND, [(header::CONTENT_TYPE, "text/html")], std::fs::read(page)?).into_response())
}

fn send_file(path: &Path, request: &Parts) -> io::Result<Response> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    let size = metadata.len();
    let modified = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    let etag = format!("W/\"{:x}-{size:x}\"", modified.as_nanos());
    let media_type = mime_guess::from_path(path).first_or_octet_stream();
    let accepts_gzip =
        header_value(request, header::ACCEPT_ENCODING).is_some_and(|list| list.contains("gzip"));

    let response = if header_value(request, header::IF_NONE_MATCH) == Some(&etag) {
        StatusCode::NOT_MODIFIED.into_response()
    } else if let Some(range) = header_value(request, header::RANGE) {
        send_range(file, size, range)?
    } else if accepts_gzip && is_worth_compressing(&media_type) {
        ([(header::CONTENT_ENCODING, "gzip")], gzipped(path, &etag, file)?).into_response()
    } else {
        stream(file, size)
    };
    let headers = [
        (header::CONTENT_TYPE, media_type.as_ref()),
        (header::ETAG, &etag),
        (header::ACCEPT_RANGES, "bytes"),
        (header::VARY, "Accept-Encoding"),
    ];
    Ok((headers, response).into_response())
}

/// Sends so many bytes from where a file stands. The length is stated, since a progress bar needs it.
fn stream(file: File, length: u64) -> Response {
    let chunks = ReaderStream::with_capacity(tokio::fs::File::from_std(file).take(length), CHUNK_BYTES);
    ([(header::CONTENT_LENGTH, length)], Body::from_stream(chunks)).into_response()
}

/// A file's content, gzipped. It is kept until the file changes or is removed, since a program takes long to compress.
fn gzipped(path: &Path, etag: &str, file: File) -> io::Result<Bytes> {
    /// Each file's ETag and gzipped content.
    type Cache = BTreeMap<PathBuf, (String, Bytes)>;
    static CACHE: Mutex<Cache> = Mutex::new(Cache::new());
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);

    if let Some((known_etag, body)) = cache().get(path)
        && known_etag == etag
    {
        return Ok(body.clone());
    }
    let mut body = Vec::new();
    GzEncoder::new(file, Compression::best()).read_to_end(&mut body)?;
    let body: Bytes = body.into();
    let mut cache = cache();
    cache.retain(|path, _| path.exists());
    cache.insert(path.into(), (etag.into(), body.clone()));
    Ok(body)
}

fn send_range(mut file: File, size: u64, range: &str) -> io::Result<Response> {
    let ranges = parse_range_header(range).and_then(|ranges| ranges.validate(size));
    let range = match ranges.as_deref() {
        Ok([range]) if *range.start() < size => range,
        _ => {
            let content_range = [(header::CONTENT_RANGE, format!("bytes */{size}"))];
            return Ok((StatusCode::RANGE_NOT_SATISFIABLE, content_range).into_response());
        }
    };
    let (first, last) = (*range.start(), *range.end());
    file.seek(SeekFrom::Start(first))?;
    let content_range = [(header::CONTENT_RANGE, format!("bytes {first}-{last}/{size}"))];
    Ok((StatusCode::PARTIAL_CONTENT, content_range, stream(file, last - first + 1)).into_response())
}

/// Whether gzip pays. Images and the pieces of a pack are compressed already, and a plain WAD would take seconds.
fn is_worth_compressing(media_type: &Mime) -> bool {
    match media_type.essence_str() {
        "image/svg+xml" => true,
        "application/octet-stream" | "application/x-doom" | "application/zip" => false,
        _ => media_type.type_() != mime::IMAGE,
    }
}

fn header_value(request: &Parts, name: HeaderName) -> Option<&str> {
    request.headers.get(name)?.to_str().ok()
}
