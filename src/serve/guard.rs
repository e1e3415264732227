//! Keeps other sites out. A name that a stranger has pointed at this computer shows in `Host`, and a stranger's
//! page shows in `Origin`.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// The page states the rest of its policy itself, since a static host would not.
const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", "default-src 'self'; frame-ancestors 'none'"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

/// Any port will do, so that one can be forwarded.
fn is_loopback(host: &str) -> bool {
    let name =
        host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|own| own.eq_ignore_ascii_case(name))
}

fn is_own(headers: &HeaderMap) -> bool {
    let hosts: Vec<_> = headers.get_all(header::HOST).iter().map(HeaderValue::to_str).collect();
    let [Ok(host)] = hosts[..] else { return false };
    let is_same =
        |origin: &HeaderValue| origin.as_bytes().eq_ignore_ascii_case(format!("http://{host}").as_bytes());
    is_loopback(host) && headers.get_all(header::ORIGIN).iter().all(is_same)
}

pub(super) async fn admit(request: Request, next: Next) -> Response {
    let mut response = if is_own(request.headers()) && request.uri().host().is_none_or(is_loopback) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "The studio answers only its own page, at 127.0.0.1 or localhost.\n")
            .into_response()
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
