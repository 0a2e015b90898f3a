//! Serving the page, and talking to it over a socket.

mod connection;
mod http;
pub mod wire;

pub use connection::{Connection, ConnectionId};
pub use http::{Input, router};
