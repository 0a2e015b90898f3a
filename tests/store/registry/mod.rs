//! The registry in memory: what shows, and what is evicted.

mod caps;
mod model;
mod showing;
