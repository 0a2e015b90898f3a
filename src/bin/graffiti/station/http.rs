//! The page's files and its socket, for this machine's own pages only.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::mpsc::{self, Sender};
use tower_http::services::ServeDir;

use super::wire::{Input, Link, LinkId, MAX_MESSAGE, MAX_UPLOAD};

/// Messages that a page may fall behind by. Joining a full map sends two for each decal at most.
const BACKLOG: usize = 16_384;

pub fn router(page: &Path, station: Sender<Input>) -> Router {
    Router::new()
        .route("/socket", get(upgrade))
        .fallback_service(ServeDir::new(page))
        .layer(middleware::from_fn(guard))
        .with_state(station)
}

/// Another Host is a name that was pointed at loopback, and another Origin is another site's page.
fn is_own(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        matches!(host.host(), "127.0.0.1" | "localhost")
            && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
    })
}

async fn guard(request: Request, next: Next) -> Response {
    if !is_own(request.headers()) {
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

async fn upgrade(State(station): State<Sender<Input>>, request: WebSocketUpgrade) -> Response {
    let limited = request.max_message_size(MAX_UPLOAD).max_frame_size(MAX_UPLOAD);
    limited.on_upgrade(|socket| relay(socket, station))
}

/// Passes messages both ways until either end lets go.
async fn relay(mut socket: WebSocket, station: Sender<Input>) {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    let id: LinkId = NEXT.fetch_add(1, Ordering::Relaxed);
    let (sender, mut outbox) = mpsc::channel(BACKLOG);
    let mut is_open = station.send(Input::Opened(id, Link::new(sender))).await.is_ok();
    while is_open {
        is_open = tokio::select! {
            message = outbox.recv() => match message {
                Some(message) => socket.send(message).await.is_ok(),
                None => false,
            },
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) if text.len() <= MAX_MESSAGE => {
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
