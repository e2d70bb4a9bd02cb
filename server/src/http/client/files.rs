//! Where the client's files come from: the program itself, or a folder that is read afresh.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;
use std::path::PathBuf;

use axum::body::{Body, Bytes};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, VARY,
};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::bufread::GzEncoder;
use tokio::sync::OnceCell;
use tower_http::compression::{DefaultPredicate, Predicate};

use crate::http::headers::worker_policy;

#[derive(rust_embed::Embed)]
#[folder = "../web-client/dist"]
#[allow_missing = true]
struct Built;

pub enum ClientFiles {
    /// Each is compressed once, when it is first asked for, so that starting takes no longer.
    BuiltIn {
        gzipped: HashMap<Cow<'static, str>, OnceCell<Bytes>>,
    },
    Folder(PathBuf),
}

impl ClientFiles {
    pub fn new(folder: Option<PathBuf>) -> ClientFiles {
        match folder {
            Some(folder) => ClientFiles::Folder(folder),
            None => ClientFiles::BuiltIn {
                gzipped: Built::iter().map(|name| (name, OnceCell::new())).collect(),
            },
        }
    }

    pub(super) async fn page(&self) -> Option<String> {
        String::from_utf8(self.read("index.html").await?.into()).ok()
    }

    /// Its name holds a hash, so it tells one build of the client from another.
    pub async fn entry_script(&self) -> Option<String> {
        let page = self.page().await?;
        let (_, script) = page.split_once("<script type=\"module\"")?;
        Some(script.split_once("src=\"")?.1.split_once('"')?.0.to_owned())
    }

    /// What is not compressed here is left to the router's compression layer.
    pub(super) async fn respond(&self, name: &str, request: &HeaderMap) -> Option<Response> {
        let file = self.read(name).await?;
        let mut response = file_response(name, file.clone());
        if names_gzip(request)
            && DefaultPredicate::new().should_compress(&response)
            && let Some(gzipped) = self.gzipped(name, file).await
        {
            *response.body_mut() = Body::from(gzipped);
            response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
            response.headers_mut().insert(VARY, ACCEPT_ENCODING.into());
        }
        Some(response)
    }

    /// `None` unless the client's build has compressed this file.
    pub(super) async fn respond_in_brotli(&self, name: &str) -> Option<Response> {
        let response = file_response(name, self.read(&format!("{name}.br")).await?);
        Some(([(CONTENT_ENCODING, "br"), (VARY, "accept-encoding")], response).into_response())
    }

    async fn read(&self, name: &str) -> Option<Bytes> {
        let is_plain =
            |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
        match self {
            ClientFiles::BuiltIn { .. } => {
                Built::get(name).map(|file| Bytes::from_owner(file.data))
            }
            ClientFiles::Folder(folder) if name.split('/').all(is_plain) => {
                tokio::fs::read(folder.join(name)).await.ok().map(Bytes::from)
            }
            ClientFiles::Folder(_) => None,
        }
    }

    async fn gzipped(&self, name: &str, file: Bytes) -> Option<Bytes> {
        let ClientFiles::BuiltIn { gzipped } = self else { return None };
        let compress = || async move { tokio::task::spawn_blocking(move || gzip(&file)).await? };
        gzipped.get(name)?.get_or_try_init(compress).await.ok().cloned()
    }
}

fn file_response(name: &str, file: Bytes) -> Response {
    let kind = mime_guess::from_path(name).first_or_octet_stream().to_string();
    let is_hashed = name.starts_with("assets/");
    let cache = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let is_worker = name.starts_with("assets/worker-");
    let policy = is_worker.then(|| [(CONTENT_SECURITY_POLICY, worker_policy())]);
    ([(CONTENT_TYPE, kind.as_str()), (CACHE_CONTROL, cache)], policy, file).into_response()
}

fn gzip(file: &[u8]) -> std::io::Result<Bytes> {
    let mut gzipped = Vec::new();
    GzEncoder::new(file, Compression::best()).read_to_end(&mut gzipped)?;
    Ok(gzipped.into())
}

/// Without a weight, as browsers do. The compression layer negotiates with anyone else.
fn names_gzip(request: &HeaderMap) -> bool {
    let accepted = request.get(ACCEPT_ENCODING).and_then(|header| header.to_str().ok());
    accepted.is_some_and(|list| list.split(',').any(|coding| coding.trim() == "gzip"))
}

#[cfg(test)]
mod tests {
    use flate2::read::GzDecoder;

    use super::*;

    async fn ask(files: &ClientFiles, name: &str, accepted: &'static str) -> (HeaderMap, Bytes) {
        let request = HeaderMap::from_iter([(ACCEPT_ENCODING, HeaderValue::from_static(accepted))]);
        let (head, body) = files.respond(name, &request).await.unwrap().into_parts();
        (head.headers, axum::body::to_bytes(body, usize::MAX).await.unwrap())
    }

    #[tokio::test]
    async fn a_built_in_file_is_compressed_once() {
        let files = ClientFiles::new(None);
        let (headers, first) = ask(&files, "sw.js", "gzip, deflate, br").await;
        assert_eq!(headers[CONTENT_ENCODING], "gzip");
        assert_eq!(headers[VARY], "accept-encoding");
        assert_eq!(ask(&files, "sw.js", "gzip").await.1.as_ptr(), first.as_ptr());

        let mut unpacked = Vec::new();
        GzDecoder::new(&*first).read_to_end(&mut unpacked).unwrap();
        assert_eq!(ask(&files, "sw.js", "gzip;q=0").await.1, unpacked);
        assert!(!ask(&files, "preview.png", "gzip").await.0.contains_key(CONTENT_ENCODING));
    }

    #[test]
    fn only_the_engines_worker_may_compile_webassembly() {
        let policy =
            |name| file_response(name, Bytes::new()).headers_mut().remove(CONTENT_SECURITY_POLICY);
        let of_worker = policy("assets/worker-a1.js").unwrap();
        assert!(of_worker.to_str().unwrap().ends_with("; script-src 'self' 'wasm-unsafe-eval'"));
        assert_eq!(policy("assets/index-a1.js"), None);
    }

    #[tokio::test]
    async fn a_folder_is_read_afresh() {
        let folder = tempfile::TempDir::new().unwrap();
        let files = ClientFiles::new(Some(folder.path().into()));
        for text in ["first ".repeat(20), "second ".repeat(20)] {
            std::fs::write(folder.path().join("sw.js"), &text).unwrap();
            assert_eq!(ask(&files, "sw.js", "gzip").await.1, text);
        }
    }
}
