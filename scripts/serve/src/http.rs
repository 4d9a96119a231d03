//! Listening, and turning requests into answers.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::{Site, api, assets, guard};

/// The largest head of a request, and the largest body.
const MOST_BYTES: usize = 64 << 10;
/// How long each of those may take to arrive.
const PATIENCE: Duration = Duration::from_secs(10);

const JSON: &str = "application/json";

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

type Response = hyper::Response<Full<Bytes>>;

/// A port that is open on loopback, and on no other address.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    /// Opens `port`, or for 0 any that is free.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let port = listener.local_addr()?.port();
        Ok(Self { listener, port })
    }

    /// The address of the page.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Serves `site` for ever. It returns only if it cannot start.
    pub fn run(self, site: Site) -> io::Result<Infallible> {
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        runtime.block_on(self.accept(Arc::new(site)))
    }

    async fn accept(self, site: Arc<Site>) -> io::Result<Infallible> {
        let (listener, port) = (tokio::net::TcpListener::from_std(self.listener)?, self.port);
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Out of files, until silent connections time out.
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            _ = stream.set_nodelay(true);
            let site = Arc::clone(&site);
            let service = service_fn(move |request| respond(request, Arc::clone(&site), port));
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(PATIENCE)
                .max_buf_size(MOST_BYTES)
                .serve_connection(TokioIo::new(stream), service);
            // Its errors are the client's, such as leaving early.
            tokio::spawn(connection);
        }
    }
}

/// If the browser leaves, this future is dropped, and with it any job that it has started.
async fn respond(
    request: Request<Incoming>,
    site: Arc<Site>,
    port: u16,
) -> Result<Response, Infallible> {
    if let Some(objection) = guard::objection(&request, port) {
        return Ok(refusal(StatusCode::FORBIDDEN, objection));
    }
    let path = request.uri().path();
    Ok(match (request.method(), assets::at(path)) {
        (&Method::POST, _) if path == "/api" => answer(request, site).await,
        (&Method::GET | &Method::HEAD, Some(asset)) => {
            response(StatusCode::OK, asset.media_type, asset.text)
        }
        (_, None) if path != "/api" => refusal(StatusCode::NOT_FOUND, "there is no such page"),
        _ => refusal(
            StatusCode::METHOD_NOT_ALLOWED,
            "the method does not fit the page",
        ),
    })
}

async fn answer(request: Request<Incoming>, site: Arc<Site>) -> Response {
    // No form can send this type, and no other site's script without asking first.
    let media_type = request.headers().get(CONTENT_TYPE);
    if !media_type.is_some_and(|given| given.as_bytes().starts_with(JSON.as_bytes())) {
        return refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "a question is JSON");
    }
    let body = match timeout(
        PATIENCE,
        Limited::new(request.into_body(), MOST_BYTES).collect(),
    )
    .await
    {
        Ok(Ok(body)) => body.to_bytes(),
        Ok(Err(_)) => {
            let reason = format!("the request is too large: the limit is {MOST_BYTES} bytes");
            return refusal(StatusCode::PAYLOAD_TOO_LARGE, &reason);
        }
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "the request did not arrive"),
    };
    let question = match serde_json::from_slice(&body) {
        Ok(question) => question,
        Err(error) => return refusal(StatusCode::BAD_REQUEST, &error.to_string()),
    };
    match api::answer(question, site).await {
        Ok(json) => response(StatusCode::OK, JSON, json),
        Err(error) => refusal(StatusCode::UNPROCESSABLE_ENTITY, &format!("{error:#}")),
    }
}

fn refusal(status: StatusCode, reason: &str) -> Response {
    response(status, JSON, json!({ "error": reason }).to_string())
}

fn response(status: StatusCode, media_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    for (name, value) in HEADERS.into_iter().chain([("content-type", media_type)]) {
        let (name, value) = (
            HeaderName::from_static(name),
            HeaderValue::from_static(value),
        );
        response.headers_mut().insert(name, value);
    }
    response
}
