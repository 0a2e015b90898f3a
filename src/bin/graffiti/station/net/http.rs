//! The HTTP server. It serves the page's files and its socket, to this machine only.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{self, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tokio::sync::mpsc::{self, Sender};
use tower_http::services::ServeDir;

use super::wire::MAX_UPLOAD_BYTES;
use super::{Connection, ConnectionId};

/// The largest text message, which is also the most that BYOND takes in one act.
const MAX_MESSAGE_BYTES: usize = 128 << 10;
/// How many messages a page may fall behind by. Joining a full map sends up to two for each decal.
const BACKLOG: usize = 16_384;

/// What the HTTP server passes on to the station.
pub enum Input {
    Opened(Connection),
    Text(ConnectionId, Utf8Bytes),
    /// The file that the page was asked for.
    File(ConnectionId, Bytes),
    Closed(ConnectionId),
    /// Moves the game's clock forward, so that a test need not wait out a cooldown.
    SkipTime(Duration),
}

pub fn router(page: &Path, station: Sender<Input>, allow_time_skips: bool) -> Router {
    let mut router = Router::new().route("/socket", get(upgrade));
    if allow_time_skips {
        router = router.route("/skip-time/{milliseconds}", post(skip_time));
    }
    router
        .fallback_service(ServeDir::new(page))
        .layer(middleware::from_fn(guard))
        .with_state(station)
}

/// A foreign Host means that some site's name was pointed at loopback. A foreign Origin means that
/// another site's page is asking.
fn is_from_own_page(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        matches!(host.host(), "127.0.0.1" | "localhost")
            && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
    })
}

async fn guard(request: Request, next: Next) -> Response {
    if !is_from_own_page(request.headers()) {
        let refusal =
            "The practice station answers only its own page, at 127.0.0.1 or localhost.\n";
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        // Every visitor is an admin, so no other site may frame the page and steer their clicks.
        (header::X_FRAME_OPTIONS, "DENY"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Answers once the skip is queued, so the station sees it before anything that the test does next.
async fn skip_time(State(station): State<Sender<Input>>, milliseconds: extract::Path<u32>) {
    _ = station.send(Input::SkipTime(Duration::from_millis(milliseconds.0.into()))).await;
}

async fn upgrade(State(station): State<Sender<Input>>, request: WebSocketUpgrade) -> Response {
    let limited = request.max_message_size(MAX_UPLOAD_BYTES).max_frame_size(MAX_UPLOAD_BYTES);
    limited.on_upgrade(|socket| relay(socket, station))
}

/// Passes messages both ways until either end closes.
async fn relay(mut socket: WebSocket, station: Sender<Input>) {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    let id = NEXT.fetch_add(1, Ordering::Relaxed);
    let (sender, mut outbox) = mpsc::channel(BACKLOG);
    let mut is_open = station.send(Input::Opened(Connection::new(id, sender))).await.is_ok();
    while is_open {
        is_open = tokio::select! {
            message = outbox.recv() => match message {
                Some(message) => socket.send(message).await.is_ok(),
                None => false,
            },
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) if text.len() <= MAX_MESSAGE_BYTES => {
                    station.send(Input::Text(id, text)).await.is_ok()
                }
                Some(Ok(Message::Binary(file))) => station.send(Input::File(id, file)).await.is_ok(),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => true,
                _ => false,
            },
        };
    }
    _ = station.send(Input::Closed(id)).await;
    _ = socket.send(Message::Close(None)).await;
}
