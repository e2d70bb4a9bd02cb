use axum::http::HeaderValue;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::Response;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Before 15.4, Safari does not let `'self'` match a socket, so a page names its own `hosts`.
pub fn page_policy<'a>(hosts: impl Iterator<Item = &'a str>) -> String {
    let is_plain =
        |host: &&str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c));
    let sockets = hosts.filter(is_plain).map(|host| format!(" ws://{host} wss://{host}"));
    format!("{POLICY}; connect-src 'self'{}", sockets.collect::<String>())
}

/// A worker obeys the policy of its own script, so no page needs leave to compile WebAssembly.
pub fn worker_policy() -> String {
    format!("{POLICY}; script-src 'self' 'wasm-unsafe-eval'")
}

pub async fn protect(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // A page's address is the key to its room.
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
