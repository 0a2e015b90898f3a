//! Edits, history, tools, and keeping a window in step with the server.

#[cfg(feature = "server")]
mod body;
#[path = "../support/case.rs"]
mod case;
mod history;
mod model;
mod network;
mod outbox;
mod pacing;
mod protocol;
mod random;
mod selection;
mod shapes;
mod support;
mod transactions;
mod unreliable;
