#[cfg(feature = "server")]
mod body;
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
